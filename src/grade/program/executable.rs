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
use super::run::{Patience, Pause, Program, Run, Utterance};
use super::stage::Stage;
use super::terminal::{Allowance, Answer, Silence, Terminal};
use crate::grade::build::{Kind, Launch};
use crate::grade::mishap::{Death, Mishap};
use crate::grade::obstacle::{Obstacle, Setback};
use crate::grade::sandbox::{Ending, Sandbox, launcher};

/// What one game may write, and what one answer may under brief patience.
const MOST_OUTPUT: usize = 1 << 20;
const BRIEF_OUTPUT: usize = 128 << 10;

/// Of an answer that never ends, only so much is read.
const START_OF_A_FLOOD: usize = 8 << 10;

pub struct Executable<'a> {
    launch: &'a Launch,
    sandbox: Sandbox,
    /// The time limit for each answer.
    timeout: Duration,
    stage: RefCell<Stage>,
    prompts: RefCell<Prompts>,
    notes: RefCell<NoteReader<'a>>,
    /// A compiled program that waits for the next game's number.
    idle: Cell<Option<Terminal>>,
    time_running: Cell<Duration>,
    time_answering: Cell<Duration>,
    /// The longest that it has taken over a line that we typed.
    slowest: Cell<Duration>,
}

impl<'a> Executable<'a> {
    pub fn new(launch: &'a Launch, sandbox: Sandbox, timeout: Duration) -> Self {
        let (stage, prompts, idle, time_running, time_answering, slowest) = Default::default();
        let notes = NoteReader::new(launch, sandbox.clone()).into();
        Self {
            launch,
            sandbox,
            timeout,
            stage,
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
    fn start(&self, seed: usize, patience: Patience) -> Result<Box<dyn Run + '_>, Setback> {
        let mut job = self.launch.job.clone();
        let mut stage = self.stage.borrow_mut();
        let is_fresh = stage.is_fresh(&job.own);
        let idle = self.idle.take().filter(|_| is_fresh);
        if !is_fresh {
            stage.set(&self.launch.files, &job.own)?;
        }
        for variable in ["CAMPO_MINADO_GAME", "PYTHONHASHSEED"] {
            job.variables.push((variable, seed.to_string().into()));
        }
        let mut terminal = match idle {
            Some(terminal) => terminal,
            None => Terminal::start(&self.sandbox, &job)?,
        };
        if self.launch.is_compiled() {
            terminal.type_line(&seed.to_string())?;
        }
        let terminal = Some(terminal);
        Ok(Box::new(Game { program: self, terminal, patience, is_starting: true, written: 0 }))
    }

    fn has_our_clock(&self) -> bool {
        self.launch.is_built()
    }

    /// Where no sleep waits, the time on a core tells all, and does not depend on the machine's load.
    fn elapsed(&self) -> Duration {
        match self.launch.kind {
            Kind::Ready => self.time_answering.get(),
            // Starting a runtime for each game, some 20 s in all for Java, is not the program being slow.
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

struct Game<'a, 'b> {
    program: &'a Executable<'b>,
    /// `None` once the game has ended.
    terminal: Option<Terminal>,
    patience: Patience,
    /// It has not been listened to yet.
    is_starting: bool,
    written: usize,
}

impl Run for Game<'_, '_> {
    fn listen(&mut self) -> Result<Utterance, Setback> {
        let is_first = self.is_starting;
        let (text, mut notes, silence) = self.hear()?;
        let slips = std::mem::take(&mut notes.slips);
        let stop = match silence {
            Silence::Waits => Pause::Waits,
            Silence::Hung => Pause::BrokeDown(Mishap::Hung),
            Silence::Flooded => Pause::BrokeDown(Mishap::Flooded),
            Silence::Ended(Ending::Status(launcher::FAILURE)) if is_first => {
                let why = text.lines().next().unwrap_or_default();
                return Err(match self.program.launch.kind {
                    Kind::Compiled(_) => io::Error::other(format!(
                        "a program that was built here cannot be started: {why}"
                    ))
                    .into(),
                    _ => Obstacle::NotStarted(why.into()).into(),
                });
            }
            Silence::Ended(ending) => self.pause_after(ending, notes),
        };
        Ok(Utterance { text, slips, stop })
    }

    fn type_line(&mut self, line: &str) -> Result<(), Setback> {
        Ok(self.terminal.as_mut().map_or(Ok(()), |terminal| terminal.type_line(line))?)
    }
}

impl Game<'_, '_> {
    fn allowance(&self) -> Allowance {
        let full = Allowance { time: self.program.timeout, bytes: MOST_OUTPUT - self.written };
        if self.patience == Patience::Full || self.is_starting {
            return full;
        }
        // A runtime may stop to load a class or to collect its garbage.
        let least = if self.program.launch.is_compiled() { 100 } else { 300 };
        let time = 4 * self.program.slowest.get() + Duration::from_millis(least);
        Allowance { time: time.min(full.time), bytes: BRIEF_OUTPUT.min(full.bytes) }
    }

    fn hear(&mut self) -> Result<(String, Notes, Silence), Setback> {
        let program = self.program;
        let mut terminal = self.terminal.take().expect("a game that has ended is not listened to");
        let Answer { mut bytes, mut silence, time } =
            terminal.listen(&mut program.prompts.borrow_mut(), self.allowance())?;
        self.written += bytes.len();
        if matches!(silence, Silence::Hung | Silence::Flooded) {
            bytes.truncate(START_OF_A_FLOOD);
        } else {
            program.time_answering.update(|before| before + time);
            program.slowest.update(|it| if self.is_starting { it } else { it.max(time) });
        }
        // The folder's name differs from run to run.
        let written = glyphs::text(&bytes).replace(&*program.launch.job.own.to_string_lossy(), ".");
        let (text, notes) = program.notes.borrow_mut().read(&written)?;
        let is_reusable = silence == Silence::Waits;
        if let Some(status) = notes.ended.filter(|_| program.launch.is_compiled()) {
            silence = Silence::Ended(terminal.process.ending_of(status));
        }
        self.is_starting = false;
        if silence == Silence::Waits {
            self.terminal = Some(terminal);
        } else {
            program.time_running.update(|time| time + std::mem::take(&mut terminal.time_running));
            let has_passed = matches!(silence, Silence::Ended(Ending::Passed(_)));
            program.idle.set(Some(terminal).filter(|_| is_reusable && !has_passed));
        }
        Ok((text, notes, silence))
    }

    fn pause_after(&self, ending: Ending, notes: Notes) -> Pause {
        let is_ready = !self.program.has_our_clock();
        let crash = |signal| Mishap::Crashed(Death::Signal(signal), notes.place);
        Pause::BrokeDown(match (ending, notes.thrown, notes.wanted) {
            (Ending::Passed(bound), ..) => Mishap::Passed(bound),
            (_, Some(thrown), _) => thrown,
            (_, _, Some(file)) => Mishap::Wanted(file),
            (Ending::Signal(signal), ..) => crash(signal),
            // A shell script passes a crash on as 128 plus the signal.
            (Ending::Status(status @ (132 | 134 | 136 | 139)), ..) if is_ready => {
                crash(status - 128)
            }
            (Ending::Status(status @ 1..), ..) if is_ready => return Pause::Failed(status),
            (Ending::Status(status), ..) => return Pause::Exited(status),
        })
    }
}

/// A forked game that is left midway is ended alone. If that fails, the whole program goes.
impl Drop for Game<'_, '_> {
    fn drop(&mut self) {
        if let Some(terminal) = self.terminal.as_ref().filter(|_| self.program.launch.is_compiled())
        {
            terminal.process.dismiss();
            self.patience = Patience::Full;
            _ = self.hear();
        }
        let time = self.terminal.as_ref().map_or(Duration::ZERO, |terminal| terminal.time_running);
        self.program.time_running.update(|before| before + time);
    }
}
