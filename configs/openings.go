package configs

import (
	"cmp"

	"arbiter/internal/rules/chess960"
	"arbiter/internal/tournament/spec"
)

func (r *reader) openings(f field, o *spec.Openings) {
	var filter chess960.Filter
	var filtered *node
	each := func(add func(string) error) func(field) {
		return func(f field) {
			filtered = f.node
			items := r.list(f, func(item field) string {
				if err := add(r.raw(item)); err != nil {
					r.fail(item.node, "%s: %w", item.key, err)
				}
				return item.text
			})
			if len(items) == 0 {
				r.fail(f.node, "%s is empty; fill it or remove it", f.key)
			}
		}
	}
	r.mapping(f, keys{
		"book": func(f field) {
			if o.Book, o.Origin = f.text, f.origin; o.Book != spec.BuiltinBook && o.Book != spec.StartposBook {
				o.Book = r.inputFile(f)
			}
		},
		"order":     func(f field) { o.Random = r.choice(f, "random", "sequential") == "random" },
		"start":     func(f field) { o.Start, o.Origin = r.integer(f, 1, 2_000_000_000), cmp.Or(o.Origin, f.origin) },
		"plies":     func(f field) { o.Plies = r.integer(f, 1, 10_000) },
		"positions": each(filter.AddPositions),
		"castles":   each(filter.RequireCastling),
		"piece":     each(filter.RequirePiece),
	})
	if filtered == nil {
		return
	}
	for _, position := range filter.Positions() {
		o.Positions = append(o.Positions, position.Number)
	}
	if o.Origin = filtered.origin; o.Book != spec.BuiltinBook {
		r.fail(filtered, "positions, castles and piece choose among the Chess960 start positions, so they take no book; remove one or the other")
	} else if o.Positions == nil {
		r.fail(filtered, "%w", chess960.ErrNone)
	}
}
