package xboard

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"arbiter/internal/base/fail"
	"arbiter/internal/engines/player"
	"arbiter/internal/rules/game"
)

// lastWordsPatience is for reading what an engine said before it went.
const lastWordsPatience = 100 * time.Millisecond

var (
	errChoosesPonderMove = errors.New("an xboard engine cannot be told what to ponder on")
	errLateFeatures      = errors.New("an xboard engine announced its features after it had been taken for one of " +
		"version 1; raise deadlines.start")
)

// pings are numbered, so that a late pong answers no later one.
type pings struct {
	number  int
	answers int // to that one
	repeats int // how many pongs have come for pings that had had one
}

// answered allows for GNU Chess 6, whose front end answers each ping before its engine does so too.
func (p *pings) answered() bool {
	const habit = 2
	if p.repeats >= habit {
		return p.answers >= 2
	}
	return p.answers >= 1
}

func (p *pings) hear(number string) {
	isLatest := number == strconv.Itoa(p.number)
	if isLatest {
		p.answers++
	}
	if !isLatest || p.answers > 1 {
		p.repeats++
	}
}

// send writes whole lines. If the engine is gone, it hears its last words, which may be a resignation.
func (p *Player) send(lines string, deadline time.Time) error {
	if lines == "" {
		return nil
	}
	err := p.pipe.Write([]byte(lines), deadline)
	if errors.Is(err, player.ErrGone) {
		_ = p.hearUntil(time.Now().Add(lastWordsPatience), func() bool { return p.claim != nil })
	}
	return err
}

// ready sends lines, and waits until the engine has dealt with them, if it has a way to say so.
func (p *Player) ready(lines string, deadline time.Time) error {
	if !p.offer.has("ping") {
		return p.send(lines, deadline)
	}
	p.pings.number++
	p.pings.answers = 0
	if err := p.send(lines+"ping "+strconv.Itoa(p.pings.number)+"\n", deadline); err != nil {
		return err
	}
	return p.hearUntil(deadline, p.pings.answered)
}

// pause listens for a time, to an engine without ping.
func (p *Player) pause(length time.Duration) error {
	if p.offer.has("ping") {
		return nil
	}
	err := p.hearUntil(time.Now().Add(length), func() bool { return p.claim != nil })
	if errors.Is(err, player.ErrLate) {
		return nil
	}
	return err
}

func (p *Player) hearUntil(deadline time.Time, enough func() bool) error {
	for !enough() {
		line, err := p.pipe.Next(deadline)
		if err != nil {
			return err
		}
		p.hear(string(line))
	}
	return nil
}

// absorb hears the lines that have arrived, and never has enough.
func (p *Player) absorb() bool {
	for {
		line, ok := p.pipe.Line()
		if !ok {
			return false
		}
		p.hear(string(line))
	}
}

func (p *Player) endListening() {
	if p.stopListening != nil {
		p.stopListening()
		p.stopListening = nil
	}
}

func (p *Player) hear(line string) {
	if p.setup.TakeLatest && p.search.running {
		p.takeLatest(line)
	}
	switch m := parseLine(line); m.kind {
	case pong:
		p.pings.hear(m.text)
	case thinking:
		p.hearThought(m.thought, line)
	case move:
		p.hearMove(m)
	case resignation:
		p.note(player.Claim{Resigns: true}, line)
	case result:
		p.note(player.Claim{Result: m.result, Resigns: m.result == game.LossFor(p.side)}, line)
	case refusal:
		p.hearRefusal(m.text, line)
	case features:
		if !p.offer.announced() {
			p.failure = errLateFeatures
		}
	}
}

// note keeps the first claim of a game.
func (p *Player) note(claim player.Claim, line string) {
	if p.claim == nil {
		claim.Line = quote(line)
		p.claim = &claim
	}
}

// hearRefusal tells a refused move from a command that the engine does not know, which old ones call an illegal
// move too. One that names nothing is of the move only if the engine has taken all commands of a whole turn in silence.
func (p *Player) hearRefusal(named, line string) {
	switch {
	case slices.Contains(p.told, named):
		p.note(player.Claim{Refuses: named}, line)
	case named == "edit" && p.edited:
		// It would play on from the usual start, and forfeit every game.
		p.unfit = fail.Inputf("an xboard engine that knows neither setboard nor edit cannot start from a position; " +
			"use a book of moves from the usual start")
	case named != "":
		p.lacks.note(named)
	case p.last.move == "":
		p.grumbles = true
	case !p.grumbles && len(p.told) > 0:
		p.note(player.Claim{Refuses: p.told[len(p.told)-1]}, line)
	}
}

// interruption is what keeps the engine from playing on, if anything does.
func (p *Player) interruption() error {
	if p.unfit != nil {
		return p.unfit
	}
	if p.claim != nil && !errors.Is(p.failure, errLateFeatures) {
		return p.claim
	}
	return p.failure
}

// orInterruption prefers what the engine said to the silence that followed.
func (p *Player) orInterruption(err error) error {
	if interruption := p.interruption(); interruption != nil {
		return interruption
	}
	return err
}
