//go:build linux

package main

import (
	"reflect"
	"strings"
	"testing"
)

const shortTrio = trio + "adjudication: {max_moves: 8}\n"

// answering runs arbiter with a line on its standard input.
func (f *folder) answering(answer, command string) *process {
	return f.startProgram("/bin/sh", "-c", "echo "+answer+` | "$0" `+command, self(f.T))
}

func (f *folder) wantRuns(want string) {
	f.Helper()
	const query = `SELECT coalesce(group_concat(id || ' ' || name || ' ' || games, ', '), '') FROM runs`
	if got := f.query(query); got != want {
		f.Errorf("got the runs %q, want %q", got, want)
	}
}

func TestDeleteAsksFirst(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", shortTrio)
	f.run(0, words("run trio.yaml --max-games 2")...)
	f.run(2, "delete", "trio").says("run 1 (trio), 2 games", "--yes")
	f.answering("n", "delete trio").wait(0).prints("Nothing was deleted")
	f.wantRuns("1 trio 2")
	f.answering("y", "delete trio").wait(0).prints("run 1 (trio), 2 games")
	f.run(0, words("run trio.yaml --max-games 2")...)
	f.wantRuns("2 trio 2")
	f.write("arbiter.db-run2.lock", "") // as after a kill
	f.run(0, "delete", "2", "--yes")
	if f.exists("arbiter.db-run2.lock") {
		t.Error("the run's lock file is left")
	}
	f.wantRuns("")
	f.run(0, "verify")
}

func TestARenamedRunResumesInEveryWay(t *testing.T) {
	t.Parallel()
	const odd = `B.1 "x" \ ${Y}: #`
	f := newFolder(t)
	f.write("trio.yaml", shortTrio)
	f.run(0, words("run trio.yaml --max-games 4")...)
	f.run(0, "rename", "trio", "cup").prints(`run 1 from "trio" to "cup"`)
	f.run(0, "rename", "--engine", "b", odd)
	f.run(0, words("rename --engine a first")...)
	f.run(2, words("rename --engine first c")...).says("run 1 (cup) has both", "Nothing was renamed")
	f.run(2, words("rename --engine frist d")...).says(`did you mean "first"`)
	f.run(2, "rename", "cup", "two\nlines")
	f.run(0, "list").prints("cup")
	f.run(0, "verify")
	f.run(0, "export").prints(`[White "first"]`, `[White "B.1 \"x\" \\ ${Y}: #"]`)
	const stale = `SELECT (SELECT count(*) FROM games WHERE pgn LIKE '% "a"]%') + count(*) FROM runs, snapshots
		WHERE settings || conditions || config || summary GLOB '*[" .]a[".]*' OR summary LIKE '%trio%'`
	if got := f.query(stale); got != "0" {
		t.Errorf("old names are left in %s places", got)
	}

	file := f.read("games.pgn")
	f.write("games.pgn", file[:strings.LastIndex(file, "[Result")]) // torn, with a former name
	f.run(0, words("resume cup --max-games 6")...)
	f.fileAgreesWithDatabase()
	f.run(0, words("run trio.yaml --max-games 8")...).says(`renamed from "trio" to "cup"`)
	f.fileAgreesWithDatabase()
	f.write("cup.yaml", strings.Replace(shortTrio, "name: a,", "name: first,", 1))
	f.run(0, words("run cup.yaml --max-games 10")...)
	f.run(0, words("rename --engine first a")...)
	f.run(0, "resume", "--max-games", "12")
	f.wantRuns("1 cup 12")
	f.fileAgreesWithDatabase()
	if f.exists("games.pgn.displaced") {
		t.Errorf("games were displaced:\n%s", f.read("games.pgn.displaced"))
	}
	f.run(0, "verify")
}

func TestARunInPlayIsNeitherRenamedNorDeleted(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", shortTrio)
	f.run(0, words("run trio.yaml --max-games 2")...)
	f.run(0, words("run trio.yaml --max-games 2 --fresh")...)
	ledger := f.claimLatest()
	for _, command := range []string{"rename trio cup", "rename --engine a z", "delete 1 2 --yes"} {
		f.run(2, words(command)...).says("run 2 (trio) is being played")
	}
	ledger.Release()
	f.run(0, "standings", "1", "--format", "json").prints(`"engine": "a"`)
	f.run(2, "rename", "2", "1").says("is the id of run 1")
	f.run(0, "rename", "trio", "cup").prints("now stands for run 1")
	f.wantRuns("1 trio 2, 2 cup 2")
}

func TestAJobGoesOnWithItsRenamedRun(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", shortTrio)
	f.add("run trio.yaml --max-games 4")
	f.run(0, words("queue run --until-empty")...)
	// The job is as a kill before its run's last two games would have left it.
	f.query(`UPDATE jobs SET status = 'running', pinned = replace(pinned, 'max_games: 4', 'max_games: 6') RETURNING id`)
	f.run(2, words("delete trio --yes")...).says("job 1 is not finished")
	f.run(0, words("rename trio cup")...)
	f.run(0, words("rename --engine a first")...)
	f.run(0, words("queue run --until-empty")...)
	f.wantStatuses("finished")
	f.wantRuns("1 cup 6")
	f.fileAgreesWithDatabase()
	f.run(0, words("delete cup --yes")...)
	if job := f.jobs()[0]; job.Run != nil || job.Status != "finished" {
		t.Errorf("got %+v", job)
	}
}

func TestAnIncrementalRunFollowsRenames(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.field("a:30", "b:60")
	f.playField(0, 4)
	f.run(0, words("rename list ladder")...)
	f.run(0, words("rename --engine a first")...)
	f.field("c:90", "a:30", "b:60")
	f.playField(4, 8)
	f.run(0, words("rename --engine b second")...)
	f.field("first:30", "second:60", "c:90", "d:20")
	f.playField(12, 12, "--set", "name=ladder")
	f.fileAgreesWithDatabase()
	if list := f.listOf(); list.Games != 24 || len(list.Ratings) != 4 || f.exists("games.pgn.displaced") {
		t.Errorf("got %+v", list)
	}
	f.run(0, "verify")
}

func TestAnImportedRunResumesAndGoesBack(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("trio.yaml", strings.Replace(shortTrio, "name: a,", "name: a, env: {SECRET: hush},", 1))
	f.run(0, words("run trio.yaml --max-games 4 --db laptop.pgn")...)
	f.run(2, words("import laptop.pgn games.pgn")...).says("separate commands")
	f.run(2, words("import laptop.pgn --name x")...).says("--name is for PGN")
	f.run(0, "import", "laptop.pgn").prints("is run 1 (trio) here, with 4 games")
	f.run(0, words("resume --max-games 8")...)
	f.fileAgreesWithDatabase()
	f.run(0, "import", "laptop.pgn").prints("Imported nothing", "already had 1 run")
	f.run(0, words("import arbiter.db --db laptop.pgn")...).prints("has gained 4 games")
	f.run(0, words("resume 1 --db laptop.pgn")...).says("capped at 8 games")
	if !reflect.DeepEqual(f.games(), f.games("--db", "laptop.pgn")) {
		t.Error("the databases have different games")
	}
	f.run(0, "verify", "--db", "laptop.pgn")
	f.write("torn.db", f.read("laptop.pgn")[:20000])
	f.run(2, "import", "torn.db").says("torn.db is damaged")
}

func TestReleasedRunsAreRenamedAndDeleted(t *testing.T) {
	t.Parallel()
	r := newRelease(t)
	r.run(0, words("rename match-cut other")...)
	engine := r.query(`SELECT e.name FROM engines e JOIN runs ON id = run WHERE runs.name = 'other'`)
	r.run(0, "rename", "--engine", engine, "renamed")
	if got := r.run(0, words("run configs/match.yaml --json --set name=match-cut")...).summary(); got.Name != "other" {
		t.Errorf("got the run %d, %s", got.Run, got.Name)
	}
	r.run(0, words("rename drop-in-cut dropped")...)
	r.run(0, "fastchess", "-config", "file=drop-in-cut.json")
	r.run(0, "import", "mixed.pgn").prints("Imported nothing")
	r.run(0, words("delete mixed --yes")...)
	r.run(0, "import", "mixed.pgn").prints("as run 40")
	r.run(0, "verify")
}
