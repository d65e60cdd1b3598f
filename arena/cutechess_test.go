package arena_test

import (
	"slices"
	"testing"
	"time"

	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit/scripted"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

func cutechessMatch(t *testing.T, white, black scripted.Script) *match {
	m := newMatch(t, white, black)
	m.tournament.Adopt(conventions.Cutechess)
	return m
}

func TestOnlyABareKingSparesAForfeitInTheCutechessDialect(t *testing.T) {
	t.Parallel()
	const bareKing, knight = "4k3/8/8/8/8/8/P7/4K3 w - - 0 1", "4k1n1/8/8/8/8/8/8/Q3K3 w - - 0 1"
	illegal := scripted.On("go", scripted.Say("bestmove a1a1"))
	late := []scripted.Rule{scripted.On("go"), scripted.On("stop", scripted.Say("bestmove e1e2"))}
	for _, c := range []struct {
		name, fen string
		rules     []scripted.Rule
		result    game.Result
		reason    game.Reason
	}{
		{"crash", bareKing, []scripted.Rule{scripted.On("go", scripted.Exit(3))}, game.BlackWins, game.Crash},
		{"illegal move", bareKing, []scripted.Rule{illegal}, game.Draw, game.IllegalMove},
		{"illegal move against a knight", knight, []scripted.Rule{illegal}, game.BlackWins, game.IllegalMove},
		{"time", bareKing, late, game.Draw, game.TimeForfeit},
		{"time against a knight", knight, late, game.BlackWins, game.TimeForfeit},
		{"silence", bareKing, []scripted.Rule{scripted.On("go"), scripted.On("stop")}, game.Draw, game.Stall},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			m := cutechessMatch(t, fool(c.rules...), fool())
			m.tournament.Deadlines.Stop = long
			if c.reason == game.Stall {
				m.tournament.Deadlines.Stop = short
			}
			if c.reason == game.Stall || c.reason == game.TimeForfeit {
				m.settings(game.White).Limits = spec.Limits{MoveTime: short}
			}
			fixture := firstGame()
			fixture.Opening.FEN = c.fen
			wantEnd(t, m.playFixture(fixture), c.result, c.reason)
		})
	}
}

func TestBookMovesCountTowardAPeriodInTheCutechessDialect(t *testing.T) {
	t.Parallel()
	m := cutechessMatch(t, fool(), fool())
	m.setClock(game.White, clock.Period{Moves: 40, Time: time.Hour})
	fixture := firstGame()
	fixture.Opening.Moves = foolsMate()[:2]
	m.playFixture(fixture)
	wantText(t, m.white.Received("go")[0], "movestogo 39")
}

func TestATrustedEngineWinsByItsMateScore(t *testing.T) {
	t.Parallel()
	for _, trusted := range []bool{false, true} {
		sure := scripted.On("go", scripted.Say("info depth 9 score mate 7"), scripted.Say("bestmove f2f3"))
		m := newMatch(t, fool(sure), fool())
		m.settings(game.White).Trusted = trusted
		if record := m.play(); trusted {
			wantEnd(t, record, game.WhiteWins, game.AdjudicatedWin)
		} else {
			wantEnd(t, record, game.BlackWins, game.IllegalMove) // it plays f2f3 again
		}
	}
}

func TestAReleasedRunKeepsTheOptionsThatItsEnginesGot(t *testing.T) {
	t.Parallel()
	for _, dialect := range []spec.Dialect{conventions.Fastchess, conventions.Cutechess} {
		script := fool()
		script.Options = []string{"Learn type check default true", "UCI_Opponent type string default none"}
		m := newMatch(t, script, fool())
		m.tournament.Adopt(dialect)
		m.settings(game.White).Options = []spec.Option{{Name: "Learn", Value: "False"}}
		m.open()
		wantLines(t, m.white.Received("setoption")) // a new run wants the value in lower case
		if err := m.arena.SetAsReleased(true); err != nil {
			t.Fatal(err)
		}
		m.playToMate()
		wantLines(t, slices.Compact(m.white.Received("setoption")), "setoption name Learn value false")
	}
}
