//! Tracing all that the games showed to its causes, so that one bug is charged once.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::blind_spot;
use super::game::Sighting;
use super::judged::Judged;
use crate::check::cause::{self, Effect, Symptom};
use crate::check::{Breach, Rule};
use crate::grade::protocol::Protocol;
use crate::grade::verdict::{Charge, Fault, Gravity};

/// A sighting among all the games.
#[derive(Clone)]
pub struct Clue {
    /// Its game's place among them.
    pub game: usize,
    pub sighting: Sighting,
}

impl Clue {
    /// Whether it shows the very mishap that ended `game`.
    pub fn is_the_breakdown_of(&self, game: &Judged) -> bool {
        game.log.breakdown().is_some_and(|it| self.sighting.evidence.mishap() == Some(it))
    }

    /// What goes wrong only after a repeat or a guess off the board is that guess's doing.
    fn rule(&self) -> Rule {
        self.sighting.after_idle.unwrap_or(self.sighting.rule())
    }

    fn gravity(&self) -> Gravity {
        let most =
            if self.sighting.after_idle.is_some() { Gravity::Small } else { Gravity::NoBoard };
        self.sighting.gravity.min(most)
    }

    fn explains(&self, other: &Self) -> Option<Effect> {
        let breach = self.sighting.evidence.breach();
        let effect = Symptom { rule: other.rule(), breach: other.sighting.evidence.breach() };
        let is_plain = self.sighting.after_idle.is_none();
        cause::link(Symptom { rule: self.rule(), breach }, effect).filter(|_| is_plain)
    }
}

pub fn charges(protocol: &Protocol, games: &[Judged], clues: Vec<Clue>) -> Vec<Charge> {
    let (mut harms, mut looks): (Vec<Clue>, Vec<Clue>) =
        clues.into_iter().partition(|clue| clue.gravity() > Gravity::Looks);
    let all = harms.clone();
    harms.retain(|clue| !is_accounted_for(clue, &all, games));
    looks.retain(|clue| harms.iter().all(|harm| harm.rule() != clue.rule()));
    // A cascade that works at times spoils only some games.
    if has_cascaded(games) {
        for clue in harms.iter_mut().filter(|clue| clue.rule() == Rule::Cascade) {
            clue.sighting.gravity = Gravity::Serious;
        }
    }
    // Whatever keeps a game from getting going is one fault.
    let has_played = games.iter().any(|game| game.ruling.moves > 0);
    let causes = causes(&harms, games);
    let mut groups: BTreeMap<Option<Rule>, Vec<Clue>> = BTreeMap::new();
    for clue in harms {
        groups.entry(has_played.then(|| first_cause(&causes, clue.rule()))).or_default().push(clue);
    }
    let mut charges = Vec::new();
    for (cause, clues) in groups {
        let charge = charge(protocol, games, cause, clues);
        let has_board = games.iter().any(|game| game.log.set_up.board.is_some());
        let stop = if has_board { Gravity::Unfinished } else { Gravity::NoBoard };
        charges.push(if has_played { charge } else { Charge { gravity: stop, ..charge } });
    }
    looks.sort_by_key(Clue::rule);
    let looks = looks.chunk_by(|a, b| a.rule() == b.rule());
    charges.extend(looks.map(|clues| charge(protocol, games, None, clues.to_vec())));
    charges.sort_by_key(|charge| Reverse(charge.gravity));
    charges
}

fn has_cascaded(games: &[Judged]) -> bool {
    games.iter().any(|game| game.ruling.exercised.contains(&Rule::Cascade))
}

/// Whether another fault accounts for it so wholly that it says nothing new.
fn is_accounted_for(clue: &Clue, all: &[Clue], games: &[Judged]) -> bool {
    let rule = clue.sighting.rule();
    if clue.sighting.after_idle.is_some() {
        // A program that stopped at the idle guess may have broken down as it does with none.
        let has_stopped =
            matches!(clue.sighting.evidence.breach(), Some(Breach::StoppedByIdleGuess { .. }));
        let is_alike = |it: &Clue| {
            it.rule() == rule || (has_stopped && it.is_the_breakdown_of(&games[clue.game]))
        };
        let mut plain = all.iter().filter(|other| other.sighting.after_idle.is_none());
        return plain.any(|other| is_alike(other) && other.gravity() >= clue.gravity());
    }
    let has_held =
        |game: &Judged| game.ruling.exercised.contains(&rule) && !game.ruling.breaks(rule);
    all.iter().any(|other| match other.explains(clue) {
        Some(Effect::Illusion) => true,
        Some(Effect::Echo) => may_share_a_game(other, clue, games) && games.iter().any(has_held),
        _ => false,
    })
}

/// With its mines unknown, a game may have had the cause unseen.
fn may_share_a_game(cause: &Clue, effect: &Clue, games: &[Judged]) -> bool {
    cause.game == effect.game || games[effect.game].ruling.truth.is_none()
}

/// For each broken rule that has one, the gravest other rule whose breach is behind it.
fn causes(harms: &[Clue], games: &[Judged]) -> BTreeMap<Rule, Rule> {
    let mut causes = BTreeMap::new();
    let mut gravest_first: Vec<&Clue> = harms.iter().collect();
    gravest_first.sort_by_key(|clue| Reverse(clue.gravity()));
    let has_one_blind_spot = harms.iter().any(|clue| clue.rule() == Rule::Numbers)
        && has_cascaded(games)
        && blind_spot::explains_the_cascades(games);
    let is_behind = |cause: &Clue, effect: &Clue| match cause.explains(effect) {
        Some(Effect::Echo) => may_share_a_game(cause, effect, games),
        // A hang before any guess is in other code than the rest.
        Some(_) => effect.rule() != Rule::Hang || !games[effect.game].log.exchanges.is_empty(),
        None => match (cause.rule(), effect.rule()) {
            (Rule::Numbers, Rule::Cascade) => has_one_blind_spot,
            (Rule::Random, Rule::MineCount) => swaps_the_sides(cause, games),
            _ => false,
        },
    };
    for cause in &gravest_first {
        for effect in harms {
            let is_new = !causes.contains_key(&effect.rule())
                && first_cause(&causes, cause.rule()) != effect.rule();
            // Each clue of that rule must have a cause. One that has none is a bug of its own.
            let mut alike = harms.iter().filter(|other| other.rule() == effect.rule());
            if is_new
                && is_behind(cause, effect)
                && alike.all(|it| harms.iter().any(|by| is_behind(by, it)))
            {
                causes.insert(effect.rule(), cause.rule());
            }
        }
    }
    causes
}

fn first_cause(causes: &BTreeMap<Rule, Rule>, rule: Rule) -> Rule {
    causes.get(&rule).map_or(rule, |&cause| first_cause(causes, cause))
}

/// A draw with m and n swapped misses the far end of the longer side, and is right on a square.
fn swaps_the_sides(unfair: &Clue, games: &[Judged]) -> bool {
    let size = games[unfair.game].log.size();
    let mut squares = games.iter().filter(|game| game.log.size().rows() == game.log.size().cols());
    matches!(unfair.sighting.evidence.breach(), Some(&Breach::NeverMined { index, .. }) if index > size.rows().min(size.cols()))
        && squares.all(|game| !game.ruling.breaks(Rule::MineCount))
}

/// One charge for the `clues`, with the plainest example of each rule among them. It goes under the
/// rule of the gravest, or under their `cause` among equals.
fn charge(
    protocol: &Protocol,
    games: &[Judged],
    cause: Option<Rule>,
    mut clues: Vec<Clue>,
) -> Charge {
    clues.sort_by_key(|clue| {
        let Judged { log, ruling, .. } = &games[clue.game];
        let has_no_place = clue.sighting.evidence.mishap().and_then(|it| it.place()).is_none();
        let plainness =
            (has_no_place, ruling.truth.is_none(), log.size().area(), clue.sighting.line);
        (Reverse(clue.gravity()), Some(clue.rule()) != cause, plainness)
    });
    let mut shown = Vec::new();
    clues.retain(|clue| {
        let is_new = !shown.contains(&clue.rule());
        shown.extend(is_new.then_some(clue.rule()));
        is_new
    });
    let fault = |Clue { game, sighting }: &Clue| Fault {
        evidence: sighting.evidence.clone(),
        scene: Some(games[*game].scene(protocol, *game, sighting.line)),
    };
    Charge {
        rule: shown[0],
        gravity: clues[0].gravity(),
        faults: clues.iter().map(fault).collect(),
        also_breaks: shown[1..].to_vec(),
    }
}
