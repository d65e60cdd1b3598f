package infinite

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
)

// bruteBoard is a second referee that shares no geometry with the first: it walks square by square inside a window.
// Coordinates are domain file, domain rank, file and rank.
type bruteBoard struct {
	men    map[[4]int]rune
	matrix int
}

// Men stand within 4 of the origin, so their lines cross within 13.
const window = 14

func (b bruteBoard) walk(from [4]int, visit func(to [4]int)) {
	kind, white := unicode.ToLower(b.men[from]), unicode.IsUpper(b.men[from])
	for axis := 0; axis <= 2; axis += 2 {
		for dx := -2; dx <= 2; dx++ {
			for dy := -2; dy <= 2; dy++ {
				size := dx*dx + dy*dy
				if !map[rune]bool{'n': size == 5, 'r': size == 1, 'b': size == 2, 'q': size == 1 || size == 2, 'k': size == 1 || size == 2}[kind] {
					continue
				}
				for to := from; ; {
					to[axis], to[axis+1] = to[axis]+dx, to[axis+1]+dy
					other, occupied := b.men[to]
					if min(to[0], to[1]) < 0 || max(to[0], to[1]) >= b.matrix || max(to[2], -to[2], to[3], -to[3]) > window ||
						occupied && unicode.IsUpper(other) == white {
						break
					}
					if visit(to); occupied || kind == 'n' || kind == 'k' {
						break
					}
				}
			}
		}
	}
}

func (b bruteBoard) attacked(king rune) (hit bool) {
	for from := range b.men {
		b.walk(from, func(to [4]int) { hit = hit || b.men[to] == king })
	}
	return hit
}

// whiteMoves maps every move that White's men could make to whether it is legal.
func (b bruteBoard) whiteMoves() map[[2][4]int]bool {
	moves := map[[2][4]int]bool{}
	for from, man := range b.men {
		if unicode.IsUpper(man) {
			b.walk(from, func(to [4]int) {
				after := bruteBoard{maps.Clone(b.men), b.matrix}
				delete(after.men, from)
				after.men[to] = man
				moves[[2][4]int{from, to}] = !after.attacked('K')
			})
		}
	}
	return moves
}

func (b bruteBoard) name(at [4]int, shift int) string {
	return Geometry{Files: int8(b.matrix), Ranks: int8(b.matrix)}.name(Square{int32(at[2] + shift), int32(at[3] - shift), int8(at[0]), int8(at[1])})
}

func (b bruteBoard) game(t *testing.T, shift int) *Game {
	var men []string
	for at, man := range b.men {
		men = append(men, string(man)+b.name(at, shift))
	}
	g, err := NewGame(fmt.Sprintf("%dx%[1]d %s w - - 0 1", b.matrix, strings.Join(men, ",")), false)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// crowdedBoard besets White's king, so that mates, stalemates and lone defences are common.
func crowdedBoard(random *rand.Rand) bruteBoard {
	for {
		b := bruteBoard{map[[4]int]rune{}, 1 + random.IntN(4)/3}
		for _, man := range "qqqqrrbn"[random.IntN(4):] + "QRBN"[random.IntN(4):][:random.IntN(2)] + "kK" {
			spread := 4 / b.matrix / b.matrix
			at := [4]int{random.IntN(b.matrix), random.IntN(b.matrix), random.IntN(2*spread+1) - spread, random.IntN(2*spread+1) - spread}
			if b.men[at] != 'k' {
				b.men[at] = man
			}
		}
		if slices.Contains(slices.Collect(maps.Values(b.men)), 'K') && !b.attacked('k') {
			return b
		}
	}
}

func TestUnboundedRulesAgreeWithBruteForce(t *testing.T) {
	random, endings, farDefences := rand.New(rand.NewPCG(6, 6)), map[game.Reason]int{}, 0
	rounds := 800
	if testkit.Race {
		rounds = 400
	}
	for range rounds {
		b := crowdedBoard(random)
		g, want, moves := b.game(t, 0), game.Stalemate, b.whiteMoves()
		if b.attacked('K') {
			want = game.Checkmate
		}
		for move, legal := range moves {
			text := b.name(move[0], 0) + b.name(move[1], 0)
			if _, err := g.ParseMove(text); (err == nil) != legal {
				t.Fatalf("%s in %s: got %v, want legal %t", text, g.FEN(), err, legal)
			}
			if legal {
				want = game.Ongoing
			}
		}
		useful := g.LegalMoves(Useful)
		for _, m := range useful {
			at := func(s Square) [4]int { return [4]int{int(s.DomainFile), int(s.DomainRank), int(s.File), int(s.Rank)} }
			if legal, inside := moves[[2][4]int{at(m.From), at(m.To)}]; !legal && (inside || (Square{}).placeOffset(m.To).length() <= window) {
				t.Fatalf("%s in %s is generated, but illegal", g.MoveText(m), g.FEN())
			}
		}
		if got := g.Ending(); got != want || (len(useful) > 0) != (want == game.Ongoing) {
			t.Fatalf("%s: got %s with %d moves, want %s", g.FEN(), got, len(useful), want)
		}
		if endings[want]++; len(useful) == 1 && g.Mover(useful[0]) != chess.King {
			farDefences++
		}
	}
	if endings[game.Checkmate] == 0 || endings[game.Stalemate] == 0 || farDefences == 0 {
		t.Errorf("the positions are too tame: %v, and %d with one defence", endings, farDefences)
	}
}

// The cost of a verdict is the moves that it has to try.
func TestShiftingByAMillionChangesNoVerdictAndNoCost(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for range 500 {
		b := crowdedBoard(random)
		describe := func(shift int) string {
			g := b.game(t, shift)
			return fmt.Sprint(g.Ending(), len(g.Candidates(nil, Essential)), len(g.Candidates(nil, Useful)), len(g.Moves()))
		}
		if near, far, beyond := describe(0), describe(1_000_000), describe(-1_000_000); near != far || near != beyond {
			t.Fatalf("%s: got %s and %s, want %s", b.game(t, 0).FEN(), far, beyond, near)
		}
	}
}
