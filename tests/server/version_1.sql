PRAGMA application_id = 1466004001;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE accounts (
    -- AUTOINCREMENT never reuses a number, so a slow request can't reach a newer account.
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    -- What the owner sees instead of the number, which would tell how many accounts there are.
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    passphrase_hash TEXT NOT NULL
);
INSERT INTO "accounts" VALUES(1,'a55606bb046d2dec9c4b740342348648','Zoë','zoë','$argon2id$v=19$m=65536,t=3,p=4$xRyTAtroz95WJn/e6Aa+hA$Dneb1S05oVaGdPxz9i8hSvSB7taW+urWYBdQc4WJVDc');
INSERT INTO "accounts" VALUES(2,'162c4350aee90e4676191da0a91f07b4','Bob','bob','$argon2id$v=19$m=65536,t=3,p=4$rr/CD0Dpnl6dSFj/YeeXbg$lb0NnFpObXlZFgnTpItDD4L94rGjDIrBRkXwgA1ZpZk');
CREATE TABLE blocked_words (
    letters TEXT PRIMARY KEY,  -- the word without case, accents or punctuation
    word TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "blocked_words" VALUES('turnip','turnip');
CREATE TABLE results (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    position INTEGER NOT NULL,  -- 1, 2, 3... for each account, in upload order
    seed TEXT NOT NULL,
    rules TEXT NOT NULL,  -- JSON: what differs from Classic
    finished_at INTEGER NOT NULL,  -- milliseconds since 1970, by the player's clock
    received_on TEXT NOT NULL,  -- the UTC date, by the server's clock
    points INTEGER NOT NULL,
    PRIMARY KEY (account, position),
    UNIQUE (account, seed, rules, finished_at)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,'1600','{}',1772445600001,'2026-03-04',30);
INSERT INTO "results" VALUES(1,2,'deal-0','{}',1772625600000,'2026-03-04',30);
INSERT INTO "results" VALUES(1,3,'deal-1','{}',1772625600000,'2026-03-04',0);
INSERT INTO "results" VALUES(1,4,'x','{"down": 1}',1772625600000,'2026-03-04',0);
INSERT INTO "results" VALUES(2,1,'deal-0','{}',1772625600000,'2026-03-04',30);
CREATE TABLE score_counts (
    board TEXT NOT NULL,
    points INTEGER NOT NULL,
    accounts INTEGER NOT NULL,
    PRIMARY KEY (board, points)
) WITHOUT ROWID;
INSERT INTO "score_counts" VALUES('2026-03-02',30,1);
INSERT INTO "score_counts" VALUES('2026-03-02',60,1);
INSERT INTO "score_counts" VALUES('all',30,1);
INSERT INTO "score_counts" VALUES('all',60,1);
CREATE TABLE scores (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    board TEXT NOT NULL,  -- "all", or the date of a week's Monday
    points INTEGER NOT NULL CHECK (points > 0),
    PRIMARY KEY (account, board)
) WITHOUT ROWID;
INSERT INTO "scores" VALUES(1,'2026-03-02',60);
INSERT INTO "scores" VALUES(2,'2026-03-02',30);
INSERT INTO "scores" VALUES(1,'all',60);
INSERT INTO "scores" VALUES(2,'all',30);
CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at INTEGER NOT NULL  -- seconds since 1970
) WITHOUT ROWID;
INSERT INTO "sessions" VALUES(X'895A6F34845586A6DD7988B7AA360C767578CC846B5DAE3A99B8D5E84D622ADD',2,1788177600);
CREATE INDEX sessions_by_account ON sessions (account);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE INDEX results_by_day ON results (account, received_on);
CREATE INDEX scores_by_rank ON scores (board, points DESC, account);
CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT INTO score_counts VALUES (new.board, new.points, 1)
        ON CONFLICT (board, points) DO UPDATE SET accounts = accounts + 1;
END;
CREATE TRIGGER score_changed AFTER UPDATE ON scores BEGIN
    UPDATE score_counts SET accounts = accounts - 1 WHERE board = old.board AND points = old.points;
    DELETE FROM score_counts WHERE board = old.board AND points = old.points AND accounts = 0;
    INSERT INTO score_counts VALUES (new.board, new.points, 1)
        ON CONFLICT (board, points) DO UPDATE SET accounts = accounts + 1;
END;
CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN
    UPDATE score_counts SET accounts = accounts - 1 WHERE board = old.board AND points = old.points;
    DELETE FROM score_counts WHERE board = old.board AND points = old.points AND accounts = 0;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',2);
COMMIT;
