package arena

import (
	"errors"
	"fmt"

	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
)

// recordClaim judges what an engine claims of a game that goes on. The referee ends a game as soon as the rules do,
// and does so before it hears any claim about that move, so a true claim never gets here.
func (g *gameInPlay) recordClaim(claimant *side, claim *player.Claim) {
	g.record.Claim = claim.Line
	switch {
	case claim.Resigns:
		g.record.Verdict = g.arena.adjudicator.Forfeit(g.board, claimant.color, game.Resignation)
	case claim.Result != "" && claimant.settings.Trusted:
		g.record.Verdict = believed(claim.Result)
	default:
		g.recordForfeit(claimant, &forfeit{reason: game.FalseClaim, detail: claimDetail(claim)})
	}
}

// errOpponentResigned ends a turn whose move comes too late to be part of the game.
var errOpponentResigned = errors.New("the opponent has resigned")

// opponentResigned tells whether the game ended while the mover was thinking. An evaluation has no opponent.
func (g *gameInPlay) opponentResigned(mover *side) bool {
	opponent := g.sides[mover.color.Other()].engine
	return opponent != nil && opponent.HasResigned()
}

// believed is the verdict on a trusted engine's claim.
func believed(result game.Result) game.Verdict {
	if result == game.Draw {
		return game.Verdict{Result: result, Reason: game.AdjudicatedDraw}
	}
	return game.Verdict{Result: result, Reason: game.AdjudicatedWin}
}

// claimDetail follows the engine's name in a sentence.
func claimDetail(claim *player.Claim) string {
	switch {
	case claim.Resigns:
		return "resigned"
	case claim.Refuses != "":
		return fmt.Sprintf("refused the legal move %s with %q", claim.Refuses, claim.Line)
	}
	return fmt.Sprintf("claimed %q, but the game was not over", claim.Line)
}

// afterMove follows a move that has not ended the game.
func (g *gameInPlay) afterMove(mover *side) {
	if g.record.Moves[len(g.record.Moves)-1].Book {
		return
	}
	if claim := mover.engine.Moved(g.deadlines.Ready); claim != nil {
		g.recordClaim(mover, claim)
		return
	}
	g.startPondering(mover)
}

// announceResult tells it to the engines that may play again.
func (g *gameInPlay) announceResult() {
	for color := range g.sides {
		s := &g.sides[color]
		if fault := g.record.Fault; fault == nil || fault.Side != s.color || g.record.Voided {
			s.engine.EndGame(g.record.Verdict)
		}
	}
}
