// Package pgnimport reads the results of other tools' PGN files: who played, the result, and which games are pairs.
package pgnimport

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"strconv"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/text"
	"arbiter/internal/base/textfile"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

const (
	mostUnpacked = 1 << 40
	mostPlayers  = 1_000_000
)

// Skipped counts the games of a file that say nothing about strength.
type Skipped struct{ Unfinished, Nameless int }

// Warning is empty if no game was skipped.
func (s Skipped) Warning(path string) string {
	var parts []string
	if s.Unfinished > 0 {
		parts = append(parts, text.Count(s.Unfinished, "unfinished game"))
	}
	if s.Nameless > 0 {
		parts = append(parts, text.Count(s.Nameless, "game")+" without both players' names")
	}
	if parts == nil {
		return ""
	}
	return fmt.Sprintf("%s: skipped %s", path, strings.Join(parts, " and "))
}

// Each visits the finished games of a file, plain or compressed. It is an error if there are none.
func Each(path string, visit func(*pgn.Game, game.Result) error) (skipped Skipped, err error) {
	file, err := textfile.Open(path, mostUnpacked)
	if err != nil {
		return skipped, err
	}
	defer file.Close()
	reader := pgn.NewReader(file.Reader, path)
	visited := 0
	marked := false // the last game ended with its result
	for {
		g, err := reader.Next()
		if errors.Is(err, io.EOF) && visited == 0 {
			return skipped, fail.Inputf("%s holds no finished game with White and Black tags; check that it is PGN",
				path)
		} else if errors.Is(err, io.EOF) {
			return skipped, nil
		} else if err != nil {
			return skipped, err
		}
		if marked && g.Marker == "" && !bytes.HasSuffix(g.Text, []byte("\n")) {
			return skipped, g.Errorf("this game is cut short: the file ends before its result; complete or remove it")
		}
		marked = g.Marker != ""
		switch result, err := g.Result(); {
		case err != nil:
			return skipped, err
		case result == game.Unfinished:
			skipped.Unfinished++
		case isUnknown(g.RawTag("White")) || isUnknown(g.RawTag("Black")):
			skipped.Nameless++
		default:
			if err := visit(g, result); err != nil {
				return skipped, err
			}
			visited++
		}
	}
}

func isUnknown(tag []byte) bool { return len(tag) == 0 || string(tag) == "?" || string(tag) == "-" }

// Roster numbers players as a file spells them.
type Roster struct {
	// Player returns the index for a name.
	Player func(name string) int

	known map[string]int
}

// Seat returns the game's players, and its round if the tag gives a number.
func (r *Roster) Seat(g *pgn.Game) (seat game.Seat, err error) {
	if r.known == nil {
		r.known = map[string]int{}
	}
	for side, tag := range [...]string{"White", "Black"} {
		raw := g.RawTag(tag)
		player, ok := r.known[string(raw)]
		if !ok {
			if len(r.known) >= mostPlayers {
				return seat, g.Errorf("there are more than %d players; split the file", mostPlayers)
			}
			player = r.Player(strings.Join(strings.Fields(text.Clean(pgn.TagValue(raw))), " "))
			r.known[string(raw)] = player
		}
		seat.Players[side] = player
	}
	return seat, nil
}

// Round is the whole number that the Round tag starts with, or else 1.
func Round(g *pgn.Game) int {
	whole, _, _ := strings.Cut(g.Tag("Round"), ".")
	round, _ := strconv.Atoi(whole)
	return max(round, 1)
}

// Outcomes visits each finished game of a file, with its pair if it has one. The moves are not checked.
func Outcomes(path string, player func(name string) int, visit func(game.Outcome)) (Skipped, error) {
	roster := Roster{Player: player}
	pairer := NewPairer(visit)
	skipped, err := Each(path, func(g *pgn.Game, result game.Result) error {
		seat, err := roster.Seat(g)
		outcome := game.Outcome{Seat: seat, Verdict: game.Verdict{Result: result, Reason: game.Unknown}}
		if g.Plies() > g.BookPlies() {
			outcome.Digest = hashMoves(g, g.Plies()) + uint64(result.HalfPoints(game.White))
		}
		pairer.Add(outcome, g)
		return err
	})
	pairer.Flush()
	return skipped, err
}

var seed = maphash.MakeSeed()

func hashMoves(g *pgn.Game, plies int) uint64 {
	var hash maphash.Hash
	hash.SetSeed(seed)
	_, _ = hash.Write(g.RawTag("FEN")) // a hash cannot fail
	for ply := range plies {
		_, _ = hash.Write(g.Move(ply))
	}
	return hash.Sum64()
}
