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

-- The workers whose games were set aside, and which take no further part in the run.
CREATE TABLE suspensions (
    id        INTEGER PRIMARY KEY,
    run       INTEGER NOT NULL REFERENCES runs,
    worker    TEXT NOT NULL,
    reason    TEXT NOT NULL,
    games     INTEGER NOT NULL, -- its own
    forfeits  INTEGER NOT NULL, -- among those
    dependent INTEGER NOT NULL, -- the games of others whose pairings rested on them
    removed   INTEGER NOT NULL, -- how many of both kinds had been in outcomes; it never falls
    UNIQUE (run, worker)
);

-- The suspensions that a user has asked for, until whoever holds the run's lock carries them out.
CREATE TABLE suspension_requests (
    run    INTEGER NOT NULL REFERENCES runs,
    worker TEXT NOT NULL,
    PRIMARY KEY (run, worker)
) WITHOUT ROWID;

-- The columns of outcomes and game_texts, for games that count for nothing. A number can be here more than once.
CREATE TABLE set_aside_games (
    id                 INTEGER PRIMARY KEY,
    suspended          TEXT NOT NULL, -- the worker on whose account it is here
    run                INTEGER NOT NULL REFERENCES runs,
    number             INTEGER NOT NULL,
    pair               INTEGER,
    round              INTEGER NOT NULL,
    white              INTEGER NOT NULL,
    black              INTEGER NOT NULL,
    result             TEXT NOT NULL,
    termination        TEXT NOT NULL,
    offender           INTEGER NOT NULL,
    digest             INTEGER NOT NULL,
    plies              INTEGER NOT NULL,
    book_plies         INTEGER NOT NULL,
    eco                TEXT NOT NULL,
    opening            TEXT NOT NULL,
    worker             TEXT,
    time_factor        REAL,
    variant            TEXT,
    checksum           INTEGER,
    white_microseconds INTEGER,
    white_moves        INTEGER,
    black_microseconds INTEGER,
    black_moves        INTEGER,
    start_fen          TEXT NOT NULL,
    final_fen          TEXT NOT NULL,
    moves              TEXT NOT NULL,
    thoughts           BLOB NOT NULL,
    nodes              BLOB,
    pgn                TEXT NOT NULL,
    text_checksum      INTEGER
);
CREATE INDEX set_aside_games_by_number ON set_aside_games (run, number);

-- The columns of faults, for those games.
CREATE TABLE set_aside_faults (
    run      INTEGER NOT NULL REFERENCES runs,
    number   INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    reason   TEXT NOT NULL,
    voided   INTEGER NOT NULL,
    detail   TEXT NOT NULL,
    commands TEXT NOT NULL,
    dialogue TEXT NOT NULL,
    stderr   TEXT NOT NULL,
    exit     TEXT NOT NULL,
    worker   TEXT NOT NULL -- that played the game; empty if that is not known
);
CREATE INDEX set_aside_faults_by_game ON set_aside_faults (run, number);
