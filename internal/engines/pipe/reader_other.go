//go:build !linux

package pipe

import "os"

// reader reads a process's output under the file's deadline.
type reader struct{ file *os.File }

func newReader(file *os.File) *reader { return &reader{file} }

func (r *reader) read(buffer []byte) (int, error) { return r.file.Read(buffer) }
