package cutechess

import (
	"cmp"
	"strings"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

// loser is empty in a draw. cutechess-cli then prints its sentence without a subject.
func loser(r *game.Record) string {
	switch r.Result {
	case game.WhiteWins:
		return game.Black.String()
	case game.BlackWins:
		return game.White.String()
	}
	return ""
}

func winner(r *game.Record) game.Color {
	if r.Result == game.BlackWins {
		return game.Black
	}
	return game.White
}

// isBelieved tells whether a trusted engine's claim ended the game.
func isBelieved(r *game.Record) bool {
	return r.Claim != "" && (r.Reason == game.AdjudicatedWin || r.Reason == game.AdjudicatedDraw)
}

// refusal is what an engine said after the word Illegal, if that is how it forfeited.
func refusal(r *game.Record) (words string, refused bool) {
	first, rest, _ := strings.Cut(r.Claim, " ")
	return strings.TrimSpace(rest), r.Reason == game.FalseClaim && strings.HasPrefix(first, "Illegal")
}

// ending says how a game ended.
func ending(r *game.Record) string {
	adjudicated := winner(r).String() + " wins by adjudication: "
	if words, refused := refusal(r); refused {
		return adjudicated + strings.ToLower(loser(r)) + " claims illegal " + pgn.CommentText(words)
	}
	switch {
	case isBelieved(r):
		return claimText(r)
	case r.Reason == game.FalseClaim:
		return adjudicated + "Invalid result claim"
	case r.Reason == game.Resignation:
		return loser(r) + " resigns"
	case r.Reason == game.IllegalMove:
		return strings.TrimSuffix(loser(r)+" makes an illegal move: "+pgn.CommentText(r.Fault.Move), ": ")
	case r.Reason == game.AdjudicatedWin && winnerMovedLast(r): // a side is resigned only after its own move
		return adjudicated + "trusted mate score"
	}
	return dropin.Ending(r)
}

func winnerMovedLast(r *game.Record) bool {
	blackToMove := strings.Fields(r.FinalFEN)[1] == "b"
	return blackToMove == (r.Result == game.WhiteWins)
}

// claimText is the engine's own comment on its claim.
func claimText(r *game.Record) string {
	_, comment, _ := strings.Cut(r.Claim, " ")
	comment = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(comment), "{"), "}")
	usual := winner(r).String() + " wins"
	if r.Result == game.Draw {
		usual = "Drawn game"
	}
	comment = cmp.Or(pgn.CommentText(comment), usual)
	return strings.ToUpper(comment[:1]) + comment[1:]
}

// termination is the value of that tag, or empty if there is none.
func termination(r *game.Record) string {
	switch {
	case isBelieved(r):
		return ""
	case r.Reason == game.FalseClaim:
		return "adjudication"
	}
	return strings.TrimPrefix(pgn.Termination(r.Reason), "normal")
}

// endingColumn is the column of the ranking that counts a game for an engine with so many half points, if any does.
func endingColumn(r *game.Record, halfPoints int) string {
	_, refused := refusal(r)
	fault := ""
	switch r.Reason {
	case game.TimeForfeit:
		fault = "Time"
	case game.IllegalMove:
		fault = "Illegal"
	case game.Crash:
		fault = "Discon"
	case game.Stall:
		fault = "Stall"
	case game.FalseClaim:
		if !refused {
			fault = "WrClaim"
		}
	}
	switch {
	case halfPoints == dropin.Win && fault != "":
		return "OtherW"
	case halfPoints == dropin.Win:
		return "RegulW"
	case halfPoints == dropin.Loss:
		return cmp.Or(fault, "RegulL")
	case fault != "" || r.Reason == game.Resignation:
		return fault
	case termination(r) == "adjudication":
		return "DAdj"
	}
	return drawColumn(ending(r))
}

// drawColumn goes by the words, which may be an engine's.
func drawColumn(ending string) string {
	switch {
	case strings.Contains(ending, "stalemate"):
		return "DStale"
	case strings.Contains(ending, "material"):
		return "DMater"
	case strings.Contains(ending, "repetition"):
		return "DRepet"
	case strings.Contains(ending, "moves rule"):
		return "DMoves"
	}
	return "OtherD"
}
