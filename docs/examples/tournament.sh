#!/usr/bin/env bash
# Runs a Swiss of four guests from the invite to the final table, and fails on any unexpected answer.
# Needs curl, jq and a server at TIGERGOAT_URL.
set -euo pipefail
api=${TIGERGOAT_URL:-http://localhost:8080}/v1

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

# await TEST URL asks until the answer passes the jq test, for about 20 seconds.
await() {
  for _ in {1..100}; do
    expect "$@" >/dev/null 2>&1 && return
    sleep 0.2
  done
  expect "$@" >/dev/null
}

# No request to create or join has a token, so each makes a guest.
created=$(expect '.status == "open"' "$api/tournaments" \
  -d '{"name":"Winter cup","format":"swiss","variant":"bagh-chal","turn_time":"1d","rounds":2}')
cup=$api/tournaments/$(jq -r .id <<<"$created")
tokens=()
for seed in 1 2 3 4; do
  entry=$(jq --arg name "Seed $seed" '{invite, name: $name}' <<<"$created")
  tokens[seed]=$(expect ".player_count == $seed" "$cup/join" -d "$entry" | jq -r .token)
done
expect '.status == "running"' -X POST "$cup/start" -H "Authorization: Bearer $(jq -r .token <<<"$created")" >/dev/null

# The lower seed resigns each game. The server pairs the next round, and ends the tournament after the last.
for round in 1 2; do
  await '.items | length == 4' "$cup/games?round=$round"
  losers=$(curl -fsS "$cup/games?round=$round" | jq -r '.items[] | "\(.id) \([.players[].name] | max | ltrimstr("Seed "))"')
  while read -r game seed; do
    expect '.status == "finished"' -X POST "$api/games/$game/resign" -H "Authorization: Bearer ${tokens[seed]}" >/dev/null
  done <<<"$losers"
done

await '.status == "finished"' "$cup"
expect '.items | map(.points) == [4, 2, 2, 0] and .[0].player.name == "Seed 1"' "$cup/standings" >/dev/null
curl -fsS "$cup/records" | expect '.games == 8' "$api/replay?game=8" --data-binary @- >/dev/null
curl -fsS "$cup/standings.csv"
