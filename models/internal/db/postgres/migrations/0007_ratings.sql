-- +goose Up

-- The SQLite migration of the same name explains the columns.

ALTER TABLE games ADD COLUMN rated BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE games ADD COLUMN pair BOOLEAN NOT NULL DEFAULT false;
CREATE INDEX games_to_pair ON games (variant, turn_time, bank_initial, seq) WHERE pair AND status = 'waiting';
