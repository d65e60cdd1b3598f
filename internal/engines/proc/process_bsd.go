//go:build unix && !linux

package proc

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
)

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func startPinned(*exec.Cmd, []int) error { return errors.ErrUnsupported }

// Pinnable is empty, since pinning is not supported here.
func Pinnable() []int { return nil }

// self is a path that runs this program.
func self() (string, error) { return os.Executable() }
