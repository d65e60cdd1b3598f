package results

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"strings"

	"arbiter/internal/base/textfile"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/game"
)

// lookups ask whether the database has a game.
type lookups struct{ imported, played *sql.Stmt }

func (l *lookups) prepare(db *sql.DB) (err error) {
	l.imported, err = db.Prepare(`SELECT count(*) FROM imported WHERE fingerprint = ?`)
	if err != nil {
		return err
	}
	// CROSS JOIN fixes the order. The other way round, each lookup would read every game.
	l.played, err = db.Prepare(`SELECT count(*) > 0 FROM runs CROSS JOIN outcomes ON run = id
		WHERE key = ? AND number = ?`)
	return err
}

func (l *lookups) close() {
	for _, statement := range []*sql.Stmt{l.imported, l.played} {
		if statement != nil {
			_ = statement.Close() // it only read
		}
	}
}

// fingerprint hashes a game's words after those that came before, so that line ends and wrapping do not matter.
func fingerprint(before []byte, g *pgn.Game) []byte {
	words := strings.Fields(textfile.String(bytes.ReplaceAll(g.Text, []byte(textfile.BOM), nil)))
	sum := sha256.Sum256([]byte(string(before) + strings.Join(words, " ")))
	return sum[:16]
}

// knownPrefix counts the games that a file starts with which are a file imported before.
// It then records the whole file.
func (im *importer) knownPrefix(path string) (prefix int, err error) {
	chain := []byte("file")
	games := 0
	_, err = pgnimport.Each(path, func(g *pgn.Game, _ game.Result) error {
		chain = fingerprint(chain, g)
		games++
		known, err := im.hasSeen(chain)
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

func (im *importer) hasSeen(fingerprint []byte) (seen bool, err error) {
	if im.batch.fingerprints[string(fingerprint)] {
		return true, nil
	}
	err = im.known.imported.QueryRow(fingerprint).Scan(&seen)
	return seen, err
}

func (im *importer) remember(fingerprint []byte) (isNew bool, err error) {
	seen, err := im.hasSeen(fingerprint)
	if err != nil || seen {
		return false, err
	}
	im.batch.fingerprints[string(fingerprint)] = true
	return true, nil
}

// isKnown recognises a game that carries an id or a start time. Two games without either may well be alike by chance.
func (im *importer) isKnown(g *pgn.Game) (known bool, err error) {
	key, number, identified := strings.Cut(g.Tag(pgn.IDTag), "-")
	if identified {
		err := im.known.played.QueryRow(key, number).Scan(&known)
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
