package source

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// overlay runs git so that it reads a repository, but writes only to a temporary folder.
// Even a command that only reads needs one, since a partial clone fetches the objects that it lacks.
type overlay struct {
	git
	folder string
}

// newOverlay gives git an empty working tree, index and object store. It also reads the objects of earlier
// overlays, if their folders are given. The caller must remove it.
func newOverlay(ctx context.Context, r *Repository, earlier ...string) (*overlay, error) {
	folder, err := temporaryFolder()
	if err != nil {
		return nil, err
	}
	o := &overlay{folder: folder}
	o.dir = o.path("tree")
	o.env = []string{
		"GIT_DIR=" + r.gitDir,
		"GIT_WORK_TREE=.",
		"GIT_INDEX_FILE=" + o.path("index"),
		"GIT_OBJECT_DIRECTORY=" + o.path("objects"),
		"GIT_ALTERNATE_OBJECT_DIRECTORIES=" + objectStores(append([]string{r.commonDir}, earlier...)),
	}
	o.settings = []string{
		"core.hooksPath=" + o.path("hooks"), // Git LFS installs its hooks unasked
		"core.fsmonitor=",
		"core.splitIndex=false",
		"core.untrackedCache=false",
		"core.ignoreStat=false",
		"core.safecrlf=false",
		"index.sparse=false",
		"submodule.recurse=false",
		"maintenance.auto=false",
		"gc.auto=0",
	}
	err = errors.Join(os.Mkdir(o.dir, 0o700), os.Mkdir(o.path("objects"), 0o700))
	if err == nil {
		err = o.divertLFS(ctx)
	}
	if err != nil {
		o.remove()
		return nil, err
	}
	return o, nil
}

// divertLFS has Git LFS store its files with us. It still finds those beside each alternate object store,
// but would not find those in a place of the user's choosing.
func (o *overlay) divertLFS(ctx context.Context) error {
	chosen, err := o.ask(ctx, "config", "--get", "lfs.storage")
	if chosen == "" {
		o.git = o.with("lfs.storage=" + o.path("lfs"))
	}
	return err
}

func (o *overlay) path(name string) string { return filepath.Join(o.folder, name) }

func (o *overlay) remove() { removeTemporary(o.folder) }

func temporaryFolder() (string, error) {
	folder, err := os.MkdirTemp("", "arbiter-source-")
	if err != nil {
		return "", fmt.Errorf("making a temporary folder: %w", err)
	}
	return filepath.Abs(folder)
}

func removeTemporary(folder string) {
	_ = os.RemoveAll(folder) // what stays behind only takes up room
}

// objectStores lists the folders' object stores as git reads such a list.
func objectStores(folders []string) string {
	const separator = string(os.PathListSeparator)
	var stores []string
	for _, folder := range folders {
		store := filepath.Join(folder, "objects")
		if strings.Contains(store, separator) {
			store = `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(store) + `"`
		}
		stores = append(stores, store)
	}
	return strings.Join(stores, separator)
}
