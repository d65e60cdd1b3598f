package workers

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats.go/jetstream"

	"arbiter/internal/testkit/broker"
)

var sampleStream = jetstream.StreamConfig{
	Name:      "sample",
	Subjects:  []string{"arbiter.q.sample.>"},
	Retention: jetstream.WorkQueuePolicy,
	Storage:   jetstream.MemoryStorage,
}

func limitedTo(limits string) string {
	return withJetStream + "no_auth_user: u\naccounts: {A: {users: [{user: u, password: p}], jetstream: {" + limits + "}}}"
}

// outwait tries until something works or is refused, as through an election.
func outwait(t *testing.T, q queue, try func(context.Context) error) (err error) {
	t.Helper()
	broker.Until(t, "JetStream", func() bool {
		ctx, cancel := context.WithTimeout(t.Context(), requestTimeout)
		defer cancel()
		err = q.explain(try(ctx))
		return err == nil || isRefusal(err)
	})
	return err
}

func sampleOn(t *testing.T, q queue) (stream jetstream.Stream) {
	t.Helper()
	err := outwait(t, q, func(ctx context.Context) (err error) {
		stream, err = q.createStream(ctx, sampleStream)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return stream
}

func addSampleConsumer(t *testing.T, q queue, name string) error {
	return outwait(t, q, func(ctx context.Context) error {
		config := jetstream.ConsumerConfig{Durable: name, FilterSubject: "arbiter.q.sample." + name, MaxAckPending: -1}
		_, err := q.js.CreateOrUpdateConsumer(ctx, sampleStream.Name, config)
		return err
	})
}

func TestTheQueueAndTheStoreFitTheAccount(t *testing.T) {
	for name, c := range map[string]struct {
		config  string
		storage jetstream.StorageType
	}{
		"no limits":           {withJetStream, jetstream.MemoryStorage},
		"sizes required":      {limitedTo("max_mem: 1M, max_file: 1M, max_bytes_required: true"), jetstream.MemoryStorage},
		"no memory":           {limitedTo("max_mem: 0, max_file: 1M, max_bytes_required: true"), jetstream.FileStorage},
		"no memory, no sizes": {limitedTo("max_mem: 0, max_file: 1M"), jetstream.FileStorage},
		"no disk":             {limitedTo("max_mem: 1M, max_file: 0"), jetstream.MemoryStorage},
		"small streams":       {limitedTo("mem_max_stream_bytes: 200K, disk_max_stream_bytes: 200K"), jetstream.MemoryStorage},
		"few leases":          {limitedTo("max_ack_pending: 10"), jetstream.MemoryStorage},
		"small server":        {"jetstream: {max_mem: 0, max_file: 1M}\nmax_payload: 16K", jetstream.FileStorage},
	} {
		t.Run(name, func(t *testing.T) {
			s := broker.Start(t, c.config)
			q := signedIn(t, Access{}, s.Address)
			sampleOn(t, q)
			if got := sampleOn(t, q).CachedInfo().Config.Storage; got != c.storage {
				t.Errorf("got %v, want %v", got, c.storage)
			}
			if err := addSampleConsumer(t, q, "a"); err != nil {
				t.Error(err)
			}
			offerFile(t, q, 3<<20).fetchThrough(t, q, func() {})
		})
	}
}

func TestAnAccountsLimitsAreNamed(t *testing.T) {
	q := signedIn(t, Access{}, broker.Start(t, limitedTo("max_streams: 1, max_consumers: 1")).Address)
	sampleOn(t, q)
	if err := addSampleConsumer(t, q, "a"); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, addSampleConsumer(t, q, "b"), "limit on consumers")
	_, err := q.download(t.Context(), offerFile(t, q, 10).file, nil).Read(make([]byte, 1))
	wantRefusal(t, err, "limit on streams")

	q = signedIn(t, Access{}, broker.Start(t, limitedTo("max_mem: 1K, max_file: 1K")).Address)
	_, err = q.createStream(t.Context(), sampleStream)
	wantRefusal(t, err, "too little JetStream storage")
}

func TestAClusterGivesTheReplicasThatItCan(t *testing.T) {
	t.Parallel()
	small := jwt.JetStreamLimits{DiskStorage: 4 << 20, MaxBytesRequired: true}
	for _, c := range []struct {
		nodes    int
		tier     string
		replicas int
	}{{3, "", 3}, {3, "R3", 3}, {3, "R1", 1}, {2, "", 1}} {
		t.Run(fmt.Sprintf("%d nodes %s", c.nodes, c.tier), func(t *testing.T) {
			account := broker.NewAccount(jwt.JetStreamTieredLimits{c.tier: small})
			warnings := make(chan string, 10)
			a := Access{Creds: account.Creds(t, time.Hour), Warn: func(warning string) { warnings <- warning }}
			q := signedIn(t, a, broker.Cluster(t, c.nodes, account.Config)[0].Address)
			if got := sampleOn(t, q).CachedInfo().Config.Replicas; got != c.replicas {
				t.Errorf("got %d replicas, want %d", got, c.replicas)
			}
			if warned := len(warnings) > 0 && strings.Contains(<-warnings, "1 replica"); warned != (c.replicas == 1) {
				t.Errorf("got a warning: %v", warned)
			}
			offerFile(t, q, 5<<20).fetchThrough(t, q, func() {})
		})
	}
}

func TestAClusterMayLoseTheNodeThatWeJoined(t *testing.T) {
	t.Parallel()
	nodes := broker.Cluster(t, 3, "")
	coordinator := signedIn(t, Access{}, nodes[0].Address)
	worker := signedIn(t, Access{}, nodes[0].Address)
	sampleOn(t, coordinator)
	offer := offerFile(t, coordinator, 8<<20)
	offer.fetchThrough(t, worker, nodes[0].Stop)
	if err := addSampleConsumer(t, coordinator, "later"); err != nil {
		t.Fatal(err)
	}
	var consumer jetstream.Consumer
	err := outwait(t, worker, func(ctx context.Context) (err error) {
		consumer, err = worker.js.Consumer(ctx, sampleStream.Name, "later")
		return err
	})
	if err != nil || len(consumer.CachedInfo().Cluster.Replicas) != 2 {
		t.Errorf("got %v, want a consumer with a leader and two followers", err)
	}
	coordinator.removeStore(t.Context())
	offer.fetchThrough(t, worker, func() {})
}

func TestAStreamGetsTheReplicasThatItLacked(t *testing.T) {
	t.Parallel()
	q := signedIn(t, Access{}, broker.Cluster(t, 3, "")[0].Address)
	err := outwait(t, q, func(ctx context.Context) error {
		_, err := q.js.CreateStream(ctx, sampleStream)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	broker.Until(t, "three replicas", func() bool {
		q.health.growAt[sampleStream.Name] = time.Time{}
		return sampleOn(t, q).CachedInfo().Config.Replicas == fullReplicas
	})
}

func TestAClusterWithoutMemoryKeepsTheQueueInFiles(t *testing.T) {
	t.Parallel()
	q := signedIn(t, Access{}, broker.Cluster(t, 3, "jetstream: {max_mem: 0}")[0].Address)
	config := sampleOn(t, q).CachedInfo().Config
	if config.Storage != jetstream.FileStorage || config.Replicas != fullReplicas {
		t.Errorf("got %v with %d replicas", config.Storage, config.Replicas)
	}
}
