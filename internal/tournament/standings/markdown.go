package standings

import "arbiter/internal/base/text"

// Markdown is the whole summary for a pull request or a CI page. The verdict comes first.
func (s *Summary) Markdown() string {
	out := "## " + text.Markdown(s.Title()) + "\n\n"
	if s.SPRT != nil {
		out += "**" + text.Markdown(s.SPRT.Conclusion(s.Status)) + "**\n\n"
	}
	for _, warning := range Warnings(s) {
		out += "**" + text.Markdown(warning) + "**\n\n"
	}
	out += s.Table().Markdown() + "\n"
	for _, remark := range s.Footnotes() {
		out += "- " + text.Markdown(remark) + "\n"
	}
	for _, section := range s.Details() {
		out += "\n### " + section.Heading + "\n\n" + section.Markdown()
	}
	return out
}
