package standings

import (
	"fmt"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/tournament/spec"
)

const (
	shortCommit = 7
	// longestForeign is how many bytes are shown of a ref, a subject or an option.
	longestForeign = 100
)

// foreign makes text from a repository or a config fit for one line.
func foreign(s string) string { return text.Clean(text.Clip(s, longestForeign)) }

// BuildRemarks are a sentence for each build, and one for the speed of the first two unless that is nil.
// They are safe for a terminal.
func BuildRemarks(builds []spec.Build, speed *spec.Speed) (remarks []string) {
	for _, build := range builds {
		remarks = append(remarks, buildRemark(build))
	}
	if speed != nil {
		remarks = append(remarks, speedRemark(builds, *speed))
	}
	return remarks
}

func buildRemark(b spec.Build) string {
	source := text.Clean(b.Commit[:min(len(b.Commit), shortCommit)])
	refIsCommit := len(b.Ref) >= shortCommit && strings.HasPrefix(b.Commit, b.Ref)
	if b.Ref != "" && !refIsCommit {
		source = foreign(b.Ref) + " at " + source
	}
	remark := text.Clean(b.Engine) + ": " + source
	if b.Subject != "" {
		remark += ` "` + foreign(b.Subject) + `"`
	}
	if b.Uncommitted {
		remark += ", with uncommitted changes"
	}
	if b.Bench != nil {
		remark += fmt.Sprintf("; bench %d", *b.Bench)
	}
	if b.NPS != nil {
		remark += fmt.Sprintf(", %d nodes a second", *b.NPS)
	}
	return remark + "."
}

func speedRemark(builds []spec.Build, speed spec.Speed) string {
	first, second := "the first engine", "the second"
	if len(builds) >= 2 {
		first, second = text.Clean(builds[0].Engine), text.Clean(builds[1].Engine)
	}
	verdict := fmt.Sprintf("no difference shown between %s and %s", first, second)
	if speed.Low > 1 || speed.High < 1 {
		verdict = fmt.Sprintf("%s is %s than %s", first, speedDifference(speed), second)
	}
	remark := fmt.Sprintf("Speed: %s (ratio %.3f +/- %.3f, %s of the bench)",
		verdict, speed.Ratio, (speed.High-speed.Low)/2, text.Count(speed.Rounds, "round"))
	if differentBench(builds) {
		remark += "; the bench counts differ, so these are the speeds of different searches"
	}
	return remark + "."
}

func speedDifference(speed spec.Speed) string {
	margin := (speed.High - speed.Low) / 2
	switch {
	case speed.Ratio >= manyTimes:
		return fmt.Sprintf("%.2f +/- %.2f times faster", speed.Ratio, margin)
	case speed.Ratio > 1:
		return fmt.Sprintf("%.1f%% +/- %.1f%% faster", 100*(speed.Ratio-1), 100*margin)
	case 1/speed.Ratio >= manyTimes:
		return fmt.Sprintf("%.2f +/- %.2f times slower", 1/speed.Ratio, margin/(speed.Ratio*speed.Ratio))
	}
	return fmt.Sprintf("%.1f%% +/- %.1f%% slower", 100*(1-speed.Ratio), 100*margin)
}

// SameBench tells whether there are two builds, whose bench counts are equal.
func SameBench(builds []spec.Build) bool {
	return twoBenches(builds) && *builds[0].Bench == *builds[1].Bench
}

func differentBench(builds []spec.Build) bool { return twoBenches(builds) && !SameBench(builds) }

func twoBenches(builds []spec.Build) bool {
	return len(builds) == 2 && builds[0].Bench != nil && builds[1].Bench != nil
}
