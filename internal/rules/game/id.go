package game

import (
	"strconv"
	"strings"
)

// ID tells a game that Arbiter has played from all others, in whatever run, file or database it turns up.
type ID struct {
	Key    string // of the run that played it
	Number int
}

// String is the value of the game's GameId tag.
func (id ID) String() string { return id.Key + "-" + strconv.Itoa(id.Number) }

// ParseID reads what String wrote. Other tools use that tag too, for ids of other forms.
func ParseID(written string) (id ID, isOurs bool) {
	key, digits, _ := strings.Cut(written, "-")
	number, err := strconv.Atoi(digits)
	id = ID{key, number}
	return id, err == nil && number > 0 && key != "" && id.String() == written
}

// IDOf is the id of a stored game, in the run with a key.
func IDOf(runKey string, o Outcome) ID {
	if id, hasOrigin := ParseID(o.Origin); hasOrigin {
		return id
	}
	return ID{runKey, o.Number}
}

// IDSet holds ids at little more than a bit each. Make one as any map.
type IDSet map[ID]uint64

// Has tells whether an id is in the set.
func (s IDSet) Has(id ID) bool { return s[ID{id.Key, id.Number / 64}]>>(id.Number%64)&1 != 0 }

// Add puts an id in the set, and tells whether it is new there.
func (s IDSet) Add(id ID) (isNew bool) {
	block := ID{id.Key, id.Number / 64}
	bit := uint64(1) << (id.Number % 64)
	before := s[block]
	s[block] = before | bit
	return before&bit == 0
}
