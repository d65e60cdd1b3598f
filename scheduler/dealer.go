package scheduler

import (
	"slices"

	"arbiter/internal/base/lots"
	"arbiter/internal/formats/book"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/spec"
	"arbiter/scheduler/internal/plan"
)

// dealer gives planned games their openings.
type dealer struct {
	deal func(plan.Game) (game.Opening, error)
	// inOrder means that an opening depends on those before it, so each game must be dealt, even one that is stored.
	inOrder bool
}

func (r *Runner) newDealer(run *runs.Run) dealer {
	if !plan.RunsOn(r.tournament, run.PlanVersion) {
		return dealer{deal: func(g plan.Game) (game.Opening, error) { return r.book.Draw(g.Opening, run.Seed) }}
	}
	d := &lotDealer{runner: r, stream: lots.New(run.Seed), place: -1}
	d.book = r.book.ByLot(d.stream)
	if run.Bracket != nil && run.Bracket.Race.On {
		d.stream.Skip(run.Bracket.Draws())
	}
	hasBook := func(e spec.Engine) bool { return e.Book != "" }
	return dealer{deal: d.deal, inOrder: r.book.PlacesMenByLot() || slices.ContainsFunc(r.tournament.Engines, hasBook)}
}

// lotDealer makes all choices from one stream of lots. What the engines' own books add is part of the opening, and so
// is repeated with it.
type lotDealer struct {
	runner  *Runner
	stream  *lots.Stream
	book    *book.ByLot
	place   int // in the order of the book, of the last opening
	opening game.Opening
}

func (d *lotDealer) deal(g plan.Game) (opening game.Opening, err error) {
	opening = d.opening
	if g.Opening != d.place {
		if opening, err = d.book.Draw(g.Opening); err != nil {
			return opening, err
		}
	}
	opening, err = d.runner.arena.FollowBooks(opening, g.Players, d.stream.Below)
	d.place, d.opening = g.Opening, opening
	return opening, err
}
