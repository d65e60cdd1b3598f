package dbfiles

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
)

// CheckWritable tells why a run could not write to a database, or create it. It changes nothing.
// SQLite would say only that it cannot open the file.
func CheckWritable(database string) error {
	file := files.Resolve(database)
	if err := checkIsFolder(filepath.Dir(file)); err != nil {
		return fail.Inputf("cannot create %s: its folder: %w; create that or choose another --db", database, err)
	}
	err := fail.Cause(files.MayWrite(file))
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = files.CheckFolder(file) // the log and the locks go there
	}
	if err != nil {
		return fmt.Errorf("cannot write the database %s: %w; make it writable, or choose another --db", database, err)
	}
	for _, path := range Leftovers(database) {
		if err := checkLeftover(file, path); err != nil {
			return fmt.Errorf("cannot write the database %s: %w", database, err)
		}
	}
	return nil
}

// checkIsFolder lets pass a folder that we may not look at, since to create it is no remedy.
func checkIsFolder(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return nil
	case err != nil:
		return fail.Cause(err)
	case !info.IsDir():
		return errors.New("not a directory")
	}
	return nil
}

// Leftovers lists the log and the index, if we cannot write to them.
// Another program leaves them so if it read the database as another user, or while that was read-only.
func Leftovers(database string) (paths []string) {
	file := files.Resolve(database)
	for _, path := range []string{file + "-wal", file + "-shm"} {
		if errors.Is(files.MayWrite(path), fs.ErrPermission) {
			paths = append(paths, path)
		}
	}
	return paths
}

// checkLeftover is nil for a file that we can make writable, or can remove without losing a game.
func checkLeftover(file, path string) error {
	info, err := os.Stat(path)
	if err != nil || isMine(info) {
		return nil
	}
	name := filepath.Base(path)
	folder, err := os.Stat(filepath.Dir(path))
	switch {
	case err != nil:
		return err
	case isLocked(file + "-shm"):
		return fmt.Errorf("a program of another user has it open, and owns %s; end that program and try again", name)
	case path == file+"-wal" && info.Size() > 0:
		return fmt.Errorf("%s belongs to another user and may hold games, so do not delete it; "+
			"give it the database's owner with chown, or go on in a copy made by arbiter backup", name)
	case folder.Mode()&fs.ModeSticky != 0 && !isMine(folder):
		return fmt.Errorf("another user's reader left %s, which holds no games; "+
			"have that user delete it, or go on in a copy made by arbiter backup", name)
	}
	return nil
}
