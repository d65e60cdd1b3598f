// Package pgnimport reads the results of other tools' PGN files: who played, the result, which games are pairs,
// and which have been met before.
package pgnimport

import (
	"bytes"
	"errors"
	"io"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/textfile"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

const (
	// MostUnpacked is the limit for opening a file of games.
	MostUnpacked = 1 << 40
	mostGames    = 50_000_000
	// longestBadStretch ends the search for a sound game in what is no PGN, and may have no end.
	longestBadStretch = 32 << 20
	longestName       = 1000
)

// BadGame is an error in one game, which leaves the others of its file readable.
type BadGame struct{ Err error }

func (b BadGame) Error() string { return b.Err.Error() }

func (b BadGame) Unwrap() error { return b.Err }

// Reading is one pass over a file.
type Reading struct {
	Name    string
	SkipBad bool // note a BadGame and go on, also if it is the visitor that finds it
	Notes

	marked bool // the last game ended with its result
}

// Each visits the finished games of a text. It is an error if there are none.
func (r *Reading) Each(file *textfile.File, visit func(*pgn.Game, game.Result) error) error {
	reader := pgn.NewReader(file.Reader, r.Name)
	var readable int64 // the end of the last game that could be read
	for range mostGames + 1 {
		g, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return r.checkAny()
		}
		if err == nil {
			readable = reader.Offset()
			err = r.take(g, visit)
		} else if skipErr := reader.Skip(); skipErr != nil {
			return skipErr
		} else {
			err = BadGame{err}
		}
		if err == nil {
			continue
		}
		if !r.SkipBad || !errors.As(err, new(BadGame)) {
			return err
		}
		r.bad.add(err)
		if reader.Offset()-readable > longestBadStretch {
			return fail.Inputf("%w; nor is there a sound game in the %d MB before", err, longestBadStretch>>20)
		}
	}
	return fail.Inputf("%s has more than the limit of %d games; split it", r.Name, mostGames)
}

func (r *Reading) checkAny() error {
	switch {
	case r.visited > 0:
		return nil
	case r.bad.count > 0:
		return fail.Inputf("%s holds no sound game: %s", r.Name, r.bad.first[0].Error())
	}
	return fail.Inputf("%s holds no finished game with White and Black tags; check that it is PGN", r.Name)
}

func (r *Reading) take(g *pgn.Game, visit func(*pgn.Game, game.Result) error) error {
	if r.marked && g.Marker == "" && !bytes.HasSuffix(g.Text, []byte("\n")) {
		return BadGame{g.Errorf("this game is cut short: it breaks off before its result; complete or remove it")}
	}
	r.marked = g.Marker != ""
	r.anyMarked = r.anyMarked || r.marked
	white, black := g.RawTag("White"), g.RawTag("Black")
	result, err := g.Result()
	switch {
	case err != nil:
		return BadGame{err}
	case result == game.Unfinished:
		r.unfinished.add(g.Line)
		return nil
	case isUnknown(white) || isUnknown(black):
		r.nameless.add(g.Line)
		return nil
	case max(len(white), len(black)) > longestName:
		return BadGame{g.Errorf("a player's name is longer than the limit of %d bytes; shorten it", longestName)}
	}
	if err := visit(g, result); err != nil {
		return err
	}
	r.visited++
	if !r.marked {
		r.unmarked.add(g.Line)
	}
	return nil
}

func isUnknown(tag []byte) bool { return len(tag) == 0 || string(tag) == "?" || string(tag) == "-" }
