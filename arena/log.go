package arena

import (
	"bytes"
	"fmt"
	"time"

	"arbiter/internal/base/text"
)

// trafficLog returns what logs one process's traffic, or nil if there is no log.
func (a *Arena) trafficLog(player int) func(mark string, data []byte) {
	if a.options.Log == nil {
		return nil
	}
	name, process, layOut := a.tournament.Engines[player].Name, a.processes.Add(1), a.options.LogLine
	if layOut == nil {
		layOut = logLine
	}
	return func(mark string, data []byte) {
		var lines []byte
		for line := range bytes.Lines(data) {
			lines = append(lines, layOut(name, process, mark[:1], text.Clean(string(bytes.TrimRight(line, "\r\n"))))+"\n"...)
		}
		a.options.Log(lines)
	}
}

func logLine(engine string, process int64, mark, line string) string {
	return fmt.Sprintf("%s %s#%d %s %s", time.Now().Format("15:04:05.000000"), engine, process, mark, line)
}
