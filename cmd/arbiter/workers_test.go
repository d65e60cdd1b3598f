//go:build linux

package main

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http/httptest"
	"os/exec"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"arbiter/internal/testkit"
)

const token = "a-token-for-tests"

// spread is a config of 180 games. Its waits leave a test the time to step in, however quick the machine.
func spread() string {
	moves := 30
	if testkit.Race { // which slows the manager tenfold
		moves = 2
	}
	return fmt.Sprintf(`
rounds: 30
seed: 5
pgn: games.pgn
wait: 30ms
adjudication: {max_moves: %d, resign: {moves: 2, score: 500}}
defaults: {command: builtin, options: {Hash: 1}}
engines: [{name: a, depth: 2}, {name: b, depth: 1}, {name: c, nodes: 100}]
`, moves)
}

// farm is a folder with a config and a token.
type farm struct {
	*folder
	address string
}

func newFarm(t *testing.T, config string) farm {
	f := farm{newFolder(t), testkit.Address(t)}
	f.env = []string{"ARBITER_TOKEN=" + token}
	f.write("t.yaml", config)
	return f
}

func (f farm) coordinator(how string, more ...string) *process {
	return f.start(words("run t.yaml --concurrency 0 --lease 2s "+how+" "+f.address, more...)...)
}

func (f farm) worker(name string, more ...string) *process {
	return f.start(words("worker --concurrency 1 --cache cache --name "+name+" --join "+f.address, more...)...)
}

func (p *process) untilGames(n int) {
	p.Helper()
	p.until("games", func() bool { return p.gamesShown() >= n })
}

// matchesALocalRun also wants each game once in the PGN file, and each pair from one worker.
func (f farm) matchesALocalRun() {
	f.Helper()
	f.fileAgreesWithDatabase()
	f.run(0, "run", "t.yaml", "--db", "local.db", "--set", "pgn=null", "--set", "wait=0", "--concurrency", "2")
	if !reflect.DeepEqual(f.games(), f.games("--db", "local.db")) {
		f.Error("the games differ from those of a local run")
	}
	if split := f.query(`SELECT count(*) FROM (SELECT 1 FROM games GROUP BY pair HAVING count(DISTINCT worker) != 1)`); split != "0" {
		f.Errorf("%s pairs were split", split)
	}
}

func TestWorkersThatDieOrFreezeLoseNoGame(t *testing.T) {
	t.Parallel()
	f := newFarm(t, spread())
	killed, frozen := f.worker("killed"), f.worker("frozen")
	run := f.coordinator("--listen-workers")
	run.untilSaid("Worker killed joined")
	run.untilSaid("Worker frozen joined")
	run.untilGames(10)
	f.until("games from both", func() bool { return f.query("SELECT count(DISTINCT worker) FROM games") == "2" })
	killed.signal(syscall.SIGKILL)
	frozen.signal(syscall.SIGSTOP)
	run.untilSaid("worker killed has fallen silent")
	run.untilSaid("worker frozen has fallen silent")
	steady := f.worker("steady")
	run.untilGames(60)
	frozen.signal(syscall.SIGCONT)
	run.wait(0).prints("180 games, finished").says("steady  ")
	killed.wait(-1)
	steady.wait(0).says("The run is over")
	frozen.wait(0)
	f.matchesALocalRun()
}

func TestWorkersOutliveTheirCoordinator(t *testing.T) {
	t.Parallel()
	f := newFarm(t, spread())
	f.env = nil
	run := f.coordinator("--listen-workers")
	run.untilSaid("Workers join with: ARBITER_TOKEN=")
	var workers []*process
	for _, name := range words("one two three") {
		workers = append(workers, f.worker(name, "--token-file", "arbiter.token"))
	}
	for _, name := range words("one two three") {
		run.untilSaid("Worker " + name + " joined")
	}
	for _, stop := range []syscall.Signal{syscall.SIGKILL, syscall.SIGINT} {
		run.untilGames(30)
		run.signal(stop)
		run.wait(-1, 130)
		run = f.coordinator("--listen-workers")
	}
	run.wait(0).prints("Run 1,", "180 games, finished")
	if run.gamesShown() == 0 {
		t.Error("the run was over before its last restart")
	}
	for _, worker := range workers {
		worker.wait(0)
	}
	f.matchesALocalRun()
}

func TestAStandAloneServerMayRestartWithNothing(t *testing.T) {
	t.Parallel()
	f := newFarm(t, spread())
	build := exec.Command(testkit.Program(t, "go"), "build", "-ldflags=-w", "-o", f.path("nats-server"),
		"github.com/nats-io/nats-server/v2")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	serve := func() *process {
		_, port, _ := strings.Cut(f.address, ":")
		server := f.startProgram(f.path("nats-server"), "-js", "-a", "127.0.0.1", "-p", port, "-sd", t.TempDir())
		server.untilSaid("Server is ready")
		return server
	}
	server := serve()
	one, other, run := f.worker("one"), f.worker("other"), f.coordinator("--nats")
	run.untilGames(20)
	f.coordinator("--nats", "--db", "second.db", "--set", "pgn=null").wait(4).says("another run is using the queue")
	f.write("wrong", "wrong")
	f.worker("stranger", "--token-file", "wrong").wait(4).says("the token is wrong") // though this server lets anyone in
	server.signal(syscall.SIGKILL)
	server.wait(-1)
	if f.query("SELECT count(*) FROM games") == "180" {
		t.Fatal("the run was over before the server died")
	}
	server = serve()
	run.wait(0).prints("180 games, finished")
	one.wait(0)
	other.wait(0)
	server.signal(syscall.SIGKILL)
	server.wait(-1)
	f.matchesALocalRun()
}

func TestWorkersRunOnlyWhatTheirOwnersAllow(t *testing.T) {
	t.Parallel()
	f := newFarm(t, "depth: 1\nrounds: 2\nengines: [builtin, {command: bin/engine, args: [--net=net]}]")
	f.write("net", "weights")
	f.write("wrong", "wrong")
	f.write("bin/engine", "#!/bin/sh\nenv >>"+f.path("environments")+"\ngrep -q weights \"${1#--net=}\" && exec "+self(t)+" engine\n")
	f.write("own/renamed", f.read("bin/engine"))
	run := f.coordinator("--listen-workers", "--log", "log")
	f.worker("stranger", "--token-file", "wrong").wait(4).says("the token is wrong")
	f.worker("bare").wait(2).says("no file under --engines has the SHA-256", "--accept-binaries")
	f.worker("partial", "--engines", "own").wait(2).says("of net;")
	f.worker("trusting", "--accept-binaries").wait(0)
	run.wait(0).says("Worker bare left: ")
	f.write("own/deep/other-name", "weights")
	run = f.coordinator("--listen-workers", "--fresh")
	f.worker("bare").wait(2) // what is in the cache was accepted only for that one command
	f.worker("stocked", "--engines", "own").wait(0)
	if run.wait(0); strings.Contains(f.read("environments")+f.read("log")+f.read("arbiter.db")+run.stderr.String(), token) {
		t.Error("the token leaked")
	}
	f.coordinator("--listen-workers", "--set", "engines.engine.args=[/no/such/file]").wait(2).says("looks like a path")
	f.run(2, "run", "t.yaml", "--listen-workers", "0.0.0.0:0").says("needs TLS")
}

func TestWorkersStopAtAVerdictAndScaleTheirClocks(t *testing.T) {
	t.Parallel()
	f := newFarm(t, "seed: 1\ntime_control: 100+1\nscale_clocks: 900000000\nsprt: {elo0: 0, elo1: 200}\n"+
		"defaults: {command: builtin, options: {Hash: 1}}\nengines: [{name: a, depth: 4}, {name: b, depth: 1}]")
	secured := httptest.NewTLSServer(nil) // for its certificate, which is for loopback
	secured.Close()
	key, err := x509.MarshalPKCS8PrivateKey(secured.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	f.write("cert", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secured.Certificate().Raw})))
	f.write("key", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	run := f.coordinator("--listen-workers", "--tls-cert", "cert", "--tls-key", "key")
	f.worker("doubter").wait(4).says("--tls-ca")
	f.worker("slow", "--tls-ca", "cert").wait(0).says("The run is over")
	run.wait(0).prints("H1 accepted")
	f.run(0, "export").prints(`[Worker "slow"]`, `[TimeFactor "100"]`)
}

func TestACoordinatorPlaysAKnockoutAloneIfNobodyJoins(t *testing.T) {
	t.Parallel()
	f := newFarm(t, field(5, "format: knockout"))
	f.run(0, "run", "t.yaml", "--listen-workers", "0").prints("wins the knockout").says("local ")
	f.matchesALocalRun()
}

func TestACoordinatorPlaysTheGamesOfItsLastWorker(t *testing.T) {
	t.Parallel()
	f := newFarm(t, spread())
	doomed := f.worker("doomed")
	run := f.start(words("run t.yaml --concurrency 1 --lease 2s --listen-workers " + f.address)...)
	run.untilSaid("Worker doomed joined")
	doomed.signal(syscall.SIGKILL)
	doomed.wait(-1)
	run.wait(0).prints("games, finished").says("worker doomed has fallen silent")
	f.matchesALocalRun()
}
