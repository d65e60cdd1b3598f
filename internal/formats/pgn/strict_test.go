package pgn_test

import (
	"os/exec"
	"strings"
	"testing"

	"arbiter/internal/formats/eco"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/testkit"
	"arbiter/internal/tournament/spec"
)

func strictForm(t *testing.T, text string) string {
	t.Helper()
	strict, err := pgn.NewStrictFormatter().Format(recordOf(t, text, new(pgn.ScoreReader)))
	if err != nil {
		t.Fatal(err)
	}
	return strict
}

func TestOurEndingsAreReadBackFromBothForms(t *testing.T) {
	engines := []spec.Engine{{Name: "a"}, {Name: "b"}}
	formatter := pgn.Formatter{Tournament: &spec.Tournament{Variant: variant.Standard, Engines: engines}}
	for reason, termination := range map[game.Reason]string{
		game.TimeForfeit:    "time forfeit",
		game.IllegalMove:    "rules infraction",
		game.Crash:          "abandoned",
		game.Stall:          "abandoned",
		game.AdjudicatedWin: "adjudication",
		game.Tablebase:      "adjudication",
	} {
		for _, moves := range [][]game.Move{nil, {{Text: "e2e4", Notation: "e4"}}} {
			usual := formatter.Format(&game.Record{
				Seat:     game.Seat{Number: 1, Round: 1, Players: [2]int{0, 1}},
				Verdict:  game.Verdict{Result: game.WhiteWins, Reason: reason},
				StartFEN: chess.StartFEN,
				Moves:    moves,
				Fault:    &game.Fault{Side: game.Black},
			}, eco.Opening{})
			strict := strictForm(t, usual)
			if !strings.Contains(strict, `[Termination "`+termination+`"]`) {
				t.Errorf("%s: want %s in\n%s", reason, termination, strict)
			}
			for _, text := range []string{usual, strict} {
				if got := recordOf(t, text, new(pgn.ScoreReader)).Reason; got != reason {
					t.Errorf("got %s, want %s, from\n%s", got, reason, text)
				}
			}
		}
	}
}

func TestStrictTimeControls(t *testing.T) {
	for usual, want := range map[string]string{
		"60+1": "60+1", "40/60:20/30:10+1": "40/60:20/30:10+1", "-": "-", "hg60": "*60",
		"10+0.1": "?", "1/move": "?", "40/60+1": "?", "0.5": "?", "hg0.5": "?",
	} {
		got := strictForm(t, `[TimeControl "`+usual+`"] 1. e4 1-0`)
		keepsOld := strings.Contains(got, `[TimeControlDetails "`+usual+`"]`)
		if !strings.Contains(got, `[TimeControl "`+want+`"]`) || keepsOld != (usual != want) {
			t.Errorf("%s: want %s in\n%s", usual, want, got)
		}
	}
}

const looseGame = `[white "A \"B\""]
[Black "C"]
[Date "2020-01-02"]
[Round "final"]
[Termination "resign"]
[Variant "From Position"]
[Odd-Name "x"]
[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]

{Before} 1. 0-0! (1. Ke9) e8d7 {The king walks on, and on, and on, until this line is 100 % too long for PGN}
2. ♖f7 1–0`

func TestAnImportedGameBecomesStrict(t *testing.T) {
	want := `[Event "?"]
[Site "?"]
[Date "2020.01.02"]
[Round "?"]
[White "A \"B\""]
[Black "C"]
[Result "1-0"]
[DateDetails "2020-01-02"]
[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]
[PlyCount "3"]
[RoundDetails "final"]
[SetUp "1"]
[Termination "normal"]
[TerminationDetails "resign"]

{Before} 1. O-O Kd7 {The king walks on, and on, and on, until this line is
100 % too long for PGN} 2. Rf7+ 1-0

`
	got := strictForm(t, looseGame)
	if got != want {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
	file := testkit.Write(t, t.TempDir(), "strict.pgn", got)
	out, err := exec.CommandContext(t.Context(), testkit.Program(t, "pgn-extract"), "-s", "-r", file).CombinedOutput()
	if err != nil || len(out) > 0 {
		t.Errorf("pgn-extract says %s, %v", out, err)
	}
}

func TestClaimsAndResignationsGetStandardTerminations(t *testing.T) {
	for comment, want := range map[string]string{
		"Black makes a false claim": "rules infraction",
		"Black resigns":             "normal",
	} {
		got := strictForm(t, `[Termination "other"] 1. e4 {+0.30/9 0.5s, `+comment+`} 1-0`)
		if !strings.Contains(got, `[Termination "`+want+`"]`) {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
}
