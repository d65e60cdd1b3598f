package workers

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// The store is a stream that holds the parts of files that workers have lately asked for. New parts push out the
// oldest, so neither its size nor anyone's memory depends on the size of a file. A part that is gone is asked for again.
const (
	storeBytes = 8 << 20
	partLife   = time.Minute
	// largestPart is well within the 1 MB that a NATS server takes by default.
	largestPart = 128 << 10
	mostParts   = 8
	// mostSending is how many requests are served at a time. More would push out parts before they are read.
	mostSending = 4
)

// fileRequest asks that a stretch of a file be put in the store.
type fileRequest struct {
	Hash           string
	Offset, Length int64
	PartSize       int64
}

type part struct{ offset, length int64 }

func (r fileRequest) valid() bool {
	sized := r.PartSize > 0 && r.PartSize <= largestPart
	return sized && r.Offset >= 0 && r.Length > 0 && r.Length <= mostParts*r.PartSize
}

func (r fileRequest) parts() []part {
	var parts []part
	for done := int64(0); done < r.Length; done += r.PartSize {
		parts = append(parts, part{r.Offset + done, min(r.PartSize, r.Length-done)})
	}
	return parts
}

func (q queue) storeName() string { return "arbiter_files-" + q.queue }

func (q queue) partSubject(hash string, p part) string {
	return q.subject(fmt.Sprintf("part.%s.%d.%d", hash, p.offset, p.length))
}

// provide puts what a worker asks for in the store, within requestTimeout. An error is a reason to refuse the worker.
// Trouble that may pass is no error: the worker misses a part, and asks again.
func (q queue) provide(ctx context.Context, request fileRequest, path string) error {
	if !request.valid() {
		return errors.New("its request for a part of a file is malformed")
	}
	ctx, cancel := q.health.await(ctx, requestTimeout)
	defer cancel()
	select {
	case q.health.sending <- struct{}{}:
		defer func() { <-q.health.sending }()
	case <-ctx.Done():
		return nil
	}
	if err := q.putParts(ctx, request, path); isRefusal(err) {
		return err
	}
	return nil
}

func (q queue) putParts(ctx context.Context, request fileRequest, path string) error {
	source, err := os.Open(path)
	if err != nil {
		return refusal{err}
	}
	defer source.Close()
	if _, err := q.createStream(ctx, q.storeConfig()); err != nil {
		return err
	}
	buffer := make([]byte, request.PartSize)
	for _, p := range request.parts() {
		data := buffer[:p.length]
		if _, err := source.ReadAt(data, p.offset); err != nil {
			return refusal{fmt.Errorf("%s has changed since the run began, or cannot be read: %w", path, err)}
		}
		if _, err := q.js.Publish(ctx, q.partSubject(request.Hash, p), data); err != nil {
			return q.explain(err)
		}
	}
	return nil
}

func (q queue) storeConfig() jetstream.StreamConfig {
	storage := jetstream.FileStorage
	if q.Opts.InProcessServer != nil {
		// A stream in files caches several times its size, and a killed coordinator would leave them behind.
		storage = jetstream.MemoryStorage
	}
	return jetstream.StreamConfig{
		Name:        q.storeName(),
		Subjects:    []string{q.subject("part.>")},
		Storage:     storage,
		MaxBytes:    storeBytes,
		MaxAge:      partLife,
		Discard:     jetstream.DiscardOld,
		AllowDirect: true, // other reads come in base64
	}
}

func (q queue) removeStore(ctx context.Context) {
	_ = q.js.DeleteStream(ctx, q.storeName()) // there is none unless a worker has asked for a file
}
