package arena

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/engines/player"
	"arbiter/internal/tournament/spec"
)

// warnedOfLiterally warns of an option that cannot be set just as it is written, and tells whether it did.
func (a *Arena) warnedOfLiterally(engine *spec.Engine, option spec.Option, declared player.Options) bool {
	found, _ := declared.Find(option.Name)
	switch {
	case found.Name != option.Name || found.Alias || engine.Protocol == "" && isReserved(option.Name):
		a.remark(engine.Name + " doesn't have option " + option.Name)
	case !takesLiterally(found, option.Value):
		a.remark(fmt.Sprintf("Invalid value for option %s: %s", option.Name, option.Value))
	default:
		return false
	}
	return true
}

// isReserved knows the UCI options that are the manager's business.
func isReserved(name string) bool {
	return name == "Ponder" || strings.HasPrefix(name, "UCI_") && name != "UCI_LimitStrength" && name != "UCI_Elo"
}

func takesLiterally(option player.Option, value string) bool {
	switch option.Type {
	case player.Button:
		return false
	case player.Check:
		return value == "true" || value == "false"
	case player.Combo:
		return slices.Contains(option.Choices, value)
	case player.Spin:
		_, notWhole := strconv.ParseInt(value, 10, 32)
		_, outOfRange := option.Accept(value)
		return notWhole == nil && outOfRange == nil
	}
	return true
}
