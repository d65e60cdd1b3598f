//go:build unix

package syzygy

import (
	"os"

	"golang.org/x/sys/unix"
)

func mapOpenFile(file *os.File, size int) ([]byte, error) {
	data, err := unix.Mmap(int(file.Fd()), 0, size, unix.PROT_READ, unix.MAP_SHARED)
	if err == nil {
		_ = unix.Madvise(data, unix.MADV_RANDOM) // only a hint, against reading ahead
	}
	return data, err
}

func unmap(data []byte) { _ = unix.Munmap(data) } // fails only for an empty file, which was not mapped
