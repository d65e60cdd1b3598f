package pgn

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

// ScoreReader reads the figures in the comments of one file's games.
type ScoreReader struct {
	// Named is one of ScoreConventions; empty is the same as "auto".
	Named string

	notes        []note
	contradicted [whitesView + 1]bool // an earlier game was written as if from this view, and was not
	unclear      int                  // games whose scores were left out
	firstUnclear string
}

// Read fills in the figures of the moves of a game's record, and which of them came from a book.
func (s *ScoreReader) Read(g *Game, r *game.Record) {
	first, _ := firstMove(r.StartFEN)
	s.readNotes(g)
	s.dropStrayFigures()
	exact := s.isFromManager(g)
	r.BookPlies = s.markBook(exact)
	for ply := range s.notes {
		s.notes[ply].fill(&r.Moves[ply])
	}
	if s.Named == "none" {
		return
	}
	allClear := true
	for _, in := range [...]syntax{slashed, keyed, embedded} {
		h := habitsOf(s.notes, in, first)
		if h.scores == 0 {
			continue
		}
		c, isClear := s.conventionOf(g, in, h, exact)
		allClear = allClear && isClear
		for ply := range s.notes {
			if n := &s.notes[ply]; isClear && n.syntax == in {
				r.Moves[ply].Score = c.score(n, moverOf(ply, first))
				r.Moves[ply].ScoreAfter = c.afterMove
				if !exact && isCode(n, r.Moves[ply].Score) {
					r.Moves[ply].Score = game.Score{}
				}
			}
		}
	}
	if !allClear {
		s.unclear++
		if s.unclear == 1 {
			s.firstUnclear = g.Origin()
		}
	}
}

// Warnings tell of the scores that were not kept.
func (s *ScoreReader) Warnings(path string) []string {
	if s.unclear == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s: kept no scores of %s (the first at %s), as their unit or point of view is "+
		"unclear; to keep them, delete the run and import again with --scores NAME, such as white-pawns or mover-pawns",
		path, text.Count(s.unclear, "game"), s.firstUnclear)}
}

func (s *ScoreReader) readNotes(g *Game) {
	s.notes = slices.Grow(s.notes[:0], len(g.moves))[:len(g.moves)]
	clear(s.notes)
	if bytes.IndexByte(g.Text, '{') < 0 {
		return
	}
	whole := string(g.Text)
	var comments []string
	for ply := range s.notes {
		comments = g.comments(comments[:0], whole, ply)
		for _, comment := range comments {
			s.notes[ply].read(comment)
		}
	}
}

// isFromManager recognises the games of Arbiter, cutechess and fastchess, which pass on just what the engines said.
func (s *ScoreReader) isFromManager(g *Game) bool {
	h := habitsOf(s.notes, slashed, game.White)
	if h.unitTimes == 0 || h.unsigned > 0 || h.whole > 0 || h.lineFirst > 0 {
		return false
	}
	return h.fineTimes > 0 || g.RawTag(IDTag) != nil || g.RawTag("GameStartTime") != nil
}

// dropStrayFigures forgets what may well be prose, unless it is the rule in the game: {1/2}, {1960s}, {2.50},
// {3.50/4 so far} and {4/5 1972}.
func (s *ScoreReader) dropStrayFigures() {
	const fewest = 2
	var scores, wholes, times int
	signed := false
	for ply := range s.notes {
		n := &s.notes[ply]
		if n.syntax == slashed {
			scores++
		}
		if n.syntax == slashed && n.score.decimals == 0 {
			wholes++
		}
		if n.spent.given || n.book {
			times++
		}
		signed = signed || n.syntax == slashed && !n.hasDepth && n.score.sign != 0
	}
	isRule := func(count int) bool { return count >= fewest && 2*count >= len(s.notes) }
	for ply := range s.notes {
		n := &s.notes[ply]
		isFraction := n.syntax == slashed && n.mate == 0 && n.score.decimals == 0 && !n.spent.given
		isDecade := n.syntax == noSyntax && n.spent.hasUnit && !n.spent.hasFraction && n.spent.Duration > 0
		isAmount := n.syntax == slashed && !n.hasDepth
		isPoints := n.syntax == slashed && n.mate == 0 && n.score.sign == 0 && n.score.value > 0
		isTally := isPoints && n.wordy && !isRule(scores)
		isDated := isPoints && n.score.decimals == 0 && !n.spent.hasUnit && wholes <= fewest && !isRule(wholes)
		if isFraction && !isRule(wholes) || isDecade && !isRule(times) || isAmount && !signed || isTally || isDated {
			*n = note{}
		}
	}
}

// markBook clears the figures that stand for no search, and counts the leading moves that came from a book.
func (s *ScoreReader) markBook(exact bool) (plies int) {
	var searched [2]bool // by the parity of the ply, since one side may leave its book first
	for ply := range s.notes {
		n := &s.notes[ply]
		switch {
		case n.endsBook && searched == [2]bool{}:
			for earlier := range s.notes[:ply+1] {
				s.notes[earlier] = note{book: true, left: s.notes[earlier].left}
			}
		case n.book || n.isPlaceholder() && !exact:
			*n = note{book: n.book || !searched[ply&1], left: n.left}
		case n.syntax != noSyntax && n.hasDepth && n.depth == 0 && n.score.value == 0: // the engine said nothing
			n.syntax = noSyntax
		case n.syntax != noSyntax:
			searched[ply&1] = true
		}
	}
	for plies < len(s.notes) && s.notes[plies].book {
		plies++
	}
	return plies
}

// isCode tells whether a score is a GUI's code for a mate or a tablebase hit, and no evaluation.
func isCode(n *note, score game.Score) bool {
	const leastCode = 25_000
	unsearched := n.syntax == slashed && n.hasDepth && n.depth == 0
	return score.Kind == game.Centipawns && (unsearched || math.Abs(float64(score.Value)) >= leastCode)
}

// conventionOf tells what a game's scores of one syntax mean, if that is clear.
func (s *ScoreReader) conventionOf(g *Game, in syntax, h habits, exact bool) (c convention, isClear bool) {
	switch {
	case in == keyed: // the key says whose view it is
		return namedConvention("tcec", in), true
	case s.isNamedFor(in):
		return namedConvention(s.Named, in), true
	case in == embedded && (h.fractional > 0 || h.whole == 0):
		return namedConvention("lichess", in), true
	case in == embedded:
		return namedConvention("chessbase", in), h.depths > 0
	case exact:
		return namedConvention("cutechess", in), true
	case h.fractional == 0 && h.plus == 0 && h.bareTimes == 0 && h.lineFirst == 0:
		// c-chess-cli always writes both tags. Without them, the signs must not speak against it.
		isOwn := g.RawTag("Termination") != nil && g.RawTag("FEN") != nil
		return namedConvention("c-chess-cli", in), isOwn || viewByValues(s.notes) != whitesView
	case h.whole > 0:
		return convention{}, false
	}
	found := s.viewOf(h)
	fromGUI := h.lineFirst > 0 || h.bareTimes > 0 || bytes.Contains(g.RawTag("Site"), []byte("CCRL"))
	c = convention{forWhite: found == whitesView, matePlies: !fromGUI && h.matesInMoves == 0}
	return c, found != unknownView || h.ofBlack == 0
}

// isNamedFor tells whether the user's word applies. Naming a tool says nothing of a syntax that it never writes.
func (s *ScoreReader) isNamedFor(in syntax) bool {
	switch s.Named {
	case "", "auto":
		return false
	case "c-chess-cli", "arena", "banksia", "ccrl", "tcec":
		return in == slashed
	}
	return in == slashed || !writesAsWeDo(s.Named)
}

// viewOf weighs how scores in pawns are written against their values. GUIs have a setting for the view, and
// collections mix their games, so once a file has belied its habits, each later game must speak for itself.
func (s *ScoreReader) viewOf(h habits) view {
	byHabits := h.view()
	byValues := viewByValues(s.notes)
	switch {
	case byHabits == unknownView || byHabits == byValues:
		return byValues
	case byValues != unknownView:
		s.contradicted[byHabits] = true
	}
	if s.contradicted[byHabits] {
		return unknownView
	}
	return byHabits
}
