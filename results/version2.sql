-- These views live in one connection, and hide the tables of the same names. They add what the migrations would.
PRAGMA temp_store = MEMORY;

CREATE TEMP VIEW runs AS SELECT *, 'null' AS speed, 'null' AS conditions, 'null' AS tune FROM main.runs;

CREATE TEMP VIEW outcomes AS
SELECT *, NULL AS white_microseconds, NULL AS white_moves, NULL AS black_microseconds, NULL AS black_moves,
       NULL AS tuned, NULL AS origin
FROM main.outcomes;
