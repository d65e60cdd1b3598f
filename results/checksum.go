package results

import (
	"encoding/binary"
	"hash/crc32"
	"math"
)

// Databases hold these checksums, so what they cover must not change. Neither covers the run's id,
// so that a game can move to another database.

// noChecksum stands for the NULL of a game that was stored in format 1.
const noChecksum = -1

// summer works out checksums in a buffer that it keeps.
type summer struct{ buffer []byte }

// ofOutcome covers all that statistics read.
func (s *summer) ofOutcome(o *Outcome) int64 {
	s.buffer = s.buffer[:0]
	s.addNumbers(int64(o.Number), int64(o.Pair), int64(o.Round), int64(o.Players[0]), int64(o.Players[1]))
	s.addNumbers(int64(o.Offender), int64(o.Digest))
	s.addTexts(string(o.Result), string(o.Reason), o.Worker)
	if o.Thinking != [2]Thinking{} { // a game of format 2 has none, and keeps its checksum
		for _, side := range o.Thinking {
			s.addNumbers(side.Time.Microseconds(), int64(side.Moves))
		}
	}
	s.buffer = append(s.buffer, o.Tuned...)
	s.buffer = append(s.buffer, o.Origin...)
	return int64(crc32.ChecksumIEEE(s.buffer))
}

// ofDetails covers the rest of a game.
func (s *summer) ofDetails(number int, d *details) int64 {
	s.buffer = s.buffer[:0]
	s.addNumbers(int64(number), int64(d.plies), int64(d.bookPlies), int64(math.Float64bits(d.timeFactor)))
	s.addTexts(d.opening.Code, d.opening.Name, d.variant, d.startFEN, d.finalFEN, d.moves, d.pgn)
	s.addNumbers(int64(len(d.stats)))
	s.buffer = append(s.buffer, d.stats...)
	s.buffer = append(s.buffer, d.nodes...)
	return int64(crc32.ChecksumIEEE(s.buffer))
}

func (s *summer) addNumbers(numbers ...int64) {
	for _, number := range numbers {
		s.buffer = binary.AppendVarint(s.buffer, number)
	}
}

func (s *summer) addTexts(texts ...string) {
	for _, text := range texts {
		s.addNumbers(int64(len(text)))
		s.buffer = append(s.buffer, text...)
	}
}
