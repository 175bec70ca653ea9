//! Getting a program's games started, in a manner that is known or being tried.

use super::dialogue::SetUp;
use super::game;
use super::manner::{Manner, Retry};
use super::plan::{Aim, Plan};
use super::program::Program;
use super::record::Record;
use crate::board::Level;
use crate::check::Rule;
use crate::grade::mishap::Mishap;
use crate::grade::obstacle::Setback;

/// A program may refuse a crowded board. It then gets half the mines, up to this many times.
const MOST_HALVINGS: u32 = 2;

/// How often one game is played again, because what we typed may be what went wrong.
const MOST_REPLAYS: usize = 16;

#[derive(Clone)]
pub struct Table<'a> {
    pub program: &'a dyn Program,
    pub manner: Manner,
    halvings: u32,
    /// The set-up that hung, if the program has had a single mine ever since.
    pub slow_set_up: Option<Record>,
}

impl<'a> Table<'a> {
    pub fn new(program: &'a dyn Program, manner: Manner) -> Self {
        Self { program, manner, halvings: 0, slow_set_up: None }
    }

    /// Plays one game, with fewer mines than the `plan` has if the program cannot lay so many.
    pub fn play(&mut self, game: usize, plan: &Plan) -> Result<Record, Setback> {
        let most = |halvings: u32| (plan.level.size().area() / 2) >> halvings;
        let mines = if self.slow_set_up.is_some() { 1 } else { most(self.halvings) };
        let mut record = self.play_with(game, plan, mines)?;
        if record.has_board || record.has_drawn || !matches!(record.set_up, SetUp::Answered(_)) {
            return Ok(record);
        }
        if record.hung && record.level.mines() > 1 {
            let again = self.play_with(game, plan, 1)?;
            if again.has_board {
                record.blame(Mishap::SlowSetUp(None));
                self.slow_set_up = Some(std::mem::replace(&mut record, again));
            }
            return Ok(record);
        }
        if !record.broke_down() {
            for halvings in self.halvings + 1..=MOST_HALVINGS {
                let again = self.play_with(game, plan, most(halvings))?;
                if again.has_board {
                    self.halvings = halvings;
                    return Ok(again);
                }
            }
            if self.manner.style.is_some() {
                record.blame(Mishap::SetUpRefused);
            }
        }
        Ok(record)
    }

    /// Plays a game with all the mines of the `plan`, unless the program is known to have a limit.
    pub fn play_crowded(&mut self, game: usize, plan: &Plan) -> Result<Option<Record>, Setback> {
        if self.halvings > 0 || self.slow_set_up.is_some() {
            return Ok(None);
        }
        self.play_with(game, plan, usize::MAX).map(Some)
    }

    fn play_with(
        &mut self,
        game: usize,
        plan: &Plan,
        most_mines: usize,
    ) -> Result<Record, Setback> {
        let mut plan = plan.clone();
        plan.level = Level::new(plan.level.size(), plan.level.mines().min(most_mines))
            .expect("no more mines");
        let mut untouched = self.clone();
        let record = self.play_past_doubts(game, &plan)?;
        if !record.may_be_out_of_step() && !record.has_untyped_half {
            return Ok(record);
        }
        match untouched.play_refusals_apart(game, &plan)? {
            Ok(without) => {
                *self = untouched;
                Ok(without)
            }
            Err(harmed) => Ok(if record.harms().is_empty() { harmed } else { record }),
        }
    }

    /// Tries each guess off the board in a game of its own, in which no way of asking again can put
    /// us out of step. Gives the game played without them, or else the first that did harm.
    fn play_refusals_apart(
        &mut self,
        game: usize,
        plan: &Plan,
    ) -> Result<Result<Record, Record>, Setback> {
        let mut without = self.play_past_doubts(game, &Plan { idle: None, ..plan.clone() })?;
        // What another bug does to the same move is not held against the guess before it.
        let one_move = Plan::new(plan.level, plan.first, Aim::OneGuess);
        let other_harms = &without.harms() | &self.play_once(game, &one_move)?.harms();
        let is_harmless = |it: &Record| it.left_on_zero || it.harms().is_subset(&other_harms);
        for guess in plan.off_board(&self.manner) {
            let [one_by_one, together] = [Retry::OneByOne, Retry::Together].map(|retry| Plan {
                idle: plan.idle,
                probe: Some((guess, retry)),
                ..one_move.clone()
            });
            let first = self.play_once(game, &one_by_one)?;
            if !is_harmless(&first)
                && !is_harmless(&self.clone().play_past_doubts(game, &one_by_one)?)
                && !is_harmless(&self.clone().play_past_doubts(game, &together)?)
            {
                return Ok(Err(first));
            }
        }
        without.situations.extend(plan.idle);
        without.report.exercised.insert(Rule::OffBoard);
        Ok(Ok(without))
    }

    /// Nothing is learnt from it.
    fn play_once(&self, game: usize, plan: &Plan) -> Result<Record, Setback> {
        game::play(self.program, game, plan, &mut self.manner.clone())
    }

    /// Plays again for as long as something else that we could type may do better.
    fn play_past_doubts(&mut self, game: usize, plan: &Plan) -> Result<Record, Setback> {
        let mut record = game::play(self.program, game, plan, &mut self.manner)?;
        for _ in 0..MOST_REPLAYS {
            match record.suspect() {
                _ if record.left_on_zero && plan.probe.is_some() => break,
                _ if record.left_on_zero => self.manner.leaves_on_zero = true,
                Some((aside, harm)) => self.manner.asides.doubt(aside, harm),
                None => break,
            }
            record = game::play(self.program, game, plan, &mut self.manner)?;
        }
        Ok(record)
    }
}
