package workers

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const consumerName = "workers"

// queue names one run's objects in JetStream.
type queue struct {
	channel
	js jetstream.JetStream
}

func newQueue(c channel) (queue, error) {
	js, err := jetstream.New(c.Conn, jetstream.WithDefaultTimeout(requestTimeout))
	return queue{c, js}, err
}

func (q queue) name() string { return "arbiter-" + q.queue }

// ensure makes the stream and its consumer, and returns how many jobs it holds.
// Each job has a subject of its own, which holds one message, so that offering it again changes nothing.
func (q queue) ensure(ctx context.Context, lease time.Duration) (jobs int, err error) {
	stream, err := q.createStream(ctx, jetstream.StreamConfig{
		Name:                 q.name(),
		Subjects:             []string{q.subject("job.*")},
		Retention:            jetstream.WorkQueuePolicy,
		Storage:              jetstream.MemoryStorage,
		MaxMsgsPerSubject:    1,
		Discard:              jetstream.DiscardNew,
		DiscardNewPerSubject: true,
	})
	if err != nil {
		return 0, err
	}
	if stream.CachedInfo().State.Consumers == 0 {
		_, err = stream.CreateOrUpdateConsumer(ctx, jetstream.ConsumerConfig{
			Durable:       consumerName,
			AckWait:       lease,
			MaxAckPending: -1,
			MaxWaiting:    100_000,
		})
	}
	return int(stream.CachedInfo().State.Msgs), err
}

// publish does not wait for an answer. The coordinator counts the jobs in the stream, and publishes again if any is missing.
func (q queue) publish(jobs ...job) {
	for _, j := range jobs {
		subject := q.subject(fmt.Sprintf("job.%d", j.Fixtures[0].Number))
		_ = q.PublishMsg(q.seal(subject, j))
	}
}

// withdrawAll empties the queue.
func (q queue) withdrawAll(ctx context.Context) {
	if stream, err := q.js.Stream(ctx, q.name()); err == nil {
		_ = stream.Purge(ctx) // a job that stays is only played for nothing
	}
}

func (q queue) remove(ctx context.Context) error {
	q.removeStore(ctx)
	if err := q.js.DeleteStream(ctx, q.name()); !errors.Is(err, jetstream.ErrStreamNotFound) {
		return err
	}
	return nil
}
