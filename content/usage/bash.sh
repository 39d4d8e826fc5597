# shellcheck shell=bash disable=SC2317 # the tables call the first three functions
# Completion of talus for bash, written by `talus completion bash`.

# An offer is a kind and then its names, a line each. Its key is "COMMAND OPTION", or "COMMAND "
# for an operand.
declare -gA _talus_options=() _talus_offers=() _talus_operands=()

_talus_command() {
    _talus_options[$1]=names
    _talus_offers[talus]=${_talus_offers[talus]-names}$'\n'$1
}

_talus_operand() {
    local IFS=$'\n'
    _talus_operands[$1]=$2
    _talus_offers["$1 "]=${*:4}
}

_talus_option() {
    local IFS=$'\n'
    _talus_options[$1]+=$'\n'$2
    if (($# > 4)); then
        _talus_offers["$1 $2"]=${*:6}
        [[ -z $3 ]] || _talus_offers["$1 $3"]=${*:6}
    fi
}

# @TABLES@

unset -f _talus_command _talus_operand _talus_option

# _talus_reply OFFER TYPED PIECE, where PIECE is the end of TYPED that bash will replace.
_talus_reply() {
    local typed=${2#[\"\']} piece=$3 lines name paths=()
    mapfile -t lines <<<"$1"
    case ${lines[0]} in
    files) mapfile -t paths < <(compgen -f -- "$piece") ;;
    folders) mapfile -t paths < <(compgen -d -- "$piece") ;;
    list) typed=${typed##*,} ;;
    esac
    for name in "${lines[@]:1}"; do
        [[ $name != "$typed"* ]] || COMPREPLY+=("$piece${name#"$typed"}")
    done
    if ((${#paths[@]} > 0)); then
        COMPREPLY+=("${paths[@]}")
        compopt -o filenames
    elif [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *= ]]; then
        compopt -o nospace
    fi
}

# Fills the caller's `words`, up to the cursor. Bash breaks a word at = and :, which this undoes.
_talus_split() {
    local rest=" ${COMP_LINE:0:COMP_POINT}" piece index
    for ((index = 0; index <= COMP_CWORD; index++)); do
        [[ $rest != [[:space:]]* ]] || words+=("")
        rest=${rest#"${rest%%[![:space:]]*}"}
        piece=$rest
        ((index == COMP_CWORD)) || piece=${COMP_WORDS[index]}
        words[-1]+=$piece
        rest=${rest#"$piece"}
    done
}

_talus() {
    local piece=$2 words=()
    COMPREPLY=()
    _talus_split
    local typed=${words[-1]} command=${words[1]-} first=2
    if ((${#words[@]} <= 2)) && [[ $typed != -* ]]; then
        _talus_reply "${_talus_offers[talus]}" "$typed" "$piece"
        return
    elif [[ $command == -* ]]; then
        command=play first=1
        ((${#words[@]} > 2)) || _talus_reply $'names\n--version' "$typed" "$piece"
    fi

    local word offer='' operands=0 has_options=true
    for word in "${words[@]:first:${#words[@]}-first-1}"; do
        if [[ $offer ]]; then
            offer=
        elif $has_options && [[ $word == -- ]]; then
            has_options=false
        elif $has_options && [[ $word == -* ]]; then
            offer=${_talus_offers["$command $word"]-}
        else
            operands=$((operands + 1))
        fi
    done

    local takes=${_talus_operands[$command]-}
    if [[ $offer ]]; then
        _talus_reply "$offer" "$typed" "$piece"
    elif $has_options && [[ $typed == -*=* ]]; then
        _talus_reply "${_talus_offers["$command ${typed%%=*}"]-}" "${typed#*=}" "$piece"
    elif [[ $takes == many || ($takes && $operands == 0) ]] &&
        ! { $has_options && [[ $typed == -* ]]; }; then
        _talus_reply "${_talus_offers["$command "]}" "$typed" "$piece"
    elif $has_options; then
        _talus_reply "${_talus_options[$command]-}" "$typed" "$piece"
    fi
}

complete -F _talus talus
