package spec

// Dialect names another manager whose conventions a tournament follows. The zero value is our own.
// Package conventions says what each one means.
type Dialect string

// Adopt makes the tournament follow a dialect.
func (t *Tournament) Adopt(d Dialect) {
	t.Dialect = d
	t.Openings.Dialect = d
	t.Adjudication.Dialect = d
}
