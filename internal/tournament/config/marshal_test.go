package config_test

import (
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/testkit"
	"arbiter/internal/tournament/config"
	"arbiter/internal/tournament/identity"
	"arbiter/internal/tournament/spec"
)

var oddPieces = []string{
	"a", " ", "${X}", "$", "{", "}", "${X:-y}", "null", "~", "<<", "yes", "1e3", "0x1", ":", ":\u00a0", "#", "-", "---",
	"'", `"`, `\`, "*", "&", "!", "%", "[", ",", "é", "😀", "\ufeff", "$\ue000X\ue001", ".", "2001-01-01",
	"True", "_", "\U000e0001", "\u00ad",
}

// ordinaryChoices are overrides, of which a tournament takes at most one from each row. @ stands for an engine's layer.
var ordinaryChoices = [][]string{
	{"format=gauntlet", "format=swiss", "format=knockout", "format=pyramid", "sprt={}", "sprt={alpha: 1e-7, model: logistic}"},
	{"variant=chess960", "variant=dfrc", "variant=infinite"},
	{"rounds=3"}, {"seed=0", "seed=18446744073709551615"}, {"max_games=7", "max_games=1000"}, {"max_time=1.5"},
	{"encounter={games: 1}", "encounter={games: 1, repeat: 2}", "encounter={games: 6, repeat: 3, swap: no, reverse: yes}"},
	{"dialect=fastchess", "dialect=cutechess-cli"}, {"concurrency=3"}, {"wait=1us"},
	{"scale_clocks=true", "scale_clocks={engine: a, nps: 2e6}", "scale_clocks={engine: a, nps: 5000, bench: [b, 1]}"},
	{"affinity=true", "affinity=1", "affinity=0-3,8"}, {"checks={pv: yes}", "checks={mate_pv: yes}"},
	{"openings={book: startpos}", "openings={order: sequential, start: 3, plies: 2}", "openings={piece: Ke}"},
	{"adjudication={draw: {moves: 1, score: 0}, max_moves: 9}", "adjudication={resign: {moves: 1, score: 1}}",
		"adjudication={syzygy: ., syzygy_only: draws, syzygy_men: 4}"},
	{"deadlines={move: 2m, quit: 1ms}"}, {"pgn=games.pgn"},
	{"@.time_control=[40/90m+30s, 20/0.001, 30m+30s]", "@.time_control=hg30", "@.time_control=0+0.1", "@.move_time=5"},
	{"@.time_margin=0", "@.time_margin=5s"}, {"@.nodes=1e15"}, {"@.elo=0", "@.elo=-1e-9"}, {"@.dir=/"},
	{"@.files=[]", "@.files=[net]"}, {"@.book=net"}, {"@.book_moves=4"}, {"@.stderr=log"}, {"@.castling=shredder"},
	{"@.restart=on"}, {"@.ponder=on"}, {"@.white_scores=on"}, {"@.trust=on"}, {"@.env.RAW=${RAW}"},
	{"@.options={Clear Hash: null, Net: net}"},
}

func pick(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }

func oddText(random *rand.Rand) (text string) {
	for range 1 + random.IntN(3) {
		text += pick(random, oddPieces...)
	}
	return text
}

func randomOverrides(random *rand.Rand) (overrides []config.Override) {
	for _, row := range ordinaryChoices {
		if random.IntN(3) == 0 {
			layer := pick(random, "defaults", "engines.a", "engines.builtin")
			overrides = append(overrides, config.Assignment(strings.Replace(pick(random, row...), "@", layer, 1)))
		}
	}
	return append(overrides,
		setting("--x", oddText(random), "defaults", "options", oddText(random)),
		setting("--x", oddText(random)+pick(random, "", "\n", "\r\n\t", "\u2028"), "defaults", "env", oddText(random)),
		setting("--x", "", "defaults", "env", strings.Repeat("K", 1+random.IntN(2000))),
		setting("--x", []string{oddText(random), ""}, "defaults", "args"),
		setting("--x", []string{oddText(random)}, "defaults", "init"),
		setting("--x", oddText(random), "engines", "a", "name"),
	)
}

// essence leaves out where things were written, and the settings that have no effect.
func essence(t spec.Tournament) spec.Tournament {
	t.Warnings = nil
	t.Openings.Origin, t.Openings.PliesOrigin, t.Affinity.Origin, t.Adjudication.Syzygy.Origin = "", "", "", ""
	if !slices.ContainsFunc(t.Engines, func(e spec.Engine) bool { return !e.Limits.Timed() }) {
		t.Deadlines.Move = 0
	}
	for i := range t.Engines {
		e := &t.Engines[i]
		e.Origin = ""
		if !e.Limits.Timed() {
			e.Limits.Margin = 0
		}
		for j := range e.Options {
			e.Options[j].Origin = ""
		}
	}
	return t
}

func digestOf(t *testing.T, tournament *spec.Tournament) string {
	t.Helper()
	id, err := identity.Of(tournament, "")
	if err != nil {
		t.Fatal(err)
	}
	return id.Digest()
}

func TestMarshalGivesTheSameTournament(t *testing.T) {
	const tries = 1000
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("X", "expanded")
	t.Setenv("RAW", "L\xe4ufer")
	testkit.Write(t, dir, "net", "weights")
	originAndLayer := regexp.MustCompile(`^.*?: (defaults\.|engines\..*?\.+)?([a-z_.]+ (has|is) )`)
	random := rand.New(rand.NewPCG(1, 2))
	valid := 0
	for range tries {
		path := filepath.Join(dir, pick(random, "", oddText(random), strings.Repeat("n", 240))+".yaml")
		const text = "depth: 1\nengines: [{name: a, command: builtin}, builtin]"
		want, err := config.Parse(path, text, randomOverrides(random)...)
		if err != nil {
			continue
		}
		valid++
		written, err := config.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		got, err := config.Parse(filepath.Join(dir, "stored.yaml"), written)
		if err != nil {
			t.Fatalf("%v in:\n%s", err, written)
		}
		for _, warning := range got.Warnings {
			if gist := originAndLayer.ReplaceAllString(warning, ""); !strings.Contains(strings.Join(want.Warnings, ""), gist) {
				t.Fatalf("got the new warning %q from:\n%s", warning, written)
			}
		}
		if digestOf(t, got) != digestOf(t, want) || !reflect.DeepEqual(essence(*got), essence(*want)) {
			t.Fatalf("got %+v, want %+v from:\n%s", got, want, written)
		}
	}
	if valid < tries/2 {
		t.Errorf("only %d of %d tournaments were valid", valid, tries)
	}
}
