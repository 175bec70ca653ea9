//! Asking Linux's `/proc` what a program is doing. Silence alone cannot tell a slow program from
//! one that waits for input.

use std::fs::{self, File, Metadata};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::grade::sandbox::Process;

/// What a thread is doing, from the least to the most telling. A program's activity is the greatest
/// of its threads'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    /// The thread waits for something other than the terminal.
    Asleep,
    /// The thread waits for the terminal or for a timer, or the system does not say.
    Unclear,
    Running,
    /// The thread can do nothing until something is typed.
    Waiting,
}

/// Finds out whether one program is waiting for its terminal.
pub struct Watch {
    /// The terminal's device number.
    terminal: u64,
    /// The thread that waited last time, or else the main one. It is asked first, since finding the
    /// others is costly.
    reader: Thread,
}

#[derive(Clone)]
struct Thread {
    path: PathBuf,
    /// Whether its process has no children. One that has may poll the terminal only to relay it.
    is_leaf: bool,
}

impl Watch {
    pub fn new(process: &Process, terminal: &Metadata) -> Self {
        Self {
            terminal: terminal.rdev(),
            reader: Thread { path: process.folder(), is_leaf: false },
        }
    }

    pub fn activity(&mut self, process: &Process) -> Activity {
        let main = Thread { path: process.folder(), is_leaf: false };
        for thread in [&self.reader, &main] {
            if let known @ (Activity::Running | Activity::Waiting) = self.of_thread(thread) {
                return known;
            }
        }
        // Each game of a compiled program is a new child, which is far cheaper to ask than to
        // search for.
        for child in process.children() {
            let thread = Thread { path: child, is_leaf: false };
            if let known @ (Activity::Running | Activity::Waiting) = self.of_thread(&thread) {
                self.reader = thread;
                return known;
            }
        }
        let threads = threads(process).into_iter().map(|thread| (self.of_thread(&thread), thread));
        let Some((activity, thread)) = threads.max_by_key(|(activity, _)| *activity) else {
            return Activity::Unclear;
        };
        let is_gone = self.reader.path == main.path || !self.reader.path.exists();
        if activity == Activity::Waiting || (activity == Activity::Running && is_gone) {
            self.reader = thread;
        }
        activity
    }

    fn of_thread(&self, thread: &Thread) -> Activity {
        let Ok(call) = fs::read_to_string(thread.path.join("syscall")) else {
            return match stat(&thread.path).and_then(|fields| fields.chars().next()) {
                Some('S') => Activity::Unclear,
                Some('R' | 'D') => Activity::Running,
                _ => Activity::Asleep,
            };
        };
        let mut words = call.split_whitespace();
        let number = words.next().and_then(|word| word.parse().ok());
        let arguments: Vec<u64> =
            words.map_while(|word| u64::from_str_radix(word.get(2..)?, 16).ok()).collect();
        let call = number.zip(arguments.first_chunk()).map(|(number, all)| Call::of(number, *all));
        match call {
            None if number.is_some() => Activity::Asleep,
            None => Activity::Running,
            Some(call) => self.in_call(thread, call).unwrap_or(Activity::Unclear),
        }
    }

    /// What a `thread` that sleeps in this `call` is waiting for. `None` if the system does not
    /// say.
    fn in_call(&self, thread: &Thread, call: Call) -> Option<Activity> {
        let path = &thread.path;
        let (files, is_endless) = match call {
            Call::Other => return Some(Activity::Asleep),
            Call::Read { file } => (vec![file], true),
            Call::Poll { list, count, is_endless } => (polled(path, list, count)?, is_endless),
            Call::Select { set, count, is_endless } => (selected(path, set, count)?, is_endless),
            Call::Epoll { file, is_endless } => (epolled(path, file)?, is_endless),
        };
        let names = [self.terminal, rustix::fs::makedev(5, 0) as u64]; // The second is /dev/tty.
        let mut has_terminal = false;
        for file in files {
            has_terminal |=
                names.contains(&fs::metadata(path.join(format!("fd/{file}"))).ok()?.rdev());
        }
        let is_direct = thread.is_leaf || matches!(call, Call::Read { .. });
        Some(if !has_terminal {
            Activity::Asleep
        } else if is_endless && is_direct {
            Activity::Waiting
        } else {
            Activity::Unclear
        })
    }
}

/// A system call in which a thread sleeps. `list` and `set` are addresses in its memory.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux tells"))]
enum Call {
    Read { file: u64 },
    Poll { list: u64, count: u64, is_endless: bool },
    Select { set: u64, count: u64, is_endless: bool },
    Epoll { file: u64, is_endless: bool },
    Other,
}

impl Call {
    /// Decodes a system call from its number and arguments. A time limit is either milliseconds,
    /// which are negative for none, or an address, which is 0 for none.
    #[cfg(target_os = "linux")]
    fn of(number: libc::c_long, [a, b, c, d, e]: [u64; 5]) -> Self {
        let select = Self::Select { count: a, set: b, is_endless: e == 0 };
        let epoll = Self::Epoll { file: a, is_endless: (d as i32) < 0 };
        match number {
            libc::SYS_read | libc::SYS_readv => Self::Read { file: a },
            libc::SYS_ppoll => Self::Poll { list: a, count: b, is_endless: c == 0 },
            libc::SYS_pselect6 => select,
            libc::SYS_epoll_pwait => epoll,
            #[cfg(target_arch = "x86_64")]
            libc::SYS_poll => Self::Poll { list: a, count: b, is_endless: (c as i32) < 0 },
            #[cfg(target_arch = "x86_64")]
            libc::SYS_select => select,
            #[cfg(target_arch = "x86_64")]
            libc::SYS_epoll_wait => epoll,
            _ => Self::Other,
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn of(_: i64, _: [u64; 5]) -> Self {
        Self::Other
    }
}

/// The most file descriptors of one call that are looked at.
const MAX_FILES: u64 = 64;

/// The bit that asks for input, in the events of both `poll` and `epoll`.
const INPUT: u32 = 1;

/// The files from which a call to `poll` wants input.
fn polled(thread: &Path, list: u64, count: u64) -> Option<Vec<u64>> {
    let bytes = memory(thread, list, 8 * count.min(MAX_FILES))?;
    let files = bytes.as_chunks().0.iter().filter_map(|&[a, b, c, d, e, f, _, _]| {
        let wants_input = u32::from(u16::from_ne_bytes([e, f])) & INPUT != 0;
        if wants_input { u64::try_from(i32::from_ne_bytes([a, b, c, d])).ok() } else { None }
    });
    Some(files.collect())
}

/// The files from which a call to `select` wants input.
fn selected(thread: &Path, set: u64, count: u64) -> Option<Vec<u64>> {
    if set == 0 || count == 0 {
        return Some(Vec::new());
    }
    let bits = u64::from_ne_bytes(memory(thread, set, 8)?.try_into().ok()?);
    Some((0..count.min(MAX_FILES)).filter(|file| bits >> file & 1 == 1).collect())
}

/// The files from which the epoll instance `file` wants input.
fn epolled(thread: &Path, file: u64) -> Option<Vec<u64>> {
    let info = fs::read_to_string(thread.join(format!("fdinfo/{file}"))).ok()?;
    let files =
        info.lines().filter_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["tfd:", file, "events:", events, ..]
                if u32::from_str_radix(events, 16).ok()? & INPUT != 0 =>
            {
                file.parse().ok()
            }
            _ => None,
        });
    Some(files.collect())
}

fn memory(thread: &Path, address: u64, length: u64) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length as usize];
    File::open(thread.join("mem")).ok()?.read_exact_at(&mut bytes, address).ok()?;
    Some(bytes)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn threads(process: &Process) -> Vec<Thread> {
    let members = process.members();
    let parents: Vec<String> =
        members.iter().filter_map(|member| Some(stat(member)?.split(' ').nth(1)?.into())).collect();
    let mut threads = Vec::new();
    for member in &members {
        let is_leaf = !parents.iter().any(|parent| member.ends_with(parent));
        threads.extend(entries(&member.join("task")).map(|path| Thread { path, is_leaf }));
    }
    threads
}

/// How long a program's threads have run on a core, and how long they have waited for one.
pub fn times(process: &mut Process) -> [Duration; 2] {
    let mut sums = [Duration::ZERO; 2];
    for thread in process.recent_members().iter().flat_map(|member| entries(&member.join("task"))) {
        let times = fs::read_to_string(thread.join("schedstat")).unwrap_or_default();
        for (sum, time) in sums.iter_mut().zip(times.split(' ')) {
            *sum += Duration::from_nanos(time.parse().unwrap_or(0));
        }
    }
    sums
}

/// The fields of a process's `stat` file that follow its name. The name itself may hold anything.
fn stat(folder: &Path) -> Option<String> {
    let stat = fs::read(folder.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.to_owned())
}
