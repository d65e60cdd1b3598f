package workers

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"
)

// checkServer fails if a coordinator cannot work through this server and account.
func (q queue) checkServer(ctx context.Context) error {
	_, err := q.js.AccountInfo(ctx)
	return q.explain(err)
}

// createStream makes or finds a stream, whose cached info is then fresh.
func (q queue) createStream(ctx context.Context, config jetstream.StreamConfig) (jetstream.Stream, error) {
	stream, err := q.js.CreateStream(ctx, config)
	return stream, q.explain(err)
}
