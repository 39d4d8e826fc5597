#!/usr/bin/env bash
# The example goes on from where it stopped: walk.sh PROGRAM
set -euo pipefail
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$1" "$folder/twice" 200 >/dev/null
"$1" "$folder/twice" 200 >"$folder/second"
"$1" "$folder/once" 400 | diff - "$folder/second"
grep -q 'x = 400' "$folder/second"
