package results

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"slices"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

// The PGN of a game names its players, and a rename cannot rewrite many games in one short transaction. So readers
// put the present names into the games of an engine that has former ones, and the stored texts follow in batches.

// nameList is a column of former names.
type nameList []string

func (l nameList) Value() (driver.Value, error) {
	encoded, err := json.Marshal([]string(l))
	return string(encoded), err
}

func (l *nameList) Scan(column any) error {
	encoded, isText := column.(string)
	if !isText {
		return errors.New("its former names are no text")
	}
	return json.Unmarshal([]byte(encoded), (*[]string)(l))
}

func hasRenamedEngine(run *Run) bool {
	return slices.ContainsFunc(run.Engines, func(e Engine) bool { return e.FormerNames != nil })
}

func withPresentNames(run *Run, players [2]int, text string) string {
	for side, tag := range [...]string{"White", "Black"} {
		if e := &run.Engines[players[side]]; e.FormerNames != nil {
			text = pgn.WithTag(text, tag, e.Name)
		}
	}
	return text
}

func withFirstNames(run *Run, players [2]int, text string) string {
	for side, tag := range [...]string{"White", "Black"} {
		if e := &run.Engines[players[side]]; len(e.FormerNames) > 0 {
			text = pgn.WithTag(text, tag, e.FormerNames[0])
		}
	}
	return text
}

// formerTexts are the forms that a game's text may have had. It is empty if neither player has been renamed.
func formerTexts(run *Run, players [2]int, text string) (texts []string) {
	white, black := &run.Engines[players[game.White]], &run.Engines[players[game.Black]]
	for _, whiteName := range append([]string{white.Name}, white.FormerNames...) {
		for _, blackName := range append([]string{black.Name}, black.FormerNames...) {
			texts = append(texts, pgn.WithTag(pgn.WithTag(text, "White", whiteName), "Black", blackName))
		}
	}
	return texts[1:]
}

// newText is what is to replace a game's stored PGN, unless that has changed meanwhile.
type newText struct {
	number   int
	old, now string
	checksum int64
}

// rewriteTexts stores the present names in a run's games, for those who read them with SQL.
func (s *Store) rewriteTexts(run Run) error {
	if !hasRenamedEngine(&run) {
		return nil
	}
	var batch []newText
	var size int
	var summer summer
	w := s.walkDetails(&run)
	w.asStored = true
	err := w.each(func(g *storedGame, record *game.Record) error {
		g.details.pgn = withPresentNames(&run, g.Players, record.PGN)
		if g.details.pgn == record.PGN {
			return nil
		}
		batch = append(batch, newText{g.Number, record.PGN, g.details.pgn, summer.ofDetails(g.Number, g.details)})
		size += len(record.PGN)
		if len(batch) < importBatchGames && size < importBatchBytes {
			return nil
		}
		err := s.saveTexts(run.ID, batch)
		batch = batch[:0]
		size = 0
		return err
	})
	if err != nil || len(batch) == 0 {
		return err
	}
	return s.saveTexts(run.ID, batch)
}

func (s *Store) saveTexts(run int64, texts []newText) error {
	return s.writeAndYield(func(tx *sql.Tx) error {
		update, err := tx.Prepare(`UPDATE game_texts SET pgn = ?, text_checksum = ?
			WHERE run = ? AND number = ? AND pgn = ?`)
		if err != nil {
			return err
		}
		for _, t := range texts {
			if _, err := update.Exec(t.now, t.checksum, run, t.number, t.old); err != nil {
				return err
			}
		}
		return nil
	})
}

// isRenamed tells whether a run's engines are known to have other names than when it was read.
func (s *Store) isRenamed(run Run) bool {
	now, err := s.engines(run.ID)
	sameName := func(a, b Engine) bool { return a.Name == b.Name }
	return err == nil && len(now) == len(run.Engines) && !slices.EqualFunc(now, run.Engines, sameName)
}
