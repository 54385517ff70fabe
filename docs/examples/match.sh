#!/usr/bin/env bash
# Puts engine.py on the server, and lets the built-in computer play a match of ten games against it.
# Needs python3, tigergoat (or TIGERGOAT_BIN) and a server at TIGERGOAT_URL.
set -euo pipefail
tigergoat=${TIGERGOAT_BIN:-tigergoat}
url=${TIGERGOAT_URL:-http://localhost:8080}
engine=$(dirname "$0")/engine.py

# The two bots are new players, whose tokens go with this folder.
work=$(mktemp -d)
trap 'kill "${bridge:-}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT
bot() { HOME=$work XDG_CONFIG_HOME=$work TIGERGOAT_TOKEN='' exec "$tigergoat" bot --url "$url" "$@"; }

touch "$work/log"
bot --engine "python3 '$engine'" >"$work/log" 2>"$work/faults" &
bridge=$!
until id=$(sed -n 's/.* with the id //p' "$work/log") && [ -n "$id" ]; do
  kill -0 "$bridge" || { cat "$work/faults" >&2; exit 1; }
  sleep 0.1
done

(bot --level easy --challenge "$id" --games 10 --turn-time 30s) | tee "$work/match"

# All ten games were played out on the board, and the engine never failed.
grep -q '^Score: [0-9.]*/10 ' "$work/match"
if grep timeout "$work/match" || grep -i engine "$work/faults"; then exit 1; fi
