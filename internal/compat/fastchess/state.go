package fastchess

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"arbiter/internal/base/fail"
	"arbiter/internal/base/files"
	"arbiter/internal/base/textfile"
	"arbiter/internal/compat/dropin"
)

const largestState = 64 << 20

// played says exactly which games are done, where fastchess keeps only a count.
type played struct {
	Through int         `json:"through"` // all games up to this one
	Beyond  []int       `json:"beyond"`
	Halves  map[int]int `json:"halves"` // by pair: the first engine's half points in the one game that is done
	// Pending is the last game's PGN, which goes into the file, at or after PendingAt, only once this state is saved.
	Pending   string `json:"pending_pgn,omitempty"`
	PendingAt int64  `json:"pending_at,omitempty"`
}

func (p *played) has(number int) bool {
	return number <= p.Through || slices.Contains(p.Beyond, number)
}

func (p *played) count() int { return p.Through + len(p.Beyond) }

func (p *played) add(number int) {
	p.Beyond = append(p.Beyond, number)
	slices.Sort(p.Beyond)
	for len(p.Beyond) > 0 && p.Beyond[0] == p.Through+1 {
		p.Through++
		p.Beyond = p.Beyond[1:]
	}
}

func (s *settings) load(path string) error {
	content, err := textfile.ReadAll(path, largestState)
	if err != nil {
		return err
	}
	// The file replaces all flags so far. Those that it cannot hold stay.
	own := s.Own
	own.Played = nil
	*s = *defaults()
	s.Own = own
	if err := json.Unmarshal([]byte(content), s); err != nil {
		return fmt.Errorf("%s is not a state file of fastchess: %w", path, err)
	}
	if !s.plausible() {
		return fmt.Errorf("%s has a value that is out of range; start the tournament anew", path)
	}
	return nil
}

// plausible guards against a state file that was edited by hand.
func (s *settings) plausible() bool {
	for _, score := range s.Scores {
		if !plausibleScore(score) {
			return false
		}
	}
	if s.Own.Played != nil && !s.Own.Played.plausible() {
		return false
	}
	return within(s.Games, 1, dropin.Most) &&
		within(s.Rounds, 1, dropin.Most) &&
		within(s.PGN.Notation, 0, len(notations)-1) &&
		within(s.Concurrency, -mostConcurrency, mostConcurrency) &&
		s.Seeds >= 1 &&
		s.Opening.Start >= 1
}

func plausibleScore(s *dropin.Score) bool {
	if s == nil {
		return false
	}
	least := min(s.Wins, s.Draws, s.Losses, s.WW, s.WD, s.WL, s.DD, s.LD, s.LL)
	return least >= 0 && within(s.Games(), 0, dropin.Most)
}

func (p *played) plausible() bool {
	for _, number := range p.Beyond {
		if !within(number, 0, dropin.Most) {
			return false
		}
	}
	for _, halfPoints := range p.Halves {
		if !within(halfPoints, dropin.Loss, dropin.Win) {
			return false
		}
	}
	return within(p.Through, 0, dropin.Most)
}

func within(n, least, most int) bool { return n >= least && n <= most }

// resume settles what has been played. A state file of fastchess itself tells only how many games.
func (s *settings) resume() {
	if s.Scores == nil {
		s.Scores = map[string]*dropin.Score{}
	}
	if s.Own.Played == nil {
		s.Own.Played = &played{}
		for _, score := range s.Scores {
			s.Own.Played.Through += score.Games()
		}
	}
	for first, engine := range s.Engines {
		for _, opponent := range s.Engines[first+1:] {
			key := engine.Name + " vs " + opponent.Name
			s.Scores[key] = cmp.Or(s.Scores[key], &dropin.Score{})
		}
	}
	if s.Own.Played.Halves == nil {
		s.Own.Played.Halves = map[int]int{}
	}
}

// save replaces the state file in one step, since other copies may share its name.
func (s *settings) save() error {
	if s.StateFile == "" {
		return nil
	}
	content, err := json.MarshalIndent(s, "", "    ")
	if err != nil {
		return err
	}
	err = files.Replace(s.StateFile, files.Replacement{}, func(w io.Writer) error {
		_, err := w.Write(append(content, '\n'))
		return err
	})
	if err != nil {
		return fmt.Errorf("writing %s: %w", s.StateFile, fail.Cause(err))
	}
	return nil
}
