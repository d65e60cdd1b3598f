package results

import (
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
	run      Run
	inserter *inserter
	roster   pgnimport.Roster
	pairer   *pgnimport.Pairer
	tally    *tally.Tally
	players  map[string]int
	pairErr  error // the first from storing a pair, since the pairer's callback returns none
}

// Import stores the games of PGN files as one run: all or nothing. Each file is read twice.
// Games that the database already has are left out.
func (s *Store) Import(name string, paths ...string) (Imported, error) {
	im := &importer{
		run:     Run{Name: name, Status: Finished, Format: spec.Import, Variant: variant.Standard},
		players: map[string]int{},
	}
	err := s.write(func(tx *sql.Tx) error {
		if err := im.begin(tx); err != nil {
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
	im.tx = tx
	im.tally = tally.New(&im.run)
	im.roster.Player = im.player
	im.pairer = pgnimport.NewPairer(im.count)
	im.inserter, err = newInserter(tx, im.run.ID)
	return err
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
	if o.Pair != 0 && im.pairErr == nil {
		_, im.pairErr = im.tx.Exec(`UPDATE outcomes SET pair = ? WHERE run = ? AND number = ?`,
			o.Pair, im.run.ID, o.Number)
	}
}

func (im *importer) finish() error {
	if im.Games == 0 {
		return errNothingNew
	}
	if im.pairErr != nil {
		return im.pairErr
	}
	im.Run = im.run.ID
	if _, err := im.tx.Exec(`UPDATE runs SET variant = ? WHERE id = ?`, im.run.Variant, im.run.ID); err != nil {
		return err
	}
	if err := insertEngines(im.tx, &im.run); err != nil {
		return err
	}
	return saveSummary(im.tx, im.tally.Summary(im.run))
}

func (im *importer) addFile(path string) error {
	prefix, err := im.knownPrefix(path)
	if err != nil {
		return err
	}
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
	return err
}

func (im *importer) addGame(g *pgn.Game, result game.Result) error {
	record, rules, err := g.Record(result)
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
	im.pairer.Add(record.Outcome(), g)
	return im.inserter.insert(entry)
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
