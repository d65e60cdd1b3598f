package config

import (
	_ "embed" // for the example
	"strings"
)

//go:embed example.yaml
var projectExample string

// ProjectExample is a commented project file with a build command.
func ProjectExample(build string) string {
	return strings.Replace(projectExample, "BUILD", textScalar(build).Value, 1)
}
