package pgn

import (
	"bufio"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"arbiter/internal/base/text"
	"arbiter/internal/rules/game"
	"arbiter/internal/rules/variant"
)

// StrictFormatter rewrites stored games with only what the PGN standard allows. One goroutine at a time may use it.
type StrictFormatter struct {
	source                            *bufio.Reader
	writer                            Writer
	tagName, date, round, timeControl *regexp.Regexp
}

// NewStrictFormatter returns one that is ready.
func NewStrictFormatter() *StrictFormatter {
	return &StrictFormatter{
		source:      bufio.NewReader(nil),
		tagName:     regexp.MustCompile(`^[A-Za-z0-9]\w*$`),
		date:        regexp.MustCompile(`^(\d{4}|\?{4})\.(0[1-9]|1[0-2]|\?\?)\.(0[1-9]|[12]\d|3[01]|\?\?)$`),
		round:       regexp.MustCompile(`^(\?|-|\d+(\.\d+)*)$`),
		timeControl: regexp.MustCompile(`^(\?|-|(\d+/\d+:)*(\d+/\d+|\d+|\d+\+\d+|\*\d+))$`),
	}
}

// Format writes the main line of a stored game with its comments. Variations, which nobody has checked, are left out.
func (f *StrictFormatter) Format(r *game.Record) (string, error) {
	f.source.Reset(strings.NewReader(r.PGN))
	g, err := NewReader(f.source, fmt.Sprintf("the PGN of game %d", r.Number)).Next()
	if err != nil {
		return "", err
	}
	if g.Plies() != len(r.Moves) {
		return "", g.Errorf("it has other moves than the game; run `arbiter verify`")
	}
	board, err := variant.Name(r.Variant).NewBoard(r.StartFEN)
	if err != nil {
		return "", g.Errorf("%w", err)
	}
	whole := string(g.Text)
	f.writer.BeginAt(f.tags(g, r), r.StartFEN)
	f.writeComments(g.comments(nil, whole, -1))
	for ply := range r.Moves {
		notation, err := board.Play(r.Moves[ply].Text)
		if err != nil {
			return "", g.Errorf("ply %d: %w", ply+1, err)
		}
		f.writer.Move(notation)
		f.writeComments(g.comments(nil, whole, ply))
	}
	return f.writer.End(r.Result), nil
}

func (f *StrictFormatter) writeComments(comments []string) {
	for _, comment := range comments {
		f.writer.longComment(strings.Fields(strings.ReplaceAll(comment, "{", "(")))
	}
}

// tags are the roster, and then the others by name. A value that is replaced moves to a tag of its own.
func (f *StrictFormatter) tags(g *Game, r *game.Record) []Tag {
	rules := variant.Name(r.Variant)
	var replaced []Tag
	standard := func(name, value string) Tag {
		if old := g.Tag(name); old != "" && !strings.EqualFold(old, value) {
			replaced = append(replaced, Tag{name + "Details", old})
		}
		return Tag{name, value}
	}
	tags := []Tag{
		{"Event", cmp.Or(g.Tag("Event"), "?")},
		{"Site", cmp.Or(g.Tag("Site"), "?")},
		standard("Date", cmp.Or(f.date.FindString(strings.ReplaceAll(g.Tag("Date"), "-", ".")), "????.??.??")),
		standard("Round", cmp.Or(f.round.FindString(g.Tag("Round")), "?")),
		{"White", cmp.Or(g.Tag("White"), "?")},
		{"Black", cmp.Or(g.Tag("Black"), "?")},
		{"Result", string(r.Result)},
		{"PlyCount", strconv.Itoa(len(r.Moves))},
		{"Variant", rules.Tag()},
		standard("Termination", standardTermination(g.Tag("Termination"), r.Reason)),
		standard("TimeControl", f.standardTimeControl(g.Tag("TimeControl"))),
		{"SetUp", ""},
		{"FEN", ""},
	}
	if rules != variant.Standard || r.StartFEN != rules.StartFEN() {
		tags = append(tags[:len(tags)-2], Tag{"SetUp", "1"}, Tag{"FEN", r.StartFEN})
	}
	var others []Tag
	for _, tag := range g.tags {
		others = append(others, Tag{string(g.slice(tag.name)), TagValue(g.slice(tag.value))})
	}
	for _, other := range append(others, replaced...) {
		taken := slices.ContainsFunc(tags, func(tag Tag) bool { return strings.EqualFold(tag.Name, other.Name) })
		if !taken && f.tagName.MatchString(other.Name) {
			tags = append(tags, other)
		}
	}
	const longestValue = 255
	for i := range tags {
		if len(tags[i].Value) > longestValue {
			tags[i].Value = text.Clip(tags[i].Value, longestValue-len("..."))
		}
	}
	return Sorted(Filled(tags))
}

// standardTermination is one of the standard's eight values, or empty if nothing is known.
func standardTermination(written string, reason game.Reason) string {
	switch written = strings.ToLower(written); written {
	case "abandoned", "adjudication", "death", "emergency", "normal", "rules infraction", "time forfeit",
		"unterminated":
		return written
	}
	switch reason {
	case game.Unknown:
		return ""
	case game.IllegalMove, game.FalseClaim:
		return "rules infraction"
	case game.Stall, game.Crash:
		return "abandoned"
	case game.Resignation:
		return "normal"
	}
	return Termination(reason)
}

// standardTimeControl is "?" for a control that the standard cannot express. Rounding would state another one.
func (f *StrictFormatter) standardTimeControl(written string) string {
	if written == "" {
		return ""
	}
	if seconds, isHourglass := strings.CutPrefix(written, "hg"); isHourglass {
		written = "*" + seconds
	}
	return cmp.Or(f.timeControl.FindString(written), "?")
}
