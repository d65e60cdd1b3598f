package results

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/variant"
)

// backfillVersion2 works out what version 1 left to its readers. It skips a row that it cannot make sense of,
// so that one damaged run does not keep the others from opening.
func backfillVersion2(tx *sql.Tx) error {
	if err := backfillAnchors(tx); err != nil {
		return err
	}
	return backfillVariants(tx)
}

// backfillAnchors takes each anchor from the run's settings, which hold it as text under "engines.NAME.elo".
func backfillAnchors(tx *sql.Tx) error {
	rows, err := tx.Query(`SELECT id, settings FROM runs`)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var run int64
		var encoded []byte
		if err := rows.Scan(&run, &encoded); err != nil {
			return err
		}
		for name, elo := range anchorsInSettings(encoded) {
			if _, err := tx.Exec(`UPDATE engines SET anchor = ? WHERE run = ? AND name = ?`, elo, run, name); err != nil {
				return err
			}
		}
	}
	return rows.Err()
}

func anchorsInSettings(encoded []byte) map[string]float64 {
	var settings map[string]string
	if json.Unmarshal(encoded, &settings) != nil {
		return nil
	}
	anchors := map[string]float64{}
	for key, value := range settings {
		rest, ofEngine := strings.CutPrefix(key, "engines.")
		name, isElo := strings.CutSuffix(rest, ".elo")
		elo, err := strconv.ParseFloat(value, 64)
		if ofEngine && isElo && err == nil {
			anchors[name] = elo
		}
	}
	return anchors
}

// findVariants notes, in the writer's connection, the imported games whose variant is not their run's. It reads
// only the imports that may be mixed: an import has the first variant among its games that is not standard, so a
// standard one holds nothing else. It is slow, so it runs before the write lock is taken, and then again for any
// import that came in between.
const findVariants = `
	CREATE TEMP TABLE IF NOT EXISTS mixed_runs (run INTEGER PRIMARY KEY, variant, searched);
	CREATE TEMP TABLE IF NOT EXISTS other_variants (run, number, variant, PRIMARY KEY (run, number)) WITHOUT ROWID;
	INSERT OR IGNORE INTO mixed_runs
	SELECT id, variant, FALSE FROM runs WHERE format = 'import' AND variant <> 'standard';
	INSERT OR IGNORE INTO other_variants
	SELECT run, number, variant_of(pgn) FROM mixed_runs CROSS JOIN game_texts USING (run)
	WHERE NOT searched AND variant_of(pgn) <> variant;
	UPDATE mixed_runs SET searched = TRUE;`

func backfillVariants(tx *sql.Tx) error {
	_, err := tx.Exec(findVariants + `
		UPDATE outcomes SET variant = (
			SELECT variant FROM other_variants v WHERE v.run = outcomes.run AND v.number = outcomes.number
		) WHERE (run, number) IN (SELECT run, number FROM other_variants)`)
	return err
}

// importedVariant decides as the import did, by the Variant tag and the castling rights. It plays no move.
func importedVariant(text string) (variant.Name, error) {
	g, err := pgn.NewReader(bufio.NewReader(strings.NewReader(text)), "").Next()
	if err != nil {
		return "", err
	}
	rules, err := g.Variant(variant.Standard)
	if err != nil {
		return "", err
	}
	_, _, err = g.Replay(rules, 0)
	if errors.Is(err, chess.ErrNeedsChess960) {
		return variant.Chess960, nil
	}
	return rules, err
}
