//go:build linux

package main

import (
	"slices"
	"strings"
	"syscall"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/internal/testkit/broker"
)

// withWorkers gives a repository's commands a token, and an address to meet at.
func (r *repository) withWorkers() farm {
	r.env = append(r.env, "ARBITER_TOKEN="+token)
	return farm{r.folder, testkit.Address(r.T)}
}

// builder is a worker with a cache, and variables, of its own.
func (r *repository) builder(f farm, name string, env ...string) *process {
	home := newFolder(r.T)
	home.env = slices.Concat(r.env, []string{"ARBITER_CACHE=" + home.path("cache")}, env)
	return farm{home, f.address}.worker(name, "--accept-builds")
}

func (p *process) terminate() *process {
	p.Helper()
	p.signal(syscall.SIGTERM)
	return p.wait(143)
}

func TestAWorkerThatStaysServesRunAfterRun(t *testing.T) {
	t.Parallel()
	f := newFarm(t, pair+"rounds: 2")
	f.write("mine", "#!/bin/sh\nexec '"+self(t)+"' engine\n")
	worker := f.worker("steady", "--stay")
	f.coordinator("--listen-workers").wait(0).prints("4 games, finished")
	worker.untilSaid("waiting for the next")
	// It lacks this run's engine, which another worker has.
	run := f.coordinator("--listen-workers", "--set", "engines.a.command=./mine")
	run.untilSaid("worker steady cannot play t")
	f.worker("trusting", "--accept-binaries").wait(0)
	run.wait(0).says("--accept-binaries")
	f.coordinator("--listen-workers", "--fresh").wait(0).prints("Run 3,")
	worker.terminate().says("cannot play t, and takes the next run")
	const want = "steady,trusting,steady"
	if got := f.query("SELECT group_concat(worker) FROM (SELECT DISTINCT run, worker FROM games ORDER BY run)"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWorkersOfAQueueFollowItsOrderAndPassOverWhatTheyCannotPlay(t *testing.T) {
	t.Parallel()
	f := newFarm(t, pair+"rounds: 100000\nwait: 10ms")
	f.write("mine", "#!/bin/sh\nexec '"+self(t)+"' engine\n")
	f.add("run t.yaml --set name=binary --set rounds=1 --set engines.a.command=./mine")
	f.add("run t.yaml --set name=long")
	worker := f.worker("w")
	p := f.start(words("queue run --concurrency 0 --listen-workers " + f.address)...)
	f.untilMoreGames("long")
	p.says("worker w cannot play binary")
	f.add("--priority 1 run t.yaml --set name=urgent --set rounds=2")
	f.until("the urgent job", func() bool { return f.jobs()[2].Status == "finished" })
	f.untilMoreGames("long")
	f.run(0, "queue", "pause", "2")
	f.until("the pause", func() bool { return f.query("SELECT status FROM runs WHERE name = 'long'") == "interrupted" })
	f.run(0, "queue", "slots", "1")
	f.untilStatuses("finished paused finished")
	f.run(0, "queue", "slots", "0")
	f.run(0, "queue", "resume", "2")
	f.untilMoreGames("long")
	p.terminate()
	worker.terminate()
	if runs := f.query("SELECT count(*) FROM runs"); runs != "3" {
		t.Errorf("got %s runs", runs)
	}
	f.run(0, "verify")
}

func TestAWorkerBuildsATestItselfAndIsHeldToTheBenchCount(t *testing.T) {
	t.Parallel()
	r := newRepository(t)
	r.git.Write("before-build", `echo "$QUIRK" >> settings`)
	r.git.Commit("Depend on the machine")
	r.branch("good", "settings", settings(3, 1000), "Last longer")
	f := r.withWorkers()
	command := words("test good --concurrency 0 --listen-workers " + f.address)
	p := r.start(command...)
	f.worker("bare", "--cache", r.outside.path("bare")).wait(2).says("--accept-builds")
	odd := r.builder(f, "odd", "QUIRK=bench='77 nodes 5 nps'")
	odd.wait(4).says("counted 77 nodes, but the coordinator's build counted 300")
	r.wantBuilds(4)
	worker := r.builder(f, "sound")
	p.wait(0).says("--accept-builds", "Worker odd left").prints("H1 accepted")
	worker.wait(0).says("Building new (good at")
	r.wantBuilds(6)
}

func TestABuiltEngineFindsTheFilesInItsOwnFolder(t *testing.T) {
	t.Parallel()
	r := newRepository(t)
	r.outside.write("nets/settings", settings(2, 1000))
	r.git.Git("rm", "-q", "settings")
	r.git.Commit("Load the settings from elsewhere")
	f := r.withWorkers()
	worker := r.builder(f, "w")
	r.run(3, words("test --max-games 2 --concurrency 0 --listen-workers "+f.address,
		"--set", "defaults.dir="+r.outside.path("nets"), "--set", "defaults.files="+r.outside.path("nets/settings"))...)
	worker.wait(0)
}

func TestClocksScaleByTheTestedEnginesOwnSpeed(t *testing.T) {
	t.Parallel()
	r := newRepository(t)
	r.git.Write("before-build", `echo "$QUIRK" >> settings`)
	r.git.Write("arbiter.yaml", quickBounds+"time_control: 100+1\nscale_clocks: {engine: base, nps: 2000}\n")
	r.git.Commit("Scale the clocks")
	r.branch("good", "settings", settings(3, 9000), "Last longer")
	f := r.withWorkers()
	worker := r.builder(f, "slow", `QUIRK=bench="$((stamina * 100)) nodes 500 nps"`)
	r.run(0, words("test good --concurrency 0 --listen-workers "+f.address)...)
	worker.wait(0)
	r.run(0, words("test good --concurrency 1 --listen-workers "+f.address)...)
	const want = "slow 4.0,local 2.0"
	got := r.query("SELECT group_concat(x) FROM (SELECT DISTINCT worker || ' ' || time_factor AS x FROM games ORDER BY run)")
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	r.run(2, "test", "good", "--set", "scale_clocks.engine=bsae").says(`"base"`)
}

// writeFragileEngine writes one that exits when it is to move, on a sick worker.
func (f farm) writeFragileEngine() {
	f.write("fragile", "#!/bin/sh\n[ -z \"$SICK\" ] || exec sed -un 's/^uci$/uciok/p; s/^isready/readyok/p; /^go/q'\n"+
		"exec '"+self(f.T)+"' engine\n")
}

func (f farm) sickWorker() *process {
	sickly := farm{&folder{T: f.T, dir: f.dir, env: append([]string{"SICK=yes"}, f.env...)}, f.address}
	return sickly.worker("bad", "--accept-binaries")
}

func TestASuspendedWorkerDoesNotRunAheadIntoTheNextJobs(t *testing.T) {
	t.Parallel()
	f := newFarm(t, "depth: 1\nrounds: 100000\nwait: 10ms\nadjudication: {max_moves: 5}\nengines: [./fragile, builtin]")
	f.writeFragileEngine()
	f.add("run t.yaml --set name=first")
	f.add("run t.yaml --set name=next --set rounds=30")
	good := f.worker("good", "--accept-binaries")
	p := f.start(words("queue run --until-empty --concurrency 0 --listen-workers " + f.address)...)
	f.untilMoreGames("first")
	bad := f.sickWorker()
	bad.untilSaid("has suspended this worker")
	for before := f.gamesOf("first"); f.gamesOf("first") < before+60; {
		f.untilMoreGames("first")
	}
	// While the first job sets games aside, the next may get a few, and shows as running for a moment after.
	f.untilStatuses("running waiting")
	f.run(0, "queue", "cancel", "1")
	p.wait(0).prints("next: 60 games, finished")
	good.terminate()
	bad.terminate()
	if got := f.query("SELECT count(*) FROM games WHERE worker = 'bad'"); got != "0" {
		t.Errorf("%s of its games count", got)
	}
}

func TestAWorkerWhoseEngineAlwaysCrashesIsSuspendedAndStopsNothing(t *testing.T) {
	t.Parallel()
	f := newFarm(t, spread()+"max_games: 90\n")
	f.writeFragileEngine()
	settings := words("--set defaults.command=./fragile --set defaults.options=null")
	good := f.worker("good", "--accept-binaries")
	run := f.coordinator("--listen-workers", settings...)
	run.untilGames(2)
	bad := f.sickWorker()
	run.wait(0).prints("90 games, finished", "worker bad was suspended").says("worker bad is suspended")
	good.wait(0)
	bad.wait(0).says("has suspended this worker")
	if got := f.query("SELECT count(*) FROM games WHERE worker <> 'good' OR termination = 'crash'"); got != "0" {
		t.Errorf("%s of its games count", got)
	}
	f.run(0, "export", "--set-aside").prints(`[Worker "bad"]`)
	f.fileAgreesWithDatabase()
	f.run(0, "verify")
}

func TestAWorkersGamesAreSetAsideByNameWhileTheRunPlays(t *testing.T) {
	t.Parallel()
	f := newFarm(t, spread())
	unwanted := f.worker("unwanted")
	run := f.coordinator("--listen-workers", "--strict")
	run.untilGames(10)
	f.run(0, "set-aside", "unwanted")
	run.untilSaid("none of the workers can play t")
	other := f.worker("other")
	run.wait(0).prints("180 games, finished", "unwanted")
	unwanted.wait(0)
	other.wait(0)
	if got := f.query("SELECT group_concat(DISTINCT worker) FROM games"); got != "other" {
		t.Errorf("got games of %s", got)
	}
	f.matchesALocalRun()
	f.run(0, "verify")
}

func TestAQueueOnAClusterOutlivesANodeWithTheDocumentedPermissions(t *testing.T) {
	t.Parallel()
	manual := testkit.Read(t, testkit.Root()+"/docs/nats.md")
	permissions := matches(`(?s)^permissions: .*?^}`, manual)[0][0]
	nodes := broker.Cluster(t, 3, "authorization: {users: [{user: u, password: p, "+permissions+"}]}")
	var urls []string
	for _, node := range nodes {
		urls = append(urls, "nats://u:p@"+node.Addr().String())
	}
	f := newFarm(t, pair+"rounds: 100000\nwait: 10ms")
	f.address = strings.Join(urls, ",")
	f.write("mine", "#!/bin/sh\nexec '"+self(t)+"' engine\n")
	f.add("run t.yaml --set name=before")
	f.add("run t.yaml --set name=after --set rounds=2 --set engines.a.command=./mine")
	p := f.start(words("queue run --until-empty --concurrency 0 --queue q --nats " + f.address)...)
	worker := f.worker("w", "--queue", "q", "--accept-binaries")
	f.untilMoreGames("before")
	nodes[0].Stop()
	f.untilMoreGames("before")
	f.run(0, "queue", "cancel", "1")
	p.wait(0).prints("after: 4 games, finished")
	worker.terminate()
}
