package arena_test

import (
	"testing"

	"arbiter/arena"
	"arbiter/internal/base/fail"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/testkit/scripted"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

func TestPonderIsToldFalse(t *testing.T) {
	const off, on = "setoption name Ponder value false", "setoption name Ponder value true"
	for _, c := range []struct {
		name    string
		dialect spec.Dialect
		ponder  bool
		options []spec.Option
		want    []string
	}{
		{name: "as a rule", want: []string{off}},
		{name: "in the cutechess dialect", dialect: conventions.Cutechess, want: []string{off}},
		{name: "not in the fastchess dialect", dialect: conventions.Fastchess},
		{name: "not if it ponders", ponder: true, want: []string{on}},
		{name: "not if the user sets it", options: []spec.Option{{Name: "ponder", Value: "true"}}, want: []string{on}},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := newMatch(t, ponderer(), fool())
			m.tournament.Adopt(c.dialect)
			m.settings(game.White).Ponder = c.ponder
			m.settings(game.White).Options = c.options
			m.playToMate()
			wantLines(t, m.white.Received("setoption"), c.want...)
			wantLines(t, m.black.Received("setoption")) // it has no such option
			if pondered := len(m.white.Received("go ponder")) > 0; pondered != c.ponder {
				t.Errorf("got the searches %q", m.white.Received("go"))
			}
		})
	}
}

func tunable(rules ...scripted.Rule) scripted.Script {
	script := fool(rules...)
	script.Options = []string{
		"Hash type spin default 16 min 1 max 64",
		"Rate type spin default 1 min 0.5 max 2.5",
	}
	return script
}

func TestOnlyAFractionalSpinTakesFractions(t *testing.T) {
	m := newMatch(t, tunable(), fool())
	m.settings(game.White).Options = []spec.Option{{Name: "Hash", Value: "1.75"}}
	wantError(t, m.refusal(), "must be a whole number from 1 to 64")
	m.settings(game.White).Options = []spec.Option{{Name: "Rate", Value: "2.75"}}
	wantError(t, m.refusal(), "must be a number from 0.5 to 2.5")
	m.settings(game.White).Options = []spec.Option{{Name: "Rate", Value: "1.75"}}
	m.open()
	wantLines(t, m.white.Received("setoption"), "setoption name Rate value 1.75")
}

func gameWith(white ...arena.Setting) arena.Fixture {
	fixture := firstGame()
	fixture.Options[game.White] = white
	return fixture
}

func TestAGamesOptionsAreTakenBackAfterIt(t *testing.T) {
	m := newMatch(t, tunable(), tunable())
	m.settings(game.White).Options = []spec.Option{{Name: "Hash", Value: "32"}}
	m.playFixture(gameWith(arena.Setting{Name: "hash", Value: "8"}, arena.Setting{Name: "Rate", Value: "0.5"}))
	m.playFixture(gameWith(arena.Setting{Name: "Rate", Value: "2"}))
	m.playToMate()
	m.playToMate()
	wantLines(t, m.white.Received("uci", "setoption", "ucinewgame"),
		"uci", "setoption name Hash value 32",
		"setoption name Hash value 8", "setoption name Rate value 0.5", "ucinewgame",
		"setoption name Hash value 32", "setoption name Rate value 2", "ucinewgame",
		"setoption name Rate value 1", "ucinewgame",
		"ucinewgame")
	wantLines(t, m.black.Received("setoption"))
}

func TestTheCallerMayReuseAGamesOptions(t *testing.T) {
	m := newMatch(t, tunable(), tunable())
	fixture := gameWith(arena.Setting{Name: "Rate", Value: "2"})
	m.playFixture(fixture)
	fixture.Options[game.White][0] = arena.Setting{Name: "Hash", Value: "8"}
	m.playFixture(fixture)
	wantLines(t, m.white.Received("setoption"),
		"setoption name Rate value 2", "setoption name Rate value 1", "setoption name Hash value 8")
}

func TestOptionsThatTheArenaSetsGoBackToItsValues(t *testing.T) {
	script := fool()
	script.Options = []string{ponderOption, "UCI_Chess960 type check default false"}
	m := newMatch(t, script, script)
	m.tournament.Variant = variant.Chess960
	m.playFixture(gameWith(
		arena.Setting{Name: "UCI_Chess960", Value: "on"},
		arena.Setting{Name: "Ponder", Value: "on"},
	))
	before := len(m.white.Received("setoption"))
	m.playToMate()
	wantLines(t, m.white.Received("setoption")[before:],
		"setoption name UCI_Chess960 value true", "setoption name Ponder value false")
}

func TestAGamesOptionsSurviveARestart(t *testing.T) {
	const configured, own = "setoption name Hash value 32", "setoption name Rate value 2"
	for _, c := range []struct {
		name    string
		rules   []scripted.Rule
		restart bool
	}{
		{name: "by the config", restart: true},
		{name: "after a forfeit", rules: []scripted.Rule{scripted.On("go", scripted.Exit(1))}},
		{name: "between games", rules: []scripted.Rule{scripted.OnNth(2, "ucinewgame", scripted.Exit(1))}},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := newMatch(t, tunable(c.rules...), fool())
			m.settings(game.White).Options = []spec.Option{{Name: "Hash", Value: "32"}}
			m.settings(game.White).Restart = c.restart
			m.play()
			m.playFixture(gameWith(arena.Setting{Name: "Rate", Value: "2"}))
			got := m.white.Received("uci", "setoption", "ucinewgame")
			wantLines(t, got[max(0, len(got)-4):], "uci", configured, own, "ucinewgame")
		})
	}
}

func TestADialectMayResendOptions(t *testing.T) {
	const configured = "setoption name Hash value 32"
	m := newMatch(t, tunable(), fool())
	m.tournament.Adopt(conventions.Fastchess)
	m.settings(game.White).Options = []spec.Option{{Name: "Hash", Value: "32"}}
	m.playToMate()
	m.playFixture(gameWith(arena.Setting{Name: "Hash", Value: "8"}))
	wantLines(t, m.white.Received("setoption", "ucinewgame"),
		configured, "ucinewgame", configured, "setoption name Hash value 8", "ucinewgame")
}

func TestABadOptionForAGameIsNoFaultOfTheEngine(t *testing.T) {
	m := newMatch(t, tunable(), fool())
	m.open()
	_, err := m.slot.Play(t.Context(), gameWith(arena.Setting{Name: "Rat", Value: "1"}))
	wantError(t, err, `engine "white" has no option "Rat"`)
	if !fail.IsInput(err) {
		t.Errorf("%v is not marked as bad input", err)
	}
	m.playToMate()
	wantLines(t, m.white.Received("uci", "setoption"), "uci")
}

func TestAnEnginePlaysItselfWithTwoProcesses(t *testing.T) {
	m := newMatch(t, tunable(scripted.On("go", scripted.Say("bestmove none"))), fool())
	fixture := arena.Fixture{Options: [2][]arena.Setting{{{Name: "Rate", Value: "0.5"}}, {{Name: "Rate", Value: "2"}}}}
	record := m.playFixture(fixture)
	wantEnd(t, record, game.BlackWins, game.IllegalMove)
	wantText(t, record.Fault.Commands, "setoption name Rate value 0.5")
	wantLines(t, m.white.Received("uci", "setoption"),
		"uci", "setoption name Rate value 0.5", "uci", "setoption name Rate value 2")
}
