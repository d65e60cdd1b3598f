package fastchess

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/formats/eco"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

// ending is the reason as both the Finished line and the PGN have it.
func ending(r *game.Record) string {
	switch r.Reason {
	case game.MaxMoves:
		return "Draw by adjudication"
	case game.TimeForfeit:
		return fmt.Sprintf("%s loses on time (%dms overrun)", r.Fault.Side, r.Fault.Overrun.Milliseconds())
	}
	return dropin.Ending(r)
}

// fen gives Chess960 castling rights as files.
func (s *settings) fen(fen string) string {
	if s.Variant != chess960Variant {
		return fen
	}
	position, err := chess.ParseFEN(fen, chess.Chess960)
	if err != nil {
		return fen
	}
	return position.ShredderFEN()
}

// Format writes a game as fastchess does.
func (r *reporter) Format(record *game.Record, opening eco.Opening) string {
	w := pgn.Writer{BareBlackMoves: true}
	w.BeginAt(r.tags(record, opening), record.StartFEN)
	for i := range record.Moves {
		move := &record.Moves[i]
		w.Move(r.PGN.notation(move))
		if r.PGN.Min {
			continue
		}
		comment := []byte("book")
		if i >= record.BookPlies {
			comment = r.PGN.appendMoveStats(nil, move)
		}
		if i == len(record.Moves)-1 {
			comment = append(comment, ", "+ending(record)...)
		}
		w.Comment(comment)
	}
	if len(record.Moves) == 0 && !r.PGN.Min {
		w.Comment([]byte(ending(record)))
	}
	return w.End(record.Result)
}

func (r *reporter) tags(record *game.Record, opening eco.Opening) []pgn.Tag {
	t := r.tournament
	tags := pgn.Roster(t, record, r.PGN.Event, r.PGN.Site)
	add := func(name, value string) { tags = append(tags, pgn.Tag{Name: name, Value: value}) }
	if !r.PGN.Min {
		for side, player := range record.Players {
			profile := r.profiles[player]
			prefix := "Engine" + game.Color(side).String()
			add(prefix+"Name", profile.Name)
			add(prefix+"Author", profile.Author)
		}
	}
	tags = append(tags, pgn.Setup(t, r.fen(record.StartFEN))...)
	add("Variant", t.Variant.Tag())
	if r.PGN.Min {
		return pgn.Filled(tags)
	}
	tags = append(tags, pgn.Times(record, "2006-01-02T15:04:05 -0700")...)
	if record.Reason == game.Stall {
		add("Termination", "abandoned")
	} else {
		add("Termination", pgn.Termination(record.Reason))
	}
	tags = append(tags, pgn.TimeControls(t, record, "-")...)
	add("ECO", opening.Code)
	add("Opening", opening.Name)
	return pgn.Filled(tags)
}

func (s *pgnSettings) notation(move *game.Move) string {
	san := move.Notation
	notation := notations[s.Notation]
	switch {
	case notation == "uci":
		return move.Text
	case notation == "san" || san[0] == 'O':
		return san
	}
	from, to := move.Text[:2], move.Text[2:4]
	long := from
	if san[0] < 'a' { // a capital names the piece
		long = san[:1] + long
	}
	if strings.Contains(san, "x") {
		long += "x"
	}
	return long + san[strings.LastIndex(san, to):]
}

func (s *pgnSettings) appendMoveStats(comment []byte, move *game.Move) []byte {
	if move.Score.Kind != game.NoScore {
		comment = pgn.AppendScore(comment, move.Score)
	}
	seconds := func(d time.Duration) string { return fmt.Sprintf("%.3fs", float64(d.Milliseconds())/1000) }
	comment = fmt.Appendf(comment, "/%d %s", move.Depth, seconds(move.Elapsed))
	detail := cmp.Or(move.Detail, &game.Detail{})
	add := func(wanted bool, name string, value any) {
		if wanted {
			comment = fmt.Appendf(comment, ", %s=%v", name, value)
		}
	}
	add(s.TimeLeft, "tl", seconds(move.Left))
	add(s.Latency, "latency", seconds(move.Elapsed-detail.Time))
	add(s.Nodes, "n", detail.Nodes)
	add(s.SelDepth, "sd", detail.SelDepth)
	add(s.NPS, "nps", detail.NPS)
	add(s.HashFull, "hashfull", detail.HashFull)
	add(s.TBHits, "tbhits", detail.TableHits)
	add(s.PV, "pv", `"`+strings.Join(detail.Variation, " ")+`"`)
	for _, line := range detail.Lines {
		add(true, "line", `"`+pgn.CommentText(line)+`"`)
	}
	return comment
}
