//! Grouping the faults of all the games by their cause, where the evidence shows one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::game::Fault;
use super::judged_game::JudgedGame;
use super::neighbour_bug;
use super::verdict::{Charge, FaultExample, Severity, SeverityRange};
use crate::check::cause::{self, BrokenRule, Effect};
use crate::check::{Rule, Violation};
use crate::grade::observe::protocol::Protocol;

/// A fault, and the game that showed it.
#[derive(Clone)]
pub struct FaultInGame {
    /// The game's index.
    pub game: usize,
    pub fault: Fault,
}

impl FaultInGame {
    /// Whether this fault is the very runtime error that ended `game`.
    pub fn is_the_breakdown_of(&self, game: &JudgedGame) -> bool {
        game.log.breakdown().is_some_and(|error| self.fault.kind.runtime_error() == Some(error))
    }

    /// The rule that it is charged under. What goes wrong only after an idle guess is blamed on
    /// that guess.
    fn rule(&self) -> Rule {
        self.fault.after_idle.unwrap_or(self.fault.rule())
    }

    /// The severity that it is charged at. The harm that an idle guess does is at most small.
    fn severity(&self) -> Severity {
        if self.fault.after_idle.is_some() {
            self.fault.severity.min(Severity::Small)
        } else {
            self.fault.severity
        }
    }

    /// How this fault accounts for the `other`, if it does.
    fn explains(&self, other: &Self) -> Option<Effect> {
        if self.fault.after_idle.is_some() {
            return None;
        }
        cause::link(self.broken_rule(), other.broken_rule())
    }

    fn broken_rule(&self) -> BrokenRule<'_> {
        BrokenRule { rule: self.rule(), violation: self.fault.kind.violation() }
    }
}

/// Groups the faults of all the `games` into charges, the most severe first.
pub fn charges(protocol: &Protocol, games: &[JudgedGame], faults: Vec<FaultInGame>) -> Vec<Charge> {
    let (mut logic_faults, mut looks): (Vec<FaultInGame>, Vec<FaultInGame>) =
        faults.into_iter().partition(|found| found.severity() > Severity::Looks);
    let all = logic_faults.clone();
    logic_faults.retain(|found| !is_accounted_for(found, &all, games));
    looks.retain(|found| logic_faults.iter().all(|fault| fault.rule() != found.rule()));
    // A cascade that works at times spoils only some games.
    if has_cascaded(games) {
        for found in logic_faults.iter_mut().filter(|found| found.rule() == Rule::Cascade) {
            found.fault.severity = SeverityRange::of(Rule::Cascade).mild;
        }
    }
    // Whatever keeps a game from getting going is one fault.
    let has_played = games.iter().any(|game| game.verdict.moves > 0);
    let causes = causes(&logic_faults, games);
    let mut groups: BTreeMap<Option<Rule>, Vec<FaultInGame>> = BTreeMap::new();
    for found in logic_faults {
        groups
            .entry(has_played.then(|| first_cause(&causes, found.rule())))
            .or_default()
            .push(found);
    }
    let mut charges = Vec::new();
    for (cause, faults) in groups {
        let charge = charge(protocol, games, cause, faults);
        let has_board = games.iter().any(|game| game.log.set_up.board.is_some());
        let stop = if has_board { Severity::Unfinished } else { Severity::NoBoard };
        charges.push(if has_played { charge } else { Charge { severity: stop, ..charge } });
    }
    looks.sort_by_key(FaultInGame::rule);
    let looks = looks.chunk_by(|a, b| a.rule() == b.rule());
    charges.extend(looks.map(|faults| charge(protocol, games, None, faults.to_vec())));
    charges.sort_by_key(|charge| Reverse(charge.severity));
    charges
}

fn has_cascaded(games: &[JudgedGame]) -> bool {
    games.iter().any(|game| game.verdict.exercised.contains(&Rule::Cascade))
}

/// Whether another fault explains this one so fully that it need not be reported.
fn is_accounted_for(found: &FaultInGame, all: &[FaultInGame], games: &[JudgedGame]) -> bool {
    let rule = found.fault.rule();
    if found.fault.after_idle.is_some() {
        // A program that stopped at the idle guess may have broken down as it does with none.
        let has_stopped =
            matches!(found.fault.kind.violation(), Some(Violation::StoppedByIdleGuess { .. }));
        let is_alike = |other: &FaultInGame| {
            other.rule() == rule || (has_stopped && other.is_the_breakdown_of(&games[found.game]))
        };
        let mut plain = all.iter().filter(|other| other.fault.after_idle.is_none());
        return plain.any(|other| is_alike(other) && other.severity() >= found.severity());
    }
    let has_held =
        |game: &JudgedGame| game.verdict.exercised.contains(&rule) && !game.verdict.breaks(rule);
    all.iter().any(|other| match other.explains(found) {
        Some(Effect::Illusion) => true,
        Some(Effect::Echo) => may_share_a_game(other, found, games) && games.iter().any(has_held),
        _ => false,
    })
}

/// Whether the game of the `effect` may have had the `cause` too. With its mines unknown, the cause
/// could have gone unseen.
fn may_share_a_game(cause: &FaultInGame, effect: &FaultInGame, games: &[JudgedGame]) -> bool {
    cause.game == effect.game || games[effect.game].verdict.truth.is_none()
}

/// Maps each broken rule to the rule whose fault is behind it, if there is one. The most severe
/// cause wins.
fn causes(logic_faults: &[FaultInGame], games: &[JudgedGame]) -> BTreeMap<Rule, Rule> {
    let mut causes = BTreeMap::new();
    let mut most_severe_first: Vec<&FaultInGame> = logic_faults.iter().collect();
    most_severe_first.sort_by_key(|found| Reverse(found.severity()));
    let has_one_neighbour_bug = logic_faults.iter().any(|found| found.rule() == Rule::Numbers)
        && has_cascaded(games)
        && neighbour_bug::explains_the_cascades(games);
    let is_behind = |cause: &FaultInGame, effect: &FaultInGame| match cause.explains(effect) {
        Some(Effect::Echo) => may_share_a_game(cause, effect, games),
        // A hang before any guess is in other code than the rest.
        Some(_) => effect.rule() != Rule::Hang || !games[effect.game].log.exchanges.is_empty(),
        None => match (cause.rule(), effect.rule()) {
            (Rule::Numbers, Rule::Cascade) => has_one_neighbour_bug,
            (Rule::Random, Rule::MineCount) => swaps_the_sides(cause, games),
            _ => false,
        },
    };
    for cause in &most_severe_first {
        for effect in logic_faults {
            let is_new = !causes.contains_key(&effect.rule())
                && first_cause(&causes, cause.rule()) != effect.rule();
            // Each fault against that rule must have a cause. One that has none is a bug of its
            // own.
            let mut alike = logic_faults.iter().filter(|other| other.rule() == effect.rule());
            if is_new
                && is_behind(cause, effect)
                && alike.all(|same_rule| logic_faults.iter().any(|by| is_behind(by, same_rule)))
            {
                causes.insert(effect.rule(), cause.rule());
            }
        }
    }
    causes
}

/// Follows a chain of `causes` from `rule` back to its start.
fn first_cause(causes: &BTreeMap<Rule, Rule>, rule: Rule) -> Rule {
    causes.get(&rule).map_or(rule, |&cause| first_cause(causes, cause))
}

/// Whether an `unfair` draw looks like one with m and n swapped. That misses the far end of the
/// longer side, and is right on a square board.
fn swaps_the_sides(unfair: &FaultInGame, games: &[JudgedGame]) -> bool {
    let size = games[unfair.game].log.size();
    let mut squares = games.iter().filter(|game| game.log.size().rows() == game.log.size().cols());
    let Some(&Violation::NeverMined { index, .. }) = unfair.fault.kind.violation() else {
        return false;
    };
    index > size.rows().min(size.cols())
        && squares.all(|game| !game.verdict.breaks(Rule::MineCount))
}

/// Makes one charge of faults that share a `cause`, with the plainest example of each rule. It goes
/// under the rule of the most severe fault, or under the `cause` among equals.
fn charge(
    protocol: &Protocol,
    games: &[JudgedGame],
    cause: Option<Rule>,
    mut faults: Vec<FaultInGame>,
) -> Charge {
    faults.sort_by_key(|found| {
        let JudgedGame { log, verdict, .. } = &games[found.game];
        let is_vague = !found.fault.kind.points_to_a_cause();
        let plainness = (is_vague, verdict.truth.is_none(), log.size().area(), found.fault.line);
        (Reverse(found.severity()), Some(found.rule()) != cause, plainness)
    });
    let mut shown = Vec::new();
    faults.retain(|found| {
        let is_new = !shown.contains(&found.rule());
        if is_new {
            shown.push(found.rule());
        }
        is_new
    });
    let fault = |FaultInGame { game, fault }: &FaultInGame| FaultExample {
        kind: fault.kind.clone(),
        scene: Some(games[*game].scene(protocol, *game, fault.line)),
    };
    Charge {
        rule: shown[0],
        severity: faults[0].severity(),
        examples: faults.iter().map(fault).collect(),
        also_breaks: shown[1..].to_vec(),
    }
}
