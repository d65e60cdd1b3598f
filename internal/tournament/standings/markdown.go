package standings

import (
	"strings"

	"arbiter/internal/base/text"
)

// Markdown is the whole summary for a pull request or a CI page. The verdict comes first.
func (s *Summary) Markdown() string {
	out := "## " + text.Markdown(s.Title()) + "\n\n"
	if s.SPRT != nil {
		out += "**" + text.Markdown(s.SPRT.Conclusion(s.Status)) + "**\n\n"
	}
	if s.Forfeits > 0 {
		out += "**" + text.Markdown(s.ForfeitWarning()) + "**\n\n"
	}
	out += s.Table().Markdown() + "\n"
	for _, remark := range s.Remarks() {
		if line := text.Markdown(remark); !strings.Contains(out, line) {
			out += "- " + line + "\n"
		}
	}
	for _, section := range s.Details() {
		out += "\n### " + section.Heading + "\n\n" + section.Markdown()
	}
	return out
}
