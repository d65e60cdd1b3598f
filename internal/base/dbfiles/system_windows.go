package dbfiles

import "os"

// isMine is true, since whoever finds a file read-only may take that mark off.
func isMine(os.FileInfo) bool { return true }

// isLocked need not know: Windows refuses to remove a file that is in use.
func isLocked(string) bool { return false }
