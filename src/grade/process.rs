//! What all the processes that the grader starts have in common.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, PoisonError, RwLock};
use std::time::Duration;

use rustix::io::Errno;
use rustix::process::{Resource, getrlimit};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use tempfile::TempDir;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A new terminal is open for a moment before it is marked as not to be inherited, so no process
/// may start while one is being opened.
static STARTING: RwLock<()> = RwLock::new(());

/// From here on Ctrl-C makes [`go_on`] fail, so that each process is cleaned up as it is dropped.
pub fn catch_signals() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    Ok(())
}

pub fn go_on() -> io::Result<()> {
    if INTERRUPTED.load(Ordering::Relaxed) {
        Err(io::ErrorKind::Interrupted.into())
    } else {
        Ok(())
    }
}

pub fn opening_a_terminal<T>(open: impl FnOnce() -> T) -> T {
    let _alone = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    open()
}

pub fn spawning<T>(spawn: impl FnOnce() -> T) -> T {
    let _shared = STARTING.read().unwrap_or_else(PoisonError::into_inner);
    spawn()
}

/// How many programs can be played at once without running out of open files.
pub fn most_at_once() -> usize {
    const RESERVED: u64 = 16;
    const FOR_EACH: u64 = 12;
    let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    (files.saturating_sub(RESERVED) / FOR_EACH).clamp(1, 1024) as usize
}

/// Tries again, for a few seconds, while the system is short of files, memory or processes.
pub fn patiently<T>(mut work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const SHORTAGES: [Errno; 5] =
        [Errno::MFILE, Errno::NFILE, Errno::AGAIN, Errno::NOMEM, Errno::NOSPC];
    for _ in 0..30 {
        match work() {
            Err(error)
                if Errno::from_io_error(&error).is_some_and(|code| SHORTAGES.contains(&code)) =>
            {
                go_on()?;
                std::thread::sleep(Duration::from_millis(100));
            }
            result => return result,
        }
    }
    work()
}

pub fn temporary_folder() -> io::Result<TempDir> {
    let parent = std::path::absolute(std::env::temp_dir())?;
    tempfile::tempdir_in(&parent).map_err(|error| no_folder(&parent, &error))
}

fn no_folder(parent: &Path, error: &io::Error) -> io::Error {
    let parent = parent.display();
    io::Error::other(format!(
        "no temporary folder can be made in {parent} (see TMPDIR): {}",
        error.kind()
    ))
}
