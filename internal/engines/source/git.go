package source

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/engines/proc"
)

// git is a way to run the git program.
type git struct {
	dir      string
	env      []string
	settings []string // key=value, over those of the user's config
}

// refusal is a run of git that ended with an error status.
type refusal struct {
	command string
	status  int
	message string
}

func (r *refusal) Error() string { return fmt.Sprintf("git %s: %s", r.command, r.message) }

// refused tells a run of git that failed from one that was cancelled or could not start.
func refused(err error) (*refusal, bool) { return errors.AsType[*refusal](err) }

// feed runs git on the input, and returns its output as it is.
func (g git) feed(ctx context.Context, input string, args ...string) (string, error) {
	var stdout, stderr strings.Builder
	command := exec.CommandContext(ctx, "git", append(g.options(), args...)...)
	command.Dir = g.dir
	command.Env = append(environment(command.Environ()), g.env...)
	command.Stdin = strings.NewReader(input)
	command.Stdout = &stdout
	command.Stderr = &stderr
	command.WaitDelay = time.Second // a credential cache or an ssh master may keep the pipes open
	detach(command)
	err := command.Run()
	exit, exited := errors.AsType[*exec.ExitError](err)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return "", fail.Inputf("git is not installed, or not on the PATH; install it to build from a repository")
	case exited:
		return "", &refusal{command: args[0], status: exit.ExitCode(), message: complaint(stderr.String(), exit)}
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return "", fmt.Errorf("running git %s: %w", args[0], err)
	}
	return stdout.String(), nil
}

// run returns git's output without the final line break.
func (g git) run(ctx context.Context, args ...string) (string, error) {
	out, err := g.feed(ctx, "", args...)
	return strings.TrimSuffix(out, "\n"), err
}

// ask is run for the commands that say "there is none" with status 1. The answer is then empty.
func (g git) ask(ctx context.Context, args ...string) (string, error) {
	out, err := g.run(ctx, args...)
	if r, ok := refused(err); ok && r.status == 1 {
		return "", nil
	}
	return out, err
}

// records splits the output of a command that was given -z.
func records(out string) []string {
	return strings.FieldsFunc(out, func(r rune) bool { return r == 0 })
}

// with adds settings to a copy.
func (g git) with(settings ...string) git {
	g.settings = slices.Concat(g.settings, settings)
	return g
}

func (g git) options() (options []string) {
	for _, setting := range g.settings {
		options = append(options, "-c", setting)
	}
	return options
}

// environment drops what would point git at another repository, as in a hook, and forbids every prompt.
func environment(inherited []string) []string {
	dropped := []string{
		"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_IMPLICIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX",
		"GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH", "GIT_NAMESPACE",
		"GIT_GRAFT_FILE", "GIT_SHALLOW_FILE", "GIT_CONFIG", "GIT_ATTR_SOURCE", proc.TokenVariable,
	}
	kept := slices.DeleteFunc(inherited, func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(dropped, name)
	})
	return append(kept,
		"GIT_OPTIONAL_LOCKS=0",
		"GIT_TERMINAL_PROMPT=0",
		"GIT_ASKPASS=",
		"SSH_ASKPASS_REQUIRE=never",
		"GCM_INTERACTIVE=never",
		"LC_ALL=C", // one message is recognised by its text
	)
}

// complaint puts git's error output on one line.
func complaint(stderr string, exit error) string {
	const longest = 1000
	message := strings.Join(strings.Fields(strings.ReplaceAll(stderr, "fatal: ", "")), " ")
	if message == "" {
		return exit.Error()
	}
	return text.Clip(text.Clean(message), longest)
}
