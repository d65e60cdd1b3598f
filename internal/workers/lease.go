package workers

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"arbiter/internal/base/fail"
	"arbiter/internal/pool"
	"arbiter/internal/rules/game"
)

// leaser takes a run's jobs from the queue on behalf of a worker, and hands their games in.
type leaser struct {
	queue
	state            *workerState
	id, name, digest string
	factor           float64
	leaving          context.Context // ends when no more are to be taken
}

// playFunc gets an encounter played. It returns nothing if the context ends first.
type playFunc func(context.Context, []game.Fixture) []*game.Record

// playOn feeds the queue's jobs to a pool of this machine's slots, with one lease at a time for each slot.
// It returns when the context ends or something fails, or with nil once it is leaving and its jobs are done.
func (l *leaser) playOn(ctx context.Context, run *pool.Run) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	leased := newInbox(run.Placement.Slots)
	run.Next = leased.next
	run.News = leased.news
	here := &pool.Local{Worker: l.name, TimeFactor: l.factor}
	slots := pool.New(here)
	defer slots.Close()
	slots.Resize(here, run.Placement.Slots)

	var leases, playing sync.WaitGroup
	playing.Go(func() { stop(slots.Play(ctx, run.Work())) })
	for range run.Placement.Slots {
		leases.Go(func() {
			if err := l.serve(ctx, leased.play); err != nil {
				stop(err)
			}
		})
	}
	leases.Wait()
	err := context.Cause(ctx)
	leased.close()
	playing.Wait()
	return err
}

// inbox passes leased encounters to the pool.
type inbox struct {
	encounters chan pool.Encounter
	news       chan struct{}
}

func newInbox(size int) *inbox {
	return &inbox{encounters: make(chan pool.Encounter, size), news: make(chan struct{}, 1)}
}

func (in *inbox) play(ctx context.Context, fixtures []game.Fixture) []*game.Record {
	played := make(chan []*game.Record, 1)
	deliver := func(records []*game.Record) { played <- records }
	select {
	case in.encounters <- pool.Encounter{Fixtures: fixtures, Deliver: deliver, Dropped: ctx}:
	case <-ctx.Done():
		return nil
	}
	signal(in.news)
	select {
	case records := <-played:
		return records
	case <-ctx.Done():
		return nil
	}
}

func (in *inbox) next() (pool.Encounter, error) {
	select {
	case encounter, open := <-in.encounters:
		if !open {
			return encounter, pool.ErrNoMore
		}
		return encounter, nil
	default:
		return pool.Encounter{}, nil
	}
}

func (in *inbox) close() {
	close(in.encounters)
	signal(in.news)
}

// serve plays one job after another, until the context ends or the leaser is leaving.
func (l *leaser) serve(ctx context.Context, play playFunc) (err error) {
	defer fail.Recover(&err)
	var consumer jetstream.Consumer
	for ctx.Err() == nil && l.leaving.Err() == nil {
		j, err := l.nextJob(&consumer)
		if isRefusal(err) {
			return err
		}
		if err != nil { // the queue is being rebuilt
			consumer = nil
			rest(l.leaving, retryAfter)
		}
		if j == nil {
			continue
		}
		if err := l.fulfil(ctx, *j, play); err != nil {
			return err
		}
	}
	return nil
}

// nextJob waits a while, and returns nil if none comes. It looks the consumer up if that is nil.
func (l *leaser) nextJob(consumer *jetstream.Consumer) (_ *job, err error) {
	waiting, cancel := context.WithTimeout(l.leaving, 2*time.Second)
	defer cancel()
	if *consumer == nil {
		if *consumer, err = l.js.Consumer(waiting, l.queue.name(), consumerOf(l.digest)); err != nil {
			return nil, l.explain(err)
		}
	}
	taken, err := (*consumer).Next(jetstream.FetchContext(waiting))
	if errors.Is(err, nats.ErrTimeout) || errors.Is(err, context.DeadlineExceeded) {
		return nil, nil
	}
	if err != nil {
		return nil, l.explain(err)
	}
	_ = taken.Ack() // from here on our greetings hold it; if this is lost, it expires
	j, err := open[job](l.channel, taken.Headers(), taken.Data())
	if err != nil || j.Digest != l.digest || len(j.Fixtures) == 0 {
		return nil, nil // it is not the coordinator's
	}
	return &j, nil
}

// fulfil sees a job through, unless the coordinator drops it.
func (l *leaser) fulfil(ctx context.Context, j job, play playFunc) error {
	ctx, drop := context.WithCancel(ctx)
	defer drop()
	if !l.state.takeUp(j, drop) {
		return nil
	}
	defer l.state.letGo(j.Ticket)
	records := play(ctx, j.Fixtures)
	if ctx.Err() != nil {
		return nil
	}
	return l.handIn(ctx, l.resultOf(j.Ticket, records))
}

// resultOf packs an encounter's games. It bounds their evidence, so that the message fits any server.
func (l *leaser) resultOf(number ticket, records []*game.Record) result {
	const mostEvidence = 256 << 10
	r := result{Ticket: number, ID: l.id, Worker: l.name, TimeFactor: l.factor}
	evidence := 0
	for _, record := range records {
		if f := record.Fault; f != nil {
			evidence += len(f.Commands) + len(f.Dialogue) + len(f.Stderr)
			if evidence > mostEvidence {
				f.Commands, f.Dialogue = "", ""
				f.Stderr = "(left out, since this encounter has many forfeits)"
			}
		}
		r.Games = append(r.Games, pack(record))
	}
	return r
}

// handIn keeps trying until the context ends. It fails only if it is refused.
func (l *leaser) handIn(ctx context.Context, played result) error {
	for {
		_, err := l.ask(ctx, resultTopic, played, requestTimeout)
		if err == nil || isRefusal(err) {
			return err
		}
		if !rest(ctx, retryAfter) {
			return nil
		}
	}
}
