//! From a command and a folder to a confined process. Nothing else runs a student's file.
//!
//! We run our own binary as a [`launcher`], which confines itself and then becomes the command. The
//! kernel then refuses it most system calls, and every file but its [`grants`]. We watch its
//! [`usage`] of memory, disk and processes.

#[cfg(target_os = "linux")]
mod calls;
mod cleanup;
#[cfg(target_os = "linux")]
mod files;
mod grants;
pub mod interrupt;
mod job;
pub mod launcher;
mod process;
mod stopwatch;
mod usage;

use std::fs::File;
use std::io::{self, Read, Seek};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;
use std::{env, thread};

pub use cleanup::{empty_folder, remove_folder, walk};
pub use grants::{PrivatePaths, installation, prefix_of};
pub use job::Job;
pub use process::{Ending, Process};
pub use stopwatch::Stopwatch;
pub use usage::{Limit, MAX_DISK, MAX_MEMORY, MAX_TASKS};

use crate::console::text::{as_shown, decoded};

/// How many bytes of a tool's output are kept. The first errors are the ones that matter.
const MAX_TOOL_OUTPUT: u64 = 16 << 10;

/// Held for reading while a process starts, and for writing while a program's file is written. A
/// new process holds all our open files for a moment, and a file that is open for writing cannot be
/// run.
static STARTING: RwLock<()> = RwLock::new(());

/// Runs `write`, which makes a program's file, while no process starts.
pub fn while_nothing_starts<T>(write: impl FnOnce() -> T) -> T {
    let _alone = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    write()
}

/// How a tool's run ended, and its output.
pub struct Finished {
    /// `None` if its time ran out.
    pub ending: Option<Ending>,
    pub said: String,
}

impl Finished {
    pub fn went_well(&self) -> bool {
        self.ending == Some(Ending::Status(0))
    }
}

/// Whether processes are confined.
#[derive(Clone)]
pub enum Sandbox {
    /// Processes are confined, and can never read these paths.
    Confined(Arc<PrivatePaths>),
    /// Processes run with the teacher's rights. This is for a place that is a jail already.
    Open,
}

impl Sandbox {
    /// The sandbox for the student who handed in `own`.
    pub fn for_student(&self, own: &[&Path]) -> Self {
        match self {
            Self::Confined(private) => Self::Confined(Arc::new(private.except(own))),
            Self::Open => Self::Open,
        }
    }

    /// Tests the sandbox on a process that does nothing. The inner error says why it does not work.
    pub fn try_out(&self, folder: &Path) -> io::Result<Result<(), String>> {
        let job = Job { folder: folder.into(), own: folder.into(), ..Job::default() };
        let finished = self.run(&job, Duration::from_secs(60))?;
        Ok(if finished.went_well() { Ok(()) } else { Err(finished.said.trim().into()) })
    }

    /// Runs a tool to its end, with no input.
    pub fn run(&self, job: &Job, time_limit: Duration) -> io::Result<Finished> {
        let mut log = tempfile::tempfile()?;
        let mut process = self.start(job, Stdio::null(), log.try_clone()?.into())?;
        let mut stopwatch = Stopwatch::start();
        let mut ending = None;
        while ending.is_none() && stopwatch.look() < time_limit {
            interrupt::check()?;
            thread::sleep(Duration::from_millis(3));
            ending = process.ending()?;
        }
        drop(process);
        let mut bytes = Vec::new();
        log.rewind()?;
        log.take(MAX_TOOL_OUTPUT).read_to_end(&mut bytes)?;
        Ok(Finished { ending, said: as_shown(decoded(&bytes)) })
    }

    /// Starts a program with `terminal` as its own.
    pub fn start_on(&self, job: &Job, terminal: &File) -> io::Result<Process> {
        self.start(job, terminal.try_clone()?.into(), terminal.try_clone()?.into())
    }

    fn start(&self, job: &Job, input: Stdio, output: OwnedFd) -> io::Result<Process> {
        let mut command = Command::new(env::current_exe()?);
        command.current_dir("/").stdin(input).stdout(output.try_clone()?).stderr(output);
        let mut system_path = env::var_os("PATH").unwrap_or_default();
        let mut granted = Vec::new();
        let mut meter = None;
        if let Self::Confined(private) = self {
            for path in job.readable.iter().chain([&job.own]) {
                grants::ensure_grantable(path)?;
            }
            granted = [vec![job.own.clone()], private.grants(&job.readable)].concat();
            meter = Some(usage::Meter::new(&job.own));
            command.env_clear().env("USER", "aluno").env("HOME", &job.own).env("TMPDIR", &job.own);
            system_path = "/usr/local/bin:/usr/bin:/bin".into();
        }
        command.arg0(launcher::NAME).args(launcher::arguments(job, &granted));
        let path = job.path.iter().cloned().chain(env::split_paths(&system_path));
        command.env("PATH", env::join_paths(path).map_err(io::Error::other)?);
        command.env("TERM", "xterm").env("LC_ALL", "C.UTF-8").envs(job.variables.iter().cloned());

        let _shared = STARTING.read().unwrap_or_else(PoisonError::into_inner);
        Ok(Process::new(command.spawn()?, meter))
    }
}

/// How many programs can be played at once without running out of open files.
pub fn most_at_once() -> usize {
    use rustix::process::{Resource, getrlimit};
    const RESERVED: u64 = 16;
    const FOR_EACH: u64 = 12;
    let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    (files.saturating_sub(RESERVED) / FOR_EACH).clamp(1, 1024) as usize
}
