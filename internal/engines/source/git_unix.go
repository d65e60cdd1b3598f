//go:build unix

package source

import (
	"os/exec"
	"syscall"
)

// detach leaves git without a terminal, so that ssh cannot prompt, and has a cancellation end its helpers too.
func detach(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
