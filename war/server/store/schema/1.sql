CREATE TABLE accounts (
    -- AUTOINCREMENT never reuses a number. So if an account is deleted during a slow request, that
    -- request can't change a newer account by mistake.
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    -- What the owner sees instead of the number, which would tell how many accounts there are.
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    passphrase_hash TEXT NOT NULL
);

CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at INTEGER NOT NULL  -- seconds since 1970
) WITHOUT ROWID;
CREATE INDEX sessions_by_account ON sessions (account);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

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
CREATE INDEX results_by_day ON results (account, received_on);

CREATE TABLE scores (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    board TEXT NOT NULL,  -- "all", or the date of a week's Monday
    points INTEGER NOT NULL CHECK (points > 0),
    PRIMARY KEY (account, board)
) WITHOUT ROWID;
CREATE INDEX scores_by_rank ON scores (board, points DESC, account);

-- How many accounts have each score. A rank is found by adding up a few of these rows, whereas
-- counting the accounts ahead would get slower with every sign-up. The triggers below keep this
-- table in step with `scores`.
CREATE TABLE score_counts (
    board TEXT NOT NULL,
    points INTEGER NOT NULL,
    accounts INTEGER NOT NULL,
    PRIMARY KEY (board, points)
) WITHOUT ROWID;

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

CREATE TABLE blocked_words (
    letters TEXT PRIMARY KEY,  -- the word without case, accents or punctuation
    word TEXT NOT NULL
) WITHOUT ROWID;
