package config

import "fmt"

// The limits that keep time and memory in proportion to a config, whatever it repeats.
const (
	deepest       = 32
	mostOverrides = 10_000
	mostListed    = 2000 // processors, folders, or conditions on start positions

	// Of the file and its overrides, with aliases and variables expanded.
	mostValues = 500_000
	mostText   = 64 << 20

	// Of all engines together, each with what it inherits. They lie so far below the others that Marshal's text,
	// which spells out every engine, can be read again.
	mostEngineValues = 400_000
	mostEngineText   = 16 << 20
)

// size is how much has been read.
type size struct {
	values int
	text   int // bytes
}

// add counts a node and all under it. Nil counts for nothing.
func (s *size) add(n *node) {
	if n == nil {
		return
	}
	s.values++
	s.text += len(n.text)
	for _, key := range n.keys {
		s.add(key)
	}
	for _, item := range n.items {
		s.add(item)
	}
}

// excess names the limit that has been passed, if any.
func (s *size) excess(values, text int) string {
	switch {
	case s.values > values:
		return fmt.Sprintf("more than %d values", values)
	case s.text > text:
		return fmt.Sprintf("more than %d MB of text", text>>20)
	}
	return ""
}
