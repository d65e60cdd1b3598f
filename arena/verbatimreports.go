package arena

import (
	"fmt"
	"strings"
	"time"

	"arbiter/internal/engines/player"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/spec"
)

// readVerbatim takes all the figures of a move from one line of its search, and checks the others.
func (g *gameInPlay) readVerbatim(mover *side, move *Move) {
	checks := g.arena.tournament.Checks
	reports := mover.engine.Reports()
	var main player.Report
	var took time.Duration
	for _, report := range reports {
		if report.Main && (!report.Score.Bound || !main.Main || main.Score.Bound) {
			main = report
		}
		if report.Time > 0 {
			took = report.Time
		}
	}
	main.Time = took
	mover.lastReport = main
	move.Score = main.Score
	move.Depth = main.Depth
	move.Nodes = main.Nodes
	if len(reports) <= 1 || move.Text == "" { // it said nothing but its move, or named none
		return
	}
	if checks.Variations || checks.Mates {
		g.checkVerbatim(mover, move.Text, reports)
	}
	if checks.Details || len(checks.Lines) > 0 {
		detail := main.Detail
		detail.Lines = g.arena.resources.lastMatches(reports)
		move.Detail = &detail
	}
}

func (g *gameInPlay) checkVerbatim(mover *side, move string, reports []player.Report) {
	name := mover.settings.Name
	if main := mover.lastReport; !main.Main {
		g.arena.remark("No info line available to extract score from engine " + name)
	} else if main.Problem != "" {
		g.arena.remark("Could not extract score from engine " + name + ": " + main.Problem)
	}
	board := g.board.(*chess.Game)
	var last player.Report
	for _, report := range reports {
		if flaw := flawIn(board, report, g.arena.tournament.Checks.Mates); flaw != "" {
			g.remarkOn(mover, flaw, report)
		}
		if report.Scored && !report.SideLine {
			last = report
		}
	}
	if !last.Score.Bound && len(last.Variation) > 0 && last.Variation[0] != move && g.isLegal(mover, move) {
		g.remarkOn(mover, "Bestmove does not match beginning of last PV - move "+move, last)
	}
}

// isLegal is for a game of chess.
func (g *gameInPlay) isLegal(mover *side, move string) bool {
	_, err := g.board.(*chess.Game).Position().ParseUCI(move)
	return err == nil && !g.arena.isMisspelt(mover.settings, move)
}

// isMisspelt finds a promotion in upper case, which the board would take.
func (a *Arena) isMisspelt(settings *spec.Engine, move string) bool {
	return a.isVerbatim(settings) && move != strings.ToLower(move)
}

// compareVerbatimMates follows the mover's move. It finds that both engines claim to mate, or both to be mated.
func (g *gameInPlay) compareVerbatimMates(mover *side) {
	other := &g.sides[mover.color.Other()]
	earlier, later := other.lastReport.Score, mover.lastReport.Score
	if earlier.Kind != game.MateIn || later.Kind != game.MateIn || int64(earlier.Value)*int64(later.Value) <= 0 {
		return
	}
	headline := fmt.Sprintf("Sign mismatch in mate scores %d and %d from %s (%s) and %s (%s)",
		earlier.Value, later.Value, other.settings.Name, other.color, mover.settings.Name, mover.color)
	infos := "Infos; " + other.lastReport.Line + " ; " + mover.lastReport.Line
	g.arena.remark(headline, append([]string{infos}, g.whereabouts(mover)...)...)
}
