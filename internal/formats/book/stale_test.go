package book_test

import (
	"testing"

	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/conventions"
)

func TestTheFastchessDialectMendsOpeningsAsFastchessDoes(t *testing.T) {
	const odds = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w "
	const rook = "4k3/8/8/8/8/8/8/R3K3 w Q - "
	const stalemate = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 70"
	for text, want := range map[string]string{
		odds + "KQkq - 0 1":                     odds + "Kkq - 0 1",
		odds + "Q e6":                           odds + "- - 0 1",
		"[FEN \"" + odds + "KQkq - 0 1\"]\n\n*": odds + "Kkq - 0 1",
		rook + "7 33":                           rook + "7 33",
		rook + "7 33; id \"x\";":                rook + "0 1",
		rook + "hmvc 7; fmvn 33;":               rook + "7 33",
		stalemate:                               stalemate,
		"[Event \"?\"]\n\n*":                    variant.Standard.StartFEN(),
		"1. f3 e5 2. g4 Qh4# 0-1":               "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2",
	} {
		settings := fileOf(t, text)
		settings.Dialect = conventions.Fastchess
		if got := finalFENs(t, open(t, settings, variant.Standard)); len(got) != 1 || got[0] != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
