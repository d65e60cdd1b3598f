package results

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"errors"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/formats/eco"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tally"
)

// Imported is what came of an import.
type Imported struct {
	Run      int64 // 0 if there was no new game
	Games    int
	Known    int // games that the database already had
	Warnings []string
}

var errNothingNew = errors.New("no new games")

// importer adds games to one new run, inside one transaction.
type importer struct {
	Imported
	tx       *sql.Tx
	run      runs.Run
	inserter inserter
	roster   pgnimport.Roster
	pairer   *pgnimport.Pairer
	tally    *tally.Tally
	err      error // from the pairer's callback
}

// Import stores the games of PGN files as one run: all or nothing. Each file is read twice.
// Games that the database already has are left out.
func (s *Store) Import(name string, paths ...string) (Imported, error) {
	im := &importer{run: runs.Run{Name: name, Status: runs.Finished, Format: spec.Import, Variant: variant.Standard}}
	err := s.write(func(tx *sql.Tx) (err error) {
		if err = im.begin(tx); err != nil {
			return err
		}
		for _, path := range paths {
			if err := im.addFile(path); err != nil {
				return err
			}
		}
		return im.finish()
	})
	if errors.Is(err, errNothingNew) {
		return im.Imported, nil
	}
	return im.Imported, err
}

func (im *importer) begin(tx *sql.Tx) (err error) {
	if err := insertRun(tx, &im.run); err != nil {
		return err
	}
	im.tx, im.tally = tx, tally.New(&im.run)
	players := map[string]int{}
	im.roster.Player = func(name string) int {
		if _, known := players[name]; !known {
			players[name], im.run.Engines = len(players), append(im.run.Engines, runs.Engine{Name: name})
			im.tally.Enter(name)
		}
		return players[name]
	}
	im.pairer = pgnimport.NewPairer(func(o game.Outcome) {
		if im.tally.Add(o); o.Pair != 0 && im.err == nil {
			_, im.err = tx.Exec(`UPDATE outcomes SET pair = ? WHERE run = ? AND number = ?`, o.Pair, im.run.ID, o.Number)
		}
	})
	im.inserter, err = newInserter(tx, im.run.ID)
	return err
}

func (im *importer) finish() error {
	if im.Games == 0 {
		return errNothingNew
	}
	im.Run = im.run.ID
	if _, err := im.tx.Exec(`UPDATE runs SET variant = ? WHERE id = ?`, im.run.Variant, im.run.ID); err != nil {
		return err
	}
	return errors.Join(im.err, insertEngines(im.tx, &im.run), saveSummary(im.tx, im.tally.Summary(im.run)))
}

// fingerprint hashes a game's words after those that came before, so that line ends and wrapping do not matter.
func fingerprint(before []byte, g *pgn.Game) []byte {
	words := strings.Fields(textfile.String(bytes.ReplaceAll(g.Text, []byte(textfile.BOM), nil)))
	sum := sha256.Sum256([]byte(string(before) + strings.Join(words, " ")))
	return sum[:16]
}

// knownPrefix counts the games that a file starts with which are a file imported before. It then records the whole file.
func (im *importer) knownPrefix(path string) (prefix int, err error) {
	lookup, err := im.tx.Prepare(`SELECT count(*) FROM imported WHERE fingerprint = ?`)
	if err != nil {
		return 0, err
	}
	chain, games := []byte("file"), 0
	_, err = pgnimport.Each(path, func(g *pgn.Game, _ game.Result) error {
		var known bool
		chain, games = fingerprint(chain, g), games+1
		err := lookup.QueryRow(chain).Scan(&known)
		if known {
			prefix = games
		}
		return err
	})
	if err == nil {
		_, err = im.remember(chain)
	}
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
		err = im.tx.QueryRow(`SELECT count(*) FROM runs JOIN outcomes ON run = id WHERE key = ? AND number = ?`, key, number).Scan(&known)
	}
	if known || err != nil || !identified && g.RawTag("GameStartTime") == nil {
		return known, err
	}
	isNew, err := im.remember(fingerprint(nil, g))
	return !isNew, err
}

func (im *importer) addFile(path string) error {
	prefix, err := im.knownPrefix(path)
	if err != nil {
		return err
	}
	skipped, err := pgnimport.Each(path, func(g *pgn.Game, result game.Result) error {
		if prefix--; prefix >= 0 {
			im.Known++
			return nil
		}
		known, err := im.isKnown(g)
		if known || err != nil {
			im.Known++
			return err
		}
		return im.addGame(g, result)
	})
	im.pairer.Flush()
	if warning := skipped.Warning(path); warning != "" {
		im.Warnings = append(im.Warnings, warning)
	}
	return err
}

func (im *importer) addGame(g *pgn.Game, result game.Result) error {
	record, rules, err := g.Record(result)
	if err != nil {
		return err
	}
	if record.Seat, err = im.roster.Seat(g); err != nil {
		return err
	}
	if im.Games++; im.run.Variant == variant.Standard {
		im.run.Variant = rules
	}
	record.Number, record.Round = im.Games, pgnimport.Round(g)
	entry := Entry{Record: record}
	record.PGN = text.CleanLines(strings.TrimSpace(strings.ReplaceAll(textfile.String(g.Text), textfile.BOM, "")))
	if g.Marker == "" {
		record.PGN += "\n" + string(result)
	}
	if record.PGN += "\n\n"; rules == variant.Standard {
		entry.Opening = eco.Classify(record.StartFEN, record.Moves)
	}
	im.pairer.Add(record.Outcome(), g)
	return im.inserter.insert(entry)
}
