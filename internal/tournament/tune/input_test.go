package tune_test

import (
	"fmt"
	"strings"
	"testing"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/player"
	"arbiter/internal/tournament/spec"
	"arbiter/internal/tournament/tune"
)

func describe(parameters []spec.Parameter) string {
	var all []string
	for _, p := range parameters {
		all = append(all, fmt.Sprint(p.Name, " ", p.Type, " ", *p.Start, *p.Min, *p.Max, p.CEnd, p.REnd))
	}
	return strings.Join(all, "; ")
}

const (
	openBenchFile = "Lmr Base, float, 0.75, 0.25, 1.5, 0.05, 0.002\nMargin, int, 80.0, -10, 200, 10, 0.004\n"
	factoryFile   = `{
  "Z": {"value": 5, "min_value": 0, "max_value": 9, "step": 1},
  "A": {"value": 1, "min_value": -4, "max_value": 2, "step": 0.5}
}`
)

func TestFilesAreReadAsPeopleSaveThem(t *testing.T) {
	const want = "Lmr Base float 0.75 0.25 1.5 0.05 0.002; Margin int 80 -10 200 10 0.004"
	for content, want := range map[string]string{
		openBenchFile: want,
		"# mine\n\nname,type,start,min,max,c_end,r_end\n" + openBenchFile + ",,,,,,\n": want,
		strings.ReplaceAll(openBenchFile, ", ", "\t"):                                  want,
		strings.ReplaceAll(openBenchFile, ", ", ";"):                                   want,
		strings.ReplaceAll(openBenchFile, "\n", ",\r\n"):                               want,
		`"A", "INT", "1", "0", "2"`:                                                    "A int 1 0 2 0 0",

		factoryFile:              "Z int 5 0 9 1 0; A int 1 -4 2 0.5 0",
		`"W[1,2]", int, 1, 0, 2`: "W[1,2] int 1 0 2 0 0",
	} {
		parameters, err := tune.Parse("f", content)
		if err != nil || describe(parameters) != want {
			t.Errorf("%q: got %v, %v", content, describe(parameters), err)
		}
	}
}

func TestABadFileNamesItsLine(t *testing.T) {
	for content, want := range map[string]string{
		"":                                  "f: the file has no parameters",
		"\nA, 80\n":                         `f:2: the line of "A" has 2 values`,
		"A, long, 1, 0, 2, 1, 1":            `f:1: the type of parameter "A"`,
		"A;float;0,5;0;2;1;1":               `f:1: the start of parameter "A" must be a number, with a point`,
		"A, int, NaN, 0, 2, 1, 1":           `the start of parameter "A"`,
		"A, int, 1, 0, 2, -1, 1":            `parameter "A" must be above 0`,
		"{\n\"A\": {},\n\"B\": {\"x\": 1}}": `f:3: parameter "B" takes only`,
		"{\n\"A\": {},\n}":                  "f:3: this is not JSON",
	} {
		if _, err := tune.Parse("f", content); !fail.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(openBenchFile)
	f.Add(factoryFile)
	f.Fuzz(func(t *testing.T, content string) {
		parameters, err := tune.Parse("f", content)
		if err != nil && !fail.IsInput(err) || err == nil && len(parameters) == 0 {
			t.Errorf("got %v, %v", parameters, err)
		}
	})
}

func resolve(parameters ...spec.Parameter) (resolved *spec.Tune, warnings []string, err error) {
	declared := player.Options{
		{Name: "Hash", Type: player.Spin, Default: "16", Min: "1", Max: "1024"},
		{Name: "Move_Overhead", Type: player.Spin, Default: "16", Min: "1", Max: "1024"},
		{Name: "Ponder", Type: player.Check, Default: "false"},
		{Name: "LmrBase", Type: player.Spin, Default: "80", Min: "0", Max: "200"},
		{Name: "LmrScale", Type: player.Spin, Default: "0.5", Min: "0", Max: "2"},
		{Name: "Fixed", Type: player.Spin, Default: "1", Min: "1", Max: "1"},
		{Name: "Weight[1]", Type: player.String, Default: "1.25"},
	}
	engine := &spec.Engine{Name: "mine", Options: []spec.Option{{Name: "lmrbase", Value: "90"}}}
	warn := func(warning string) { warnings = append(warnings, warning) }
	resolved, err = tune.Resolve(&spec.Tune{Method: spec.Adaptive, Parameters: parameters}, engine, declared, warn)
	return resolved, warnings, err
}

func TestParametersAreFilledInFromTheEngine(t *testing.T) {
	weight := spec.Parameter{Name: "weight[1]", Min: new(1.0), Max: new(2.0)}
	for want, parameters := range map[string][]spec.Parameter{
		"LmrBase int 90 0 200 10 0.002; LmrScale float 0.5 0 2 0.1 0.002": {{Name: "lmr*"}},
		"LmrBase int 7 0 20 1 0.002; LmrScale float 0.5 0 2 0.1 0.002": {
			{Name: "LmrBase", Start: new(7.0), Max: new(20.0)}, {Name: "Lmr*"},
		},
		"LmrBase int 90 0 200 10 0.002; LmrScale float 0.5 0 2 0.1 0.002; Weight[1] float 1.25 1 2 0.05 0.002": {
			{Name: "*"}, weight,
		},
		"Hash int 16 1 21 1 0.002": {{Name: "Hash", Max: new(21.0)}},
	} {
		resolved, _, err := resolve(parameters...)
		if err != nil || describe(resolved.Parameters) != want || !tune.IsResolved(resolved) {
			t.Errorf("got %+v, %v; want %s", resolved, err, want)
		}
	}
	resolved, warnings, err := resolve(spec.Parameter{Name: "LmrBase", Type: spec.FractionalType})
	if err != nil || resolved.Parameters[0].Type != spec.WholeType || len(warnings) != 1 {
		t.Errorf("a float of a whole option: got %+v, %v, %v", resolved, warnings, err)
	}
}

func TestABadParameterIsNamed(t *testing.T) {
	for want, parameters := range map[string][]spec.Parameter{
		`no option "LmrBas" to tune; did you mean "LmrBase"`: {{Name: "LmrBas"}},
		`pattern "H*" matches no option`:                     {{Name: "H*"}},
		`"Ponder" is a check option`:                         {{Name: "Ponder"}},
		`"Fixed" has an empty range`:                         {{Name: "Fixed"}},
		`"LmrBase" has an empty range, from 100 to 95`:       {{Name: "LmrBase", Min: new(100.0), Max: new(95.0)}},
		`"LmrBase" starts at 90, outside its range`:          {{Name: "LmrBase", Max: new(50.0)}},
		`"LmrBase" is to go from 0 to 300, but the engine`:   {{Name: "LmrBase", Max: new(300.0)}},
		`"LmrBase" takes only whole numbers`:                 {{Name: "LmrBase", Start: new(1.5)}},
		`"LmrScale" is an int, but`:                          {{Name: "LmrScale", Type: spec.WholeType}},
		`"Weight[1]" has no range`:                           {{Name: "Weight*"}},
		`"LmrBase" is listed twice`:                          {{Name: "LmrBase"}, {Name: "lmrbase"}},
	} {
		if _, _, err := resolve(parameters...); !fail.IsInput(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
