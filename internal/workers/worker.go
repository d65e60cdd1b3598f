package workers

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"

	"arbiter/arena"
	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/pool"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/placement"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
)

// Worker plays games for a run on another machine.
type Worker struct {
	Access
	Stock
	Address     string
	Name        string
	Concurrency int // 0: as many as the processors allow
	Affinity    bool
	Patience    time.Duration // how long the coordinator may be out of reach
	Drain       <-chan struct{}
	Observer    progress.Observer

	link  queue
	id    string
	slots atomic.Int32
}

var (
	errRunOver    = errors.New("the run is over")
	errAnotherRun = errors.New("the coordinator has begun another run")
)

// Run returns nil when the run is over, and context.Canceled after a stop or a drain.
func (w *Worker) Run(ctx context.Context) error {
	var link channel
	err := w.persist(ctx, func() (err error) {
		link, err = w.connect(w.Address)
		return err
	})
	if err != nil {
		return err
	}
	defer link.Close()
	if w.link, err = newQueue(link); err != nil {
		return err
	}
	w.id = rand.Text()
	err = w.serveRun(ctx)
	for errors.Is(err, errAnotherRun) {
		err = w.serveRun(ctx)
	}
	err = cmp.Or(err, context.Canceled)
	farewell := greeting{ID: w.id, Name: w.Name, Leaving: err.Error()}
	if errors.Is(err, context.Canceled) {
		farewell.Leaving = "it was stopped"
	}
	if !errors.Is(err, errWrongToken) {
		// If this is lost, the coordinator notices the silence.
		_, _ = link.ask(context.Background(), greetTopic, farewell, retryAfter)
	}
	if errors.Is(err, errRunOver) {
		w.Observer.Note("The run is over.")
		return nil
	}
	return err
}

// persist tries until it succeeds, is refused, or has run out of patience.
func (w *Worker) persist(ctx context.Context, try func() error) error {
	began := time.Now()
	for told := false; ; told = true {
		err := try()
		switch {
		case w.link.Conn != nil && w.link.IsClosed():
			return w.link.explain(nats.ErrConnectionClosed)
		case err == nil && told:
			w.Observer.Note("The coordinator answers.")
			return nil
		case err == nil || isRefusal(err):
			return err
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case time.Since(began) > w.Patience:
			return fmt.Errorf("no coordinator has answered for %v (%w); start it, or raise --patience", w.Patience, err)
		case !told:
			w.Observer.Note(fmt.Sprintf("Waiting up to %v for the coordinator (%v).", w.Patience, err))
		}
		if !rest(ctx, retryAfter) || closed(w.Drain) {
			return cmp.Or(context.Cause(ctx), context.Canceled)
		}
	}
}

func (w *Worker) greet(ctx context.Context, knows string) (a answer, err error) {
	err = w.persist(ctx, func() (err error) {
		hello := greeting{ID: w.id, Name: w.Name, Slots: int(w.slots.Load()), Knows: knows}
		a, err = w.link.ask(ctx, greetTopic, hello, 2*greetEvery)
		return err
	})
	return a, err
}

func (w *Worker) serveRun(parent context.Context) error {
	w.slots.Store(0)
	first, err := w.greet(parent, "")
	if err != nil {
		return err
	}
	digest := digestOf(first.Manifest)
	m := new(manifest)
	if err := json.Unmarshal(first.Manifest, m); err != nil {
		return fmt.Errorf("the description of the run: %w", err)
	}
	ctx, stop := context.WithCancelCause(parent)
	var watching sync.WaitGroup
	defer watching.Wait()
	defer stop(nil)
	end, err := w.link.Subscribe(w.link.subject(endTopic), func(news *nats.Msg) {
		if over, err := open[ending](w.link.channel, news.Header, news.Data); err == nil && over.Digest == digest {
			stop(errRunOver)
		}
	})
	if err != nil {
		return err
	}
	defer func() { _ = end.Unsubscribe() }() // it fails only on a closed connection
	watching.Go(func() {
		for rest(ctx, greetEvery) {
			if now, err := w.greet(ctx, digest); err != nil || now.Digest != digest {
				stop(cmp.Or(err, errAnotherRun))
			}
		}
	})
	err = w.play(ctx, m, digest)
	return cmp.Or(context.Cause(ctx), err)
}

func (w *Worker) play(ctx context.Context, m *manifest, digest string) error {
	fetch := func(f file) io.ReadCloser { return w.link.download(ctx, f, w.Observer.Note) }
	in := installer{Stock: w.Stock, fetch: fetch}
	t, err := in.install(m)
	if err != nil {
		return err
	}
	t.Concurrency = w.Concurrency
	t.Affinity = spec.Affinity{On: w.Affinity, Origin: "--affinity"}
	builds, err := identity.Of(t, "")
	if err != nil {
		return err
	}
	descriptors := placement.CountDescriptors(t, 0)
	if err := descriptors.Check(t.Concurrency, w.Observer.Warn); err != nil {
		return err
	}
	a, err := arena.Open(ctx, t, arena.Options{Warn: w.Observer.Warn, BeforeRestart: builds.Verify})
	if err != nil {
		return err
	}
	defer a.Close()
	builds.IgnoreLogs()
	if !slices.Equal(a.Tablebases(), m.Tables) {
		return fail.Inputf("the run adjudicates by %d tablebases, and the %d under --syzygy are not the same; "+
			"copy the coordinator's", len(m.Tables), len(a.Tablebases()))
	}
	places, err := placement.Of(t, a.Profiles(), w.Observer.Warn)
	if err != nil {
		return err
	}
	descriptors.Fit(t, &places, w.Observer.Warn)
	factor, err := timeFactor(t.ReferenceSpeed, places.Slots)
	if err != nil {
		return err
	}
	w.slots.Store(int32(places.Slots))
	if _, err := w.greet(ctx, digest); err != nil {
		return err
	}
	w.Observer.Note(fmt.Sprintf("Playing %s at a time as %s, with clocks multiplied by %g.",
		text.Count(places.Slots, "game"), w.Name, factor))
	leases := &leaser{queue: w.link, name: w.Name, digest: digest, lease: m.Lease, factor: factor, drain: w.Drain}
	return leases.playOn(ctx, &pool.Run{Tournament: t, Arena: a, Placement: places})
}
