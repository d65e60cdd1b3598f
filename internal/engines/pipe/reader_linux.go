package pipe

import (
	"errors"
	"io"
	"os"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// briefly is how long a read may block in the system call, and how long a goroutine may go on doing so without
// letting others run. Together they stay below the shortest pause that counts against us.
const briefly = 5 * time.Millisecond

// waiting counts the reads in progress in the whole process, since all share its Go processors.
var waiting atomic.Int32

// reader reads a process's output under the file's deadline.
//
// Waiting through Go's poller costs a third more than a move with a blocking read. So an answer is first awaited
// briefly in the system call, and only then through the poller, which keeps the deadline and notices a closed file.
// A blocked thread keeps its Go processor, which would delay another game's clock; so that is done only while
// there is a processor for each read.
type reader struct {
	file       *os.File
	raw        syscall.RawConn
	processors int32
	yielded    time.Time // when the goroutine last let others run

	// These carry a read into attempt and back. Keeping them here saves allocating a closure each time.
	attempt  func(fd uintptr) bool
	buffer   []byte
	mayBlock bool
	count    int
	err      error
	polled   [1]unix.PollFd
}

func newReader(file *os.File) *reader {
	r := &reader{file: file, processors: int32(runtime.GOMAXPROCS(0)), yielded: time.Now()}
	r.raw, _ = file.SyscallConn() // it fails only for a nil file
	r.attempt = r.tryRead
	return r
}

func (r *reader) read(buffer []byte) (int, error) {
	reads := waiting.Add(1)
	defer waiting.Add(-1)
	if reads > r.processors {
		return r.file.Read(buffer)
	}
	if time.Since(r.yielded) > briefly {
		// Going through the poller lets timers and other goroutines run while the engine thinks.
		n, err := r.file.Read(buffer)
		r.yielded = time.Now()
		return n, err
	}
	r.buffer = buffer
	r.mayBlock = true
	if r.raw.Read(r.attempt) != nil {
		return r.file.Read(buffer) // the deadline has passed or the file is closed, and this says which
	}
	switch {
	case r.err != nil:
		return 0, r.err
	case r.count == 0:
		return 0, io.EOF
	}
	return r.count, nil
}

// tryRead tells whether the read is done. If not, it is called again once the poller has seen output.
func (r *reader) tryRead(fd uintptr) bool {
	if r.mayBlock {
		r.mayBlock = false
		r.polled[0] = unix.PollFd{Fd: int32(fd), Events: unix.POLLIN}
		timeout := unix.NsecToTimespec(briefly.Nanoseconds())
		_, _ = unix.Ppoll(r.polled[:], &timeout, nil) // the read tells what came of it
	}
	// The file does not block, so no signal can interrupt this.
	r.count, r.err = unix.Read(int(fd), r.buffer)
	return !errors.Is(r.err, unix.EAGAIN)
}
