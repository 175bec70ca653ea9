//! A process on a pseudo-terminal of its own. On a pipe, C would hold its prompts back.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::time::Duration;

use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

use super::activity::{self, Activity, Watch};
use super::prompts::Prompts;
use crate::grade::sandbox::interrupt;
use crate::grade::sandbox::{Ending, Job, Process, Sandbox, Stopwatch};

/// How soon a quiet program is looked at again. The gap doubles from the shortest to the longest.
const SHORTEST_GAP: Duration = Duration::from_micros(250);
const LONGEST_GAP: Duration = Duration::from_millis(20);

/// Time spent waiting for a core is not held against a program, up to this many times the time
/// limit.
const MAX_TIMEOUTS_IN_QUEUE: u32 = 10;

/// A running program and its pseudo-terminal.
pub struct Terminal {
    pub process: Process,
    watch: Watch,
    pty: Pty,
    /// The program's end of the terminal, kept to see whether it has read what was typed.
    keyboard: File,
    /// How long this game has been on a core. It is measured only during slow answers.
    pub time_running: Duration,
}

/// The most time and output that one answer may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    pub bytes: usize,
}

/// The raw bytes of one answer, with why it ended and how long it took.
pub struct Answer {
    pub bytes: Vec<u8>,
    pub silence: Silence,
    pub time: Duration,
}

/// Why nothing more was read.
#[derive(Clone, Copy, PartialEq)]
pub enum Silence {
    Waits,
    Ended(Ending),
    Hung,
    Flooded,
}

impl Terminal {
    pub fn start(sandbox: &Sandbox, job: &Job) -> io::Result<Self> {
        let (pty, pts) = pty_process::blocking::open().map_err(io::Error::other)?;
        pty.resize(pty_process::Size::new(24, 80)).map_err(io::Error::other)?;
        // Without the echo, all that comes back is the program's own.
        let mut modes = tcgetattr(&pts)?;
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&pts, OptionalActions::Now, &modes)?;
        let keyboard = File::from(pts.as_fd().try_clone_to_owned()?);
        let process = sandbox.start_on(job, &keyboard)?;
        let watch = Watch::new(&process, &keyboard.metadata()?);
        Ok(Self { process, watch, pty, keyboard, time_running: Duration::ZERO })
    }

    pub fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.pty.write_all(format!("{line}\n").as_bytes())
    }

    /// Reads until the program waits, ends, or goes over what is `allowed`.
    pub fn listen(&mut self, prompts: &mut Prompts, allowed: Allowance) -> io::Result<Answer> {
        let mut stopwatch = Stopwatch::start();
        let mut measured = Duration::ZERO;
        let mut last_heard = Duration::ZERO;
        let mut queued_at_first = None;
        let mut gap = 4 * SHORTEST_GAP;
        let mut bytes = Vec::new();
        loop {
            interrupt::check()?;
            let was_heard = self.read(&mut bytes, allowed, gap)?;
            let time = stopwatch.look();
            gap =
                if was_heard { Duration::ZERO } else { (2 * gap).clamp(SHORTEST_GAP, LONGEST_GAP) };
            last_heard = if was_heard { time } else { last_heard };
            let is_a_prompt = || time - last_heard >= prompts.silence_needed(&bytes, allowed.time);
            let silence = match self.process.ending()? {
                Some(ending) => Some(Silence::Ended(ending)),
                None if was_heard => None,
                None => self.waits(is_a_prompt).then_some(Silence::Waits),
            };
            // The program may have written more just before it stopped.
            while silence.is_some() && self.read(&mut bytes, allowed, Duration::ZERO)? {}
            if bytes.len() == allowed.bytes {
                return Ok(Answer { bytes, silence: Silence::Flooded, time });
            }
            if let Some(silence) = silence {
                prompts.learn(&bytes);
                return Ok(Answer { bytes, silence, time });
            }
            // Asking for these times is costly, so it starts when the answer is late.
            if time - measured > LONGEST_GAP {
                measured = time;
                let [running, queued] = activity::times(&mut self.process);
                self.time_running = self.time_running.max(running);
                let queued = queued.saturating_sub(*queued_at_first.get_or_insert(queued));
                if time > (allowed.time + queued).min(MAX_TIMEOUTS_IN_QUEUE * allowed.time) {
                    return Ok(Answer { bytes, silence: Silence::Hung, time });
                }
            }
        }
    }

    /// Appends to `text` whatever comes within the `gap`, and returns whether anything did.
    fn read(&mut self, text: &mut Vec<u8>, allowed: Allowance, gap: Duration) -> io::Result<bool> {
        let mut bytes = [0; 4096];
        let room = bytes.len().min(allowed.bytes - text.len());
        if room == 0 || !is_readable(&self.pty, gap) {
            return Ok(false);
        }
        let count = self.pty.read(&mut bytes[..room])?;
        text.extend(&bytes[..count]);
        Ok(count > 0)
    }

    /// Whether the program is waiting for a line. Where the system cannot say, `is_a_prompt`
    /// decides by what it wrote.
    fn waits(&mut self, is_a_prompt: impl Fn() -> bool) -> bool {
        // Until the line is taken, a read in progress is still the one before it.
        if is_readable(&self.keyboard, Duration::ZERO) {
            return false;
        }
        match self.watch.activity(&self.process) {
            Activity::Waiting => true,
            Activity::Running | Activity::Asleep => false,
            Activity::Unclear => is_a_prompt(),
        }
    }
}

fn is_readable(file: &impl AsFd, patience: Duration) -> bool {
    let patience = patience.try_into().expect("a short time");
    poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&patience)).is_ok_and(|ready| ready > 0)
}
