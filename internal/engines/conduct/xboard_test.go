package conduct_test

import (
	"strings"
	"testing"

	"arbiter/internal/engines/conduct"
	"arbiter/internal/engines/proc"
	"arbiter/internal/testkit/scripted"
)

func TestMain(m *testing.M) { scripted.Main(m) }

func checkXboard(t *testing.T, rules ...scripted.Rule) conduct.Report {
	engine := scripted.New(t, scripted.Script{Xboard: true, Rules: rules, Info: []string{"4 0 0 9000 e4"},
		Features: `myname="Old" ping=1 setboard=1 san=1 nps=1 variants="normal,fischerandom" option="X -spin 1 0 2"`})
	command := proc.Command{Path: engine.Path, Args: engine.Args}
	subject := conduct.Subject{Command: command, Xboard: true, Deadline: scripted.Patience}
	report, err := conduct.Run(t.Context(), subject, func(conduct.Result) {})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestAGoodXboardEnginePasses(t *testing.T) {
	t.Parallel()
	for _, result := range checkXboard(t).Checks {
		if result.Status == conduct.Fault || result.Status == conduct.Skipped {
			t.Errorf("got %+v", result)
		}
	}
}

func TestFaultsOfXboardEngines(t *testing.T) {
	t.Parallel()
	for want, rule := range map[string]scripted.Rule{
		"a game that is not over":   scripted.On("go", scripted.Usual(), scripted.Say("1/2-1/2 {bored}")),
		"refuses the legal move a3": scripted.On("a3", scripted.Say("Illegal move: a3")),
		"exit status 3":             scripted.On("go", scripted.Exit(3)),
	} {
		const depthCheck = 2
		got := checkXboard(t, rule).Checks[depthCheck]
		if got.Status != conduct.Fault || !strings.Contains(got.Detail, want) {
			t.Errorf("got %+v, want a fault with %q", got, want)
		}
	}
}
