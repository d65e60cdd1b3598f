package workers

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats.go"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/textfile"
	"arbiter/internal/engines/proc"
)

// login is what a client shows a server. It remembers enough to say why that was turned down.
// Errors from parsing a secret are dropped, since they may quote it.
type login struct {
	Access
	inURL       bool // an address holds a password or a token
	options     []nats.Option
	tls         *tls.Config
	certificate tls.Certificate
	certAsked   atomic.Bool
	greeting    atomic.Pointer[serverInfo]
}

func newLogin(a Access, servers []*url.URL) (*login, error) {
	l := &login{Access: a}
	l.inURL = slices.ContainsFunc(servers, func(server *url.URL) bool { return server.User != nil })
	l.tls = &tls.Config{MinVersion: tls.VersionTLS12, GetClientCertificate: l.showCertificate}
	if a.Creds != "" && a.NKey != "" || l.inURL && a.Creds+a.NKey != "" {
		return nil, fail.Inputf("sign in to the NATS server in one way: --nats-creds, --nats-nkey or a password in the URL")
	}
	for _, load := range []func() error{l.loadCA, l.loadCertificate, l.loadCreds, l.loadNKey} {
		if err := load(); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *login) showCertificate(*tls.CertificateRequestInfo) (*tls.Certificate, error) {
	l.certAsked.Store(true)
	return &l.certificate, nil
}

func (l *login) loadCA() error {
	if l.CA == "" {
		return nil
	}
	content, err := os.ReadFile(l.CA)
	if err != nil {
		return fail.Inputf("cannot read --tls-ca %s: %w", l.CA, fail.Cause(err))
	}
	l.tls.RootCAs = x509.NewCertPool()
	if !l.tls.RootCAs.AppendCertsFromPEM(content) {
		return fail.Inputf("--tls-ca %s holds no certificate in PEM", l.CA)
	}
	return nil
}

func (l *login) loadCertificate() (err error) {
	if l.Cert != "" || l.Key != "" {
		l.certificate, err = l.keyPair()
	}
	return err
}

func (a Access) keyPair() (tls.Certificate, error) {
	if a.Cert == "" || a.Key == "" {
		return tls.Certificate{}, fail.Inputf("--tls-cert and --tls-key go together; give both")
	}
	pair, err := tls.LoadX509KeyPair(a.Cert, a.Key)
	if err != nil {
		return pair, fail.Inputf("--tls-cert and --tls-key must name a certificate and its key in PEM: %w", err)
	}
	return pair, nil
}

// loadCreds leaves the file to be read again at each reconnection, so that it can be renewed.
func (l *login) loadCreds() error {
	if l.Creds == "" {
		return nil
	}
	_, err := readCreds(l.Creds)
	l.options = append(l.options, nats.UserCredentials(l.Creds))
	return err
}

func readCreds(path string) (*jwt.UserClaims, error) {
	const largest = 1 << 20
	content, err := textfile.ReadAll(path, largest)
	if err != nil {
		return nil, fail.At("--nats-creds", "%w", err)
	}
	_, badSeed := jwt.ParseDecoratedUserNKey([]byte(content))
	token, badToken := jwt.ParseDecoratedJWT([]byte(content))
	claims, badClaims := jwt.DecodeUserClaims(token)
	if errors.Join(badSeed, badToken, badClaims) != nil {
		return nil, fail.Inputf("--nats-creds %s must hold a user's JWT and seed, as nsc writes them; "+
			"for a seed alone, use --nats-nkey", path)
	}
	return claims, nil
}

func (l *login) loadNKey() error {
	if l.NKey == "" {
		return nil
	}
	option, err := nats.NkeyOptionFromSeed(l.NKey)
	if unreadable, ok := errors.AsType[*os.PathError](err); ok {
		return fail.Inputf("cannot read --nats-nkey %s: %w", l.NKey, unreadable.Err)
	}
	if err != nil {
		return fail.Inputf("--nats-nkey %s must hold a user's seed, which starts with SU", l.NKey)
	}
	l.options = append(l.options, option)
	return nil
}

// tokens lists what to offer as a token, in turn. Some servers let in a client that offers none, and no other.
func (l *login) tokens() []string {
	switch {
	case l.Creds != "" || l.NKey != "" || l.inURL:
		return []string{""}
	case l.Cert != "":
		return []string{"", l.Token}
	}
	return []string{l.Token, ""}
}

// whyUnauthorized names what was turned down. A server does not tell a client what is wrong with it.
func (l *login) whyUnauthorized() error {
	switch {
	case l.Creds != "":
		claims, err := readCreds(l.Creds)
		if err == nil && claims.Expires != 0 && claims.Expires <= time.Now().Unix() {
			expired := time.Unix(claims.Expires, 0).Format(time.RFC3339)
			return fmt.Errorf("the credentials in %s expired at %s; get new ones", l.Creds, expired)
		}
		return fmt.Errorf("it does not accept the credentials in %s; "+
			"they may be revoked, or of an account that it does not know or that has expired", l.Creds)
	case l.NKey != "":
		return fmt.Errorf("it does not know the nkey in %s; add its public key to the server's users", l.NKey)
	case l.inURL:
		return errors.New("the user or the password in the URL is wrong")
	case l.Cert != "":
		return fmt.Errorf("it has no user for the certificate in %s, and does not take the token; it may want %s",
			l.Cert, waysToSignIn)
	}
	return l.whyNotToken()
}

const waysToSignIn = "--nats-creds, --nats-nkey or USER:PASSWORD@ in the URL"

// whyNotToken goes by the server's greeting, which tells a coordinator's own server from others.
func (l *login) whyNotToken() error {
	greeting := l.greeting.Load()
	switch {
	case greeting != nil && greeting.Name == embeddedName:
		return errWrongToken
	case greeting != nil && greeting.Nonce != "":
		return fmt.Errorf("it wants credentials, and none were given; pass %s", waysToSignIn)
	}
	return fmt.Errorf("it wants a user and a password, or another token than ours; "+
		"put USER:PASSWORD@ or TOKEN@ in the URL, or check %s and --token-file", proc.TokenVariable)
}
