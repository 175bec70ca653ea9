//! The system calls that a confined process may make, as seccomp filters.
//!
//! Any call that is not listed fails as if the kernel lacked it. So there is no network, no
//! tracing, no namespace, and no way out of the process group, which we kill whole. The lists rely
//! on nothing that Landlock gained after Linux 5.13.

use std::collections::BTreeMap;

use anyhow::Result;
use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// The calls that are always allowed. They act on the process itself, on files that it has open, or
/// on paths, which Landlock guards.
#[rustfmt::skip]
const FREE: &[c_long] = &[
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_socketpair, SYS_recvfrom, SYS_shutdown,
    SYS_getsockname, SYS_getsockopt, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_unlinkat, SYS_renameat2,
    SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_brk,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_execve, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sigaltstack, SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep, SYS_setitimer,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getgroups, SYS_uname, SYS_sysinfo, SYS_getrandom,
    // On ARM, Java does not start without this one.
    SYS_getcpu,
    // A new filter can only refuse more.
    SYS_prctl, SYS_seccomp,
];

/// The calls that succeed and do nothing. Landlock cannot guard a file's mode, owner or dates, but
/// compilers and `touch` set those of their own files.
const IGNORED: &[c_long] = &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat];

/// The older forms of the `FREE` and the `IGNORED` calls, most of which only x86-64 has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: [&[c_long]; 2] = [
    &[
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_creat, SYS_unlink, SYS_rmdir, SYS_rename,
        SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait,
        SYS_fork, SYS_vfork, SYS_getpgrp, SYS_alarm, SYS_pause, SYS_time, SYS_arch_prctl,
    ],
    &[SYS_chmod, SYS_chown, SYS_utime, SYS_utimes],
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: [&[c_long]; 2] = [&[RENAMEAT], &[]];
#[cfg(not(target_arch = "x86_64"))]
const RENAMEAT: c_long = 38;

type Filters = BTreeMap<c_long, Vec<SeccompRule>>;

/// Limits this process, and all that it starts, to the calls listed here.
pub fn restrict() -> Result<()> {
    let [older_free, older_ignored] = OLDER;
    let ignored = always([IGNORED, older_ignored]);
    let mut allowed = always([FREE, older_free]);
    allowed.extend(ignored.clone());
    allowed.extend(by_argument()?);
    install(allowed, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))?;
    install(ignored, SeccompAction::Errno(0), SeccompAction::Allow)
}

fn always(lists: [&[c_long]; 2]) -> Filters {
    lists.concat().into_iter().map(|call| (call, Vec::new())).collect()
}

/// The calls that are harmless only with some arguments.
fn by_argument() -> Result<Filters> {
    use rustix::process::getpid;
    let own = getpid().as_raw_pid();
    // The terminal's modes and size, and whether input waits.
    #[rustfmt::skip]
    let controls = [
        TCGETS, TCSETS, TCSETSW, TCSETSF, TCGETS2, TCSETS2, TCSETSW2, TCSETSF2, TCFLSH, TIOCGWINSZ,
        TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX,
    ];
    // Not `F_SETOWN`, which has the kernel signal any process.
    let commands = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_SETLK];
    let escapes = CLONE_NEWUSER | CLONE_PARENT;
    // A folder that its owner cannot read could be neither measured nor removed.
    let owner = S_IRWXU as c_int;
    Ok(Filters::from([
        (SYS_kill, one_of(0, &[own, -own, 0])?),
        (SYS_tgkill, one_of(0, &[own])?),
        (SYS_tkill, one_of(0, &[own])?),
        (SYS_prlimit64, one_of(0, &[0])?),
        (SYS_ioctl, one_of(1, &controls.map(|control| control as c_int))?),
        (SYS_fcntl, one_of(1, &commands)?),
        (SYS_clone, vec![masked(0, escapes, 0)?]),
        (SYS_umask, vec![masked(0, owner, 0)?]),
        (SYS_mkdirat, vec![masked(2, owner, owner)?]),
        (SYS_openat, openings(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_mkdir, vec![masked(1, owner, owner)?]),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, openings(1)?),
    ]))
}

/// The rules for `open`, whose `flags` are the argument of this index. They refuse to truncate a
/// file that is opened only for reading, which Landlock does not see before Linux 6.2.
fn openings(flags: u8) -> Result<Vec<SeccompRule>> {
    let mode = O_WRONLY | O_RDWR;
    Ok(vec![
        masked(flags, O_TRUNC, 0)?,
        masked(flags, mode, O_WRONLY)?,
        masked(flags, mode, O_RDWR)?,
    ])
}

fn one_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>> {
    values.iter().map(|&value| masked(argument, !0, value)).collect()
}

/// The rule that the bits of `mask` in an argument are those of `value`.
fn masked(argument: u8, mask: c_int, value: c_int) -> Result<SeccompRule> {
    let test = SeccompCmpOp::MaskedEq(mask.cast_unsigned().into());
    let value = value.cast_unsigned().into();
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

fn install(rules: Filters, listed: SeccompAction, others: SeccompAction) -> Result<()> {
    let filter = SeccompFilter::new(rules, others, listed, std::env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
