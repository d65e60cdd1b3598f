package runs

import (
	"path/filepath"
	"strconv"
	"strings"

	"arbiter/internal/tournament/spec"
)

// Conditions are what a reader needs to know of how a run's games were played.
type Conditions struct {
	Book    string             `json:"book"` // without its folder
	Engines []EngineConditions `json:"engines"`
}

// EngineConditions are one engine's limits and options. A limit that it does not have is zero.
type EngineConditions struct {
	Engine      string            `json:"engine"`
	TimeControl string            `json:"time_control,omitempty"` // as PGN writes it
	MoveTime    float64           `json:"move_time,omitempty"`    // in seconds
	Nodes       int64             `json:"nodes,omitempty"`
	Depth       int               `json:"depth,omitempty"`
	Ponder      bool              `json:"ponder,omitempty"`
	Options     map[string]string `json:"options"` // those that were set
	// Threads and Hash are as set, or else the engine's defaults. Each is nil if it has no such option.
	Threads *int `json:"threads"`
	Hash    *int `json:"hash"` // in MB
}

// ConditionsOf describes a tournament, whose engines have given their profiles.
func ConditionsOf(t *spec.Tournament, engines []Engine) *Conditions {
	c := &Conditions{Book: filepath.Base(t.Openings.Book)}
	for player, engine := range t.Engines {
		profile := engines[player].Profile
		e := EngineConditions{
			Engine:      engine.Name,
			TimeControl: engine.Limits.Clock.String(),
			MoveTime:    engine.Limits.MoveTime.Seconds(),
			Nodes:       engine.Limits.Nodes,
			Depth:       engine.Limits.Depth,
			Ponder:      engine.Ponder,
			Options:     map[string]string{},
			Threads:     number(profile.Values["Threads"]),
			Hash:        number(profile.Values["Hash"]),
		}
		if e.Threads == nil && profile.Threads > 1 {
			e.Threads = new(profile.Threads) // its option has another name
		}
		for _, option := range engine.Options {
			e.Options[option.Name] = option.Value
		}
		c.Engines = append(c.Engines, e)
	}
	return c
}

// ConditionsOfPlayer falls back on the settings, for a run that recorded no conditions. Those lack the options,
// and know Threads and Hash only where they were set. An import has no settings, and so no limits either.
func ConditionsOfPlayer(run *Run, player int) EngineConditions {
	if run.Conditions != nil && player < len(run.Conditions.Engines) {
		return run.Conditions.Engines[player]
	}
	name := run.Engines[player].Name
	setting := func(key string) string { return run.Settings["engines."+name+"."+key] }
	e := EngineConditions{
		Engine:  name,
		Ponder:  setting("ponder") != "",
		Threads: number(setting("options.threads")),
		Hash:    number(setting("options.hash")),
	}
	// A limit that is missing parses as zero.
	e.Nodes, _ = strconv.ParseInt(setting("nodes"), 10, 64)
	e.Depth, _ = strconv.Atoi(setting("depth"))
	if seconds, perMove := strings.CutSuffix(setting("time_control"), "/move"); perMove {
		e.MoveTime, _ = strconv.ParseFloat(seconds, 64)
	} else {
		e.TimeControl = setting("time_control")
	}
	return e
}

// number is nil for text that is none.
func number(text string) *int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return nil
	}
	return &n
}

// Timed tells whether the engine has a clock or a move time.
func Timed(e EngineConditions) bool { return e.TimeControl != "" || e.MoveTime > 0 }

// FixedSearch tells whether only nodes or depth end the engine's searches, so that its speed changes no move.
func FixedSearch(e EngineConditions) bool { return !Timed(e) && (e.Nodes > 0 || e.Depth > 0) }

// SameLimits tells whether two engines may think as much as each other.
func SameLimits(a, b EngineConditions) bool {
	return a.TimeControl == b.TimeControl &&
		a.MoveTime == b.MoveTime &&
		a.Nodes == b.Nodes &&
		a.Depth == b.Depth &&
		a.Ponder == b.Ponder
}
