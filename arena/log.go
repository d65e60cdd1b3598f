package arena

import (
	"fmt"
	"time"
)

// trafficLog returns what logs one process's traffic, or nil if there is no log.
func (a *Arena) trafficLog(engine string) func(mark string, lines []string) {
	if a.options.Log == nil {
		return nil
	}
	process := a.processes.Add(1)
	layOut := a.options.LogLine
	if layOut == nil {
		layOut = logLine
	}
	return func(mark string, lines []string) {
		var text []byte
		for _, line := range lines {
			text = append(text, layOut(engine, process, mark, line)...)
			text = append(text, '\n')
		}
		a.options.Log(text)
	}
}

func logLine(engine string, process int64, mark, line string) string {
	return fmt.Sprintf("%s %s#%d %s %s", time.Now().Format("15:04:05.000000"), engine, process, mark, line)
}
