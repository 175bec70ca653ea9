//! Starting a program's games, within what we can spend on one program.

use std::cell::Cell;
use std::time::Duration;

use super::game;
use super::log::GameLog;
use super::plan::Plan;
use crate::grade::mishap::Mishap;
use crate::grade::obstacle::Setback;
use crate::grade::program::{Patience, Program};
use crate::grade::protocol::Protocol;

/// After the first, a program need show only one situation of each rule. After the second, the
/// games stop.
const ENOUGH: Duration = Duration::from_secs(25);
const TOO_LONG: Duration = Duration::from_secs(150);

/// The same two limits on the lines that we read, which bound our own work. A long line counts as
/// several, and so does one outside a board, which is tried as the first row of one in many ways.
const ENOUGH_LINES: usize = 80_000;
const TOO_MANY_LINES: usize = 200_000;
const BYTES_A_LINE: usize = 40;
const OUTSIDE_A_BOARD: usize = 3;
const A_FLOOD: usize = 2000;

pub struct Observer<'a> {
    pub program: &'a dyn Program,
    /// It is brief from the first hang on.
    patience: Cell<Patience>,
    pub lines_read: Cell<usize>,
    seeds: Cell<usize>,
}

impl<'a> Observer<'a> {
    pub fn new(program: &'a dyn Program) -> Self {
        Self { program, patience: Patience::Full.into(), lines_read: 0.into(), seeds: 0.into() }
    }

    /// Plays a board that has not been played before.
    pub fn play(&self, protocol: &Protocol, plan: &Plan) -> Result<GameLog, Setback> {
        self.seeds.update(|seeds| seeds + 1);
        self.replay(protocol, self.seeds.get(), plan)
    }

    pub fn replay(
        &self,
        protocol: &Protocol,
        seed: usize,
        plan: &Plan,
    ) -> Result<GameLog, Setback> {
        let level = protocol.mines.nearest(plan.level);
        self.observe(protocol, seed, Plan { level, ..plan.clone() }, self.patience.get())
    }

    /// Plays a game again just as it was. Unless its hang is `in_question`, that is not waited out.
    pub fn play_again(
        &self,
        protocol: &Protocol,
        log: &GameLog,
        in_question: bool,
    ) -> Result<GameLog, Setback> {
        let patience =
            if log.has_hung() && !in_question { Patience::Brief } else { Patience::Full };
        self.observe(protocol, log.seed, log.plan.clone(), patience)
    }

    fn observe(
        &self,
        protocol: &Protocol,
        seed: usize,
        plan: Plan,
        patience: Patience,
    ) -> Result<GameLog, Setback> {
        let log = game::play(self.program.start(seed, patience)?, protocol, seed, &plan)?;
        let lines = log.lines.iter().map(|line| 1 + line.len() / BYTES_A_LINE);
        let turns = log.exchanges.iter().map(|exchange| &exchange.turn).chain([&log.set_up.turn]);
        let talk = turns
            .flat_map(|turn| &turn.talk)
            .map(|it| OUTSIDE_A_BOARD * (1 + it.text.len() / BYTES_A_LINE));
        let flood = (log.breakdown() == Some(&Mishap::Flooded)).then_some(A_FLOOD);
        self.lines_read.update(|before| before + lines.chain(talk).chain(flood).sum::<usize>());
        if log.has_hung() {
            self.patience.set(Patience::Brief);
        }
        Ok(log)
    }

    /// Those of a first meeting may have come of what we typed.
    pub fn forget_the_hangs(&self) {
        self.patience.set(Patience::Full);
    }

    pub fn has_time_to_spare(&self) -> bool {
        self.program.elapsed() <= ENOUGH && !self.is_spent()
    }

    pub fn is_slow(&self) -> bool {
        !self.has_time_to_spare() || self.lines_read.get() > ENOUGH_LINES
    }

    pub fn is_spent(&self) -> bool {
        self.program.elapsed() > TOO_LONG || self.lines_read.get() > TOO_MANY_LINES
    }
}
