package cutechess

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/game"
)

const defaultColumns = "Rank,Name,Elo,Error,Games,Score,DScore"

// column is one of the ranking's.
type column struct {
	title string
	width int // negative to align left
	cell  func(*standing) string
}

// namedFormats are the lists of columns that -resultformat knows by a name.
func namedFormats() map[string]string {
	const (
		rated   = "Rank,Name,Elo,Error,Games"
		counted = rated + ",W,L,D,Points"
		wide    = counted + ",Score,DScore"
	)
	return map[string]string{
		"default":     defaultColumns,
		"minimal":     "Rank,Name",
		"small":       "Rank,Name,Games,Points",
		"short":       "Rank,Name,Elo,Games",
		"ordo":        "Rank,Name,Elo,Points,Games,Score",
		"concise":     rated,
		"with-points": rated + ",Points,Score,DScore",
		"term":        rated + ",Score,Terminations",
		"per-color":   counted + ",wW,wL,wD,bW,bL,bD",
		"draws":       counted + ",Score,DrawStats",
		"wide":        wide,
		"wide2":       wide + ",wScore,bScore",
		"wide3":       "Rank,Name,TC,Elo,Error,Games,WLDStats,DrawStats,Terminations",
	}
}

// columnGroups may stand in a list of columns.
func columnGroups() map[string]string {
	return map[string]string{
		"default":      defaultColumns,
		"WLDStats":     "W,L,D,Points,Score,wW,wL,wD,wScore,bW,bL,bD,bScore",
		"DrawStats":    "DScore,DStale,DMater,DRepet,DMoves,DAdj,DAgree,OtherD",
		"Terminations": "Time,Illegal,Discon,Stall,WrClaim",
	}
}

const usualWidth = 7

func allColumns() map[string]column {
	all := map[string]column{
		"Rank": {"Rank", 4, func(s *standing) string { return strconv.Itoa(s.rank) }},
		"Name": {"Name", -25, func(s *standing) string { return s.name }},
		"TC":   {"TC", 14, func(s *standing) string { return s.timeControl }},
		"Elo": {"Elo", usualWidth, func(s *standing) string {
			elo, _ := eloOf(s.total())
			return fixed(elo, 0)
		}},
		"Error": {"+/-", usualWidth, func(s *standing) string {
			_, margin := eloOf(s.total())
			return fixed(margin, 0)
		}},
	}
	const endings = "Time Illegal Discon Stall WrClaim RegulL RegulW OtherW " +
		"DStale DMater DRepet DMoves DCount DAdj DAgree OtherD"
	for name := range strings.FieldsSeq(endings) {
		all[name] = column{name, usualWidth, func(s *standing) string { return strconv.Itoa(s.byColumn[name]) }}
	}
	addScoreColumns(all)
	return all
}

// addScoreColumns adds those that exist for each colour too. Their long names, such as WWins, are Arbiter's.
func addScoreColumns(all map[string]column) {
	percent := func(share float64) string { return fixed(100*share, 1) + "%" }
	for name, figure := range map[string]func(dropin.Score) string{
		"Games":  func(s dropin.Score) string { return strconv.Itoa(s.Games()) },
		"Wins":   func(s dropin.Score) string { return strconv.Itoa(s.Wins) },
		"Losses": func(s dropin.Score) string { return strconv.Itoa(s.Losses) },
		"Draws":  func(s dropin.Score) string { return strconv.Itoa(s.Draws) },
		"Points": func(s dropin.Score) string { return fixed(s.Points(), 1) },
		"Score":  func(s dropin.Score) string { return percent(share(s)) },
		"DScore": func(s dropin.Score) string { return percent(drawShare(s)) },
	} {
		title := strings.Replace(name, "DScore", "Draw", 1)
		all[name] = column{title, usualWidth, func(s *standing) string { return figure(s.total()) }}
		for side, letter := range []string{"W", "B"} {
			cell := func(s *standing) string { return figure(s.byColour[side]) }
			all[letter+name] = column{letter + title, usualWidth, cell}
		}
	}
	all["Points"] = column{"Points", usualWidth + 1, all["Points"].cell}
	all["W"], all["L"], all["D"] = all["Wins"], all["Losses"], all["Draws"]
	for side, letter := range []string{"W", "B"} {
		small := strings.ToLower(letter)
		all[small+"W"] = all[letter+"Wins"]
		all[small+"L"] = column{letter + "Loss.", usualWidth, all[letter+"Losses"].cell}
		all[small+"D"] = all[letter+"Draws"]
		all[small+"Score"] = column{game.Color(side).String(), usualWidth, all[letter+"Score"].cell}
		all[small+"DScore"] = all[letter+"DScore"]
	}
}

// columnsOf reads the value of -resultformat. cutechess-cli passes over a name that it cannot fill.
func columnsOf(format string) (columns []column, unknown []string) {
	if list, named := namedFormats()[strings.TrimSpace(format)]; named {
		format = list
	}
	for group, list := range columnGroups() {
		format = strings.ReplaceAll(format, group, list)
	}
	all := allColumns()
	for name := range strings.SplitSeq(strings.ReplaceAll(format, " ", ""), ",") {
		if found, known := all[name]; known {
			columns = append(columns, found)
		} else if name != "" {
			unknown = append(unknown, name)
		}
	}
	return columns, unknown
}

// formatHelp answers -resultformat help.
func formatHelp() string {
	help := "-resultformat takes the name of a format, or columns and groups with commas between them.\n"
	list := func(heading string, lists map[string]string) {
		help += "\n" + heading + ":\n"
		for _, name := range slices.Sorted(maps.Keys(lists)) {
			help += "  " + name + " = " + lists[name] + "\n"
		}
	}
	list("Formats", namedFormats())
	list("Groups", columnGroups())
	return help + "\nColumns:\n  " + strings.Join(slices.Sorted(maps.Keys(allColumns())), " ") + "\n"
}
