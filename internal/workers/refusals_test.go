package workers

import (
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"arbiter/internal/testkit"
	"arbiter/internal/testkit/broker"
)

// onANodeWithoutJetStream signs in to the one node of a cluster, on which a test may answer in JetStream's place.
func onANodeWithoutJetStream(t *testing.T) queue {
	config := fmt.Sprintf("cluster: {name: c, listen: %q}", testkit.Address(t))
	return signedIn(t, Access{}, broker.Start(t, config).Address)
}

// answerAsIfLoading says so many times that the account has no JetStream, and then that it has.
func answerAsIfLoading(t *testing.T, q queue, times int32) {
	var asked atomic.Int32
	_, err := q.Subscribe("$JS.API.INFO", func(m *nats.Msg) {
		answer := "{}"
		if asked.Add(1) <= times {
			answer = fmt.Sprintf(`{"error": {"code": 503, "err_code": %d}}`, server.JSNotEnabledForAccountErr)
		}
		_ = m.Respond([]byte(answer)) // it is asked again
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestANodeThatIsLoadingTheAccountIsWaitedFor(t *testing.T) {
	t.Parallel()
	q := onANodeWithoutJetStream(t)
	answerAsIfLoading(t, q, 2)
	if err := q.checkServer(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestAClusterThatKeepsLackingJetStreamIsBelieved(t *testing.T) {
	t.Parallel()
	for cause, answers := range map[string]bool{"not for this account": true, "it has no JetStream": false} {
		q := onANodeWithoutJetStream(t)
		if answers {
			answerAsIfLoading(t, q, 1000)
		}
		if _, err := q.js.AccountInfo(t.Context()); err == nil || isRefusal(q.explain(err)) {
			t.Errorf("at first: got %v, want an error that may pass", q.explain(err))
		}
		q.health.lackingSince = q.health.lackingSince.Add(-startingTime)
		wantRefusal(t, q.checkServer(t.Context()), cause)
	}
}

func TestANodeThatStartsLaterGetsItsOwnTime(t *testing.T) {
	h := newHealth(nil)
	began := time.Now()
	for _, c := range []struct {
		after time.Duration
		want  bool
	}{{0, true}, {startingTime / 2, true}, {startingTime, false}, {time.Hour, true}} {
		if got := h.mayBeStarting(began.Add(c.after)); got != c.want {
			t.Errorf("after %v: got %v, want %v", c.after, got, c.want)
		}
	}
}
