package spec

// MostAnchorElo is how far from 0 an anchor of a list may lie.
const MostAnchorElo = 20_000

// List says which games make a rating list, and who is who in it.
type List struct {
	Path string // of its file; empty for a list that only flags describe
	Name string
	// AllRuns stands for every stored run that rates engines, beside those in Runs.
	AllRuns bool
	Runs    []Mention
	PGN     []string // paths

	Anchors []Anchor  // of two for one player, one from the command line holds
	Aliases []Alias   // each old name once, and with no cycle
	Exclude []Mention // engines whose games do not count
	// MinGames keeps engines with fewer games out of the table. Their games count.
	MinGames int

	MergeAllBuilds bool
	MergeBuilds    []Mention
	WhiteAdvantage bool
}

// Mention is the name of an engine or a run, with where it was written.
type Mention struct {
	Name   string
	Origin string // such as "list.yaml:7"; empty for the command line
}

// Anchor is a rating that is given.
type Anchor struct {
	Mention
	Elo float64
}

// Alias has the engine that it mentions rated under another name.
type Alias struct {
	Mention
	New string
}
