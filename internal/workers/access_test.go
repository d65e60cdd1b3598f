package workers

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"

	"arbiter/internal/testkit"
	"arbiter/internal/testkit/broker"
)

const withJetStream = "jetstream: {}\n"

// signIn connects with the tests' token and queue.
func signIn(t *testing.T, a Access, address string) (queue, error) {
	a.Token = "our-token"
	a.Queue = "q"
	link, err := a.connect(address)
	if err != nil {
		return queue{}, err
	}
	t.Cleanup(link.Close)
	return newQueue(link)
}

func signedIn(t *testing.T, a Access, address string) queue {
	t.Helper()
	q, err := signIn(t, a, address)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func wantRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	if !isRefusal(err) || !strings.Contains(err.Error(), cause) {
		t.Fatalf("got %v, want a refusal with %q", err, cause)
	}
	if strings.Contains(err.Error(), "hush") || strings.Contains(err.Error(), "our-token") {
		t.Errorf("%q shows a secret", err)
	}
}

func TestAServerLetsUsInOrItsReasonIsNamed(t *testing.T) {
	account := broker.NewAccount(jwt.JetStreamTieredLimits{"": {MemoryStorage: -1, DiskStorage: -1}})
	operated := withJetStream + account.Config
	seed, public := broker.NKey(t)
	otherSeed, _ := broker.NKey(t)
	keyed := withJetStream + "authorization: {users: [{nkey: " + public + "}]}"
	users := withJetStream + `authorization: {users: [{user: u, password: "hush,1"}]}`
	cert, key := broker.Certificate(t, "127.0.0.1")
	client, clientKey := broker.Certificate(t, "client")
	secured := func(more string) string {
		return fmt.Sprintf("%stls: {cert_file: %q, key_file: %q, ca_file: %q, timeout: 30, %s}\n",
			withJetStream, cert, key, client, more)
	}
	certified := Access{CA: cert, Cert: client, Key: clientKey}
	junk := testkit.Write(t, t.TempDir(), "junk", "hush")
	for name, c := range map[string]struct {
		config string
		access Access
		start  string // of the address
		cause  string
	}{
		"token":         {config: withJetStream + "authorization: {token: our-token}"},
		"another token": {config: "authorization: {token: other}", cause: "another token"},
		"token in URL":  {config: withJetStream + "authorization: {token: hush}", start: "nats://hush@"},
		"guest":         {config: users + "\nno_auth_user: u"},

		"password":       {config: users, start: "nats://u:hush%2C1@"},
		"no password":    {config: users, cause: "wants a user and a password"},
		"wrong password": {config: users, start: "nats://u:hush@", cause: "password in the URL is wrong"},
		"comma":          {start: "nats://u:1,hush@", cause: "percent-encoded"},
		"slash":          {start: "nats://u:1/hush@", cause: "percent-encoded"},
		"no scheme":      {start: "u:hush@", cause: "nats://USER:PASSWORD@"},

		"creds":    {config: operated, access: Access{Creds: account.Creds(t, time.Hour)}},
		"no creds": {config: operated, cause: "wants credentials, and none were given"},
		"expired":  {config: operated, access: Access{Creds: account.Creds(t, -time.Hour)}, cause: "expired at"},
		"foreign creds": {
			config: operated, access: Access{Creds: broker.NewAccount(nil).Creds(t, time.Hour)}, cause: "does not accept",
		},
		"junk creds": {access: Access{Creds: junk}, cause: "a user's JWT and seed"},
		"lost creds": {access: Access{Creds: junk + "x"}, cause: "--nats-creds"},
		"nkey":       {config: keyed, access: Access{NKey: seed}},
		"no nkey":    {config: keyed, cause: "--nats-nkey"},
		"wrong nkey": {config: keyed, access: Access{NKey: otherSeed}, cause: "does not know the nkey"},
		"junk nkey":  {access: Access{NKey: junk}, cause: "a user's seed"},
		"two ways":   {access: Access{NKey: seed, Creds: junk}, cause: "in one way"},

		"mutual":           {config: secured("verify: true"), access: certified},
		"mutual and token": {config: secured("verify: true") + "authorization: {token: our-token}", access: certified},
		"mapped": {
			config: secured("verify_and_map: true") + "authorization: {users: [{user: client}]}", access: certified,
		},
		"unmapped": {
			config: secured("verify_and_map: true") + "authorization: {users: [{user: x}]}", access: certified,
			cause: "no user for the certificate",
		},
		"no certificate": {config: secured("verify: true"), access: Access{CA: cert}, cause: "requires a client certificate"},
		"no key":         {access: Access{Cert: client}, cause: "give both"},
		"untrusted":      {config: secured(""), access: Access{NoTLS: true}, cause: "--tls-ca"},
		"no TLS":         {start: "tls://", cause: "the server has no TLS"},

		"no JetStream": {cause: "it has no JetStream"},
		"none for the account": {
			config: withJetStream + "accounts: {A: {users: [{user: u, password: p}]}}", start: "nats://u:p@",
			cause: "not for this account",
		},
		"no publishing":  {config: permitting(`publish: "$JS.>"`), cause: `Publish to "arbiter.q.`},
		"no subscribing": {config: permitting(`subscribe: "_INBOX.>"`), cause: `Subscription to "arbiter.q.`},
	} {
		t.Run(name, func(t *testing.T) {
			q, err := signIn(t, c.access, c.start+broker.Start(t, c.config).Address)
			if err == nil {
				err = q.checkServer(t.Context())
			}
			if c.cause != "" {
				wantRefusal(t, err, c.cause)
			} else if err != nil {
				t.Error(err)
			}
		})
	}
}

func permitting(permissions string) string {
	return withJetStream + "no_auth_user: u\nauthorization: {users: [{user: u, password: p, permissions: {" +
		permissions + "}}]}"
}

func TestAnUnknownClientCertificateIsNamed(t *testing.T) {
	cert, key := broker.Certificate(t, "127.0.0.1")
	client, clientKey := broker.Certificate(t, "client")
	s := broker.Start(t, fmt.Sprintf("tls: {cert_file: %q, key_file: %q, ca_file: %[1]q, verify: true}", cert, key))
	_, err := signIn(t, Access{CA: cert, Cert: client, Key: clientKey}, s.Address)
	if !mentions(err, "the client certificate in") {
		t.Errorf("got %v", err)
	}
}

func TestTheEmbeddedServerCallsAWrongTokenWrong(t *testing.T) {
	s, err := startServer(Settings{Access: Access{Token: "hush"}, Listen: "0", Beside: filepath.Join(t.TempDir(), "db")})
	if err != nil {
		t.Fatal(err)
	}
	defer s.close()
	_, err = signIn(t, Access{}, s.Addr().String())
	wantRefusal(t, err, "the token is wrong")
}

func TestADenialIsNotTakenForSilence(t *testing.T) {
	warnings := make(chan string, 1)
	s := broker.Start(t, permitting(`publish: {deny: "arbiter.>"}`))
	q := signedIn(t, Access{Warn: func(warning string) { warnings <- warning }}, s.Address)
	if err := q.Publish(q.subject("anything"), nil); err != nil {
		t.Fatal(err)
	}
	if warning := <-warnings; !strings.Contains(warning, "arbiter.q.anything") {
		t.Errorf("got the warning %q", warning)
	}
	_, err := q.ask(t.Context(), fileTopic, fileRequest{}, 10*time.Millisecond)
	wantRefusal(t, err, "Permissions Violation")
}

func TestAFullServerIsWorthWaitingFor(t *testing.T) {
	for cause, config := range map[string]string{
		"the server's limit on connections": "max_connections: 1",
		"the account's limit on connections": "no_auth_user: u\n" +
			"accounts: {A: {users: [{user: u, password: p}], limits: {max_connections: 1}}}",
	} {
		s := broker.Start(t, config)
		signedIn(t, Access{}, s.Address)
		if _, err := signIn(t, Access{}, s.Address); isRefusal(err) || !mentions(err, cause) {
			t.Errorf("got %v, want %q and no refusal", err, cause)
		}
	}
}

func TestCredentialsThatExpireLaterAreNamed(t *testing.T) {
	t.Parallel()
	account := broker.NewAccount(nil)
	s := broker.Start(t, account.Config)
	q, err := signIn(t, Access{Creds: account.Creds(t, 2*time.Second)}, s.Address)
	if err == nil {
		broker.Until(t, "the connection to close", q.IsClosed)
		err = q.explain(context.DeadlineExceeded)
	}
	wantRefusal(t, err, "expired")
}
