#compdef talus
# Completion of talus for zsh, written by `talus completion zsh`.

# By command, the specifications for _arguments, a line each.
typeset -gA _talus_specifications=()
typeset -ga _talus_commands=()

_talus_command() {
    _talus_commands+=("$1:$2")
}

_talus_operand() {
    local many=
    [[ $2 == many ]] && many='*'
    _talus_specifications[$1]+="$many:$3: _talus_offer ${(j: :)${(@q)@[4,-1]}}"$'\n'
}

_talus_option() {
    local name help=${4//\]/\\]} equals= value=
    (($# > 4)) && equals='=' value=":$5: _talus_offer ${(j: :)${(@q)@[6,-1]}}"
    for name in $2 $3; do
        _talus_specifications[$1]+="*$name${equals}[$help]$value"$'\n'
    done
}

# @TABLES@

unfunction _talus_command _talus_operand _talus_option

# _talus_offer KIND NAME...
_talus_offer() {
    local kind=$1 expl result=1
    shift
    [[ $kind == list ]] && compset -P '*,'
    if (($#)); then
        _wanted names expl name compadd -- ${@:#*=} && result=0
        _wanted names expl name compadd -S '' -- ${(M)@:#*=} && result=0
    fi
    case $kind in
    files) _files && result=0 ;;
    folders) _files -/ && result=0 ;;
    esac
    return result
}

_talus() {
    local command=$words[2]
    if [[ $command == -* ]]; then
        command=play
        ((CURRENT == 2)) && compadd -- --version
    elif ((CURRENT == 2)); then
        _describe command _talus_commands
        return
    else
        shift words
        ((CURRENT--))
    fi
    _arguments -S : ${(f)_talus_specifications[$command]}
}

# From $fpath, this whole file is the first call. Otherwise it is being sourced.
if [[ $funcstack[1] == _talus ]]; then
    _talus "$@"
else
    compdef _talus talus
fi
