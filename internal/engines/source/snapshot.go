package source

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"arbiter/internal/base/text"
)

// Revision describes what a snapshot holds.
type Revision struct {
	Ref     string `json:"ref"`
	Commit  string `json:"commit"`
	Subject string `json:"subject"`
	// Changed lists the first 20 paths in which a working tree differs from the commit, and Changes counts them all.
	Changed []string `json:"changed,omitempty"`
	Changes int      `json:"changes,omitempty"`
	// Bench is the node count that the commit message claims; 0 if it makes no claim, or if there are changes.
	Bench int64 `json:"bench,omitempty"`
	// Hash is a SHA-256 that names the content, submodules included, whichever commit or working tree holds it.
	Hash string `json:"hash"`
}

// Snapshot is the fixed content of a commit or a working tree. The caller must Close it.
type Snapshot struct {
	Revision

	content *content
}

// content is the files of one repository, be it the user's or a submodule.
type content struct {
	repository *Repository
	tree       string              // git's name for it
	store      string              // a temporary folder with the objects that the repository lacks, or empty
	added      map[string]bool     // the paths that the commit lacks
	edited     map[string]*content // the submodules that have uncommitted changes, by path
}

// Close removes the snapshot's temporary files. It may be called twice, and on nil.
func (s *Snapshot) Close() {
	if s != nil {
		s.content.remove()
	}
}

func (r *Repository) snapshot(ctx context.Context, g git, ref, commit string) (*Snapshot, error) {
	out, err := g.run(ctx, "log", "-1", "--no-show-signature", "--encoding=UTF-8", "--format=%T%n%s%n%B", commit, "--")
	if err != nil {
		return nil, err
	}
	tree, rest, _ := strings.Cut(out, "\n")
	subject, message, _ := strings.Cut(rest, "\n")
	c := &content{repository: r, tree: tree}
	revision := Revision{
		Ref:     ref,
		Commit:  commit,
		Subject: text.Clean(subject),
		Bench:   claimedBench(message),
		Hash:    c.hash(),
	}
	return &Snapshot{Revision: revision, content: c}, nil
}

// hash needs nothing from a submodule without changes, since the tree names its commit.
func (c *content) hash() string {
	sum := sha256.New()
	fmt.Fprintf(sum, "%s\x00", c.tree)
	for _, path := range slices.Sorted(maps.Keys(c.edited)) {
		fmt.Fprintf(sum, "%s\x00%s\x00", path, c.edited[path].hash())
	}
	return hex.EncodeToString(sum.Sum(nil))
}

func (c *content) remove() {
	if c == nil {
		return
	}
	if c.store != "" {
		removeTemporary(c.store)
	}
	for _, submodule := range c.edited {
		submodule.remove()
	}
}
