package book

import (
	"fmt"
	"slices"
	"strings"

	"arbiter/internal/base/lots"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/spec"
)

// ByLot is a book whose random choices come from a stream that others draw from too.
type ByLot struct {
	book   *Book
	stream *lots.Stream
	order  []uint32 // nil unless the book is shuffled
}

// ByLot shuffles the book, if its order is random.
func (b *Book) ByLot(stream *lots.Stream) *ByLot {
	l := &ByLot{book: b, stream: stream}
	if b.ShuffleDraws() == 0 {
		return l
	}
	l.order = make([]uint32, b.Len)
	for i := range l.order {
		l.order[i] = uint32(i)
	}
	for i := range b.ShuffleDraws() {
		other := i + stream.Below(b.Len-i)
		l.order[i], l.order[other] = l.order[other], l.order[i]
	}
	return l
}

// ShuffleDraws is how many numbers ByLot takes from the stream.
func (b *Book) ShuffleDraws() int {
	if !b.settings.Random || b.PlacesMenByLot() {
		return 0
	}
	return b.Len - 1
}

// PlacesMenByLot tells whether each opening of ByLot is a new Chess960 position, for which it draws from the stream.
func (b *Book) PlacesMenByLot() bool {
	s := b.settings
	return b.variant == variant.Chess960 && s.Book == spec.BuiltinBook && s.Random && s.Positions == nil
}

// Draw returns the opening that comes n-th, from 0.
func (l *ByLot) Draw(n int) (game.Opening, error) {
	b := l.book
	if b.PlacesMenByLot() {
		rank := l.backRank()
		fen := fmt.Sprintf("%s/pppppppp/8/8/8/8/PPPPPPPP/%s w KQkq - 0 1", rank, strings.ToUpper(rank))
		return game.Opening{FEN: fen}, nil
	}
	index := (n + max(b.settings.Start, 1) - 1) % b.Len
	if l.order != nil {
		index = int(l.order[index])
	}
	opening, _, err := b.At(index)
	return opening, err
}

func (l *ByLot) backRank() string {
	rank := make([]byte, 8)
	rank[2*l.stream.Below(4)] = 'b'
	rank[2*l.stream.Below(4)+1] = 'b'
	var free []int
	for file, man := range rank {
		if man == 0 {
			free = append(free, file)
		}
	}
	for _, man := range []byte("qnn") {
		at := l.stream.Below(len(free))
		rank[free[at]] = man
		free = slices.Delete(free, at, at+1)
	}
	for i, file := range free {
		rank[file] = "rkr"[i]
	}
	return string(rank)
}
