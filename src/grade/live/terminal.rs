//! Running a program on a pseudo-terminal, since on a pipe C holds its prompts back.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::rc::Rc;
use std::time::{Duration, Instant, UNIX_EPOCH};

use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process_group};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
use tempfile::TempDir;

use super::activity::{Activity, Watch};
use super::program::{MOST_OUTPUT, Program, Run, Stop, Trouble};
use super::prompts::Prompts;
use crate::check::Death;
use crate::grade::process;
use crate::grade::runner::Launch;

/// How soon a quiet program is looked at again. The gap doubles from the first to the second.
const GAPS: [Duration; 2] = [Duration::from_micros(100), Duration::from_millis(20)];

/// Time spent waiting for a core is not held against a program, up to this many time limits.
const MOST_PATIENCE: u32 = 10;

pub struct Executable<'a> {
    launch: &'a Launch,
    /// The time limit for each answer.
    timeout: Duration,
    prompts: Rc<RefCell<Prompts>>,
    started: Instant,
}

impl<'a> Executable<'a> {
    pub fn new(launch: &'a Launch, timeout: Duration) -> Self {
        Self { launch, timeout, prompts: Rc::default(), started: Instant::now() }
    }

    fn spawn(&self) -> io::Result<Terminal> {
        let empty_folder = process::temporary_folder()?;
        let (pty, pts) =
            process::opening_a_terminal(pty_process::blocking::open).map_err(into_io)?;
        pty.resize(pty_process::Size::new(24, 80)).map_err(into_io)?;
        // Without the echo, all that comes back is the program's own.
        let mut modes = tcgetattr(&pts)?;
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&pts, OptionalActions::Now, &modes)?;
        let keyboard = File::from(pts.as_fd().try_clone_to_owned()?);
        let device = keyboard.metadata()?;
        let command = Command::new(&self.launch.command[0])
            .args(&self.launch.command[1..])
            .current_dir(self.launch.folder.as_deref().unwrap_or(empty_folder.path()))
            .env("TERM", "xterm");
        let child = process::spawning(|| command.spawn(pts)).map_err(unstartable)?;
        Ok(Terminal {
            watch: Watch::new(Pid::from_child(&child), &device),
            child,
            pty,
            keyboard,
            timeout: self.timeout,
            written: 0,
            prompts: Rc::clone(&self.prompts),
            _folder: empty_folder,
        })
    }
}

impl Program for Executable<'_> {
    fn start(&self) -> Result<Box<dyn Run>, Trouble> {
        match process::patiently(|| self.spawn()) {
            Ok(terminal) => Ok(Box::new(terminal)),
            Err(error) => Err(error.downcast().unwrap_or_else(Trouble::Grader)),
        }
    }

    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn wait_for_a_new_second(&self) {
        // `time` reads a coarse clock, which may lag by a tick.
        const LAG: Duration = Duration::from_millis(20);
        let past = UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
        std::thread::sleep(Duration::from_secs(1) + LAG - Duration::from_nanos(past.into()));
    }
}

fn into_io(error: pty_process::Error) -> io::Error {
    match error {
        pty_process::Error::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// Marks the errors that are the file's own: it, or the interpreter that it names, cannot be run.
fn unstartable(error: pty_process::Error) -> io::Error {
    let error = into_io(error);
    match Errno::from_io_error(&error) {
        Some(Errno::NOENT | Errno::ACCESS | Errno::NOEXEC) => {
            io::Error::other(Trouble::Unstartable(error.to_string()))
        }
        _ => error,
    }
}

struct Terminal {
    child: Child,
    watch: Watch,
    pty: Pty,
    /// The program's own end, kept to see whether it has taken what was typed.
    keyboard: File,
    timeout: Duration,
    written: usize,
    prompts: Rc<RefCell<Prompts>>,
    _folder: TempDir,
}

impl Run for Terminal {
    fn listen(&mut self) -> io::Result<(Vec<u8>, Stop)> {
        let started = Instant::now();
        let mut slow_since = None;
        let mut last_heard = started;
        let mut gap = GAPS[0];
        let mut text = Vec::new();
        loop {
            process::go_on()?;
            if self.read(&mut text, gap)? {
                last_heard = Instant::now();
                gap = GAPS[0];
            } else if let Some(stop) = self.has_stopped(&text, last_heard.elapsed())? {
                // It may have written more just before it stopped.
                while self.written <= MOST_OUTPUT && self.read(&mut text, Duration::ZERO)? {}
                if stop == Stop::Waits {
                    self.prompts.borrow_mut().learn(&text);
                }
                return Ok((text, stop));
            } else {
                gap = (2 * gap).min(GAPS[1]);
            }
            if self.written > MOST_OUTPUT {
                return Ok((text, Stop::Flooded));
            }
            // Asking for the time queued is costly, so the limit runs from when the answer is late.
            if started.elapsed() > GAPS[1] {
                let (since, queued) =
                    *slow_since.get_or_insert_with(|| (Instant::now(), self.watch.time_queued()));
                if self.is_out_of_time(since.elapsed(), queued) {
                    return Ok((text, Stop::Hung));
                }
            }
        }
    }

    fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.pty.write_all(format!("{line}\n").as_bytes())
    }
}

impl Terminal {
    /// Adds what comes within `patience`, and says whether anything did.
    fn read(&mut self, text: &mut Vec<u8>, patience: Duration) -> io::Result<bool> {
        if !is_readable(&self.pty, patience) {
            return Ok(false);
        }
        let mut bytes = [0; 4096];
        let count = self.pty.read(&mut bytes)?;
        text.extend(&bytes[..count]);
        self.written += count;
        Ok(count > 0)
    }

    fn is_out_of_time(&mut self, spent: Duration, queued_before: Duration) -> bool {
        spent > self.timeout && {
            let queued = self.watch.time_queued().saturating_sub(queued_before);
            spent > (self.timeout + queued).min(MOST_PATIENCE * self.timeout)
        }
    }

    /// Whether the program has ended or waits, after writing `text` and keeping `quiet` since.
    fn has_stopped(&mut self, text: &[u8], quiet: Duration) -> io::Result<Option<Stop>> {
        if let Some(status) = self.child.try_wait()? {
            let by_signal = Death::Signal(status.signal().unwrap_or_default());
            return Ok(Some(Stop::Ended(status.code().map_or(by_signal, Death::Status))));
        }
        // Until the line is taken, a read in progress is still the one before it.
        if is_readable(&self.keyboard, Duration::ZERO) {
            return Ok(None);
        }
        let waits = match self.watch.activity() {
            Activity::Waiting => true,
            Activity::Running | Activity::Asleep => false,
            Activity::Unclear => quiet >= self.prompts.borrow().silence_needed(text, self.timeout),
        };
        Ok(waits.then_some(Stop::Waits))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.watch.kill_strays();
        _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        _ = self.child.wait();
    }
}

fn is_readable(file: &impl AsFd, patience: Duration) -> bool {
    let patience = patience.try_into().expect("a short time");
    poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&patience)).is_ok_and(|ready| ready > 0)
}
