package config

import (
	"fmt"
	"os"
	"regexp"
	"strings"
)

// YAML gives braces a meaning inside {...} and [...], so ${NAME} travels through its parser in private-use brackets.
var (
	variable       = regexp.MustCompile(`\$?\$\{([A-Za-z_]\w*(?::-[^{}\n]*)?)\}`)
	hiddenVariable = regexp.MustCompile(`\$?\$\x{E000}[^\x{E001}]*\x{E001}`)
)

func hideVariables(text string) string {
	return variable.ReplaceAllStringFunc(text, strings.NewReplacer("{", "\ue000", "}", "\ue001").Replace)
}

// expandVariables replaces a hidden ${NAME} or ${NAME:-default}. $${NAME} stays as ${NAME}.
// It gives up soon after the variables have filled so many bytes.
func expandVariables(text string, room int) (expanded string, err error) {
	if !strings.Contains(text, "$\ue000") {
		return text, nil
	}
	expanded = hiddenVariable.ReplaceAllStringFunc(text, func(match string) string {
		if room < 0 {
			return ""
		}
		inner := strings.Trim(match, "$\ue000\ue001")
		if strings.HasPrefix(match, "$$") {
			return "${" + inner + "}"
		}
		name, fallback, hasFallback := strings.Cut(inner, ":-")
		value, set := os.LookupEnv(name)
		if value == "" && hasFallback {
			return fallback
		}
		if !set {
			err = fmt.Errorf("the environment variable %s is not set; set it, or write ${%s:-default}", name, name)
		}
		room -= len(value)
		return value
	})
	return expanded, err
}
