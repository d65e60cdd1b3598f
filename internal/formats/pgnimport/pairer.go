package pgnimport

import (
	"hash/maphash"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

// window is how many games apart the halves of a pair may stand. Managers write games as they finish,
// so the distance is about the concurrency.
const window = 4096

// Pairer finds pairs: two games of the same engines with colours swapped, from the same start position
// and book moves. Where a file shows neither, the same Round tag must do.
type Pairer struct {
	emit    func(game.Outcome)
	recent  []waiting // a ring
	added   int
	pairs   int
	singles map[pairKey]int // the places in recent of games that have no partner yet
}

// pairKey is a hash, since a map is quicker with a key of one word.
type pairKey uint64

func pairKeyOf(white, black int, opening uint32) pairKey {
	const odd = 0x9e3779b97f4a7c15
	return pairKey((uint64(white)<<32|uint64(black))*odd ^ uint64(opening))
}

type waiting struct {
	game.Outcome
	key pairKey
}

// NewPairer passes games on in order, with their pair numbers, some time after they were added.
func NewPairer(emit func(game.Outcome)) *Pairer {
	return &Pairer{emit: emit, recent: make([]waiting, window), singles: map[pairKey]int{}}
}

// Add takes the next game, with its OpeningOf.
func (p *Pairer) Add(o game.Outcome, opening uint32) {
	place := p.added % window
	p.added++
	if p.added > window {
		p.release(place)
	}
	key := pairKeyOf(o.Players[0], o.Players[1], opening)
	swapped := pairKeyOf(o.Players[1], o.Players[0], opening)
	if partner, found := p.singles[swapped]; found {
		delete(p.singles, swapped)
		p.pairs++
		o.Pair = p.pairs
		p.recent[partner].Pair = p.pairs
	} else if opening != 0 {
		p.singles[key] = place
	}
	p.recent[place].Outcome = o
	p.recent[place].key = key
}

// OpeningOf is a hash of what ties a game to its partner, or 0 if nothing does.
func OpeningOf(g *pgn.Game) uint32 {
	if plies := g.BookPlies(); plies > 0 || g.RawTag("FEN") != nil {
		return uint32(hashMoves(g, plies)) | 1
	}
	if round := g.RawTag("Round"); !isUnknown(round) {
		return uint32(maphash.Bytes(seed, round)) | 1
	}
	return 0
}

func (p *Pairer) release(place int) {
	old := &p.recent[place]
	if at, single := p.singles[old.key]; single && at == place {
		delete(p.singles, old.key)
	}
	p.emit(old.Outcome)
}

// Flush passes on the games that still wait. Later games are not paired with them.
func (p *Pairer) Flush() {
	for i := max(0, p.added-window); i < p.added; i++ {
		p.release(i % window)
	}
	p.added = 0
}

var seed = maphash.MakeSeed()

func hashMoves(g *pgn.Game, plies int) uint64 {
	var hash maphash.Hash
	hash.SetSeed(seed)
	_, _ = hash.Write(g.RawTag("FEN")) // a hash cannot fail
	for ply := range plies {
		_, _ = hash.Write(g.Move(ply))
	}
	return hash.Sum64()
}
