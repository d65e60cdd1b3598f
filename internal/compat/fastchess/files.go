package fastchess

import (
	"compress/gzip"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strings"
	"sync"

	"arbiter/internal/compat/dropin"
	"arbiter/internal/formats/pgnfile"
	"arbiter/internal/rules/game"
)

// archive writes the PGN and EPD files.
type archive struct {
	*settings
	checksum uint32
	summed   int64 // how much of the PGN file the checksum covers
}

// begin creates the files. It empties those that are not to be appended to, unless the run is resumed.
func (a *archive) begin() error {
	resumed := a.Own.Played.count() > 0
	for path, keep := range map[string]bool{a.PGN.File: a.PGN.Append, a.EPD.File: a.EPD.Append} {
		if path == "" {
			continue
		}
		file, err := openOutput(path, keep || resumed)
		if err != nil {
			return err
		}
		_ = file.Close() // nothing was written
	}
	return a.finishPending()
}

func openOutput(path string, keep bool) (*os.File, error) {
	mode := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if !keep {
		mode |= os.O_TRUNC
	}
	return os.OpenFile(path, mode, 0o666)
}

// finishPending writes whatever a kill kept of the last saved game from reaching the file.
func (a *archive) finishPending() error {
	done := a.Own.Played
	if done.Pending == "" || a.PGN.File == "" {
		return nil
	}
	var tail strings.Builder
	if err := a.copyFrom(done.PendingAt, &tail); err != nil || strings.Contains(tail.String(), done.Pending) {
		return err
	}
	if tail.Len() > 0 && strings.HasPrefix(done.Pending, tail.String()) {
		if err := os.Truncate(a.PGN.File, done.PendingAt); err != nil {
			return err
		}
	}
	return pgnfile.Extend(a.PGN.File, []byte(done.Pending))
}

func (a *archive) size() int64 {
	if info, err := os.Stat(a.PGN.File); err == nil && info.Mode().IsRegular() {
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
	a.checksum, a.summed = crc32.Update(a.checksum, crc32.IEEETable, data), a.summed+int64(len(data))
	return len(data), nil
}

// keep writes a game that has just been counted. The state goes first, so that no kill can make a resumed run repeat the game.
func (a *archive) keep(r *game.Record) (err error) {
	done := a.Own.Played
	if a.PGN.File != "" {
		done.Pending, done.PendingAt = r.PGN, a.size()
	}
	if a.Autosave > 0 {
		err = a.save()
	}
	if err == nil && a.PGN.File != "" {
		if err = pgnfile.Extend(a.PGN.File, []byte(r.PGN)); err == nil {
			done.Pending, done.PendingAt = "", 0
		}
	}
	if err == nil && a.PGN.File != "" && a.PGN.CRC {
		err = a.copyFrom(a.summed, a)
	}
	if fields := strings.Fields(a.fen(r.FinalFEN)); err == nil && a.EPD.File != "" {
		err = dropin.AppendLine(a.EPD.File, fmt.Sprintf("%s hmvc %s; fmvn %s;", strings.Join(fields[:4], " "), fields[4], fields[5]))
	}
	return err
}

// logFile is the file of -log. Several goroutines may write to it.
type logFile struct {
	mutex  sync.Mutex
	file   *os.File
	packer *gzip.Writer // nil without compression
}

func openLog(s *settings) (*logFile, error) {
	path := s.Log.File
	if s.Log.Compress {
		path += ".gz"
	}
	file, err := openOutput(path, s.Log.Append)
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
