CREATE TABLE runs (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    key        TEXT NOT NULL,    -- starts the GameId tag of each of its games
    identity   TEXT NOT NULL,    -- hash of the name and the settings
    status     TEXT NOT NULL,
    note       TEXT NOT NULL,
    format     TEXT NOT NULL,
    variant    TEXT NOT NULL,
    seed       TEXT NOT NULL,    -- 64 bits, unsigned
    games      INTEGER NOT NULL,
    replayed   INTEGER NOT NULL DEFAULT 0,
    planned    INTEGER NOT NULL, -- 0: not known
    settings   TEXT NOT NULL,    -- JSON object of all that affects play or the verdict
    sprt       TEXT NOT NULL,    -- JSON; null without a test
    bracket    TEXT NOT NULL DEFAULT 'null', -- JSON; the rules of a Swiss or a knockout
    version    TEXT NOT NULL,    -- of the Arbiter that began it
    created_at TEXT NOT NULL
);

-- The figures as they were at the last commit, so that a page need not read every game. Only the release that wrote one trusts it.
CREATE TABLE snapshots (
    run     INTEGER PRIMARY KEY REFERENCES runs,
    version TEXT NOT NULL,
    games   INTEGER NOT NULL,
    summary TEXT NOT NULL -- JSON
);

CREATE TABLE engines (
    run        INTEGER NOT NULL REFERENCES runs,
    player     INTEGER NOT NULL, -- from 0, in the order of the config
    name       TEXT NOT NULL,
    build      TEXT NOT NULL,    -- hash of the program, files, options and search limits
    command    TEXT NOT NULL,
    sha256     TEXT NOT NULL,    -- of the executable
    uci_name   TEXT NOT NULL,
    uci_author TEXT NOT NULL,
    PRIMARY KEY (run, player),
    UNIQUE (run, name)
) WITHOUT ROWID;

-- The small facts of each game stand apart from its text, so that statistics read few pages.
CREATE TABLE outcomes (
    run         INTEGER NOT NULL REFERENCES runs,
    number      INTEGER NOT NULL,
    pair        INTEGER,
    round       INTEGER NOT NULL,
    white       INTEGER NOT NULL, -- engines.player
    black       INTEGER NOT NULL,
    result      TEXT NOT NULL,
    termination TEXT NOT NULL,
    offender    INTEGER NOT NULL, -- in a forfeit: 0 for White, 1 for Black
    digest      INTEGER NOT NULL, -- hash of start, moves and result; 0 if the moves are not known
    plies       INTEGER NOT NULL,
    book_plies  INTEGER NOT NULL,
    eco         TEXT NOT NULL,
    opening     TEXT NOT NULL,
    worker      TEXT,             -- NULL unless the run was spread over machines
    time_factor REAL,             -- what that worker's clocks were multiplied by
    PRIMARY KEY (run, number)
) WITHOUT ROWID;

CREATE TABLE game_texts (
    run       INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    start_fen TEXT NOT NULL,
    final_fen TEXT NOT NULL,
    moves     TEXT NOT NULL, -- UCI notation, separated by spaces
    thoughts  BLOB NOT NULL, -- the score, depth and times of each move, packed
    pgn       TEXT NOT NULL,
    UNIQUE (run, number)
);

-- The evidence for forfeits, and for attempts that were voided and played again.
CREATE TABLE faults (
    run      INTEGER NOT NULL REFERENCES runs,
    number   INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    reason   TEXT NOT NULL,
    voided   INTEGER NOT NULL,
    detail   TEXT NOT NULL,
    commands TEXT NOT NULL,
    dialogue TEXT NOT NULL,
    stderr   TEXT NOT NULL,
    exit     TEXT NOT NULL
);
CREATE INDEX faults_by_game ON faults (run, number);

CREATE TABLE ratings (
    run          INTEGER NOT NULL REFERENCES runs,
    engine       TEXT NOT NULL,
    elo          REAL,
    elo_error    REAL,
    rating_group INTEGER, -- ratings of different groups cannot be compared
    PRIMARY KEY (run, engine)
) WITHOUT ROWID;

-- Hashes of imported files and games, so that none is imported twice.
CREATE TABLE imported (fingerprint BLOB PRIMARY KEY) WITHOUT ROWID;

CREATE VIEW games AS
SELECT o.run, o.number, o.pair, o.round, w.name AS white, b.name AS black, o.result, o.termination,
       o.plies, t.start_fen, t.moves, o.book_plies, t.pgn, o.worker, o.time_factor
FROM outcomes o
JOIN game_texts t ON t.run = o.run AND t.number = o.number
JOIN engines w ON w.run = o.run AND w.player = o.white
JOIN engines b ON b.run = o.run AND b.player = o.black;
