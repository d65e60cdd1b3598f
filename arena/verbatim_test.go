package arena_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"arbiter/arena"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit/scripted"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

// verbatimMatch collects the headlines of remarks.
func verbatimMatch(t *testing.T, white scripted.Script) (*match, *[]string) {
	m := newMatch(t, white, fool())
	m.tournament.Adopt(conventions.Fastchess)
	m.tournament.Checks = spec.Checks{Variations: true, Details: true}
	var headlines []string
	m.options.Remark = func(remark arena.Remark) { headlines = append(headlines, remark.Headline) }
	return m, &headlines
}

func TestVerbatimOptionsAreSentOrWarnedOfBeforeEachGame(t *testing.T) {
	t.Parallel()
	script := fool()
	script.Options = []string{
		"Whole type spin default 1 min 0 max 3", "Part type spin default 0.5 min 0 max 1.0",
		"Threads type spin default 1 min 1 max 2", "Learn type check default false",
	}
	m, headlines := verbatimMatch(t, script)
	for _, option := range strings.Fields("Whole=0.75 Part=0.75 Part=1.5 Whole=x Learn=True whole=1 Threads=2") {
		name, value, _ := strings.Cut(option, "=")
		m.settings(game.White).AsGiven = append(m.settings(game.White).AsGiven, spec.Option{Name: name, Value: value})
	}
	m.playToMate()
	m.playToMate()
	wantLines(t, m.white.Received("setoption"), slices.Repeat([]string{
		"setoption name Threads value 2", "setoption name Whole value 0.75", "setoption name Part value 0.75",
	}, 2)...)
	wantLines(t, *headlines, slices.Repeat([]string{
		"Invalid value for option Part; 1.5", "Failed to set option Whole with value x for engine white: stoi",
		"Invalid value for option Learn; True", "white doesn't have option whole",
	}, 2)...)
}

func TestVerbatimFiguresComeFromOneLine(t *testing.T) {
	t.Parallel()
	script := fool()
	script.Info = []string{"info depth 9", "info score cp 5", "info string a", "info string b", "chatter"}
	m, headlines := verbatimMatch(t, script)
	m.tournament.Checks.Lines = []string{"chat", "^info string"}
	move := m.playToMate().Moves[0]
	if move.Depth != 0 || move.Score.Value != 5 {
		t.Errorf("got %+v, want 5 centipawns and no depth", move)
	}
	wantLines(t, move.Detail.Lines, "chatter", "info string b")
	wantLines(t, *headlines) // Black says nothing but its move, which is no cause for a warning
}

func TestAPromotionInUpperCaseIsIllegalVerbatim(t *testing.T) {
	t.Parallel()
	m, _ := verbatimMatch(t, scripted.Script{Moves: []string{"a7a8Q"}})
	record := m.playFrom(arena.Opening{FEN: "8/P7/7k/8/8/8/8/K7 w - - 0 1"})
	wantEnd(t, record, game.BlackWins, game.IllegalMove)
}

func TestAPingDeadlineCatchesAStallAfterTheMove(t *testing.T) {
	t.Parallel()
	m, _ := verbatimMatch(t, fool(scripted.On("go", scripted.Usual(), scripted.Hang())))
	m.tournament.Deadlines.Ping = long
	m.onLine(func(line string) {
		if strings.HasPrefix(line, "white < bestmove") {
			m.tournament.Deadlines.Ping = short
		}
	})
	record := m.play()
	wantEnd(t, record, game.BlackWins, game.Stall)
	if len(record.Moves) > 0 {
		t.Errorf("got the moves %v, want none", record.Moves)
	}
}

func TestALateEngineIsHeardOut(t *testing.T) {
	t.Parallel()
	m, _ := verbatimMatch(t, fool(scripted.On("go", scripted.Sleep(short), scripted.Usual())))
	m.tournament.Deadlines.Ping = long
	m.settings(game.White).Limits = spec.Limits{MoveTime: time.Millisecond, Depth: 1}
	record := m.play()
	wantEnd(t, record, game.BlackWins, game.TimeForfeit)
	// A busy machine may have it played again, and then shows no move.
	if late := record.Fault.Late; !record.Voided && (late == nil || late.Text != "f2f3") {
		t.Errorf("got the late move %+v, want f2f3", late)
	}
}
