package source

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"arbiter/internal/base/fail"
)

const mostChangesListed = 20

// WorkingTree takes the files as they are now, with the untracked ones that git does not ignore.
// A file or folder for which ignore is true is not read, and is taken as HEAD has it. Ignore may be nil;
// the paths that it is given start with Root.
func (r *Repository) WorkingTree(ctx context.Context, ignore func(absolutePath string) bool) (*Snapshot, error) {
	if r.bare {
		return nil, fail.Inputf("%s has no working tree; name a branch, tag or commit", r.Root)
	}
	s, err := r.capture(ctx, ignore)
	if err != nil {
		return nil, err
	}
	s.Changed = slices.Clone(s.Changed[:min(s.Changes, mostChangesListed)])
	return s, nil
}

// capture is WorkingTree with all changes listed.
func (r *Repository) capture(ctx context.Context, ignore func(string) bool) (_ *Snapshot, err error) {
	o, err := newOverlay(ctx, r)
	if err != nil {
		return nil, err
	}
	o.dir = r.Root
	now := &content{repository: r, store: o.folder, added: map[string]bool{}, edited: map[string]*content{}}
	defer func() {
		if err != nil {
			now.remove()
		}
	}()
	s, err := r.head(ctx, o.git)
	if err != nil {
		return nil, err
	}
	if err := stage(ctx, o, r, s.Commit, ignore); err != nil {
		return nil, err
	}
	inSubmodules, err := now.captureSubmodules(ctx, o.git, ignore)
	if err != nil {
		return nil, err
	}
	if now.tree, err = o.writeTree(ctx); err != nil {
		return nil, err
	}
	out, err := o.run(ctx, "diff-tree", "-r", "-z", "--name-only", "--ignore-submodules=none", s.content.tree, now.tree)
	if err != nil {
		return nil, err
	}
	added, err := o.run(ctx, "diff-tree", "-r", "-z", "--name-only", "--diff-filter=A", s.content.tree, now.tree)
	if err != nil {
		return nil, err
	}
	for _, path := range records(added) {
		now.added[path] = true
	}
	s.Changed = slices.Concat(records(out), inSubmodules)
	slices.Sort(s.Changed)
	s.Changed = slices.Compact(s.Changed)
	s.Changes = len(s.Changed)
	if s.Changes > 0 {
		s.Bench = 0
	}
	s.content = now
	s.Hash = now.hash()
	return s, nil
}

// head takes the checked-out commit, under the name of its branch.
func (r *Repository) head(ctx context.Context, g git) (*Snapshot, error) {
	commit, err := g.resolve(ctx, "HEAD")
	if err != nil {
		return nil, err
	}
	branch, err := g.ask(ctx, "symbolic-ref", "--quiet", "HEAD")
	if err != nil {
		return nil, err
	}
	return r.snapshot(ctx, g, cmp.Or(shortName(branch), "HEAD"), commit)
}

// writeTree stores the index as a tree. A partial clone may lack the files outside its sparse checkout.
func (g git) writeTree(ctx context.Context) (string, error) {
	return g.run(ctx, "write-tree", "--missing-ok")
}

// captureSubmodules points the index at the commits that are checked out, keeps the submodules that have changes
// of their own, and lists those changes.
func (c *content) captureSubmodules(ctx context.Context, g git, ignore func(string) bool) ([]string, error) {
	tree, err := g.writeTree(ctx)
	if err != nil {
		return nil, err
	}
	entries, err := g.treeEntries(ctx, tree)
	if err != nil {
		return nil, err
	}
	submodules, err := g.submodules(ctx, entries)
	if err != nil {
		return nil, err
	}
	var changed []string
	var checkedOut []entry
	disk := newDisk(c.repository.Root, ignore)
	for _, sub := range submodules {
		if disk.ignored(sub.path) {
			continue
		}
		r, err := checkedOutAt(ctx, disk.absolute(sub.path))
		if err != nil {
			return nil, err
		}
		if r == nil {
			continue
		}
		s, err := r.capture(ctx, ignore)
		if err != nil {
			return nil, fmt.Errorf("submodule %q: %w", sub.path, err)
		}
		checkedOut = append(checkedOut, entry{mode: modeSubmodule, id: s.Commit, path: sub.path})
		if s.Changes == 0 {
			s.Close()
			continue
		}
		c.edited[sub.path] = s.content
		for _, path := range s.Changed {
			changed = append(changed, sub.path+"/"+path)
		}
	}
	return changed, g.setEntries(ctx, checkedOut)
}
