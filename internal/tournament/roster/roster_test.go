package roster_test

import (
	"fmt"
	"strings"
	"testing"

	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/roster"
)

// farm feeds a roster, and adds its rulings up.
type farm struct {
	*roster.Roster
	pairs            int
	passed, withheld int // games
	sick             []string
}

func newFarm(workers ...string) *farm {
	f := &farm{Roster: roster.New([]string{"a", "b"})}
	f.serve(1, workers...)
	return f
}

func (f *farm) serve(playing int, workers ...string) {
	present := map[string]roster.Presence{}
	for _, name := range workers {
		present[name] = roster.Presence{Serving: true, Playing: playing}
	}
	f.SetPresent(present)
}

// pair is drawn twice, unless an engine crashes in both games.
func pair(number int, worker string, crasher ...int) (records []*game.Record) {
	for white := range 2 {
		seat := game.Seat{Number: 2*number - 1 + white, Pair: number, Round: number, Players: [2]int{white, 1 - white}}
		r := &game.Record{Seat: seat, Worker: worker, Verdict: game.Verdict{Result: game.Draw, Reason: game.MaxMoves}}
		if len(crasher) > 0 {
			forfeit(r, crasher[0])
		}
		records = append(records, r)
	}
	return records
}

func forfeit(r *game.Record, engine int) {
	r.Fault = &game.Fault{Side: game.White}
	r.Verdict = game.Verdict{Result: game.BlackWins, Reason: game.Crash}
	if r.Players[game.Black] == engine {
		r.Fault.Side = game.Black
		r.Result = game.WhiteWins
	}
}

func (f *farm) play(count int, worker string, crasher ...int) {
	for ; count > 0 && f.sick == nil; count-- {
		f.pairs++
		f.take(f.Screen(make([]game.Fixture, 2), pair(f.pairs, worker, crasher...)))
	}
}

func (f *farm) take(ruling roster.Ruling) {
	f.passed += 2 * len(ruling.Pass)
	f.withheld += len(ruling.Withheld)
	for _, finding := range ruling.Sick {
		f.sick = append(f.sick, finding.Worker)
	}
}

func (f *farm) want(t *testing.T, want string) {
	t.Helper()
	if got := fmt.Sprintf("passed %d, withheld %d, sick %v", f.passed, f.withheld, f.sick); got != want {
		t.Errorf("got %s; want %s", got, want)
	}
}

func TestCrashesWaitForTheFirstGamesOfOthers(t *testing.T) {
	f := newFarm("bad", "good")
	f.play(10, "bad", 0)
	f.want(t, "passed 0, withheld 0, sick []")
	if f.MayPlay("bad") || !f.MayPlay("good") {
		t.Error("only the suspect must wait")
	}
	f.play(20, "good")
	if f.withheld != 20 || fmt.Sprint(f.sick) != "[bad]" {
		t.Errorf("got %+v", f)
	}
}

func TestHeldForfeitsPassWhenNothingMoreCanBeLearnt(t *testing.T) {
	for name, then := range map[string]func(*farm){
		"the other crashes too": func(f *farm) { f.play(1, "other", 0); f.passed -= 2 },
		"the other leaves":      func(f *farm) { f.serve(1, "first"); f.take(f.Review()) },
		"nothing else is left":  func(f *farm) { f.take(f.Settle()) },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFarm("first", "other")
			f.play(10, "first", 0)
			then(f)
			f.want(t, "passed 20, withheld 0, sick []")
			if !f.MayPlay("first") {
				t.Error("it must play again")
			}
		})
	}
}

func TestAForfeitIsNotHeldForEver(t *testing.T) {
	f := newFarm("first", "silent")
	f.play(1, "first", 0)
	f.play(199, "first")
	f.want(t, "passed 398, withheld 0, sick []")
	f.play(1, "first")
	f.want(t, "passed 402, withheld 0, sick []")
}

func TestMachinesThatShareAFaultDoNotVouchForEachOther(t *testing.T) {
	f := newFarm("old1", "old2", "new")
	f.play(10, "old1", 1)
	f.play(10, "old2", 1)
	f.play(20, "new")
	if f.withheld != 40 || fmt.Sprint(f.sick) != "[old1 old2]" {
		t.Errorf("got %+v", f)
	}
}

func TestALargeMachineThatJoinsLateIsNotBlamedForItsFirstResults(t *testing.T) {
	f := newFarm("early")
	for range 20 { // the engine crashes in one pair of ten, anywhere
		f.play(9, "early")
		f.play(1, "early", 0)
	}
	f.serve(64, "early", "late")
	f.play(7, "late", 0) // these end at once
	f.play(57, "late")
	f.want(t, "passed 528, withheld 0, sick []")
}

func TestTheGamesOfALongEncounterAreOnePieceOfEvidence(t *testing.T) {
	r := roster.New([]string{"a", "b"})
	for number := 1; number <= 100; number++ {
		records := pair(number, "one", 0)
		if number > 50 {
			records = pair(number, "other")
		}
		for _, record := range records {
			record.Round = 1 + number/51
			r.Learn(record.Outcome())
		}
	}
	if sick := r.Review().Sick; sick != nil {
		t.Errorf("got %v", sick)
	}
}

func TestStoredGamesCountAfterAResume(t *testing.T) {
	r := roster.New([]string{"a", "b"})
	for number := 1; number <= 40; number++ {
		records := pair(number, "good")
		if number%4 == 0 {
			records = pair(number, "bad", 1)
		}
		for _, record := range records {
			r.Learn(record.Outcome())
		}
	}
	const want = "engine b forfeited in 10 of 10 encounters there, and in 0 of 30 elsewhere"
	if sick := r.Review().Sick; len(sick) != 1 || sick[0].Worker != "bad" || !strings.Contains(sick[0].Reason, want) {
		t.Errorf("got %v", sick)
	}
}

func TestAnOvertakenWorkerRestsUntilTheRunHasDoubledOrIsLeftAlone(t *testing.T) {
	f := newFarm("slow", "quick")
	f.play(600, "quick")
	if !f.Overtaken("slow") || f.Overtaken("slow") {
		t.Error("only the first time is news")
	}
	f.play(599, "quick")
	if f.MayPlay("slow") {
		t.Error("it must still rest")
	}
	f.serve(1)
	if !f.MayPlay("slow") {
		t.Error("it must play if nobody else does")
	}
	f.serve(1, "quick")
	f.play(1, "quick")
	if !f.MayPlay("slow") {
		t.Error("its rest must be over")
	}
}

func TestCrashesOnManyMachinesDoNotUseUpTheHold(t *testing.T) {
	sick := strings.Fields("a b c d e f g h")
	f := newFarm(append(sick, "good")...)
	for _, name := range sick {
		f.play(32, name, 0) // they were in play before any could be stopped
	}
	f.want(t, "passed 0, withheld 0, sick []")
	f.play(20, "good")
	if len(f.sick) != len(sick) {
		t.Errorf("got %v", f.sick)
	}
}

func TestAShortRunPlaysProbesUntilItKnows(t *testing.T) {
	f := newFarm("bad", "good")
	f.play(2, "bad", 0)
	f.play(2, "good")
	for turn := 0; f.IsProbing(); turn++ {
		if f.Probe() == nil {
			t.Fatal("there is no probe")
		}
		if turn%2 == 0 {
			f.take(f.Witness(pair(1, "bad", 0)))
		} else {
			f.take(f.Witness(pair(1, "good")))
		}
	}
	f.want(t, "passed 4, withheld 4, sick [bad]")
}

func TestOneForfeitAmongSoundGamesIsNotWorthProbes(t *testing.T) {
	f := newFarm("one", "other")
	f.play(2, "one")
	f.play(1, "one", 0)
	if f.IsProbing() || f.Probe() != nil {
		t.Error("got a probe")
	}
}
