package proc

import (
	"fmt"
	"os"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

// mostProcesses bounds the search of a process tree. An engine behind a wrapper has two or three.
const mostProcesses = 16

// readThreads returns the times of the threads of a process and of its descendants, and how many processors they share.
// The kernel adds a wait when it ends. What has ended or cannot be read is left out.
func readThreads(pid int) (threads map[string]threadTimes, processors int) {
	threads = map[string]threadTimes{}
	processes := []string{fmt.Sprint(pid)}
	for i := 0; i < len(processes) && i < mostProcesses; i++ {
		folder := "/proc/" + processes[i] + "/task/"
		entries, _ := os.ReadDir(folder)
		for _, thread := range entries {
			statistics, _ := os.ReadFile(folder + thread.Name() + "/schedstat")
			var times threadTimes
			if _, err := fmt.Sscan(string(statistics), &times.running, &times.waiting); err == nil {
				threads[thread.Name()] = times
			}
			children, _ := os.ReadFile(folder + thread.Name() + "/children")
			processes = append(processes, strings.Fields(string(children))...)
		}
	}
	return threads, processorsOf(pid)
}

var ourCPUs = sync.OnceValue(CPUs)

// processorsOf counts those that a process may use: ours, unless it is pinned to fewer.
func processorsOf(pid int) int {
	var allowed unix.CPUSet
	if unix.SchedGetaffinity(pid, &allowed) != nil {
		return ourCPUs() // it has ended
	}
	return min(allowed.Count(), ourCPUs())
}
