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

// duplicates finds the games of an import that the database has, or that came earlier in the import.
type duplicates struct {
	store *Store
	// known holds the games of this import, and asks the database for the others.
	known pgnimport.Known
	files []uint64 // the sums of this import's files

	ids        game.IDSet
	loadedKeys map[string]bool // the runs whose stored games are in ids

	stamps, oldMark *sql.Stmt // each is nil if there is nothing to find
}

func (d *duplicates) prepare(s *Store) (err error) {
	*d = duplicates{store: s, ids: game.IDSet{}, loadedKeys: map[string]bool{}}
	if err := s.markUnmarkedRuns(); err != nil {
		return err
	}
	if d.known.Files, err = s.fileSums(); err != nil {
		return err
	}
	return s.read(func() error {
		const query = `SELECT EXISTS (SELECT 1 FROM imported),
			EXISTS (SELECT 1 FROM imported WHERE length(fingerprint) = ?)`
		var hasMarks, hasOldMarks bool
		err := s.db.QueryRow(query, oldMarkSize).Scan(&hasMarks, &hasOldMarks)
		if err == nil && hasMarks {
			d.stamps, err = s.db.Prepare(`SELECT fingerprint FROM imported WHERE fingerprint BETWEEN ? AND ?`)
			d.known.Stored = d.storedStamps
		}
		if err == nil && hasOldMarks {
			d.oldMark, err = s.db.Prepare(`SELECT count(*) FROM imported WHERE fingerprint = ?`)
		}
		return err
	})
}

func (d *duplicates) close() {
	for _, statement := range []*sql.Stmt{d.stamps, d.oldMark} {
		if statement != nil {
			_ = statement.Close() // it only read
		}
	}
}

func (d *duplicates) storedStamps(gameHash uint64) (stamps []uint64, err error) {
	first := gameMark(pgnimport.Key{Game: gameHash}, "", 0)
	last := gameMark(pgnimport.Key{Game: gameHash, Stamp: ^uint64(0)}, "", 0)
	err = d.store.read(func() error {
		stamps = nil
		rows, err := d.stamps.Query(first, last)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			mark, err := scanValue[[]byte](rows)
			if err != nil {
				return err
			}
			if len(mark) == len(first) {
				stamps = append(stamps, stampOf(mark))
			}
		}
		return rows.Err()
	})
	return stamps, err
}

// survey is a file's first reading. It returns the keys of the finished games, and which of them are known.
func (d *duplicates) survey(read func(visitor) error) (keys []pgnimport.Key, known []bool, err error) {
	var keyer pgnimport.Keyer
	chain := []byte("file")
	vouched := 0
	err = read(func(g *pgn.Game, result game.Result) error {
		keys = append(keys, keyer.Key(g, result))
		if d.oldMark == nil {
			return nil
		}
		chain = fingerprint(chain, g)
		var endsOldFile bool
		err := d.store.read(func() error { return d.oldMark.QueryRow(chain).Scan(&endsOldFile) })
		if endsOldFile {
			vouched = len(keys)
		}
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	known, err = d.known.Match(keys, vouched)
	sum := pgnimport.FileSum(keys)
	d.files = append(d.files, sum)
	d.known.Files = append(d.known.Files, sum)
	return keys, known, err
}

// fingerprint hashes a game's words after those that came before, as formats 1 to 3 marked a file.
func fingerprint(before []byte, g *pgn.Game) []byte {
	hashed := bytes.Clone(before)
	for word := range strings.FieldsSeq(textfile.String(bytes.ReplaceAll(g.Text, []byte(textfile.BOM), nil))) {
		hashed = append(append(hashed, word...), ' ')
	}
	sum := sha256.Sum256(hashed[:max(len(before), len(hashed)-1)])
	return sum[:oldMarkSize]
}

// hasID tells whether a run has played the game with an id, taken it over or imported it.
func (d *duplicates) hasID(id game.ID) (bool, error) {
	// All the ids of a key sort before the key with a full stop. CROSS JOIN fixes the order of the tables.
	const query = `SELECT number FROM runs CROSS JOIN outcomes ON run = id WHERE key = ?1 AND origin IS NULL
		UNION ALL SELECT CAST(substr(origin, length(?1) + 2) AS INTEGER) FROM outcomes
		WHERE origin > ?1 || '-' AND origin < ?1 || '.'`
	if !d.loadedKeys[id.Key] {
		numbers, err := collect(d.store, scanValue[int], query, id.Key)
		if err != nil {
			return false, err
		}
		for _, number := range numbers {
			d.ids.Add(game.ID{Key: id.Key, Number: max(number, 0)})
		}
		d.loadedKeys[id.Key] = true
	}
	return d.ids.Has(id), nil
}
