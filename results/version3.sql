-- These views live in one connection, and hide the tables of the same names. They add what the migrations would.
PRAGMA temp_store = MEMORY;

CREATE TEMP VIEW runs AS SELECT *, 'null' AS tune FROM main.runs;

CREATE TEMP VIEW outcomes AS SELECT *, NULL AS tuned, NULL AS origin FROM main.outcomes;

CREATE TEMP VIEW set_aside_games AS SELECT *, NULL AS tuned, NULL AS origin FROM main.set_aside_games;
