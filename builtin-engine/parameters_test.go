package engine_test

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"arbiter/builtin-engine/internal/search"
)

const italian = "position startpos moves e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d3 g8f6"

func setOption(name string, value int) string {
	return fmt.Sprintf("setoption name %s value %d", name, value)
}

// setAll gives every search parameter a value.
func setAll(value func(search.Declaration) int) string {
	var commands []string
	for _, declared := range search.Declarations() {
		commands = append(commands, setOption(declared.Name, value(declared)))
	}
	return strings.Join(commands, "\n")
}

func least(d search.Declaration) int   { return d.Min }
func initial(d search.Declaration) int { return d.Default }

// untimed is what the engine says, without the figures that depend on the machine.
func untimed(t *testing.T, commands ...string) string {
	t.Helper()
	lines := talk(t, slices.Insert(commands, 0, setOption("Hash", 1))...)
	return timing.ReplaceAllString(strings.Join(lines, "\n"), "")
}

func TestParametersTakeEffectWithTheNextSearch(t *testing.T) {
	t.Parallel()
	const game = "ucinewgame\n" + italian + "\ngo nodes 3000"
	usual := untimed(t, game)
	changed := untimed(t, setAll(least), game)
	if changed == usual || strings.Contains(changed, "info string") {
		t.Fatalf("got\n%s\nwant no complaint, and another search than with the defaults", changed)
	}
	got := untimed(t, game, setAll(least), game, setAll(initial), game)
	if want := usual + "\n" + changed + "\n" + usual; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// The ladder's ratings hold only while its levels play as they did when they were measured.
func TestTheLadderPlaysAsItWasRated(t *testing.T) {
	t.Parallel()
	const want = 0x60bb0872 // from version 2; a new value needs the ladder measured again
	var games []string
	for level := 1; level < 12; level++ {
		games = append(games, setOption("Level", level), "ucinewgame", italian, "go",
			"position fen 3r2k1/p4pp1/1p2b2p/2p5/2P1N3/1P3P2/P4KPP/3R4 b - - 1 27", "go",
			"position fen 8/2k5/1p1p2p1/1P1P1p1p/2K2P1P/6P1/8/8 w - - 0 50", "go")
	}
	for name, options := range map[string]string{"defaults": "", "least values": setAll(least)} {
		said := untimed(t, options, strings.Join(games, "\n"))
		if got := crc32.ChecksumIEEE([]byte(said)); got != want {
			t.Errorf("%s: got the checksum %#x, want %#x", name, got, want)
		}
	}
}
