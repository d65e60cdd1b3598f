// Package proc runs a child process with its descendants as one unit, behind pipes that take deadlines.
package proc

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	stderrKept = 4 << 10
	// lastWords is how long output may still arrive after the process has ended.
	lastWords = 200 * time.Millisecond
)

// TokenVariable holds the secret that workers share. No child inherits it.
const TokenVariable = "ARBITER_TOKEN"

// Command says what to start.
type Command struct {
	Path string
	Args []string
	Dir  string
	Env  []string // added to our own
	CPUs []int    // the processors to pin it to; nil for none
	// OnStderr, if not nil, sees all error output.
	OnStderr func([]byte)
}

// Process is a running child. When it ends, for any reason, its descendants are killed.
type Process struct {
	In, Out *os.File

	command *exec.Cmd
	family  *family
	stderr  tail
	ended   chan struct{} // the process has been reaped
	done    chan struct{} // and its error output has been read
}

// Start runs the command. The caller must Kill the process in the end.
func Start(c Command) (*Process, error) {
	ours, theirs, err := openPipes()
	if err != nil {
		return nil, err
	}
	defer closeAll(theirs[:]...)
	command := exec.Command(c.Path, c.Args...)
	command.Dir = c.Dir
	command.Env = slices.DeleteFunc(append(command.Environ(), c.Env...), func(v string) bool { return strings.HasPrefix(v, TokenVariable+"=") })
	command.Stdin, command.Stdout, command.Stderr = theirs[0], theirs[1], theirs[2]
	family, err := startFamily(command, c.CPUs)
	if err != nil {
		closeAll(ours[:]...)
		return nil, err
	}
	p := &Process{In: ours[0], Out: ours[1], command: command, family: family,
		ended: make(chan struct{}), done: make(chan struct{})}
	go p.drain(ours[2], c.OnStderr)
	go p.reap(ours[2])
	return p, nil
}

// openPipes returns our ends and the child's ends of its input, output and error output.
func openPipes() (ours, theirs [3]*os.File, err error) {
	for i := range ours {
		if ours[i], theirs[i], err = openPipe(i == 0); err != nil {
			closeAll(append(ours[:i:i], theirs[:i]...)...)
			return ours, theirs, err
		}
	}
	return ours, theirs, nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close() // pipes buffer nothing on our side
	}
}

func (p *Process) drain(stderr *os.File, observe func([]byte)) {
	defer close(p.done)
	buffer := make([]byte, 1<<10)
	for {
		n, err := stderr.Read(buffer)
		if p.stderr.add(buffer[:n]); observe != nil && n > 0 {
			observe(buffer[:n])
		}
		if err != nil {
			break
		}
		if n == len(buffer) && n < 64<<10 {
			buffer = make([]byte, 2*n) // only a flooding engine pays for a large buffer
		}
	}
	<-p.ended
	closeAll(stderr)
}

func (p *Process) reap(stderr *os.File) {
	_ = p.command.Wait() // Exit reports the status
	p.family.release()
	close(p.ended)
	// A descendant that left the family may still hold the pipes open.
	time.AfterFunc(lastWords, func() { closeAll(p.In, p.Out, stderr) })
}

// Wait tells whether the process ends within the limit.
func (p *Process) Wait(limit time.Duration) bool {
	timer := time.NewTimer(limit)
	defer timer.Stop()
	select {
	case <-p.done:
		return true
	case <-timer.C:
		return p.Exit() != ""
	}
}

// Exit says how the process ended, such as "exit status 1"; it is empty while the process runs.
func (p *Process) Exit() string {
	select {
	case <-p.ended:
		return describeExit(p.command.ProcessState)
	default:
		return ""
	}
}

// Kill ends the process and its descendants, and waits for it. Any goroutine may call it, any number of times.
func (p *Process) Kill() {
	const stuckInKernel = 5 * time.Second
	p.family.kill()
	if p.Exit() == "" {
		_ = p.command.Process.Kill() // it may have left its own group
	}
	p.Wait(stuckInKernel)
	closeAll(p.In, p.Out)
}

// Stderr is the last of what the process wrote to its error output.
func (p *Process) Stderr() string { return p.stderr.String() }

// IsGone tells whether an error from In or Out means that the process no longer listens or speaks.
func IsGone(err error) bool {
	return errors.Is(err, io.EOF) || errors.Is(err, os.ErrClosed) || isBrokenPipe(err)
}

type tail struct {
	mutex sync.Mutex
	kept  []byte
}

func (t *tail) add(data []byte) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.kept = append(t.kept, data[max(0, len(data)-stderrKept):]...)
	if excess := len(t.kept) - stderrKept; excess > 0 {
		t.kept = append(t.kept[:0], t.kept[excess:]...)
	}
}

func (t *tail) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return string(t.kept)
}
