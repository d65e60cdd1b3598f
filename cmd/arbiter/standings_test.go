package main

import (
	"encoding/xml"
	"strings"
	"testing"
)

func TestATestSaysWhatItTested(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	const command = "sprt --new builtin --base builtin --nodes 50 --option Hash=2 --max-games 8 --seed 1 --junit r.xml"
	played := f.run(3, words(command)...).prints("Limits: 50 nodes a move. Book: builtin.", "Hash=2", "identically")
	var report struct {
		Failure string `xml:"testsuite>testcase>failure"`
	}
	err := xml.Unmarshal([]byte(f.read("r.xml")), &report)
	if err != nil || report.Failure != played.stdout.String() {
		t.Errorf("got the failure %q, %v, want the summary", report.Failure, err)
	}
	f.run(0, "standings", "--json").prints(`"identical": "games"`, `"conditions": {`, `"nodes": 50`)
	f.run(0, "standings", "--format", "commit").
		prints("\nSPRT  | N=50 ", "Hash=2MB\n", " undecided\nGames | N: 8 W: ", "\nPenta | [0, 0, 4, 0, 0]\n")
	f.run(2, words("standings --format commit --by opening")...).says("leave out --by")
	f.run(2, words("ratings --format commit")...).says("unknown --format")
}

func TestAJUnitErrorHasText(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("broken", "#!/bin/sh\nexit 7\n")
	f.run(4, words("sprt --new ./broken --base builtin --nodes 50 --junit r.xml")...)
	var report struct {
		Error string `xml:"testsuite>testcase>error"`
	}
	err := xml.Unmarshal([]byte(f.read("r.xml")), &report)
	if err != nil || !strings.Contains(report.Error, "exit status 7") {
		t.Errorf("got the error %q, %v, want the cause", report.Error, err)
	}
}

func TestReleasedRunsHaveACommitBlock(t *testing.T) {
	t.Parallel()
	r := newRelease(t)
	r.run(0, "standings", "match", "--format", "commit").prints("\nConf  | ", "\nGames | N: 12 ", "\nPenta | [")
	r.run(2, "standings", "anchor", "--format", "commit").says("compares two engines")
}
