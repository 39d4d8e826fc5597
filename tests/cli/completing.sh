#!/usr/bin/env bash
# Types at a real bash that has read `talus completion bash`, presses Tab, and sees what then runs.
#
#   completing.sh TALUS
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$1" completion bash >"$folder/script"
mkdir "$folder/work" "$folder/work/my guide"
cd "$folder/work"
touch "my world.yaml" "it's here.lua" "4000.txt" "my guess"

# Each is what is typed, with ^ for Tab and ^* for all matches, and the words that the program gets.
cases=(
    'ren^' '[render]'
    'help imp^' '[help][import]'
    'completion ^*' '[completion][bash][fish][zsh]'
    '--vers^' '[--version]'
    '--qual^ ul^' '[--quality][ultra]'
    'run --no^' '[run][--no-sleep]'
    'render --no^' '[render][--no-legend]'
    'imagine --ap^' '[imagine][--ap]'
    'run waterf^' '[run][waterfall]'
    'run --json --steps 4 waterf^' '[run][--json][--steps][4][waterfall]'
    'run --steps=4 waterf^' '[run][--steps=4][waterfall]'
    'run dam waterf^' '[run][dam][waterf]'
    'run -- --no^' '[run][--][--no]'
    'run --steps 4^' '[run][--steps][4]'
    'run --backend sc^' '[run][--backend][scalar]'
    'run --backend=sc^' '[run][--backend=scalar]'
    'play --view=^*' '[play][--view=flow][heat][plain][pressure][realistic][xray]'
    'play --set blo^0.5' '[play][--set][bloom=0.5]'
    'play --set lights=of^' '[play][--set][lights=off]'
    'bench --scene dam,bo^' '[bench][--scene][dam,boil]'
    'check stan^ sandl^' '[check][standard][sandlab]'
    'construct tr^ --variant wil^' '[construct][tree][--variant][willow]'
    'run my\ w^' '[run][my world.yaml]'
    'run "my w^' '[run][my world.yaml]'
    'run --script it^' "[run][--script][it's here.lua]"
    'run --tune=my\ w^' '[run][--tune=my world.yaml]'
    'docs -o my^' '[docs][-o][my guide/]'
    'nonsense --^' '[nonsense][--]'
)

keys=$'set -u; source ../script; talus() { printf "[%s]" "$@"; echo; }\n'
expected=
for ((index = 0; index < ${#cases[@]}; index += 2)); do
    typed=${cases[index]//'^*'/$'\e*'}
    keys+="talus ${typed//^/$'\t'}"$'\n'
    expected+=${cases[index + 1]}$'\n'
done

# In a session of its own, it cannot reach for the terminal that the tests run in.
printf %s "$keys" | LC_ALL=C INPUTRC=/dev/null HISTFILE=/dev/null TERM=dumb \
    setsid --wait bash --norc -i >../found 2>../screen
diff <(printf %s "$expected") ../found
if grep -a 'bash: .*\(error\|unbound\|bad\|not found\)' ../screen; then
    exit 1
fi
