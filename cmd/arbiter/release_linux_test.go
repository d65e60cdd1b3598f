package main

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"arbiter/internal/testkit"
)

// asReader runs a program as a user whom permissions bind, as they do not bind root.
func (f *folder) asReader(program string, args ...string) (stdout string, err error) {
	const nobody = 65534
	var stderr strings.Builder
	command := exec.CommandContext(f.Context(), program, args...)
	command.Dir, command.Stderr = f.dir, &stderr
	command.Env = []string{"ARBITER_TEST_MAIN=1", "GORACE=atexit_sleep_ms=0"}
	if os.Getuid() == 0 {
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	out, err := command.Output()
	if err != nil {
		f.Logf("%s %v: %s", program, args, &stderr)
	}
	return string(out), err
}

func (f *folder) chmod(name string, mode os.FileMode) {
	f.Helper()
	if err := os.Chmod(f.path(name), mode); err != nil {
		f.Fatal(err)
	}
}

func TestAReleasedDatabaseOpensReadOnly(t *testing.T) {
	t.Parallel()
	r := newRelease(t)
	program := r.write("arbiter", testkit.Read(t, self(t))) // another user cannot reach the test binary
	r.chmod("..", 0o755)
	r.chmod("arbiter.db", 0o444)
	r.chmod(".", 0o555)
	defer r.chmod(".", 0o755)
	if _, err := r.asReader("/bin/sh", "-c", "test -r arbiter.db && ! test -w arbiter.db && ! test -w ."); err != nil {
		t.Skip("cannot become a user who may read but not write:", err)
	}
	read := func(args ...string) string {
		t.Helper()
		out, err := r.asReader(program, args...)
		if err != nil {
			t.Fatal(err)
		}
		return out
	}
	r.keeps(read("list", "--json"), "list.json")
	for _, name := range words("anchor swiss-cut forfeits chess960 mixed") {
		r.keeps(read("standings", name, "--format", "json"), name+".standings")
		r.keeps(read("forfeits", name, "--json"), name+".forfeits")
		r.keeps(read("export", name, "--format", "jsonl"), name+".jsonl")
		r.keepsText(read("export", name, "--format", "pgn"), name+".pgn")
		r.keepsText(read("export", name, "--format", "training"), name+".training")
	}
}
