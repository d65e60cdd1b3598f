package workers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

// listen answers workers until the connection closes.
func (c *Coordinator) listen(ctx context.Context) error {
	return errors.Join(
		serve(c, greetTopic, c.greet),
		serve(c, resultTopic, c.receive),
		serve(c, fileTopic, func(r fileRequest) (answer, error) { return answer{}, c.sendFile(ctx, r) }),
		c.Flush())
}

// errClosing leaves a request unanswered, so that the worker keeps it for the resumed run.
var errClosing = errors.New("the run is stopping")

func serve[T message](c *Coordinator, topic string, handle func(T) (answer, error)) error {
	_, err := c.Subscribe(c.subject(topic), func(request *nats.Msg) {
		var a answer
		value, err := open[T](c.channel, request.Header, request.Data)
		if err == nil {
			a, err = guarded(handle, value)
		}
		reply := c.seal(request.Reply, a)
		if errors.Is(err, errClosing) {
			return
		}
		if err != nil {
			c.observer.Warn("a worker was refused: " + err.Error())
			reply.Header.Set(refusalHeader, text.Clean(text.Clip(err.Error(), 1000)))
		}
		_ = c.PublishMsg(reply) // a worker that hears nothing asks again
	})
	return err
}

func guarded[T any](handle func(T) (answer, error), request T) (_ answer, err error) {
	defer fail.Recover(&err)
	return handle(request)
}

func cleanName(name string) string { return cmp.Or(text.Clean(text.Clip(name, 60)), "unnamed") }

func (c *Coordinator) greet(g greeting) (answer, error) {
	const mostSlots = 4096
	c.mutex.Lock()
	defer c.mutex.Unlock()
	g.Name = cleanName(g.Name)
	g.Slots = min(max(g.Slots, 0), mostSlots)
	before := c.workers[g.ID]
	switch {
	case g.Leaving != "":
		delete(c.workers, g.ID)
		c.countSlots()
		if !c.stopped {
			c.observer.Note(fmt.Sprintf("Worker %s left: %s", g.Name, text.Clip(g.Leaving, 1000)))
		}
	case g.ID != "":
		c.workers[g.ID] = presence{g, time.Now()}
		if before.Slots != g.Slots {
			c.countSlots()
		}
		if before.Slots != g.Slots && g.Slots > 0 {
			c.observer.Note(fmt.Sprintf("Worker %s joined, with %s.", g.Name, text.Count(g.Slots, "slot")))
		}
	}
	if g.Knows == c.digest {
		return answer{Digest: c.digest}, nil
	}
	return answer{Digest: c.digest, Manifest: c.description}, nil
}

// receive takes an encounter that is on offer. Any other is stale: it is stored already, or will be offered in its turn.
func (c *Coordinator) receive(r result) (answer, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	o := c.offers[r.First]
	if c.stopped || o == nil && c.run.Draining() {
		return answer{}, errClosing
	}
	if o == nil || r.Digest != c.digest {
		return answer{}, nil
	}
	records, err := c.review(o.fixtures, r)
	if err != nil {
		return answer{}, fmt.Errorf("%s handed in a corrupt result: %w", cleanName(r.Worker), err)
	}
	delete(c.offers, r.First)
	o.records = records
	close(o.settled)
	return answer{}, nil
}

func (c *Coordinator) review(fixtures []game.Fixture, r result) (records []*game.Record, err error) {
	scaledUnasked := r.TimeFactor != 1 && c.run.Tournament.ReferenceSpeed == 0
	if r.TimeFactor < leastFactor || r.TimeFactor > mostFactor || scaledUnasked {
		return nil, fmt.Errorf("its clocks were multiplied by %g", r.TimeFactor)
	}
	for _, played := range r.Games {
		if len(fixtures) == 0 || played.Number != fixtures[0].Number {
			return nil, fmt.Errorf("game %d is not the encounter's next", played.Number)
		}
		record, err := played.unpack()
		if err == nil {
			err = c.run.Arena.Review(fixtures[0], record)
		}
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", played.Number, err)
		}
		record.Worker = cleanName(r.Worker)
		record.TimeFactor = r.TimeFactor
		records = append(records, record)
		if !record.Voided {
			fixtures = fixtures[1:]
		}
	}
	if len(fixtures) > 0 {
		return nil, fmt.Errorf("game %d is missing", fixtures[0].Number)
	}
	return records, nil
}

func (c *Coordinator) sendFile(ctx context.Context, request fileRequest) error {
	path := c.paths[request.Hash]
	if path == "" {
		return fmt.Errorf("the run has no file with the hash %.70q", request.Hash)
	}
	return c.provide(ctx, request, path)
}
