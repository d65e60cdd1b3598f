package results

import (
	"arbiter/internal/base/table"
	"arbiter/internal/formats/eco"
	"arbiter/internal/formats/pgnfile"
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/runs"
	"arbiter/internal/tournament/standings"
	"arbiter/internal/tournament/tally"
)

// What is stored.
type (
	// Run describes a stored run.
	Run = runs.Run
	// Status is the state of a run.
	Status = runs.Status
	// Engine is a player as a run recorded it.
	Engine = runs.Engine
	// Conditions are the book, limits and options of a run.
	Conditions = runs.Conditions
	// EngineConditions are one engine's limits and options.
	EngineConditions = runs.EngineConditions
	// Test is an SPRT as a run stores it.
	Test = runs.Test
	// TestCounting is how a front end feeds the test that it judges.
	TestCounting = runs.Counting
	// EarlierScore is what such a test has resumed from.
	EarlierScore = runs.Earlier
	// TestSamples are the games and pairs of that score.
	TestSamples = runs.Samples
	// BracketRules shape a Swiss or a knockout.
	BracketRules = bracket.Rules
	// BracketRace makes the matches of a knockout end as soon as they are decided.
	BracketRace = bracket.Race
	// Outcome is all that statistics need to know of a game.
	Outcome = game.Outcome
	// Thinking is how long one side thought in a game, and over how many moves.
	Thinking = game.Thinking
	// Opening is an ECO code with its name.
	Opening = eco.Opening
	// Forfeit is the stored evidence of an engine's fault.
	Forfeit = runs.Forfeit
	// SetAside says that a worker was suspended, and how many games were set aside on its account.
	SetAside = runs.SetAside
	// Filter picks some of a run's games. Empty fields pick all.
	Filter = runs.Filter
	// GameLine is a game in a list.
	GameLine = runs.GameLine
	// GameSet is a set of game numbers. The zero value is empty.
	GameSet = game.Set
	// Mended is what had to be done to a PGN file.
	Mended = pgnfile.Mended
)

// The states of a run.
const (
	Running     = runs.Running
	Interrupted = runs.Interrupted
	Finished    = runs.Finished
	Failed      = runs.Failed
)

// The figures of one run. Their JSON is that of the commands.
type (
	// Summary is a run with its figures. Its methods Text, Markdown and CSV write it out.
	Summary = standings.Summary
	// Row is one engine's line of the table.
	Row = standings.Row
	// Score counts games from one side.
	Score = standings.Score
	// Opponent is an engine's score against one other.
	Opponent = standings.Opponent
	// Rating is an engine's place in a fit.
	Rating = standings.Rating
	// Figure is a number that may not exist; ask its method Exists.
	Figure = standings.Figure
	// Estimate is what games between two engines say about the first.
	Estimate = standings.Estimate
	// Match is an estimate with the engines that it is about.
	Match = standings.Match
	// TestState is where a run's SPRT stands.
	TestState = standings.TestState
	// Tuning is where a tune stands.
	Tuning = standings.Tuning
	// TunedParameter is what the games say of one parameter.
	TunedParameter = standings.TunedParameter
	// Slowdown says that one of two engines is clearly slower than the other.
	Slowdown = standings.Slowdown
	// Step is the log-likelihood ratio after so many games.
	Step = standings.Step
	// Pairing is a match in a Swiss or a knockout.
	Pairing = standings.Pairing
	// SwissPlace is what ranks an engine in a Swiss.
	SwissPlace = standings.SwissPlace
	// KnockoutPlace is what ranks an engine in a knockout.
	KnockoutPlace = standings.KnockoutPlace
	// Worker is one machine's part in a run.
	Worker = standings.Worker
	// Breakdown splits a run's results by opening or by start position.
	Breakdown = standings.Breakdown
	// OpeningRow is the results of one opening or start position.
	OpeningRow = standings.OpeningRow
	// Section is a table with its heading.
	Section = standings.Section
	// Table is a header and rows of text.
	Table = table.Table
	// Cell is a cell of a table, with its alignment.
	Cell = table.Cell
)

// Ratings across runs.
type (
	// Pool gathers the games of several runs for one rating list.
	Pool = tally.Pool
	// List is a rating list.
	List = standings.List
	// Listed is one line of a rating list.
	Listed = standings.Listed
	// PastRating is an engine's rating in one run.
	PastRating = standings.PastRating
)

// NewPool starts an empty pool for [Store.AddToPool].
func NewPool() *Pool { return tally.NewPool() }
