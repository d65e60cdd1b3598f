package arena_test

import (
	"strings"
	"testing"

	"arbiter/arena"
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit/scripted"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// whiteForfeits plays the game, and returns the evidence.
func whiteForfeits(m *match, reason game.Reason, detail string) *arena.Fault {
	m.t.Helper()
	record := m.play()
	wantEnd(m.t, record, game.BlackWins, reason)
	if record.Fault.Side != game.White || record.Voided {
		m.t.Errorf("got %+v (voided: %t), want a fault of White's", record.Fault, record.Voided)
	}
	wantText(m.t, record.Fault.Detail, detail)
	if err := m.arena.Review(firstGame(), record); err != nil {
		m.t.Errorf("the review fails: %v", err)
	}
	return record.Fault
}

func wantCommands(t *testing.T, fault *arena.Fault, want ...string) {
	t.Helper()
	wantLines(t, strings.Split(fault.Commands, "\n"), want...)
}

func TestACrashShowsWhatThatEngineWasSent(t *testing.T) {
	const (
		start    = "position startpos"
		expected = "position startpos moves f2f3 e7e5"
		surprise = "position startpos moves f2f3 e7e6"
		think    = "go depth 1"
		ponder   = "go ponder depth 1"
	)
	for _, c := range []struct {
		name   string
		nth    int
		prefix string
		black  scripted.Script
		want   []string
	}{
		{"on the first position", 1, "position", fool(), []string{start, "isready"}},
		{"on the first move", 1, "go", fool(), []string{start, think}},
		{"on the position to ponder", 2, "position", surpriser(), []string{start, think, expected, "isready"}},
		{"after ponderhit", 1, "ponderhit", fool(), []string{expected, ponder, "ponderhit"}},
		{"after stop", 1, "stop", surpriser(), []string{expected, ponder, "stop"}},
		{"on a position after stop", 3, "position", surpriser(),
			[]string{expected, ponder, "stop", surprise, "isready"}},
		{"on a move after stop", 3, "go", surpriser(), []string{surprise, think}},
	} {
		t.Run(c.name, func(t *testing.T) {
			crash := scripted.OnNth(c.nth, c.prefix, scripted.TrickleStderr("oops\n"), scripted.Exit(3))
			m := ponderMatch(t, ponderer(crash), c.black)
			m.settings(game.Black).Limits.Depth = 9
			fault := whiteForfeits(m, game.Crash, "")
			wantCommands(t, fault, append([]string{"setoption name Ponder value true"}, c.want...)...)
			wantText(t, fault.Dialogue, "> "+c.want[len(c.want)-1])
			wantText(t, fault.Detail, "ended with exit status 3")
			wantLines(t, []string{fault.Exit, fault.Stderr}, "exit status 3", "oops")
		})
	}
}

func TestACrashWhilePonderingIsJudgedAtItsTurn(t *testing.T) {
	for ending, black := range map[string]scripted.Script{"ponderhit": fool(), "stop": surpriser()} {
		m := ponderMatch(t, ponderer(scripted.On("go ponder", scripted.Exit(3))), black)
		m.settings(game.Black).Limits.Depth = 9
		fault := whiteForfeits(m, game.Crash, "exit status 3")
		fault.Commands = strings.TrimSuffix(fault.Commands, "\n"+ending) // it may have lived to be sent that
		wantCommands(t, fault, "setoption name Ponder value true",
			"position startpos moves f2f3 e7e5", "go ponder depth 1")
		wantLines(t, m.black.Received("go"), "go depth 9")
	}
}

func TestAnIllegalMoveForfeitsAndCostsTheProcess(t *testing.T) {
	m := newMatch(t, fool(scripted.OnNth(2, "go", scripted.Say("bestmove e1e8"))), fool())
	fault := whiteForfeits(m, game.IllegalMove, `played the illegal move "e1e8"`)
	wantCommands(t, fault, "position startpos moves f2f3 e7e5", "go depth 1")
	wantText(t, fault.Dialogue, "> go depth 1\n< bestmove e1e8")
	wantLines(t, []string{fault.Move, fault.Exit}, "e1e8", "")
	m.play()
	wantLines(t, m.white.Received("uci"), "uci", "uci")
	wantLines(t, m.black.Received("uci"), "uci")
	wantLines(t, m.warnings)
}

func TestAnEngineThatDoesNotMove(t *testing.T) {
	flood := []scripted.Step{scripted.Flood("info depth 1\n")}
	timed := spec.Limits{Clock: clock.Control{{Time: short}}}
	for _, c := range []struct {
		name   string
		limits spec.Limits
		stuck  []scripted.Step
		reason game.Reason
		detail string
		goLine string
	}{
		{"slow", timed, nil, game.TimeForfeit, "overran its time by", "go wtime 40"},
		{"slow for its move time", spec.Limits{MoveTime: short}, nil, game.TimeForfeit, "overran", "go movetime 40"},
		{"stuck", timed, []scripted.Step{scripted.Hang()}, game.TimeForfeit, "did not answer stop", "go wtime 40"},
		{"flooding", timed, flood, game.TimeForfeit, "did not answer stop", "go wtime 40"},
		{"with no clock", spec.Limits{Depth: 1}, nil, game.Stall, "raise deadlines.move", "go depth 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := newMatch(t, fool(scripted.On("go", c.stuck...)), fool())
			m.settings(game.White).Limits = c.limits
			m.tournament.Deadlines.Move = short
			if c.stuck != nil {
				m.tournament.Deadlines.Stop = short
			}
			fault := whiteForfeits(m, c.reason, c.detail)
			wantCommands(t, fault, "position startpos", c.goLine)
			if overran := fault.Overrun > 0; overran != c.limits.Timed() {
				t.Errorf("got an overrun of %v", fault.Overrun)
			}
		})
	}
}

func TestAnEngineThatNeverBecomesReady(t *testing.T) {
	lowOnTime := spec.Limits{Clock: clock.Control{{Time: short / 4}}}
	richInTime := spec.Limits{Clock: clock.Control{{Time: long}}}
	for _, c := range []struct {
		name    string
		dialect spec.Dialect
		limits  spec.Limits
		alive   bool
		reason  game.Reason
	}{
		{"alive", "", lowOnTime, true, game.Stall},
		{"stuck with no clock", "", spec.Limits{Depth: 1}, false, game.Stall},
		{"stuck with time left", "", richInTime, false, game.Stall},
		{"stuck for longer than its clock", "", lowOnTime, false, game.TimeForfeit},
		{"in the fastchess dialect", conventions.Fastchess, lowOnTime, false, game.Stall},
		{"in the cutechess dialect", conventions.Cutechess, lowOnTime, false, game.Stall},
	} {
		t.Run(c.name, func(t *testing.T) {
			rules := []scripted.Rule{scripted.OnNth(3, "isready")} // after those of the options and of the new game
			stop, detail := short, "did not answer stop"
			if c.alive {
				rules = append(rules, scripted.On("stop", scripted.Say("readyok")))
				stop, detail = long, "raise deadlines.ready"
			}
			m := newMatch(t, fool(rules...), fool())
			m.tournament.Adopt(c.dialect)
			m.tournament.Deadlines.Stop = stop
			m.settings(game.White).Limits = c.limits
			m.hurryAfter("black < bestmove")
			fixture := firstGame()
			fixture.Opening.Moves = []string{"f2f3"}
			record := m.playFixture(fixture)
			wantEnd(t, record, game.BlackWins, c.reason)
			wantText(t, record.Fault.Detail, detail)
			wantCommands(t, record.Fault, "position startpos moves f2f3 e7e5", "isready")
			wantLines(t, m.white.Received("go"))
		})
	}
}

func TestAnEngineThatIsNotReadyToPonderStalls(t *testing.T) {
	m := ponderMatch(t, ponderer(scripted.OnNth(2, "position", scripted.Hang())), fool())
	m.tournament.Deadlines.Stop = short
	m.onLine(func(line string) {
		if strings.HasPrefix(line, "white < bestmove") {
			m.tournament.Deadlines.Ready = short
		} else if line == "white > isready" {
			m.tournament.Deadlines.Ready = long // for Black
		}
	})
	fault := whiteForfeits(m, game.Stall, "was not ready")
	wantCommands(t, fault, "setoption name Ponder value true",
		"position startpos", "go depth 1", "position startpos moves f2f3 e7e5", "isready")
}

func TestAnEngineThatDoesNotStopPonderingStalls(t *testing.T) {
	m := ponderMatch(t, ponderer(scripted.On("stop")), surpriser())
	m.hurryAfter("black < bestmove")
	fault := whiteForfeits(m, game.Stall, "did not stop pondering")
	wantCommands(t, fault, "setoption name Ponder value true",
		"position startpos moves f2f3 e7e5", "go ponder depth 1", "stop")
}

func TestEvidenceHoldsOnlyThisGame(t *testing.T) {
	m := newMatch(t, tunable(scripted.OnNth(3, "position", scripted.Exit(1))), fool())
	m.playFixture(gameWith(arena.Setting{Name: "Hash", Value: "8"}))
	record := m.playFixture(gameWith(arena.Setting{Name: "Rate", Value: "2"}))
	wantEnd(t, record, game.BlackWins, game.Crash)
	wantCommands(t, record.Fault, "setoption name Rate value 2", "position startpos", "isready")
}
