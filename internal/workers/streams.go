package workers

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// fullReplicas outlive the loss of a node. Two would not, so the next choice is one.
	fullReplicas = 3
	// usualStreamBytes is the limit for a stream that asks for none, where the account requires one.
	usualStreamBytes = 16 << 20
	leastStreamBytes = 128 << 10
)

// checkServer fails if a coordinator cannot work through this server and account. It outwaits an election.
func (q queue) checkServer(ctx context.Context) error {
	const patience = 20 * time.Second
	if err := q.checkPermissions(); err != nil {
		return q.explain(err)
	}
	began := time.Now()
	for {
		_, err := q.js.AccountInfo(ctx)
		err = q.explain(err)
		if err == nil || isRefusal(err) {
			return err
		}
		if time.Since(began) > patience {
			return fmt.Errorf("JetStream does not answer (%w); in a cluster, more than half of the nodes must be up", err)
		}
		if !rest(ctx, retryAfter) {
			return ctx.Err()
		}
	}
}

// checkPermissions tries our subjects. A denial comes before the answer to a flush.
func (c channel) checkPermissions() error {
	subject := c.subject("check")
	probe, err := c.SubscribeSync(subject)
	if err != nil {
		return err
	}
	err = errors.Join(c.Publish(subject, nil), probe.Unsubscribe(), c.FlushTimeout(requestTimeout))
	if last := c.LastError(); isDenial(last) {
		return last
	}
	return err
}

// createStream finds a stream, or makes it as near to the config as the server and the account allow.
// Its cached info is then fresh. A consumer that names no replicas and no storage has those of its stream.
func (q queue) createStream(ctx context.Context, config jetstream.StreamConfig) (jetstream.Stream, error) {
	stream, err := q.js.Stream(ctx, config.Name)
	if err == nil {
		q.grow(ctx, stream.CachedInfo().Config)
		return stream, nil
	}
	if errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, nats.ErrNoResponders) {
		stream, err = q.newStream(ctx, config)
	}
	if errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) { // another caller was quicker
		stream, err = q.js.Stream(ctx, config.Name)
	}
	return stream, q.explain(err)
}

func (q queue) newStream(ctx context.Context, config jetstream.StreamConfig) (jetstream.Stream, error) {
	account, err := q.js.AccountInfo(ctx)
	if err != nil {
		return nil, err
	}
	var shortfall error
	if q.ConnectedClusterName() != "" {
		config.Replicas = fullReplicas
		stream, err := q.fitStream(ctx, config, account)
		if !lacksReplicas(err) {
			return stream, err
		}
		shortfall = err
	}
	config.Replicas = 1
	stream, err := q.fitStream(ctx, config, account)
	// A lone server may have a cluster's name, as a leaf node does.
	if err != nil || shortfall == nil || codeOf(shortfall) == server.JSStreamReplicasNotSupportedErr {
		return stream, err
	}
	q.health.warnOnce(config.Name, fmt.Sprintf("the stream %s has 1 replica and not %d (%s), so it stops with its node",
		config.Name, fullReplicas, describeAPIError(shortfall)))
	if codeOf(shortfall) == server.JSClusterNoPeersErrF {
		q.health.growLater(config.Name)
	}
	return stream, nil
}

// grow gives its replicas to a stream that was made while the cluster lacked a node.
func (q queue) grow(ctx context.Context, config jetstream.StreamConfig) {
	if config.Replicas < fullReplicas && q.health.dueToGrow(config.Name) {
		q.health.growLater(config.Name)
		config.Replicas = fullReplicas
		_, _ = q.js.UpdateStream(ctx, config) // the warning has been given
	}
}

// fitStream tries smaller and smaller limits, and then the other storage, since a server's own room is not told.
func (q queue) fitStream(
	ctx context.Context, config jetstream.StreamConfig, account *jetstream.AccountInfo,
) (stream jetstream.Stream, err error) {
	wanted := config.MaxBytes
	for _, storage := range []jetstream.StorageType{config.Storage, otherStorage(config.Storage)} {
		config.Storage = storage
		for _, size := range allowanceOf(account, config).sizes(wanted) {
			config.MaxBytes = size
			stream, err = q.js.CreateStream(ctx, config)
			if !lacksRoom(err) {
				return stream, err
			}
		}
	}
	return nil, err
}

func otherStorage(storage jetstream.StorageType) jetstream.StorageType {
	if storage == jetstream.MemoryStorage {
		return jetstream.FileStorage
	}
	return jetstream.MemoryStorage
}

func lacksRoom(err error) bool {
	switch codeOf(err) {
	case server.JSMemoryResourcesExceededErr, server.JSStorageResourcesExceededErr, server.JSStreamMaxStreamBytesExceeded:
		return true
	case server.JSClusterNoPeersErrF:
		return mentions(err, "insufficient storage")
	}
	return false
}

func lacksReplicas(err error) bool {
	switch codeOf(err) {
	case server.JSClusterNoPeersErrF, server.JSStreamReplicasNotSupportedErr, server.JSInsufficientResourcesErr,
		server.JSNoLimitsErr, server.JSMaximumStreamsLimitErr:
		return true
	}
	return lacksRoom(err)
}

// allowance is what an account lets one stream take.
type allowance struct {
	bytes         int64
	limitRequired bool
}

func allowanceOf(account *jetstream.AccountInfo, config jetstream.StreamConfig) allowance {
	// The queue and the store take a third each of what is free, which leaves room for messages on their way.
	shares := int64(3)
	tier, tiered := account.Tiers[fmt.Sprintf("R%d", config.Replicas)]
	if !tiered {
		tier = account.Tier
		shares *= int64(config.Replicas) // without tiers, each replica counts
	}
	total, most := tier.Limits.MaxStore, tier.Limits.StoreMaxStreamBytes
	taken := max(tier.Store, tier.ReservedStore)
	if config.Storage == jetstream.MemoryStorage {
		total, most = tier.Limits.MaxMemory, tier.Limits.MemoryMaxStreamBytes
		taken = max(tier.Memory, tier.ReservedMemory)
	}
	a := allowance{bytes: math.MaxInt64, limitRequired: tier.Limits.MaxBytesRequired}
	if total >= 0 {
		a.bytes = (total - int64(taken)) / shares
	}
	if most > 0 {
		a.bytes = min(a.bytes, most)
	}
	return a
}

// sizes lists the limits to try, largest first. Zero is no limit. The least is always tried, for the server's verdict.
func (a allowance) sizes(wanted int64) []int64 {
	if wanted <= 0 && !a.limitRequired && a.bytes >= leastStreamBytes {
		return []int64{0}
	}
	if wanted <= 0 {
		wanted = usualStreamBytes
	}
	var sizes []int64
	for size := min(wanted, a.bytes); size > leastStreamBytes; size /= 4 {
		sizes = append(sizes, size)
	}
	return append(sizes, leastStreamBytes)
}
