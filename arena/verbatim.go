package arena

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
	"arbiter/internal/tournament/spec"
)

// isVerbatim tells whether an engine's options and reports go by the convention UCIIsVerbatim.
func (a *Arena) isVerbatim(settings *spec.Engine) bool {
	return a.conventions.UCIIsVerbatim && settings.Protocol == "" && !a.tournament.Variant.IsInfinite()
}

// admitVerbatim takes each option that the convention lets pass, and has a complaint for each other.
func (a *Arena) admitVerbatim(e *entrant, settings *spec.Engine) {
	given := settings.AsGiven
	if given == nil {
		given = settings.Options
	}
	var threads, others []Setting
	for _, option := range given {
		if option.Name == "Threads" {
			threads = append(threads, Setting{Name: option.Name, Value: option.Value})
		} else {
			others = append(others, Setting{Name: option.Name, Value: option.Value})
		}
	}
	wanted := slices.Concat(threads, others)
	if name, value := a.tournament.Variant.Option(); name != "" {
		wanted = append(wanted, Setting{Name: name, Value: value})
	}
	for _, setting := range wanted {
		if complaint := complaintOf(settings.Name, setting, e.index); complaint != "" {
			e.complaints = append(e.complaints, complaint)
		} else {
			e.setup.Options = append(e.setup.Options, setting)
		}
	}
	e.setup.Verbatim = true
	e.setup.KeepReports = true
}

// complaintOf is empty for a setting that is to be sent.
func complaintOf(engine string, setting Setting, declared player.Index) string {
	option, found := declared.Find(setting.Name)
	if !found || option.Name != setting.Name {
		return engine + " doesn't have option " + setting.Name
	}
	value := setting.Value
	valid := !text.HasControl(value)
	switch option.Type {
	case player.Button:
		valid = value == "true" || value == ""
	case player.Check:
		valid = value == "true" || value == "false"
	case player.Combo:
		valid = slices.Contains(strings.Fields(strings.Join(option.Choices, " ")), value)
	case player.Spin:
		number, reader, readable := leadingNumber(value, option.Fractional())
		if !readable {
			return fmt.Sprintf("Failed to set option %s with value %s for engine %s: %s",
				setting.Name, value, engine, reader)
		}
		least, leastErr := strconv.ParseFloat(option.Min, 64)
		most, mostErr := strconv.ParseFloat(option.Max, 64)
		valid = valid && (leastErr != nil || number >= least) && (mostErr != nil || number <= most)
	}
	if !valid {
		return fmt.Sprintf("Invalid value for option %s; %s", setting.Name, value)
	}
	return ""
}

// leadingNumber reads as much of a text as the functions of C++ do, and names the one that applies.
func leadingNumber(value string, fractional bool) (number float64, reader string, ok bool) {
	pattern, reader := `^[+-]?\d+`, "stoi"
	if fractional {
		pattern, reader = `^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?`, "stod"
	}
	number, err := strconv.ParseFloat(regexp.MustCompile(pattern).FindString(strings.TrimSpace(value)), 64)
	return number, reader, err == nil
}

// repeatComplaints comes before each game. Without a front end to repeat them, each is a warning that comes once.
func (a *Arena) repeatComplaints(index int) {
	for _, complaint := range a.entrants[index].complaints {
		if a.options.Remark != nil {
			a.remark(complaint)
		} else {
			a.warn("%s", complaint)
		}
	}
}
