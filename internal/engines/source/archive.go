package source

import (
	"archive/tar"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"arbiter/internal/base/fail"
)

// WriteArchive writes, as a tar stream, the files that a fresh clone with its submodules would have.
// It fetches the commits of submodules that are not at hand.
func (s *Snapshot) WriteArchive(ctx context.Context, w io.Writer) error {
	a := archiver{tar.NewWriter(cancellable{ctx, w})}
	if err := a.addContent(ctx, "", s.content, []*Repository{s.content.repository}); err != nil {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return err
	}
	return a.Close()
}

// cancellable ends a long copy with its context.
type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(data)
}

type archiver struct{ *tar.Writer }

// addContent adds one repository's files under a prefix. Its clones are where its submodules are looked for.
func (a archiver) addContent(ctx context.Context, prefix string, c *content, clones []*Repository) error {
	var stores []string
	if c.store != "" {
		stores = []string{c.store}
	}
	o, err := newOverlay(ctx, c.repository, stores...)
	if err != nil {
		return err
	}
	defer o.remove()
	// Only a checkout applies the filters. Links come out as files and modes are git's, so that any file system will do.
	whole := o.with("core.sparseCheckout=false", "core.symlinks=false")
	if _, err := whole.run(ctx, "read-tree", "--reset", "-u", c.tree); err != nil {
		return fmt.Errorf("making a clean copy of %s: %w", c.repository.Root, err)
	}
	entries, err := o.treeEntries(ctx, c.tree)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if err := a.addEntry(prefix+e.path, e.mode, filepath.Join(o.dir, e.path), c.added[e.path]); err != nil {
			return fmt.Errorf("archiving %q: %w", prefix+e.path, err)
		}
	}
	submodules, err := o.submodules(ctx, entries)
	if err != nil {
		return err
	}
	for _, sub := range submodules {
		if err := a.addSubmodule(ctx, o.git, prefix+sub.path, c, sub, clones); err != nil {
			return err
		}
	}
	return nil
}

func (a archiver) addSubmodule(
	ctx context.Context, g git, path string, parent *content, sub submodule, parentClones []*Repository,
) error {
	clones, err := sub.clones(ctx, parentClones)
	if err != nil {
		return err
	}
	if edited := parent.edited[sub.path]; edited != nil {
		return a.addContent(ctx, path+"/", edited, clones)
	}
	r, err := holder(ctx, clones, sub.id)
	switch {
	case err != nil:
		return err
	case r != nil:
		return a.addContent(ctx, path+"/", &content{repository: r, tree: sub.id}, clones)
	case sub.optional:
		return nil
	case sub.url == "":
		return fail.Inputf("submodule %q is not checked out and has no URL; add one to .gitmodules", path)
	}
	url, err := g.submoduleURL(ctx, parent.repository, sub.url)
	if err != nil {
		return err
	}
	folder, err := temporaryFolder()
	if err != nil {
		return err
	}
	defer removeTemporary(folder)
	if r, err = fetch(ctx, folder, path, url, sub.id); err != nil {
		return err
	}
	return a.addContent(ctx, path+"/", &content{repository: r, tree: sub.id}, clones)
}

func (a archiver) addEntry(name, mode, checkedOut string, isNew bool) error {
	switch mode {
	case modeSubmodule:
		return a.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: name + "/", Mode: 0o755})
	case modeLink:
		target, err := os.ReadFile(checkedOut)
		if err != nil {
			return err
		}
		return a.WriteHeader(&tar.Header{Typeflag: tar.TypeSymlink, Name: name, Linkname: string(target), Mode: 0o777})
	case modeExecutable:
		return a.addFile(name, 0o755, checkedOut, isNew)
	}
	return a.addFile(name, 0o644, checkedOut, isNew)
}

func (a archiver) addFile(name string, mode int64, checkedOut string, isNew bool) error {
	file, err := os.Open(checkedOut)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header := &tar.Header{Typeflag: tar.TypeReg, Name: name, Mode: mode, Size: info.Size()}
	if isNew {
		markAsNew(header, file)
	}
	if err := a.WriteHeader(header); err != nil {
		return err
	}
	_, err = io.Copy(a, file)
	return err
}
