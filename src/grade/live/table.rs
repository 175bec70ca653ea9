//! Sitting down with one program: getting its games started, and learning how it takes a guess.

use super::dialogue::SetUp;
use super::game;
use super::manner::{Manner, Typing};
use super::plan::{Aim, Plan};
use super::program::{Program, Trouble};
use super::record::{FirstGuess, Record};
use crate::board::{Cell, Level};
use crate::check::{Death, Finding, Mishap, Problem, Rule};
use crate::grade::verdict::Fault;
use crate::random::Random;

/// A program may refuse a crowded board. It then gets half the mines, up to this many times.
const MOST_HALVINGS: u32 = 2;

/// A board on which a first guess seldom floods or loses, and one with a row that has no mine.
const MIDDLING: [usize; 3] = [6, 8, 14];
const SPARSE: [usize; 3] = [6, 8, 5];

/// First guesses that would show a row taken for a column.
const TRIES: [(usize, usize); 7] = [(2, 4), (5, 3), (3, 6), (4, 2), (2, 5), (5, 4), (3, 2)];

pub struct Table<'a> {
    pub program: &'a dyn Program,
    manner: Manner,
    halvings: u32,
    /// The set-up that hung, if the program has had a single mine ever since.
    pub slow_set_up: Option<Fault>,
    /// The same program gets the same games, as far as its own mines allow.
    pub random: Random,
}

/// How far a program can be played. Unless it is all the way, the game that shows why comes too.
pub enum Meeting {
    Playable,
    /// It was understood, and stops short of a game.
    StopsShort(Record),
    NotUnderstood(Record),
}

impl<'a> Table<'a> {
    pub fn new(program: &'a dyn Program) -> Self {
        Self {
            program,
            manner: Manner::default(),
            halvings: 0,
            slow_set_up: None,
            random: Random::new(0),
        }
    }

    /// Learns the program's style and its way of taking a guess. Tries that fail are not judged.
    pub fn meet(&mut self) -> Result<Meeting, Trouble> {
        let mut first = self.try_one_guess(MIDDLING, 0)?;
        if !first.has_board && first.has_drawn {
            first = self.try_one_guess(SPARSE, 0)?;
        }
        if first.first_guess == FirstGuess::NotMade {
            let is_understood = first.has_board || shows_nothing(&first);
            return Ok(if is_understood {
                Meeting::StopsShort(first)
            } else {
                Meeting::NotUnderstood(first)
            });
        }
        let mut best = self.best_try(first, 2)?;
        let mut best_typing = Typing::Together;
        for typing in [Typing::Apart, Typing::WithAComma] {
            if best.first_guess == FirstGuess::Taken
                || (typing, best.first_guess) == (Typing::WithAComma, FirstGuess::TakenEarly)
            {
                break;
            }
            self.manner.typing = typing;
            let first = self.try_one_guess(MIDDLING, 0)?;
            let other = self.best_try(first, 1)?;
            if other.first_guess > best.first_guess.max(FirstGuess::Stopped) {
                best = other;
                best_typing = typing;
            }
        }
        self.manner.typing = best_typing;
        Ok(match best.first_guess {
            FirstGuess::Stopped if !self.may_want_letters() => {
                if !best.report.broke(Rule::Crash) && !best.hung {
                    best.report.faults.retain(|fault| fault.problem.rule() == Rule::Frame);
                    best.report.add(Mishap::Unfinished.at(best.lines.len()));
                }
                Meeting::StopsShort(best)
            }
            FirstGuess::NotMade | FirstGuess::Ignored | FirstGuess::Stopped => {
                best.report.faults = vec![Mishap::TakesNoGuess.at(best.lines.len())];
                Meeting::NotUnderstood(best)
            }
            _ => Meeting::Playable,
        })
    }

    fn may_want_letters(&self) -> bool {
        self.manner.style.as_ref().is_some_and(|style| style.has_letters)
    }

    /// Tries other cells until one is taken, since a mine or a 0 may have hidden that the `first` was.
    fn best_try(&mut self, first: Record, most_hangs: usize) -> Result<Record, Trouble> {
        let mut hangs = usize::from(first.hung);
        let mut best = first;
        for index in 1..TRIES.len() {
            if best.first_guess >= FirstGuess::TakenEarly || hangs >= most_hangs {
                break;
            }
            let record = self.try_one_guess(MIDDLING, index)?;
            hangs += usize::from(record.hung);
            if record.first_guess > best.first_guess {
                best = record;
            }
        }
        Ok(best)
    }

    fn try_one_guess(&mut self, numbers: [usize; 3], index: usize) -> Result<Record, Trouble> {
        let (row, col) = TRIES[index];
        let level = Level::of(numbers).expect("a valid level");
        self.play(&Plan::new(level, Cell::new(row, col), Aim::OneGuess))
    }

    /// Plays one game, with fewer mines than the `plan` has if the program cannot lay so many.
    pub fn play(&mut self, plan: &Plan) -> Result<Record, Trouble> {
        let most = |halvings: u32| (plan.level.size().area() / 2) >> halvings;
        let record =
            self.play_with(plan, if self.slow_set_up.is_some() { 1 } else { most(self.halvings) })?;
        if record.has_board {
            return Ok(record);
        }
        let hung = record.report.broke(Rule::Hang) && matches!(record.set_up, SetUp::Answered(_));
        if hung && record.level.mines() > 1 {
            let again = self.play_with(plan, 1)?;
            if again.has_board {
                self.slow_set_up = Some(record.fault(&Mishap::SlowSetUp.at(record.lines.len())));
                return Ok(again);
            }
        } else if record.set_up == SetUp::Refused {
            for halvings in self.halvings + 1..=MOST_HALVINGS {
                let again = self.play_with(plan, most(halvings))?;
                if again.has_board {
                    self.halvings = halvings;
                    return Ok(again);
                }
            }
        } else if record.report.broke(Rule::Crash) {
            // The machine may have been short of memory or processes. A bug will show again.
            return self.play_with(plan, record.level.mines());
        }
        Ok(record)
    }

    fn play_with(&mut self, plan: &Plan, most_mines: usize) -> Result<Record, Trouble> {
        let mut plan = plan.clone();
        plan.level = Level::new(plan.level.size(), plan.level.mines().min(most_mines))
            .expect("no more mines");
        let seed = 1 + self.random.below(30_000);
        Ok(game::play(self.program.start()?, &plan, &mut self.manner, seed)?)
    }
}

/// Whether a game with no board is surely the program's own doing. A question that was answered
/// wrongly, or a missing library, would stop a right program too.
fn shows_nothing(record: &Record) -> bool {
    let Some(Finding { problem, .. }) = record.report.faults.first() else { return false };
    let is_an_error = matches!(problem, Problem::Process(Mishap::Died(death @ Death::Status(_))) if death.signal().is_none());
    match record.set_up {
        SetUp::NothingAsked => !is_an_error,
        SetUp::Answered(_) => !record.has_drawn && !record.still_waits,
        SetUp::Unfinished | SetUp::Refused => false,
    }
}
