package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	benchCount  = `(\d{1,3}(?:[,_' ]\d{3})+|\d+)(?:\s+nodes)?`
	benchMarked = `bench\s*[:=]\s*` + benchCount
	benchPlain  = `bench(?:\s*[:=]\s*|\s+)` + benchCount
)

var (
	// benchLine is a line that says nothing else, but for a remark in brackets.
	benchLine = regexp.MustCompile(`(?i)^` + benchPlain + `(?:\s+\(.*\))?\.?$`)
	// benchEnding ends a subject. Without a colon, only punctuation tells it from prose.
	benchEnding = regexp.MustCompile(`(?i)(?:\s` + benchMarked + `|(?:[(\[]|[,;.|-]\s+)` + benchPlain + `[)\]]?)\.?$`)
)

// claimedBench finds the last node count that a commit message claims; 0 if there is none.
func claimedBench(message string) int64 {
	lines := strings.Split(strings.TrimSpace(message), "\n")
	for _, line := range slices.Backward(lines) {
		if match := benchLine.FindStringSubmatch(strings.TrimSpace(line)); match != nil {
			return parseCount(match[1])
		}
	}
	if match := benchEnding.FindStringSubmatch(strings.TrimSpace(lines[0])); match != nil {
		return parseCount(match[1] + match[2]) // only one has matched
	}
	return 0
}

func parseCount(grouped string) int64 {
	digits := strings.NewReplacer(",", "", "_", "", "'", "", " ", "").Replace(grouped)
	count, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return 0
	}
	return count
}
