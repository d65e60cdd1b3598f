//go:build !linux

package proc

import "os"

// Output is our end of a process's output.
type Output = os.File

func newOutput(file *os.File) *Output { return file }
