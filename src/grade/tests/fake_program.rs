//! A solution that runs inside the test, in any style and with any faults.

use std::cell::Cell as Counter;
use std::time::Duration;

use crate::board::{Cell, Layout, Level};
use crate::check::tests::student::{Bug, Student};
use crate::grade::error::GradeError;
use crate::grade::program::runtime_error::{CrashCause, RuntimeError};
use crate::grade::program::{Output, Program, Run, StopReason, Timeout};
use crate::random::Random;

/// Every prompt and message of a pretended program.
pub const USUAL: [&str; 9] = [
    "De o numero de linhas da matriz do jogo: ",
    "De o numero de colunas da matriz do jogo: ",
    "De o numero de minas: ",
    "Bem vindo ao caca minas!",
    "Situacao atual (restam",
    "Proximo chute: ",
    "Situacao invalida: resta tentar 1 outra",
    "BOOOOOOOM!!! Voce acaba de pisar em uma mina",
    "Voce ganhou, sem BOOM!",
];

/// A row around `{row}` and `{cells}`, and how to draw a closed cell, a 0, a mine and a digit `#`.
pub type Look = (&'static str, [&'static str; 4]);

/// How a pretended program lays its mines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draw {
    /// Seeded with the time. The real clock moves only while the grader waits for it.
    ByTheClock,
    Fixed,
    NeverInTheLastRow,
    NeverInTheFirstColumn,
}

/// A fault in how a game ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Usual,
    NoBoardAfterAMine,
    Loops,
}

#[derive(Clone, Debug)]
pub struct FakeProgram {
    pub bug: Bug,
    pub draw: Draw,
    pub end: End,
    /// What it says in place of each of the [`USUAL`] lines, and how it draws if not as assigned.
    pub words: [&'static str; 9],
    pub look: Option<Look>,
    pub has_our_clock: bool,
    pub second: Counter<u64>,
    /// How long each game takes, and how many there have been.
    pub game_time: Duration,
    pub games: Counter<u32>,
    /// The one game in which the machine stalls.
    pub stall: Option<u32>,
}

impl FakeProgram {
    /// An even `seed` gives it our clock, and an odd one the real clock.
    pub fn new(bug: Bug, seed: u64) -> Self {
        Self {
            bug,
            draw: Draw::ByTheClock,
            end: End::Usual,
            words: USUAL,
            look: None,
            has_our_clock: seed.is_multiple_of(2),
            second: Counter::new(10_000 * seed),
            game_time: Duration::ZERO,
            games: Counter::new(0),
            stall: None,
        }
    }

    fn lay(&self, level: Level, seed: u64) -> Layout {
        let size = level.size();
        let spared = size.cells().filter(|cell| match self.draw {
            Draw::NeverInTheLastRow => cell.row == size.rows() && size.rows() > 1,
            Draw::NeverInTheFirstColumn => cell.col == 1,
            _ => false,
        });
        let spared: Vec<usize> = spared.map(|cell| size.index(cell)).collect();
        Layout::random(
            level,
            &spared,
            &mut Random::new(if self.draw == Draw::Fixed { 0 } else { seed }),
        )
    }

    fn in_its_style(&self, mut text: String) -> String {
        if self.end == End::NoBoardAfterAMine
            && let Some(start) = text.find(USUAL[7])
        {
            let prompt = text.find(USUAL[5]).unwrap_or(text.len());
            text.replace_range(start + USUAL[7].len()..prompt, "\n");
        }
        let text =
            USUAL.iter().zip(self.words).fold(text, |text, (usual, own)| text.replace(usual, own));
        let Some((row, [closed, zero, mine, digit])) = self.look else { return text };
        let redrawn = |line: &str| match line.split('|').collect::<Vec<_>>()[..] {
            [label, cells, _] => {
                let cells = cells.as_bytes().chunks(2).map(|cell| match cell[1] {
                    _ if cell == b"-1" => mine.to_owned(),
                    b'.' => closed.to_owned(),
                    b'0' => zero.to_owned(),
                    number => digit.replace('#', &char::from(number).to_string()),
                });
                row.replace("{row}", label.trim()).replace("{cells}", &cells.collect::<String>())
                    + "\n"
            }
            _ if line.starts_with("    ") => String::new(),
            _ => line.into(),
        };
        text.split_inclusive('\n').map(redrawn).collect()
    }
}

impl Program for FakeProgram {
    fn start(&self, seed: usize, _: Timeout) -> Result<Box<dyn Run + '_>, GradeError> {
        self.games.set(self.games.get() + 1);
        let seed = self.second.get() + if self.has_our_clock { 100 * seed as u64 } else { 0 };
        Ok(Box::new(Running {
            program: self,
            seed,
            numbers: Vec::new(),
            student: None,
            goes_on: true,
        }))
    }

    fn has_our_clock(&self) -> bool {
        self.has_our_clock
    }

    fn elapsed(&self) -> Duration {
        self.game_time * self.games.get()
    }

    fn wait_for_a_new_second(&self) {
        self.second.set(self.second.get() + u64::from(!self.has_our_clock));
    }
}

struct Running<'a> {
    program: &'a FakeProgram,
    seed: u64,
    numbers: Vec<usize>,
    student: Option<Student>,
    goes_on: bool,
}

impl Run for Running<'_> {
    fn listen(&mut self) -> Result<Output, GradeError> {
        let program = self.program;
        let out = self.student.as_mut().map(|student| std::mem::take(&mut student.out));
        let (text, stop) = match out {
            None => (USUAL[self.numbers.len()].into(), StopReason::Waits),
            Some(_) if program.stall == Some(program.games.get()) => {
                (String::new(), StopReason::BrokeDown(RuntimeError::Hung))
            }
            // `scanf` waits for the column in silence.
            Some(_) if self.numbers.len() == 1 => (String::new(), StopReason::Waits),
            Some(text) if self.goes_on => (text + "Proximo chute: ", StopReason::Waits),
            Some(text) if text.is_empty() && program.bug == Bug::CrashesOffBoard => {
                (text, StopReason::BrokeDown(RuntimeError::Crashed(CrashCause::Signal(11), None)))
            }
            Some(text) if program.end == End::Loops => {
                (text, StopReason::BrokeDown(RuntimeError::Hung))
            }
            Some(text) => (text, StopReason::Exited(0)),
        };
        Ok(Output { text: program.in_its_style(text), diagnostics: Vec::new(), stop })
    }

    fn type_line(&mut self, line: &str) -> Result<(), GradeError> {
        self.numbers.extend(line.split([' ', ',']).filter_map(|word| word.parse::<usize>().ok()));
        match (&mut self.student, &self.numbers[..]) {
            (None, &[rows, cols, mines]) => {
                let layout = self.program.lay(Level::of([rows, cols, mines]).unwrap(), self.seed);
                let welcome = "\nBem vindo ao caca minas!\n".into();
                self.student = Some(Student::new(&layout, self.program.bug, welcome));
            }
            (Some(student), &[row, col]) => self.goes_on = student.guess(Cell::new(row, col)),
            _ => return Ok(()),
        }
        self.numbers.clear();
        Ok(())
    }
}
