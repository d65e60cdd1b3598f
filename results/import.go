package results

import (
	"database/sql"
	"strings"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/formats/eco"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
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

// ImportOptions are the choices of an import.
type ImportOptions struct {
	Name   string // of the run
	Scores string // the convention of the scores in comments, as `import --scores` names it; empty to detect it
}

// importer adds games to one new run. It reads and replays them outside the write lock.
type importer struct {
	Imported
	store   *Store
	options ImportOptions
	scores  pgn.ScoreReader // of the current file
	run     Run // its id is 0 until the first batch is stored
	batch   importBatch
	flushed time.Time
	known   lookups
	roster  pgnimport.Roster
	pairer  *pgnimport.Pairer
	tally   *tally.Tally
	players map[string]int
}

// Import stores the games of PGN files as one run: all or nothing. Each file is read twice.
// Games that the database already has are left out. Runs can play meanwhile; other imports wait.
func (s *Store) Import(name string, paths ...string) (Imported, error) {
	return s.ImportWith(ImportOptions{Name: name}, paths...)
}

// ImportWith is Import with more choices.
func (s *Store) ImportWith(options ImportOptions, paths ...string) (Imported, error) {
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
		store:   s,
		run:     Run{Name: name, Status: Finished, Format: spec.Import, Variant: variant.Standard},
		batch:   importBatch{fingerprints: map[string]bool{}},
		players: map[string]int{},
	}
	im.tally = tally.New(&im.run)
	im.roster.Player = im.player
	im.pairer = pgnimport.NewPairer(im.count)
	return im
}

func (im *importer) addAll(paths []string) error {
	defer im.known.close()
	if err := im.known.prepare(im.store.db); err != nil {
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

// player returns the index of the engine with a name, which joins the run if it is new.
func (im *importer) player(name string) int {
	player, known := im.players[name]
	if !known {
		player = len(im.run.Engines)
		im.players[name] = player
		im.run.Engines = append(im.run.Engines, Engine{Name: name})
		im.tally.Enter(name)
	}
	return player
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
		}
		return im.batch.moveTo(tx, im.run.ID)
	})
}

// publish adds the run, and so shows all its games at once.
func (im *importer) publish() error {
	if err := im.flush(); err != nil {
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
		summary.Created = im.run.Created
		return saveSummary(tx, summary)
	})
}

func (im *importer) addFile(path string) error {
	prefix, err := im.knownPrefix(path)
	if err != nil {
		return err
	}
	im.scores = pgn.ScoreReader{Named: im.options.Scores}
	skipped, err := pgnimport.Each(path, func(g *pgn.Game, result game.Result) error {
		if prefix > 0 {
			prefix--
			im.Known++
			return nil
		}
		known, err := im.isKnown(g)
		if err != nil {
			return err
		}
		if known {
			im.Known++
			return nil
		}
		return im.addGame(g, result)
	})
	im.pairer.Flush()
	if warning := skipped.Warning(path); warning != "" {
		im.Warnings = append(im.Warnings, warning)
	}
	im.Warnings = append(im.Warnings, im.scores.Warnings(path)...)
	return err
}

func (im *importer) addGame(g *pgn.Game, result game.Result) error {
	record, rules, err := g.Record(result, &im.scores)
	if err != nil {
		return err
	}
	record.Seat, err = im.roster.Seat(g)
	if err != nil {
		return err
	}
	im.Games++
	record.Number = im.Games
	record.Round = pgnimport.Round(g)
	record.Variant = string(rules)
	record.PGN = importedText(g, result)
	// The run takes the first variant among its games that is not standard.
	if im.run.Variant == variant.Standard {
		im.run.Variant = rules
	}
	entry := Entry{Record: record}
	if rules == variant.Standard {
		entry.Opening = eco.Classify(record.StartFEN, record.Moves)
	}
	outcome := record.Outcome()
	outcome.Thinking = [2]Thinking{} // the times in comments are rounded, if they are there at all
	im.batch.add(outcome, detailsOf(entry))
	im.pairer.Add(outcome, g)
	if im.batch.full() {
		return im.flush()
	}
	return nil
}

// importedText is a game as its file has it, but in UTF-8, and closed so that another game can follow.
func importedText(g *pgn.Game, result game.Result) string {
	decoded := strings.ReplaceAll(textfile.String(g.Text), textfile.BOM, "")
	cleaned := text.CleanLines(strings.TrimSpace(decoded))
	if g.Marker == "" {
		cleaned += "\n" + string(result)
	}
	return cleaned + "\n\n"
}
