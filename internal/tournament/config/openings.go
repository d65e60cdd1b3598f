package config

import (
	"cmp"

	"arbiter/internal/rules/chess960"
	"arbiter/internal/tournament/spec"
)

const (
	lastOpening = 2_000_000_000
	mostPlies   = 10_000
)

func (r *reader) openings(f field, o *spec.Openings) {
	var filter chess960.Filter
	var filtered *node // the last key that chose among the start positions
	filterBy := func(add func(string) error) func(field) {
		return func(f field) {
			filtered = f.node
			r.conditions(f, add)
		}
	}
	r.mapping(f, keys{
		"book": func(f field) {
			o.Book = r.book(f)
			o.Origin = f.origin
		},
		"order": func(f field) { o.Random = r.choice(f, "random", "sequential") == "random" },
		"start": func(f field) {
			o.Start = r.integer(f, 1, lastOpening)
			o.Origin = cmp.Or(o.Origin, f.origin)
		},
		"plies": func(f field) {
			o.Plies = r.plies(f)
			o.PliesOrigin = f.origin
		},
		"positions": filterBy(filter.AddPositions),
		"castles":   filterBy(filter.RequireCastling),
		"piece":     filterBy(filter.RequirePiece),
	})
	if filtered == nil || r.err != nil {
		return
	}
	for _, position := range filter.Positions() {
		o.Positions = append(o.Positions, position.Number)
	}
	o.Origin = filtered.origin
	if o.Book != spec.BuiltinBook {
		r.fail(filtered, "positions, castles and piece choose among the Chess960 start positions, "+
			"so they take no book; remove one or the other")
	} else if o.Positions == nil {
		r.fail(filtered, "%w", chess960.ErrNone)
	}
}

// noPlies is a word, since other tools take 0 to mean all.
const noPlies = "none"

func (r *reader) plies(f field) int {
	if f.text == noPlies {
		return spec.NoPlies
	}
	return r.integer(f, 1, mostPlies)
}

func (r *reader) book(f field) string {
	if f.text == spec.BuiltinBook || f.text == spec.StartposBook {
		return f.text
	}
	return r.inputFile(f)
}

// conditions hands each item of a list to a filter of Chess960 start positions.
func (r *reader) conditions(f field, add func(string) error) {
	r.checkShort(f, ',')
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
