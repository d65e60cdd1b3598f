// Package polyglot reads opening books in the Polyglot format: 16-byte entries, sorted by the hash of a position.
package polyglot

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"sync"

	library "github.com/corentings/chess/v2"

	"arbiter/internal/rules/chess"
)

const (
	entrySize = 16
	pageSize  = 256 * entrySize
)

// Book looks moves up in place. It is safe for concurrent use.
type Book struct {
	data   io.ReaderAt
	size   int64
	starts []uint64 // the first key of each page
}

// Choice is a book move.
type Choice struct {
	Move   chess.Move
	Weight int
}

// Recognise tells whether the start of a file looks like a book: binary, and with its keys in order.
func Recognise(head []byte) bool {
	for at := entrySize; at+entrySize <= len(head); at += entrySize {
		if bytes.Compare(head[at-entrySize:][:8], head[at:][:8]) > 0 {
			return false
		}
	}
	return len(head) >= entrySize && bytes.IndexByte(head, 0) >= 0
}

// Open checks that the data is a whole book.
func Open(data io.ReaderAt, size int64) (*Book, error) {
	if size == 0 || size%entrySize != 0 {
		return nil, errors.New("the Polyglot book is cut short; get it again")
	}
	b := &Book{data: data, size: size}
	var previous uint64
	reader := bufio.NewReaderSize(io.NewSectionReader(data, 0, size), 256<<10)
	page := make([]byte, pageSize)
	for offset := int64(0); offset < size; offset += pageSize {
		page = page[:min(pageSize, size-offset)]
		if _, err := io.ReadFull(reader, page); err != nil {
			return nil, err
		}
		b.starts = append(b.starts, binary.BigEndian.Uint64(page))
		for entry := range slices.Chunk(page, entrySize) {
			key := binary.BigEndian.Uint64(entry)
			if key < previous {
				return nil, fmt.Errorf(
					"it is no Polyglot book, or is damaged: its entries are out of order near byte %d", offset)
			}
			previous = key
		}
	}
	return b, nil
}

// Choices lists the book's moves for a position, which the last move, in UCI notation or empty, led to.
// It leaves out those of weight 0, which mark moves not to play, and those that cannot be played,
// which are placeholders or belong to another position with the same key.
func (b *Book) Choices(p *chess.Position, last string) ([]Choice, error) {
	key := Key(p)
	if file, found := barredEnPassant(p, last); found {
		choices, err := b.choicesAt(p, key^randoms()[enPassant+file])
		if len(choices) > 0 || err != nil {
			return choices, err
		}
		// Some programs that make books count only a legal capture.
	}
	return b.choicesAt(p, key)
}

// barredEnPassant finds a pawn that has just advanced two squares to stand beside an enemy pawn, which may not take it.
// The format's key counts its file all the same.
func barredEnPassant(p *chess.Position, last string) (file int, found bool) {
	if p.EnPassant() != chess.NoSquare || len(last) != 4 || last[0] != last[2] {
		return 0, false
	}
	if ranks := last[1:2] + last[3:]; ranks != "24" && ranks != "75" {
		return 0, false
	}
	file = int(last[2] - 'a')
	square := chess.Square(8*int(last[3]-'1') + file)
	takers := p.Men(p.Turn(), chess.Pawn)
	beside := file > 0 && takers.Has(square-1) || file < 7 && takers.Has(square+1)
	return file, beside && p.At(square).Kind() == chess.Pawn
}

func (b *Book) choicesAt(p *chess.Position, key uint64) (choices []Choice, err error) {
	var buffer [pageSize]byte
	first := max(0, sort.Search(len(b.starts), func(i int) bool { return b.starts[i] >= key })-1)
	for i := first; i < len(b.starts) && b.starts[i] <= key; i++ {
		page := buffer[:min(pageSize, b.size-int64(i)*pageSize)]
		if n, err := b.data.ReadAt(page, int64(i)*pageSize); n < len(page) {
			return nil, err
		}
		for entry := range slices.Chunk(page, entrySize) {
			weight := int(binary.BigEndian.Uint16(entry[10:]))
			if binary.BigEndian.Uint64(entry) != key || weight == 0 {
				continue
			}
			if move, legal := decode(p, binary.BigEndian.Uint16(entry[8:])); legal {
				choices = append(choices, Choice{move, weight})
			}
		}
	}
	return choices, nil
}

// decode reads a move. The format castles by taking the rook, though some books name the king's square.
func decode(p *chess.Position, code uint16) (move chess.Move, legal bool) {
	from := chess.Square(code >> 6 & 63)
	to := chess.Square(code & 63)
	promotion := chess.Kind(code >> 12 & 7)
	if promotion != 0 {
		promotion++
	}
	for _, m := range p.LegalMoves(make([]chess.Move, 0, 64)) {
		if m.From() != from || m.Promotion() != promotion {
			continue
		}
		if m.To() == to || m.IsCastling() && p.UCI(m)[2:] == to.String() {
			return m, true
		}
	}
	return chess.NoMove, false
}

// Where each kind of constant starts among the randoms.
const castling, enPassant, whiteToMove = 768, 772, 780

// randoms are the format's 781 constants: for men on squares, castling rights, en passant files and White to move.
var randoms = sync.OnceValue(func() (keys []uint64) {
	for _, digits := range library.GetPolyglotHashes() {
		keys = append(keys, library.ZobristHashToUint64(digits))
	}
	return keys
})

// Key is the format's hash of a position, but for an en passant capture that is not legal, which a position forgets.
func Key(p *chess.Position) (key uint64) {
	r := randoms()
	for men := p.Occupied(); men != 0; {
		square := men.Pop()
		man := p.At(square)
		key ^= r[64*(2*int(man.Kind()-chess.Pawn)+int(man.Color().Other()))+int(square)]
	}
	for rooks := p.Castlers(); rooks != 0; {
		rook := rooks.Pop()
		side := p.At(rook).Color()
		right := castling + 2*int(side)
		if rook < p.King(side) {
			right++
		}
		key ^= r[right]
	}
	if p.EnPassant() != chess.NoSquare {
		key ^= r[enPassant+p.EnPassant().File()]
	}
	if p.Turn() == chess.White {
		key ^= r[whiteToMove]
	}
	return key
}
