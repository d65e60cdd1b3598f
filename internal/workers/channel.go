package workers

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/proc"
)

var errWrongToken = errors.New("the token is wrong; use the coordinator's, in " + proc.TokenVariable + " or --token-file")

// channel is a connection on which every message proves the token. A NATS server that we did not start may let anyone in.
type channel struct {
	*nats.Conn
	queue, token string
	login        *login
	health       *health
}

// newChannel is not yet connected.
func (a Access) newChannel(l *login) channel {
	return channel{queue: a.Queue, token: a.Token, login: l, health: newHealth(a.Warn)}
}

func (c channel) subject(topic string) string { return "arbiter." + c.queue + "." + topic }

func (c channel) proof(kind string, data []byte) string {
	mac := hmac.New(sha256.New, []byte(c.token))
	mac.Write([]byte(c.queue + " " + kind + " "))
	mac.Write(data)
	return hex.EncodeToString(mac.Sum(nil))
}

// seal encodes and signs a message.
func (c channel) seal(subject string, m message) *nats.Msg {
	data, err := encode(m)
	if err != nil {
		panic(err) // only our own plain types come here
	}
	header := nats.Header{protocolHeader: {protocol}, proofHeader: {c.proof(m.kind(), data)}}
	return &nats.Msg{Subject: subject, Data: data, Header: header}
}

// open checks and decodes a message.
func open[T message](c channel, header nats.Header, data []byte) (m T, err error) {
	theirs := header.Get(protocolHeader)
	switch {
	case header.Get(refusalHeader) != "":
		return m, errors.New(text.Clean(header.Get(refusalHeader)))
	case theirs != protocol:
		return m, fmt.Errorf("one side speaks protocol version %.20q and the other %q; "+
			"use the same release of Arbiter on both", theirs, protocol)
	case !hmac.Equal([]byte(header.Get(proofHeader)), []byte(c.proof(m.kind(), data))):
		return m, errWrongToken
	}
	if own, hasOwnForm := any(&m).(encoding.BinaryUnmarshaler); hasOwnForm {
		err = own.UnmarshalBinary(data)
	} else {
		err = json.Unmarshal(data, &m)
	}
	return m, err
}

func encode(m message) ([]byte, error) {
	if own, hasOwnForm := m.(encoding.BinaryMarshaler); hasOwnForm {
		return own.MarshalBinary()
	}
	return json.Marshal(m)
}

// refusal is a no that asking again will not change.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

func isRefusal(err error) bool { return errors.As(err, new(refusal)) }

// ask sends a request once. An error that is no refusal means that nobody answered.
func (c channel) ask(ctx context.Context, topic string, request message, patience time.Duration) (answer, error) {
	waiting, cancel := c.health.await(ctx, patience)
	defer cancel()
	reply, err := c.RequestMsgWithContext(waiting, c.seal(c.subject(topic), request))
	if errors.Is(err, context.Canceled) && ctx.Err() == nil {
		err = errConnectionLost
	}
	if errors.Is(err, nats.ErrMaxPayload) {
		return answer{}, refusal{errors.New("a result is too large for the NATS server; raise its max_payload")}
	}
	if err != nil {
		return answer{}, c.explain(err)
	}
	a, err := open[answer](c, reply.Header, reply.Data)
	if err != nil {
		return a, refusal{fmt.Errorf("refused by the coordinator: %w", err)}
	}
	return a, nil
}

// rest tells whether the context outlasts a pause.
func rest(ctx context.Context, pause time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(pause):
		return true
	}
}

func closed(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}
