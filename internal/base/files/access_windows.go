package files

import (
	"io/fs"
	"os"
)

// MayWrite knows only of the read-only mark, which means nothing on a folder.
func MayWrite(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() && info.Mode()&0o200 == 0 {
		return fs.ErrPermission
	}
	return err
}
