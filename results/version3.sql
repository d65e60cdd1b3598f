-- These views live in one connection, and hide the tables of the same names. They add what the migrations would.
PRAGMA temp_store = MEMORY;

CREATE TEMP VIEW runs AS SELECT *, 'null' AS tune, 'null' AS former_names, NULL AS branch_of FROM main.runs;

CREATE TEMP VIEW engines AS SELECT *, 'null' AS former_names FROM main.engines;

CREATE TEMP VIEW outcomes AS SELECT *, NULL AS tuned, NULL AS origin FROM main.outcomes;

CREATE TEMP VIEW set_aside_games AS SELECT *, NULL AS tuned, NULL AS origin FROM main.set_aside_games;

CREATE TEMP VIEW unfinished_deletions AS SELECT 0 AS run WHERE FALSE;
