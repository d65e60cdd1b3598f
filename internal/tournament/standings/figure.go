package standings

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Figure is a number that may not exist. NaN stands for that, and is null in JSON.
type Figure float64

// None is the figure that does not exist.
func None() Figure { return Figure(math.NaN()) }

// Exists tells whether there is a number.
func (f Figure) Exists() bool { return !math.IsNaN(float64(f)) && !math.IsInf(float64(f), 0) }

// String is empty for a figure that does not exist, as CSV wants it.
func (f Figure) String() string {
	if !f.Exists() {
		return ""
	}
	return f.Format("%.4f")
}

// MarshalJSON writes null for a figure that does not exist.
func (f Figure) MarshalJSON() ([]byte, error) {
	if !f.Exists() {
		return []byte("null"), nil
	}
	return strconv.AppendFloat(nil, float64(f)+0, 'g', -1, 64), nil
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (f *Figure) UnmarshalJSON(data []byte) error {
	*f = None()
	return json.Unmarshal(data, (*float64)(f))
}

// Format writes the figure with a format for one float, or "-" if it does not exist.
func (f Figure) Format(format string) string {
	if !f.Exists() {
		return "-"
	}
	written := fmt.Sprintf(format, float64(f))
	if !strings.ContainsAny(written, "123456789") {
		return fmt.Sprintf(format, 0.0) // no "-0.0"
	}
	return written
}

// losText never claims certainty, which no number of games gives.
func losText(los Figure) string {
	switch {
	case los > 0.999:
		return ">99.9%"
	case los < 0.001:
		return "<0.1%"
	}
	return (100 * los).Format("%.1f%%")
}

// WithMargin writes an estimate as "+12.3 +/- 4.5".
func WithMargin(value, margin Figure) string {
	if !value.Exists() {
		return "not known"
	}
	if !margin.Exists() {
		return value.Format("%+.1f") + " (no margin)"
	}
	return value.Format("%+.1f") + " +/- " + margin.Format("%.1f")
}
