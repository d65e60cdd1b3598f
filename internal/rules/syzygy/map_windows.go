package syzygy

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

func mapOpenFile(file *os.File, size int) ([]byte, error) {
	mapping, err := windows.CreateFileMapping(windows.Handle(file.Fd()), nil, windows.PAGE_READONLY, 0, 0, nil)
	if err != nil {
		return nil, err
	}
	defer func() { _ = windows.CloseHandle(mapping) }() // the view keeps the mapping alive
	address, err := windows.MapViewOfFile(mapping, windows.FILE_MAP_READ, 0, 0, 0)
	if err != nil {
		return nil, err
	}
	return unsafe.Slice((*byte)(unsafe.Add(nil, address)), size), nil
}

func unmap(data []byte) {
	address := uintptr(unsafe.Pointer(unsafe.SliceData(data)))
	_ = windows.UnmapViewOfFile(address) // fails only for an empty file, which was not mapped
}
