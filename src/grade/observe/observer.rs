//! Starting a program's games, within a budget of time and of lines read.

use std::cell::Cell;
use std::time::Duration;

use super::game;
use super::log::GameLog;
use super::plan::Plan;
use super::protocol::Protocol;
use crate::grade::error::GradeError;
use crate::grade::program::runtime_error::RuntimeError;
use crate::grade::program::{Program, Timeout};

/// After this much of its time, a program counts as slow, and plays only the games that untested
/// rules need.
const SLOW_AFTER: Duration = Duration::from_secs(25);
/// After this much of its time, a program plays no more games.
const STOP_AFTER: Duration = Duration::from_secs(150);

/// A program that makes us read this many lines counts as slow too. This bounds the grader's own
/// work.
const SLOW_AFTER_LINES: usize = 80_000;
/// After this many lines, a program plays no more games.
const STOP_AFTER_LINES: usize = 200_000;
/// A long line counts as one more for each this many bytes.
const BYTES_PER_LINE: usize = 40;
/// A line outside a board counts this many times more, since it is tried as a first row in many
/// ways.
const TALK_COST_FACTOR: usize = 3;
/// How many lines an endless output counts as.
const FLOOD_COST: usize = 2000;

/// What the games of one submission have cost so far, in all its builds.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    lines_read: usize,
    has_hung: bool,
}

/// Plays the games of one program, and keeps count of what they cost.
pub struct Observer<'a> {
    pub program: &'a dyn Program,
    /// How long to wait for an answer. Shortened after the first hang, so that a stuck program does
    /// not slow the run.
    timeout: Cell<Timeout>,
    spent: Cell<Spent>,
    /// How many seeds have been used. Each new game gets the next.
    seeds: Cell<usize>,
}

impl<'a> Observer<'a> {
    /// An observer of `program`, whose other builds have `spent` some of the budget.
    pub fn new(program: &'a dyn Program, spent: Spent) -> Self {
        Self { program, timeout: Timeout::Full.into(), spent: spent.into(), seeds: 0.into() }
    }

    pub fn spent(&self) -> Spent {
        self.spent.get()
    }

    /// Plays a board that has not been played before.
    pub fn play(&self, protocol: &Protocol, plan: &Plan) -> Result<GameLog, GradeError> {
        self.seeds.update(|seeds| seeds + 1);
        self.replay(protocol, self.seeds.get(), plan)
    }

    /// Plays the board of this `seed`, by any `plan`.
    pub fn replay(
        &self,
        protocol: &Protocol,
        seed: usize,
        plan: &Plan,
    ) -> Result<GameLog, GradeError> {
        let level = protocol.mines.nearest(plan.level);
        self.observe(protocol, seed, Plan { level, ..plan.clone() }, self.timeout.get())
    }

    /// Plays a game again exactly as it was. A hang gets the full timeout only if it is
    /// `in_question`.
    pub fn play_again(
        &self,
        protocol: &Protocol,
        log: &GameLog,
        in_question: bool,
    ) -> Result<GameLog, GradeError> {
        let timeout = if log.has_hung() && !in_question { Timeout::Short } else { Timeout::Full };
        self.observe(protocol, log.seed, log.plan.clone(), timeout)
    }

    fn observe(
        &self,
        protocol: &Protocol,
        seed: usize,
        plan: Plan,
        timeout: Timeout,
    ) -> Result<GameLog, GradeError> {
        let log = game::play(self.program.start(seed, timeout)?, protocol, seed, &plan)?;
        self.spent.update(|before| Spent {
            lines_read: before.lines_read + reading_cost(&log),
            has_hung: before.has_hung || log.has_hung(),
        });
        if log.has_hung() {
            self.timeout.set(Timeout::Short);
        }
        Ok(log)
    }

    /// Shortens the timeout for blind tries at the set-up. Those may well ask for more mines than
    /// cells, so a hang there is likely, and proves nothing.
    pub fn expect_hangs(&self) {
        if self.program.has_our_clock() {
            self.timeout.set(if self.spent().has_hung { Timeout::Short } else { Timeout::Trial });
        }
    }

    /// Restores the full timeout. A hang during learning may have been caused by our own trial
    /// input.
    pub fn restore_full_timeout(&self) {
        self.timeout.set(Timeout::Full);
    }

    /// Whether optional games, such as smaller examples, are affordable.
    pub fn has_time_to_spare(&self) -> bool {
        self.program.elapsed() <= SLOW_AFTER && !self.is_out_of_budget()
    }

    /// Whether the program should get only the games that are needed.
    pub fn is_slow(&self) -> bool {
        !self.has_time_to_spare() || self.spent().lines_read > SLOW_AFTER_LINES
    }

    /// Whether the program should get no more games.
    pub fn is_out_of_budget(&self) -> bool {
        self.program.elapsed() > STOP_AFTER || self.spent().lines_read > STOP_AFTER_LINES
    }
}

/// The work of reading a game, counted in lines.
fn reading_cost(log: &GameLog) -> usize {
    let cost_of = |text: &str| 1 + text.len() / BYTES_PER_LINE;
    let mut cost = log.lines.iter().map(|line| cost_of(line)).sum();
    for turn in log.turns() {
        cost += TALK_COST_FACTOR * turn.talk.iter().map(|line| cost_of(&line.text)).sum::<usize>();
    }
    if log.breakdown() == Some(&RuntimeError::Flooded) {
        cost += FLOOD_COST;
    }
    cost
}
