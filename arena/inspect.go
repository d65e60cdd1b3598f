package arena

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"arbiter/internal/engines/uci"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

// inspect reads all that the mover said of its search, before its move is played.
func (c *contest) inspect(side game.Color, move *game.Move) {
	mover, checks := &c.players[side], c.tournament.Checks
	board, isChess := c.board.(*chess.Game)
	warns := isChess && (checks.Variations || checks.Mates)
	var main uci.Report
	var mainLine, unreadable string
	var lastMain, lastMainLine, kept = uci.Report{}, "", []string(nil)
	for _, line := range mover.engine.InfoLines() {
		if slices.ContainsFunc(c.arena.resources.patterns, func(p *regexp.Regexp) bool { return p.MatchString(line) }) {
			kept = append(kept, line)
		}
		report := uci.ParseReport(line)
		if report.Main && (report.Score.Exact() || !main.Score.Exact()) {
			main, mainLine = report, line
		}
		if report.Main {
			lastMain, lastMainLine = report, line
		} else if report.Scored && !strings.Contains(line, "multipv") {
			unreadable = line
		}
		if warns {
			if flaw := flawIn(board, report, checks.Mates); flaw != "" {
				c.remarkOn(mover, flaw, line)
			}
		}
	}
	if checks.Details || len(checks.Lines) > 0 {
		move.Detail = &main.Detail
		move.Detail.Lines = kept
	}
	if !warns {
		return
	}
	switch name := mover.settings.Name; {
	case !main.Main && unreadable != "":
		c.arena.remark(game.Remark{Headline: "Could not extract score from engine " + name + ": " + unreadable})
	case !main.Main:
		c.arena.remark(game.Remark{Headline: "No info line available to extract score from engine " + name})
	case lastMain.Score.Exact() && len(lastMain.Variation) > 0 && lastMain.Variation[0] != move.Text:
		c.remarkOn(mover, "Bestmove does not match beginning of last PV - move "+move.Text, lastMainLine)
	}
	c.compareMates(side, main.Score, mainLine)
}

var endingNames = map[game.Reason]string{
	game.Checkmate: "checkmate", game.Stalemate: "stalemate", game.Threefold: "threefold repetition", game.FiftyMove: "fifty-move rule",
}

// flawIn says what is wrong with a variation, in the words that fishtest looks for; it is empty if nothing is.
func flawIn(position *chess.Game, report uci.Report, mates bool) string {
	if len(report.Variation) == 0 {
		return ""
	}
	board := position.Clone()
	for _, move := range report.Variation {
		if ending := endingNames[board.Ending()]; ending != "" {
			return "PV continues after " + ending + " - move " + move
		}
		if _, err := board.Play(move); err != nil {
			return "Illegal PV move - move " + move
		}
	}
	if !mates || report.Score.Kind != game.MateIn || report.Score.Bound {
		return ""
	}
	switch plies := max(2*int(report.Score.Value)-1, -2*int(report.Score.Value)); {
	case len(report.Variation) < plies:
		return "Incomplete mating PV -"
	case len(report.Variation) > plies:
		return "Too long mating PV -"
	case board.Ending() != game.Checkmate:
		return "Mating PV does not end with checkmate -"
	}
	return ""
}

func (c *contest) remarkOn(p *player, flaw, line string) {
	start, moves, _ := strings.Cut(strings.TrimPrefix(string(p.position), "position "), " moves ")
	c.arena.remark(game.Remark{Headline: flaw + " from " + p.settings.Name, Evidence: []string{"Info; " + line, "Position; " + start, "Moves; " + moves}})
}

// compareMates finds two engines that both claim to mate, or both to be mated.
func (c *contest) compareMates(side game.Color, score game.Score, line string) {
	c.players[side].claim, c.players[side].claimLine = score, line
	white, black := &c.players[game.White], &c.players[game.Black]
	if a, b := white.claim, black.claim; a.Exact() && b.Exact() && a.Kind == game.MateIn && b.Kind == game.MateIn && (a.Value > 0) == (b.Value > 0) {
		c.arena.remark(game.Remark{
			Headline: fmt.Sprintf("Sign mismatch in mate scores %d and %d from %s (White) and %s (Black)", a.Value, b.Value, white.settings.Name, black.settings.Name),
			Evidence: []string{"Infos; " + white.claimLine + " ; " + black.claimLine}})
	}
}
