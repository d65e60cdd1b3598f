-- The tables that came with format 3, as a reader sees them in a file of an earlier one.
CREATE TEMP VIEW builds (run, position, engine, ref, commit_id, subject, uncommitted, bench, nps) AS
SELECT 0, 0, '', '', '', '', 0, NULL, NULL WHERE FALSE;

CREATE TEMP VIEW jobs (
    id, name, kind, priority, status, run, verdict, note, pinned, progress, log, result, notified, created_at
) AS
SELECT 0, '', '', 0, '', NULL, NULL, '', '', '', '', '', 0, '' WHERE FALSE;

CREATE TEMP VIEW queue (id, slots) AS SELECT 0, 0 WHERE FALSE;
