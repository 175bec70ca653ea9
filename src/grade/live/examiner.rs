//! Deciding which games to play against one program, and when there have been enough.

use std::collections::BTreeSet;
use std::time::Duration;

use super::fairness::{Fairness, Sample};
use super::meeting::{Meeting, meet};
use super::plan::{Aim, Plan};
use super::program::Program;
use super::record::{FirstGuess, Record};
use super::situation::Situation;
use super::table::Table;
use crate::board::Level;
use crate::check::{Breach, Problem, Rule};
use crate::grade::assessment::Assessment;
use crate::grade::mishap::Mishap;
use crate::grade::obstacle::Setback;
use crate::grade::verdict::{Fault, Gravity, Verdict};
use crate::random::Random;

/// A set-up that crashes one time in a dozen gets through so many games in one program of 260.
const FEWEST_GAMES: usize = 64;

/// The most games that look for situations, and the most for each sample of boards.
const MOST_GAMES: usize = 100;
const MOST_SAMPLES: usize = 19;

/// After the first, a slow program need show only one situation of each rule. After the second, the
/// games stop.
const ENOUGH: Duration = Duration::from_secs(25);
const TOO_LONG: Duration = Duration::from_secs(150);

/// Each hang costs a whole time limit, so grading stops at this many.
const MOST_HANGS: usize = 2;

/// A wide and a tall board, so full that a row or column with no mine is rare.
const SAMPLED: [[usize; 3]; 2] = [[6, 9, 24], [9, 6, 24]];

/// Plays `program` until every rule is tested.
pub fn examine(program: &dyn Program, strict: bool) -> Result<Assessment, Setback> {
    let table = match meet(program)? {
        Meeting::Playable(table) => table,
        Meeting::NotUnderstood(record) => {
            let reason = record.faults().pop().expect("a game that stops has a reason").into();
            return Ok(Assessment::Unplayed {
                reason,
                lack: None,
                games: vec![record.transcript()],
            });
        }
        Meeting::StopsShort(record) => {
            let mut verdict = Verdict { has_board: record.has_board, ..Verdict::default() };
            record.add_to(&mut verdict);
            record.faults().into_iter().for_each(|fault| verdict.add(fault));
            verdict.close(false, strict);
            return Ok(Assessment::Played(verdict));
        }
    };
    let mut examiner = Examiner {
        table,
        random: Random::new(0),
        verdict: Verdict { has_board: true, ..Verdict::default() },
        unseen: Situation::all(),
        hangs: 0,
        has_played: false,
        doubt: None,
    };
    examiner.play_all()?;
    Ok(examiner.assessment(strict))
}

struct Examiner<'a> {
    table: Table<'a>,
    /// The same program gets the same games, as far as its own mines allow.
    random: Random,
    verdict: Verdict,
    unseen: BTreeSet<Situation>,
    hangs: usize,
    /// Some game went past its first guess.
    has_played: bool,
    /// Something that ended a game and may be no fault, such as a board that could not be read.
    doubt: Option<Fault>,
}

impl Examiner<'_> {
    fn assessment(mut self, strict: bool) -> Assessment {
        if let Some(record) = self.table.slow_set_up.take() {
            self.add_game(&Record { game: self.verdict.games.len() + 1, ..record });
        }
        let was_won = self.was_won();
        let has_ended_both_ways = was_won && self.verdict.exercised.contains(&Rule::Boom);
        let is_faultless = self.verdict.faults.iter().all(|fault| fault.gravity == Gravity::Looks);
        let untested = is_faultless && !has_ended_both_ways;
        if let Some(reason) = self.doubt.or(untested.then(|| Mishap::NeverEnded.into())) {
            return Assessment::Unplayed {
                reason: reason.into(),
                lack: None,
                games: self.verdict.games,
            };
        }
        if !was_won {
            self.verdict.exercised.remove(&Rule::Ending);
        }
        self.verdict.close(self.has_played, strict);
        Assessment::Played(self.verdict)
    }

    fn play_all(&mut self) -> Result<(), Setback> {
        // The samples begin first, so that the clock moves on while the other games are played.
        let mut samples = Vec::new();
        for numbers in SAMPLED {
            let mut sample = Sample::new(Level::of(numbers).expect("a valid level"));
            self.draw(&mut sample, false)?;
            samples.push(sample);
        }
        self.seek_situations()?;
        self.judge_fairness(&mut samples)?;
        // By now a program that seeds with the time has other boards to give.
        self.seek_situations()?;
        while self.verdict.games.len() < FEWEST_GAMES && self.can_go_on() && !self.is_slow() {
            let plan = Plan::brief(&mut self.random);
            self.play(&plan)?;
        }
        Ok(())
    }

    fn is_slow(&self) -> bool {
        self.table.program.elapsed() > ENOUGH
    }

    fn seek_situations(&mut self) -> Result<(), Setback> {
        for _ in 0..MOST_GAMES / 2 {
            let sought = self.sought();
            let plan = Plan::seeking(&sought, &mut self.random);
            let Some(plan) = plan.filter(|_| self.can_go_on()) else { break };
            if plan.is_crowded() { self.play_crowded(&plan)? } else { _ = self.play(&plan)? }
        }
        Ok(())
    }

    fn can_go_on(&self) -> bool {
        // Hangs after a repeat and after a guess off the board may both have another cause, which
        // only a game with neither can show.
        let mut hangs = self.verdict.faults.iter().filter(|fault| fault.rule() == Rule::Hang);
        let is_in_doubt = hangs.clone().count() > 0 && hangs.all(|hang| hang.after_idle.is_some());
        self.hangs < MOST_HANGS + usize::from(is_in_doubt)
            && self.doubt.is_none()
            && self.table.program.elapsed() < TOO_LONG
    }

    fn was_won(&self) -> bool {
        [false, true]
            .iter()
            .any(|&by_cascade| !self.unseen.contains(&Situation::Win { by_cascade }))
    }

    fn sought(&self) -> BTreeSet<Situation> {
        let mut sought = self.unseen.clone();
        sought.retain(|situation| !self.verdict.settles(situation.rule()));
        if self.is_slow() {
            sought.retain(|situation| match situation {
                Situation::Win { .. } => !self.was_won(),
                Situation::Repeat { was_guessed } => *was_guessed,
                Situation::OffBoard(_) | Situation::Loss => true,
                Situation::LongCascade => !self.verdict.exercised.contains(&Rule::Cascade),
                _ => false,
            });
        }
        sought
    }

    fn judge_fairness(&mut self, samples: &mut [Sample]) -> Result<(), Setback> {
        // With no mines on view, or only one a board, there is nothing to judge.
        if !samples.iter().any(Sample::has_boards) || self.table.slow_set_up.is_some() {
            return Ok(());
        }
        // Evidence that is too weak to accuse counts in the program's favour.
        self.verdict.exercised.insert(Rule::Random);
        for _ in 1..MOST_SAMPLES {
            let waits = samples.iter().any(|sample| sample.repeated && is_undecided(sample));
            if waits {
                self.table.program.wait_for_a_new_second();
            }
            for sample in samples.iter_mut().filter(|sample| is_undecided(sample)) {
                if !self.can_go_on() {
                    return Ok(());
                }
                let record = self.draw(sample, waits)?;
                if let Fairness::Unfair(breach) = sample.judge() {
                    self.verdict
                        .add(record.in_scene(record.lines.len(), Problem::Game(breach).into()));
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Adds one more board to a sample.
    fn draw(&mut self, sample: &mut Sample, in_a_new_second: bool) -> Result<Record, Setback> {
        let record = self.play(&Plan::new(sample.level, sample.first_guess(), Aim::Lose))?;
        if let Some(mines) = &record.mines {
            sample.add(mines.clone(), in_a_new_second);
        }
        Ok(record)
    }

    fn play(&mut self, plan: &Plan) -> Result<Record, Setback> {
        let mut record = self.table.play(self.verdict.games.len() + 1, plan)?;
        let miscounted = self.verdict.miscounts();
        self.add_game(&record);
        if record
            .faults()
            .iter()
            .any(|fault| fault.after_idle.is_some() && !self.verdict.has_seen(fault))
        {
            // What went wrong may not be the idle guess's doing, so it must get another chance.
            record.situations.retain(|situation| situation.is_idle());
        }
        // Only a win in a game that miscounted shows whether the count also spoils the ending.
        let wins = [false, true].map(|by_cascade| Situation::Win { by_cascade });
        if self.verdict.miscounts() && !miscounted {
            self.unseen.extend(wins);
        }
        if self.verdict.miscounts() && !record.report.miscounts() {
            record.situations.retain(|situation| !wins.contains(situation));
        }
        self.unseen.retain(|situation| !record.situations.contains(situation));
        Ok(record)
    }

    /// A program may refuse so many mines, or lay fewer. So only its numbers and its crashes are
    /// judged, and only if it drew the board.
    fn play_crowded(&mut self, plan: &Plan) -> Result<(), Setback> {
        let record = self.table.play_crowded(self.verdict.games.len() + 1, plan)?;
        let mut is_telling = false;
        if let Some(mut record) = record.filter(|record| record.has_board) {
            let faults = &mut record.report.faults;
            faults.retain(|fault| matches!(fault.problem.breach(), Some(Breach::WrongNumber(_))));
            record.mishaps.retain(|(_, fault)| [Rule::Crash, Rule::Index].contains(&fault.rule()));
            is_telling =
                record.mines.as_ref().is_some_and(|mines| mines.len() == plan.level.mines());
            self.add_game(&record);
            self.unseen.retain(|it| it.rule() != Rule::Numbers || !record.situations.contains(it));
        }
        self.unseen.retain(|situation| is_telling || !matches!(situation, Situation::Counted(_)));
        Ok(())
    }

    fn add_game(&mut self, record: &Record) {
        self.hangs += usize::from(record.hung);
        self.has_played |= record.first_guess >= FirstGuess::Stirred && record.guesses.len() > 1;
        record.add_to(&mut self.verdict);
        for fault in record.faults() {
            match fault.mishap() {
                Some(Mishap::Unreadable) if fault.after_idle.is_none() => self.doubt = Some(fault),
                Some(Mishap::Wanted(_)) => self.doubt = Some(fault),
                _ => self.verdict.add(fault),
            }
        }
    }
}

fn is_undecided(sample: &Sample) -> bool {
    matches!(sample.judge(), Fairness::Undecided)
}
