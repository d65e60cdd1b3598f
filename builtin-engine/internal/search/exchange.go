package search

import (
	"arbiter/builtin-engine/internal/eval"
	"arbiter/internal/rules/chess"
)

func victim(p *chess.Position, m chess.Move) chess.Kind {
	switch {
	case m.IsEnPassant():
		return chess.Pawn
	case m.IsCastling():
		return chess.NoKind
	}
	return p.At(m.To()).Kind()
}

// gainsAtLeast plays out the captures on a move's square, cheapest man first,
// with either side free to stop. It ignores pins.
func gainsAtLeast(p *chess.Position, m chess.Move, wanted int) bool {
	if m.IsCastling() {
		return wanted <= 0
	}
	to := m.To()
	standing := p.At(m.From()).Kind()
	balance := eval.Value(victim(p, m)) - wanted
	if promoted := m.Promotion(); promoted != chess.NoKind {
		balance += eval.Value(promoted) - eval.Value(chess.Pawn)
		standing = promoted
	}
	if balance < 0 || balance >= eval.Value(standing) {
		return balance >= 0
	}
	occupied := p.Occupied() ^ m.From().Bit()
	if m.IsEnPassant() {
		occupied ^= (to ^ 8).Bit()
	}
	// The balance is that of the side that took last, and is never below zero:
	// that side is content unless it is answered.
	content := p.Turn()
	for {
		side := content.Other()
		attackers := p.Attackers(to, occupied) & occupied & p.OfColor(side)
		if attackers == 0 {
			break
		}
		if standing != chess.King {
			balance = eval.Value(standing) - balance - 1
			if balance < 0 {
				break
			}
		} else {
			content = side
			break
		}
		for standing = chess.Pawn; attackers&p.OfKind(standing) == 0; {
			standing++
		}
		occupied ^= (attackers & p.OfKind(standing)).First().Bit()
		content = side
	}
	return content == p.Turn()
}
