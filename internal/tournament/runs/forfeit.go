package runs

import (
	"fmt"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
)

// Forfeit is the stored evidence of an engine's fault.
type Forfeit struct {
	Number   int         `json:"number"`
	Engine   string      `json:"engine"`
	Reason   game.Reason `json:"termination"`
	Replayed bool        `json:"replayed"` // the attempt was voided, since the delay was ours
	Detail   string      `json:"detail"`
	Commands string      `json:"commands"`
	Dialogue string      `json:"dialogue"`
	Stderr   string      `json:"stderr"`
	Exit     string      `json:"exit"`
	Worker   string      `json:"worker,omitempty"` // only of a game that is set aside
}

// Text is the evidence for a terminal.
func (f Forfeit) Text() string {
	which := fmt.Sprintf("Game %d", f.Number)
	if f.Worker != "" {
		which += " on worker " + text.Clean(f.Worker)
	}
	if f.Replayed {
		return text.Clean(fmt.Sprintf("%s, voided and replayed: %s %s", which, f.Engine, f.Detail)) + "\n\n"
	}
	out := fmt.Sprintf("%s, %s: %s %s\n", which, f.Reason, f.Engine, f.Detail)
	out += indented("To reproduce it, send:", f.Commands)
	out += indented("The last of the dialogue:", f.Dialogue)
	out += indented("The last of its error output:", f.Stderr)
	out += indented("It ended with:", f.Exit)
	return text.CleanLines(out) + "\n"
}

// indented puts lines under a heading. It is empty if there are none.
func indented(heading, lines string) string {
	if lines == "" {
		return ""
	}
	return heading + "\n    " + strings.ReplaceAll(lines, "\n", "\n    ") + "\n"
}
