-- The rating that the config fixes for the engine; NULL if it fixes none.
ALTER TABLE engines ADD COLUMN anchor REAL;

-- What `resume` needs: the run as YAML, and the folder of the config that it came from. Empty where they are not known.
ALTER TABLE runs ADD COLUMN config TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN folder TEXT NOT NULL DEFAULT '';
-- The folder that the engine works in; empty where it is not known, or does not matter.
ALTER TABLE engines ADD COLUMN dir TEXT NOT NULL DEFAULT '';

-- The rules by which the run's games are scheduled, which it keeps for life. 0 is the first release's.
ALTER TABLE runs ADD COLUMN plan_version INTEGER NOT NULL DEFAULT 0;

-- NULL stands for the run's variant. Only an import can mix them, so played games need no rewriting.
ALTER TABLE outcomes ADD COLUMN variant TEXT;

-- The node count of each move, packed; NULL if no move has one.
ALTER TABLE game_texts ADD COLUMN nodes BLOB;

-- CRC-32 of the rest of each game's rows; NULL for a game that was stored in format 1.
ALTER TABLE outcomes ADD COLUMN checksum INTEGER;
ALTER TABLE game_texts ADD COLUMN text_checksum INTEGER;

-- The import that added the hash; NULL for one in format 1.
ALTER TABLE imported ADD COLUMN run INTEGER;

-- The ids under which imports are storing games, or were when they were killed. No run has such an id yet.
CREATE TABLE unfinished_imports (run INTEGER PRIMARY KEY);

DROP VIEW IF EXISTS games;
CREATE VIEW games AS
SELECT o.run, o.number, o.pair, o.round, w.name AS white, b.name AS black, o.result, o.termination,
       o.plies, t.start_fen, t.moves, o.book_plies, t.pgn, o.worker, o.time_factor,
       coalesce(o.variant, r.variant) AS variant
FROM outcomes o
JOIN runs r ON r.id = o.run
JOIN game_texts t ON t.run = o.run AND t.number = o.number
JOIN engines w ON w.run = o.run AND w.player = o.white
JOIN engines b ON b.run = o.run AND b.player = o.black;
