package chess

// Sliders use "kindergarten" lookups: a multiplication packs the six inner squares of a line into an
// index. The tables take 8 KB and microseconds to fill, which suits a process that starts often
// and shares its cache with engines.
const (
	fileB      = FileA << 1
	filePacker = 0x0080402010080400
)

type squareSets struct {
	knight, king, rank, diagonal, antidiagonal Bitboard
	pawn                                       [2]Bitboard
}

// Filled once at start-up, then only read.
var (
	reach       [64]squareSets
	acrossFiles [8][64]Bitboard // by file and packed line: the files reached, on every rank
	alongFileA  [8][64]Bitboard // by rank and packed file
	between     [64][64]Bitboard
)

type step struct{ files, ranks int }

// slide walks from a square in each direction for at most limit steps, up to and including a blocker.
func slide(from Square, blockers Bitboard, limit int, steps ...step) (reached Bitboard) {
	for _, d := range steps {
		file, rank := from.File(), from.Rank()
		for range limit {
			file, rank = file+d.files, rank+d.ranks
			if file < 0 || file > 7 || rank < 0 || rank > 7 {
				break
			}
			reached |= SquareAt(file, rank).Bit()
			if blockers.Has(SquareAt(file, rank)) {
				break
			}
		}
	}
	return reached
}

func init() {
	compass := []step{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}
	jumps := []step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
	for s := range NoSquare {
		reach[s] = squareSets{
			knight:       slide(s, 0, 1, jumps...),
			king:         slide(s, 0, 1, compass...),
			rank:         slide(s, 0, 7, compass[0:2]...),
			diagonal:     slide(s, 0, 7, compass[4:6]...),
			antidiagonal: slide(s, 0, 7, compass[6:8]...),
			pawn: [2]Bitboard{
				slide(s, 0, 1, step{1, 1}, step{-1, 1}),
				slide(s, 0, 1, step{1, -1}, step{-1, -1}),
			},
		}
		for _, direction := range compass {
			for ray := slide(s, 0, 7, direction); ray != 0; {
				end := ray.Pop()
				between[s][end] = slide(s, end.Bit(), 7, direction) &^ end.Bit()
			}
		}
	}
	for inner := range Bitboard(64) {
		var onFile Bitboard
		for rest := inner; rest != 0; {
			onFile |= SquareAt(0, int(rest.Pop())+1).Bit()
		}
		for i := range 8 {
			acrossFiles[i][inner] = slide(SquareAt(i, 0), inner<<1, 7, compass[0:2]...) * FileA
			alongFileA[i][onFile*filePacker>>58] = slide(SquareAt(0, i), onFile, 7, compass[2:4]...)
		}
	}
}

func lineAttacks(s Square, line, occupied Bitboard) Bitboard {
	return acrossFiles[s&7][(occupied&line)*fileB>>58] & line
}

// BishopAttacks is what a bishop on s attacks, the first blocker of each ray included.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	r := &reach[s&63]
	return lineAttacks(s, r.diagonal, occupied) | lineAttacks(s, r.antidiagonal, occupied)
}

// RookAttacks is what a rook on s attacks, the first blocker of each ray included.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	file := s & 7
	vertical := alongFileA[s>>3&7][(occupied>>file&FileA)*filePacker>>58] << file
	return vertical | lineAttacks(s, reach[s&63].rank, occupied)
}

// KnightAttacks is what a knight on s attacks.
func KnightAttacks(s Square) Bitboard { return reach[s&63].knight }

// KingAttacks is what a king on s attacks.
func KingAttacks(s Square) Bitboard { return reach[s&63].king }

// PawnAttacks is what the side's pawn on s attacks.
func PawnAttacks(side Color, s Square) Bitboard { return reach[s&63].pawn[side&1] }

// Between holds the squares strictly between two on one line, and is empty for any other two.
func Between(a, b Square) Bitboard { return between[a&63][b&63] }
