package arena_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"arbiter/arena"
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/testkit"
	"arbiter/internal/testkit/scripted"
	"arbiter/internal/tournament/spec"
)

const modern = `myname="Old Fool" ping=1 setboard=1`

// xboardFool is fool in the other protocol.
func xboardFool(features string, rules ...scripted.Rule) scripted.Script {
	return scripted.Script{Xboard: true, Features: features, Moves: foolsMate(), Rules: rules}
}

// heard is what an engine was sent from its first new on, without the pings. The match is closed, so that is all.
func (m *match) heard(engine *scripted.Engine) string {
	m.close()
	lines := slices.DeleteFunc(engine.Received(), func(line string) bool { return strings.HasPrefix(line, "ping") })
	return strings.Join(lines[slices.Index(lines, "new"):], "; ")
}

func (m *match) playFrom(opening arena.Opening) *arena.Record {
	m.t.Helper()
	fixture := firstGame()
	fixture.Opening = opening
	return m.playFixture(fixture)
}

func TestAnXboardEngineTakesInMovesOffItsClock(t *testing.T) {
	t.Parallel()
	script := xboardFool(modern + " usermove=1 san=1 sigint=1 sigterm=0 fancy=1")
	script.Info = []string{"3 -25 1 400 e5", "4 -90 2 900 e5?"}
	m := newMatch(t, fool(), script)
	m.setClock(game.Black, clock.Period{Time: 2 * time.Second, Increment: 50 * time.Millisecond})
	m.settings(game.Black).WhiteScores = true
	record := m.playFrom(arena.Opening{Moves: foolsMate()[:3]})
	wantEnd(t, record, game.BlackWins, game.Checkmate)
	if move := record.Moves[3]; move.Score != (game.Score{Kind: game.Centipawns, Value: 25}) ||
		move.Depth != 3 || move.Nodes != 900 || m.arena.Profiles()[1].Name != "Old Fool" {
		t.Errorf("got %+v from %+v", move, m.arena.Profiles()[1])
	}
	wantLines(t, []string{m.heard(m.black)}, "new; force; post; easy; level 0 0:02 0.05; usermove f3; usermove e5; "+
		"usermove g4; time 200; otim 200; go; force; result 0-1 {checkmate}; quit")
	wantLines(t, m.black.Received("rejected"), "rejected sigint", "rejected fancy")
	wantText(t, strings.Join(m.black.Dialogue(), "; "), "< pong 3; > time 200")
}

func TestAnEngineOfVersion1(t *testing.T) {
	t.Parallel()
	script := xboardFool("", scripted.On("post", scripted.Say("Illegal move")),
		scripted.On("sd", scripted.Say("Illegal move: sd 1")), scripted.On("otim", scripted.Say("Illegal move")))
	script.MoveStyles = []string{"1. ... ", "My move is : "}
	m := newMatch(t, fool(), script)
	m.playToMate()
	m.playToMate()
	wantText(t, m.heard(m.black), "f2f3; time 3600000; otim 3600000; black; go; force; g2g4; time")
	if got := m.black.Received("ping", "quit"); !slices.Equal(got, []string{"quit", "quit"}) || len(m.warnings) > 0 {
		t.Errorf("got %q and the warnings %q, want a process for each game, and no ping", got, m.warnings)
	}
}

func TestXboardLimits(t *testing.T) {
	t.Parallel()
	for want, limits := range map[string]spec.Limits{
		"st 3; time 300; otim 300; go":         {MoveTime: 3 * time.Second},
		"level 1 0:01 0; time 25; otim 25; go": {MoveTime: 250 * time.Millisecond},
		"st 1; nps 5000; sd 7; time 100":       {Nodes: 5000, Depth: 7},
		"level 40 1:30 0; time 9000":           {Clock: clock.Control{{Moves: 40, Time: 90 * time.Second}}},
		"go; force; e7e5; level 0 ": {Clock: clock.Control{
			{Moves: 1, Time: time.Minute}, {Time: time.Minute, Increment: time.Second}}},
	} {
		m := newMatch(t, xboardFool(modern+" nps=1"), fool())
		limits.Margin = long
		m.settings(game.White).Limits = limits
		m.playToMate()
		wantText(t, m.heard(m.white), want)
	}
}

func TestTheOpeningDoesNotCountTowardAnXboardEnginesControl(t *testing.T) {
	t.Parallel()
	m := newMatch(t, xboardFool(modern), fool())
	m.setClock(game.White, clock.Period{Moves: 40, Time: time.Minute})
	m.playFrom(arena.Opening{Moves: foolsMate()[:2]})
	wantText(t, m.heard(m.white), "level 40 1 0; f2f3; e7e5; level 41 1 0; time 6000")
}

func TestAnEngineThatRefusesSdIsToldDepth(t *testing.T) {
	t.Parallel()
	noSd := scripted.On("sd", scripted.Say("Illegal move: sd 1"))
	m := newMatch(t, xboardFool(modern, noSd), fool())
	m.playToMate()
	wantLines(t, m.white.Received("sd", "depth"), "sd 1", "depth 1")

	m = newMatch(t, xboardFool(modern, noSd, scripted.On("depth", scripted.Say("Error (unknown): depth"))), fool())
	m.open()
	_, err := m.slot.Play(t.Context(), firstGame())
	wantError(t, err, `engine "white" cannot start its game: it knows neither sd nor depth`)
}

func TestWhatAnXboardEngineCannotDoIsRefused(t *testing.T) {
	t.Parallel()
	m := newMatch(t, xboardFool(modern), xboardFool(modern+" nps=1"))
	m.settings(game.White).Limits.Nodes = 100
	wantError(t, m.refusal(), "needs the feature nps=1")
	m.settings(game.White).Limits.Nodes = 0
	m.settings(game.Black).Limits = spec.Limits{Nodes: 100, MoveTime: time.Second}
	wantError(t, m.refusal(), "remove either nodes or the time")
	m.tournament.Variant = variant.Chess960
	wantError(t, m.refusal(), "does not list fischerandom")
}

func TestTheWrongProtocolGetsAHint(t *testing.T) {
	t.Parallel()
	m := newMatch(t, xboardFool(modern), xboardFool(modern))
	m.tournament.Engines = m.tournament.Engines[:1]
	m.settings(game.White).Protocol = ""
	m.tournament.Deadlines.Start = short
	wantError(t, m.refusal(), "protocol: xboard")

	m = newMatch(t, fool(scripted.On("xboard", scripted.Say("Unknown command: 'xboard'. Type help."))), fool())
	m.settings(game.White).Protocol = spec.Xboard
	wantError(t, m.refusal(), "if it speaks UCI")
}

func TestAnXboardEngineMayAskForTimeToStart(t *testing.T) {
	t.Parallel()
	slowly := scripted.On("protover", scripted.Say("feature done=0"), scripted.Say("Error (unknown command): protover"),
		scripted.Sleep(10*short), scripted.Usual())
	m := newMatch(t, xboardFool(modern+" usermove=1", slowly), fool())
	m.playToMate()
	wantLines(t, m.white.Received("usermove"), "usermove e7e5")
}

func TestASilentEngineIsOfVersion1(t *testing.T) {
	t.Parallel()
	m := newMatch(t, xboardFool("", scripted.On("protover")), fool())
	m.tournament.Deadlines.Start = time.Second
	m.tournament.Engines = m.tournament.Engines[:1]
	m.open()
	if _, err := m.slot.Evaluate(t.Context(), 0, arena.Opening{}); err != nil {
		t.Error(err)
	}
}

func TestFeaturesThatComeTooLateAreNoForfeit(t *testing.T) {
	t.Parallel()
	m := newMatch(t, xboardFool("", scripted.On("go", scripted.Say("feature usermove=1"))), fool())
	m.open()
	_, err := m.slot.Play(t.Context(), firstGame())
	wantError(t, err, "raise deadlines.start")
}

func TestXboardOptions(t *testing.T) {
	t.Parallel()
	m := newMatch(t, xboardFool(modern+` memory=1 smp=1 egt="syzygy" option="Own Book -check 1" `+
		`option="Style -combo Solid /// *Wild" option="Margin -spin 5 0 9" option="Clear -button"`), fool())
	m.settings(game.White).Options = []spec.Option{{Name: "hash", Value: "32"}, {Name: "Threads", Value: "2"},
		{Name: "SyzygyPath", Value: "tb"}, {Name: "own book", Value: "off"}, {Name: "Style", Value: "solid"},
		{Name: "Clear"}}
	tuned := firstGame()
	tuned.Options[game.White] = []arena.Setting{{Name: "Margin", Value: "7"}}
	m.playFixture(tuned)
	m.playToMate()
	wantLines(t, m.white.Received("memory", "cores", "egtpath", "option", "new"), "memory 32", "cores 2",
		"egtpath syzygy tb", "option Own Book=0", "option Style=Solid", "option Clear",
		"option Margin=7", "new", "option Margin=5", "new")
	if threads := m.arena.Profiles()[0].Threads; threads != 2 {
		t.Errorf("got %d threads, want 2", threads)
	}
}

func TestAnXboardEngineThatPondersIsNotForced(t *testing.T) {
	t.Parallel()
	m := newMatch(t, xboardFool(modern), fool())
	m.settings(game.White).Ponder = true
	m.playToMate()
	wantText(t, m.heard(m.white), "hard; level 0 600 0; sd 1; time 3600000; otim 3600000; go; "+
		"time 3600000; otim 3600000; e7e5; force; result")
}

func TestXboardCastlingInChess960(t *testing.T) {
	t.Parallel()
	for _, written := range []string{"O-O", "0-0", "b1h1", "b1g1"} {
		features := modern + ` variants="normal,fischerandom"`
		white := xboardFool(features, scripted.On("go", scripted.Say("move "+written)))
		m := newMatch(t, white, xboardFool(features, scripted.On("go", scripted.Say("resign"))))
		m.tournament.Variant = variant.Chess960
		record := m.playFrom(arena.Opening{FEN: "1k6/8/8/8/8/8/8/1K5R w K - 0 1"})
		wantEnd(t, record, game.WhiteWins, game.Resignation)
		wantLines(t, []string{record.Moves[0].Text}, "b1h1")
		wantText(t, m.heard(m.black), "new; variant fischerandom; force; post; easy; "+
			"setboard 1k6/8/8/8/8/8/8/1K5R w K - 0 1; level 0 600 0; sd 1; O-O; time")
	}
}

func TestEditSetsUpWhatMovesCanReach(t *testing.T) {
	t.Parallel()
	resigner := xboardFool("ping=1", scripted.On("go", scripted.Say("resign")))
	for fen, want := range map[string]string{
		"4k3/8/8/8/8/8/8/4K2R b K - 0 1":    "easy; a2a3; edit; #; Ke1; Rh1; c; Ke8; .; level",
		"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1": "easy; a2a3; edit; #; Ke1; Pe5; c; Pd7; Ke8; .; d7d5; level",
		"4k3/8/8/8/8/8/8/R3K2R w Q - 0 1":   "easy; edit; #; Ra1; Ke1; Rh1; c; Ke8; .; h1",
	} {
		m := newMatch(t, resigner, resigner)
		m.playFrom(arena.Opening{FEN: fen})
		wantText(t, m.heard(m.white), want)
	}
	m := newMatch(t, resigner, resigner)
	m.open()
	fixture := firstGame()
	fixture.Opening.FEN = "4k3/8/8/8/8/8/7P/4K1NR w - - 0 1"
	m.playFixture(fixture) // the king can step aside
	fixture.Opening.FEN = "4k3/8/8/8/8/8/7P/R3K1NR w Q - 0 1"
	_, err := m.slot.Play(t.Context(), fixture)
	wantError(t, err, "edit cannot give it the castling and en passant rights of "+fixture.Opening.FEN)
}

func TestAnEngineThatKnowsNoEditDoesNotForfeit(t *testing.T) {
	t.Parallel()
	for _, features := range []string{"ping=1", ""} {
		noEdit := scripted.On("edit", scripted.Say("Error (unknown command): edit"))
		m := newMatch(t, xboardFool(features, noEdit), fool())
		m.open()
		fixture := firstGame()
		fixture.Opening.FEN = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
		_, err := m.slot.Play(t.Context(), fixture)
		wantError(t, err, "knows neither setboard nor edit")
		m.playToMate()
	}
}

func TestRealXboardEngines(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"phalanx", "fairymax", "sjeng", "hoichess", "gnuchess --xboard"} {
		words := strings.Fields(command)
		t.Run(words[0], func(t *testing.T) {
			m := newMatch(t, scripted.Script{}, scripted.Script{Moves: []string{"a8b8"}})
			dir := t.TempDir()
			*m.settings(game.White) = spec.Engine{Name: words[0], Command: testkit.Program(t, words[0]),
				Args: words[1:], Protocol: spec.Xboard,
				Dir: dir, Env: []string{"HOME=" + dir}, Limits: spec.Limits{Depth: 4}}
			record := m.playFrom(arena.Opening{FEN: "k7/8/1K6/8/8/8/8/6R1 b - - 0 1"})
			wantEnd(t, record, game.WhiteWins, game.Checkmate)
		})
	}
}
