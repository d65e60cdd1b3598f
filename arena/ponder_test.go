package arena_test

import (
	"slices"
	"strings"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/testkit/scripted"
)

func ponderer(rules ...scripted.Rule) scripted.Script {
	script := fool(rules...)
	script.Options = []string{ponderOption}
	return script
}

// surpriser mates as the fool's opponent does, but not by the moves that it expects.
func surpriser() scripted.Script {
	return scripted.Script{Moves: []string{"f2f3", "e7e6", "g2g4", "d8h4"}}
}

func ponderMatch(t *testing.T, white, black scripted.Script) *match {
	m := newMatch(t, white, black)
	m.settings(game.White).Ponder = true
	return m
}

// afterFirstMove is White's dialogue from then on.
func afterFirstMove(m *match) []string {
	dialogue := m.white.Dialogue()
	return dialogue[slices.Index(dialogue, "< bestmove f2f3 ponder e7e5")+1:]
}

func TestAPonderHitGoesOnWithTheSearch(t *testing.T) {
	for name, rule := range lawfulDelays() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := ponderMatch(t, ponderer(rule), fool())
			m.playToMate()
			wantLines(t, afterFirstMove(m),
				"> position startpos moves f2f3 e7e5", "> isready", "< readyok", "> go ponder depth 1",
				"> ponderhit", "< bestmove g2g4 ponder d8h4",
				"> position startpos moves f2f3 e7e5 g2g4 d8h4", "> isready", "< readyok", "> go ponder depth 1",
				"> stop", "< bestmove 0000")
		})
	}
}

func TestAPonderMissStartsAnew(t *testing.T) {
	white := ponderer(scripted.OnNth(1, "stop",
		scripted.Say("info depth 30 score cp 900 nodes 7"),
		scripted.Say("bestmove a2a3")))
	m := ponderMatch(t, white, surpriser())
	move := m.playToMate().Moves[2]
	wantLines(t, m.white.Received("position", "go", "stop", "ponderhit")[2:7],
		"position startpos moves f2f3 e7e5", "go ponder depth 1", "stop",
		"position startpos moves f2f3 e7e6", "go depth 1")
	if move.Score.Kind != game.NoScore || move.Depth != 0 || move.Nodes != 0 {
		t.Errorf("got %+v, want nothing from the search that was stopped", move)
	}
	wantLines(t, m.warnings)
}

func TestAnEarlyAnswerCountsOnlyAfterAHit(t *testing.T) {
	white := ponderer(scripted.OnNth(1, "go ponder",
		scripted.Say("info depth 30 score cp 9"),
		scripted.Say("bestmove g2g4")))
	for _, c := range []struct {
		black scripted.Script
		depth int32
	}{{fool(), 30}, {surpriser(), 0}} {
		m := ponderMatch(t, white, c.black)
		if got := m.playToMate().Moves[2].Depth; got != c.depth {
			t.Errorf("against %s: got depth %d, want %d", c.black.Moves[1], got, c.depth)
		}
		wantLines(t, m.warnings)
	}
}

func TestAnIllegalExpectationIsNotPondered(t *testing.T) {
	white := ponderer(
		scripted.OnNth(1, "go", scripted.Say("bestmove f2f3 ponder e7e1")),
		scripted.OnNth(2, "go", scripted.Say("bestmove g2g4")),
	)
	m := ponderMatch(t, white, fool())
	m.playToMate()
	wantLines(t, m.white.Received("go"), "go depth 1", "go depth 1")
}

func TestAnEngineThatPondersOnAfterTheGameIsReplaced(t *testing.T) {
	m := ponderMatch(t, ponderer(scripted.On("stop", scripted.Exit(1))), fool())
	m.playToMate()
	m.playToMate()
	wantLines(t, m.white.Received("uci"), "uci", "uci")
	wantText(t, strings.Join(m.warnings, "\n"), `engine "white" failed between games`)
}

func TestAnEngineThatPlaysItselfPondersOnBothSides(t *testing.T) {
	m := ponderMatch(t, ponderer(), fool())
	fixture := firstGame()
	fixture.Players = [2]int{0, 0}
	wantEnd(t, m.playFixture(fixture), game.BlackWins, game.Checkmate)
	wantLines(t, m.white.Received("ponderhit"), "ponderhit", "ponderhit")
}
