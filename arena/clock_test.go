package arena_test

import (
	"fmt"
	"testing"
	"time"

	"arbiter/arena"
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit/scripted"
	"arbiter/internal/tournament/conventions"
	"arbiter/internal/tournament/spec"
)

func wantLeft(t *testing.T, move arena.Move, want time.Duration) {
	t.Helper()
	if move.Left != want {
		t.Errorf("%s took %v and left %v, want %v", move.Text, move.Elapsed, move.Left, want)
	}
}

func TestEachMoveCostsItsTimeAndEarnsTheIncrement(t *testing.T) {
	m := newMatch(t, fool(scripted.On("go", scripted.Sleep(short), scripted.Usual())), fool())
	m.setClock(game.White, clock.Period{Time: time.Minute, Increment: 2 * time.Second})
	m.setClock(game.Black, clock.Period{Time: time.Hour, Increment: 3 * time.Second})
	moves := m.playToMate().Moves
	if moves[0].Elapsed < short {
		t.Errorf("a search of %v was charged %v", short, moves[0].Elapsed)
	}
	wantLeft(t, moves[0], time.Minute-moves[0].Elapsed+2*time.Second)
	wantLeft(t, moves[1], time.Hour-moves[1].Elapsed+3*time.Second)
	wantLeft(t, moves[2], moves[0].Left-moves[2].Elapsed+2*time.Second)
	white, black := moves[0].Left.Milliseconds(), moves[1].Left.Milliseconds()
	wantLines(t, m.white.Received("go"),
		"go wtime 60000 btime 3600000 winc 2000 binc 3000",
		fmt.Sprintf("go wtime %d btime %d winc 2000 binc 3000", white, black))
}

func TestAPeriodEndsAfterItsMoves(t *testing.T) {
	m := newMatch(t, fool(), fool())
	m.setClock(game.White, clock.Period{Moves: 2, Time: time.Minute}, clock.Period{Time: time.Hour})
	moves := m.playToMate().Moves
	wantLines(t, m.white.Received("go"),
		"go wtime 60000 movestogo 2",
		fmt.Sprintf("go wtime %d movestogo 1", moves[0].Left.Milliseconds()))
	wantLeft(t, moves[2], moves[0].Left-moves[2].Elapsed+time.Hour)
	wantLines(t, m.black.Received("go"), "go depth 1", "go depth 1")
}

func TestAnHourglassGivesWhatItTakes(t *testing.T) {
	m := newMatch(t, fool(), fool())
	m.setClock(game.White, clock.Period{Time: time.Minute, Hourglass: true})
	m.setClock(game.Black, clock.Period{Time: time.Minute, Hourglass: true})
	moves := m.playToMate().Moves
	wantLeft(t, moves[0], time.Minute-moves[0].Elapsed)
	wantLeft(t, moves[1], time.Minute+moves[0].Elapsed-moves[1].Elapsed)
	wantLeft(t, moves[2], moves[0].Left+moves[1].Elapsed-moves[2].Elapsed)
}

func TestAnOverrunWithinTheMargin(t *testing.T) {
	const base, increment = 10 * time.Millisecond, 5 * time.Millisecond
	for _, c := range []struct {
		dialect  spec.Dialect
		start    time.Duration
		forgiven bool
	}{
		{"", base, false},
		{conventions.Cutechess, base + increment, false},
		{conventions.Fastchess, base + increment, true},
	} {
		t.Run(string(c.dialect), func(t *testing.T) {
			m := newMatch(t, fool(scripted.OnNth(1, "go", scripted.Sleep(short), scripted.Usual())), fool())
			m.tournament.Adopt(c.dialect)
			m.setClock(game.White, clock.Period{Time: base, Increment: increment})
			move := m.playToMate().Moves[0]
			left := c.start - move.Elapsed + increment
			next := "go wtime 1 winc 5" // a debt is never shown to the engine
			if c.forgiven {
				left = increment
				next = "go wtime 5 winc 5"
			}
			wantLeft(t, move, left)
			wantLines(t, m.white.Received("go"), fmt.Sprintf("go wtime %d winc 5", c.start.Milliseconds()), next)
		})
	}
}

func TestTheTimeFactorScalesOnlyTimes(t *testing.T) {
	m := newMatch(t, fool(), fool())
	m.setClock(game.White, clock.Period{Time: time.Minute, Increment: time.Second})
	m.settings(game.Black).Limits = spec.Limits{MoveTime: time.Minute, Nodes: 500, Depth: 9}
	fixture := firstGame()
	fixture.TimeFactor = 1.5
	m.playFixture(fixture)
	wantLines(t, m.white.Received("go")[:1], "go wtime 90000 winc 1500")
	wantLines(t, m.black.Received("go")[:1], "go movetime 90000 nodes 500 depth 9")
}
