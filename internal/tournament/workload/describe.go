package workload

import (
	"fmt"
	"strings"

	"arbiter/internal/base/text"
)

// label names a build in messages.
func (p *Pin) label() string {
	r := p.Revision
	if r.Changes > 0 {
		return fmt.Sprintf("%s (the working tree, on %.7s)", p.Engine, r.Commit)
	}
	return fmt.Sprintf("%s (%s at %.7s)", p.Engine, r.Ref, r.Commit)
}

// WorkingTreeNote says what a test with no ref takes in.
func (w *Workload) WorkingTreeNote() string {
	const named = 5
	r := w.Pins[0].Revision
	if r.Changes == 0 {
		return fmt.Sprintf("Testing the working tree, which has no uncommitted changes: it is %s at %.7s.", r.Ref, r.Commit)
	}
	paths := strings.Join(r.Changed[:min(named, len(r.Changed))], ", ")
	if r.Changes > named {
		paths += ", ..."
	}
	return fmt.Sprintf("Testing the working tree: %s at %.7s with uncommitted changes to %s (%s).",
		r.Ref, r.Commit, text.Count(r.Changes, "file"), text.Clean(paths))
}

// SameSourceWarning is empty unless a test's sides are one and the same.
func (w *Workload) SameSourceWarning() string {
	if !w.IsTest {
		return ""
	}
	tested, base := w.Pins[0], w.Pins[1]
	if tested.Revision.Hash != base.Revision.Hash || tested.Recipe.Build != base.Recipe.Build {
		return ""
	}
	return fmt.Sprintf("%s and %s have the same source; to test a branch's last commit, add --base HEAD~1",
		tested.label(), base.label())
}
