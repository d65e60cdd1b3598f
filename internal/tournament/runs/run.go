// Package runs says what a run is: its description, its engines, and what is stored beside its games.
package runs

import (
	"time"

	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/spec"
)

// Status is the state of a run.
type Status string

// The states of a run.
const (
	Running     Status = "running"
	Interrupted Status = "interrupted"
	Finished    Status = "finished"
	Failed      Status = "failed"
)

// Run describes a stored run.
type Run struct {
	ID       int64        `json:"run"`
	Name     string       `json:"name"`
	Status   Status       `json:"status"`
	Format   spec.Format  `json:"format"`
	Variant  variant.Name `json:"variant"`
	Seed     uint64       `json:"seed,string"` // a string, since JSON readers round large numbers
	Created  time.Time    `json:"created"`
	Games    int          `json:"games"`
	Replayed int          `json:"replayed_games"`          // attempts voided, since the machine lost them on time
	Stored   bool         `json:"stored,omitempty"`        // it was finished before, and nothing was played
	Planned  int          `json:"planned_games,omitempty"` // 0: not known
	Note     string       `json:"note,omitempty"`          // why it stopped, if that needs saying

	// Builds, Speed and Conditions say what was tested. They are no part of the identity, and each may be missing.
	Builds     []spec.Build `json:"builds,omitempty"`
	Speed      *spec.Speed  `json:"speed,omitempty"`
	Conditions *Conditions  `json:"conditions,omitempty"`

	// SetAside lists the suspended workers, in the order of their suspension. No figure includes their games.
	SetAside []SetAside `json:"set_aside,omitempty"`

	Test     *Test             `json:"-"`
	Bracket  *bracket.Rules    `json:"-"`
	Tune     *spec.Tune        `json:"-"` // with its parameters resolved; nil for any other run
	Key      string            `json:"-"` // tells its games from all others in a PGN file
	Identity string            `json:"-"`
	Settings map[string]string `json:"-"`
	Engines  []Engine          `json:"-"`

	// Config is YAML that resumes the run, and Folder is where its config lay. Each is empty if it is not known.
	Config string `json:"-"`
	Folder string `json:"-"`
	// PlanVersion names the rules by which its games are scheduled. A run keeps those that it began with.
	PlanVersion int `json:"-"`
	// FormerNames are those that it had before it was renamed, and under which it still resumes.
	FormerNames []string `json:"-"`
}

// Anchors are the ratings that the run's config fixes, by player.
func (r *Run) Anchors() map[int]float64 {
	anchors := map[int]float64{}
	for player, engine := range r.Engines {
		if engine.Anchor != nil {
			anchors[player] = *engine.Anchor
		}
	}
	return anchors
}

// Engine is a player as a run recorded it.
type Engine struct {
	Name    string
	Build   string // equal for engines that play alike: the same program, files, options and search limits
	Command string
	SHA256  string
	Profile spec.Profile
	Dir     string   // where it works; empty if that is not known, or does not matter
	Anchor  *float64 // the rating that the config fixes for it, if any
	// FormerNames are those that it had before it was renamed, which a config or a PGN file may still give.
	FormerNames []string
}

// ReachedTimeCap tells whether a run finished with games left to play. No other finished run has a note.
func ReachedTimeCap(run Run) bool { return run.Status == Finished && run.Note != "" }
