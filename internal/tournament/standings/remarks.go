package standings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

// Remarks are the sentences that go with the table.
func (s *Summary) Remarks() []string {
	remarks := s.legend()
	if s.Games > 0 {
		remarks = append(remarks, "Endings: "+listReasons(s.Terminations)+".")
	}
	remarks = append(remarks, s.testedRemarks()...)
	remarks = append(remarks, s.identicalRemarks()...)
	remarks = append(remarks, SlowerWarnings(s)...)
	if s.Forfeits > 0 {
		remarks = append(remarks, s.ForfeitWarning())
	}
	remarks = append(remarks, SetAsideWarnings(&s.Run)...)
	remarks = append(remarks, s.WorkerWarnings()...)
	if s.Kept > 0 {
		remarks = append(remarks, "Taken over from earlier runs: "+text.Count(s.Kept, "game")+".")
	}
	if s.Replayed > 0 {
		games := text.Count(s.Replayed, "game")
		remarks = append(remarks, games+" voided and replayed, since the machine was overloaded or suspended.")
	}
	if s.Winner != "" {
		remarks = append(remarks, s.Winner+" wins the knockout.")
	}
	if s.Note != "" {
		remarks = append(remarks, "Stopped: "+s.Note)
	}
	if s.SPRT != nil {
		remarks = append(remarks, s.SPRT.remarks(s.Status)...)
	} else if s.Match != nil && s.Games > 0 {
		remarks = append(remarks, s.Match.Sentence())
	} else if s.Tuning != nil {
		remarks = append(remarks, s.nextStep())
	}
	return remarks
}

// legend explains the table.
func (s *Summary) legend() []string {
	if s.Tuning != nil {
		return s.tuningRemarks()
	}
	var ratings []Rating
	for _, row := range ShownRows(s) {
		ratings = append(ratings, row.Rating)
	}
	origin := "relative to the average"
	if m := Result(s); m != nil {
		origin = "relative to " + m.Opponent
	}
	if len(s.Anchors()) > 0 {
		origin = "on the scale of the ratings that the config fixes, whose own errors are not counted"
	}
	remarks := []string{"Elo is " + origin + "; +/- is the 95% margin."}
	if leftOut := LeftOut(s); leftOut != "" {
		remarks = append(remarks, leftOut)
	}
	if s.SPRT != nil && s.SPRT.Foreign { // it takes repeats as evidence, and warns of that
		return append(remarks, caveats(ratings, 0)...)
	}
	return append(remarks, caveats(ratings, s.Repeats)...)
}

// Warnings are the remarks that cast doubt on the result.
func Warnings(s *Summary) (warnings []string) {
	if s.SPRT != nil && s.SPRT.Caution != "" {
		warnings = append(warnings, s.SPRT.cautionWarning())
	}
	warnings = append(warnings, tuningWarnings(s.Tuning)...)
	warnings = append(warnings, SlowerWarnings(s)...)
	if s.Forfeits > 0 {
		warnings = append(warnings, s.ForfeitWarning())
	}
	warnings = append(warnings, SetAsideWarnings(&s.Run)...)
	return append(warnings, s.WorkerWarnings()...)
}

// Footnotes are the remarks without the verdict and the warnings, for layouts that put those first.
func (s *Summary) Footnotes() []string {
	shownFirst := Warnings(s)
	if s.SPRT != nil {
		shownFirst = append(shownFirst, s.SPRT.Conclusion(s.Status))
	}
	return slices.DeleteFunc(s.Remarks(), func(remark string) bool { return slices.Contains(shownFirst, remark) })
}

func caveats(ratings []Rating, repeats int) (remarks []string) {
	if repeats > 0 {
		remarks = append(remarks, text.Count(repeats, "game")+" repeated earlier ones move for move: "+
			"scored, but not counted as new evidence.")
	}
	if slices.ContainsFunc(ratings, func(r Rating) bool { return r.Group > 1 }) {
		remarks = append(remarks, "The groups have not taken points from each other both ways, "+
			"so each has its own scale: compare only inside a group.")
	}
	switch {
	case slices.ContainsFunc(ratings, Rating.limited):
		remarks = append(remarks, "A perfect or zero score has no finite rating; "+
			"> and < give a limit that holds with 95% confidence, where there are enough games for one.")
	case slices.ContainsFunc(ratings, Rating.swept):
		lack := "too few games for a limit."
		if len(ratings) > 2 {
			lack = "too few games against rated engines for a limit."
		}
		remarks = append(remarks, "A perfect or zero score has no finite rating, and there are "+lack)
	}
	if missesMargins(ratings) {
		remarks = append(remarks, "Where +/- is missing, there are too few games for a margin, "+
			"or their results are all alike.")
	}
	return remarks
}

func missesMargins(ratings []Rating) bool {
	if len(ratings) == 2 {
		return ratings[0].lacksMargin() && ratings[1].lacksMargin() // one may be fixed, and needs none
	}
	return slices.ContainsFunc(ratings, Rating.lacksMargin)
}

func (r Rating) limited() bool { return r.AtLeast.Exists() || r.AtMost.Exists() }

func (r Rating) swept() bool { return r.Group == 0 && !r.Elo.Exists() && r.Note != "no games" }

func (r Rating) lacksMargin() bool { return r.Elo.Exists() && !r.EloError.Exists() }

// ForfeitWarning says how many games were decided by faults.
func (s *Summary) ForfeitWarning() string {
	forfeits := maps.Clone(s.Terminations)
	maps.DeleteFunc(forfeits, func(reason game.Reason, _ int) bool { return !reason.IsForfeit() })
	return fmt.Sprintf("WARNING: %s (%s); for the evidence, run: arbiter forfeits %d",
		text.Count(s.Forfeits, "forfeit"), listReasons(forfeits), s.ID)
}

func listReasons(counts map[game.Reason]int) string {
	commonestFirst := func(a, b game.Reason) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) }
	var items []string
	for _, reason := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		items = append(items, fmt.Sprintf("%s %d", reason, counts[reason]))
	}
	return strings.Join(items, ", ")
}
