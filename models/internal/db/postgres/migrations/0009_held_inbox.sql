-- +goose Up

ALTER TABLE outbox ADD COLUMN inbox_held_from BIGINT NOT NULL DEFAULT 0; -- as held_from, in the inbox
