package pgnimport

import (
	"strconv"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgn"
)

// Roster numbers players from 0, however a file spaces or encodes their names.
type Roster struct {
	Most  int
	Names []string

	players map[string]int // by each spelling, and by the name
}

// Players returns the numbers of a game's White and Black.
func (r *Roster) Players(g *pgn.Game) (players [2]int, err error) {
	for side, tag := range [...]string{"White", "Black"} {
		raw := g.RawTag(tag)
		player, known := r.players[string(raw)]
		if !known {
			player = r.enter(raw)
		}
		players[side] = player
	}
	if len(r.Names) > r.Most {
		return players, g.Errorf("there are more than the limit of %d players; split the file", r.Most)
	}
	return players, nil
}

func (r *Roster) enter(raw []byte) int {
	if r.players == nil {
		r.players = map[string]int{}
	}
	name := strings.Join(strings.Fields(text.Clean(pgn.TagValue(raw))), " ")
	player, known := r.players[name]
	if !known {
		player = len(r.Names)
		r.Names = append(r.Names, name)
		r.players[name] = player
	}
	if len(r.players) < 2*r.Most { // spellings only save time
		r.players[string(raw)] = player
	}
	return player
}

// Round is the whole number that the Round tag starts with, or else 1.
func Round(g *pgn.Game) int {
	whole, _, _ := strings.Cut(g.Tag("Round"), ".")
	round, _ := strconv.Atoi(whole)
	return max(round, 1)
}
