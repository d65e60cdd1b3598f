// Package eco names openings by position, so that transpositions get the same name.
// The names are the public-domain lichess.org opening list, as github.com/corentings/chess ships it.
package eco

import (
	"strings"
	"sync"
	_ "unsafe" // for linkname

	_ "github.com/corentings/chess/v2/opening" // holds the list

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

// list is the library's table: code, name, SAN, UCI moves and EPD, separated by tabs. The library's own
// loader takes 125 ms, a tenth of the overhead benchmark, to build a tree that we have no use for;
// reading the table takes 5 ms. A test holds the two to the same content.
//
//go:linkname list github.com/corentings/chess/v2/opening.ecoData
var list []byte

// Opening is an entry of the Encyclopaedia of Chess Openings.
type Opening struct{ Code, Name string }

type table struct {
	byPosition map[uint64]Opening
	deepest    int // in plies
}

var load = sync.OnceValue(func() table {
	t := table{byPosition: make(map[uint64]Opening, 4096)}
	for line := range strings.Lines(string(list)) {
		fields := strings.Split(line, "\t")
		if position, err := chess.ParseFEN(fields[len(fields)-1], chess.Standard); err == nil {
			t.byPosition[position.Key()] = Opening{fields[0], fields[1]}
			t.deepest = max(t.deepest, strings.Count(fields[3], " ")+1)
		}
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
