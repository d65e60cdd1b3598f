package web

import (
	"errors"
	"net/http"
	"slices"
	"sync"
	"time"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
)

// Live follows a run that this process plays.
// Games only leave notes here; all the work is done for viewers, when there are any.
type Live struct {
	progress.Silent
	audience

	mutex   sync.Mutex
	outline progress.Outline
	summary *standings.Summary // nil until a game is committed
	began   time.Time
	meter   progress.Meter
	boards  []*liveBoard
}

// Begin notes the run.
func (l *Live) Begin(outline progress.Outline) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.outline = outline
	l.began = time.Now()
	l.meter = progress.NewMeter(outline)
}

// Committed notes the standings.
func (l *Live) Committed(_ []*game.Record, summary *standings.Summary) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.summary = summary
	if summary != nil {
		l.meter.Count(summary.Games, time.Since(l.began))
	}
}

// Watch shows a game on the first board that is free, so that boards keep their places on the page.
func (l *Live) Watch(fixture game.Fixture) game.Spectator {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	board := &liveBoard{fixture: fixture, verdict: game.Playing(), movedAt: time.Now()}
	if at := slices.IndexFunc(l.boards, func(b *liveBoard) bool { return b.free.Load() }); at >= 0 {
		l.boards[at] = board
	} else {
		l.boards = append(l.boards, board)
	}
	return board
}

// liveState is all that changes from move to move.
type liveState struct {
	Run      int64         `json:"run"` // 0 before the run has begun
	Status   runs.Status   `json:"status"`
	Label    string        `json:"status_text"`
	Progress progress.Pace `json:"progress"`
	Games    []liveGame    `json:"games"`
}

func (l *Live) state() (liveState, *standings.Summary) {
	l.mutex.Lock()
	outline := l.outline
	summary := l.summary
	boards := slices.Clone(l.boards)
	pace := l.meter.Pace(summary, time.Since(l.began))
	l.mutex.Unlock()
	state := liveState{
		Run:      outline.Run.ID,
		Status:   runs.Running,
		Progress: pace,
		Label:    string(runs.Running),
		Games:    []liveGame{},
	}
	if summary != nil {
		state.Status = summary.Status
		state.Label = standings.StatusText(summary)
	}
	for _, board := range boards {
		if view, err := board.view(outline.Tournament); err == nil { // the referee has accepted the same moves
			state.Games = append(state.Games, view)
		}
	}
	return state, summary
}

var errNotLive = notFound{errors.New("this process plays no run; start one with --serve")}

func (s *Server) now(*http.Request) (any, error) {
	live := s.live.Load()
	if live == nil {
		return nil, errNotLive
	}
	state, _ := live.state()
	return state, nil
}
