package source

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// detach leaves git without a console, so that ssh cannot prompt.
func detach(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
}
