package pgnimport_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/textfile"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/formats/pgnimport"
	"arbiter/internal/rules/game"
	"arbiter/internal/testkit"
)

// rate reads files in turn. It describes the games that count, as "a-b 1-0", and returns the warnings.
func rate(t *testing.T, texts ...string) (games []string, warnings string) {
	t.Helper()
	var names []string
	reader := pgnimport.Results{
		OneFile: len(texts) == 1,
		IsNew:   game.IDSet{}.Add,
		Player: func(name string) int {
			names = append(names, name)
			return len(names) - 1
		},
		Add: func(o game.Outcome) {
			games = append(games, fmt.Sprintf("%s-%s %s", names[o.Players[0]], names[o.Players[1]], o.Result))
		},
	}
	for _, text := range texts {
		said, _, err := reader.Read(testkit.Write(t, t.TempDir(), "x.pgn", text))
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		warnings += strings.Join(said, "\n")
	}
	return games, warnings
}

// won is a game that a wins against b, with tags written as "Round=1".
func won(moves string, tags ...string) string {
	text := "[White \"a\"]\n[Black \"b\"]\n"
	for _, tag := range tags {
		name, value, _ := strings.Cut(tag, "=")
		text += fmt.Sprintf("[%s %q]\n", name, value)
	}
	return text + "\n" + moves + " 1-0\n\n"
}

func TestAGameCountsOnce(t *testing.T) {
	t.Parallel()
	const moves, noted = "1. e4 f6 2. Qh5+ g6 3. O-O", "1.e4! {+0.3/9} f6 $2 (1... e5)\r\n2.Qh5 2...g6?! 3.0-0"
	const start, date = "GameStartTime=12:00:00", "Date=2025.03.01"
	plain, bare := won(moves), won("")
	renamed := func(white string) string { return strings.Replace(plain, `"a"`, `"`+white+`"`, 1) }
	for _, c := range []struct {
		name, first, second string
		want                int
	}{
		{"other comments", plain, won(noted, "Annotator=x", "Date=????.??.??", "Round=?"), 1},
		{"another order", plain + won("1. d4"), won("1. c4") + won("1. d4") + plain, 3},
		{"another encoding", renamed("\xe9 1"), renamed("é  1"), 1},
		{"the start spelt out", plain, won(moves, "FEN=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"), 1},
		{"a time dropped", won(moves, start, "Event=x"), won(moves, "Event=x"), 1},
		{"an id added", won(moves, "UTCDate=2025.03.01"), won(moves, date, "GameId=Qx7"), 1},
		{"a strict export", won(moves, "Round=final", "Date=1.3.2025"),
			won(moves, "Round=?", "RoundDetails=final", "Date=????.??.??", "DateDetails=1.3.2025"), 1},
		{"an event renamed", won(moves, "GameId=Qx7", "Event=x"), won(moves, "GameId=Qx7", "Event=y"), 1},
		{"our id", won(moves, "GameId=abcdefghijkl-1"), won("", "GameId=abcdefghijkl-1"), 1},
		{"a time twice in a file", won(moves, start) + won(noted, start), won("1. d4"), 2},
		{"a dated result", won("", date, "Round=1"), won("", date, "Round=2") + won("", date, "Round=1"), 2},
		{"bare results that have grown", bare + bare, bare + bare + bare, 3},

		{"other moves", won("1. f3"), won("1. Nf3"), 2},
		{"another start", won("1. Ke2", "FEN=4k3/8/8/8/8/8/8/R3K3 w"), won("1. Ke2", "FEN=4k3/8/8/8/8/8/8/4K2R w"), 2},
		{"another round", won(moves, "Round=1"), won(moves, "Round=2"), 2},
		{"another date", won(moves, date), won(moves, "Date=2025.03.02"), 2},
		{"another event", won(moves, "Event=x"), won(moves, "Event=y"), 2},
		{"another time", won(moves, start), won(moves, "GameStartTime=12:00:01"), 2},
		{"another id", won(moves, "GameId=Qx7"), won(moves, "GameId=Qx8"), 2},
		{"a foreign id like ours", won(moves, "GameId=game-1"), won("1. d4", "GameId=game-1"), 2},
		{"alike within a file", plain + plain, plain + plain + plain, 3},
		{"one stands for one", won(moves, start), plain + plain, 2},
		{"bare results alike by chance", bare + bare, bare, 3},
	} {
		if games, _ := rate(t, c.first, c.second); len(games) != c.want {
			t.Errorf("%s: got %d games, want %d", c.name, len(games), c.want)
		}
	}
}

func TestOneFileAloneHasAStampedGameOnce(t *testing.T) {
	for _, tag := range []string{"GameId=Qx7", "GameStartTime=12:00", "UTCTime=12:00"} {
		if games, _ := rate(t, strings.Repeat(won("1. e4", tag)+won("1. e4"), 2)); len(games) != 3 {
			t.Errorf("%s: got %d games, want 3", tag, len(games))
		}
	}
}

func TestPairsReachAsFarAsTheWindow(t *testing.T) {
	for between, want := range map[int][]int{0: {1, 1}, 4094: {1, 1}, 4095: nil} {
		var pairs []int
		pairer := pgnimport.NewPairer(func(o game.Outcome) {
			if o.Pair != 0 {
				pairs = append(pairs, o.Pair)
			}
		})
		add := func(white, black int, opening uint32) {
			pairer.Add(game.Outcome{Seat: game.Seat{Players: [2]int{white, black}}}, opening)
		}
		add(0, 1, 1)
		for i := range between {
			add(1, 0, uint32(i+2))
		}
		add(1, 0, 1)
		add(1, 0, 1)
		pairer.Flush()
		add(0, 1, 1)
		pairer.Flush()
		if !slices.Equal(pairs, want) {
			t.Errorf("with %d games between: got %v, want %v", between, pairs, want)
		}
	}
}

func TestUndatedResultsOverlapOnlyInLongStretches(t *testing.T) {
	t.Parallel()
	match := func(seed uint64) (games []string) {
		random := rand.New(rand.NewPCG(seed, 0))
		for round := range 300 {
			result := [...]string{"1-0", "1/2-1/2", "1/2-1/2", "0-1"}[random.IntN(4)]
			games = append(games, strings.Replace(won("", fmt.Sprint("Round=", round)), "1-0", result, 1))
		}
		return games
	}
	first := match(1)
	if games, _ := rate(t, strings.Join(first[100:], ""), strings.Join(first[:200], "")); len(games) != 300 {
		t.Errorf("parts of one match: got %d games, want 300", len(games))
	}
	if games, _ := rate(t, strings.Join(first, ""), strings.Join(match(2), "")); len(games) != 600 {
		t.Errorf("two matches: got %d games, want 600", len(games))
	}
}

func TestAGameTornAtAnyByteCostsNoOther(t *testing.T) {
	t.Parallel()
	const layout = "[Event \"e\"]\n[White %q]\n[Black %q]\n[Result %q]\n\n" +
		"1. e4 {+0.3/9\n[%%clk 0:01]} e5 (1... c5) %[3]s\n\n"
	before, after := fmt.Sprintf(layout, "a", "b", "1-0"), fmt.Sprintf(layout, "e", "f", "0-1")
	torn := fmt.Sprintf(layout, "c", "d", "1/2-1/2")
	for _, joint := range []string{"", "\n", "\n\n", "\x00\x00"} {
		for cut := len(`[Event "e"]`) + 2; cut < strings.LastIndex(torn, "1/2-1/2"); cut++ {
			games, warnings := rate(t, before+torn[:cut]+joint+after)
			games = slices.DeleteFunc(games, func(g string) bool { return g == "c-d 1/2-1/2" })
			if !slices.Equal(games, []string{"a-b 1-0", "e-f 0-1"}) || warnings == "" {
				t.Errorf("torn after %q: got %q, with the warnings %q", torn[:cut]+joint, games, warnings)
			}
		}
	}
}

func TestWarningsNameTheLine(t *testing.T) {
	t.Parallel()
	sound, atomic := won("1. e4"), won("1. e4", "Variant=Atomic")
	for _, c := range []struct {
		text, warning string
		games         int
	}{
		{sound + won("1. e4\n--"), "rated 1 game with a null move (line 10)", 2},
		{sound + won("1. Z0"), "rated 1 game with a null move (line 9)", 2},
		{sound + atomic, "skipped 1 game of another variant (line 6)", 1},
		{atomic + atomic, "rated 2 games of a variant that Arbiter does not play (lines 1, 7)", 2},
		{sound + strings.Replace(sound, `"b"`, `" a"`, 1), "1 game between two players of one name (line 6)", 2},
		{sound + won("1. e4", "Result=0-1") + sound, "x.pgn:8: the Result tag says 0-1", 2},
		{sound + strings.Replace(sound, "b", strings.Repeat("b", 1001), 1), "x.pgn:6: a player's name is longer", 1},
		{strings.Repeat(won("oops"), 12) + sound, "skipped 12 bad games", 1},
	} {
		if games, warnings := rate(t, c.text); len(games) != c.games || !strings.Contains(warnings, c.warning) {
			t.Errorf("got %d games and %q, want %d and %q", len(games), warnings, c.games, c.warning)
		}
	}
}

// endless repeats a text.
type endless string

func (e endless) Read(buffer []byte) (int, error) { return copy(buffer, e), nil }

func TestEndlessNonsenseIsRefusedEvenWhenSkipping(t *testing.T) {
	t.Parallel()
	filler := strings.Repeat("x", 1000)
	for _, piece := range []string{strings.Repeat("\x00", 1000), ";" + filler + "\n", "[Event \"" + filler + "\n"} {
		source := io.MultiReader(strings.NewReader(won("")), endless(piece))
		reading := pgnimport.Reading{Name: "x", SkipBad: true}
		err := reading.Each(&textfile.File{Reader: bufio.NewReader(source)}, func(*pgn.Game, game.Result) error {
			return nil
		})
		if !fail.IsInput(err) {
			t.Errorf("%.10q: got %v", piece, err)
		}
	}
}

func TestARosterHasALimit(t *testing.T) {
	roster := pgnimport.Roster{Most: 1}
	if _, err := roster.Players(parse(t, won(""))); !fail.IsInput(err) {
		t.Errorf("got %v", err)
	}
}

func parse(t *testing.T, text string) *pgn.Game {
	t.Helper()
	g, err := pgn.NewReader(bufio.NewReader(strings.NewReader(text)), "x").Next()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Databases hold keys, so these values must stay.
func TestKeysStay(t *testing.T) {
	var keyer pgnimport.Keyer
	g := parse(t, won("1. e4 d5 2. exd5", "Date=2025.03.01", "Round=2", "GameStartTime=12:00"))
	want := pgnimport.Key{Game: 0xe5661ceade8dd3ca, Stamp: 0xa092e99794aefa83}
	if got := keyer.Key(g, game.WhiteWins); got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
	if got := pgnimport.FileSum([]pgnimport.Key{{Game: 5}, {Game: 9}}); got != 0xe8f83fdefb0fab35 {
		t.Errorf("the sum: got %#x", got)
	}
}
