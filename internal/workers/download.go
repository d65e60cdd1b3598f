package workers

import (
	"context"
	"io"
	"time"
)

// download reads a file from the coordinator. Any failure comes from Read.
func (q queue) download(ctx context.Context, f file, _ func(string)) io.ReadCloser {
	reader, writer := io.Pipe()
	go func() { writer.CloseWithError(q.copyFile(ctx, f, writer)) }()
	return reader
}

func (q queue) copyFile(ctx context.Context, f file, to io.Writer) error {
	if _, err := q.ask(ctx, fileTopic, fileRequest{Hash: f.Hash}, 30*time.Minute); err != nil {
		return err
	}
	store, err := q.js.ObjectStore(ctx, q.name())
	if err != nil {
		return err
	}
	object, err := store.Get(ctx, f.Hash)
	if err != nil {
		return err
	}
	defer object.Close()
	_, err = io.Copy(to, object)
	return err
}
