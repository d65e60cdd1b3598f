package main

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"arbiter/internal/engines/project"
	"arbiter/internal/engines/source"
	"arbiter/internal/tournament/config"
)

// initProject writes the project file at the root of the repository, where test looks for it.
func initProject(c *cli.Context) error {
	root := "."
	repository, err := source.Open(c.Context, root)
	if err == nil {
		root = repository.Root
	} else {
		warn("arbiter test will need a git repository: " + err.Error())
	}
	kind, known := project.Recognise(root)
	if known {
		say(fmt.Sprintf("This is a %s project, built with: %s", kind.Name, kind.Build))
	} else {
		kind.Build = "make -j EXE={out}"
		kind.Doubt = "no Make, Cargo, Go, CMake or .NET project was found here; set build to the command that builds it"
	}
	if kind.Doubt != "" {
		warn(kind.Doubt)
	}
	path := cmp.Or(c.String("output"), filepath.Join(root, config.ProjectFile))
	return writeExample(c, path, config.ProjectExample(kind.Build), "Test a branch with: arbiter test BRANCH")
}
