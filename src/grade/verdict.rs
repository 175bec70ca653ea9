//! What all the games of one program showed: its faults, how far each reaches, and what caused it.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::mem::discriminant;

use super::mishap::Mishap;
use crate::board::{Cell, Level};
use crate::check::cause::{Effect, LINKS, Link, Symptom};
use crate::check::{Breach, Problem, Reach, Report, Rule};

/// What a fault does to a player's game, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gravity {
    Looks,
    /// Something goes unsaid or undrawn, and the game is right all the same.
    Slight,
    /// A figure misleads, or a slip of the player's does harm.
    Small,
    /// Some games are spoilt.
    Serious,
    /// The game is spoilt.
    Grave,
    /// There is a first board, and no game.
    Unfinished,
    NoBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// What the referee saw on the screen.
    Screen(Problem),
    Process(Mishap),
}

/// Where a fault showed.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The game's number, which its kept transcript has too.
    pub game: usize,
    pub level: Level,
    pub guess: Option<Cell>,
    pub screen: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub evidence: Evidence,
    pub gravity: Gravity,
    /// The rule whose breach is behind it. Most often that is its own.
    pub cause: Rule,
    /// It came after a repeat or a guess off the board, which tests this rule.
    pub after_idle: Option<Rule>,
    pub scene: Option<Scene>,
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        // Only its words tell a false BOOM from any other early end, and words decide nothing.
        let problem = match problem {
            Problem::Game(Breach::FalseBoom { free, .. }) => {
                Problem::Game(Breach::EndedEarly { free })
            }
            other => other,
        };
        let gravity = problem.breach().map_or(Gravity::Grave, gravity_of);
        Self {
            cause: problem.rule(),
            evidence: Evidence::Screen(problem),
            gravity,
            after_idle: None,
            scene: None,
        }
    }
}

impl From<Mishap> for Fault {
    fn from(mishap: Mishap) -> Self {
        let gravity = match mishap {
            Mishap::SetUpRefused => Gravity::Slight,
            Mishap::BadIndex(_) => Gravity::Small,
            Mishap::SlowSetUp(_) => Gravity::Serious,
            _ => Gravity::Grave,
        };
        let cause = if mishap.rule() == Rule::Limit { Rule::Hang } else { mishap.rule() };
        Self { evidence: Evidence::Process(mishap), gravity, cause, after_idle: None, scene: None }
    }
}

impl Fault {
    pub fn rule(&self) -> Rule {
        match &self.evidence {
            Evidence::Screen(problem) => problem.rule(),
            Evidence::Process(mishap) => mishap.rule(),
        }
    }

    pub fn breach(&self) -> Option<&Breach> {
        if let Evidence::Screen(problem) = &self.evidence { problem.breach() } else { None }
    }

    pub fn mishap(&self) -> Option<&Mishap> {
        if let Evidence::Process(mishap) = &self.evidence { Some(mishap) } else { None }
    }

    /// `None` for one that stands apart: a matter of looks, or a breakdown before any guess.
    fn symptom(&self) -> Option<Symptom<'_>> {
        let is_early = self.scene.as_ref().is_some_and(|scene| scene.guess.is_none());
        let is_apart = self.gravity == Gravity::Looks || (is_early && self.cause == Rule::Hang);
        (!is_apart).then(|| Symptom { rule: self.cause, breach: self.breach() })
    }
}

fn gravity_of(breach: &Breach) -> Gravity {
    use Breach::*;
    match breach {
        Drawn { .. } | NoStatus { .. } | Wording { .. } => Gravity::Looks,
        SilentRepeat(_) | SilentBoom(_) | BoomWithoutBoard | EndedUnseen(_) => Gravity::Slight,
        Restam { .. } | RepeatChanged(_) | RepeatCounted | StoppedByIdleGuess { .. } => {
            Gravity::Small
        }
        OffBoardChanged | OffBoardCounted | OffBoardAccepted => Gravity::Small,
        Rows { .. } | Columns { .. } | MineCount { .. } | RefusedOnBoard(_) => Gravity::Serious,
        WentOn { announced: true } | NeverMined { others: 0..=3, .. } => Gravity::Serious,
        _ => Gravity::Grave,
    }
}

#[derive(Default)]
pub struct Verdict {
    /// Once it is closed: the gravest fault of each rule.
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
    pub exercised: BTreeSet<Rule>,
    pub has_board: bool,
    /// The transcript of each game.
    pub games: Vec<String>,
}

impl Verdict {
    /// Whether the program is right. No cost of a teacher's changes that.
    pub fn is_ok(&self) -> bool {
        self.faults.is_empty()
    }

    /// Whether more games could tell nothing more about a rule.
    pub(super) fn settles(&self, rule: Rule) -> bool {
        self.faults.iter().any(|fault| match fault.after_idle {
            Some(idle) => idle == rule && fault.gravity >= Gravity::Small && !self.has_seen(fault),
            None if matches!(fault.breach(), Some(Breach::EndedUnseen(_))) => false,
            None => fault.rule() == rule && fault.gravity > Gravity::Looks,
        })
    }

    /// Whether a game with no idle guess has shown the like of `fault`, or it is only of looks.
    pub(super) fn has_seen(&self, fault: &Fault) -> bool {
        let is_alike =
            |known: &Fault| known.rule() == fault.rule() && known.gravity > Gravity::Looks;
        fault.gravity == Gravity::Looks || self.plain_faults().any(is_alike)
    }

    pub(super) fn miscounts(&self) -> bool {
        self.plain_faults().any(|fault| matches!(fault.breach(), Some(Breach::Restam { .. })))
    }

    fn plain_faults(&self) -> impl Iterator<Item = &Fault> {
        self.faults.iter().filter(|fault| fault.after_idle.is_none())
    }

    /// Keeps one example of each kind of fault.
    pub(super) fn add(&mut self, fault: Fault) {
        let kind = |it: &Fault| {
            let breach = it.breach().map(|it| (discriminant(it), it.is_a_misreading()));
            (it.rule(), it.gravity, it.after_idle, breach)
        };
        if self.faults.iter().all(|known| kind(known) != kind(&fault)) {
            self.faults.push(fault);
        }
    }

    pub(super) fn add_game(&mut self, transcript: String, report: &Report, warnings: Vec<Fault>) {
        self.games.push(transcript);
        self.exercised.extend(&report.exercised);
        if report.exercised.contains(&Rule::Frame) {
            self.exercised.insert(Rule::Wording);
        }
        if report.finished {
            self.exercised.extend([Rule::Crash, Rule::Hang]);
        }
        for warning in warnings {
            if self.warnings.iter().all(|known| topic(known) != topic(&warning)) {
                self.warnings.push(warning);
            }
        }
    }

    /// Adds the fault of a variable that was never set. Its `sign` showed in one of the `games` of
    /// another build, and that game is added too.
    pub(super) fn add_never_set(&mut self, sign: &Fault, games: &[String]) {
        let mut scene = sign.scene.clone();
        if let Some(scene) = &mut scene {
            self.games.extend(games.get(scene.game - 1).cloned());
            scene.game = self.games.len();
        }
        let place = sign.mishap().and_then(Mishap::place).cloned();
        self.faults.insert(0, Fault { scene, ..Mishap::NeverSet(place).into() });
    }

    /// Traces each fault to its cause. `has_played`: some game went past its first guess.
    pub(super) fn close(&mut self, has_played: bool, strict: bool) {
        let (illusions, others): (Vec<&Link>, Vec<&Link>) =
            LINKS.iter().partition(|link| link.effect == Effect::Illusion);
        illusions.into_iter().for_each(|link| self.follow(link));
        self.blame_idle_guesses();
        // A cascade that works at times spoils only some games.
        if self.exercised.contains(&Rule::Cascade) {
            for fault in self.faults.iter_mut().filter(|fault| fault.cause == Rule::Cascade) {
                fault.gravity = fault.gravity.min(Gravity::Serious);
            }
        }
        others.into_iter().for_each(|link| self.follow(link));
        if !has_played {
            self.blame_the_stop();
        }
        // The sort is stable, so among equals the first seen stays.
        self.faults.sort_by_key(|fault| (Reverse(fault.gravity), fault.cause != fault.rule()));
        let mut reported = BTreeSet::new();
        self.faults.retain(|fault| reported.insert(fault.rule()));
        self.exercised.extend(reported.into_iter().filter(|rule| rule.has(Reach::Game)));
        if strict {
            self.faults.extend(self.warnings.extract_if(.., |found| found.rule() == Rule::Wording));
        }
    }

    /// What goes wrong only after a repeat or a guess off the board is that guess's doing.
    fn blame_idle_guesses(&mut self) {
        for mut fault in
            self.faults.extract_if(.., |it| it.after_idle.is_some()).collect::<Vec<_>>()
        {
            if fault.gravity > Gravity::Looks {
                if self.has_seen(&fault) {
                    continue;
                }
                fault.cause = fault.after_idle.unwrap_or(fault.cause);
                fault.gravity = fault.gravity.min(Gravity::Small);
            }
            self.faults.push(fault);
        }
    }

    /// Where the link's cause was seen, drops its effects or charges them together with it.
    fn follow(&mut self, link: &Link) {
        let is_effect = |fault: &Fault| fault.symptom().is_some_and(link.is_effect);
        let causes = self.plain_faults().filter(|it| it.symptom().is_some_and(link.is_cause));
        let Some(cause) = causes.min_by_key(|fault| Reverse(fault.gravity)).cloned() else {
            return;
        };
        match link.effect {
            Effect::Illusion => self.faults.retain(|fault| !is_effect(fault)),
            Effect::Echo => {
                for fault in self.faults.iter_mut().filter(|fault| is_effect(fault)) {
                    fault.cause = cause.cause;
                    fault.gravity = fault.gravity.min(cause.gravity);
                }
            }
            Effect::Twin => {
                let twins = self.faults.iter().filter(|fault| is_effect(fault)).chain([&cause]);
                let twins: Vec<(Gravity, Rule)> = twins.map(|it| (it.gravity, it.cause)).collect();
                let gravest =
                    twins.iter().max_by_key(|(gravity, _)| gravity).map_or(cause.cause, |it| it.1);
                for fault in self.faults.iter_mut().filter(|fault| fault.gravity > Gravity::Looks) {
                    if twins.iter().any(|&(_, rule)| rule == fault.cause) {
                        fault.cause = gravest;
                    }
                }
            }
        }
    }

    /// Whatever keeps a game from getting going is one fault.
    fn blame_the_stop(&mut self) {
        let gravity = if self.has_board { Gravity::Unfinished } else { Gravity::NoBoard };
        for fault in self.faults.iter_mut().filter(|fault| fault.gravity > Gravity::Looks) {
            fault.cause = Rule::Answer;
            fault.gravity = gravity;
        }
    }
}

/// What makes two warnings the same one, though their counts differ from game to game.
fn topic(warning: &Fault) -> String {
    match warning.breach() {
        Some(Breach::Wording { expected, .. }) => {
            expected.replace(|c: char| c.is_ascii_digit(), "")
        }
        _ => warning.rule().name().into(),
    }
}
