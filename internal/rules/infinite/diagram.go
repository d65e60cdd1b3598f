package infinite

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// Diagram draws the matrix, and then each domain that holds men.
func (p *Position) Diagram() string {
	men := p.living()
	if p.single() {
		return drawDomain(men)
	}
	var domains, loners []string
	cells := map[[2]int32]string{}
	for len(men) > 0 {
		at := men[0].At
		count := slices.IndexFunc(men, func(m Man) bool { return !m.At.sameDomain(at) })
		if count < 0 {
			count = len(men)
		}
		cell := strconv.Itoa(count)
		if count == 1 {
			cell = string(men[0].Piece.Letter())
			loners = append(loners, cell+p.name(at))
		} else {
			domains = append(domains, "\nDomain "+at.domainName()+"\n"+drawDomain(men[:count]))
		}
		cells[[2]int32{int32(at.DomainFile), int32(at.DomainRank)}] = cell
		men = men[count:]
	}
	fileLabel := func(file int32) string { return strings.ToUpper(fileName(file)) }
	text := "Matrix (a number counts the men in a domain)\n" +
		drawGrid(span(0, int32(p.Files)-1), span(0, int32(p.Ranks)-1), cells, fileLabel)
	if len(loners) > 0 {
		text += "\nAlone in their domains\n"
	}
	for line := range slices.Chunk(loners, 8) {
		text += strings.Join(line, " ") + "\n"
	}
	return text + strings.Join(domains, "")
}

func span(first, last int32) (all []int32) {
	for i := first; i <= last; i++ {
		all = append(all, i)
	}
	return all
}

func drawDomain(men []Man) string {
	files := span(0, 7)
	ranks := span(0, 7)
	cells := map[[2]int32]string{}
	for _, man := range men {
		files, ranks = append(files, man.At.File), append(ranks, man.At.Rank)
		cells[[2]int32{man.At.File, man.At.Rank}] = string(man.Piece.Letter())
	}
	return drawGrid(bridged(files), bridged(ranks), cells, fileName)
}

// elided stands for a long stretch of empty lines.
const elided = math.MinInt32

// bridged sorts files or ranks, fills the short gaps between them, and marks the long ones.
func bridged(lines []int32) []int32 {
	const longestGap = 4
	slices.Sort(lines)
	all := []int32{lines[0]}
	for _, line := range lines {
		if last := all[len(all)-1]; line-last > longestGap {
			all = append(all, elided, line)
		} else {
			all = append(all, span(last+1, line)...)
		}
	}
	return all
}

func drawGrid(files, ranks []int32, cells map[[2]int32]string, nameFile func(int32) string) string {
	label := func(line int32, name func(int32) string) string {
		if line == elided {
			return "~"
		}
		return name(line)
	}
	var text strings.Builder
	grid := tabwriter.NewWriter(&text, 0, 0, 1, ' ', tabwriter.AlignRight)
	for _, rank := range slices.Backward(ranks) {
		fmt.Fprintf(grid, "%s \t", label(rank, rankName))
		for _, file := range files {
			empty := "."
			if file == elided || rank == elided {
				empty = "~"
			}
			fmt.Fprintf(grid, "%s\t", cmp.Or(cells[[2]int32{file, rank}], empty))
		}
		fmt.Fprintln(grid)
	}
	for _, file := range files {
		fmt.Fprintf(grid, "\t%s", label(file, nameFile))
	}
	fmt.Fprintln(grid, "\t")
	_ = grid.Flush() // it writes to memory
	return text.String()
}
