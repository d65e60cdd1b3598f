package results

import (
	"database/sql"
	"encoding/json"
	"maps"
	"math"
	"slices"

	"arbiter/internal/base/version"
	"arbiter/internal/tournament/tally"
)

// tolerance is below what is shown of any figure, and above what the order of the games does to a fit.
const tolerance = 0.001

// recount works a run's figures out anew.
type recount struct {
	run   Run
	tally *tally.Tally
	games int
}

func newRecount(run Run) *recount {
	run.Bracket = nil // it only ranks, and its rules can change from one start to the next
	if len(run.Engines) != 2 {
		run.Test = nil
	}
	return &recount{run: run, tally: tally.New(&run)}
}

func (r *recount) add(o Outcome) {
	r.games++
	r.tally.Add(o)
}

// summary fits the ratings to the anchors; for nil, to the run's own.
func (r *recount) summary(anchors map[int]float64) *Summary {
	run := r.run
	if anchors == nil {
		return r.tally.Summary(run)
	}
	run.Engines = slices.Clone(run.Engines)
	for player := range run.Engines {
		run.Engines[player].Anchor = nil
		if elo, anchored := anchors[player]; anchored {
			run.Engines[player].Anchor = &elo
		}
	}
	return r.tally.Summary(run)
}

// storedFigures is what a run's last commit left beside its games.
type storedFigures struct {
	status   Status
	version  string // of the release that took the snapshot
	snapshot []byte
	ratings  []byte // the run's rows of that table, as the JSON of a Rating by engine
}

// figuresAt returns nothing if the run has gone on since it had so many games, or if its snapshot is older.
// One query reads it all, so that it is all from one commit.
func (s *Store) figuresAt(run int64, games int) ([]storedFigures, error) {
	const query = `SELECT r.status, s.version, s.summary, (
			SELECT json_group_object(engine, json_object('elo', elo, 'elo_error', elo_error, 'group', rating_group))
			FROM ratings WHERE run = r.id
		) FROM runs r JOIN snapshots s ON s.run = r.id WHERE r.id = ? AND r.games = ? AND s.games >= r.games`
	return collect(s, func(rows *sql.Rows) (f storedFigures, err error) {
		err = rows.Scan(&f.status, &f.version, &f.snapshot, &f.ratings)
		return f, err
	}, query, run, games)
}

// orderMatters tells whether an unpaired game has the moves of a paired one.
// Which of them counts as the repeat then depends on which was counted first.
func (s *Store) orderMatters(run int64) (bool, error) {
	const query = `SELECT 1 FROM outcomes WHERE run = ?1 AND pair IS NOT NULL
		AND digest IN (SELECT digest FROM outcomes WHERE run = ?1 AND pair IS NULL) LIMIT 1`
	found, err := collect(s, scanValue[int], query, run)
	return len(found) > 0, err
}

// verifyFigures holds a run's snapshot and ratings to its games, as far as they must agree.
func (s *Store) verifyFigures(v *Verification, counted *recount) error {
	const wrongSnapshot = "the figures that list and serve show are not those of its games"
	id := counted.run.ID
	found, err := s.figuresAt(id, counted.games)
	if err != nil || len(found) == 0 {
		return err
	}
	stored := found[0]
	var taken snapshot
	readable := json.Unmarshal(stored.snapshot, &taken) == nil && taken.Summary != nil
	if !readable || taken.Summary.Lagging {
		return nil // it does not pass for the figures of these games
	}
	orderMatters, err := s.orderMatters(id)
	if err != nil {
		return err
	}
	got := taken.Summary
	want := counted.summary(taken.Anchors)
	sameFormulas := stored.version == version.Number
	sameFit := sameFormulas && !orderMatters
	if !sameScores(got, want) || sameFormulas && !sameTest(got, want) || sameFit && !sameEstimates(got, want) {
		v.add(id, 0, wrongSnapshot)
	}
	// While a large field plays, its ratings are saved without a snapshot, perhaps with other anchors.
	savedApart := stored.status == Running && len(want.Standings) > largestLiveSnapshot
	if sameFit && !savedApart && !sameRatingsTable(stored.ratings, want) {
		v.add(id, 0, "its rows in the table ratings are not those of its games")
	}
	return nil
}

// sameRows compares each engine's rows, wherever they are ranked.
func sameRows(got, want *Summary, same func(got, want Row) bool) bool {
	byEngine := func(s *Summary) map[string]Row {
		rows := map[string]Row{}
		for _, row := range s.Standings {
			rows[row.Engine] = row
		}
		return rows
	}
	return maps.EqualFunc(byEngine(got), byEngine(want), same)
}

// sameScores compares what no release computes differently.
func sameScores(got, want *Summary) bool {
	sameScore := func(got, want Row) bool { return got.Score == want.Score }
	return got.Games == want.Games && sameRows(got, want, sameScore)
}

func sameTest(got, want *Summary) bool {
	a, b := got.SPRT, want.SPRT
	if a == nil || b == nil {
		return a == b
	}
	return a.Verdict == b.Verdict &&
		a.Games == b.Games &&
		near(Figure(a.LLR), Figure(b.LLR)) &&
		near(Figure(a.Lower), Figure(b.Lower)) &&
		near(Figure(a.Upper), Figure(b.Upper))
}

// sameEstimates is for summaries that have the same test, if any.
func sameEstimates(got, want *Summary) bool {
	if want.SPRT != nil && !sameMatch(&got.SPRT.Match, &want.SPRT.Match) {
		return false
	}
	return sameMatch(got.Match, want.Match) && sameRows(got, want, func(got, want Row) bool {
		return sameRating(got.Rating, want.Rating) && near(got.AtLeast, want.AtLeast) && near(got.AtMost, want.AtMost)
	})
}

func sameMatch(a, b *Match) bool {
	if a == nil || b == nil {
		return a == b
	}
	figures := func(e Estimate) []Figure {
		return []Figure{e.Elo, e.EloError, e.NElo, e.NEloError, e.LOS, e.AtLeast, e.AtMost}
	}
	return a.Engine == b.Engine &&
		[3]int{a.Wins, a.Draws, a.Losses} == [3]int{b.Wins, b.Draws, b.Losses} &&
		slices.Equal(a.Pentanomial, b.Pentanomial) &&
		slices.EqualFunc(figures(a.Estimate), figures(b.Estimate), near)
}

func sameRating(a, b Rating) bool {
	return a.Group == b.Group && near(a.Elo, b.Elo) && near(a.EloError, b.EloError)
}

func sameRatingsTable(encoded []byte, want *Summary) bool {
	var stored map[string]Rating
	if json.Unmarshal(encoded, &stored) != nil {
		return false
	}
	fitted := map[string]Rating{}
	for _, row := range want.Standings {
		fitted[row.Engine] = row.Rating
	}
	return maps.EqualFunc(stored, fitted, sameRating)
}

func near(a, b Figure) bool {
	if !a.Exists() || !b.Exists() {
		return a.Exists() == b.Exists()
	}
	return math.Abs(float64(a-b)) <= tolerance
}
