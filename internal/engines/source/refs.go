package source

import (
	"context"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
)

// Commit takes the commit that any revision names: a branch, a tag, a hash, HEAD~2.
func (r *Repository) Commit(ctx context.Context, ref string) (*Snapshot, error) {
	o, err := newOverlay(ctx, r)
	if err != nil {
		return nil, err
	}
	defer o.remove()
	commit, err := o.resolve(ctx, ref)
	if err != nil {
		return nil, err
	}
	return r.snapshot(ctx, o.git, ref, commit)
}

// ForkPoint takes the commit at which another left a branch. A branch that exists only as origin/NAME is found too.
// With no branch it is the first that exists of main, master, origin's default, origin/main and origin/master.
func (r *Repository) ForkPoint(ctx context.Context, commit, branch string) (*Snapshot, error) {
	o, err := newOverlay(ctx, r)
	if err != nil {
		return nil, err
	}
	defer o.remove()
	start, err := o.resolve(ctx, commit)
	if err != nil {
		return nil, err
	}
	var tip string
	if branch == "" {
		branch, tip, err = o.defaultBranch(ctx)
	} else {
		tip, err = o.resolve(ctx, branch, "refs/remotes/origin/"+branch)
	}
	if err != nil {
		return nil, err
	}
	fork, err := o.ask(ctx, "merge-base", start, tip)
	if err != nil {
		return nil, err
	}
	if fork == "" {
		return nil, o.explainUnrelated(ctx, commit, branch)
	}
	return r.snapshot(ctx, o.git, branch, fork)
}

// object is what a revision names.
type object struct{ id, kind string }

// lookUp finds the object of a revision; its id is empty if there is none.
// The revision goes in on the input, where it cannot be taken for an option.
func (g git) lookUp(ctx context.Context, revision string) (object, error) {
	if revision == "" || text.HasControl(revision) {
		return object{}, nil
	}
	out, err := g.feed(ctx, revision+"\n", "cat-file", "--batch-check=%(objectname) %(objecttype)")
	if r, ok := refused(err); ok {
		return object{}, fail.Inputf("git cannot resolve %q (%s); name a branch, tag or commit", revision, r.message)
	}
	if err != nil || out == revision+" missing\n" {
		return object{}, err
	}
	if out == revision+" ambiguous\n" {
		return object{}, fail.Inputf("several hashes start with %q; give more digits", revision)
	}
	id, kind, _ := strings.Cut(strings.TrimSpace(out), " ")
	if kind == "tag" {
		return g.lookUp(ctx, id+"^{}")
	}
	return object{id: id, kind: kind}, nil
}

// resolve returns the hash of the commit that a ref names, or else that one of its other spellings does.
func (g git) resolve(ctx context.Context, ref string, spellings ...string) (string, error) {
	for _, revision := range append([]string{ref}, spellings...) {
		found, err := g.lookUp(ctx, revision)
		switch {
		case err != nil:
			return "", err
		case found.kind == "commit":
			return found.id, nil
		case found.id != "":
			return "", fail.Inputf("%q is a file or folder, not a commit; name a branch, tag or commit", ref)
		}
	}
	return "", g.explainUnknown(ctx, ref)
}

func (g git) defaultBranch(ctx context.Context) (name, tip string, err error) {
	ofOrigin, err := g.ask(ctx, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD")
	if err != nil {
		return "", "", err
	}
	candidates := []string{
		"refs/heads/main", "refs/heads/master", ofOrigin, "refs/remotes/origin/main", "refs/remotes/origin/master",
	}
	for _, ref := range candidates {
		found, err := g.lookUp(ctx, ref)
		if err != nil || found.id != "" {
			return shortName(ref), found.id, err
		}
	}
	return "", "", fail.Inputf("there is no branch main or master to compare with; " +
		"give --base, or set base in arbiter.yaml")
}

// shortName drops refs/heads/ or the like.
func shortName(ref string) string {
	parts := strings.SplitN(ref, "/", 3)
	return parts[len(parts)-1]
}

func (g git) explainUnknown(ctx context.Context, ref string) error {
	out, err := g.run(ctx, "for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads", "refs/tags", "refs/remotes")
	if err != nil {
		return err
	}
	head, err := g.lookUp(ctx, "HEAD")
	if err != nil {
		return err
	}
	known := strings.FieldsFunc(out, func(r rune) bool { return r == '\n' })
	start, err := g.startOfWalk(ctx, ref)
	switch {
	case err != nil:
		return err
	case head.id == "" && len(known) == 0:
		return fail.Inputf("the repository has no commits yet; commit the engine's source first")
	case ref == "HEAD":
		return fail.Inputf("the checked-out branch has no commits yet; commit the engine's source first")
	case strings.Contains(ref, ".."):
		return fail.Inputf("%q is a range, not one commit; name a branch, tag or commit", ref)
	case start != "":
		return fail.Inputf("%q is not in the history of %s; check it, or fetch more if the clone is shallow", ref, start)
	case slices.Contains(known, "origin/"+ref):
		return fail.Inputf("there is no local branch %q; did you mean %q?", ref, "origin/"+ref)
	}
	return fail.Inputf("there is no branch, tag or commit %q; %s", ref, text.Suggest(ref, known))
}

// startOfWalk returns the "main" of "main~3", if that much exists.
func (g git) startOfWalk(ctx context.Context, ref string) (string, error) {
	step := strings.IndexAny(ref, "~^")
	if step < 0 {
		return "", nil
	}
	found, err := g.lookUp(ctx, ref[:step])
	if found.id == "" {
		return "", err
	}
	return ref[:step], nil
}

func (g git) explainUnrelated(ctx context.Context, commit, branch string) error {
	shallow, err := g.run(ctx, "rev-parse", "--is-shallow-repository")
	if err != nil {
		return err
	}
	if shallow == "true" {
		return fail.Inputf("%q and %q have no common ancestor in this shallow clone; "+
			"fetch more history with git fetch --unshallow", commit, branch)
	}
	return fail.Inputf("%q and %q have no common ancestor; give another base with --base", commit, branch)
}
