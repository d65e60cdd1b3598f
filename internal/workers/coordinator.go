package workers

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"arbiter/internal/pool"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
)

// Settings say how a coordinator meets its workers.
type Settings struct {
	Access
	Listen, URL string // one of these: where to start a server, or where one runs
	Beside      string // a path after which that server's folder is named
	Lease       time.Duration
}

// Coordinator has a pool with this machine's slots and those of its workers, for one run.
type Coordinator struct {
	queue
	server   *embeddedServer // nil with another's server
	observer progress.Observer
	manifest *manifest
	paths    map[string]string // by hash
	pool     *pool.Pool
	drained  chan struct{} // closes when a drain has let this machine's games finish

	// These are set when the run begins.
	run         *pool.Run
	began       time.Time
	digest      string
	description json.RawMessage

	mutex       sync.Mutex
	offers      map[int]*offer      // by first game: in the queue, and not yet handed in
	workers     map[string]presence // by id
	remoteSlots int
	ownSlots    int  // how many of this machine's are open for the run
	stopped     bool // the run has left the pool
}

type presence struct {
	greeting
	seen time.Time
}

// Coordinate connects, and checks that the tournament can travel. The caller must Close the coordinator.
func Coordinate(ctx context.Context, t *spec.Tournament, s Settings, observer progress.Observer) (*Coordinator, error) {
	manifest, paths, err := describe(t, s.Lease)
	if err != nil {
		return nil, err
	}
	c := &Coordinator{
		observer: observer,
		manifest: manifest,
		paths:    paths,
		drained:  make(chan struct{}),
		offers:   map[int]*offer{},
		workers:  map[string]presence{},
	}
	c.pool = pool.New(ownSite{c}, remoteSite{c})
	if err := c.claimQueue(ctx, s); err != nil {
		c.Close(false)
		return nil, err
	}
	return c, nil
}

func (c *Coordinator) claimQueue(ctx context.Context, s Settings) error {
	link, err := c.connect(s)
	if err != nil {
		return err
	}
	if c.queue, err = newQueue(link); err != nil {
		return err
	}
	if err := c.checkServer(ctx); err != nil {
		return err
	}
	if _, err := c.ask(ctx, greetTopic, greeting{}, greetEvery); err == nil || isRefusal(err) {
		return fmt.Errorf("another run is using the queue %q on this server; "+
			"give this one and its workers another --queue", s.Queue)
	}
	if err := c.remove(ctx); err != nil {
		return c.explain(err)
	}
	return nil
}

func (c *Coordinator) connect(s Settings) (link channel, err error) {
	if s.URL != "" {
		if link, err = s.connect(s.URL); err != nil {
			return link, fmt.Errorf("--nats: %w", err)
		}
		return link, nil
	}
	if err := s.check(); err != nil {
		return link, err
	}
	if c.server, err = startServer(s); err != nil {
		return link, err
	}
	return c.server.connect(s.Access)
}

// Address is where the embedded server listens; it is empty if there is none.
func (c *Coordinator) Address() string {
	if c.server == nil {
		return ""
	}
	return c.server.Addr().String()
}

// Dispatch gets the run played, as [pool.Pool.Play] does. Call it once.
func (c *Coordinator) Dispatch(ctx context.Context, work pool.Work) error {
	return c.pool.Play(ctx, work)
}

func digestOf(description []byte) string { return fmt.Sprintf("%x", sha256.Sum256(description)) }

// Close disconnects. If the run is over, the workers are sent home; if not, they wait for it to resume.
func (c *Coordinator) Close(over bool) {
	c.pool.Close()
	if c.Conn != nil {
		if over && c.digest != "" {
			c.dismissWorkers()
		}
		if over && c.server == nil {
			_ = c.remove(context.Background()) // the next run on this queue would
		}
		c.Conn.Close()
	}
	if c.server != nil {
		c.server.close()
	}
}

// dismissWorkers says that the run is over, again and again until all have gone.
func (c *Coordinator) dismissWorkers() {
	const rejoining = 2*greetEvery + 2*retryAfter // how long the workers of a resumed run may take to find it
	ctx, cancel := context.WithTimeout(context.Background(), rejoining)
	defer cancel()
	for {
		_ = c.PublishMsg(c.seal(c.subject(endTopic), ending{c.digest}))
		if !rest(ctx, 20*time.Millisecond) {
			return
		}
		if c.attendance() == 0 && time.Since(c.began) > rejoining {
			return
		}
	}
}

func (c *Coordinator) attendance() int {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return len(c.workers)
}
