package workers

import (
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"

	"arbiter/internal/base/address"
	"arbiter/internal/base/fail"
)

// connectTimeout leaves room for a TLS handshake on a slow link.
const connectTimeout = 5 * time.Second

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

// ParseServers reads addresses that are separated by commas. Its errors quote nothing that may be a password.
func ParseServers(addresses string) ([]*url.URL, error) {
	malformed := fail.Inputf("write the address as HOST:PORT, nats://HOST:PORT or tls://HOST:PORT")
	hasSecret := strings.Contains(addresses, "@")
	if hasSecret {
		malformed = fail.Inputf("write the address as nats://USER:PASSWORD@HOST:PORT, " +
			"with any punctuation in the password percent-encoded, as %%2C for a comma")
	}
	var servers []*url.URL
	for at := range strings.SplitSeq(addresses, ",") {
		at = strings.TrimSpace(at)
		if !strings.Contains(at, "://") {
			host, port, err := address.Complete(at)
			if hasSecret && (err != nil || strings.Contains(at, "@")) {
				return nil, malformed
			}
			if err != nil {
				return nil, err
			}
			at = "nats://" + net.JoinHostPort(host, port)
		}
		server, err := url.Parse(at)
		if err != nil || server.Scheme != "nats" && server.Scheme != "tls" || server.Hostname() == "" {
			return nil, malformed
		}
		if strings.Contains(server.Path+server.RawQuery+server.Fragment, "@") {
			return nil, malformed // a slash or the like has cut the password in two
		}
		servers = append(servers, server)
	}
	return servers, nil
}

// connect tries once. An error that is no refusal means that nobody is there, or that there is no room.
func (a Access) connect(addresses string) (channel, error) {
	if err := a.check(); err != nil {
		return channel{}, refusal{err}
	}
	servers, err := ParseServers(addresses)
	if err != nil {
		return channel{}, refusal{err}
	}
	login, err := newLogin(a, servers)
	if err != nil {
		return channel{}, refusal{err}
	}
	var urls []string
	for _, server := range servers {
		urls = append(urls, strings.ReplaceAll(server.String(), ",", "%2C")) // the library splits at commas
	}
	c := a.newChannel(login)
	options := slices.Concat(reconnecting(), c.health.handlers(), login.options)
	options = append(options, a.transport(servers, login))
	for _, token := range login.tokens() {
		c.Conn, err = nats.Connect(strings.Join(urls, ","), append(options, nats.Token(token))...)
		if !mentions(err, nats.AUTHORIZATION_ERR) {
			break
		}
	}
	if err != nil {
		return channel{}, login.explain(err)
	}
	return c, nil
}

func reconnecting() []nats.Option {
	return []nats.Option{
		nats.Timeout(connectTimeout),
		nats.MaxReconnects(-1),
		nats.ReconnectWait(retryAfter),
		nats.ReconnectJitter(retryAfter, retryAfter),
		nats.PingInterval(5 * time.Second),
		nats.ReconnectBufSize(-1),
	}
}

// transport keeps plain text on loopback, unless it is allowed beyond.
func (a Access) transport(servers []*url.URL, l *login) nats.Option {
	secure := a.CA != "" || a.Cert != ""
	for _, server := range servers {
		needsTLS := !address.IsLoopback(server.Hostname()) && !a.NoTLS
		secure = secure || server.Scheme == "tls" || needsTLS
	}
	return func(o *nats.Options) error {
		if secure {
			o.Secure = true
			o.TLSConfig = l.tls
		}
		o.CustomDialer = dialer{onlyLoopback: !secure && !a.NoTLS, heard: l.greeting.Store}
		return nil
	}
}
