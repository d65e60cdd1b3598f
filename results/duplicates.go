package results

import (
	"bytes"
	"crypto/sha256"
	"strings"

	"arbiter/internal/base/textfile"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/game"
)

// fingerprint hashes a game's words after those that came before, so that line ends and wrapping do not matter.
func fingerprint(before []byte, g *pgn.Game) []byte {
	words := strings.Fields(textfile.String(bytes.ReplaceAll(g.Text, []byte(textfile.BOM), nil)))
	sum := sha256.Sum256([]byte(string(before) + strings.Join(words, " ")))
	return sum[:16]
}

// knownPrefix counts the games that a file starts with which are a file imported before.
// It then records the whole file.
func (im *importer) knownPrefix(path string) (prefix int, err error) {
	lookup, err := im.tx.Prepare(`SELECT count(*) FROM imported WHERE fingerprint = ?`)
	if err != nil {
		return 0, err
	}
	chain := []byte("file")
	games := 0
	_, err = pgnimport.Each(path, func(g *pgn.Game, _ game.Result) error {
		chain = fingerprint(chain, g)
		games++
		var known bool
		err := lookup.QueryRow(chain).Scan(&known)
		if known {
			prefix = games
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	_, err = im.remember(chain)
	return prefix, err
}

func (im *importer) remember(fingerprint []byte) (isNew bool, err error) {
	result, err := im.tx.Exec(`INSERT OR IGNORE INTO imported VALUES (?)`, fingerprint)
	if err != nil {
		return false, err
	}
	added, err := result.RowsAffected()
	return added > 0, err
}

// isKnown recognises a game that carries an id or a start time. Two games without either may well be alike by chance.
func (im *importer) isKnown(g *pgn.Game) (known bool, err error) {
	key, number, identified := strings.Cut(g.Tag(pgn.IDTag), "-")
	if identified {
		const query = `SELECT count(*) FROM runs JOIN outcomes ON run = id WHERE key = ? AND number = ?`
		err := im.tx.QueryRow(query, key, number).Scan(&known)
		if known || err != nil {
			return known, err
		}
	}
	if !identified && g.RawTag("GameStartTime") == nil {
		return false, nil
	}
	isNew, err := im.remember(fingerprint(nil, g))
	return !isNew, err
}
