package source

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"arbiter/internal/base/fail"
)

// fetch brings a submodule's commit into a new repository in the folder. Path names it from the very top.
func fetch(ctx context.Context, folder, path, url, commit string) (*Repository, error) {
	err := fetchCommit(ctx, folder, url, commit)
	if r, ok := refused(err); ok {
		return nil, fail.Inputf("submodule %q needs commit %.12s, which is not here and cannot be fetched (%s); "+
			"run git submodule update --init --recursive on that branch, or push the submodule's commit",
			path, commit, r.message)
	}
	return atGitDir(folder), err
}

func fetchCommit(ctx context.Context, folder, url, commit string) error {
	const sha256Digits = 64
	format := "sha1"
	if len(commit) == sha256Digits {
		format = "sha256"
	}
	g := git{dir: folder, env: []string{"GIT_DIR=" + folder, "GIT_DEFAULT_HASH=" + format}}
	g = g.with("core.hooksPath="+os.DevNull, "maintenance.auto=false", "gc.auto=0")
	if _, err := g.run(ctx, "init", "--quiet", "--bare", "--template="); err != nil {
		return err
	}
	// Git LFS and the relative URLs of nested submodules start from the remote.
	if _, err := g.run(ctx, "remote", "add", "--", "origin", url); err != nil {
		return err
	}
	_, err := g.run(ctx, "fetch", "--quiet", "--no-tags", "--depth=1", "origin", commit)
	if _, ok := refused(err); !ok {
		return err
	}
	// Some servers give out only whole branches.
	if _, err := g.run(ctx, "fetch", "--quiet", "--tags", "origin"); err != nil {
		return err
	}
	found, err := g.lookUp(ctx, commit)
	if err == nil && found.id == "" {
		return &refusal{command: "fetch", message: "its remote does not have it"}
	}
	return err
}

// submoduleURL makes a URL of .gitmodules absolute. One that starts with ./ or ../ is relative to the parent's remote,
// or to its folder if it has none.
func (g git) submoduleURL(ctx context.Context, parent *Repository, url string) (string, error) {
	if !strings.HasPrefix(url, "./") && !strings.HasPrefix(url, "../") {
		return locate(parent.Root, url), nil
	}
	branch, err := g.ask(ctx, "symbolic-ref", "--quiet", "HEAD")
	if err != nil {
		return "", err
	}
	remote, err := g.ask(ctx, "config", "--get", "branch."+shortName(branch)+".remote")
	if err != nil {
		return "", err
	}
	if remote == "" || remote == "." {
		remote = "origin"
	}
	base, err := g.ask(ctx, "config", "--get", "remote."+remote+".url")
	return joinURL(locate(parent.Root, cmp.Or(base, ".")), url), err
}

// locate makes a local path absolute, and leaves any other URL as it is.
func locate(root, url string) string {
	first, _, _ := strings.Cut(url, "/")
	if url == "" || strings.Contains(first, ":") {
		return url
	}
	return filepath.ToSlash(under(root, url))
}

// joinURL also takes the form host:path, where going up from the first folder keeps the colon.
func joinURL(base, relative string) string {
	base = strings.TrimSuffix(base, "/") + "/"
	for {
		step, rest, _ := strings.Cut(relative, "/")
		switch step {
		case ".":
		case "..":
			base = base[:strings.LastIndexAny(strings.TrimSuffix(base, "/"), "/:")+1]
		default:
			return base + relative
		}
		relative = rest
	}
}
