package proc

import (
	"cmp"
	"errors"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// leastPolling keeps the cost of changing between the two ways of waiting small.
	leastPolling = 100 * time.Millisecond
	// readsPerYield keeps the runtime from taking a goroutine that only ever blocks for one that hogs its processor.
	// Its monitor would then wake every 20 µs, which costs a tenth of a move.
	readsPerYield = 256
)

// reading counts the reads in progress in the whole process, since all share its Go processors.
var reading atomic.Int32

// Output is our end of a process's output. Its methods work as those of a file do, and one goroutine reads at a time.
//
// Waiting through Go's poller makes a move half as dear again as a read that blocks in the system call. So a read
// blocks, and an alarm keeps its deadline: that makes the pipe non-blocking and signals the thread, whose read then
// fails and is done again through the poller.
//
// A blocked thread keeps its Go processor for up to 20 ms, and a game that waited for it would be charged the time.
// So reads block only while a processor is left over, and else go through the poller too.
type Output struct {
	processors int32
	reads      int

	mutex       sync.Mutex
	file        *os.File  // replaced at each change of way, since the poller's hold on a file is for life
	polledSince time.Time // zero while reads block
	interrupted bool      // the file has been made non-blocking
	thread      int       // the one that is blocked, or 0
	deadline    time.Time
	alarm       *time.Timer // nil until it is needed
	closed      bool
}

// newOutput takes over a pipe that is in the poller.
func newOutput(file *os.File) *Output {
	return &Output{file: file, polledSince: time.Now().Add(-leastPolling), processors: int32(runtime.GOMAXPROCS(0))}
}

func (o *Output) Read(buffer []byte) (int, error) {
	mayBlock := reading.Add(1) < o.processors
	defer reading.Add(-1)
	if mayBlock {
		n, err := o.readBlocking(buffer)
		if !errors.Is(err, unix.EAGAIN) {
			return n, err
		}
	}
	file, err := o.polledFile()
	if err != nil {
		return 0, err
	}
	return file.Read(buffer)
}

// readBlocking fails with EAGAIN if the read is to go through the poller.
func (o *Output) readBlocking(buffer []byte) (int, error) {
	o.reads++
	if o.reads%readsPerYield == 0 {
		runtime.Gosched()
	}
	runtime.LockOSThread() // the alarm must know which thread to signal
	defer runtime.UnlockOSThread()
	file := o.enter(unix.Gettid())
	if file == nil {
		return 0, unix.EAGAIN
	}
	defer o.leave()
	return file.Read(buffer)
}

// enter returns the file for a thread to block on, or nil if it may not.
func (o *Output) enter(thread int) *os.File {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if !o.polledSince.IsZero() {
		o.stopPolling()
	}
	if !o.polledSince.IsZero() || o.interrupted {
		return nil
	}
	o.thread = thread
	return o.file
}

func (o *Output) leave() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.thread = 0
}

// stopPolling changes to blocking reads, if that is possible and worth it.
func (o *Output) stopPolling() {
	now := time.Now()
	overdue := !o.deadline.IsZero() && now.After(o.deadline)
	if overdue || now.Sub(o.polledSince) < leastPolling || o.reopen(0) != nil {
		return
	}
	o.polledSince = time.Time{}
	o.interrupted = false
	o.setAlarm()
}

func (o *Output) polledFile() (*os.File, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if !o.polledSince.IsZero() {
		return o.file, nil
	}
	if err := o.reopen(unix.O_NONBLOCK); err != nil {
		return nil, err
	}
	o.polledSince = time.Now()
	return o.file, o.file.SetReadDeadline(o.deadline)
}

// reopen replaces the file by one with the flags. The poller takes in a new file exactly if it is non-blocking.
func (o *Output) reopen(flags int) error {
	duplicate, err := o.fcntl(unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return err
	}
	if _, err := o.fcntl(unix.F_SETFL, flags); err != nil {
		return errors.Join(err, unix.Close(duplicate))
	}
	old := o.file
	o.file = os.NewFile(uintptr(duplicate), old.Name())
	closeAll(old)
	return nil
}

func (o *Output) fcntl(command, argument int) (result int, err error) {
	if o.closed {
		return 0, os.ErrClosed
	}
	raw, _ := o.file.SyscallConn() // it fails only for a nil file
	controlErr := raw.Control(func(fd uintptr) { result, err = unix.FcntlInt(fd, command, argument) })
	return result, cmp.Or(controlErr, err)
}

// SetReadDeadline also applies to a read in progress. The zero time is no deadline.
func (o *Output) SetReadDeadline(deadline time.Time) error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.deadline = deadline
	if !o.polledSince.IsZero() {
		return o.file.SetReadDeadline(deadline)
	}
	o.setAlarm()
	return nil
}

// setAlarm need not stop one that is set: ringing for nothing only sends a read through the poller.
func (o *Output) setAlarm() {
	switch {
	case o.deadline.IsZero() || o.closed:
	case o.alarm == nil:
		o.alarm = time.AfterFunc(time.Until(o.deadline), o.ring)
	default:
		o.alarm.Reset(time.Until(o.deadline))
	}
}

func (o *Output) ring() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.interrupt()
}

// interrupt makes a blocking read fail with EAGAIN, whether or not it has begun. The runtime uses the signal itself,
// and ignores one that it did not send; the kernel then starts the read again, and finds that it may not block.
func (o *Output) interrupt() {
	if !o.polledSince.IsZero() {
		return
	}
	o.interrupted = true
	_, _ = o.fcntl(unix.F_SETFL, unix.O_NONBLOCK) // it fails only on a closed file, which was interrupted first
	if o.thread != 0 {
		_ = unix.Tgkill(os.Getpid(), o.thread, unix.SIGURG) // the thread is ours, and alive
	}
}

// Close also ends a read in progress.
func (o *Output) Close() error {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.interrupt()
	o.closed = true
	if o.alarm != nil {
		o.alarm.Stop()
	}
	return o.file.Close()
}
