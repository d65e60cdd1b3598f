package arena

import (
	"bytes"
	"fmt"
	"time"

	"arbiter/internal/text"
)

// trafficLog returns what logs one process's traffic, or nil if there is no log.
func (a *Arena) trafficLog(player int) func(mark string, data []byte) {
	if a.options.Log == nil {
		return nil
	}
	label := fmt.Sprintf("%s#%d", a.tournament.Engines[player].Name, a.processes.Add(1))
	return func(mark string, data []byte) {
		var lines []byte
		stamp := time.Now().Format("15:04:05.000000")
		for line := range bytes.Lines(data) {
			lines = fmt.Appendf(lines, "%s %s %s%s\n", stamp, label, mark, text.Clean(string(bytes.TrimRight(line, "\r\n"))))
		}
		a.options.Log(lines)
	}
}
