package arena_test

import (
	"strings"
	"testing"

	"arbiter/arena"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit/scripted"
)

func TestClaimsAreRefereed(t *testing.T) {
	t.Parallel()
	say, move := scripted.Say, scripted.Usual()
	second := func(steps ...scripted.Step) scripted.Rule { return scripted.OnNth(2, "go", steps...) }
	first := func(steps ...scripted.Step) scripted.Rule { return scripted.OnNth(1, "go", steps...) }
	for name, c := range map[string]struct {
		black  scripted.Rule
		reason game.Reason
		plies  int
		ending string
	}{
		"resign":           {second(say("resign")), game.Resignation, 3, "Black resigns"},
		"resign and exit":  {first(move, say("resign"), scripted.Exit(0)), game.Resignation, 2, "Black resigns"},
		"own loss":         {second(say("1-0 {White mates}")), game.Resignation, 3, "Black resigns"},
		"true, before":     {second(say("0-1 {Black mates}\nmove Qh4")), game.Checkmate, 4, "Black mates"},
		"true, after":      {second(move, say("0-1 {Black mates}")), game.Checkmate, 4, "Black mates"},
		"an offer":         {first(say("offer draw"), move), game.Checkmate, 4, "Black mates"},
		"false, before":    {first(say("1/2-1/2 {rule}\nmove e5")), game.FalseClaim, 2, "Black makes a false claim"},
		"false, after":     {first(move, say("0-1 {mate}")), game.FalseClaim, 2, "Black makes a false claim"},
		"false, no move":   {first(say("0-1"), scripted.Exit(0)), game.FalseClaim, 1, "Black makes a false claim"},
		"refuses the move": {scripted.On("f2f3", say("Illegal move (no): f2f3")), game.FalseClaim, 1, "false claim"},
		"refuses, unnamed": {scripted.On("g2g4", say("Illegal move")), game.FalseClaim, 3, "false claim"},
		"illegal move":     {first(say("move Qh4")), game.IllegalMove, 1, "illegal move: Qh4"},
		"crash":            {first(move, scripted.Exit(3)), game.Crash, 3, "Black disconnects"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := newMatch(t, fool(), xboardFool(modern, c.black))
			record := m.play()
			want := game.WhiteWins
			if c.reason == game.Checkmate {
				want = game.BlackWins
			}
			wantEnd(t, record, want, c.reason)
			wantText(t, pgn.Ending(record), c.ending)
			if len(record.Moves) != c.plies {
				t.Errorf("got %d plies, want %d", len(record.Moves), c.plies)
			}
			if c.reason.IsForfeit() {
				wantText(t, record.Fault.Commands, "new\nforce\n")
				wantText(t, record.Fault.Dialogue, "> f2f3")
			}
			if err := m.arena.Review(firstGame(), record); err != nil {
				t.Errorf("the review failed: %v", err)
			}
		})
	}
}

func TestAResignationOnTheOpponentsTimeEndsTheGameThere(t *testing.T) {
	t.Parallel()
	// The fourth ping follows its first move.
	white := xboardFool(modern, scripted.OnNth(4, "ping", scripted.Say("pong 4\nresign")))
	for _, answer := range []scripted.Step{scripted.Usual(), scripted.Exit(3), scripted.Say("resign")} {
		m := newMatch(t, white, xboardFool(modern, scripted.On("go", answer)))
		record := m.play()
		wantEnd(t, record, game.BlackWins, game.Resignation)
		if err := m.arena.Review(firstGame(), record); err != nil || len(record.Moves) != 1 {
			t.Errorf("got %d plies and the review %v, want 1 ply", len(record.Moves), err)
		}
	}
}

func TestADrawMayBeClaimedBeforeTheMoveThatMakesIt(t *testing.T) {
	t.Parallel()
	shuffle := strings.Fields("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8")
	for _, features := range []string{modern, ""} {
		black := xboardFool(features, scripted.OnNth(4, "go", scripted.Say("1/2-1/2 {repetition}\nmove Ng8")))
		black.Moves = shuffle
		wantEnd(t, newMatch(t, scripted.Script{Moves: shuffle}, black).play(), game.Draw, game.Threefold)
	}
}

func TestALateClaimDoesNotReachTheNextGame(t *testing.T) {
	t.Parallel()
	late := scripted.On("result", scripted.Sleep(short), scripted.Say("0-1 {Black mates}"), scripted.Say("move a7a6"))
	for _, features := range []string{modern, "setboard=1"} {
		m := newMatch(t, xboardFool(features, late), xboardFool(features, late))
		m.playToMate()
		m.playToMate()
	}
}

func TestAnXboardEngineThatDoesNotMoveStalls(t *testing.T) {
	t.Parallel()
	m := newMatch(t, xboardFool(modern, scripted.On("go"), scripted.On("?", scripted.Say("move e4"))), fool())
	m.tournament.Deadlines.Move = short
	wantEnd(t, m.play(), game.BlackWins, game.Stall)
}

func TestAReviewRefusesClaimsOfAUCIEngine(t *testing.T) {
	t.Parallel()
	m := newMatch(t, fool(), xboardFool(modern))
	m.open()
	for _, record := range []arena.Record{
		{Verdict: game.Verdict{Result: game.BlackWins, Reason: game.Resignation}},
		{Verdict: game.Verdict{Result: game.Draw, Reason: game.Resignation}},
		{Verdict: game.Verdict{Result: game.BlackWins, Reason: game.FalseClaim}, Fault: &arena.Fault{Side: game.White}},
		{Verdict: game.Verdict{Result: game.WhiteWins, Reason: game.FalseClaim}, Fault: &arena.Fault{Side: game.White}},
	} {
		wantError(t, m.arena.Review(firstGame(), &record), "but the referee finds")
	}
}
