package main

import (
	"strings"
	"testing"

	"arbiter/internal/testkit"
)

type ruling struct{ State, Result, FEN string }

func (f *folder) judge(args ...string) (r ruling) {
	f.Helper()
	f.run(0, append([]string{"judge", "--json"}, args...)...).decode(&r)
	return r
}

func TestRules(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	for _, row := range testkit.Table(t, "rules.tsv") {
		got := f.judge("--variant", row["variant"], "--fen", row["fen"], "--moves", row["uci_moves"])
		if want := strings.Replace(row["expected"], "-last", "", 1); got.State != want {
			t.Errorf("%s: got %s, want %s", row["name"], got.State, want)
		}
	}
}

func TestFlagFalls(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	for _, row := range testkit.Table(t, "flagfall.tsv") {
		if got := f.judge("--fen", row["fen"], "--flagged", row["side_that_flagged"]); got.Result != row["expected"] {
			t.Errorf("%s: got %s, want %s", row["name"], got.Result, row["expected"])
		}
	}
}

func TestJudgeAndPerftInput(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	if got := f.judge("--fen", "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "--moves", "g1g6"); got != (ruling{"stalemate", "1/2-1/2", "7k/8/5KQ1/8/8/8/8/8 b - - 1 1"}) {
		t.Errorf("got %+v", got)
	}
	f.run(2, "judge", "--moves", "e2e5 e7e5").says("move 1")
	f.run(2, "judge", "--fen", "8/8 w - -").says("8 ranks")
	f.run(0, "perft", "--depth", "3").prints(" 8902\n")
}
