// Package eco names openings by position, so that transpositions get the same name.
// The names are the public-domain lichess.org opening list (https://github.com/lichess-org/chess-openings),
// as github.com/corentings/chess ships it.
package eco

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

//go:generate go run ./maketable openings.txt

// list has a line for each named position: its key in hexadecimal, the plies that lead to it, its code and its name.
// It is made ahead of time because the library takes over 100 ms to load its own.
//
//go:embed openings.txt
var list string

// Opening is an entry of the Encyclopaedia of Chess Openings.
type Opening struct{ Code, Name string }

type table struct {
	byPosition map[uint64]Opening
	deepest    int // in plies
}

var load = sync.OnceValue(readList)

func readList() table {
	t := table{byPosition: make(map[uint64]Opening, strings.Count(list, "\n"))}
	for line := range strings.Lines(list) {
		key, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		plies, rest, _ := strings.Cut(rest, " ")
		code, name, _ := strings.Cut(rest, " ")
		t.byPosition[number(key, 16)] = Opening{code, name}
		t.deepest = max(t.deepest, int(number(plies, 10)))
	}
	return t
}

func number(digits string, base int) uint64 {
	n, err := strconv.ParseUint(digits, base, 64)
	if err != nil {
		panic("the embedded list of openings is damaged: " + err.Error())
	}
	return n
}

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
