package results

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"arbiter/adjudicate"
	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/spec"
)

// replayer checks the games of one run against the referee and against their PGN.
type replayer struct {
	run    *Run
	reader *bufio.Reader
	halves map[int]Outcome // by pair: the games of an import whose partner has not come yet
}

func (r *replayer) damageOf(g *storedGame, record *game.Record) string {
	if damage := r.pairDamage(g.Outcome); damage != "" {
		return damage
	}
	r.reader.Reset(strings.NewReader(record.PGN))
	written, err := pgn.NewReader(r.reader, "PGN").Next()
	if err != nil {
		return "its PGN cannot be read: " + err.Error()
	}
	if damage := r.tagDamage(written, g.Outcome); damage != "" {
		return damage
	}
	rules := variant.Name(record.Variant)
	board, err := rules.NewBoard(record.StartFEN)
	if err != nil {
		return "its start position: " + err.Error()
	}
	for i := range record.Moves {
		if r.run.Format != spec.Import && i > record.BookPlies && board.Ending() != game.Ongoing {
			return fmt.Sprintf("it goes on after %s at ply %d", board.Ending(), i)
		}
		if _, err := board.Play(record.Moves[i].Text); err != nil {
			return fmt.Sprintf("ply %d is the %v %.20q", i+1, err, record.Moves[i].Text)
		}
	}
	if board.FEN() != record.FinalFEN {
		return "its moves do not lead to its final position"
	}
	if !r.endsSo(board, g.Outcome) {
		found := adjudicate.Rules(board)
		return fmt.Sprintf("it is stored as %s by %s, but the referee finds %s (%s)",
			g.Result, g.Reason, found.Result, found.Reason)
	}
	line, _, err := written.Replay(rules, written.Plies())
	same := func(text string, move game.Move) bool { return text == move.Text }
	if err != nil || line.FEN != record.StartFEN || !slices.EqualFunc(line.Moves, record.Moves, same) {
		return "its PGN has other moves"
	}
	return ""
}

// pairDamage is for imports. The pairs of a played run follow from its numbers, and every read checks them.
func (r *replayer) pairDamage(o Outcome) string {
	if r.run.Format != spec.Import || o.Pair == 0 {
		return ""
	}
	first, found := r.halves[o.Pair]
	if !found {
		r.halves[o.Pair] = o
		return ""
	}
	delete(r.halves, o.Pair)
	if o.Players != [2]int{first.Players[1], first.Players[0]} {
		return fmt.Sprintf("it does not make a pair with game %d", first.Number)
	}
	return ""
}

func (r *replayer) tagDamage(written *pgn.Game, o Outcome) string {
	if result, err := written.Result(); err != nil || result != o.Result {
		return "its PGN has another result"
	}
	for side, tag := range [...]string{"White", "Black"} {
		if !sameName(written.Tag(tag), r.run.Engines[o.Players[side]].Name) {
			return fmt.Sprintf("its PGN has another player as %s, %.40q", tag, written.Tag(tag))
		}
	}
	id := written.Tag(pgn.IDTag)
	if r.run.Format != spec.Import && id != "" && id != game.IDOf(r.run.Key, o).String() {
		return fmt.Sprintf("its PGN is that of another game, %.40q", id)
	}
	return ""
}

// sameName allows for the spaces and control characters that an import tidies.
func sameName(a, b string) bool {
	return a == b || slices.Equal(strings.Fields(text.Clean(a)), strings.Fields(text.Clean(b)))
}

// endsSo tells whether the final position agrees with the verdict. It does not ask engines' scores or tablebases.
func (r *replayer) endsSo(board game.Board, o Outcome) bool {
	byRules := adjudicate.Rules(board)
	switch o.Reason {
	case game.Checkmate, game.Stalemate, game.FiftyMove, game.Threefold, game.Insufficient:
		return byRules == o.Verdict
	}
	if r.run.Format == spec.Import {
		return byRules.Reason != game.Checkmate // people play on where a draw could be claimed
	}
	switch {
	case byRules.Over() || o.Reason == game.Unknown:
		return false
	case o.Reason == game.MaxMoves:
		return o.Result == game.Draw
	case o.Reason.IsForfeit() && o.Result == game.Draw:
		return !board.CanMate(o.Offender.Other())
	}
	return true
}
