-- The tables that came with format 3, as a reader sees them in a file of an earlier one.
CREATE TEMP VIEW builds (run, position, engine, ref, commit_id, subject, uncommitted, bench, nps) AS
SELECT 0, 0, '', '', '', '', 0, NULL, NULL WHERE FALSE;

CREATE TEMP VIEW jobs (
    id, name, kind, priority, status, run, verdict, note, pinned, progress, log, result, notified, created_at
) AS
SELECT 0, '', '', 0, '', NULL, NULL, '', '', '', '', '', 0, '' WHERE FALSE;

CREATE TEMP VIEW queue (id, slots) AS SELECT 0, 0 WHERE FALSE;

CREATE TEMP VIEW suspensions (id, run, worker, reason, games, forfeits, dependent, removed) AS
SELECT 0, 0, '', '', 0, 0, 0, 0 WHERE FALSE;

CREATE TEMP VIEW suspension_requests (run, worker) AS SELECT 0, '' WHERE FALSE;

CREATE TEMP VIEW set_aside_games AS
SELECT 0 AS id, '' AS suspended, * FROM outcomes JOIN game_texts USING (run, number) WHERE FALSE;

CREATE TEMP VIEW set_aside_faults AS SELECT 0 AS rowid, *, '' AS worker FROM faults WHERE FALSE;
