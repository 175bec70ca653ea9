//! The limits on memory, disk and processes.
//!
//! The kernel's own limits are for one process or one file, and a program meets them as errors that
//! it may hide. So we measure the sums, which also lets a report name the limit. The kernel's
//! limits hold in the moments between two measurements.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::cleanup::walk;

pub const MAX_MEMORY: u64 = 1 << 30;
pub const MAX_DISK: u64 = 64 << 20;
/// The most processes and threads together.
pub const MAX_TASKS: usize = 256;

/// The least that a file counts as, so that empty files are limited too.
const SMALLEST_FILE: u64 = 8 << 10;

const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(20);

/// A resource that the sandbox limits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Memory,
    Disk,
    Processes,
}

/// Measures what one program uses.
pub struct Meter {
    folder: PathBuf,
    /// The size of the submission's own files, which are not held against it.
    size_at_start: u64,
    measured: Instant,
}

impl Meter {
    pub fn new(folder: &Path) -> Self {
        let size_at_start = size_of(folder, u64::MAX).unwrap_or(0);
        Self { folder: folder.into(), size_at_start, measured: Instant::now() }
    }

    /// Whether it is time for another measurement.
    pub fn is_due(&self) -> bool {
        self.measured.elapsed() >= BETWEEN_MEASUREMENTS
    }

    /// The limit that these `processes` have gone over together, if any. Each is named by its
    /// folder in `/proc`.
    pub fn passed(&mut self, processes: &[PathBuf]) -> Option<Limit> {
        self.measured = Instant::now();
        let threads = processes.iter().flat_map(|process| entries(&process.join("task")));
        if threads.take(MAX_TASKS + 1).count() > MAX_TASKS {
            return Some(Limit::Processes);
        }
        if processes.iter().map(|process| memory_of(process)).sum::<u64>() > MAX_MEMORY {
            return Some(Limit::Memory);
        }
        let unnamed: u64 = processes.iter().map(|process| deleted_but_open(process)).sum();
        let room = (self.size_at_start + MAX_DISK).saturating_sub(unnamed);
        size_of(&self.folder, room).is_none().then_some(Limit::Disk)
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// A process's resident memory in bytes, less the files and libraries that it maps. Any of its
/// threads can tell, except a main thread that has ended before the others.
fn memory_of(process: &Path) -> u64 {
    let statuses =
        entries(&process.join("task")).flat_map(|thread| fs::read(thread.join("status")));
    let mut sums = statuses.map(|status| {
        let mut kibibytes = 0;
        for line in String::from_utf8_lossy(&status).lines() {
            if let ["RssAnon:" | "RssShmem:" | "VmSwap:", size, _] =
                line.split_whitespace().collect::<Vec<_>>()[..]
            {
                kibibytes += size.parse().unwrap_or(0);
            }
        }
        kibibytes << 10
    });
    sums.find(|&bytes| bytes > 0).unwrap_or(0)
}

/// The size of the files that a process has deleted and still holds open.
fn deleted_but_open(process: &Path) -> u64 {
    let files = entries(&process.join("fd")).flat_map(fs::metadata);
    files.filter(|file| file.is_file() && file.nlink() == 0).map(|file| file.len()).sum()
}

/// The size of a `folder` in bytes, or `None` as soon as it reaches `most`.
fn size_of(folder: &Path, most: u64) -> Option<u64> {
    let mut size = 0;
    for entry in walk(folder) {
        size += match entry.and_then(|entry| entry.metadata()) {
            Ok(file) => file.len().max(SMALLEST_FILE),
            // A path too long to name could hide any amount.
            Err(error) if error.io_error()?.kind() != std::io::ErrorKind::NotFound => return None,
            Err(_) => 0,
        };
        if size >= most {
            return None;
        }
    }
    Some(size)
}

/// Sets the kernel's limits on this process, and on all that it starts.
#[cfg(target_os = "linux")]
pub fn set_limits() -> std::io::Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    // This limit counts all of a user's threads, so it must be far above those that there are.
    let load = fs::read_to_string("/proc/loadavg")?;
    let threads: u64 =
        load.split([' ', '/']).nth(4).and_then(|count| count.parse().ok()).unwrap_or(0);
    for (resource, wanted) in [
        // Arrays are often declared far larger than they are used.
        (Resource::Data, 4 * MAX_MEMORY),
        (Resource::Stack, 8 << 20),
        (Resource::Fsize, MAX_DISK),
        (Resource::Nofile, 256),
        (Resource::Nproc, threads + 16 * MAX_TASKS as u64),
        // Unlike 0, this also keeps a dump from the system's crash reporter.
        (Resource::Core, 1),
    ] {
        let limit = Some(wanted.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
        setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    }
    // If memory runs out all the same, this process goes before any of the teacher's.
    _ = fs::write("/proc/self/oom_score_adj", "1000");
    Ok(())
}
