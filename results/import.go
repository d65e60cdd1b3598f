package results

import (
	"database/sql"
	"time"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tally"
)

// mostImportedPlayers bounds the memory for a run's standings, and the time that it takes to store them.
const mostImportedPlayers = 100_000

// Imported is what came of an import.
type Imported struct {
	Run      int64 // 0 if there was no new game
	Games    int
	Known    int // games that the database already had
	Warnings []string
}

// ImportOptions are the choices of an import.
type ImportOptions struct {
	Name   string // of the run
	Scores string // the convention of the scores in comments, as `import --scores` names it; empty to detect it
	// SkipBad leaves out a game that cannot be read or replayed, with a warning, where it would refuse the import.
	SkipBad bool
}

// importer adds games to one new run. It reads and replays them outside the write lock.
type importer struct {
	Imported
	store      *Store
	options    ImportOptions
	run        Run // its id is 0 until the first batch is stored
	batch      importBatch
	flushed    time.Time
	duplicates duplicates
	roster     pgnimport.Roster
	pairer     *pgnimport.Pairer
	tally      *tally.Tally

	// Of the current file.
	reading pgnimport.Reading
	scores  pgn.ScoreReader
}

// Import stores the games of PGN files as one run: all or nothing. The path - stands for stdin.
// Games that the database already has are left out. Runs can play meanwhile; other imports wait.
func (s *Store) Import(name string, paths ...string) (Imported, error) {
	return s.ImportWith(ImportOptions{Name: name}, paths...)
}

// ImportWith is Import with more choices.
func (s *Store) ImportWith(options ImportOptions, paths ...string) (Imported, error) {
	if err := pgn.CheckScoreConvention(options.Scores); err != nil {
		return Imported{}, err
	}
	s, err := s.writable()
	if err != nil {
		return Imported{}, err
	}
	unlock, err := s.lockImports()
	if err != nil {
		return Imported{}, err
	}
	defer unlock()
	if err := s.discardUnfinished(); err != nil {
		return Imported{}, err
	}
	im := newImporter(s, options.Name)
	im.options = options
	if err := im.addAll(paths); err != nil {
		_ = s.discardUnfinished() // else the next import does, and nobody sees it meanwhile
		return Imported{}, s.failure("writing", err)
	}
	return im.Imported, nil
}

func newImporter(s *Store, name string) *importer {
	im := &importer{
		store:  s,
		run:    Run{Name: name, Status: Finished, Format: spec.Import, Variant: variant.Standard},
		roster: pgnimport.Roster{Most: mostImportedPlayers},
	}
	im.tally = tally.New(&im.run)
	im.pairer = pgnimport.NewPairer(im.count)
	return im
}

func (im *importer) addAll(paths []string) error {
	defer im.duplicates.close()
	if err := im.duplicates.prepare(im.store); err != nil {
		return err
	}
	for _, path := range paths {
		if err := im.addFile(path); err != nil {
			return err
		}
	}
	if im.Games == 0 {
		return nil
	}
	return im.publish()
}

// count takes a game once the pairer knows whether it has a partner.
func (im *importer) count(o Outcome) {
	im.tally.Add(o)
	if o.Pair != 0 {
		im.batch.paired = append(im.batch.paired, o)
	}
}

// flush stores the batch, where nobody sees it yet.
func (im *importer) flush() error {
	time.Sleep(othersTurn - time.Since(im.flushed))
	defer func() { im.flushed = time.Now() }()
	return im.store.write(func(tx *sql.Tx) (err error) {
		if im.run.ID == 0 {
			if im.run.ID, err = reserveRun(tx); err != nil {
				return err
			}
			if err := settleKey(tx, &im.run); err != nil {
				return err
			}
		}
		return im.batch.moveTo(tx, im.run.ID)
	})
}

// publish adds the run, and so shows all its games at once.
func (im *importer) publish() error {
	if err := im.flush(); err != nil {
		return err
	}
	if err := im.store.markGames(&im.run, im.duplicates.known.Keys, im.duplicates.files); err != nil {
		return err
	}
	im.Run = im.run.ID
	summary := im.tally.Summary(im.run)
	return im.store.write(func(tx *sql.Tx) error {
		if err := insertRun(tx, &im.run); err != nil {
			return err
		}
		if _, err := tx.Exec(`DELETE FROM unfinished_imports WHERE run = ?`, im.run.ID); err != nil {
			return err
		}
		if err := insertMarks(tx, im.run.ID, runMark(im.run.Key, im.Games)); err != nil {
			return err
		}
		summary.Created = im.run.Created
		return saveSummary(tx, summary)
	})
}
