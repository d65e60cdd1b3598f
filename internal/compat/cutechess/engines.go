package cutechess

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"arbiter/arena"
	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/variant"
	"arbiter/internal/tournament/spec"
)

// draft is an engine while its keys are read.
type draft struct {
	spec.Engine
	protocol  string
	clocked   bool    // tc or st was given
	timeScale float64 // for the deadlines
}

// bareKeys may stand without a value.
var bareKeys = []string{"ponder", "whitepov", "trust", "debug"}

func (p *parser) engine(own dropin.Flag) *draft {
	d := &draft{timeScale: 1}
	for _, flag := range []*dropin.Flag{&own, p.each} {
		if flag == nil {
			continue
		}
		words := slices.Clone(flag.Values)
		for i, word := range words {
			if slices.Contains(bareKeys, word) {
				words[i] += "=true"
			}
		}
		p.Keyed(p.engineKeys(d))(dropin.Flag{Name: flag.Name, Values: words})
	}
	// A command that is no file may hold its own arguments.
	if words, err := text.Words(d.Command); err == nil && len(words) > 1 && !exists(d.Command) && !exists(filepath.Join(d.Dir, d.Command)) {
		d.Command, d.Args = words[0], append(words[1:], d.Args...)
	}
	switch p.Locate(&d.Engine); {
	case d.protocol == "":
		p.Fail("engine %s has no protocol; give it proto=uci", d.Command)
	case !d.clocked:
		p.Fail("engine %s has no time control; give it tc= or st=, or tc=inf with nodes= or depth=", d.Command)
	case !d.Limits.Any():
		p.Fail("engine %s would think for ever; with tc=inf give it nodes= or depth=", d.Command)
	}
	return d
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (p *parser) engineKeys(d *draft) dropin.Keys {
	limits := &d.Limits
	path := func(target *string) dropin.Setter { return func(_, value string) { *target = dropin.Absolute(value) } }
	return dropin.Keys{
		"cmd": p.Text(&d.Command), "name": p.Text(&d.Name), "dir": p.Text(&d.Dir), "proto": word(p, &d.protocol, "uci"),
		"arg":  func(_, value string) { d.Args = append(d.Args, value) },
		"conf": func(name, value string) { p.configured(d, name, value) },
		"tc": func(name, value string) {
			p.Clock(&limits.Clock)(name, value)
			d.clocked, limits.MoveTime = true, 0
		},
		"st": func(name, value string) {
			p.Seconds(&limits.MoveTime)(name, value)
			d.clocked, limits.Clock = true, nil
		},
		"timemargin": p.milliseconds(&limits.Margin),
		"nodes":      dropin.Number(&p.Reader, &limits.Nodes, 1, 1e15), "depth": p.Count(&limits.Depth, 1), "plies": p.Count(&limits.Depth, 1),
		"restart": func(name, value string) {
			p.Choice(new(int), "auto", "on", "off")(name, value)
			d.Restart = value == "on"
		},
		"ponder": p.Bool(&d.Ponder), "whitepov": p.Bool(&d.WhiteScores),
		"trust": p.Bool(new(bool)), // UCI has no way to claim a result, so there is nothing to believe
		"book":  path(&d.Book), "bookdepth": p.Count(&d.BookMoves, 1), "stderr": path(&d.Stderr),
		"tscale": func(name, value string) {
			if p.Real(&d.timeScale)(name, value); d.timeScale < 0.01 || d.timeScale > 1000 {
				p.Fail("%s must be from 0.01 to 1000, not %q", name, value)
			}
		},
		"initstr": func(name, value string) {
			for line := range strings.SplitSeq(strings.ReplaceAll(value, `\n`, "\n"), "\n") {
				p.Text(&line)(name, line)
				d.Init = append(d.Init, line)
			}
		},
		"debug": func(name, value string) {
			var on bool
			if p.Bool(&on)(name, value); on {
				d.Init = append(d.Init, "debug on")
			}
		},
		"option.": p.OptionSetter(func(name, value string) { d.Options = dropin.SetOption(d.Options, name, value) }),
	}
}

// configuration is an entry of engines.json.
type configuration struct {
	Name, Command, WorkingDirectory, StderrFile, Protocol, Restart string
	InitStrings                                                    []string
	WhitePOV, Ponder                                               bool
	TimeoutScaleFactor                                             float64
	Options                                                        []struct {
		Name  string
		Value any
	}
}

// configurations reads engines.json from the working directory, or else from where Cute Chess keeps it.
func configurations() (all []configuration, err error) {
	path := "engines.json"
	if folder, err := os.UserConfigDir(); err == nil && !exists(path) && exists(filepath.Join(folder, "cutechess", path)) {
		path = filepath.Join(folder, "cutechess", path)
	}
	content, err := textfile.ReadAll(path, 16<<20)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(content))
	decoder.UseNumber()
	if err := decoder.Decode(&all); err != nil {
		return nil, fmt.Errorf("%s must be a JSON list of engines: %w", path, err)
	}
	return all, nil
}

// configured applies an entry of engines.json as the keys that it stands for.
func (p *parser) configured(d *draft, key, name string) {
	all, err := configurations()
	at := slices.IndexFunc(all, func(c configuration) bool { return c.Name == name })
	if at < 0 {
		p.Fail("%s=%s: %w", key, name, cmp.Or(err, errors.New("engines.json has no such engine; -engines lists them")))
		return
	}
	c := all[at]
	words := []string{"name=" + c.Name, "cmd=" + c.Command, "dir=" + c.WorkingDirectory, "stderr=" + c.StderrFile, "proto=" + c.Protocol,
		"restart=" + cmp.Or(c.Restart, "auto"), fmt.Sprint("whitepov=", c.WhitePOV), fmt.Sprint("ponder=", c.Ponder), fmt.Sprint("tscale=", cmp.Or(c.TimeoutScaleFactor, 1))}
	for _, line := range c.InitStrings {
		words = append(words, "initstr="+line)
	}
	for _, option := range c.Options {
		if option.Value != nil {
			words = append(words, fmt.Sprintf("option.%s=%v", option.Name, option.Value))
		}
	}
	p.Keyed(p.engineKeys(d))(dropin.Flag{Name: "engines.json:", Values: words})
}

// ownName starts an engine to learn what it calls itself.
func ownName(ctx context.Context, e spec.Engine, deadlines spec.Deadlines) (string, error) {
	e.Name, e.Options, e.Ponder = filepath.Base(e.Command), nil, false
	probe, err := arena.Open(ctx, &spec.Tournament{Variant: variant.Standard, Engines: []spec.Engine{e}, Deadlines: deadlines}, arena.Options{})
	if err != nil {
		return "", err
	}
	defer probe.Close()
	return cmp.Or(probe.Profiles()[0].Name, e.Name), nil
}
