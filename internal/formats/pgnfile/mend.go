package pgnfile

import (
	"bytes"
	"cmp"
	"io"
	"math"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/filelock"
	"arbiter/internal/base/files"
	"arbiter/internal/formats/pgn"
	"arbiter/internal/rules/game"
)

// Stored is a run's games as the database has them.
type Stored struct {
	Key     string
	Numbers game.Set
	// TakenOver has the numbers of the games that came from other runs, by the ids that their text still has.
	TakenOver map[string]int
	PGN       func(number int) (string, error)
	// Former, if not nil, gives the texts that a game has had before its players were renamed.
	Former func(number int) ([]string, error)
}

// Mended is what Mend had to do.
type Mended struct {
	Added, Removed int
	// Displaced names the file that got games with this run's ids which the database has otherwise, or not at all.
	Displaced string
}

type mender struct {
	stored    Stored
	present   game.Set
	drop      []piece
	renewed   map[int64]int // by their start, the numbers of the dropped pieces that give way to their present text
	fragments []piece       // torn before their id, so not yet known to be ours
	displaced []byte
}

// Mend makes the file hold each of the run's games exactly once. It keeps all else that the file holds.
func Mend(path string, stored Stored) (Mended, error) {
	m := &mender{stored: stored, renewed: map[int64]int{}}
	mended, err := m.clean(path)
	if err != nil {
		return mended, failure(path, err)
	}
	var batch []byte
	err = m.eachMissing(func(number int) error {
		text, err := stored.PGN(number)
		if err != nil {
			return err
		}
		mended.Added++
		batch = append(batch, text...)
		if len(batch) >= 1<<20 {
			err = Append(path, batch)
			batch = batch[:0]
		}
		return err
	})
	if err != nil {
		return mended, err
	}
	return mended, Append(path, batch)
}

func (m *mender) eachMissing(visit func(number int) error) error {
	for number := range m.stored.Numbers.All() {
		if m.present.Has(number) {
			continue
		}
		if err := visit(number); err != nil {
			return err
		}
	}
	return nil
}

// textsOf lists the texts that a game has had, the present one first. It is empty for a game that is not stored.
func (m *mender) textsOf(number int) ([]string, error) {
	if !m.stored.Numbers.Has(number) {
		return nil, nil
	}
	text, err := m.stored.PGN(number)
	if err != nil || m.stored.Former == nil {
		return []string{text}, err
	}
	former, err := m.stored.Former(number)
	return append([]string{text}, former...), err
}

func startsAny(texts []string, p piece) bool {
	start := trimmed(p.text)
	return slices.ContainsFunc(texts, func(text string) bool { return strings.HasPrefix(text, start) })
}

// clean removes the run's torn, repeated and altered games.
func (m *mender) clean(path string) (mended Mended, err error) {
	file, err := filelock.Open(path, os.O_RDWR|os.O_CREATE, lockPatience)
	if err != nil {
		return mended, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		m.present = m.stored.Numbers // a stream cannot be read back, and has had its games
		return mended, err
	}
	files.RemoveDrafts(path, 0) // whoever rewrites the file holds its lock
	if err := eachPiece(io.NewSectionReader(file, 0, info.Size()), m.judge); err != nil {
		return mended, err
	}
	if err := m.claimFragments(); err != nil || len(m.drop) == 0 {
		return mended, err
	}
	mended.Removed = len(m.drop) - len(m.renewed)
	if len(m.displaced) > 0 {
		mended.Displaced = path + ".displaced"
		if err := Append(mended.Displaced, m.displaced); err != nil {
			return mended, err
		}
	}
	if only := m.drop[0]; len(m.drop) == 1 && len(m.renewed) == 0 && only.end == info.Size() {
		return mended, file.Truncate(only.start)
	}
	return mended, m.rewrite(file)
}

// trimmed also drops the zeros that a power cut can leave at the end of a file.
func trimmed(text []byte) string { return strings.TrimRight(string(text), " \r\n\x00") }

// isTornInTags tells whether the text is some tags with no moves after them.
func isTornInTags(text []byte) bool {
	const longestHeader = 4 << 10
	return len(text) < longestHeader && bytes.HasPrefix(text, []byte("[")) && !strings.Contains(trimmed(text), "\n\n")
}

func (m *mender) judge(p piece) error {
	const mostFragments = 1000
	_, rest, _ := bytes.Cut(p.text, []byte("["+pgn.IDTag+` "`))
	id, _, closed := bytes.Cut(rest, []byte(`"]`))
	digits, isOwn := strings.CutPrefix(string(id), m.stored.Key+"-")
	number, err := strconv.Atoi(digits)
	if taken, isTaken := m.stored.TakenOver[string(id)]; isTaken {
		number, isOwn, err = taken, true, nil
	}
	if !closed || !isOwn || err != nil {
		if isTornInTags(p.text) && len(m.fragments) < mostFragments {
			m.fragments = append(m.fragments, piece{p.start, p.end, bytes.Clone(p.text)})
		}
		return nil
	}
	texts, err := m.textsOf(number)
	if err != nil {
		return err
	}
	form := slices.IndexFunc(texts, func(text string) bool {
		return string(p.text) == text || slices.Equal(strings.Fields(string(p.text)), strings.Fields(text))
	})
	whole := form >= 0
	if whole && !m.present.Has(number) {
		m.present.Add(number)
		if form == 0 {
			return nil
		}
		m.renewed[p.start] = number
	}
	if !whole && !startsAny(texts, p) {
		m.displaced = append(m.displaced, p.text...)
	}
	m.drop = append(m.drop, piece{start: p.start, end: p.end})
	return nil
}

// claimFragments drops those that are the start of a game that the file lacks.
func (m *mender) claimFragments() error {
	if len(m.fragments) == 0 {
		return nil
	}
	return m.eachMissing(func(number int) error {
		texts, err := m.textsOf(number)
		if err != nil {
			return err
		}
		m.fragments = slices.DeleteFunc(m.fragments, func(p piece) bool {
			ours := startsAny(texts, p)
			if ours {
				m.drop = append(m.drop, p)
			}
			return ours
		})
		return nil
	})
}

// rewrite replaces the file in one step, so that a crash leaves either the old one or the new.
func (m *mender) rewrite(file *os.File) error {
	return files.Replace(file.Name(), files.Replacement{Durable: true}, func(draft io.Writer) error {
		if err := m.copyKept(draft, file); err != nil {
			return err
		}
		if runtime.GOOS == "windows" {
			// An open file cannot be replaced there. Closing gives up the lock, so the slow sync comes first.
			if onDisk, ok := draft.(*os.File); ok {
				_ = onDisk.Sync() // Replace syncs again, and reports a failure
			}
			_ = file.Close() // nothing was written
		}
		return nil
	})
}

// copyKept copies all of the file but the pieces to be dropped, and renews those that name a player as it was.
func (m *mender) copyKept(draft io.Writer, file *os.File) error {
	slices.SortFunc(m.drop, func(a, b piece) int { return cmp.Compare(a.start, b.start) })
	var from int64
	for _, p := range append(m.drop, piece{start: math.MaxInt64}) {
		if _, err := io.Copy(draft, io.NewSectionReader(file, from, p.start-from)); err != nil {
			return err
		}
		from = p.end
		if number, isRenewed := m.renewed[p.start]; isRenewed {
			text, err := m.stored.PGN(number)
			if err != nil {
				return err
			}
			if _, err := io.WriteString(draft, text); err != nil {
				return err
			}
		}
	}
	return nil
}
