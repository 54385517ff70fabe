-- +goose Up

ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN pair INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_to_pair ON games (variant, coalesce(turn_time, 0), coalesce(bank_initial, 0), coalesce(bank_increment, 0), coalesce(bank_max, 0),
    captures_to_win, tigers_start, compulsory_capture, multi_jump, rated, public, no_takebacks, no_vacation, side, seq) WHERE pair AND status = 'waiting';

-- In a rated game, what it shows of its players' ratings and what a ruling needs of them: gamerow.Ratings as JSON.
ALTER TABLE games ADD COLUMN ratings TEXT;

CREATE TABLE ratings (
    player_id         TEXT NOT NULL REFERENCES players,
    variant           TEXT NOT NULL,
    side              TEXT NOT NULL,
    revision          INTEGER NOT NULL, -- from 1
    rating            REAL NOT NULL,
    deviation         REAL NOT NULL, -- at played_at
    volatility        REAL NOT NULL,
    games             INTEGER NOT NULL,
    played_at         INTEGER NOT NULL,
    established_until INTEGER NOT NULL, -- when idle time makes it provisional; played_at if it is already
    PRIMARY KEY (player_id, variant, side)
) STRICT, WITHOUT ROWID;

-- A row for each side when a game counts, and again whenever a ruling changes its outcome.
CREATE TABLE rating_changes (
    seq        INTEGER PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players,
    variant    TEXT NOT NULL,
    side       TEXT NOT NULL,
    game_id    TEXT NOT NULL REFERENCES games (id),
    outcome    TEXT NOT NULL, -- a rating.Outcome
    correction INTEGER NOT NULL,
    rating     REAL NOT NULL, -- like the deviation, after the change
    deviation  REAL NOT NULL,
    change     REAL NOT NULL,
    at         INTEGER NOT NULL
) STRICT;
CREATE INDEX rating_changes_by_player ON rating_changes (player_id, variant, side, seq);
CREATE INDEX rating_changes_by_game ON rating_changes (game_id, side, seq);

-- Only those who belong on a leaderboard, so that a page never reads past those who don't.
CREATE TABLE leaders (
    seq        INTEGER PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players,
    variant    TEXT NOT NULL,
    name       TEXT NOT NULL, -- like the next two, a copy: looking up each player would make a page slower as they grow in number
    handle     TEXT NOT NULL,
    bot        INTEGER NOT NULL,
    score      INTEGER NOT NULL, -- the mean of the two ratings, in hundredths
    goats      REAL NOT NULL,
    tigers     REAL NOT NULL,
    games      INTEGER NOT NULL,
    expires_at INTEGER NOT NULL, -- when they become idle or provisional
    UNIQUE (player_id, variant)
) STRICT;
CREATE INDEX leaders_by_score ON leaders (variant, bot, score, player_id, expires_at, goats, tigers, games, name, handle);
CREATE INDEX leaders_by_expiry ON leaders (expires_at);
