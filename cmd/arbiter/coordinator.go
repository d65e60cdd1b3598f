package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/engines/proc"
	"arbiter/internal/rules/clock"
	"arbiter/internal/tournament/progress"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/workers"
)

const (
	largestToken = 4096
	ownerOnly    = 0o600
)

func accessFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{
			Name:        "token-file",
			Usage:       "read the workers' token from `FILE`",
			DefaultText: "$" + proc.TokenVariable,
		},
		&cli.StringFlag{Name: "queue", Usage: "the `NAME` that keeps runs on one NATS server apart", Value: "default"},
		&cli.StringFlag{Name: "tls-ca", Usage: "trust the NATS server's certificate by `FILE`"},
		switchFlag("no-tls", "allow connections beyond loopback without TLS"),
	}
}

func coordinatorFlags() []cli.Flag {
	return append([]cli.Flag{
		&cli.StringFlag{Name: "listen-workers", Usage: "take workers at `ADDR`; a bare port is on loopback"},
		&cli.StringFlag{Name: "nats", Usage: "take workers through the NATS server or cluster at `URL`"},
		&cli.StringFlag{Name: "tls-cert", Usage: "the certificate `FILE` for --listen-workers"},
		&cli.StringFlag{Name: "tls-key", Usage: "the `FILE` with its key"},
		&cli.StringFlag{
			Name:  "lease",
			Usage: "the `TIME` after which a silent worker's games go to others",
			Value: "10s",
		},
	}, accessFlags()...)
}

func hasWorkers(c *cli.Context) bool { return c.IsSet("listen-workers") || c.IsSet("nats") }

// isIdle tells whether this machine is to play nothing itself.
func isIdle(c *cli.Context) bool { return hasWorkers(c) && c.String("concurrency") == "0" }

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

// accessOf leaves the token empty if none is given.
func accessOf(c *cli.Context) (access workers.Access, err error) {
	access = workers.Access{
		Token: strings.TrimSpace(os.Getenv(proc.TokenVariable)),
		Queue: c.String("queue"),
		CA:    c.String("tls-ca"),
		NoTLS: c.Bool("no-tls"),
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

func timeFlag(c *cli.Context, name string) (time.Duration, error) {
	span, err := clock.ParseDuration(c.String(name))
	if err != nil || span < time.Second {
		return 0, fail.Inputf("--%s must be at least a second, as in 30s or 5m, not %q", name, c.String(name))
	}
	return span, nil
}

// checkWorkerFlags refuses settings that would be ignored.
func checkWorkerFlags(c *cli.Context, t *spec.Tournament) error {
	if c.IsSet("listen-workers") && c.IsSet("nats") {
		return fail.Inputf("--listen-workers starts a NATS server and --nats uses one; keep one of them")
	}
	for _, flag := range coordinatorFlags() {
		name := flag.Names()[0]
		if c.IsSet(name) && !hasWorkers(c) {
			return fail.Inputf("--%s is for a run with workers; add --listen-workers or --nats", name)
		}
	}
	if t.ReferenceSpeed != 0 && !hasWorkers(c) {
		return fail.Inputf("scale_clocks is for a run with workers; add --listen-workers or --nats, or remove it")
	}
	return nil
}

func coordinate(
	ctx context.Context, c *cli.Context, t *spec.Tournament, observer progress.Observer,
) (*workers.Coordinator, error) {
	access, err := accessOf(c)
	if err != nil {
		return nil, err
	}
	lease, err := timeFlag(c, "lease")
	if err != nil {
		return nil, err
	}
	tokenFile := tokenPath(c)
	generated := access.Token == ""
	if generated {
		access.Token, err = ownToken(tokenFile)
		if err != nil {
			return nil, err
		}
	}
	settings := workers.Settings{
		Access: access,
		Listen: c.String("listen-workers"),
		URL:    c.String("nats"),
		Cert:   c.String("tls-cert"),
		Key:    c.String("tls-key"),
		Beside: dbPath(c),
		Lease:  lease,
	}
	coordinator, err := workers.Coordinate(ctx, t, settings, observer)
	if err != nil {
		return nil, err
	}
	observer.Note("Workers join with: arbiter worker --join " + cmp.Or(coordinator.Address(), "URL"))
	if generated {
		observer.Note(fmt.Sprintf("They need %s=%s, which is kept in %s for resuming.",
			proc.TokenVariable, access.Token, tokenFile))
	}
	return coordinator, nil
}
