package dropin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Fate is what -to-yaml does with a flag or a key: Kept, Implied, or else what the user is told of it.
type Fate string

// The fates that both modes have.
const (
	Kept    Fate = "kept"    // the config has it
	Implied Fate = "implied" // run does as it says, with no key

	NoKey    Fate = "left out, since a config has no key for it"
	Printing Fate = "left out, since arbiter run prints in its own way"
	Layout   Fate = "left out, since arbiter run writes PGN in its own way"
	Traffic  Fate = "left out; arbiter run --log FILE writes the engines' traffic"
	Recovers Fate = "left out; arbiter run always restarts an engine, but stops if one forfeits game after game"
	Database Fate = "left out; give it to arbiter run as --db"
	OwnTest  Fate = "kept, but arbiter run counts games in the order of the schedule and leaves repeated ones out, " +
		"so its test may stop at another game"
)

// Fates has the fate of each "-flag", and of each "-flag key" unless the flag is left out whole.
// The keys of -each stand under -engine. Whatever is missing is reported as having no key.
type Fates map[string]Fate

// CommonFates are those of the flags that mean the same in both modes.
func CommonFates() Fates {
	return Fates{"-each": Kept, "-sprt": OwnTest, "-recover": Recovers, "-db": Database, "-to-yaml": Implied}
}

// Set gives flags a fate.
func (f Fates) Set(fate Fate, flags ...string) {
	for _, flag := range flags {
		f[flag] = fate
	}
}

// SetKeys gives a fate to some keys of a flag that is kept.
func (f Fates) SetKeys(fate Fate, flag string, keys ...string) {
	f[flag] = Kept
	for _, key := range keys {
		f[flag+" "+key] = fate
	}
}

// IsSilent tells whether there is nothing to say of a setting.
func (f Fate) IsSilent() bool { return f == Kept || f == Implied }

// settingOf names a flag's word as Fates and Offered do.
func settingOf(flag, word string) string {
	if flag == "-each" {
		flag = "-engine"
	}
	key, _, _ := strings.Cut(word, "=")
	if prefix, _, dotted := strings.Cut(key, "."); dotted {
		key = prefix + "."
	}
	return flag + " " + key
}

func (r *Reader) offer(setting string) {
	if r.Offered == nil {
		r.Offered = map[string]bool{}
	}
	r.Offered[setting] = true
}

// Losses names each setting of the command line that a config cannot hold as it is.
func (r *Reader) Losses(fates Fates) (notes []string) {
	note := func(fate Fate, words ...string) {
		line := fmt.Sprintf("%s: %s", strings.Join(words, " "), cmp.Or(fate, NoKey))
		if !fate.IsSilent() && !slices.Contains(notes, line) {
			notes = append(notes, line)
		}
	}
	for _, flag := range r.given {
		fate := fates[flag.Name]
		note(fate, append([]string{flag.Name}, flag.Values...)...)
		for _, word := range flag.Values {
			setting := settingOf(flag.Name, word)
			if fates[setting] != "" || fate.IsSilent() && r.Offered[setting] {
				note(fates[setting], flag.Name, word)
			}
		}
	}
	return notes
}
