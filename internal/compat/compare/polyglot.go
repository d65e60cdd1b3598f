package main

import (
	"encoding/binary"
	"slices"
	"strings"

	"arbiter/internal/formats/polyglot"
	"arbiter/internal/rules/chess"
)

const polyglotPlies = 5

// polyglotBook has up to so many moves for each position of a small tree.
func (d dice) polyglotBook(width int) string {
	var entries []string
	known := map[uint64]bool{}
	var grow func(board *chess.Game, ply int)
	grow = func(board *chess.Game, ply int) {
		key := polyglot.Key(board.Position())
		if ply == polyglotPlies || known[key] {
			return
		}
		known[key] = true
		moves := slices.Sorted(slices.Values(board.Moves()))
		for _, at := range d.Perm(len(moves))[:min(len(moves), d.between(1, width))] {
			move := must(board.Position().ParseUCI(moves[at]))
			entry := binary.BigEndian.AppendUint64(nil, key)
			entry = binary.BigEndian.AppendUint16(entry, uint16(move.From())<<6|uint16(move.To()))
			entry = binary.BigEndian.AppendUint16(entry, uint16(d.between(1, 9)))
			entries = append(entries, string(append(entry, 0, 0, 0, 0)))
			next := board.Clone()
			must(next.Play(moves[at]))
			grow(next, ply+1)
		}
	}
	grow(must(chess.NewGame(chess.StartFEN, chess.Standard)), 0)
	slices.Sort(entries)
	return strings.Join(entries, "")
}
