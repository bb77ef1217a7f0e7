package startheap

import "syscall"

func advise(r region, huge bool) {
	advice := uintptr(syscall.MADV_NOHUGEPAGE)
	if huge {
		advice = syscall.MADV_HUGEPAGE
	}
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, r.start, r.length, advice) // it is only advice
}
