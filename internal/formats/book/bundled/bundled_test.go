package bundled_test

import (
	"slices"
	"strings"
	"testing"

	"arbiter/internal/formats/book/bundled"
	"arbiter/internal/rules/chess"
)

func TestOpeningsAreLegalAndDistinct(t *testing.T) {
	lines := strings.Split(strings.TrimSuffix(string(bundled.Lines()), "\n"), "\n")
	if len(lines) != 50_000 || !slices.IsSorted(lines) {
		t.Fatalf("got %d lines, sorted: %t; want 50000, sorted", len(lines), slices.IsSorted(lines))
	}
	start, err := chess.ParseFEN(chess.StartFEN, chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	reachedBy := map[uint64]string{}
	for _, line := range lines {
		p, moves := start, strings.Split(line, " ")
		for _, text := range moves {
			m, err := p.ParseUCI(text)
			if err != nil {
				t.Fatalf("%s: %s: %v", line, text, err)
			}
			p.Make(m)
		}
		if len(moves) != 8 || p.InCheck() {
			t.Fatalf("%s: want 8 plies that do not end in check", line)
		}
		if other, ok := reachedBy[p.Key()]; ok {
			t.Fatalf("%s and %s reach the same position", other, line)
		}
		reachedBy[p.Key()] = line
	}
}
