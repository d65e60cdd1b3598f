package table

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"arbiter/internal/base/text"
)

// Cells formats values for CSV. Numbers stay numbers, and a string stays text in a spreadsheet:
// one that would start a formula gets an apostrophe.
func Cells(values ...any) []string {
	cells := make([]string, len(values))
	for i, value := range values {
		switch v := value.(type) {
		case string:
			cells[i] = text.Clean(v)
			if strings.IndexAny(strings.TrimSpace(cells[i]), "=+-@") == 0 {
				cells[i] = "'" + cells[i]
			}
		case float64:
			cells[i] = strconv.FormatFloat(v, 'f', -1, 64)
		default:
			cells[i] = fmt.Sprint(v)
		}
	}
	return cells
}

// CSV joins rows of cells.
func CSV(rows [][]string) string {
	var out strings.Builder
	_ = csv.NewWriter(&out).WriteAll(rows) // a Builder cannot fail
	return out.String()
}
