package results

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"arbiter/internal/base/dbfiles"
	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
)

// Backup writes all that is committed to a single file, also while runs play. The file appears whole or not at all.
// It replaces an earlier backup, and refuses any other file.
func (s *Store) Backup(path string) error {
	target := files.Resolve(path)
	if err := s.checkBackupTarget(path, target); err != nil {
		return err
	}
	draft, err := s.copyToNewFile(filepath.Dir(target), ".arbiter-*.tmp", func(draft string) error {
		return s.read(func() error {
			if err := os.Truncate(draft, 0); err != nil {
				return err
			}
			_, err := s.db.Exec("VACUUM INTO ?", draft)
			return err
		})
	})
	if err != nil {
		return fmt.Errorf("%s was not written: %w", path, fail.Cause(err))
	}
	if err := os.Rename(draft, target); err != nil {
		return errors.Join(fmt.Errorf("%s was not written: %w", path, err), os.Remove(draft))
	}
	if folder, err := os.Open(filepath.Dir(target)); err == nil {
		defer folder.Close()
		_ = folder.Sync() // makes the new name durable, where the system can
	}
	return nil
}

func (s *Store) checkBackupTarget(path, target string) error {
	if err := dbfiles.CheckOutputs(s.path, path); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Dir(target)); err != nil {
		return fail.Inputf("cannot write %s: its folder: %w", path, fail.Cause(err))
	}
	if stat(target+logSuffix) != nil {
		return fail.Inputf("%s%s is the log of a database, and would be taken for the backup's; name another file",
			path, logSuffix)
	}
	old := stat(target)
	switch {
	case old == nil || old.Mode().IsRegular() && old.Size() == 0:
		return nil
	case !old.Mode().IsRegular() || !isBackup(target):
		return fail.Inputf("%s exists and is not a backup, or has been played into since, so it was left untouched; "+
			"remove it or name another file", path)
	case !isOwner(old) && checkWritable(target) != nil:
		return fail.Inputf("%s is read-only, so it was left untouched; name another file", path)
	}
	return nil
}

// isBackup tells whether a file is a database of ours that has never been in WAL mode, as all are that we write to.
func isBackup(path string) bool {
	const writeVersionAt, applicationIDAt = 18, 68 // in SQLite's header
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	header := make([]byte, 100)
	if _, err := io.ReadFull(file, header); err != nil {
		return false
	}
	isOurs := binary.BigEndian.Uint32(header[applicationIDAt:]) == applicationID
	return bytes.HasPrefix(header, []byte("SQLite format 3")) && isOurs && header[writeVersionAt] == 1
}

// copyToNewFile makes an empty file, has it filled, and syncs it. It leaves nothing if it fails.
func (s *Store) copyToNewFile(folder, pattern string, fill func(path string) error) (string, error) {
	file, err := os.CreateTemp(folder, pattern)
	if err != nil {
		return "", err
	}
	err = fill(file.Name())
	if err == nil {
		_ = file.Chmod(s.mode()) // some file systems have no modes
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		_, err = os.Stat(file.Name()) // its folder may be on its way out too
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error says more
		return "", err
	}
	return file.Name(), nil
}

// mode is for a copy, which whoever may read the database may read too.
func (s *Store) mode() os.FileMode {
	const private = 0o600
	original := stat(s.file)
	if s.guard != nil {
		original = s.guard.opened.main
	}
	if original == nil {
		return private
	}
	return original.Mode().Perm() | private
}
