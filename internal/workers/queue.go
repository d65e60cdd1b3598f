package workers

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// queue names a coordinator's objects in JetStream: one stream of jobs, with a consumer for each run.
type queue struct {
	channel
	js jetstream.JetStream
}

func newQueue(c channel) (queue, error) {
	js, err := jetstream.New(c.Conn, jetstream.WithDefaultTimeout(requestTimeout))
	return queue{c, js}, err
}

func (q queue) name() string { return "arbiter-" + q.queue }

// consumerOf takes a run's digest.
func consumerOf(digest string) string { return "run-" + digest[:min(len(digest), 16)] }

func (q queue) jobSubject(digest string) string { return q.subject("job." + consumerOf(digest)) }

func (q queue) ensureStream(ctx context.Context) (jetstream.Stream, error) {
	return q.createStream(ctx, jetstream.StreamConfig{
		Name:      q.name(),
		Subjects:  []string{q.subject("job.*")},
		Retention: jetstream.WorkQueuePolicy,
		Storage:   jetstream.MemoryStorage,
		MaxAge:    unheldFor, // by then its offer is recalled
	})
}

// ensure makes the stream and a run's consumer, where they are missing.
func (q queue) ensure(ctx context.Context, digest string) error {
	stream, err := q.ensureStream(ctx)
	if err != nil {
		return err
	}
	if _, err = stream.Consumer(ctx, consumerOf(digest)); errors.Is(err, jetstream.ErrConsumerNotFound) {
		_, err = stream.CreateOrUpdateConsumer(ctx, jetstream.ConsumerConfig{
			Durable:       consumerOf(digest),
			FilterSubject: q.jobSubject(digest),
			MaxDeliver:    1,
			MaxWaiting:    100_000,
		})
	}
	return q.explain(err)
}

// publish does not wait for an answer. An offer that no worker takes up is made again.
func (q queue) publish(j job) { _ = q.PublishMsg(q.seal(q.jobSubject(j.Digest), j)) }

func (q queue) removeConsumer(digest string) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = q.js.DeleteConsumer(ctx, q.name(), consumerOf(digest)) // one that stays goes with the stream
}

func (q queue) remove(ctx context.Context) error {
	q.removeStore(ctx)
	if err := q.js.DeleteStream(ctx, q.name()); !errors.Is(err, jetstream.ErrStreamNotFound) {
		return err
	}
	return nil
}
