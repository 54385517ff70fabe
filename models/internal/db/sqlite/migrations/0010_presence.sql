-- +goose Up

ALTER TABLE players ADD COLUMN online_until INTEGER NOT NULL DEFAULT 0; -- renewed by a bot's stream, and 0 once that ends
CREATE INDEX players_online ON players (online_until) WHERE online_until <> 0;
