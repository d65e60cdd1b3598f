package pgn

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"arbiter/internal/base/textfile"
	"arbiter/internal/rules/game"
)

// statedReason reads why a game ended from its last comments and its tags. The most exact statement counts,
// since "adjudication" and the standard's few other values each cover several reasons.
func (g *Game) statedReason(result game.Result) game.Reason {
	adjudicated := false
	stated := append(g.reasonsInComments(result),
		g.reasonInTag("TerminationDetails"), g.reasonInTag("Termination"))
	for _, reason := range stated {
		switch {
		case reason == game.AdjudicatedWin:
			adjudicated = true
		case reason == game.Resignation && result == game.Draw, reason == game.MaxMoves && result != game.Draw:
		case reason != "":
			return reason
		}
	}
	switch {
	case !adjudicated:
		return game.Unknown
	case result == game.Draw:
		return game.AdjudicatedDraw
	}
	return game.AdjudicatedWin
}

// reasonInTag is empty if the value gives none. Any adjudication is AdjudicatedWin here.
// A tag is about the ending and nothing else, so a part of a word will do.
func (g *Game) reasonInTag(name string) game.Reason {
	value := tidy(g.Tag(name))
	if strings.Contains(value, " ") {
		value = g.withColors(value)
	}
	value = strings.ReplaceAll(strings.ReplaceAll(value, "-", " "), "_", " ")
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(value, part) })
	}
	switch {
	case value == "" || value == "normal":
		return ""
	case has("false claim", "false win claim", "false draw claim", "result claim"):
		return game.FalseClaim
	case value == "time" || value == "flag" ||
		has("time forfeit", "on time", "timeout", "time out", "out of time", "time loss"):
		return game.TimeForfeit
	case has("illegal", "rules infraction"):
		return game.IllegalMove
	case has("stall"):
		return game.Stall
	case has("crash", "disconnect", "abandon"):
		return game.Crash
	case has("syzygy", "tablebase", "tb pos", "tb adj", "egtb"):
		return game.Tablebase
	case has("maximal game length", "max moves"):
		return game.MaxMoves
	case has("adjudicat", "win rule", "draw rule", "resign rule"):
		return game.AdjudicatedWin
	case has("resign"):
		return game.Resignation
	}
	return ""
}

// reasonsInComments lists the reasons that the comments after the last move state.
func (g *Game) reasonsInComments(result game.Result) (reasons []game.Reason) {
	for _, comment := range g.comments(nil, string(g.Text), len(g.moves)-1) {
		prose := tidy(textfile.String([]byte(new(note).read(comment))))
		stated := reasonsInProse(prose, result)
		if len(stated) == 0 && prose != "" {
			stated = reasonsInProse(g.withColors(prose), result)
		}
		reasons = append(reasons, stated...)
	}
	return reasons
}

func tidy(prose string) string { return strings.ToLower(strings.Join(strings.Fields(prose), " ")) }

// withColors calls the players by their colours. The longer name goes first, as it may contain the other.
func (g *Game) withColors(prose string) string {
	names := []string{tidy(g.Tag("White")), "white", tidy(g.Tag("Black")), "black"}
	if len(names[0]) < len(names[2]) {
		names = slices.Concat(names[2:], names[:2])
	}
	prose = " " + prose
	for pair := range slices.Chunk(names, 2) {
		prose = strings.ReplaceAll(prose, " "+cmp.Or(pair[0], pair[1])+" ", " "+pair[1]+" ")
	}
	return prose[1:]
}

// reasonsInProse takes a clause only if all of it is a stock phrase that fits the result. A phrase that names no
// player counts only before any other prose.
func reasonsInProse(prose string, result game.Result) (reasons []game.Reason) {
	clauses := strings.FieldsFunc(prose, func(r rune) bool { return strings.ContainsRune(",;:.!()", r) })
	stock := true
	for i, clause := range clauses {
		clause = bareClause(clause, result)
		reason := reasonOfPlayer(clause, result)
		isLoneWord := !strings.Contains(clause, " ") && i < len(clauses)-1
		if reason == "" && stock && !isLoneWord {
			reason = cmp.Or(impersonalReason(clause), loserReason(clause))
		}
		if reason != "" {
			reasons = append(reasons, reason)
		} else if strings.ContainsFunc(clause, unicode.IsLetter) && !isPreamble(clause) {
			stock = false
		}
	}
	return reasons
}

// bareClause drops what may stand around a phrase: "1-0 Black resigns", "and Black resigned".
func bareClause(clause string, result game.Result) string {
	clause = strings.TrimPrefix(strings.TrimSpace(clause), string(result)+" ")
	clause = strings.TrimSuffix(clause, " "+string(result))
	if rest, found := strings.CutPrefix(clause, "and "); found && strings.HasSuffix(rest, " resigned") {
		return rest
	}
	return clause
}

func isPreamble(clause string) bool {
	return slices.Contains([]string{"xboard", "white wins", "black wins", "draw", "drawn game"}, clause)
}

// reasonOfPlayer reads a clause that starts with a colour.
func reasonOfPlayer(clause string, result game.Result) game.Reason {
	for side, name := range [...]string{"white", "black"} {
		deed, found := strings.CutPrefix(clause, name)
		if !found {
			continue
		}
		deed = strings.TrimPrefix(strings.TrimPrefix(deed, "'s"), " ")
		if result == game.LossFor(game.Color(side).Other()) {
			return winnerReason(deed)
		}
		if result == game.Draw {
			deed, _, _ = strings.Cut(deed, " and ") // and the other cannot mate
		}
		return loserReason(deed)
	}
	return ""
}

func winnerReason(deed string) game.Reason {
	verb, how, _ := strings.Cut(deed, " ")
	if verb != "wins" && verb != "won" {
		return ""
	}
	if how == "on time" {
		return game.TimeForfeit
	}
	return impersonalReason(strings.TrimPrefix(how, "by "))
}

func loserReason(deed string) game.Reason {
	switch deed {
	case "resigns", "resigned":
		return game.Resignation
	case "loses on time", "lost on time", "forfeits on time", "forfeited on time", "ran out of time", "flag fell":
		return game.TimeForfeit
	case "makes an illegal move", "made an illegal move", "played an illegal move":
		return game.IllegalMove
	case "disconnects", "disconnected", "crashes", "crashed", "forfeits by disconnection", "exited unexpectedly":
		return game.Crash
	case "connection stalls", "connection stalled":
		return game.Stall
	case "makes a false claim", "makes an invalid result claim":
		return game.FalseClaim
	}
	return ""
}

func impersonalReason(clause string) game.Reason {
	for _, prefix := range [...]string{"draw by ", "game drawn by ", "forfeit due to "} {
		clause = strings.TrimPrefix(clause, prefix)
	}
	switch clause {
	case "resignation", "resign":
		return game.Resignation
	case "time", "timeout", "time forfeit", "timeout vs insufficient material":
		return game.TimeForfeit
	case "illegal move", "invalid move", "rules infraction":
		return game.IllegalMove
	case "disconnection", "crash", "engine crash", "engine crashed":
		return game.Crash
	case "stalled connection":
		return game.Stall
	case "false claim", "false win claim", "false draw claim", "invalid result claim":
		return game.FalseClaim
	case "syzygytb", "syzygy", "tablebase", "tablebases", "tablebase adjudication", "tb adjudication":
		return game.Tablebase
	case "maximal game length":
		return game.MaxMoves
	case "adjudication", "adjudicated", "adjud", "arena adjudication", "user adjudication", "xboard adjudication",
		"gui adjudication", "tcec win rule", "tcec draw rule":
		return game.AdjudicatedWin
	}
	return ""
}
