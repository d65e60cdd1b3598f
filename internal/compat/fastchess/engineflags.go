package fastchess

import (
	"cmp"
	"time"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/clock"
)

func (p *parser) engineKeys(e *engineSettings) dropin.Keys {
	limit := &e.Limit
	times := &e.Limit.Clock
	return dropin.Keys{
		"cmd":        p.Text(&e.Command),
		"name":       p.Text(&e.Name),
		"dir":        p.Text(&e.Dir),
		"args":       p.Text(&e.Args),
		"proto":      p.Allow("uci"),
		"restart":    p.Either(&e.Restart, "off", "on"),
		"nodes":      dropin.Number(&p.Reader, &limit.Nodes, 0, dropin.MostNodes),
		"depth":      p.Count(&limit.Depth, 0),
		"plies":      p.Count(&limit.Depth, 0),
		"timemargin": dropin.Number(&p.Reader, &times.Margin, 0, dropin.Most),
		"tc": func(name, value string) {
			var control clock.Control
			if value != "0" && value != "0+0" {
				p.Clock(&control)(name, value)
			}
			if times.MoveTime > 0 {
				e.undone.moveTime, e.undone.margin = times.MoveTime, times.Margin
			}
			times.MoveTime = 0 // in fastchess, tc= undoes these two
			times.Margin = 0
			var period clock.Period
			if len(control) > 0 {
				period = control[0]
			}
			times.Time = period.Time.Milliseconds()
			times.Increment = period.Increment.Milliseconds()
			times.Moves = period.Moves
			if period.Hourglass {
				p.Fail("%s=%s: fastchess has no hourglass", name, value)
			}
		},
		"st": func(name, value string) {
			var moveTime time.Duration
			if value != "0" {
				p.Seconds(&moveTime)(name, value)
			}
			times.MoveTime = moveTime.Milliseconds()
		},
		"option.": p.OptionSetter(func(name, value string) { e.Options = append(e.Options, [2]string{name, value}) }),
	}
}

// keepOnlyLimit takes st= back where a later tc=inf has left no limit. fastchess refuses that, but it has one meaning.
func (e *engineSettings) keepOnlyLimit() {
	times := &e.Limit.Clock
	if times.Time+times.Increment+times.MoveTime+e.Limit.Nodes == 0 && e.Limit.Depth == 0 {
		times.MoveTime = e.undone.moveTime
		times.Margin = cmp.Or(times.Margin, e.undone.margin)
	}
}
