package proc

import (
	"testing"
	"testing/fstest"
)

func TestContainerQuotasLimitTheProcessors(t *testing.T) {
	for want, files := range map[int]map[string]string{
		16: {"sys/fs/cgroup/cpu.max": "max 100000\n"},
		1:  {"sys/fs/cgroup/cpu.max": "50000 100000\n"},
		2:  {"proc/self/cgroup": "0::/a/b\n", "sys/fs/cgroup/a/cpu.max": "250000 100000\n", "sys/fs/cgroup/a/b/cpu.max": "max 100000\n"},
		4:  {"proc/self/cgroup": "3:cpu,cpuacct:/x\n", "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "400000\n", "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000\n"},
	} {
		root := fstest.MapFS{}
		for name, text := range files {
			root[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := withinQuota(16, root); got != want {
			t.Errorf("%v: got %d, want %d", files, got, want)
		}
	}
}
