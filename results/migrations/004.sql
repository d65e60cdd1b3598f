-- JSON of a tune's method and parameters; null for any other run.
ALTER TABLE runs ADD COLUMN tune TEXT NOT NULL DEFAULT 'null';

-- JSON of the values that a tune's game was played with: a list for White and one for Black, in the order of the
-- run's parameters. NULL in any other run.
ALTER TABLE outcomes ADD COLUMN tuned TEXT;
ALTER TABLE set_aside_games ADD COLUMN tuned TEXT;

-- The GameId of a game that another run played, which this one has taken over or imported. NULL for any other.
ALTER TABLE outcomes ADD COLUMN origin TEXT;
ALTER TABLE set_aside_games ADD COLUMN origin TEXT;
CREATE INDEX outcomes_by_origin ON outcomes (origin) WHERE origin IS NOT NULL;

-- JSON lists of the names that a run or an engine had before it was renamed; null if it never was.
ALTER TABLE runs ADD COLUMN former_names TEXT NOT NULL DEFAULT 'null';
ALTER TABLE engines ADD COLUMN former_names TEXT NOT NULL DEFAULT 'null';

-- Of a run that was imported beside a copy of itself which had played on otherwise: the key that both began with.
ALTER TABLE runs ADD COLUMN branch_of TEXT;

-- The ids of runs that are deleted, and whose games are still being removed, or were at a kill.
CREATE TABLE unfinished_deletions (run INTEGER PRIMARY KEY);
