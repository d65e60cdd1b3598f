package configs

import (
	"arbiter/internal/rules/clock"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/spec"
)

// A tournament and its parts. They follow the keys of a config, and the named strings hold a config's words.
type (
	// Tournament is everything that a run needs to know. Paths are absolute.
	Tournament = spec.Tournament
	// Format decides who plays whom, such as "round-robin".
	Format = spec.Format
	// Variant is the game that is played, such as "standard" or "chess960".
	Variant = variant.Name
	// Dialect names another manager whose conventions a tournament follows. The zero value is our own.
	Dialect = spec.Dialect
	// Engine is one player.
	Engine = spec.Engine
	// Source is a commit that an engine is to be built from.
	Source = spec.Source
	// Recipe says how a commit becomes a program, and how that is measured.
	Recipe = spec.Recipe
	// Build says what an engine was built from, and what its bench showed.
	Build = spec.Build
	// Speed compares the benches of two engines.
	Speed = spec.Speed
	// Option is a value for one of an engine's options.
	Option = spec.Option
	// Limits bound an engine's thinking.
	Limits = spec.Limits
	// TimeControl is a list of periods. An empty one is no clock.
	TimeControl = clock.Control
	// Period is one stage of a time control.
	Period = clock.Period
	// SpeedOf says whose bench a machine's speed is measured by.
	SpeedOf = spec.SpeedOf
	// Encounter shapes the games that two engines play in one round.
	Encounter = spec.Encounter
	// Policy is the span of games that share an opening.
	Policy = spec.Policy
	// Openings chooses where games start.
	Openings = spec.Openings
	// Adjudication ends games before the rules do. The zero value ends none.
	Adjudication = spec.Adjudication
	// DrawRule draws a game in which both engines have long seen no advantage.
	DrawRule = spec.DrawRule
	// ResignRule ends a game in which an engine has long seen itself lost.
	ResignRule = spec.ResignRule
	// Syzygy adjudicates by tablebase.
	Syzygy = spec.Syzygy
	// Tune says which of an engine's options to tune, and how.
	Tune = spec.Tune
	// Parameter is an option to tune.
	Parameter = spec.Parameter
	// SPSASettings shape a tune by SPSA.
	SPSASettings = spec.SPSASettings
	// Checks choose what is read from an engine's reports besides the score.
	Checks = spec.Checks
	// Deadlines bound the waits that no clock bounds.
	Deadlines = spec.Deadlines
	// Affinity pins the engines of each concurrent game to processors of their own.
	Affinity = spec.Affinity
)
