package pgn_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"arbiter/internal/formats/pgn"
)

// readSkipping describes each game and each error of a text.
func readSkipping(text string, bufferSize int) (found []string) {
	reader := pgn.NewReader(bufio.NewReaderSize(strings.NewReader(text), bufferSize), "x.pgn")
	for {
		g, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return found
		}
		if err == nil {
			found = append(found, fmt.Sprintf("%d+%d %q %s-%s %d", g.Line, g.Offset, g.Text,
				g.Tag("White"), g.Tag("Black"), g.Plies()))
			continue
		}
		found = append(found, err.Error())
		if err := reader.Skip(); err != nil {
			return append(found, err.Error())
		}
	}
}

// A small buffer keeps the reader from its quick way with tags, which must read the same.
func FuzzSkipping(f *testing.F) {
	f.Add("[Event \"a\"]\r\n[White \"b\\\"\"]\n[Black \"c\"]\n[Event \"d\"]\n[Bla[Event \"e\"]\n[Site \"\"]\n\n1. e4 }")
	f.Add("[White \"a\"]\n[Black \"b\"]\n\n1. e4 {x[White \"c\"]\n[Black \"d\"]\n[white \"e\"]\n\n1. -- (1-0")
	f.Fuzz(func(t *testing.T, text string) {
		quick, slow := readSkipping(text, 1<<16), readSkipping(text, 16)
		if !slices.Equal(quick, slow) {
			t.Errorf("got %q\nand %q", quick, slow)
		}
	})
}

func TestLimitsOfAGame(t *testing.T) {
	t.Parallel()
	const next = "\n[White \"a\"]\n[Black \"b\"]\n\n1-0\n"
	for want, text := range map[string]string{
		"limit of 250000 plies": strings.Repeat("Nf3 Nf6 Ng1 Ng8\n", 62_501),
		"longer than 16 MB":     "1. e4 {" + strings.Repeat(strings.Repeat("x", 1023)+"\n", 16<<10) + "}",
		"hold no game":          strings.Repeat("%"+strings.Repeat("x", 1023)+"\n", 16<<10+1),
	} {
		got := readSkipping(text+next, 1<<16)
		if len(got) != 2 || !strings.Contains(got[0], want) || !strings.HasSuffix(got[1], "a-b 0") {
			t.Errorf("got %.100q, want %q and then a game", got, want)
		}
	}
}
