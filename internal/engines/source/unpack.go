package source

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// Unpack writes an archive's files into a folder, which it makes if need be, and never outside it.
// All committed files get the same modification time, so that make takes none of them for out of date.
func Unpack(archive io.Reader, folder string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	// A little in the past, so that what the build makes is newer even where file times are coarse.
	moment := time.Now().Add(-2 * time.Second).Truncate(time.Second)
	reader := tar.NewReader(endless{archive})
	for {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("reading the source archive: %w", err)
		}
		if err := unpackEntry(root, header, reader, moment.Add(-ageOf(header))); err != nil {
			return fmt.Errorf("unpacking %q: %w", header.Name, err)
		}
	}
}

// endless fails at the end of its stream. Package tar would take an archive that is cut between two files for whole.
type endless struct{ r io.Reader }

func (e endless) Read(buffer []byte) (int, error) {
	n, err := e.r.Read(buffer)
	switch {
	case !errors.Is(err, io.EOF):
		return n, err
	case n > 0:
		return n, nil
	}
	return 0, io.ErrUnexpectedEOF
}

func unpackEntry(root *os.Root, header *tar.Header, data io.Reader, moment time.Time) error {
	name := filepath.Clean(filepath.FromSlash(header.Name))
	if !filepath.IsLocal(name) {
		return errors.New("the path leaves the folder")
	}
	if header.Typeflag == tar.TypeDir {
		return root.MkdirAll(name, 0o777)
	}
	if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	// Where case does not count, two names may be one file. The last wins, as in a clone.
	if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	switch header.Typeflag {
	case tar.TypeReg:
		return unpackFile(root, name, header.Mode&0o100 != 0, data, moment)
	case tar.TypeSymlink:
		err := root.Symlink(header.Linkname, name)
		if err != nil && runtime.GOOS == "windows" {
			// Links need a privilege there. Without it, git too writes the target into a file.
			return unpackFile(root, name, false, strings.NewReader(header.Linkname), moment)
		}
		return err
	}
	return errors.New("it is no file, folder or symbolic link")
}

func unpackFile(root *os.Root, name string, executable bool, data io.Reader, moment time.Time) error {
	mode := fs.FileMode(0o666)
	if executable {
		mode = 0o777
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, data)
	return errors.Join(err, file.Close(), root.Chtimes(name, moment, moment))
}
