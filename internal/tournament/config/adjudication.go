package config

import (
	"arbiter/internal/rules/syzygy"
	"arbiter/internal/tournament/spec"
)

const (
	mostMoves      = 100_000
	mostCentipawns = 1_000_000
	fewestMen      = 3
)

func (r *reader) adjudication(f field, a *spec.Adjudication) {
	r.mapping(f, keys{
		"draw":      func(f field) { a.Draw = r.drawRule(f) },
		"resign":    func(f field) { a.Resign = r.resignRule(f) },
		"max_moves": func(f field) { a.MaxMoves = r.integer(f, 1, mostMoves) },
		"syzygy": func(f field) {
			a.Syzygy.Folders = r.folders(f)
			a.Syzygy.Origin = f.origin
		},
		"syzygy_men":          func(f field) { a.Syzygy.Men = r.integer(f, fewestMen, syzygy.MostMen) },
		"syzygy_ignore_fifty": func(f field) { a.Syzygy.IgnoreFifty = r.boolean(f) },
		"syzygy_only": func(f field) {
			a.Syzygy.NoDraws = r.choice(f, "wins", "draws") == "wins"
			a.Syzygy.NoWins = !a.Syzygy.NoDraws
		},
	})
	if f.get("syzygy_only") != nil || a.Syzygy.Men > 0 || a.Syzygy.IgnoreFifty {
		r.require(f, "syzygy: /path/to/tables", "syzygy")
	}
}

func (r *reader) drawRule(f field) *spec.DrawRule {
	rule := &spec.DrawRule{}
	r.mapping(f, keys{
		"after_move": func(f field) { rule.AfterMove = r.integer(f, 0, mostMoves) },
		"moves":      func(f field) { rule.Moves = r.integer(f, 0, mostMoves) },
		"score":      func(f field) { rule.Score = r.integer(f, 0, mostCentipawns) },
	})
	r.require(f, "{after_move: 34, moves: 8, score: 20}", "moves", "score")
	return rule
}

func (r *reader) resignRule(f field) *spec.ResignRule {
	rule := &spec.ResignRule{}
	r.mapping(f, keys{
		"moves":     func(f field) { rule.Moves = r.integer(f, 1, mostMoves) },
		"score":     func(f field) { rule.Score = r.integer(f, 0, mostCentipawns) },
		"two_sided": func(f field) { rule.TwoSided = r.boolean(f) },
	})
	r.require(f, "{moves: 3, score: 600, two_sided: true}", "moves", "score")
	return rule
}
