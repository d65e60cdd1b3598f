package arena

import (
	"fmt"
	"strings"

	"arbiter/internal/engines/player"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

// inspect reads all that the mover said of its search, before its move is played.
// It returns the details, if the tournament keeps them.
func (g *gameInPlay) inspect(mover *side, move string) *Detail {
	checks := g.arena.tournament.Checks
	reports := mover.engine.Reports()
	board, isChess := g.board.(*chess.Game)
	if isChess && (checks.Variations || checks.Mates) {
		for _, report := range reports {
			if flaw := flawIn(board, report, checks.Mates); flaw != "" {
				g.remarkOn(mover, flaw, report)
			}
		}
		g.checkLastReport(mover, move, reports)
		mover.lastReport = mainReport(reports)
		g.compareMates()
	}
	if !checks.Details && len(checks.Lines) == 0 {
		return nil
	}
	detail := mainReport(reports).Detail
	for _, report := range reports {
		if g.arena.resources.keepsLine(report.Line) {
			detail.Lines = append(detail.Lines, report.Line)
		}
	}
	return &detail
}

// mainReport is the last with an exact score of the main line, or else the last with a bound.
func mainReport(reports []player.Report) (main player.Report) {
	for _, report := range reports {
		if report.Main && (report.Score.Exact() || !main.Score.Exact()) {
			main = report
		}
	}
	return main
}

// checkLastReport wants a score, and a variation that starts with the move.
func (g *gameInPlay) checkLastReport(mover *side, move string, reports []player.Report) {
	var last, unreadable player.Report
	for _, report := range reports {
		if report.Main {
			last = report
		} else if report.Unreadable {
			unreadable = report
		}
	}
	name := mover.settings.Name
	switch {
	case !last.Main && unreadable.Line != "":
		g.arena.remark("Could not extract score from engine " + name + ": " + unreadable.Line)
	case !last.Main:
		g.arena.remark("No info line available to extract score from engine " + name)
	case last.Score.Exact() && len(last.Variation) > 0 && last.Variation[0] != move:
		g.remarkOn(mover, "Bestmove does not match beginning of last PV - move "+move, last)
	}
}

// endingName is empty for an ending that a variation may run past.
func endingName(reason game.Reason) string {
	switch reason {
	case game.Checkmate, game.Stalemate:
		return string(reason)
	case game.Threefold:
		return "threefold repetition"
	case game.FiftyMove:
		return "fifty-move rule"
	}
	return ""
}

// flawIn says what is wrong with a variation, in the words that fishtest looks for; it is empty if nothing is.
func flawIn(position *chess.Game, report player.Report, mates bool) string {
	if len(report.Variation) == 0 {
		return ""
	}
	board := position.Clone()
	for _, move := range report.Variation {
		if ending := endingName(board.Ending()); ending != "" {
			return "PV continues after " + ending + " - move " + move
		}
		if _, err := board.Play(move); err != nil {
			return "Illegal PV move - move " + move
		}
	}
	if !mates || !claimsMate(report) {
		return ""
	}
	moves := int(report.Score.Value)
	plies := max(2*moves-1, -2*moves)
	switch {
	case len(report.Variation) < plies:
		return "Incomplete mating PV -"
	case len(report.Variation) > plies:
		return "Too long mating PV -"
	case board.Ending() != game.Checkmate:
		return "Mating PV does not end with checkmate -"
	}
	return ""
}

func claimsMate(report player.Report) bool {
	return report.Score.Exact() && report.Score.Kind == game.MateIn
}

func (g *gameInPlay) remarkOn(s *side, flaw string, report player.Report) {
	g.arena.remark(flaw+" from "+s.settings.Name, append([]string{"Info; " + report.Line}, g.whereabouts(s)...)...)
}

// whereabouts are the lines of a remark that give the game so far.
func (g *gameInPlay) whereabouts(s *side) []string {
	start := "fen " + s.startFEN
	if g.arena.tournament.Variant == variant.Standard && s.startFEN == chess.StartFEN {
		start = "startpos"
	}
	var moves []string
	for _, move := range g.record.Moves {
		moves = append(moves, move.Text)
	}
	return []string{"Position; " + start, "Moves; " + strings.Join(moves, " ")}
}

// compareMates finds two engines that both claim to mate, or both to be mated.
func (g *gameInPlay) compareMates() {
	white, black := &g.sides[game.White], &g.sides[game.Black]
	if !claimsMate(white.lastReport) || !claimsMate(black.lastReport) {
		return
	}
	whiteMoves, blackMoves := white.lastReport.Score.Value, black.lastReport.Score.Value
	if (whiteMoves > 0) != (blackMoves > 0) {
		return
	}
	headline := fmt.Sprintf("Sign mismatch in mate scores %d and %d from %s (White) and %s (Black)",
		whiteMoves, blackMoves, white.settings.Name, black.settings.Name)
	g.arena.remark(headline, "Infos; "+white.lastReport.Line+" ; "+black.lastReport.Line)
}
