package project

import "regexp"

// expand replaces each reference to a known variable. The pattern's first group is the variable's name.
func expand(text string, reference *regexp.Regexp, variables map[string]string) string {
	// Variables may refer to themselves.
	const deepest, longest = 5, 4 << 10
	for range deepest {
		if len(text) > longest {
			break
		}
		text = reference.ReplaceAllStringFunc(text, func(found string) string {
			if value, ok := variables[reference.FindStringSubmatch(found)[1]]; ok && len(value) <= longest {
				return value
			}
			return found
		})
	}
	return text
}
