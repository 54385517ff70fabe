#!/usr/bin/env bash
# A bot that accepts every challenge and plays all its games: a capture if there is one, otherwise any move.
# Needs curl, jq and a server at TIGERGOAT_URL.
#
#   TIGERGOAT_TOKEN=tg_... bash bot.sh   plays as that player until it is stopped
#   bash bot.sh                          makes three bots, lets them play two games, and checks the results
set -euo pipefail
api=${TIGERGOAT_URL:-http://localhost:8080}/v1

# call TOKEN PATH CURL_ARGS... prints the answer, and fails on an error. curl itself waits out a 429 or a 503.
call() {
  curl -fsS --max-time 30 --retry 5 ${1:+-H "Authorization: Bearer $1"} "$api/$2" "${@:3}"
}

# A game that can't be joined or moved in has gone on meanwhile, and the log will tell of that.
accept_challenges() {
  call "$token" 'me/games?status=waiting&limit=200' | jq -r '.items[] | select(.your_actions | index("join")).id' |
    while read -r id; do call "$token" "games/$id/join" -X POST >/dev/null || true; done
}

# With its ply, a move is safe to send twice.
play_turns() {
  call "$token" 'me/games?turn=mine&limit=200' | jq -r --argjson dice "$RANDOM" '.items[]
    | (.legal_moves | map(select(contains("x")))) as $captures
    | (if $captures == [] then .legal_moves else $captures end) as $moves
    | "\(.id) \({move: $moves[$dice % ($moves | length)], ply})"' |
    while read -r id move; do call "$token" "games/$id/moves" -d "$move" >/dev/null || true; done
}

# run_bot TOKEN [GAMES] follows the player's log, for ever or until that many games have finished.
run_bot() {
  local token=$1 games_left=${2:--1} last_id field value
  trap 'kill "${stream:-}" 2>/dev/null || true' EXIT

  # The place in the log is taken before looking at the games, so nothing can fall between the two.
  last_id=$(call "$token" 'me/events?after=now' | jq -r .last_id)
  while true; do
    { accept_challenges && play_turns; } || true
    exec 3< <(exec curl -fsSN --speed-limit 1 --speed-time 60 "$api/me/stream" \
      -H "Authorization: Bearer $token" -H "Last-Event-ID: $last_id")
    stream=$!
    while read -r -u 3 field value; do
      [ "$field" != id: ] || last_id=$value
      [ "$field" = data: ] || continue
      case $(jq -r .type <<<"$value") in
        challenge.created | rematch.offered) accept_challenges || break ;;
        turn.started | turn.reminder) play_turns || break ;;
        game.finished)
          jq -r '"\(.game_id): \(.winner // "nobody") won (\(.reason))"' <<<"$value"
          ((--games_left != 0)) || return 0
          ;;
      esac
    done
    kill "$stream" 2>/dev/null || true
    if [ "$(curl -s -o /dev/null -w '%{http_code}' "$api/me" -H "Authorization: Bearer $token")" = 401 ]; then
      echo "The token was revoked." >&2
      return 1
    fi
    sleep 2
  done
}

if [ -n "${TIGERGOAT_TOKEN:-}" ]; then
  run_bot "$TIGERGOAT_TOKEN"
  exit
fi

# Two guests challenge the bot. Their games have clocks, so they end even if a bot is broken.
bot=$(call '' players -d '{"name":"Bot"}')
token=$(jq -r .token <<<"$bot")
rivals=()
trap 'kill "${rivals[@]}" 2>/dev/null || true' EXIT
for terms in '{"variant":"bagh-chal","side":"goats"}' '{"variant":"puli-meka","side":"tigers"}'; do
  game=$(call '' games -d "$(jq "$terms"' + {opponent: .id, turn_time: "30s"}' <<<"$bot")")
  run_bot "$(jq -r .token <<<"$game")" 1 >/dev/null &
  rivals+=($!)
done
(run_bot "$token" 2)
for rival in "${rivals[@]}"; do wait "$rival"; done
rivals=()

call "$token" me/games | jq -e '[.items[] | select(.result and .result.reason != "timeout")] | length == 2' >/dev/null
