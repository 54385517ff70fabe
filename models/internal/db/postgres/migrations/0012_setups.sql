-- +goose Up

ALTER TABLE games ADD COLUMN setup_tigers TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN setup_goats BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN setup_tigers TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN setup_goats BIGINT NOT NULL DEFAULT 0;

DROP INDEX games_to_pair;
CREATE INDEX games_to_pair ON games (variant, coalesce(turn_time, 0), coalesce(bank_initial, 0), coalesce(bank_increment, 0), coalesce(bank_max, 0),
    captures_to_win, tigers_start, compulsory_capture, multi_jump, setup_goats, rated, public, no_takebacks, no_vacation, side, seq)
    WHERE pair AND status = 'waiting';

ALTER TABLE heartbeat RENAME COLUMN credited TO last_credit;
