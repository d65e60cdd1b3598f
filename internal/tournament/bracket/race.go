package bracket

import (
	"math/bits"
	"slices"

	"arbiter/internal/base/lots"
)

// Race makes each match of a knockout end as soon as it is decided, and has the tree filled in another way.
// A stage then lists a match once for each game that it is sure to need.
type Race struct {
	On bool `json:"on"`
	// OneByOne finishes each match before the next begins.
	OneByOne bool `json:"one_by_one"`
	// DrawsBefore is how many of the seed's lots have been drawn for other ends.
	DrawsBefore int `json:"draws_before"`
}

// Nobody is the opponent of a player who has a bye.
const Nobody = -1

// Draws is how many lots a race takes, to place the players who are not seeded.
func (r Rules) Draws() int { return max(0, r.Players-r.Seeds) }

// drawRace puts each rank at the place whose number has its bits in reverse, so the first meets the first of the lower
// half. A bye for one of the best pushes that opponent on to a free place.
func (b *Bracket) drawRace(seed uint64) {
	players := b.rules.Players
	stream := lots.New(seed)
	stream.Skip(b.rules.Race.DrawsBefore)
	ranked := make([]int, players)
	for i := range ranked {
		ranked[i] = i
	}
	for rank := b.rules.Seeds; rank < players; rank++ {
		at := rank + stream.Below(players-rank)
		drawn := ranked[at]
		ranked = slices.Insert(slices.Delete(ranked, at, at+1), rank, drawn)
	}
	depth := bits.Len(uint(players - 1))
	size := 1 << depth
	for opponent := size / 2; len(ranked) < size; opponent++ {
		ranked = append(ranked, ranked[opponent])
		ranked[opponent] = Nobody
	}
	b.ranks = make([]int, players)
	b.field = make([]int, size)
	for rank, player := range ranked {
		b.field[bits.Reverse(uint(rank))>>(bits.UintSize-depth)] = player
		if player != Nobody {
			b.ranks[player] = rank
		}
	}
}

func (b *Bracket) advanceRace() {
	for {
		if games := b.sureGames(); len(games) > 0 {
			b.beginStage(games, 1)
			return
		}
		if b.round > 0 {
			b.field = nil
			for _, match := range b.Tree[b.round-1] {
				b.field = append(b.field, match.Winner)
			}
		}
		if len(b.field) == 1 {
			return
		}
		b.pairRace()
	}
}

func (b *Bracket) pairRace() {
	b.round++
	var round []*Match
	for two := range slices.Chunk(b.field, 2) {
		match := &Match{Round: b.round, Players: [2]int(two), Winner: -1}
		round = append(round, match)
		b.places[two[0]].Reached = b.round
		if two[1] == Nobody {
			b.places[two[0]].Byes++
			b.win(match, two[0])
			continue
		}
		b.places[two[1]].Reached = b.round
		b.Matches = append(b.Matches, match)
	}
	b.Tree = append(b.Tree, round)
}

func (b *Bracket) win(match *Match, player int) {
	match.Winner = player
	b.places[player].Reached++
}

// sureGames lists the games that the round needs whatever their results. It names the winners of decided matches.
func (b *Bracket) sureGames() (games []*Match) {
	if b.round == 0 {
		return nil
	}
	for _, match := range b.Tree[b.round-1] {
		if match.Winner >= 0 {
			continue
		}
		needed := b.rules.fewestMore(match.HalfPoints)
		if needed == 0 {
			b.win(match, b.leader(match))
		} else if len(games) == 0 || !b.rules.Race.OneByOne {
			games = append(games, slices.Repeat([]*Match{match}, needed)...)
			match.TieBreaks = b.rules.tieBreaksIn(gamesOf(match.HalfPoints) + needed)
		}
	}
	return games
}

// leader is the better seed where the match is level.
func (b *Bracket) leader(match *Match) int {
	first, second := match.Players[0], match.Players[1]
	lead := match.HalfPoints[0] - match.HalfPoints[1]
	if lead > 0 || lead == 0 && b.ranks[first] < b.ranks[second] {
		return first
	}
	return second
}

func gamesOf(halfPoints [2]int) int { return (halfPoints[0] + halfPoints[1]) / 2 }

func (r Rules) matchLength() int { return r.Games * r.Encounters }

// tieBreakLength is two games where the match has an even number, so that colours stay even.
func (r Rules) tieBreakLength() int { return 2 - r.matchLength()%2 }

func (r Rules) tieBreaksIn(games int) int {
	return (max(0, games-r.matchLength()) + r.tieBreakLength() - 1) / r.tieBreakLength()
}

// fewestMore is how many more games a match takes if its leader wins them all.
func (r Rules) fewestMore(halfPoints [2]int) int {
	const win = 2
	played := gamesOf(halfPoints)
	ahead, behind := max(halfPoints[0], halfPoints[1]), min(halfPoints[0], halfPoints[1])
	longest := r.matchLength() + r.TieBreaks*r.tieBreakLength()
	games := played
	for ; games < longest; games++ {
		hasMajority := ahead > r.matchLength()
		coloursEven := games%r.tieBreakLength() == 0
		if hasMajority && (ahead-behind > win || ahead > behind && coloursEven) {
			break
		}
		ahead += win
	}
	return games - played
}

// plannedRace takes each match that has not begun at its usual length.
func (b *Bracket) plannedRace() int {
	unbegun := b.rules.Players - 1 - len(b.Matches)
	rest := 0
	for _, match := range b.Tree[b.round-1] {
		if match.Winner < 0 {
			rest += max(b.rules.matchLength()-gamesOf(match.HalfPoints), 0)
		}
	}
	return b.scheduled() + max(0, rest-b.pending) + unbegun*b.rules.matchLength()
}
