package syzygy

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strings"

	"arbiter/internal/base/fail"
	"arbiter/internal/rules/chess"
)

const (
	magic        = "\x71\xe8\x23\x5d"
	checksumSize = 16
	alignment    = 64
)

// table is one file. It has a part for each side to move, and with pawns for each file, a to d, of the leading pawn.
type table struct {
	path  string
	data  []byte
	parts [][]*part // by file and side to move
}

// part numbers its positions, and holds their values.
type part struct {
	numbering
	values packed
}

// cursor reads a header. Reading past the end panics, which blameDamage reports.
type cursor struct {
	data []byte
	at   int
}

func (c *cursor) take(n int) []byte {
	c.at += n
	return c.data[c.at-n : c.at : len(c.data)]
}

func (c *cursor) u8() int { return int(c.take(1)[0]) }

func (c *cursor) u16() int { return int(binary.LittleEndian.Uint16(c.take(2))) }

func (c *cursor) u32() int { return int(binary.LittleEndian.Uint32(c.take(4))) }

func (c *cursor) align(to int) { c.at = (c.at + to - 1) / to * to }

func openTable(path, name string) (*table, error) {
	data, err := mapFile(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, fail.Cause(err))
	}
	t := &table{path: path, data: data}
	if err := t.parse(name); err != nil {
		unmap(data)
		return nil, err
	}
	return t, nil
}

// blameDamage turns a read outside the file, or an impossible value, into an error. Defer it directly.
func (t *table) blameDamage(err *error) {
	if recover() != nil {
		*err = fmt.Errorf("%s is truncated or damaged, or is no Syzygy WDL table; download it again", t.path)
	}
}

func require(holds bool) {
	if !holds {
		panic("damaged table")
	}
}

func (t *table) parse(name string) (err error) {
	defer t.blameDamage(&err)
	c := &cursor{data: t.data}
	require(bytes.Equal(c.take(len(magic)), []byte(magic)) && len(t.data)%alignment == checksumSize)
	c.u8() // flags that the name implies
	t.readNumberings(c, name)
	c.align(2)
	parts := slices.Concat(t.parts...)
	for _, p := range parts {
		p.values.readHeader(c, p.size)
	}
	for _, p := range parts {
		p.values.landmarks = c.take(landmarkSize * p.values.landmarkCount)
	}
	for _, p := range parts {
		p.values.lengths = c.take(2 * p.values.lengthCount)
	}
	for _, p := range parts {
		c.align(alignment)
		p.values.blocks = t.data[min(c.at, len(t.data)):] // a decoder looks a few bytes past its block
		c.take(p.values.blockCount << p.values.blockBits)
	}
	require(c.at+checksumSize <= len(t.data))
	return nil
}

// readNumberings reads, for each part, the order of its men and of their groups.
// Each byte has a nibble for each side to move.
func (t *table) readNumberings(c *cursor, name string) {
	white, black, _ := strings.Cut(name, "v")
	named := slices.Sorted(slices.Values([]byte(white + strings.ToLower(black))))
	files := 1
	sides := 2
	if strings.Contains(name, "P") {
		files = 4
	}
	if white == black {
		sides = 1
	}
	for file := range files {
		leadOrder := c.u8()
		pawnOrder := 0xff
		if strings.Contains(white, "P") && strings.Contains(black, "P") {
			pawnOrder = c.u8()
		}
		codes := c.take(len(name) - 1)
		var parts []*part
		for side := range sides {
			men := make([]chess.Piece, len(codes))
			letters := make([]byte, len(codes))
			for i, code := range codes {
				men[i] = chess.Piece(code >> (4 * side) & 15) // the format's codes are the board's own
				letters[i] = men[i].Letter()
			}
			slices.Sort(letters)
			require(slices.Equal(letters, named))
			order := newNumbering(men, file, leadOrder>>(4*side)&15, pawnOrder>>(4*side)&15)
			parts = append(parts, &part{numbering: order})
		}
		t.parts = append(t.parts, parts)
	}
}

// valueOf reads a position's value, with the colours swapped and the board turned over if need be.
func (t *table) valueOf(p *chess.Position, swapped bool) Value {
	var swap chess.Color
	if swapped {
		swap = 1
	}
	squaresOf := func(man chess.Piece) chess.Bitboard {
		set := p.Men(man.Color()^swap, man.Kind())
		if swapped {
			return chess.Bitboard(bits.ReverseBytes64(uint64(set)))
		}
		return set
	}
	file := 0
	if first := t.parts[0][0].men[0]; first.Kind() == chess.Pawn {
		file = edgeDistance(leadingPawn(squaresOf(first)))
	}
	chosen := t.parts[file][p.Turn()^swap]
	value := Value(chosen.values.at(chosen.index(squaresOf))) + Loss
	require(value <= Win)
	return value
}

// mapFile returns nil for an empty file.
func mapFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return nil, err
	}
	return mapOpenFile(file, int(info.Size()))
}
