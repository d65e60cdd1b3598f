package scheduler

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/pool"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/runs"
	"arbiter/results"
	"arbiter/scheduler/internal/plan"
)

// An incremental run takes over each game of another run of its name that it would otherwise play: one between the
// same engines, with the same colours, from the same opening. It has the earlier run's seed, and so its openings.

// playedRuns lists the played runs of a name, also if they were renamed, latest first.
func playedRuns(store *results.Store, name string) ([]runs.Run, error) {
	all, err := store.Runs()
	slices.Reverse(all)
	return slices.DeleteFunc(identity.Namesakes(all, name), func(run runs.Run) bool {
		return len(run.Settings) == 0
	}), err
}

// sourcesOf lists the runs whose games a run may take over, latest first. Later ones are among them, since removing
// an engine again leads back to the run before it was added. A run that was begun to play its games anew keeps to that.
func sourcesOf(store *results.Store, c *claim) ([]runs.Run, error) {
	beganFresh := c.run.Games > 0 && c.tally.Kept() == 0
	all, err := playedRuns(store, c.run.Name)
	return slices.DeleteFunc(all, func(other runs.Run) bool {
		if c.run.ID != 0 && other.ID >= c.run.ID {
			return other.Identity == c.run.Identity // the run itself, or one that plays it anew
		}
		return beganFresh
	}), err
}

// inherit gives an incremental run the names that its engines have been given since its config was written,
// and the seed of the latest run that has games for it, or else any games, unless its config has one.
func (r *Runner) inherit(store *results.Store, run *runs.Run) error {
	if !r.tournament.Incremental || r.options.Fresh {
		return nil
	}
	earlier, err := playedRuns(store, run.Name)
	*run = identity.FollowRenames(*run, earlier)
	if r.tournament.Seed != nil {
		return err
	}
	earlier = slices.DeleteFunc(earlier, func(other runs.Run) bool { return other.Games == 0 })
	hasGamesForIt := func(other runs.Run) bool { return len(identity.SamePlayers(&other, run)) > 1 }
	if len(earlier) > 0 {
		run.Seed = earlier[max(0, slices.IndexFunc(earlier, hasGamesForIt))].Seed
	}
	return err
}

// takeover is some games of one earlier run, with the seats that they are to have, by their numbers there.
type takeover struct {
	from  runs.Run
	seats map[int]game.Seat
}

func countGames(takeovers []takeover) (games int) {
	for _, t := range takeovers {
		games += len(t.seats)
	}
	return games
}

// vacancies are the seats of a run that have no game yet, by players and opening.
type vacancies struct {
	seats map[[2]int]map[uint64][]game.Seat
	seed  maphash.Seed
}

func (v vacancies) openingKey(fen string, moves []string) uint64 {
	return maphash.String(v.seed, fen+" "+strings.Join(moves, " "))
}

// fill takes the first vacant seat that a game fits.
func (v vacancies) fill(players [2]int, opening uint64) (seat game.Seat, fits bool) {
	byOpening := v.seats[players]
	seats := byOpening[opening]
	if len(seats) == 0 {
		return seat, false
	}
	byOpening[opening] = seats[1:]
	if len(seats) == 1 {
		delete(byOpening, opening)
	}
	return seats[0], true
}

// areAmong tells whether any seat is vacant between some players.
func (v vacancies) areAmong(players map[int]int) bool {
	for _, white := range players {
		for _, black := range players {
			if len(v.seats[[2]int{white, black}]) > 0 {
				return true
			}
		}
	}
	return false
}

func (r *Runner) vacanciesOf(c *claim) (vacancies, error) {
	v := vacancies{seats: map[[2]int]map[uint64][]game.Seat{}, seed: maphash.MakeSeed()}
	openings := map[int]uint64{} // by place in the book
	schedule := plan.New(r.tournament, c.run.Seed, c.run.PlanVersion)
	dealer := r.newDealer(&c.run)
	for {
		games, _ := schedule.Next(pool.LongestEncounter)
		if len(games) == 0 {
			return v, nil
		}
		for _, g := range games {
			stored := c.stored.Has(g.Number)
			if _, known := openings[g.Opening]; dealer.inOrder || !known && !stored {
				opening, err := r.startOf(dealer, g)
				if err != nil {
					return v, err
				}
				openings[g.Opening] = v.openingKey(opening.FEN, opening.Moves)
			}
			if stored {
				continue
			}
			if v.seats[g.Players] == nil {
				v.seats[g.Players] = map[uint64][]game.Seat{}
			}
			key := openings[g.Opening]
			v.seats[g.Players][key] = append(v.seats[g.Players][key], g.Seat)
		}
	}
}

// startOf draws an opening, and writes its position as a stored game has it.
func (r *Runner) startOf(dealer dealer, g plan.Game) (game.Opening, error) {
	opening, err := dealer.deal(g)
	if err != nil {
		return opening, err
	}
	rules := r.tournament.Variant
	board, err := rules.NewBoard(cmp.Or(opening.FEN, rules.StartFEN()))
	if err == nil {
		opening.FEN = board.FEN()
	}
	return opening, err
}

// findTakeovers changes nothing.
func (r *Runner) findTakeovers(store *results.Store, c *claim) (takeovers []takeover, err error) {
	if store == nil || !r.tournament.Incremental || r.options.Fresh || c.complete() {
		return nil, nil
	}
	sources, err := sourcesOf(store, c)
	if err != nil || len(sources) == 0 {
		return nil, err
	}
	vacant, err := r.vacanciesOf(c)
	if err != nil {
		return nil, err
	}
	taken := game.IDSet{}
	if err := c.ledger.Outcomes(func(o game.Outcome) { taken.Add(game.IDOf(c.run.Key, o)) }); err != nil {
		return nil, err
	}
	barred := map[string]bool{} // workers whose games a later run has set aside
	bar := func(run runs.Run) {
		for _, suspended := range run.SetAside {
			barred[suspended.Worker] = true
		}
	}
	bar(c.run)
	for _, from := range sources {
		found, err := vacant.fillFrom(store, from, identity.SamePlayers(&from, &c.run), func(o game.Outcome) bool {
			return !barred[o.Worker] && taken.Add(game.IDOf(from.Key, o))
		})
		if err != nil {
			return nil, err
		}
		if len(found.seats) > 0 {
			takeovers = append(takeovers, found)
		}
		bar(from)
	}
	return takeovers, nil
}

// fillFrom seats those of an earlier run's games that are between the same players, and that accept lets in.
func (v vacancies) fillFrom(
	store *results.Store, from runs.Run, players map[int]int, accept func(game.Outcome) bool,
) (takeover, error) {
	found := takeover{from: from, seats: map[int]game.Seat{}}
	if !v.areAmong(players) {
		return found, nil
	}
	return found, store.Starts(from, func(g results.StoredStart) {
		white, whiteStays := players[g.Players[game.White]]
		black, blackStays := players[g.Players[game.Black]]
		if !whiteStays || !blackStays || !accept(g.Outcome) {
			return
		}
		if seat, fits := v.fill([2]int{white, black}, v.openingKey(g.FEN, g.BookMoves)); fits {
			found.seats[g.Number] = seat
		}
	})
}

// takeOver copies the games that still apply, and reads the run again as if it were being resumed.
func (r *Runner) takeOver(store *results.Store, c *claim) error {
	takeovers, err := r.findTakeovers(store, c)
	if err != nil || len(takeovers) == 0 {
		return err
	}
	for _, t := range takeovers {
		if err := c.ledger.TakeOver(t.from, t.seats); err != nil {
			return err
		}
	}
	if err := r.reload(c); err != nil {
		return err
	}
	c.tookOver = true
	r.options.Observer.Note(fmt.Sprintf("Kept %s.", describeTakeovers(takeovers, c.run.Planned-c.run.Games)))
	return nil
}

func describeTakeovers(takeovers []takeover, left int) string {
	var ids []string
	for _, t := range slices.Backward(takeovers) {
		ids = append(ids, fmt.Sprint(t.from.ID))
	}
	source := "run " + ids[0]
	if len(ids) > 1 {
		source = "runs " + strings.Join(ids, ", ")
	}
	return fmt.Sprintf("%s of %s, which leaves %d to play", text.Count(countGames(takeovers), "game"), source, left)
}
