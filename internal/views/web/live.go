package web

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
)

// Live follows a run that this process plays. Games only leave notes here; all the work is done for viewers, when there are any.
type Live struct {
	progress.Silent
	audience

	mutex   sync.Mutex
	outline progress.Outline
	summary *standings.Summary // nil until a game is committed
	began   time.Time
	tables  []*liveTable
}

// Begin notes the run.
func (l *Live) Begin(outline progress.Outline) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.outline, l.began = outline, time.Now()
}

// Committed notes the standings.
func (l *Live) Committed(_ []*game.Record, summary *standings.Summary) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.summary = summary
}

// Watch seats a game at the first table that is free, so that boards keep their places on the page.
func (l *Live) Watch(fixture game.Fixture) game.Spectator {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	seated := &liveTable{fixture: fixture, verdict: game.Playing(), movedAt: time.Now()}
	if at := slices.IndexFunc(l.tables, func(t *liveTable) bool { return t.free.Load() }); at >= 0 {
		l.tables[at] = seated
	} else {
		l.tables = append(l.tables, seated)
	}
	return seated
}

// liveTable is one game in progress.
type liveTable struct {
	fixture game.Fixture
	free    atomic.Bool

	mutex   sync.Mutex
	moves   []game.Move // the record's own, which the game appends to but never changes
	clocks  [2]time.Duration
	movedAt time.Time
	verdict game.Verdict

	// Only viewers take this lock, so a game never waits for a replay.
	replaying sync.Mutex
	board     game.Board
	replayed  int
	scores    [2]string
}

func (t *liveTable) Moved(record *game.Record, clocks [2]time.Duration) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.moves, t.clocks, t.movedAt = record.Moves, clocks, time.Now()
}

func (t *liveTable) Ended(record *game.Record) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.verdict = record.Verdict
	t.free.Store(true)
}

// liveGame is a running game, or the last that its table had. Lists are by colour, and scores from White's side.
type liveGame struct {
	Number   int         `json:"number"`
	Engines  [2]string   `json:"engines"`
	Variant  string      `json:"variant"`
	FEN      string      `json:"fen"`
	Plies    int         `json:"plies"`
	Move     string      `json:"move"`
	Notation string      `json:"san"`
	Turn     game.Color  `json:"turn"`
	Scores   [2]string   `json:"scores"`
	Clocks   [2]*float64 `json:"clocks"`
	Result   game.Result `json:"result"`
	State    game.Reason `json:"state"`
}

func (t *liveTable) view(tournament *spec.Tournament) (g liveGame, err error) {
	t.replaying.Lock()
	defer t.replaying.Unlock()
	t.mutex.Lock()
	moves, clocks, thinking, verdict := t.moves, t.clocks, time.Since(t.movedAt), t.verdict
	t.mutex.Unlock()
	if t.board == nil {
		t.board, err = tournament.Variant.NewBoard(t.fixture.Opening.FEN)
	}
	for ; err == nil && t.replayed < len(moves); t.replayed++ {
		move, mover := moves[t.replayed], t.board.Turn()
		t.scores[mover] = cmp.Or(scoreText(forWhite(move.Score, mover)), t.scores[mover])
		_, err = t.board.Play(move.Text)
	}
	if err != nil {
		return g, err
	}
	g = liveGame{Number: t.fixture.Number, Variant: string(tournament.Variant), FEN: t.board.FEN(), Plies: len(moves), Turn: t.board.Turn(),
		Scores: t.scores, Result: verdict.Result, State: verdict.Reason}
	if len(moves) > 0 {
		g.Move, g.Notation = moves[len(moves)-1].Text, moves[len(moves)-1].Notation
	}
	if !verdict.Over() {
		clocks[g.Turn] -= thinking
	}
	for side, player := range t.fixture.Players {
		if g.Engines[side] = tournament.Engines[player].Name; tournament.Engines[player].Limits.Clock != nil {
			g.Clocks[side] = new(max(0, clocks[side]).Round(time.Millisecond).Seconds())
		}
	}
	return g, nil
}

// liveState is all that changes from move to move.
type liveState struct {
	Run      int64         `json:"run"` // 0 before the run has begun
	Status   runs.Status   `json:"status"`
	Progress progress.Pace `json:"progress"`
	Games    []liveGame    `json:"games"`
}

func (l *Live) state() (liveState, *standings.Summary) {
	l.mutex.Lock()
	outline, summary, tables, began := l.outline, l.summary, slices.Clone(l.tables), l.began
	l.mutex.Unlock()
	state := liveState{Run: outline.Run.ID, Status: runs.Running, Progress: progress.PaceOf(outline, summary, time.Since(began)), Games: []liveGame{}}
	if summary != nil {
		state.Status = summary.Status
	}
	for _, table := range tables {
		if view, err := table.view(outline.Tournament); err == nil { // the referee has accepted the same moves
			state.Games = append(state.Games, view)
		}
	}
	return state, summary
}

var errNotLive = missing{errors.New("this process plays no run; start one with --serve")}

func (s *Server) now(*http.Request) (any, error) {
	if s.live == nil {
		return nil, errNotLive
	}
	state, _ := s.live.state()
	return state, nil
}
