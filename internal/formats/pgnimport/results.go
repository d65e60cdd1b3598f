package pgnimport

import (
	"arbiter/internal/base/textfile"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

const (
	mostRatedPlayers = 500_000
	// chunkGames keeps a large file's games from being copied as they grow in number.
	chunkGames = 1 << 14
)

// Results reads the outcomes of games for a rating list, each game once. The moves are not checked.
type Results struct {
	Known Known
	// OneFile promises that Read is called once. If nothing is known either, most games need no key.
	OneFile bool
	// IsNew tells whether the list meets one of Arbiter's own games for the first time.
	IsNew func(game.ID) bool
	// Player returns the list's index for a name.
	Player func(name string) int
	// Add takes a game, with its pair if it has one.
	Add func(game.Outcome)
}

// brief is what is kept of a game until the end of its file shows whether it counts.
type brief struct {
	digest       uint64
	players      [2]int32
	opening      uint32
	whitePoints  uint8 // in halves
	otherVariant bool
}

// resultsFile is a file whose games have yet to be counted.
type resultsFile struct {
	Reading
	roster   Roster
	keyer    Keyer
	alone    bool // its games can repeat only each other
	keys     []Key
	chunks   [][]brief
	repeated int // games that were met before
}

// Read adds the games of a file, plain or compressed. It skips bad ones, and returns how many were met before.
func (r *Results) Read(path string) (warnings []string, repeated int, err error) {
	text, err := textfile.Open(path, MostUnpacked)
	if err != nil {
		return nil, 0, err
	}
	defer text.Close()
	f := resultsFile{Reading: Reading{Name: path, SkipBad: true}, roster: Roster{Most: mostRatedPlayers}}
	f.alone = r.OneFile && len(r.Known.Keys) == 0
	err = f.Each(text, func(g *pgn.Game, result game.Result) error {
		if id, isOurs := OwnID(g); isOurs && !r.IsNew(id) {
			f.repeated++
			return nil
		}
		return f.keep(g, result)
	})
	if err != nil {
		return nil, 0, err
	}
	// A file with nothing else is a list of that variant, and not a stray among games of chess.
	if f.otherVariant.count == f.visited {
		f.onlyOtherVariants, f.otherVariant = f.otherVariant, sample[int]{}
	}
	err = r.count(&f)
	return f.Warnings(path), f.repeated, err
}

func (f *resultsFile) keep(g *pgn.Game, result game.Result) error {
	players, err := f.roster.Players(g)
	if err != nil {
		return err
	}
	b := brief{
		players:     [2]int32{int32(players[game.White]), int32(players[game.Black])},
		opening:     OpeningOf(g),
		whitePoints: uint8(result.HalfPoints(game.White)),
	}
	if g.Plies() > g.BookPlies() {
		b.digest = hashMoves(g, g.Plies()) + uint64(b.whitePoints)
	}
	if _, err := g.Variant(variant.Standard); err != nil {
		b.otherVariant = true
		f.otherVariant.add(g.Line)
	} else if g.NullMoveLine != 0 {
		f.nullMove.add(g.NullMoveLine)
	}
	if players[game.White] == players[game.Black] {
		f.NoteSameName(g)
	}
	if len(f.keys)%chunkGames == 0 {
		f.chunks = append(f.chunks, make([]brief, 0, chunkGames))
	}
	last := &f.chunks[len(f.chunks)-1]
	*last = append(*last, b)
	var key Key
	if !f.alone || mayBeUnique(g) {
		key = f.keyer.Key(g, result)
	}
	f.keys = append(f.keys, key)
	return nil
}

// count passes on the games that are new. A name joins the list only with one of those.
func (r *Results) count(f *resultsFile) error {
	known, err := r.Known.Match(f.keys, 0)
	if err != nil {
		return err
	}
	r.Known.Files = append(r.Known.Files, FileSum(f.keys))
	listed := make([]int, len(f.roster.Names)) // the list's index of each player, counted from 1
	pairer := NewPairer(r.Add)
	counted := f.keys[:0]
	for i, key := range f.keys {
		if i > 0 && i%chunkGames == 0 {
			f.chunks[i/chunkGames-1] = nil // makes room for the list
		}
		b := &f.chunks[i/chunkGames][i%chunkGames]
		if known[i] {
			f.repeated++
			continue
		}
		if b.otherVariant && f.otherVariant.count > 0 {
			continue
		}
		o := b.outcome()
		for side, player := range b.players {
			if listed[player] == 0 {
				listed[player] = r.Player(f.roster.Names[player]) + 1
			}
			o.Players[side] = listed[player] - 1
		}
		pairer.Add(o, b.opening)
		counted = append(counted, key)
	}
	pairer.Flush()
	if r.Known.Keys == nil {
		r.Known.Keys = counted // a copy would double the memory for the usual single file
	} else {
		r.Known.Keys = append(r.Known.Keys, counted...)
	}
	return nil
}

func (b *brief) outcome() game.Outcome {
	result := [...]game.Result{game.BlackWins, game.Draw, game.WhiteWins}[b.whitePoints]
	return game.Outcome{Verdict: game.Verdict{Result: result, Reason: game.Unknown}, Digest: b.digest}
}
