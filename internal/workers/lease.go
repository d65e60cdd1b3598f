package workers

import (
	"context"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"arbiter/internal/base/fail"
	"arbiter/internal/pool"
	"arbiter/internal/rules/game"
)

// leaser takes a run's jobs from the queue on behalf of a worker, and hands their games in.
type leaser struct {
	queue
	name, digest string
	lease        time.Duration
	factor       float64
	drain        <-chan struct{}
}

// playFunc gets an encounter played. It returns nothing if the context ends first.
type playFunc func(context.Context, []game.Fixture) []*game.Record

// playOn feeds the queue's jobs to a pool of this machine's slots, with one lease at a time for each slot.
// It returns when the context ends or something fails, or with nil once a drain has let the leased jobs finish.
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
	in.encounters <- pool.Encounter{Fixtures: fixtures, Deliver: func(records []*game.Record) { played <- records }}
	in.announce()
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

func (in *inbox) announce() {
	select {
	case in.news <- struct{}{}:
	default: // the pool has yet to hear the last
	}
}

func (in *inbox) close() {
	close(in.encounters)
	in.announce()
}

// serve leases one job after another, until the context ends or the drain closes.
func (l *leaser) serve(ctx context.Context, play playFunc) (err error) {
	defer fail.Recover(&err)
	var consumer jetstream.Consumer
	for ctx.Err() == nil && !closed(l.drain) {
		leased, err := l.nextLease(ctx, &consumer)
		if err != nil { // the queue is empty, or is being rebuilt
			consumer = nil
			rest(ctx, retryAfter)
			continue
		}
		if err := l.fulfil(ctx, leased, play); err != nil {
			return err
		}
	}
	return nil
}

// nextLease waits a while for a job. It looks the consumer up if that is nil.
func (l *leaser) nextLease(ctx context.Context, consumer *jetstream.Consumer) (_ jetstream.Msg, err error) {
	if *consumer == nil {
		if *consumer, err = l.js.Consumer(ctx, l.queue.name(), consumerName); err != nil {
			return nil, err
		}
	}
	waiting, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return (*consumer).Next(jetstream.FetchContext(waiting))
}

// fulfil sees a job through. Whatever it fails to tell the queue, the end of the lease makes up for.
func (l *leaser) fulfil(ctx context.Context, leased jetstream.Msg, play playFunc) error {
	j, err := open[job](l.channel, leased.Headers(), leased.Data())
	if err != nil || j.Digest != l.digest || len(j.Fixtures) == 0 {
		_ = leased.Term() // it is not of our run; if it is the coordinator's, that will offer it again
		rest(ctx, greetEvery)
		return nil
	}
	release := l.hold(ctx, leased)
	records := play(ctx, j.Fixtures)
	err = context.Cause(ctx)
	if err == nil {
		err = l.handIn(ctx, l.resultOf(records))
	}
	release()
	if err != nil {
		_ = leased.Nak()
		return err
	}
	_ = leased.Ack()
	return nil
}

// hold renews a lease until it is released.
func (l *leaser) hold(ctx context.Context, leased jetstream.Msg) (release func()) {
	holding, stop := context.WithCancel(ctx)
	var renewing sync.WaitGroup
	renewing.Go(func() {
		for rest(holding, l.lease/4) {
			_ = leased.InProgress()
		}
	})
	return func() {
		stop()
		renewing.Wait()
	}
}

// resultOf packs an encounter's games. It bounds their evidence, so that the message fits any server.
func (l *leaser) resultOf(records []*game.Record) result {
	const mostEvidence = 256 << 10
	r := result{Digest: l.digest, Worker: l.name, First: records[0].Number, TimeFactor: l.factor}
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

func (l *leaser) handIn(ctx context.Context, played result) error {
	for {
		_, err := l.ask(ctx, resultTopic, played, requestTimeout)
		if err == nil || isRefusal(err) {
			return err
		}
		if !rest(ctx, retryAfter) {
			return ctx.Err()
		}
	}
}
