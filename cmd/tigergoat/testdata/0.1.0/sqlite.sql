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
    beat_at    INTEGER NOT NULL, -- the last commit
    credit     INTEGER NOT NULL, -- all outages together: wall time = uptime + credit
    outages    INTEGER NOT NULL,
    resumed_at INTEGER NOT NULL  -- when the last outage ended
) STRICT;
CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    deleted    INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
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
) STRICT;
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
) STRICT;
CREATE TABLE moves (
    game_seq  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    ply       INTEGER NOT NULL,
    side      TEXT NOT NULL,
    move      TEXT NOT NULL,
    captured  TEXT NOT NULL, -- points, separated by spaces
    position  TEXT NOT NULL, -- after the move
    played_at INTEGER NOT NULL,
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
) STRICT;
CREATE TABLE kept_answers (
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
    failing_since INTEGER NOT NULL,
    failure       TEXT NOT NULL,    -- the last one, for its owner
    failure_code  INTEGER NOT NULL, -- its HTTP status, or 0
    failures      INTEGER NOT NULL, -- in a row: the place in the retry schedule
    troubled      INTEGER NOT NULL, -- the last attempt failed or was slow
    lease         TEXT NOT NULL,    -- names the server's claim, if one is sending
    due_at        INTEGER           -- the next attempt or the lease's end; NULL with nothing to send
) STRICT;
CREATE TABLE deliveries (
    channel_seq INTEGER NOT NULL REFERENCES channels ON DELETE CASCADE,
    event_seq   INTEGER NOT NULL REFERENCES events ON DELETE CASCADE,
    PRIMARY KEY (channel_seq, event_seq)
) STRICT, WITHOUT ROWID;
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
CREATE TABLE letters (
    seq          INTEGER PRIMARY KEY,
    purpose      TEXT NOT NULL,
    address_hash BLOB NOT NULL,
    mailbox_hash BLOB NOT NULL, -- names the quota
    player_id    TEXT REFERENCES emails ON DELETE SET NULL, -- whose confirmation it is
    requested_at INTEGER NOT NULL,
    attempts     INTEGER NOT NULL,
    lease        TEXT NOT NULL, -- names the server's claim, if one is sending
    due_at       INTEGER        -- the next attempt or the lease's end; NULL once done with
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
CREATE INDEX kept_answers_by_expiry ON kept_answers (expires_at);
CREATE INDEX channels_by_player ON channels (player_id, seq);
CREATE INDEX channels_by_due ON channels (troubled, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX deliveries_by_event ON deliveries (event_seq);
CREATE INDEX emails_by_address ON emails (address_hash);
CREATE INDEX mail_codes_by_player ON mail_codes (player_id);
CREATE INDEX mail_codes_by_expiry ON mail_codes (expires_at);
CREATE INDEX letters_by_mailbox ON letters (mailbox_hash, purpose, requested_at);
CREATE INDEX letters_by_player ON letters (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX letters_by_due ON letters (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX letters_by_age ON letters (requested_at);
DELETE FROM schema_versions;
INSERT INTO schema_versions VALUES(1,0,1,'2026-12-25 15:14:48');
INSERT INTO schema_versions VALUES(2,1,1,'2026-12-25 15:14:48');
INSERT INTO schema_versions VALUES(3,2,1,'2026-12-25 15:14:48');
INSERT INTO schema_versions VALUES(4,3,1,'2026-12-25 15:14:48');
DELETE FROM heartbeat;
INSERT INTO heartbeat VALUES(1,1798211690956,0,0,0);
DELETE FROM players;
INSERT INTO players VALUES('67d7z17dwht088','goats',0,1798211688539);
INSERT INTO players VALUES('7nnb7rgxsnvyk3','tigers',0,1798211688543);
INSERT INTO players VALUES('8e2k7yaernf49d','notified',0,1798211688547);
INSERT INTO players VALUES('cav0tkb1mynzby','Deleted player',1,1798211688549);
INSERT INTO players VALUES('computer-easy','Computer (easy)',0,1798211690910);
INSERT INTO players VALUES('g8r46jj56nc987','away',0,1798211688545);
DELETE FROM vacations;
INSERT INTO vacations VALUES('g8r46jj56nc987',2026,0,1798211690904,1801353600000);
DELETE FROM tokens;
INSERT INTO tokens VALUES(1,'jtjj6qtd2nv3jn','67d7z17dwht088',X'C7B30FAAFA8E78F931DEC8FBE76AA30A628F8AD7D8678E437EBCF05793E4EE2A',X'0F1411C4F935EF1CE4780A9386CA3B12905D5827543F32366331CD50ACF549AF1C6D0C20B8B690D36599339E420E33CAA42E0451C0D79679E50CB954','','full',1798211688539);
INSERT INTO tokens VALUES(2,'0yp36cgc0ybs12','7nnb7rgxsnvyk3',X'BB0E804495C6765B3060C07E14E80DC8154E865A6E578EA148D3ECD61E6250B5',X'79ED98E94034724FB5F9B6154C718F47777F52A896F6BBAFA7903C99BAD79A311C29FAD06AD619D6DB7A43B1F3A8DF62CBE8DAE702D7CB63DA4C5044','','full',1798211688543);
INSERT INTO tokens VALUES(3,'ff46jsftj1tvpa','g8r46jj56nc987',X'78F44AD46C493C2F57F46A18E1A2AB33E687572013A0275997DE2EAF7C895AF0',X'881B038481B9BC6F9A42BF6B38AB8B0DBDB920F9542253B11E5B1724543D8D2F67C1DFF2B7E93847EC63EF22A02C95F7C4306D7D49957D2CC7B97F29','','full',1798211688545);
INSERT INTO tokens VALUES(4,'h3n5a2wdjjnb5t','8e2k7yaernf49d',X'E046FD9967E34E18E839F3DAABA8D2A91F3EB87EE5F2CA082668E56CD6606085',X'56B6AB3DF5DA896BF84C75673EC2EF35699DE5EE8E38FB1B4CD1B9D2E546E27CED8480826385AD4B84632AF497C2188940EBAACCA31E567722C56772','','full',1798211688547);
INSERT INTO tokens VALUES(6,'a2h9a9347bzc9k','67d7z17dwht088',X'4FA1E50B84AF5EC87E85C36E8F7379FF888D5E3C3C8B632DDC372FAC24D63EBC',X'57D9D27FF8040B65A5F008DA3CAF898225AFE7C86BAEE35A0D222BD63F2B7DA0F30A3113E2E695A715BE0E4C9DBBAAB428079C7C6880A9842BB55CF0','phone','play',1798211688552);
DELETE FROM games;
INSERT INTO games VALUES(1,'nmn5v32618rn11',3,'finished','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,'TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @15 c4',1,'XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @15 c5',NULL,'a1xc1',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','captures',NULL,NULL,1798211688554,1798211688570,NULL,1798211688570,0,0,0,NULL,NULL);
INSERT INTO games VALUES(2,'bgpj7r5m1yxdh9',3,'finished','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,'TGGGT/GGXGG/GXXXG/GGXGG/TGGGT g @4 c0',1,'TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0',NULL,'c3',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','tigers-trapped',NULL,NULL,1798211688573,1798211688581,NULL,1798211688581,0,0,0,NULL,NULL);
INSERT INTO games VALUES(3,'k3y01h3s1yh9sj',3,'finished','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,'TXGGG/TTGGG/GGGGG/GGGGG/GGGGT t @0 c0',1,'XTGGG/TTGGG/GGGGG/GGGGG/GGGGT g @0 c0',X'61000039FFFF0110','a1-b1',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','goats-blocked',NULL,NULL,1798211688584,1798211688593,NULL,1798211688593,0,0,0,NULL,NULL);
INSERT INTO games VALUES(4,'s7sxk4p4qj8vvc',10,'finished','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,'TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',8,'TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',X'61000039FFFF801062000039FFFF800062000039FF7F811061000039FF7F810061000039FFFF801062000039FFFF800062000039FF7F811061000039FF7F8100','d5-c5',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'repetition',NULL,NULL,1798211688596,1798211688628,NULL,1798211688628,0,0,0,NULL,NULL);
INSERT INTO games VALUES(5,'jzqze5csgsawpb',3,'finished','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,1000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'tigers','timeout',NULL,NULL,1798211688631,1798211689748,NULL,1798211689635,0,0,0,NULL,NULL);
INSERT INTO games VALUES(6,'7h9cae4f1cmpjt',5,'finished','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation','16wb3xzvvzagcx',NULL,1798211689752,1798211689774,NULL,1798211689771,0,0,0,NULL,NULL);
INSERT INTO games VALUES(7,'16wb3xzvvzagcx',1,'waiting','67d7z17dwht088','7nnb7rgxsnvyk3',1,0,NULL,'tigers',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,'7h9cae4f1cmpjt',1798211689774,1798211689774,1800803689774,NULL,0,0,2,NULL,NULL);
INSERT INTO games VALUES(8,'qtd7jz2kjah9tz',5,'finished','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'agreement',NULL,NULL,1798211689780,1798211689798,NULL,1798211689798,0,0,0,NULL,NULL);
INSERT INTO games VALUES(9,'b2mraryj9z1gxh',81,'finished','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'puli-meka',6,'on-board',0,0,NULL,79,'T/XGGGTG/GGGGGT/GXXGXX/GGGG t @0 c0',X'0910004CDEF500104900004CDEF500004900004CDEF900100910004CDEF900000910004CD6FB00101110004CD6FB00001110008CD6FB00101810008CD6FB00001810008CD67F00100910008CD67F00000910008C977F00101110008C977F00001110008C9F7D00102110008C9F7D0000211000AC977D0010281000AC977D0000281000AC977B0010211000AC977B0000211000AC97BB0010281000AC97BB0000281000AC9FB90010091000AC9FB90000091000AC5FB90010281000AC5FB90000281000AC5FB50010280004AC5FB50000280004AC9FB50010090004AC9FB50000090004ACAFB50010280004ACAFB50000280004AC9FB50010210004AC9FB50000210004AC9FB30010211000AC9FB30000211000AC9FB50010281000AC9FB50000281000AC9FB30010280004AC9FB300002800048E9FB300103000048E9FB300003000048E9FD300102800048E9FD30000280004AC9FD30010210004AC9FD30000210004AC5FD30010210002AC5FD30000210002B45FD30010210004B45FD30000210004B45FF20010211000B45FF20000','a1-b1',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,'no-capture',NULL,NULL,1798211689801,1798211690188,NULL,1798211690188,0,0,0,NULL,NULL);
INSERT INTO games VALUES(10,'39t8jwak6dqnqg',4,'finished','67d7z17dwht088','cav0tkb1mynzby',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,'goats','resignation',NULL,NULL,1798211690210,1798211690218,NULL,1798211690218,0,0,0,NULL,NULL);
INSERT INTO games VALUES(11,'h4104f06cbam61',1,'waiting','67d7z17dwht088',NULL,0,0,X'3900110F60D2E92F67E209D0A4DFA46FCA8A6AE7F87F14BCFFC4953413F817F3','goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690223,1798211690223,1800803690223,NULL,0,0,0,NULL,NULL);
INSERT INTO games VALUES(12,'nsccxexb4yn2ea',1,'waiting','67d7z17dwht088',NULL,0,0,X'9971519C963CA372C5DCE8D5DD2D8BD670C8D1ED0C0E86F8A7A5AA562F031798','goats',1,1,'puli-meka',7,'one-at-a-time',1,1,NULL,0,'X/XXXXXX/XXXXXX/XXXXXX/XXXX g @15 c0',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690227,1798211690227,1800803690227,NULL,1,0,0,NULL,NULL);
INSERT INTO games VALUES(13,'q8gch3qf8nv0me',1,'waiting','67d7z17dwht088','7nnb7rgxsnvyk3',1,0,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690234,1798211690234,1800803690234,NULL,0,0,2,NULL,NULL);
INSERT INTO games VALUES(14,'ffcyvkjv5w6na1',2,'waiting','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,X'4C4295C30F063434104CEDA6A4DF0DFBBDDCB16DCAF4E4476BC803762B6CF70A','goats',0,0,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,259200000,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690240,1798211690248,1800803690240,NULL,0,0,1,NULL,NULL);
INSERT INTO games VALUES(15,'09azzz7t3jkntt',2,'cancelled','67d7z17dwht088',NULL,0,0,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690252,1798211690258,NULL,1798211690258,0,0,0,NULL,NULL);
INSERT INTO games VALUES(16,'m3n0d9t67xrfae',3,'active','67d7z17dwht088','8e2k7yaernf49d',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',259200000,NULL,NULL,NULL,0,259200000,259200000,NULL,NULL,0,1798470890771,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690759,1798211690771,NULL,NULL,0,2,2,NULL,1798419050771);
INSERT INTO games VALUES(17,'am2yhtcfsnwv5g',3,'active','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',259200000,NULL,NULL,NULL,0,259200000,259200000,NULL,NULL,0,1798470890788,0,NULL,NULL,'[[["a1-a2","a1"],["a1-b2","a1","b2xd4","c3"]],null]',NULL,NULL,NULL,NULL,1798211690778,1798211690788,NULL,NULL,0,2,2,NULL,1798419050788);
INSERT INTO games VALUES(18,'9zw091kbxsrqd6',7,'active','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,'TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',5,'XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1',X'61000039FFFF801062000039FFFF800062000039FF7F811061000039FF7F810061000039FFFF8010','a1-b1',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690794,1798211690826,NULL,NULL,0,1,1,NULL,NULL);
INSERT INTO games VALUES(19,'ts1b2y7xdtn59k',4,'active','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',NULL,604800000,86400000,1209600000,0,691199995,777600000,NULL,NULL,0,1798989290841,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690830,1798211690845,NULL,NULL,0,2,2,NULL,1798833770841);
INSERT INTO games VALUES(20,'b5f6bh0tc0ngfr',4,'active','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',259200000,NULL,NULL,NULL,0,259200000,259200000,NULL,NULL,0,1798470890861,0,NULL,'creator',NULL,NULL,NULL,NULL,NULL,1798211690849,1798211690867,NULL,NULL,0,2,2,NULL,1798419050861);
INSERT INTO games VALUES(21,'38dcc8sxzex3j4',5,'active','67d7z17dwht088','7nnb7rgxsnvyk3',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1',NULL,'a1xc1',1800000,NULL,NULL,NULL,0,1800000,1800000,NULL,NULL,0,1798213490880,0,'creator',NULL,NULL,NULL,NULL,NULL,NULL,1798211690871,1798211690883,NULL,NULL,0,1,3,NULL,1798213490880);
INSERT INTO games VALUES(22,'47mckey85hggvw',4,'active','67d7z17dwht088','g8r46jj56nc987',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,1,'TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',NULL,'c3',259200000,NULL,NULL,NULL,0,259200000,259200000,NULL,1801353600000,0,1801612799995,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690890,1798211690904,NULL,NULL,0,2,2,NULL,1801353600000);
INSERT INTO games VALUES(23,'7asdsamje92jvv',4,'active','67d7z17dwht088','computer-easy',0,1,NULL,'goats',0,1,'bagh-chal',5,'on-board',0,0,NULL,2,'TXXXX/XXXTX/XXGXX/XXXXX/TXXXT g @19 c0',NULL,'e1-d2',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690910,1798211690950,NULL,NULL,0,1,1,NULL,NULL);
INSERT INTO games VALUES(24,'z8h1tr6rzcnfng',1,'waiting','67d7z17dwht088',NULL,0,0,X'E1F04C52006B3C55391FD894D747C8C6BDEFEF30367FBFE1F2D99147994F3A25','random',0,1,'bagh-chal',5,'on-board',0,0,NULL,0,'TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798211690956,1798211690956,1800803690956,NULL,0,0,0,NULL,NULL);
DELETE FROM moves;
INSERT INTO moves VALUES(1,1,'tigers','a1xc1','b1','XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @15 c5',1798211688570);
INSERT INTO moves VALUES(2,1,'goats','c3','','TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0',1798211688581);
INSERT INTO moves VALUES(3,1,'tigers','a1-b1','','XTGGG/TTGGG/GGGGG/GGGGG/GGGGT g @0 c0',1798211688593);
INSERT INTO moves VALUES(4,1,'tigers','a1-b1','','XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1',1798211688605);
INSERT INTO moves VALUES(4,2,'goats','c5-d5','','XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1',1798211688609);
INSERT INTO moves VALUES(4,3,'tigers','b1-a1','','TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1',1798211688613);
INSERT INTO moves VALUES(4,4,'goats','d5-c5','','TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',1798211688616);
INSERT INTO moves VALUES(4,5,'tigers','a1-b1','','XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1',1798211688619);
INSERT INTO moves VALUES(4,6,'goats','c5-d5','','XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1',1798211688621);
INSERT INTO moves VALUES(4,7,'tigers','b1-a1','','TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1',1798211688625);
INSERT INTO moves VALUES(4,8,'goats','d5-c5','','TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',1798211688628);
INSERT INTO moves VALUES(6,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798211689767);
INSERT INTO moves VALUES(8,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798211689789);
INSERT INTO moves VALUES(9,1,'goats','b3','','T/XXTTXX/XXXXXX/XGXXXX/XXXX t @14 c0',1798211689811);
INSERT INTO moves VALUES(9,2,'tigers','d1-e1','','T/XXTXTX/XXXXXX/XGXXXX/XXXX g @14 c0',1798211689815);
INSERT INTO moves VALUES(9,3,'goats','e4','','T/XXTXTX/XXXXXX/XGXXXX/XXXG t @13 c0',1798211689820);
INSERT INTO moves VALUES(9,4,'tigers','c1-b1','','T/XTXXTX/XXXXXX/XGXXXX/XXXG g @13 c0',1798211689824);
INSERT INTO moves VALUES(9,5,'goats','a3','','T/XTXXTX/XXXXXX/GGXXXX/XXXG t @12 c0',1798211689830);
INSERT INTO moves VALUES(9,6,'tigers','c0-c1','','X/XTTXTX/XXXXXX/GGXXXX/XXXG g @12 c0',1798211689835);
INSERT INTO moves VALUES(9,7,'goats','c4','','X/XTTXTX/XXXXXX/GGXXXX/XGXG t @11 c0',1798211689840);
INSERT INTO moves VALUES(9,8,'tigers','e1-f1','','X/XTTXXT/XXXXXX/GGXXXX/XGXG g @11 c0',1798211689845);
INSERT INTO moves VALUES(9,9,'goats','e3','','X/XTTXXT/XXXXXX/GGXXGX/XGXG t @10 c0',1798211689849);
INSERT INTO moves VALUES(9,10,'tigers','f1-f2','','X/XTTXXX/XXXXXT/GGXXGX/XGXG g @10 c0',1798211689853);
INSERT INTO moves VALUES(9,11,'goats','a1','','X/GTTXXX/XXXXXT/GGXXGX/XGXG t @9 c0',1798211689858);
INSERT INTO moves VALUES(9,12,'tigers','b1-c0','','T/GXTXXX/XXXXXT/GGXXGX/XGXG g @9 c0',1798211689863);
INSERT INTO moves VALUES(9,13,'goats','b1','','T/GGTXXX/XXXXXT/GGXXGX/XGXG t @8 c0',1798211689868);
INSERT INTO moves VALUES(9,14,'tigers','f2-f1','','T/GGTXXT/XXXXXX/GGXXGX/XGXG g @8 c0',1798211689872);
INSERT INTO moves VALUES(9,15,'goats','d2','','T/GGTXXT/XXXGXX/GGXXGX/XGXG t @7 c0',1798211689878);
INSERT INTO moves VALUES(9,16,'tigers','c0-e1','','X/GGTXTT/XXXGXX/GGXXGX/XGXG g @7 c0',1798211689883);
INSERT INTO moves VALUES(9,17,'goats','b4','','X/GGTXTT/XXXGXX/GGXXGX/GGXG t @6 c0',1798211689887);
INSERT INTO moves VALUES(9,18,'tigers','c1-d1','','X/GGXTTT/XXXGXX/GGXXGX/GGXG g @6 c0',1798211689897);
INSERT INTO moves VALUES(9,19,'goats','d4','','X/GGXTTT/XXXGXX/GGXXGX/GGGG t @5 c0',1798211689901);
INSERT INTO moves VALUES(9,20,'tigers','d1-c1','','X/GGTXTT/XXXGXX/GGXXGX/GGGG g @5 c0',1798211689906);
INSERT INTO moves VALUES(9,21,'goats','e2','','X/GGTXTT/XXXGGX/GGXXGX/GGGG t @4 c0',1798211689911);
INSERT INTO moves VALUES(9,22,'tigers','e1-d1','','X/GGTTXT/XXXGGX/GGXXGX/GGGG g @4 c0',1798211689917);
INSERT INTO moves VALUES(9,23,'goats','b2','','X/GGTTXT/XGXGGX/GGXXGX/GGGG t @3 c0',1798211689922);
INSERT INTO moves VALUES(9,24,'tigers','f1-f2','','X/GGTTXX/XGXGGT/GGXXGX/GGGG g @3 c0',1798211689926);
INSERT INTO moves VALUES(9,25,'goats','c3','','X/GGTTXX/XGXGGT/GGGXGX/GGGG t @2 c0',1798211689930);
INSERT INTO moves VALUES(9,26,'tigers','d1-e1','','X/GGTXTX/XGXGGT/GGGXGX/GGGG g @2 c0',1798211689933);
INSERT INTO moves VALUES(9,27,'goats','c2','','X/GGTXTX/XGGGGT/GGGXGX/GGGG t @1 c0',1798211689937);
INSERT INTO moves VALUES(9,28,'tigers','e1-c0','','T/GGTXXX/XGGGGT/GGGXGX/GGGG g @1 c0',1798211689941);
INSERT INTO moves VALUES(9,29,'goats','e1','','T/GGTXGX/XGGGGT/GGGXGX/GGGG t @0 c0',1798211689945);
INSERT INTO moves VALUES(9,30,'tigers','f2-f1','','T/GGTXGT/XGGGGX/GGGXGX/GGGG g @0 c0',1798211689951);
INSERT INTO moves VALUES(9,31,'goats','e3-f3','','T/GGTXGT/XGGGGX/GGGXXG/GGGG t @0 c0',1798211689956);
INSERT INTO moves VALUES(9,32,'tigers','f1-f2','','T/GGTXGX/XGGGGT/GGGXXG/GGGG g @0 c0',1798211689962);
INSERT INTO moves VALUES(9,33,'goats','d2-d3','','T/GGTXGX/XGGXGT/GGGGXG/GGGG t @0 c0',1798211689969);
INSERT INTO moves VALUES(9,34,'tigers','c1-d1','','T/GGXTGX/XGGXGT/GGGGXG/GGGG g @0 c0',1798211689973);
INSERT INTO moves VALUES(9,35,'goats','e1-f1','','T/GGXTXG/XGGXGT/GGGGXG/GGGG t @0 c0',1798211689978);
INSERT INTO moves VALUES(9,36,'tigers','c0-c1','','X/GGTTXG/XGGXGT/GGGGXG/GGGG g @0 c0',1798211689982);
INSERT INTO moves VALUES(9,37,'goats','e4-e3','','X/GGTTXG/XGGXGT/GGGGGG/GGGX t @0 c0',1798211689987);
INSERT INTO moves VALUES(9,38,'tigers','d1-c0','','T/GGTXXG/XGGXGT/GGGGGG/GGGX g @0 c0',1798211689992);
INSERT INTO moves VALUES(9,39,'goats','a3-a2','','T/GGTXXG/GGGXGT/XGGGGG/GGGX t @0 c0',1798211689998);
INSERT INTO moves VALUES(9,40,'tigers','c1-d1','','T/GGXTXG/GGGXGT/XGGGGG/GGGX g @0 c0',1798211690003);
INSERT INTO moves VALUES(9,41,'goats','d3-d2','','T/GGXTXG/GGGGGT/XGGXGG/GGGX t @0 c0',1798211690008);
INSERT INTO moves VALUES(9,42,'tigers','d1-e1','','T/GGXXTG/GGGGGT/XGGXGG/GGGX g @0 c0',1798211690013);
INSERT INTO moves VALUES(9,43,'goats','d2-d1','','T/GGXGTG/GGGXGT/XGGXGG/GGGX t @0 c0',1798211690018);
INSERT INTO moves VALUES(9,44,'tigers','c0-c1','','X/GGTGTG/GGGXGT/XGGXGG/GGGX g @0 c0',1798211690024);
INSERT INTO moves VALUES(9,45,'goats','e3-d3','','X/GGTGTG/GGGXGT/XGGGXG/GGGX t @0 c0',1798211690030);
INSERT INTO moves VALUES(9,46,'tigers','c1-c0','','T/GGXGTG/GGGXGT/XGGGXG/GGGX g @0 c0',1798211690034);
INSERT INTO moves VALUES(9,47,'goats','d4-e4','','T/GGXGTG/GGGXGT/XGGGXG/GGXG t @0 c0',1798211690039);
INSERT INTO moves VALUES(9,48,'tigers','c0-c1','','X/GGTGTG/GGGXGT/XGGGXG/GGXG g @0 c0',1798211690044);
INSERT INTO moves VALUES(9,49,'goats','d3-d2','','X/GGTGTG/GGGGGT/XGGXXG/GGXG t @0 c0',1798211690049);
INSERT INTO moves VALUES(9,50,'tigers','e1-c0','','T/GGTGXG/GGGGGT/XGGXXG/GGXG g @0 c0',1798211690053);
INSERT INTO moves VALUES(9,51,'goats','b3-a3','','T/GGTGXG/GGGGGT/GXGXXG/GGXG t @0 c0',1798211690059);
INSERT INTO moves VALUES(9,52,'tigers','c0-e1','','X/GGTGTG/GGGGGT/GXGXXG/GGXG g @0 c0',1798211690063);
INSERT INTO moves VALUES(9,53,'goats','f3-e3','','X/GGTGTG/GGGGGT/GXGXGX/GGXG t @0 c0',1798211690071);
INSERT INTO moves VALUES(9,54,'tigers','f2-f3','','X/GGTGTG/GGGGGX/GXGXGT/GGXG g @0 c0',1798211690076);
INSERT INTO moves VALUES(9,55,'goats','a3-b3','','X/GGTGTG/GGGGGX/XGGXGT/GGXG t @0 c0',1798211690080);
INSERT INTO moves VALUES(9,56,'tigers','e1-c0','','T/GGTGXG/GGGGGX/XGGXGT/GGXG g @0 c0',1798211690085);
INSERT INTO moves VALUES(9,57,'goats','e2-f2','','T/GGTGXG/GGGGXG/XGGXGT/GGXG t @0 c0',1798211690090);
INSERT INTO moves VALUES(9,58,'tigers','c0-e1','','X/GGTGTG/GGGGXG/XGGXGT/GGXG g @0 c0',1798211690094);
INSERT INTO moves VALUES(9,59,'goats','f2-e2','','X/GGTGTG/GGGGGX/XGGXGT/GGXG t @0 c0',1798211690098);
INSERT INTO moves VALUES(9,60,'tigers','c1-c0','','T/GGXGTG/GGGGGX/XGGXGT/GGXG g @0 c0',1798211690102);
INSERT INTO moves VALUES(9,61,'goats','e3-d3','','T/GGXGTG/GGGGGX/XGGGXT/GGXG t @0 c0',1798211690107);
INSERT INTO moves VALUES(9,62,'tigers','f3-f2','','T/GGXGTG/GGGGGT/XGGGXX/GGXG g @0 c0',1798211690113);
INSERT INTO moves VALUES(9,63,'goats','d3-e3','','T/GGXGTG/GGGGGT/XGGXGX/GGXG t @0 c0',1798211690117);
INSERT INTO moves VALUES(9,64,'tigers','c0-c1','','X/GGTGTG/GGGGGT/XGGXGX/GGXG g @0 c0',1798211690122);
INSERT INTO moves VALUES(9,65,'goats','e3-d3','','X/GGTGTG/GGGGGT/XGGGXX/GGXG t @0 c0',1798211690125);
INSERT INTO moves VALUES(9,66,'tigers','f2-f3','','X/GGTGTG/GGGGGX/XGGGXT/GGXG g @0 c0',1798211690130);
INSERT INTO moves VALUES(9,67,'goats','d1-c0','','G/GGTXTG/GGGGGX/XGGGXT/GGXG t @0 c0',1798211690134);
INSERT INTO moves VALUES(9,68,'tigers','c1-d1','','G/GGXTTG/GGGGGX/XGGGXT/GGXG g @0 c0',1798211690138);
INSERT INTO moves VALUES(9,69,'goats','c4-d4','','G/GGXTTG/GGGGGX/XGGGXT/GXGG t @0 c0',1798211690142);
INSERT INTO moves VALUES(9,70,'tigers','d1-c1','','G/GGTXTG/GGGGGX/XGGGXT/GXGG g @0 c0',1798211690145);
INSERT INTO moves VALUES(9,71,'goats','c0-d1','','X/GGTGTG/GGGGGX/XGGGXT/GXGG t @0 c0',1798211690148);
INSERT INTO moves VALUES(9,72,'tigers','c1-c0','','T/GGXGTG/GGGGGX/XGGGXT/GXGG g @0 c0',1798211690153);
INSERT INTO moves VALUES(9,73,'goats','b3-a3','','T/GGXGTG/GGGGGX/GXGGXT/GXGG t @0 c0',1798211690158);
INSERT INTO moves VALUES(9,74,'tigers','f3-e3','','T/GGXGTG/GGGGGX/GXGGTX/GXGG g @0 c0',1798211690162);
INSERT INTO moves VALUES(9,75,'goats','b1-c1','','T/GXGGTG/GGGGGX/GXGGTX/GXGG t @0 c0',1798211690169);
INSERT INTO moves VALUES(9,76,'tigers','e3-f3','','T/GXGGTG/GGGGGX/GXGGXT/GXGG g @0 c0',1798211690174);
INSERT INTO moves VALUES(9,77,'goats','c3-c4','','T/GXGGTG/GGGGGX/GXXGXT/GGGG t @0 c0',1798211690179);
INSERT INTO moves VALUES(9,78,'tigers','f3-f2','','T/GXGGTG/GGGGGT/GXXGXX/GGGG g @0 c0',1798211690183);
INSERT INTO moves VALUES(9,79,'goats','a1-b1','','T/XGGGTG/GGGGGT/GXXGXX/GGGG t @0 c0',1798211690188);
INSERT INTO moves VALUES(16,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798211690771);
INSERT INTO moves VALUES(17,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798211690788);
INSERT INTO moves VALUES(18,1,'tigers','a1-b1','','XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1',1798211690809);
INSERT INTO moves VALUES(18,2,'goats','c5-d5','','XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1',1798211690812);
INSERT INTO moves VALUES(18,3,'tigers','b1-a1','','TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1',1798211690818);
INSERT INTO moves VALUES(18,4,'goats','d5-c5','','TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1',1798211690822);
INSERT INTO moves VALUES(18,5,'tigers','a1-b1','','XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1',1798211690826);
INSERT INTO moves VALUES(19,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798211690841);
INSERT INTO moves VALUES(20,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798211690861);
INSERT INTO moves VALUES(21,1,'goats','b1','','TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0',1798211690878);
INSERT INTO moves VALUES(21,2,'tigers','a1xc1','b1','XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1',1798211690880);
INSERT INTO moves VALUES(22,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798211690899);
INSERT INTO moves VALUES(23,1,'goats','c3','','TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0',1798211690915);
INSERT INTO moves VALUES(23,2,'tigers','e1-d2','','TXXXX/XXXTX/XXGXX/XXXXX/TXXXT g @19 c0',1798211690950);
DELETE FROM events;
INSERT INTO events VALUES(1,1,'game.created',1798211688554,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(2,1,'player.joined',1798211688560,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(3,1,'game.started',1798211688560,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(4,1,'turn.started',1798211688560,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":0}');
INSERT INTO events VALUES(5,1,'move.played',1798211688570,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1,"move":"a1xc1","captured":["b1"],"position":"XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @15 c5"}');
INSERT INTO events VALUES(6,1,'game.finished',1798211688570,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"winner":"tigers","reason":"captures"}');
INSERT INTO events VALUES(7,2,'game.created',1798211688573,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(8,2,'player.joined',1798211688576,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(9,2,'game.started',1798211688576,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(10,2,'turn.started',1798211688576,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0}');
INSERT INTO events VALUES(11,2,'move.played',1798211688581,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"c3","position":"TGGGT/GGXGG/GXGXG/GGXGG/TGGGT t @3 c0"}');
INSERT INTO events VALUES(12,2,'game.finished',1798211688581,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"winner":"goats","reason":"tigers-trapped"}');
INSERT INTO events VALUES(13,3,'game.created',1798211688584,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(14,3,'player.joined',1798211688588,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(15,3,'game.started',1798211688588,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(16,3,'turn.started',1798211688588,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":0}');
INSERT INTO events VALUES(17,3,'move.played',1798211688593,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1,"move":"a1-b1","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGGGT g @0 c0"}');
INSERT INTO events VALUES(18,3,'game.finished',1798211688593,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"winner":"tigers","reason":"goats-blocked"}');
INSERT INTO events VALUES(19,4,'game.created',1798211688596,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(20,4,'player.joined',1798211688600,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(21,4,'game.started',1798211688600,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(22,4,'turn.started',1798211688600,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":0}');
INSERT INTO events VALUES(23,4,'move.played',1798211688605,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1,"move":"a1-b1","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1"}');
INSERT INTO events VALUES(24,4,'turn.started',1798211688605,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":1}');
INSERT INTO events VALUES(25,4,'move.played',1798211688609,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":2,"move":"c5-d5","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1"}');
INSERT INTO events VALUES(26,4,'turn.started',1798211688609,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":2}');
INSERT INTO events VALUES(27,4,'move.played',1798211688613,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":3,"move":"b1-a1","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1"}');
INSERT INTO events VALUES(28,4,'turn.started',1798211688613,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":3}');
INSERT INTO events VALUES(29,4,'move.played',1798211688616,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":4,"move":"d5-c5","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1"}');
INSERT INTO events VALUES(30,4,'turn.started',1798211688616,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":4}');
INSERT INTO events VALUES(31,4,'move.played',1798211688619,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":5,"move":"a1-b1","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1"}');
INSERT INTO events VALUES(32,4,'turn.started',1798211688619,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":5}');
INSERT INTO events VALUES(33,4,'move.played',1798211688621,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":6,"move":"c5-d5","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1"}');
INSERT INTO events VALUES(34,4,'turn.started',1798211688621,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":6}');
INSERT INTO events VALUES(35,4,'move.played',1798211688625,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":7,"move":"b1-a1","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1"}');
INSERT INTO events VALUES(36,4,'turn.started',1798211688625,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":7}');
INSERT INTO events VALUES(37,4,'move.played',1798211688628,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":8,"move":"d5-c5","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1"}');
INSERT INTO events VALUES(38,4,'game.finished',1798211688628,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"reason":"repetition"}');
INSERT INTO events VALUES(39,5,'game.created',1798211688631,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(40,5,'player.joined',1798211688635,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(41,5,'game.started',1798211688635,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(42,5,'turn.started',1798211688635,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0,"deadline":"2026-12-25T15:14:49.635Z"}');
INSERT INTO events VALUES(43,5,'game.finished',1798211689748,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"winner":"tigers","reason":"timeout"}');
INSERT INTO events VALUES(44,6,'game.created',1798211689752,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(45,6,'player.joined',1798211689757,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(46,6,'game.started',1798211689757,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(47,6,'turn.started',1798211689757,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0,"deadline":"2026-12-28T15:14:49.757Z"}');
INSERT INTO events VALUES(48,6,'move.played',1798211689767,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}');
INSERT INTO events VALUES(49,6,'turn.started',1798211689767,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1,"deadline":"2026-12-28T15:14:49.767Z"}');
INSERT INTO events VALUES(50,6,'game.finished',1798211689771,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"winner":"goats","reason":"resignation"}');
INSERT INTO events VALUES(51,7,'game.created',1798211689774,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"tigers"}');
INSERT INTO events VALUES(52,6,'rematch.offered',1798211689774,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","rematch_id":"16wb3xzvvzagcx"}');
INSERT INTO events VALUES(53,8,'game.created',1798211689780,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(54,8,'player.joined',1798211689784,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(55,8,'game.started',1798211689784,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(56,8,'turn.started',1798211689784,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0}');
INSERT INTO events VALUES(57,8,'move.played',1798211689789,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}');
INSERT INTO events VALUES(58,8,'turn.started',1798211689789,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1}');
INSERT INTO events VALUES(59,8,'draw.offered',1798211689794,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(60,8,'game.finished',1798211689798,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"reason":"agreement"}');
INSERT INTO events VALUES(61,9,'game.created',1798211689801,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(62,9,'player.joined',1798211689805,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(63,9,'game.started',1798211689805,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(64,9,'turn.started',1798211689805,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0}');
INSERT INTO events VALUES(65,9,'move.played',1798211689811,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"b3","position":"T/XXTTXX/XXXXXX/XGXXXX/XXXX t @14 c0"}');
INSERT INTO events VALUES(66,9,'turn.started',1798211689811,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1}');
INSERT INTO events VALUES(67,9,'move.played',1798211689815,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":2,"move":"d1-e1","position":"T/XXTXTX/XXXXXX/XGXXXX/XXXX g @14 c0"}');
INSERT INTO events VALUES(68,9,'turn.started',1798211689815,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":2}');
INSERT INTO events VALUES(69,9,'move.played',1798211689820,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":3,"move":"e4","position":"T/XXTXTX/XXXXXX/XGXXXX/XXXG t @13 c0"}');
INSERT INTO events VALUES(70,9,'turn.started',1798211689820,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":3}');
INSERT INTO events VALUES(71,9,'move.played',1798211689824,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":4,"move":"c1-b1","position":"T/XTXXTX/XXXXXX/XGXXXX/XXXG g @13 c0"}');
INSERT INTO events VALUES(72,9,'turn.started',1798211689824,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":4}');
INSERT INTO events VALUES(73,9,'move.played',1798211689830,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":5,"move":"a3","position":"T/XTXXTX/XXXXXX/GGXXXX/XXXG t @12 c0"}');
INSERT INTO events VALUES(74,9,'turn.started',1798211689830,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":5}');
INSERT INTO events VALUES(75,9,'move.played',1798211689835,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":6,"move":"c0-c1","position":"X/XTTXTX/XXXXXX/GGXXXX/XXXG g @12 c0"}');
INSERT INTO events VALUES(76,9,'turn.started',1798211689835,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":6}');
INSERT INTO events VALUES(77,9,'move.played',1798211689840,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":7,"move":"c4","position":"X/XTTXTX/XXXXXX/GGXXXX/XGXG t @11 c0"}');
INSERT INTO events VALUES(78,9,'turn.started',1798211689840,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":7}');
INSERT INTO events VALUES(79,9,'move.played',1798211689845,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":8,"move":"e1-f1","position":"X/XTTXXT/XXXXXX/GGXXXX/XGXG g @11 c0"}');
INSERT INTO events VALUES(80,9,'turn.started',1798211689845,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":8}');
INSERT INTO events VALUES(81,9,'move.played',1798211689849,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":9,"move":"e3","position":"X/XTTXXT/XXXXXX/GGXXGX/XGXG t @10 c0"}');
INSERT INTO events VALUES(82,9,'turn.started',1798211689849,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":9}');
INSERT INTO events VALUES(83,9,'move.played',1798211689853,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":10,"move":"f1-f2","position":"X/XTTXXX/XXXXXT/GGXXGX/XGXG g @10 c0"}');
INSERT INTO events VALUES(84,9,'turn.started',1798211689853,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":10}');
INSERT INTO events VALUES(85,9,'move.played',1798211689858,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":11,"move":"a1","position":"X/GTTXXX/XXXXXT/GGXXGX/XGXG t @9 c0"}');
INSERT INTO events VALUES(86,9,'turn.started',1798211689858,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":11}');
INSERT INTO events VALUES(87,9,'move.played',1798211689863,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":12,"move":"b1-c0","position":"T/GXTXXX/XXXXXT/GGXXGX/XGXG g @9 c0"}');
INSERT INTO events VALUES(88,9,'turn.started',1798211689863,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":12}');
INSERT INTO events VALUES(89,9,'move.played',1798211689868,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":13,"move":"b1","position":"T/GGTXXX/XXXXXT/GGXXGX/XGXG t @8 c0"}');
INSERT INTO events VALUES(90,9,'turn.started',1798211689868,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":13}');
INSERT INTO events VALUES(91,9,'move.played',1798211689872,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":14,"move":"f2-f1","position":"T/GGTXXT/XXXXXX/GGXXGX/XGXG g @8 c0"}');
INSERT INTO events VALUES(92,9,'turn.started',1798211689872,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":14}');
INSERT INTO events VALUES(93,9,'move.played',1798211689878,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":15,"move":"d2","position":"T/GGTXXT/XXXGXX/GGXXGX/XGXG t @7 c0"}');
INSERT INTO events VALUES(94,9,'turn.started',1798211689878,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":15}');
INSERT INTO events VALUES(95,9,'move.played',1798211689883,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":16,"move":"c0-e1","position":"X/GGTXTT/XXXGXX/GGXXGX/XGXG g @7 c0"}');
INSERT INTO events VALUES(96,9,'turn.started',1798211689883,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":16}');
INSERT INTO events VALUES(97,9,'move.played',1798211689887,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":17,"move":"b4","position":"X/GGTXTT/XXXGXX/GGXXGX/GGXG t @6 c0"}');
INSERT INTO events VALUES(98,9,'turn.started',1798211689887,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":17}');
INSERT INTO events VALUES(99,9,'move.played',1798211689897,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":18,"move":"c1-d1","position":"X/GGXTTT/XXXGXX/GGXXGX/GGXG g @6 c0"}');
INSERT INTO events VALUES(100,9,'turn.started',1798211689897,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":18}');
INSERT INTO events VALUES(101,9,'move.played',1798211689901,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":19,"move":"d4","position":"X/GGXTTT/XXXGXX/GGXXGX/GGGG t @5 c0"}');
INSERT INTO events VALUES(102,9,'turn.started',1798211689901,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":19}');
INSERT INTO events VALUES(103,9,'move.played',1798211689906,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":20,"move":"d1-c1","position":"X/GGTXTT/XXXGXX/GGXXGX/GGGG g @5 c0"}');
INSERT INTO events VALUES(104,9,'turn.started',1798211689906,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":20}');
INSERT INTO events VALUES(105,9,'move.played',1798211689911,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":21,"move":"e2","position":"X/GGTXTT/XXXGGX/GGXXGX/GGGG t @4 c0"}');
INSERT INTO events VALUES(106,9,'turn.started',1798211689911,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":21}');
INSERT INTO events VALUES(107,9,'move.played',1798211689917,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":22,"move":"e1-d1","position":"X/GGTTXT/XXXGGX/GGXXGX/GGGG g @4 c0"}');
INSERT INTO events VALUES(108,9,'turn.started',1798211689917,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":22}');
INSERT INTO events VALUES(109,9,'move.played',1798211689922,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":23,"move":"b2","position":"X/GGTTXT/XGXGGX/GGXXGX/GGGG t @3 c0"}');
INSERT INTO events VALUES(110,9,'turn.started',1798211689922,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":23}');
INSERT INTO events VALUES(111,9,'move.played',1798211689926,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":24,"move":"f1-f2","position":"X/GGTTXX/XGXGGT/GGXXGX/GGGG g @3 c0"}');
INSERT INTO events VALUES(112,9,'turn.started',1798211689926,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":24}');
INSERT INTO events VALUES(113,9,'move.played',1798211689930,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":25,"move":"c3","position":"X/GGTTXX/XGXGGT/GGGXGX/GGGG t @2 c0"}');
INSERT INTO events VALUES(114,9,'turn.started',1798211689930,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":25}');
INSERT INTO events VALUES(115,9,'move.played',1798211689933,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":26,"move":"d1-e1","position":"X/GGTXTX/XGXGGT/GGGXGX/GGGG g @2 c0"}');
INSERT INTO events VALUES(116,9,'turn.started',1798211689933,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":26}');
INSERT INTO events VALUES(117,9,'move.played',1798211689937,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":27,"move":"c2","position":"X/GGTXTX/XGGGGT/GGGXGX/GGGG t @1 c0"}');
INSERT INTO events VALUES(118,9,'turn.started',1798211689937,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":27}');
INSERT INTO events VALUES(119,9,'move.played',1798211689941,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":28,"move":"e1-c0","position":"T/GGTXXX/XGGGGT/GGGXGX/GGGG g @1 c0"}');
INSERT INTO events VALUES(120,9,'turn.started',1798211689941,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":28}');
INSERT INTO events VALUES(121,9,'move.played',1798211689945,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":29,"move":"e1","position":"T/GGTXGX/XGGGGT/GGGXGX/GGGG t @0 c0"}');
INSERT INTO events VALUES(122,9,'turn.started',1798211689945,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":29}');
INSERT INTO events VALUES(123,9,'move.played',1798211689951,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":30,"move":"f2-f1","position":"T/GGTXGT/XGGGGX/GGGXGX/GGGG g @0 c0"}');
INSERT INTO events VALUES(124,9,'turn.started',1798211689951,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":30}');
INSERT INTO events VALUES(125,9,'move.played',1798211689956,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":31,"move":"e3-f3","position":"T/GGTXGT/XGGGGX/GGGXXG/GGGG t @0 c0"}');
INSERT INTO events VALUES(126,9,'turn.started',1798211689956,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":31}');
INSERT INTO events VALUES(127,9,'move.played',1798211689962,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":32,"move":"f1-f2","position":"T/GGTXGX/XGGGGT/GGGXXG/GGGG g @0 c0"}');
INSERT INTO events VALUES(128,9,'turn.started',1798211689962,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":32}');
INSERT INTO events VALUES(129,9,'move.played',1798211689969,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":33,"move":"d2-d3","position":"T/GGTXGX/XGGXGT/GGGGXG/GGGG t @0 c0"}');
INSERT INTO events VALUES(130,9,'turn.started',1798211689969,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":33}');
INSERT INTO events VALUES(131,9,'move.played',1798211689973,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":34,"move":"c1-d1","position":"T/GGXTGX/XGGXGT/GGGGXG/GGGG g @0 c0"}');
INSERT INTO events VALUES(132,9,'turn.started',1798211689973,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":34}');
INSERT INTO events VALUES(133,9,'move.played',1798211689978,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":35,"move":"e1-f1","position":"T/GGXTXG/XGGXGT/GGGGXG/GGGG t @0 c0"}');
INSERT INTO events VALUES(134,9,'turn.started',1798211689978,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":35}');
INSERT INTO events VALUES(135,9,'move.played',1798211689982,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":36,"move":"c0-c1","position":"X/GGTTXG/XGGXGT/GGGGXG/GGGG g @0 c0"}');
INSERT INTO events VALUES(136,9,'turn.started',1798211689982,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":36}');
INSERT INTO events VALUES(137,9,'move.played',1798211689987,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":37,"move":"e4-e3","position":"X/GGTTXG/XGGXGT/GGGGGG/GGGX t @0 c0"}');
INSERT INTO events VALUES(138,9,'turn.started',1798211689987,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":37}');
INSERT INTO events VALUES(139,9,'move.played',1798211689992,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":38,"move":"d1-c0","position":"T/GGTXXG/XGGXGT/GGGGGG/GGGX g @0 c0"}');
INSERT INTO events VALUES(140,9,'turn.started',1798211689992,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":38}');
INSERT INTO events VALUES(141,9,'move.played',1798211689998,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":39,"move":"a3-a2","position":"T/GGTXXG/GGGXGT/XGGGGG/GGGX t @0 c0"}');
INSERT INTO events VALUES(142,9,'turn.started',1798211689998,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":39}');
INSERT INTO events VALUES(143,9,'move.played',1798211690003,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":40,"move":"c1-d1","position":"T/GGXTXG/GGGXGT/XGGGGG/GGGX g @0 c0"}');
INSERT INTO events VALUES(144,9,'turn.started',1798211690003,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":40}');
INSERT INTO events VALUES(145,9,'move.played',1798211690008,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":41,"move":"d3-d2","position":"T/GGXTXG/GGGGGT/XGGXGG/GGGX t @0 c0"}');
INSERT INTO events VALUES(146,9,'turn.started',1798211690008,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":41}');
INSERT INTO events VALUES(147,9,'move.played',1798211690013,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":42,"move":"d1-e1","position":"T/GGXXTG/GGGGGT/XGGXGG/GGGX g @0 c0"}');
INSERT INTO events VALUES(148,9,'turn.started',1798211690013,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":42}');
INSERT INTO events VALUES(149,9,'move.played',1798211690018,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":43,"move":"d2-d1","position":"T/GGXGTG/GGGXGT/XGGXGG/GGGX t @0 c0"}');
INSERT INTO events VALUES(150,9,'turn.started',1798211690018,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":43}');
INSERT INTO events VALUES(151,9,'move.played',1798211690024,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":44,"move":"c0-c1","position":"X/GGTGTG/GGGXGT/XGGXGG/GGGX g @0 c0"}');
INSERT INTO events VALUES(152,9,'turn.started',1798211690024,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":44}');
INSERT INTO events VALUES(153,9,'move.played',1798211690030,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":45,"move":"e3-d3","position":"X/GGTGTG/GGGXGT/XGGGXG/GGGX t @0 c0"}');
INSERT INTO events VALUES(154,9,'turn.started',1798211690030,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":45}');
INSERT INTO events VALUES(155,9,'move.played',1798211690034,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":46,"move":"c1-c0","position":"T/GGXGTG/GGGXGT/XGGGXG/GGGX g @0 c0"}');
INSERT INTO events VALUES(156,9,'turn.started',1798211690034,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":46}');
INSERT INTO events VALUES(157,9,'move.played',1798211690039,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":47,"move":"d4-e4","position":"T/GGXGTG/GGGXGT/XGGGXG/GGXG t @0 c0"}');
INSERT INTO events VALUES(158,9,'turn.started',1798211690039,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":47}');
INSERT INTO events VALUES(159,9,'move.played',1798211690044,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":48,"move":"c0-c1","position":"X/GGTGTG/GGGXGT/XGGGXG/GGXG g @0 c0"}');
INSERT INTO events VALUES(160,9,'turn.started',1798211690044,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":48}');
INSERT INTO events VALUES(161,9,'move.played',1798211690049,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":49,"move":"d3-d2","position":"X/GGTGTG/GGGGGT/XGGXXG/GGXG t @0 c0"}');
INSERT INTO events VALUES(162,9,'turn.started',1798211690049,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":49}');
INSERT INTO events VALUES(163,9,'move.played',1798211690053,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":50,"move":"e1-c0","position":"T/GGTGXG/GGGGGT/XGGXXG/GGXG g @0 c0"}');
INSERT INTO events VALUES(164,9,'turn.started',1798211690053,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":50}');
INSERT INTO events VALUES(165,9,'move.played',1798211690059,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":51,"move":"b3-a3","position":"T/GGTGXG/GGGGGT/GXGXXG/GGXG t @0 c0"}');
INSERT INTO events VALUES(166,9,'turn.started',1798211690059,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":51}');
INSERT INTO events VALUES(167,9,'move.played',1798211690063,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":52,"move":"c0-e1","position":"X/GGTGTG/GGGGGT/GXGXXG/GGXG g @0 c0"}');
INSERT INTO events VALUES(168,9,'turn.started',1798211690063,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":52}');
INSERT INTO events VALUES(169,9,'move.played',1798211690071,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":53,"move":"f3-e3","position":"X/GGTGTG/GGGGGT/GXGXGX/GGXG t @0 c0"}');
INSERT INTO events VALUES(170,9,'turn.started',1798211690071,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":53}');
INSERT INTO events VALUES(171,9,'move.played',1798211690076,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":54,"move":"f2-f3","position":"X/GGTGTG/GGGGGX/GXGXGT/GGXG g @0 c0"}');
INSERT INTO events VALUES(172,9,'turn.started',1798211690076,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":54}');
INSERT INTO events VALUES(173,9,'move.played',1798211690080,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":55,"move":"a3-b3","position":"X/GGTGTG/GGGGGX/XGGXGT/GGXG t @0 c0"}');
INSERT INTO events VALUES(174,9,'turn.started',1798211690080,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":55}');
INSERT INTO events VALUES(175,9,'move.played',1798211690085,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":56,"move":"e1-c0","position":"T/GGTGXG/GGGGGX/XGGXGT/GGXG g @0 c0"}');
INSERT INTO events VALUES(176,9,'turn.started',1798211690085,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":56}');
INSERT INTO events VALUES(177,9,'move.played',1798211690090,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":57,"move":"e2-f2","position":"T/GGTGXG/GGGGXG/XGGXGT/GGXG t @0 c0"}');
INSERT INTO events VALUES(178,9,'turn.started',1798211690090,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":57}');
INSERT INTO events VALUES(179,9,'move.played',1798211690094,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":58,"move":"c0-e1","position":"X/GGTGTG/GGGGXG/XGGXGT/GGXG g @0 c0"}');
INSERT INTO events VALUES(180,9,'turn.started',1798211690094,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":58}');
INSERT INTO events VALUES(181,9,'move.played',1798211690098,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":59,"move":"f2-e2","position":"X/GGTGTG/GGGGGX/XGGXGT/GGXG t @0 c0"}');
INSERT INTO events VALUES(182,9,'turn.started',1798211690098,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":59}');
INSERT INTO events VALUES(183,9,'move.played',1798211690102,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":60,"move":"c1-c0","position":"T/GGXGTG/GGGGGX/XGGXGT/GGXG g @0 c0"}');
INSERT INTO events VALUES(184,9,'turn.started',1798211690102,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":60}');
INSERT INTO events VALUES(185,9,'move.played',1798211690107,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":61,"move":"e3-d3","position":"T/GGXGTG/GGGGGX/XGGGXT/GGXG t @0 c0"}');
INSERT INTO events VALUES(186,9,'turn.started',1798211690107,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":61}');
INSERT INTO events VALUES(187,9,'move.played',1798211690113,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":62,"move":"f3-f2","position":"T/GGXGTG/GGGGGT/XGGGXX/GGXG g @0 c0"}');
INSERT INTO events VALUES(188,9,'turn.started',1798211690113,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":62}');
INSERT INTO events VALUES(189,9,'move.played',1798211690117,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":63,"move":"d3-e3","position":"T/GGXGTG/GGGGGT/XGGXGX/GGXG t @0 c0"}');
INSERT INTO events VALUES(190,9,'turn.started',1798211690117,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":63}');
INSERT INTO events VALUES(191,9,'move.played',1798211690122,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":64,"move":"c0-c1","position":"X/GGTGTG/GGGGGT/XGGXGX/GGXG g @0 c0"}');
INSERT INTO events VALUES(192,9,'turn.started',1798211690122,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":64}');
INSERT INTO events VALUES(193,9,'move.played',1798211690125,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":65,"move":"e3-d3","position":"X/GGTGTG/GGGGGT/XGGGXX/GGXG t @0 c0"}');
INSERT INTO events VALUES(194,9,'turn.started',1798211690125,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":65}');
INSERT INTO events VALUES(195,9,'move.played',1798211690130,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":66,"move":"f2-f3","position":"X/GGTGTG/GGGGGX/XGGGXT/GGXG g @0 c0"}');
INSERT INTO events VALUES(196,9,'turn.started',1798211690130,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":66}');
INSERT INTO events VALUES(197,9,'move.played',1798211690134,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":67,"move":"d1-c0","position":"G/GGTXTG/GGGGGX/XGGGXT/GGXG t @0 c0"}');
INSERT INTO events VALUES(198,9,'turn.started',1798211690134,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":67}');
INSERT INTO events VALUES(199,9,'move.played',1798211690138,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":68,"move":"c1-d1","position":"G/GGXTTG/GGGGGX/XGGGXT/GGXG g @0 c0"}');
INSERT INTO events VALUES(200,9,'turn.started',1798211690138,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":68}');
INSERT INTO events VALUES(201,9,'move.played',1798211690142,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":69,"move":"c4-d4","position":"G/GGXTTG/GGGGGX/XGGGXT/GXGG t @0 c0"}');
INSERT INTO events VALUES(202,9,'turn.started',1798211690142,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":69}');
INSERT INTO events VALUES(203,9,'move.played',1798211690145,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":70,"move":"d1-c1","position":"G/GGTXTG/GGGGGX/XGGGXT/GXGG g @0 c0"}');
INSERT INTO events VALUES(204,9,'turn.started',1798211690145,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":70}');
INSERT INTO events VALUES(205,9,'move.played',1798211690148,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":71,"move":"c0-d1","position":"X/GGTGTG/GGGGGX/XGGGXT/GXGG t @0 c0"}');
INSERT INTO events VALUES(206,9,'turn.started',1798211690148,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":71}');
INSERT INTO events VALUES(207,9,'move.played',1798211690153,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":72,"move":"c1-c0","position":"T/GGXGTG/GGGGGX/XGGGXT/GXGG g @0 c0"}');
INSERT INTO events VALUES(208,9,'turn.started',1798211690153,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":72}');
INSERT INTO events VALUES(209,9,'move.played',1798211690158,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":73,"move":"b3-a3","position":"T/GGXGTG/GGGGGX/GXGGXT/GXGG t @0 c0"}');
INSERT INTO events VALUES(210,9,'turn.started',1798211690158,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":73}');
INSERT INTO events VALUES(211,9,'move.played',1798211690162,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":74,"move":"f3-e3","position":"T/GGXGTG/GGGGGX/GXGGTX/GXGG g @0 c0"}');
INSERT INTO events VALUES(212,9,'turn.started',1798211690162,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":74}');
INSERT INTO events VALUES(213,9,'move.played',1798211690169,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":75,"move":"b1-c1","position":"T/GXGGTG/GGGGGX/GXGGTX/GXGG t @0 c0"}');
INSERT INTO events VALUES(214,9,'turn.started',1798211690169,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":75}');
INSERT INTO events VALUES(215,9,'move.played',1798211690174,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":76,"move":"e3-f3","position":"T/GXGGTG/GGGGGX/GXGGXT/GXGG g @0 c0"}');
INSERT INTO events VALUES(216,9,'turn.started',1798211690174,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":76}');
INSERT INTO events VALUES(217,9,'move.played',1798211690179,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":77,"move":"c3-c4","position":"T/GXGGTG/GGGGGX/GXXGXT/GGGG t @0 c0"}');
INSERT INTO events VALUES(218,9,'turn.started',1798211690179,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":77}');
INSERT INTO events VALUES(219,9,'move.played',1798211690183,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":78,"move":"f3-f2","position":"T/GXGGTG/GGGGGT/GXXGXX/GGGG g @0 c0"}');
INSERT INTO events VALUES(220,9,'turn.started',1798211690183,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":78}');
INSERT INTO events VALUES(221,9,'move.played',1798211690188,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":79,"move":"a1-b1","position":"T/XGGGTG/GGGGGT/GXXGXX/GGGG t @0 c0"}');
INSERT INTO events VALUES(222,9,'game.finished',1798211690188,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"reason":"no-capture"}');
INSERT INTO events VALUES(223,10,'game.created',1798211690210,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(224,10,'player.joined',1798211690213,1,'67d7z17dwht088','cav0tkb1mynzby','{"player_id":"cav0tkb1mynzby","side":"tigers"}');
INSERT INTO events VALUES(225,10,'game.started',1798211690213,1,'67d7z17dwht088','cav0tkb1mynzby','{"player_id":"cav0tkb1mynzby","side":"tigers"}');
INSERT INTO events VALUES(226,10,'turn.started',1798211690213,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0}');
INSERT INTO events VALUES(227,10,'game.finished',1798211690218,1,'67d7z17dwht088','cav0tkb1mynzby','{"winner":"goats","reason":"resignation"}');
INSERT INTO events VALUES(228,11,'game.created',1798211690223,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(229,12,'game.created',1798211690227,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(230,13,'game.created',1798211690234,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(231,13,'challenge.created',1798211690234,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(232,14,'game.created',1798211690240,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(233,14,'player.joined',1798211690248,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(234,15,'game.created',1798211690252,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(235,15,'game.cancelled',1798211690258,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","reason":"withdrawn"}');
INSERT INTO events VALUES(236,16,'game.created',1798211690759,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(237,16,'player.joined',1798211690764,1,'67d7z17dwht088','8e2k7yaernf49d','{"player_id":"8e2k7yaernf49d","side":"tigers"}');
INSERT INTO events VALUES(238,16,'game.started',1798211690764,1,'67d7z17dwht088','8e2k7yaernf49d','{"player_id":"8e2k7yaernf49d","side":"tigers"}');
INSERT INTO events VALUES(239,16,'turn.started',1798211690764,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0,"deadline":"2026-12-28T15:14:50.764Z"}');
INSERT INTO events VALUES(240,16,'move.played',1798211690771,1,'67d7z17dwht088','8e2k7yaernf49d','{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}');
INSERT INTO events VALUES(241,16,'turn.started',1798211690771,1,NULL,'8e2k7yaernf49d','{"player_id":"8e2k7yaernf49d","side":"tigers","ply":1,"deadline":"2026-12-28T15:14:50.771Z"}');
INSERT INTO events VALUES(242,17,'game.created',1798211690778,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(243,17,'player.joined',1798211690782,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(244,17,'game.started',1798211690782,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(245,17,'turn.started',1798211690782,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0,"deadline":"2026-12-28T15:14:50.782Z"}');
INSERT INTO events VALUES(246,17,'move.played',1798211690788,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}');
INSERT INTO events VALUES(247,17,'turn.started',1798211690788,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1,"deadline":"2026-12-28T15:14:50.788Z"}');
INSERT INTO events VALUES(248,18,'game.created',1798211690794,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(249,18,'player.joined',1798211690799,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(250,18,'game.started',1798211690799,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(251,18,'turn.started',1798211690799,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":0}');
INSERT INTO events VALUES(252,18,'move.played',1798211690809,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1,"move":"a1-b1","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1"}');
INSERT INTO events VALUES(253,18,'turn.started',1798211690809,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":1}');
INSERT INTO events VALUES(254,18,'move.played',1798211690812,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":2,"move":"c5-d5","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGXGT t @0 c1"}');
INSERT INTO events VALUES(255,18,'turn.started',1798211690812,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":2}');
INSERT INTO events VALUES(256,18,'move.played',1798211690818,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":3,"move":"b1-a1","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGXGT g @0 c1"}');
INSERT INTO events VALUES(257,18,'turn.started',1798211690818,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":3}');
INSERT INTO events VALUES(258,18,'move.played',1798211690822,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":4,"move":"d5-c5","position":"TXGGG/TTGGG/GGGGG/GGGGG/GGGXT t @0 c1"}');
INSERT INTO events VALUES(259,18,'turn.started',1798211690822,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":4}');
INSERT INTO events VALUES(260,18,'move.played',1798211690826,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":5,"move":"a1-b1","position":"XTGGG/TTGGG/GGGGG/GGGGG/GGGXT g @0 c1"}');
INSERT INTO events VALUES(261,18,'turn.started',1798211690826,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":5}');
INSERT INTO events VALUES(262,19,'game.created',1798211690830,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(263,19,'player.joined',1798211690836,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(264,19,'game.started',1798211690836,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(265,19,'turn.started',1798211690836,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0,"deadline":"2027-01-01T15:14:50.836Z"}');
INSERT INTO events VALUES(266,19,'move.played',1798211690841,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}');
INSERT INTO events VALUES(267,19,'turn.started',1798211690841,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1,"deadline":"2027-01-01T15:14:50.841Z"}');
INSERT INTO events VALUES(268,19,'time.extended',1798211690845,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","deadline":"2027-01-03T15:14:50.841Z","time":172800000000000}');
INSERT INTO events VALUES(269,20,'game.created',1798211690849,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(270,20,'player.joined',1798211690854,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(271,20,'game.started',1798211690854,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(272,20,'turn.started',1798211690854,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0,"deadline":"2026-12-28T15:14:50.854Z"}');
INSERT INTO events VALUES(273,20,'move.played',1798211690861,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}');
INSERT INTO events VALUES(274,20,'turn.started',1798211690861,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1,"deadline":"2026-12-28T15:14:50.861Z"}');
INSERT INTO events VALUES(275,20,'takeback.offered',1798211690867,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(276,21,'game.created',1798211690871,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(277,21,'player.joined',1798211690875,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(278,21,'game.started',1798211690875,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers"}');
INSERT INTO events VALUES(279,21,'turn.started',1798211690875,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0,"deadline":"2026-12-25T15:44:50.875Z"}');
INSERT INTO events VALUES(280,21,'move.played',1798211690878,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"b1","position":"TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0"}');
INSERT INTO events VALUES(281,21,'turn.started',1798211690878,1,NULL,'7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":1,"deadline":"2026-12-25T15:44:50.878Z"}');
INSERT INTO events VALUES(282,21,'move.played',1798211690880,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","ply":2,"move":"a1xc1","captured":["b1"],"position":"XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1"}');
INSERT INTO events VALUES(283,21,'turn.started',1798211690880,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":2,"deadline":"2026-12-25T15:44:50.88Z"}');
INSERT INTO events VALUES(284,21,'draw.offered',1798211690883,1,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(285,21,'message.sent',1798211690886,0,'67d7z17dwht088','7nnb7rgxsnvyk3','{"player_id":"7nnb7rgxsnvyk3","side":"tigers","text":"It''s మేక 🐐"}');
INSERT INTO events VALUES(286,22,'game.created',1798211690890,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(287,22,'player.joined',1798211690894,1,'67d7z17dwht088','g8r46jj56nc987','{"player_id":"g8r46jj56nc987","side":"tigers"}');
INSERT INTO events VALUES(288,22,'game.started',1798211690894,1,'67d7z17dwht088','g8r46jj56nc987','{"player_id":"g8r46jj56nc987","side":"tigers"}');
INSERT INTO events VALUES(289,22,'turn.started',1798211690894,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0,"deadline":"2026-12-28T15:14:50.894Z"}');
INSERT INTO events VALUES(290,22,'move.played',1798211690899,1,'67d7z17dwht088','g8r46jj56nc987','{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}');
INSERT INTO events VALUES(291,22,'turn.started',1798211690899,1,NULL,'g8r46jj56nc987','{"player_id":"g8r46jj56nc987","side":"tigers","ply":1,"deadline":"2026-12-28T15:14:50.899Z"}');
INSERT INTO events VALUES(292,22,'vacation.started',1798211690904,1,'67d7z17dwht088','g8r46jj56nc987','{"player_id":"g8r46jj56nc987","side":"tigers","deadline":"2027-02-02T23:59:59.995Z","until":"2027-01-31T00:00:00Z"}');
INSERT INTO events VALUES(293,23,'game.created',1798211690910,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(294,23,'game.started',1798211690910,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats"}');
INSERT INTO events VALUES(295,23,'turn.started',1798211690910,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":0}');
INSERT INTO events VALUES(296,23,'move.played',1798211690915,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":1,"move":"c3","position":"TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0"}');
INSERT INTO events VALUES(297,23,'turn.started',1798211690915,1,NULL,NULL,'{"player_id":"computer-easy","side":"tigers","ply":1}');
INSERT INTO events VALUES(298,23,'move.played',1798211690950,1,'67d7z17dwht088',NULL,'{"player_id":"computer-easy","side":"tigers","ply":2,"move":"e1-d2","position":"TXXXX/XXXTX/XXGXX/XXXXX/TXXXT g @19 c0"}');
INSERT INTO events VALUES(299,23,'turn.started',1798211690950,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088","side":"goats","ply":2}');
INSERT INTO events VALUES(300,24,'game.created',1798211690956,1,'67d7z17dwht088',NULL,'{"player_id":"67d7z17dwht088"}');
DELETE FROM kept_answers;
INSERT INTO kept_answers VALUES(X'E1A76339CF4A3D617CFBAB85B07993B1C9FD70AA5064830BF03557B43F7C3117',X'C7A4CAF12FDD0FEF8271F26B4335F6CAAE60D3A7B0DC4FF0AFC8A1A9F84E5B2EFC844B05123682DEC16C9BD0C0E2D24E8DE8FD848F2E19E803B6A6964C68F8D48013AD79346B28D83759E99FD422D39FCA60BCE534865E97817AFBD90C94F6AF8A1A213644B43E6B57196D07D081ABEE1604CDCD909970B75E3368A4271F557B93B344C27514ECA43169F2589FC65A4E942973264284AFF00DF97FD895F1761F779EDA8AF00F57FF8BD80F170DFF52E9116DE0A2539744DFDD0995D4B18C2410F31B55BA1F008A24C88342A17856C8B3CFFCFB011B63B70F64E669EC1B64993E1562F7ACC100EEF39F1E6BBF30A2628F75508E2F54F7C610C7C162A73B12BA8F6281CA0F30EEA0CB77039EC566E401ACD8D4AE5D8637C2724E0771A53025E7F9FFF0CA0125DD9EE639867AD919B8B7C32D6E9B6E3426D2131C4653DCC6F2F356917C735C4D2A2F06521AB08C439C4C83557E6263FC4ED982AAC1DD49BB9651D94EF18CC07154C1872E2D5B9A2891BC507D03C741667ED565ABC41F1A997C757217316E6945DC4C4F16F5629AD814C58BC92690FAEDB7E7A61B8FB4B384B78D21E61870413D963CAE4C1EBBEA9CF07C108A56E14F7FC84E0155F16DDDFA2E953EF6D3542A82242FF4380A7186E2F3A21592D75C3023130E7493D025EF4CFFD67BFD1EA6D945CB8C65D09EBDA16E71316F181927A1A1FB0C635893E06A398F11046C79EF614CE605C6083962E1918B75D0D0C0DFC629D3C64E060855C7D782465C6E91766669362DD0EF24A438AB7ACF37AF021535597D7443D30A3AE5D076397A255A7CCE9D331FAED2C00798486FD1DA38A57B9C57AB7DB7AB097CE72BD3D209AC9BCB74E3AAE47BE375AA47EF68C5E3B63F74CFCDBA19627C8224E86EBC033422CDC91E8B535A171C26F12553F3DA5BF479AE8808C45BCC89D454C0BAE73705BFB354D28889B1A90F191E2311B2489E14D6527C15851086E5492FB75D3564BDD375BB484455BD967DC663E12AB45DD071DF1A2E9501235FB7416224B14CEF07093D6EE58A7D81648D418E193F2B9D2D7CC2ED0578E9DE94199AEBECC688C70B51B36DF55E34FD571432C8295A5679A9F3929075999773FB2AB999836F73927D4E09161A8D4A9A33CEF88B7607E884E27A681C495C1FBFF26C32BE6BED4C5222545F71F31002F345115AC86815CFCC16BE4C6DAEE6A182317DC08CDA94373A9163825BEA61B6A4DA43108F7AD5F780C59E35FEFB77E7E496DF4969B60EE5E8BDBFB9D3E93D27E26770A7327C8224386CD786C280FC43E9B7C70FFDFF114E2ECD81106E79E78EF76448A37794FF2E177FA580357440CB765CE7E7695BD8A21513605256DE2100527FE177E9121BF4EDF6604630F57BBF82355EFBFCC631D86F643C2EB1A855CAACB5035D2263617E46005264BC19EB572596D8A727760A32C0160B2499051BF7343852A01C6F9A9E8385E57B08338A75852DFE2E5E0A0168029893C2D6043635BDB1FAE14E97754A1ACBBEA0600D3EA8548D93A928E577C89FB1AE5188CC2D57F56A06865704310FAE563289C2A1E4C80F260F46B1349DB60D077A83A36809588BC15716EC077F7577C442A615328288C6DA25A47D7D1CF7CB981E17A3E8329584D841C3982F9F186C5C592B87D9542BA1D365CE3A9AB40CD90AC74A4BEDEA0AFB32B51540FA4E3F2BADE51389FD6DFD1D6F8C56746EF234F1B8D7205D10CD3D69E337A78AAFC8F82A11F24BF8973E2E24CB2B020517B999DC22720B31C79F34D6B161621ED4F55AABCC209635',1798298090956);
DELETE FROM server_key;
INSERT INTO server_key VALUES(1,0,X'267327A5D8E26FFF709D397DD31202C251F865999778B4AD6240CF0453BF2D42');
DELETE FROM channels;
INSERT INTO channels VALUES(1,'mxp2e3gmxbet6m','8e2k7yaernf49d','mail',X'554A74E8409120B500F49A01FFCED8D1B65E058EB7D23B0AB848794C3550DE6C6CE8A8E56D87632EA28EFE00D34C7706713BD8115499080B04B8B166A1550B67CE0F7A8F151347ECB9139DB57DB252177733BF09F17FE70A98B3E27228EF050295F83FA8E5301AE2A2B6022C08181C6D8F88345F77B580C57D',1798211690506,0,1798211690811,0,0,'',0,0,0,'',NULL);
INSERT INTO channels VALUES(2,'ss56qa6vbgd44n','8e2k7yaernf49d','standard',X'ED47B59C2F5D2033510024F254A00755030E5035A9F068DAE473AE63B86CA72BA130337C0777C39FC54B2C63332A5631631685EBA14CA2C16267B4EABF222FE834FBF969D9FF764250109F06F291E70277FC2EA31E1C2B5852C4B08345BBFBA248C67BC55952CFC4E854B693AA251A4C8415DBE6DF13ABA91D09F1B3CE',1798211690755,0,0,1798211690804,1798211690804,'the receiver answered 503 Service Unavailable',503,1,1,'',1798211695832);
DELETE FROM deliveries;
INSERT INTO deliveries VALUES(2,237);
INSERT INTO deliveries VALUES(2,238);
INSERT INTO deliveries VALUES(2,240);
INSERT INTO deliveries VALUES(2,241);
DELETE FROM emails;
INSERT INTO emails VALUES('8e2k7yaernf49d',X'BF807E213B7E898E1E23F3616C476071198CFA715AE5CFBFC7D0DD28FCD20B2C',X'77D340F0BD6F7B74193DF2594DF8B7696E322748C1AF32FFE3670888B9833EA6',X'BF207C152CBE6BF13EAE3B0740996BB9D0694CE0EA86EAEAC00F2D2E23B69F7E78A9A16679AEE1A994CB08D9382EFFBFB413D967C6D6C6C9DD0171AFD17CA8907467EA41E8B6AFAA93A354219A4B7257639B3BF39A9173D9E3ABA390D50DA0405E2DBE30866328D507DB412D5BD1E70760B1549796DEC8769896B5FF70DAAEAE53D564012A86ACFFC69D1F30D34A4DE875F0420126F361DBD6739EDFBE882F4920F78CDB3E37',1798211690506);
DELETE FROM mail_codes;
INSERT INTO mail_codes VALUES(X'9975AB4E216E823CC098BAED5EC73EF6FF2F510795A9002B728041D951648483','8e2k7yaernf49d','sign-in',1798212590748);
DELETE FROM letters;
INSERT INTO letters VALUES(1,'confirm',X'BF807E213B7E898E1E23F3616C476071198CFA715AE5CFBFC7D0DD28FCD20B2C',X'BF807E213B7E898E1E23F3616C476071198CFA715AE5CFBFC7D0DD28FCD20B2C','8e2k7yaernf49d',1798211690263,1,'',NULL);
INSERT INTO letters VALUES(2,'sign-in',X'BF807E213B7E898E1E23F3616C476071198CFA715AE5CFBFC7D0DD28FCD20B2C',X'BF807E213B7E898E1E23F3616C476071198CFA715AE5CFBFC7D0DD28FCD20B2C',NULL,1798211690512,1,'',NULL);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('schema_versions',4);
INSERT INTO sqlite_sequence VALUES('events',300);
INSERT INTO sqlite_sequence VALUES('channels',2);
COMMIT;
