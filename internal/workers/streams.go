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
	// usualStreamBytes is the limit for a stream that asks for none. Some accounts require one,
	// and without one a cluster would place the stream on nodes that have no room for it.
	usualStreamBytes = 64 << 20
	leastStreamBytes = 128 << 10
)

// checkServer fails if a coordinator cannot work through this server and account.
func (q queue) checkServer(ctx context.Context) error {
	if err := q.checkPermissions(); err != nil {
		return q.explain(err)
	}
	return q.insist(ctx, func() error {
		_, err := q.js.AccountInfo(ctx)
		return err
	})
}

// insist repeats a call to JetStream until it works or is refused, for as long as a cluster may take to get over
// the loss of a node. Its error is explained.
func (c channel) insist(ctx context.Context, try func() error) error {
	const patience = 45 * time.Second
	began := time.Now()
	for {
		err := c.explain(try())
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
	if wanted <= 0 {
		wanted = usualStreamBytes
	}
	for _, storage := range []jetstream.StorageType{config.Storage, otherStorage(config.Storage)} {
		config.Storage = storage
		for _, size := range sizesUpTo(min(wanted, allowance(account, config))) {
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

// allowance is how many bytes of an account one stream may take.
func allowance(account *jetstream.AccountInfo, config jetstream.StreamConfig) int64 {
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
	bytes := int64(math.MaxInt64)
	if total >= 0 {
		bytes = (total - int64(taken)) / shares
	}
	if most > 0 {
		bytes = min(bytes, most)
	}
	return bytes
}

// sizesUpTo lists the limits to try, largest first. The least is always tried, for the server's verdict.
func sizesUpTo(largest int64) []int64 {
	var sizes []int64
	for size := largest; size > leastStreamBytes; size /= 4 {
		sizes = append(sizes, size)
	}
	return append(sizes, leastStreamBytes)
}
