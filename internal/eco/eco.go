// Package eco names openings by position, so that transpositions get the same name.
// The names are the public-domain lichess.org opening list, as github.com/corentings/chess ships it.
package eco

import (
	"strings"
	"sync"

	"github.com/corentings/chess/v2/opening"

	"arbiter/internal/chess"
	"arbiter/internal/game"
)

// Opening is an entry of the Encyclopaedia of Chess Openings.
type Opening struct{ Code, Name string }

type table struct {
	byPosition map[uint64]Opening
	deepest    int // in plies
}

var load = sync.OnceValue(func() table {
	t := table{byPosition: map[uint64]Opening{}}
	start, _ := chess.ParseFEN(chess.StartFEN, chess.Standard)
	for _, line := range opening.NewBookECO().Possible(nil) {
		position, moves := start, strings.Fields(line.PGN())
		for _, text := range moves {
			if move, err := position.ParseUCI(text); err == nil {
				position.Make(move)
			}
		}
		found := Opening{line.Code(), line.Title()}
		// The library's order is random, so a tie needs a rule of its own.
		if rival, taken := t.byPosition[position.Key()]; !taken || found.Code+found.Name < rival.Code+rival.Name {
			t.byPosition[position.Key()] = found
		}
		t.deepest = max(t.deepest, len(moves))
	}
	return t
})

// Prepare loads the names now, so that the work does not fall into a timed game.
func Prepare() { load() }

// Classify returns the last named position of a game of standard chess; the zero value if there is none.
func Classify(fen string, moves []game.Move) Opening {
	t := load()
	position, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		return Opening{}
	}
	last := t.byPosition[position.Key()]
	for _, played := range moves[:min(len(moves), t.deepest)] {
		move, err := position.ParseUCI(played.Text)
		if err != nil {
			break
		}
		position.Make(move)
		if found, ok := t.byPosition[position.Key()]; ok {
			last = found
		}
	}
	return last
}
