package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/engines/proc"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/workers"
)

const (
	largestToken = 4096
	defaultQueue = "default"
	ownerOnly    = 0o600
)

func accessFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{
			Name:        "token-file",
			Usage:       "read the workers' token from `FILE`",
			DefaultText: "$" + proc.TokenVariable,
		},
		&cli.StringFlag{Name: "queue", Usage: "the `NAME` that keeps runs on one NATS server apart", Value: defaultQueue},
		&cli.StringFlag{Name: "tls-ca", Usage: "trust the NATS server's certificate by `FILE`"},
		&cli.StringFlag{
			Name:  "tls-cert",
			Usage: "the certificate `FILE`: the server's with --listen-workers, and otherwise a client's",
		},
		&cli.StringFlag{Name: "tls-key", Usage: "the `FILE` with its key"},
		&cli.StringFlag{Name: "nats-creds", Usage: "sign in to the NATS server with the credentials `FILE`"},
		&cli.StringFlag{Name: "nats-nkey", Usage: "sign in to the NATS server with the nkey seed in `FILE`"},
		switchFlag("no-tls", "allow connections beyond loopback without TLS"),
	}
}

func readToken(path string) (string, error) {
	content, err := textfile.ReadAll(path, largestToken)
	if err != nil {
		return "", err
	}
	token := strings.TrimSpace(content)
	if token == "" || text.HasControl(token) {
		return "", fail.Inputf("%s must hold the token, on one line", path)
	}
	return token, nil
}

func givenToken() string { return strings.TrimSpace(os.Getenv(proc.TokenVariable)) }

// accessOf leaves the token empty if none is given.
func accessOf(c *cli.Context) (access workers.Access, err error) {
	access = workers.Access{
		Token: givenToken(),
		Queue: c.String("queue"),
		CA:    c.String("tls-ca"),
		NoTLS: c.Bool("no-tls"),
		Cert:  c.String("tls-cert"),
		Key:   c.String("tls-key"),
		Creds: c.String("nats-creds"),
		NKey:  c.String("nats-nkey"),
		Warn:  warn,
	}
	if c.IsSet("token-file") {
		access.Token, err = readToken(c.String("token-file"))
	}
	return access, err
}

func tokenPath(c *cli.Context) string { return filepath.Join(filepath.Dir(dbPath(c)), "arbiter.token") }

// ownToken makes a token, and keeps it in a private file so that workers still fit a resumed run.
func ownToken(path string) (string, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, ownerOnly)
	if err == nil {
		_, err = fmt.Fprintln(file, rand.Text())
		err = errors.Join(err, file.Close())
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return "", fail.Inputf("cannot write %s: %w; set %s instead", path, fail.Cause(err), proc.TokenVariable)
	}
	return readToken(path)
}

// settingsOf reads a coordinator's flags. It makes a token if none is given.
func settingsOf(c *cli.Context, observer progress.Observer) (workers.Settings, error) {
	settings := workers.Settings{Listen: c.String("listen-workers"), URL: c.String("nats"), Beside: dbPath(c)}
	var err error
	if settings.Access, err = accessOf(c); err != nil {
		return settings, err
	}
	if settings.Lease, err = timeFlag(c, "lease"); err != nil {
		return settings, err
	}
	settings.Warn = observer.Warn
	if settings.Token == "" {
		settings.Token, err = ownToken(tokenPath(c))
	}
	return settings, err
}
