-- These views live in one connection, and hide the tables of the same names. They add what the migrations would.
PRAGMA temp_store = MEMORY;

CREATE TEMP VIEW runs AS
SELECT *, '' AS config, '' AS folder, 0 AS plan_version, 'null' AS speed, 'null' AS conditions,
       'null' AS tune, 'null' AS former_names, NULL AS branch_of
FROM main.runs;

CREATE TEMP VIEW engines AS
SELECT *, (SELECT anchor_in(settings, e.name) FROM main.runs WHERE id = e.run AND settings LIKE '%.elo"%') AS anchor,
       '' AS dir, 'null' AS former_names
FROM main.engines e;

CREATE TEMP VIEW outcomes AS
SELECT *,
       (SELECT variant_of(t.pgn) FROM main.runs r CROSS JOIN main.game_texts t
        WHERE r.id = o.run AND r.format = 'import' AND r.variant <> 'standard'
          AND t.run = o.run AND t.number = o.number) AS variant,
       NULL AS checksum,
       NULL AS white_microseconds, NULL AS white_moves, NULL AS black_microseconds, NULL AS black_moves,
       NULL AS tuned, NULL AS origin
FROM main.outcomes o;

CREATE TEMP VIEW game_texts AS SELECT *, NULL AS nodes, NULL AS text_checksum FROM main.game_texts;

CREATE TEMP VIEW unfinished_imports AS SELECT 0 AS run WHERE FALSE;

CREATE TEMP VIEW unfinished_deletions AS SELECT 0 AS run WHERE FALSE;
