#!/usr/bin/env bash
# Puts the locked packages in FOLDER/node_modules, unless they are there already.
#
#   install.sh FOLDER
set -euo pipefail
source=$(dirname "$0")
folder=$1

if cmp --silent "$source/package-lock.json" "$folder/node_modules/installed-lock.json"; then
    exit
fi
if ! command -v npm >/dev/null; then
    echo "$0: the test of the MCP server needs Node.js 18 or later, and npm" >&2
    exit 1
fi
mkdir -p "$folder"
cp "$source/package.json" "$source/package-lock.json" "$folder"
(cd "$folder" && npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --no-update-notifier)
cp "$source/package-lock.json" "$folder/node_modules/installed-lock.json"
