package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"gopkg.in/yaml.v3"
)

// patience is how long a program may take over one command line.
const patience = 90 * time.Second

// line is a command line with the files that it needs. Its paths are relative to the folder that it is played in.
type line struct {
	Args  []string          `yaml:"args,flow"`
	Then  []string          `yaml:"then,flow,omitempty"` // a second command, for the same folder
	Files map[string]string `yaml:"files"`
	// Timed is set where the machine or its load could change the outcome, or the line waits for a deadline.
	Timed bool `yaml:"-"`
}

func (l *line) add(args ...string) { l.Args = append(l.Args, args...) }

// addFile returns the name.
func (l *line) addFile(name, text string) string {
	if l.Files == nil {
		l.Files = map[string]string{}
	}
	l.Files[name] = text
	return name
}

// has tells whether an argument of either command starts with the prefix.
func (l line) has(prefix string) bool {
	starts := func(arg string) bool { return strings.HasPrefix(arg, prefix) }
	return slices.ContainsFunc(slices.Concat(l.Args, l.Then), starts)
}

func (l line) String() string {
	words := slices.Clone(l.Args)
	if l.Then != nil {
		words = slices.Concat(words, []string{"&&"}, l.Then)
	}
	for i, word := range words {
		if word == "" || strings.Contains(word, " ") {
			words[i] = strconv.Quote(word)
		}
	}
	return strings.Join(words, " ")
}

// recordable tells whether a test could play the line on any machine.
func (l line) recordable(k kit) bool {
	all := fmt.Sprint(l.Args, l.Then, l.Files)
	uses := func(path string) bool { return path != "" && strings.Contains(all, path) }
	return !l.Timed && !uses(k.stockfish) && !uses(k.syzygy)
}

// outcome is all that a program left behind: the three parts below, and each file that it wrote or changed,
// the journals of scripted engines among them. The scratch folder's path reads FOLDER.
type outcome map[string]string

const (
	exitPart   = "exit"
	stdoutPart = "stdout"
	stderrPart = "stderr"
)

// play runs the line in a scratch folder.
func (l line) play(command ...string) (outcome, error) {
	folder, err := os.MkdirTemp("", "compare")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := writeFiles(folder, l.Files); err != nil {
		return nil, err
	}
	o := outcome{}
	if err := o.execute(folder, slices.Concat(command, l.Args)); err != nil {
		return nil, err
	}
	if l.Then != nil {
		if err := o.execute(folder, slices.Concat(command, l.Then)); err != nil {
			return nil, err
		}
	}
	if err := o.collect(folder, l.Files); err != nil {
		return nil, err
	}
	o.rewrite("", func(text string) string { return strings.ReplaceAll(text, folder, "FOLDER") })
	return o, nil
}

func (o outcome) execute(folder string, command []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var stdout, stderr strings.Builder
	process := exec.CommandContext(ctx, command[0], command[1:]...)
	process.Dir = folder
	process.Env = append(os.Environ(), engineVariable+"="+self, folderVariable+"="+folder, "TZ=UTC")
	process.Stdout = &stdout
	process.Stderr = &stderr
	process.WaitDelay = time.Second
	if err := process.Run(); process.ProcessState == nil {
		return err
	}
	o[exitPart] += process.ProcessState.String() + "\n"
	o[stdoutPart] += stdout.String()
	o[stderrPart] += stderr.String()
	return nil
}

// collect adds the files that are not as they were given.
func (o outcome) collect(folder string, given map[string]string) error {
	tree := os.DirFS(folder)
	return fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(tree, name)
		if before, existed := given[name]; !existed || before != string(content) {
			o[name] = string(content)
		}
		return err
	})
}

// writeFiles makes them executable, since some are engines.
func writeFiles(folder string, files map[string]string) error {
	// A process that is started now would inherit an open file, and make it too busy to be run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
			return err
		}
	}
	return nil
}

// recording is a line with what the real program made of it, unmasked.
type recording struct {
	Line line    `yaml:",inline"`
	Real outcome `yaml:"real"`
}

func (r recording) save(path string) error {
	content, err := yaml.Marshal(r)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
