package source

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
)

// submodule is a commit of another repository in a tree, with what .gitmodules says of it.
type submodule struct {
	entry
	name     string
	url      string
	optional bool // "update = none": a clone does not fetch it
}

// submodules lists those of a tree. One that .gitmodules does not name is only an empty folder, as in a clone.
func (g git) submodules(ctx context.Context, entries []entry) (submodules []submodule, err error) {
	file := slices.IndexFunc(entries, func(e entry) bool { return e.path == ".gitmodules" })
	needed := slices.ContainsFunc(entries, func(e entry) bool { return e.mode == modeSubmodule })
	if file < 0 || !needed {
		return nil, nil
	}
	out, err := g.run(ctx, "config", "-z", "--list", "--no-includes", "--blob", entries[file].id)
	if r, ok := refused(err); ok {
		return nil, fail.Inputf("cannot read .gitmodules (%s); mend the file", r.message)
	}
	values := map[string]string{}
	names := map[string]string{}
	for _, record := range records(out) {
		key, value, _ := strings.Cut(record, "\n")
		key = strings.TrimPrefix(key, "submodule.")
		values[key] = value
		if name, ok := strings.CutSuffix(key, ".path"); ok {
			names[value] = name
		}
	}
	for _, e := range entries {
		if name, ok := names[e.path]; ok && e.mode == modeSubmodule {
			submodules = append(submodules, submodule{
				entry:    e,
				name:     name,
				url:      values[name+".url"],
				optional: values[name+".update"] == "none",
			})
		}
	}
	return submodules, err
}

// clones finds the copies of a submodule's repository that those of its parent hold: checked out, or put away.
func (s submodule) clones(ctx context.Context, parents []*Repository) (clones []*Repository, err error) {
	add := func(r *Repository) {
		if !slices.ContainsFunc(clones, func(other *Repository) bool { return other.gitDir == r.gitDir }) {
			clones = append(clones, r)
		}
	}
	for _, parent := range parents {
		if !parent.bare {
			r, err := checkedOutAt(ctx, filepath.Join(parent.Root, s.path))
			if err != nil {
				return nil, err
			}
			if r != nil {
				add(r)
			}
		}
		for _, folder := range []string{parent.gitDir, parent.commonDir} {
			gitDir := filepath.Join(folder, "modules", s.name)
			if _, err := os.Stat(filepath.Join(gitDir, "HEAD")); err == nil && filepath.IsLocal(s.name) {
				add(atGitDir(gitDir))
			}
		}
	}
	return clones, nil
}

// holder returns the first of the repositories that has the commit, or nil.
func holder(ctx context.Context, repositories []*Repository, commit string) (*Repository, error) {
	for _, r := range repositories {
		o, err := newOverlay(ctx, r)
		if err != nil {
			return nil, err
		}
		found, _ := o.lookUp(ctx, commit) // a damaged repository is one that lacks it
		o.remove()
		if found.kind == "commit" {
			return r, nil
		}
	}
	return nil, ctx.Err()
}
