package plan

import (
	"arbiter/internal/rules/game"
	"arbiter/internal/tournament/bracket"
	"arbiter/internal/tournament/spec"
)

// staged is the plan of a Swiss or a knockout, whose later pairings depend on earlier results.
type staged struct {
	layout
	bracket *bracket.Bracket
	stage   int // of the next game, or an earlier one
}

func (p *staged) Length() int { return p.bracket.Planned() }

func (p *staged) Learn(o game.Outcome) { p.bracket.Add(o) }

func (p *staged) Next(most int) (games []Game, wait bool) {
	length := p.Length()
	if p.reached(length) {
		// A knockout's last match may yet need a tie-break.
		capped := length == p.tournament.Cap()
		return nil, p.tournament.Format == spec.Knockout && !p.bracket.Over() && !capped
	}
	e, paired := p.locate()
	if !paired {
		return nil, true
	}
	return p.issue(e, most, length), false
}

// locate finds the next game's encounter, if its stage has been paired.
func (p *staged) locate() (e encounter, paired bool) {
	t := p.tournament
	for ; p.stage < len(p.bracket.Stages); p.stage++ {
		stage := p.bracket.Stages[p.stage]
		within := p.index() - stage.Before/t.Encounter.Games
		if within >= len(stage.Matches)*stage.Encounters {
			continue
		}
		match := stage.Matches[within%len(stage.Matches)]
		lap := stage.Laps + within/len(stage.Matches)
		e = encounter{players: match.Players, round: match.Round, index: p.index(), lap: lap, turn: lap}
		if t.Format == spec.Swiss {
			e.turn %= t.Rounds // the bracket has chosen who starts with White
		}
		return e, true
	}
	return e, false
}
