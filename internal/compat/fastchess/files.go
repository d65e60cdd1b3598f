package fastchess

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strings"
	"sync"

	"arbiter/internal/base/files"
	"arbiter/internal/compat/dropin"
	"arbiter/internal/rules/game"
)

// archive writes the PGN and EPD files.
type archive struct {
	*settings
	streams  dropin.Streams
	checksum uint32
	summed   int64 // how much of the PGN file the checksum covers
}

// begin creates the files. It empties those that are not to be appended to, unless the run is resumed.
func (a *archive) begin() error {
	resumed := a.Own.Played.count() > 0
	files.RemoveDrafts(a.StateFile, files.Abandoned)
	if err := a.create(a.PGN.File, a.PGN.Append || resumed); err != nil {
		return err
	}
	if err := a.create(a.EPD.File, a.EPD.Append || resumed); err != nil {
		return err
	}
	return a.finishPending()
}

func (a *archive) create(path string, keep bool) error {
	if path == "" || files.IsStream(path) {
		return nil
	}
	file, err := openOutput(path, keep)
	if err != nil {
		return err
	}
	return file.Close()
}

func openOutput(path string, keep bool) (*os.File, error) {
	if keep {
		return files.OpenAppend(path)
	}
	return files.OpenEmpty(path)
}

// finishPending writes whatever a kill kept of the last saved game from reaching the file.
func (a *archive) finishPending() error {
	done := a.Own.Played
	if done.Pending == "" || a.PGN.File == "" {
		return nil
	}
	var tail strings.Builder
	if err := a.copyFrom(done.PendingAt, &tail); err != nil {
		return err
	}
	if strings.Contains(tail.String(), done.Pending) {
		return nil
	}
	if tail.Len() > 0 && strings.HasPrefix(done.Pending, tail.String()) {
		if err := os.Truncate(a.PGN.File, done.PendingAt); err != nil {
			return err
		}
	}
	return a.streams.AppendGames(a.PGN.File, done.Pending)
}

// size is 0 for a stream, which cannot be read back.
func (a *archive) size() int64 {
	if info, err := os.Stat(a.PGN.File); err == nil && a.streams[a.PGN.File] == nil {
		return info.Size()
	}
	return 0
}

func (a *archive) copyFrom(offset int64, to io.Writer) error {
	size := a.size()
	if size <= offset {
		return nil
	}
	file, err := os.Open(a.PGN.File)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(to, io.NewSectionReader(file, offset, size-offset))
	return err
}

// Write extends the checksum.
func (a *archive) Write(data []byte) (int, error) {
	a.checksum = crc32.Update(a.checksum, crc32.IEEETable, data)
	a.summed += int64(len(data))
	return len(data), nil
}

// keep writes a game that has just been counted.
// The state goes first, so that no kill can make a resumed run repeat the game.
func (a *archive) keep(r *game.Record) error {
	if a.PGN.File != "" {
		a.Own.Played.Pending = r.PGN
		a.Own.Played.PendingAt = a.size()
	}
	if a.Autosave > 0 {
		if err := a.save(); err != nil {
			return err
		}
	}
	if err := a.appendPGN(r); err != nil {
		return err
	}
	return a.appendEPD(r)
}

func (a *archive) appendPGN(r *game.Record) error {
	if a.PGN.File == "" {
		return nil
	}
	if err := a.streams.AppendGames(a.PGN.File, r.PGN); err != nil {
		return err
	}
	a.Own.Played.Pending = ""
	a.Own.Played.PendingAt = 0
	switch {
	case !a.PGN.CRC:
		return nil
	case a.streams[a.PGN.File] != nil:
		_, err := io.WriteString(a, r.PGN)
		return err
	}
	return a.copyFrom(a.summed, a)
}

func (a *archive) appendEPD(r *game.Record) error {
	if a.EPD.File == "" {
		return nil
	}
	fields := strings.Fields(a.fen(r.FinalFEN))
	position := strings.Join(fields[:4], " ")
	halfMoveClock, moveNumber := fields[4], fields[5]
	return a.streams.Append(a.EPD.File, fmt.Sprintf("%s hmvc %s; fmvn %s;\n", position, halfMoveClock, moveNumber))
}

// logFile is the file of -log. Several goroutines may write to it.
type logFile struct {
	mutex  sync.Mutex
	file   io.WriteCloser
	packer *gzip.Writer // nil without compression
}

func (s *settings) logPath() string {
	if s.Log.File != "" && s.Log.Compress {
		return s.Log.File + ".gz"
	}
	return s.Log.File
}

func openLog(ctx context.Context, s *settings, say func(string)) (*logFile, error) {
	var file io.WriteCloser
	var err error
	if files.IsStream(s.logPath()) {
		file, err = files.OpenStream(ctx, s.logPath(), say)
	} else {
		file, err = openOutput(s.logPath(), s.Log.Append)
	}
	if err != nil {
		return nil, err
	}
	log := &logFile{file: file}
	if s.Log.Compress {
		log.packer = gzip.NewWriter(file)
	}
	return log, nil
}

func (l *logFile) Write(data []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.packer != nil {
		return l.packer.Write(data)
	}
	return l.file.Write(data)
}

func (l *logFile) close() (err error) {
	if l.packer != nil {
		err = l.packer.Close()
	}
	return errors.Join(err, l.file.Close())
}
