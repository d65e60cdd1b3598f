package proc

import "time"

// starvation adds up how long the machine has kept a process from running.
type starvation struct {
	total    time.Duration
	threads  map[string]time.Duration // as last measured
	measured time.Time
}

// KeptWaiting is how long the process or its descendants have wanted a processor and had none; 0 where that is not
// known. Measuring costs as much as several quick moves, so the last figure serves unless it is older than notBefore.
// One goroutine at a time may call it.
func (p *Process) KeptWaiting(notBefore time.Time) time.Duration {
	s := &p.starvation
	child, isProgram := p.child.(*program)
	if !isProgram || s.measured.After(notBefore) || p.Exit() != "" {
		return s.total
	}
	threads := threadWaits(child.command.Process.Pid)
	// Threads wait side by side, so the engine is held up by the longest wait, not by their sum.
	var longest time.Duration
	for id, waited := range threads {
		longest = max(longest, waited-s.threads[id])
	}
	s.total += longest
	s.threads = threads
	s.measured = time.Now()
	return s.total
}
