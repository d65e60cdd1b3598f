package config

import (
	"cmp"
	"math/bits"

	"arbiter/internal/tournament/spec"
)

// settleSchedule checks the keys that belong to one format, and fills in their defaults.
func (r *reader) settleSchedule(root *node, t *spec.Tournament) {
	onlyIn := func(format spec.Format, key string) {
		given := root.get(key)
		if given != nil && t.Format != format {
			r.fail(given, `%s needs "format: %s"`, key, format)
		}
	}
	onlyIn(spec.Swiss, "swiss_rounds")
	onlyIn(spec.Knockout, "tie_breaks")
	engines := len(t.Engines)
	seeds := root.get("seeds")
	switch t.Format {
	case spec.Gauntlet:
		if seeds == nil {
			t.Seeds = 1
		} else if t.Seeds < 1 || t.Seeds >= engines {
			r.fail(seeds, "seeds must be at least 1 and less than the %d engines, so that some are left to face", engines)
		}
	case spec.Knockout:
		if seeds == nil {
			t.Seeds = engines
		} else if t.Seeds > engines {
			r.fail(seeds, "seeds must be at most the %d engines", engines)
		}
		if root.get("tie_breaks") == nil {
			t.TieBreaks = spec.DefaultTieBreaks
		}
	default:
		if seeds != nil {
			r.fail(seeds, "seeds counts the seeded engines of a gauntlet or a knockout; "+
				`set that format, or did you mean "seed"?`)
		}
	}
	if t.Format == spec.Swiss {
		t.SwissRounds = cmp.Or(t.SwissRounds, bits.Len(uint(engines-1)))
	}
	if t.Format.Staged() && t.SPRT != nil {
		r.fail(root.get("sprt"), "sprt needs a match, not a %s; remove format", t.Format)
	}
}
