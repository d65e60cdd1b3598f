package spec

import (
	"cmp"
	"time"
)

// Build says what an engine was built from, and what its bench showed.
type Build struct {
	Engine string `json:"engine"`
	// Ref is as the user named it, such as a branch. For a working tree it is the branch that was checked out.
	Ref     string `json:"ref"`
	Commit  string `json:"commit"`
	Subject string `json:"subject"`
	// Uncommitted marks a working tree that differed from the commit.
	Uncommitted bool `json:"uncommitted"`
	// Bench is the node count, and NPS the nodes a second. Each is nil without a bench.
	Bench *int64 `json:"bench"`
	NPS   *int64 `json:"nps"`
}

// Speed compares the benches of two engines, which were run in turns.
type Speed struct {
	// Ratio is the first engine's speed over the second's. Low and High are its 95% interval.
	Ratio float64 `json:"ratio"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	// Rounds is how often each bench was run.
	Rounds int `json:"rounds"`
}

// Source is a commit that an engine is to be built from.
type Source struct {
	Ref        string
	Repository string // a folder in it
	// Recipe has what the engine's own keys set. The rest comes from the repository's arbiter.yaml.
	Recipe Recipe
}

// Recipe says how a commit becomes a program, and how that is measured. Each zero field leaves the default.
type Recipe struct {
	Build        string        `json:"build,omitempty"` // a shell command
	BuildTimeout time.Duration `json:"build_timeout,omitempty"`
	// Bench holds the arguments that make the program print nodes and speed. If empty but not nil, there is no bench.
	Bench        []string      `json:"bench"`
	BenchTimeout time.Duration `json:"bench_timeout,omitempty"`
	BenchRounds  int           `json:"bench_rounds,omitempty"`
}

// Over fills in what the recipe leaves open from another.
func (r Recipe) Over(other Recipe) Recipe {
	r.Build = cmp.Or(r.Build, other.Build)
	r.BuildTimeout = cmp.Or(r.BuildTimeout, other.BuildTimeout)
	r.BenchTimeout = cmp.Or(r.BenchTimeout, other.BenchTimeout)
	r.BenchRounds = cmp.Or(r.BenchRounds, other.BenchRounds)
	if r.Bench == nil {
		r.Bench = other.Bench
	}
	return r
}
