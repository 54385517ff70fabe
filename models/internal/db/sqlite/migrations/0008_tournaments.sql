-- +goose Up

CREATE TABLE tournaments (
    seq                INTEGER PRIMARY KEY,
    id                 TEXT NOT NULL UNIQUE,
    version            INTEGER NOT NULL, -- raised by every write to it, its entrants or its matches
    organiser_id       TEXT NOT NULL REFERENCES players,
    name               TEXT NOT NULL,
    format             TEXT NOT NULL,
    status             TEXT NOT NULL,
    invite_hash        BLOB NOT NULL,
    variant            TEXT NOT NULL,
    captures_to_win    INTEGER NOT NULL,
    tigers_start       TEXT NOT NULL,
    compulsory_capture INTEGER NOT NULL,
    multi_jump         INTEGER NOT NULL,
    turn_time          INTEGER NOT NULL, -- like every number and time below, 0 where it doesn't apply
    bank_initial       INTEGER NOT NULL,
    bank_increment     INTEGER NOT NULL,
    bank_max           INTEGER NOT NULL,
    rated              INTEGER NOT NULL,
    listed             INTEGER NOT NULL,
    bots               INTEGER NOT NULL,
    max_players        INTEGER NOT NULL,
    rounds             INTEGER NOT NULL,
    group_size         INTEGER NOT NULL,
    round              INTEGER NOT NULL,
    round_starts_at    INTEGER NOT NULL,
    cancel_reason      TEXT NOT NULL,
    due_at             INTEGER NOT NULL, -- when the director must next look at it
    starts_at          INTEGER NOT NULL,
    started_at         INTEGER NOT NULL,
    finished_at        INTEGER NOT NULL,
    created_at         INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, seq);
CREATE INDEX tournaments_listed ON tournaments (status, seq) WHERE listed;
CREATE INDEX tournaments_by_due ON tournaments (due_at) WHERE due_at > 0;

CREATE TABLE entrants (
    seq           INTEGER PRIMARY KEY, -- the order of joining
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    player_id     TEXT NOT NULL REFERENCES players,
    status        TEXT NOT NULL,
    place         INTEGER NOT NULL, -- from 1: on a ladder, or else the seeding; 0 once off a ladder, or removed before the start
    active_at     INTEGER NOT NULL, -- when they joined, or last played on a ladder
    UNIQUE (tournament_id, player_id)
) STRICT;
CREATE INDEX entrants_by_player ON entrants (player_id, seq);

-- The first player has the goats in the first game, and the tigers in the second.
CREATE TABLE matches (
    seq            INTEGER PRIMARY KEY,
    tournament_id  TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    round          INTEGER NOT NULL,
    stage          INTEGER NOT NULL,
    group_number   INTEGER NOT NULL,
    first_id       TEXT NOT NULL REFERENCES players,
    second_id      TEXT NOT NULL, -- empty for a bye
    first_game_id  TEXT NOT NULL, -- empty until the games begin, and for a walkover
    second_game_id TEXT NOT NULL,
    first_result   TEXT NOT NULL, -- of the first game: who won it, as a tournament.Result
    second_result  TEXT NOT NULL,
    created_at     INTEGER NOT NULL
) STRICT;
CREATE INDEX matches_by_round ON matches (tournament_id, round, seq);
CREATE INDEX matches_by_first ON matches (tournament_id, first_id);

ALTER TABLE games ADD COLUMN tournament_id TEXT REFERENCES tournaments (id);
ALTER TABLE games ADD COLUMN round INTEGER;
CREATE INDEX games_by_tournament ON games (tournament_id, seq) WHERE tournament_id IS NOT NULL;
