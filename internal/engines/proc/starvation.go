package proc

import "time"

// starvation adds up how long the machine has kept a process from running.
type starvation struct {
	total    time.Duration
	threads  map[string]threadTimes // as last measured
	measured time.Time
}

// threadTimes are how long a thread has run, and how long it has been ready to run without a processor.
type threadTimes struct{ running, waiting time.Duration }

// KeptWaiting is how long other programs have kept the process or its descendants from a processor; 0 where that is not
// known. Measuring costs as much as several quick moves, so the last figure serves unless it is older than notBefore.
// One goroutine at a time may call it.
func (p *Process) KeptWaiting(notBefore time.Time) time.Duration {
	s := &p.starvation
	child, isProgram := p.child.(*program)
	if !isProgram || s.measured.After(notBefore) || p.Exit() != "" {
		return s.total
	}
	threads, processors := readThreads(child.command.Process.Pid)
	s.total += heldUp(s.threads, threads, processors)
	s.threads = threads
	s.measured = time.Now()
	return s.total
}

// heldUp is the delay between two readings. Threads wait side by side, so it is the longest wait and not their sum.
// While a thread waits all its processors are busy, and the share that the engine's other threads take is its own doing.
func heldUp(before, after map[string]threadTimes, processors int) time.Duration {
	var allRunning time.Duration
	for id, times := range after {
		allRunning += times.running - before[id].running
	}
	var longest time.Duration
	for id, times := range after {
		othersRunning := allRunning - (times.running - before[id].running)
		waiting := times.waiting - before[id].waiting
		longest = max(longest, waiting-othersRunning/time.Duration(processors))
	}
	return longest
}
