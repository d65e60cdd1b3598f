package broker

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nkeys"

	"arbiter/internal/testkit"
)

// must is for making keys, which fails only if the system has no randomness.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Certificate writes a self-signed certificate for a server or a client, and its key. It returns their paths.
func Certificate(t testing.TB, hosts ...string) (cert, key string) {
	private := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: hosts[0]},
		NotBefore: time.Now().Add(-time.Hour),
		NotAfter:  time.Now().Add(time.Hour),
	}
	for _, host := range hosts {
		if ip := net.ParseIP(host); ip != nil {
			template.IPAddresses = append(template.IPAddresses, ip)
		} else {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	folder := t.TempDir()
	write := func(name, kind string, der []byte) string {
		return testkit.Write(t, folder, name, string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})))
	}
	signed := must(x509.CreateCertificate(rand.Reader, template, template, &private.PublicKey, private))
	cert = write("cert.pem", "CERTIFICATE", signed)
	key = write("key.pem", "PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(private)))
	return cert, key
}

// NKey writes a user's seed.
func NKey(t testing.TB) (path, public string) {
	user := must(nkeys.CreateUser())
	return testkit.Write(t, t.TempDir(), "seed", string(must(user.Seed()))+"\n"), must(user.PublicKey())
}

// Account is the one account of an operator, beside the system's.
type Account struct {
	Config string // for a server that trusts the operator
	key    nkeys.KeyPair
}

// NewAccount has the limits for JetStream by tier, where "" stands for all tiers.
func NewAccount(limits jwt.JetStreamTieredLimits) Account {
	operator := must(nkeys.CreateOperator())
	key := must(nkeys.CreateAccount())
	claims := jwt.NewAccountClaims(must(key.PublicKey()))
	if all, ok := limits[""]; ok {
		claims.Limits.JetStreamLimits = all
	} else {
		claims.Limits.JetStreamTieredLimits = limits
	}
	system := jwt.NewAccountClaims(must(must(nkeys.CreateAccount()).PublicKey()))
	config := fmt.Sprintf("operator: %q\nsystem_account: %s\nresolver: MEMORY\nresolver_preload: {%s: %q, %s: %q}\n",
		must(jwt.NewOperatorClaims(must(operator.PublicKey())).Encode(operator)), system.Subject,
		system.Subject, must(system.Encode(operator)), claims.Subject, must(claims.Encode(operator)))
	return Account{Config: config, key: key}
}

// Creds writes the credentials of a new user, which last for so long from now.
func (a Account) Creds(t testing.TB, life time.Duration) string {
	user := must(nkeys.CreateUser())
	claims := jwt.NewUserClaims(must(user.PublicKey()))
	claims.Expires = time.Now().Add(life).Unix()
	content := must(jwt.FormatUserConfig(must(claims.Encode(a.key)), must(user.Seed())))
	return testkit.Write(t, t.TempDir(), "user.creds", string(content))
}
