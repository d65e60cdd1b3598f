package book

import (
	"strings"

	"arbiter/internal/tournament/conventions"
)

// withoutStaleRights drops the castling rights and the en passant square that a position has no men for,
// where the dialect does. Odds books often keep KQkq for a rook that is gone.
func (b *Book) withoutStaleRights(fen string) string {
	const castling, enPassant = 2, 3
	fields := strings.Fields(fen)
	if !conventions.Of(b.settings.Dialect).StaleRightsAreDropped || b.variant.IsInfinite() || len(fields) <= enPassant {
		return fen
	}
	holds := func(rights, square string) bool {
		_, err := b.variant.NewBoard(strings.Join([]string{fields[0], fields[1], rights, square}, " "))
		return err == nil
	}
	if holds(fields[castling], fields[enPassant]) {
		return fen
	}
	kept := ""
	for _, right := range fields[castling] {
		if right != '-' && holds(kept+string(right), "-") {
			kept += string(right)
		}
	}
	if kept == "" {
		kept = "-"
	}
	fields[castling] = kept
	if !holds(kept, fields[enPassant]) {
		fields[enPassant] = "-"
	}
	return strings.Join(fields, " ")
}
