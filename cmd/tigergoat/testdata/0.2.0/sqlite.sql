-- Written by TestMakeDump. Never edit a released dump. Its players and secrets are made up.
PRAGMA application_id = 0;
PRAGMA user_version = 0;
BEGIN;
CREATE TABLE schema_versions (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE heartbeat (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    committed_at    INTEGER NOT NULL, -- the last commit
    credit     INTEGER NOT NULL, -- all outages together: wall time = uptime + credit
    outages    INTEGER NOT NULL,
    resumed_at INTEGER NOT NULL  -- when the last outage ended
, last_credit INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    deleted    INTEGER NOT NULL,
    created_at INTEGER NOT NULL
, revision INTEGER NOT NULL DEFAULT 0, handle TEXT NOT NULL DEFAULT '', challenges TEXT NOT NULL DEFAULT 'anyone', bot INTEGER NOT NULL DEFAULT 0, banned INTEGER NOT NULL DEFAULT 0, online_until INTEGER NOT NULL DEFAULT 0, language TEXT NOT NULL DEFAULT '') STRICT, WITHOUT ROWID;
CREATE TABLE vacations (
    player_id  TEXT PRIMARY KEY REFERENCES players,
    year       INTEGER NOT NULL,
    used       INTEGER NOT NULL,
    away_since INTEGER NOT NULL, -- uptime, or 0 at home
    away_until INTEGER NOT NULL  -- likewise
) STRICT, WITHOUT ROWID;
CREATE TABLE tokens (
    seq        INTEGER PRIMARY KEY,
    id         TEXT NOT NULL,
    player_id  TEXT NOT NULL REFERENCES players,
    hash       BLOB NOT NULL UNIQUE,
    sealed_key BLOB NOT NULL, -- the player's key, encrypted under this token
    label      TEXT NOT NULL,
    scope      TEXT NOT NULL,
    created_at INTEGER NOT NULL
, read_only INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE games (
    seq                INTEGER PRIMARY KEY,
    id                 TEXT NOT NULL UNIQUE,
    version            INTEGER NOT NULL,
    status             TEXT NOT NULL,
    creator_id         TEXT NOT NULL REFERENCES players,
    joiner_id          TEXT REFERENCES players,
    reserved           INTEGER NOT NULL,
    joined             INTEGER NOT NULL,
    invite_hash        BLOB,
    side               TEXT NOT NULL, -- the creator's
    listed             INTEGER NOT NULL,
    auto_start         INTEGER NOT NULL,
    variant            TEXT NOT NULL,
    captures_to_win    INTEGER NOT NULL,
    tigers_start       TEXT NOT NULL,
    compulsory_capture INTEGER NOT NULL,
    multi_jump         INTEGER NOT NULL,
    start_position     TEXT, -- unless it is the usual one
    ply                INTEGER NOT NULL,
    position           TEXT NOT NULL,
    earlier            BLOB, -- the positions that the draw rules still count, 8 bytes each
    last_move          TEXT,
    turn_time          INTEGER,
    bank_initial       INTEGER,
    bank_increment     INTEGER,
    bank_max           INTEGER,
    no_vacation        INTEGER NOT NULL,
    creator_time       INTEGER, -- what the seat's present or next turn begins with
    joiner_time        INTEGER,
    creator_away_until INTEGER, -- uptime
    joiner_away_until  INTEGER, -- uptime
    reminded           INTEGER NOT NULL, -- a set of this turn's reminders
    deadline           INTEGER, -- uptime
    outages            INTEGER NOT NULL, -- heartbeat.outages when the row was saved
    draw_offer         TEXT, -- a seat
    takeback_offer     TEXT, -- a seat
    conditional_moves  TEXT, -- JSON: each seat's lines
    winner             TEXT,
    reason             TEXT,
    rematch_id         TEXT,
    rematch_of         TEXT,
    created_at         INTEGER NOT NULL,
    updated_at         INTEGER NOT NULL,
    expires_at         INTEGER,
    finished_at        INTEGER,
    -- Derived from the above, for lists and the sweeper.
    in_lobby           INTEGER NOT NULL,
    to_move            INTEGER NOT NULL, -- a set of seats: 1 the creator, 2 the joiner
    needs              INTEGER NOT NULL, -- likewise
    computer_due_at    INTEGER, -- since when the game has waited for the computer
    due_at             INTEGER -- uptime
, revision INTEGER NOT NULL DEFAULT 0, creator_unread INTEGER NOT NULL DEFAULT 0, joiner_unread INTEGER NOT NULL DEFAULT 0, declined INTEGER NOT NULL DEFAULT 0, public INTEGER NOT NULL DEFAULT 0, no_takebacks INTEGER NOT NULL DEFAULT 0, decline_reason TEXT, ruling_note TEXT, turn_began_at INTEGER, rated INTEGER NOT NULL DEFAULT 0, pair INTEGER NOT NULL DEFAULT 0, ratings TEXT, tournament_id TEXT REFERENCES tournaments (id), round INTEGER, setup_tigers TEXT NOT NULL DEFAULT '', setup_goats INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE moves (
    game_seq  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply       INTEGER NOT NULL,
    side      TEXT NOT NULL,
    move      TEXT NOT NULL,
    captured  TEXT NOT NULL, -- points, separated by spaces
    position  TEXT NOT NULL, -- after the move
    played_at INTEGER NOT NULL, bank_used INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (game_seq, ply)
) STRICT, WITHOUT ROWID;
CREATE TABLE events (
    seq        INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since clients hold it as a cursor
    game_seq   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    type       TEXT NOT NULL,
    at         INTEGER NOT NULL,
    public     INTEGER NOT NULL,
    creator_id TEXT, -- set if the event stands in that player's own log
    joiner_id  TEXT,
    details    TEXT NOT NULL -- JSON
, delay INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE "stored_responses" (
    hash       BLOB PRIMARY KEY, -- of the player and the idempotency key
    sealed     BLOB NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE TABLE server_key (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    locked INTEGER NOT NULL, -- secret is encrypted under --secret-key
    secret BLOB NOT NULL
) STRICT;
CREATE TABLE channels (
    seq           INTEGER PRIMARY KEY AUTOINCREMENT,
    id            TEXT NOT NULL UNIQUE,
    player_id     TEXT NOT NULL REFERENCES players,
    format        TEXT NOT NULL,
    sealed        BLOB NOT NULL, -- the target and the signing secret, under the server key
    created_at    INTEGER NOT NULL,
    disabled      INTEGER NOT NULL,
    succeeded_at  INTEGER NOT NULL, -- like the next two times, 0 for never
    failed_at     INTEGER NOT NULL,
    failure       TEXT NOT NULL,    -- the last one, for its owner
    failure_code  INTEGER NOT NULL, live_games INTEGER NOT NULL DEFAULT 1, inbox INTEGER NOT NULL DEFAULT 0, token_id TEXT NOT NULL DEFAULT '', endpoint_hash TEXT NOT NULL DEFAULT '') STRICT;
CREATE TABLE emails (
    player_id        TEXT PRIMARY KEY REFERENCES players,
    address_hash     BLOB NOT NULL, -- keyed, since addresses can be guessed
    unsubscribe_hash BLOB NOT NULL UNIQUE,
    sealed           BLOB NOT NULL, -- the address, the player's key and the unsubscribe code, under the server key
    confirmed_at     INTEGER NOT NULL -- 0 until then
) STRICT, WITHOUT ROWID;
CREATE TABLE mail_codes (
    hash       BLOB PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES emails ON DELETE CASCADE,
    purpose    TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE servers (
    id           TEXT PRIMARY KEY,
    caught_up_to INTEGER NOT NULL, -- it has answered the writes that reached it before this
    seen_at      INTEGER NOT NULL  -- uptime
) STRICT, WITHOUT ROWID;
CREATE TABLE claims (
    lock_key   TEXT PRIMARY KEY,
    server_id  TEXT NOT NULL,
    expires_at INTEGER NOT NULL -- uptime
) STRICT, WITHOUT ROWID;
CREATE TABLE game_histories (
    game_seq INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    earlier  BLOB NOT NULL
) STRICT;
CREATE TABLE fan_outs (
    id         TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players,
    kind       TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE outbox (
    seq           INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE, -- the channel's or the mail's
    lane          TEXT NOT NULL,
    player_id     TEXT REFERENCES players, -- whose events a channel gets
    sent_through  INTEGER NOT NULL, -- the last of those events that needs no more sending
    failures      INTEGER NOT NULL, -- in a row: the place in the retry schedule
    failing_since INTEGER NOT NULL, -- or 0
    lease         TEXT NOT NULL,    -- names a server's claim, if one is sending
    due_at        INTEGER           -- the next attempt or the lease's end; NULL with nothing to send
, inbox_through INTEGER NOT NULL DEFAULT 0, held_from INTEGER NOT NULL DEFAULT 0, summary_at INTEGER, inbox_held_from INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE auth_mails (
    id           TEXT PRIMARY KEY,
    purpose      TEXT NOT NULL,
    address_hash BLOB NOT NULL,
    mailbox_hash BLOB NOT NULL, -- names the quota
    player_id    TEXT REFERENCES emails ON DELETE SET NULL, -- whose confirmation it is
    requested_at INTEGER NOT NULL
, language TEXT NOT NULL DEFAULT '') STRICT, WITHOUT ROWID;
CREATE TABLE email_replacements (
    player_id        TEXT PRIMARY KEY REFERENCES emails ON DELETE CASCADE,
    address_hash     BLOB NOT NULL,
    unsubscribe_hash BLOB NOT NULL,
    sealed           BLOB NOT NULL,
    confirmed_at     INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE resting_handles (
    hash       BLOB PRIMARY KEY,
    player_id  TEXT REFERENCES players, -- who may take it back
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE player_search (
    suffix    TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players,
    PRIMARY KEY (suffix, player_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE player_results (
    player_id TEXT NOT NULL REFERENCES players,
    variant   TEXT NOT NULL,
    side      TEXT NOT NULL,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    losses    INTEGER NOT NULL,
    PRIMARY KEY (player_id, variant, side)
) STRICT, WITHOUT ROWID;
CREATE TABLE opponents (
    player_id   TEXT NOT NULL REFERENCES players,
    opponent_id TEXT NOT NULL REFERENCES players,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    met_at      INTEGER NOT NULL, -- the latest time
    PRIMARY KEY (player_id, opponent_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE blocks (
    seq        INTEGER PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players,
    blocked_id TEXT NOT NULL REFERENCES players,
    created_at INTEGER NOT NULL,
    UNIQUE (player_id, blocked_id)
) STRICT;
CREATE TABLE inbox (
    seq       INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, since clients hold it as a cursor
    player_id TEXT NOT NULL REFERENCES players,
    type      TEXT NOT NULL,
    at        INTEGER NOT NULL,
    details   TEXT NOT NULL -- JSON
) STRICT;
CREATE TABLE recent_notices (
    message_id TEXT PRIMARY KEY,
    recipient  BLOB NOT NULL, -- a mailbox's keyed hash, or a channel's id
    sent_at    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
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
CREATE TABLE recovery_codes (
    player_id  TEXT PRIMARY KEY REFERENCES players,
    hash       BLOB NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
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
, setup_tigers TEXT NOT NULL DEFAULT '', setup_goats INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE entrants (
    seq           INTEGER PRIMARY KEY, -- the order of joining
    tournament_id TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
    player_id     TEXT NOT NULL REFERENCES players,
    status        TEXT NOT NULL,
    place         INTEGER NOT NULL, -- from 1: on a ladder, or else the seeding; 0 once off a ladder, or removed before the start
    active_at     INTEGER NOT NULL, -- when they joined, or last played on a ladder
    UNIQUE (tournament_id, player_id)
) STRICT;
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
CREATE INDEX tokens_by_player ON tokens (player_id, seq);
CREATE INDEX games_by_creator ON games (creator_id, status, seq);
CREATE INDEX games_by_joiner ON games (joiner_id, status, seq) WHERE joiner_id IS NOT NULL;
CREATE INDEX games_in_lobby ON games (seq) WHERE in_lobby;
CREATE INDEX games_by_due ON games (due_at, seq) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_computer_due ON games (computer_due_at) WHERE computer_due_at IS NOT NULL;
CREATE INDEX games_by_expiry ON games (expires_at, seq) WHERE expires_at IS NOT NULL;
CREATE INDEX games_by_status ON games (status, finished_at);
CREATE INDEX events_by_game ON events (game_seq, seq);
CREATE INDEX events_by_creator ON events (creator_id, seq) WHERE creator_id IS NOT NULL;
CREATE INDEX events_by_joiner ON events (joiner_id, seq) WHERE joiner_id IS NOT NULL;
CREATE INDEX channels_by_player ON channels (player_id, seq);
CREATE INDEX emails_by_address ON emails (address_hash);
CREATE INDEX mail_codes_by_player ON mail_codes (player_id);
CREATE INDEX mail_codes_by_expiry ON mail_codes (expires_at);
CREATE INDEX events_messages ON events (game_seq, seq) WHERE type = 'message.sent';
CREATE INDEX stored_responses_by_expiry ON stored_responses (expires_at);
CREATE INDEX outbox_by_player ON outbox (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX outbox_by_due ON outbox (lane, due_at, seq) WHERE due_at IS NOT NULL;
CREATE INDEX auth_mails_by_mailbox ON auth_mails (mailbox_hash, purpose, requested_at);
CREATE INDEX auth_mails_by_player ON auth_mails (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX auth_mails_by_age ON auth_mails (requested_at);
CREATE UNIQUE INDEX players_by_handle ON players (handle) WHERE handle <> '';
CREATE INDEX games_by_pair ON games (creator_id, joiner_id, seq) WHERE joiner_id IS NOT NULL;
CREATE INDEX games_public_by_creator ON games (creator_id, seq) WHERE public;
CREATE INDEX games_public_by_joiner ON games (joiner_id, seq) WHERE public;
CREATE INDEX games_in_lobby_by_creator ON games (creator_id, seq) WHERE in_lobby;
CREATE INDEX resting_handles_by_player ON resting_handles (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX resting_handles_by_expiry ON resting_handles (expires_at);
CREATE INDEX player_search_by_player ON player_search (player_id);
CREATE INDEX opponents_by_time ON opponents (player_id, met_at, opponent_id);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
CREATE INDEX inbox_by_player ON inbox (player_id, seq);
CREATE INDEX inbox_by_age ON inbox (at);
CREATE INDEX recent_notices_by_recipient ON recent_notices (recipient, sent_at);
CREATE INDEX recent_notices_by_age ON recent_notices (sent_at);
CREATE INDEX reports_by_reporter ON reports (reporter_id, seq);
CREATE INDEX reports_by_player ON reports (player_id, seq);
CREATE INDEX reports_by_closing ON reports (closed_at, seq);
CREATE INDEX admin_log_by_player ON admin_log (player_id, seq);
CREATE INDEX admin_log_by_age ON admin_log (at);
CREATE INDEX rating_changes_by_player ON rating_changes (player_id, variant, side, seq);
CREATE INDEX rating_changes_by_game ON rating_changes (game_id, side, seq);
CREATE INDEX leaders_by_score ON leaders (variant, bot, score, player_id, expires_at, goats, tigers, games, name, handle);
CREATE INDEX leaders_by_expiry ON leaders (expires_at);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id, seq);
CREATE INDEX tournaments_listed ON tournaments (status, seq) WHERE listed;
CREATE INDEX tournaments_by_due ON tournaments (due_at) WHERE due_at > 0;
CREATE INDEX entrants_by_player ON entrants (player_id, seq);
CREATE INDEX matches_by_round ON matches (tournament_id, round, seq);
CREATE INDEX matches_by_first ON matches (tournament_id, first_id);
CREATE INDEX games_by_tournament ON games (tournament_id, seq) WHERE tournament_id IS NOT NULL;
CREATE INDEX players_online ON players (online_until) WHERE online_until <> 0;
CREATE UNIQUE INDEX channels_by_endpoint ON channels (endpoint_hash) WHERE endpoint_hash <> '';
CREATE INDEX games_to_pair ON games (variant, coalesce(turn_time, 0), coalesce(bank_initial, 0), coalesce(bank_increment, 0), coalesce(bank_max, 0),
    captures_to_win, tigers_start, compulsory_capture, multi_jump, setup_goats, rated, public, no_takebacks, no_vacation, side, seq)
    WHERE pair AND status = 'waiting';
DELETE FROM schema_versions;
INSERT INTO schema_versions VALUES(1,0,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(2,1,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(3,2,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(4,3,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(5,4,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(6,5,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(7,6,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(8,7,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(9,8,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(10,9,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(11,10,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(12,11,1,'2026-12-29 22:25:51');
INSERT INTO schema_versions VALUES(13,12,1,'2026-12-29 22:25:51');
DELETE FROM heartbeat;
INSERT INTO heartbeat VALUES(1,1798583156664,0,0,0,0);
DELETE FROM players;
INSERT INTO players VALUES('28w9hmkfrsrffq','Guest 28w9',0,1798583155641,0,'','anyone',0,0,0,'');
INSERT INTO players VALUES('2gs6nwape7yjrq','Deleted player',1,1798583151733,1,'','anyone',0,0,0,'');
INSERT INTO players VALUES('3bzrv0de7gmq7f','goats',0,1798583151709,7,'goatherd','anyone',0,0,0,'');
INSERT INTO players VALUES('5vgcrp9tj4zpz8','Guest 5vgc',0,1798583155585,0,'','anyone',0,0,0,'');
INSERT INTO players VALUES('abxtpwmg7xhyqh','Guest abxt',0,1798583154041,1,'rival','anyone',0,0,0,'');
INSERT INTO players VALUES('computer-easy','Computer (easy)',0,1798583156575,0,'','anyone',0,0,0,'');
INSERT INTO players VALUES('ea5wetw7wr7vyt','Guest ea5w',0,1798583156620,0,'','anyone',0,0,0,'');
INSERT INTO players VALUES('evmpvjrn5hf26j','notified',0,1798583151730,6,'','anyone',0,0,0,'ne-NP');
INSERT INTO players VALUES('geha99btqtwwfn','tigers',0,1798583151717,0,'','anyone',0,0,0,'');
INSERT INTO players VALUES('jyh0asff93rs67','Guest jyh0',0,1798583154026,1,'champion','anyone',0,0,0,'');
INSERT INTO players VALUES('n7hb2nj1c7pp8q','Guest n7hb',0,1798583155632,0,'','anyone',0,0,0,'');
INSERT INTO players VALUES('sj2tm2p9sns1ar','banned',0,1798583153897,1,'','anyone',0,1,0,'');
INSERT INTO players VALUES('t5n5sf5q81q3az','Guest t5n5',0,1798583155713,0,'','anyone',0,0,0,'');
INSERT INTO players VALUES('wan4gtwqnqr1p5','away',0,1798583151728,2,'away-bot','anyone',1,0,0,'');
INSERT INTO players VALUES('y3mqn186xk05s0','Guest y3mq',0,1798583155618,0,'','anyone',0,0,0,'');
INSERT INTO players VALUES('zp9nkt4xwch2qk','Guest zp9n',0,1798583155644,0,'','anyone',0,0,0,'');
DELETE FROM vacations;
INSERT INTO vacations VALUES('wan4gtwqnqr1p5',2026,0,1798583156568,1801353600000);
DELETE FROM tokens;
INSERT INTO tokens VALUES(1,'9xnw4n7mmf5k2c','3bzrv0de7gmq7f',X'2A0F9DEC4466C81F7F3D89911F4E6DAC15451C4D50C5B0FED84775D37F44D75F',X'469368A25D739B55F975416D01BA3EA1BD1BF82C0AABF07502CA3C9F713438D995A13E3D40D39056FD769DC679C626D2193B2BD77C97A62D4A1EA99D','','full',1798583151709,0);
INSERT INTO tokens VALUES(2,'da548ccfjst433','geha99btqtwwfn',X'BDF1BB2886A8C60E70D74A375DE67FE6DCD9180501D0685965E9286B28239AB9',X'C01C551C90B2C7D6F388E8B6DC5C3BF50EE9FD71E60B89AE46B317755C0D3D065E25E17A2E9208486A4E93E3C8BD7BA1E937C92CF1CFA79909DE81D0','','full',1798583151717,0);
INSERT INTO tokens VALUES(3,'wb5gq6jke6xysa','wan4gtwqnqr1p5',X'B8EE455A3AE1B81DDB0153CF841EDE019731DACA07885AFDF8AD86D1D77C4507',X'34C613F5A8F592A5D923C0538088B979500A3CFA8A867C035048154C7D37B0FE519190BC2B2F27C1A636C139E5B873D98C47E15D853319006B5C314D','','full',1798583151728,0);
INSERT INTO tokens VALUES(4,'y6867kc95dp6xk','evmpvjrn5hf26j',X'3544847ADBB5192F064D98853BAD2BFE154B760CB3333F84C02CF5440671327B',X'3F0D0CD4FAD0C0CCC3FA596F865671A8BF4639F113591138B5F0F524C3C8FA125E35669A78F9D0836BB128983F30DEEDCE11D011626CE6F77A59289F','','full',1798583151730,0);
INSERT INTO tokens VALUES(6,'w7588mz0r3nfdz','3bzrv0de7gmq7f',X'626626DDA3B4872B27B6FE49C2B0C09E8302ACBBDBC79BAD614D9768817AC5C7',X'9182CD9682773DC217041B1157C25477414128E5B098184C88C3657CFD9EBEC9F193C4956CBD193B2DD6A4BC31A6D0585F9D5B751CC67E9AAE47FD79','phone','play',1798583151740,0);
INSERT INTO tokens VALUES(7,'d6nag0pdj4m53r','3bzrv0de7gmq7f',X'AA4AE80E83340DDED21496EDF2F7A17FA2457232195AC411322275BE853FC044',X'E2FCF229DBEFD47818CC50158A3C0B0401FC098EA65C8DD347B5E88E5585249FF8730F854F32304A517D092F43B436A98FC5317A210AB05699D5F810','','play',1798583153805,1);
INSERT INTO tokens VALUES(8,'1ag3mhcr0kzb7m','sj2tm2p9sns1ar',X'91F5845781656CABEC4A2509D27FAADE6C2E92BFB9C04E169456ED6BC355AD9C',X'5BD0BF2C8A60CBD5143C164793E9C6D14DB89F8704AE5F5E2B827F4C1004888517AA6A3FB1F1DA1C44DC2D28739344644CD43BB21C762BEE3D74ACBE','','full',1798583153897,0);
INSERT INTO tokens VALUES(9,'v06ac4tmqxvxnk','jyh0asff93rs67',X'4A0D4A08B69A8154D25EA219153AFDE0A6662EE5D24CE3EF8A8E320E02F0742E',X'03FD85744D4B96978DA4474F13BAF3E6320E542F25ACC4742B03BACCB6996F8BB398DFA259EF7064382CCF544F15268301B71779642BCCB4353EAD9C','','full',1798583154026,0);
INSERT INTO tokens VALUES(10,'ke7cz9s7aee81a','abxtpwmg7xhyqh',X'2FA98AD15CE2214A6D311627EDD7B117820023044D3AE14C736591150D332919',X'3BA0FAF637DFE7F31EEFA1A1BCD866148F121C8D6F39C7C35FFA3402C61AB4F2EC7C8A30CCB6E217506824298FAE30FC541EADA8A11C76BA4DBC024E','','full',1798583154041,0);
INSERT INTO tokens VALUES(11,'sd8hmpcndfnjq4','5vgcrp9tj4zpz8',X'257976363DD24A96AEDEE39BA8DC2280EE4BAC59E76BB42DBC41C591538CDECC',X'0C18B82E1D892C8BBD8E8036294690376CDF239BFAF6685273B46ABC0884B96CE640CFA6257673F9DEECFA439791DD849DE08D8ECA96F367DF35B406','','full',1798583155585,0);
INSERT INTO tokens VALUES(12,'a0yvah88tzwrwy','y3mqn186xk05s0',X'AF20224A672737BFC6D0821C1C43489826AEEBACA2CB5CACB947FAF4A868940E',X'48CEA425AF046EE5271E9B0F3D4C29CF0C82B7BA2B823255DE9D202A3D5985B43EA570730F947F7BACC6E6A814A010B9D9C163A83C65A2F3A0A0B789','','full',1798583155618,0);
INSERT INTO tokens VALUES(13,'p2nqhk9338tf0w','n7hb2nj1c7pp8q',X'FF951A9278B787C30B49D1A68E9ED7683701CBB8269F36D7E7FF8FF3AC3F6694',X'EBEAA842B772B45ACE8FD96EDD3BD2A2485161E9E2957C1430CB9C06410CB5A6A8818624024BBFA91056BA03D0CD075D811799CAD8AC40857CA85FEB','','full',1798583155632,0);
INSERT INTO tokens VALUES(14,'ygmhgq74f4qpva','28w9hmkfrsrffq',X'8BABAFD1D39668ADDE7D7CA898C02BBA5AE272A9EBC9F19803090D99F3CEB463',X'CBF16272A76CF57D6D39D87E84BAB031CD337FE6285EC512562CD311CE152984EF5B2DB80A408CF62B89DB1E179999166F6C0996DBA28E227DC6C3A7','','full',1798583155641,0);
INSERT INTO tokens VALUES(15,'kgvfrbb8zmmkh9','zp9nkt4xwch2qk',X'D4F358776EBCB18E000239445031C27619B66F0399CCAF6EFBAD1552714D5EDB',X'AF06EF8B868B35CF828A7AE2ACE507446AC093C1FEC8E1D62F0CA8C7F1BDC5C12693B3420BEBD974D2B0CEE3B73EA7312C05329B5031E79A50FA9991','','full',1798583155644,0);
INSERT INTO tokens VALUES(16,'kvzemwhtd5p4rx','t5n5sf5q81q3az',X'CC44D04C6CA2DDC54D4D83F3306EBCF22B1AEE28FB0CDE32F572E6FFE035B48C',X'E9F05005C240DBAE26EB9E25FA860E4E31EA571E4508679E5111DDE938F3F1076E8BD43BB37F9EDE12B776CEC3835059F78484A3A8C13F32B745B2BB','','full',1798583155713,0);
INSERT INTO tokens VALUES(17,'8tctkdehg4ethv','ea5wetw7wr7vyt',X'D6EAAE83730E33442FAF3F35F78671BC4F2B1EA21E7C38AE9F037ECEEE4AA3F5',X'A0C2B76CFBFCACA7750BA183D70A1A098E7DDBA70894A8BB2F10014941F3F5729C9340FCAEF22A451DE0C8D3CDAEC9A80EADD1546DFD960007D7A947','','full',1798583156620,0);
DELETE FROM games;
INSERT INTO games VALUES(1,'czrz33hejg8bb3',3,'finished','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,'TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @15 c4',1,'XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @15 c5',NULL,'a1xc1',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','captures',NULL,NULL,1798583151743,1798583151761,NULL,1798583151761,0,0,0,NULL,NULL,2,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(2,'447kncf4cacen6',3,'finished','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,'TGGGT/GGXGG/GXXXG/GGXGG/TGGGT g @4 c0',1,'TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0',NULL,'c3',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','tigers-trapped',NULL,NULL,1798583151769,1798583151781,NULL,1798583151781,0,0,0,NULL,NULL,2,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(3,'1t2625k66hb62g',3,'finished','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,'TXGGG/TTGGG/GGGGG/GGGGG/GGGGT t @0 c0',1,'XTGGG/TTGGG/GGGGG/GGGGG/GGGGT g @0 c0',X'61000039FFFF0110','a1-b1',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','goats-blocked',NULL,NULL,1798583151797,1798583151818,NULL,1798583151818,0,0,0,NULL,NULL,2,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(4,'0kehpmtjrxvskr',10,'finished','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,'TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',8,'TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',X'61000039FFFF801062000039FFFF800062000039FF7F811061000039FF7F810061000039FFFF801062000039FFFF800062000039FF7F811061000039FF7F8100','d5-c5',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'repetition',NULL,NULL,1798583151824,1798583151857,NULL,1798583151857,0,0,0,NULL,NULL,9,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(5,'m2mxsdk744dr9e',3,'finished','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,1000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','timeout',NULL,NULL,1798583151858,1798583153036,NULL,1798583152862,0,0,0,NULL,NULL,2,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(6,'74qab56tqnhtcx',5,'finished','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation','t59mw122ra73pr',NULL,1798583153045,1798583153091,NULL,1798583153090,0,0,0,NULL,NULL,4,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(7,'t59mw122ra73pr',3,'waiting','3bzrv0de7gmq7f','geha99btqtwwfn',1,0,NULL,'tigers',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,'74qab56tqnhtcx',1798583153091,1798583153790,1801175153091,NULL,0,0,2,NULL,NULL,2,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(8,'hhwavbq6sdy5nr',5,'finished','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'agreement',NULL,NULL,1798583153098,1798583153114,NULL,1798583153114,0,0,0,NULL,NULL,4,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(9,'1xth70m9nrm3zq',81,'finished','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'puli-meka',6,'on-board',0,0,NULL,79,'T/XGGGTG/GGGGGT/GXXGXX/GGGG t @0 c0',X'0910004CDEF500104900004CDEF500004900004CDEF900100910004CDEF900000910004CD6FB00101110004CD6FB00001110008CD6FB00101810008CD6FB00001810008CD67F00100910008CD67F00000910008C977F00101110008C977F00001110008C9F7D00102110008C9F7D0000211000AC977D0010281000AC977D0000281000AC977B0010211000AC977B0000211000AC97BB0010281000AC97BB0000281000AC9FB90010091000AC9FB90000091000AC5FB90010281000AC5FB90000281000AC5FB50010280004AC5FB50000280004AC9FB50010090004AC9FB50000090004ACAFB50010280004ACAFB50000280004AC9FB50010210004AC9FB50000210004AC9FB30010211000AC9FB30000211000AC9FB50010281000AC9FB50000281000AC9FB30010280004AC9FB300002800048E9FB300103000048E9FB300003000048E9FD300102800048E9FD30000280004AC9FD30010210004AC9FD30000210004AC5FD30010210002AC5FD30000210002B45FD30010210004B45FD30000210004B45FF20010211000B45FF20000','a1-b1',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'no-capture',NULL,NULL,1798583153118,1798583153658,NULL,1798583153658,0,0,0,NULL,NULL,80,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(10,'2cj4w4vjn89yzy',4,'finished','3bzrv0de7gmq7f','2gs6nwape7yjrq',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583153672,1798583153694,NULL,1798583153694,0,0,0,NULL,NULL,3,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(11,'n7ajecm5r1z960',3,'waiting','3bzrv0de7gmq7f',NULL,0,0,X'3F3C90C652D07403A60BBCCCF7405163A5B866D5D55F3916D79567285208E0B5','goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583153716,1798583153790,1801175153716,NULL,0,0,0,NULL,NULL,2,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(12,'ggtwjpkyz44h8s',3,'waiting','3bzrv0de7gmq7f',NULL,0,0,X'E42CA66052BA539CBCFDBB7D4A3BC9B714B0B1375BEC94416C2DF3AEAE291021','goats',1,1,'puli-meka',7,'one-at-a-time',1,1,NULL,0,'X/XXXXXX/XXXXXX/XXXXXX/XXXX g @15 c0',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583153721,1798583153790,1801175153721,NULL,1,0,0,NULL,NULL,2,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(13,'8w2htrhw1pt47m',3,'waiting','3bzrv0de7gmq7f','geha99btqtwwfn',1,0,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583153738,1798583153790,1801175153738,NULL,0,0,2,NULL,NULL,2,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(14,'p49g2qygjfjbt1',4,'waiting','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,X'03043311D2EF72733D85A900D7C12324AF11C67D2BDEEFCB432AA3066145F8AB','goats',0,0,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583153747,1798583153790,1801175153747,NULL,0,0,1,NULL,NULL,3,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(15,'st2qxvsa7er66g',2,'cancelled','3bzrv0de7gmq7f',NULL,0,0,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'withdrawn',NULL,NULL,1798583153763,1798583153768,NULL,1798583153768,0,0,0,NULL,NULL,1,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(16,'qx789989n8884r',4,'cancelled','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'aborted',NULL,NULL,1798583153810,1798583153830,NULL,1798583153830,0,0,0,NULL,NULL,3,0,0,0,0,1,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(17,'cf2vwtzkz8bk8c',5,'finished','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'ruling',NULL,NULL,1798583153836,1798583153862,NULL,1798583153862,0,0,0,NULL,NULL,4,0,0,0,1,0,NULL,'A made-up reason',NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(18,'fscr1d98223yc6',5,'cancelled','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'ruling',NULL,NULL,1798583153863,1798583153894,NULL,1798583153894,0,0,0,NULL,NULL,4,0,0,0,1,0,NULL,'A made-up reason',NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(19,'w1ppparq02r6fg',3,'finished','3bzrv0de7gmq7f','sj2tm2p9sns1ar',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','forfeit',NULL,NULL,1798583153908,1798583153981,NULL,1798583153981,0,0,0,NULL,NULL,4,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(20,'wzcq4pad0qh87c',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154059,1798583154100,NULL,1798583154100,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1500,"deviation":350,"volatility":0.06},{"rating":1500,"deviation":350,"volatility":0.06}],"counted":true,"change":[-162.3108939062979,162.3108939062979]}',NULL,NULL,'',0);
INSERT INTO games VALUES(21,'mt935jgj2skj1a',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154112,1798583154138,NULL,1798583154138,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1500,"deviation":350,"volatility":0.06},{"rating":1500,"deviation":350,"volatility":0.06}],"counted":true,"change":[162.3108939062979,-162.3108939062979]}',NULL,NULL,'',0);
INSERT INTO games VALUES(22,'mzdc13e90fd492',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154152,1798583154190,NULL,1798583154190,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1337.689106093702,"deviation":290.31896374582317,"volatility":0.05999967537233814},{"rating":1662.310893906298,"deviation":290.31896374582317,"volatility":0.05999967537233814}],"counted":true,"change":[229.25078466112882,-229.25078466112882]}',NULL,NULL,'',0);
INSERT INTO games VALUES(23,'fmtntw3mk4eew6',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154199,1798583154235,NULL,1798583154235,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1662.310893906298,"deviation":290.31896374798873,"volatility":0.05999967537233814},{"rating":1337.689106093702,"deviation":290.31896374798873,"volatility":0.05999967537233814}],"counted":true,"change":[-229.25078466305376,229.25078466305376]}',NULL,NULL,'',0);
INSERT INTO games VALUES(24,'9cxtwrgs0bf5se',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154247,1798583154279,NULL,1798583154279,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1566.939890754831,"deviation":260.4887752409846,"volatility":0.06000173569164559},{"rating":1433.060109245169,"deviation":260.4887752409846,"volatility":0.06000173569164559}],"counted":true,"change":[-148.68218302299124,148.68218302299124]}',NULL,NULL,'',0);
INSERT INTO games VALUES(25,'8ftqfm2p2q6qq6',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154298,1798583154347,NULL,1798583154347,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1433.0601092432441,"deviation":260.48877525057884,"volatility":0.06000173569164551},{"rating":1566.9398907567559,"deviation":260.48877525057884,"volatility":0.06000173569164551}],"counted":true,"change":[148.68218303069648,-148.68218303069648]}',NULL,NULL,'',0);
INSERT INTO games VALUES(26,'ecray8agry8p4m',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154361,1798583154403,NULL,1798583154403,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1418.2577077318397,"deviation":228.06872406783347,"volatility":0.060002278957122145},{"rating":1581.7422922681603,"deviation":228.06872406783347,"volatility":0.060002278957122145}],"counted":true,"change":[133.02642347149413,-133.02642347149413]}',NULL,NULL,'',0);
INSERT INTO games VALUES(27,'sdvy1ekahn36nc',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154416,1798583154449,NULL,1798583154449,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1581.7422922739406,"deviation":228.06872406645132,"volatility":0.06000227895712206},{"rating":1418.2577077260594,"deviation":228.06872406645132,"volatility":0.060002278957122034}],"counted":true,"change":[-133.026423473249,133.026423473249]}',NULL,NULL,'',0);
INSERT INTO games VALUES(28,'bp4csq3tsjqz0e',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154461,1798583154488,NULL,1798583154488,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1551.2841312033338,"deviation":204.54231241315546,"volatility":0.0600033902047918},{"rating":1448.7158687966662,"deviation":204.54231241315546,"volatility":0.0600033902047918}],"counted":true,"change":[-102.30265811338654,102.30265811338654]}',NULL,NULL,'',0);
INSERT INTO games VALUES(29,'mahk3m9hgt32x7',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154497,1798583154514,NULL,1798583154514,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1448.7158688006916,"deviation":204.54231240370282,"volatility":0.060003390204791875},{"rating":1551.2841311993084,"deviation":204.54231240370282,"volatility":0.060003390204791854}],"counted":true,"change":[102.30265810520473,-102.30265810520473]}',NULL,NULL,'',0);
INSERT INTO games VALUES(30,'prw06tmzqna5q6',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154530,1798583154548,NULL,1798583154548,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1448.9814730899473,"deviation":184.66343748252208,"volatility":0.06000399702081263},{"rating":1551.0185269100527,"deviation":184.66343748252208,"volatility":0.06000399702081263}],"counted":true,"change":[88.50311856494682,-88.50311856494682]}',NULL,NULL,'',0);
INSERT INTO games VALUES(31,'yksayg5arnsnmk',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154554,1798583154568,NULL,1798583154568,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1551.0185269058964,"deviation":184.66343747207603,"volatility":0.06000399702081269},{"rating":1448.9814730941036,"deviation":184.66343747207594,"volatility":0.06000399702081266}],"counted":true,"change":[-88.50311855621908,88.50311855621908]}',NULL,NULL,'',0);
INSERT INTO games VALUES(32,'jtvc33nptrqdm6',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154574,1798583154599,NULL,1798583154599,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1537.484591654894,"deviation":168.98596069638936,"volatility":0.06000475604477835},{"rating":1462.515408345106,"deviation":168.98596069638936,"volatility":0.06000475604477835}],"counted":true,"change":[-73.3242722895659,73.3242722895659]}',NULL,NULL,'',0);
INSERT INTO games VALUES(33,'zq96k63ed4m9s7',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154608,1798583154632,NULL,1798583154632,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1462.5154083496773,"deviation":168.98596069482417,"volatility":0.06000475604477842},{"rating":1537.4845916503227,"deviation":168.98596069482412,"volatility":0.060004756044778396}],"counted":true,"change":[73.3242722870707,-73.3242722870707]}',NULL,NULL,'',0);
INSERT INTO games VALUES(34,'d85cjewvkzb5y3',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154643,1798583154664,NULL,1798583154664,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1464.1603193653282,"deviation":155.9980771758482,"volatility":0.06000527526708035},{"rating":1535.8396806346718,"deviation":155.9980771758482,"volatility":0.06000527526708035}],"counted":true,"change":[64.44682897443658,-64.44682897443658]}',NULL,NULL,'',0);
INSERT INTO games VALUES(35,'05kayx9x11e4cd',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154678,1798583154703,NULL,1798583154703,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1535.839680636748,"deviation":155.99807717793163,"volatility":0.0600052752670803},{"rating":1464.160319363252,"deviation":155.99807717793158,"volatility":0.0600052752670803}],"counted":true,"change":[-64.4468289763654,64.4468289763654]}',NULL,NULL,'',0);
INSERT INTO games VALUES(36,'71xjfe59m9ggcx',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154713,1798583154750,NULL,1798583154750,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1528.6071483397648,"deviation":145.3390996493133,"volatility":0.06000584324824449},{"rating":1471.3928516602352,"deviation":145.3390996493133,"volatility":0.06000584324824449}],"counted":true,"change":[-55.812417933103234,55.812417933103234]}',NULL,NULL,'',0);
INSERT INTO games VALUES(37,'8yr09j7ptx2gvh',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154757,1798583154796,NULL,1798583154796,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1471.3928516603826,"deviation":145.33909965539868,"volatility":0.06000584324824449},{"rating":1528.6071483396174,"deviation":145.33909965539863,"volatility":0.06000584324824449}],"counted":true,"change":[55.81241793677464,-55.81241793677464]}',NULL,NULL,'',0);
INSERT INTO games VALUES(38,'jn8gr0t2tpac3z',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154808,1798583154828,NULL,1798583154828,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1472.7947304066615,"deviation":136.3623130413229,"volatility":0.06000627499116077},{"rating":1527.2052695933385,"deviation":136.3623130413229,"volatility":0.06000627499116077}],"counted":true,"change":[50.05717269256979,-50.05717269256979]}',NULL,NULL,'',0);
INSERT INTO games VALUES(39,'85t7aff6x8jb8r',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154838,1798583154866,NULL,1798583154866,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1527.2052695971572,"deviation":136.36231304114702,"volatility":0.06000627499116075},{"rating":1472.7947304028428,"deviation":136.36231304114696,"volatility":0.06000627499116077}],"counted":true,"change":[-50.057172693363555,50.057172693363555]}',NULL,NULL,'',0);
INSERT INTO games VALUES(40,'vbf4jdtej0y3zb',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583154884,1798583154916,NULL,1798583154916,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1522.8519030992313,"deviation":128.776191857855,"volatility":0.06000672431422053},{"rating":1477.1480969007687,"deviation":128.776191857855,"volatility":0.06000672431422053}],"counted":true,"change":[-44.648608988268506,44.648608988268506]}',NULL,NULL,'',0);
INSERT INTO games VALUES(41,'34s0mggb1axq9h',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154923,1798583154951,NULL,1798583154951,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1477.1480969037937,"deviation":128.77619185565487,"volatility":0.06000672431422061},{"rating":1522.8519030962063,"deviation":128.77619185565482,"volatility":0.06000672431422064}],"counted":true,"change":[44.64860898635902,-44.64860898635902]}',NULL,NULL,'',0);
INSERT INTO games VALUES(42,'w5x094zn4ehbg4',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583154954,1798583154990,NULL,1798583154990,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1478.2032941109628,"deviation":122.25767219049666,"volatility":0.06000708774480557},{"rating":1521.7967058890372,"deviation":122.25767219049666,"volatility":0.060007087744805544}],"counted":true,"change":[40.746135068975946,-40.746135068975946]}',NULL,NULL,'',0);
INSERT INTO games VALUES(43,'05791n5v07m762',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583155005,1798583155025,NULL,1798583155025,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1521.7967058901527,"deviation":122.2576721885827,"volatility":0.060007087744805544},{"rating":1478.2032941098473,"deviation":122.25767218858266,"volatility":0.06000708774480557}],"counted":true,"change":[-40.74613506812898,40.74613506812898]}',NULL,NULL,'',0);
INSERT INTO games VALUES(44,'76svm14000268s',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','resignation',NULL,NULL,1798583155056,1798583155069,NULL,1798583155069,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1518.9494291799388,"deviation":116.62410305776541,"volatility":0.06000745781215883},{"rating":1481.0505708200612,"deviation":116.62410305776542,"volatility":0.060007457812158806}],"counted":true,"change":[-37.110675034475435,37.110675034475435]}',NULL,NULL,'',0);
INSERT INTO games VALUES(45,'6aw89n6qkcc153',5,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583155075,1798583155114,NULL,1798583155114,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1481.0505708220237,"deviation":116.62410306381616,"volatility":0.060007457812158806},{"rating":1518.9494291779763,"deviation":116.62410306381612,"volatility":0.06000745781215886}],"counted":true,"change":[37.11067503737968,-37.11067503737968]}',NULL,NULL,'',0);
INSERT INTO games VALUES(46,'vmrhyfrrn4c4d7',5,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798583155124,1798583155138,NULL,1798583155138,0,0,0,NULL,NULL,4,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1481.8387541454633,"deviation":111.69831951270884,"volatility":0.06000776976244521},{"rating":1518.1612458545367,"deviation":111.69831951270884,"volatility":0.06000776976244518}],"counted":true,"change":[34.34435120811395,-34.34435120811395]}',NULL,NULL,'',0);
INSERT INTO games VALUES(47,'1pfraskmyzg52e',6,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'a1-a2',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'ruling',NULL,NULL,1798583155147,1798583155162,NULL,1798583155158,0,0,0,NULL,NULL,5,0,0,0,1,1,NULL,'A made-up correction',NULL,1,0,'{"before":[{"rating":1518.1612458594034,"deviation":111.69831949788484,"volatility":0.06000776976244507},{"rating":1481.8387541405966,"deviation":111.69831949788478,"volatility":0.06000776976244512}],"counted":true,"change":[-3.071566031882412,3.071566031882412]}',NULL,NULL,'',0);
INSERT INTO games VALUES(48,'9etn8je3zthh1h',1,'waiting','abxtpwmg7xhyqh',NULL,0,0,X'5E00DF105A11741186039CD4CDB31EE7AA6AC247C198A8FF45B9268004CE6893','random',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155181,1798583155181,1801175155181,NULL,0,0,0,NULL,NULL,0,0,0,0,1,1,NULL,NULL,NULL,1,1,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(49,'s1fjmszy80fze1',2,'finished','jyh0asff93rs67','abxtpwmg7xhyqh',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','forfeit',NULL,NULL,1798583155272,1798583155289,NULL,1798583155289,0,0,0,NULL,NULL,1,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1516.1831053535773,"deviation":107.36754992852087,"volatility":0.0600080840586595},{"rating":1483.8168946464227,"deviation":107.36754992852087,"volatility":0.06000808405865944}]}','5vga4r1ttkj4yn',1,'',0);
INSERT INTO games VALUES(50,'05re939mht508c',2,'finished','abxtpwmg7xhyqh','jyh0asff93rs67',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','forfeit',NULL,NULL,1798583155272,1798583155289,NULL,1798583155289,0,0,0,NULL,NULL,1,0,0,0,1,1,NULL,NULL,NULL,1,0,'{"before":[{"rating":1515.089679827521,"deviation":107.36750729507135,"volatility":0.060005073415538436},{"rating":1484.910320172479,"deviation":107.36750729507129,"volatility":0.06000507341553849}]}','5vga4r1ttkj4yn',1,'',0);
INSERT INTO games VALUES(51,'st0n5dht99y92d',1,'active','jyh0asff93rs67','abxtpwmg7xhyqh',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355599,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155598,1798583155598,NULL,NULL,0,1,1,NULL,1798790515598,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'cdvp3ecgw1xs0v',1,'',0);
INSERT INTO games VALUES(52,'g8qs58gtsaztzp',1,'active','abxtpwmg7xhyqh','jyh0asff93rs67',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355599,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155598,1798583155598,NULL,NULL,0,1,1,NULL,1798790515598,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'cdvp3ecgw1xs0v',1,'',0);
INSERT INTO games VALUES(53,'vxakj0xqt32kep',1,'active','jyh0asff93rs67','n7hb2nj1c7pp8q',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355662,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155660,1798583155660,NULL,NULL,0,1,1,NULL,1798790515660,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(54,'23g5afe2rgnkd0',1,'active','n7hb2nj1c7pp8q','jyh0asff93rs67',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355662,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155660,1798583155660,NULL,NULL,0,1,1,NULL,1798790515660,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(55,'ha9jhk28e9zyrk',1,'active','jyh0asff93rs67','28w9hmkfrsrffq',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355662,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155660,1798583155660,NULL,NULL,0,1,1,NULL,1798790515660,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(56,'fzs6q0qx0a5ahp',1,'active','28w9hmkfrsrffq','jyh0asff93rs67',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355662,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155660,1798583155660,NULL,NULL,0,1,1,NULL,1798790515660,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(57,'82v2vm7cj5yakq',1,'active','n7hb2nj1c7pp8q','28w9hmkfrsrffq',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355662,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155660,1798583155660,NULL,NULL,0,1,1,NULL,1798790515660,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(58,'bbxr8gzqvatck1',1,'active','28w9hmkfrsrffq','n7hb2nj1c7pp8q',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355662,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155660,1798583155660,NULL,NULL,0,1,1,NULL,1798790515660,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(59,'q5wat391as312w',2,'finished','abxtpwmg7xhyqh','y3mqn186xk05s0',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','forfeit',NULL,NULL,1798583155660,1798583155684,NULL,1798583155684,0,0,0,NULL,NULL,1,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(60,'z85g63y09wb1vn',2,'finished','y3mqn186xk05s0','abxtpwmg7xhyqh',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','forfeit',NULL,NULL,1798583155660,1798583155684,NULL,1798583155684,0,0,0,NULL,NULL,1,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(61,'f6m9ebxnpdepwb',2,'finished','abxtpwmg7xhyqh','zp9nkt4xwch2qk',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','forfeit',NULL,NULL,1798583155660,1798583155684,NULL,1798583155684,0,0,0,NULL,NULL,1,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(62,'14tbn6fagja2nr',2,'finished','zp9nkt4xwch2qk','abxtpwmg7xhyqh',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','forfeit',NULL,NULL,1798583155660,1798583155684,NULL,1798583155684,0,0,0,NULL,NULL,1,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(63,'qj8p23jysq9zjq',1,'active','y3mqn186xk05s0','zp9nkt4xwch2qk',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355682,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155673,1798583155673,NULL,NULL,0,1,1,NULL,1798790515673,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(64,'zgd754h0ap225f',1,'active','zp9nkt4xwch2qk','y3mqn186xk05s0',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355682,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155673,1798583155673,NULL,NULL,0,1,1,NULL,1798790515673,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'tsy3scwjf38f9c',1,'',0);
INSERT INTO games VALUES(65,'40qjb0btr3cey2',1,'active','abxtpwmg7xhyqh','jyh0asff93rs67',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355728,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155727,1798583155727,NULL,NULL,0,1,1,NULL,1798790515727,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'d6g7n6bz6yc43m',NULL,'',0);
INSERT INTO games VALUES(66,'0reeaxyhfqqfqe',1,'active','jyh0asff93rs67','abxtpwmg7xhyqh',1,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842355728,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155727,1798583155727,NULL,NULL,0,1,1,NULL,1798790515727,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'d6g7n6bz6yc43m',NULL,'',0);
INSERT INTO games VALUES(67,'0keth3rez7yxp6',1,'waiting','3bzrv0de7gmq7f','evmpvjrn5hf26j',1,0,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155830,1798583155830,1801175155830,NULL,0,0,2,NULL,NULL,0,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(68,'j8htzx8qjc6ech',3,'active','3bzrv0de7gmq7f','evmpvjrn5hf26j',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',259200000,NULL,NULL,NULL,0,259200000,259200000,NULL,NULL,0,1798842355865,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155862,1798583155865,NULL,NULL,0,2,2,NULL,1798790515863,2,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(69,'wqz35ky4b3mq4e',122,'active','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,120,'TXGGG/GGGTG/GGTTG/GGGGG/GGGGG g @0 c0',X'46200072BDFF031046010072BDFF0300460100727DFF0310464000727DFF0300464000725FFF0310065000725FFF0300065000F25EFF0310864000F25EFF0300864000F23EFF0310862000F23EFF0300862000F2BCFF0310822100F2BCFF03008221007ABCFF03104221007ABCFF03004221007A9DFF03100231007A9DFF0300023100F89DFF0310','b1-a1',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583155870,1798583156449,NULL,NULL,0,1,1,NULL,NULL,121,0,0,0,0,0,NULL,NULL,1798583156449,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(70,'7s5bq4rjvt4t23',3,'active','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',259200000,NULL,NULL,NULL,0,259200000,259200000,NULL,NULL,0,1798842356462,0,NULL,NULL,'[[["a1-a2","a1"],["a1-b2","a1","b2xd4","c3"]],null]',NULL,NULL,NULL,NULL,1798583156451,1798583156462,NULL,NULL,0,2,2,NULL,1798790516458,3,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(71,'z166n5fkbvc72h',7,'active','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,'TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',5,'XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1',X'61000039FFFF801062000039FFFF800062000039FF7F811061000039FF7F810061000039FFFF8010','a1-b1',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583156466,1798583156493,NULL,NULL,0,1,1,NULL,NULL,6,0,0,0,0,0,NULL,NULL,1798583156493,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(72,'mbh2tg5raq1908',4,'active','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',NULL,604800000,86400000,1209600000,0,691199996,777600000,NULL,NULL,0,1799360756508,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583156496,1798583156513,NULL,NULL,0,2,2,NULL,1799066996499,3,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(73,'6hwpdf6r903jdk',4,'active','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',259200000,NULL,NULL,NULL,0,259200000,259200000,NULL,NULL,0,1798842356523,0,NULL,'creator',NULL,NULL,NULL,NULL,NULL,1798583156517,1798583156527,NULL,NULL,0,2,2,NULL,1798790516519,3,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(74,'cpz3apfv8xt3wf',5,'active','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1',NULL,'a1xc1',1800000,NULL,NULL,NULL,0,1800000,1800000,NULL,NULL,0,1798584956549,0,'creator',NULL,NULL,NULL,NULL,NULL,NULL,1798583156530,1798583156551,NULL,NULL,0,1,3,NULL,1798584956534,5,1,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(75,'fq6qqkvtbk5n3n',4,'active','3bzrv0de7gmq7f','wan4gtwqnqr1p5',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',259200000,NULL,NULL,NULL,0,259200000,259200000,NULL,1801353600000,0,1801612799998,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583156556,1798583156568,NULL,NULL,0,2,2,NULL,1798790516559,3,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(76,'1b04emzbdeenyg',4,'active','3bzrv0de7gmq7f','computer-easy',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'TXXXT/XXXXX/XXGXX/XTXXX/XXXXT g @19 c0',NULL,'a5-b4',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583156575,1798583156587,NULL,NULL,0,1,1,NULL,NULL,3,0,0,0,0,0,NULL,NULL,1798583156587,0,0,NULL,NULL,NULL,'',0);
INSERT INTO games VALUES(77,'r3yhnswxqbwras',3,'active','3bzrv0de7gmq7f','geha99btqtwwfn',0,1,NULL,'goats',0,1,'puli-meka',9,'on-board',0,1,NULL,1,'T/TGXXXX/XXXXXX/XXXXXX/XXXX t @11 c0',NULL,'b1',259200000,NULL,NULL,NULL,0,259200000,259200000,NULL,NULL,0,1798842356609,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583156592,1798583156609,NULL,NULL,0,2,2,NULL,1798790516600,2,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'c0 a1',12);
INSERT INTO games VALUES(78,'mngagqjx41tscz',1,'active','jyh0asff93rs67','ea5wetw7wr7vyt',1,1,NULL,'goats',0,1,'puli-meka',9,'on-board',0,1,NULL,0,'T/TXXXXX/XXXXXX/XXXXXX/XXXX g @12 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842356628,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583156627,1798583156627,NULL,NULL,0,1,1,NULL,1798790516627,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'s9d0tb1hs65ath',1,'c0 a1',12);
INSERT INTO games VALUES(79,'bjwghefjb83vyk',1,'active','ea5wetw7wr7vyt','jyh0asff93rs67',1,1,NULL,'goats',0,1,'puli-meka',9,'on-board',0,1,NULL,0,'T/TXXXXX/XXXXXX/XXXXXX/XXXX g @12 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,259200000,259200000,NULL,NULL,0,1798842356628,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583156627,1798583156627,NULL,NULL,0,1,1,NULL,1798790516627,0,0,0,0,1,1,NULL,NULL,NULL,0,0,NULL,'s9d0tb1hs65ath',1,'c0 a1',12);
INSERT INTO games VALUES(80,'h2870mfp39g88c',1,'waiting','3bzrv0de7gmq7f',NULL,0,0,X'C4D8308A1C9E308FC4A40BFC74E0815D49C0F7BE21C7AE7E568B6A255A31A4EF','random',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798583156664,1798583156664,1801175156664,NULL,0,0,0,NULL,NULL,0,0,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,'',0);
DELETE FROM moves;
INSERT INTO moves VALUES(1,1,'tigers','a1xc1','b1','XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @15 c5',1798583151761,0);
INSERT INTO moves VALUES(2,1,'goats','c3','','TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0',1798583151781,0);
INSERT INTO moves VALUES(3,1,'tigers','a1-b1','','XTGGG/TTGGG/GGGGG/GGGGG/GGGGT g @0 c0',1798583151818,0);
INSERT INTO moves VALUES(4,1,'tigers','a1-b1','','XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1',1798583151835,0);
INSERT INTO moves VALUES(4,2,'goats','c5-d5','','XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1',1798583151838,0);
INSERT INTO moves VALUES(4,3,'tigers','b1-a1','','TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1',1798583151840,0);
INSERT INTO moves VALUES(4,4,'goats','d5-c5','','TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',1798583151844,0);
INSERT INTO moves VALUES(4,5,'tigers','a1-b1','','XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1',1798583151849,0);
INSERT INTO moves VALUES(4,6,'goats','c5-d5','','XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1',1798583151851,0);
INSERT INTO moves VALUES(4,7,'tigers','b1-a1','','TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1',1798583151852,0);
INSERT INTO moves VALUES(4,8,'goats','d5-c5','','TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',1798583151857,0);
INSERT INTO moves VALUES(6,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583153082,0);
INSERT INTO moves VALUES(8,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583153109,0);
INSERT INTO moves VALUES(9,1,'goats','b3','','T/XXTTXX/XXXXXX/XGXXXX/XXXX t @14 c0',1798583153129,0);
INSERT INTO moves VALUES(9,2,'tigers','d1-e1','','T/XXTXTX/XXXXXX/XGXXXX/XXXX g @14 c0',1798583153134,0);
INSERT INTO moves VALUES(9,3,'goats','e4','','T/XXTXTX/XXXXXX/XGXXXX/XXXG t @13 c0',1798583153140,0);
INSERT INTO moves VALUES(9,4,'tigers','c1-b1','','T/XTXXTX/XXXXXX/XGXXXX/XXXG g @13 c0',1798583153144,0);
INSERT INTO moves VALUES(9,5,'goats','a3','','T/XTXXTX/XXXXXX/GGXXXX/XXXG t @12 c0',1798583153148,0);
INSERT INTO moves VALUES(9,6,'tigers','c0-c1','','X/XTTXTX/XXXXXX/GGXXXX/XXXG g @12 c0',1798583153152,0);
INSERT INTO moves VALUES(9,7,'goats','c4','','X/XTTXTX/XXXXXX/GGXXXX/XGXG t @11 c0',1798583153155,0);
INSERT INTO moves VALUES(9,8,'tigers','e1-f1','','X/XTTXXT/XXXXXX/GGXXXX/XGXG g @11 c0',1798583153160,0);
INSERT INTO moves VALUES(9,9,'goats','e3','','X/XTTXXT/XXXXXX/GGXXGX/XGXG t @10 c0',1798583153168,0);
INSERT INTO moves VALUES(9,10,'tigers','f1-f2','','X/XTTXXX/XXXXXT/GGXXGX/XGXG g @10 c0',1798583153172,0);
INSERT INTO moves VALUES(9,11,'goats','a1','','X/GTTXXX/XXXXXT/GGXXGX/XGXG t @9 c0',1798583153183,0);
INSERT INTO moves VALUES(9,12,'tigers','b1-c0','','T/GXTXXX/XXXXXT/GGXXGX/XGXG g @9 c0',1798583153199,0);
INSERT INTO moves VALUES(9,13,'goats','b1','','T/GGTXXX/XXXXXT/GGXXGX/XGXG t @8 c0',1798583153202,0);
INSERT INTO moves VALUES(9,14,'tigers','f2-f1','','T/GGTXXT/XXXXXX/GGXXGX/XGXG g @8 c0',1798583153209,0);
INSERT INTO moves VALUES(9,15,'goats','d2','','T/GGTXXT/XXXGXX/GGXXGX/XGXG t @7 c0',1798583153213,0);
INSERT INTO moves VALUES(9,16,'tigers','c0-e1','','X/GGTXTT/XXXGXX/GGXXGX/XGXG g @7 c0',1798583153218,0);
INSERT INTO moves VALUES(9,17,'goats','b4','','X/GGTXTT/XXXGXX/GGXXGX/GGXG t @6 c0',1798583153222,0);
INSERT INTO moves VALUES(9,18,'tigers','c1-d1','','X/GGXTTT/XXXGXX/GGXXGX/GGXG g @6 c0',1798583153226,0);
INSERT INTO moves VALUES(9,19,'goats','d4','','X/GGXTTT/XXXGXX/GGXXGX/GGGG t @5 c0',1798583153231,0);
INSERT INTO moves VALUES(9,20,'tigers','d1-c1','','X/GGTXTT/XXXGXX/GGXXGX/GGGG g @5 c0',1798583153250,0);
INSERT INTO moves VALUES(9,21,'goats','e2','','X/GGTXTT/XXXGGX/GGXXGX/GGGG t @4 c0',1798583153258,0);
INSERT INTO moves VALUES(9,22,'tigers','e1-d1','','X/GGTTXT/XXXGGX/GGXXGX/GGGG g @4 c0',1798583153263,0);
INSERT INTO moves VALUES(9,23,'goats','b2','','X/GGTTXT/XGXGGX/GGXXGX/GGGG t @3 c0',1798583153265,0);
INSERT INTO moves VALUES(9,24,'tigers','f1-f2','','X/GGTTXX/XGXGGT/GGXXGX/GGGG g @3 c0',1798583153284,0);
INSERT INTO moves VALUES(9,25,'goats','c3','','X/GGTTXX/XGXGGT/GGGXGX/GGGG t @2 c0',1798583153294,0);
INSERT INTO moves VALUES(9,26,'tigers','d1-e1','','X/GGTXTX/XGXGGT/GGGXGX/GGGG g @2 c0',1798583153304,0);
INSERT INTO moves VALUES(9,27,'goats','c2','','X/GGTXTX/XGGGGT/GGGXGX/GGGG t @1 c0',1798583153312,0);
INSERT INTO moves VALUES(9,28,'tigers','e1-c0','','T/GGTXXX/XGGGGT/GGGXGX/GGGG g @1 c0',1798583153318,0);
INSERT INTO moves VALUES(9,29,'goats','e1','','T/GGTXGX/XGGGGT/GGGXGX/GGGG t @0 c0',1798583153329,0);
INSERT INTO moves VALUES(9,30,'tigers','f2-f1','','T/GGTXGT/XGGGGX/GGGXGX/GGGG g @0 c0',1798583153333,0);
INSERT INTO moves VALUES(9,31,'goats','e3-f3','','T/GGTXGT/XGGGGX/GGGXXG/GGGG t @0 c0',1798583153341,0);
INSERT INTO moves VALUES(9,32,'tigers','f1-f2','','T/GGTXGX/XGGGGT/GGGXXG/GGGG g @0 c0',1798583153346,0);
INSERT INTO moves VALUES(9,33,'goats','d2-d3','','T/GGTXGX/XGGXGT/GGGGXG/GGGG t @0 c0',1798583153350,0);
INSERT INTO moves VALUES(9,34,'tigers','c1-d1','','T/GGXTGX/XGGXGT/GGGGXG/GGGG g @0 c0',1798583153362,0);
INSERT INTO moves VALUES(9,35,'goats','e1-f1','','T/GGXTXG/XGGXGT/GGGGXG/GGGG t @0 c0',1798583153368,0);
INSERT INTO moves VALUES(9,36,'tigers','c0-c1','','X/GGTTXG/XGGXGT/GGGGXG/GGGG g @0 c0',1798583153377,0);
INSERT INTO moves VALUES(9,37,'goats','e4-e3','','X/GGTTXG/XGGXGT/GGGGGG/GGGX t @0 c0',1798583153386,0);
INSERT INTO moves VALUES(9,38,'tigers','d1-c0','','T/GGTXXG/XGGXGT/GGGGGG/GGGX g @0 c0',1798583153390,0);
INSERT INTO moves VALUES(9,39,'goats','a3-a2','','T/GGTXXG/GGGXGT/XGGGGG/GGGX t @0 c0',1798583153402,0);
INSERT INTO moves VALUES(9,40,'tigers','c1-d1','','T/GGXTXG/GGGXGT/XGGGGG/GGGX g @0 c0',1798583153405,0);
INSERT INTO moves VALUES(9,41,'goats','d3-d2','','T/GGXTXG/GGGGGT/XGGXGG/GGGX t @0 c0',1798583153413,0);
INSERT INTO moves VALUES(9,42,'tigers','d1-e1','','T/GGXXTG/GGGGGT/XGGXGG/GGGX g @0 c0',1798583153416,0);
INSERT INTO moves VALUES(9,43,'goats','d2-d1','','T/GGXGTG/GGGXGT/XGGXGG/GGGX t @0 c0',1798583153420,0);
INSERT INTO moves VALUES(9,44,'tigers','c0-c1','','X/GGTGTG/GGGXGT/XGGXGG/GGGX g @0 c0',1798583153434,0);
INSERT INTO moves VALUES(9,45,'goats','e3-d3','','X/GGTGTG/GGGXGT/XGGGXG/GGGX t @0 c0',1798583153446,0);
INSERT INTO moves VALUES(9,46,'tigers','c1-c0','','T/GGXGTG/GGGXGT/XGGGXG/GGGX g @0 c0',1798583153448,0);
INSERT INTO moves VALUES(9,47,'goats','d4-e4','','T/GGXGTG/GGGXGT/XGGGXG/GGXG t @0 c0',1798583153453,0);
INSERT INTO moves VALUES(9,48,'tigers','c0-c1','','X/GGTGTG/GGGXGT/XGGGXG/GGXG g @0 c0',1798583153458,0);
INSERT INTO moves VALUES(9,49,'goats','d3-d2','','X/GGTGTG/GGGGGT/XGGXXG/GGXG t @0 c0',1798583153479,0);
INSERT INTO moves VALUES(9,50,'tigers','e1-c0','','T/GGTGXG/GGGGGT/XGGXXG/GGXG g @0 c0',1798583153490,0);
INSERT INTO moves VALUES(9,51,'goats','b3-a3','','T/GGTGXG/GGGGGT/GXGXXG/GGXG t @0 c0',1798583153502,0);
INSERT INTO moves VALUES(9,52,'tigers','c0-e1','','X/GGTGTG/GGGGGT/GXGXXG/GGXG g @0 c0',1798583153509,0);
INSERT INTO moves VALUES(9,53,'goats','f3-e3','','X/GGTGTG/GGGGGT/GXGXGX/GGXG t @0 c0',1798583153515,0);
INSERT INTO moves VALUES(9,54,'tigers','f2-f3','','X/GGTGTG/GGGGGX/GXGXGT/GGXG g @0 c0',1798583153519,0);
INSERT INTO moves VALUES(9,55,'goats','a3-b3','','X/GGTGTG/GGGGGX/XGGXGT/GGXG t @0 c0',1798583153528,0);
INSERT INTO moves VALUES(9,56,'tigers','e1-c0','','T/GGTGXG/GGGGGX/XGGXGT/GGXG g @0 c0',1798583153532,0);
INSERT INTO moves VALUES(9,57,'goats','e2-f2','','T/GGTGXG/GGGGXG/XGGXGT/GGXG t @0 c0',1798583153539,0);
INSERT INTO moves VALUES(9,58,'tigers','c0-e1','','X/GGTGTG/GGGGXG/XGGXGT/GGXG g @0 c0',1798583153547,0);
INSERT INTO moves VALUES(9,59,'goats','f2-e2','','X/GGTGTG/GGGGGX/XGGXGT/GGXG t @0 c0',1798583153553,0);
INSERT INTO moves VALUES(9,60,'tigers','c1-c0','','T/GGXGTG/GGGGGX/XGGXGT/GGXG g @0 c0',1798583153556,0);
INSERT INTO moves VALUES(9,61,'goats','e3-d3','','T/GGXGTG/GGGGGX/XGGGXT/GGXG t @0 c0',1798583153561,0);
INSERT INTO moves VALUES(9,62,'tigers','f3-f2','','T/GGXGTG/GGGGGT/XGGGXX/GGXG g @0 c0',1798583153565,0);
INSERT INTO moves VALUES(9,63,'goats','d3-e3','','T/GGXGTG/GGGGGT/XGGXGX/GGXG t @0 c0',1798583153568,0);
INSERT INTO moves VALUES(9,64,'tigers','c0-c1','','X/GGTGTG/GGGGGT/XGGXGX/GGXG g @0 c0',1798583153573,0);
INSERT INTO moves VALUES(9,65,'goats','e3-d3','','X/GGTGTG/GGGGGT/XGGGXX/GGXG t @0 c0',1798583153576,0);
INSERT INTO moves VALUES(9,66,'tigers','f2-f3','','X/GGTGTG/GGGGGX/XGGGXT/GGXG g @0 c0',1798583153581,0);
INSERT INTO moves VALUES(9,67,'goats','d1-c0','','G/GGTXTG/GGGGGX/XGGGXT/GGXG t @0 c0',1798583153586,0);
INSERT INTO moves VALUES(9,68,'tigers','c1-d1','','G/GGXTTG/GGGGGX/XGGGXT/GGXG g @0 c0',1798583153590,0);
INSERT INTO moves VALUES(9,69,'goats','c4-d4','','G/GGXTTG/GGGGGX/XGGGXT/GXGG t @0 c0',1798583153594,0);
INSERT INTO moves VALUES(9,70,'tigers','d1-c1','','G/GGTXTG/GGGGGX/XGGGXT/GXGG g @0 c0',1798583153601,0);
INSERT INTO moves VALUES(9,71,'goats','c0-d1','','X/GGTGTG/GGGGGX/XGGGXT/GXGG t @0 c0',1798583153605,0);
INSERT INTO moves VALUES(9,72,'tigers','c1-c0','','T/GGXGTG/GGGGGX/XGGGXT/GXGG g @0 c0',1798583153620,0);
INSERT INTO moves VALUES(9,73,'goats','b3-a3','','T/GGXGTG/GGGGGX/GXGGXT/GXGG t @0 c0',1798583153629,0);
INSERT INTO moves VALUES(9,74,'tigers','f3-e3','','T/GGXGTG/GGGGGX/GXGGTX/GXGG g @0 c0',1798583153633,0);
INSERT INTO moves VALUES(9,75,'goats','b1-c1','','T/GXGGTG/GGGGGX/GXGGTX/GXGG t @0 c0',1798583153638,0);
INSERT INTO moves VALUES(9,76,'tigers','e3-f3','','T/GXGGTG/GGGGGX/GXGGXT/GXGG g @0 c0',1798583153642,0);
INSERT INTO moves VALUES(9,77,'goats','c3-c4','','T/GXGGTG/GGGGGX/GXXGXT/GGGG t @0 c0',1798583153649,0);
INSERT INTO moves VALUES(9,78,'tigers','f3-f2','','T/GXGGTG/GGGGGT/GXXGXX/GGGG g @0 c0',1798583153653,0);
INSERT INTO moves VALUES(9,79,'goats','a1-b1','','T/XGGGTG/GGGGGT/GXXGXX/GGGG t @0 c0',1798583153658,0);
INSERT INTO moves VALUES(16,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583153827,0);
INSERT INTO moves VALUES(17,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583153852,0);
INSERT INTO moves VALUES(17,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583153861,0);
INSERT INTO moves VALUES(18,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583153870,0);
INSERT INTO moves VALUES(18,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583153890,0);
INSERT INTO moves VALUES(20,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154085,0);
INSERT INTO moves VALUES(20,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154087,0);
INSERT INTO moves VALUES(21,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154128,0);
INSERT INTO moves VALUES(21,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154137,0);
INSERT INTO moves VALUES(22,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154171,0);
INSERT INTO moves VALUES(22,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154180,0);
INSERT INTO moves VALUES(23,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154218,0);
INSERT INTO moves VALUES(23,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154227,0);
INSERT INTO moves VALUES(24,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154266,0);
INSERT INTO moves VALUES(24,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154268,0);
INSERT INTO moves VALUES(25,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154324,0);
INSERT INTO moves VALUES(25,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154333,0);
INSERT INTO moves VALUES(26,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154384,0);
INSERT INTO moves VALUES(26,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154401,0);
INSERT INTO moves VALUES(27,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154436,0);
INSERT INTO moves VALUES(27,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154442,0);
INSERT INTO moves VALUES(28,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154476,0);
INSERT INTO moves VALUES(28,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154480,0);
INSERT INTO moves VALUES(29,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154506,0);
INSERT INTO moves VALUES(29,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154510,0);
INSERT INTO moves VALUES(30,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154543,0);
INSERT INTO moves VALUES(30,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154546,0);
INSERT INTO moves VALUES(31,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154561,0);
INSERT INTO moves VALUES(31,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154565,0);
INSERT INTO moves VALUES(32,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154583,0);
INSERT INTO moves VALUES(32,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154590,0);
INSERT INTO moves VALUES(33,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154624,0);
INSERT INTO moves VALUES(33,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154628,0);
INSERT INTO moves VALUES(34,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154657,0);
INSERT INTO moves VALUES(34,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154658,0);
INSERT INTO moves VALUES(35,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154693,0);
INSERT INTO moves VALUES(35,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154701,0);
INSERT INTO moves VALUES(36,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154737,0);
INSERT INTO moves VALUES(36,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154746,0);
INSERT INTO moves VALUES(37,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154764,0);
INSERT INTO moves VALUES(37,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154783,0);
INSERT INTO moves VALUES(38,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154819,0);
INSERT INTO moves VALUES(38,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154824,0);
INSERT INTO moves VALUES(39,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154849,0);
INSERT INTO moves VALUES(39,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154857,0);
INSERT INTO moves VALUES(40,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154897,0);
INSERT INTO moves VALUES(40,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154899,0);
INSERT INTO moves VALUES(41,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154941,0);
INSERT INTO moves VALUES(41,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154946,0);
INSERT INTO moves VALUES(42,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583154984,0);
INSERT INTO moves VALUES(42,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583154989,0);
INSERT INTO moves VALUES(43,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583155017,0);
INSERT INTO moves VALUES(43,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583155019,0);
INSERT INTO moves VALUES(44,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583155063,0);
INSERT INTO moves VALUES(44,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583155064,0);
INSERT INTO moves VALUES(45,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583155108,0);
INSERT INTO moves VALUES(45,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583155113,0);
INSERT INTO moves VALUES(46,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583155133,0);
INSERT INTO moves VALUES(46,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583155136,0);
INSERT INTO moves VALUES(47,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583155151,0);
INSERT INTO moves VALUES(47,2,'tigers','a1-a2','','XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0',1798583155156,0);
INSERT INTO moves VALUES(68,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583155865,0);
INSERT INTO moves VALUES(69,1,'goats','c4','','TXXXT/XXXXX/XXXXX/XXGXX/TXXXT t @19 c0',1798583155881,0);
INSERT INTO moves VALUES(69,2,'tigers','e1-d1','','TXXTX/XXXXX/XXXXX/XXGXX/TXXXT g @19 c0',1798583155885,0);
INSERT INTO moves VALUES(69,3,'goats','b5','','TXXTX/XXXXX/XXXXX/XXGXX/TGXXT t @18 c0',1798583155888,0);
INSERT INTO moves VALUES(69,4,'tigers','e5-d5','','TXXTX/XXXXX/XXXXX/XXGXX/TGXTX g @18 c0',1798583155897,0);
INSERT INTO moves VALUES(69,5,'goats','b3','','TXXTX/XXXXX/XGXXX/XXGXX/TGXTX t @17 c0',1798583155905,0);
INSERT INTO moves VALUES(69,6,'tigers','d5-c5','','TXXTX/XXXXX/XGXXX/XXGXX/TGTXX g @17 c0',1798583155913,0);
INSERT INTO moves VALUES(69,7,'goats','c1','','TXGTX/XXXXX/XGXXX/XXGXX/TGTXX t @16 c0',1798583155920,0);
INSERT INTO moves VALUES(69,8,'tigers','a1-a2','','XXGTX/TXXXX/XGXXX/XXGXX/TGTXX g @16 c0',1798583155922,0);
INSERT INTO moves VALUES(69,9,'goats','b2','','XXGTX/TGXXX/XGXXX/XXGXX/TGTXX t @15 c0',1798583155929,0);
INSERT INTO moves VALUES(69,10,'tigers','a2-a1','','TXGTX/XGXXX/XGXXX/XXGXX/TGTXX g @15 c0',1798583155936,0);
INSERT INTO moves VALUES(69,11,'goats','a2','','TXGTX/GGXXX/XGXXX/XXGXX/TGTXX t @14 c0',1798583155959,0);
INSERT INTO moves VALUES(69,12,'tigers','a5-a4','','TXGTX/GGXXX/XGXXX/TXGXX/XGTXX g @14 c0',1798583155975,0);
INSERT INTO moves VALUES(69,13,'goats','d4','','TXGTX/GGXXX/XGXXX/TXGGX/XGTXX t @13 c0',1798583155985,0);
INSERT INTO moves VALUES(69,14,'tigers','a1-b1','','XTGTX/GGXXX/XGXXX/TXGGX/XGTXX g @13 c0',1798583155990,0);
INSERT INTO moves VALUES(69,15,'goats','d2','','XTGTX/GGXGX/XGXXX/TXGGX/XGTXX t @12 c0',1798583155997,0);
INSERT INTO moves VALUES(69,16,'tigers','c5-d5','','XTGTX/GGXGX/XGXXX/TXGGX/XGXTX g @12 c0',1798583155998,0);
INSERT INTO moves VALUES(69,17,'goats','a5','','XTGTX/GGXGX/XGXXX/TXGGX/GGXTX t @11 c0',1798583156004,0);
INSERT INTO moves VALUES(69,18,'tigers','d5-e5','','XTGTX/GGXGX/XGXXX/TXGGX/GGXXT g @11 c0',1798583156007,0);
INSERT INTO moves VALUES(69,19,'goats','c5','','XTGTX/GGXGX/XGXXX/TXGGX/GGGXT t @10 c0',1798583156012,0);
INSERT INTO moves VALUES(69,20,'tigers','a4-b4','','XTGTX/GGXGX/XGXXX/XTGGX/GGGXT g @10 c0',1798583156015,0);
INSERT INTO moves VALUES(69,21,'goats','e2','','XTGTX/GGXGG/XGXXX/XTGGX/GGGXT t @9 c0',1798583156021,0);
INSERT INTO moves VALUES(69,22,'tigers','b4-a4','','XTGTX/GGXGG/XGXXX/TXGGX/GGGXT g @9 c0',1798583156025,0);
INSERT INTO moves VALUES(69,23,'goats','d5','','XTGTX/GGXGG/XGXXX/TXGGX/GGGGT t @8 c0',1798583156028,0);
INSERT INTO moves VALUES(69,24,'tigers','e5-e4','','XTGTX/GGXGG/XGXXX/TXGGT/GGGGX g @8 c0',1798583156033,0);
INSERT INTO moves VALUES(69,25,'goats','d3','','XTGTX/GGXGG/XGXGX/TXGGT/GGGGX t @7 c0',1798583156037,0);
INSERT INTO moves VALUES(69,26,'tigers','a4-b4','','XTGTX/GGXGG/XGXGX/XTGGT/GGGGX g @7 c0',1798583156045,0);
INSERT INTO moves VALUES(69,27,'goats','a4','','XTGTX/GGXGG/XGXGX/GTGGT/GGGGX t @6 c0',1798583156048,0);
INSERT INTO moves VALUES(69,28,'tigers','b4-c3','','XTGTX/GGXGG/XGTGX/GXGGT/GGGGX g @6 c0',1798583156053,0);
INSERT INTO moves VALUES(69,29,'goats','e3','','XTGTX/GGXGG/XGTGG/GXGGT/GGGGX t @5 c0',1798583156057,0);
INSERT INTO moves VALUES(69,30,'tigers','d1-e1','','XTGXT/GGXGG/XGTGG/GXGGT/GGGGX g @5 c0',1798583156065,0);
INSERT INTO moves VALUES(69,31,'goats','b4','','XTGXT/GGXGG/XGTGG/GGGGT/GGGGX t @4 c0',1798583156069,0);
INSERT INTO moves VALUES(69,32,'tigers','b1-a1','','TXGXT/GGXGG/XGTGG/GGGGT/GGGGX g @4 c0',1798583156072,0);
INSERT INTO moves VALUES(69,33,'goats','b1','','TGGXT/GGXGG/XGTGG/GGGGT/GGGGX t @3 c0',1798583156081,0);
INSERT INTO moves VALUES(69,34,'tigers','c3-c2','','TGGXT/GGTGG/XGXGG/GGGGT/GGGGX g @3 c0',1798583156090,0);
INSERT INTO moves VALUES(69,35,'goats','e5','','TGGXT/GGTGG/XGXGG/GGGGT/GGGGG t @2 c0',1798583156097,0);
INSERT INTO moves VALUES(69,36,'tigers','e1-d1','','TGGTX/GGTGG/XGXGG/GGGGT/GGGGG g @2 c0',1798583156113,0);
INSERT INTO moves VALUES(69,37,'goats','e1','','TGGTG/GGTGG/XGXGG/GGGGT/GGGGG t @1 c0',1798583156116,0);
INSERT INTO moves VALUES(69,38,'tigers','c2-c3','','TGGTG/GGXGG/XGTGG/GGGGT/GGGGG g @1 c0',1798583156119,0);
INSERT INTO moves VALUES(69,39,'goats','a3','','TGGTG/GGXGG/GGTGG/GGGGT/GGGGG t @0 c0',1798583156123,0);
INSERT INTO moves VALUES(69,40,'tigers','c3-c2','','TGGTG/GGTGG/GGXGG/GGGGT/GGGGG g @0 c0',1798583156125,0);
INSERT INTO moves VALUES(69,41,'goats','d4-c3','','TGGTG/GGTGG/GGGGG/GGGXT/GGGGG t @0 c0',1798583156129,0);
INSERT INTO moves VALUES(69,42,'tigers','e4-d4','','TGGTG/GGTGG/GGGGG/GGGTX/GGGGG g @0 c0',1798583156134,0);
INSERT INTO moves VALUES(69,43,'goats','e3-e4','','TGGTG/GGTGG/GGGGX/GGGTG/GGGGG t @0 c0',1798583156138,0);
INSERT INTO moves VALUES(69,44,'tigers','d4-e3','','TGGTG/GGTGG/GGGGT/GGGXG/GGGGG g @0 c0',1798583156141,0);
INSERT INTO moves VALUES(69,45,'goats','d3-d4','','TGGTG/GGTGG/GGGXT/GGGGG/GGGGG t @0 c0',1798583156148,0);
INSERT INTO moves VALUES(69,46,'tigers','e3-d3','','TGGTG/GGTGG/GGGTX/GGGGG/GGGGG g @0 c0',1798583156150,0);
INSERT INTO moves VALUES(69,47,'goats','d2-e3','','TGGTG/GGTXG/GGGTG/GGGGG/GGGGG t @0 c0',1798583156152,0);
INSERT INTO moves VALUES(69,48,'tigers','d3-d2','','TGGTG/GGTTG/GGGXG/GGGGG/GGGGG g @0 c0',1798583156154,0);
INSERT INTO moves VALUES(69,49,'goats','e3-d3','','TGGTG/GGTTG/GGGGX/GGGGG/GGGGG t @0 c0',1798583156155,0);
INSERT INTO moves VALUES(69,50,'tigers','d2-e3','','TGGTG/GGTXG/GGGGT/GGGGG/GGGGG g @0 c0',1798583156157,0);
INSERT INTO moves VALUES(69,51,'goats','e2-d2','','TGGTG/GGTGX/GGGGT/GGGGG/GGGGG t @0 c0',1798583156158,0);
INSERT INTO moves VALUES(69,52,'tigers','e3-e2','','TGGTG/GGTGT/GGGGX/GGGGG/GGGGG g @0 c0',1798583156165,0);
INSERT INTO moves VALUES(69,53,'goats','d2-e3','','TGGTG/GGTXT/GGGGG/GGGGG/GGGGG t @0 c0',1798583156172,0);
INSERT INTO moves VALUES(69,54,'tigers','e2-d2','','TGGTG/GGTTX/GGGGG/GGGGG/GGGGG g @0 c0',1798583156177,0);
INSERT INTO moves VALUES(69,55,'goats','e1-e2','','TGGTX/GGTTG/GGGGG/GGGGG/GGGGG t @0 c0',1798583156182,0);
INSERT INTO moves VALUES(69,56,'tigers','d1-e1','','TGGXT/GGTTG/GGGGG/GGGGG/GGGGG g @0 c0',1798583156187,0);
INSERT INTO moves VALUES(69,57,'goats','c1-d1','','TGXGT/GGTTG/GGGGG/GGGGG/GGGGG t @0 c0',1798583156192,0);
INSERT INTO moves VALUES(69,58,'tigers','d2-c1','','TGTGT/GGTXG/GGGGG/GGGGG/GGGGG g @0 c0',1798583156198,0);
INSERT INTO moves VALUES(69,59,'goats','e2-d2','','TGTGT/GGTGX/GGGGG/GGGGG/GGGGG t @0 c0',1798583156205,0);
INSERT INTO moves VALUES(69,60,'tigers','e1-e2','','TGTGX/GGTGT/GGGGG/GGGGG/GGGGG g @0 c0',1798583156209,0);
INSERT INTO moves VALUES(69,61,'goats','d1-e1','','TGTXG/GGTGT/GGGGG/GGGGG/GGGGG t @0 c0',1798583156211,0);
INSERT INTO moves VALUES(69,62,'tigers','c1-d1','','TGXTG/GGTGT/GGGGG/GGGGG/GGGGG g @0 c0',1798583156213,0);
INSERT INTO moves VALUES(69,63,'goats','b1-c1','','TXGTG/GGTGT/GGGGG/GGGGG/GGGGG t @0 c0',1798583156216,0);
INSERT INTO moves VALUES(69,64,'tigers','a1-b1','','XTGTG/GGTGT/GGGGG/GGGGG/GGGGG g @0 c0',1798583156226,0);
INSERT INTO moves VALUES(69,65,'goats','b2-a1','','GTGTG/GXTGT/GGGGG/GGGGG/GGGGG t @0 c0',1798583156236,0);
INSERT INTO moves VALUES(69,66,'tigers','c2-b2','','GTGTG/GTXGT/GGGGG/GGGGG/GGGGG g @0 c0',1798583156242,0);
INSERT INTO moves VALUES(69,67,'goats','c3-c2','','GTGTG/GTGGT/GGXGG/GGGGG/GGGGG t @0 c0',1798583156246,0);
INSERT INTO moves VALUES(69,68,'tigers','b2-c3','','GTGTG/GXGGT/GGTGG/GGGGG/GGGGG g @0 c0',1798583156252,0);
INSERT INTO moves VALUES(69,69,'goats','b3-b2','','GTGTG/GGGGT/GXTGG/GGGGG/GGGGG t @0 c0',1798583156256,0);
INSERT INTO moves VALUES(69,70,'tigers','c3-b3','','GTGTG/GGGGT/GTXGG/GGGGG/GGGGG g @0 c0',1798583156258,0);
INSERT INTO moves VALUES(69,71,'goats','d2-c3','','GTGTG/GGGXT/GTGGG/GGGGG/GGGGG t @0 c0',1798583156278,0);
INSERT INTO moves VALUES(69,72,'tigers','d1-d2','','GTGXG/GGGTT/GTGGG/GGGGG/GGGGG g @0 c0',1798583156285,0);
INSERT INTO moves VALUES(69,73,'goats','c1-d1','','GTXGG/GGGTT/GTGGG/GGGGG/GGGGG t @0 c0',1798583156293,0);
INSERT INTO moves VALUES(69,74,'tigers','d2-c1','','GTTGG/GGGXT/GTGGG/GGGGG/GGGGG g @0 c0',1798583156298,0);
INSERT INTO moves VALUES(69,75,'goats','e1-d2','','GTTGX/GGGGT/GTGGG/GGGGG/GGGGG t @0 c0',1798583156301,0);
INSERT INTO moves VALUES(69,76,'tigers','e2-e1','','GTTGT/GGGGX/GTGGG/GGGGG/GGGGG g @0 c0',1798583156308,0);
INSERT INTO moves VALUES(69,77,'goats','d2-e2','','GTTGT/GGGXG/GTGGG/GGGGG/GGGGG t @0 c0',1798583156317,0);
INSERT INTO moves VALUES(69,78,'tigers','e1-d2','','GTTGX/GGGTG/GTGGG/GGGGG/GGGGG g @0 c0',1798583156319,0);
INSERT INTO moves VALUES(69,79,'goats','d1-e1','','GTTXG/GGGTG/GTGGG/GGGGG/GGGGG t @0 c0',1798583156330,0);
INSERT INTO moves VALUES(69,80,'tigers','d2-d1','','GTTTG/GGGXG/GTGGG/GGGGG/GGGGG g @0 c0',1798583156336,0);
INSERT INTO moves VALUES(69,81,'goats','c3-d2','','GTTTG/GGGGG/GTXGG/GGGGG/GGGGG t @0 c0',1798583156338,0);
INSERT INTO moves VALUES(69,82,'tigers','b3-c3','','GTTTG/GGGGG/GXTGG/GGGGG/GGGGG g @0 c0',1798583156342,0);
INSERT INTO moves VALUES(69,83,'goats','b2-b3','','GTTTG/GXGGG/GGTGG/GGGGG/GGGGG t @0 c0',1798583156346,0);
INSERT INTO moves VALUES(69,84,'tigers','c1-b2','','GTXTG/GTGGG/GGTGG/GGGGG/GGGGG g @0 c0',1798583156351,0);
INSERT INTO moves VALUES(69,85,'goats','d2-c1','','GTGTG/GTGXG/GGTGG/GGGGG/GGGGG t @0 c0',1798583156354,0);
INSERT INTO moves VALUES(69,86,'tigers','c3-d2','','GTGTG/GTGTG/GGXGG/GGGGG/GGGGG g @0 c0',1798583156356,0);
INSERT INTO moves VALUES(69,87,'goats','c2-c3','','GTGTG/GTXTG/GGGGG/GGGGG/GGGGG t @0 c0',1798583156359,0);
INSERT INTO moves VALUES(69,88,'tigers','b2-c2','','GTGTG/GXTTG/GGGGG/GGGGG/GGGGG g @0 c0',1798583156360,0);
INSERT INTO moves VALUES(69,89,'goats','c1-b2','','GTXTG/GGTTG/GGGGG/GGGGG/GGGGG t @0 c0',1798583156363,0);
INSERT INTO moves VALUES(69,90,'tigers','c2-c1','','GTTTG/GGXTG/GGGGG/GGGGG/GGGGG g @0 c0',1798583156366,0);
INSERT INTO moves VALUES(69,91,'goats','c3-c2','','GTTTG/GGGTG/GGXGG/GGGGG/GGGGG t @0 c0',1798583156368,0);
INSERT INTO moves VALUES(69,92,'tigers','d2-c3','','GTTTG/GGGXG/GGTGG/GGGGG/GGGGG g @0 c0',1798583156374,0);
INSERT INTO moves VALUES(69,93,'goats','c2-d2','','GTTTG/GGXGG/GGTGG/GGGGG/GGGGG t @0 c0',1798583156377,0);
INSERT INTO moves VALUES(69,94,'tigers','c1-c2','','GTXTG/GGTGG/GGTGG/GGGGG/GGGGG g @0 c0',1798583156380,0);
INSERT INTO moves VALUES(69,95,'goats','d2-c1','','GTGTG/GGTXG/GGTGG/GGGGG/GGGGG t @0 c0',1798583156383,0);
INSERT INTO moves VALUES(69,96,'tigers','d1-d2','','GTGXG/GGTTG/GGTGG/GGGGG/GGGGG g @0 c0',1798583156385,0);
INSERT INTO moves VALUES(69,97,'goats','c1-d1','','GTXGG/GGTTG/GGTGG/GGGGG/GGGGG t @0 c0',1798583156389,0);
INSERT INTO moves VALUES(69,98,'tigers','d2-c1','','GTTGG/GGTXG/GGTGG/GGGGG/GGGGG g @0 c0',1798583156392,0);
INSERT INTO moves VALUES(69,99,'goats','d3-d2','','GTTGG/GGTGG/GGTXG/GGGGG/GGGGG t @0 c0',1798583156394,0);
INSERT INTO moves VALUES(69,100,'tigers','c3-d3','','GTTGG/GGTGG/GGXTG/GGGGG/GGGGG g @0 c0',1798583156395,0);
INSERT INTO moves VALUES(69,101,'goats','b2-c3','','GTTGG/GXTGG/GGGTG/GGGGG/GGGGG t @0 c0',1798583156398,0);
INSERT INTO moves VALUES(69,102,'tigers','c2-b2','','GTTGG/GTXGG/GGGTG/GGGGG/GGGGG g @0 c0',1798583156402,0);
INSERT INTO moves VALUES(69,103,'goats','d2-c2','','GTTGG/GTGXG/GGGTG/GGGGG/GGGGG t @0 c0',1798583156406,0);
INSERT INTO moves VALUES(69,104,'tigers','d3-d2','','GTTGG/GTGTG/GGGXG/GGGGG/GGGGG g @0 c0',1798583156408,0);
INSERT INTO moves VALUES(69,105,'goats','e3-d3','','GTTGG/GTGTG/GGGGX/GGGGG/GGGGG t @0 c0',1798583156412,0);
INSERT INTO moves VALUES(69,106,'tigers','d2-e3','','GTTGG/GTGXG/GGGGT/GGGGG/GGGGG g @0 c0',1798583156414,0);
INSERT INTO moves VALUES(69,107,'goats','c3-d2','','GTTGG/GTGGG/GGXGT/GGGGG/GGGGG t @0 c0',1798583156415,0);
INSERT INTO moves VALUES(69,108,'tigers','b2-c3','','GTTGG/GXGGG/GGTGT/GGGGG/GGGGG g @0 c0',1798583156417,0);
INSERT INTO moves VALUES(69,109,'goats','c2-b2','','GTTGG/GGXGG/GGTGT/GGGGG/GGGGG t @0 c0',1798583156420,0);
INSERT INTO moves VALUES(69,110,'tigers','c3-c2','','GTTGG/GGTGG/GGXGT/GGGGG/GGGGG g @0 c0',1798583156421,0);
INSERT INTO moves VALUES(69,111,'goats','d3-c3','','GTTGG/GGTGG/GGGXT/GGGGG/GGGGG t @0 c0',1798583156424,0);
INSERT INTO moves VALUES(69,112,'tigers','e3-d3','','GTTGG/GGTGG/GGGTX/GGGGG/GGGGG g @0 c0',1798583156427,0);
INSERT INTO moves VALUES(69,113,'goats','d2-e3','','GTTGG/GGTXG/GGGTG/GGGGG/GGGGG t @0 c0',1798583156428,0);
INSERT INTO moves VALUES(69,114,'tigers','c1-d2','','GTXGG/GGTTG/GGGTG/GGGGG/GGGGG g @0 c0',1798583156430,0);
INSERT INTO moves VALUES(69,115,'goats','b2-c1','','GTGGG/GXTTG/GGGTG/GGGGG/GGGGG t @0 c0',1798583156432,0);
INSERT INTO moves VALUES(69,116,'tigers','c2-b2','','GTGGG/GTXTG/GGGTG/GGGGG/GGGGG g @0 c0',1798583156434,0);
INSERT INTO moves VALUES(69,117,'goats','c3-c2','','GTGGG/GTGTG/GGXTG/GGGGG/GGGGG t @0 c0',1798583156436,0);
INSERT INTO moves VALUES(69,118,'tigers','b2-c3','','GTGGG/GXGTG/GGTTG/GGGGG/GGGGG g @0 c0',1798583156442,0);
INSERT INTO moves VALUES(69,119,'goats','a1-b2','','XTGGG/GGGTG/GGTTG/GGGGG/GGGGG t @0 c0',1798583156443,0);
INSERT INTO moves VALUES(69,120,'tigers','b1-a1','','TXGGG/GGGTG/GGTTG/GGGGG/GGGGG g @0 c0',1798583156449,0);
INSERT INTO moves VALUES(70,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583156462,0);
INSERT INTO moves VALUES(71,1,'tigers','a1-b1','','XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1',1798583156481,0);
INSERT INTO moves VALUES(71,2,'goats','c5-d5','','XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1',1798583156484,0);
INSERT INTO moves VALUES(71,3,'tigers','b1-a1','','TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1',1798583156486,0);
INSERT INTO moves VALUES(71,4,'goats','d5-c5','','TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',1798583156488,0);
INSERT INTO moves VALUES(71,5,'tigers','a1-b1','','XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1',1798583156493,0);
INSERT INTO moves VALUES(72,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583156503,-86399996);
INSERT INTO moves VALUES(73,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583156523,0);
INSERT INTO moves VALUES(74,1,'goats','b1','','TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0',1798583156541,0);
INSERT INTO moves VALUES(74,2,'tigers','a1xc1','b1','XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1',1798583156549,0);
INSERT INTO moves VALUES(75,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583156566,0);
INSERT INTO moves VALUES(76,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798583156582,0);
INSERT INTO moves VALUES(76,2,'tigers','a5-b4','','TXXXT/XXXXX/XXGXX/XTXXX/XXXXT g @19 c0',1798583156587,0);
INSERT INTO moves VALUES(77,1,'goats','b1','','T/TGXXXX/XXXXXX/XXXXXX/XXXX t @11 c0',1798583156609,0);
DELETE FROM events;
INSERT INTO events VALUES(1,1,'game.created',1798583151743,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(2,1,'player.joined',1798583151750,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(3,1,'game.started',1798583151750,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(4,1,'turn.started',1798583151750,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":0}',0);
INSERT INTO events VALUES(5,1,'move.played',1798583151761,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1,"move":"a1xc1","captured":["b1"],"position":"XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @15 c5"}',0);
INSERT INTO events VALUES(6,1,'game.finished',1798583151761,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"winner":"tigers","reason":"captures"}',0);
INSERT INTO events VALUES(7,2,'game.created',1798583151769,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(8,2,'player.joined',1798583151777,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(9,2,'game.started',1798583151777,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(10,2,'turn.started',1798583151777,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0}',0);
INSERT INTO events VALUES(11,2,'move.played',1798583151781,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0"}',0);
INSERT INTO events VALUES(12,2,'game.finished',1798583151781,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"winner":"goats","reason":"tigers-trapped"}',0);
INSERT INTO events VALUES(13,3,'game.created',1798583151797,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(14,3,'player.joined',1798583151805,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(15,3,'game.started',1798583151805,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(16,3,'turn.started',1798583151805,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":0}',0);
INSERT INTO events VALUES(17,3,'move.played',1798583151818,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1,"move":"a1-b1","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGGGT g @0 c0"}',0);
INSERT INTO events VALUES(18,3,'game.finished',1798583151818,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"winner":"tigers","reason":"goats-blocked"}',0);
INSERT INTO events VALUES(19,4,'game.created',1798583151824,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(20,4,'player.joined',1798583151829,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(21,4,'game.started',1798583151829,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(22,4,'turn.started',1798583151829,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":0}',0);
INSERT INTO events VALUES(23,4,'move.played',1798583151835,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1,"move":"a1-b1","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1"}',0);
INSERT INTO events VALUES(24,4,'turn.started',1798583151835,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1}',0);
INSERT INTO events VALUES(25,4,'move.played',1798583151838,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":2,"move":"c5-d5","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1"}',0);
INSERT INTO events VALUES(26,4,'turn.started',1798583151838,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":2}',0);
INSERT INTO events VALUES(27,4,'move.played',1798583151840,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":3,"move":"b1-a1","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1"}',0);
INSERT INTO events VALUES(28,4,'turn.started',1798583151840,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":3}',0);
INSERT INTO events VALUES(29,4,'move.played',1798583151844,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":4,"move":"d5-c5","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1"}',0);
INSERT INTO events VALUES(30,4,'turn.started',1798583151844,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":4}',0);
INSERT INTO events VALUES(31,4,'move.played',1798583151849,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":5,"move":"a1-b1","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1"}',0);
INSERT INTO events VALUES(32,4,'turn.started',1798583151849,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":5}',0);
INSERT INTO events VALUES(33,4,'move.played',1798583151851,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":6,"move":"c5-d5","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1"}',0);
INSERT INTO events VALUES(34,4,'turn.started',1798583151851,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":6}',0);
INSERT INTO events VALUES(35,4,'move.played',1798583151852,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":7,"move":"b1-a1","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1"}',0);
INSERT INTO events VALUES(36,4,'turn.started',1798583151852,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":7}',0);
INSERT INTO events VALUES(37,4,'move.played',1798583151857,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":8,"move":"d5-c5","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1"}',0);
INSERT INTO events VALUES(38,4,'game.finished',1798583151857,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"reason":"repetition"}',0);
INSERT INTO events VALUES(39,5,'game.created',1798583151858,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(40,5,'player.joined',1798583151861,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(41,5,'game.started',1798583151861,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(42,5,'turn.started',1798583151861,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0,"deadline":"2026-12-29T22:25:52.861Z"}',1);
INSERT INTO events VALUES(43,5,'game.finished',1798583153036,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"winner":"tigers","reason":"timeout"}',0);
INSERT INTO events VALUES(44,6,'game.created',1798583153045,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(45,6,'player.joined',1798583153050,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(46,6,'game.started',1798583153050,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(47,6,'turn.started',1798583153050,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0,"deadline":"2027-01-01T22:25:53.05Z"}',0);
INSERT INTO events VALUES(48,6,'move.played',1798583153082,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(49,6,'turn.started',1798583153082,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:53.082Z"}',0);
INSERT INTO events VALUES(50,6,'game.finished',1798583153090,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(51,7,'game.created',1798583153091,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"tigers"}',0);
INSERT INTO events VALUES(52,6,'rematch.offered',1798583153091,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","rematch_id":"t59mw122ra73pr"}',0);
INSERT INTO events VALUES(53,8,'game.created',1798583153098,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(54,8,'player.joined',1798583153101,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(55,8,'game.started',1798583153101,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(56,8,'turn.started',1798583153101,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0}',0);
INSERT INTO events VALUES(57,8,'move.played',1798583153109,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(58,8,'turn.started',1798583153109,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1}',0);
INSERT INTO events VALUES(59,8,'draw.offered',1798583153112,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(60,8,'game.finished',1798583153114,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"reason":"agreement"}',0);
INSERT INTO events VALUES(61,9,'game.created',1798583153118,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(62,9,'player.joined',1798583153121,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(63,9,'game.started',1798583153121,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(64,9,'turn.started',1798583153121,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0}',0);
INSERT INTO events VALUES(65,9,'move.played',1798583153129,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"b3","position":"T/XXTTXX/XXXXXX/XGXXXX/XXXX t @14 c0"}',0);
INSERT INTO events VALUES(66,9,'turn.started',1798583153129,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1}',0);
INSERT INTO events VALUES(67,9,'move.played',1798583153134,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":2,"move":"d1-e1","position":"T/XXTXTX/XXXXXX/XGXXXX/XXXX g @14 c0"}',0);
INSERT INTO events VALUES(68,9,'turn.started',1798583153134,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":2}',0);
INSERT INTO events VALUES(69,9,'move.played',1798583153140,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":3,"move":"e4","position":"T/XXTXTX/XXXXXX/XGXXXX/XXXG t @13 c0"}',0);
INSERT INTO events VALUES(70,9,'turn.started',1798583153140,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":3}',0);
INSERT INTO events VALUES(71,9,'move.played',1798583153144,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":4,"move":"c1-b1","position":"T/XTXXTX/XXXXXX/XGXXXX/XXXG g @13 c0"}',0);
INSERT INTO events VALUES(72,9,'turn.started',1798583153144,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":4}',0);
INSERT INTO events VALUES(73,9,'move.played',1798583153148,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":5,"move":"a3","position":"T/XTXXTX/XXXXXX/GGXXXX/XXXG t @12 c0"}',0);
INSERT INTO events VALUES(74,9,'turn.started',1798583153148,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":5}',0);
INSERT INTO events VALUES(75,9,'move.played',1798583153152,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":6,"move":"c0-c1","position":"X/XTTXTX/XXXXXX/GGXXXX/XXXG g @12 c0"}',0);
INSERT INTO events VALUES(76,9,'turn.started',1798583153152,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":6}',0);
INSERT INTO events VALUES(77,9,'move.played',1798583153155,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":7,"move":"c4","position":"X/XTTXTX/XXXXXX/GGXXXX/XGXG t @11 c0"}',0);
INSERT INTO events VALUES(78,9,'turn.started',1798583153155,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":7}',0);
INSERT INTO events VALUES(79,9,'move.played',1798583153160,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":8,"move":"e1-f1","position":"X/XTTXXT/XXXXXX/GGXXXX/XGXG g @11 c0"}',0);
INSERT INTO events VALUES(80,9,'turn.started',1798583153160,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":8}',0);
INSERT INTO events VALUES(81,9,'move.played',1798583153168,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":9,"move":"e3","position":"X/XTTXXT/XXXXXX/GGXXGX/XGXG t @10 c0"}',0);
INSERT INTO events VALUES(82,9,'turn.started',1798583153168,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":9}',0);
INSERT INTO events VALUES(83,9,'move.played',1798583153172,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":10,"move":"f1-f2","position":"X/XTTXXX/XXXXXT/GGXXGX/XGXG g @10 c0"}',0);
INSERT INTO events VALUES(84,9,'turn.started',1798583153172,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":10}',0);
INSERT INTO events VALUES(85,9,'move.played',1798583153183,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":11,"move":"a1","position":"X/GTTXXX/XXXXXT/GGXXGX/XGXG t @9 c0"}',0);
INSERT INTO events VALUES(86,9,'turn.started',1798583153183,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":11}',0);
INSERT INTO events VALUES(87,9,'move.played',1798583153199,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":12,"move":"b1-c0","position":"T/GXTXXX/XXXXXT/GGXXGX/XGXG g @9 c0"}',0);
INSERT INTO events VALUES(88,9,'turn.started',1798583153199,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":12}',0);
INSERT INTO events VALUES(89,9,'move.played',1798583153202,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":13,"move":"b1","position":"T/GGTXXX/XXXXXT/GGXXGX/XGXG t @8 c0"}',0);
INSERT INTO events VALUES(90,9,'turn.started',1798583153202,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":13}',0);
INSERT INTO events VALUES(91,9,'move.played',1798583153209,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":14,"move":"f2-f1","position":"T/GGTXXT/XXXXXX/GGXXGX/XGXG g @8 c0"}',0);
INSERT INTO events VALUES(92,9,'turn.started',1798583153209,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":14}',0);
INSERT INTO events VALUES(93,9,'move.played',1798583153213,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":15,"move":"d2","position":"T/GGTXXT/XXXGXX/GGXXGX/XGXG t @7 c0"}',0);
INSERT INTO events VALUES(94,9,'turn.started',1798583153213,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":15}',0);
INSERT INTO events VALUES(95,9,'move.played',1798583153218,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":16,"move":"c0-e1","position":"X/GGTXTT/XXXGXX/GGXXGX/XGXG g @7 c0"}',0);
INSERT INTO events VALUES(96,9,'turn.started',1798583153218,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":16}',0);
INSERT INTO events VALUES(97,9,'move.played',1798583153222,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":17,"move":"b4","position":"X/GGTXTT/XXXGXX/GGXXGX/GGXG t @6 c0"}',0);
INSERT INTO events VALUES(98,9,'turn.started',1798583153222,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":17}',0);
INSERT INTO events VALUES(99,9,'move.played',1798583153226,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":18,"move":"c1-d1","position":"X/GGXTTT/XXXGXX/GGXXGX/GGXG g @6 c0"}',0);
INSERT INTO events VALUES(100,9,'turn.started',1798583153226,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":18}',0);
INSERT INTO events VALUES(101,9,'move.played',1798583153231,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":19,"move":"d4","position":"X/GGXTTT/XXXGXX/GGXXGX/GGGG t @5 c0"}',0);
INSERT INTO events VALUES(102,9,'turn.started',1798583153231,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":19}',0);
INSERT INTO events VALUES(103,9,'move.played',1798583153250,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":20,"move":"d1-c1","position":"X/GGTXTT/XXXGXX/GGXXGX/GGGG g @5 c0"}',0);
INSERT INTO events VALUES(104,9,'turn.started',1798583153250,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":20}',0);
INSERT INTO events VALUES(105,9,'move.played',1798583153258,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":21,"move":"e2","position":"X/GGTXTT/XXXGGX/GGXXGX/GGGG t @4 c0"}',0);
INSERT INTO events VALUES(106,9,'turn.started',1798583153258,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":21}',0);
INSERT INTO events VALUES(107,9,'move.played',1798583153263,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":22,"move":"e1-d1","position":"X/GGTTXT/XXXGGX/GGXXGX/GGGG g @4 c0"}',0);
INSERT INTO events VALUES(108,9,'turn.started',1798583153263,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":22}',0);
INSERT INTO events VALUES(109,9,'move.played',1798583153265,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":23,"move":"b2","position":"X/GGTTXT/XGXGGX/GGXXGX/GGGG t @3 c0"}',0);
INSERT INTO events VALUES(110,9,'turn.started',1798583153265,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":23}',0);
INSERT INTO events VALUES(111,9,'move.played',1798583153284,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":24,"move":"f1-f2","position":"X/GGTTXX/XGXGGT/GGXXGX/GGGG g @3 c0"}',0);
INSERT INTO events VALUES(112,9,'turn.started',1798583153284,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":24}',0);
INSERT INTO events VALUES(113,9,'move.played',1798583153294,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":25,"move":"c3","position":"X/GGTTXX/XGXGGT/GGGXGX/GGGG t @2 c0"}',0);
INSERT INTO events VALUES(114,9,'turn.started',1798583153294,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":25}',0);
INSERT INTO events VALUES(115,9,'move.played',1798583153304,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":26,"move":"d1-e1","position":"X/GGTXTX/XGXGGT/GGGXGX/GGGG g @2 c0"}',0);
INSERT INTO events VALUES(116,9,'turn.started',1798583153304,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":26}',0);
INSERT INTO events VALUES(117,9,'move.played',1798583153312,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":27,"move":"c2","position":"X/GGTXTX/XGGGGT/GGGXGX/GGGG t @1 c0"}',0);
INSERT INTO events VALUES(118,9,'turn.started',1798583153312,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":27}',0);
INSERT INTO events VALUES(119,9,'move.played',1798583153318,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":28,"move":"e1-c0","position":"T/GGTXXX/XGGGGT/GGGXGX/GGGG g @1 c0"}',0);
INSERT INTO events VALUES(120,9,'turn.started',1798583153318,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":28}',0);
INSERT INTO events VALUES(121,9,'move.played',1798583153329,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":29,"move":"e1","position":"T/GGTXGX/XGGGGT/GGGXGX/GGGG t @0 c0"}',0);
INSERT INTO events VALUES(122,9,'turn.started',1798583153329,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":29}',0);
INSERT INTO events VALUES(123,9,'move.played',1798583153333,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":30,"move":"f2-f1","position":"T/GGTXGT/XGGGGX/GGGXGX/GGGG g @0 c0"}',0);
INSERT INTO events VALUES(124,9,'turn.started',1798583153333,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":30}',0);
INSERT INTO events VALUES(125,9,'move.played',1798583153341,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":31,"move":"e3-f3","position":"T/GGTXGT/XGGGGX/GGGXXG/GGGG t @0 c0"}',0);
INSERT INTO events VALUES(126,9,'turn.started',1798583153341,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":31}',0);
INSERT INTO events VALUES(127,9,'move.played',1798583153346,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":32,"move":"f1-f2","position":"T/GGTXGX/XGGGGT/GGGXXG/GGGG g @0 c0"}',0);
INSERT INTO events VALUES(128,9,'turn.started',1798583153346,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":32}',0);
INSERT INTO events VALUES(129,9,'move.played',1798583153350,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":33,"move":"d2-d3","position":"T/GGTXGX/XGGXGT/GGGGXG/GGGG t @0 c0"}',0);
INSERT INTO events VALUES(130,9,'turn.started',1798583153350,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":33}',0);
INSERT INTO events VALUES(131,9,'move.played',1798583153362,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":34,"move":"c1-d1","position":"T/GGXTGX/XGGXGT/GGGGXG/GGGG g @0 c0"}',0);
INSERT INTO events VALUES(132,9,'turn.started',1798583153362,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":34}',0);
INSERT INTO events VALUES(133,9,'move.played',1798583153368,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":35,"move":"e1-f1","position":"T/GGXTXG/XGGXGT/GGGGXG/GGGG t @0 c0"}',0);
INSERT INTO events VALUES(134,9,'turn.started',1798583153368,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":35}',0);
INSERT INTO events VALUES(135,9,'move.played',1798583153377,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":36,"move":"c0-c1","position":"X/GGTTXG/XGGXGT/GGGGXG/GGGG g @0 c0"}',0);
INSERT INTO events VALUES(136,9,'turn.started',1798583153377,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":36}',0);
INSERT INTO events VALUES(137,9,'move.played',1798583153386,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":37,"move":"e4-e3","position":"X/GGTTXG/XGGXGT/GGGGGG/GGGX t @0 c0"}',0);
INSERT INTO events VALUES(138,9,'turn.started',1798583153386,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":37}',0);
INSERT INTO events VALUES(139,9,'move.played',1798583153390,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":38,"move":"d1-c0","position":"T/GGTXXG/XGGXGT/GGGGGG/GGGX g @0 c0"}',0);
INSERT INTO events VALUES(140,9,'turn.started',1798583153390,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":38}',0);
INSERT INTO events VALUES(141,9,'move.played',1798583153402,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":39,"move":"a3-a2","position":"T/GGTXXG/GGGXGT/XGGGGG/GGGX t @0 c0"}',0);
INSERT INTO events VALUES(142,9,'turn.started',1798583153402,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":39}',0);
INSERT INTO events VALUES(143,9,'move.played',1798583153405,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":40,"move":"c1-d1","position":"T/GGXTXG/GGGXGT/XGGGGG/GGGX g @0 c0"}',0);
INSERT INTO events VALUES(144,9,'turn.started',1798583153405,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":40}',0);
INSERT INTO events VALUES(145,9,'move.played',1798583153413,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":41,"move":"d3-d2","position":"T/GGXTXG/GGGGGT/XGGXGG/GGGX t @0 c0"}',0);
INSERT INTO events VALUES(146,9,'turn.started',1798583153413,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":41}',0);
INSERT INTO events VALUES(147,9,'move.played',1798583153416,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":42,"move":"d1-e1","position":"T/GGXXTG/GGGGGT/XGGXGG/GGGX g @0 c0"}',0);
INSERT INTO events VALUES(148,9,'turn.started',1798583153416,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":42}',0);
INSERT INTO events VALUES(149,9,'move.played',1798583153420,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":43,"move":"d2-d1","position":"T/GGXGTG/GGGXGT/XGGXGG/GGGX t @0 c0"}',0);
INSERT INTO events VALUES(150,9,'turn.started',1798583153420,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":43}',0);
INSERT INTO events VALUES(151,9,'move.played',1798583153434,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":44,"move":"c0-c1","position":"X/GGTGTG/GGGXGT/XGGXGG/GGGX g @0 c0"}',0);
INSERT INTO events VALUES(152,9,'turn.started',1798583153434,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":44}',0);
INSERT INTO events VALUES(153,9,'move.played',1798583153446,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":45,"move":"e3-d3","position":"X/GGTGTG/GGGXGT/XGGGXG/GGGX t @0 c0"}',0);
INSERT INTO events VALUES(154,9,'turn.started',1798583153446,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":45}',0);
INSERT INTO events VALUES(155,9,'move.played',1798583153448,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":46,"move":"c1-c0","position":"T/GGXGTG/GGGXGT/XGGGXG/GGGX g @0 c0"}',0);
INSERT INTO events VALUES(156,9,'turn.started',1798583153448,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":46}',0);
INSERT INTO events VALUES(157,9,'move.played',1798583153453,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":47,"move":"d4-e4","position":"T/GGXGTG/GGGXGT/XGGGXG/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(158,9,'turn.started',1798583153453,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":47}',0);
INSERT INTO events VALUES(159,9,'move.played',1798583153458,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":48,"move":"c0-c1","position":"X/GGTGTG/GGGXGT/XGGGXG/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(160,9,'turn.started',1798583153458,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":48}',0);
INSERT INTO events VALUES(161,9,'move.played',1798583153479,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":49,"move":"d3-d2","position":"X/GGTGTG/GGGGGT/XGGXXG/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(162,9,'turn.started',1798583153479,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":49}',0);
INSERT INTO events VALUES(163,9,'move.played',1798583153490,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":50,"move":"e1-c0","position":"T/GGTGXG/GGGGGT/XGGXXG/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(164,9,'turn.started',1798583153490,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":50}',0);
INSERT INTO events VALUES(165,9,'move.played',1798583153502,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":51,"move":"b3-a3","position":"T/GGTGXG/GGGGGT/GXGXXG/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(166,9,'turn.started',1798583153502,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":51}',0);
INSERT INTO events VALUES(167,9,'move.played',1798583153509,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":52,"move":"c0-e1","position":"X/GGTGTG/GGGGGT/GXGXXG/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(168,9,'turn.started',1798583153509,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":52}',0);
INSERT INTO events VALUES(169,9,'move.played',1798583153515,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":53,"move":"f3-e3","position":"X/GGTGTG/GGGGGT/GXGXGX/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(170,9,'turn.started',1798583153515,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":53}',0);
INSERT INTO events VALUES(171,9,'move.played',1798583153519,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":54,"move":"f2-f3","position":"X/GGTGTG/GGGGGX/GXGXGT/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(172,9,'turn.started',1798583153519,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":54}',0);
INSERT INTO events VALUES(173,9,'move.played',1798583153528,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":55,"move":"a3-b3","position":"X/GGTGTG/GGGGGX/XGGXGT/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(174,9,'turn.started',1798583153528,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":55}',0);
INSERT INTO events VALUES(175,9,'move.played',1798583153532,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":56,"move":"e1-c0","position":"T/GGTGXG/GGGGGX/XGGXGT/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(176,9,'turn.started',1798583153532,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":56}',0);
INSERT INTO events VALUES(177,9,'move.played',1798583153539,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":57,"move":"e2-f2","position":"T/GGTGXG/GGGGXG/XGGXGT/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(178,9,'turn.started',1798583153539,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":57}',0);
INSERT INTO events VALUES(179,9,'move.played',1798583153547,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":58,"move":"c0-e1","position":"X/GGTGTG/GGGGXG/XGGXGT/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(180,9,'turn.started',1798583153547,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":58}',0);
INSERT INTO events VALUES(181,9,'move.played',1798583153553,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":59,"move":"f2-e2","position":"X/GGTGTG/GGGGGX/XGGXGT/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(182,9,'turn.started',1798583153553,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":59}',0);
INSERT INTO events VALUES(183,9,'move.played',1798583153556,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":60,"move":"c1-c0","position":"T/GGXGTG/GGGGGX/XGGXGT/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(184,9,'turn.started',1798583153556,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":60}',0);
INSERT INTO events VALUES(185,9,'move.played',1798583153561,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":61,"move":"e3-d3","position":"T/GGXGTG/GGGGGX/XGGGXT/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(186,9,'turn.started',1798583153561,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":61}',0);
INSERT INTO events VALUES(187,9,'move.played',1798583153565,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":62,"move":"f3-f2","position":"T/GGXGTG/GGGGGT/XGGGXX/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(188,9,'turn.started',1798583153565,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":62}',0);
INSERT INTO events VALUES(189,9,'move.played',1798583153568,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":63,"move":"d3-e3","position":"T/GGXGTG/GGGGGT/XGGXGX/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(190,9,'turn.started',1798583153568,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":63}',0);
INSERT INTO events VALUES(191,9,'move.played',1798583153573,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":64,"move":"c0-c1","position":"X/GGTGTG/GGGGGT/XGGXGX/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(192,9,'turn.started',1798583153573,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":64}',0);
INSERT INTO events VALUES(193,9,'move.played',1798583153576,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":65,"move":"e3-d3","position":"X/GGTGTG/GGGGGT/XGGGXX/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(194,9,'turn.started',1798583153576,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":65}',0);
INSERT INTO events VALUES(195,9,'move.played',1798583153581,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":66,"move":"f2-f3","position":"X/GGTGTG/GGGGGX/XGGGXT/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(196,9,'turn.started',1798583153581,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":66}',0);
INSERT INTO events VALUES(197,9,'move.played',1798583153586,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":67,"move":"d1-c0","position":"G/GGTXTG/GGGGGX/XGGGXT/GGXG t @0 c0"}',0);
INSERT INTO events VALUES(198,9,'turn.started',1798583153586,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":67}',0);
INSERT INTO events VALUES(199,9,'move.played',1798583153590,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":68,"move":"c1-d1","position":"G/GGXTTG/GGGGGX/XGGGXT/GGXG g @0 c0"}',0);
INSERT INTO events VALUES(200,9,'turn.started',1798583153590,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":68}',0);
INSERT INTO events VALUES(201,9,'move.played',1798583153594,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":69,"move":"c4-d4","position":"G/GGXTTG/GGGGGX/XGGGXT/GXGG t @0 c0"}',0);
INSERT INTO events VALUES(202,9,'turn.started',1798583153594,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":69}',0);
INSERT INTO events VALUES(203,9,'move.played',1798583153601,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":70,"move":"d1-c1","position":"G/GGTXTG/GGGGGX/XGGGXT/GXGG g @0 c0"}',0);
INSERT INTO events VALUES(204,9,'turn.started',1798583153601,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":70}',0);
INSERT INTO events VALUES(205,9,'move.played',1798583153605,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":71,"move":"c0-d1","position":"X/GGTGTG/GGGGGX/XGGGXT/GXGG t @0 c0"}',0);
INSERT INTO events VALUES(206,9,'turn.started',1798583153605,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":71}',0);
INSERT INTO events VALUES(207,9,'move.played',1798583153620,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":72,"move":"c1-c0","position":"T/GGXGTG/GGGGGX/XGGGXT/GXGG g @0 c0"}',0);
INSERT INTO events VALUES(208,9,'turn.started',1798583153620,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":72}',0);
INSERT INTO events VALUES(209,9,'move.played',1798583153629,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":73,"move":"b3-a3","position":"T/GGXGTG/GGGGGX/GXGGXT/GXGG t @0 c0"}',0);
INSERT INTO events VALUES(210,9,'turn.started',1798583153629,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":73}',0);
INSERT INTO events VALUES(211,9,'move.played',1798583153633,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":74,"move":"f3-e3","position":"T/GGXGTG/GGGGGX/GXGGTX/GXGG g @0 c0"}',0);
INSERT INTO events VALUES(212,9,'turn.started',1798583153633,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":74}',0);
INSERT INTO events VALUES(213,9,'move.played',1798583153638,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":75,"move":"b1-c1","position":"T/GXGGTG/GGGGGX/GXGGTX/GXGG t @0 c0"}',0);
INSERT INTO events VALUES(214,9,'turn.started',1798583153638,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":75}',0);
INSERT INTO events VALUES(215,9,'move.played',1798583153642,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":76,"move":"e3-f3","position":"T/GXGGTG/GGGGGX/GXGGXT/GXGG g @0 c0"}',0);
INSERT INTO events VALUES(216,9,'turn.started',1798583153642,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":76}',0);
INSERT INTO events VALUES(217,9,'move.played',1798583153649,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":77,"move":"c3-c4","position":"T/GXGGTG/GGGGGX/GXXGXT/GGGG t @0 c0"}',0);
INSERT INTO events VALUES(218,9,'turn.started',1798583153649,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":77}',0);
INSERT INTO events VALUES(219,9,'move.played',1798583153653,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":78,"move":"f3-f2","position":"T/GXGGTG/GGGGGT/GXXGXX/GGGG g @0 c0"}',0);
INSERT INTO events VALUES(220,9,'turn.started',1798583153653,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":78}',0);
INSERT INTO events VALUES(221,9,'move.played',1798583153658,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":79,"move":"a1-b1","position":"T/XGGGTG/GGGGGT/GXXGXX/GGGG t @0 c0"}',0);
INSERT INTO events VALUES(222,9,'game.finished',1798583153658,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"reason":"no-capture"}',0);
INSERT INTO events VALUES(223,10,'game.created',1798583153672,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(224,10,'player.joined',1798583153682,1,'3bzrv0de7gmq7f','2gs6nwape7yjrq','{"player_id":"2gs6nwape7yjrq","side":"tigers"}',0);
INSERT INTO events VALUES(225,10,'game.started',1798583153682,1,'3bzrv0de7gmq7f','2gs6nwape7yjrq','{"player_id":"2gs6nwape7yjrq","side":"tigers"}',0);
INSERT INTO events VALUES(226,10,'turn.started',1798583153682,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0}',0);
INSERT INTO events VALUES(227,10,'game.finished',1798583153694,1,'3bzrv0de7gmq7f','2gs6nwape7yjrq','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(228,11,'game.created',1798583153716,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(229,12,'game.created',1798583153721,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(230,13,'game.created',1798583153738,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(231,13,'challenge.created',1798583153738,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(232,14,'game.created',1798583153747,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(233,14,'player.joined',1798583153752,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(234,15,'game.created',1798583153763,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(235,15,'game.cancelled',1798583153768,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","reason":"withdrawn"}',0);
INSERT INTO events VALUES(236,16,'game.created',1798583153810,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(237,16,'player.joined',1798583153821,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(238,16,'game.started',1798583153821,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(239,16,'turn.started',1798583153821,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0}',0);
INSERT INTO events VALUES(240,16,'move.played',1798583153827,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(241,16,'turn.started',1798583153827,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1}',0);
INSERT INTO events VALUES(242,16,'game.cancelled',1798583153830,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","reason":"aborted"}',0);
INSERT INTO events VALUES(243,17,'game.created',1798583153836,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(244,17,'player.joined',1798583153841,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(245,17,'game.started',1798583153841,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(246,17,'turn.started',1798583153841,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0}',0);
INSERT INTO events VALUES(247,17,'move.played',1798583153852,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(248,17,'turn.started',1798583153852,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1}',0);
INSERT INTO events VALUES(249,17,'move.played',1798583153861,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(250,17,'turn.started',1798583153861,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":2}',0);
INSERT INTO events VALUES(251,17,'game.finished',1798583153862,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"reason":"ruling"}',0);
INSERT INTO events VALUES(252,17,'game.ruled',1798583153862,0,'3bzrv0de7gmq7f','geha99btqtwwfn','{"text":"A made-up reason"}',0);
INSERT INTO events VALUES(253,18,'game.created',1798583153863,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(254,18,'player.joined',1798583153865,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(255,18,'game.started',1798583153865,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(256,18,'turn.started',1798583153865,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0}',0);
INSERT INTO events VALUES(257,18,'move.played',1798583153870,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(258,18,'turn.started',1798583153870,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1}',0);
INSERT INTO events VALUES(259,18,'move.played',1798583153890,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(260,18,'turn.started',1798583153890,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":2}',0);
INSERT INTO events VALUES(261,18,'game.cancelled',1798583153894,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"reason":"ruling"}',0);
INSERT INTO events VALUES(262,18,'game.ruled',1798583153894,0,'3bzrv0de7gmq7f','geha99btqtwwfn','{"text":"A made-up reason"}',0);
INSERT INTO events VALUES(263,19,'game.created',1798583153908,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(264,19,'player.joined',1798583153912,1,'3bzrv0de7gmq7f','sj2tm2p9sns1ar','{"player_id":"sj2tm2p9sns1ar","side":"tigers"}',0);
INSERT INTO events VALUES(265,19,'game.started',1798583153912,1,'3bzrv0de7gmq7f','sj2tm2p9sns1ar','{"player_id":"sj2tm2p9sns1ar","side":"tigers"}',0);
INSERT INTO events VALUES(266,19,'turn.started',1798583153912,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0,"deadline":"2027-01-01T22:25:53.912Z"}',2);
INSERT INTO events VALUES(267,19,'message.sent',1798583153923,0,'3bzrv0de7gmq7f','sj2tm2p9sns1ar','{"player_id":"sj2tm2p9sns1ar","side":"tigers","text":"Boo"}',0);
INSERT INTO events VALUES(268,19,'game.finished',1798583153981,1,'3bzrv0de7gmq7f','sj2tm2p9sns1ar','{"winner":"goats","reason":"forfeit"}',0);
INSERT INTO events VALUES(269,20,'game.created',1798583154059,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(270,20,'player.joined',1798583154065,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(271,20,'game.started',1798583154065,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(272,20,'turn.started',1798583154065,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.065Z"}',0);
INSERT INTO events VALUES(273,20,'move.played',1798583154085,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(274,20,'turn.started',1798583154085,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.085Z"}',0);
INSERT INTO events VALUES(275,20,'move.played',1798583154087,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(276,20,'turn.started',1798583154087,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.087Z"}',0);
INSERT INTO events VALUES(277,20,'game.finished',1798583154100,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(278,21,'game.created',1798583154112,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(279,21,'player.joined',1798583154115,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(280,21,'game.started',1798583154115,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(281,21,'turn.started',1798583154115,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.115Z"}',5);
INSERT INTO events VALUES(282,21,'move.played',1798583154128,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(283,21,'turn.started',1798583154128,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.128Z"}',0);
INSERT INTO events VALUES(284,21,'move.played',1798583154137,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(285,21,'turn.started',1798583154137,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.137Z"}',0);
INSERT INTO events VALUES(286,21,'game.finished',1798583154138,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(287,22,'game.created',1798583154152,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(288,22,'player.joined',1798583154161,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(289,22,'game.started',1798583154161,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(290,22,'turn.started',1798583154161,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.161Z"}',1);
INSERT INTO events VALUES(291,22,'move.played',1798583154171,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(292,22,'turn.started',1798583154171,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.171Z"}',0);
INSERT INTO events VALUES(293,22,'move.played',1798583154180,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(294,22,'turn.started',1798583154180,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.18Z"}',1);
INSERT INTO events VALUES(295,22,'game.finished',1798583154190,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(296,23,'game.created',1798583154199,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(297,23,'player.joined',1798583154207,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(298,23,'game.started',1798583154207,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(299,23,'turn.started',1798583154207,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.207Z"}',6);
INSERT INTO events VALUES(300,23,'move.played',1798583154218,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(301,23,'turn.started',1798583154218,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.218Z"}',2);
INSERT INTO events VALUES(302,23,'move.played',1798583154227,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(303,23,'turn.started',1798583154227,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.227Z"}',3);
INSERT INTO events VALUES(304,23,'game.finished',1798583154235,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(305,24,'game.created',1798583154247,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(306,24,'player.joined',1798583154260,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(307,24,'game.started',1798583154260,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(308,24,'turn.started',1798583154260,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.26Z"}',1);
INSERT INTO events VALUES(309,24,'move.played',1798583154266,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(310,24,'turn.started',1798583154266,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.266Z"}',0);
INSERT INTO events VALUES(311,24,'move.played',1798583154268,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(312,24,'turn.started',1798583154268,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.268Z"}',1);
INSERT INTO events VALUES(313,24,'game.finished',1798583154279,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(314,25,'game.created',1798583154298,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(315,25,'player.joined',1798583154307,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(316,25,'game.started',1798583154307,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(317,25,'turn.started',1798583154307,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.307Z"}',6);
INSERT INTO events VALUES(318,25,'move.played',1798583154324,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(319,25,'turn.started',1798583154324,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.324Z"}',1);
INSERT INTO events VALUES(320,25,'move.played',1798583154333,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(321,25,'turn.started',1798583154333,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.333Z"}',1);
INSERT INTO events VALUES(322,25,'game.finished',1798583154347,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(323,26,'game.created',1798583154361,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(324,26,'player.joined',1798583154365,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(325,26,'game.started',1798583154365,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(326,26,'turn.started',1798583154365,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.365Z"}',0);
INSERT INTO events VALUES(327,26,'move.played',1798583154384,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(328,26,'turn.started',1798583154384,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.384Z"}',0);
INSERT INTO events VALUES(329,26,'move.played',1798583154401,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(330,26,'turn.started',1798583154401,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.401Z"}',0);
INSERT INTO events VALUES(331,26,'game.finished',1798583154403,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(332,27,'game.created',1798583154416,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(333,27,'player.joined',1798583154425,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(334,27,'game.started',1798583154425,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(335,27,'turn.started',1798583154425,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.425Z"}',1);
INSERT INTO events VALUES(336,27,'move.played',1798583154436,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(337,27,'turn.started',1798583154436,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.436Z"}',1);
INSERT INTO events VALUES(338,27,'move.played',1798583154442,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(339,27,'turn.started',1798583154442,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.442Z"}',0);
INSERT INTO events VALUES(340,27,'game.finished',1798583154449,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(341,28,'game.created',1798583154461,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(342,28,'player.joined',1798583154472,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(343,28,'game.started',1798583154472,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(344,28,'turn.started',1798583154472,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.472Z"}',1);
INSERT INTO events VALUES(345,28,'move.played',1798583154476,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(346,28,'turn.started',1798583154476,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.476Z"}',0);
INSERT INTO events VALUES(347,28,'move.played',1798583154480,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(348,28,'turn.started',1798583154480,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.48Z"}',1);
INSERT INTO events VALUES(349,28,'game.finished',1798583154488,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(350,29,'game.created',1798583154497,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(351,29,'player.joined',1798583154501,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(352,29,'game.started',1798583154501,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(353,29,'turn.started',1798583154501,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.501Z"}',1);
INSERT INTO events VALUES(354,29,'move.played',1798583154506,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(355,29,'turn.started',1798583154506,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.506Z"}',0);
INSERT INTO events VALUES(356,29,'move.played',1798583154510,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(357,29,'turn.started',1798583154510,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.51Z"}',1);
INSERT INTO events VALUES(358,29,'game.finished',1798583154514,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(359,30,'game.created',1798583154530,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(360,30,'player.joined',1798583154532,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(361,30,'game.started',1798583154532,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(362,30,'turn.started',1798583154532,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.532Z"}',9);
INSERT INTO events VALUES(363,30,'move.played',1798583154543,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(364,30,'turn.started',1798583154543,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.543Z"}',0);
INSERT INTO events VALUES(365,30,'move.played',1798583154546,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(366,30,'turn.started',1798583154546,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.546Z"}',0);
INSERT INTO events VALUES(367,30,'game.finished',1798583154548,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(368,31,'game.created',1798583154554,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(369,31,'player.joined',1798583154557,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(370,31,'game.started',1798583154557,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(371,31,'turn.started',1798583154557,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.557Z"}',1);
INSERT INTO events VALUES(372,31,'move.played',1798583154561,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(373,31,'turn.started',1798583154561,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.561Z"}',0);
INSERT INTO events VALUES(374,31,'move.played',1798583154565,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(375,31,'turn.started',1798583154565,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.565Z"}',1);
INSERT INTO events VALUES(376,31,'game.finished',1798583154568,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(377,32,'game.created',1798583154574,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(378,32,'player.joined',1798583154577,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(379,32,'game.started',1798583154577,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(380,32,'turn.started',1798583154577,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.577Z"}',0);
INSERT INTO events VALUES(381,32,'move.played',1798583154583,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(382,32,'turn.started',1798583154583,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.583Z"}',0);
INSERT INTO events VALUES(383,32,'move.played',1798583154590,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(384,32,'turn.started',1798583154590,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.59Z"}',0);
INSERT INTO events VALUES(385,32,'game.finished',1798583154599,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(386,33,'game.created',1798583154608,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(387,33,'player.joined',1798583154614,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(388,33,'game.started',1798583154614,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(389,33,'turn.started',1798583154614,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.614Z"}',1);
INSERT INTO events VALUES(390,33,'move.played',1798583154624,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(391,33,'turn.started',1798583154624,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.624Z"}',0);
INSERT INTO events VALUES(392,33,'move.played',1798583154628,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(393,33,'turn.started',1798583154628,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.628Z"}',1);
INSERT INTO events VALUES(394,33,'game.finished',1798583154632,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(395,34,'game.created',1798583154643,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(396,34,'player.joined',1798583154649,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(397,34,'game.started',1798583154649,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(398,34,'turn.started',1798583154649,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.649Z"}',0);
INSERT INTO events VALUES(399,34,'move.played',1798583154657,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(400,34,'turn.started',1798583154657,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.657Z"}',0);
INSERT INTO events VALUES(401,34,'move.played',1798583154658,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(402,34,'turn.started',1798583154658,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.658Z"}',0);
INSERT INTO events VALUES(403,34,'game.finished',1798583154664,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(404,35,'game.created',1798583154678,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(405,35,'player.joined',1798583154683,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(406,35,'game.started',1798583154683,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(407,35,'turn.started',1798583154683,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.683Z"}',2);
INSERT INTO events VALUES(408,35,'move.played',1798583154693,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(409,35,'turn.started',1798583154693,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.693Z"}',0);
INSERT INTO events VALUES(410,35,'move.played',1798583154701,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(411,35,'turn.started',1798583154701,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.701Z"}',0);
INSERT INTO events VALUES(412,35,'game.finished',1798583154703,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(413,36,'game.created',1798583154713,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(414,36,'player.joined',1798583154721,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(415,36,'game.started',1798583154721,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(416,36,'turn.started',1798583154721,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.721Z"}',0);
INSERT INTO events VALUES(417,36,'move.played',1798583154737,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(418,36,'turn.started',1798583154737,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.737Z"}',0);
INSERT INTO events VALUES(419,36,'move.played',1798583154746,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(420,36,'turn.started',1798583154746,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.746Z"}',0);
INSERT INTO events VALUES(421,36,'game.finished',1798583154750,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(422,37,'game.created',1798583154757,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(423,37,'player.joined',1798583154760,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(424,37,'game.started',1798583154760,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(425,37,'turn.started',1798583154760,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.76Z"}',0);
INSERT INTO events VALUES(426,37,'move.played',1798583154764,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(427,37,'turn.started',1798583154764,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.764Z"}',1);
INSERT INTO events VALUES(428,37,'move.played',1798583154783,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(429,37,'turn.started',1798583154783,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.783Z"}',0);
INSERT INTO events VALUES(430,37,'game.finished',1798583154796,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(431,38,'game.created',1798583154808,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(432,38,'player.joined',1798583154813,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(433,38,'game.started',1798583154813,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(434,38,'turn.started',1798583154813,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.813Z"}',0);
INSERT INTO events VALUES(435,38,'move.played',1798583154819,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(436,38,'turn.started',1798583154819,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.819Z"}',0);
INSERT INTO events VALUES(437,38,'move.played',1798583154824,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(438,38,'turn.started',1798583154824,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.824Z"}',0);
INSERT INTO events VALUES(439,38,'game.finished',1798583154828,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(440,39,'game.created',1798583154838,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(441,39,'player.joined',1798583154844,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(442,39,'game.started',1798583154844,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(443,39,'turn.started',1798583154844,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.844Z"}',3);
INSERT INTO events VALUES(444,39,'move.played',1798583154849,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(445,39,'turn.started',1798583154849,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.849Z"}',1);
INSERT INTO events VALUES(446,39,'move.played',1798583154857,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(447,39,'turn.started',1798583154857,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.857Z"}',1);
INSERT INTO events VALUES(448,39,'game.finished',1798583154866,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(449,40,'game.created',1798583154884,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(450,40,'player.joined',1798583154888,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(451,40,'game.started',1798583154888,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(452,40,'turn.started',1798583154888,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.888Z"}',1);
INSERT INTO events VALUES(453,40,'move.played',1798583154897,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(454,40,'turn.started',1798583154897,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.897Z"}',0);
INSERT INTO events VALUES(455,40,'move.played',1798583154899,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(456,40,'turn.started',1798583154899,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.899Z"}',0);
INSERT INTO events VALUES(457,40,'game.finished',1798583154916,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(458,41,'game.created',1798583154923,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(459,41,'player.joined',1798583154931,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(460,41,'game.started',1798583154931,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(461,41,'turn.started',1798583154931,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.931Z"}',1);
INSERT INTO events VALUES(462,41,'move.played',1798583154941,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(463,41,'turn.started',1798583154941,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.941Z"}',1);
INSERT INTO events VALUES(464,41,'move.played',1798583154946,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(465,41,'turn.started',1798583154946,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.946Z"}',0);
INSERT INTO events VALUES(466,41,'game.finished',1798583154951,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(467,42,'game.created',1798583154954,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(468,42,'player.joined',1798583154964,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(469,42,'game.started',1798583154964,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(470,42,'turn.started',1798583154964,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:54.964Z"}',1);
INSERT INTO events VALUES(471,42,'move.played',1798583154984,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(472,42,'turn.started',1798583154984,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:54.984Z"}',0);
INSERT INTO events VALUES(473,42,'move.played',1798583154989,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(474,42,'turn.started',1798583154989,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:54.989Z"}',0);
INSERT INTO events VALUES(475,42,'game.finished',1798583154990,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(476,43,'game.created',1798583155005,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(477,43,'player.joined',1798583155013,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(478,43,'game.started',1798583155013,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(479,43,'turn.started',1798583155013,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.013Z"}',0);
INSERT INTO events VALUES(480,43,'move.played',1798583155017,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(481,43,'turn.started',1798583155017,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:55.017Z"}',0);
INSERT INTO events VALUES(482,43,'move.played',1798583155019,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(483,43,'turn.started',1798583155019,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:55.019Z"}',0);
INSERT INTO events VALUES(484,43,'game.finished',1798583155025,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(485,44,'game.created',1798583155056,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(486,44,'player.joined',1798583155058,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(487,44,'game.started',1798583155058,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(488,44,'turn.started',1798583155058,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.058Z"}',0);
INSERT INTO events VALUES(489,44,'move.played',1798583155063,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(490,44,'turn.started',1798583155063,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:55.063Z"}',0);
INSERT INTO events VALUES(491,44,'move.played',1798583155064,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(492,44,'turn.started',1798583155064,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:55.064Z"}',0);
INSERT INTO events VALUES(493,44,'game.finished',1798583155069,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(494,45,'game.created',1798583155075,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(495,45,'player.joined',1798583155100,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(496,45,'game.started',1798583155100,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(497,45,'turn.started',1798583155100,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.1Z"}',1);
INSERT INTO events VALUES(498,45,'move.played',1798583155108,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(499,45,'turn.started',1798583155108,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:55.108Z"}',0);
INSERT INTO events VALUES(500,45,'move.played',1798583155113,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(501,45,'turn.started',1798583155113,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:55.113Z"}',0);
INSERT INTO events VALUES(502,45,'game.finished',1798583155114,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(503,46,'game.created',1798583155124,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(504,46,'player.joined',1798583155125,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(505,46,'game.started',1798583155125,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers"}',0);
INSERT INTO events VALUES(506,46,'turn.started',1798583155125,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.125Z"}',1);
INSERT INTO events VALUES(507,46,'move.played',1798583155133,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(508,46,'turn.started',1798583155133,1,NULL,'abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:55.133Z"}',0);
INSERT INTO events VALUES(509,46,'move.played',1798583155136,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"abxtpwmg7xhyqh","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(510,46,'turn.started',1798583155136,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":2,"deadline":"2027-01-01T22:25:55.136Z"}',0);
INSERT INTO events VALUES(511,46,'game.finished',1798583155138,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"goats","reason":"resignation"}',0);
INSERT INTO events VALUES(512,47,'game.created',1798583155147,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(513,47,'player.joined',1798583155149,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(514,47,'game.started',1798583155149,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers"}',0);
INSERT INTO events VALUES(515,47,'turn.started',1798583155149,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.149Z"}',0);
INSERT INTO events VALUES(516,47,'move.played',1798583155151,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(517,47,'turn.started',1798583155151,1,NULL,'jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:55.151Z"}',0);
INSERT INTO events VALUES(518,47,'move.played',1798583155156,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"jyh0asff93rs67","side":"tigers","ply":2,"move":"a1-a2","position":"XXXXT/TXXXX/XXGXX/XXXXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(519,47,'turn.started',1798583155156,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":2,"deadline":"2027-01-01T22:25:55.156Z"}',0);
INSERT INTO events VALUES(520,47,'game.finished',1798583155158,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"tigers","reason":"resignation"}',0);
INSERT INTO events VALUES(521,47,'game.finished',1798583155162,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"reason":"ruling"}',0);
INSERT INTO events VALUES(522,47,'game.ruled',1798583155162,0,'abxtpwmg7xhyqh','jyh0asff93rs67','{"text":"A made-up correction"}',0);
INSERT INTO events VALUES(523,48,'game.created',1798583155181,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh"}',0);
INSERT INTO events VALUES(524,49,'game.created',1798583155272,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{}',0);
INSERT INTO events VALUES(525,49,'game.started',1798583155272,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(526,49,'turn.started',1798583155272,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.272Z"}',2);
INSERT INTO events VALUES(527,50,'game.created',1798583155272,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{}',0);
INSERT INTO events VALUES(528,50,'game.started',1798583155272,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(529,50,'turn.started',1798583155272,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.272Z"}',2);
INSERT INTO events VALUES(530,50,'game.finished',1798583155289,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"winner":"tigers","reason":"forfeit"}',0);
INSERT INTO events VALUES(531,49,'game.finished',1798583155289,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"winner":"goats","reason":"forfeit"}',0);
INSERT INTO events VALUES(532,51,'game.created',1798583155598,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{}',0);
INSERT INTO events VALUES(533,51,'game.started',1798583155598,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(534,51,'turn.started',1798583155598,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.598Z"}',1);
INSERT INTO events VALUES(535,52,'game.created',1798583155598,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{}',0);
INSERT INTO events VALUES(536,52,'game.started',1798583155598,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(537,52,'turn.started',1798583155598,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.598Z"}',1);
INSERT INTO events VALUES(538,53,'game.created',1798583155660,1,'jyh0asff93rs67','n7hb2nj1c7pp8q','{}',0);
INSERT INTO events VALUES(539,53,'game.started',1798583155660,1,'jyh0asff93rs67','n7hb2nj1c7pp8q','{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(540,53,'turn.started',1798583155660,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.66Z"}',2);
INSERT INTO events VALUES(541,54,'game.created',1798583155660,1,'n7hb2nj1c7pp8q','jyh0asff93rs67','{}',0);
INSERT INTO events VALUES(542,54,'game.started',1798583155660,1,'n7hb2nj1c7pp8q','jyh0asff93rs67','{"player_id":"n7hb2nj1c7pp8q","side":"goats"}',0);
INSERT INTO events VALUES(543,54,'turn.started',1798583155660,1,'n7hb2nj1c7pp8q',NULL,'{"player_id":"n7hb2nj1c7pp8q","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.66Z"}',2);
INSERT INTO events VALUES(544,55,'game.created',1798583155660,1,'jyh0asff93rs67','28w9hmkfrsrffq','{}',0);
INSERT INTO events VALUES(545,55,'game.started',1798583155660,1,'jyh0asff93rs67','28w9hmkfrsrffq','{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(546,55,'turn.started',1798583155660,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.66Z"}',2);
INSERT INTO events VALUES(547,56,'game.created',1798583155660,1,'28w9hmkfrsrffq','jyh0asff93rs67','{}',0);
INSERT INTO events VALUES(548,56,'game.started',1798583155660,1,'28w9hmkfrsrffq','jyh0asff93rs67','{"player_id":"28w9hmkfrsrffq","side":"goats"}',0);
INSERT INTO events VALUES(549,56,'turn.started',1798583155660,1,'28w9hmkfrsrffq',NULL,'{"player_id":"28w9hmkfrsrffq","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.66Z"}',2);
INSERT INTO events VALUES(550,57,'game.created',1798583155660,1,'n7hb2nj1c7pp8q','28w9hmkfrsrffq','{}',0);
INSERT INTO events VALUES(551,57,'game.started',1798583155660,1,'n7hb2nj1c7pp8q','28w9hmkfrsrffq','{"player_id":"n7hb2nj1c7pp8q","side":"goats"}',0);
INSERT INTO events VALUES(552,57,'turn.started',1798583155660,1,'n7hb2nj1c7pp8q',NULL,'{"player_id":"n7hb2nj1c7pp8q","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.66Z"}',2);
INSERT INTO events VALUES(553,58,'game.created',1798583155660,1,'28w9hmkfrsrffq','n7hb2nj1c7pp8q','{}',0);
INSERT INTO events VALUES(554,58,'game.started',1798583155660,1,'28w9hmkfrsrffq','n7hb2nj1c7pp8q','{"player_id":"28w9hmkfrsrffq","side":"goats"}',0);
INSERT INTO events VALUES(555,58,'turn.started',1798583155660,1,'28w9hmkfrsrffq',NULL,'{"player_id":"28w9hmkfrsrffq","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.66Z"}',2);
INSERT INTO events VALUES(556,59,'game.created',1798583155660,1,'abxtpwmg7xhyqh','y3mqn186xk05s0','{}',0);
INSERT INTO events VALUES(557,59,'game.started',1798583155660,1,'abxtpwmg7xhyqh','y3mqn186xk05s0','{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(558,59,'turn.started',1798583155660,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.66Z"}',2);
INSERT INTO events VALUES(559,60,'game.created',1798583155660,1,'y3mqn186xk05s0','abxtpwmg7xhyqh','{}',0);
INSERT INTO events VALUES(560,60,'game.started',1798583155660,1,'y3mqn186xk05s0','abxtpwmg7xhyqh','{"player_id":"y3mqn186xk05s0","side":"goats"}',0);
INSERT INTO events VALUES(561,60,'turn.started',1798583155660,1,'y3mqn186xk05s0',NULL,'{"player_id":"y3mqn186xk05s0","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.66Z"}',2);
INSERT INTO events VALUES(562,61,'game.created',1798583155660,1,'abxtpwmg7xhyqh','zp9nkt4xwch2qk','{}',0);
INSERT INTO events VALUES(563,61,'game.started',1798583155660,1,'abxtpwmg7xhyqh','zp9nkt4xwch2qk','{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(564,61,'turn.started',1798583155660,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.66Z"}',2);
INSERT INTO events VALUES(565,62,'game.created',1798583155660,1,'zp9nkt4xwch2qk','abxtpwmg7xhyqh','{}',0);
INSERT INTO events VALUES(566,62,'game.started',1798583155660,1,'zp9nkt4xwch2qk','abxtpwmg7xhyqh','{"player_id":"zp9nkt4xwch2qk","side":"goats"}',0);
INSERT INTO events VALUES(567,62,'turn.started',1798583155660,1,'zp9nkt4xwch2qk',NULL,'{"player_id":"zp9nkt4xwch2qk","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.66Z"}',2);
INSERT INTO events VALUES(568,63,'game.created',1798583155673,1,'y3mqn186xk05s0','zp9nkt4xwch2qk','{}',0);
INSERT INTO events VALUES(569,63,'game.started',1798583155673,1,'y3mqn186xk05s0','zp9nkt4xwch2qk','{"player_id":"y3mqn186xk05s0","side":"goats"}',0);
INSERT INTO events VALUES(570,63,'turn.started',1798583155673,1,'y3mqn186xk05s0',NULL,'{"player_id":"y3mqn186xk05s0","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.673Z"}',9);
INSERT INTO events VALUES(571,64,'game.created',1798583155673,1,'zp9nkt4xwch2qk','y3mqn186xk05s0','{}',0);
INSERT INTO events VALUES(572,64,'game.started',1798583155673,1,'zp9nkt4xwch2qk','y3mqn186xk05s0','{"player_id":"zp9nkt4xwch2qk","side":"goats"}',0);
INSERT INTO events VALUES(573,64,'turn.started',1798583155673,1,'zp9nkt4xwch2qk',NULL,'{"player_id":"zp9nkt4xwch2qk","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.673Z"}',9);
INSERT INTO events VALUES(574,62,'game.finished',1798583155684,1,'zp9nkt4xwch2qk','abxtpwmg7xhyqh','{"winner":"goats","reason":"forfeit"}',0);
INSERT INTO events VALUES(575,59,'game.finished',1798583155684,1,'abxtpwmg7xhyqh','y3mqn186xk05s0','{"winner":"tigers","reason":"forfeit"}',0);
INSERT INTO events VALUES(576,60,'game.finished',1798583155684,1,'y3mqn186xk05s0','abxtpwmg7xhyqh','{"winner":"goats","reason":"forfeit"}',0);
INSERT INTO events VALUES(577,61,'game.finished',1798583155684,1,'abxtpwmg7xhyqh','zp9nkt4xwch2qk','{"winner":"tigers","reason":"forfeit"}',0);
INSERT INTO events VALUES(578,65,'game.created',1798583155727,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{}',0);
INSERT INTO events VALUES(579,65,'game.started',1798583155727,1,'abxtpwmg7xhyqh','jyh0asff93rs67','{"player_id":"abxtpwmg7xhyqh","side":"goats"}',0);
INSERT INTO events VALUES(580,65,'turn.started',1798583155727,1,'abxtpwmg7xhyqh',NULL,'{"player_id":"abxtpwmg7xhyqh","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.727Z"}',1);
INSERT INTO events VALUES(581,66,'game.created',1798583155727,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{}',0);
INSERT INTO events VALUES(582,66,'game.started',1798583155727,1,'jyh0asff93rs67','abxtpwmg7xhyqh','{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(583,66,'turn.started',1798583155727,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.727Z"}',1);
INSERT INTO events VALUES(584,67,'game.created',1798583155830,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(585,67,'challenge.created',1798583155830,1,'3bzrv0de7gmq7f','evmpvjrn5hf26j','{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(586,68,'game.created',1798583155862,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(587,68,'player.joined',1798583155863,1,'3bzrv0de7gmq7f','evmpvjrn5hf26j','{"player_id":"evmpvjrn5hf26j","side":"tigers"}',0);
INSERT INTO events VALUES(588,68,'game.started',1798583155863,1,'3bzrv0de7gmq7f','evmpvjrn5hf26j','{"player_id":"evmpvjrn5hf26j","side":"tigers"}',0);
INSERT INTO events VALUES(589,68,'turn.started',1798583155863,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0,"deadline":"2027-01-01T22:25:55.863Z"}',1);
INSERT INTO events VALUES(590,68,'move.played',1798583155865,1,'3bzrv0de7gmq7f','evmpvjrn5hf26j','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(591,68,'turn.started',1798583155865,1,NULL,'evmpvjrn5hf26j','{"player_id":"evmpvjrn5hf26j","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:55.865Z"}',0);
INSERT INTO events VALUES(592,69,'game.created',1798583155870,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(593,69,'player.joined',1798583155872,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(594,69,'game.started',1798583155872,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(595,69,'turn.started',1798583155872,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0}',0);
INSERT INTO events VALUES(596,69,'move.played',1798583155881,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c4","position":"TXXXT/XXXXX/XXXXX/XXGXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(597,69,'turn.started',1798583155881,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1}',0);
INSERT INTO events VALUES(598,69,'move.played',1798583155885,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":2,"move":"e1-d1","position":"TXXTX/XXXXX/XXXXX/XXGXX/TXXXT g @19 c0"}',0);
INSERT INTO events VALUES(599,69,'turn.started',1798583155885,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":2}',0);
INSERT INTO events VALUES(600,69,'move.played',1798583155888,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":3,"move":"b5","position":"TXXTX/XXXXX/XXXXX/XXGXX/TGXXT t @18 c0"}',0);
INSERT INTO events VALUES(601,69,'turn.started',1798583155888,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":3}',0);
INSERT INTO events VALUES(602,69,'move.played',1798583155897,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":4,"move":"e5-d5","position":"TXXTX/XXXXX/XXXXX/XXGXX/TGXTX g @18 c0"}',0);
INSERT INTO events VALUES(603,69,'turn.started',1798583155897,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":4}',0);
INSERT INTO events VALUES(604,69,'move.played',1798583155905,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":5,"move":"b3","position":"TXXTX/XXXXX/XGXXX/XXGXX/TGXTX t @17 c0"}',0);
INSERT INTO events VALUES(605,69,'turn.started',1798583155905,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":5}',0);
INSERT INTO events VALUES(606,69,'move.played',1798583155913,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":6,"move":"d5-c5","position":"TXXTX/XXXXX/XGXXX/XXGXX/TGTXX g @17 c0"}',0);
INSERT INTO events VALUES(607,69,'turn.started',1798583155913,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":6}',0);
INSERT INTO events VALUES(608,69,'move.played',1798583155920,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":7,"move":"c1","position":"TXGTX/XXXXX/XGXXX/XXGXX/TGTXX t @16 c0"}',0);
INSERT INTO events VALUES(609,69,'turn.started',1798583155920,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":7}',0);
INSERT INTO events VALUES(610,69,'move.played',1798583155922,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":8,"move":"a1-a2","position":"XXGTX/TXXXX/XGXXX/XXGXX/TGTXX g @16 c0"}',0);
INSERT INTO events VALUES(611,69,'turn.started',1798583155922,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":8}',0);
INSERT INTO events VALUES(612,69,'move.played',1798583155929,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":9,"move":"b2","position":"XXGTX/TGXXX/XGXXX/XXGXX/TGTXX t @15 c0"}',0);
INSERT INTO events VALUES(613,69,'turn.started',1798583155929,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":9}',0);
INSERT INTO events VALUES(614,69,'move.played',1798583155936,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":10,"move":"a2-a1","position":"TXGTX/XGXXX/XGXXX/XXGXX/TGTXX g @15 c0"}',0);
INSERT INTO events VALUES(615,69,'turn.started',1798583155936,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":10}',0);
INSERT INTO events VALUES(616,69,'move.played',1798583155959,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":11,"move":"a2","position":"TXGTX/GGXXX/XGXXX/XXGXX/TGTXX t @14 c0"}',0);
INSERT INTO events VALUES(617,69,'turn.started',1798583155959,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":11}',0);
INSERT INTO events VALUES(618,69,'move.played',1798583155975,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":12,"move":"a5-a4","position":"TXGTX/GGXXX/XGXXX/TXGXX/XGTXX g @14 c0"}',0);
INSERT INTO events VALUES(619,69,'turn.started',1798583155975,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":12}',0);
INSERT INTO events VALUES(620,69,'move.played',1798583155985,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":13,"move":"d4","position":"TXGTX/GGXXX/XGXXX/TXGGX/XGTXX t @13 c0"}',0);
INSERT INTO events VALUES(621,69,'turn.started',1798583155985,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":13}',0);
INSERT INTO events VALUES(622,69,'move.played',1798583155990,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":14,"move":"a1-b1","position":"XTGTX/GGXXX/XGXXX/TXGGX/XGTXX g @13 c0"}',0);
INSERT INTO events VALUES(623,69,'turn.started',1798583155990,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":14}',0);
INSERT INTO events VALUES(624,69,'move.played',1798583155997,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":15,"move":"d2","position":"XTGTX/GGXGX/XGXXX/TXGGX/XGTXX t @12 c0"}',0);
INSERT INTO events VALUES(625,69,'turn.started',1798583155997,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":15}',0);
INSERT INTO events VALUES(626,69,'move.played',1798583155998,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":16,"move":"c5-d5","position":"XTGTX/GGXGX/XGXXX/TXGGX/XGXTX g @12 c0"}',0);
INSERT INTO events VALUES(627,69,'turn.started',1798583155998,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":16}',0);
INSERT INTO events VALUES(628,69,'move.played',1798583156004,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":17,"move":"a5","position":"XTGTX/GGXGX/XGXXX/TXGGX/GGXTX t @11 c0"}',0);
INSERT INTO events VALUES(629,69,'turn.started',1798583156004,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":17}',0);
INSERT INTO events VALUES(630,69,'move.played',1798583156007,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":18,"move":"d5-e5","position":"XTGTX/GGXGX/XGXXX/TXGGX/GGXXT g @11 c0"}',0);
INSERT INTO events VALUES(631,69,'turn.started',1798583156007,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":18}',0);
INSERT INTO events VALUES(632,69,'move.played',1798583156012,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":19,"move":"c5","position":"XTGTX/GGXGX/XGXXX/TXGGX/GGGXT t @10 c0"}',0);
INSERT INTO events VALUES(633,69,'turn.started',1798583156012,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":19}',0);
INSERT INTO events VALUES(634,69,'move.played',1798583156015,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":20,"move":"a4-b4","position":"XTGTX/GGXGX/XGXXX/XTGGX/GGGXT g @10 c0"}',0);
INSERT INTO events VALUES(635,69,'turn.started',1798583156015,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":20}',0);
INSERT INTO events VALUES(636,69,'move.played',1798583156021,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":21,"move":"e2","position":"XTGTX/GGXGG/XGXXX/XTGGX/GGGXT t @9 c0"}',0);
INSERT INTO events VALUES(637,69,'turn.started',1798583156021,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":21}',0);
INSERT INTO events VALUES(638,69,'move.played',1798583156025,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":22,"move":"b4-a4","position":"XTGTX/GGXGG/XGXXX/TXGGX/GGGXT g @9 c0"}',0);
INSERT INTO events VALUES(639,69,'turn.started',1798583156025,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":22}',0);
INSERT INTO events VALUES(640,69,'move.played',1798583156028,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":23,"move":"d5","position":"XTGTX/GGXGG/XGXXX/TXGGX/GGGGT t @8 c0"}',0);
INSERT INTO events VALUES(641,69,'turn.started',1798583156028,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":23}',0);
INSERT INTO events VALUES(642,69,'move.played',1798583156033,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":24,"move":"e5-e4","position":"XTGTX/GGXGG/XGXXX/TXGGT/GGGGX g @8 c0"}',0);
INSERT INTO events VALUES(643,69,'turn.started',1798583156033,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":24}',0);
INSERT INTO events VALUES(644,69,'move.played',1798583156037,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":25,"move":"d3","position":"XTGTX/GGXGG/XGXGX/TXGGT/GGGGX t @7 c0"}',0);
INSERT INTO events VALUES(645,69,'turn.started',1798583156037,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":25}',0);
INSERT INTO events VALUES(646,69,'move.played',1798583156045,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":26,"move":"a4-b4","position":"XTGTX/GGXGG/XGXGX/XTGGT/GGGGX g @7 c0"}',0);
INSERT INTO events VALUES(647,69,'turn.started',1798583156045,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":26}',0);
INSERT INTO events VALUES(648,69,'move.played',1798583156048,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":27,"move":"a4","position":"XTGTX/GGXGG/XGXGX/GTGGT/GGGGX t @6 c0"}',0);
INSERT INTO events VALUES(649,69,'turn.started',1798583156048,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":27}',0);
INSERT INTO events VALUES(650,69,'move.played',1798583156053,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":28,"move":"b4-c3","position":"XTGTX/GGXGG/XGTGX/GXGGT/GGGGX g @6 c0"}',0);
INSERT INTO events VALUES(651,69,'turn.started',1798583156053,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":28}',0);
INSERT INTO events VALUES(652,69,'move.played',1798583156057,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":29,"move":"e3","position":"XTGTX/GGXGG/XGTGG/GXGGT/GGGGX t @5 c0"}',0);
INSERT INTO events VALUES(653,69,'turn.started',1798583156057,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":29}',0);
INSERT INTO events VALUES(654,69,'move.played',1798583156065,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":30,"move":"d1-e1","position":"XTGXT/GGXGG/XGTGG/GXGGT/GGGGX g @5 c0"}',0);
INSERT INTO events VALUES(655,69,'turn.started',1798583156065,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":30}',0);
INSERT INTO events VALUES(656,69,'move.played',1798583156069,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":31,"move":"b4","position":"XTGXT/GGXGG/XGTGG/GGGGT/GGGGX t @4 c0"}',0);
INSERT INTO events VALUES(657,69,'turn.started',1798583156069,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":31}',0);
INSERT INTO events VALUES(658,69,'move.played',1798583156072,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":32,"move":"b1-a1","position":"TXGXT/GGXGG/XGTGG/GGGGT/GGGGX g @4 c0"}',0);
INSERT INTO events VALUES(659,69,'turn.started',1798583156072,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":32}',0);
INSERT INTO events VALUES(660,69,'move.played',1798583156081,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":33,"move":"b1","position":"TGGXT/GGXGG/XGTGG/GGGGT/GGGGX t @3 c0"}',0);
INSERT INTO events VALUES(661,69,'turn.started',1798583156081,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":33}',0);
INSERT INTO events VALUES(662,69,'move.played',1798583156090,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":34,"move":"c3-c2","position":"TGGXT/GGTGG/XGXGG/GGGGT/GGGGX g @3 c0"}',0);
INSERT INTO events VALUES(663,69,'turn.started',1798583156090,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":34}',0);
INSERT INTO events VALUES(664,69,'move.played',1798583156097,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":35,"move":"e5","position":"TGGXT/GGTGG/XGXGG/GGGGT/GGGGG t @2 c0"}',0);
INSERT INTO events VALUES(665,69,'turn.started',1798583156097,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":35}',0);
INSERT INTO events VALUES(666,69,'move.played',1798583156113,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":36,"move":"e1-d1","position":"TGGTX/GGTGG/XGXGG/GGGGT/GGGGG g @2 c0"}',0);
INSERT INTO events VALUES(667,69,'turn.started',1798583156113,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":36}',0);
INSERT INTO events VALUES(668,69,'move.played',1798583156116,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":37,"move":"e1","position":"TGGTG/GGTGG/XGXGG/GGGGT/GGGGG t @1 c0"}',0);
INSERT INTO events VALUES(669,69,'turn.started',1798583156116,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":37}',0);
INSERT INTO events VALUES(670,69,'move.played',1798583156119,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":38,"move":"c2-c3","position":"TGGTG/GGXGG/XGTGG/GGGGT/GGGGG g @1 c0"}',0);
INSERT INTO events VALUES(671,69,'turn.started',1798583156119,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":38}',0);
INSERT INTO events VALUES(672,69,'move.played',1798583156123,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":39,"move":"a3","position":"TGGTG/GGXGG/GGTGG/GGGGT/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(673,69,'turn.started',1798583156123,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":39}',0);
INSERT INTO events VALUES(674,69,'move.played',1798583156125,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":40,"move":"c3-c2","position":"TGGTG/GGTGG/GGXGG/GGGGT/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(675,69,'turn.started',1798583156125,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":40}',0);
INSERT INTO events VALUES(676,69,'move.played',1798583156129,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":41,"move":"d4-c3","position":"TGGTG/GGTGG/GGGGG/GGGXT/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(677,69,'turn.started',1798583156129,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":41}',0);
INSERT INTO events VALUES(678,69,'move.played',1798583156134,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":42,"move":"e4-d4","position":"TGGTG/GGTGG/GGGGG/GGGTX/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(679,69,'turn.started',1798583156134,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":42}',0);
INSERT INTO events VALUES(680,69,'move.played',1798583156138,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":43,"move":"e3-e4","position":"TGGTG/GGTGG/GGGGX/GGGTG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(681,69,'turn.started',1798583156138,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":43}',0);
INSERT INTO events VALUES(682,69,'move.played',1798583156141,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":44,"move":"d4-e3","position":"TGGTG/GGTGG/GGGGT/GGGXG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(683,69,'turn.started',1798583156141,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":44}',0);
INSERT INTO events VALUES(684,69,'move.played',1798583156148,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":45,"move":"d3-d4","position":"TGGTG/GGTGG/GGGXT/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(685,69,'turn.started',1798583156148,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":45}',0);
INSERT INTO events VALUES(686,69,'move.played',1798583156150,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":46,"move":"e3-d3","position":"TGGTG/GGTGG/GGGTX/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(687,69,'turn.started',1798583156150,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":46}',0);
INSERT INTO events VALUES(688,69,'move.played',1798583156152,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":47,"move":"d2-e3","position":"TGGTG/GGTXG/GGGTG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(689,69,'turn.started',1798583156152,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":47}',0);
INSERT INTO events VALUES(690,69,'move.played',1798583156154,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":48,"move":"d3-d2","position":"TGGTG/GGTTG/GGGXG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(691,69,'turn.started',1798583156154,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":48}',0);
INSERT INTO events VALUES(692,69,'move.played',1798583156155,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":49,"move":"e3-d3","position":"TGGTG/GGTTG/GGGGX/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(693,69,'turn.started',1798583156155,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":49}',0);
INSERT INTO events VALUES(694,69,'move.played',1798583156157,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":50,"move":"d2-e3","position":"TGGTG/GGTXG/GGGGT/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(695,69,'turn.started',1798583156157,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":50}',0);
INSERT INTO events VALUES(696,69,'move.played',1798583156158,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":51,"move":"e2-d2","position":"TGGTG/GGTGX/GGGGT/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(697,69,'turn.started',1798583156158,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":51}',0);
INSERT INTO events VALUES(698,69,'move.played',1798583156165,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":52,"move":"e3-e2","position":"TGGTG/GGTGT/GGGGX/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(699,69,'turn.started',1798583156165,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":52}',0);
INSERT INTO events VALUES(700,69,'move.played',1798583156172,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":53,"move":"d2-e3","position":"TGGTG/GGTXT/GGGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(701,69,'turn.started',1798583156172,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":53}',0);
INSERT INTO events VALUES(702,69,'move.played',1798583156177,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":54,"move":"e2-d2","position":"TGGTG/GGTTX/GGGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(703,69,'turn.started',1798583156177,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":54}',0);
INSERT INTO events VALUES(704,69,'move.played',1798583156182,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":55,"move":"e1-e2","position":"TGGTX/GGTTG/GGGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(705,69,'turn.started',1798583156182,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":55}',0);
INSERT INTO events VALUES(706,69,'move.played',1798583156187,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":56,"move":"d1-e1","position":"TGGXT/GGTTG/GGGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(707,69,'turn.started',1798583156187,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":56}',0);
INSERT INTO events VALUES(708,69,'move.played',1798583156192,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":57,"move":"c1-d1","position":"TGXGT/GGTTG/GGGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(709,69,'turn.started',1798583156192,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":57}',0);
INSERT INTO events VALUES(710,69,'move.played',1798583156198,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":58,"move":"d2-c1","position":"TGTGT/GGTXG/GGGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(711,69,'turn.started',1798583156198,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":58}',0);
INSERT INTO events VALUES(712,69,'move.played',1798583156205,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":59,"move":"e2-d2","position":"TGTGT/GGTGX/GGGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(713,69,'turn.started',1798583156205,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":59}',0);
INSERT INTO events VALUES(714,69,'move.played',1798583156209,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":60,"move":"e1-e2","position":"TGTGX/GGTGT/GGGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(715,69,'turn.started',1798583156209,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":60}',0);
INSERT INTO events VALUES(716,69,'move.played',1798583156211,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":61,"move":"d1-e1","position":"TGTXG/GGTGT/GGGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(717,69,'turn.started',1798583156211,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":61}',0);
INSERT INTO events VALUES(718,69,'move.played',1798583156213,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":62,"move":"c1-d1","position":"TGXTG/GGTGT/GGGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(719,69,'turn.started',1798583156213,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":62}',0);
INSERT INTO events VALUES(720,69,'move.played',1798583156216,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":63,"move":"b1-c1","position":"TXGTG/GGTGT/GGGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(721,69,'turn.started',1798583156216,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":63}',0);
INSERT INTO events VALUES(722,69,'move.played',1798583156226,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":64,"move":"a1-b1","position":"XTGTG/GGTGT/GGGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(723,69,'turn.started',1798583156226,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":64}',0);
INSERT INTO events VALUES(724,69,'move.played',1798583156236,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":65,"move":"b2-a1","position":"GTGTG/GXTGT/GGGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(725,69,'turn.started',1798583156236,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":65}',0);
INSERT INTO events VALUES(726,69,'move.played',1798583156242,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":66,"move":"c2-b2","position":"GTGTG/GTXGT/GGGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(727,69,'turn.started',1798583156242,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":66}',0);
INSERT INTO events VALUES(728,69,'move.played',1798583156246,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":67,"move":"c3-c2","position":"GTGTG/GTGGT/GGXGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(729,69,'turn.started',1798583156246,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":67}',0);
INSERT INTO events VALUES(730,69,'move.played',1798583156252,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":68,"move":"b2-c3","position":"GTGTG/GXGGT/GGTGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(731,69,'turn.started',1798583156252,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":68}',0);
INSERT INTO events VALUES(732,69,'move.played',1798583156256,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":69,"move":"b3-b2","position":"GTGTG/GGGGT/GXTGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(733,69,'turn.started',1798583156256,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":69}',0);
INSERT INTO events VALUES(734,69,'move.played',1798583156258,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":70,"move":"c3-b3","position":"GTGTG/GGGGT/GTXGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(735,69,'turn.started',1798583156258,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":70}',0);
INSERT INTO events VALUES(736,69,'move.played',1798583156278,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":71,"move":"d2-c3","position":"GTGTG/GGGXT/GTGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(737,69,'turn.started',1798583156278,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":71}',0);
INSERT INTO events VALUES(738,69,'move.played',1798583156285,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":72,"move":"d1-d2","position":"GTGXG/GGGTT/GTGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(739,69,'turn.started',1798583156285,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":72}',0);
INSERT INTO events VALUES(740,69,'move.played',1798583156293,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":73,"move":"c1-d1","position":"GTXGG/GGGTT/GTGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(741,69,'turn.started',1798583156293,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":73}',0);
INSERT INTO events VALUES(742,69,'move.played',1798583156298,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":74,"move":"d2-c1","position":"GTTGG/GGGXT/GTGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(743,69,'turn.started',1798583156298,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":74}',0);
INSERT INTO events VALUES(744,69,'move.played',1798583156301,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":75,"move":"e1-d2","position":"GTTGX/GGGGT/GTGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(745,69,'turn.started',1798583156301,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":75}',0);
INSERT INTO events VALUES(746,69,'move.played',1798583156308,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":76,"move":"e2-e1","position":"GTTGT/GGGGX/GTGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(747,69,'turn.started',1798583156308,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":76}',0);
INSERT INTO events VALUES(748,69,'move.played',1798583156317,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":77,"move":"d2-e2","position":"GTTGT/GGGXG/GTGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(749,69,'turn.started',1798583156317,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":77}',0);
INSERT INTO events VALUES(750,69,'move.played',1798583156319,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":78,"move":"e1-d2","position":"GTTGX/GGGTG/GTGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(751,69,'turn.started',1798583156319,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":78}',0);
INSERT INTO events VALUES(752,69,'move.played',1798583156330,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":79,"move":"d1-e1","position":"GTTXG/GGGTG/GTGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(753,69,'turn.started',1798583156330,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":79}',0);
INSERT INTO events VALUES(754,69,'move.played',1798583156336,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":80,"move":"d2-d1","position":"GTTTG/GGGXG/GTGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(755,69,'turn.started',1798583156336,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":80}',0);
INSERT INTO events VALUES(756,69,'move.played',1798583156338,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":81,"move":"c3-d2","position":"GTTTG/GGGGG/GTXGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(757,69,'turn.started',1798583156338,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":81}',0);
INSERT INTO events VALUES(758,69,'move.played',1798583156342,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":82,"move":"b3-c3","position":"GTTTG/GGGGG/GXTGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(759,69,'turn.started',1798583156342,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":82}',0);
INSERT INTO events VALUES(760,69,'move.played',1798583156346,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":83,"move":"b2-b3","position":"GTTTG/GXGGG/GGTGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(761,69,'turn.started',1798583156346,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":83}',0);
INSERT INTO events VALUES(762,69,'move.played',1798583156351,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":84,"move":"c1-b2","position":"GTXTG/GTGGG/GGTGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(763,69,'turn.started',1798583156351,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":84}',0);
INSERT INTO events VALUES(764,69,'move.played',1798583156354,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":85,"move":"d2-c1","position":"GTGTG/GTGXG/GGTGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(765,69,'turn.started',1798583156354,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":85}',0);
INSERT INTO events VALUES(766,69,'move.played',1798583156356,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":86,"move":"c3-d2","position":"GTGTG/GTGTG/GGXGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(767,69,'turn.started',1798583156356,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":86}',0);
INSERT INTO events VALUES(768,69,'move.played',1798583156359,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":87,"move":"c2-c3","position":"GTGTG/GTXTG/GGGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(769,69,'turn.started',1798583156359,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":87}',0);
INSERT INTO events VALUES(770,69,'move.played',1798583156360,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":88,"move":"b2-c2","position":"GTGTG/GXTTG/GGGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(771,69,'turn.started',1798583156360,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":88}',0);
INSERT INTO events VALUES(772,69,'move.played',1798583156363,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":89,"move":"c1-b2","position":"GTXTG/GGTTG/GGGGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(773,69,'turn.started',1798583156363,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":89}',0);
INSERT INTO events VALUES(774,69,'move.played',1798583156366,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":90,"move":"c2-c1","position":"GTTTG/GGXTG/GGGGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(775,69,'turn.started',1798583156366,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":90}',0);
INSERT INTO events VALUES(776,69,'move.played',1798583156368,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":91,"move":"c3-c2","position":"GTTTG/GGGTG/GGXGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(777,69,'turn.started',1798583156368,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":91}',0);
INSERT INTO events VALUES(778,69,'move.played',1798583156374,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":92,"move":"d2-c3","position":"GTTTG/GGGXG/GGTGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(779,69,'turn.started',1798583156374,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":92}',0);
INSERT INTO events VALUES(780,69,'move.played',1798583156377,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":93,"move":"c2-d2","position":"GTTTG/GGXGG/GGTGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(781,69,'turn.started',1798583156377,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":93}',0);
INSERT INTO events VALUES(782,69,'move.played',1798583156380,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":94,"move":"c1-c2","position":"GTXTG/GGTGG/GGTGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(783,69,'turn.started',1798583156380,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":94}',0);
INSERT INTO events VALUES(784,69,'move.played',1798583156383,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":95,"move":"d2-c1","position":"GTGTG/GGTXG/GGTGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(785,69,'turn.started',1798583156383,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":95}',0);
INSERT INTO events VALUES(786,69,'move.played',1798583156385,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":96,"move":"d1-d2","position":"GTGXG/GGTTG/GGTGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(787,69,'turn.started',1798583156385,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":96}',0);
INSERT INTO events VALUES(788,69,'move.played',1798583156389,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":97,"move":"c1-d1","position":"GTXGG/GGTTG/GGTGG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(789,69,'turn.started',1798583156389,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":97}',0);
INSERT INTO events VALUES(790,69,'move.played',1798583156392,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":98,"move":"d2-c1","position":"GTTGG/GGTXG/GGTGG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(791,69,'turn.started',1798583156392,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":98}',0);
INSERT INTO events VALUES(792,69,'move.played',1798583156394,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":99,"move":"d3-d2","position":"GTTGG/GGTGG/GGTXG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(793,69,'turn.started',1798583156394,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":99}',0);
INSERT INTO events VALUES(794,69,'move.played',1798583156395,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":100,"move":"c3-d3","position":"GTTGG/GGTGG/GGXTG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(795,69,'turn.started',1798583156395,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":100}',0);
INSERT INTO events VALUES(796,69,'move.played',1798583156398,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":101,"move":"b2-c3","position":"GTTGG/GXTGG/GGGTG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(797,69,'turn.started',1798583156398,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":101}',0);
INSERT INTO events VALUES(798,69,'move.played',1798583156402,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":102,"move":"c2-b2","position":"GTTGG/GTXGG/GGGTG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(799,69,'turn.started',1798583156402,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":102}',0);
INSERT INTO events VALUES(800,69,'move.played',1798583156406,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":103,"move":"d2-c2","position":"GTTGG/GTGXG/GGGTG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(801,69,'turn.started',1798583156406,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":103}',0);
INSERT INTO events VALUES(802,69,'move.played',1798583156408,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":104,"move":"d3-d2","position":"GTTGG/GTGTG/GGGXG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(803,69,'turn.started',1798583156408,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":104}',0);
INSERT INTO events VALUES(804,69,'move.played',1798583156412,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":105,"move":"e3-d3","position":"GTTGG/GTGTG/GGGGX/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(805,69,'turn.started',1798583156412,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":105}',0);
INSERT INTO events VALUES(806,69,'move.played',1798583156414,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":106,"move":"d2-e3","position":"GTTGG/GTGXG/GGGGT/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(807,69,'turn.started',1798583156414,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":106}',0);
INSERT INTO events VALUES(808,69,'move.played',1798583156415,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":107,"move":"c3-d2","position":"GTTGG/GTGGG/GGXGT/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(809,69,'turn.started',1798583156415,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":107}',0);
INSERT INTO events VALUES(810,69,'move.played',1798583156417,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":108,"move":"b2-c3","position":"GTTGG/GXGGG/GGTGT/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(811,69,'turn.started',1798583156417,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":108}',0);
INSERT INTO events VALUES(812,69,'move.played',1798583156420,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":109,"move":"c2-b2","position":"GTTGG/GGXGG/GGTGT/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(813,69,'turn.started',1798583156420,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":109}',0);
INSERT INTO events VALUES(814,69,'move.played',1798583156421,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":110,"move":"c3-c2","position":"GTTGG/GGTGG/GGXGT/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(815,69,'turn.started',1798583156421,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":110}',0);
INSERT INTO events VALUES(816,69,'move.played',1798583156424,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":111,"move":"d3-c3","position":"GTTGG/GGTGG/GGGXT/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(817,69,'turn.started',1798583156424,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":111}',0);
INSERT INTO events VALUES(818,69,'move.played',1798583156427,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":112,"move":"e3-d3","position":"GTTGG/GGTGG/GGGTX/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(819,69,'turn.started',1798583156427,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":112}',0);
INSERT INTO events VALUES(820,69,'move.played',1798583156428,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":113,"move":"d2-e3","position":"GTTGG/GGTXG/GGGTG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(821,69,'turn.started',1798583156428,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":113}',0);
INSERT INTO events VALUES(822,69,'move.played',1798583156430,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":114,"move":"c1-d2","position":"GTXGG/GGTTG/GGGTG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(823,69,'turn.started',1798583156430,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":114}',0);
INSERT INTO events VALUES(824,69,'move.played',1798583156432,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":115,"move":"b2-c1","position":"GTGGG/GXTTG/GGGTG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(825,69,'turn.started',1798583156432,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":115}',0);
INSERT INTO events VALUES(826,69,'move.played',1798583156434,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":116,"move":"c2-b2","position":"GTGGG/GTXTG/GGGTG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(827,69,'turn.started',1798583156434,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":116}',0);
INSERT INTO events VALUES(828,69,'move.played',1798583156436,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":117,"move":"c3-c2","position":"GTGGG/GTGTG/GGXTG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(829,69,'turn.started',1798583156436,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":117}',0);
INSERT INTO events VALUES(830,69,'move.played',1798583156442,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":118,"move":"b2-c3","position":"GTGGG/GXGTG/GGTTG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(831,69,'turn.started',1798583156442,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":118}',0);
INSERT INTO events VALUES(832,69,'move.played',1798583156443,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":119,"move":"a1-b2","position":"XTGGG/GGGTG/GGTTG/GGGGG/GGGGG t @0 c0"}',0);
INSERT INTO events VALUES(833,69,'turn.started',1798583156443,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":119}',0);
INSERT INTO events VALUES(834,69,'move.played',1798583156449,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":120,"move":"b1-a1","position":"TXGGG/GGGTG/GGTTG/GGGGG/GGGGG g @0 c0"}',0);
INSERT INTO events VALUES(835,69,'turn.started',1798583156449,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":120}',0);
INSERT INTO events VALUES(836,70,'game.created',1798583156451,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(837,70,'player.joined',1798583156458,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(838,70,'game.started',1798583156458,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(839,70,'turn.started',1798583156458,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0,"deadline":"2027-01-01T22:25:56.458Z"}',2);
INSERT INTO events VALUES(840,70,'move.played',1798583156462,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(841,70,'turn.started',1798583156462,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:56.462Z"}',0);
INSERT INTO events VALUES(842,71,'game.created',1798583156466,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(843,71,'player.joined',1798583156469,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(844,71,'game.started',1798583156469,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(845,71,'turn.started',1798583156469,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":0}',0);
INSERT INTO events VALUES(846,71,'move.played',1798583156481,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1,"move":"a1-b1","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1"}',0);
INSERT INTO events VALUES(847,71,'turn.started',1798583156481,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1}',0);
INSERT INTO events VALUES(848,71,'move.played',1798583156484,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":2,"move":"c5-d5","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1"}',0);
INSERT INTO events VALUES(849,71,'turn.started',1798583156484,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":2}',0);
INSERT INTO events VALUES(850,71,'move.played',1798583156486,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":3,"move":"b1-a1","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1"}',0);
INSERT INTO events VALUES(851,71,'turn.started',1798583156486,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":3}',0);
INSERT INTO events VALUES(852,71,'move.played',1798583156488,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":4,"move":"d5-c5","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1"}',0);
INSERT INTO events VALUES(853,71,'turn.started',1798583156488,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":4}',0);
INSERT INTO events VALUES(854,71,'move.played',1798583156493,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":5,"move":"a1-b1","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1"}',0);
INSERT INTO events VALUES(855,71,'turn.started',1798583156493,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":5}',0);
INSERT INTO events VALUES(856,72,'game.created',1798583156496,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(857,72,'player.joined',1798583156499,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(858,72,'game.started',1798583156499,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(859,72,'turn.started',1798583156499,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0,"deadline":"2027-01-05T22:25:56.499Z"}',0);
INSERT INTO events VALUES(860,72,'move.played',1798583156503,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(861,72,'turn.started',1798583156503,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1,"deadline":"2027-01-05T22:25:56.503Z"}',5);
INSERT INTO events VALUES(862,72,'time.extended',1798583156513,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","deadline":"2027-01-07T22:25:56.508Z","time":172800000000000}',0);
INSERT INTO events VALUES(863,73,'game.created',1798583156517,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(864,73,'player.joined',1798583156519,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(865,73,'game.started',1798583156519,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(866,73,'turn.started',1798583156519,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0,"deadline":"2027-01-01T22:25:56.519Z"}',1);
INSERT INTO events VALUES(867,73,'move.played',1798583156523,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(868,73,'turn.started',1798583156523,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:56.523Z"}',0);
INSERT INTO events VALUES(869,73,'takeback.offered',1798583156527,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(870,74,'game.created',1798583156530,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(871,74,'player.joined',1798583156534,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(872,74,'game.started',1798583156534,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(873,74,'turn.started',1798583156534,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0,"deadline":"2026-12-29T22:55:56.534Z"}',0);
INSERT INTO events VALUES(874,74,'move.played',1798583156541,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"b1","position":"TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(875,74,'turn.started',1798583156541,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1,"deadline":"2026-12-29T22:55:56.541Z"}',0);
INSERT INTO events VALUES(876,74,'move.played',1798583156549,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":2,"move":"a1xc1","captured":["b1"],"position":"XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1"}',0);
INSERT INTO events VALUES(877,74,'turn.started',1798583156549,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":2,"deadline":"2026-12-29T22:55:56.549Z"}',0);
INSERT INTO events VALUES(878,74,'draw.offered',1798583156551,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(879,74,'message.sent',1798583156553,0,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","text":"It''s మేక 🐐"}',0);
INSERT INTO events VALUES(880,75,'game.created',1798583156556,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(881,75,'player.joined',1798583156559,1,'3bzrv0de7gmq7f','wan4gtwqnqr1p5','{"player_id":"wan4gtwqnqr1p5","side":"tigers"}',0);
INSERT INTO events VALUES(882,75,'game.started',1798583156559,1,'3bzrv0de7gmq7f','wan4gtwqnqr1p5','{"player_id":"wan4gtwqnqr1p5","side":"tigers"}',0);
INSERT INTO events VALUES(883,75,'turn.started',1798583156559,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0,"deadline":"2027-01-01T22:25:56.559Z"}',0);
INSERT INTO events VALUES(884,75,'move.played',1798583156566,1,'3bzrv0de7gmq7f','wan4gtwqnqr1p5','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(885,75,'turn.started',1798583156566,1,NULL,'wan4gtwqnqr1p5','{"player_id":"wan4gtwqnqr1p5","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:56.566Z"}',0);
INSERT INTO events VALUES(886,75,'vacation.started',1798583156568,1,'3bzrv0de7gmq7f','wan4gtwqnqr1p5','{"player_id":"wan4gtwqnqr1p5","side":"tigers","deadline":"2027-02-02T23:59:59.998Z","until":"2027-01-31T00:00:00Z"}',0);
INSERT INTO events VALUES(887,76,'game.created',1798583156575,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(888,76,'game.started',1798583156575,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(889,76,'turn.started',1798583156575,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0}',0);
INSERT INTO events VALUES(890,76,'move.played',1798583156582,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}',0);
INSERT INTO events VALUES(891,76,'turn.started',1798583156582,1,NULL,NULL,'{"player_id":"computer-easy","side":"tigers","ply":1}',0);
INSERT INTO events VALUES(892,76,'move.played',1798583156587,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"computer-easy","side":"tigers","ply":2,"move":"a5-b4","position":"TXXXT/XXXXX/XXGXX/XTXXX/XXXXT g @19 c0"}',0);
INSERT INTO events VALUES(893,76,'turn.started',1798583156587,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":2}',0);
INSERT INTO events VALUES(894,77,'game.created',1798583156592,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats"}',0);
INSERT INTO events VALUES(895,77,'player.joined',1798583156600,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(896,77,'game.started',1798583156600,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers"}',0);
INSERT INTO events VALUES(897,77,'turn.started',1798583156600,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":0,"deadline":"2027-01-01T22:25:56.6Z"}',4);
INSERT INTO events VALUES(898,77,'move.played',1798583156609,1,'3bzrv0de7gmq7f','geha99btqtwwfn','{"player_id":"3bzrv0de7gmq7f","side":"goats","ply":1,"move":"b1","position":"T/TGXXXX/XXXXXX/XXXXXX/XXXX t @11 c0"}',0);
INSERT INTO events VALUES(899,77,'turn.started',1798583156609,1,NULL,'geha99btqtwwfn','{"player_id":"geha99btqtwwfn","side":"tigers","ply":1,"deadline":"2027-01-01T22:25:56.609Z"}',0);
INSERT INTO events VALUES(900,78,'game.created',1798583156627,1,'jyh0asff93rs67','ea5wetw7wr7vyt','{}',0);
INSERT INTO events VALUES(901,78,'game.started',1798583156627,1,'jyh0asff93rs67','ea5wetw7wr7vyt','{"player_id":"jyh0asff93rs67","side":"goats"}',0);
INSERT INTO events VALUES(902,78,'turn.started',1798583156627,1,'jyh0asff93rs67',NULL,'{"player_id":"jyh0asff93rs67","side":"goats","ply":0,"deadline":"2027-01-01T22:25:56.627Z"}',1);
INSERT INTO events VALUES(903,79,'game.created',1798583156627,1,'ea5wetw7wr7vyt','jyh0asff93rs67','{}',0);
INSERT INTO events VALUES(904,79,'game.started',1798583156627,1,'ea5wetw7wr7vyt','jyh0asff93rs67','{"player_id":"ea5wetw7wr7vyt","side":"goats"}',0);
INSERT INTO events VALUES(905,79,'turn.started',1798583156627,1,'ea5wetw7wr7vyt',NULL,'{"player_id":"ea5wetw7wr7vyt","side":"goats","ply":0,"deadline":"2027-01-01T22:25:56.627Z"}',1);
INSERT INTO events VALUES(906,80,'game.created',1798583156664,1,'3bzrv0de7gmq7f',NULL,'{"player_id":"3bzrv0de7gmq7f"}',0);
DELETE FROM stored_responses;
INSERT INTO stored_responses VALUES(X'DD2E9E300B7762A8CBC4DA056A1048A4F8B504DCFA56B0E42323685620CB36D4',X'CE6E380EC4FFACAB95597EA6101932531DA50B54AA817833F49A02A63FDE5AFED8129A9AB21660A74747BB88747487DFDF700A6AC0F7338C19FC5BF6D4B682F0635420D3ED9CDF0A9B40B42B0ACE9320DFD1C0D96D6B247BE1698696EA26FAB98A0A99278017BB1F994440953014A9E3C27DB274E089BB8C2071BDA1536786C6E577455E53A74B0635C9FBEC418FB1AF485775545DDEADA8C60C9362360309CA73B863564E6307D69736E1C1A3DF2132FB6F5B8B3BB24F7AB1CEDC697A65E45495C88767BF0F19BF799C803FA24D57C364B75BF1E6632AE648E1916D5C99698FCA7D7036A9F8A68A973BAE15E73555C14BDDF3B97E879693F8256A7A2AA24AE45BE5F138761AFF7D585071728BB21B9903F4A2A5B9486F5DD64C3870C9C3320C9F8367FFE6C88918F161B5153938B456D3FFC6A6C88489262EBD356A3373119FC9E4F5B6328648113ED5DCC3F7A1235D07782AABC795B4403E72724D68A2D574A8668DEF59D407E65F7332D737B26058FCD7D13D08B4CE418D40FA4007AE8F1ACB9903683CB151556F9ACCA4A076170F4B2B0D028F85E6A1FCC68395394399659495A113AE6A900BEB6F2C55E84D9D0F5DEFE504DE09383F7681FAA184FD3C697182899045BFA86FD409CDBE4052406D554BE07875A85BD5B534929557FBBA707957B02C83D37F80864775BCBF4CC2415E63D25E20F25355D0033C76B7B321C12D3593B8F38CC91C186BD50098A0DDF1FE70B820FDAF7B08CB7C5DC3A9ABAF11F44B3A81AB90913FAB62ED99DC6497716C046B3862B9DC9A5C2DA8425C11730058CB6EC5C4F0BE6DA3078E2A0D9D5C04CCA72FDA1CCAEB00039412490309FD8C27EBBA4660D1FA23E3AE36250C0C51F6EC3EC4FBC765456AA696BB1C4FF567F91CE2CB79A146AF6DFFE060E5316E8E7C5ADBC84CBAAE982A0808A279214B2D3B74DED426EE26666B6A159CC4BB0A3C051516CEC80911230DDABC1B86F3B874E18A5E30B8C83149DBB60C0205B395BEA651AC5F036E64C42CEDA4EED4F8FEFD816FAF9A49F1BC64CC3439E0132DCF6FDA3E7CA3C2B1142DAC460C96B7E179A5779452B05AD76BE16304A1A1C32B6D57157DF6AECF6D31729EE3CA16F5A0F0A370849F98F97E5480060B1A22348927CF37A5334AB8D507A041464D89255600CA93C18CE41C7108033A7D8C1FC7F8F6C522B1AEE25EFE0AE7F74DB478C99265F3B4A15AEB8EA2F6A3544071D76628B10A60E54A795B130C371B7EE582A83B7AFE38719084F5C81A381DBAB25348CDBA954B0A07F79E38D82D52535B678CDAD72E202E8BB47CC90F3D4D6364BEC4BB66E05E7B74119FB47E052C1301CE39198821DF8B2553AEA53CA99A76C145E2BA7685103E21D09C31F2F66B278C3B366027627525943446C6EC59BDE44DF915DD6BCD58F4FCA54916211FA11032A89F4467BDEBD306F903D572F11896DD12D33E72C9D421D9CEE9BE79CBAFF524291A5AB0D9',1798669556664);
DELETE FROM server_key;
INSERT INTO server_key VALUES(1,0,X'F5D5BFE09C4B84C6E03CAA0F26A6B36EB3DA9EA69FA04A8702F69D538123F788');
DELETE FROM channels;
INSERT INTO channels VALUES(1,'hk4dr5ctnp27kt','evmpvjrn5hf26j','mail',X'783577B42BA9F4AA05F3F5EBEF807176C7A54E2D3805064493C1B606B8D9CF88B778AA94BEE9E96624AEE863FAE82895CDB73A67D9A6659247439FDE616FE8153CD835952E68E8',1798583155793,0,1798583155973,0,'',0,0,0,'','');
INSERT INTO channels VALUES(2,'t94dh684qzswpg','evmpvjrn5hf26j','standard',X'F4ABE187DEA2B9943F06AB652620983EB5E3630CFD18391EF13F293AF4393D2AA1AD399842DC4FB1D2BA6798CA05FC09C11278ED553018F57E89C1F65A5AB98D1AFB428FCF28993A15FBADCA50C892B33E553C3FB14CF09EB3AD3943C357044A84168351F1E952011D8FDA807906C7A2BE75C720D98AE37BB46F55EF35',1798583155850,0,0,1798583155959,'the receiver answered 503 Service Unavailable',503,1,0,'','');
INSERT INTO channels VALUES(3,'dqn2hqz5ce3390','evmpvjrn5hf26j','push',X'38B014C865BAC48C386576FC0E5B607F937570DA2CF32A82ABAFF35AC96262A2007845B6815A7764BB40C94DBB3AAB9AEEEE8DB3CCA593ED3B3F4C54410FD62E5D8B636728402B174C279EA3FCD62479F71DA0A7F13A8CC227090EB81FA1EBC8D5F9EB2CCA1859771A6F4F9CE6DB5753FE4FB432F27C9C3817CB26DC92947C05B8FB95519087A4DD07F36396A4DCB641B537E0BDF960A7BE88E23106C8B6C4F95E4C7C3571AEF84858A4F080D82BEFBDA3BD8908599A02AF066E8E973474E5DBEC13FE2CA27E9C6AC481B2CAD93DAFD73107C71E8627CE6E00B5B9065806286D7C28836EBE406D261F4EB384D857BA283F430AEF5BB71EC8AC7E6AA9F359',1798583155852,0,0,1798583155959,'the receiver answered 503 Service Unavailable',503,0,0,'y6867kc95dp6xk','fw1mvwx4a4kaw22psz4en4qz3dtsmfw0');
DELETE FROM emails;
INSERT INTO emails VALUES('evmpvjrn5hf26j',X'E4982DA8C269A0DEA6704D3E3A0ED9C13591D30555344F9C57716A55AEB9D149',X'F44BDBEF6F2199B7B290BA486B1138C0D70D5C5C5FA1D57F91927A511D83BC59',X'C34493AAA18CF504297CFAADC9274AF4A58DE0F6470541F456D5167D0945B927FDFFFE37E5FC757C86CF34DC60AD7518F48126AC8F5C26C89D31563E337C9B62FA4B1D79559CEBCFA1FF747F8236366FC49A6DEBE06B2C64B5B137A8A560ACC2097EC2CE8C8934E83A63445A8B072B2ABD85EF045047E8ECBA323E213CECACBA6284285FEBFD8E9C5F4CBD86FC69DA22C56501A958FC4AE616BEAF8EB9303BF7BB89B3F71134',1798583155793);
DELETE FROM mail_codes;
INSERT INTO mail_codes VALUES(X'2ABFA03E2B52EF810EACC3EBF56A20CBCC137265442EC8D77545C836C078644C','evmpvjrn5hf26j','confirm',1798669555816);
INSERT INTO mail_codes VALUES(X'2D432D677F597A4C1BA2EE867A0D16A57A66D988E2041AD87270DF1DFB5DF0E7','evmpvjrn5hf26j','sign-in',1798584055805);
DELETE FROM servers;
DELETE FROM claims;
DELETE FROM game_histories;
INSERT INTO game_histories VALUES(69,X'091008ECDEEF0310890008ECDEEF0300890008ECFEE70310890004ECFEE70300890004EC7EF70310894000EC7EF70300894000EC3EFF0310892000EC3EFF0300892000ECBCFF0310890100ECBCFF0300890100EC7CFF0310894000EC7CFF0300894000EC7AFF0310890200EC7AFF0300890200ECF8FF0310890100ECF8FF0300890100CCFCFF0310910100CCFCFF0300910100D4FCFF0310950000D4FCFF0300950000D4FAFF0310850200D4FAFF0300850200E4FAFF0310890200E4FAFF0300890200E8FAFF03108A0200E8FAFF03008A02006AFAFF03104A02006AFAFF03004A02006ADBFF03100A12006ADBFF03000A1200EACBFF03100A0A00EACBFF03000A0A00EAE9FF0310020B00EAE9FF0300020B00F2E9FF0310060A00F2E9FF0300060A00D2EBFF0310160800D2EBFF0300160800D2EDFF0310060900D2EDFF0300060900E2EDFF03100E0800E2EDFF03000E0800E2CFFF03100E1000E2CFFF03000E100062DFFF03104A100062DFFF03004A10006ADDFF03104A01006ADDFF03004A01006AFCFF03108A01006AFCFF03008A0100E2FCFF03100E0100E2FCFF03000E0100E2DDFF03100E1000E2DDFF03000E1000E2DEFF03108A1000E2DEFF03008A1000EADCFF0310821100EADCFF0300821100F2DCFF0310861000F2DCFF0300861000F29EFF0310862000F29EFF030086200072BEFF031046200072BEFF0300');
DELETE FROM fan_outs;
DELETE FROM outbox;
INSERT INTO outbox VALUES(2,'hk4dr5ctnp27kt','healthy','evmpvjrn5hf26j',591,0,0,'',NULL,16,0,NULL,0);
INSERT INTO outbox VALUES(3,'t94dh684qzswpg','degraded','evmpvjrn5hf26j',585,1,1798583155959,'',1798583161295,16,0,NULL,0);
INSERT INTO outbox VALUES(4,'dqn2hqz5ce3390','degraded','evmpvjrn5hf26j',590,1,1798583155959,'',1798583161002,16,0,NULL,0);
DELETE FROM auth_mails;
INSERT INTO auth_mails VALUES('9zxdm3n93q047v','confirm',X'E4982DA8C269A0DEA6704D3E3A0ED9C13591D30555344F9C57716A55AEB9D149',X'E4982DA8C269A0DEA6704D3E3A0ED9C13591D30555344F9C57716A55AEB9D149',NULL,1798583155735,'');
INSERT INTO auth_mails VALUES('k90azyztzf6rjz','confirm',X'898970F494F65B4CD61969EE6C9BED5D99CCF82D4CEC0841A362751AAAE12D06',X'898970F494F65B4CD61969EE6C9BED5D99CCF82D4CEC0841A362751AAAE12D06','evmpvjrn5hf26j',1798583155807,'');
INSERT INTO auth_mails VALUES('rxx1wtqrwyj0s3','sign-in',X'E4982DA8C269A0DEA6704D3E3A0ED9C13591D30555344F9C57716A55AEB9D149',X'E4982DA8C269A0DEA6704D3E3A0ED9C13591D30555344F9C57716A55AEB9D149',NULL,1798583155795,'');
DELETE FROM email_replacements;
INSERT INTO email_replacements VALUES('evmpvjrn5hf26j',X'898970F494F65B4CD61969EE6C9BED5D99CCF82D4CEC0841A362751AAAE12D06',X'9E1C2D8F40A81DB471A3CBA054944027F970EF924B9EC9A6E6F9B483F500DB6A',X'F488E1DC063D9D4052F94AA9D091A7919181F262FE426539193D22227C7A4B3360F9D02C8F48A01601E450C3557CBE5C6F709C1B29196441FE4078D339199C9F269C2BE834F545341161DBB9F3ECD73B72A343267230FD6FCE960D2894FBECD7384F9DEE714315848A0D182DCBFF348D048A2F9E9D188CA3554F937A57D169B52BD72A652B2B058B4A4B2BE7E8C1DD52001AF5BE3AC19AC90DD2FEF57DC1D1546B35A28786338977B54285',0);
DELETE FROM resting_handles;
INSERT INTO resting_handles VALUES(X'2872679390EAB0F34D65D0624609403627DFB59889B87931C31EB59AD18C550D','3bzrv0de7gmq7f',1801175153790);
DELETE FROM player_search;
INSERT INTO player_search VALUES('a0goatherd','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a1goats','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2atherd','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2ats','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2d','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2erd','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2herd','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2oatherd','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2oats','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2rd','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2s','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2therd','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a2ts','3bzrv0de7gmq7f');
INSERT INTO player_search VALUES('a0rival','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a1abxt','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a1guest abxt','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2al','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2bxt','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2est abxt','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2ival','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2l','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2st abxt','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2t','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2t abxt','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2uest abxt','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2val','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a2xt','abxtpwmg7xhyqh');
INSERT INTO player_search VALUES('a0champion','jyh0asff93rs67');
INSERT INTO player_search VALUES('a1guest jyh0','jyh0asff93rs67');
INSERT INTO player_search VALUES('a1jyh0','jyh0asff93rs67');
INSERT INTO player_search VALUES('a20','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2ampion','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2est jyh0','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2h0','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2hampion','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2ion','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2mpion','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2n','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2on','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2pion','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2st jyh0','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2t jyh0','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2uest jyh0','jyh0asff93rs67');
INSERT INTO player_search VALUES('a2yh0','jyh0asff93rs67');
INSERT INTO player_search VALUES('a0away-bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a1away','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a1bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a2-bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a2ay','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a2ay-bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a2ot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a2t','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a2way','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a2way-bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a2y','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('a2y-bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b0away-bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b1away','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b1bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b2-bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b2ay','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b2ay-bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b2ot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b2t','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b2way','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b2way-bot','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b2y','wan4gtwqnqr1p5');
INSERT INTO player_search VALUES('b2y-bot','wan4gtwqnqr1p5');
DELETE FROM player_results;
INSERT INTO player_results VALUES('2gs6nwape7yjrq','bagh-chal','tigers',0,0,1);
INSERT INTO player_results VALUES('3bzrv0de7gmq7f','bagh-chal','goats',4,3,3);
INSERT INTO player_results VALUES('3bzrv0de7gmq7f','puli-meka','goats',0,1,0);
INSERT INTO player_results VALUES('abxtpwmg7xhyqh','bagh-chal','goats',7,1,9);
INSERT INTO player_results VALUES('abxtpwmg7xhyqh','bagh-chal','tigers',7,0,10);
INSERT INTO player_results VALUES('geha99btqtwwfn','bagh-chal','tigers',3,3,2);
INSERT INTO player_results VALUES('geha99btqtwwfn','puli-meka','tigers',0,1,0);
INSERT INTO player_results VALUES('jyh0asff93rs67','bagh-chal','goats',8,0,7);
INSERT INTO player_results VALUES('jyh0asff93rs67','bagh-chal','tigers',7,1,7);
INSERT INTO player_results VALUES('sj2tm2p9sns1ar','bagh-chal','tigers',0,0,1);
INSERT INTO player_results VALUES('y3mqn186xk05s0','bagh-chal','goats',1,0,0);
INSERT INTO player_results VALUES('y3mqn186xk05s0','bagh-chal','tigers',1,0,0);
INSERT INTO player_results VALUES('zp9nkt4xwch2qk','bagh-chal','goats',1,0,0);
INSERT INTO player_results VALUES('zp9nkt4xwch2qk','bagh-chal','tigers',1,0,0);
DELETE FROM opponents;
INSERT INTO opponents VALUES('28w9hmkfrsrffq','jyh0asff93rs67',0,0,0,1798583155660);
INSERT INTO opponents VALUES('28w9hmkfrsrffq','n7hb2nj1c7pp8q',0,0,0,1798583155660);
INSERT INTO opponents VALUES('2gs6nwape7yjrq','3bzrv0de7gmq7f',0,0,1,1798583153682);
INSERT INTO opponents VALUES('3bzrv0de7gmq7f','2gs6nwape7yjrq',1,0,0,1798583153682);
INSERT INTO opponents VALUES('3bzrv0de7gmq7f','evmpvjrn5hf26j',0,0,0,1798583155863);
INSERT INTO opponents VALUES('3bzrv0de7gmq7f','geha99btqtwwfn',2,4,3,1798583156600);
INSERT INTO opponents VALUES('3bzrv0de7gmq7f','sj2tm2p9sns1ar',1,0,0,1798583153912);
INSERT INTO opponents VALUES('3bzrv0de7gmq7f','wan4gtwqnqr1p5',0,0,0,1798583156559);
INSERT INTO opponents VALUES('abxtpwmg7xhyqh','jyh0asff93rs67',14,1,15,1798583155727);
INSERT INTO opponents VALUES('abxtpwmg7xhyqh','y3mqn186xk05s0',0,0,2,1798583155660);
INSERT INTO opponents VALUES('abxtpwmg7xhyqh','zp9nkt4xwch2qk',0,0,2,1798583155660);
INSERT INTO opponents VALUES('ea5wetw7wr7vyt','jyh0asff93rs67',0,0,0,1798583156627);
INSERT INTO opponents VALUES('evmpvjrn5hf26j','3bzrv0de7gmq7f',0,0,0,1798583155863);
INSERT INTO opponents VALUES('geha99btqtwwfn','3bzrv0de7gmq7f',3,4,2,1798583156600);
INSERT INTO opponents VALUES('jyh0asff93rs67','28w9hmkfrsrffq',0,0,0,1798583155660);
INSERT INTO opponents VALUES('jyh0asff93rs67','abxtpwmg7xhyqh',15,1,14,1798583155727);
INSERT INTO opponents VALUES('jyh0asff93rs67','ea5wetw7wr7vyt',0,0,0,1798583156627);
INSERT INTO opponents VALUES('jyh0asff93rs67','n7hb2nj1c7pp8q',0,0,0,1798583155660);
INSERT INTO opponents VALUES('n7hb2nj1c7pp8q','28w9hmkfrsrffq',0,0,0,1798583155660);
INSERT INTO opponents VALUES('n7hb2nj1c7pp8q','jyh0asff93rs67',0,0,0,1798583155660);
INSERT INTO opponents VALUES('sj2tm2p9sns1ar','3bzrv0de7gmq7f',0,0,1,1798583153912);
INSERT INTO opponents VALUES('wan4gtwqnqr1p5','3bzrv0de7gmq7f',0,0,0,1798583156559);
INSERT INTO opponents VALUES('y3mqn186xk05s0','abxtpwmg7xhyqh',2,0,0,1798583155660);
INSERT INTO opponents VALUES('y3mqn186xk05s0','zp9nkt4xwch2qk',0,0,0,1798583155673);
INSERT INTO opponents VALUES('zp9nkt4xwch2qk','abxtpwmg7xhyqh',2,0,0,1798583155660);
INSERT INTO opponents VALUES('zp9nkt4xwch2qk','y3mqn186xk05s0',0,0,0,1798583155673);
DELETE FROM blocks;
INSERT INTO blocks VALUES(1,'3bzrv0de7gmq7f','sj2tm2p9sns1ar',1798583153972);
DELETE FROM inbox;
INSERT INTO inbox VALUES(1,'3bzrv0de7gmq7f','report.closed',1798583153953,'{"report_id":"2edtyrtc1cqcs2","note":"A made-up reason"}');
INSERT INTO inbox VALUES(2,'abxtpwmg7xhyqh','tournament.cancelled',1798583155253,'{"tournament_id":"8hzdy65431yepr","tournament_name":"Cup","reason":"organiser"}');
INSERT INTO inbox VALUES(3,'abxtpwmg7xhyqh','tournament.round',1798583155268,'{"tournament_id":"5vga4r1ttkj4yn","tournament_name":"Cup","round":1,"games":2}');
INSERT INTO inbox VALUES(4,'jyh0asff93rs67','tournament.round',1798583155268,'{"tournament_id":"5vga4r1ttkj4yn","tournament_name":"Cup","round":1,"games":2}');
INSERT INTO inbox VALUES(5,'jyh0asff93rs67','tournament.finished',1798583155536,'{"tournament_id":"5vga4r1ttkj4yn","tournament_name":"Cup","rank":1}');
INSERT INTO inbox VALUES(6,'jyh0asff93rs67','tournament.round',1798583155590,'{"tournament_id":"cdvp3ecgw1xs0v","tournament_name":"Cup","round":1,"games":2}');
INSERT INTO inbox VALUES(7,'abxtpwmg7xhyqh','tournament.round',1798583155590,'{"tournament_id":"cdvp3ecgw1xs0v","tournament_name":"Cup","round":1,"games":2}');
INSERT INTO inbox VALUES(8,'5vgcrp9tj4zpz8','tournament.round',1798583155590,'{"tournament_id":"cdvp3ecgw1xs0v","tournament_name":"Cup","round":1}');
INSERT INTO inbox VALUES(9,'jyh0asff93rs67','tournament.round',1798583155656,'{"tournament_id":"tsy3scwjf38f9c","tournament_name":"Cup","round":1,"games":4}');
INSERT INTO inbox VALUES(10,'n7hb2nj1c7pp8q','tournament.round',1798583155656,'{"tournament_id":"tsy3scwjf38f9c","tournament_name":"Cup","round":1,"games":4}');
INSERT INTO inbox VALUES(11,'28w9hmkfrsrffq','tournament.round',1798583155656,'{"tournament_id":"tsy3scwjf38f9c","tournament_name":"Cup","round":1,"games":4}');
INSERT INTO inbox VALUES(12,'abxtpwmg7xhyqh','tournament.round',1798583155656,'{"tournament_id":"tsy3scwjf38f9c","tournament_name":"Cup","round":1,"games":4}');
INSERT INTO inbox VALUES(13,'y3mqn186xk05s0','tournament.round',1798583155656,'{"tournament_id":"tsy3scwjf38f9c","tournament_name":"Cup","round":1,"games":4}');
INSERT INTO inbox VALUES(14,'zp9nkt4xwch2qk','tournament.round',1798583155656,'{"tournament_id":"tsy3scwjf38f9c","tournament_name":"Cup","round":1,"games":4}');
INSERT INTO inbox VALUES(15,'abxtpwmg7xhyqh','tournament.left',1798583155684,'{"tournament_id":"tsy3scwjf38f9c","tournament_name":"Cup","reason":"removed"}');
INSERT INTO inbox VALUES(16,'jyh0asff93rs67','ladder.challenged',1798583155727,'{"tournament_id":"d6g7n6bz6yc43m","tournament_name":"Cup"}');
INSERT INTO inbox VALUES(17,'jyh0asff93rs67','tournament.round',1798583156621,'{"tournament_id":"s9d0tb1hs65ath","tournament_name":"Village cup","round":1,"games":2}');
INSERT INTO inbox VALUES(18,'ea5wetw7wr7vyt','tournament.round',1798583156621,'{"tournament_id":"s9d0tb1hs65ath","tournament_name":"Village cup","round":1,"games":2}');
DELETE FROM recent_notices;
INSERT INTO recent_notices VALUES('k90azyztzf6rjz',X'898970F494F65B4CD61969EE6C9BED5D99CCF82D4CEC0841A362751AAAE12D06',1798583155816);
INSERT INTO recent_notices VALUES('9zxdm3n93q047v',X'E4982DA8C269A0DEA6704D3E3A0ED9C13591D30555344F9C57716A55AEB9D149',1798583155786);
INSERT INTO recent_notices VALUES('rxx1wtqrwyj0s3',X'E4982DA8C269A0DEA6704D3E3A0ED9C13591D30555344F9C57716A55AEB9D149',1798583155805);
INSERT INTO recent_notices VALUES('msg_hk4dr5ctnp27kt_585_1798583155830',X'E4982DA8C269A0DEA6704D3E3A0ED9C13591D30555344F9C57716A55AEB9D149',1798583155838);
DELETE FROM reports;
INSERT INTO reports VALUES(1,'vk3rf0yvyjyxtr','3bzrv0de7gmq7f','sj2tm2p9sns1ar','w1ppparq02r6fg','Left open','[{"ID":"267","PlayerID":"sj2tm2p9sns1ar","Text":"Boo","At":"2026-12-29T22:25:53.923Z"}]',1798583153933,0,'');
INSERT INTO reports VALUES(2,'2edtyrtc1cqcs2','3bzrv0de7gmq7f','sj2tm2p9sns1ar','w1ppparq02r6fg','Closed','[]',1798583153935,1798583153953,'A made-up reason');
DELETE FROM admin_log;
INSERT INTO admin_log VALUES(1,1798583153862,'ruling','','cf2vwtzkz8bk8c','','draw','A made-up reason');
INSERT INTO admin_log VALUES(2,1798583153894,'ruling','','fscr1d98223yc6','','void','A made-up reason');
INSERT INTO admin_log VALUES(3,1798583153953,'close-report','sj2tm2p9sns1ar','w1ppparq02r6fg','2edtyrtc1cqcs2','','A made-up reason');
INSERT INTO admin_log VALUES(4,1798583153981,'ban','sj2tm2p9sns1ar','','','','A made-up reason');
INSERT INTO admin_log VALUES(5,1798583154013,'recovery','3bzrv0de7gmq7f','','','','A made-up reason');
INSERT INTO admin_log VALUES(6,1798583155162,'ruling','','1pfraskmyzg52e','','draw','A made-up correction');
DELETE FROM recovery_codes;
INSERT INTO recovery_codes VALUES('3bzrv0de7gmq7f',X'E955F387425A7A0E501819C765FF4BEBA1447E929A61032C56C8924F34C5299C',1798669554013);
DELETE FROM ratings;
INSERT INTO ratings VALUES('abxtpwmg7xhyqh','bagh-chal','goats',15,1515.089679827521,107.3675071996919,0.060005073415538436,14,1798583155158,1801768152066);
INSERT INTO ratings VALUES('abxtpwmg7xhyqh','bagh-chal','tigers',14,1483.8168946464227,107.36754981639699,0.060008084058659442,14,1798583155138,1801767781536);
INSERT INTO ratings VALUES('jyh0asff93rs67','bagh-chal','goats',14,1516.1831053535773,107.36754981639699,0.060008084058659497,14,1798583155138,1801767781536);
INSERT INTO ratings VALUES('jyh0asff93rs67','bagh-chal','tigers',15,1484.910320172479,107.36750719969184,0.060005073415538492,14,1798583155158,1801768152066);
DELETE FROM rating_changes;
INSERT INTO rating_changes VALUES(1,'jyh0asff93rs67','bagh-chal','goats','wzcq4pad0qh87c','loss',0,1337.6891060937021,290.31896371798047,-162.31089390629791,1798583154100);
INSERT INTO rating_changes VALUES(2,'abxtpwmg7xhyqh','bagh-chal','tigers','wzcq4pad0qh87c','win',0,1662.3108939062979,290.31896371798047,162.31089390629791,1798583154100);
INSERT INTO rating_changes VALUES(3,'abxtpwmg7xhyqh','bagh-chal','goats','mt935jgj2skj1a','win',0,1662.3108939062979,290.31896371798047,162.31089390629791,1798583154138);
INSERT INTO rating_changes VALUES(4,'jyh0asff93rs67','bagh-chal','tigers','mt935jgj2skj1a','loss',0,1337.6891060937021,290.31896371798047,-162.31089390629791,1798583154138);
INSERT INTO rating_changes VALUES(5,'jyh0asff93rs67','bagh-chal','goats','mzdc13e90fd492','win',0,1566.9398907548309,260.48877521029613,229.25078466112882,1798583154190);
INSERT INTO rating_changes VALUES(6,'abxtpwmg7xhyqh','bagh-chal','tigers','mzdc13e90fd492','loss',0,1433.0601092451691,260.48877521029613,-229.25078466112882,1798583154190);
INSERT INTO rating_changes VALUES(7,'abxtpwmg7xhyqh','bagh-chal','goats','fmtntw3mk4eew6','loss',0,1433.0601092432441,260.48877521195959,-229.25078466305376,1798583154235);
INSERT INTO rating_changes VALUES(8,'jyh0asff93rs67','bagh-chal','tigers','fmtntw3mk4eew6','win',0,1566.9398907567559,260.48877521195959,229.25078466305376,1798583154235);
INSERT INTO rating_changes VALUES(9,'jyh0asff93rs67','bagh-chal','goats','9cxtwrgs0bf5se','loss',0,1418.2577077318397,228.06872401899767,-148.68218302299124,1798583154279);
INSERT INTO rating_changes VALUES(10,'abxtpwmg7xhyqh','bagh-chal','tigers','9cxtwrgs0bf5se','win',0,1581.7422922681603,228.06872401899767,148.68218302299124,1798583154279);
INSERT INTO rating_changes VALUES(11,'abxtpwmg7xhyqh','bagh-chal','goats','8ftqfm2p2q6qq6','win',0,1581.7422922739406,228.06872402627994,148.68218303069648,1798583154347);
INSERT INTO rating_changes VALUES(12,'jyh0asff93rs67','bagh-chal','tigers','8ftqfm2p2q6qq6','loss',0,1418.2577077260594,228.06872402627994,-148.68218303069648,1798583154347);
INSERT INTO rating_changes VALUES(13,'jyh0asff93rs67','bagh-chal','goats','ecray8agry8p4m','win',0,1551.2841312033338,204.54231237582749,133.02642347149413,1798583154403);
INSERT INTO rating_changes VALUES(14,'abxtpwmg7xhyqh','bagh-chal','tigers','ecray8agry8p4m','loss',0,1448.7158687966662,204.54231237582749,-133.02642347149413,1798583154403);
INSERT INTO rating_changes VALUES(15,'abxtpwmg7xhyqh','bagh-chal','goats','sdvy1ekahn36nc','loss',0,1448.7158688006916,204.54231237515791,-133.026423473249,1798583154449);
INSERT INTO rating_changes VALUES(16,'jyh0asff93rs67','bagh-chal','tigers','sdvy1ekahn36nc','win',0,1551.2841311993084,204.54231237515791,133.026423473249,1798583154449);
INSERT INTO rating_changes VALUES(17,'jyh0asff93rs67','bagh-chal','goats','bp4csq3tsjqz0e','loss',0,1448.9814730899473,184.66343745333589,-102.30265811338654,1798583154488);
INSERT INTO rating_changes VALUES(18,'abxtpwmg7xhyqh','bagh-chal','tigers','bp4csq3tsjqz0e','win',0,1551.0185269100527,184.66343745333589,102.30265811338654,1798583154488);
INSERT INTO rating_changes VALUES(19,'abxtpwmg7xhyqh','bagh-chal','goats','mahk3m9hgt32x7','win',0,1551.0185269058964,184.66343744580843,102.30265810520473,1798583154514);
INSERT INTO rating_changes VALUES(20,'jyh0asff93rs67','bagh-chal','tigers','mahk3m9hgt32x7','loss',0,1448.9814730941037,184.66343744580837,-102.30265810520473,1798583154514);
INSERT INTO rating_changes VALUES(21,'jyh0asff93rs67','bagh-chal','goats','prw06tmzqna5q6','win',0,1537.4845916548941,168.98596066927883,88.503118564946817,1798583154548);
INSERT INTO rating_changes VALUES(22,'abxtpwmg7xhyqh','bagh-chal','tigers','prw06tmzqna5q6','loss',0,1462.5154083451059,168.98596066927883,-88.503118564946817,1798583154548);
INSERT INTO rating_changes VALUES(23,'abxtpwmg7xhyqh','bagh-chal','goats','yksayg5arnsnmk','loss',0,1462.5154083496773,168.98596066080313,-88.503118556219079,1798583154568);
INSERT INTO rating_changes VALUES(24,'jyh0asff93rs67','bagh-chal','tigers','yksayg5arnsnmk','win',0,1537.4845916503227,168.98596066080307,88.503118556219079,1798583154568);
INSERT INTO rating_changes VALUES(25,'jyh0asff93rs67','bagh-chal','goats','jtvc33nptrqdm6','loss',0,1464.1603193653282,155.99807713841821,-73.324272289565897,1798583154599);
INSERT INTO rating_changes VALUES(26,'abxtpwmg7xhyqh','bagh-chal','tigers','jtvc33nptrqdm6','win',0,1535.8396806346718,155.99807713841821,73.324272289565897,1798583154599);
INSERT INTO rating_changes VALUES(27,'abxtpwmg7xhyqh','bagh-chal','goats','zq96k63ed4m9s7','win',0,1535.839680636748,155.99807713704655,73.324272287070698,1798583154632);
INSERT INTO rating_changes VALUES(28,'jyh0asff93rs67','bagh-chal','tigers','zq96k63ed4m9s7','loss',0,1464.160319363252,155.99807713704649,-73.324272287070698,1798583154632);
INSERT INTO rating_changes VALUES(29,'jyh0asff93rs67','bagh-chal','goats','d85cjewvkzb5y3','win',0,1528.6071483397648,145.33909959615761,64.446828974436585,1798583154664);
INSERT INTO rating_changes VALUES(30,'abxtpwmg7xhyqh','bagh-chal','tigers','d85cjewvkzb5y3','loss',0,1471.3928516602352,145.33909959615761,-64.446828974436585,1798583154664);
INSERT INTO rating_changes VALUES(31,'abxtpwmg7xhyqh','bagh-chal','goats','05kayx9x11e4cd','loss',0,1471.3928516603826,145.33909959791635,-64.446828976365396,1798583154703);
INSERT INTO rating_changes VALUES(32,'jyh0asff93rs67','bagh-chal','tigers','05kayx9x11e4cd','win',0,1528.6071483396174,145.33909959791629,64.446828976365396,1798583154703);
INSERT INTO rating_changes VALUES(33,'jyh0asff93rs67','bagh-chal','goats','71xjfe59m9ggcx','loss',0,1472.7947304066615,136.36231298993741,-55.812417933103234,1798583154750);
INSERT INTO rating_changes VALUES(34,'abxtpwmg7xhyqh','bagh-chal','tigers','71xjfe59m9ggcx','win',0,1527.2052695933385,136.36231298993741,55.812417933103234,1798583154750);
INSERT INTO rating_changes VALUES(35,'abxtpwmg7xhyqh','bagh-chal','goats','8yr09j7ptx2gvh','win',0,1527.2052695971572,136.36231299503186,55.812417936774637,1798583154796);
INSERT INTO rating_changes VALUES(36,'jyh0asff93rs67','bagh-chal','tigers','8yr09j7ptx2gvh','loss',0,1472.7947304028428,136.3623129950318,-55.812417936774637,1798583154796);
INSERT INTO rating_changes VALUES(37,'jyh0asff93rs67','bagh-chal','goats','jn8gr0t2tpac3z','win',0,1522.8519030992313,128.77619179646553,50.057172692569793,1798583154828);
INSERT INTO rating_changes VALUES(38,'abxtpwmg7xhyqh','bagh-chal','tigers','jn8gr0t2tpac3z','loss',0,1477.1480969007687,128.77619179646553,-50.057172692569793,1798583154828);
INSERT INTO rating_changes VALUES(39,'abxtpwmg7xhyqh','bagh-chal','goats','85t7aff6x8jb8r','loss',0,1477.1480969037937,128.77619179635823,-50.057172693363555,1798583154866);
INSERT INTO rating_changes VALUES(40,'jyh0asff93rs67','bagh-chal','tigers','85t7aff6x8jb8r','win',0,1522.8519030962063,128.77619179635818,50.057172693363555,1798583154866);
INSERT INTO rating_changes VALUES(41,'jyh0asff93rs67','bagh-chal','goats','vbf4jdtej0y3zb','loss',0,1478.2032941109628,122.25767213612063,-44.648608988268506,1798583154916);
INSERT INTO rating_changes VALUES(42,'abxtpwmg7xhyqh','bagh-chal','tigers','vbf4jdtej0y3zb','win',0,1521.7967058890372,122.25767213612063,44.648608988268506,1798583154916);
INSERT INTO rating_changes VALUES(43,'abxtpwmg7xhyqh','bagh-chal','goats','34s0mggb1axq9h','win',0,1521.7967058901527,122.25767213420666,44.648608986359022,1798583154951);
INSERT INTO rating_changes VALUES(44,'jyh0asff93rs67','bagh-chal','tigers','34s0mggb1axq9h','loss',0,1478.2032941098473,122.25767213420662,-44.648608986359022,1798583154951);
INSERT INTO rating_changes VALUES(45,'jyh0asff93rs67','bagh-chal','goats','w5x094zn4ehbg4','win',0,1518.9494291799388,116.62410299691042,40.746135068975946,1798583154990);
INSERT INTO rating_changes VALUES(46,'abxtpwmg7xhyqh','bagh-chal','tigers','w5x094zn4ehbg4','loss',0,1481.0505708200612,116.62410299691044,-40.746135068975946,1798583154990);
INSERT INTO rating_changes VALUES(47,'abxtpwmg7xhyqh','bagh-chal','goats','05791n5v07m762','loss',0,1481.0505708220237,116.62410299525803,-40.746135068128979,1798583155025);
INSERT INTO rating_changes VALUES(48,'jyh0asff93rs67','bagh-chal','tigers','05791n5v07m762','win',0,1518.9494291779763,116.62410299525799,40.746135068128979,1798583155025);
INSERT INTO rating_changes VALUES(49,'jyh0asff93rs67','bagh-chal','goats','76svm14000268s','loss',0,1481.8387541454633,111.69831945721251,-37.110675034475435,1798583155069);
INSERT INTO rating_changes VALUES(50,'abxtpwmg7xhyqh','bagh-chal','tigers','76svm14000268s','win',0,1518.1612458545367,111.69831945721251,37.110675034475435,1798583155069);
INSERT INTO rating_changes VALUES(51,'abxtpwmg7xhyqh','bagh-chal','goats','6aw89n6qkcc153','win',0,1518.1612458594034,111.69831946249587,37.110675037379679,1798583155114);
INSERT INTO rating_changes VALUES(52,'jyh0asff93rs67','bagh-chal','tigers','6aw89n6qkcc153','loss',0,1481.8387541405966,111.69831946249582,-37.110675037379679,1798583155114);
INSERT INTO rating_changes VALUES(53,'jyh0asff93rs67','bagh-chal','goats','vmrhyfrrn4c4d7','win',0,1516.1831053535773,107.36754981639699,34.344351208113949,1798583155138);
INSERT INTO rating_changes VALUES(54,'abxtpwmg7xhyqh','bagh-chal','tigers','vmrhyfrrn4c4d7','loss',0,1483.8168946464227,107.36754981639699,-34.344351208113949,1798583155138);
INSERT INTO rating_changes VALUES(55,'abxtpwmg7xhyqh','bagh-chal','goats','1pfraskmyzg52e','loss',0,1483.8168946582653,107.36754980334869,-34.344351201138125,1798583155158);
INSERT INTO rating_changes VALUES(56,'jyh0asff93rs67','bagh-chal','tigers','1pfraskmyzg52e','win',0,1516.1831053417347,107.36754980334865,34.344351201138125,1798583155158);
INSERT INTO rating_changes VALUES(57,'abxtpwmg7xhyqh','bagh-chal','goats','1pfraskmyzg52e','draw',1,1515.089679827521,107.36750720303856,31.272785169255712,1798583155162);
INSERT INTO rating_changes VALUES(58,'jyh0asff93rs67','bagh-chal','tigers','1pfraskmyzg52e','draw',1,1484.910320172479,107.36750720303849,-31.272785169255712,1798583155162);
DELETE FROM leaders;
INSERT INTO leaders VALUES(3,'abxtpwmg7xhyqh','bagh-chal','Guest abxt','rival',0,149945,1515.089679827521,1483.8168946464227,28,1801767781536);
INSERT INTO leaders VALUES(4,'jyh0asff93rs67','bagh-chal','Guest jyh0','champion',0,150055,1516.1831053535773,1484.910320172479,28,1801767781536);
DELETE FROM tournaments;
INSERT INTO tournaments VALUES(1,'pfjw554nxrgh7n',3,'jyh0asff93rs67','Cup','swiss','open',X'C602433A667710AE0423D555D64267FA96841858599FBB7649EB0BE60D2A4787','bagh-chal',5,'on-board',0,0,259200000,0,0,0,0,1,0,500,0,0,0,0,'',1801175155000,1801175155000,0,0,1798583155196,'',0);
INSERT INTO tournaments VALUES(2,'8hzdy65431yepr',4,'jyh0asff93rs67','Cup','round-robin','cancelled',X'8DB7E211F289F088AEF79643BB7699C31535A9329007AEF4F675F24C90378D58','bagh-chal',5,'on-board',0,0,259200000,0,0,0,0,1,0,20,0,0,0,0,'organiser',0,0,0,1798583155253,1798583155229,'',0);
INSERT INTO tournaments VALUES(3,'5vga4r1ttkj4yn',9,'jyh0asff93rs67','Cup','round-robin','finished',X'097ADBFD673D43CBFB3FFEDDB6184CA9C4ACF5D213AD72BFD1D24CDD42C6B908','bagh-chal',5,'on-board',0,0,259200000,0,0,0,1,1,0,20,0,0,1,0,'',0,0,1798583155268,1798583155536,1798583155257,'',0);
INSERT INTO tournaments VALUES(4,'cdvp3ecgw1xs0v',6,'jyh0asff93rs67','Cup','swiss','running',X'8779A78DD9B36BB5D7D19290EBC9F3A17033441FEE3CC4843EBCF31BCC2946D6','bagh-chal',5,'on-board',0,0,259200000,0,0,0,0,1,0,500,2,0,1,0,'',0,0,1798583155590,0,1798583155564,'',0);
INSERT INTO tournaments VALUES(5,'tsy3scwjf38f9c',15,'jyh0asff93rs67','Cup','round-robin','running',X'A1700C86D8FFE88B9B3BDDDACADF7437377B8309F6A003A5E113889FA8BAD0AF','bagh-chal',5,'on-board',0,0,259200000,0,0,0,0,1,0,500,0,3,1,0,'',0,0,1798583155656,0,1798583155612,'',0);
INSERT INTO tournaments VALUES(6,'d6g7n6bz6yc43m',7,'jyh0asff93rs67','Cup','ladder','running',X'DA258C1405AB2FDEC6B0F9714BC8C18C5F86977FD3FD3C4F311DFC8D14D0CB14','bagh-chal',5,'on-board',0,0,259200000,0,0,0,0,1,0,500,0,0,0,0,'',1798669555726,0,1798583155725,0,1798583155709,'',0);
INSERT INTO tournaments VALUES(7,'s9d0tb1hs65ath',5,'jyh0asff93rs67','Village cup','round-robin','running',X'4DBE389B7FD605683F82FBBDD4217BE7EBB792C70CAC7EEAC261B214634BC2F7','puli-meka',9,'on-board',0,1,259200000,0,0,0,0,1,0,20,0,0,1,0,'',0,0,1798583156621,0,1798583156616,'c0 a1',12);
DELETE FROM entrants;
INSERT INTO entrants VALUES(1,'pfjw554nxrgh7n','jyh0asff93rs67','playing',1,1798583155209);
INSERT INTO entrants VALUES(2,'pfjw554nxrgh7n','abxtpwmg7xhyqh','playing',2,1798583155217);
INSERT INTO entrants VALUES(3,'8hzdy65431yepr','jyh0asff93rs67','playing',1,1798583155233);
INSERT INTO entrants VALUES(4,'8hzdy65431yepr','abxtpwmg7xhyqh','playing',2,1798583155244);
INSERT INTO entrants VALUES(5,'5vga4r1ttkj4yn','jyh0asff93rs67','playing',1,1798583155258);
INSERT INTO entrants VALUES(6,'5vga4r1ttkj4yn','abxtpwmg7xhyqh','withdrawn',2,1798583155259);
INSERT INTO entrants VALUES(7,'cdvp3ecgw1xs0v','jyh0asff93rs67','playing',1,1798583155568);
INSERT INTO entrants VALUES(8,'cdvp3ecgw1xs0v','abxtpwmg7xhyqh','playing',2,1798583155573);
INSERT INTO entrants VALUES(9,'cdvp3ecgw1xs0v','5vgcrp9tj4zpz8','playing',3,1798583155585);
INSERT INTO entrants VALUES(10,'tsy3scwjf38f9c','jyh0asff93rs67','playing',1,1798583155613);
INSERT INTO entrants VALUES(11,'tsy3scwjf38f9c','abxtpwmg7xhyqh','removed',2,1798583155616);
INSERT INTO entrants VALUES(12,'tsy3scwjf38f9c','y3mqn186xk05s0','playing',3,1798583155618);
INSERT INTO entrants VALUES(13,'tsy3scwjf38f9c','n7hb2nj1c7pp8q','playing',4,1798583155632);
INSERT INTO entrants VALUES(14,'tsy3scwjf38f9c','28w9hmkfrsrffq','playing',5,1798583155641);
INSERT INTO entrants VALUES(15,'tsy3scwjf38f9c','zp9nkt4xwch2qk','playing',6,1798583155644);
INSERT INTO entrants VALUES(16,'d6g7n6bz6yc43m','jyh0asff93rs67','playing',1,1798583155710);
INSERT INTO entrants VALUES(17,'d6g7n6bz6yc43m','abxtpwmg7xhyqh','playing',2,1798583155712);
INSERT INTO entrants VALUES(18,'d6g7n6bz6yc43m','t5n5sf5q81q3az','playing',3,1798583155713);
INSERT INTO entrants VALUES(19,'s9d0tb1hs65ath','jyh0asff93rs67','playing',1,1798583156618);
INSERT INTO entrants VALUES(20,'s9d0tb1hs65ath','ea5wetw7wr7vyt','playing',2,1798583156620);
DELETE FROM matches;
INSERT INTO matches VALUES(1,'5vga4r1ttkj4yn',1,0,0,'jyh0asff93rs67','abxtpwmg7xhyqh','s1fjmszy80fze1','05re939mht508c','first','first',1798583155268);
INSERT INTO matches VALUES(2,'cdvp3ecgw1xs0v',1,0,0,'jyh0asff93rs67','abxtpwmg7xhyqh','st0n5dht99y92d','g8qs58gtsaztzp','','',1798583155590);
INSERT INTO matches VALUES(3,'cdvp3ecgw1xs0v',1,0,0,'5vgcrp9tj4zpz8','','','','first','first',1798583155590);
INSERT INTO matches VALUES(4,'tsy3scwjf38f9c',1,1,1,'jyh0asff93rs67','n7hb2nj1c7pp8q','vxakj0xqt32kep','23g5afe2rgnkd0','','',1798583155656);
INSERT INTO matches VALUES(5,'tsy3scwjf38f9c',1,1,1,'jyh0asff93rs67','28w9hmkfrsrffq','ha9jhk28e9zyrk','fzs6q0qx0a5ahp','','',1798583155656);
INSERT INTO matches VALUES(6,'tsy3scwjf38f9c',1,1,1,'n7hb2nj1c7pp8q','28w9hmkfrsrffq','82v2vm7cj5yakq','bbxr8gzqvatck1','','',1798583155656);
INSERT INTO matches VALUES(7,'tsy3scwjf38f9c',1,1,2,'abxtpwmg7xhyqh','y3mqn186xk05s0','q5wat391as312w','z85g63y09wb1vn','second','second',1798583155656);
INSERT INTO matches VALUES(8,'tsy3scwjf38f9c',1,1,2,'abxtpwmg7xhyqh','zp9nkt4xwch2qk','f6m9ebxnpdepwb','14tbn6fagja2nr','second','second',1798583155656);
INSERT INTO matches VALUES(9,'tsy3scwjf38f9c',1,1,2,'y3mqn186xk05s0','zp9nkt4xwch2qk','qj8p23jysq9zjq','zgd754h0ap225f','','',1798583155656);
INSERT INTO matches VALUES(10,'d6g7n6bz6yc43m',0,0,0,'abxtpwmg7xhyqh','jyh0asff93rs67','40qjb0btr3cey2','0reeaxyhfqqfqe','','',1798583155727);
INSERT INTO matches VALUES(11,'s9d0tb1hs65ath',1,0,0,'jyh0asff93rs67','ea5wetw7wr7vyt','mngagqjx41tscz','bjwghefjb83vyk','','',1798583156621);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('schema_versions',13);
INSERT INTO sqlite_sequence VALUES('events',906);
INSERT INTO sqlite_sequence VALUES('inbox',18);
INSERT INTO sqlite_sequence VALUES('channels',3);
COMMIT;
