package proc

import (
	"fmt"
	"os"
	"strings"
	"time"
)

// mostProcesses bounds the search of a process tree. An engine behind a wrapper has two or three.
const mostProcesses = 16

// threadWaits returns, by thread, how long the threads of a process and of its descendants have been ready to run
// without a processor. The kernel adds a wait when it ends. What has ended or cannot be read is left out.
func threadWaits(pid int) map[string]time.Duration {
	waits := map[string]time.Duration{}
	processes := []string{fmt.Sprint(pid)}
	for i := 0; i < len(processes) && i < mostProcesses; i++ {
		folder := "/proc/" + processes[i] + "/task/"
		threads, _ := os.ReadDir(folder)
		for _, thread := range threads {
			statistics, _ := os.ReadFile(folder + thread.Name() + "/schedstat")
			var running, waiting time.Duration
			if _, err := fmt.Sscan(string(statistics), &running, &waiting); err == nil {
				waits[thread.Name()] = waiting
			}
			children, _ := os.ReadFile(folder + thread.Name() + "/children")
			processes = append(processes, strings.Fields(string(children))...)
		}
	}
	return waits
}
