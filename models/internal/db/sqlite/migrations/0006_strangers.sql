-- +goose Up

ALTER TABLE players ADD COLUMN handle TEXT NOT NULL DEFAULT ''; -- in lower case
ALTER TABLE players ADD COLUMN challenges TEXT NOT NULL DEFAULT 'anyone';
ALTER TABLE players ADD COLUMN bot INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX players_by_handle ON players (handle) WHERE handle <> '';

ALTER TABLE tokens ADD COLUMN read_only INTEGER NOT NULL DEFAULT 0;

ALTER TABLE games ADD COLUMN public INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN no_takebacks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN decline_reason TEXT;
ALTER TABLE games ADD COLUMN ruling_note TEXT;
ALTER TABLE games ADD COLUMN turn_began_at INTEGER; -- uptime, in a running game without a clock
UPDATE games SET turn_began_at = coalesce((SELECT max(at) FROM events WHERE game_seq = games.seq AND type = 'turn.started'), updated_at)
    - (SELECT credit FROM heartbeat)
WHERE status = 'active' AND turn_time IS NULL AND bank_initial IS NULL;
CREATE INDEX games_by_pair ON games (creator_id, joiner_id, seq) WHERE joiner_id IS NOT NULL;
CREATE INDEX games_public_by_creator ON games (creator_id, seq) WHERE public;
CREATE INDEX games_public_by_joiner ON games (joiner_id, seq) WHERE public;
CREATE INDEX games_in_lobby_by_creator ON games (creator_id, seq) WHERE in_lobby;

-- Handles that were given up.
CREATE TABLE resting_handles (
    hash       BLOB PRIMARY KEY,
    player_id  TEXT REFERENCES players, -- who may take it back
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX resting_handles_by_player ON resting_handles (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX resting_handles_by_expiry ON resting_handles (expires_at);

-- The suffixes of each listed player's handle and name, so that a search for any part is an index range.
CREATE TABLE player_search (
    suffix    TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players,
    PRIMARY KEY (suffix, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX player_search_by_player ON player_search (player_id);

-- The totals of finished games between people.
CREATE TABLE player_results (
    player_id TEXT NOT NULL REFERENCES players,
    variant   TEXT NOT NULL,
    side      TEXT NOT NULL,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    PRIMARY KEY (player_id, variant, side)
) STRICT, WITHOUT ROWID;

-- Who has begun a game with whom: a row each way, with the results of player_id.
CREATE TABLE opponents (
    player_id   TEXT NOT NULL REFERENCES players,
    opponent_id TEXT NOT NULL REFERENCES players,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    met_at      INTEGER NOT NULL, -- the latest time
    PRIMARY KEY (player_id, opponent_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX opponents_by_time ON opponents (player_id, met_at, opponent_id);

CREATE VIEW seats AS
SELECT creator_id AS player_id, joiner_id AS opponent_id, variant, side, status, winner, created_at FROM games
WHERE status IN ('active', 'finished') AND joiner_id NOT LIKE 'computer-%'
UNION ALL
SELECT joiner_id, creator_id, variant, CASE side WHEN 'goats' THEN 'tigers' ELSE 'goats' END, status, winner, created_at FROM games
WHERE status IN ('active', 'finished') AND joiner_id NOT LIKE 'computer-%';
INSERT INTO player_results
SELECT player_id, variant, side, count(*) FILTER (WHERE winner = side), count(*) FILTER (WHERE winner IS NULL), count(*) FILTER (WHERE winner <> side)
FROM seats WHERE status = 'finished' GROUP BY player_id, variant, side;
INSERT INTO opponents
SELECT player_id, opponent_id, count(*) FILTER (WHERE winner = side), count(*) FILTER (WHERE winner IS NULL AND status = 'finished'),
    count(*) FILTER (WHERE winner <> side), max(created_at)
FROM seats GROUP BY player_id, opponent_id;
DROP VIEW seats;

CREATE TABLE blocks (
    seq        INTEGER PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players,
    blocked_id TEXT NOT NULL REFERENCES players,
    created_at INTEGER NOT NULL,
    UNIQUE (player_id, blocked_id)
) STRICT;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- A player's events that belong to no game.
CREATE TABLE inbox (
    seq       INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since clients hold it as a cursor
    player_id TEXT NOT NULL REFERENCES players,
    type      TEXT NOT NULL,
    at        INTEGER NOT NULL,
    details   TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX inbox_by_player ON inbox (player_id, seq);
CREATE INDEX inbox_by_age ON inbox (at);

ALTER TABLE channels ADD COLUMN inbox INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN inbox_through INTEGER NOT NULL DEFAULT 0; -- as sent_through, in the inbox
ALTER TABLE outbox ADD COLUMN held_from INTEGER NOT NULL DEFAULT 0; -- the first event that the next summary covers
ALTER TABLE outbox ADD COLUMN summary_at INTEGER; -- when that is due, if notices are being held back

-- The messages that count against a recipient's hourly limit.
CREATE TABLE recent_notices (
    message_id TEXT PRIMARY KEY,
    recipient  BLOB NOT NULL, -- a mailbox's keyed hash, or a channel's id
    sent_at    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX recent_notices_by_recipient ON recent_notices (recipient, sent_at);
CREATE INDEX recent_notices_by_age ON recent_notices (sent_at);

CREATE TABLE reports (
    seq         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    reporter_id TEXT NOT NULL REFERENCES players,
    player_id   TEXT NOT NULL REFERENCES players,
    game_id     TEXT NOT NULL, -- or empty; the game may have been cleaned up
    text        TEXT NOT NULL,
    messages    TEXT NOT NULL, -- JSON: a copy of the game's last messages, until the report is closed
    created_at  INTEGER NOT NULL,
    closed_at   INTEGER NOT NULL, -- 0 until then
    note        TEXT NOT NULL
) STRICT;
CREATE INDEX reports_by_reporter ON reports (reporter_id, seq);
CREATE INDEX reports_by_player ON reports (player_id, seq);
CREATE INDEX reports_by_closing ON reports (closed_at, seq);

CREATE TABLE admin_log (
    seq       INTEGER PRIMARY KEY,
    at        INTEGER NOT NULL,
    action    TEXT NOT NULL,
    player_id TEXT NOT NULL, -- like the next three, empty where it doesn't apply
    game_id   TEXT NOT NULL,
    report_id TEXT NOT NULL,
    detail    TEXT NOT NULL,
    note      TEXT NOT NULL
) STRICT;
CREATE INDEX admin_log_by_player ON admin_log (player_id, seq);
CREATE INDEX admin_log_by_age ON admin_log (at);

CREATE TABLE recovery_codes (
    player_id  TEXT PRIMARY KEY REFERENCES players,
    hash       BLOB NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
