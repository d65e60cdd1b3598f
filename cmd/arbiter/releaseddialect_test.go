package main

import (
	"strings"
	"testing"
)

func TestAReleasedRunInADialectKeepsTheCountersOfItsOpenings(t *testing.T) {
	t.Parallel()
	const position = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - "
	for dialect, c := range map[string]struct{ written, today, released string }{
		"fastchess":     {`5 20; c0 "x";`, "0 1", "5 20"},
		"cutechess-cli": {"hmvc 5; fmvn 20;", "5 20", "0 1"},
	} {
		t.Run(dialect, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			f.write("b.epd", position+c.written+"\n")
			f.write("t.yaml", "dialect: "+dialect+`
rounds: 2
concurrency: 1
openings: {book: b.epd}
adjudication: {max_moves: 1}
defaults: {command: builtin, depth: 1}
engines: [{name: a}, {name: b}]
`)
			f.run(0, words("run t.yaml --max-games 2")...)
			f.query("UPDATE runs SET plan_version = 1 RETURNING id") // as the first release left it
			f.run(0, "run", "t.yaml").says("Resuming after 2")
			games := f.games()
			first, last := games[0].StartFEN, games[len(games)-1].StartFEN
			if !strings.HasSuffix(first, " "+c.today) || !strings.HasSuffix(last, " "+c.released) {
				t.Errorf("got %q and then %q, want the counters %s and then %s", first, last, c.today, c.released)
			}
		})
	}
}
