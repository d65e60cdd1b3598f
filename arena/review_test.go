package arena_test

import (
	"reflect"
	"slices"
	"testing"

	"arbiter/arena"
	"arbiter/internal/rules/game"
)

func TestReviewFillsInWhatFollowsFromTheMoves(t *testing.T) {
	m := newMatch(t, fool(), fool())
	for _, bookPlies := range []int{0, 1, 4} {
		fixture := firstGame()
		fixture.Opening.Moves = foolsMate()[:bookPlies]
		played := m.playFixture(fixture)
		sent := &arena.Record{
			Verdict:  played.Verdict,
			Moves:    slices.Clone(played.Moves),
			Started:  played.Started,
			Duration: played.Duration,
		}
		for i := range sent.Moves {
			sent.Moves[i].Notation = ""
		}
		if err := m.arena.Review(fixture, sent); err != nil || !reflect.DeepEqual(sent, played) {
			t.Errorf("with %d book plies: got %+v and %v, want %+v", bookPlies, sent, err, played)
		}
	}
}

func TestReviewRefusesAWrongRecord(t *testing.T) {
	m := newMatch(t, fool(), fool())
	fixture := firstGame()
	fixture.Opening.Moves = []string{"f2f3"}
	played := m.playFixture(fixture)
	forfeit := func(r *arena.Record, reason game.Reason, fault *arena.Fault) {
		r.Moves = r.Moves[:2]
		r.Reason = reason
		r.Fault = fault
	}
	for _, c := range []struct {
		name, want string
		spoil      func(r *arena.Record)
	}{
		{"another opening", "does not start with", func(r *arena.Record) { r.Moves[0].Text = "f2f4" }},
		{"an illegal move", "ply 3 is", func(r *arena.Record) { r.Moves[2].Text = "g2g5" }},
		{"a move after mate", "goes on after", func(r *arena.Record) { r.Moves = append(r.Moves, r.Moves[0]) }},
		{"no end", "referee finds *", func(r *arena.Record) { r.Moves = r.Moves[:3] }},
		{"the wrong winner", "referee finds 0-1", func(r *arena.Record) { r.Result = game.WhiteWins }},
		{"a negative time", "negative", func(r *arena.Record) { r.Moves[1].Elapsed = -1 }},
		{"negative nodes", "negative", func(r *arena.Record) { r.Moves[1].Nodes = -1 }},
		{"a voided mate", "it claims", func(r *arena.Record) { r.Voided = true }},
		{"no evidence", "it claims", func(r *arena.Record) { forfeit(r, game.Crash, nil) }},
		{"out of turn", "it claims", func(r *arena.Record) { forfeit(r, game.Crash, &arena.Fault{Side: game.Black}) }},
		{"a legal move", "legal move g2g4", func(r *arena.Record) {
			forfeit(r, game.IllegalMove, &arena.Fault{Move: "g2g4"})
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			record := *played
			record.Moves = slices.Clone(played.Moves)
			c.spoil(&record)
			wantError(t, m.arena.Review(fixture, &record), c.want)
		})
	}
}
