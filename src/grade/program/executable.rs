//! A real program, started for each game.
//!
//! Confining a process costs more than a whole game of C. So a program that we compiled is confined
//! once, and its runtime forks a game for each number that we type: see `build/host/runtime.c`.

use std::cell::{Cell, RefCell};
use std::io;
use std::time::{Duration, UNIX_EPOCH};

use super::glyphs;
use super::notes::{NoteReader, Notes};
use super::prompts::Prompts;
use super::run::{Output, Program, Run, StopReason, Timeout};
use super::runtime_error::{CrashCause, RuntimeError};
use super::terminal::{Allowance, Answer, Silence, Terminal};
use super::workdir::Workdir;
use crate::grade::build::{Kind, Launch};
use crate::grade::error::{GradeError, SubmissionError};
use crate::grade::sandbox::{Ending, Sandbox, launcher};

/// The most bytes that one game may write.
const MAX_OUTPUT: usize = 1 << 20;
/// The most bytes that one answer may have under a short timeout.
const MAX_SHORT_OUTPUT: usize = 128 << 10;

/// A short timeout is this many times the program's slowest answer so far, plus a margin.
const SHORT_TIMEOUT_FACTOR: u32 = 4;
const COMPILED_MARGIN: Duration = Duration::from_millis(100);
const HOSTED_MARGIN: Duration = Duration::from_millis(300);

/// A trial's timeout is this many times the short one.
const TRIAL_TIMEOUT_FACTOR: u32 = 10;

/// How many bytes are kept of an answer that never ends.
const START_OF_A_FLOOD: usize = 8 << 10;

/// A built program, with all that is reused from one game to the next.
pub struct Executable<'a> {
    launch: &'a Launch,
    sandbox: Sandbox,
    /// The time limit for each answer.
    timeout: Duration,
    workdir: RefCell<Workdir>,
    prompts: RefCell<Prompts>,
    notes: RefCell<NoteReader<'a>>,
    /// A compiled program that is waiting for the next game's number.
    idle: Cell<Option<Terminal>>,
    /// The time that its games have spent on a core.
    time_running: Cell<Duration>,
    /// The time that we have spent waiting for its answers.
    time_answering: Cell<Duration>,
    /// The longest that it has taken to answer a line.
    slowest: Cell<Duration>,
}

impl<'a> Executable<'a> {
    pub fn new(launch: &'a Launch, sandbox: Sandbox, timeout: Duration) -> Self {
        let (workdir, prompts, idle, time_running, time_answering, slowest) = Default::default();
        let notes = NoteReader::new(launch, sandbox.clone()).into();
        Self {
            launch,
            sandbox,
            timeout,
            workdir,
            prompts,
            notes,
            idle,
            time_running,
            time_answering,
            slowest,
        }
    }
}

impl Program for Executable<'_> {
    fn start(&self, seed: usize, timeout_kind: Timeout) -> Result<Box<dyn Run + '_>, GradeError> {
        let mut job = self.launch.job.clone();
        let mut workdir = self.workdir.borrow_mut();
        if !workdir.is_fresh(&job.own) {
            // A process that waits in an inner folder would not see its new copy.
            if job.folder != job.own {
                self.idle.set(None);
            }
            workdir.set(&self.launch.files, &job.own)?;
        }
        for variable in ["CAMPO_MINADO_GAME", "PYTHONHASHSEED"] {
            job.variables.push((variable, seed.to_string().into()));
        }
        let mut terminal = match self.idle.take() {
            Some(terminal) => terminal,
            None => Terminal::start(&self.sandbox, &job)?,
        };
        if self.launch.is_compiled() {
            terminal.type_line(&seed.to_string())?;
        }
        let terminal = Some(terminal);
        Ok(Box::new(Game { program: self, terminal, timeout_kind, is_starting: true, written: 0 }))
    }

    fn has_our_clock(&self) -> bool {
        self.launch.is_built()
    }

    /// For a program that we built, this is its time on a core: its sleeps do not wait, and that
    /// time does not depend on the machine's load.
    fn elapsed(&self) -> Duration {
        match self.launch.kind {
            Kind::Ready => self.time_answering.get(),
            // Starting a runtime for each game, some 20 s in all for Java, is not the program being
            // slow.
            Kind::Hosted => self.time_running.get() / 2,
            Kind::Compiled(_) => self.time_running.get(),
        }
    }

    fn wait_for_a_new_second(&self) {
        // `time` reads a coarse clock, which may lag by a tick.
        const LAG: Duration = Duration::from_millis(20);
        // Compiled code has no way round our clock.
        if self.launch.is_compiled() {
            return;
        }
        let past = UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
        std::thread::sleep(Duration::from_secs(1) + LAG - Duration::from_nanos(past.into()));
    }
}

/// One game of an [`Executable`].
struct Game<'a, 'b> {
    program: &'a Executable<'b>,
    /// `None` once the game has ended.
    terminal: Option<Terminal>,
    timeout_kind: Timeout,
    /// Whether the game has not been listened to yet.
    is_starting: bool,
    /// How many bytes the game has written.
    written: usize,
}

impl Run for Game<'_, '_> {
    fn listen(&mut self) -> Result<Output, GradeError> {
        let is_first = self.is_starting;
        let (text, mut notes, silence) = self.hear()?;
        let diagnostics = std::mem::take(&mut notes.diagnostics);
        let stop = match silence {
            Silence::Waits => StopReason::Waits,
            Silence::Hung => StopReason::BrokeDown(RuntimeError::Hung),
            Silence::Flooded => StopReason::BrokeDown(RuntimeError::Flooded),
            Silence::Ended(Ending::Status(launcher::FAILURE)) if is_first => {
                let why = text.lines().next().unwrap_or_default();
                return Err(match self.program.launch.kind {
                    Kind::Compiled(_) => io::Error::other(format!(
                        "a program that was built here cannot be started: {why}"
                    ))
                    .into(),
                    _ => SubmissionError::NotStarted(why.into()).into(),
                });
            }
            Silence::Ended(ending) => self.stop_reason(ending, notes),
        };
        Ok(Output { text, diagnostics, stop })
    }

    fn type_line(&mut self, line: &str) -> Result<(), GradeError> {
        Ok(self.terminal.as_mut().map_or(Ok(()), |terminal| terminal.type_line(line))?)
    }
}

impl Game<'_, '_> {
    fn allowance(&self) -> Allowance {
        let full = Allowance { time: self.program.timeout, bytes: MAX_OUTPUT - self.written };
        if self.timeout_kind == Timeout::Full || self.is_starting {
            return full;
        }
        // A runtime may stop to load a class or to collect its garbage.
        let margin =
            if self.program.launch.is_compiled() { COMPILED_MARGIN } else { HOSTED_MARGIN };
        let mut time = SHORT_TIMEOUT_FACTOR * self.program.slowest.get() + margin;
        if self.timeout_kind == Timeout::Trial {
            time *= TRIAL_TIMEOUT_FACTOR;
        }
        Allowance { time: time.min(full.time), bytes: MAX_SHORT_OUTPUT.min(full.bytes) }
    }

    /// Reads one answer: its text, our host's notes in it, and why it ended.
    fn hear(&mut self) -> Result<(String, Notes, Silence), GradeError> {
        let program = self.program;
        let mut terminal = self.terminal.take().expect("a game that has ended is not listened to");
        let Answer { mut bytes, mut silence, time } =
            terminal.listen(&mut program.prompts.borrow_mut(), self.allowance())?;
        self.written += bytes.len();
        if matches!(silence, Silence::Hung | Silence::Flooded) {
            bytes.truncate(START_OF_A_FLOOD);
        } else {
            program.time_answering.update(|before| before + time);
            if !self.is_starting {
                program.slowest.update(|slowest| slowest.max(time));
            }
        }
        // The folder's name differs from run to run.
        let written = glyphs::text(&bytes).replace(&*program.launch.job.own.to_string_lossy(), ".");
        let (text, notes) = program.notes.borrow_mut().read(&written)?;
        let is_reusable = silence == Silence::Waits;
        if let Some(status) = notes.ended
            && program.launch.is_compiled()
        {
            silence = Silence::Ended(terminal.process.ending_of(status));
        }
        self.is_starting = false;
        // A forked game that hangs is ended alone when it is dropped, which spares a new start.
        let can_be_dismissed =
            program.launch.is_compiled() && matches!(silence, Silence::Hung | Silence::Flooded);
        if silence == Silence::Waits || can_be_dismissed {
            self.terminal = Some(terminal);
        } else {
            program.time_running.update(|time| time + std::mem::take(&mut terminal.time_running));
            let has_exceeded = matches!(silence, Silence::Ended(Ending::Exceeded(_)));
            if is_reusable && !has_exceeded {
                program.idle.set(Some(terminal));
            }
        }
        Ok((text, notes, silence))
    }

    /// Tells a crash from an ordinary exit, by how the process ended and by our host's `notes`.
    fn stop_reason(&self, ending: Ending, notes: Notes) -> StopReason {
        let is_ready = !self.program.has_our_clock();
        let crash = |signal| RuntimeError::Crashed(CrashCause::Signal(signal), notes.place);
        StopReason::BrokeDown(match (ending, notes.thrown, notes.wanted) {
            (Ending::Exceeded(limit), ..) => RuntimeError::Exceeded(limit),
            (_, Some(thrown), _) => thrown,
            (_, _, Some(file)) => RuntimeError::MissingResource(file),
            (Ending::Signal(signal), ..) => crash(signal),
            // A shell script passes a crash on as 128 plus the signal.
            (Ending::Status(status @ (132 | 134 | 136 | 139)), ..) if is_ready => {
                crash(status - 128)
            }
            (Ending::Status(status @ 1..), ..) if is_ready => return StopReason::Failed(status),
            (Ending::Status(status), ..) => return StopReason::Exited(status),
        })
    }
}

/// A forked game that is left midway is ended alone. If that fails, the whole program goes.
impl Drop for Game<'_, '_> {
    fn drop(&mut self) {
        if let Some(terminal) = &self.terminal
            && self.program.launch.is_compiled()
        {
            terminal.process.dismiss();
            self.timeout_kind = Timeout::Trial;
            self.written = 0;
            _ = self.hear();
        }
        let time = self.terminal.as_ref().map_or(Duration::ZERO, |terminal| terminal.time_running);
        self.program.time_running.update(|before| before + time);
    }
}
