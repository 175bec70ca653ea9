//! A real program, started for each game.
//!
//! Confining a process costs more than a whole game of C. So a program that we compiled is confined
//! once, and its runtime forks a game for each number that we type: see `build/host/runtime.c`.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::glyphs;
use super::notes::{NoteReader, Notes};
use super::program::{Pause, Program, Run, Utterance};
use super::prompts::Prompts;
use super::stage::Stage;
use super::terminal::{Silence, Terminal};
use crate::grade::build::{Kind, Launch};
use crate::grade::mishap::{Death, Mishap};
use crate::grade::obstacle::{Obstacle, Setback};
use crate::grade::sandbox::{Ending, Sandbox, launcher};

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
    started: Instant,
    time_running: Cell<Duration>,
}

impl<'a> Executable<'a> {
    pub fn new(launch: &'a Launch, sandbox: Sandbox, timeout: Duration) -> Self {
        let (stage, prompts, idle, time_running) = Default::default();
        let notes = NoteReader::new(launch, sandbox).into();
        Self {
            launch,
            sandbox,
            timeout,
            stage,
            prompts,
            notes,
            idle,
            started: Instant::now(),
            time_running,
        }
    }

    fn forks_its_games(&self) -> bool {
        matches!(self.launch.kind, Kind::Compiled(_))
    }
}

impl Program for Executable<'_> {
    fn start(&self, game: usize) -> Result<Box<dyn Run + '_>, Setback> {
        let mut job = self.launch.job.clone();
        let mut stage = self.stage.borrow_mut();
        let is_fresh = stage.is_fresh(&job.own);
        let idle = self.idle.take().filter(|_| is_fresh);
        if !is_fresh {
            stage.set(&self.launch.files, &job.own)?;
        }
        for variable in ["CAMPO_MINADO_GAME", "PYTHONHASHSEED"] {
            job.variables.push((variable, game.to_string().into()));
        }
        let mut terminal = match idle {
            Some(terminal) => terminal,
            None => Terminal::start(self.sandbox, &job, self.timeout)?,
        };
        if self.forks_its_games() {
            terminal.type_line(&game.to_string())?;
        }
        Ok(Box::new(Game { program: self, terminal: Some(terminal), silence: None }))
    }

    /// Where no sleep waits, the time on a core tells all, and does not depend on the machine's load.
    fn elapsed(&self) -> Duration {
        match self.launch.kind {
            Kind::Ready => self.started.elapsed(),
            // Starting a runtime for each game, some 20 s in all for Java, is not the program being slow.
            Kind::Hosted => self.time_running.get() / 2,
            Kind::Compiled(_) => self.time_running.get(),
        }
    }

    fn wait_for_a_new_second(&self) {
        // `time` reads a coarse clock, which may lag by a tick.
        const LAG: Duration = Duration::from_millis(20);
        // No process may live while we do not watch its bounds.
        self.idle.take();
        let past = UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
        std::thread::sleep(Duration::from_secs(1) + LAG - Duration::from_nanos(past.into()));
    }
}

struct Game<'a, 'b> {
    program: &'a Executable<'b>,
    /// `None` once the game has ended.
    terminal: Option<Terminal>,
    /// `None` until it has been listened to.
    silence: Option<Silence>,
}

impl Run for Game<'_, '_> {
    fn listen(&mut self) -> Result<Utterance, Setback> {
        let is_first = self.silence.is_none();
        let (text, mut notes, silence) = self.hear()?;
        let slips = std::mem::take(&mut notes.slips);
        let stop = match silence {
            Silence::Waits => Pause::Waits,
            Silence::Hung => Pause::BrokeDown(Mishap::Hung),
            Silence::Flooded => Pause::BrokeDown(Mishap::Flooded),
            Silence::Ended(Ending::Status(launcher::FAILURE)) if is_first => {
                return Err(
                    Obstacle::NotStarted(text.lines().next().unwrap_or_default().into()).into()
                );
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
    fn hear(&mut self) -> Result<(String, Notes, Silence), Setback> {
        let program = self.program;
        let mut terminal = self.terminal.take().expect("a game that has ended is not listened to");
        let (bytes, mut silence) = terminal.listen(&mut program.prompts.borrow_mut())?;
        // The folder's name differs from run to run.
        let written = glyphs::text(&bytes).replace(&*program.launch.job.own.to_string_lossy(), ".");
        let (text, notes) = program.notes.borrow_mut().read(&written)?;
        let is_reusable = silence == Silence::Waits;
        if let Some(status) = notes.ended.filter(|_| program.forks_its_games()) {
            silence = Silence::Ended(terminal.process.ending_of(status));
        }
        self.silence = Some(silence);
        if silence == Silence::Waits {
            self.terminal = Some(terminal);
        } else {
            program.time_running.update(|time| time + std::mem::take(&mut terminal.time_running));
            terminal.written = 0;
            let has_passed = matches!(silence, Silence::Ended(Ending::Passed(_)));
            program.idle.set(Some(terminal).filter(|_| is_reusable && !has_passed));
        }
        Ok((text, notes, silence))
    }

    fn pause_after(&self, ending: Ending, notes: Notes) -> Pause {
        let is_ready = matches!(self.program.launch.kind, Kind::Ready);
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
            (Ending::Status(status), ..) => return Pause::Exited(status),
        })
    }
}

/// A forked game that is left midway is ended alone. If that fails, the whole program goes.
impl Drop for Game<'_, '_> {
    fn drop(&mut self) {
        if let Some(terminal) = self.terminal.as_ref().filter(|_| self.program.forks_its_games()) {
            terminal.process.dismiss();
            _ = self.hear();
        }
        let time = self.terminal.as_ref().map_or(Duration::ZERO, |terminal| terminal.time_running);
        self.program.time_running.update(|before| before + time);
    }
}
