package source

import (
	"context"
	"strings"
)

// The modes that git gives to what is not a plain file.
const (
	modeExecutable = "100755"
	modeLink       = "120000"
	modeSubmodule  = "160000"
	modeAbsent     = "0"
)

// entry is a file, link or submodule in a tree or an index.
type entry struct {
	mode, id string
	path     string // from the top, with slashes

	// Only in an index:
	sparse  bool // git does not expect it on disk
	trusted bool // git assumes that it is unchanged
}

func (g git) treeEntries(ctx context.Context, tree string) (entries []entry, err error) {
	out, err := g.run(ctx, "ls-tree", "-r", "-z", "--full-tree", tree)
	for _, record := range records(out) {
		description, path, _ := strings.Cut(record, "\t")
		fields := strings.Fields(description) // mode, type, id
		entries = append(entries, entry{mode: fields[0], id: fields[2], path: path})
	}
	return entries, err
}

// indexEntries gives a path in conflict once for each of its versions.
func (g git) indexEntries(ctx context.Context) (entries []entry, err error) {
	out, err := g.run(ctx, "ls-files", "-z", "--stage", "-v")
	for _, record := range records(out) {
		description, path, _ := strings.Cut(record, "\t")
		fields := strings.Fields(description) // tag, mode, id, stage
		tag := fields[0]
		entries = append(entries, entry{
			mode:    fields[1],
			id:      fields[2],
			path:    path,
			sparse:  strings.EqualFold(tag, "S"),
			trusted: tag == strings.ToLower(tag),
		})
	}
	return entries, err
}

// setEntries puts entries into the index, or takes absent ones out, without a look at the files.
func (g git) setEntries(ctx context.Context, entries []entry) error {
	var input strings.Builder
	for _, e := range entries {
		input.WriteString(e.mode + " " + e.id + "\t" + e.path + "\x00")
	}
	_, err := g.feed(ctx, input.String(), "update-index", "-z", "--index-info")
	return err
}

func (e entry) absent() entry {
	e.mode = modeAbsent
	return e
}
