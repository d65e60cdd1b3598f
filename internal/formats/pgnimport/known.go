package pgnimport

import (
	"cmp"
	"slices"
)

// convincingStretch is how many vague games in a row must be known before that is taken for more than chance.
const convincingStretch = 50

// Known remembers games, so as to tell which of a file's are new. The zero value knows none.
type Known struct {
	// Stored, unless nil, returns the stamps of further games that have a Key.Game.
	Stored func(game uint64) ([]uint64, error)
	// Keys are the games that it knows. Append to them.
	Keys []Key
	// Files are the FileSums of the files and runs that they came from. Append to them.
	Files []uint64

	// Lists of the places in Keys, counted from 1, that share a Key.Game. One file alone never needs them.
	latest   map[uint64]int32
	previous []int32
}

// FileSum is a hash of the vague games among keys, in their order; 0 if there are none.
func FileSum(keys []Key) (sum uint64) {
	for _, key := range keys {
		if key.vague() {
			sum = extend(sum, key)
		}
	}
	return sum
}

func extend(sum uint64, key Key) uint64 {
	const odd = 0x9e3779b97f4a7c15
	sum = (sum ^ key.Game) * odd
	return sum ^ sum>>32
}

// match is how well a game of a file is known.
type match uint8

const (
	isNew    match = iota
	isAlike        // it is like a known game
	isSingle       // and neither it nor that game has another like it
)

// Match tells which games of a file are known. Each known game stands for one of them only, so that games
// which are alike stay as many as a file has. So many of the first games are vouched to be from an earlier file.
func (k *Known) Match(keys []Key, vouched int) (known []bool, err error) {
	k.index()
	matches := make([]match, len(keys))
	order := k.candidates(keys)
	for len(order) > 0 {
		game := keys[order[0]].Game
		size := 1
		for size < len(order) && keys[order[size]].Game == game {
			size++
		}
		stamps, err := k.stamps(game)
		if err != nil {
			return nil, err
		}
		matchAlike(keys, order[:size], stamps, matches)
		order = order[size:]
	}
	return withoutChance(keys, matches, max(vouched, k.knownPrefix(keys))), nil
}

func (k *Known) index() {
	if k.latest == nil {
		k.latest = make(map[uint64]int32, len(k.Keys))
	}
	for _, key := range k.Keys[len(k.previous):] {
		k.previous = append(k.previous, k.latest[key.Game])
		k.latest[key.Game] = int32(len(k.previous))
	}
}

// candidates returns the places of the games that may be known, in the order of their keys.
func (k *Known) candidates(keys []Key) (order []int32) {
	for i, key := range keys {
		if k.Stored != nil || isUnique(key.Stamp) || k.latest[key.Game] != 0 {
			order = append(order, int32(i))
		}
	}
	slices.SortFunc(order, func(a, b int32) int {
		return cmp.Or(CompareKeys(keys[a], keys[b]), cmp.Compare(a, b))
	})
	return order
}

// CompareKeys orders keys as their bytes would be.
func CompareKeys(a, b Key) int {
	return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Stamp, b.Stamp))
}

func (k *Known) stamps(game uint64) (stamps []uint64, err error) {
	if k.Stored != nil {
		stamps, err = k.Stored(game)
	}
	for place := k.latest[game]; place != 0; place = k.previous[place-1] {
		stamps = append(stamps, k.Keys[place-1].Stamp)
	}
	slices.Sort(stamps)
	return stamps, err
}

// matchAlike gives out the stamps of known games to games that are alike but for their stamps. Both are sorted.
// Equal stamps go together first. Then stamps of two kinds do, since they do not contradict each other.
func matchAlike(keys []Key, alike []int32, stamps []uint64, matches []match) {
	found := isAlike
	if len(alike) == 1 && len(stamps) == 1 {
		found = isSingle
	}
	var spare [kinds]int
	for i, place := range alike {
		stamp := keys[place].Stamp
		for len(stamps) > 0 && stamps[0] < stamp {
			spare[kindOf(stamps[0])%kinds]++
			stamps = stamps[1:]
		}
		if len(stamps) > 0 && stamps[0] == stamp {
			matches[place] = found
			stamps = stamps[1:]
		} else if i > 0 && isUnique(stamp) && keys[alike[i-1]].Stamp == stamp {
			matches[place] = found
		}
	}
	for _, stamp := range stamps {
		spare[kindOf(stamp)%kinds]++
	}
	for _, place := range alike {
		for kind := 0; kind < kinds && matches[place] == isNew; kind++ {
			if spare[kind] > 0 && kind != kindOf(keys[place].Stamp) {
				spare[kind]--
				matches[place] = found
			}
		}
	}
}

// knownPrefix counts the games that a file starts with whose vague ones are those of an earlier file.
func (k *Known) knownPrefix(keys []Key) (prefix int) {
	slices.Sort(k.Files)
	var sum uint64
	for i, key := range keys {
		if !key.vague() {
			continue
		}
		sum = extend(sum, key)
		if _, found := slices.BinarySearch(k.Files, sum); found {
			prefix = i + 1
		}
	}
	return prefix
}

// withoutChance takes a vague game for known only in a known prefix, or in a convincing stretch.
func withoutChance(keys []Key, matches []match, prefix int) []bool {
	known := make([]bool, len(keys))
	stretch := 0
	for i, key := range keys {
		if matches[i] == isSingle && key.Game&hasRound != 0 {
			stretch++
		} else {
			stretch = 0
		}
		known[i] = matches[i] != isNew && (!key.vague() || i < prefix || stretch > convincingStretch)
		if stretch == convincingStretch {
			for back := range stretch {
				known[i-back] = true
			}
		}
	}
	return known
}
