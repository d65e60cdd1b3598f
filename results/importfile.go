package results

import (
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/formats/eco"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

type visitor = func(*pgn.Game, game.Result) error

// addFile reads a file twice, since what is known of one game can depend on those after it.
func (im *importer) addFile(path string) error {
	source, err := textfile.OpenSource(path)
	if err != nil {
		return err
	}
	defer source.Close()
	read := func(visit visitor) error {
		file, err := source.Text(pgnimport.MostUnpacked)
		if err != nil {
			return err
		}
		defer file.Close()
		im.reading = pgnimport.Reading{Name: source.Name, SkipBad: im.options.SkipBad}
		return im.reading.Each(file, visit)
	}
	keys, known, err := im.duplicates.survey(read)
	if err != nil {
		return err
	}
	changed := fail.Inputf("%s changed while it was read; try again", source.Name)
	im.scores = pgn.ScoreReader{Named: im.options.Scores}
	var keyer pgnimport.Keyer
	next := 0
	err = read(func(g *pgn.Game, result game.Result) error {
		if next == len(keys) || keyer.Key(g, result) != keys[next] {
			return changed
		}
		next++
		if known[next-1] {
			im.Known++
			return nil
		}
		return im.addIfNew(g, result, keys[next-1])
	})
	if err != nil {
		return err
	}
	if next < len(keys) {
		return changed
	}
	im.pairer.Flush()
	im.Warnings = append(im.Warnings, im.reading.Warnings(source.Name)...)
	im.Warnings = append(im.Warnings, im.scores.Warnings(source.Name)...)
	return nil
}

// addIfNew adds a game, unless it is known by its id.
func (im *importer) addIfNew(g *pgn.Game, result game.Result, key pgnimport.Key) error {
	id, isOurs := pgnimport.OwnID(g)
	origin := ""
	if isOurs {
		known, err := im.duplicates.hasID(id)
		if known || err != nil {
			im.Known++
			return err
		}
		origin = id.String()
	}
	if err := im.addGame(g, result, origin); err != nil {
		return err
	}
	if isOurs {
		im.duplicates.ids.Add(id)
	}
	im.duplicates.known.Keys = append(im.duplicates.known.Keys, key)
	return nil
}

func (im *importer) addGame(g *pgn.Game, result game.Result, origin string) error {
	record, rules, err := g.Record(result, &im.scores)
	if err != nil {
		return pgnimport.BadGame{Err: err}
	}
	record.Players, err = im.seat(g)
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
	outcome.Origin = origin
	im.batch.add(outcome, detailsOf(entry))
	im.pairer.Add(outcome, pgnimport.OpeningOf(g))
	if im.batch.full() {
		return im.flush()
	}
	return nil
}

// seat returns a game's players, who join the run if they are new.
func (im *importer) seat(g *pgn.Game) ([2]int, error) {
	players, err := im.roster.Players(g)
	for _, name := range im.roster.Names[len(im.run.Engines):] {
		im.run.Engines = append(im.run.Engines, Engine{Name: name})
		im.tally.Enter(name)
	}
	if players[game.White] == players[game.Black] {
		im.reading.NoteSameName(g)
	}
	return players, err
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
