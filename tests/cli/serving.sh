#!/usr/bin/env bash
# talus serve, join and relay as real processes, on loopback.
#
#   serving.sh TALUS
set -euo pipefail
talus=$1
folder=$(mktemp -d)
trap 'jobs -p | xargs -r kill -9 2>/dev/null; rm -rf "$folder"' EXIT
cd "$folder"
export XDG_DATA_HOME=$folder/data

fail() {
    echo "FAILED: $*" >&2
    tail -n 20 ./*.log >&2
    exit 1
}

# await FILE PATTERN
await() {
    for _ in $(seq 1200); do
        ! grep -qs -- "$2" "$1" || return 0
        sleep 0.05
    done
    fail "$1 never had '$2'"
}

url_in() {
    await "$1" '://'
    head -n 1 "$1" | grep -o 'wss\?://[^ ]*'
}

hash_in() {
    grep -o '"hash": "[0-9a-f]*"' "$1"
}

# refused MENTION WORD...
refused() {
    local status=0
    "$talus" "${@:2}" 2>refused.log || status=$?
    { ((status == 1)) && grep -q -- "$1" refused.log; } || fail "talus $2 gave $status, or did not say '$1'"
}

cat >pool.yaml <<'SCENE'
size: [64, 32]
pack: sandlab
edges: void
draw: [{ball: [30, 25], radius: 3, material: water, every: 4}]
SCENE

refused "ws://" join pool.yaml

echo "== TLS, a killed guest, the console, and SIGTERM"
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=127.0.0.1 \
    -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out chain.pem 2>/dev/null
mkfifo console
exec 3<>console
"$talus" serve pool.yaml --port 0 --certificate chain.pem --key key.pem --token-file token --save kept.talus \
    --console --json <console >server.json 2>server.log &
server=$!
invite=$(url_in server.log)
[[ $invite == wss://127.0.0.1:*#$(<token) && $(stat -c %a token) == 600 ]] || fail "the invite is $invite"
port=${invite##*:}
refused "in use" serve pool.yaml --port "${port%%/*}"
refused "not trusted" join "$invite" --headless
refused "token is wrong" join "${invite%#*}#aaaaaaaaaaaaaaaaaaaaaaaaaa" --headless --trust chain.pem
"$talus" join "$invite" --headless --trust chain.pem --name Ann --backend scalar --json >ann.json 2>ann.log &
ann=$!
"$talus" join "$invite" --headless --trust chain.pem --name Doomed 2>doomed.log &
doomed=$!
await server.log "Ann has joined"
await server.log "Doomed has joined"
kill -9 "$doomed"
await server.log "Doomed has lost the connection"
printf 'kick doomed\r\nsay good day\n' >&3
await ann.log "<Server> good day"
await server.log "New invite"
kill -TERM "$server"
wait "$server" "$ann" || fail "they did not stop cleanly"
"$talus" run kept.talus --steps 0 --json >kept.json
[[ $(hash_in ann.json) == "$(hash_in server.json)" && $(hash_in kept.json) == "$(hash_in server.json)" ]] ||
    fail "the hashes differ"
[[ $invite != *$(<token) ]] || fail "the kick left the old token"
refused "cannot be reached" join "$invite" --headless

echo "== through a relay, with a script"
"$talus" relay --port 0 2>relay.log &
relay=$!
echo 'event.register(event.beforesim, function() sim.partCreate(-1, math.random(63), 30, "sand") end)' >rain.lua
"$talus" serve pool.yaml --relay "$(url_in relay.log)" --script rain.lua --console --json <console >server.json 2>relayed.log &
server=$!
"$talus" join "$(url_in relayed.log)" --headless --json >ann.json 2>ann.log &
ann=$!
await relayed.log "Guest has joined"
"$talus" join "$(url_in relayed.log)" --headless --name Piper --save - >piped.talus 2>piper.log &
piper=$!
await relayed.log "Piper has joined"
sleep 0.3
echo stop >&3
wait "$server" "$ann" || fail "they did not stop cleanly"
wait "$piper" || fail "--save - failed"
"$talus" run piped.talus --steps 0 --json >piped.json 2>piper.log
[[ $(hash_in piped.json) == "$(hash_in server.json)" ]] || fail "the piped save differs"
{ [[ $(hash_in ann.json) == "$(hash_in server.json)" ]] && grep -q '"sand"' ann.json; } || fail "the hashes differ"
kill -TERM "$relay"
wait "$relay"
[[ ! -e data ]] || fail "a world that no guest changed was saved"

"$talus" serve pool.yaml --port 0 --seconds 0.125 --json 2>/dev/null | grep -q '"step": 30,' || fail "--seconds is not exact"
"$talus" serve pool.yaml --port 0 --seconds 0.125 >plain.log 2>&1 || fail "with no --json, it did not stop cleanly"
