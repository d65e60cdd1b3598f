package source_test

import (
	"archive/tar"
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arbiter/internal/engines/source"
)

func TestACleanCopyIsWhatACloneGives(t *testing.T) {
	long := strings.Repeat("long/", 40) + "name"
	repo := committed(t, tree{
		".gitattributes": "hidden export-ignore\nversion export-subst\n*.bat eol=crlf\n",
		"hidden":         "1", "version": "$Format:%H$", "a.bat": "1\n", "run": "#!/bin/sh\n",
		"a b/é\n\"\t": "1", "-x": "", long: "1",
	})
	must(t, os.Symlink("../run", filepath.Join(repo.Dir, "a b", "link")))
	repo.Commit("Link")
	clone := repo.Clone()
	must(t, os.RemoveAll(filepath.Join(clone.Dir, ".git")))
	repo.Write(".gitattributes", "* eol=lf\n")

	folder := unpacked(t, commit(t, repo.Dir, "HEAD"))
	if got, want := readTree(t, folder), readTree(t, clone.Dir); !maps.Equal(got, want) || got["a.bat"] != "1\r\n" {
		t.Errorf("got %q\nwant %q", got, want)
	}
	script, err := os.Stat(filepath.Join(folder, "run"))
	must(t, err)
	plain, err := os.Stat(filepath.Join(folder, long))
	must(t, err)
	if script.Mode()&0o100 == 0 || plain.Mode()&0o111 != 0 || !script.ModTime().Equal(plain.ModTime()) {
		t.Errorf("got %v at %v, and %v at %v", script.Mode(), script.ModTime(), plain.Mode(), plain.ModTime())
	}
}

func archiveOf(t testing.TB, headers ...tar.Header) []byte {
	t.Helper()
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	for _, header := range headers {
		must(t, w.WriteHeader(&header))
	}
	must(t, w.Close())
	return archive.Bytes()
}

func badArchives(t testing.TB) map[string][]byte {
	up := tar.Header{Name: "up", Typeflag: tar.TypeSymlink, Linkname: ".."}
	return map[string][]byte{
		"a path upwards":        archiveOf(t, tar.Header{Name: "../x"}),
		"a path through a link": archiveOf(t, up, tar.Header{Name: "up/x"}),
		"a hard link":           archiveOf(t, tar.Header{Name: "x", Typeflag: tar.TypeLink, Linkname: "../y"}),
		"a pipe":                archiveOf(t, tar.Header{Name: "x", Typeflag: tar.TypeFifo}),
		"a cut between files":   archiveOf(t, tar.Header{Name: "a"}, tar.Header{Name: "b"})[:512],
		"nothing":               nil,
	}
}

// unpackInside fails the test if anything appears beside the folder.
func unpackInside(t *testing.T, archive []byte) error {
	outer := t.TempDir()
	err := source.Unpack(bytes.NewReader(archive), filepath.Join(outer, "copy"))
	if beside, _ := os.ReadDir(outer); len(beside) != 1 {
		t.Errorf("got %v, want only the copy", beside)
	}
	return err
}

func TestUnpackRefuses(t *testing.T) {
	for name, archive := range badArchives(t) {
		if unpackInside(t, archive) == nil {
			t.Errorf("%s: got no error", name)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	for _, archive := range badArchives(f) {
		f.Add(archive)
	}
	f.Add(archiveOf(f, tar.Header{Name: "x", Typeflag: tar.TypeSymlink, Linkname: "../x"}, tar.Header{Name: "x"}))
	f.Fuzz(func(t *testing.T, archive []byte) {
		_ = unpackInside(t, archive)
	})
}
