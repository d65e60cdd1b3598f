// Package syzygy probes Ronald de Man's win-draw-loss tablebases, for up to seven men.
package syzygy

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/chess"
)

// MostMen is the size of the largest tables.
const MostMen = 7

// Value is the outcome with best play for the side to move, counted from a half-move clock of 0.
type Value int

// The values. A cursed win and a blessed loss are draws under the fifty-move rule.
const (
	Loss Value = iota - 2
	BlessedLoss
	Draw
	CursedWin
	Win
)

// Tables is a set of memory-mapped tables. It is safe for concurrent use.
type Tables struct {
	// Men is the size of the largest table.
	Men int

	byName map[string]*table
}

var (
	tableName  = regexp.MustCompile(`^(KQ*R*B*N*P*vKQ*R*B*N*P*)\.rtbw$`)
	errMissing = errors.New("no table")
)

// Open maps the tables of some folders, and checks that each is whole.
func Open(folders []string) (*Tables, error) {
	t := &Tables{byName: map[string]*table{}}
	for _, folder := range folders {
		if err := t.add(folder); err != nil {
			t.Close()
			return nil, fail.Input(err)
		}
	}
	if len(t.byName) == 0 {
		return nil, fail.Inputf("%s holds no Syzygy WDL tables; name the folder that has the .rtbw files",
			strings.Join(folders, ", "))
	}
	return t, nil
}

func (t *Tables) add(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return fmt.Errorf("cannot read the tablebase folder %s: %w", folder, fail.Cause(err))
	}
	for _, entry := range entries {
		match := tableName.FindStringSubmatch(entry.Name())
		if match == nil || len(match[1]) > MostMen+1 || t.byName[match[1]] != nil {
			continue
		}
		found, err := openTable(filepath.Join(folder, entry.Name()), match[1])
		if err != nil {
			return err
		}
		t.byName[match[1]] = found
		t.Men = max(t.Men, len(match[1])-1)
	}
	return nil
}

// Names lists the tables, such as KQvK, in order.
func (t *Tables) Names() []string { return slices.Sorted(maps.Keys(t.byName)) }

// Close unmaps the tables.
func (t *Tables) Close() {
	for _, mapped := range t.byName {
		unmap(mapped.data)
	}
	clear(t.byName)
}

// Probe looks a position up. It is not found if it has castling rights, or if a table that it needs is missing.
func (t *Tables) Probe(p *chess.Position) (value Value, found bool, err error) {
	if p.Occupied().Count() > t.Men || p.Castlers() != 0 {
		return Draw, false, nil
	}
	value, err = t.search(*p)
	if errors.Is(err, errMissing) {
		return Draw, false, nil
	}
	return value, err == nil, err
}

// search tries the captures first. Where a capture is best, a table holds whatever value packs well,
// as long as it is no better; and it knows nothing of en passant.
func (t *Tables) search(p chess.Position) (Value, error) {
	var buffer [chess.MaxMoves]chess.Move
	moves := p.LegalMoves(buffer[:0])
	best := Loss
	captures := 0
	for _, m := range moves {
		if !p.IsCapture(m) {
			continue
		}
		next := p
		next.Make(m)
		reply, err := t.search(next)
		if err != nil || reply == Loss {
			return Win, err
		}
		best = max(best, -reply)
		captures++
	}
	if captures > 0 && captures == len(moves) {
		return best, nil
	}
	stored, err := t.lookUp(&p)
	return max(best, stored), err
}

func (t *Tables) lookUp(p *chess.Position) (value Value, err error) {
	white, black := material(p, chess.White), material(p, chess.Black)
	if white == "K" && black == "K" {
		return Draw, nil
	}
	// A table has the stronger side as White. With equal material it has only White to move.
	found := t.byName[white+"v"+black]
	swapped := white == black && p.Turn() == chess.Black
	if found == nil {
		found = t.byName[black+"v"+white]
		swapped = true
	}
	if found == nil {
		return Draw, errMissing
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true)) // the file may shrink while it is mapped
	defer found.blameDamage(&err)
	return found.valueOf(p, swapped), nil
}

func material(p *chess.Position, side chess.Color) string {
	letters := make([]byte, 0, MostMen)
	for kind := chess.King; kind >= chess.Pawn; kind-- {
		for range p.Men(side, kind).Count() {
			letters = append(letters, chess.MakePiece(chess.White, kind).Letter())
		}
	}
	return string(letters)
}
