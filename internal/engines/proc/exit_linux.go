package proc

import (
	"os"

	"golang.org/x/sys/unix"
)

// awaitExit waits through Go's poller until a child has ended, and leaves it to be reaped. Waiting in the system call
// would take a thread for each engine, and so 40 MB for 256 games. It returns at once where the kernel cannot do that.
func awaitExit(pid int) {
	fd, err := unix.PidfdOpen(pid, unix.PIDFD_NONBLOCK)
	if err != nil {
		return
	}
	handle := os.NewFile(uintptr(fd), "pidfd")
	defer handle.Close()
	raw, _ := handle.SyscallConn() // it fails only for a nil file
	_ = raw.Read(func(fd uintptr) bool {
		ready, err := unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, 0)
		return ready > 0 || err != nil
	})
}

// handlesPerProcess counts the one that Go keeps and that of awaitExit, where the kernel has them.
func handlesPerProcess() int {
	fd, err := unix.PidfdOpen(os.Getpid(), unix.PIDFD_NONBLOCK)
	if err != nil {
		return 0
	}
	_ = unix.Close(fd) // it was only a trial
	return 2
}
