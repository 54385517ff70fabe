# shellcheck shell=bash
# A throw-away PostgreSQL cluster, for .ci/run to source.

postgres_dir=

# Prints the folder of the newest server binaries. Debian keeps them off the PATH.
postgres_bin() {
  local initdb
  initdb=$(printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
  [ -x "$initdb" ] || initdb=$(command -v initdb) || return 1
  dirname "$initdb"
}

# PostgreSQL refuses to run as root.
postgres_tool() {
  local as=()
  [ "$(id -u)" != 0 ] || as=(runuser -u postgres --)
  (cd "$postgres_dir" && "${as[@]}" "$(postgres_bin)/$1" "${@:2}")
}

# Sets postgres_url.
start_postgres() {
  local port
  postgres_dir=$(mktemp -d /tmp/tigergoat-postgres.XXXXXX) # TMPDIR may be closed to the postgres user
  [ "$(id -u)" != 0 ] || chown postgres "$postgres_dir"
  postgres_tool initdb -D data -U postgres -A trust -E UTF8 --locale=C --no-sync >/dev/null
  # A port that is taken fails the start, and another is tried.
  for _ in {1..5}; do
    port=$((20000 + RANDOM % 10000))
    if postgres_tool pg_ctl start -s -w -D data -l log -o "-p $port -c listen_addresses=127.0.0.1 \
      -c unix_socket_directories= -c max_connections=500 -c fsync=off"; then
      postgres_url="postgres://postgres@127.0.0.1:$port/postgres"
      return
    fi
  done
  cat "$postgres_dir/log" >&2
  return 1
}

stop_postgres() {
  [ -n "$postgres_dir" ] || return 0
  postgres_tool pg_ctl stop -s -D data -m immediate || true
  rm -rf "$postgres_dir"
  postgres_dir=
}
