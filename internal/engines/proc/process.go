// Package proc runs a child process with its descendants as one unit, behind pipes that take deadlines.
package proc

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// lastWords is how long output may still arrive after the process has ended.
const lastWords = 200 * time.Millisecond

// stderrKept is how many bytes of a process's error output are kept.
const stderrKept = 4 << 10

// TokenVariable holds the secret that workers share. No child inherits it.
const TokenVariable = "ARBITER_TOKEN"

// Command says what to start.
type Command struct {
	Path    string
	Builtin bool // start the bundled engine in place of Path
	Args    []string
	Dir     string
	Env     []string // added to our own
	CPUs    []int    // the processors to pin it to; nil for none
	// OnStderr, if not nil, sees all error output.
	OnStderr func([]byte)
}

// Process is a running child. When it ends, for any reason, its descendants are killed.
type Process struct {
	In  *os.File
	Out *Output

	child      child
	stderr     tail
	starvation starvation
	exit       string        // set before ended closes
	ended      chan struct{} // the process has been reaped
	done       chan struct{} // and its error output has been read
}

// child is what runs behind the pipes.
type child interface {
	// wait returns once the child has ended, and says how it did.
	wait() string
	kill()
}

// pipes are one side's ends of a child's input, output and error output.
type pipes struct{ in, out, stderr *os.File }

func (p pipes) close() { closeAll(p.in, p.out, p.stderr) }

// Start runs the command. The caller must Kill the process in the end.
func Start(c Command) (*Process, error) {
	ours, theirs, err := openPipes()
	if err != nil {
		return nil, err
	}
	start := startProgram
	if c.Builtin {
		start = startBuiltin
	}
	child, err := start(c, theirs)
	if err != nil {
		ours.close()
		theirs.close()
		return nil, err
	}
	p := &Process{In: ours.in, Out: newOutput(ours.out), child: child, ended: make(chan struct{}), done: make(chan struct{})}
	p.stderr.limit = stderrKept
	go p.drain(ours.stderr, c.OnStderr)
	go p.reap(ours.stderr)
	return p, nil
}

func openPipes() (ours, theirs pipes, err error) {
	ours.in, theirs.in, err = openPipe(childReads)
	if err == nil {
		ours.out, theirs.out, err = openPipe(childWrites)
	}
	if err == nil {
		ours.stderr, theirs.stderr, err = openPipe(childWrites)
	}
	if err != nil {
		ours.close()
		theirs.close()
	}
	return ours, theirs, err
}

type direction int

const (
	childReads direction = iota
	childWrites
)

func closeAll(files ...io.Closer) {
	for _, file := range files {
		_ = file.Close() // pipes buffer nothing on our side, and a nil or closed file only gives an error
	}
}

// program is a child that the system runs.
type program struct {
	command *exec.Cmd
	family  *family
}

func (c Command) command() *exec.Cmd {
	command := exec.Command(c.Path, c.Args...)
	command.Dir = c.Dir
	command.Env = slices.DeleteFunc(append(command.Environ(), c.Env...), func(variable string) bool {
		return strings.HasPrefix(variable, TokenVariable+"=")
	})
	return command
}

func startProgram(c Command, theirs pipes) (child, error) {
	command := c.command()
	command.Stdin, command.Stdout, command.Stderr = theirs.in, theirs.out, theirs.stderr
	family, err := startFamily(command, c.CPUs)
	if err != nil {
		return nil, err
	}
	theirs.close()    // the child has its own copies
	command.Env = nil // with hundreds of engines, their copies of it add up
	return &program{command: command, family: family}, nil
}

func (p *program) wait() string {
	awaitExit(p.command.Process.Pid)
	_ = p.command.Wait() // the state tells all
	p.family.release()
	return describeExit(p.command.ProcessState)
}

func (p *program) kill() {
	p.family.kill()
	_ = p.command.Process.Kill() // it may have left its own group, or have ended
}

func (p *Process) drain(stderr *os.File, observe func([]byte)) {
	const largestBuffer = 64 << 10
	defer close(p.done)
	buffer := make([]byte, 1<<10)
	for {
		n, err := stderr.Read(buffer)
		_, _ = p.stderr.Write(buffer[:n]) // it cannot fail
		if observe != nil && n > 0 {
			observe(buffer[:n])
		}
		if err != nil {
			break
		}
		if n == len(buffer) && n < largestBuffer {
			buffer = make([]byte, 2*n) // only a flooding engine pays for a large buffer
		}
	}
	<-p.ended
	closeAll(stderr)
}

func (p *Process) reap(stderr *os.File) {
	p.exit = p.child.wait()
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
		return p.exit
	default:
		return ""
	}
}

// Kill ends the process and its descendants, and waits for it. Any goroutine may call it, any number of times.
func (p *Process) Kill() {
	const stuckInKernel = 5 * time.Second
	p.child.kill()
	p.Wait(stuckInKernel)
	closeAll(p.In, p.Out)
}

// Stderr is the last of what the process wrote to its error output.
func (p *Process) Stderr() string { return p.stderr.String() }

// IsGone tells whether an error from In or Out means that the process no longer listens or speaks.
func IsGone(err error) bool {
	return errors.Is(err, io.EOF) || errors.Is(err, os.ErrClosed) || isBrokenPipe(err)
}
