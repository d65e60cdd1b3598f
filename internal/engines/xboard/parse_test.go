package xboard

import (
	"reflect"
	"strings"
	"testing"

	"arbiter/internal/base/text"
	"arbiter/internal/engines/player"
	"arbiter/internal/rules/chess"
	"arbiter/internal/rules/game"
)

func lines() map[string]message {
	return map[string]message{
		"move e2e4\r":                         {kind: move, style: plainStyle, text: "e2e4"},
		"My move is : O-O":                    {kind: move, style: sentenceStyle, text: "O-O"},
		"my move is e4":                       {kind: move, style: sentenceStyle, text: "e4"},
		"12. ... Nf3":                         {kind: move, style: numberedStyle, text: "Nf3"},
		"12. Nf3":                             {},
		"move ordering is good":               {},
		"# move e2e4":                         {},
		"tellics say 1-0 feature a=1":         {},
		"White (1) : feature done=0":          {kind: features, text: "done=0"},
		"pong 7":                              {kind: pong, text: "7"},
		"resign":                              {kind: resignation},
		"resign threshold is 900":             {},
		"1/2-1/2{repetition}":                 {kind: result, result: game.Draw},
		"White resigns.":                      {kind: result, result: game.BlackWins},
		"White mates in 3":                    {},
		"offer draw":                          {},
		"Illegal move:e2e5":                   {kind: refusal, text: "e2e5"},
		"Illegal move (in check): usermove a": {kind: refusal, text: "a"},
		"Error (unknown command): sd":         {kind: refusal, text: "sd"},
		"Illegal move.":                       {kind: refusal},
		"Error":                               {},
		"0 0 0 0 (e7-e5, book)":               {kind: thinking},
	}
}

func TestLines(t *testing.T) {
	for line, want := range lines() {
		if got := parseLine(line); got != want {
			t.Errorf("%q: got %+v, want %+v", line, got, want)
		}
	}
}

// The mates are as the engines print them, in positions with a known distance.
func TestScores(t *testing.T) {
	mate := func(moves int32) game.Score { return game.Score{Kind: game.MateIn, Value: moves} }
	for line, want := range map[string]game.Score{
		"5. +91 0 1002 exd6":      {Kind: game.Centipawns, Value: 91},
		"2 22 0 100 (-) 2. ... e": {Kind: game.Centipawns, Value: 22, Bound: true},
		"4 100002 3 11402 b2b7":   mate(2),
		"3 -100001 1 242 g8f8":    mate(-1),
		"4 99997 0 1812 1. Rb7":   mate(2),
		"3 -29998 0 66 Kg8-h8":    mate(-1),
		"3 999998 1 296 Rb8#":     mate(1),
		"6 -999997 2 1305 Kf8":    mate(-1),
		"41 +9999 285 62 Bd8#":    mate(1),
		"9 2147483647 1 1 e4":     {},
	} {
		if got := parseLine(line).thought.score; got != want {
			t.Errorf("%q: got %+v, want %+v", line, got, want)
		}
	}
}

func TestFeatures(t *testing.T) {
	var o offer
	answers := o.take(`myname="A = B" option="Multi-PV -slider 1 1 9" option="X -spin 1" san=1 sigterm=1 ` +
		`option="Style -combo Solid /// *Very wild" option="Ini -file a b.ini" option="Multi-PV -check 1"`)
	want := player.Options{
		{Name: "Style", Type: player.Combo, Default: "Very wild", Choices: []string{"Solid", "Very wild"}},
		{Name: "Ini", Type: player.String, Default: "a b.ini"},
		{Name: "Multi-PV", Type: player.Check, Default: "true"},
	}
	if !reflect.DeepEqual(o.options, want) || o.values["myname"] != "A = B" || !o.has("san") {
		t.Errorf("got %+v", o)
	}
	if strings.Count(answers, "accepted") != 6 || !strings.Contains(answers, "rejected option\naccepted san\nrej") {
		t.Errorf("got %q", answers)
	}
}

func TestMovesInAnySpelling(t *testing.T) {
	board, err := chess.NewGame("4k3/1P6/8/8/8/8/8/R3K2R w KQ - 0 1", chess.Standard)
	if err != nil {
		t.Fatal(err)
	}
	for written, want := range map[string]string{"O-O": "e1g1", "0-0-0": "e1c1", "e1h1": "e1g1", "e1c1": "e1c1",
		"b8=N": "b7b8n", "b7b8R": "b7b8r", "b7b8": "b7b8q", "Ra1-a8+": "a1a8", "Ra9": "", "b7": "", "": ""} {
		if got, legal := resolve(board, written); legal != (want != "") || legal && got != want {
			t.Errorf("%q: got %q, want %q", written, got, want)
		}
	}
}

func FuzzLine(f *testing.F) {
	for line := range lines() {
		f.Add(line)
	}
	f.Add(`feature egt="syzygy,é" memory=1 option="A -combo *b /// c"`)
	f.Add("9 100003 12 3456 e4!")
	f.Fuzz(func(t *testing.T, line string) {
		m := parseLine(line)
		if m.thought.depth < 0 || m.thought.nodes < 0 || m.thought.time < 0 {
			t.Errorf("got %+v", m.thought)
		}
		var p Player
		for answer := range strings.Lines(p.offer.take(m.text)) {
			if len(strings.Fields(answer)) != 2 {
				t.Errorf("answered %q", answer)
			}
		}
		p.declare()
		for _, option := range p.declared {
			if text.HasControl(option.Name) {
				t.Errorf("got the option %q", option.Name)
			}
		}
		board, _ := chess.NewGame(chess.StartFEN, chess.Standard)
		if move, legal := resolve(board, m.text); legal {
			if _, err := board.Play(move); err != nil {
				t.Errorf("%q became %q: %v", m.text, move, err)
			}
		}
	})
}
