package book

import (
	"cmp"
	"fmt"
	"slices"

	"arbiter/internal/base/fail"
	"arbiter/internal/formats/polyglot"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

const (
	defaultPolyglotPlies = 16
	mostPolyglotNodes    = 500_000
)

// lineTree holds the lines of a Polyglot book, which is a graph of positions and not a list.
type lineTree struct {
	book    *polyglot.Book
	nodes   []treeNode
	leaves  []int32
	visited map[uint64]struct{}
}

type treeNode struct {
	parent int32
	move   chess.Move
}

// indexPolyglot lists the distinct positions in which a line ends or reaches the ply limit. Heavier moves come first.
func (b *Book) indexPolyglot(text content) error {
	if b.variant != variant.Standard {
		return fail.Inputf("%s: a Polyglot book starts from the standard position; use it with the variant standard",
			text.name)
	}
	start, _ := chess.ParseFEN(chess.StartFEN, chess.Standard)
	tree := &lineTree{nodes: []treeNode{{}}, visited: map[uint64]struct{}{start.Key(): {}}}
	var err error
	tree.book, err = polyglot.Open(text, text.Size())
	if err == nil {
		err = tree.grow(start, "", 0, cmp.Or(b.settings.Plies, defaultPolyglotPlies))
	}
	if err != nil {
		return fail.At(text.name, "%w", err)
	}
	b.Len = len(tree.leaves)
	tree.visited = nil
	b.read = func(index int) (entry, error) {
		origin := fmt.Sprintf("%s: opening %d", text.name, index+1)
		return entry{origin, game.Opening{FEN: chess.StartFEN, Moves: tree.line(start, index)}}, nil
	}
	return nil
}

func (t *lineTree) grow(p chess.Position, last string, node int32, pliesLeft int) (err error) {
	var choices []polyglot.Choice
	if pliesLeft > 0 {
		if choices, err = t.book.Choices(&p, last); err != nil {
			return err
		}
	}
	if len(choices) == 0 && node != 0 {
		t.leaves = append(t.leaves, node)
	}
	slices.SortStableFunc(choices, func(a, b polyglot.Choice) int { return b.Weight - a.Weight })
	for _, choice := range choices {
		next := p
		next.Make(choice.Move)
		// Books made from games hold their mates too, and those are no openings.
		if _, known := t.visited[next.Key()]; known || len(next.LegalMoves(nil)) == 0 || next.IsDead() {
			continue
		}
		if len(t.nodes) >= mostPolyglotNodes {
			return fmt.Errorf("the book has more than %d positions within the ply limit; lower plies",
				mostPolyglotNodes)
		}
		t.visited[next.Key()] = struct{}{}
		t.nodes = append(t.nodes, treeNode{node, choice.Move})
		if err := t.grow(next, p.UCI(choice.Move), int32(len(t.nodes)-1), pliesLeft-1); err != nil {
			return err
		}
	}
	return nil
}

func (t *lineTree) line(p chess.Position, leaf int) (moves []string) {
	var backward []chess.Move
	for node := t.leaves[leaf]; node != 0; node = t.nodes[node].parent {
		backward = append(backward, t.nodes[node].move)
	}
	for _, m := range slices.Backward(backward) {
		moves = append(moves, p.UCI(m))
		p.Make(m)
	}
	return moves
}
