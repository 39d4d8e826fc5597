# Completion of talus for fish, written by `talus completion fish`.

# Whether the line's command is this one. With only options, it is play.
function _talus_is
    set -l words (commandline -opc) (commandline -ct)
    if string match -q -- '-*' $words[2]
        test $argv[1] = play
    else
        test (count $words) -gt 2; and test $words[2] = $argv[1]
    end
end

# _talus_offer KIND NAME... prints the arguments for complete, a line each.
function _talus_offer
    set -l names (string escape -- $argv[2..])
    switch $argv[1]
        case files
            printf '%s\n' -F -a "$names"
        case folders
            printf '%s\n' -f -a '(__fish_complete_directories)'
        case list
            printf '%s\n' -f -a "(__fish_append , $names)"
        case names
            printf '%s\n' -f -a "$names"
    end
end

function _talus_command
    complete -c talus -n 'test (count (commandline -opc)) = 1' -a $argv[1] -d $argv[2]
end

function _talus_operand
    complete -c talus -n "_talus_is $argv[1]" (_talus_offer $argv[4..])
end

function _talus_option
    set -l more
    test -n $argv[3]; and set more -s (string sub -s 2 -- $argv[3])
    test (count $argv) -gt 4; and set -a more -r (_talus_offer $argv[6..])
    complete -c talus -n "_talus_is $argv[1]" -l (string sub -s 3 -- $argv[2]) -d $argv[4] $more
end

complete -c talus -f
complete -c talus -n 'test (count (commandline -opc)) = 1' -l version -d 'print the version'

# @TABLES@

functions -e _talus_offer _talus_command _talus_operand _talus_option
