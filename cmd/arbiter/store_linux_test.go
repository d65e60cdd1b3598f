package main

import (
	"database/sql"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"arbiter/internal/base/filelock"
	"arbiter/internal/testkit"
)

const (
	shortMatch = `{seed: 1, rounds: 1, concurrency: 1, pgn: games.pgn, adjudication: {max_moves: 5},
  defaults: {command: builtin, options: {Hash: 1}}, engines: [{name: a, depth: 2}, {name: b, depth: 1}]}`
	ownerID, guestID = "65533", "65534"
)

// startEndlessMatch returns once it has stored a game.
func (f *folder) startEndlessMatch() *process {
	f.write("m.yaml", shortMatch)
	p := f.start("run", "m.yaml", "--set", "rounds=1000000")
	f.until("a game", func() bool { return f.exists("games.pgn") && f.read("games.pgn") != "" })
	return p
}

func (f *folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func TestADeletedDatabaseStopsTheRun(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	p := f.startEndlessMatch()
	f.must(os.Remove(f.path("arbiter.db")))
	p.wait(4).says("arbiter.db was deleted")
	rescued := regexp.MustCompile(`arbiter-rescued-\d+\.db`).FindString(p.stderr.String())
	f.run(0, "verify", "--db", rescued).prints("is sound")
	if got, shown := len(f.games("--db", rescued)), strings.Count(f.read("games.pgn"), "[Event "); got < shown {
		t.Errorf("rescued %d of %d games", got, shown)
	}
}

func TestAWaitingRunSaysSoAndStopsOnASignal(t *testing.T) {
	t.Parallel()
	lockDatabase := func(f *folder) {
		db, err := sql.Open("sqlite3", f.path("arbiter.db")+"?_txlock=immediate&_busy_timeout=60000")
		f.must(err)
		tx, err := db.Begin()
		f.must(err)
		f.Cleanup(func() {
			f.must(tx.Rollback())
			f.must(db.Close())
		})
	}
	lockPGN := func(f *folder) {
		f.until("the lock", func() bool {
			file, err := filelock.Open(f.path("games.pgn"), os.O_RDONLY, 0)
			if err == nil {
				f.Cleanup(func() { f.must(file.Close()) })
			}
			return err == nil
		})
	}
	for name, c := range map[string]struct {
		lock   func(*folder)
		signal syscall.Signal
		code   int
		want   string
	}{
		"database, SIGTERM": {lockDatabase, syscall.SIGTERM, 143, "Waiting for the database"},
		"database, Ctrl-C":  {lockDatabase, syscall.SIGINT, 130, "Waiting for the database"},
		"PGN, SIGTERM":      {lockPGN, syscall.SIGTERM, 143, "Waiting for the PGN file"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			stop := func(p *process) {
				p.untilSaid(c.want)
				f.must(p.Process.Signal(c.signal))
				p.wait(c.code)
			}
			playing := f.startEndlessMatch()
			c.lock(f)
			stop(playing)
			stop(f.start("run", "m.yaml", "--set", "rounds=1000000")) // waits before its first game
		})
	}
}

func TestVerifyAndBackup(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	p := f.startEndlessMatch()
	f.run(0, "backup", "copy.db").prints("Copied arbiter.db to copy.db.")
	f.run(0, "backup", "copy.db").prints("in place of the backup")
	f.run(2, "backup", "m.yaml").says("not a backup")
	f.run(0, "verify", "--db", "copy.db").prints("copy.db is sound")
	f.must(p.Process.Signal(syscall.SIGTERM))
	p.wait(143)

	f.query("UPDATE outcomes SET result = '1-1' WHERE number = 1 RETURNING number")
	f.run(1, "verify").prints(`Run 1, game 1: "1-1" is no result`)
	f.run(1, "verify", "--json").prints(`"sound": false`, `"game": 1`)
	f.run(4, "run", "m.yaml").says("game 1 is damaged")
	f.run(4, "backup", "copy.db").says("copy.db was kept", "arbiter verify", "another name")
	f.run(0, "verify", "--db", "copy.db")
	f.run(0, "backup", "new.db").says("Warning: arbiter.db is damaged")
}

// sharedFolder is open to two users, and has a database that the first owns.
func sharedFolder(t *testing.T) *folder {
	if os.Getuid() != 0 {
		t.Skip("only root can act as two users")
	}
	testkit.Program(t, "setpriv")
	f := newFolder(t)
	f.write("arbiter", testkit.Read(t, self(t))) // another user cannot reach the test binary
	f.write("m.yaml", shortMatch)
	f.chmod("..", 0o755)
	f.chmod(".", 0o777)
	f.startAs(ownerID, "./arbiter", "run", "m.yaml").wait(0)
	return f
}

func (f *folder) startAs(user string, command ...string) *process {
	return f.startProgram("setpriv", append([]string{"--reuid", user, "--regid", user, "--clear-groups"}, command...)...)
}

func TestAReaderLeavesNoFiles(t *testing.T) {
	t.Parallel()
	f := sharedFolder(t)
	f.startAs(guestID, "./arbiter", "list").wait(0).prints("finished")
	f.chmod("arbiter.db", 0o444)
	f.startAs(ownerID, "./arbiter", "list").wait(0).prints("finished")
	f.startAs(ownerID, "./arbiter", "run", "m.yaml", "--fresh").wait(4).says("make it writable")
	if left, _ := filepath.Glob(f.path("arbiter.db-*")); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestARunClearsOrExplainsWhatAnotherReaderLeft(t *testing.T) {
	t.Parallel()
	f := sharedFolder(t)
	leave := func(user, script string) {
		f.startAs(user, "sh", "-c", "touch arbiter.db-wal arbiter.db-shm; "+script).wait(0)
	}
	play := func() *process { return f.startAs(ownerID, "./arbiter", "run", "m.yaml", "--fresh") }
	leave(ownerID, "chmod 444 arbiter.db-*")
	play().wait(0)
	leave(guestID, "")
	play().wait(0)
	leave(guestID, "echo games >arbiter.db-wal")
	play().wait(4).says("may hold games")
	leave(guestID, ": >arbiter.db-wal")
	f.chmod(".", 0o777|os.ModeSticky)
	play().wait(4).says("have that user delete it")
}

func TestAGuestsServerShowsARunThatStartsLater(t *testing.T) {
	t.Parallel()
	f := sharedFolder(t)
	f.chmod(".", 0o755)
	server := f.startAs(guestID, "./arbiter", "serve", "--listen", "127.0.0.1:0")
	server.untilSaid("Ctrl-C")
	address := regexp.MustCompile(`http://[\d.:]+`).FindString(server.stderr.String())
	runs := func() string {
		response, err := http.Get(address + "/api/runs")
		f.must(err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		f.must(err)
		return string(body)
	}
	contains(t, runs(), `"finished"`)
	later := f.start("run", "m.yaml", "--set", "name=later", "--set", "rounds=1000000")
	f.until("the later run", func() bool { return strings.Contains(runs(), `"running"`) })
	f.must(later.Process.Signal(syscall.SIGTERM))
	later.wait(143)
	contains(t, runs(), `"later"`, `"interrupted"`)
	f.must(server.Process.Signal(syscall.SIGTERM))
	server.wait(143)
}

func TestNoOutputMayBeAFileOfTheDatabase(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	p := f.startEndlessMatch()
	p.signal(syscall.SIGKILL)
	p.wait(-1)
	log := f.read("arbiter.db-wal")
	f.must(os.Symlink("arbiter.db-wal", f.path("link")))
	f.must(os.Symlink("arbiter.db-journal", f.path("dangling")))
	f.must(os.Symlink("arbiter.db", f.path("alias.db")))
	f.must(os.Link(f.path("arbiter.db-wal"), f.path("hard")))
	before, _ := filepath.Glob(f.path("*"))
	const refusal = "is a part of the database"
	for _, name := range words("link dangling hard arbiter.db-shm arbiter.db-env arbiter.db-run7.lock arbiter.db-import.lock") {
		f.run(2, "export", "-o", name).says(refusal)
		f.run(2, "backup", name).says(refusal)
	}
	for _, line := range []string{
		"export --db alias.db -o ", "export -o ./", "book generate -o ", "init -o ",
		"run m.yaml --set pgn=", "run m.yaml --log ", "run m.yaml --junit ", "run m.yaml --set defaults.stderr=",
		"run m.yaml --db other.db --log ",
	} {
		f.run(2, words(line+"arbiter.db-wal")...).says(refusal)
	}
	f.run(2, words("run m.yaml --db new.db --log new.db-wal")...).says(refusal)
	for _, flag := range []string{"-pgnout file=", "-epdout file=", "-log file=", "-config outname="} {
		f.run(1, words("fastchess"+dropInMatch+"-db new.db "+flag+"new.db-wal")...).prints(refusal)
	}
	cutechess := "cutechess-cli" + strings.Replace(dropInMatch, "-each", "-each proto=uci tc=inf", 1)
	for _, flag := range []string{"-pgnout ", "-epdout ", "-engine cmd=builtin stderr="} {
		f.run(1, words(cutechess+"-db new.db "+flag+"new.db-wal")...).says(refusal)
	}
	f.env = []string{"ARBITER_DB=new.db"}
	f.run(2, "init", "-o", "new.db").says("is the database")

	after, _ := filepath.Glob(f.path("*"))
	if !slices.Equal(before, after) || f.read("arbiter.db-wal") != log {
		t.Errorf("something was written: got the files %v, want %v", after, before)
	}
	f.run(0, "init", "-o", "my-env")
}

func TestADryRunFailsAsTheRunWould(t *testing.T) {
	t.Parallel()
	f := sharedFolder(t)
	f.must(os.Mkdir(f.path("closed"), 0o755))
	f.must(os.Mkdir(f.path("hidden"), 0o700))
	f.must(os.Symlink("absent/x.db", f.path("link.db")))
	for name, mode := range map[string]os.FileMode{"read-only.db": 0o444, "closed/old.db": 0o666, "left.db": 0o666} {
		f.write(name, f.read("arbiter.db"))
		f.chmod(name, mode)
	}
	f.write("left.db-wal", "games")
	f.write("empty.db", "")
	before, _ := filepath.Glob(f.path("*"))
	for _, c := range []struct {
		flag, want string
		code       int
	}{
		{"--db=absent/x.db", "its folder: no such file", 2},
		{"--db=link.db", "its folder: no such file", 2},
		{"--db=m.yaml/x.db", "its folder: not a directory", 2},
		{"--db=closed", "is a folder", 2},
		{"--db=read-only.db", "permission denied", 4},
		{"--db=empty.db", "permission denied", 4},
		{"--db=closed/x.db", "its folder: permission denied", 4},
		{"--db=closed/old.db", "its folder: permission denied", 4},
		{"--db=hidden/x.db", "permission denied", 4},
		{"--db=left.db", "may hold games", 4},
		{"--set=pgn=closed/x.pgn", "its folder: permission denied", 2},
		{"--junit=closed/x.xml", "its folder: permission denied", 2},
	} {
		dry := f.startAs(ownerID, "./arbiter", "run", "m.yaml", c.flag, "--dry-run").wait(c.code).says(c.want)
		f.startAs(ownerID, "./arbiter", "run", "m.yaml", c.flag).wait(c.code).says(dry.stderr.String())
	}
	if after, _ := filepath.Glob(f.path("*")); !slices.Equal(before, after) {
		t.Errorf("got the files %v, want %v", after, before)
	}
}
