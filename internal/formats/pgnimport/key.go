package pgnimport

import (
	"bufio"
	"bytes"
	"hash/fnv"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

// Key is what a game is recognised by in any export. Databases hold keys, so how they are made must not change.
type Key struct {
	// Game is a hash of the players, date, round, start, moves and result, with flags in its lowest bits.
	Game uint64
	// Stamp is a hash of the best of the tags that an export may drop, with its kind in its lowest bits.
	Stamp uint64
}

// The flags of Key.Game.
const (
	isVague  = 1 << iota // it has so few facts that another game may well be alike by chance
	hasRound = 1 << iota
	flagBits = iota
)

// The kinds of Key.Stamp, from the weakest.
const (
	unstamped = iota
	byEvent
	byTimeOfDay
	byStart
	byID
	kinds

	kindBits = 3
)

func (k Key) vague() bool { return k.Game&isVague != 0 }

func kindOf(stamp uint64) int { return int(stamp & (1<<kindBits - 1)) }

// isUnique tells whether two games with a stamp are one game even within a file.
func isUnique(stamp uint64) bool { return kindOf(stamp) >= byStart }

// OwnID is the id of a game that Arbiter played. Other tools' ids may have a like form, but not a run's key.
func OwnID(g *pgn.Game) (game.ID, bool) {
	const keyLength = 12
	raw := g.RawTag(pgn.IDTag)
	if bytes.IndexByte(raw, '-') != keyLength {
		return game.ID{}, false
	}
	id, parsed := game.ParseID(string(raw))
	return id, parsed && strings.Trim(id.Key, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// Keyer makes keys, in buffers that it keeps.
type Keyer struct {
	facts  []byte
	stored *bufio.Reader
}

// Key ignores comments, annotations, layout and encoding.
func (k *Keyer) Key(g *pgn.Game, result game.Result) Key {
	stamp := k.stamp(g)
	date := originalTag(g, "Date", "DateDetails")
	if len(date) == 0 || date[0] == '?' {
		date = g.RawTag("UTCDate")
	}
	k.addValue(g.RawTag("White"))
	k.addValue(g.RawTag("Black"))
	k.addSymbols(date)
	numbered := k.addValue(originalTag(g, "Round", "RoundDetails"))
	placement, _, _ := bytes.Cut(g.RawTag("FEN"), []byte(" "))
	if !strings.HasPrefix(chess.StartFEN, string(placement)) {
		k.addValue(placement)
	}
	for ply := range g.Plies() {
		k.addSymbols(g.Move(ply))
	}
	k.facts = append(k.facts, result...)
	key := Key{Game: k.sum() << flagBits, Stamp: stamp}
	if numbered {
		key.Game |= hasRound
	}
	dated := len(date) > 0 && bytes.IndexByte(date, '?') < 0
	if g.Plies() == 0 && !isUnique(stamp) && (!dated || !numbered) {
		key.Game |= isVague
	}
	return key
}

// originalTag is a tag's value, or the one that a strict export has moved aside for question marks.
func originalTag(g *pgn.Game, name, aside string) []byte {
	value := g.RawTag(name)
	if len(value) == 0 || value[0] != '?' {
		return value
	}
	if original := g.RawTag(aside); original != nil {
		return original
	}
	return value
}

// StoredKey is Key for the text of a stored game. It fails if that is damaged.
func (k *Keyer) StoredKey(r *game.Record) (key Key, ok bool) {
	if k.stored == nil {
		k.stored = bufio.NewReader(nil)
	}
	k.stored.Reset(strings.NewReader(r.PGN))
	g, err := pgn.NewReader(k.stored, "PGN").Next()
	if err != nil {
		return key, false
	}
	return k.Key(g, r.Result), true
}

func (k *Keyer) stamp(g *pgn.Game) uint64 {
	var kind uint64
	switch {
	case k.addFirst(g, pgn.IDTag):
		kind = byID
	case k.addFirst(g, "GameStartTime", "UTCTime"):
		kind = byStart
	case k.addFirst(g, "Time", "StartTime"):
		kind = byTimeOfDay
	case k.addFirst(g, "Event"):
		kind = byEvent
	}
	if kind < byStart && k.addFirst(g, "Site") {
		kind = max(kind, byEvent)
	}
	if kind == byTimeOfDay {
		k.addFirst(g, "Event")
	}
	return k.sum()<<kindBits | kind
}

// mayBeUnique tells whether a game has a tag for a stamp that isUnique.
func mayBeUnique(g *pgn.Game) bool {
	return g.RawTag(pgn.IDTag) != nil || g.RawTag("GameStartTime") != nil || g.RawTag("UTCTime") != nil
}

// addFirst adds the first of the tags that has a value, and tells whether one has.
func (k *Keyer) addFirst(g *pgn.Game, tags ...string) bool {
	for _, tag := range tags {
		if raw := g.RawTag(tag); !isUnknown(raw) && raw[0] != '?' {
			return k.addValue(raw)
		}
	}
	return false
}

// addValue adds a tag's value as an import would store it, less its spaces. It tells whether there is one.
func (k *Keyer) addValue(raw []byte) bool {
	if isUnknown(raw) {
		raw = nil
	}
	start := len(k.facts)
	for _, b := range raw {
		if b < ' ' || b > '~' || b == '\\' {
			words := strings.Fields(text.Clean(pgn.TagValue(raw)))
			k.facts = append(k.facts[:start], strings.Join(words, "")...)
			break
		}
		if b != ' ' {
			k.facts = append(k.facts, b)
		}
	}
	k.facts = append(k.facts, 0)
	return raw != nil
}

// addSymbols adds a move or a date without the marks that differ from one writer to the next.
func (k *Keyer) addSymbols(word []byte) {
	for _, b := range word {
		switch {
		case b == '0' || b == 'o':
			k.facts = append(k.facts, 'O') // as in castling
		case b >= '1' && b <= '9', b >= 'A' && b <= 'Z', b >= 'a' && b < 'x':
			k.facts = append(k.facts, b)
		}
	}
	k.facts = append(k.facts, 0)
}

// sum hashes the facts, and starts anew.
func (k *Keyer) sum() uint64 {
	hash := fnv.New64a()
	hash.Write(k.facts)
	k.facts = k.facts[:0]
	return hash.Sum64()
}
