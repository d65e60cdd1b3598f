package scheduler

import (
	"fmt"
	"os"

	"arbiter/internal/fail"
	"arbiter/results"
)

// pgnFile gets each game after the database has it. Without a file it does nothing.
type pgnFile struct {
	file   *os.File
	buffer []byte
}

func openPGN(path string) (*pgnFile, error) {
	if path == "" {
		return &pgnFile{}, nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, fail.Inputf("cannot write %s: %w", path, fail.Cause(err))
	}
	return &pgnFile{file: file}, nil
}

func (p *pgnFile) append(entries []results.Entry) error {
	if p.file == nil || len(entries) == 0 {
		return nil
	}
	p.buffer = p.buffer[:0]
	for _, entry := range entries {
		p.buffer = append(p.buffer, entry.PGN...)
	}
	if _, err := p.file.Write(p.buffer); err != nil {
		return fmt.Errorf("writing %s: %w", p.file.Name(), fail.Cause(err))
	}
	return nil
}

func (p *pgnFile) close() {
	if p.file != nil {
		_ = p.file.Close() // every write was checked
	}
}
