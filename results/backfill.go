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

// backfillVariants reads only the imports that may be mixed. An import has the first variant among its games
// that is not standard, so a standard one holds nothing else.
func backfillVariants(tx *sql.Tx) error {
	update, err := tx.Prepare(`UPDATE outcomes SET variant = ? WHERE run = ? AND number = ?`)
	if err != nil {
		return err
	}
	rows, err := tx.Query(`SELECT run, number, pgn FROM game_texts
		WHERE run IN (SELECT id FROM runs WHERE format = 'import' AND variant <> 'standard')`)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var run, number int64
		var text string
		if err := rows.Scan(&run, &number, &text); err != nil {
			return err
		}
		rules, err := importedVariant(text)
		if err != nil {
			continue
		}
		if _, err := update.Exec(rules, run, number); err != nil {
			return err
		}
	}
	return rows.Err()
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
