package game

import (
	"encoding/binary"
	"math"
	"slices"
	"time"
)

const (
	kindMask  = 3
	boundFlag = 4
	bookFlag  = 8
	// Only imported moves have these.
	instantFlag = 16
	afterFlag   = 32
)

// AppendMoveStats packs what goes with the moves besides their text. Databases hold this form, so it must not change:
// for each move a byte of flags, then as varints the score, the depth, microseconds spent and milliseconds left.
func AppendMoveStats(data []byte, moves []Move) []byte {
	for i := range moves {
		m := &moves[i]
		flags := byte(m.Score.Kind)
		if m.Score.Bound {
			flags |= boundFlag
		}
		if m.Book {
			flags |= bookFlag
		}
		if m.Instant {
			flags |= instantFlag
		}
		if m.ScoreAfter {
			flags |= afterFlag
		}
		data = append(data, flags)
		for _, n := range [...]int64{int64(m.Score.Value), int64(m.Depth), m.Elapsed.Microseconds(), m.Left.Milliseconds()} {
			data = binary.AppendVarint(data, n)
		}
	}
	return data
}

// ReadMoveStats unpacks them into the moves, and tells whether they fit those exactly.
func ReadMoveStats(data []byte, moves []Move) bool {
	for i := range moves {
		if len(data) == 0 || ScoreKind(data[0]&kindMask) > MateIn {
			return false
		}
		flags := data[0]
		data = data[1:]
		var numbers [4]int64
		for j := range numbers {
			var size int
			numbers[j], size = binary.Varint(data)
			if size <= 0 {
				return false
			}
			data = data[size:]
		}
		m := &moves[i]
		m.Book = flags&bookFlag != 0
		m.Instant = flags&instantFlag != 0
		m.ScoreAfter = flags&afterFlag != 0
		m.Score = Score{Kind: ScoreKind(flags & kindMask), Bound: flags&boundFlag != 0, Value: int32(numbers[0])}
		m.Depth = int32(numbers[1])
		m.Elapsed = time.Duration(numbers[2]) * time.Microsecond
		m.Left = time.Duration(numbers[3]) * time.Millisecond
	}
	return len(data) == 0
}

// AppendNodes packs the moves' node counts, as one unsigned varint each. Databases hold this form too.
// It adds nothing if no move has a count.
func AppendNodes(data []byte, moves []Move) []byte {
	if !slices.ContainsFunc(moves, func(m Move) bool { return m.Nodes > 0 }) {
		return data
	}
	for i := range moves {
		data = binary.AppendUvarint(data, uint64(max(0, moves[i].Nodes)))
	}
	return data
}

// ReadNodes unpacks the counts into the moves, and tells whether they fit those exactly. No data means no counts.
func ReadNodes(data []byte, moves []Move) bool {
	if len(data) == 0 {
		return true
	}
	for i := range moves {
		nodes, size := binary.Uvarint(data)
		if size <= 0 || nodes > math.MaxInt64 {
			return false
		}
		moves[i].Nodes = int64(nodes)
		data = data[size:]
	}
	return len(data) == 0
}
