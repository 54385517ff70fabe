version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - usetesting
  settings:
    # The layers: cmd > handlers | workers > models > engine/match > engine.
    depguard:
      rules:
        commands:
          files: ["${base-path}/cmd/internal/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/handlers$, desc: the terminal commands speak only the public API}
            - {pkg: github.com/tigergoat/tigergoat/models, desc: the terminal commands speak only the public API}
            - {pkg: github.com/tigergoat/tigergoat/workers, desc: the terminal commands speak only the public API}
        handlers:
          files: ["${base-path}/handlers/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/cmd, desc: imports point down the layers}
            - {pkg: github.com/tigergoat/tigergoat/workers, desc: handlers and workers don't import each other}
        workers:
          files: ["${base-path}/workers/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/cmd, desc: imports point down the layers}
            - {pkg: github.com/tigergoat/tigergoat/handlers, desc: handlers and workers don't import each other}
        models:
          files: ["${base-path}/models/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/cmd, desc: imports point down the layers}
            - {pkg: github.com/tigergoat/tigergoat/handlers, desc: imports point down the layers}
            - {pkg: github.com/tigergoat/tigergoat/workers, desc: imports point down the layers}
        drivers:
          files: ["!${base-path}/models/internal/db/sqlite/**", "!${base-path}/models/internal/db/postgres/**", "!${base-path}/models/admin/**", "!${base-path}/models/dbtest/**", "!$test"]
          deny:
            - {pkg: github.com/jackc/pgx, desc: what differs between the databases stands behind db.Driver}
            - {pkg: github.com/mattn/go-sqlite3, desc: what differs between the databases stands behind db.Driver}
            - {pkg: modernc.org/sqlite, desc: what differs between the databases stands behind db.Driver}
            - {pkg: gorm.io/driver, desc: what differs between the databases stands behind db.Driver}
        db:
          files: ["${base-path}/models/internal/db/**", "!$test"]
          list-mode: lax
          allow: [github.com/tigergoat/tigergoat/engine/refusal, github.com/tigergoat/tigergoat/models/internal/db$, github.com/tigergoat/tigergoat/models/internal/secret]
          deny:
            - {pkg: github.com/tigergoat/tigergoat, desc: the database layer knows nothing of games}
        below-models:
          files: ["${base-path}/models/internal/gamerow/**", "${base-path}/models/outbox/**", "${base-path}/models/admin/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/models$, desc: imports point down the layers}
        offline-tools:
          files: ["!${base-path}/cmd/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/models/admin, desc: the server doesn't use the repair tools}
            - {pkg: github.com/tigergoat/tigergoat/engine/puzzle/miner, desc: the server serves only the embedded puzzles}
        sql:
          files: ["${base-path}/handlers/**", "${base-path}/workers/**", "${base-path}/cmd/**", "!$test"]
          deny:
            - {pkg: database/sql, desc: SQL stays in models}
            - {pkg: gorm.io, desc: SQL stays in models}
        below-workers:
          files: ["${base-path}/workers/delivery/**", "${base-path}/workers/notice/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/workers$, desc: imports point down the layers}
        notice:
          files: ["${base-path}/workers/notice/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/workers/delivery, desc: wording knows nothing of transport}
        engine:
          files: ["${base-path}/engine/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/cmd, desc: imports point down the layers}
            - {pkg: github.com/tigergoat/tigergoat/handlers, desc: imports point down the layers}
            - {pkg: github.com/tigergoat/tigergoat/workers, desc: imports point down the layers}
            - {pkg: github.com/tigergoat/tigergoat/models, desc: imports point down the layers}
            - {pkg: net/http, desc: the engine knows no HTTP}
            - {pkg: github.com/labstack/echo, desc: the engine knows no HTTP}
            - {pkg: database/sql, desc: the engine knows no SQL}
            - {pkg: gorm.io, desc: the engine knows no SQL}
        below-match:
          files: ["${base-path}/engine/**", "!${base-path}/engine/match/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/engine/match, desc: imports point down the layers}
        below-tournaments-and-puzzles:
          files: ["${base-path}/engine/**", "!${base-path}/engine/tournament/**", "!${base-path}/engine/puzzle/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/engine/tournament, desc: imports point down the layers}
            - {pkg: github.com/tigergoat/tigergoat/engine/rating, desc: imports point down the layers}
            - {pkg: github.com/tigergoat/tigergoat/engine/puzzle, desc: imports point down the layers}
        puzzle:
          files: ["${base-path}/engine/puzzle/*.go", "!${base-path}/engine/puzzle/miner/**", "!$test"]
          deny:
            - {pkg: github.com/tigergoat/tigergoat/engine/search, desc: an attempt is judged without a search}
            - {pkg: github.com/tigergoat/tigergoat/engine/tablebase, desc: puzzles work without tables}
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until)$
          msg: the engine never reads the wall clock; take the time as an argument
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [forbidigo], path-except: ^engine/}
      - {linters: [forbidigo], path: _test\.go$}

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/tigergoat/tigergoat]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
