package dropin

import (
	"context"
	"io"

	"arbiter/internal/base/files"
	"arbiter/internal/formats/pgnfile"
)

// Streams holds those of a run's outputs that must stay open, such as pipes, by path.
// Any other file is opened for each game, since other programs may add to it or move it.
type Streams map[string]*files.Stream

// OpenStreams opens those of the paths that are streams. The caller must Close them.
func OpenStreams(ctx context.Context, say func(string), paths ...string) (Streams, error) {
	streams := Streams{}
	for _, path := range paths {
		if streams[path] != nil || !files.IsStream(path) {
			continue
		}
		stream, err := files.OpenStream(ctx, path, say)
		if err != nil {
			streams.Close()
			return nil, err
		}
		streams[path] = stream
	}
	return streams, nil
}

// AppendGames adds whole games to a PGN file or stream.
func (s Streams) AppendGames(path, games string) error {
	if s[path] == nil {
		return pgnfile.Extend(path, []byte(games))
	}
	return s.Append(path, games)
}

// Append adds text to a file or stream.
func (s Streams) Append(path, text string) error {
	stream := s[path]
	if stream == nil {
		return files.Append(path, text)
	}
	if _, err := io.WriteString(stream, text); err != nil {
		return err
	}
	return stream.Flush()
}

// Close tells the readers that no more will come.
func (s Streams) Close() {
	for _, stream := range s {
		_ = stream.Close() // each write was flushed, and has reported its failure
	}
}
