package build

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"arbiter/internal/base/cachedir"
	"arbiter/internal/base/fail"
	"arbiter/internal/base/filelock"
)

const (
	// LimitVariable holds the size of the cache, in megabytes.
	LimitVariable = "ARBITER_CACHE_MB"
	defaultLimit  = 5000
	megabyte      = 1_000_000
)

// sizeLimit is in bytes.
func sizeLimit() (int64, error) {
	given := os.Getenv(LimitVariable)
	if given == "" {
		return defaultLimit * megabyte, nil
	}
	megabytes, err := strconv.ParseUint(given, 10, 32)
	if err != nil {
		return 0, fail.Inputf("%s must be a whole number of megabytes, not %q", LimitVariable, given)
	}
	return int64(megabytes) * megabyte, nil
}

// Trim brings a cache within its limit, as each build does.
func Trim(cache string) error {
	limit, err := sizeLimit()
	if err != nil {
		return err
	}
	folder, err := cachedir.Make(cache, buildsFolder)
	if err == nil {
		evict(folder, limit)
	}
	return err
}

type stored struct {
	folder string
	size   int64
	used   time.Time
}

// evict removes the entries that were used longest ago, and are not open, until the rest fit the limit.
// What it cannot remove is tried again after the next build.
func evict(cache string, limit int64) {
	entries := listEntries(cache)
	slices.SortFunc(entries, func(a, b stored) int { return a.used.Compare(b.used) })
	var total int64
	for _, entry := range entries {
		total += entry.size
	}
	for _, entry := range entries {
		if total <= limit {
			return
		}
		lock, err := filelock.Open(entry.folder+lockSuffix, os.O_RDONLY|os.O_CREATE, 0)
		if err != nil {
			continue
		}
		if remove(entry.folder) == nil {
			total -= entry.size
		}
		filelock.Remove(lock)
	}
}

// listEntries takes only folders that have a lock of ours beside them.
func listEntries(cache string) (entries []stored) {
	found, _ := os.ReadDir(cache)
	for _, item := range found {
		folder := filepath.Join(cache, item.Name())
		info, err := item.Info()
		if _, lockErr := os.Stat(folder + lockSuffix); err != nil || lockErr != nil || !item.IsDir() {
			continue
		}
		r, err := readReceipt(folder)
		if err != nil {
			r.Size = sizeOf(folder)
		}
		entries = append(entries, stored{folder, r.Size, info.ModTime()})
	}
	return entries
}

// remove takes the receipt first, so that half an entry never passes for a whole one.
func remove(folder string) error {
	if err := os.RemoveAll(filepath.Join(folder, receiptFile)); err != nil {
		return err
	}
	return os.RemoveAll(folder)
}

func sizeOf(folder string) (size int64) {
	_ = filepath.WalkDir(folder, func(_ string, item fs.DirEntry, err error) error {
		if err != nil {
			return nil // what cannot be read is not counted
		}
		if info, err := item.Info(); err == nil {
			size += info.Size()
		}
		return nil
	})
	return size
}
