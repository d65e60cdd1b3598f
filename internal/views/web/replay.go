package web

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/runs"
)

// replay is a stored game with each of its positions.
type replay struct {
	Run      int64          `json:"run"`
	Number   int            `json:"number"`
	Variant  variant.Name   `json:"variant"`
	White    string         `json:"white"`
	Black    string         `json:"black"`
	Result   game.Result    `json:"result"`
	Reason   game.Reason    `json:"termination"`
	StartFEN string         `json:"start_fen"`
	Moves    []ply          `json:"moves"`
	Forfeits []runs.Forfeit `json:"forfeits"`
	PGN      string         `json:"pgn"`

	RunName string `json:"-"`
}

// ply is a move and the position after it. Scores are from White's side.
type ply struct {
	Move       string   `json:"move"`
	Notation   string   `json:"san"`
	FEN        string   `json:"fen"`
	Side       string   `json:"side"`
	Book       bool     `json:"book"`
	Centipawns *int32   `json:"centipawns"`
	Mate       *int32   `json:"mate"`
	Score      string   `json:"score"`
	Depth      int32    `json:"depth"`
	Seconds    float64  `json:"seconds"`
	Clock      *float64 `json:"clock"`

	Label string `json:"-"` // the move number, where one is due
}

func forWhite(score game.Score, mover game.Color) game.Score {
	if mover == game.Black {
		score.Value = -score.Value
	}
	return score
}

// scoreText is empty unless there is an exact score.
func scoreText(score game.Score) string {
	switch {
	case !score.Exact():
		return ""
	case score.Kind == game.MateIn:
		return fmt.Sprintf("#%d", score.Value)
	}
	return string(pgn.AppendScore(nil, score))
}

func (s *Server) game(r *http.Request) (any, error) {
	run, err := s.run(r)
	number, notNumber := strconv.Atoi(r.PathValue("number"))
	var found *replay
	if err == nil && notNumber == nil {
		err = s.store.Records(run, number, number, func(record *game.Record) (err error) {
			found, err = replayOf(run, record)
			return err
		})
	}
	if err != nil || found == nil {
		return nil, cmp.Or[error](err, missing{fmt.Errorf("the run has no game %q", r.PathValue("number"))})
	}
	return found, s.store.Forfeits(run, number, func(f runs.Forfeit) error {
		found.Forfeits = append(found.Forfeits, f)
		return nil
	})
}

func replayOf(run runs.Run, record *game.Record) (*replay, error) {
	rules := variant.Name(record.Variant)
	board, err := rules.NewBoard(record.StartFEN)
	if err != nil {
		return nil, fmt.Errorf("game %d: %w", record.Number, err)
	}
	r := &replay{Run: run.ID, RunName: run.Name, Number: record.Number, Variant: rules, Result: record.Result, Reason: record.Reason, StartFEN: record.StartFEN,
		White: run.Engines[record.Players[0]].Name, Black: run.Engines[record.Players[1]].Name, PGN: record.PGN, Moves: []ply{}, Forfeits: []runs.Forfeit{}}
	for i, move := range record.Moves {
		mover := board.Turn()
		score := forWhite(move.Score, mover)
		p := ply{Move: move.Text, Side: strings.ToLower(mover.String()), Book: i < record.BookPlies || move.Book, Score: scoreText(score), Depth: move.Depth, Seconds: move.Elapsed.Seconds()}
		if _, number := board.Counters(); mover == game.White || i == 0 {
			p.Label = strconv.Itoa(number) + [...]string{".", "..."}[mover]
		}
		if score.Exact() && score.Kind == game.MateIn {
			p.Mate = &score.Value
		} else if score.Exact() {
			p.Centipawns = &score.Value
		}
		if move.Left != 0 {
			p.Clock = new(move.Left.Seconds())
		}
		if p.Notation, err = board.Play(move.Text); err != nil {
			return nil, err
		}
		p.FEN = board.FEN()
		r.Moves = append(r.Moves, p)
	}
	return r, nil
}
