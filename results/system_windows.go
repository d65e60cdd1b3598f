package results

import (
	"os"
)

const locklessVFS = "win32-none"

// isOwner asks only whether the database is read-only, since new files take their rights from the folder.
func isOwner(database os.FileInfo) bool { return database != nil && database.Mode()&0o200 != 0 }

func isMine(os.FileInfo) bool { return false }

// fileID is empty, since no other file can take the name of one that is open.
func fileID(os.FileInfo) string { return "" }
