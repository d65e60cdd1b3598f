//go:build linux

package main

import (
	"fmt"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"

	"arbiter/internal/testkit/broker"
)

// documentedPermissions are those of docs/nats.md, for the queue q.
const documentedPermissions = `permissions: {
	publish: ["arbiter.q.>", "_INBOX.>", "$JS.API.INFO", "$JS.ACK.>",
		"$JS.API.STREAM.*.arbiter-q", "$JS.API.STREAM.MSG.*.arbiter-q", "$JS.API.CONSUMER.*.arbiter-q",
		"$JS.API.CONSUMER.*.arbiter-q.>", "$JS.API.CONSUMER.MSG.NEXT.arbiter-q.>",
		"$JS.API.STREAM.*.arbiter_files-q", "$JS.API.DIRECT.GET.arbiter_files-q.>"]
	subscribe: ["arbiter.q.>", "_INBOX.>"]
}`

func TestTheJoinLineWorksAsPrinted(t *testing.T) {
	t.Parallel()
	cert, key := broker.Certificate(t, "localhost")
	client, clientKey := broker.Certificate(t, "client")
	seed, public := broker.NKey(t)
	account := broker.NewAccount(jwt.JetStreamTieredLimits{"R1": {DiskStorage: 1 << 20, MaxBytesRequired: true}})
	mutual := fmt.Sprintf("tls: {cert_file: %q, key_file: %q, ca_file: %q, verify: true, timeout: 30}\n", cert, key, client)
	for name, c := range map[string]struct {
		server  string // its config; PORT in the flags is its port
		flags   []string
		env     []string
		remarks string
	}{
		"made token": {flags: words("--listen-workers 0"), remarks: "kept in"},
		"given token": {
			flags: words("--listen-workers 0 --queue -q"), env: []string{"ARBITER_TOKEN=hush"}, remarks: "need ARBITER_TOKEN",
		},
		"TLS":   {flags: words("--listen-workers 0 --tls-cert", cert, "--tls-key", key, "--token-file", "it's a token")},
		"creds": {server: account.Config, flags: words("--nats PORT --nats-creds", account.Creds(t, time.Hour))},
		"nkey and certificate": {
			server: mutual + "authorization: {users: [{nkey: " + public + "}]}",
			flags: words("--nats localhost:PORT --nats-nkey", seed,
				"--tls-ca", cert, "--tls-cert", client, "--tls-key", clientKey),
		},
		"password": {
			server:  "authorization: {users: [{user: u, password: hush, " + documentedPermissions + "}]}",
			flags:   words("--queue q --nats nats://u:hush@127.0.0.1:PORT --nats nats://u:hush@127.0.0.1:PORT"),
			env:     []string{"NATS_PASSWORD=hush"},
			remarks: "need NATS_PASSWORD",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.env = append(c.env, "ARBITER_CACHE="+f.path("cache"), "PATH=/usr/bin:/bin")
			f.write("it's a token", "hush")
			f.write("engine", "#!/bin/sh\nexec "+self(t)+" engine\n")
			f.write("t.yaml", "{depth: 1, rounds: 1, adjudication: {max_moves: 2}, engines: [builtin, ./engine]}")
			args := words("run t.yaml --concurrency 0 --log log", c.flags...)
			if c.server != "" {
				_, port, _ := net.SplitHostPort(broker.Start(t, "jetstream: {}\n"+c.server).Address)
				for i := range args {
					args[i] = strings.Replace(args[i], "PORT", port, 1)
				}
			}
			run := f.start(args...)
			run.untilSaid("Workers join with: ")
			_, line, _ := strings.Cut(run.stderr.String(), "Workers join with: ")
			line, _, _ = strings.Cut(line, "\n")
			worker := f.startProgram("/bin/sh", "-c", "cd / && "+line+" --concurrency 1").wait(0)
			run.wait(0).prints("2 games, finished").says(c.remarks)
			said := run.stderr.String() + worker.stderr.String()
			if strings.Contains(said+f.read("log"), "hush") || strings.Contains(said, "refused") {
				t.Errorf("a secret is shown, or something was refused:\n%s", said)
			}
		})
	}
}

func TestTheJoinLineNamesAHostThatOthersCanReach(t *testing.T) {
	t.Parallel()
	for _, bound := range []string{"0.0.0.0", "::"} {
		if host := hostsFor(bound, bound)[0]; net.ParseIP(host) == nil || net.ParseIP(host).IsUnspecified() {
			t.Errorf("got %q for %s", host, bound)
		}
	}
	machine, _ := os.Hostname()
	machine, _, _ = strings.Cut(machine, ".")
	hosts := []string{"192.0.2.1", "127.0.0.1"}
	for names, want := range map[string]string{
		"localhost 127.0.0.1 boss.example": "boss.example",
		"boss.example 192.0.2.1":           "192.0.2.1",
		"192.0.2.9":                        "192.0.2.9",
		"*.farm.example":                   machine + ".farm.example",
		"127.0.0.1":                        "127.0.0.1",
	} {
		chain := readChain(broker.Certificate(t, words(names)...))
		if got, valid := chain.nameAmong(hosts, false); got != want || !valid {
			t.Errorf("%s: got %s, %v, want %s", names, got, valid, want)
		}
	}
	if _, valid := readChain(broker.Certificate(t, "boss.example")).nameAmong(hosts[1:], true); valid {
		t.Error("a name that does not lead to loopback was taken")
	}
}
