-- What an engine was built from, and what its bench showed. Engines that were not built from a ref have no row.
CREATE TABLE builds (
    run         INTEGER NOT NULL REFERENCES runs,
    position    INTEGER NOT NULL, -- from 0, in the engines' order
    engine      TEXT NOT NULL,
    ref         TEXT NOT NULL,
    commit_id   TEXT NOT NULL,
    subject     TEXT NOT NULL,
    uncommitted INTEGER NOT NULL, -- whether the working tree differed from the commit
    bench       INTEGER,          -- the node count; NULL without a bench
    nps         INTEGER,
    PRIMARY KEY (run, position)
) WITHOUT ROWID;

-- JSON of how two engines' benches compare, and of the limits, options and book. Each is null where it is not known.
ALTER TABLE runs ADD COLUMN speed TEXT NOT NULL DEFAULT 'null';
ALTER TABLE runs ADD COLUMN conditions TEXT NOT NULL DEFAULT 'null';

-- How long each side thought, and over how many moves, without those from a book. NULL for an imported or older game.
ALTER TABLE outcomes ADD COLUMN white_microseconds INTEGER;
ALTER TABLE outcomes ADD COLUMN white_moves INTEGER;
ALTER TABLE outcomes ADD COLUMN black_microseconds INTEGER;
ALTER TABLE outcomes ADD COLUMN black_moves INTEGER;

-- The queue. A job is played until its status is finished, failed or cancelled.
CREATE TABLE jobs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    kind       TEXT NOT NULL,    -- the command that it stands for
    priority   INTEGER NOT NULL,
    status     TEXT NOT NULL,
    run        INTEGER,          -- the latest that it began
    verdict    TEXT,
    note       TEXT NOT NULL,
    pinned     TEXT NOT NULL,    -- JSON of all that was fixed when it was added
    progress   TEXT NOT NULL,    -- JSON of what it need not do again
    log        TEXT NOT NULL,    -- the end of its builds' output
    result     TEXT NOT NULL,    -- JSON, as its command would print it; null until it ends
    notified   INTEGER NOT NULL, -- whether its end has been made known
    created_at TEXT NOT NULL
);
CREATE INDEX jobs_by_status ON jobs (status, notified);

-- One row, once the number of slots has been set.
CREATE TABLE queue (id INTEGER PRIMARY KEY CHECK (id = 1), slots INTEGER NOT NULL);
