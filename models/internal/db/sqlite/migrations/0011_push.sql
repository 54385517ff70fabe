-- +goose Up

ALTER TABLE players ADD COLUMN language TEXT NOT NULL DEFAULT ''; -- a BCP 47 tag, for notices
ALTER TABLE auth_mails ADD COLUMN language TEXT NOT NULL DEFAULT ''; -- the request's, for a player who has none

-- A push subscription is a channel of format 'push'. In any other, these two are empty.
ALTER TABLE channels ADD COLUMN token_id TEXT NOT NULL DEFAULT ''; -- the token with which it ends
ALTER TABLE channels ADD COLUMN endpoint_hash TEXT NOT NULL DEFAULT '';
CREATE UNIQUE INDEX channels_by_endpoint ON channels (endpoint_hash) WHERE endpoint_hash <> '';
