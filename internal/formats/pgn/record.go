package pgn

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/eco"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// IDTag names the run and the number of a game, by which a PGN file is matched with the database.
const IDTag = "GameId"

// Formatter writes a run's games in export format. One goroutine at a time may use it.
type Formatter struct {
	Tournament *spec.Tournament
	RunKey     string

	writer  Writer
	comment []byte
}

// Format returns a game's PGN.
func (f *Formatter) Format(r *game.Record, opening eco.Opening) string {
	f.writer.BeginAt(f.tags(r, opening), r.StartFEN)
	for i := range r.Moves {
		move := &r.Moves[i]
		f.writer.Move(move.Notation)
		f.comment = f.comment[:0]
		if i < r.BookPlies || move.Book {
			f.comment = append(f.comment, "book"...)
		} else {
			f.comment = AppendMoveStats(f.comment, move)
		}
		if i == len(r.Moves)-1 {
			f.comment = append(append(f.comment, ", "...), Ending(r)...)
		}
		f.writer.Comment(f.comment)
	}
	if len(r.Moves) == 0 {
		f.writer.Comment([]byte(Ending(r)))
	}
	return f.writer.End(r.Result)
}

// BeginAt starts a game from a position that a board wrote.
func (w *Writer) BeginAt(tags []Tag, fen string) {
	turn, number := firstMove(fen)
	w.Begin(tags, turn, number)
}

// firstMove reads the side to move and the move number from a position that a board wrote.
func firstMove(fen string) (game.Color, int) {
	number, _ := strconv.Atoi(fen[strings.LastIndexByte(fen, ' ')+1:])
	if strings.Contains(fen, " w ") {
		return game.White, number
	}
	return game.Black, number
}

func (f *Formatter) tags(r *game.Record, opening eco.Opening) []Tag {
	t := f.Tournament
	others := []Tag{
		{"ECO", opening.Code},
		{"Opening", opening.Name},
		{IDTag, game.ID{Key: f.RunKey, Number: r.Number}.String()},
		{"Termination", Termination(r.Reason)},
		{"Variant", t.Variant.Tag()},
		{"Worker", r.Worker},
	}
	tags := slices.Concat(
		Roster(t, r, t.Name, "?"),
		Setup(t, r.StartFEN),
		Times(r, StampLayout),
		TimeControls(t, r, "-"),
		others,
	)
	if r.TimeFactor != 0 && r.TimeFactor != 1 {
		tags = append(tags, Tag{"TimeFactor", fmt.Sprint(r.TimeFactor)})
	}
	if !slices.ContainsFunc(tags, func(tag Tag) bool { return tag.Name == "TimeControl" }) {
		tags = append(tags, Tag{"TimeControl", "?"})
	}
	return Sorted(Filled(tags))
}

// Termination is the value of the tag of that name.
func Termination(reason game.Reason) string {
	switch reason {
	case game.Ongoing:
		return "unterminated"
	case game.TimeForfeit:
		return "time forfeit"
	case game.IllegalMove:
		return "illegal move"
	case game.Crash:
		return "abandoned"
	case game.Stall:
		return "stalled connection"
	case game.FalseClaim:
		return "rules infraction"
	case game.AdjudicatedWin, game.AdjudicatedDraw, game.MaxMoves, game.Tablebase:
		return "adjudication"
	}
	return "normal"
}

var drawPhrases = map[game.Reason]string{
	game.Stalemate:       "Draw by stalemate",
	game.FiftyMove:       "Draw by fifty moves rule",
	game.Threefold:       "Draw by 3-fold repetition",
	game.Insufficient:    "Draw by insufficient mating material",
	game.TimeForfeit:     "Draw by timeout",
	game.Crash:           "Draw by disconnection",
	game.Stall:           "Draw by stalled connection",
	game.IllegalMove:     "Draw by illegal move",
	game.Resignation:     "Draw by resignation",
	game.AdjudicatedDraw: "Draw by adjudication",
	game.MaxMoves:        "Draw by adjudication: maximal game length",
	game.Tablebase:       "Draw by adjudication: SyzygyTB",
}

// Ending says how a game ended, in the words that tools for engine games expect.
func Ending(r *game.Record) string {
	if !r.Over() {
		return "No result"
	}
	if r.Result == game.Draw {
		return drawPhrases[r.Reason]
	}
	winner := game.White
	if r.Result == game.BlackWins {
		winner = game.Black
	}
	loser := winner.Other().String()
	switch r.Reason {
	case game.Checkmate:
		return winner.String() + " mates"
	case game.TimeForfeit:
		return loser + " loses on time"
	case game.IllegalMove:
		return loser + " makes an illegal move: " + CommentText(text.Clip(cmp.Or(r.Fault.Move, "(nothing)"), 24))
	case game.Crash:
		how, _, _ := strings.Cut(r.Fault.Exit, " (")
		return strings.TrimSuffix(loser+" disconnects: "+CommentText(how), ": ")
	case game.Stall:
		return loser + "'s connection stalls"
	case game.Resignation:
		return loser + " resigns"
	case game.FalseClaim:
		return loser + " makes a false claim"
	case game.Tablebase:
		return winner.String() + " wins by adjudication: SyzygyTB"
	}
	return winner.String() + " wins by adjudication"
}
