package workers

import (
	"context"
	"errors"
	"os"

	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/workload"
)

// description is a tournament as workers get it, with the files that they may ask for.
type description struct {
	manifest  *manifest
	paths     map[string]string // by hash
	temporary []string
}

// Describe lets workers play a tournament, until it is released. Pins are the sources of those engines that were built.
// It fails for a tournament that workers would refuse.
func (c *Coordinator) Describe(ctx context.Context, t *spec.Tournament, pins []*workload.Pin) (release func(), err error) {
	d := &description{}
	release = func() {
		c.mutex.Lock()
		delete(c.described, t)
		c.mutex.Unlock()
		for _, path := range d.temporary {
			_ = os.Remove(path) // it lies in the system's folder for such files
		}
	}
	archives := map[string]string{}
	for _, pin := range pins {
		if archives[pin.Engine], err = d.archiveOf(ctx, pin); err != nil {
			release()
			return nil, err
		}
	}
	if d.manifest, d.paths, err = describe(t, pins, archives); err != nil {
		release()
		return nil, err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.described[t] = d
	return release, nil
}

// archiveOf returns the path of a file with the pin's source.
func (d *description) archiveOf(ctx context.Context, pin *workload.Pin) (string, error) {
	if kept, isFile := pin.Archive.(workload.ArchiveFile); isFile {
		return string(kept), nil
	}
	file, err := os.CreateTemp("", "arbiter-source-*.tar")
	if err != nil {
		return "", err
	}
	d.temporary = append(d.temporary, file.Name())
	return file.Name(), errors.Join(pin.Archive.WriteArchive(ctx, file), file.Close())
}

// pathOf is empty if no run has a file with the hash.
func (c *Coordinator) pathOf(hash string) string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, d := range c.described {
		if path := d.paths[hash]; path != "" {
			return path
		}
	}
	return ""
}
