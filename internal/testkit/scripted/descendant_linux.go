package scripted

import (
	"errors"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

func startDescendant() error {
	command := exec.Command(os.Args[0], asDescendant)
	command.Stdout = os.Stdout
	command.Stderr = os.Stderr
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return command.Start()
}

// holdOutput returns once the other end of the output is closed, so that no test leaves a process behind.
func holdOutput() {
	output := []unix.PollFd{{Fd: int32(syscall.Stdout)}}
	for {
		_, err := unix.Poll(output, int(2*Patience.Milliseconds()))
		if !errors.Is(err, unix.EINTR) {
			return
		}
	}
}
