package cutechess

import (
	"slices"
	"strings"
	"time"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/formats/eco"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

// Format writes a game as cutechess-cli does.
func (r *reporter) Format(record *game.Record, opening eco.Opening) string {
	w := pgn.Writer{BareBlackMoves: true}
	w.BeginAt(r.tags(record, opening), record.StartFEN)
	for i, move := range record.Moves {
		w.Move(move.Notation)
		comment := "book"
		if i >= record.BookPlies && !move.Book {
			comment = moveComment(move)
		}
		if i == len(record.Moves)-1 {
			comment = strings.TrimPrefix(comment+", "+dropin.Ending(record), ", ")
		}
		if comment != "" && !r.minimal {
			w.Comment([]byte(comment))
		}
	}
	if len(record.Moves) == 0 && !r.minimal {
		w.Comment([]byte(dropin.Ending(record)))
	}
	return w.End(record.Result)
}

func moveComment(move game.Move) string {
	move.Score.Bound = false
	if move.Depth == 0 {
		move.Score = game.Score{}
	}
	if !move.Score.Exact() && move.Elapsed < time.Millisecond {
		return ""
	}
	return string(pgn.AppendMoveStats(nil, &move))
}

func (r *reporter) tags(record *game.Record, opening eco.Opening) []pgn.Tag {
	t := r.tournament
	tags := append(pgn.Roster(t, record, r.event, r.site), pgn.Setup(t, record.StartFEN)...)
	add := func(name, value string) { tags = append(tags, pgn.Tag{Name: name, Value: value}) }
	if t.Variant.IsChess960() {
		add("Variant", "fischerandom")
	}
	if !r.minimal {
		tags = slices.Concat(tags, pgn.Times(record, pgn.StampLayout), pgn.TimeControls(t, record, "inf"))
		name, variation, _ := strings.Cut(opening.Name, ": ")
		add("ECO", opening.Code)
		add("Opening", name)
		add("Variation", variation)
		add("Termination", strings.TrimPrefix(pgn.Termination(record.Reason), "normal"))
	}
	return pgn.Sorted(pgn.Filled(tags))
}
