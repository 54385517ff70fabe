# shellcheck shell=bash
# Timed steps that can run side by side, for .ci/run to source. Their output is kept in the folder $tmp.

fail() { echo "$*" >&2; exit 1; }

# step FUNCTION prints the function's output in one piece when it ends, under its name and times, and exits if it failed.
step() {
  local log=$tmp/$1.log status TIMEFORMAT='%0R s (processor: %0U s + %0S s)'
  # Bash would ignore -e inside the function if it were called from an `if` or before `||`.
  set +e
  { time { (set -e; "$1") >"$log" 2>&1; }; } 2>"$log.time"
  status=$?
  set -e
  printf '\n== %s: %s\n%s\n' "$1" "$(cat "$log.time")" "$(cat "$log")"
  rm "$log"
  if [ $status != 0 ]; then
    echo "$1 failed." | tee -a "$tmp/failed" >&2
    exit 1
  fi
}

# lane FUNCTION... runs steps one after another in the background, as a process group that end_lanes can signal.
lane() {
  set -m
  (for name; do step "$name"; done) </dev/null &
  set +m
  lanes+=($!)
}
lanes=()

# Waits for every lane, and fails if one did.
await_lanes() {
  local id status=0
  for id in "${lanes[@]}"; do wait "$id" || status=1; done
  lanes=()
  [ $status = 0 ] || fail "$(cat "$tmp/failed")"
}

# For a run that is cut short: ends the lanes, and shows how far their steps had come.
end_lanes() {
  local id
  find "$tmp" -maxdepth 1 -name '*.log' -exec tail -v -n 30 {} +
  for id in "${lanes[@]}"; do kill -- "-$id" 2>/dev/null || true; done
}
