package workers

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/tournament/spec"
)

var (
	fraction  = regexp.MustCompile(`^\d+/\d+$`)
	pathLike  = regexp.MustCompile(`[/\\]|(^|[=:;, ])(~|\.\.($|[:;, ]))|^[A-Za-z]:`)
	plainText = regexp.MustCompile(`^[\w.,+-]*$`)
	loaderKey = regexp.MustCompile(`(?i)^(LD_|DYLD_|PATH$|PERL5OPT$|RUBYOPT$|NODE_OPTIONS$)`)
	hexHash   = regexp.MustCompile(`^[0-9a-f]{64}$`)
)

// vet makes sure that the manifest names no path, and can make a worker run nothing but its engines.
// A worker that accepts binaries or builds runs whatever the coordinator likes, so it takes any environment without paths.
func (m *manifest) vet(runsAnything bool) error {
	if len(m.Engines) != len(m.Tournament.Engines) {
		return errors.New("the description of the run is damaged")
	}
	for i, portable := range m.Engines {
		e := &m.Tournament.Engines[i]
		for _, variable := range e.Env {
			name, content, _ := strings.Cut(variable, "=")
			mayRunCode := loaderKey.MatchString(name) || !plainText.MatchString(content)
			if pathLike.MatchString(content) || mayRunCode && !runsAnything {
				return fmt.Errorf("engine %q sets the variable %s, which could name another program or a path; "+
					"workers take only plain values", e.Name, name)
			}
		}
		var benchArgs []string
		if e.Name == m.Tournament.SpeedOf.Engine {
			benchArgs = m.Tournament.SpeedOf.Bench
		}
		if err := portable.vet(e, benchArgs); err != nil {
			return err
		}
	}
	return nil
}

func (p portableEngine) vet(e *spec.Engine, benchArgs []string) error {
	texts := slices.Concat(e.Init, benchArgs)
	files := slices.Clone(p.Files)
	for _, v := range slices.Concat(p.Args, p.Options, []value{{File: p.Program}, {File: p.Book}}) {
		texts = append(texts, v.Text)
		if v.File != nil {
			files = append(files, *v.File)
		}
	}
	for _, given := range texts {
		isPath := pathLike.MatchString(given) && !fraction.MatchString(given)
		if isPath || text.HasControl(given) {
			return fmt.Errorf("engine %q is given %q, which looks like a path but is none of its input files; "+
				"workers refuse that, so remove it or list it under files", e.Name, given)
		}
	}
	if len(p.Options) != len(e.Options) || slices.ContainsFunc(files, file.escapes) {
		return fmt.Errorf("engine %q names a file outside the cache", e.Name)
	}
	return nil
}

func (f file) escapes() bool {
	return !hexHash.MatchString(f.Hash) || !filepath.IsLocal(filepath.FromSlash(f.Name))
}
