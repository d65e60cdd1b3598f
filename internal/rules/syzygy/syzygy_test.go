package syzygy_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/syzygy"
	"arbiter/internal/testkit"
)

// randomPosition places a table's men, with either colour the stronger. Where it can, it often ends with a double step beside a pawn.
func randomPosition(random *rand.Rand, name string) chess.Position {
	white, black, _ := strings.Cut(name, "v")
	if random.IntN(2) == 0 {
		white, black = black, white
	}
	wantEnPassant := strings.Contains(white, "P") && strings.Contains(black, "P") && random.IntN(2) == 0
	for {
		board := []byte(strings.Repeat("1", 64))
		for i, square := range random.Perm(64)[:len(name)-1] {
			board[square] = (white + strings.ToLower(black))[i]
		}
		var ranks []string
		for rank := range 8 {
			ranks = append(ranks, string(board[8*rank:][:8]))
		}
		p, err := chess.ParseFEN(strings.Join(ranks, "/")+[]string{" w - -", " b - -"}[random.IntN(2)], chess.Standard)
		if err != nil {
			continue
		}
		if !wantEnPassant {
			return p
		}
		for _, m := range p.LegalMoves(nil) {
			next := p
			if next.Make(m); next.EnPassant() != chess.NoSquare {
				return next
			}
		}
	}
}

// Set ARBITER_TEST_SYZYGY to compare on other tables.
func TestRandomPositionsAgreeWithFathom(t *testing.T) {
	folder := os.Getenv("ARBITER_TEST_SYZYGY")
	if folder == "" {
		folder = testkit.Public(t, "syzygy")
	}
	prober := filepath.Join(t.TempDir(), "prober")
	if out, err := exec.Command("cc", "-o", prober, "testdata/second-opinion.c", "-lfathom").CombinedOutput(); err != nil {
		t.Skipf("needs libfathom: %v\n%s", err, out)
	}
	tables, err := syzygy.Open(filepath.SplitList(folder))
	if err != nil {
		t.Fatal(err)
	}
	defer tables.Close()
	positions := make([]chess.Position, map[bool]int{false: 100_000, true: 2000}[testkit.Race])
	random, names := rand.New(rand.NewPCG(9, 9)), tables.Names()
	var input strings.Builder
	for i := range positions {
		p := randomPosition(random, names[i%len(names)])
		positions[i] = p
		fmt.Fprintln(&input, p.OfColor(chess.White), p.OfColor(chess.Black), p.OfKind(chess.King), p.OfKind(chess.Queen), p.OfKind(chess.Rook),
			p.OfKind(chess.Bishop), p.OfKind(chess.Knight), p.OfKind(chess.Pawn), int(p.EnPassant())%64, int(p.Turn().Other()))
	}
	command := exec.Command(prober, folder)
	command.Stdin = strings.NewReader(input.String())
	out, err := command.Output()
	answers := strings.Fields(string(out))
	if err != nil || len(answers) != len(positions) {
		t.Fatalf("got %d answers, %v", len(answers), err)
	}
	seen, enPassant := map[string]int{}, 0
	for i, want := range answers {
		value, found, err := tables.Probe(&positions[i])
		if want == "-1" { // it lacks a table that we may do without
			continue
		}
		if got := fmt.Sprint(value + 2); got != want || err != nil || !found && tables.Men < 6 {
			t.Fatalf("%s: got %s, %v, %v, want %s", positions[i].FEN(), got, found, err, want)
		}
		if seen[want]++; positions[i].EnPassant() != chess.NoSquare {
			enPassant++
		}
	}
	if t.Logf("%d tables; values %v; %d with en passant", len(names), seen, enPassant); len(seen) < 3 || enPassant == 0 {
		t.Error("too few kinds of position were compared")
	}
}

func TestTruncatedTablesAndEmptyFoldersAreRefused(t *testing.T) {
	folder := t.TempDir()
	if _, err := syzygy.Open([]string{folder}); !fail.IsInput(err) || !strings.Contains(err.Error(), "no Syzygy") {
		t.Errorf("an empty folder: got %v", err)
	}
	whole := testkit.Read(t, testkit.Public(t, "syzygy/KPvK.rtbw"))
	for _, size := range []int{0, 3, 16, 80, len(whole) / 2, len(whole) - 64, len(whole) - 1} {
		testkit.Write(t, folder, "KPvK.rtbw", whole[:size])
		if _, err := syzygy.Open([]string{folder}); !fail.IsInput(err) || !strings.Contains(err.Error(), "KPvK.rtbw is truncated") {
			t.Errorf("%d bytes: got %v", size, err)
		}
	}
}

func FuzzTable(f *testing.F) {
	f.Add([]byte("\x71\xe8\x23\x5d\x31\x00\x66\x44\xee\x00\x80\x04\x80\x00" + strings.Repeat("\x00", 66)))
	position, _ := chess.ParseFEN("8/8/8/4k3/8/8/8/KR6 w - -", chess.Standard)
	f.Fuzz(func(t *testing.T, data []byte) {
		tables, err := syzygy.Open([]string{filepath.Dir(testkit.Write(t, t.TempDir(), "KRvK.rtbw", string(data)))})
		if err != nil {
			return
		}
		defer tables.Close()
		if value, found, err := tables.Probe(&position); found == (err != nil) || value < syzygy.Loss || value > syzygy.Win {
			t.Fatalf("got %v, %v, %v", value, found, err)
		}
	})
}
