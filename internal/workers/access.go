package workers

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"arbiter/internal/base/address"
	"arbiter/internal/base/fail"
)

// Access is how to reach a NATS server, and what to prove to it.
type Access struct {
	Token string
	Queue string // keeps the runs on one server apart
	CA    string // a file of certificates to trust in place of the system's
	NoTLS bool   // allow plain text beyond loopback

	// Cert and Key are the embedded server's if we start one, and otherwise a client's.
	Cert, Key string
	// Creds is a credentials file, and NKey a file with a seed.
	Creds, NKey string
	// Warn, if set, hears once of each thing in which the server falls short.
	Warn func(string)
}

var queueName = regexp.MustCompile(`^[A-Za-z0-9_-]{1,40}$`)

func (a Access) check() error {
	if !queueName.MatchString(a.Queue) {
		return fail.Inputf("--queue %q must be 1 to 40 letters, digits, dashes or underscores", a.Queue)
	}
	return nil
}

// options checks a list of addresses, separated by commas, and returns them as URLs with the way to connect.
func (a Access) options(addresses string) (string, []nats.Option, error) {
	var urls []string
	secure := a.CA != ""
	for at := range strings.SplitSeq(addresses, ",") {
		at = strings.TrimSpace(at)
		if !strings.Contains(at, "://") {
			host, port, err := address.Complete(at)
			if err != nil {
				return "", nil, err
			}
			at = "nats://" + net.JoinHostPort(host, port)
		}
		parsed, err := url.Parse(at)
		if err != nil || parsed.Scheme != "nats" && parsed.Scheme != "tls" || parsed.Hostname() == "" {
			// The address is not quoted, since it may hold a password.
			return "", nil, fail.Inputf("write the address as HOST:PORT, nats://HOST:PORT or tls://HOST:PORT")
		}
		urls = append(urls, at)
		needsTLS := !address.IsLoopback(parsed.Hostname()) && !a.NoTLS
		secure = secure || parsed.Scheme == "tls" || needsTLS
	}
	options := []nats.Option{
		nats.Token(a.Token),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(retryAfter),
		nats.ReconnectJitter(retryAfter, retryAfter),
		nats.PingInterval(10 * time.Second),
		nats.ReconnectBufSize(-1),
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}),
	}
	if a.CA != "" {
		if _, err := os.Stat(a.CA); err != nil {
			return "", nil, fail.Inputf("cannot read --tls-ca %s: %w", a.CA, fail.Cause(err))
		}
		options = append(options, nats.RootCAs(a.CA))
	}
	if secure {
		options = append(options, nats.Secure())
	} else if !a.NoTLS {
		options = append(options, nats.IgnoreDiscoveredServers()) // they may lie beyond loopback
	}
	return strings.Join(urls, ","), options, a.check()
}

// connect tries once. An error that is no refusal means that nobody is there.
func (a Access) connect(addresses string) (channel, error) {
	urls, options, err := a.options(addresses)
	if err != nil {
		return channel{}, refusal{err}
	}
	conn, err := nats.Connect(urls, options...)
	_, unreachable := errors.AsType[*net.OpError](err)
	switch {
	case err == nil:
		return channel{conn, a.Queue, a.Token}, nil
	case errors.Is(err, nats.ErrAuthorization) || strings.Contains(strings.ToLower(err.Error()), "authorization"):
		err = refusal{fmt.Errorf("refused by the server: %w", errWrongToken)}
	case errors.Is(err, nats.ErrSecureConnWanted):
		err = refusal{errors.New("the server has no TLS, which is required beyond loopback; " +
			"give it a certificate, or pass --no-tls")}
	case errors.As(err, new(*tls.CertificateVerificationError)):
		err = refusal{fmt.Errorf("%w; name the server's certificate with --tls-ca", err)}
	case !unreachable && !errors.Is(err, nats.ErrNoServers) && !errors.Is(err, io.EOF):
		err = refusal{err}
	}
	return channel{}, err
}
