package pool_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arbiter/internal/pool"
	"arbiter/internal/rules/game"
)

// startFor is start for a run with an owner.
func startFor(ctx context.Context, p *pool.Pool, s *schedule, owner int64) <-chan error {
	ended := make(chan error, 1)
	go func() { ended <- p.PlayFor(ctx, s.Work(), owner) }()
	synctest.Wait()
	return ended
}

func TestARunThatMovesUpTakesOverAsEncountersEnd(t *testing.T) {
	s := &site{}
	inBubble(t, s, 1, func(t *testing.T, p *pool.Pool) {
		a, b := newSchedule("a", 6, 2), newSchedule("b", 4, 2)
		p.SetOrder([]int64{1})
		aEnded := startFor(t.Context(), p, a, 1)
		time.Sleep(encounterTime / 2)
		p.SetOrder([]int64{2, 1})
		want(t, "b's error", <-startFor(t.Context(), p, b, 2), nil)
		want(t, "a's error", <-aEnded, nil)
		want(t, "order", s.diary(), "a:1,2 b:1,2 b:3,4 a:3,4 a:5,6")
		a.wantEachOnce(t, 6)
		b.wantEachOnce(t, 4)
	})
}

func TestARunWhoseOwnerIsLeftOutIsHeld(t *testing.T) {
	s := &site{}
	inBubble(t, s, 1, func(t *testing.T, p *pool.Pool) {
		a := newSchedule("a", 4, 2)
		p.SetOrder([]int64{1})
		ended := startFor(t.Context(), p, a, 1)
		p.SetOrder(nil)
		time.Sleep(10 * encounterTime)
		want(t, "played while held", s.diary(), "a:1,2")
		want(t, "load while held", p.Uses(s)[1].Load, 0)
		p.SetOrder([]int64{1})
		want(t, "error", <-ended, nil)
		a.wantEachOnce(t, 4)
	})
}

func TestASlotThatIsSetAsideHandsBackTheRestOfItsEncounter(t *testing.T) {
	for name, setAside := range map[string]func(*pool.Pool, *site){
		"held":   func(p *pool.Pool, _ *site) { p.SetOrder(nil) },
		"shrunk": func(p *pool.Pool, s *site) { p.Resize(s, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			s := &site{}
			s.before = func(_ string, e pool.Encounter) error {
				if !e.Unwanted() {
					return nil
				}
				e.Deliver([]*game.Record{{Seat: e.Fixtures[0].Seat}})
				return pool.Rest(e.Fixtures[1:])
			}
			inBubble(t, s, 1, func(t *testing.T, p *pool.Pool) {
				a := newSchedule("a", 4, 2)
				p.SetOrder([]int64{1})
				ended := startFor(t.Context(), p, a, 1)
				setAside(p, s)
				time.Sleep(10 * encounterTime)
				p.SetOrder([]int64{1})
				p.Resize(s, 1)
				want(t, "error", <-ended, nil)
				want(t, "order", s.diary(), "a:1,2 a:2 a:3,4")
				a.wantEachOnce(t, 4)
			})
		})
	}
}

func TestAGameOfManyThreadsWaitsForRoomAndIsNotOvertaken(t *testing.T) {
	s := &site{weights: map[string]int{"light": 1, "heavy": 4}}
	inBubble(t, s, 4, func(t *testing.T, p *pool.Pool) {
		light, heavy := newSchedule("light", 16, 2), newSchedule("heavy", 6, 2)
		p.SetOrder([]int64{2, 1})
		began := time.Now()
		lightEnded := startFor(t.Context(), p, light, 1)
		heavyEnded := startFor(t.Context(), p, heavy, 2)
		time.Sleep(encounterTime * 3 / 2)
		want(t, "the heavy run's use", p.Uses(s)[2], pool.Use{Load: 4, InPlay: 1, Sated: true})
		want(t, "the light run's use", p.Uses(s)[1], pool.Use{})
		want(t, "error", <-heavyEnded, nil)
		want(t, "time for one light round and three heavy pairs", time.Since(began), 4*encounterTime)
		want(t, "error", <-lightEnded, nil)
		light.wantEachOnce(t, 16)
		heavy.wantEachOnce(t, 6)
	})
}

func TestRunsThatEachWantOneSlotPlaySideBySide(t *testing.T) {
	s := &site{mostSlots: 1}
	inBubble(t, s, 2, func(t *testing.T, p *pool.Pool) {
		p.SetOrder([]int64{1, 2})
		began := time.Now()
		aEnded := startFor(t.Context(), p, newSchedule("a", 6, 2), 1)
		want(t, "use", p.Uses(s)[1], pool.Use{Load: 1, InPlay: 1, Sated: true})
		want(t, "error", <-startFor(t.Context(), p, newSchedule("b", 6, 2), 2), nil)
		want(t, "error", <-aEnded, nil)
		want(t, "time", time.Since(began), 3*encounterTime)
	})
}

func TestALaterRunGetsTheSlotsThatAHeavyOneCannotUse(t *testing.T) {
	s := &site{weights: map[string]int{"light": 1, "heavy": 2}}
	inBubble(t, s, 3, func(t *testing.T, p *pool.Pool) {
		p.SetOrder([]int64{1, 2})
		began := time.Now()
		heavyEnded := startFor(t.Context(), p, newSchedule("heavy", 8, 2), 1)
		want(t, "error", <-startFor(t.Context(), p, newSchedule("light", 8, 2), 2), nil)
		want(t, "error", <-heavyEnded, nil)
		want(t, "time for four pairs of each", time.Since(began), 4*encounterTime)
	})
}

func TestARunIsToldWhileItWaitsForSlots(t *testing.T) {
	inBubble(t, &site{}, 1, func(t *testing.T, p *pool.Pool) {
		p.SetOrder([]int64{1, 2})
		firstEnded := startFor(t.Context(), p, newSchedule("a", 4, 2), 1)
		b := newSchedule("b", 4, 2)
		began := time.Now()
		var changes []string
		b.Waiting = func(waiting bool) { changes = append(changes, fmt.Sprint(waiting, " ", time.Since(began))) }
		want(t, "error", <-startFor(t.Context(), p, b, 2), nil)
		want(t, "error", <-firstEnded, nil)
		want(t, "changes", strings.Join(changes, ", "), "true 0s, false 2m0s, false 3m0s, true 4m0s")
	})
}
