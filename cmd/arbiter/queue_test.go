//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// queuedJob spells out the JSON of a job.
type queuedJob struct {
	ID, Priority                int
	Name, Status, Verdict, Note string
	Run                         *int
}

func (f *folder) jobs() (all []queuedJob) {
	f.Helper()
	f.run(0, "queue", "list", "--json").decode(&all)
	return all
}

func (f *folder) statuses() string {
	f.Helper()
	var all []string
	for _, job := range f.jobs() {
		all = append(all, job.Status)
	}
	return strings.Join(all, " ")
}

func (f *folder) untilStatuses(want string) {
	f.Helper()
	f.until("the statuses "+want, func() bool { return f.statuses() == want })
}

func (f *folder) wantStatuses(want string) {
	f.Helper()
	if got := f.statuses(); got != want {
		f.Errorf("got the statuses %q, want %q", got, want)
	}
}

// add returns the job's id.
func (f *folder) add(args string) string {
	f.Helper()
	return strings.TrimSpace(f.run(0, words("queue add "+args)...).stdout.String())
}

func (f *folder) gamesOf(name string) int {
	f.Helper()
	games, _ := strconv.Atoi(f.query("SELECT coalesce(sum(games), 0) FROM runs WHERE name = '" + name + "'"))
	return games
}

func (f *folder) untilMoreGames(name string) {
	f.Helper()
	before := f.gamesOf(name)
	f.until("games of "+name, func() bool { return f.gamesOf(name) > before })
}

// pair is a match of deterministic engines.
const pair = "seed: 5\ndefaults: {command: builtin, options: {Hash: 1}}\nengines: [{name: a, depth: 2}, {name: b, depth: 1}]\n"

func TestJobsPlayByPriorityAndThenInTheOrderAdded(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(0, "queue", "list").prints("no jobs")
	f.write("t.yaml", pair+"rounds: 1")
	f.add("run t.yaml --set name=plain")
	f.add("--priority -1 run t.yaml --set name=low")
	f.add("run t.yaml --priority 5 --set name=high")
	f.add("run t.yaml --set name=plain")
	raised := f.add("run t.yaml --set name=raised")
	cancelled := f.add("run t.yaml --set name=cancelled")
	f.run(0, append([]string{"queue", "--db", "arbiter.db", "add", "--priority=-7"}, quickTest(1, 3)...)...).prints("7\n")
	f.run(0, "queue", "priority", raised, "-3")
	f.run(0, "queue", "priority", raised, "9")
	f.run(0, "queue", "cancel", cancelled)
	f.run(0, "queue", "run", "--until-empty", "--concurrency", "1", "--on-end", "cat >> ended").prints("H0 accepted")
	const want = "raised,high,plain,plain,low,sprt"
	if got := f.query("SELECT group_concat(name) FROM (SELECT name FROM runs ORDER BY id)"); got != want {
		t.Errorf("got the runs %s, want %s", got, want)
	}
	f.wantStatuses("finished finished finished finished finished cancelled finished")
	if last := f.jobs()[6]; last.Verdict != "H0" || *last.Run != 6 || last.Priority != -7 {
		t.Errorf("got %+v", last)
	}
	f.run(0, "queue", "run", "--until-empty", "--on-end", "cat >> ended")
	lines := strings.Split(strings.TrimSpace(f.read("ended")), "\n")
	if len(lines) != 7 {
		t.Fatalf("want a line for each job, got %d", len(lines))
	}
	contains(t, lines[6], `"id":7,`, `"status":"finished"`, `"result":{"run":6,`, `"llr":`)
	if left, _ := os.ReadDir(f.path("arbiter.db-queue")); len(left) > 1 {
		t.Errorf("copies are left: %v", left)
	}
}

func TestWhatCannotBeQueuedOrSteeredIsRefused(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", pair+"rounds: 1")
	for args, says := range map[string]string{
		"add":                            "test, run, sprt",
		"add tset":                       `"test"`,
		"add run missing.yaml":           "missing.yaml",
		"add test":                       "repository",
		"add run t.yaml --serve 0":       "queue add run has no flag --serve",
		"add run t.yaml --priority high": "high",
		"add run t.yaml --set defaults.options.Hsah=1": `"Hash"`,
		"pause 1":               "no job 1",
		"slots -1":              "from 0 to",
		"run --concurrency two": "--concurrency",
	} {
		f.run(2, words("queue "+args)...).says(says)
	}
	if f.exists("arbiter.db") {
		t.Error("a database was made")
	}
	f.add("run t.yaml")
	f.run(0, "queue", "run", "--until-empty")
	for _, args := range []string{"pause 1", "resume 1", "cancel 1", "priority 1 2"} {
		f.run(2, words("queue "+args)...).says("finished")
	}
	f.run(2, "queue", "cancel", "2").says("no job 2")
	f.run(2, "queue", "cancel", "t").says("number")
	f.run(2, "export", "-o", "arbiter.db-queue.lock").says("part of the database")
}

func TestAJobIsPinnedWhenItIsAdded(t *testing.T) {
	t.Parallel()
	r := newRepository(t)
	good := r.branch("good", "settings", settings(3, 1000), "Last longer")
	r.add("test good")
	r.git.Write("settings", settings(1, 1000))
	r.add("test")
	r.write("mine", strings.Replace(engineScript, ". ./settings", "stamina=99", 1))
	r.write("other", strings.Replace(engineScript, ". ./settings", "stamina=2", 1))
	r.write("book.epd", r.run(0, "book", "list", "builtin").firstLines(50))
	r.add("sprt --new ./mine --base ./other --depth 1 --elo0 -80 --elo1 80 --book book.epd " +
		"--set adjudication.resign.moves=1 --set adjudication.resign.score=400 --set defaults.env.SECRET=hush")

	r.write("mine", "#!/bin/sh\nexit 1\n")
	r.write("arbiter.yaml", "build: 'false'\nnodes: none")
	for _, gone := range []string{".git", "book.epd", "settings", "Makefile"} {
		r.must(os.RemoveAll(r.path(gone)))
	}
	r.run(0, "queue", "run", "--until-empty").prints(good[:7], "with uncommitted changes").says("mine has changed")
	var verdicts []string
	for _, job := range r.jobs() {
		verdicts = append(verdicts, job.Verdict)
	}
	if fmt.Sprint(verdicts) != "[H1 H0 H1]" {
		t.Errorf("got %+v", r.jobs())
	}
	if leaks := r.query("SELECT count(*) FROM jobs WHERE pinned LIKE '%hush%'"); leaks != "0" {
		t.Error("a variable's value is in the database")
	}
}

func (p *process) firstLines(n int) string {
	return strings.Join(strings.SplitN(p.stdout.String(), "\n", n+1)[:n], "\n") + "\n"
}

func TestAJobWhoseEngineIsRebuiltInPlayGoesOnWithItsCopy(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("mine", "#!/bin/sh\nexec '"+self(t)+"' engine\n")
	f.write("t.yaml", "depth: 1\nrounds: 20\nwait: 20ms\nengines: [{command: ./mine, restart: true}, builtin]")
	f.add("run t.yaml")
	p := f.start("queue", "run", "--until-empty")
	f.untilMoreGames("t")
	f.write("rebuilt", "#!/bin/sh\nexit 1\n")
	f.must(os.Rename(f.path("rebuilt"), f.path("mine")))
	p.wait(0).says("the copy that was made then").prints("40 games, finished")
}

func TestAFailedJobKeepsItsLogAndCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	r := newRepository(t)
	r.branch("fussy", "before-build", `echo compiling; test -e "$OUTSIDE/compiler"`, "Need a compiler")
	r.outside.write("t.yaml", pair+"rounds: 1")
	r.add("test fussy --speed")
	r.add("run " + r.outside.path("t.yaml"))
	r.run(0, "queue", "run", "--until-empty", "--on-end", "echo no mail; exit 3").says("Job 1 (fussy) failed", "no mail")
	r.wantStatuses("failed finished")
	contains(t, r.jobs()[0].Note, "the build of new", "compiling")
	r.run(0, "queue", "list").prints("queue log 1")
	r.run(0, "queue", "log", "1").prints("$ make -j", "compiling")
	r.outside.write("compiler", "")
	r.run(0, "queue", "resume", "1")
	r.run(0, "queue", "run", "--until-empty", "--json").prints(`"speed":{"ratio":1,`)
	r.wantStatuses("finished finished")
}

func TestAQueueIsSteeredWhileItPlays(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", pair+"rounds: 100000\nwait: 10ms")
	p := f.start("queue", "run", "--concurrency", "2", "--serve", "0")
	url := p.address()
	p.untilSaid("waiting for")
	f.run(4, "queue", "run").says("already playing")
	contains(t, f.get(url), "<html")
	f.add("run t.yaml --set name=first")
	f.add("run t.yaml --set name=second")
	f.untilMoreGames("first")
	f.untilStatuses("running waiting")
	contains(t, f.get(url+"/api/live"), `"run":1,`)

	f.add("--priority 1 run t.yaml --set name=urgent --set rounds=3")
	f.untilStatuses("running waiting finished")
	f.untilMoreGames("first")
	f.run(0, "queue", "pause", "1")
	f.untilMoreGames("second")
	f.untilStatuses("paused running finished")
	f.run(0, "queue", "resume", "1")
	f.untilStatuses("running waiting finished")

	f.run(0, "queue", "slots", "0")
	p.untilSaid("Nothing is played until")
	f.untilStatuses("waiting waiting finished")
	if children := childrenOf(p); len(children) > 0 {
		t.Errorf("with no slots there are still the processes %v", children)
	}
	f.run(0, "queue", "cancel", "1")
	f.run(0, "queue", "slots", "1")
	f.untilMoreGames("second")
	p.signal(syscall.SIGINT)
	p.wait(130)
	f.wantStatuses("cancelled waiting finished")
	if runs := f.query("SELECT count(*) FROM runs"); runs != "3" {
		t.Errorf("got %s runs", runs)
	}
	f.run(0, "verify")
}

func childrenOf(p *process) (children []string) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", p.Process.Pid))
	for _, list := range lists {
		content, _ := os.ReadFile(list)
		children = append(children, strings.Fields(string(content))...)
	}
	return children
}

func TestTheNextJobTakesTheSlotsThatOneLeaves(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("stuck.yaml", "depth: 99\nrounds: 1\ndeadlines: {move: 10m}\nengines: [builtin, builtin]")
	f.write("t.yaml", pair+"rounds: 2")
	f.add("run stuck.yaml")
	f.add("run t.yaml")
	p := f.start("queue", "run", "--concurrency", "2", "--until-empty")
	f.untilStatuses("running finished")
	f.run(0, "queue", "cancel", "1")
	p.wait(0)
}

func TestABuildGivesWayToPausesAndToMoreUrgentJobs(t *testing.T) {
	t.Parallel()
	r := newRepository(t)
	r.branch("gated", "before-build", waitsAtGate, "Wait")
	timed := r.outside.write("t.yaml", pair+"rounds: 1\ntime_control: 100+1")
	r.add("test gated --max-games 2")
	p := r.start("queue", "run", "--concurrency", "2")
	r.untilAtGate()
	r.untilStatuses("building")
	r.until("the log", func() bool { return strings.Contains(r.run(0, "queue", "log", "1").stdout.String(), "before-build") })
	r.add("--priority 1 run " + timed)
	r.untilStatuses("building finished")
	r.run(0, "queue", "pause", "1")
	p.untilSaid("Nothing is left but 1 paused job")
	if children := childrenOf(p); len(children) > 0 {
		t.Errorf("the processes %v are left of the build", children)
	}
	r.openGate()
	r.run(0, "queue", "resume", "1")
	r.untilStatuses("finished finished")
	p.signal(syscall.SIGTERM)
	p.wait(143)
}

// fiveJobs adds all but the late one.
func fiveJobs(t *testing.T) (r *repository, addLate func()) {
	r = newRepository(t)
	r.git.Write("arbiter.yaml", twoStages+"wait: 50ms\nconcurrency: 1\n")
	r.git.Write("before-build", "sleep 0.1")
	r.git.Commit("Add stages")
	r.branch("good", "settings", settings(3, 1000), "Last longer")
	r.branch("broken", "before-build", "sleep 0.1; exit 1", "Break it")
	gauntlet := r.outside.write("gauntlet.yaml", trio+"format: gauntlet\nwait: 50ms\n")
	match := r.outside.write("match.yaml", pair+"rounds: 10\nwait: 50ms\n")
	r.add("test good")
	r.add("run " + gauntlet + " --set rounds=10")
	r.add("test broken")
	r.add("run " + match)
	return r, func() { r.add("--priority 9 run " + match + " --set name=late") }
}

func TestAQueueSurvivesKillsWithEachGameOnce(t *testing.T) {
	t.Parallel()
	const kills = 20
	play := words("queue run --until-empty --concurrency 2")
	whole, addLate := fiveJobs(t)
	addLate()
	whole.run(0, play...)

	r, addLate := fiveJobs(t)
	random := rand.New(rand.NewPCG(1, 5))
	for kill := range kills {
		p := r.start(play...)
		p.untilSaid("Job ")
		switch kill {
		case 2:
			r.run(0, "queue", "pause", "4")
		case 8:
			addLate()
		case 14:
			r.run(0, "queue", "resume", "4")
		}
		// The first kills land in the builds, and the later ones span a commit.
		time.Sleep(time.Duration(random.IntN(40+kill*12)) * time.Millisecond)
		p.signal(syscall.SIGKILL)
		p.wait(-1)
		if statuses := r.statuses(); strings.Contains(statuses, "running") || strings.Contains(statuses, "building") {
			t.Errorf("after a kill: %s", statuses)
		}
	}
	r.run(0, play...)
	r.wantStatuses("finished finished failed finished finished")
	if runs := r.query("SELECT count(*) FROM runs"); runs != "5" {
		t.Errorf("got %s runs", runs)
	}
	r.agreesWith(whole)
}

// agreesWith wants the five jobs to have come out as in a queue to which nothing has happened.
func (r *repository) agreesWith(whole *repository) {
	t := r.T
	t.Helper()
	for _, name := range []string{"gauntlet", "match", "late"} {
		if got, want := r.games(name), whole.games(name); !reflect.DeepEqual(got, want) {
			t.Errorf("the %d games of %s differ from the %d of an unbroken queue", len(got), name, len(want))
		}
	}
	for _, name := range []string{"good:short", "good:long"} {
		got, want := r.run(0, "standings", name, "--json").summary(), whole.run(0, "standings", name, "--json").summary()
		if !reflect.DeepEqual(got.SPRT, want.SPRT) || got.SPRT.Verdict != "H1" {
			t.Errorf("%s: got %+v, want %+v", name, got.SPRT, want.SPRT)
		}
	}
	stored := r.run(0, "export", "gauntlet").stdout.String()
	if !slices.Equal(sortedGames(r.outside.read("games.pgn")), sortedGames(stored)) {
		t.Error("the gauntlet's PGN file differs from the database")
	}
	r.run(0, "verify")
}

func TestAnEnginesLogIsNotPinnedAndCannotStallTheQueue(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("logger", "#!/bin/sh\n[ ! -e \"$2\" ] || echo started > \"$1\"\nexec '"+self(t)+"' engine\n")
	f.write("t.yaml", "depth: 1\nrounds: 1\nengines: [{command: ./logger, args: [a.log, on]}, builtin]")
	f.write("a.log", "started\n")
	f.add("run t.yaml") // this one writes its log only later
	f.write("on", "")
	f.add("run t.yaml")
	p := f.run(0, "queue", "run", "--until-empty")
	f.wantStatuses("finished finished")
	if log := p.stderr.String(); !strings.Contains(log, "Job 1: "+f.path("a.log")) || strings.Contains(log, "Job 2: /") {
		t.Errorf("only the first job should have a copy of the log:\n%s", log)
	}
}

func TestAJobsTimeCapCountsOnlyItsOwnPlay(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("stuck.yaml", "depth: 99\nrounds: 1\ndeadlines: {move: 10m}\nengines: [builtin, builtin]")
	f.write("t.yaml", pair+"rounds: 1\nadjudication: {max_moves: 5}")
	f.add("run stuck.yaml")
	p := f.start("queue", "run", "--concurrency", "1", "--until-empty")
	p.untilSaid("Run 1,")
	f.add("--priority 1 run t.yaml --max-time 8s")
	p.untilSaid("Run 2,")
	time.Sleep(8500 * time.Millisecond)
	f.run(0, "queue", "cancel", "1")
	p.wait(0).prints("t: 2 games, finished")
}

func TestACapOfAnotherCommandDoesNotEndAJob(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("t.yaml", pair+"rounds: 20\nwait: 100ms\nadjudication: {max_moves: 10}")
	f.add("run t.yaml")
	p := f.start("queue", "run")
	f.untilMoreGames("t")
	p.signal(syscall.SIGTERM)
	p.wait(143)
	f.run(0, "resume", "--max-time", "1ms").prints("finished early")
	f.run(0, "queue", "run", "--until-empty").prints("Run 1, t: 40 games, finished")
}

func TestAJobWhoseBuildsAreGoneAndComeOutOtherwiseStartsAnew(t *testing.T) {
	t.Parallel()
	r := newRepository(t)
	r.git.Write("before-build", `echo "# $$" >> engine.sh`)
	r.git.Commit("Stamp each build")
	r.branch("good", "settings", settings(3, 1000), "Last longer")
	r.add("test good --elo0 0 --elo1 20 --set wait=50ms")
	p := r.start("queue", "run")
	r.untilMoreGames("good")
	p.signal(syscall.SIGTERM)
	p.wait(143)
	for _, receipt := range r.cached() {
		r.must(os.RemoveAll(filepath.Dir(receipt)))
	}
	r.run(0, "queue", "run", "--until-empty").prints("Run 2, good", "H1 accepted")
}

func TestAJobThatMayNotBuildYetLetsOthersPlay(t *testing.T) {
	t.Parallel()
	r := newRepository(t)
	r.add("run " + r.outside.write("timed.yaml", pair+"rounds: 100000\ntime_control: 100+1\nconcurrency: 1"))
	r.add("test main --max-games 2")
	r.add("run " + r.outside.write("t.yaml", pair+"rounds: 1"))
	p := r.start("queue", "run", "--concurrency", "2", "--until-empty")
	r.untilStatuses("running waiting finished")
	r.wantBuilds(0)
	r.run(0, "queue", "cancel", "1")
	p.wait(0)
	r.wantStatuses("cancelled finished finished")
}

func TestAJobGoesOnAfterItsTimeCap(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("mine", "#!/bin/sh\nexec '"+self(t)+"' engine\n")
	f.write("t.yaml", "depth: 1\nrounds: 100000\nmax_time: 100ms\nengines: [./mine, builtin]")
	f.add("run t.yaml")
	f.run(0, "queue", "run", "--until-empty").says("arbiter queue resume 1 goes on")
	f.run(0, "queue", "resume", "1")
	f.run(0, "queue", "run", "--until-empty").prints("Run 1,", "finished early")
}
