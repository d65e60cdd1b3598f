package workers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	leastWindow = 16 << 10
	// briskRound is how long a window should take to arrive, since greetings wait behind it on the same connection.
	briskRound  = 400 * time.Millisecond
	partTimeout = 10 * time.Second
)

var errPartMissing = errors.New("the NATS server does not have the next part")

// download reads a file from the coordinator, and says how it goes if it takes a while.
// Read keeps trying until the context ends or it is refused. The caller must check the hash.
func (q queue) download(ctx context.Context, f file, say func(string)) io.ReadCloser {
	return io.NopCloser(&transfer{
		link:   q,
		ctx:    ctx,
		file:   f,
		window: leastWindow,
		meter:  meter{say: say, file: f, began: time.Now(), saidAt: time.Now()},
	})
}

// transfer fetches a file in rounds. Each has the coordinator put a window of it in the store, and reads that from there.
// The coordinator remembers nothing between rounds, so any round can be repeated after any failure.
type transfer struct {
	link   queue
	ctx    context.Context
	file   file
	store  jetstream.Stream // nil until it is looked up
	offset int64            // of the first byte that has not arrived
	window int64
	unread [][]byte
	meter  meter
}

func (t *transfer) Read(buffer []byte) (int, error) {
	for len(t.unread) == 0 {
		if t.offset >= t.file.Size {
			return 0, io.EOF
		}
		if err := t.advance(); err != nil {
			return 0, err
		}
	}
	n := copy(buffer, t.unread[0])
	t.unread[0] = t.unread[0][n:]
	if len(t.unread[0]) == 0 {
		t.unread = t.unread[1:]
	}
	return n, nil
}

// advance plays one round. It fails only if there is no point in another.
func (t *transfer) advance() error {
	err := t.link.explain(t.round())
	switch {
	case t.ctx.Err() != nil:
		return context.Cause(t.ctx)
	case isRefusal(err):
		return fmt.Errorf("downloading %s: %w", t.file.Name, err)
	case errors.Is(err, context.Canceled):
		err = errConnectionLost
	}
	t.meter.report(t.offset, err, time.Now())
	if err != nil {
		t.store = nil // it may be made anew, with another size
		t.window = max(t.window/4, leastWindow)
		rest(t.ctx, retryAfter)
	}
	return nil
}

func (t *transfer) round() error {
	partSize := min(largestPart, max(t.link.MaxPayload()/2, 1))
	request := fileRequest{
		Hash:     t.file.Hash,
		Offset:   t.offset,
		Length:   min(t.window, mostParts*partSize, t.file.Size-t.offset),
		PartSize: partSize,
	}
	began := time.Now()
	_, err := t.link.ask(t.ctx, fileTopic, request, requestTimeout+greetEvery)
	if errors.Is(err, nats.ErrNoResponders) {
		return errors.New("the coordinator is away")
	}
	if err != nil {
		return err
	}
	asked := time.Now()
	if err := t.collect(request); err != nil {
		return err
	}
	t.window = nextWindow(request.Length, asked.Sub(began), time.Since(asked))
	// Other workers need room in the store too.
	t.window = min(t.window, max(t.store.CachedInfo().Config.MaxBytes/8, leastWindow))
	return nil
}

// nextWindow goes by how long the last took to arrive. The time that the request took stands for the link's latency.
func nextWindow(last int64, asking, arriving time.Duration) int64 {
	brisk := briskRound + min(asking, time.Second)
	switch {
	case arriving < brisk:
		return 2 * last
	case arriving > 2*brisk:
		return max(int64(float64(last)*brisk.Seconds()/arriving.Seconds()), leastWindow)
	}
	return last
}

// collect reads a request's parts all at once, and keeps those before the first that fails.
func (t *transfer) collect(request fileRequest) (err error) {
	ctx, cancel := t.link.health.await(t.ctx, partTimeout)
	defer cancel()
	if t.store == nil {
		if t.store, err = t.link.js.Stream(ctx, t.link.storeName()); err != nil {
			return err
		}
	}
	parts := request.parts()
	data := make([][]byte, len(parts))
	failures := make([]error, len(parts))
	var reading sync.WaitGroup
	for i, p := range parts {
		reading.Go(func() { data[i], failures[i] = t.readPart(ctx, p) })
	}
	reading.Wait()
	for i, p := range parts {
		if failures[i] != nil {
			return failures[i]
		}
		t.unread = append(t.unread, data[i])
		t.offset += p.length
	}
	return nil
}

// readPart looks a few times, since any replica may answer, and it may be a moment behind.
func (t *transfer) readPart(ctx context.Context, p part) ([]byte, error) {
	for pause := 5 * time.Millisecond; ; pause *= 3 {
		found, err := t.store.GetLastMsgForSubject(ctx, t.link.partSubject(t.file.Hash, p))
		if err != nil && !errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil, err
		}
		if err == nil && int64(len(found.Data)) == p.length {
			return found.Data, nil
		}
		if pause > retryAfter || !rest(ctx, pause) {
			return nil, cmp.Or(ctx.Err(), errPartMissing)
		}
	}
}
