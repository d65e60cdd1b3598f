package syzygy

import (
	"encoding/binary"
	"sync"
)

const (
	landmarkSize = 6
	leaf         = 0xfff
)

// packed is a long list of small values. Frequent neighbours are paired into symbols, again and again;
// the symbols have a canonical Huffman code, and fill blocks of a fixed size.
type packed struct {
	constant int // the only value, where there are no blocks

	blockBits, strideBits                  int
	blockCount, lengthCount, landmarkCount int

	blocks    []byte
	lengths   []byte // for each block, its number of values less one
	landmarks []byte // for the middle of each stride of values, its block and its place there

	shortest int      // the length of the shortest code
	first    []int    // by code length from the shortest: the first symbol
	floor    []uint64 // likewise: the lowest code, aligned left
	pairs    []byte   // three bytes a symbol: its two halves, or a value and leaf
	widths   func() []int
}

func (p *packed) readHeader(c *cursor, values uint64) {
	const isConstant = 0x80
	if c.u8()&isConstant != 0 {
		p.constant = c.u8()
		return
	}
	p.blockBits = c.u8()
	p.strideBits = c.u8()
	p.landmarkCount = int((values + 1<<p.strideBits - 1) >> p.strideBits)
	padding := c.u8()
	p.blockCount = c.u32()
	p.lengthCount = p.blockCount + padding
	longest := c.u8()
	p.shortest = c.u8()
	require(p.blockBits < 24 && p.strideBits > 0 && p.strideBits < 48)
	require(p.shortest > 0 && p.shortest <= longest && longest <= 56)
	for range longest - p.shortest + 1 {
		p.first = append(p.first, c.u16())
	}
	// Longer codes are the smaller numbers, so each length's codes start where those of the next longer end.
	p.floor = make([]uint64, len(p.first))
	lowest := 0
	for i := len(p.first) - 2; i >= 0; i-- {
		lowest = (lowest + p.first[i] - p.first[i+1]) / 2
		p.floor[i] = uint64(lowest) << (64 - p.shortest - i)
	}
	p.pairs = c.take(3 * c.u16())
	c.align(2)
	p.widths = sync.OnceValue(p.measureSymbols)
}

func (p *packed) halves(symbol int) (left, right int) {
	b := p.pairs[3*symbol:][:3]
	return int(b[0]) | int(b[1]&15)<<8, int(b[1]>>4) | int(b[2])<<4
}

// measureSymbols counts the values that each symbol stands for.
func (p *packed) measureSymbols() []int {
	const underWay = -1
	widths := make([]int, len(p.pairs)/3)
	var measure func(symbol int) int
	measure = func(symbol int) int {
		if widths[symbol] == 0 {
			widths[symbol] = underWay
			if left, right := p.halves(symbol); right == leaf {
				widths[symbol] = 1
			} else {
				widths[symbol] = measure(left) + measure(right)
			}
		}
		require(widths[symbol] > 0)
		return widths[symbol]
	}
	for symbol := range widths {
		measure(symbol)
	}
	return widths
}

// locate finds the block that holds a value, and the value's place in it.
func (p *packed) locate(index uint64) (block, place int) {
	landmark := p.landmarks[landmarkSize*(index>>p.strideBits):]
	stride := uint64(1) << p.strideBits
	block = int(binary.LittleEndian.Uint32(landmark))
	place = int(binary.LittleEndian.Uint16(landmark[4:])) + int(index%stride) - int(stride/2)
	length := func() int { return int(binary.LittleEndian.Uint16(p.lengths[2*block:])) + 1 }
	for place < 0 {
		block--
		place += length()
	}
	for place >= length() {
		place -= length()
		block++
	}
	return block, place
}

func (p *packed) at(index uint64) int {
	if p.widths == nil {
		return p.constant
	}
	block, place := p.locate(index)
	stream := p.blocks[block<<p.blockBits:]
	widths := p.widths()
	var symbol int
	for bit := 0; ; place -= widths[symbol] {
		window := binary.BigEndian.Uint64(stream[bit/8:]) << (bit % 8)
		extra := 0
		for window < p.floor[extra] {
			extra++
		}
		symbol = p.first[extra] + int((window-p.floor[extra])>>(64-p.shortest-extra))
		bit += p.shortest + extra
		if place < widths[symbol] {
			break
		}
	}
	for {
		left, right := p.halves(symbol)
		switch {
		case right == leaf:
			return left
		case place < widths[left]:
			symbol = left
		default:
			symbol = right
			place -= widths[left]
		}
	}
}
