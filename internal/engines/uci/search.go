package uci

import (
	"bytes"
	"slices"
	"time"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
)

const (
	longestMove   = 80
	mostKeptBytes = 2 << 20
)

// search is what the engine has said since the last go.
type search struct {
	progress     progress
	answered     bool
	move, ponder string

	unread    [][]byte // the info lines of the current read, not yet parsed
	kept      []string // all info lines, if reports are wanted
	keptBytes int
}

func (s *search) begin() { *s = search{unread: s.unread[:0], kept: s.kept[:0]} }

// keep drops the older half of the lines when they grow too many.
func (s *search) keep(line []byte, withSpaces bool) {
	s.keptBytes += len(line)
	if s.keptBytes > mostKeptBytes {
		s.kept = slices.Delete(s.kept, 0, len(s.kept)/2)
		s.keptBytes = mostKeptBytes / 2
	}
	if !withSpaces {
		line = bytes.TrimSpace(line)
	}
	s.kept = append(s.kept, string(bytes.TrimRight(line, "\r\n")))
}

// Await returns at once if the engine answered while it should have been pondering.
func (p *Player) Await(deadline time.Time) (player.Reply, error) {
	for !p.absorb() {
		if err := p.engine.Fill(deadline); err != nil {
			return player.Reply{}, err
		}
	}
	s := &p.search
	return player.Reply{
		Move:   s.move,
		Ponder: s.ponder,
		Score:  s.progress.Score,
		Depth:  s.progress.Depth,
		Nodes:  s.progress.nodes,
	}, nil
}

// absorb takes in the lines that have arrived, up to the move. It tells whether the move has come.
func (p *Player) absorb() bool {
	s := &p.search
	s.unread = s.unread[:0]
	for !s.answered {
		line, ok := p.engine.Line()
		if !ok {
			break
		}
		word, rest := nextWord(line)
		if p.setup.KeepReports && (string(word) == "info" || p.setup.Verbatim && len(word) > 0) {
			s.keep(line, p.setup.Verbatim)
		}
		switch string(word) {
		case "info":
			s.unread = append(s.unread, rest)
		case "bestmove":
			p.takeMove(rest)
		case "registration":
			p.engine.answerRegistration(rest)
		}
	}
	if p.setup.TakeLatest {
		s.progress.merge(s.unread)
	} else {
		s.progress.update(s.unread)
	}
	return s.answered
}

// takeMove reads the words after "bestmove".
func (p *Player) takeMove(words []byte) {
	move, rest := nextWord(words)
	p.search.answered = true
	p.search.move = text.Clip(string(move), longestMove)
	if p.setup.Pondering != player.PonderOn {
		return
	}
	keyword, rest := nextWord(rest)
	if string(keyword) == "ponder" {
		expected, _ := nextWord(rest)
		p.search.ponder = text.Clip(string(expected), longestMove)
	}
}

// Reports parses the info lines of the last search.
func (p *Player) Reports() []player.Report {
	reports := make([]player.Report, len(p.search.kept))
	parse := ParseReport
	if p.setup.Verbatim {
		parse = verbatimReport
	}
	for i, line := range p.search.kept {
		reports[i] = parse(line)
	}
	return reports
}
