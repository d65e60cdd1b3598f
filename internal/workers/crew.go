package workers

import (
	"context"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"arbiter/arena"
	"arbiter/internal/base/fail"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/placement"
)

// crew is one machine's slots. The coordinator's own take their jobs from the queue like any worker's.
type crew struct {
	queue
	name, digest string
	lease, wait  time.Duration
	factor       float64
	drain        <-chan struct{}
}

// player plays one game. It is an arena's table, except in benchmarks.
type player func(context.Context, game.Fixture) (*game.Record, error)

// work plays until the context ends, the drain closes, or a slot fails.
func (c *crew) work(ctx context.Context, a *arena.Arena, plan placement.Plan) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var group sync.WaitGroup
	for slot := range plan.Slots {
		group.Go(func() {
			table := a.NewSlot(plan.CPUsOf(slot))
			defer table.Close()
			if err := c.slot(ctx, table.Play); err != nil {
				stop(err)
			}
		})
	}
	group.Wait()
	return context.Cause(ctx)
}

func closed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

func (c *crew) slot(ctx context.Context, play player) (err error) {
	defer fail.Recover(&err)
	var consumer jetstream.Consumer
	for ctx.Err() == nil && !closed(c.drain) {
		var leased jetstream.Msg
		if consumer == nil {
			consumer, err = c.js.Consumer(ctx, c.queue.name(), consumerName)
		}
		if err == nil {
			waiting, cancel := context.WithTimeout(ctx, 2*time.Second)
			leased, err = consumer.Next(jetstream.FetchContext(waiting))
			cancel()
		}
		if err != nil { // the queue is empty, or is being rebuilt
			consumer, err = nil, nil
			rest(ctx, retryAfter)
		} else if err := c.take(ctx, leased, play); err != nil {
			return err
		}
	}
	return nil
}

// take sees a job through. Whatever it fails to tell the queue, the end of the lease makes up for.
func (c *crew) take(ctx context.Context, leased jetstream.Msg, play player) error {
	j, err := open[job](c.channel, leased.Headers(), leased.Data())
	if err != nil || j.Digest != c.digest || len(j.Fixtures) == 0 {
		_ = leased.Term() // it is not of our run; if it is the coordinator's, that will offer it again
		rest(ctx, greetEvery)
		return nil
	}
	holding, release := context.WithCancel(ctx)
	defer release()
	go func() {
		for rest(holding, c.lease/4) {
			_ = leased.InProgress()
		}
	}()
	played, err := c.play(ctx, j, play)
	if err == nil {
		err = c.handIn(ctx, played)
	}
	if release(); err != nil {
		_ = leased.Nak()
		return err
	}
	_ = leased.Ack()
	return nil
}

func (c *crew) play(ctx context.Context, j job, play player) (result, error) {
	played, evidence := result{Digest: c.digest, Worker: c.name, First: j.Fixtures[0].Number, TimeFactor: c.factor}, 0
	for fixtures := j.Fixtures; len(fixtures) > 0; {
		fixtures[0].TimeFactor = c.factor
		record, err := play(ctx, fixtures[0])
		if err != nil {
			return played, err
		}
		if f := record.Fault; f != nil {
			const mostEvidence = 256 << 10
			if evidence += len(f.Commands) + len(f.Dialogue) + len(f.Stderr); evidence > mostEvidence {
				f.Commands, f.Dialogue, f.Stderr = "", "", "(left out, since this encounter has many forfeits)"
			}
		}
		if played.Games = append(played.Games, pack(record)); !record.Voided {
			fixtures = fixtures[1:]
		}
		if c.wait > 0 {
			rest(ctx, c.wait)
		}
	}
	return played, nil
}

func (c *crew) handIn(ctx context.Context, played result) error {
	for {
		_, err := c.ask(ctx, resultTopic, played, requestTimeout)
		if err == nil || isRefusal(err) {
			return err
		}
		if !rest(ctx, retryAfter) {
			return ctx.Err()
		}
	}
}
