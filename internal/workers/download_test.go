package workers

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"arbiter/internal/testkit"
	"arbiter/internal/testkit/broker"
)

// offeredFile is a coordinator that has one file and nothing else.
type offeredFile struct {
	file    file
	path    string
	content []byte
	starts  atomic.Int32 // how often the first byte was asked for
}

func offerFile(t *testing.T, q queue, size int) *offeredFile {
	o := &offeredFile{content: make([]byte, size)}
	rand.Read(o.content)
	o.file = file{Hash: "abc", Size: int64(size), Name: "engine"}
	o.path = testkit.Write(t, t.TempDir(), "engine", string(o.content))
	o.serveOn(t, q)
	return o
}

func (o *offeredFile) serveOn(t *testing.T, q queue) {
	_, err := q.Subscribe(q.subject(fileTopic), func(m *nats.Msg) {
		request, _ := open[fileRequest](q.channel, m.Header, m.Data)
		if request.Offset == 0 {
			o.starts.Add(1)
		}
		reply := q.seal(m.Reply, answer{})
		if err := q.provide(t.Context(), request, o.path); err != nil {
			reply.Header.Set(refusalHeader, err.Error())
		}
		_ = q.PublishMsg(reply)
	})
	if err := errors.Join(err, q.Flush()); err != nil {
		t.Fatal(err)
	}
}

// fetchThrough has something happen when a quarter of the file has arrived. The download must go on from there.
func (o *offeredFile) fetchThrough(t *testing.T, worker queue, event func()) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	source := worker.download(ctx, o.file, func(news string) { t.Log(news) })
	defer source.Close()
	var got bytes.Buffer
	if _, err := io.CopyN(&got, source, o.file.Size/4); err != nil {
		t.Fatal(err)
	}
	starts := o.starts.Load()
	event()
	if _, err := io.Copy(&got, source); err != nil || !bytes.Equal(got.Bytes(), o.content) {
		t.Fatalf("got %v and %d bytes, want the file's %d", err, got.Len(), len(o.content))
	}
	if o.starts.Load() != starts {
		t.Error("the download began again")
	}
}

func TestADownloadGoesOnFromWhereItWas(t *testing.T) {
	t.Parallel()
	s := broker.Start(t, withJetStream)
	coordinator := signedIn(t, Access{}, s.Address)
	offer := offerFile(t, coordinator, 4<<20+1)
	t.Run("after cuts", func(t *testing.T) {
		worker := signedIn(t, Access{}, broker.Relay(t, s.Address, 1<<20))
		offer.fetchThrough(t, worker, func() {})
	})
	worker := signedIn(t, Access{}, s.Address)
	offer.fetchThrough(t, worker, func() { s.Restart(t) })
	offer.fetchThrough(t, worker, func() {
		coordinator.removeStore(t.Context())
		coordinator.Close()
		offer.serveOn(t, signedIn(t, Access{}, s.Address))
	})
}

func TestWorkersShareASmallStore(t *testing.T) {
	t.Parallel()
	s := broker.Start(t, limitedTo("max_mem: 0, max_file: 1M"))
	offer := offerFile(t, signedIn(t, Access{}, s.Address), 2<<20)
	fetched := make(chan []byte)
	const workers = 12
	for range workers {
		source := signedIn(t, Access{}, s.Address).download(t.Context(), offer.file, func(string) {})
		go func() {
			content, _ := io.ReadAll(source)
			fetched <- content
		}()
	}
	for range workers {
		if content := <-fetched; !bytes.Equal(content, offer.content) {
			t.Errorf("got %d bytes that are not the file", len(content))
		}
	}
}

func TestADownloadEndsWithARefusalOrItsContext(t *testing.T) {
	q := signedIn(t, Access{}, broker.Start(t, withJetStream).Address)
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := io.ReadAll(q.download(ctx, file{Size: 1}, func(string) {})); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with no coordinator, got %v", err)
	}
	offer := offerFile(t, q, 100)
	for _, request := range []fileRequest{{}, {Length: 1 << 40, PartSize: 1}, {Length: 1, PartSize: 1 << 40}} {
		if q.provide(t.Context(), request, offer.path) == nil {
			t.Errorf("%+v was served", request)
		}
	}
	if err := os.Truncate(offer.path, 50); err != nil {
		t.Fatal(err)
	}
	_, err := io.ReadAll(q.download(t.Context(), offer.file, func(string) {}))
	wantRefusal(t, err, "has changed")
}

func TestAWindowFillsTheLinkAndLetsGreetingsThrough(t *testing.T) {
	for _, rate := range []float64{20e3, 100e3, 1e6} {
		for _, latency := range []time.Duration{time.Millisecond, 600 * time.Millisecond} {
			window := int64(leastWindow)
			var busy time.Duration
			for range 20 {
				busy = time.Duration(float64(window) / rate * float64(time.Second))
				if busy > 2*time.Second {
					t.Fatalf("at %g B/s and %v, a greeting waits %v", rate, latency, busy)
				}
				window = nextWindow(window, latency, latency+busy)
			}
			if busy < briskRound/2 {
				t.Errorf("at %g B/s and %v, a window lasts only %v", rate, latency, busy)
			}
		}
	}
}

func TestOnlyALongDownloadIsReported(t *testing.T) {
	var said []string
	began := time.Now()
	fresh := meter{say: func(news string) { said = append(said, news) }, began: began, saidAt: began}
	fresh.file = file{Name: "net", Size: 10e6}
	quick, slow := fresh, fresh
	quick.report(5e6, nil, began.Add(time.Second))
	quick.report(10e6, nil, began.Add(2*time.Second))
	for i, arrived := range []int64{6e6, 6e6, 6e6, 10e6} {
		slow.report(arrived, errConnectionLost, began.Add(time.Duration(i+1)*reportEvery))
	}
	want := []string{
		"Downloading net: 6.0 of 10.0 MB, at 2.00 MB/s.",
		"Downloading net: 6.0 of 10.0 MB, and waiting to go on (the connection to the NATS server is lost).",
		"Downloaded net: 10.0 MB in 12s.",
	}
	if !slices.Equal(said, want) {
		t.Errorf("got %q, want %q", said, want)
	}
}
