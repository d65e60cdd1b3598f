package pool_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"arbiter/internal/pool"
	"arbiter/internal/rules/game"
)

// The tests run in a bubble with a clock of its own, in which each encounter takes exactly a minute.
const encounterTime = time.Minute

// site plays with no engines, and keeps a diary.
type site struct {
	whole     bool
	mostSlots int
	weights   map[string]int // by run
	refuse    error
	before    func(run string, e pool.Encounter) error // may fail an encounter

	mutex    sync.Mutex
	open     int
	playing  int
	peak     int
	admitted int
	played   []string // such as "a:1,2", in the order of starting
}

func (s *site) Admit(_ context.Context, run *pool.Run) (pool.Terms, error) {
	if s.refuse != nil {
		return pool.Terms{}, s.refuse
	}
	s.change(func() { s.admitted++ })
	terms := pool.Terms{MostSlots: math.MaxInt, Whole: s.whole, Weight: s.weights[run.Key]}
	if s.mostSlots > 0 {
		terms.MostSlots = s.mostSlots
	}
	terms.Leave = func() { s.change(func() { s.admitted-- }) }
	terms.Open = func(int) pool.Slot {
		s.change(func() { s.open++ })
		return slot{s, run.Key}
	}
	return terms, nil
}

func (s *site) change(change func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change()
}

func (s *site) diary() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return strings.Join(s.played, " ")
}

type slot struct {
	*site
	run string
}

func (s slot) Play(ctx context.Context, e pool.Encounter) error {
	var numbers []string
	var records []*game.Record
	for _, fixture := range e.Fixtures {
		numbers = append(numbers, fmt.Sprint(fixture.Number))
		records = append(records, &game.Record{Seat: fixture.Seat})
	}
	s.change(func() {
		s.played = append(s.played, s.run+":"+strings.Join(numbers, ","))
		s.playing++
		s.peak = max(s.peak, s.playing)
	})
	defer s.change(func() { s.playing-- })
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(encounterTime):
	}
	if s.before != nil {
		if err := s.before(s.run, e); err != nil {
			return err
		}
	}
	e.Deliver(records)
	return nil
}

func (s slot) Close() { s.change(func() { s.open-- }) }

// schedule is a run of paired games.
type schedule struct {
	pool.Run
	news  chan struct{}
	drain chan struct{}

	mutex     sync.Mutex
	issued    int
	available int // the games after these wait for news
	delivered []int
}

func newSchedule(key string, games, perEncounter int) *schedule {
	s := &schedule{available: games, news: make(chan struct{}, 1), drain: make(chan struct{})}
	s.Run = pool.Run{Key: key, News: s.news, Drain: s.drain}
	s.Next = func() (pool.Encounter, error) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		if s.issued == games {
			return pool.Encounter{}, pool.ErrNoMore
		}
		e := pool.Encounter{Deliver: s.deliver}
		for len(e.Fixtures) < perEncounter && s.issued < s.available {
			s.issued++
			e.Fixtures = append(e.Fixtures, game.Fixture{Seat: game.Seat{Number: s.issued, Pair: (s.issued + 1) / 2}})
		}
		return e, nil
	}
	return s
}

func (s *schedule) deliver(records []*game.Record) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, record := range records {
		s.delivered = append(s.delivered, record.Number)
	}
}

func (s *schedule) release(games int) {
	s.mutex.Lock()
	s.available = games
	s.mutex.Unlock()
	s.news <- struct{}{}
}

// wantEachOnce wants the games from 1 to last, and no others.
func (s *schedule) wantEachOnce(t *testing.T, last int) {
	t.Helper()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var want []int
	for number := range last {
		want = append(want, number+1)
	}
	if got := slices.Sorted(slices.Values(s.delivered)); !slices.Equal(got, want) {
		t.Errorf("run %s got the games %v, want 1 to %d", s.Key, got, last)
	}
}

// start plays a run in the background, and returns once the pool has settled.
func start(ctx context.Context, p *pool.Pool, s *schedule) <-chan error {
	ended := make(chan error, 1)
	go func() { ended <- p.Play(ctx, s.Work()) }()
	synctest.Wait()
	return ended
}

// inBubble runs a test on a pool with one site, and wants that left clean. A bubble also fails on a leaked goroutine.
func inBubble(t *testing.T, s *site, slots int, test func(*testing.T, *pool.Pool)) {
	synctest.Test(t, func(t *testing.T) {
		p := pool.New(s)
		defer p.Close()
		p.Resize(s, slots)
		test(t, p)
		s.change(func() {
			if s.open != 0 || s.admitted != 0 {
				t.Errorf("%d slots are open and %d runs admitted after the end", s.open, s.admitted)
			}
		})
	})
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestSlotsPlaySideBySideAndThePoolOutlivesARun(t *testing.T) {
	s := &site{}
	inBubble(t, s, 3, func(t *testing.T, p *pool.Pool) {
		for _, key := range []string{"a", "b"} {
			run, began := newSchedule(key, 24, 2), time.Now()
			want(t, "error", p.Play(t.Context(), run.Work()), nil)
			want(t, "time for 12 pairs on 3 slots", time.Since(began), 4*encounterTime)
			run.wantEachOnce(t, 24)
		}
	})
}

func TestHowEncountersAreShared(t *testing.T) {
	for _, c := range []struct {
		whole, splitPairs bool
		want              string
	}{
		{false, false, "a:1,2 a:3,4"},
		{false, true, "a:1 a:2 a:3 a:4"},
		{true, false, "a:1,2,3,4"},
	} {
		s := &site{whole: c.whole}
		inBubble(t, s, 1, func(t *testing.T, p *pool.Pool) {
			run := newSchedule("a", 4, 4)
			run.SplitPairs = c.splitPairs
			want(t, "error", p.Play(t.Context(), run.Work()), nil)
			want(t, "shares", s.diary(), c.want)
		})
	}
}

func TestALaterRunGetsOnlyIdleSlots(t *testing.T) {
	s := &site{}
	inBubble(t, s, 1, func(t *testing.T, p *pool.Pool) {
		first, second := newSchedule("a", 6, 2), newSchedule("b", 4, 2)
		first.available = 4
		firstEnded := start(t.Context(), p, first)
		secondEnded := start(t.Context(), p, second)
		time.Sleep(2*encounterTime + time.Second)
		first.release(6)
		want(t, "errors", errors.Join(<-firstEnded, <-secondEnded), nil)
		want(t, "order", s.diary(), "a:1,2 a:3,4 b:1,2 a:5,6 b:3,4")
	})
}

func TestResizingLosesNoGame(t *testing.T) {
	s := &site{}
	inBubble(t, s, 0, func(t *testing.T, p *pool.Pool) {
		run := newSchedule("a", 40, 2)
		ended := start(t.Context(), p, run)
		want(t, "played with no slots", s.diary(), "")
		p.Resize(s, 4)
		synctest.Wait()
		p.Resize(s, 0)
		time.Sleep(time.Hour)
		run.wantEachOnce(t, 8)
		s.change(func() { want(t, "open slots of an empty pool", s.open, 0) })
		p.Resize(s, 2)
		synctest.Wait()
		p.Resize(s, 1)
		p.Resize(s, 2) // the second slot is still there, and must not be doubled
		began := time.Now()
		want(t, "error", <-ended, nil)
		want(t, "time for 16 pairs on 2 slots", time.Since(began), 8*encounterTime)
		run.wantEachOnce(t, 40)
	})
}

func TestARunEndsThoughItsLastSlotHasGone(t *testing.T) {
	s := &site{}
	inBubble(t, s, 1, func(t *testing.T, p *pool.Pool) {
		ended := start(t.Context(), p, newSchedule("a", 2, 2))
		p.Resize(s, 0)
		want(t, "error", <-ended, nil)
	})
}

func TestARunGetsNoMoreSlotsThanItsTermsAllow(t *testing.T) {
	s := &site{mostSlots: 2}
	inBubble(t, s, 5, func(t *testing.T, p *pool.Pool) {
		want(t, "error", p.Play(t.Context(), newSchedule("a", 20, 2).Work()), nil)
		want(t, "most at once", s.peak, 2)
	})
}

func TestADrainFinishesTheRunningEncounters(t *testing.T) {
	inBubble(t, &site{}, 2, func(t *testing.T, p *pool.Pool) {
		run := newSchedule("a", 40, 2)
		ended := start(t.Context(), p, run)
		close(run.drain)
		want(t, "error", <-ended, nil)
		run.wantEachOnce(t, 4)
	})
}

func TestACancelledRunStopsAtOnce(t *testing.T) {
	inBubble(t, &site{}, 2, func(t *testing.T, p *pool.Pool) {
		ctx, cancel := context.WithCancelCause(t.Context())
		run, began := newSchedule("a", 40, 2), time.Now()
		ended := start(ctx, p, run)
		cause := errors.New("enough")
		cancel(cause)
		want(t, "error", <-ended, cause)
		want(t, "time", time.Since(began), 0)
		run.wantEachOnce(t, 0)
	})
}

func TestAFailureStopsItsOwnRunAlone(t *testing.T) {
	for says, fault := range map[string]func() error{
		"no disk":        func() error { return errors.New("no disk") },
		"internal error": func() error { panic("a bug") },
	} {
		s := &site{before: func(run string, _ pool.Encounter) error {
			if run == "bad" {
				return fault()
			}
			return nil
		}}
		inBubble(t, s, 2, func(t *testing.T, p *pool.Pool) {
			badPlan := newSchedule("plan", 4, 2)
			badPlan.Next = func() (pool.Encounter, error) { return pool.Encounter{}, fault() }
			good := newSchedule("good", 8, 2)
			failures := []<-chan error{start(t.Context(), p, newSchedule("bad", 40, 2)), start(t.Context(), p, badPlan)}
			want(t, "error of the good run", p.Play(t.Context(), good.Work()), nil)
			good.wantEachOnce(t, 8)
			for _, ended := range failures {
				if err := <-ended; err == nil || !strings.Contains(err.Error(), says) {
					t.Errorf("got %v, want %q", err, says)
				}
			}
		})
	}
}

func TestAnEncounterThatIsHandedBackIsPlayedElsewhere(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		here, away := &site{}, &site{whole: true}
		p := pool.New(here, away)
		defer p.Close()
		away.before = func(string, pool.Encounter) error {
			p.Resize(away, 0)
			return pool.ErrHandedBack
		}
		p.Resize(away, 2)
		run := newSchedule("a", 6, 2)
		ended := start(t.Context(), p, run)
		time.Sleep(time.Hour)
		p.Resize(here, 1)
		want(t, "error", <-ended, nil)
		want(t, "order", here.diary(), "a:1,2 a:3,4 a:5,6")
		run.wantEachOnce(t, 6)
	})
}

func TestARunThatASiteRefusesLeavesTheOthers(t *testing.T) {
	willing, unwilling := &site{}, &site{refuse: errors.New("no")}
	p := pool.New(willing, unwilling)
	defer p.Close()
	p.Resize(willing, 1)
	want(t, "error", p.Play(t.Context(), newSchedule("a", 2, 2).Work()), unwilling.refuse)
	want(t, "runs admitted", willing.admitted, 0)
	want(t, "played", willing.diary(), "")
}
