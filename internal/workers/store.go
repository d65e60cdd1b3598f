package workers

import (
	"context"
	"os"

	"github.com/nats-io/nats.go/jetstream"
)

// fileRequest asks that a file be put in the store.
type fileRequest struct{ Hash string }

// provide puts what a worker asks for in the store. An error is a refusal.
func (q queue) provide(ctx context.Context, request fileRequest, path string) error {
	store, err := q.js.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: q.name()})
	if err != nil {
		return err
	}
	if _, err := store.GetInfo(ctx, request.Hash); err == nil {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = store.Put(ctx, jetstream.ObjectMeta{Name: request.Hash}, file)
	return err
}

func (q queue) removeStore(ctx context.Context) {
	_ = q.js.DeleteObjectStore(ctx, q.name()) // there is none unless a worker has asked for a file
}
