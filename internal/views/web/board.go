package web

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/spec"
)

// liveBoard is one game in progress.
type liveBoard struct {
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

func (b *liveBoard) Moved(record *game.Record, clocks [2]time.Duration) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.moves = record.Moves
	b.clocks = clocks
	b.movedAt = time.Now()
}

func (b *liveBoard) Ended(record *game.Record) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.verdict = record.Verdict
	b.free.Store(true)
}

// liveGame is a running game, or the last that its board showed. Lists are by colour, and scores from White's side.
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

func (b *liveBoard) view(tournament *spec.Tournament) (liveGame, error) {
	b.replaying.Lock()
	defer b.replaying.Unlock()

	b.mutex.Lock()
	moves := b.moves
	clocks := b.clocks
	thinking := time.Since(b.movedAt)
	verdict := b.verdict
	b.mutex.Unlock()

	if err := b.catchUp(tournament.Variant, moves); err != nil {
		return liveGame{}, err
	}
	g := liveGame{
		Number:  b.fixture.Number,
		Variant: string(tournament.Variant),
		FEN:     b.board.FEN(),
		Plies:   len(moves),
		Turn:    b.board.Turn(),
		Scores:  b.scores,
		Result:  verdict.Result,
		State:   verdict.Reason,
	}
	if len(moves) > 0 {
		last := moves[len(moves)-1]
		g.Move = last.Text
		g.Notation = last.Notation
	}
	if !verdict.Over() {
		clocks[g.Turn] -= thinking
	}
	for side, player := range b.fixture.Players {
		engine := &tournament.Engines[player]
		g.Engines[side] = engine.Name
		if engine.Limits.Clock != nil {
			g.Clocks[side] = new(max(0, clocks[side]).Round(time.Millisecond).Seconds())
		}
	}
	return g, nil
}

// catchUp plays the moves that the viewers' board has not seen.
func (b *liveBoard) catchUp(rules variant.Name, moves []game.Move) error {
	if b.board == nil {
		board, err := rules.NewBoard(b.fixture.Opening.FEN)
		if err != nil {
			return err
		}
		b.board = board
	}
	for ; b.replayed < len(moves); b.replayed++ {
		move := moves[b.replayed]
		mover := b.board.Turn()
		b.scores[mover] = cmp.Or(scoreText(forWhite(move.Score, mover)), b.scores[mover])
		if _, err := b.board.Play(move.Text); err != nil {
			return err
		}
	}
	return nil
}
