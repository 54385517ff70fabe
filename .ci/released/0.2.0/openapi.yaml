openapi: 3.0.3
info:
  title: tigergoat
  version: 0.2.0
  description: |
    Play Bagh-Chal and Puli Meka, live or over days.

    To start, create a game with `POST /v1/games`. The answer holds your `token` and an `invite`. Your friend sends the
    invite to `POST /v1/games/{id}/join` and gets a token too. Then take turns at `POST /v1/games/{id}/moves`.

    - **Players.** There are no accounts: `Authorization: Bearer <token>` names a player. Creating or joining a game
      without that header makes a guest, whose token appears in that one answer. A wrong token never makes a guest.
    - **Requests.** A body is read as JSON whatever its Content-Type, up to 64 KiB. An empty body is `{}`, and an
      optional field set to null is absent. Choices ignore case and take `_` or a space for `-`. An unknown field or
      query parameter, a repeated field or a wrong type is refused by name.
    - **Responses.** What doesn't apply is absent, never null, and an empty list is `[]`. Expect new fields, and new
      values in any string that is described as an open set.
    - **Errors** are RFC 9457 problems. Branch on `code`. `detail` is English for a script's output; to word a problem
      yourself, use its `cause` and `params`.
    - **Plain text.** An operation that answers with one `Game` answers in `text/plain`, errors included, if `Accept`
      prefers that to `application/json`; `*/*` and a tie get JSON. The text has the board, the standing, the legal moves
      and any `token` and `invite`. It is for people and its wording may change, so the operations don't list it.
    - **Retries.** Any change is safe to repeat if it carries an `Idempotency-Key`; if the first ended its own token, the
      repeat gets 401. A move is also safe with its `ply`.
    - **Privacy.** Anyone who has a game's id may watch it. No GET changes anything, except that a bot's stream
      shows it as online.
servers:
  - url: /
tags:
  - {name: Games, description: "Create, find, join and leave games."}
  - {name: Play, description: "Move, wait for a turn and end a game."}
  - {name: Correspondence, description: "Conditional moves, takebacks, more time, vacation and messages."}
  - {name: Events, description: "The log of what has happened, as pages or as a stream."}
  - {name: Notices, description: "Webhooks, mail and Web Push."}
  - {name: Players, description: Players and their tokens.}
  - {name: Strangers, description: "Handles, profiles, blocks and reports."}
  - {name: Ratings, description: Rating histories and leaderboards.}
  - {name: Tournaments, description: "Round robins, Swiss tournaments and ladders."}
  - {name: Operator, description: "Moderation, for the bearer of `--admin-token`. Without that flag these routes are 404."}
  - {name: Variants, description: The boards and their rules.}
  - {name: Server, description: "This contract, its explorer and health checks."}
  - {name: Study, description: "Records, pictures and analysis."}
  - {name: Puzzles, description: "Forced wins to find, under each game's default rules."}

paths:
  /v1/variants:
    get:
      operationId: listVariants
      tags: [Variants]
      summary: List the variants
      description: Each variant comes with enough to draw its board and a form for its options.
      security: []
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of variants.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/VariantList"}
              examples: {variants: {$ref: "#/components/examples/Variants"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/players:
    get:
      operationId: searchPlayers
      tags: [Strangers]
      summary: Find players
      description: |
        Lists the players who have a handle. Nobody else is listed.
      security: [{}, {bearer: []}]
      parameters:
        - name: q
          in: query
          description: A part of the handle or the name, in any letter case.
          schema: {type: string}
        - name: bot
          in: query
          description: Only bots, or only people.
          schema: {type: boolean}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PlayerSummaryList"}
              examples: {playerSummaries: {$ref: "#/components/examples/PlayerSummaries"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: createPlayer
      tags: [Players]
      summary: Create a player
      description: |
        Makes a player with a `full` token. Keep the token: the server stores only its hash and cannot show it again.
        You can skip this step, as creating or joining a game without a token makes a player too.
        A token is not needed; a wrong one is refused, as everywhere.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CreatePlayerRequest"}
            example: {name: Goatherd}
      responses:
        "201":
          description: The player and their first token.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/NewPlayer"}
              examples: {newPlayer: {$ref: "#/components/examples/NewPlayer"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me:
    get:
      operationId: getMe
      tags: [Players]
      summary: Read my player
      description: Tells whose token this is. Others can challenge you by the `id`.
      security: [{bearer: []}]
      responses:
        "200":
          description: The caller.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Player"}
              examples: {player: {$ref: "#/components/examples/Player"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    patch:
      operationId: updateMe
      tags: [Players]
      summary: Change my player
      description: |
        Changes the fields that are given, of which there must be one. Names need not be unique. A new `name`, `handle` or
        `bot` shows in all of the player's games, but only the unfinished ones get a new `version`. Each of those counts as
        one more change against the rate limit.

        `handle` needs a `full` token. One that another player has, or gave up in the last 30 days, is 409 `handle-taken`.
        A player in a rated tournament can't give up their handle, nor one in a tournament without bots become a bot.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/UpdateMeRequest"}
            example: {name: Goatherd}
      responses:
        "200":
          description: The changed player.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Player"}
              examples: {player: {$ref: "#/components/examples/Player"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      operationId: deleteMe
      x-scope: full
      tags: [Players]
      summary: Delete my player
      description: |
        Resigns the caller's games in progress, leaves those that have not begun, erases the name, handle and
        blocks, and revokes every token. The moves stay, for the opponents. It cannot be undone, and needs a `full` token.
      security: [{bearer: []}]
      parameters:
        - name: erase_messages
          in: query
          description: Also erase the text of the caller's messages. An open report keeps its copy until it is closed.
          schema: {type: boolean}
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {description: The player is deleted.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/tokens:
    get:
      operationId: listTokens
      x-scope: full
      tags: [Players]
      summary: List my tokens
      description: Lists the caller's tokens without their secrets. Needs a `full` token.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of tokens.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TokenList"}
              examples: {tokens: {$ref: "#/components/examples/Tokens"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: createToken
      x-scope: full
      tags: [Players]
      summary: Create a token
      description: |
        Makes a token for another device or client, which can be revoked on its own. Needs a `full` token.
        A player who already has 50 gets 409 `limit-reached`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CreateTokenRequest"}
            example: {label: phone, scope: play}
      responses:
        "201":
          description: The token, whose secret is shown only here.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/NewToken"}
              examples: {newToken: {$ref: "#/components/examples/NewToken"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/tokens/{id}:
    delete:
      operationId: revokeToken
      x-scope: full
      tags: [Players]
      summary: Revoke a token
      description: |
        The token stops working at once. Needs a `full` token. Revoking the last `full` one is 409 `limit-reached`,
        as that would lock the player out.
      security: [{bearer: []}]
      parameters:
        - name: id
          in: path
          required: true
          description: The token's `id`, not its secret.
          schema: {type: string}
          example: w5hd2c8rj4nq7b
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {description: The token is revoked.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/games:
    get:
      operationId: listMyGames
      tags: [Games]
      summary: List my games
      description: Lists the games in which the caller is seated or challenged, newest first unless `turn` or `needs` is given.
      security: [{bearer: []}]
      parameters:
        - name: opponent
          in: query
          description: Only games with this player, by id or `@handle`.
          schema: {type: string}
        - name: variant
          in: query
          description: Only games of this variant.
          schema: {type: string}
        - name: tournament
          in: query
          description: Only games of the tournament with this id.
          schema: {type: string}
        - name: status
          in: query
          description: Only games with this status.
          schema: {$ref: "#/components/schemas/GameStatus"}
        - name: turn
          in: query
          description: Only games in which the caller is to move, nearest deadline first.
          schema: {type: string, enum: [mine]}
        - name: needs
          in: query
          description: Only games in which a move, an offer, a challenge or a full waiting room awaits the caller, nearest deadline first.
          schema: {type: string, enum: [me]}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameList"}
              examples: {myGames: {$ref: "#/components/examples/MyGames"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games:
    get:
      operationId: listLobby
      tags: [Games]
      summary: List open games
      description: |
        The lobby holds the listed games that have a free seat, newest first. Anyone may join them without an invite.
        Rooms are left out where the caller and the creator have a block between them.
      security: [{}, {bearer: []}]
      parameters:
        - name: per_creator
          in: query
          description: Only the newest so many rooms of each player.
          schema: {type: integer, minimum: 1, maximum: 200}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameList"}
              examples: {lobby: {$ref: "#/components/examples/Lobby"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: createGame
      tags: [Games]
      summary: Create a game
      description: |
        Opens a waiting room with the caller in it. Fill the other seat by passing on the `invite`, by listing the game
        in the lobby, or by naming an `opponent`. Without a token the caller becomes a guest, and the answer carries
        their `token`. Too many games, or too many challenges to one player, is 409 `limit-reached`. An opponent who takes
        no challenge from the caller is 403 `not-accepted`. With `pair`, a 200 is a game that was waiting and has now begun.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CreateGameRequest"}
            examples:
              friend:
                summary: Bagh-Chal with a friend, three days a move
                value: {variant: bagh-chal, side: goats, turn_time: 3d}
              bank:
                summary: A week for the whole game, and a day more for each move
                value: {variant: bagh-chal, time_bank: {initial: 7d, increment: 1d, max: 14d}}
              lobby:
                summary: Live Puli Meka with anyone
                value: {variant: puli-meka, rules: {captures_to_win: 5, multi_jump: true}, turn_time: 60s, listed: true}
      responses:
        "200":
          description: The game in which `pair` found a seat.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {joinedGame: {$ref: "#/components/examples/JoinedGame"}}
        "201":
          description: The new game.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
            Location: {$ref: "#/components/headers/Location"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {createdGame: {$ref: "#/components/examples/CreatedGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: getGame
      tags: [Games]
      summary: Read a game
      description: Anyone may read a game. A token adds the caller's own fields, such as `your_turn` and `invite`.
      security: [{}, {bearer: []}]
      parameters:
        - name: If-None-Match
          in: header
          description: The `ETag` of an earlier answer, to get 304 if nothing has changed.
          schema: {type: string}
      responses:
        "200":
          description: The game as the caller sees it.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            Vary: {$ref: "#/components/headers/Vary"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {activeGame: {$ref: "#/components/examples/ActiveGame"}}
        "304":
          description: The caller's view has not changed.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
            Vary: {$ref: "#/components/headers/Vary"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    patch:
      operationId: updateGame
      tags: [Games]
      summary: Change a waiting game
      description: |
        The creator may change `side` until the game starts, and `rules`, `setup`, the clock and `vacation` until someone
        joins; after that, changing them is 409 `game-full`. Fields that are left out keep their values, except that `turn_time`
        and `time_bank` replace each other. A rematch cannot be changed: that is 422 `invalid-request`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/UpdateGameRequest"}
            example: {side: tigers, version: 1}
      responses:
        "200":
          description: The changed game.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {editedGame: {$ref: "#/components/examples/EditedGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/check-invite:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: checkInvite
      x-reads-only: true
      tags: [Games]
      summary: Check an invite
      description: |
        Says whether joining would work, and changes nothing. A refusal is the one that `join` would give, so its `cause`
        tells a wrong invite from a used or cancelled one. It is a POST to keep the invite out of URLs.
      security: [{}, {bearer: []}]
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CheckInviteRequest"}
            example: {invite: r8vn3tq6yd1kx5mb7c2h9wfa}
      responses:
        "204":
          description: The caller could join, or has a seat already.
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/join:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: joinGame
      tags: [Games]
      summary: Join a game
      description: |
        Takes the free seat, and starts the game unless its `auto_start` is false. The `invite` is needed unless the game
        is listed or the seat is kept for the caller: a missing or wrong one is 403 `bad-invite`. A taken seat is 409
        `game-full`. A seated player's repeat is a 200 that changes nothing.

        Without a token the caller becomes a guest, and the answer carries their `token`. A guest should send an
        `Idempotency-Key`: if the answer is lost, repeating the request is the only way back to the seat.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/JoinRequest"}
            example: {invite: r8vn3tq6yd1kx5mb7c2h9wfa, name: Stripes}
      responses:
        "200":
          description: The game, with the caller seated.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {joinedGame: {$ref: "#/components/examples/JoinedGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/start:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: startGame
      tags: [Games]
      summary: Start a game
      description: |
        The creator starts a full waiting room, which only a game with `auto_start` false needs. Random sides are drawn
        now, and the goats' clock begins.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ActionRequest"}
            example: {version: 2}
      responses:
        "200":
          description: The started game.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {startedGame: {$ref: "#/components/examples/StartedGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/moves:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: listMoves
      tags: [Play]
      summary: List a game's moves
      description: Lists the moves in the order of play, each with the position that it led to.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of moves.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MoveList"}
              examples: {moves: {$ref: "#/components/examples/Moves"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: playMove
      tags: [Play]
      summary: Play a move
      description: |
        Plays the caller's move, and answers once it is on disk. A move that is illegal or can't be read is 422
        `illegal-move`, which names the rule and carries `legal_moves`. Out of turn it is 409 `not-your-turn`, before the
        start `game-not-started`, and after the end or the deadline `game-over`.

        Send the `ply` that you saw to make a retry safe. If the game has gone on, the answer is 409 `stale-ply`, unless
        this very move of yours stands there: then it is 200 and nothing is played again, even after the end.
        `ply` is checked before `version`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MoveRequest"}
            example: {move: c3, ply: 0}
      responses:
        "200":
          description: The game after the move.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {movedGame: {$ref: "#/components/examples/MovedGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidMove"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/wait:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: waitForGame
      tags: [Play]
      summary: Wait for my turn or a change
      description: |
        Holds the request until it is the caller's turn (for a spectator, until the next change) or the game is finished
        or cancelled. With `after_version` it holds until `version` exceeds that. The answer is 200 with the game also
        when the time runs out, so look at `your_turn` or `version` and ask again.
      security: [{}, {bearer: []}]
      parameters:
        - name: seconds
          in: query
          description: The longest to wait.
          schema: {type: integer, minimum: 0, maximum: 120, default: 30}
        - name: after_version
          in: query
          description: The last `version` that the caller saw.
          schema: {type: integer, minimum: 0}
      responses:
        "200":
          description: The game when the wait ended.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {activeGame: {$ref: "#/components/examples/ActiveGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/board.txt:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: getBoardText
      tags: [Play]
      summary: Draw the board as text
      description: Shows the labelled board, the counts, whose turn it is and the deadline. It is for people, so don't parse it.
      security: [{}, {bearer: []}]
      parameters:
        - name: ply
          in: query
          description: Show the board after this many moves; 0 is the start. The default is the present.
          schema: {type: integer, minimum: 0}
      responses:
        "200":
          description: The board, for a terminal.
          content:
            text/plain:
              schema: {type: string}
              example: |2
                   a   b   c   d   e
                1  T---.---.---.---T
                   | \ | / | \ | / |
                2  .---.---.---.---.
                   | / | \ | / | \ |
                3  .---.---G---.---.
                   | \ | / | \ | / |
                4  .---.---.---.---.
                   | / | \ | / | \ |
                5  T---.---.---.---T
                goats in hand: 19, captured: 0 of 5
                Move 1 was c3.
                The tigers (Stripes) are to move by 2027-01-04T10:00:00Z (3d left).
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/board.svg:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: getBoardSVG
      tags: [Play]
      summary: Draw the board as SVG
      description: Shows the pieces, the last move, the coordinates and the counts, and no names. It needs no font or other file.
      security: [{}, {bearer: []}]
      parameters:
        - name: ply
          in: query
          description: Show the board after this many moves; 0 is the start. The default is the present.
          schema: {type: integer, minimum: 0}
        - name: v
          in: query
          description: Has no effect. Set it to the game's `version` for programs that cache a picture by its URL.
          schema: {type: integer, minimum: 0}
        - name: If-None-Match
          in: header
          description: The `ETag` of an earlier answer, to get 304 if the picture is the same.
          schema: {type: string}
      responses:
        "200":
          description: The picture.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
          content:
            image/svg+xml:
              schema: {type: string}
        "304":
          description: The picture has not changed.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/board.png:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: getBoardPNG
      tags: [Play]
      summary: Draw the board as PNG
      description: The same picture as `board.svg`, 640 pixels square, for chat programs and link previews.
      security: [{}, {bearer: []}]
      parameters:
        - name: ply
          in: query
          description: Show the board after this many moves; 0 is the start. The default is the present.
          schema: {type: integer, minimum: 0}
        - name: v
          in: query
          description: Has no effect. Set it to the game's `version` for programs that cache a picture by its URL.
          schema: {type: integer, minimum: 0}
        - name: If-None-Match
          in: header
          description: The `ETag` of an earlier answer, to get 304 if the picture is the same.
          schema: {type: string}
      responses:
        "200":
          description: The picture.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
          content:
            image/png:
              schema: {type: string, format: binary}
        "304":
          description: The picture has not changed.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/draw:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: actOnDraw
      tags: [Play]
      summary: Offer, accept or decline a draw
      description: |
        An offer shows as the game's `draw_offer` and lapses when its receiver moves. Two crossing offers agree.
        Accepting or declining when the other side has offered nothing is 409 `no-offer`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DrawRequest"}
            example: {action: offer}
      responses:
        "200":
          description: The game after the action.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {drawOfferedGame: {$ref: "#/components/examples/DrawOfferedGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/resign:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: resignGame
      tags: [Play]
      summary: Resign
      description: The caller loses an active game, on either side's turn. A waiting game is 409 `game-not-started`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ActionRequest"}
            example: {version: 3}
      responses:
        "200":
          description: The finished game.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {resignedGame: {$ref: "#/components/examples/ResignedGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/leave:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: leaveGame
      tags: [Games]
      summary: Leave a game
      description: |
        While the game waits, its creator or a challenged player cancels it, and a joiner frees the seat. Leaving an
        active game resigns it, so send `version` in case the game has just started.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LeaveRequest"}
            example: {version: 1}
      responses:
        "200":
          description: The game after the caller left.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {cancelledGame: {$ref: "#/components/examples/CancelledGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/abort:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: abortGame
      tags: [Play]
      summary: Abort a game
      description: |
        Either player cancels a running game, with no result, until both have moved. After that, or in a tournament,
        it is 409 `already-started`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ActionRequest"}
            example: {version: 2}
      responses:
        "200":
          description: The cancelled game.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {cancelledGame: {$ref: "#/components/examples/CancelledGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/claim:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: claimGame
      tags: [Play]
      summary: Put a silent opponent on the clock
      description: |
        In an untimed game, once the opponent's turn has lasted a day, gives that turn a `deadline` 7 days on, with
        reminders. A move lifts it, and a vacation pauses it unless the game was made with `vacation: false`. Before
        `claimable_at` it is 409 `too-early`. A repeat changes nothing.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ActionRequest"}
            example: {version: 2}
      responses:
        "200":
          description: The game with its deadline.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {activeGame: {$ref: "#/components/examples/ActiveGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/rematch:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: rematchGame
      tags: [Games]
      summary: Offer or accept a rematch
      description: |
        After the end, either player may open a rematch: an unlisted waiting game with the same options and the sides
        swapped, kept for the other player. The old game shows it as `rematch_id`. The other player starts it by calling
        this too, or by joining it. There is one rematch at a time, and cancelling it clears `rematch_id`.
        Before the end this is 409 `game-not-over`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ActionRequest"}
            example: {version: 4}
      responses:
        "200":
          description: The rematch that already existed, started if the other player had offered it.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {acceptedRematch: {$ref: "#/components/examples/AcceptedRematch"}}
        "201":
          description: The new game.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
            Location: {$ref: "#/components/headers/Location"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {offeredRematch: {$ref: "#/components/examples/OfferedRematch"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/events:
    get:
      operationId: listMyEvents
      tags: [Events]
      summary: List my events
      description: |
        Lists what has happened to the caller in all their games, oldest first. Keep `last_id` and send it as `after`
        next time, to get each event once. A `turn.started` is only in the log of the player to move.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of events.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/EventList"}
              examples: {events: {$ref: "#/components/examples/Events"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/stream:
    get:
      operationId: streamMyEvents
      tags: [Events]
      summary: Stream my events
      description: |
        Sends the same log as `GET /v1/me/events`, then each new event as it happens. Without `after` or `Last-Event-ID`
        it begins at the start of the log. The stream ends when its token is revoked or the server stops.

        A bot is listed at `GET /v1/bots` while it keeps this stream open, unless the token is read-only.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/LastEventID"
      responses:
        "200": {$ref: "#/components/responses/EventStream"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/events:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: listGameEvents
      tags: [Events]
      summary: List a game's events
      description: |
        Lists a game's public events, oldest first. A player's token adds those meant for that player, such as messages
        and reminders.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of events.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/EventList"}
              examples: {events: {$ref: "#/components/examples/Events"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/stream:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: streamGameEvents
      tags: [Events]
      summary: Stream a game's events
      description: |
        Sends the same log as `GET /v1/games/{id}/events`, then each new event as it happens. It stays open after the
        game's end, for messages and a rematch, and ends when its token is revoked or the server stops.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/LastEventID"
      responses:
        "200": {$ref: "#/components/responses/EventStream"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/conditional-moves:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: getConditionalMoves
      tags: [Correspondence]
      summary: Read my conditional moves
      description: |
        Shows what remains of the caller's lines at the game's present `ply`. Nobody else can see them.
      security: [{bearer: []}]
      responses:
        "200":
          description: The caller's lines.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConditionalMoves"}
              examples: {conditionalMoves: {$ref: "#/components/examples/ConditionalMoves"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      operationId: setConditionalMoves
      tags: [Correspondence]
      summary: Set my conditional moves
      description: |
        Replaces the caller's lines; `[]` clears them. When the opponent plays a move that a line expects, the reply is
        played in the same transaction. Lines that no longer fit are dropped, and a takeback clears them all.

        A move that is illegal where it stands is 422 `illegal-move`, and two replies to one move are 422
        `invalid-request`. If the game is not at `ply`, the answer is 409 `stale-ply`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SetConditionalMovesRequest"}
            example: {ply: 1, lines: [[a1-a2, a1], [a1-b2, a1, b2xd4, c3]]}
      responses:
        "200":
          description: The lines as saved, in the usual notation.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ConditionalMoves"}
              examples: {conditionalMoves: {$ref: "#/components/examples/ConditionalMoves"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidMove"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/takeback:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: actOnTakeback
      tags: [Correspondence]
      summary: Ask for, grant or refuse a takeback
      description: |
        An `offer` asks to go back to the caller's last turn, and shows as the game's `takeback_offer` until it is
        answered or someone moves. Accepting undoes one or two moves. Accepting or declining when the other side has
        asked for nothing is 409 `no-offer`, and asking before one's first move is 422 `invalid-request`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TakebackRequest"}
            example: {action: offer}
      responses:
        "200":
          description: The game after the action.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {takebackOfferedGame: {$ref: "#/components/examples/TakebackOfferedGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/extend:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: extendTime
      tags: [Correspondence]
      summary: Give my opponent more time
      description: |
        Adds to the opponent's bank, or with `turn_time`, to their present turn if they are to move and otherwise to
        their next. Without a clock this is 422 `invalid-request`, and beyond 90 days in all it is 409 `limit-reached`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ExtendRequest"}
            example: {time: 1d}
      responses:
        "200":
          description: The game with the time added.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {extendedGame: {$ref: "#/components/examples/ExtendedGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/messages:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: listMessages
      tags: [Correspondence]
      summary: List a game's messages
      description: |
        Lists what the two players have written to each other, oldest first. Nobody else may read it.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of messages.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MessageList"}
              examples: {messages: {$ref: "#/components/examples/Messages"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: sendMessage
      tags: [Correspondence]
      summary: Write to my opponent
      description: |
        The players can write from when both are seated, and after the end. A message changes neither the game's
        `version` nor its `updated_at`. A game that has 2,000 already is 409 `limit-reached`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SendMessageRequest"}
            example: {text: Good luck!}
      responses:
        "201":
          description: The message.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Message"}
              examples: {message: {$ref: "#/components/examples/Message"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/messages/read:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: markMessagesRead
      tags: [Correspondence]
      summary: Mark messages as read
      description: |
        Lowers the caller's `unread`, on all their devices. The opponent is not told, and the game's `version` stays.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MarkReadRequest"}
            example: {through: "43"}
      responses:
        "200":
          description: The game.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {activeGame: {$ref: "#/components/examples/ActiveGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/vacation:
    get:
      operationId: getVacation
      tags: [Correspondence]
      summary: Read my vacation allowance
      description: |
        Tells whether the caller is away, and how much of this year's allowance is left.
      security: [{bearer: []}]
      responses:
        "200":
          description: The allowance.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Vacation"}
              examples: {atHome: {$ref: "#/components/examples/AtHome"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      operationId: startVacation
      tags: [Correspondence]
      summary: Go on vacation
      description: |
        Pauses the caller's clock in every game whose `vacation` is true, until they come back or the allowance runs
        out. A repeat changes nothing. With no allowance left this is 409 `limit-reached`.
        Each unfinished game counts as one more change against the rate limit, here and on coming back.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The vacation.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Vacation"}
              examples: {away: {$ref: "#/components/examples/Away"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      operationId: endVacation
      tags: [Correspondence]
      summary: Come back from vacation
      description: |
        Lets the caller's clocks run again, and keeps the rest of the allowance. For a player who is not away it changes
        nothing.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The allowance.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Vacation"}
              examples: {atHome: {$ref: "#/components/examples/AtHome"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/webhooks:
    get:
      operationId: listWebhooks
      x-scope: full
      tags: [Notices]
      summary: List my webhooks
      description: |
        Lists the caller's webhooks without their secrets, each with its last success and failure. Needs a `full` token.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of webhooks.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WebhookList"}
              examples: {webhooks: {$ref: "#/components/examples/Webhooks"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: createWebhook
      x-scope: full
      tags: [Notices]
      summary: Create a webhook
      description: |
        Has the caller's events posted to a URL from now on. Failed deliveries are retried, redirects are not followed,
        and an answer of 410 disables the webhook. Private, loopback and link-local addresses are refused unless the
        operator allows them. Too many webhooks is 409 `limit-reached`. Needs a `full` token.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CreateWebhookRequest"}
            example: {url: "https://example.com/hooks/tigergoat", format: standard}
      responses:
        "201":
          description: The webhook, whose secret is shown only here.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/NewWebhook"}
              examples: {newWebhook: {$ref: "#/components/examples/NewWebhook"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/webhooks/{id}:
    delete:
      operationId: deleteWebhook
      x-scope: full
      tags: [Notices]
      summary: Delete a webhook
      description: |
        Drops the webhook and the deliveries that wait for it. Needs a `full` token.
      security: [{bearer: []}]
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook's `id`.
          schema: {type: string}
          example: h4tn8c2wq6yb9k
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {description: The webhook is deleted.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/webhooks/{id}/test:
    post:
      operationId: testWebhook
      x-scope: full
      tags: [Notices]
      summary: Send a test to a webhook
      description: |
        Makes one delivery now and tells how it went. The answer is 200 also when the receiver fails. Needs a `full`
        token.
      security: [{bearer: []}]
      parameters:
        - name: id
          in: path
          required: true
          description: The webhook's `id`.
          schema: {type: string}
          example: h4tn8c2wq6yb9k
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The outcome of the delivery.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WebhookTest"}
              example: {delivered: true}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/push-key:
    get:
      operationId: getPushKey
      tags: [Notices]
      summary: Get the server's key for Web Push
      description: |
        The public key with which a browser subscribes. It never changes, and all servers of a database share it.
      security: [{}, {bearer: []}]
      responses:
        "200":
          description: The key.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PushKey"}
              example: {public_key: BG_YkljZxyxqboB9X0vkptXaoz_TbJEh9vG6xrgH-3FWFI6toSnoM9_MTlwZYCGQclWtns3c9-eAoIoKBedWaKs}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/push:
    get:
      operationId: listPushSubscriptions
      x-scope: full
      tags: [Notices]
      summary: List my push subscriptions
      description: |
        Lists the browsers that get the caller's notices, oldest first, without their endpoints and keys. Needs a `full`
        token.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of subscriptions.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PushSubscriptionList"}
              example:
                items:
                  - {id: s8kq3vn6x2md7c, service: "https://push.example.com", token_id: t5gw9b3zr7hn2e, created_at: "2027-01-01T09:00:00.000Z"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: createPushSubscription
      x-scope: full
      tags: [Notices]
      summary: Subscribe a browser to my notices
      description: |
        Has the notices that mail would carry pushed to a browser from now on. An endpoint has one subscription: sent
        again it stays as it is, and sent by another player it becomes theirs. It ends with the token that last sent it,
        or when the push service answers 404 or 410. Private, loopback and link-local addresses are refused unless the
        operator allows them. Too many subscriptions is 409 `limit-reached`. Needs a `full` token.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CreatePushSubscriptionRequest"}
            example:
              endpoint: https://push.example.com/send/f3Kd9sLq
              expirationTime: null
              keys:
                p256dh: BMdG4Wg5sGnKMwle3R6FOUEFnAyOd1MrHaaJC4dvVSfeyl_sWV07U2aSTOuQwfm8Jk_anbEGaL3y1uBxDaGhCRI
                auth: c2l4dGVlbiBieXRlcyBvaw
      responses:
        "200":
          description: The subscription that the caller had for this endpoint.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PushSubscription"}
              examples: {subscription: {$ref: "#/components/examples/PushSubscription"}}
        "201":
          description: The new subscription.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PushSubscription"}
              examples: {subscription: {$ref: "#/components/examples/PushSubscription"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/push/{id}:
    delete:
      operationId: deletePushSubscription
      x-scope: full
      tags: [Notices]
      summary: End a push subscription
      description: |
        Drops the subscription and the notices that wait for it. Needs a `full` token.
      security: [{bearer: []}]
      parameters:
        - name: id
          in: path
          required: true
          description: The subscription's `id`.
          schema: {type: string}
          example: s8kq3vn6x2md7c
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {description: The subscription has ended.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/email:
    get:
      operationId: getEmail
      x-scope: full
      tags: [Notices]
      summary: Read my mail address
      description: |
        Shows the caller's address and whether it gets notices. A player without one gets 404 `not-found`. Needs a
        `full` token.
      security: [{bearer: []}]
      responses:
        "200":
          description: The address.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Email"}
              example: {email: goatherd@example.com, confirmed: true, subscribed: true}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NoMail"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      operationId: setEmail
      x-scope: full
      tags: [Notices]
      summary: Set my mail address
      description: |
        Mails a code and a link to the address, which gets nothing else until it is confirmed. A confirmed address that it
        replaces works until then, and setting that one again drops the new. Confirmations have a rate limit of their own. Needs a `full` token.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SetEmailRequest"}
            example: {email: goatherd@example.com}
      responses:
        "200":
          description: The address.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Email"}
              example: {email: goatherd@example.com, confirmed: false, subscribed: true}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NoMail"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      operationId: deleteEmail
      x-scope: full
      tags: [Notices]
      summary: Delete my mail address
      description: |
        Forgets the address, which ends notices and signing in by mail. Needs a `full` token.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {description: The address is forgotten.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NoMail"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/email/confirm:
    post:
      operationId: confirmEmail
      tags: [Notices]
      summary: Confirm a mail address
      description: |
        Takes the code from the confirmation mail, and needs no token. A wrong or expired code is 422 `invalid-request`.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CodeRequest"}
            example: {code: d5kq8w2nr7xb4mc9t3vy6hzf}
      responses:
        "200":
          description: The confirmed address.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Email"}
              example: {email: goatherd@example.com, confirmed: true, subscribed: true}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NoMail"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/email/unsubscribe:
    post:
      operationId: unsubscribeEmail
      tags: [Notices]
      summary: Stop notices by mail
      description: |
        Takes the code from any notice, and needs no token. A mail program sends it in the query with the one-click form
        of RFC 8058; other clients may send it as JSON. The address can still be used to sign in.
      security: [{}, {bearer: []}]
      parameters:
        - name: code
          in: query
          description: The code, unless it is in the body.
          schema: {type: string}
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/UnsubscribeRequest"}
            example: {code: d5kq8w2nr7xb4mc9t3vy6hzf}
          application/x-www-form-urlencoded:
            schema: {$ref: "#/components/schemas/OneClickRequest"}
            example: {List-Unsubscribe: One-Click}
      responses:
        "204":
          description: No more notices are sent.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NoMail"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/sign-ins:
    post:
      operationId: requestSignIn
      tags: [Players]
      summary: Ask for a sign-in link
      description: |
        Mails a short-lived code and link to a confirmed address, for a player who has lost their token. The answer is
        the same whether or not anyone here has that address.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SignInRequest"}
            example: {email: goatherd@example.com}
      responses:
        "202":
          description: If a player has confirmed this address, a mail is on its way.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NoMail"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/sign-ins/redeem:
    post:
      operationId: redeemSignIn
      tags: [Players]
      summary: Trade a sign-in code for a token
      description: |
        Gives the player a new `full` token. A code works once: a wrong, used or expired one is 422 `invalid-request`.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CodeRequest"}
            example: {code: d5kq8w2nr7xb4mc9t3vy6hzf}
      responses:
        "201":
          description: The player and their new token.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/NewPlayer"}
              examples: {newPlayer: {$ref: "#/components/examples/NewPlayer"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NoMail"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/players/{player}:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    get:
      operationId: getProfile
      tags: [Strangers]
      summary: Read a profile
      description: |
        A player without a handle has no profile: that is 404. A token adds `head_to_head` and `blocked`.
      security: [{}, {bearer: []}]
      responses:
        "200":
          description: The profile.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Profile"}
              examples: {profile: {$ref: "#/components/examples/Profile"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/players/{player}/games:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    get:
      operationId: listPublicGames
      tags: [Strangers]
      summary: List a player's public games
      description: |
        Lists the running and finished games that were made with `public`, newest first. It is 404 without a handle.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameList"}
              examples: {myGames: {$ref: "#/components/examples/MyGames"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/bots:
    get:
      operationId: listBots
      tags: [Strangers]
      summary: List the bots that are online
      description: |
        Lists the players who have set `bot`, then opened `GET /v1/me/stream` and still hold it, and who accept challenges
        from anyone. Those with a handle come first; challenge the others by their `id`. Banned players and those whom
        the caller has blocked are left out. If a server crashes, its bots stay listed for up to 150 seconds.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PlayerSummaryList"}
              examples: {playerSummaries: {$ref: "#/components/examples/PlayerSummaries"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/opponents:
    get:
      operationId: listOpponents
      tags: [Strangers]
      summary: List my opponents
      description: |
        Lists the people with whom the caller has begun a game, the latest first, except those who are blocked or gone.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PlayerSummaryList"}
              examples: {playerSummaries: {$ref: "#/components/examples/PlayerSummaries"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/blocks:
    get:
      operationId: listBlocks
      tags: [Strangers]
      summary: List my blocks
      description: |
        Lists the players whom the caller has blocked, the latest first.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PlayerSummaryList"}
              examples: {playerSummaries: {$ref: "#/components/examples/PlayerSummaries"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/blocks/{player}:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    put:
      operationId: blockPlayer
      tags: [Strangers]
      summary: Block a player
      description: |
        Ends the challenges, rematch offers and waiting rooms between the two, and hides that player's rooms and
        messages. Running games go on. The player is not told: their challenges, rematches, joins and messages get 403
        `not-accepted`, as they would from someone who accepts no challenges. A repeat changes nothing.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {description: The player is blocked.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      operationId: unblockPlayer
      tags: [Strangers]
      summary: Unblock a player
      description: |
        A repeat changes nothing.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204": {description: The player is not blocked.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/reports:
    post:
      operationId: createReport
      tags: [Strangers]
      summary: Report a player
      description: |
        Tells the operator about a player. With a game of the caller's, the operator also sees its messages. The player
        is not told. The caller hears in their inbox when the report is closed.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReportRequest"}
            example: {player: "@stripes", game_id: k3xq9hmz7w2e4r, text: Insults in the messages.}
      responses:
        "201":
          description: The report.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Report"}
              examples: {report: {$ref: "#/components/examples/Report"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/inbox:
    get:
      operationId: listInbox
      tags: [Events]
      summary: List my inbox
      description: |
        Lists the caller's events that belong to no game, oldest first. `after` and `last_id` work as in the event log,
        but the inbox has ids of its own.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of events.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/InboxEventList"}
              examples: {inbox: {$ref: "#/components/examples/Inbox"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/inbox/stream:
    get:
      operationId: streamInbox
      tags: [Events]
      summary: Stream my inbox
      description: |
        Sends the caller's inbox as server-sent events.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/After"
        - $ref: "#/components/parameters/LastEventID"
      responses:
        "200": {$ref: "#/components/responses/InboxStream"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/export:
    get:
      operationId: exportMe
      x-scope: full
      tags: [Players]
      summary: Download all that is kept about me
      description: |
        One JSON file, without secrets. Needs a `full` token.
      security: [{bearer: []}]
      responses:
        "200":
          description: An object with a member for each kind of thing that is kept, such as `player` and `games`.
          content:
            application/json:
              schema: {type: object, additionalProperties: {}}
              example: {player: {id: p7dm2xw9qk4c6t, name: Goatherd, created_at: "2027-01-01T09:00:00.000Z"}, games: []}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/players/{player}/ratings:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    get:
      operationId: listRatingChanges
      tags: [Ratings]
      summary: List a player's rating history
      description: |
        Lists each change to the player's ratings, newest first. It is 404 without a handle.
      security: [{}, {bearer: []}]
      parameters:
        - name: variant
          in: query
          description: Only ratings in this variant.
          schema: {type: string}
        - name: side
          in: query
          description: Only ratings on this side.
          schema: {$ref: "#/components/schemas/Side"}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of changes.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RatingChangeList"}
              examples: {ratingChanges: {$ref: "#/components/examples/RatingChanges"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/leaderboards/{variant}:
    parameters:
      - $ref: "#/components/parameters/VariantID"
    get:
      operationId: getLeaderboard
      tags: [Ratings]
      summary: Read a leaderboard
      description: |
        Ranks players by the mean of their two sides' ratings. It leaves out those who are provisional on either side,
        idle, banned or without a handle.
      security: [{}, {bearer: []}]
      parameters:
        - name: bot
          in: query
          description: The bots' leaderboard instead of the people's.
          schema: {type: boolean}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of the leaderboard.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Leaderboard"}
              examples: {leaderboard: {$ref: "#/components/examples/Leaderboard"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments:
    get:
      operationId: listTournaments
      tags: [Tournaments]
      summary: List tournaments
      description: |
        Lists those that were made with `listed`, newest first.
      security: [{}, {bearer: []}]
      parameters:
        - name: status
          in: query
          description: Only tournaments with this status.
          schema: {$ref: "#/components/schemas/TournamentStatus"}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of tournaments.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TournamentList"}
              examples: {tournaments: {$ref: "#/components/examples/Tournaments"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: createTournament
      tags: [Tournaments]
      summary: Create a tournament
      description: |
        The caller is its organiser, and plays only if they join. Pass on the `invite`, or list the tournament. Without a
        token the caller becomes a guest, and the answer carries their `token`. Too many unfinished tournaments is 409
        `limit-reached`.

        Every meeting is a match: two games at once with sides swapped. The games are public, and have no takebacks,
        aborts, extra time or pauses for vacations.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CreateTournamentRequest"}
            example: {name: Winter cup, format: swiss, variant: bagh-chal, turn_time: 1d, rounds: 4}
      responses:
        "201":
          description: The new tournament.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
            Location: {$ref: "#/components/headers/Location"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Tournament"}
              examples: {createdTournament: {$ref: "#/components/examples/CreatedTournament"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/tournaments:
    get:
      operationId: listMyTournaments
      tags: [Tournaments]
      summary: List my tournaments
      description: |
        Lists those that the caller organises or has joined, newest first.
      security: [{bearer: []}]
      parameters:
        - name: status
          in: query
          description: Only tournaments with this status.
          schema: {$ref: "#/components/schemas/TournamentStatus"}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of tournaments.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TournamentList"}
              examples: {tournaments: {$ref: "#/components/examples/Tournaments"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    get:
      operationId: getTournament
      tags: [Tournaments]
      summary: Read a tournament
      description: |
        Anyone who has its id may follow it. When `version` has grown, its standings or matches may have changed.
      security: [{}, {bearer: []}]
      responses:
        "200":
          description: The tournament.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Tournament"}
              examples: {tournament: {$ref: "#/components/examples/Tournament"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    patch:
      operationId: updateTournament
      tags: [Tournaments]
      summary: Change a tournament
      description: |
        For the organiser. Once it has started, only `name` and `listed` can change. The rules and the clock never do,
        since players joined on them.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/UpdateTournamentRequest"}
            example: {starts_at: "2027-01-09T10:00:00Z"}
      responses:
        "200":
          description: The tournament.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Tournament"}
              examples: {tournament: {$ref: "#/components/examples/Tournament"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}
    delete:
      operationId: cancelTournament
      tags: [Tournaments]
      summary: Cancel a tournament
      description: |
        For the organiser. No more games begin, and those that are running go on. A ladder that has started becomes
        `finished`, anything else `cancelled`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: It has ended.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/join:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    post:
      operationId: joinTournament
      tags: [Tournaments]
      summary: Join a tournament
      description: |
        Joining is consent to be seated in its games, even against a player with whom there is a block. The `invite` is
        needed unless the tournament is listed or the caller organises it: a missing or wrong one is 403 `bad-invite`.
        Only a ladder can be joined after its start. A repeat is a 200 that changes nothing.

        Without a token the caller becomes a guest, and the answer carries their `token`. A guest should send an
        `Idempotency-Key`, as for a game.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/JoinTournamentRequest"}
            example: {invite: r8vn3tq6yd1kx5mb7c2h9wfa, name: Stripes}
      responses:
        "200":
          description: The tournament.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Tournament"}
              examples: {joinedTournament: {$ref: "#/components/examples/JoinedTournament"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/leave:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    post:
      operationId: leaveTournament
      tags: [Tournaments]
      summary: Leave a tournament
      description: |
        After the start the caller forfeits their running games in it and is paired no more. Their results so far stand.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The tournament.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Tournament"}
              examples: {tournament: {$ref: "#/components/examples/Tournament"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/start:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    post:
      operationId: startTournament
      tags: [Tournaments]
      summary: Start a tournament
      description: |
        For the organiser. The first round's games begin at once, or on a clock of under an hour at `round_starts_at`. A
        repeat is a 200 that changes nothing.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The tournament.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Tournament"}
              examples: {tournament: {$ref: "#/components/examples/Tournament"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/standings:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    get:
      operationId: listStandings
      tags: [Tournaments]
      summary: Read the standings
      description: |
        Lists every player, also before the start. The order is by stage reached, points, Sonneborn-Berger and Buchholz,
        and who is still level shares the rank. In a ladder the rank is the place.
      security: [{}, {bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of the standings.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/StandingList"}
              examples: {standings: {$ref: "#/components/examples/Standings"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/standings.csv:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    get:
      operationId: getStandingsCSV
      tags: [Tournaments]
      summary: Download the standings
      description: |
        The whole standings in UTF-8, with a header row. A name that a spreadsheet would take for a formula has an
        apostrophe before it.
      security: [{}, {bearer: []}]
      responses:
        "200":
          description: The standings.
          content:
            text/csv:
              schema: {type: string}
              example: |
                rank,name,handle,id,points,wins,draws,losses,sonneborn_berger,buchholz,status
                1,Stripes,stripes,h2vt6bn4ck8w3q,1.5,1,1,0,0.75,0.5,playing
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/matches:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    get:
      operationId: listMatches
      tags: [Tournaments]
      summary: List a tournament's matches
      description: |
        Lists who meets whom, byes included, with the points so far: enough for a crosstable. The latest round comes
        first.
      security: [{}, {bearer: []}]
      parameters:
        - name: round
          in: query
          description: Only those of this round.
          schema: {type: integer, minimum: 1}
        - name: player
          in: query
          description: Only those of this player, by id or `@handle`.
          schema: {type: string}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of matches.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MatchList"}
              examples: {matches: {$ref: "#/components/examples/Matches"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/games:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    get:
      operationId: listTournamentGames
      tags: [Tournaments]
      summary: List a tournament's games
      description: |
        Lists its games, newest first.
      security: [{}, {bearer: []}]
      parameters:
        - name: round
          in: query
          description: Only those of this round.
          schema: {type: integer, minimum: 1}
        - name: status
          in: query
          description: Only games with this status.
          schema: {$ref: "#/components/schemas/GameStatus"}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameList"}
              examples: {myGames: {$ref: "#/components/examples/MyGames"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/records:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    get:
      operationId: getTournamentRecords
      tags: [Tournaments]
      summary: Export a tournament's games
      description: |
        The records of its games, as from `GET /v1/me/records`.
      security: [{}, {bearer: []}]
      responses:
        "200":
          description: One record after another.
          content:
            text/plain:
              schema: {type: string}
              examples: {record: {$ref: "#/components/examples/Record"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/challenges:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    post:
      operationId: challengeOnLadder
      tags: [Tournaments]
      summary: Challenge a player on a ladder
      description: |
        Starts a match against a player a few places up, whose place the caller takes by winning it. Too many open
        challenges is 409 `limit-reached`, and a quick repeat 409 `too-early`.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LadderChallengeRequest"}
            example: {opponent: "@stripes"}
      responses:
        "201":
          description: The match.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Match"}
              examples: {match: {$ref: "#/components/examples/Match"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/remove:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    post:
      operationId: removeFromTournament
      tags: [Tournaments]
      summary: Remove a player
      description: |
        For the organiser. It has the effect of the player's leaving, and they can't join again. In a rated tournament it is
        403 `not-accepted` while the organiser has a game running against them.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RemovePlayerRequest"}
            example: {player: "@stripes"}
      responses:
        "200":
          description: The tournament.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Tournament"}
              examples: {tournament: {$ref: "#/components/examples/Tournament"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/tournaments/{id}/rulings:
    parameters:
      - $ref: "#/components/parameters/TournamentID"
    post:
      operationId: ruleInTournament
      tags: [Tournaments]
      summary: Rule on a tournament's game
      description: |
        For the organiser, as the operator's ruling. The standings follow, and rounds that have been paired stay as they
        are. A void game scores for nobody. In a rated tournament an organiser can't rule on their own games.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TournamentRulingRequest"}
            example: {game_id: k3xq9hmz7w2e4r, result: void, note: The hall lost its network.}
      responses:
        "200":
          description: The game.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {cancelledGame: {$ref: "#/components/examples/CancelledGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/players/{player}/accuracy:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    get:
      operationId: getAccuracy
      x-scope: admin
      tags: [Operator]
      summary: Measure a player's accuracy
      description: |
        Judges the player's latest 20 finished games against people by the tables. Without tables no game can be judged,
        and `games` is 0.
      security: [{bearer: []}]
      responses:
        "200":
          description: The counts.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Accuracy"}
              examples: {accuracy: {$ref: "#/components/examples/Accuracy"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/stats:
    get:
      operationId: getStats
      x-scope: admin
      tags: [Operator]
      summary: Count players, games and reports
      description: |
        The server at a glance.
      security: [{bearer: []}]
      responses:
        "200":
          description: The counts.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Stats"}
              examples: {stats: {$ref: "#/components/examples/Stats"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/reports:
    get:
      operationId: listReports
      x-scope: admin
      tags: [Operator]
      summary: List reports
      description: |
        Lists reports, newest first. An open one has the messages of its game, as they were when it was made.
      security: [{bearer: []}]
      parameters:
        - name: status
          in: query
          description: Only the open or the closed ones.
          schema: {type: string, enum: [open, closed]}
        - name: player
          in: query
          description: Only those about this player, by id or `@handle`.
          schema: {type: string}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of reports.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AdminReportList"}
              examples: {adminReports: {$ref: "#/components/examples/AdminReports"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/reports/{id}/close:
    post:
      operationId: closeReport
      x-scope: admin
      tags: [Operator]
      summary: Close a report
      description: |
        The reporter is told, with the note. The report's copy of the messages is dropped. A repeat changes nothing.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - {name: id, in: path, required: true, description: The report's id., schema: {type: string}, example: c4mw8tq2xh6n9d}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NoteRequest"}
            example: {note: The player is banned.}
      responses:
        "200":
          description: The report.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AdminReport"}
              examples: {adminReport: {$ref: "#/components/examples/AdminReport"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/log:
    get:
      operationId: listAdminLog
      x-scope: admin
      tags: [Operator]
      summary: List what operators did
      description: |
        Lists the changes made through these routes, newest first.
      security: [{bearer: []}]
      parameters:
        - name: player
          in: query
          description: Only those about this player, by id or `@handle`.
          schema: {type: string}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of the log.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AdminLog"}
              examples: {adminLog: {$ref: "#/components/examples/AdminLog"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/players:
    get:
      operationId: listAdminPlayers
      x-scope: admin
      tags: [Operator]
      summary: Find any player
      description: |
        Lists players, guests and banned ones too.
      security: [{bearer: []}]
      parameters:
        - name: q
          in: query
          description: An id, or a part of the handle or the name.
          schema: {type: string}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of players.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AdminPlayerList"}
              examples: {adminPlayers: {$ref: "#/components/examples/AdminPlayers"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/players/{player}:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    get:
      operationId: getAdminPlayer
      x-scope: admin
      tags: [Operator]
      summary: Read any player
      description: |
        The rest of a player's history is in their games, and in the reports and the log with `player`.
      security: [{bearer: []}]
      responses:
        "200":
          description: The player.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AdminPlayer"}
              examples: {adminPlayer: {$ref: "#/components/examples/AdminPlayer"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/players/{player}/games:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    get:
      operationId: listAdminGames
      x-scope: admin
      tags: [Operator]
      summary: List any player's games
      description: |
        Lists all of a player's games, newest first, as a spectator sees them.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of games.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GameList"}
              examples: {myGames: {$ref: "#/components/examples/MyGames"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/players/{player}/ban:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    post:
      operationId: banPlayer
      x-scope: admin
      tags: [Operator]
      summary: Ban a player
      description: |
        The player's requests get 403 `banned` on every server, their streams end, their rooms close and their running
        games are lost by `forfeit`. A repeat changes nothing.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NoteRequest"}
            example: {note: Insults in three games.}
      responses:
        "200":
          description: The player.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AdminPlayer"}
              examples: {adminPlayer: {$ref: "#/components/examples/AdminPlayer"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/players/{player}/unban:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    post:
      operationId: unbanPlayer
      x-scope: admin
      tags: [Operator]
      summary: Lift a ban
      description: |
        The player's tokens and handle work again. Forfeited games stay lost. A repeat changes nothing.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NoteRequest"}
            example: {note: A week has passed.}
      responses:
        "200":
          description: The player.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AdminPlayer"}
              examples: {adminPlayer: {$ref: "#/components/examples/AdminPlayer"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/players/{player}/rename:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    post:
      operationId: renamePlayer
      x-scope: admin
      tags: [Operator]
      summary: Replace a name or handle
      description: |
        Give `name`, `handle` or both. The player is told in their inbox.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RenameRequest"}
            example: {name: Guest, handle: "", note: An offensive name.}
      responses:
        "200":
          description: The player.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AdminPlayer"}
              examples: {adminPlayer: {$ref: "#/components/examples/AdminPlayer"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/players/{player}/recovery:
    parameters:
      - $ref: "#/components/parameters/PlayerRef"
    post:
      operationId: createRecovery
      x-scope: admin
      tags: [Operator]
      summary: Make a sign-in link
      description: |
        Makes a link that signs in as the player once, also on a server that sends no mail. It replaces their last one.
        Their other tokens stay.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NoteRequest"}
            example: {note: Lost her phone; known to the club.}
      responses:
        "201":
          description: The link, which is shown only here.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Recovery"}
              examples: {recovery: {$ref: "#/components/examples/Recovery"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/admin/games/{id}/ruling:
    parameters:
      - $ref: "#/components/parameters/GameID"
    post:
      operationId: ruleOnGame
      x-scope: admin
      tags: [Operator]
      summary: Rule on a game
      description: |
        Sets the result of a game that has started, with `ruling` as its reason. A `void` game is `cancelled`, keeps its
        moves and is never cleaned up. Both players see the note. A later ruling replaces this one.
      security: [{bearer: []}]
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RulingRequest"}
            example: {result: void, note: One player had both seats.}
      responses:
        "200":
          description: The game.
          headers:
            Idempotent-Replayed: {$ref: "#/components/headers/IdempotentReplayed"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Game"}
              examples: {cancelledGame: {$ref: "#/components/examples/CancelledGame"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/replay:
    post:
      operationId: replayRecord
      x-reads-only: true
      tags: [Study]
      summary: Read a game record
      description: |
        Plays a record through and stores nothing. It reads this server's export, plain moves, OBX moves, row-and-column
        moves (`G35 B1112`) and numbered points (`@2 3x1`), and tells them apart itself. The body is JSON, or the bare
        record in UTF-8 or UTF-16, of up to 2 MiB. A bad move is 422 `illegal-move`, with its number and the rule that it breaks.
      security: [{}, {bearer: []}]
      parameters:
        - name: variant
          in: query
          description: For a bare record that is too short to show which game it is.
          schema: {type: string}
          example: bagh-chal
        - name: game
          in: query
          description: Which game to read from a file of several, counting from 1. Such a file is refused without it.
          schema: {type: integer, minimum: 1}
          example: 1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReplayRequest"}
            example: {record: "1. c3 a1-b2"}
          text/plain:
            schema: {type: string}
            example: 1. G33 B1122
      responses:
        "200":
          description: The game that the record describes.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Replay"}
              example:
                variant: bagh-chal
                rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
                moves: [c3, a1-b2]
                position: XXXXT/XTXXX/XXGXX/XXXXX/TXXXT g @19 c0
                legal_moves: [a1, b1, c1, d1, a2, c2, d2, e2, a3, b3, d3, e3, a4, b4, c4, d4, e4, b5, c5, d5]
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidMove"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/record:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: getRecord
      tags: [Study]
      summary: Export a game
      description: The game so far as PGN-style text, which `POST /v1/replay` reads back. `1-0` means that the goats won.
      security: [{}, {bearer: []}]
      responses:
        "200":
          description: Tags, then numbered moves.
          content:
            text/plain:
              schema: {type: string}
              examples: {record: {$ref: "#/components/examples/Record"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/me/records:
    get:
      operationId: getMyRecords
      tags: [Study]
      summary: Export all my games
      description: |
        The records of the caller's running and finished games, newest first, with a blank line after each.
        They are streamed; if the server fails on the way, it breaks the connection off.
        A large export is slowed to the caller's rate limit, never cut short by it.
      security: [{bearer: []}]
      responses:
        "200":
          description: One record after another.
          content:
            text/plain:
              schema: {type: string}
              examples: {record: {$ref: "#/components/examples/Record"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/analysis:
    post:
      operationId: analysePosition
      x-reads-only: true
      tags: [Study]
      summary: Analyse a position
      description: |
        Rates every legal move, and stores nothing. A `value` is proven; a `score` without one is an estimate.
        Clients take turns at the server's thinking time. One with too many analyses and reviews under way gets 503,
        as does any client when the server is full.
      security: [{}, {bearer: []}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AnalysisRequest"}
            example: {variant: puli-meka, rules: {compulsory_capture: true}, position: T/XXGXXX/XXXGXX/XXXXXX/TGXT t @7 c5}
      responses:
        "200":
          description: The moves, the best for the side to move first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Analysis"}
              example:
                exact: true
                value: tigers
                best_move: c0xc2
                moves: [{move: c0xc2, value: tigers, score: 9999}, {move: b4xd4, value: tigers, score: 9999}]
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidMove"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/games/{id}/review:
    parameters:
      - $ref: "#/components/parameters/GameID"
    get:
      operationId: getReview
      tags: [Study]
      summary: Review a finished game
      description: |
        Judges each move, which can take a few seconds. A game that hasn't finished is 409 `game-not-over`.
        Reviews share thinking time with analysis, and answer 503 in the same cases.
      security: [{}, {bearer: []}]
      responses:
        "200":
          description: The review.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Review"}
              example:
                exact: false
                turning_point: 1
                moves: [{ply: 1, side: goats, move: b1, score: 130, judgement: mistake, loss: 130, better_move: c1}]
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/review:
    post:
      operationId: reviewRecord
      x-reads-only: true
      tags: [Study]
      summary: Review a game record
      description: |
        Judges each move of a record, which is sent as to `POST /v1/replay` and need not be a whole game. It stores nothing, and can
        take a few seconds. Reviews share thinking time with analysis, and answer 503 in the same cases.
      security: [{}, {bearer: []}]
      parameters:
        - name: variant
          in: query
          description: For a bare record that is too short to show which game it is.
          schema: {type: string}
          example: bagh-chal
        - name: game
          in: query
          description: Which game to read from a file of several, counting from 1. Such a file is refused without it.
          schema: {type: integer, minimum: 1}
          example: 1
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReplayRequest"}
            example: {record: "1. c3 a1-b2"}
          text/plain:
            schema: {type: string}
            example: 1. G33 B1122
      responses:
        "200":
          description: The review.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Review"}
              example:
                exact: false
                moves:
                  - {ply: 1, side: goats, move: c3, score: 20, judgement: good, loss: 15}
                  - {ply: 2, side: tigers, move: a1-b2, score: 20, judgement: best, loss: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthenticated"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidMove"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /v1/puzzles:
    get:
      operationId: listPuzzles
      tags: [Puzzles]
      summary: List the puzzles
      description: Lists them easiest first, that is, by `win_in`.
      security: []
      parameters:
        - name: variant
          in: query
          description: Only puzzles of this variant.
          schema: {type: string}
        - name: side
          in: query
          description: Only puzzles that this side wins.
          schema: {$ref: "#/components/schemas/Side"}
        - name: win_in
          in: query
          description: Only puzzles of this length.
          schema: {type: integer, minimum: 1}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of puzzles.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PuzzleList"}
              examples: {puzzles: {$ref: "#/components/examples/Puzzles"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/puzzles/daily:
    get:
      operationId: getDailyPuzzle
      tags: [Puzzles]
      summary: Read today's puzzle
      description: It is a win in 2 to 5, the same for everybody, and changes at midnight UTC.
      security: []
      parameters:
        - name: variant
          in: query
          description: Today's puzzle of this variant. Without it, the variants take turns.
          schema: {type: string}
      responses:
        "200":
          description: The puzzle, with its `date`.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Puzzle"}
              examples: {puzzle: {$ref: "#/components/examples/Puzzle"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/puzzles/{id}:
    parameters:
      - $ref: "#/components/parameters/PuzzleID"
    get:
      operationId: getPuzzle
      tags: [Puzzles]
      summary: Read a puzzle
      description: The answer doesn't give the solution away. An attempt can ask for it.
      security: []
      responses:
        "200":
          description: The puzzle.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Puzzle"}
              examples: {puzzle: {$ref: "#/components/examples/Puzzle"}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}

  /v1/puzzles/{id}/attempt:
    parameters:
      - $ref: "#/components/parameters/PuzzleID"
    post:
      operationId: attemptPuzzle
      x-reads-only: true
      tags: [Puzzles]
      summary: Try to solve a puzzle
      description: |
        Plays your moves, each with the longest defence in reply, and stores nothing: send all of your own moves each time.
        Any move that still wins in time is correct, and the same moves always get the same replies.
        A legal move that doesn't is not played, nor are any after it. An illegal move, or one after the win, is 422 `illegal-move`.
      security: []
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AttemptRequest"}
            example: {moves: [c1-d1]}
      responses:
        "200":
          description: How far the moves got.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Attempt"}
              example:
                correct: true
                solved: false
                reply: c0-b1
                position: X/GGXTGX/XGGXGX/TGGGTX/XXXG t @0 c5
                legal_moves: [d1xf1, d1-c0, d1-c1, d1-d2, a3-a2, e3-f3]
                line: [c1-d1, c0-b1]
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "422": {$ref: "#/components/responses/InvalidMove"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}

  /openapi.yaml:
    get:
      operationId: getSpecYAML
      tags: [Server]
      summary: Read this contract as YAML
      description: The OpenAPI document that this server was built from.
      security: []
      responses:
        "200":
          description: The contract.
          content:
            application/yaml:
              schema: {type: object}
              x-ogen-raw-response: true # ogen reads no YAML, and without this refuses the whole document
              example: {openapi: 3.0.3, info: {title: tigergoat, version: 0.2.0}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}

  /openapi.json:
    get:
      operationId: getSpecJSON
      tags: [Server]
      summary: Read this contract as JSON
      description: The same document as `/openapi.yaml`.
      security: []
      responses:
        "200":
          description: The contract.
          content:
            application/json:
              schema: {type: object}
              example: {openapi: 3.0.3, info: {title: tigergoat, version: 0.2.0}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}

  /docs:
    get:
      operationId: getDocs
      tags: [Server]
      summary: Explore the API in a browser
      description: A page for reading this contract and trying its operations. It loads nothing from other hosts.
      security: []
      responses:
        "200":
          description: The explorer.
          content:
            text/html:
              schema: {type: string}
              example: <!DOCTYPE html><html lang="en">…</html>
        "400": {$ref: "#/components/responses/BadRequest"}
        "429": {$ref: "#/components/responses/RateLimited"}
        "500": {$ref: "#/components/responses/InternalError"}

  /healthz:
    get:
      operationId: getHealth
      x-unlimited: true
      tags: [Server]
      summary: Check that the server is alive
      description: A liveness probe, which needs no token.
      security: []
      responses:
        "200":
          description: The server is answering.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
              example: {status: ok}
        "400": {$ref: "#/components/responses/BadRequest"}
        "500": {$ref: "#/components/responses/InternalError"}

  /readyz:
    get:
      operationId: getReadiness
      x-unlimited: true
      tags: [Server]
      summary: Check that the server can do its work
      description: A readiness probe, which needs no token. It reads the database, and is 503 while commits are failing.
      security: []
      responses:
        "200":
          description: The database is working.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
              example: {status: ok}
        "400": {$ref: "#/components/responses/BadRequest"}
        "500": {$ref: "#/components/responses/InternalError"}
        "503": {$ref: "#/components/responses/Unavailable"}

components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A player's token, from creating a player, or from creating or joining a game without one. Under `/v1/admin`, the operator's.

  parameters:
    GameID:
      name: id
      in: path
      required: true
      description: The game's id.
      schema: {type: string}
      example: k3xq9hmz7w2e4r
    TournamentID:
      name: id
      in: path
      required: true
      description: The tournament's id.
      schema: {type: string}
      example: w5hd9cq3nt7x2k
    PuzzleID:
      name: id
      in: path
      required: true
      description: The puzzle's id.
      schema: {type: string}
      example: indwngtm
    VariantID:
      name: variant
      in: path
      required: true
      description: A variant's id, or one of its aliases.
      schema: {type: string}
      example: bagh-chal
    PlayerRef:
      name: player
      in: path
      required: true
      description: A player's id, or `@` and their handle.
      schema: {type: string}
      example: "@goatherd"
    Limit:
      name: limit
      in: query
      description: The most items to return.
      schema: {type: integer, minimum: 1, maximum: 200, default: 50}
    Cursor:
      name: cursor
      in: query
      description: The `next` of the previous page.
      schema: {type: string}
    After:
      name: after
      in: query
      description: Only events after the one with this `id`, or after a page's `last_id`. `now` skips the past.
      schema: {type: string}
    LastEventID:
      name: Last-Event-ID
      in: header
      description: The last `id` received, as an EventSource sends it on reconnecting. It takes precedence over `after`.
      schema: {type: string}
    IfMatch:
      name: If-Match
      in: header
      description: The `ETag` of the game as the caller saw it. If its `version` has changed since, the answer is 412.
      schema: {type: string}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        A unique string, quoted or bare, such as a random UUID. For 24 hours a repeat of the request gets the first
        answer, with the header `Idempotent-Replayed: true`, and does nothing again; 429 and 5xx are not kept. The same
        key with another request is 422 `idempotency-key-reused`. A key has 255 characters at most. Without a token it
        is the only secret, so it needs 20 or more.

        The answer is made before the commit, from which a new turn's clock runs, so its `deadline` may be slightly
        earlier than the game's.
      schema: {type: string}

  headers:
    ETag:
      description: Identifies the caller's view of the game, for `If-None-Match`.
      required: true
      schema: {type: string}
    CacheControl:
      description: Keeps the answer out of shared caches.
      schema: {type: string}
      example: private, no-cache
    Vary:
      description: The answer depends on the token.
      schema: {type: string}
      example: Authorization
    Location:
      description: Where to read the new game.
      required: true
      schema: {type: string}
      example: /v1/games/k3xq9hmz7w2e4r
    IdempotentReplayed:
      description: Present only when this is the kept answer to an earlier request with the same `Idempotency-Key`.
      schema: {type: string}
      example: "true"
    RetryAfter:
      description: Seconds to wait before trying again.
      required: true
      schema: {type: integer, minimum: 0}
      example: 2
    WWWAuthenticate:
      description: The scheme to authenticate with.
      required: true
      schema: {type: string}
      example: Bearer

  responses:
    EventStream:
      description: |
        Server-sent events. Each has an `id` and, as its `data`, an `Event` on one line; none has an `event` name, so
        `onmessage` gets them all. The stream opens with `retry` and the `id` from which it goes on, and has a comment
        every 15 seconds while idle. A long backlog is slowed to the caller's rate limit. A client that stops reading
        is dropped.
      content:
        text/event-stream:
          schema: {type: string}
          x-ogen-raw-response: true # or ogen would wait for the end of the stream
          x-oai-itemSchema: # OpenAPI 3.2's itemSchema: each event, once parsed
            type: object
            required: [id, data]
            properties:
              id: {type: string, description: "The event's id, to send as `Last-Event-ID`."}
              data:
                type: string
                contentMediaType: application/json
                contentSchema: {$ref: "#/components/schemas/Event"}
          example: |
            retry: 2000
            id: 41

            id: 42
            data: {"id":"42","type":"draw.offered","game_id":"k3xq9hmz7w2e4r","at":"2027-01-01T10:05:00.000Z","player_id":"p7dm2xw9qk4c6t","side":"goats"}

            : keep-alive
    InboxStream:
      description: Server-sent events as in the event log's streams, each with an `InboxEvent` as its `data`.
      content:
        text/event-stream:
          schema: {type: string}
          x-ogen-raw-response: true
          x-oai-itemSchema:
            type: object
            required: [id, data]
            properties:
              id: {type: string, description: "The event's id, to send as `Last-Event-ID`."}
              data:
                type: string
                contentMediaType: application/json
                contentSchema: {$ref: "#/components/schemas/InboxEvent"}
          example: |
            id: 7
            data: {"id":"7","type":"report.closed","at":"2027-01-02T08:00:00.000Z","report_id":"c4mw8tq2xh6n9d","note":"The player is banned."}
    BadRequest:
      description: "`malformed-request`: the body is not JSON, or a parameter is unknown or has a bad value."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Bad Request
            status: 400
            code: malformed-request
            detail: unknown query parameter "page"; this route takes limit, cursor
    Unauthenticated:
      description: "`unauthenticated`: the token is wrong or revoked, or one is needed and none was sent."
      headers:
        WWW-Authenticate: {$ref: "#/components/headers/WWWAuthenticate"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Unauthorized
            status: 401
            code: unauthenticated
            detail: 'send the header "Authorization: Bearer TOKEN", with the token that you got when you first created or joined a game'
    Forbidden:
      description: |
        The caller may not do this: `not-a-player` of this game, `not-the-creator` of it, `bad-invite`, `not-accepted`
        by the other player, `insufficient-scope` of the token, or `banned` by the operator.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Forbidden
            status: 403
            code: not-a-player
            detail: you have no seat in this game; use the token with which you created or joined it
    NotFound:
      description: "`not-found`: nothing has this id."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Not Found
            status: 404
            code: not-found
            detail: no game has the id "k3xq9hmz7w2e"; check that you copied all of it
    NoMail:
      description: "`not-found`: this server is not set up to send mail, or there is no address to show."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Not Found
            status: 404
            code: not-found
            detail: this server sends no mail; its operator can turn that on with --smtp-url
    Conflict:
      description: |
        The present state doesn't allow this: `not-your-turn`, `stale-ply`, `stale-version`, `game-not-started`,
        `game-over`, `game-full`, `already-started`, `game-not-over`, `no-offer`, `too-early`, `handle-taken` or
        `limit-reached`.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Conflict
            status: 409
            code: stale-version
            detail: you saw version 1, but the game is at version 3; read it again, then decide
    PreconditionFailed:
      description: "The game has changed since the `ETag` in `If-Match`: `stale-version`."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Precondition Failed
            status: 412
            code: stale-version
            cause: etag-mismatch
            params: {}
            detail: If-Match does not name the game as it is now, at version 3; read it again, then decide
    TooLarge:
      description: "`too-large`: the body is over 64 KiB, or a record over 2 MiB."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Request Entity Too Large
            status: 413
            code: too-large
            detail: the body is over the limit of 64 KiB; send less
    InvalidRequest:
      description: |
        `invalid-request`: a field is unknown, missing or has a bad value, as `errors` tells.
        `idempotency-key-reused`: the key was first sent with another request.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Unprocessable Entity
            status: 422
            code: invalid-request
            detail: 'version must be a whole number, not the string "3": write it without quotes'
            errors:
              - pointer: /version
                detail: 'version must be a whole number, not the string "3": write it without quotes'
    InvalidMove:
      description: |
        `illegal-move`: the move breaks a rule or can't be read, and `legal_moves` lists those that would do.
        `invalid-request` and `idempotency-key-reused` are as for any other request.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Unprocessable Entity
            status: 422
            code: illegal-move
            detail: a1 and b3 are not joined by a line
            legal_moves: [a1-b1, a1-a2, a1-b2, e1-d1, e1-d2, e1-e2, a5-a4, a5-b4, a5-b5, e5-d4, e5-e4, e5-d5]
    RateLimited:
      description: "`rate-limited`: too many requests, new guests or waiting requests. Nothing was done. Try again after `Retry-After`."
      headers:
        Retry-After: {$ref: "#/components/headers/RetryAfter"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Too Many Requests
            status: 429
            code: rate-limited
            detail: you are over the limit of 50 reads a second; try again after Retry-After seconds
    InternalError:
      description: "`internal-error`: the server failed. Its log has the cause, under `request_id`."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Internal Server Error
            status: 500
            code: internal-error
            detail: the server failed; try again, and if it goes on, give its operator the request id f6t2zq8m4xk1c
            request_id: f6t2zq8m4xk1c
    Unavailable:
      description: "`unavailable`: the server can't do this just now. Try again after `Retry-After`."
      headers:
        Retry-After: {$ref: "#/components/headers/RetryAfter"}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            type: about:blank
            title: Service Unavailable
            status: 503
            code: unavailable
            detail: the server is shutting down; send the same request again in a moment

  schemas:
    Value:
      type: string
      enum: [tigers, goats, draw]
      description: Who wins with best play. It appears only where that is proven.
    Score:
      type: integer
      description: >-
        The tigers' prospects. On average a goat is worth 100. A proven win is near 10000, or -10000 for the goats.
        A win that a repetition may spoil is 3000 or -3000, and no estimate is larger.
    AnalysisRequest:
      type: object
      additionalProperties: false
      required: [variant]
      properties:
        variant: {type: string}
        rules: {$ref: "#/components/schemas/RulesChoice"}
        setup: {$ref: "#/components/schemas/SetupChoice"}
        position: {$ref: "#/components/schemas/Position"}
        moves:
          type: array
          items: {type: string}
          description: Played first, from `position` or the usual start. They give the draw rules their history.
    Analysis:
      type: object
      required: [exact, moves]
      properties:
        exact: {type: boolean, description: Whether every move's value is proven.}
        value: {$ref: "#/components/schemas/Value"}
        best_move: {type: string, description: Absent if the game is over.}
        moves: {type: array, items: {$ref: "#/components/schemas/RatedMove"}}
    RatedMove:
      type: object
      required: [move, score]
      properties:
        move: {type: string}
        value: {$ref: "#/components/schemas/Value"}
        score: {$ref: "#/components/schemas/Score"}
    Review:
      type: object
      required: [exact, moves]
      properties:
        exact: {type: boolean, description: Whether every judgement rests on proven values.}
        turning_point: {type: integer, description: "The ply of the mistake that mattered most, if there is one."}
        moves: {type: array, items: {$ref: "#/components/schemas/ReviewedMove"}}
    ReviewedMove:
      type: object
      description: A move that was played. `score` and `value` are those of the position after it.
      required: [ply, side, move, score, judgement, loss]
      properties:
        ply: {type: integer}
        side: {$ref: "#/components/schemas/Side"}
        move: {type: string}
        score: {$ref: "#/components/schemas/Score"}
        value: {$ref: "#/components/schemas/Value"}
        judgement: {type: string, description: "An open set: `best`, `good`, `inaccuracy`, `mistake`, `blunder`."}
        loss: {type: integer, description: How much worse for its side the move's score is than the best move's.}
        better_move: {type: string, description: "The best move, where this one is an inaccuracy or worse."}
    Puzzle:
      type: object
      description: A position in which `side` is to move and wins by force. Unless it is a win in 1, only one first move wins in time.
      required: [id, variant, position, side, win_in, legal_moves]
      properties:
        id: {type: string}
        variant: {type: string}
        position: {$ref: "#/components/schemas/Position"}
        side: {$ref: "#/components/schemas/Side"}
        win_in: {type: integer, description: "The side wins in so many of its own moves, and no fewer."}
        legal_moves: {type: array, items: {type: string}}
        next_id: {type: string, description: The puzzle that follows in the variant's list. The last has none.}
        date: {type: string, description: "Of a daily puzzle, its day in UTC, as YYYY-MM-DD."}
    PuzzleList:
      type: object
      description: A page of puzzles.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Puzzle"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    AttemptRequest:
      type: object
      additionalProperties: false
      properties:
        moves:
          type: array
          items: {type: string}
          description: Your own moves so far, without the replies, written as in a game. With none, the answer is for the start.
        reveal:
          type: string
          enum: [hint, solution]
          description: Adds that field to the answer.
    Attempt:
      type: object
      description: "`position` is where `line` leads: after the `reply`, after the winning move, or before a wrong move."
      required: [correct, solved, position, legal_moves, line]
      properties:
        correct: {type: boolean, description: Whether every move still wins in time.}
        solved: {type: boolean, description: Whether the last move won.}
        reply: {type: string, description: "The longest defence against the last move, unless that was wrong or won."}
        position: {$ref: "#/components/schemas/Position"}
        legal_moves: {type: array, items: {type: string}, description: Your moves in `position`; none once it is solved.}
        line: {type: array, items: {type: string}, description: "The correct moves so far, each followed by its reply."}
        result: {$ref: "#/components/schemas/Result"}
        hint:
          type: array
          items: {type: string}
          description: The point of the piece to move next. For a placement, up to three points, one of which is right.
        solution: {type: array, items: {type: string}, description: Both sides' moves from `position` to the win.}
    ReplayRequest:
      type: object
      additionalProperties: false
      required: [record]
      properties:
        record: {type: string, description: The text of one game.}
        variant: {type: string, description: Needed only if the record doesn't show it.}
        rules: {$ref: "#/components/schemas/RulesChoice"}
        setup: {$ref: "#/components/schemas/SetupChoice"}
        position: {$ref: "#/components/schemas/Position"}
    Replay:
      type: object
      required: [variant, rules, moves, position, legal_moves]
      properties:
        variant: {type: string}
        rules: {$ref: "#/components/schemas/Rules"}
        setup: {$ref: "#/components/schemas/Setup"}
        start_position: {$ref: "#/components/schemas/Position"}
        moves: {type: array, items: {type: string}, description: In this server's notation.}
        position: {$ref: "#/components/schemas/Position"}
        legal_moves: {type: array, items: {type: string}, description: The moves that could follow; none after the end.}
        result: {$ref: "#/components/schemas/Result"}
        games: {type: integer, description: How many games the file has.}
    Timestamp:
      type: string
      format: date-time
      description: RFC 3339 in UTC, to the millisecond.
      example: "2027-01-01T10:00:00.000Z"
    TurnTime:
      type: string
      description: |
        The time for each move, whose end loses the game: `off`, or from `1s` to `30d`, such as `30s`, `2m`, `12h` or
        `3d`. Requests may also write `3 days`, `1d12h` or `3D`, but not a bare number. New games default to `off`.
      example: 3d
    Duration:
      type: string
      description: A length of time, such as `30s`, `12h` or `2d5h30m`. Requests may also write `3 days`, but not a bare number.
      example: 1d
    Position:
      type: string
      description: |
        OBX notation: the rows from the top (`T` tiger, `G` goat, `X` empty), the side to move, the goats in hand and the
        goats captured. Tigers that are not on the board are in hand.
      example: TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0
    PlayerName:
      type: string
      minLength: 1
      maxLength: 40
      description: |
        A name in any script, without control characters. A new player who gives none gets one like `Guest p7dm`.
        When creating or joining a game, send it only without a token: with one, it is 422 `invalid-request`.
      example: Goatherd
    SeenVersion:
      type: integer
      minimum: 0
      description: The game's `version` that the caller saw. If the game has changed since, the answer is 409 `stale-version`.
    NextCursor:
      type: string
      description: The `cursor` for the next page. The last page has none.
    Side:
      type: string
      description: One of the two sides. Goats move first.
      enum: [tigers, goats]
    SideChoice:
      type: string
      description: The creator's side. `random`, the default, is drawn when the game starts.
      enum: [random, tigers, goats]
    GameStatus:
      type: string
      description: A game is `waiting` until it starts or is `cancelled`, then `active` until it is `finished`.
      enum: [waiting, active, finished, cancelled]
    Scope:
      type: string
      description: |
        What a token may do. A player's first token is `full`. Further ones default to `play`, which reads and plays
        games but cannot see or change tokens, webhooks, mail or push subscriptions.
      enum: [full, play]
    OfferAction:
      type: string
      description: Make an offer, or answer the other side's.
      enum: [offer, accept, decline]
    TigersStart:
      type: string
      description: With `one-at-a-time`, the tigers begin in hand and their first three turns each place one.
      enum: [on-board, one-at-a-time]

    Game:
      type: object
      description: A game as the caller sees it.
      required: [id, url, version, variant, rules, vacation, listed, auto_start, status, players, ply, position, board,
        legal_moves, repetitions, created_at, updated_at]
      properties:
        computer: {type: string, description: "The level of the computer, if that is the second player."}
        start_position: {$ref: "#/components/schemas/Position"}
        id: {type: string, description: "Unguessable, as anyone who has it may watch."}
        url: {type: string, description: The game's link.}
        version: {type: integer, description: Grows with every change that anyone may see.}
        variant: {type: string, description: "An open set: `bagh-chal`, `puli-meka`."}
        rules: {$ref: "#/components/schemas/Rules"}
        setup: {$ref: "#/components/schemas/Setup"}
        turn_time:
          description: The time for each move, or `off`. Absent in a game with a `time_bank`.
          allOf: [{$ref: "#/components/schemas/TurnTime"}]
        time_bank: {$ref: "#/components/schemas/TimeBank"}
        vacation:
          type: boolean
          description: |
            Whether a player's vacation pauses their clock here. That needs a `turn_time` or an `initial` of a day or
            more, in a game that was not made with `vacation: false`.
        listed: {type: boolean, description: Whether anyone may join from the lobby.}
        auto_start: {type: boolean, description: Whether the game starts as soon as someone joins.}
        public: {type: boolean, description: Whether the game shows on its players' profiles.}
        takebacks: {type: boolean, description: Whether a player may ask to take a move back.}
        rated: {type: boolean, description: "Whether the result changes ratings, once both players have moved."}
        pair: {type: boolean, description: True if the game was made with `pair`.}
        tournament: {$ref: "#/components/schemas/GameTournament"}
        status: {$ref: "#/components/schemas/GameStatus"}
        players:
          type: array
          description: The seated players, the creator first.
          items: {$ref: "#/components/schemas/GamePlayer"}
        opponent: {$ref: "#/components/schemas/Opponent"}
        your_side:
          description: The caller's side, once it is known.
          allOf: [{$ref: "#/components/schemas/Side"}]
        your_turn: {type: boolean, description: Whether the caller is to move. Absent for spectators.}
        your_actions:
          type: array
          description: |
            What a seated or challenged caller may do now. An open set: `join`, `start`, `edit`, `leave`, `move`,
            `offer-draw`, `accept-draw`, `decline-draw`, `offer-takeback`, `accept-takeback`, `decline-takeback`,
            `extend`, `conditional-moves`, `message`, `abort`, `claim`, `resign`, `rematch`.
          items: {type: string}
        ply: {type: integer, description: The number of moves made.}
        turn:
          description: The side to move, while the game is active.
          allOf: [{$ref: "#/components/schemas/Side"}]
        deadline:
          description: When the side to move loses, in an active game with a clock or a claim. A turn's clock runs from the commit that began it.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        last_move: {type: string, description: "The latest move, if there is one."}
        position: {$ref: "#/components/schemas/Position"}
        board: {$ref: "#/components/schemas/Board"}
        legal_moves:
          type: array
          description: The moves of the side to move. Empty unless the game is active.
          items: {type: string}
        repetitions: {type: integer, description: How often this position has stood. The third time is a draw.}
        moves_without_capture:
          type: integer
          description: Counts towards a draw at the variant's `no_capture_limit`, if it has one.
        draw_offer:
          description: The side whose offer of a draw stands.
          allOf: [{$ref: "#/components/schemas/Side"}]
        takeback_offer:
          description: The side whose request for a takeback stands.
          allOf: [{$ref: "#/components/schemas/Side"}]
        result: {$ref: "#/components/schemas/Result"}
        cancel_reason: {type: string, description: "Why the game was cancelled. An open set: `withdrawn`, `declined`, `expired`, `aborted`, `ruling`."}
        decline_reason: {$ref: "#/components/schemas/DeclineReason"}
        ruling: {$ref: "#/components/schemas/Ruling"}
        claimable_at:
          description: From when the caller may `claim`, while they wait for a person's move in an untimed game.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        rematch_id: {type: string, description: "The id of this game's rematch, if there is one."}
        invite: {type: string, description: The secret that takes the free seat. Only the creator sees it.}
        invite_url: {type: string, description: "The game's link with the invite as its fragment, which stays out of logs."}
        token: {type: string, description: The token of the guest whom this request made. It is not shown again.}
        expires_at:
          description: When a waiting game is cancelled. It gets 30 days, or 30 minutes if its clock is under an hour.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        finished_at:
          description: When the game ended. After a timeout this is the deadline.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        created_at: {$ref: "#/components/schemas/Timestamp"}
        updated_at: {$ref: "#/components/schemas/Timestamp"}
    GameList:
      type: object
      description: A page of games.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Game"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    GamePlayer:
      type: object
      description: A seated player. If sides are random, `side` is absent until the game starts.
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
        side: {$ref: "#/components/schemas/Side"}
        time_left:
          description: In an active game with a clock, the time for this player's next turn. For the side to move it is as at the start of the turn, plus extensions, so count down to `deadline`.
          allOf: [{$ref: "#/components/schemas/Duration"}]
        away_until:
          description: The latest end of a vacation that pauses this player's clock.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        unread: {type: integer, description: "In the caller's own entry, how many of the opponent's messages they have not marked as read."}
        rating: {type: number, format: double, description: "In a rated game whose sides are known, the player's rating on their side: before the game, once that has counted."}
        provisional: {type: boolean, description: True if that rating is provisional.}
        rating_change: {type: number, format: double, description: "What the game gained or lost them, once it has counted."}
        handle: {type: string}
        bot: {type: boolean, description: True for a player who says that they are a program.}
    TimeBank:
      type: object
      description: A clock with time for the whole game, whose end loses it.
      required: [initial, increment]
      properties:
        initial:
          description: What each side begins with.
          allOf: [{$ref: "#/components/schemas/Duration"}]
        increment:
          description: What each move adds.
          allOf: [{$ref: "#/components/schemas/Duration"}]
        max:
          description: Where increments stop, if anywhere.
          allOf: [{$ref: "#/components/schemas/Duration"}]
    Opponent:
      type: object
      description: The player for whom the free seat is kept.
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
        handle: {type: string}
        bot: {type: boolean, description: True for a player who says that they are a program.}
    Rules:
      type: object
      description: The rules in force.
      required: [captures_to_win, tigers_start, compulsory_capture, multi_jump]
      properties:
        captures_to_win: {type: integer, description: How many goats the tigers must capture.}
        tigers_start: {$ref: "#/components/schemas/TigersStart"}
        compulsory_capture: {type: boolean, description: Whether the tigers must jump when they can.}
        multi_jump: {type: boolean, description: Whether a tiger that captured may jump on in the same turn.}
    Board:
      type: object
      description: The position, spelled out.
      required: [tigers, goats, tigers_in_hand, goats_in_hand, goats_captured]
      properties:
        tigers: {type: array, items: {type: string}, description: The points on which tigers stand.}
        goats: {type: array, items: {type: string}, description: The points on which goats stand.}
        tigers_in_hand: {type: integer}
        goats_in_hand: {type: integer}
        goats_captured: {type: integer}
    Result:
      type: object
      description: How a finished game ended. A draw has no `winner`.
      required: [reason]
      properties:
        winner: {$ref: "#/components/schemas/Side"}
        reason:
          type: string
          description: |
            An open set. Wins: `captures`, `tigers-trapped`, `goats-blocked`, `timeout`, `resignation`, and `forfeit`
            by a ban or by leaving a tournament.
            Draws: `repetition`, `no-capture`, `agreement`, and `move-limit` when a game on the server reaches 3,000 plies.
            Either: `ruling`.
    Move:
      type: object
      description: A move that was played, and the position after it.
      required: [ply, side, move, captured, position, played_at]
      properties:
        ply: {type: integer, description: "The move's number, from 1."}
        side: {$ref: "#/components/schemas/Side"}
        move: {type: string, description: "`c3` places, `a1-b2` steps, `a1xc3` jumps and `c0xc2xe2` is a chain of jumps."}
        captured: {type: array, items: {type: string}, description: "The points of the goats that it captured, in order."}
        position: {$ref: "#/components/schemas/Position"}
        played_at: {$ref: "#/components/schemas/Timestamp"}
    MoveList:
      type: object
      description: A page of moves.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Move"}}
        next: {$ref: "#/components/schemas/NextCursor"}

    Event:
      type: object
      description: Something that happened in a game. Which of the optional fields it has depends on its `type`.
      required: [id, type, game_id, at]
      properties:
        id: {type: string, description: "Opaque. An event has the same id in every log, page and stream."}
        type:
          type: string
          description: |
            An open set: `game.created`, `game.updated`, `game.started`, `game.finished`, `game.cancelled`,
            `player.joined`, `player.left`, `challenge.created`, `rematch.offered`, `rematch.cancelled`, `move.played`,
            `turn.started`, `draw.offered`, `draw.declined`, `takeback.offered`, `takeback.accepted`,
            `takeback.declined`, `time.extended`, `vacation.started`, `vacation.ended`, `game.claimed`, and the private
            `turn.reminder`, `message.sent` and `game.ruled`.
        game_id: {type: string}
        at: {$ref: "#/components/schemas/Timestamp"}
        player_id: {type: string, description: "Who did it, or whose turn it is."}
        side:
          description: That player's side, once it is known.
          allOf: [{$ref: "#/components/schemas/Side"}]
        ply: {type: integer, description: "The game's `ply` after a move or a takeback, or during a turn."}
        move: {type: string, description: The move that was played.}
        captured: {type: array, items: {type: string}, description: "The points of the goats that it captured, if any."}
        position: {$ref: "#/components/schemas/Position"}
        deadline:
          description: When the side to move loses, as it stood after this event.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        winner: {$ref: "#/components/schemas/Side"}
        reason: {type: string, description: "Why the game finished or was cancelled, from an open set."}
        rematch_id: {type: string, description: The id of the rematch that was offered or cancelled.}
        text: {type: string, description: "The message, unless it was erased, or a ruling's note."}
        time:
          description: How much time was given.
          allOf: [{$ref: "#/components/schemas/Duration"}]
        until:
          description: The latest end of the vacation.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        decline_reason: {$ref: "#/components/schemas/DeclineReason"}
    EventList:
      type: object
      description: A page of events.
      required: [items, last_id]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Event"}}
        next: {$ref: "#/components/schemas/NextCursor"}
        last_id: {type: string, description: "What to send as `after` next time. An empty page has one too."}
    Message:
      type: object
      description: What one player wrote to the other.
      required: [id, player_id, text, at]
      properties:
        id: {type: string, description: The id of its `message.sent` event.}
        player_id: {type: string, description: Who wrote it.}
        text: {type: string}
        at: {$ref: "#/components/schemas/Timestamp"}
        erased: {type: boolean, description: "True if its author has left and erased it, so that `text` is empty."}
    MessageList:
      type: object
      description: A page of messages.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Message"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    Lines:
      type: array
      maxItems: 50
      description: |
        Each line goes on from the present position. On the opponent's turn it is their move, my reply, and so on. On my
        own turn it begins with my next move, which I still play myself. It ends with a reply of mine.
      items: {type: array, maxItems: 30, items: {type: string}}
    ConditionalMoves:
      type: object
      description: A player's prepared replies.
      required: [ply, lines]
      properties:
        ply: {type: integer, description: The game's `ply` from which the lines go on.}
        lines: {$ref: "#/components/schemas/Lines"}
    Vacation:
      type: object
      description: A player's account of time away.
      required: [away, allowance, remaining, renews_at]
      properties:
        away: {type: boolean}
        allowance:
          description: How long a player may be away in a calendar year (UTC).
          allOf: [{$ref: "#/components/schemas/Duration"}]
        remaining:
          description: What is left of this year's allowance.
          allOf: [{$ref: "#/components/schemas/Duration"}]
        renews_at:
          description: When the next allowance begins.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        since:
          description: When the present vacation began.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        until:
          description: When it ends by itself.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]

    Language:
      type: string
      description: |
        The language of a player's mail, push and chat notices: a BCP 47 tag for English, Nepali, Telugu or Tamil, such as
        `ne` or `ta-IN`. `""` unsets it. Without one, notices are in English, and a confirmation or sign-in mail follows the
        `Accept-Language` of the request for it.
    PushKey:
      type: object
      description: The server's key for Web Push.
      required: [public_key]
      properties:
        public_key: {type: string, description: "An uncompressed P-256 point in base64url: the `applicationServerKey`."}
    PushSubscription:
      type: object
      description: A browser that gets a player's notices.
      required: [id, service, token_id, created_at]
      properties:
        id: {type: string}
        service: {type: string, description: The origin of its endpoint.}
        token_id: {type: string, description: The token with which it ends.}
        created_at: {$ref: "#/components/schemas/Timestamp"}
        last_success_at: {$ref: "#/components/schemas/Timestamp"}
        last_failure: {$ref: "#/components/schemas/DeliveryFailure"}
    PushSubscriptionList:
      type: object
      description: A page of push subscriptions.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/PushSubscription"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    WebhookFormat:
      type: string
      description: |
        `standard`, the default, posts every event as JSON, signed as the Standard Webhooks specification says. The others
        post a readable line with a link to that service, only for what needs the player's attention.
      enum: [standard, slack, discord, ntfy]
    Webhook:
      type: object
      description: A webhook without its secret.
      required: [id, url, format, status, pending, created_at]
      properties:
        id: {type: string}
        url: {type: string}
        format: {$ref: "#/components/schemas/WebhookFormat"}
        live_games: {type: boolean, description: "Whether it hears of turns in games with a clock under an hour."}
        status: {type: string, description: "An open set: `active`, `disabled`."}
        pending: {type: integer, description: "How many events are waiting, counted up to 10,000."}
        created_at: {$ref: "#/components/schemas/Timestamp"}
        last_success_at: {$ref: "#/components/schemas/Timestamp"}
        last_failure: {$ref: "#/components/schemas/DeliveryFailure"}
        inbox: {type: boolean, description: Whether it also hears of the inbox's events.}
    NewWebhook:
      type: object
      description: A webhook with its secret.
      required: [id, url, format, status, pending, created_at, secret]
      properties:
        id: {type: string}
        url: {type: string}
        format: {$ref: "#/components/schemas/WebhookFormat"}
        live_games: {type: boolean, description: "Whether it hears of turns in games with a clock under an hour."}
        status: {type: string, description: "An open set: `active`, `disabled`."}
        pending: {type: integer, description: "How many events are waiting, counted up to 10,000."}
        created_at: {$ref: "#/components/schemas/Timestamp"}
        last_success_at: {$ref: "#/components/schemas/Timestamp"}
        last_failure: {$ref: "#/components/schemas/DeliveryFailure"}
        secret: {type: string, description: The key with which deliveries are signed. It is not shown again.}
        inbox: {type: boolean, description: Whether it also hears of the inbox's events.}
    WebhookList:
      type: object
      description: A page of webhooks.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Webhook"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    DeliveryFailure:
      type: object
      description: A delivery that failed.
      required: [at, detail]
      properties:
        at: {$ref: "#/components/schemas/Timestamp"}
        detail: {type: string, description: "What went wrong, for people."}
        status: {type: integer, description: "The receiver's HTTP status, if it answered."}
    WebhookTest:
      type: object
      description: The outcome of a test delivery.
      required: [delivered]
      properties:
        delivered: {type: boolean}
        failure: {$ref: "#/components/schemas/DeliveryFailure"}
    Email:
      type: object
      description: A player's mail address.
      required: [email, confirmed, subscribed]
      properties:
        email: {type: string}
        confirmed: {type: boolean, description: Whether its owner has answered the confirmation mail.}
        subscribed: {type: boolean, description: "Whether it gets notices, once confirmed."}
        replaces: {type: string, description: "The confirmed address that keeps its notices and sign-ins until this one is confirmed."}

    Variant:
      type: object
      description: A game's board, pieces and options.
      required: [computer_levels, solved, id, name, aliases, tigers, goats, points, lines, start_position, default_rules, options,
        values]
      properties:
        computer_levels: {type: array, items: {type: string}, description: "The values for `computer` under `default_rules`, weakest first."}
        solved:
          type: boolean
          description: Whether this server has the tables for `default_rules`, under which analysis is then exact. See `values` for other rules.
        id: {type: string, description: The `variant` of a game.}
        name: {type: string, description: The name to show.}
        aliases: {type: array, items: {type: string}, description: Other spellings that requests may use for the id.}
        tigers: {type: integer, description: The number of tigers.}
        goats: {type: integer, description: The number of goats.}
        points:
          type: array
          description: The points, in the order in which a position lists them.
          items: {$ref: "#/components/schemas/Point"}
        lines:
          type: array
          description: Each line's points, from end to end. Pieces step and jump along lines.
          items: {type: array, items: {type: string}}
        start_position: {$ref: "#/components/schemas/Position"}
        default_rules: {$ref: "#/components/schemas/Rules"}
        no_capture_limit: {type: integer, description: This many moves without a capture are a draw. Absent if there is no such rule.}
        options:
          type: array
          description: The fields of `rules` that a game's creator may choose.
          items: {$ref: "#/components/schemas/VariantOption"}
        house_rules: {$ref: "#/components/schemas/HouseRules"}
        values:
          type: array
          description: Who wins under each combination of `options`, `default_rules` first. A server needs no tables for this.
          items: {$ref: "#/components/schemas/RulesValue"}
    RulesValue:
      type: object
      description: Who wins from the usual start under some rules, if both sides play perfectly.
      required: [rules, value, computer_levels]
      properties:
        rules: {$ref: "#/components/schemas/Rules"}
        value: {$ref: "#/components/schemas/Value"}
        computer_levels:
          type: array
          items: {type: string}
          description: The values for `computer` under these rules. With `perfect` among them, analysis is exact too.
    HouseRules:
      type: object
      description: What a `setup` may be. A variant without this takes none.
      required: [default_setup, max_tigers, min_goats, max_pieces, presets]
      properties:
        default_setup: {$ref: "#/components/schemas/Setup"}
        max_tigers: {type: integer, description: The most tigers. One is the least.}
        min_goats: {type: integer, description: The fewest goats.}
        max_pieces: {type: integer, description: "The most tigers and goats together, which leaves one point free."}
        presets: {type: array, items: {$ref: "#/components/schemas/Preset"}}
    Preset:
      type: object
      description: A documented form of the game. To play it, send its `rules` and `setup`.
      required: [id, name, rules, setup]
      properties:
        id: {type: string}
        name: {type: string, description: The name to show.}
        rules: {$ref: "#/components/schemas/Rules"}
        setup: {$ref: "#/components/schemas/Setup"}
    Setup:
      type: object
      description: The pieces under house rules. An ordinary game, tournament or record has no `setup`.
      required: [tigers, goats]
      properties:
        tigers:
          type: array
          items: {type: string}
          description: Where the tigers start, in the order of the variant's `points`. With `one-at-a-time` only their number counts.
        goats: {type: integer, description: The number of goats.}
    VariantList:
      type: object
      description: A page of variants.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Variant"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    Point:
      type: object
      description: A point of a board, and where to draw it in a unit square.
      required: [name, x, "y"]
      properties:
        name: {type: string}
        x: {type: number, format: double, minimum: 0, maximum: 1, description: From the left.}
        "y": {type: number, format: double, minimum: 0, maximum: 1, description: From the top.}
    VariantOption:
      type: object
      description: A rule that can be chosen.
      required: [name, description, type, values, default]
      properties:
        name: {type: string, description: Its field in `rules`.}
        description: {type: string}
        type: {type: string, enum: [integer, string, boolean], description: The JSON type of its values.}
        values: {type: array, items: {}, description: The values that it takes.}
        default: {description: Its value unless another is chosen.}

    Player:
      type: object
      description: Someone who plays.
      required: [id, name, created_at]
      properties:
        id: {type: string}
        name: {type: string}
        created_at: {$ref: "#/components/schemas/Timestamp"}
        handle: {type: string}
        challenges: {$ref: "#/components/schemas/Challenges"}
        bot: {type: boolean}
        language: {$ref: "#/components/schemas/Language"}
    NewPlayer:
      type: object
      description: A player with their first token.
      required: [id, name, created_at, token]
      properties:
        id: {type: string}
        name: {type: string}
        created_at: {$ref: "#/components/schemas/Timestamp"}
        token: {type: string, description: The secret for the Authorization header. It is not shown again.}
    Token:
      type: object
      description: A token without its secret.
      required: [id, scope, created_at, current]
      properties:
        id: {type: string}
        label: {type: string}
        scope: {$ref: "#/components/schemas/Scope"}
        created_at: {$ref: "#/components/schemas/Timestamp"}
        current: {type: boolean, description: Whether this request was made with it.}
        read_only: {type: boolean, description: Whether it can change nothing.}
    NewToken:
      type: object
      description: A token with its secret.
      required: [id, scope, created_at, current, token]
      properties:
        id: {type: string}
        label: {type: string}
        scope: {$ref: "#/components/schemas/Scope"}
        created_at: {$ref: "#/components/schemas/Timestamp"}
        current: {type: boolean, description: Whether this request was made with it.}
        token: {type: string, description: The secret for the Authorization header. It is not shown again.}
        read_only: {type: boolean, description: Whether it can change nothing.}
    TokenList:
      type: object
      description: A page of tokens.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Token"}}
        next: {$ref: "#/components/schemas/NextCursor"}

    Handle:
      type: string
      description: |
        A unique name by which a player can be found: 3 to 20 of `a-z`, `0-9` and `-`. Letter case and a leading `@` are
        ignored. `""` gives it up.
      example: goatherd
    Challenges:
      type: string
      description: |
        Who may send a challenge or offer a rematch. An open set: `anyone` (the default), `known` (those with whom the player
        has had a game), `nobody`.
    DeclineReason:
      type: string
      description: "Why a challenge was declined. An open set: `later`, `clock`, `rules`, `rated`, `no-bots`."
    Ruling:
      type: object
      description: Why the game's result was set by a ruling. Only its players see this.
      required: [note]
      properties:
        note: {type: string}
    PlayerSummary:
      type: object
      description: A player as others see them.
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
        handle: {type: string}
        bot: {type: boolean, description: True for a player who says that they are a program.}
    PlayerSummaryList:
      type: object
      description: A page of players.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/PlayerSummary"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    Profile:
      type: object
      description: A player who has a handle.
      required: [id, name, handle, bot, created_at, record]
      properties:
        id: {type: string}
        name: {type: string}
        handle: {type: string}
        bot: {type: boolean}
        created_at: {$ref: "#/components/schemas/Timestamp"}
        record:
          type: array
          description: The totals of all their finished games against other players, public or not.
          items: {$ref: "#/components/schemas/SideRecord"}
        ratings: {type: array, items: {$ref: "#/components/schemas/Rating"}, description: One for each variant and side on which a game has counted.}
        head_to_head: {$ref: "#/components/schemas/HeadToHead"}
        blocked: {type: boolean, description: Whether the caller has blocked this player.}
    SideRecord:
      type: object
      description: A player's results on one side of one variant.
      required: [variant, side, wins, draws, losses]
      properties:
        variant: {type: string}
        side: {$ref: "#/components/schemas/Side"}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
    HeadToHead:
      type: object
      description: The caller's results against this player.
      required: [wins, draws, losses]
      properties:
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
    Rating:
      type: object
      description: A player's Glicko-2 rating on one side of one variant.
      required: [variant, side, rating, deviation, games, provisional]
      properties:
        variant: {type: string}
        side: {$ref: "#/components/schemas/Side"}
        rating: {type: number, format: double}
        deviation: {type: number, format: double, description: "How uncertain the rating is. It widens with idle time."}
        games: {type: integer, description: How many games have counted.}
        provisional: {type: boolean, description: Whether the deviation is above 110.}
    RatingChange:
      type: object
      description: What a game, or a ruling on it, did to a rating.
      required: [variant, side, rating, deviation, change, game_id, at]
      properties:
        variant: {type: string}
        side: {$ref: "#/components/schemas/Side"}
        rating: {type: number, format: double, description: "After the change."}
        deviation: {type: number, format: double}
        change: {type: number, format: double}
        game_id: {type: string}
        correction: {type: boolean, description: True if a ruling changed what the game had given.}
        at: {$ref: "#/components/schemas/Timestamp"}
    RatingChangeList:
      type: object
      description: A page of changes.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/RatingChange"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    LeaderboardEntry:
      type: object
      description: A player on a leaderboard.
      required: [rank, player, rating, goats, tigers, games]
      properties:
        rank: {type: integer}
        player: {$ref: "#/components/schemas/PlayerSummary"}
        rating: {type: number, format: double, description: "The mean of `goats` and `tigers`."}
        goats: {type: number, format: double, description: "The rating with the goats."}
        tigers: {type: number, format: double, description: "The rating with the tigers."}
        games: {type: integer, description: On both sides together.}
    Leaderboard:
      type: object
      description: A page of a leaderboard.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/LeaderboardEntry"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    Accuracy:
      type: object
      description: How often a player's moves kept a position's value, in the games that the server's tables cover.
      required: [games, positions, kept]
      properties:
        games: {type: integer, description: How many games were judged.}
        positions: {type: integer, description: The player's turns at which a mistake was possible.}
        kept: {type: integer, description: Those at which they made none.}
    TournamentStatus:
      type: string
      description: The last two are final.
      enum: [open, running, finished, cancelled]
    TournamentName:
      type: string
      minLength: 1
      maxLength: 80
      description: In any script, without control characters.
    Tournament:
      type: object
      description: A tournament as the caller sees it.
      required: [id, url, version, name, format, status, organiser, variant, rules, rated, listed, bots, max_players,
        player_count, round, created_at]
      properties:
        id: {type: string, description: "Unguessable, as anyone who has it may follow."}
        url: {type: string, description: The tournament's link.}
        version: {type: integer, description: "Grows with every change to it, its players or its results."}
        name: {type: string}
        format: {type: string, description: "An open set: `round-robin`, `swiss`, `ladder`."}
        status: {$ref: "#/components/schemas/TournamentStatus"}
        organiser: {$ref: "#/components/schemas/PlayerSummary"}
        variant: {type: string}
        rules: {$ref: "#/components/schemas/Rules"}
        setup: {$ref: "#/components/schemas/Setup"}
        turn_time: {$ref: "#/components/schemas/TurnTime"}
        time_bank: {$ref: "#/components/schemas/TimeBank"}
        rated: {type: boolean}
        listed: {type: boolean, description: Whether it shows in the list of tournaments and anyone may join.}
        bots: {type: boolean, description: Whether bots may join.}
        max_players: {type: integer}
        player_count: {type: integer, description: How many have joined and are still in.}
        rounds: {type: integer, description: "How many rounds a Swiss has, if that is settled."}
        group_size: {type: integer, description: The most players in a group of a round robin.}
        round: {type: integer, description: "The latest round that has been paired: 0 before the start, and in a ladder."}
        round_starts_at:
          description: When the games of a round that has been announced begin.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        cancel_reason: {type: string, description: "An open set: `organiser`, `too-few-players`, `organiser-gone`, `expired`."}
        your_status: {$ref: "#/components/schemas/EntrantStatus"}
        your_actions:
          type: array
          description: "What the caller may do now. An open set: `join`, `leave`, `challenge`, `edit`, `start`, `cancel`, `remove`, `rule`."
          items: {type: string}
        invite: {type: string, description: The secret with which players join. Only the organiser sees it.}
        invite_url: {type: string, description: The link with the invite as its fragment.}
        token: {type: string, description: The token of the guest whom this request made. It is not shown again.}
        starts_at: {$ref: "#/components/schemas/Timestamp"}
        started_at: {$ref: "#/components/schemas/Timestamp"}
        finished_at: {$ref: "#/components/schemas/Timestamp"}
        created_at: {$ref: "#/components/schemas/Timestamp"}
    TournamentList:
      type: object
      description: A page of tournaments.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Tournament"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    GameTournament:
      type: object
      description: The tournament to which a game belongs.
      required: [id, name, round]
      properties:
        id: {type: string}
        name: {type: string}
        round: {type: integer, description: 0 in a ladder.}
    EntrantStatus:
      type: string
      description: "Where a player who joined stands. An open set: `playing`, `eliminated`, `withdrawn`, `removed`."
    Standing:
      type: object
      description: A player's line in the standings. Wins, draws and losses count games, and a bye or a walkover is two wins.
      required: [rank, player, status, points, wins, draws, losses, sonneborn_berger, buchholz]
      properties:
        rank: {type: integer}
        player: {$ref: "#/components/schemas/PlayerSummary"}
        status: {$ref: "#/components/schemas/EntrantStatus"}
        points: {type: number, format: double, description: "1 for a win and ½ for a draw."}
        wins: {type: integer}
        draws: {type: integer}
        losses: {type: integer}
        sonneborn_berger: {type: number, format: double, description: "The points taken from each opponent times that opponent's total."}
        buchholz: {type: number, format: double, description: "The sum of the opponents' totals."}
        stage: {type: integer, description: "In a round robin with groups, the last stage that the player reached. The figures are for that stage."}
        group: {type: integer, description: Their group in that stage.}
        can_challenge: {type: boolean, description: "In a ladder, true if the caller may challenge this player now."}
    StandingList:
      type: object
      description: A page of the standings.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Standing"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    Match:
      type: object
      description: Two games between two players with sides swapped, or a bye.
      required: [round, status, players, game_ids]
      properties:
        round: {type: integer, description: 0 in a ladder.}
        stage: {type: integer, description: In a round robin with groups.}
        group: {type: integer}
        status: {type: string, description: "An open set: `announced`, `running`, `finished`."}
        players:
          type: array
          description: One for a bye. In a ladder the challenger is first.
          items: {$ref: "#/components/schemas/MatchPlayer"}
        game_ids:
          type: array
          description: The first player has the goats in the first game. Empty for a bye, a walkover or a match that has yet to begin.
          items: {type: string}
        starts_at:
          description: When an announced match begins.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
    MatchPlayer:
      type: object
      description: A player in a match.
      required: [player, points]
      properties:
        player: {$ref: "#/components/schemas/PlayerSummary"}
        points: {type: number, format: double, description: "From the games that have ended."}
    MatchList:
      type: object
      description: A page of matches.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Match"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    InboxEvent:
      type: object
      description: Something that concerns a player and belongs to no game. Which optional fields it has depends on its `type`.
      required: [id, type, at]
      properties:
        id: {type: string, description: Opaque.}
        type:
          type: string
          description: |
            An open set: `report.closed`, `player.renamed`, `player.unbanned`, `player.recovered`, `tournament.round`,
            `tournament.finished`, `tournament.cancelled`, `tournament.left`, `ladder.challenged`, `ladder.moved`.
        at: {$ref: "#/components/schemas/Timestamp"}
        report_id: {type: string}
        note: {type: string, description: What the operator wrote on closing a report.}
        tournament_id: {type: string}
        tournament_name: {type: string}
        round: {type: integer, description: The round that has been paired.}
        games: {type: integer, description: "How many games the player has in it: 0 for a bye."}
        starts_at:
          description: When those games begin, if not at once.
          allOf: [{$ref: "#/components/schemas/Timestamp"}]
        rank: {type: integer, description: "The player's final rank, or their new place on a ladder."}
        reason:
          type: string
          description: |
            A tournament's `cancel_reason`, or why the player is out of it. An open set: `removed`, `no-show`, `idle`,
            `eliminated`, `too-many-games`.
    InboxEventList:
      type: object
      description: A page of the inbox.
      required: [items, last_id]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/InboxEvent"}}
        next: {$ref: "#/components/schemas/NextCursor"}
        last_id: {type: string, description: "What to send as `after` next time. An empty page has one too."}
    Report:
      type: object
      description: A report, as its author sees it.
      required: [id, player_id, text, status, created_at]
      properties:
        id: {type: string}
        player_id: {type: string}
        game_id: {type: string}
        text: {type: string}
        status: {type: string, description: "An open set: `open`, `closed`."}
        created_at: {$ref: "#/components/schemas/Timestamp"}

    Stats:
      type: object
      description: Counts of what the server holds.
      required: [players, handles, banned, games, open_reports]
      properties:
        players: {type: integer}
        handles: {type: integer, description: The players who have a handle.}
        banned: {type: integer}
        games: {type: object, additionalProperties: {type: integer}, description: By `status`.}
        open_reports: {type: integer}
    AdminPlayer:
      type: object
      description: A player, as the operator sees them.
      required: [id, name, bot, banned, deleted, created_at, record, open_reports]
      properties:
        id: {type: string}
        name: {type: string}
        handle: {type: string}
        bot: {type: boolean}
        banned: {type: boolean}
        deleted: {type: boolean}
        created_at: {$ref: "#/components/schemas/Timestamp"}
        record: {type: array, items: {$ref: "#/components/schemas/SideRecord"}}
        open_reports: {type: integer, description: How many are about this player.}
    AdminPlayerList:
      type: object
      description: A page of players.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AdminPlayer"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    AdminReport:
      type: object
      description: A report, as the operator sees it.
      required: [id, reporter, player, text, status, messages, created_at]
      properties:
        id: {type: string}
        reporter: {$ref: "#/components/schemas/PlayerSummary"}
        player: {$ref: "#/components/schemas/PlayerSummary"}
        game_id: {type: string}
        text: {type: string}
        status: {type: string, description: "An open set: `open`, `closed`."}
        messages: {type: array, items: {$ref: "#/components/schemas/Message"}, description: "The game's last messages, while the report is open."}
        accuracy:
          description: The reported player's accuracy in that game, while the report is open, if the server's tables cover it.
          allOf: [{$ref: "#/components/schemas/Accuracy"}]
        note: {type: string, description: What the operator wrote on closing it.}
        created_at: {$ref: "#/components/schemas/Timestamp"}
        closed_at: {$ref: "#/components/schemas/Timestamp"}
    AdminReportList:
      type: object
      description: A page of reports.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AdminReport"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    AdminLogEntry:
      type: object
      description: Something that an operator did.
      required: [action, note, at]
      properties:
        action: {type: string, description: "An open set: `ban`, `unban`, `rename`, `recovery`, `ruling`, `close-report`."}
        player: {$ref: "#/components/schemas/PlayerSummary"}
        game_id: {type: string}
        report_id: {type: string}
        detail: {type: string, description: "A ruling's result, or the name and handle that a rename replaced."}
        note: {type: string}
        at: {$ref: "#/components/schemas/Timestamp"}
    AdminLog:
      type: object
      description: A page of the operators' log.
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/AdminLogEntry"}}
        next: {$ref: "#/components/schemas/NextCursor"}
    Recovery:
      type: object
      description: A sign-in link that works once.
      required: [url, code, expires_at]
      properties:
        url: {type: string}
        code: {type: string, description: "The link's code, for `POST /v1/sign-ins/redeem`."}
        expires_at: {$ref: "#/components/schemas/Timestamp"}
    Note:
      type: string
      minLength: 1
      maxLength: 500
      description: Why this is done. It is logged.

    Problem:
      type: object
      description: An error, as in RFC 9457.
      required: [type, title, status, detail, code]
      properties:
        type: {type: string, description: A URI for the kind of problem.}
        title: {type: string, description: The kind of problem in a few words.}
        status: {type: integer, description: The HTTP status.}
        detail: {type: string, description: "What went wrong and what to do, for people. The wording may change."}
        code: {type: string, description: "A stable name for programs, from an open set. Each response lists its codes."}
        cause: {type: string, description: "A stable key that is finer than `code`, from an open set."}
        params: {$ref: "#/components/schemas/ProblemParams"}
        errors:
          type: array
          description: The fields at fault.
          items: {$ref: "#/components/schemas/FieldError"}
        legal_moves: {type: array, items: {type: string}, description: "With `illegal-move`, the moves that can be played."}
        request_id: {type: string, description: "With `internal-error`, the request's id in the server's log."}
    FieldError:
      type: object
      description: What is wrong with one field of a request.
      required: [pointer, detail]
      properties:
        pointer: {type: string, description: A JSON Pointer into the body.}
        detail: {type: string}
        cause: {type: string, description: "A stable key that is finer than `code`, from an open set."}
        params: {$ref: "#/components/schemas/ProblemParams"}
    ProblemParams:
      type: object
      description: The particulars of a `cause`, as strings and numbers.
      additionalProperties: {}
    Health:
      type: object
      description: A sign of life.
      required: [status]
      properties:
        status: {type: string, description: Always `ok`.}

    CreatePlayerRequest:
      type: object
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/PlayerName"}
    UpdateMeRequest:
      type: object
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/PlayerName"}
        handle: {$ref: "#/components/schemas/Handle"}
        challenges: {$ref: "#/components/schemas/Challenges"}
        bot: {type: boolean, description: Whether this player is a program.}
        language: {$ref: "#/components/schemas/Language"}
    CreateTokenRequest:
      type: object
      additionalProperties: false
      properties:
        label: {type: string, description: A reminder of where the token is used.}
        scope: {$ref: "#/components/schemas/Scope"}
        read_only: {type: boolean, description: "If true, a `play` token that changes nothing, for a dashboard or a widget."}
    SetupChoice:
      type: object
      description: |
        House rules, within the variant's `house_rules`. Bagh-Chal takes none. With a setup, even an empty one,
        `captures_to_win` may be from 1 to the number of goats. One that gives the usual start and a target among the
        variant's `options` is dropped, and the game is an ordinary one.
      additionalProperties: false
      properties:
        tigers:
          type: array
          items: {type: string}
          description: "Where the tigers start: in Puli Meka 1 to 4 different points, by default c0, c1 and d1."
        goats: {type: integer, description: "The number of goats: in Puli Meka from 3 to what leaves one point free, by default 15."}
    RulesChoice:
      type: object
      description: |
        Choices among the variant's `options`. Puli Meka takes any combination. Bagh-Chal's rules are fixed, and a value
        that differs from them is refused.
      additionalProperties: false
      properties:
        captures_to_win: {type: integer, description: "How many goats the tigers must capture: in Puli Meka 5, 6 (the default), 7 or 15. With a `setup`, 1 to the number of goats; left out, it is at most that number."}
        tigers_start: {$ref: "#/components/schemas/TigersStart"}
        compulsory_capture: {type: boolean, description: Whether the tigers must jump when they can. Off by default.}
        multi_jump: {type: boolean, description: Whether a tiger that captured may jump on in the same turn. Off by default.}
    TimeBankChoice:
      type: object
      description: Time for the whole game, in place of `turn_time`.
      additionalProperties: false
      required: [initial]
      properties:
        initial:
          description: What each side begins with, from `1s` to `30d`.
          allOf: [{$ref: "#/components/schemas/Duration"}]
        increment:
          description: What each move adds, up to `30d`. Nothing by default.
          allOf: [{$ref: "#/components/schemas/Duration"}]
        max:
          description: Where increments stop, from `initial` to `90d`.
          allOf: [{$ref: "#/components/schemas/Duration"}]
    CreateGameRequest:
      type: object
      additionalProperties: false
      required: [variant]
      properties:
        computer:
          type: string
          description: |
            Play the computer, at one of the `computer_levels` that the variant's `values` give for these rules. Under house rules,
            `perfect` needs the usual numbers of pieces and a usual target. The game starts at once, and only your clock runs.
        position: {$ref: "#/components/schemas/Position"}
        variant: {type: string, description: "A variant's id, such as `bagh-chal` or `puli-meka`, or one of its aliases."}
        side: {$ref: "#/components/schemas/SideChoice"}
        rules: {$ref: "#/components/schemas/RulesChoice"}
        setup: {$ref: "#/components/schemas/SetupChoice"}
        turn_time: {$ref: "#/components/schemas/TurnTime"}
        time_bank: {$ref: "#/components/schemas/TimeBankChoice"}
        vacation: {type: boolean, description: "True by default. If false, vacations don't pause this game."}
        auto_start: {type: boolean, description: "True by default. If false, a full room waits for the creator to start it."}
        listed: {type: boolean, description: "False by default. If true, the game shows in the lobby and anyone may join."}
        opponent: {type: string, description: "The id or `@handle` of a player to challenge, for whom the seat is kept."}
        name: {$ref: "#/components/schemas/PlayerName"}
        public: {type: boolean, description: "False by default. If true, the game shows on its players' profiles."}
        takebacks: {type: boolean, description: "True by default. If false, nobody may ask for a takeback."}
        rated:
          type: boolean
          description: |
            False by default. A rated game needs two players with handles, a clock, the default rules and the usual start,
            and no `setup`. It is public, and has no takebacks.
        pair:
          type: boolean
          description: |
            False by default. If true, take the seat in another player's waiting `pair` game on the same terms, the nearest
            in rating, or else wait for one.
    UpdateGameRequest:
      type: object
      additionalProperties: false
      properties:
        side: {$ref: "#/components/schemas/SideChoice"}
        rules: {$ref: "#/components/schemas/RulesChoice"}
        setup: {$ref: "#/components/schemas/SetupChoice"}
        turn_time: {$ref: "#/components/schemas/TurnTime"}
        time_bank: {$ref: "#/components/schemas/TimeBankChoice"}
        vacation: {type: boolean, description: "True by default. If false, vacations don't pause this game."}
        version: {$ref: "#/components/schemas/SeenVersion"}
    CheckInviteRequest:
      type: object
      additionalProperties: false
      properties:
        invite: {type: string, description: The `invite` that the creator passed on.}
    MarkReadRequest:
      type: object
      additionalProperties: false
      properties:
        through: {type: string, description: "The id of the last message that the caller saw. Without it, all count as read."}
    JoinRequest:
      type: object
      additionalProperties: false
      properties:
        invite: {type: string, description: The `invite` that the creator passed on.}
        name: {$ref: "#/components/schemas/PlayerName"}
        version: {$ref: "#/components/schemas/SeenVersion"}
    MoveRequest:
      type: object
      additionalProperties: false
      required: [move]
      properties:
        move:
          type: string
          description: |
            `c3` places, `a1-b2` steps, `a1xc3` jumps (from, landing) and `c0xc2xe2` is a chain, sent whole. Any letter
            case is read, and so are `a1b2`, `a1 b2`, `a1-c3` for a jump, `@c3`, and OBX's `mC3` and `mA1C1(B1)`.
        ply: {type: integer, minimum: 0, description: The game's `ply` that the caller saw.}
        version: {$ref: "#/components/schemas/SeenVersion"}
    DrawRequest:
      type: object
      additionalProperties: false
      required: [action]
      properties:
        action: {$ref: "#/components/schemas/OfferAction"}
        version: {$ref: "#/components/schemas/SeenVersion"}
    ActionRequest:
      type: object
      additionalProperties: false
      properties:
        version: {$ref: "#/components/schemas/SeenVersion"}
    LeaveRequest:
      type: object
      additionalProperties: false
      properties:
        reason: {$ref: "#/components/schemas/DeclineReason"}
        version: {$ref: "#/components/schemas/SeenVersion"}
    ReportRequest:
      type: object
      additionalProperties: false
      required: [player, text]
      properties:
        player: {type: string, description: "An id or `@handle`."}
        game_id: {type: string, description: "The game in which it happened, if any."}
        text: {type: string, minLength: 1, maxLength: 2000}
    NoteRequest:
      type: object
      additionalProperties: false
      required: [note]
      properties:
        note: {$ref: "#/components/schemas/Note"}
    RenameRequest:
      type: object
      additionalProperties: false
      required: [note]
      properties:
        name: {$ref: "#/components/schemas/PlayerName"}
        handle: {$ref: "#/components/schemas/Handle"}
        note: {$ref: "#/components/schemas/Note"}
    RulingRequest:
      type: object
      additionalProperties: false
      required: [result, note]
      properties:
        result: {$ref: "#/components/schemas/Verdict"}
        note: {$ref: "#/components/schemas/Note"}
    CreateTournamentRequest:
      type: object
      description: It needs a clock, either `turn_time` or `time_bank`.
      additionalProperties: false
      required: [name, format, variant]
      properties:
        name: {$ref: "#/components/schemas/TournamentName"}
        format: {type: string, description: "`round-robin`, `swiss` or `ladder`."}
        variant: {type: string, description: "A variant's id, or one of its aliases."}
        rules: {$ref: "#/components/schemas/RulesChoice"}
        setup: {$ref: "#/components/schemas/SetupChoice"}
        turn_time: {$ref: "#/components/schemas/TurnTime"}
        time_bank: {$ref: "#/components/schemas/TimeBankChoice"}
        rated: {type: boolean, description: "False by default. If true, players need handles and the rules must be the defaults, with no `setup`."}
        listed: {type: boolean, description: "False by default. If true, it shows in the list of tournaments and anyone may join."}
        bots: {type: boolean, description: "False by default. If true, bots may join."}
        starts_at: {type: string, description: "When it starts by itself, in RFC 3339. Without this the organiser starts it."}
        max_players: {type: integer, description: "From 2. By default the most: 500, or 20 in a round robin without `group_size`."}
        rounds: {type: integer, description: "For a Swiss: 1 to 20. By default enough to find a winner, and never more than the field allows without repeats."}
        group_size: {type: integer, description: "For a round robin: 3 to 20. A larger field is split, and the winners of groups go on to a further stage."}
        organiser_name: {$ref: "#/components/schemas/PlayerName"}
    UpdateTournamentRequest:
      type: object
      description: Fields that are left out stay as they are.
      additionalProperties: false
      properties:
        name: {$ref: "#/components/schemas/TournamentName"}
        listed: {type: boolean}
        starts_at: {type: string, description: "In RFC 3339, or empty to leave the start to the organiser."}
        max_players: {type: integer}
        rounds: {type: integer}
        group_size: {type: integer}
    JoinTournamentRequest:
      type: object
      additionalProperties: false
      properties:
        invite: {type: string, description: The `invite` that the organiser passed on.}
        name: {$ref: "#/components/schemas/PlayerName"}
    LadderChallengeRequest:
      type: object
      additionalProperties: false
      required: [opponent]
      properties:
        opponent: {type: string, description: An id or `@handle`.}
    RemovePlayerRequest:
      type: object
      additionalProperties: false
      required: [player]
      properties:
        player: {type: string, description: An id or `@handle`.}
    TournamentRulingRequest:
      type: object
      additionalProperties: false
      required: [game_id, result, note]
      properties:
        game_id: {type: string}
        result: {$ref: "#/components/schemas/Verdict"}
        note: {$ref: "#/components/schemas/Note"}
    Verdict:
      type: string
      description: Who wins, or `void` for no result.
      enum: [goats, tigers, draw, void]
    TakebackRequest:
      type: object
      additionalProperties: false
      required: [action]
      properties:
        action: {$ref: "#/components/schemas/OfferAction"}
        version: {$ref: "#/components/schemas/SeenVersion"}
    ExtendRequest:
      type: object
      additionalProperties: false
      required: [time]
      properties:
        time:
          description: How much to give, from `1s` to `30d`.
          allOf: [{$ref: "#/components/schemas/Duration"}]
        version: {$ref: "#/components/schemas/SeenVersion"}
    SetConditionalMovesRequest:
      type: object
      additionalProperties: false
      required: [ply, lines]
      properties:
        ply: {type: integer, minimum: 0, description: The game's `ply` that the caller saw.}
        lines: {$ref: "#/components/schemas/Lines"}
        seen_lines:
          description: The lines that the caller saw. If another device has changed them since, the answer is 409 `stale-version`.
          allOf: [{$ref: "#/components/schemas/Lines"}]
        version: {$ref: "#/components/schemas/SeenVersion"}
    SendMessageRequest:
      type: object
      additionalProperties: false
      required: [text]
      properties:
        text: {type: string, minLength: 1, maxLength: 500}
        version: {$ref: "#/components/schemas/SeenVersion"}
    CreatePushSubscriptionRequest:
      type: object
      description: What a browser's `PushSubscription.toJSON()` gives.
      additionalProperties: false
      required: [endpoint, keys]
      properties:
        endpoint: {type: string, description: An `https` URL at the browser's push service.}
        expirationTime: {type: number, format: double, nullable: true, description: "Ignored: the push service says when a subscription has expired."}
        keys: {$ref: "#/components/schemas/PushSubscriptionKeys"}
    PushSubscriptionKeys:
      type: object
      description: What a push is encrypted with, in base64url.
      additionalProperties: false
      required: [p256dh, auth]
      properties:
        p256dh: {type: string, description: "The browser's public key, an uncompressed P-256 point."}
        auth: {type: string, description: Its authentication secret of 16 bytes.}
    CreateWebhookRequest:
      type: object
      additionalProperties: false
      required: [url]
      properties:
        url: {type: string, description: Where to post.}
        format: {$ref: "#/components/schemas/WebhookFormat"}
        live_games: {type: boolean, description: "Whether it hears of turns in games with a clock under an hour. It does unless this is false."}
        inbox: {type: boolean, description: "False by default. If true, it also hears of the inbox's events, which have no `game_id`."}
    SetEmailRequest:
      type: object
      additionalProperties: false
      required: [email]
      properties:
        email: {type: string, description: The address to confirm.}
    SignInRequest:
      type: object
      additionalProperties: false
      required: [email]
      properties:
        email: {type: string, description: The address that the player confirmed.}
    CodeRequest:
      type: object
      additionalProperties: false
      required: [code]
      properties:
        code: {type: string, description: The code from the mail.}
    UnsubscribeRequest:
      type: object
      additionalProperties: false
      properties:
        code: {type: string, description: "The code from the mail, unless it is in the query."}
    OneClickRequest:
      type: object
      required: [List-Unsubscribe]
      properties:
        List-Unsubscribe: {type: string, description: Always `One-Click`.}

  examples:
    Record:
      value: |
        [Variant "bagh-chal"]
        [Site "http://localhost:8080/g/k3xq9lmz7w2e4r"]
        [Date "2027.01.01"]
        [Goats "Goatherd"]
        [Tigers "Computer (easy)"]
        [GoatsId "p7dm2xw9qk4c6t"]
        [TigersId "computer-easy"]
        [TurnTime "3d"]
        [CapturesToWin "5"]
        [TigersStart "on-board"]
        [CompulsoryCapture "false"]
        [MultiJump "false"]
        [Result "*"]

        1. c3 a1-b2 *
    Variants:
      summary: The first page, with limit=1
      value:
        items:
          - id: bagh-chal
            name: Bagh-Chal
            aliases: [baghchal, bagh-chaal, bagchal, बाघचाल]
            tigers: 4
            goats: 20
            computer_levels: [easy, medium, hard]
            solved: false
            points: [
              {name: a1, x: 0, "y": 0}, {name: b1, x: 0.25, "y": 0}, {name: c1, x: 0.5, "y": 0},
              {name: d1, x: 0.75, "y": 0}, {name: e1, x: 1, "y": 0}, {name: a2, x: 0, "y": 0.25},
              {name: b2, x: 0.25, "y": 0.25}, {name: c2, x: 0.5, "y": 0.25}, {name: d2, x: 0.75, "y": 0.25},
              {name: e2, x: 1, "y": 0.25}, {name: a3, x: 0, "y": 0.5}, {name: b3, x: 0.25, "y": 0.5},
              {name: c3, x: 0.5, "y": 0.5}, {name: d3, x: 0.75, "y": 0.5}, {name: e3, x: 1, "y": 0.5},
              {name: a4, x: 0, "y": 0.75}, {name: b4, x: 0.25, "y": 0.75}, {name: c4, x: 0.5, "y": 0.75},
              {name: d4, x: 0.75, "y": 0.75}, {name: e4, x: 1, "y": 0.75}, {name: a5, x: 0, "y": 1},
              {name: b5, x: 0.25, "y": 1}, {name: c5, x: 0.5, "y": 1}, {name: d5, x: 0.75, "y": 1},
              {name: e5, x: 1, "y": 1}]
            lines: [
              [a1, b1, c1, d1, e1], [a2, b2, c2, d2, e2], [a3, b3, c3, d3, e3], [a4, b4, c4, d4, e4],
              [a5, b5, c5, d5, e5], [a1, a2, a3, a4, a5], [b1, b2, b3, b4, b5], [c1, c2, c3, c4, c5],
              [d1, d2, d3, d4, d5], [e1, e2, e3, e4, e5], [a1, b2, c3, d4, e5], [a5, b4, c3, d2, e1],
              [a3, b2, c1], [c1, d2, e3], [e3, d4, c5], [c5, b4, a3]]
            start_position: TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0
            default_rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
            options: []
            values:
              - rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
                value: draw
                computer_levels: [easy, medium, hard]
        next: puli-meka
    Player:
      value: {id: p7dm2xw9qk4c6t, name: Goatherd, created_at: "2027-01-01T09:00:00.000Z"}
    NewPlayer:
      value: {id: p7dm2xw9qk4c6t, name: Goatherd, created_at: "2027-01-01T09:00:00.000Z", token: tg_examp1e0g0atherd4k7w2n9qc5vb8xj3m6zt1hdy}
    PlayerSummaries:
      value: {items: [{id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes}]}
    Profile:
      value: {id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes, bot: false, created_at: "2027-01-01T09:00:00.000Z",
        record: [{variant: bagh-chal, side: tigers, wins: 3, draws: 1, losses: 2}], head_to_head: {wins: 1, draws: 0, losses: 1}, blocked: false}
    Report:
      value: {id: c4mw8tq2xh6n9d, player_id: h2vt6bn4ck8w3q, game_id: k3xq9hmz7w2e4r, text: Insults in the messages., status: open,
        created_at: "2027-01-01T09:00:00.000Z"}
    Inbox:
      value:
        items: [{id: "7", type: report.closed, at: "2027-01-02T08:00:00.000Z", report_id: c4mw8tq2xh6n9d, note: The player is banned.}]
        last_id: "7"
    Puzzle:
      value: {id: indwngtm, variant: puli-meka, position: G/GXTXGX/XGGXGX/TGGGTX/XXXG t @0 c5, side: tigers, win_in: 2, legal_moves: [c1-b1, c1-d1, a3-a2, e3-f3], next_id: jedbb3bc}
    Puzzles:
      value:
        items:
          - {id: indwngtm, variant: puli-meka, position: G/GXTXGX/XGGXGX/TGGGTX/XXXG t @0 c5, side: tigers, win_in: 2, legal_moves: [c1-b1, c1-d1, a3-a2, e3-f3], next_id: jedbb3bc}
    RatingChanges:
      value: {items: [{variant: bagh-chal, side: tigers, rating: 1662.31, deviation: 290.32, change: 162.31, game_id: k3xq9hmz7w2e4r, at: "2027-01-02T08:00:00.000Z"}]}
    Leaderboard:
      value: {items: [{rank: 1, player: {id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes}, rating: 1710, goats: 1650, tigers: 1770, games: 48}]}
    Accuracy:
      value: {games: 20, positions: 312, kept: 247}
    CreatedTournament:
      value: {id: w5hd9cq3nt7x2k, url: "http://localhost:8080/t/w5hd9cq3nt7x2k", name: Winter cup, format: swiss, variant: bagh-chal,
        organiser: {id: p7dm2xw9qk4c6t, name: Goatherd}, turn_time: 1d, rated: false, listed: false, bots: false, max_players: 500, rounds: 4,
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}, created_at: "2027-01-01T09:00:00.000Z",
        version: 1, status: open, player_count: 0, round: 0, your_actions: [join, edit, cancel, remove],
        invite: r8vn3tq6yd1kx5mb7c2h9wfa, invite_url: "http://localhost:8080/t/w5hd9cq3nt7x2k#r8vn3tq6yd1kx5mb7c2h9wfa"}
    JoinedTournament:
      value: {id: w5hd9cq3nt7x2k, url: "http://localhost:8080/t/w5hd9cq3nt7x2k", name: Winter cup, format: swiss, variant: bagh-chal,
        organiser: {id: p7dm2xw9qk4c6t, name: Goatherd}, turn_time: 1d, rated: false, listed: false, bots: false, max_players: 500, rounds: 4,
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}, created_at: "2027-01-01T09:00:00.000Z",
        version: 2, status: open, player_count: 1, round: 0, your_status: playing, your_actions: [leave]}
    Tournament:
      value: {id: w5hd9cq3nt7x2k, url: "http://localhost:8080/t/w5hd9cq3nt7x2k", name: Winter cup, format: swiss, variant: bagh-chal,
        organiser: {id: p7dm2xw9qk4c6t, name: Goatherd}, turn_time: 1d, rated: false, listed: false, bots: false, max_players: 500, rounds: 4,
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}, created_at: "2027-01-01T09:00:00.000Z",
        version: 14, status: running, player_count: 12, round: 1, started_at: "2027-01-02T08:00:00.000Z"}
    Tournaments:
      value: {items: [{id: w5hd9cq3nt7x2k, url: "http://localhost:8080/t/w5hd9cq3nt7x2k", name: Winter cup, format: swiss, variant: bagh-chal,
        organiser: {id: p7dm2xw9qk4c6t, name: Goatherd}, turn_time: 1d, rated: false, listed: false, bots: false, max_players: 500, rounds: 4,
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}, created_at: "2027-01-01T09:00:00.000Z",
        version: 2, status: open, player_count: 1, round: 0}]}
    Standings:
      value: {items: [{rank: 1, player: {id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes}, status: playing,
        points: 1.5, wins: 1, draws: 1, losses: 0, sonneborn_berger: 0.75, buchholz: 0.5}]}
    Match:
      value: {round: 1, status: running, game_ids: [k3xq9hmz7w2e4r, d8rf4vj6ym3b5s],
        players: [{player: {id: p7dm2xw9qk4c6t, name: Goatherd}, points: 0}, {player: {id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes}, points: 1}]}
    Matches:
      value: {items: [{round: 1, status: running, game_ids: [k3xq9hmz7w2e4r, d8rf4vj6ym3b5s],
        players: [{player: {id: p7dm2xw9qk4c6t, name: Goatherd}, points: 0}, {player: {id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes}, points: 1}]}]}
    Stats:
      value: {players: 120, handles: 31, banned: 1, games: {waiting: 4, active: 57, finished: 310, cancelled: 12}, open_reports: 1}
    AdminPlayer:
      value: {id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes, bot: false, banned: true, deleted: false,
        created_at: "2027-01-01T09:00:00.000Z", record: [], open_reports: 1}
    AdminPlayers:
      value:
        items:
          - {id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes, bot: false, banned: true, deleted: false,
            created_at: "2027-01-01T09:00:00.000Z", record: [], open_reports: 1}
    AdminReport:
      value: {id: c4mw8tq2xh6n9d, reporter: {id: p7dm2xw9qk4c6t, name: Goatherd}, player: {id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes},
        game_id: k3xq9hmz7w2e4r, text: Insults in the messages., created_at: "2027-01-01T09:00:00.000Z",
        status: closed, messages: [], note: The player is banned., closed_at: "2027-01-02T08:00:00.000Z"}
    AdminReports:
      value:
        items:
          - {id: c4mw8tq2xh6n9d, reporter: {id: p7dm2xw9qk4c6t, name: Goatherd}, player: {id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes},
            game_id: k3xq9hmz7w2e4r, text: Insults in the messages., created_at: "2027-01-01T09:00:00.000Z",
            status: open, messages: [{id: "44", player_id: h2vt6bn4ck8w3q, text: You play like a goat., at: "2027-01-01T09:00:00.000Z"}]}
    AdminLog:
      value:
        items: [{action: ban, player: {id: h2vt6bn4ck8w3q, name: Stripes, handle: stripes}, note: Insults in three games., at: "2027-01-02T08:00:00.000Z"}]
    Recovery:
      value: {url: "http://localhost:8080/sign-in#n5kq2wc8vt4xh7mb3d9gy6rz", code: n5kq2wc8vt4xh7mb3d9gy6rz, expires_at: "2027-01-02T08:00:00.000Z"}
    Tokens:
      value:
        items:
          - {id: e9sb4y6gk2vt3m, scope: full, created_at: "2027-01-01T09:00:00.000Z", current: true}
          - {id: w5hd2c8rj4nq7b, label: phone, scope: play, created_at: "2027-01-02T08:00:00.000Z", current: false}
    NewToken:
      value: {id: w5hd2c8rj4nq7b, label: phone, scope: play, created_at: "2027-01-02T08:00:00.000Z", current: false,
        token: tg_examp1e0ph0ne5r9b2t7xg4kc8wm1zq6vn3ydjhf}
    Moves:
      value:
        items:
          - {ply: 1, side: goats, move: b2, captured: [], position: TXXXT/XGXXX/XXXXX/XXXXX/TXXXT t @19 c0,
            played_at: "2027-01-01T10:00:00.000Z"}
          - {ply: 2, side: tigers, move: a1xc3, captured: [b2], position: XXXXT/XXXXX/XXTXX/XXXXX/TXXXT g @19 c1,
            played_at: "2027-01-01T11:00:00.000Z"}
    CreatedGame:
      summary: A guest has created a game
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 1
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: waiting
        players: [{id: p7dm2xw9qk4c6t, name: Goatherd, side: goats}]
        your_side: goats
        your_turn: false
        your_actions: [edit, leave]
        ply: 0
        position: TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0
        board: {tigers: [a1, e1, a5, e5], goats: [], tigers_in_hand: 0, goats_in_hand: 20, goats_captured: 0}
        legal_moves: []
        repetitions: 1
        invite: r8vn3tq6yd1kx5mb7c2h9wfa
        invite_url: http://localhost:8080/g/k3xq9hmz7w2e4r#r8vn3tq6yd1kx5mb7c2h9wfa
        token: tg_examp1e0g0atherd4k7w2n9qc5vb8xj3m6zt1hdy
        expires_at: "2027-01-31T09:00:00.000Z"
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T09:00:00.000Z"
    EditedGame:
      summary: The creator has changed sides
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 2
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: waiting
        players: [{id: p7dm2xw9qk4c6t, name: Goatherd, side: tigers}]
        your_side: tigers
        your_turn: false
        your_actions: [edit, leave]
        ply: 0
        position: TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0
        board: {tigers: [a1, e1, a5, e5], goats: [], tigers_in_hand: 0, goats_in_hand: 20, goats_captured: 0}
        legal_moves: []
        repetitions: 1
        invite: r8vn3tq6yd1kx5mb7c2h9wfa
        invite_url: http://localhost:8080/g/k3xq9hmz7w2e4r#r8vn3tq6yd1kx5mb7c2h9wfa
        expires_at: "2027-01-31T09:00:00.000Z"
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T09:05:00.000Z"
    JoinedGame:
      summary: A guest has joined, which started the game
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 2
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: active
        players:
          - {id: p7dm2xw9qk4c6t, name: Goatherd, side: goats, time_left: 3d}
          - {id: z2fj8nv5hb3y9s, name: Stripes, side: tigers, time_left: 3d}
        your_side: tigers
        your_turn: false
        your_actions: [offer-draw, extend, conditional-moves, resign, message]
        ply: 0
        turn: goats
        deadline: "2027-01-04T09:30:00.000Z"
        position: TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0
        board: {tigers: [a1, e1, a5, e5], goats: [], tigers_in_hand: 0, goats_in_hand: 20, goats_captured: 0}
        legal_moves: [b1, c1, d1, a2, b2, c2, d2, e2, a3, b3, c3, d3, e3, a4, b4, c4, d4, e4, b5, c5, d5]
        repetitions: 1
        token: tg_examp1e0str1pes8f3y6c1mw9kd4qn7b2xv5jhzt
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T09:30:00.000Z"
    StartedGame:
      summary: The creator has started a full room
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 3
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: false
        status: active
        players:
          - {id: p7dm2xw9qk4c6t, name: Goatherd, side: goats, time_left: 3d}
          - {id: z2fj8nv5hb3y9s, name: Stripes, side: tigers, time_left: 3d}
        your_side: goats
        your_turn: true
        your_actions: [move, offer-draw, extend, conditional-moves, resign, message]
        ply: 0
        turn: goats
        deadline: "2027-01-04T09:30:00.000Z"
        position: TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0
        board: {tigers: [a1, e1, a5, e5], goats: [], tigers_in_hand: 0, goats_in_hand: 20, goats_captured: 0}
        legal_moves: [b1, c1, d1, a2, b2, c2, d2, e2, a3, b3, c3, d3, e3, a4, b4, c4, d4, e4, b5, c5, d5]
        repetitions: 1
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T09:30:00.000Z"
    MovedGame:
      summary: The goats have placed on c3
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 3
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: active
        players:
          - {id: p7dm2xw9qk4c6t, name: Goatherd, side: goats, time_left: 3d}
          - {id: z2fj8nv5hb3y9s, name: Stripes, side: tigers, time_left: 3d}
        your_side: goats
        your_turn: false
        your_actions: [offer-draw, offer-takeback, extend, conditional-moves, resign, message]
        ply: 1
        turn: tigers
        deadline: "2027-01-04T10:00:00.000Z"
        last_move: c3
        position: TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0
        board: {tigers: [a1, e1, a5, e5], goats: [c3], tigers_in_hand: 0, goats_in_hand: 19, goats_captured: 0}
        legal_moves: [a1-b1, a1-a2, a1-b2, e1-d1, e1-d2, e1-e2, a5-a4, a5-b4, a5-b5, e5-d4, e5-e4, e5-d5]
        repetitions: 1
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T10:00:00.000Z"
    ActiveGame:
      summary: The tigers see that it is their turn
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 3
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: active
        players:
          - {id: p7dm2xw9qk4c6t, name: Goatherd, side: goats, time_left: 3d}
          - {id: z2fj8nv5hb3y9s, name: Stripes, side: tigers, time_left: 3d}
        your_side: tigers
        your_turn: true
        your_actions: [move, offer-draw, extend, conditional-moves, resign, message]
        ply: 1
        turn: tigers
        deadline: "2027-01-04T10:00:00.000Z"
        last_move: c3
        position: TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0
        board: {tigers: [a1, e1, a5, e5], goats: [c3], tigers_in_hand: 0, goats_in_hand: 19, goats_captured: 0}
        legal_moves: [a1-b1, a1-a2, a1-b2, e1-d1, e1-d2, e1-e2, a5-a4, a5-b4, a5-b5, e5-d4, e5-e4, e5-d5]
        repetitions: 1
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T10:00:00.000Z"
    DrawOfferedGame:
      summary: The goats have offered a draw
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 4
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: active
        players:
          - {id: p7dm2xw9qk4c6t, name: Goatherd, side: goats, time_left: 3d}
          - {id: z2fj8nv5hb3y9s, name: Stripes, side: tigers, time_left: 3d}
        your_side: goats
        your_turn: false
        your_actions: [offer-takeback, extend, conditional-moves, resign, message]
        ply: 1
        turn: tigers
        deadline: "2027-01-04T10:00:00.000Z"
        last_move: c3
        position: TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0
        board: {tigers: [a1, e1, a5, e5], goats: [c3], tigers_in_hand: 0, goats_in_hand: 19, goats_captured: 0}
        legal_moves: [a1-b1, a1-a2, a1-b2, e1-d1, e1-d2, e1-e2, a5-a4, a5-b4, a5-b5, e5-d4, e5-e4, e5-d5]
        repetitions: 1
        draw_offer: goats
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T10:05:00.000Z"
    TakebackOfferedGame:
      summary: The goats have asked to take back c3
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 4
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: active
        players:
          - {id: p7dm2xw9qk4c6t, name: Goatherd, side: goats, time_left: 3d}
          - {id: z2fj8nv5hb3y9s, name: Stripes, side: tigers, time_left: 3d}
        your_side: goats
        your_turn: false
        your_actions: [offer-draw, extend, conditional-moves, resign, message]
        ply: 1
        turn: tigers
        deadline: "2027-01-04T10:00:00.000Z"
        last_move: c3
        position: TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0
        board: {tigers: [a1, e1, a5, e5], goats: [c3], tigers_in_hand: 0, goats_in_hand: 19, goats_captured: 0}
        legal_moves: [a1-b1, a1-a2, a1-b2, e1-d1, e1-d2, e1-e2, a5-a4, a5-b4, a5-b5, e5-d4, e5-e4, e5-d5]
        repetitions: 1
        takeback_offer: goats
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T10:05:00.000Z"
    ExtendedGame:
      summary: The goats have given the tigers a day
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 4
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: active
        players:
          - {id: p7dm2xw9qk4c6t, name: Goatherd, side: goats, time_left: 3d}
          - {id: z2fj8nv5hb3y9s, name: Stripes, side: tigers, time_left: 4d}
        your_side: goats
        your_turn: false
        your_actions: [offer-draw, offer-takeback, extend, conditional-moves, resign, message]
        ply: 1
        turn: tigers
        deadline: "2027-01-05T10:00:00.000Z"
        last_move: c3
        position: TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0
        board: {tigers: [a1, e1, a5, e5], goats: [c3], tigers_in_hand: 0, goats_in_hand: 19, goats_captured: 0}
        legal_moves: [a1-b1, a1-a2, a1-b2, e1-d1, e1-d2, e1-e2, a5-a4, a5-b4, a5-b5, e5-d4, e5-e4, e5-d5]
        repetitions: 1
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T10:05:00.000Z"
    ResignedGame:
      summary: The tigers have resigned
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 4
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: finished
        players: [{id: p7dm2xw9qk4c6t, name: Goatherd, side: goats}, {id: z2fj8nv5hb3y9s, name: Stripes, side: tigers}]
        your_side: tigers
        your_turn: false
        your_actions: [rematch, message]
        ply: 1
        last_move: c3
        position: TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0
        board: {tigers: [a1, e1, a5, e5], goats: [c3], tigers_in_hand: 0, goats_in_hand: 19, goats_captured: 0}
        legal_moves: []
        repetitions: 1
        result: {winner: goats, reason: resignation}
        finished_at: "2027-01-01T11:00:00.000Z"
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T11:00:00.000Z"
    CancelledGame:
      summary: The creator has left the waiting room
      value:
        id: k3xq9hmz7w2e4r
        url: http://localhost:8080/g/k3xq9hmz7w2e4r
        version: 2
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: cancelled
        players: [{id: p7dm2xw9qk4c6t, name: Goatherd, side: goats}]
        your_side: goats
        your_turn: false
        your_actions: []
        ply: 0
        position: TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0
        board: {tigers: [a1, e1, a5, e5], goats: [], tigers_in_hand: 0, goats_in_hand: 20, goats_captured: 0}
        legal_moves: []
        repetitions: 1
        created_at: "2027-01-01T09:00:00.000Z"
        updated_at: "2027-01-01T09:05:00.000Z"
    OfferedRematch:
      summary: A rematch waits for the other player
      value:
        id: c6wy4hn8t2ja5d
        url: http://localhost:8080/g/c6wy4hn8t2ja5d
        version: 1
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: waiting
        players: [{id: z2fj8nv5hb3y9s, name: Stripes, side: goats}]
        opponent: {id: p7dm2xw9qk4c6t, name: Goatherd}
        your_side: goats
        your_turn: false
        your_actions: [leave]
        ply: 0
        position: TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0
        board: {tigers: [a1, e1, a5, e5], goats: [], tigers_in_hand: 0, goats_in_hand: 20, goats_captured: 0}
        legal_moves: []
        repetitions: 1
        expires_at: "2027-01-31T12:00:00.000Z"
        created_at: "2027-01-01T12:00:00.000Z"
        updated_at: "2027-01-01T12:00:00.000Z"
    AcceptedRematch:
      summary: The other player has accepted
      value:
        id: c6wy4hn8t2ja5d
        url: http://localhost:8080/g/c6wy4hn8t2ja5d
        version: 2
        variant: bagh-chal
        rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
        turn_time: 3d
        vacation: true
        listed: false
        auto_start: true
        status: active
        players:
          - {id: z2fj8nv5hb3y9s, name: Stripes, side: goats, time_left: 3d}
          - {id: p7dm2xw9qk4c6t, name: Goatherd, side: tigers, time_left: 3d}
        your_side: tigers
        your_turn: false
        your_actions: [offer-draw, extend, conditional-moves, resign, message]
        ply: 0
        turn: goats
        deadline: "2027-01-04T12:30:00.000Z"
        position: TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0
        board: {tigers: [a1, e1, a5, e5], goats: [], tigers_in_hand: 0, goats_in_hand: 20, goats_captured: 0}
        legal_moves: [b1, c1, d1, a2, b2, c2, d2, e2, a3, b3, c3, d3, e3, a4, b4, c4, d4, e4, b5, c5, d5]
        repetitions: 1
        created_at: "2027-01-01T12:00:00.000Z"
        updated_at: "2027-01-01T12:30:00.000Z"
    MyGames:
      summary: One game awaits a move
      value:
        items:
          - id: k3xq9hmz7w2e4r
            url: http://localhost:8080/g/k3xq9hmz7w2e4r
            version: 3
            variant: bagh-chal
            rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
            turn_time: 3d
            vacation: true
            listed: false
            auto_start: true
            status: active
            players:
              - {id: p7dm2xw9qk4c6t, name: Goatherd, side: goats, time_left: 3d}
              - {id: z2fj8nv5hb3y9s, name: Stripes, side: tigers, time_left: 3d}
            your_side: tigers
            your_turn: true
            your_actions: [move, offer-draw, extend, conditional-moves, resign, message]
            ply: 1
            turn: tigers
            deadline: "2027-01-04T10:00:00.000Z"
            last_move: c3
            position: TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0
            board: {tigers: [a1, e1, a5, e5], goats: [c3], tigers_in_hand: 0, goats_in_hand: 19, goats_captured: 0}
            legal_moves: [a1-b1, a1-a2, a1-b2, e1-d1, e1-d2, e1-e2, a5-a4, a5-b4, a5-b5, e5-d4, e5-e4, e5-d5]
            repetitions: 1
            created_at: "2027-01-01T09:00:00.000Z"
            updated_at: "2027-01-01T10:00:00.000Z"
    Lobby:
      summary: One game is open
      value:
        items:
          - id: k3xq9hmz7w2e4r
            url: http://localhost:8080/g/k3xq9hmz7w2e4r
            version: 1
            variant: bagh-chal
            rules: {captures_to_win: 5, tigers_start: on-board, compulsory_capture: false, multi_jump: false}
            turn_time: 3d
            vacation: true
            listed: true
            auto_start: true
            status: waiting
            players: [{id: p7dm2xw9qk4c6t, name: Goatherd, side: goats}]
            ply: 0
            position: TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0
            board: {tigers: [a1, e1, a5, e5], goats: [], tigers_in_hand: 0, goats_in_hand: 20, goats_captured: 0}
            legal_moves: []
            repetitions: 1
            expires_at: "2027-01-31T09:00:00.000Z"
            created_at: "2027-01-01T09:00:00.000Z"
            updated_at: "2027-01-01T09:00:00.000Z"
    Events:
      value:
        items:
          - {id: "40", type: move.played, game_id: k3xq9hmz7w2e4r, at: "2027-01-01T10:00:00.000Z", player_id: p7dm2xw9qk4c6t,
            side: goats, ply: 1, move: c3, position: TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0}
          - {id: "41", type: turn.started, game_id: k3xq9hmz7w2e4r, at: "2027-01-01T10:00:00.000Z", player_id: z2fj8nv5hb3y9s,
            side: tigers, ply: 1, deadline: "2027-01-04T10:00:00.000Z"}
        last_id: "41"
    ConditionalMoves:
      value: {ply: 1, lines: [[a1-a2, a1], [a1-b2, a1, b2xd4, c3]]}
    Message:
      value: {id: "43", player_id: p7dm2xw9qk4c6t, text: Good luck!, at: "2027-01-01T10:06:00.000Z"}
    Messages:
      value:
        items:
          - {id: "43", player_id: p7dm2xw9qk4c6t, text: Good luck!, at: "2027-01-01T10:06:00.000Z"}
    AtHome:
      value: {away: false, allowance: 30d, remaining: 23d, renews_at: "2028-01-01T00:00:00.000Z"}
    Away:
      value: {away: true, allowance: 30d, remaining: 30d, renews_at: "2028-01-01T00:00:00.000Z",
        since: "2027-07-01T08:00:00.000Z", until: "2027-07-31T08:00:00.000Z"}
    PushSubscription:
      value: {id: s8kq3vn6x2md7c, service: "https://push.example.com", token_id: t5gw9b3zr7hn2e, created_at: "2027-01-01T09:00:00.000Z"}
    NewWebhook:
      value: {id: h4tn8c2wq6yb9k, url: "https://example.com/hooks/tigergoat", format: standard, status: active, pending: 0,
        created_at: "2027-01-01T09:00:00.000Z", secret: whsec_ZXhhbXBsZSBzZWNyZXQsIG5vdCBhIHJlYWwgb25lISE=}
    Webhooks:
      value:
        items:
          - {id: h4tn8c2wq6yb9k, url: "https://example.com/hooks/tigergoat", format: standard, status: active, pending: 2,
            created_at: "2027-01-01T09:00:00.000Z", last_success_at: "2027-01-01T09:30:00.000Z",
            last_failure: {at: "2027-01-01T10:00:00.000Z", detail: the receiver answered 503, status: 503}}
