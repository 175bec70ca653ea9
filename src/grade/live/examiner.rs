//! Deciding which games to play against one program, and when there have been enough.

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use super::fairness::{Fairness, Sample};
use super::plan::{Aim, Plan};
use super::program::{Program, Trouble};
use super::record::{FirstGuess, Record};
use super::situation::Situation;
use super::table::{Meeting, Table};
use crate::board::Level;
use crate::check::{Mishap, Problem, Rule};
use crate::grade::outcome::Outcome;
use crate::grade::verdict::{Fault, Gravity, Verdict};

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

/// Plays `program` until every rule is tested. An error is the grader's own, and gives no mark.
pub fn examine(program: &dyn Program, strict: bool) -> io::Result<Outcome> {
    let examiner = Examiner {
        table: Table::new(program),
        verdict: Verdict::default(),
        unseen: Situation::all(),
        hangs: 0,
        has_played: false,
        unreadable: None,
    };
    match examiner.examine(strict) {
        Ok(outcome) => Ok(outcome),
        Err(Trouble::Unstartable(cause)) => Ok(Outcome::unplayed(Mishap::NotStarted(cause))),
        Err(Trouble::Grader(error)) => Err(error),
    }
}

struct Examiner<'a> {
    table: Table<'a>,
    verdict: Verdict,
    unseen: BTreeSet<Situation>,
    hangs: usize,
    /// Some game went past its first guess.
    has_played: bool,
    /// A board later in a game that could not be read.
    unreadable: Option<Fault>,
}

impl Examiner<'_> {
    fn examine(mut self, strict: bool) -> Result<Outcome, Trouble> {
        match self.table.meet()? {
            Meeting::NotUnderstood(record) => {
                let reason = record.fault(&record.report.faults[0]);
                return Ok(Outcome::Unplayed { reason, games: vec![record.lines] });
            }
            Meeting::StopsShort(record) => self.add_game(&record),
            Meeting::Playable => self.play_all()?,
        }
        if let Some(fault) = self.table.slow_set_up.take() {
            self.verdict.add(fault);
        }
        let was_won = self.was_won();
        let has_ended_both_ways = was_won && self.verdict.exercised.contains(&Rule::Boom);
        let is_faultless = self.verdict.faults.iter().all(|fault| fault.gravity == Gravity::Looks);
        let untested = is_faultless && !has_ended_both_ways;
        if let Some(reason) = self.unreadable.or(untested.then(|| Mishap::NeverEnded.into())) {
            return Ok(Outcome::Unplayed { reason, games: self.verdict.games });
        }
        if !was_won {
            self.verdict.exercised.remove(&Rule::Ending);
        }
        self.verdict.close(self.has_played, strict);
        Ok(Outcome::Played(self.verdict))
    }

    fn play_all(&mut self) -> Result<(), Trouble> {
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
        self.seek_situations()
    }

    fn seek_situations(&mut self) -> Result<(), Trouble> {
        for _ in 0..MOST_GAMES / 2 {
            let sought = self.sought();
            let plan = Plan::seeking(&sought, &mut self.table.random);
            let Some(plan) = plan.filter(|_| self.can_go_on()) else { break };
            self.play(&plan)?;
        }
        Ok(())
    }

    fn can_go_on(&self) -> bool {
        // Hangs after a repeat and after a guess off the board may both have another cause, which
        // only a game with neither can show.
        let mut hangs = self.verdict.faults.iter().filter(|fault| fault.rule() == Rule::Hang);
        let is_in_doubt = hangs.clone().count() > 0 && hangs.all(|hang| hang.after_idle.is_some());
        self.hangs < MOST_HANGS + usize::from(is_in_doubt)
            && self.unreadable.is_none()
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
        if self.table.program.elapsed() > ENOUGH {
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

    fn judge_fairness(&mut self, samples: &mut [Sample]) -> Result<(), Trouble> {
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
                    self.verdict.add(record.fault(&breach.at(record.lines.len())));
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Adds one more board to a sample.
    fn draw(&mut self, sample: &mut Sample, in_a_new_second: bool) -> Result<Record, Trouble> {
        let record = self.play(&Plan::new(sample.level, sample.first_guess(), Aim::Lose))?;
        if let Some(mines) = &record.mines {
            sample.add(mines.clone(), in_a_new_second);
        }
        Ok(record)
    }

    fn play(&mut self, plan: &Plan) -> Result<Record, Trouble> {
        let mut record = self.table.play(plan)?;
        let miscounted = self.verdict.miscounts();
        self.add_game(&record);
        let faults: Vec<Fault> =
            record.report.faults.iter().map(|found| record.fault(found)).collect();
        if faults.iter().any(|fault| fault.after_idle.is_some() && !self.verdict.has_seen(fault)) {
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

    fn add_game(&mut self, record: &Record) {
        let report = &record.report;
        self.hangs += usize::from(record.hung || report.broke(Rule::Hang));
        self.has_played |= record.first_guess >= FirstGuess::Stirred && record.guesses.len() > 1;
        self.verdict.has_board |= record.has_board;
        self.verdict.add_game(record.lines.clone(), report);
        for fault in report.faults.iter().map(|finding| record.fault(finding)) {
            if fault.problem == Problem::Process(Mishap::Unreadable) && fault.after_idle.is_none() {
                self.unreadable = Some(fault);
            } else {
                self.verdict.add(fault);
            }
        }
    }
}

fn is_undecided(sample: &Sample) -> bool {
    matches!(sample.judge(), Fairness::Undecided)
}
