package spec

// Dialect names another manager whose conventions a tournament follows: its order of pairings and openings,
// its clocks, its adjudication counters and its leniency about options. The zero value is our own.
type Dialect string

// The dialects.
const (
	Fastchess Dialect = "fastchess"
	Cutechess Dialect = "cutechess-cli"
)

// Adopt makes the tournament follow a dialect.
func (t *Tournament) Adopt(d Dialect) {
	t.Dialect, t.Openings.Dialect, t.Adjudication.Dialect = d, d, d
}
