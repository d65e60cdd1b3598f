package tune

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/tournament/spec"
)

const largestFile = 1 << 20

const lineExample = "as in: LmrBase, int, 80, 0, 200, 10, 0.002"

// ReadFile reads parameters in OpenBench's or weather-factory's form.
func ReadFile(path string) ([]spec.Parameter, error) {
	content, err := textfile.ReadAll(path, largestFile)
	if err != nil {
		return nil, err
	}
	return Parse(path, content)
}

// Parse reads the text of a file of parameters.
func Parse(path, content string) ([]spec.Parameter, error) {
	parse := parseLines
	if strings.HasPrefix(strings.TrimSpace(content), "{") {
		parse = parseJSON
	}
	parameters, err := parse(path, content)
	if err == nil && len(parameters) == 0 {
		err = fail.At(path, "the file has no parameters; write one to a line, %s", lineExample)
	}
	return parameters, err
}

// parseLines reads OpenBench's form: name, type, start, min, max, c_end and r_end.
func parseLines(path, content string) (parameters []spec.Parameter, err error) {
	number := 0
	for line := range strings.Lines(content) {
		number++
		origin := fmt.Sprintf("%s:%d", path, number)
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") {
			continue
		}
		fields := fieldsOf(line)
		isHeader := len(parameters) == 0 && len(fields) > 1 && strings.EqualFold(fields[1], "type")
		if len(fields) == 0 || isHeader {
			continue
		}
		p, err := parseFields(fields)
		if err != nil {
			return nil, fail.At(origin, "%w", err)
		}
		p.Origin = origin
		parameters = append(parameters, p)
	}
	return parameters, nil
}

// fieldsOf also takes a line as a spreadsheet saves it: with quotes, other separators, or empty cells at its end.
func fieldsOf(line string) (fields []string) {
	reader := csv.NewReader(strings.NewReader(line))
	reader.LazyQuotes = true
	for _, separator := range []string{";", "\t"} {
		if strings.Count(line, separator) > strings.Count(line, ",") {
			reader.Comma = rune(separator[0])
		}
	}
	reader.TrimLeadingSpace = reader.Comma != '\t'
	cells, _ := reader.Read() // with lazy quotes only an empty line fails
	for _, cell := range cells {
		fields = append(fields, strings.TrimSpace(cell))
	}
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

func parseFields(fields []string) (p spec.Parameter, err error) {
	titles := []string{"name", "type", "start", "min", "max", "c_end", "r_end"}
	p.Name = fields[0]
	name := text.Clip(p.Name, 80)
	if len(fields) != len(titles) && len(fields) != len(titles)-2 {
		return p, fmt.Errorf("the line of %q has %s, and needs %s, %s",
			name, text.Count(len(fields), "value"), strings.Join(titles, ", "), lineExample)
	}
	p.Type = strings.ToLower(fields[1])
	if p.Type != spec.WholeType && p.Type != spec.FractionalType {
		return p, fmt.Errorf("the type of parameter %q must be int or float, not %.20q", name, fields[1])
	}
	numbers := make([]*float64, len(titles))
	for i := 2; i < len(fields); i++ {
		if numbers[i] = parsed(fields[i]); numbers[i] == nil {
			return p, fmt.Errorf("the %s of parameter %q must be a number, with a point for decimals, not %.20q",
				titles[i], name, fields[i])
		}
	}
	p.Start, p.Min, p.Max = numbers[2], numbers[3], numbers[4]
	if len(fields) == len(titles) {
		p.CEnd, p.REnd = *numbers[5], *numbers[6]
	}
	return p, checkRead(p)
}

// checkRead lets a step or rate of 0 pass, which stands for the usual one.
func checkRead(p spec.Parameter) error {
	const longestName = 200
	switch {
	case p.Name == "" || len(p.Name) > longestName || text.HasControl(p.Name):
		return fmt.Errorf("%.40q cannot be the name of an option", p.Name)
	case p.CEnd < 0 || p.REnd < 0:
		return fmt.Errorf("the step and the rate of parameter %q must be above 0", p.Name)
	}
	return nil
}

// parseJSON reads weather-factory's config.json. It keeps the order of the file.
func parseJSON(path, content string) (parameters []spec.Parameter, err error) {
	const example = `as in {"LmrBase": {"value": 80, "min_value": 0, "max_value": 200, "step": 10}}`
	decoder := json.NewDecoder(strings.NewReader(content))
	decoder.DisallowUnknownFields()
	line, counted := 1, int64(0)
	origin := func(offset int64) string {
		line += strings.Count(content[counted:max(counted, offset)], "\n")
		counted = max(counted, offset)
		return fmt.Sprintf("%s:%d", path, line)
	}
	var whole json.RawMessage
	if syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(content), &whole)); broken {
		return nil, fail.At(origin(syntax.Offset-1), "this is not JSON: %w; write it %s", syntax, example)
	}
	_, _ = decoder.Token() // the syntax is sound, so this is the brace, and each key is a string
	for decoder.More() {
		key, _ := decoder.Token()
		p := spec.Parameter{Name: fmt.Sprint(key), Origin: origin(decoder.InputOffset())}
		var entry struct {
			Value *float64 `json:"value"`
			Min   *float64 `json:"min_value"`
			Max   *float64 `json:"max_value"`
			Step  float64  `json:"step"`
		}
		if err := decoder.Decode(&entry); err != nil {
			return nil, fail.At(p.Origin, "parameter %.80q takes only the numbers value, min_value, max_value "+
				"and step, %s", p.Name, example)
		}
		p.Start, p.Min, p.Max, p.CEnd = entry.Value, entry.Min, entry.Max, entry.Step
		if !hasFraction(p) {
			p.Type = spec.WholeType // the form has no types, and its own tuner sends whole numbers
		}
		if err := checkRead(p); err != nil {
			return nil, fail.At(p.Origin, "%w", err)
		}
		parameters = append(parameters, p)
	}
	return parameters, nil
}
