package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"arbiter/builtin-engine/internal/eval"
	"arbiter/builtin-engine/internal/search"
	"arbiter/internal/rules/chess"
)

// stage says how one ply is added.
type stage struct {
	depth int // of the search after each move
	keep  int // the most positions that go on
}

// The early plies are few and shared by many openings, so they get the deeper searches.
var bundledPlan = []stage{{4, 7}, {3, 49}, {3, 300}, {2, 1000}, {2, 2800}, {1, 7000}, {1, 17_000}, {1, 50_000}}

const (
	window     = 40 // how far below the best move a candidate may score, in centipawns
	balance    = 50 // how far from level an opening may score
	checkDepth = 3
	// Without a cap, slow openings, in which every move scores alike, would crowd out the sharp ones.
	maxCandidates = 7

	centreFiles = chess.FileA<<3 | chess.FileA<<4
)

// node is a position and the moves that led to it.
type node struct {
	position chess.Position
	line     string
}

type grower struct{ searcher *search.Searcher }

// generate returns the sorted openings, as many as the last stage keeps.
func generate(plan []stage, seed uint64) ([]string, error) {
	start, err := chess.ParseFEN(chess.StartFEN, chess.Standard)
	if err != nil {
		return nil, err
	}
	g := grower{search.New(1, 1)}
	g.searcher.Parameters = search.Frozen()
	random := rand.New(rand.NewPCG(seed, 0))
	level := []node{{position: start}}
	for ply, stage := range plan {
		level = g.expand(level, stage.depth)
		random.Shuffle(len(level), func(i, j int) { level[i], level[j] = level[j], level[i] })
		if ply == len(plan)-1 {
			return g.harvest(level, stage.keep)
		}
		level = level[:min(len(level), stage.keep)]
	}
	return nil, errors.New("the plan has no stage")
}

// expand returns the distinct positions that a candidate move reaches.
func (g grower) expand(parents []node, depth int) (children []node) {
	seen := map[uint64]bool{}
	for i := range parents {
		parent := &parents[i]
		for _, m := range g.candidates(&parent.position, depth) {
			child := parent.position
			child.Make(m)
			if !seen[child.Key()] {
				seen[child.Key()] = true
				children = append(children, node{child, parent.line + " " + parent.position.UCI(m)})
			}
		}
	}
	return children
}

func (g grower) candidates(p *chess.Position, depth int) []chess.Move {
	moves := slices.DeleteFunc(p.LegalMoves(nil), func(m chess.Move) bool { return looksOdd(p, m) })
	scores := map[chess.Move]search.Score{}
	for _, m := range moves {
		next := *p
		next.Make(m)
		scores[m] = -g.analyse(&next, depth).Score
	}
	slices.SortStableFunc(moves, func(a, b chess.Move) int { return cmp.Compare(scores[b], scores[a]) })
	count := 0
	for count < min(len(moves), maxCandidates) && scores[moves[count]] >= scores[moves[0]]-window {
		count++
	}
	return moves[:count]
}

// looksOdd picks out quiet moves that break the rules of development, whose harm lies beyond a shallow search.
func looksOdd(p *chess.Position, m chess.Move) bool {
	if p.IsCapture(m) || m.IsCastling() {
		return false
	}
	us := p.Turn()
	from := m.From()
	to := m.To()
	kind := p.At(from).Kind()
	firstRank := 7 * int(us)
	if kind == chess.Pawn {
		return false
	}
	attacked := p.Attackers(from, p.Occupied())&p.OfColor(us.Other()) != 0
	homePawns := p.Men(us, chess.Pawn) & (chess.Rank1 << (8 * firstRank)).Forward(us)
	return kind == chess.King || to.Rank() == firstRank ||
		from.Rank() != firstRank && !attacked ||
		kind == chess.Knight && (chess.FileA|chess.FileH).Has(to) ||
		(homePawns & centreFiles).Forward(us).Has(to)
}

func (g grower) harvest(leaves []node, count int) ([]string, error) {
	var lines []string
	for i := 0; i < len(leaves) && len(lines) < count; i++ {
		if g.isLevelAndQuiet(&leaves[i].position) {
			lines = append(lines, strings.TrimSpace(leaves[i].line))
		}
	}
	if len(lines) < count {
		return nil, fmt.Errorf(
			"only %d of %d candidates are level and quiet, and %d are needed; keep more at each stage",
			len(lines), len(leaves), count)
	}
	slices.Sort(lines)
	return lines, nil
}

func (g grower) isLevelAndQuiet(p *chess.Position) bool {
	if p.InCheck() || !isLevel(search.Score(eval.Evaluate(p))) {
		return false
	}
	result := g.analyse(p, checkDepth)
	return len(result.PV) > 0 && isLevel(result.Score) && !p.IsCapture(result.PV[0])
}

func isLevel(score search.Score) bool { return -balance <= score && score <= balance }

func (g grower) analyse(p *chess.Position, depth int) search.Result {
	return g.searcher.Search(context.Background(), search.Query{Position: p, Limits: search.Limits{Depth: depth}}, nil)
}
