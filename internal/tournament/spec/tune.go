package spec

// The methods of tuning.
const (
	Adaptive = "adaptive"
	SPSA     = "spsa"
)

// The types of parameter, as OpenBench names them.
const (
	WholeType      = "int"
	FractionalType = "float"
)

// Tune says which of an engine's options to tune, and how. Runs store it as JSON.
type Tune struct {
	Games      int          `json:"games"`
	Method     string       `json:"method"`
	SPSA       SPSASettings `json:"spsa,omitzero"`
	Parameters []Parameter  `json:"parameters"`
	Origin     string       `json:"-"`
}

// SPSASettings are OpenBench's.
type SPSASettings struct {
	Alpha    float64 `json:"alpha"`
	Gamma    float64 `json:"gamma"`
	ARatio   float64 `json:"a_ratio"`
	PairsPer int     `json:"pairs_per"` // how many pairs make an iteration
}

// Parameter is an option to tune. In a config its name may be a pattern, and the rest may be left to the engine.
// In a run all is filled in.
type Parameter struct {
	Name  string   `json:"name"`
	Type  string   `json:"type"`
	Start *float64 `json:"start"`
	Min   *float64 `json:"min"`
	Max   *float64 `json:"max"`
	// CEnd and REnd are SPSA's step and rate in its last iteration.
	CEnd   float64 `json:"c_end"`
	REnd   float64 `json:"r_end"`
	Origin string  `json:"-"`
}
