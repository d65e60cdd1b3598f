package tune

import (
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/standings"
)

// The forms in which a tune's values are written.
const (
	OptionsForm   = "options"
	SetOptionForm = "setoption"
	OpenBenchForm = "openbench"
)

// Forms lists them.
func Forms() []string { return []string{OptionsForm, SetOptionForm, OpenBenchForm} }

// Write gives a tune's values as a config's options, as lines for an engine, or as a file of parameters.
func Write(s *standings.Summary, form string) (string, error) {
	if s.Tuning == nil {
		return "", fail.Inputf("--format %s writes the values of a tune, and run %d is none; name another",
			form, s.ID)
	}
	var out strings.Builder
	if form == OptionsForm {
		out.WriteString("options:\n")
	}
	for i, tuned := range s.Parameters {
		name, value := text.Clean(tuned.Name), number(tuned.Value)
		switch form {
		case OptionsForm:
			key, err := yaml.Marshal(name)
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&out, "  %s: %s\n", strings.TrimSpace(string(key)), value)
		case SetOptionForm:
			fmt.Fprintf(&out, "setoption name %s value %s\n", name, value)
		default:
			p := s.Tune.Parameters[i]
			if strings.ContainsAny(name, `,"`) {
				name = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
			}
			fields := []string{name, p.Type, value, number(*p.Min), number(*p.Max), number(p.CEnd), number(p.REnd)}
			out.WriteString(strings.Join(fields, ", ") + "\n")
		}
	}
	return out.String(), nil
}

// Match turns a tune's tournament into a match of its result, under the first name, against its starting values.
func Match(tuned *spec.Tournament, result *standings.Tuning, names [2]string) *spec.Tournament {
	t := *tuned
	t.Tune = nil
	t.Format = spec.Match
	t.Engines = nil
	for side, name := range names {
		e := tuned.Engines[0]
		e.Name = name
		e.Elo = nil
		e.Options = nil
		for _, option := range tuned.Engines[0].Options {
			if !isTuned(result, option.Name) {
				e.Options = append(e.Options, option)
			}
		}
		for _, p := range result.Parameters {
			value := [2]float64{p.Value, p.Start}[side]
			e.Options = append(e.Options, spec.Option{Name: p.Name, Value: number(value)})
		}
		t.Engines = append(t.Engines, e)
	}
	if t.SpeedOf.Engine != "" {
		t.SpeedOf.Engine = names[1]
	}
	// The tune's own openings would flatter its result, and its caps and its file were for itself.
	t.Seed = nil
	t.Rounds = 0
	t.MaxGames = 0
	t.MaxTime = 0
	t.PGN = ""
	return &t
}

func isTuned(result *standings.Tuning, option string) bool {
	for _, p := range result.Parameters {
		if strings.EqualFold(p.Name, option) {
			return true
		}
	}
	return false
}
