package pgn_test

import (
	"fmt"
	"testing"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

func TestStatedEndings(t *testing.T) {
	for _, c := range []struct {
		tag, comment string
		want         game.Reason
	}{
		{"", "Black resigns", game.Resignation},
		{"normal", "(e7-e6) -3.38/10 1 Black\nresigns", game.Resignation},
		{"", "+0.30/9 1s} {Crash 2.1, x64 resigns", game.Resignation},
		{"", "Black resigned, as her attack had stalled.", game.Resignation},
		{"", " 1-0 Black resigns. ", game.Resignation},
		{"", "1-0 White wins on time.", game.TimeForfeit},
		{"", "Black resigns 1-0", game.Resignation},
		{"", "and Black resigned.", game.Resignation},
		{"", "0-1 Black resigns", game.Unknown},
		{"resign", "", game.Resignation},
		{"Stallion won by resignation", "", game.Resignation},
		{"Crash 2.1, x64 resigned", "", game.Resignation},
		{"time", "", game.TimeForfeit},
		{"Time forfeit", "[%clk 0:00:00]", game.TimeForfeit},
		{"", "+0.30/9 0.100s, n=5, Black loses on time (12ms overrun)", game.TimeForfeit},
		{"", "White wins on time.", game.TimeForfeit},
		{"", "Time", game.TimeForfeit},
		{"crash", "", game.Crash},
		{"abandoned", "Black's connection stalls", game.Stall},
		{"adjudication", "Arena Adjudication. Illegal move!", game.IllegalMove},
		{"", "Black makes an illegal move: resign", game.IllegalMove},
		{"adjudication", "White wins by adjudication: Invalid result claim", game.FalseClaim},
		{"", "False draw claim: 'Draw by repetition'", game.FalseClaim},
		{"adjudication\"]\n[TerminationDetails \"SyzygyTB", "", game.Tablebase},
		{"GUI adjudication", "", game.AdjudicatedWin},
		{"", "her attack had stalled", game.Unknown},
		{"", "Black abandoned the queenside; the tablebase says it is lost", game.Unknown},
		{"", "Black nearly lost on time", game.Unknown},
		{"", "Time, as ever, was short", game.Unknown},
		{"", "Of the two dangers, illegal move, time forfeit, neither came", game.Unknown},
		{"", "White resigns", game.Unknown},
		{"", "no adjudication was needed", game.Unknown},
	} {
		text := fmt.Sprintf("[White \"Stallion\"]\n[Black \"Crash 2.1, x64\"]\n[Termination \"%s\"]\n1. e4 {%s} 1-0",
			c.tag, c.comment)
		if got := recordOf(t, text, new(pgn.ScoreReader)).Reason; got != c.want {
			t.Errorf("%q and {%s}: got %s, want %s", c.tag, c.comment, got, c.want)
		}
	}
}
