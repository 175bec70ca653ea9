//! Asking Linux's `/proc` what a program is doing. No pause can tell a slow one from one that waits.

use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

/// From the least to the most telling: a program is in the last that any of its threads is in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Busy,
    /// It waits for any of several things, or the system does not say.
    Unclear,
    /// It is blocked in a read of the terminal.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux tells"))]
    Reading,
}

/// A program, with all that it has started.
pub struct Watch {
    session: Pid,
    terminal: u64,
    /// The thread that read last time, or the main one. Finding the others costs more.
    reader: PathBuf,
}

impl Watch {
    pub fn new(session: Pid, terminal: &Metadata) -> Self {
        let reader = Path::new("/proc").join(session.to_string());
        Self { session, terminal: terminal.rdev(), reader }
    }

    pub fn activity(&mut self) -> Activity {
        if stat_field(&self.reader, STATE).as_deref() == Some("R") {
            return Activity::Busy;
        }
        if self.of_thread(&self.reader) == Activity::Reading {
            return Activity::Reading;
        }
        let threads = self.threads().into_iter().map(|thread| (self.of_thread(&thread), thread));
        match threads.max() {
            Some((Activity::Reading, reader)) => {
                self.reader = reader;
                Activity::Reading
            }
            Some((activity, _)) => activity,
            None => Activity::Unclear,
        }
    }

    /// How long the threads have waited for a core, in all.
    pub fn time_queued(&self) -> Duration {
        self.threads().iter().filter_map(|thread| time_queued(thread)).sum()
    }

    fn threads(&self) -> Vec<PathBuf> {
        let members = entries(Path::new("/proc")).filter(|process| self.is_member(process));
        members.flat_map(|process| entries(&process.join("task"))).collect()
    }

    fn is_member(&self, process: &Path) -> bool {
        let is_process = process.file_name().and_then(|name| name.to_str()?.parse::<u32>().ok());
        is_process.is_some() && stat_field(process, SESSION) == Some(self.session.to_string())
    }

    fn of_thread(&self, thread: &Path) -> Activity {
        if stat_field(thread, STATE).as_deref() != Some("S") {
            return Activity::Busy;
        }
        let Ok(call) = fs::read_to_string(thread.join("syscall")) else { return Activity::Unclear };
        let mut words = call.split(' ');
        let number = words.next().and_then(|word| word.parse().ok());
        let argument = words.next().and_then(|word| u64::from_str_radix(word.get(2..)?, 16).ok());
        match number.zip(argument) {
            Some((number, argument)) => self.in_call(thread, number, argument),
            None => Activity::Busy,
        }
    }

    #[cfg(target_os = "linux")]
    fn in_call(&self, thread: &Path, number: libc::c_long, first_argument: u64) -> Activity {
        if number == libc::SYS_read || number == libc::SYS_readv {
            let file = fs::metadata(thread.join(format!("fd/{first_argument}")));
            let names = [self.terminal, rustix::fs::makedev(5, 0)]; // The second is /dev/tty.
            let is_terminal = file.is_ok_and(|file| names.contains(&file.rdev()));
            return if is_terminal { Activity::Reading } else { Activity::Busy };
        }
        let mut polls = vec![libc::SYS_ppoll, libc::SYS_pselect6, libc::SYS_epoll_pwait];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        polls.extend([libc::SYS_poll, libc::SYS_select, libc::SYS_epoll_wait]);
        // A `select` or a `poll` of nothing is a sleep.
        polls.retain(|_| first_argument != 0);
        if polls.contains(&number) { Activity::Unclear } else { Activity::Busy }
    }

    #[cfg(not(target_os = "linux"))]
    fn in_call(&self, _: &Path, _: i64, _: u64) -> Activity {
        _ = self.terminal;
        Activity::Unclear
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Fields of a `stat` file, counted from the end of the name, which may hold anything.
const STATE: usize = 0;
const SESSION: usize = 3;

fn stat_field(process: &Path, field: usize) -> Option<String> {
    let stat = fs::read(process.join("stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    Some(stat.rsplit_once(") ")?.1.split(' ').nth(field)?.to_owned())
}

fn time_queued(thread: &Path) -> Option<Duration> {
    let times = fs::read_to_string(thread.join("schedstat")).ok()?;
    times.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
}
