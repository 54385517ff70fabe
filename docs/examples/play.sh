#!/usr/bin/env bash
# Plays a game of Bagh-Chal from the invite to the result, and fails on any unexpected answer.
# Needs curl, jq and a server at TIGERGOAT_URL.
set -euo pipefail
games=${TIGERGOAT_URL:-http://localhost:8080}/v1/games

# expect TEST CURL_ARGS... prints the answer, provided that it passes the jq test.
expect() {
  local answer
  answer=$(curl -sS --max-time 30 "${@:2}") || return
  if [ "$(jq "$1" <<<"$answer")" != true ]; then
    echo "Expected $1, but got: $answer" >&2
    return 1
  fi
  echo "$answer"
}

# Neither request has a token, so each makes a guest.
created=$(expect '.status == "waiting"' "$games" \
  -d '{"variant":"bagh-chal","side":"goats","turn_time":"60s","name":"Goatherd"}')
game=$games/$(jq -r .id <<<"$created")
joined=$(expect '.status == "active"' "$game/join" -d "$(jq '{invite, name: "Stripes"}' <<<"$created")")
tokens=("$(jq -r .token <<<"$created")" "$(jq -r .token <<<"$joined")")

# The goats keep placing on b1, and one tiger jumps back and forth over it.
ply=0
for move in b1 a1xc1 b1 c1xa1 b1 a1xc1 b1 c1xa1 b1 a1xc1; do
  auth="Authorization: Bearer ${tokens[ply % 2]}"
  expect .your_turn "$game/wait?seconds=10" -H "$auth" >/dev/null
  expect ".ply == $ply + 1" "$game/moves" -H "$auth" -d "{\"move\":\"$move\",\"ply\":$ply}" >/dev/null
  ply=$((ply + 1))
done

expect '.result == {winner: "tigers", reason: "captures"}' "$game" >/dev/null
curl -fsS "$game/board.txt"
