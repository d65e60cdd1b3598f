package source

import (
	"archive/tar"
	"bytes"
	"os"
	"time"
)

// A file that the commit lacks may be left from the user's own build. It is made older than all that it could have
// been made from, so that make builds it again: an object file from a new source, and that from a committed one.
const (
	ageRecord = "ARBITER.age"
	newText   = "text"
	newBinary = "binary"
)

// markAsNew notes in a header that the commit lacks its file.
func markAsNew(header *tar.Header, file *os.File) {
	start := make([]byte, 8000)   // as much as git looks at
	n, _ := file.ReadAt(start, 0) // it is read again, with its errors
	header.PAXRecords = map[string]string{ageRecord: newText}
	if bytes.IndexByte(start[:n], 0) >= 0 {
		header.PAXRecords[ageRecord] = newBinary
	}
}

func ageOf(header *tar.Header) time.Duration {
	switch header.PAXRecords[ageRecord] {
	case newText:
		return time.Minute
	case newBinary:
		return 2 * time.Minute
	}
	return 0
}
