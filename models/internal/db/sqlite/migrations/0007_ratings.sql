-- +goose Up

ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN pair INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_to_pair ON games (variant, turn_time, bank_initial, seq) WHERE pair AND status = 'waiting';
