package arena_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"arbiter/arena"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/testkit/scripted"
)

// lawfulDelays are ways to answer isready that UCI allows. Each would show a go that did not wait for the answer.
func lawfulDelays() map[string]scripted.Rule {
	return map[string]scripted.Rule{
		"at once":              scripted.On("isready", scripted.Usual()),
		"late":                 scripted.On("isready", scripted.Sleep(short), scripted.Usual()),
		"from another thread":  scripted.On("isready", scripted.Aside(scripted.Sleep(short), scripted.Usual())),
		"after draining input": scripted.On("isready", scripted.Drain(short), scripted.Usual()),
	}
}

func TestGoWaitsForReadyok(t *testing.T) {
	for name, rule := range lawfulDelays() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			m := newMatch(t, fool(rule), fool())
			m.playToMate()
			m.close()
			wantLines(t, m.white.Dialogue(),
				"> uci", "< id name Scripted", "< uciok",
				"> isready", "< readyok",
				"> ucinewgame", "> isready", "< readyok",
				"> position startpos", "> isready", "< readyok",
				"> go depth 1", "< bestmove f2f3 ponder e7e5",
				"> position startpos moves f2f3 e7e5", "> isready", "< readyok",
				"> go depth 1", "< bestmove g2g4 ponder d8h4",
				"> quit")
			wantLines(t, m.warnings)
		})
	}
}

func TestSettingUpIsOffTheClock(t *testing.T) {
	m := newMatch(t, fool(scripted.On("position", scripted.Sleep(short))), fool())
	var ready time.Time
	m.onLine(func(line string) {
		if strings.HasSuffix(line, "< readyok") {
			ready = time.Now()
		}
	})
	checked := 0
	check := func(record *arena.Record) {
		if len(record.Moves) == 0 {
			return
		}
		checked++
		move := record.Moves[len(record.Moves)-1]
		if most := time.Since(ready); move.Elapsed > most {
			t.Errorf("%s was charged %v, but readyok came only %v ago", move.Text, move.Elapsed, most)
		}
	}
	m.options.Watch = func(arena.Fixture) arena.Spectator { return onMove(check) }
	m.playToMate()
	if checked != 4 {
		t.Errorf("the spectator saw %d moves, want 4", checked)
	}
}

func TestTheOpeningIsSentAndRecorded(t *testing.T) {
	const fen = "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1"
	script := scripted.Script{Moves: foolsMate()[1:]}
	m := newMatch(t, script, script)
	fixture := firstGame()
	fixture.Opening = arena.Opening{FEN: fen, Moves: []string{"e7e5"}}
	record := m.playFixture(fixture)
	wantEnd(t, record, game.BlackWins, game.Checkmate)
	wantLines(t, m.white.Received("position"), "position fen "+fen+" moves e7e5")
	if record.StartFEN != fen || record.BookPlies != 1 || record.Moves[2].Notation != "Qh4#" {
		t.Errorf("got %+v", record)
	}
}

func TestAStaleMoveIsDiscarded(t *testing.T) {
	m := newMatch(t, fool(scripted.OnNth(2, "position", scripted.Say("bestmove a2a3"))), fool())
	m.playToMate()
	wantText(t, strings.Join(m.warnings, "\n"), `engine "white" sent a bestmove that was not asked for`)
}

func TestADemandToRegisterIsAnsweredOnce(t *testing.T) {
	demand := scripted.Say("registration error")
	// Each engine withholds its answer until it has been told to register later, and then demands again.
	answer := func(line string) scripted.Rule { return scripted.On("register later", demand, scripted.Say(line)) }
	afterUciok := scripted.On("uci", scripted.Usual(), demand)
	for name, rules := range map[string][]scripted.Rule{
		"at the handshake": {scripted.On("uci", demand), answer("uciok")},
		"after uciok":      {afterUciok, scripted.OnNth(1, "isready"), answer("readyok")},
		"before readyok":   {scripted.OnNth(3, "isready", demand), answer("readyok")},
		"in a search":      {scripted.OnNth(1, "go", demand), answer("bestmove f2f3")},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMatch(t, fool(rules...), fool())
			m.playToMate()
			wantLines(t, m.white.Received("register"), "register later")
		})
	}
}

func TestWhatAnEngineSaysOfItsMoveIsKept(t *testing.T) {
	for _, c := range []struct {
		name  string
		info  []string
		score int32
		depth int32
		nodes int64
	}{
		{"nothing", nil, 0, 0, 0},
		{"one line", []string{"depth 7 score cp 31 nodes 5000000000 pv f2f3"}, 31, 7, 5_000_000_000},
		{"depth first", []string{"depth 6", "score cp 20", "depth 7", "score cp 31", "depth 8"}, 31, 7, 0},
		{"score first", []string{"score cp 20", "depth 6", "score cp 31", "depth 7"}, 31, 7, 0},
		{"nodes last", []string{"depth 7 score cp 31 nodes 10", "nodes 90 nps 5"}, 31, 7, 90},
		{"a bound last", []string{"depth 7 score cp 31", "depth 8 score cp 90 lowerbound"}, 31, 7, 0},
		{"a side line last", []string{"depth 7 multipv 1 score cp 31", "depth 8 multipv 2 score cp 5"}, 31, 7, 0},
		{"a remark last", []string{"depth 7 score cp 31", "string depth 9 score cp 1 nodes 3"}, 31, 7, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			var steps []scripted.Step
			for _, words := range c.info {
				steps = append(steps, scripted.Say("info "+words))
			}
			m := newMatch(t, fool(scripted.OnNth(1, "go", append(steps, scripted.Usual())...)), fool())
			moves := m.playToMate().Moves
			if got := moves[0]; got.Score.Value != c.score || got.Depth != c.depth || got.Nodes != c.nodes {
				t.Errorf("got %+v, want score %d, depth %d and %d nodes", got, c.score, c.depth, c.nodes)
			}
			if got := moves[2]; got.Score.Kind != game.NoScore || got.Depth != 0 || got.Nodes != 0 {
				t.Errorf("the next search said nothing, but got %+v", got)
			}
		})
	}
}

func TestTheRecordNamesItsVariant(t *testing.T) {
	for _, rules := range []variant.Name{variant.Standard, variant.Chess960} {
		script := fool()
		script.Options = []string{"UCI_Chess960 type check default false"}
		m := newMatch(t, script, script)
		m.tournament.Variant = rules
		if got := m.playToMate().Variant; got != string(rules) {
			t.Errorf("got the variant %q, want %q", got, rules)
		}
		told := slices.Contains(m.black.Received(), "setoption name UCI_Chess960 value true")
		if told != rules.IsChess960() {
			t.Errorf("%s: got the commands %q", rules, m.black.Received())
		}
	}
}

func TestTheLogHasWholeLines(t *testing.T) {
	m := newMatch(t, fool(
		scripted.OnNth(1, "go",
			scripted.TrickleStderr("one\r\ntwo\n"),
			scripted.Trickle("info depth 1\r\nbestmove f2f3\n")),
		scripted.OnNth(2, "go", scripted.Trickle("last words"), scripted.TrickleStderr("last gasp"), scripted.Exit(1)),
	), fool())
	logged := map[string][]string{} // White's lines, by mark
	m.options.Log = func(lines []byte) {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		for line := range strings.Lines(string(lines)) {
			fields := strings.SplitN(line, " ", 4) // time, process, mark and text
			if len(fields) < 4 || !strings.HasSuffix(line, "\n") {
				t.Errorf("got the broken line %q", line)
			} else if strings.HasPrefix(fields[1], "white#") {
				logged[fields[2]] = append(logged[fields[2]], strings.TrimSuffix(fields[3], "\n"))
			}
		}
	}
	wantEnd(t, m.play(), game.BlackWins, game.Crash)
	m.close()
	wantLines(t, logged[">"], m.white.Received()...)
	wantLines(t, logged["<"], "id name Scripted", "uciok", "readyok", "readyok",
		"readyok", "info depth 1", "bestmove f2f3", "readyok", "last words")
	wantLines(t, logged["!"], "one", "two", "last gasp")
}
