//! A running program with all that it has started, which end when it is dropped.

use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};
use std::{fs, io};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::usage::{Limit, Meter};

/// The signal that ends a forked game. No student's program catches it, and our runtime blocks it.
const DISMISSAL: Signal = Signal::USR2;

/// How often all of `/proc` is searched for the processes of a program that is running. That is
/// costly, and its own children are found without it.
const BETWEEN_SEARCHES: Duration = Duration::from_millis(200);

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Status(i32),
    Signal(i32),
    /// The program went over this limit, so we or the kernel ended it.
    Exceeded(Limit),
}

/// A running program, with all the processes that it has started.
pub struct Process {
    /// The launcher, which leads a session and a process group.
    child: Child,
    /// Measures its usage. `None` if it is not confined.
    meter: Option<Meter>,
    /// The `/proc` folders that the last search found, and when that was.
    found: Vec<PathBuf>,
    searched: Instant,
}

impl Process {
    pub(super) fn new(child: Child, meter: Option<Meter>) -> Self {
        Self { child, meter, found: Vec::new(), searched: Instant::now() }
    }

    /// How the process ended, or `None` while it runs within its limits. The limits hold only if
    /// this is called often.
    pub fn ending(&mut self) -> io::Result<Option<Ending>> {
        Ok(match self.child.try_wait()? {
            Some(status) => {
                // Its children have another parent now, so only a search finds them.
                if !status.success() {
                    self.found = self.members();
                }
                Some(self.ending_of(status))
            }
            None if self.meter.as_ref().is_some_and(Meter::is_due) => {
                let members = self.recent_members();
                self.measure(&members)
            }
            None => None,
        })
    }

    /// Interprets the exit `status` of this process, or of a game that it forked. A failure may be
    /// due to a limit.
    pub fn ending_of(&mut self, status: ExitStatus) -> Ending {
        let passed = if status.success() || status.signal() == Some(DISMISSAL.as_raw()) {
            None
        } else {
            let members = self.recent_members();
            self.measure(&members)
        };
        passed.unwrap_or(match status.signal() {
            Some(signal) if signal == Signal::XFSZ.as_raw() => Ending::Exceeded(Limit::Disk),
            Some(signal) => Ending::Signal(signal),
            None => Ending::Status(status.code().unwrap_or_default()),
        })
    }

    /// Ends the program if its `members` have gone over a limit.
    fn measure(&mut self, members: &[PathBuf]) -> Option<Ending> {
        let limit = self.meter.as_mut()?.passed(members)?;
        self.kill();
        Some(Ending::Exceeded(limit))
    }

    /// Ends a forked game, and leaves the process that forked it.
    pub fn dismiss(&self) {
        _ = kill_process_group(Pid::from_child(&self.child), DISMISSAL);
    }

    /// The process's folder in Linux's `/proc`.
    pub fn folder(&self) -> PathBuf {
        folder_of(Pid::from_child(&self.child))
    }

    /// The `/proc` folder of this process, and of each that it has started.
    pub fn members(&self) -> Vec<PathBuf> {
        self.member_ids().into_iter().map(folder_of).collect()
    }

    /// Like [`Process::members`], but cheap. A process that is no child of the main thread may be
    /// missing for up to [`BETWEEN_SEARCHES`].
    pub fn recent_members(&mut self) -> Vec<PathBuf> {
        if self.searched.elapsed() >= BETWEEN_SEARCHES {
            self.found = self.members();
            self.searched = Instant::now();
        }
        let mut members = [vec![self.folder()], self.children(), self.found.clone()].concat();
        members.sort();
        members.dedup();
        members
    }

    /// The `/proc` folder of each child of the main thread, where the kernel lists them.
    pub fn children(&self) -> Vec<PathBuf> {
        let list = self.folder().join(format!("task/{}/children", self.child.id()));
        let list = fs::read_to_string(list).unwrap_or_default();
        list.split_whitespace().map(|id| Path::new("/proc").join(id)).collect()
    }

    fn member_ids(&self) -> Vec<Pid> {
        let leader = Pid::from_child(&self.child);
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids =
            entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?));
        let is_member = |&id: &Pid| match self.meter {
            Some(_) => is_in_session(id, leader),
            // Unconfined, a process may have a session of its own, as one under `su` does.
            None => std::iter::successors(Some(id), |&id| parent_of(id))
                .any(|id| is_in_session(id, leader)),
        };
        ids.filter(is_member).collect()
    }

    fn kill(&mut self) {
        let strays = if self.meter.is_none() { self.member_ids() } else { Vec::new() };
        // The launcher may not have made its group yet.
        _ = self.child.kill();
        _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        for id in strays {
            _ = kill_process(id, Signal::KILL);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        _ = self.child.wait();
    }
}

fn folder_of(id: Pid) -> PathBuf {
    format!("/proc/{}", id.as_raw_pid()).into()
}

fn parent_of(id: Pid) -> Option<Pid> {
    let status = fs::read_to_string(folder_of(id).join("status")).ok()?;
    Pid::from_raw(status.lines().find_map(|line| line.strip_prefix("PPid:"))?.trim().parse().ok()?)
}

/// Whether process `id` is in the session of `leader`. rustix has `getsid` too, but cannot return
/// the session 0 of the kernel's threads.
fn is_in_session(id: Pid, leader: Pid) -> bool {
    let [id, leader] = [id, leader].map(|id| nix::unistd::Pid::from_raw(id.as_raw_pid()));
    nix::unistd::getsid(Some(id)) == Ok(leader)
}
