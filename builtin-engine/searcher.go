package engine

import (
	"context"
	"errors"
	"fmt"

	"arbiter/builtin-engine/internal/search"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

// searcher plays one family of variants for the UCI loop, which knows positions and moves only as text.
// Calls never overlap.
type searcher interface {
	// prepare does the slow work that the settings call for, such as allocating. It precedes every search.
	prepare(settings)
	// newGame makes play independent of all earlier searches.
	newGame()
	// setPosition changes nothing if it fails. An empty FEN is the start position.
	setPosition(fen string, moves []string, with settings) error
	turn() game.Color
	// moves lists those that it would consider.
	moves() []string
	// key identifies the position and how far the game has come.
	key() uint64
	// search reports its progress, and returns its last analysis at a limit or when the context ends.
	search(ctx context.Context, o order, report func(analysis)) analysis
}

// order is what one search is to do.
type order struct {
	search.Limits
	only  []string // if not empty, the moves to choose from
	lines int
}

// newSearcher returns the searcher for a value of UCI_Variant, at the start position.
func newSearcher(name string) searcher {
	var s searcher = new(chessSearcher)
	if rules := variant.Name(name); rules.IsInfinite() {
		s = &infiniteSearcher{rules: rules}
	}
	if err := s.setPosition("", nil, settings{}); err != nil {
		panic(err)
	}
	return s
}

// analysis is a line with its score. The line is empty only if there is no legal move.
type analysis struct {
	search.Progress
	pv []string
}

// chessSearcher plays standard chess and Chess960.
type chessSearcher struct {
	core               *search.Searcher // nil until prepared, so that the default table is not made in vain
	megabytes, threads int
	position           chess.Position
	earlier            []uint64
}

func (c *chessSearcher) prepare(with settings) {
	threads := with.threads
	parameters := with.parameters
	if with.level < topLevel {
		threads = 1
		parameters = search.Frozen()
	}
	if c.megabytes != with.hashMegabytes || c.threads != threads {
		c.core = search.New(with.hashMegabytes, threads)
		c.megabytes = with.hashMegabytes
		c.threads = threads
	}
	c.core.Parameters = parameters
}

func (c *chessSearcher) newGame() {
	if c.core != nil {
		c.core.NewGame()
	}
}

func (c *chessSearcher) setPosition(fen string, moves []string, with settings) error {
	if fen == "" {
		fen = chess.StartFEN
	}
	rules := chess.Standard
	if with.chess960 {
		rules = chess.Chess960
	}
	position, err := chess.ParseFEN(fen, rules)
	if errors.Is(err, chess.ErrNeedsChess960) {
		return errors.New("the castling rights belong to Chess960; set UCI_Chess960 to true")
	}
	if err != nil {
		return fmt.Errorf("bad FEN: %w", err)
	}
	earlier := make([]uint64, len(moves))
	for i, text := range moves {
		m, err := position.ParseUCI(text)
		if err != nil {
			return fmt.Errorf("%w %.20q in %s", err, text, position.FEN())
		}
		earlier[i] = position.Key()
		position.Make(m)
	}
	c.position = position
	c.earlier = earlier
	return nil
}

func (c *chessSearcher) turn() game.Color { return c.position.Turn() }

func (c *chessSearcher) key() uint64 { return c.position.Key() + uint64(len(c.earlier)) }

func (c *chessSearcher) moves() (moves []string) {
	for _, m := range c.position.LegalMoves(nil) {
		moves = append(moves, c.position.UCI(m))
	}
	return moves
}

func (c *chessSearcher) search(ctx context.Context, o order, report func(analysis)) analysis {
	query := search.Query{Position: &c.position, Earlier: c.earlier, Lines: o.lines, Limits: o.Limits}
	for _, text := range o.only {
		if m, err := c.position.ParseUCI(text); err == nil {
			query.Only = append(query.Only, m)
		}
	}
	return c.describe(c.core.Search(ctx, query, func(r search.Result) { report(c.describe(r)) }))
}

func (c *chessSearcher) describe(r search.Result) analysis {
	position := c.position
	pv := make([]string, len(r.PV))
	for i, m := range r.PV {
		pv[i] = position.UCI(m)
		position.Make(m)
	}
	return analysis{r.Progress, pv}
}
