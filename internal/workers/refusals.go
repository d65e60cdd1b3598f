package workers

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"arbiter/internal/base/text"
)

var errConnectionLost = errors.New("the connection to the NATS server is lost")

func refusedf(format string, args ...any) error {
	return refusal{fmt.Errorf("refused by the server: "+format, args...)}
}

// mentions is for the errors that the library passes on only in the server's words. The phrase is in lower case.
func mentions(err error, phrase string) bool {
	return err != nil && strings.Contains(strings.ToLower(err.Error()), phrase)
}

// explain names the cause of an error from NATS. It returns a refusal where trying again cannot help, and nil for nil.
func (c channel) explain(err error) error {
	if err == nil || isRefusal(err) {
		return err
	}
	if c.IsClosed() {
		return refusal{c.login.explain(cmp.Or(c.LastError(), nats.ErrConnectionClosed))}
	}
	silence := errors.Is(err, context.DeadlineExceeded) || errors.Is(err, nats.ErrTimeout)
	denial := c.health.recentDenial()
	hasJetStream, _ := c.ConnectedServerJetStream()
	noneOnServer := errors.Is(err, jetstream.ErrJetStreamNotEnabled) && !hasJetStream && c.IsConnected()
	noneForAccount := codeOf(err) == server.JSNotEnabledForAccountErr
	switch {
	case isDenial(err):
		return explainDenial(err)
	case silence && denial != nil:
		return explainDenial(denial)
	case errors.Is(err, nats.ErrReconnectBufExceeded):
		return errConnectionLost
	case errors.Is(err, nats.ErrMaxPayload):
		return refusedf("a message is larger than the %d bytes that it takes; raise its max_payload", c.MaxPayload())
	case (noneOnServer || noneForAccount) && c.ConnectedClusterName() != "" && c.health.mayBeStarting(time.Now()):
		// A node loads an account when it first hears of it, and meanwhile answers that it has no JetStream.
		// And a node that has none passes requests on to others, which may not have joined yet.
		return err
	case noneOnServer:
		return refusedf("it has no JetStream; start it as nats-server -js does")
	}
	if cause := causeOf(codeOf(err)); cause != "" {
		return refusedf("%s (%s)", cause, describeAPIError(err))
	}
	return err
}

func isDenial(err error) bool {
	return errors.Is(err, nats.ErrPermissionViolation) || errors.Is(err, nats.ErrMaxSubscriptionsExceeded)
}

func explainDenial(err error) error {
	if errors.Is(err, nats.ErrMaxSubscriptionsExceeded) {
		return refusedf("the limit on subscriptions is reached; raise max_subscriptions")
	}
	what := strings.TrimPrefix(err.Error(), nats.ErrPermissionViolation.Error()+": ")
	return refusedf("%s; allow this user the subjects that docs/nats.md lists", text.Clean(what))
}

// codeOf is zero for an error that is not JetStream's.
func codeOf(err error) server.ErrorIdentifier {
	if api, ok := errors.AsType[*jetstream.APIError](err); ok {
		return server.ErrorIdentifier(api.ErrorCode)
	}
	return 0
}

// describeAPIError is the server's own words, if there are any.
func describeAPIError(err error) string {
	if api, ok := errors.AsType[*jetstream.APIError](err); ok {
		return text.Clean(api.Description)
	}
	return err.Error()
}

// causeOf is empty for what may pass, such as an election.
func causeOf(code server.ErrorIdentifier) string {
	switch code {
	case server.JSNotEnabledForAccountErr:
		return "it has JetStream, but not for this account; enable it there"
	case server.JSNoLimitsErr:
		return "the account has no JetStream limits for one replica or for three; give it a tier R1 or R3"
	case server.JSMaximumStreamsLimitErr:
		return "the account's limit on streams is reached; a queue needs one, and one more for downloads"
	case server.JSMaximumConsumersLimitErr:
		return "the account's limit on consumers is reached; each run in play needs one"
	case server.JSMemoryResourcesExceededErr, server.JSStorageResourcesExceededErr,
		server.JSAccountResourcesExceededErr, server.JSStreamMaxStreamBytesExceeded:
		return "the account or the server has too little JetStream storage left; free some, or raise its limit"
	case server.JSConsumerMaxPendingAckExcessErrF:
		return "the account's max_ack_pending is too low; each slot of a worker needs one"
	case server.JSStreamSubjectOverlapErr:
		return "another stream of the account takes our subjects; choose another --queue, or remove that stream"
	}
	return ""
}

// explain names the cause of a failure to connect, or to stay connected.
func (l *login) explain(err error) error {
	network, onNetwork := errors.AsType[*net.OpError](err)
	alerted := onNetwork && network.Op == "remote error" // the server's TLS has said no
	certRejected := l.certAsked.Load() && (alerted || errors.Is(err, nats.ErrTLS))
	switch {
	case mentions(err, nats.AUTHORIZATION_ERR):
		return refusedf("%w", l.whyUnauthorized())
	case mentions(err, nats.ACCOUNT_AUTHENTICATION_EXPIRED_ERR):
		return refusedf("the account has expired; have its operator renew it")
	case mentions(err, nats.AUTHENTICATION_EXPIRED_ERR):
		return refusedf("the credentials have expired; get new ones")
	case mentions(err, nats.AUTHENTICATION_REVOKED_ERR):
		return refusedf("the credentials are revoked; get new ones")
	case mentions(err, nats.MAX_ACCOUNT_CONNECTIONS_ERR):
		return errors.New("the account's limit on connections is reached; the coordinator and each worker need one")
	case mentions(err, "maximum connections exceeded"):
		return errors.New("the server's limit on connections is reached; the coordinator and each worker need one")
	case errors.Is(err, nats.ErrSecureConnWanted):
		return refusal{errors.New("the server has no TLS, which is required beyond loopback, and by tls://, --tls-ca " +
			"and --tls-cert; give it a certificate, or drop those and pass --no-tls")}
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return refusal{explainDistrust(err)}
	case l.Cert == "" && (certRejected || mentions(err, "certificate required")):
		return refusedf("it requires a client certificate; give --tls-cert and --tls-key")
	case certRejected && !alerted: // a link that broke just then looks the same
		return fmt.Errorf("the server hung up when shown the client certificate in %s; it may not accept that", l.Cert)
	case certRejected:
		return refusedf("it does not accept the client certificate in %s (%w)", l.Cert, network.Err)
	case alerted:
		return refusedf("%w", err)
	case onNetwork && network.Op == "write":
		return fmt.Errorf("it hung up at once (%w), as when the server's limit on connections is reached", network.Err)
	case onNetwork || errors.Is(err, nats.ErrNoServers) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return err
	}
	return refusal{err}
}

func explainDistrust(err error) error {
	if wrongName, ok := errors.AsType[x509.HostnameError](err); ok {
		return fmt.Errorf("the server's certificate is for another name (%w); "+
			"join by a name in its subjectAltName", wrongName)
	}
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok {
		return fmt.Errorf("the server's certificate is not valid (%w); give it a new one", invalid)
	}
	return fmt.Errorf("the server uses TLS, and its certificate is not trusted (%w); name it with --tls-ca", err)
}
