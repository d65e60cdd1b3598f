package book

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"

	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/conventions"
)

// gameStride is how many games share an index entry.
const gameStride = 8

// indexGames reads a book of PGN games.
func (b *Book) indexGames(text content) error {
	source := bufio.NewReaderSize(io.NewSectionReader(text, 0, text.Size()), 256<<10)
	reader := pgn.NewReader(source, text.name)
	var marks []mark
	for ; ; b.Len++ {
		g, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if b.Len%gameStride == 0 {
			marks = append(marks, mark{g.Offset, g.Line})
		}
	}
	source = bufio.NewReader(nil)
	reader = pgn.NewReader(source, text.name)
	upcoming := -1 // the index that the reader reads next
	b.read = func(index int) (entry, error) {
		if index != upcoming {
			from := marks[index/gameStride]
			source.Reset(io.NewSectionReader(text, from.offset, text.Size()-from.offset))
			reader.Resume(from.offset, from.line)
			upcoming = index - index%gameStride
		}
		for {
			g, err := reader.Next()
			if err != nil {
				return entry{}, fmt.Errorf("reading %s: %w", text.name, err)
			}
			upcoming++
			if upcoming > index {
				opening, err := b.openingOf(g)
				return entry{g.Origin(), opening}, err
			}
		}
	}
	return nil
}

func (b *Book) openingOf(g *pgn.Game) (game.Opening, error) {
	rules, err := g.Variant(b.variant)
	lacksMoves := g.Plies() == 0 && !conventions.Of(b.settings.Dialect).EmptyOpeningsArePlayed
	switch {
	case err != nil:
		return game.Opening{}, err
	case !b.variant.Plays(rules):
		return game.Opening{}, g.Errorf("this opening is for %s, not %s; set the variant to %[1]s", rules, b.variant)
	case g.Tag("FEN") == "" && (lacksMoves || g.Tag("SetUp") == "1"):
		return game.Opening{}, g.Errorf(
			"this opening needs moves from the start position, or a FEN tag; complete or remove it")
	}
	plies := max(0, cmp.Or(b.settings.Plies, math.MaxInt))
	opening, _, err := g.ReplayFrom(b.withoutStaleRights(g.Tag("FEN")), b.variant, plies)
	return opening, err
}
