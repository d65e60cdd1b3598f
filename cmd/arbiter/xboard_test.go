package main

import (
	"fmt"
	"testing"

	"arbiter/internal/testkit"
)

// oldEngine answers go with a line, and is otherwise a good xboard engine.
func oldEngine(f *folder, name, answer string) string {
	shell := testkit.Program(f.T, "sh")
	return shell + " " + f.write(name+".sh", `while read -r command rest; do case $command in
protover) echo 'feature myname="`+name+`" ping=1 setboard=1 done=1';;
ping) echo "pong $rest";;
go) echo '`+answer+`';;
quit) exit;;
esac; done
`)
}

func TestXboardEnginesFromConfigToVerify(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	oldEngine(f, "meek", "resign")
	oldEngine(f, "liar", "Illegal move: e2e4")
	f.write("e4.pgn", "1. e4 e5 *\n")
	f.write("t.yaml", `{format: gauntlet, depth: 1, rounds: 1, pgn: g.pgn, openings: {book: e4.pgn},
  defaults: {protocol: xboard}, engines: [{command: builtin, protocol: uci},
  {name: meek, command: sh, args: [meek.sh]}, {name: liar, command: sh, args: [liar.sh]}]}`)
	f.run(0, "run", "t.yaml")
	got := f.query("SELECT group_concat(termination) FROM (SELECT termination FROM outcomes ORDER BY number)")
	if got != "resignation,resignation,false-claim,false-claim" {
		t.Errorf("got the reasons %s", got)
	}
	contains(t, f.read("g.pgn"), "Black resigns}", "White makes a false claim}", `[Termination "rules infraction"]`)
	f.run(0, "forfeits", "1").prints("refused the legal move e2e4")
	f.run(0, "verify")
	f.run(2, "run", "t.yaml", "--set", "engines.builtin.protocol=xboard").says("speaks only UCI")
}

func TestCutechessPlaysXboardEngines(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.write("engines.json", fmt.Sprintf(`[{"name": "old", "command": %q, "protocol": "xboard"}]`,
		oldEngine(f, "meek", "resign")))
	line := "cutechess-cli -engine conf=old -engine cmd=builtin proto=uci name=new -each tc=inf depth=1"
	f.run(0, words(line)...).prints("(old vs new): 0-1 {White resigns}")
	f.run(0, words(line+" -to-yaml")...).prints("protocol: xboard")
}

func TestCheckOfAnXboardEngine(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(1, "check", "--protocol", "xboard", oldEngine(f, "wild", "move a1a1")).
		prints("pass     handshake   wild", `FAULT    depth       "a1a1" is not a legal move`)
	f.run(1, "check", "--deadline", "0.1", oldEngine(f, "wild", "")).prints("--protocol")
	f.run(2, "check", "--protocol", "usi", "builtin").says("uci or xboard")
}
