package workers

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"arbiter/internal/dispatch"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
)

// Settings say how a coordinator meets its workers.
type Settings struct {
	Access
	Listen, URL string // one of these: where to start a server, or where one runs
	Cert, Key   string // for the server that we start
	Beside      string // a path after which that server's folder is named
	Lease       time.Duration
}

// Coordinator hands out one run's encounters, and takes their games in.
type Coordinator struct {
	queue
	hub      *hub // nil with another's server
	observer progress.Observer
	manifest *manifest
	paths    map[string]string // by hash

	// These are set when the run begins.
	work        dispatch.Work
	began       time.Time
	digest      string
	description json.RawMessage

	mutex       sync.Mutex
	outstanding map[int][]game.Fixture // by first game: offered, and not yet handed in
	workers     map[string]presence    // by id
	stopped     bool                   // no more may be delivered
	room        chan struct{}          // wakes the loop that stocks the queue
}

type presence struct {
	greeting
	seen time.Time
}

// Coordinate connects, and checks that the tournament can travel. The caller must Close the coordinator.
func Coordinate(ctx context.Context, t *spec.Tournament, s Settings, observer progress.Observer) (_ *Coordinator, err error) {
	c := &Coordinator{observer: observer, outstanding: map[int][]game.Fixture{}, workers: map[string]presence{}, room: make(chan struct{}, 1)}
	if c.manifest, c.paths, err = describe(t, s.Lease); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			c.Close(false)
		}
	}()
	if err = c.connect(s); err != nil {
		return nil, err
	}
	if _, err := c.ask(ctx, greetTopic, greeting{}, greetEvery); err == nil || isRefusal(err) {
		return nil, fmt.Errorf("another run is using the queue %q on this server; give this one and its workers another --queue", s.Queue)
	}
	if err := c.remove(ctx); err != nil {
		return nil, fmt.Errorf("the NATS server: %w; it must run with JetStream, as nats-server -js does", err)
	}
	return c, nil
}

func (c *Coordinator) connect(s Settings) (err error) {
	link := channel{queue: s.Queue, token: s.Token}
	if s.URL != "" {
		if link, err = s.connect(s.URL); err != nil {
			return fmt.Errorf("--nats: %w", err)
		}
	} else if err = s.check(); err != nil {
		return err
	} else if c.hub, err = startHub(s); err != nil {
		return err
	} else if link.Conn, err = nats.Connect("", nats.InProcessServer(c.hub), nats.Token(s.Token)); err != nil {
		return err
	}
	c.queue, err = newQueue(link)
	return err
}

// Address is where the embedded server listens; it is empty if there is none.
func (c *Coordinator) Address() string {
	if c.hub == nil {
		return ""
	}
	return c.hub.Addr().String()
}

// Dispatch gets the run played. It returns when all is delivered, or the context ends.
func (c *Coordinator) Dispatch(parent context.Context, work dispatch.Work) (err error) {
	c.work, c.manifest.Key, c.manifest.Tables = work, work.Key, work.Arena.Tablebases()
	if c.description, err = json.Marshal(c.manifest); err != nil {
		return err
	}
	c.digest, c.began = digestOf(c.description), time.Now()
	ctx, stop := context.WithCancelCause(parent)
	var group sync.WaitGroup
	defer func() {
		stop(nil)
		group.Wait()
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.stopped = true
	}()
	if _, err := c.ensure(ctx, c.manifest.Lease); err != nil {
		return fmt.Errorf("making the queue in NATS: %w", err)
	}
	if err := c.listen(ctx); err != nil {
		return err
	}
	group.Go(func() { c.supervise(ctx) })
	group.Go(func() { stop(cmp.Or(c.playHere(ctx), errDrained)) })
	if err = c.stock(ctx); closed(work.Drain) {
		<-ctx.Done()
	}
	if cause := context.Cause(ctx); err == nil && !errors.Is(cause, errDrained) {
		return cause
	}
	return err
}

var errDrained = errors.New("this machine's games have ended")

func digestOf(description []byte) string { return fmt.Sprintf("%x", sha256.Sum256(description)) }

// playHere returns nil after a drain.
func (c *Coordinator) playHere(ctx context.Context) error {
	plan := c.work.Seating
	if plan.Slots == 0 {
		select {
		case <-ctx.Done():
		case <-c.work.Drain:
		}
		return nil
	}
	factor, err := timeFactor(c.work.Tournament.ReferenceSpeed, plan.Slots)
	if err != nil {
		return err
	}
	own := crew{queue: c.queue, name: "local", digest: c.digest, lease: c.manifest.Lease, wait: c.work.Tournament.Wait, factor: factor, drain: c.work.Drain}
	return own.work(ctx, c.work.Arena, plan)
}

// stock keeps a job waiting for each slot that is playing one, and returns when the last is handed in.
func (c *Coordinator) stock(ctx context.Context) error {
	for more := true; !closed(c.work.Drain); {
		c.mutex.Lock()
		outstanding, slots := len(c.outstanding), c.work.Seating.Slots
		for _, w := range c.workers {
			slots += w.Slots
		}
		c.mutex.Unlock()
		if !more && outstanding == 0 {
			break
		}
		if more && outstanding < max(1, 2*slots) {
			fixtures, err := c.work.Next(ctx)
			if more = fixtures != nil; err != nil {
				return err
			} else if more {
				c.mutex.Lock()
				c.outstanding[fixtures[0].Number] = fixtures
				c.mutex.Unlock()
				c.offer(job{c.digest, fixtures})
			}
			continue
		}
		select {
		case <-c.room:
		case <-c.work.Drain:
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

func (c *Coordinator) wake() {
	select {
	case c.room <- struct{}{}:
	default:
	}
}

// supervise rebuilds the queue if a server has lost it, and notices workers that have fallen silent.
func (c *Coordinator) supervise(ctx context.Context) {
	for troubled := false; rest(ctx, greetEvery); {
		c.mutex.Lock()
		jobs := slices.Sorted(maps.Keys(c.outstanding))
		for id, w := range c.workers {
			if time.Since(w.seen) > c.manifest.Lease+greetEvery {
				delete(c.workers, id)
				c.observer.Warn(fmt.Sprintf("worker %s has fallen silent; its games go to others", w.Name))
			}
		}
		c.mutex.Unlock()
		queued, err := c.ensure(ctx, c.manifest.Lease)
		if err != nil && !troubled && ctx.Err() == nil {
			c.observer.Warn(fmt.Sprintf("the NATS server does not answer (%v); the run goes on when it does", err))
		}
		if err == nil {
			c.offerAgain(jobs, queued, troubled)
		}
		troubled = err != nil
	}
}

// offerAgain acts if the stream had fewer jobs than were outstanding all the while that it was being counted.
func (c *Coordinator) offerAgain(firsts []int, queued int, regardless bool) {
	var jobs []job
	c.mutex.Lock()
	for _, first := range firsts {
		if fixtures := c.outstanding[first]; fixtures != nil {
			jobs = append(jobs, job{c.digest, fixtures})
		}
	}
	c.mutex.Unlock()
	for i := 0; i < len(jobs) && (queued < len(jobs) || regardless); i++ {
		c.offer(jobs[i])
	}
}

// ending tells workers that a run is over.
type ending struct{ Digest string }

// Close disconnects. If the run is over, the workers are sent home; if not, they wait for it to resume.
func (c *Coordinator) Close(over bool) {
	if c.Conn != nil {
		const rejoining = 2*greetEvery + 2*retryAfter // how long the workers of a resumed run may take to find it
		ctx, cancel := context.WithTimeout(context.Background(), rejoining)
		defer cancel()
		for over && c.digest != "" {
			_ = c.PublishMsg(c.seal(c.subject(endTopic), ending{c.digest})) // it is said again until all have gone
			if !rest(ctx, 20*time.Millisecond) || c.attendance() == 0 && time.Since(c.began) > rejoining {
				break
			}
		}
		if over && c.hub == nil {
			_ = c.remove(context.Background()) // the next run on this queue would
		}
		c.Conn.Close()
	}
	if c.hub != nil {
		c.hub.close()
	}
}

func (c *Coordinator) attendance() int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return len(c.workers)
}
