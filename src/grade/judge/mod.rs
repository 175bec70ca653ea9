//! From the logs of a program's games to a verdict, or to a doubt. Nothing here runs a program.
//!
//! Each [`game`] gets its own ruling. Together they show the [`fairness`] of the mines, any
//! [`doubts`], and the [`charges`].

mod blind_spot;
mod charges;
mod doubts;
mod fairness;
mod game;
mod judged;
mod leak;

use std::collections::BTreeSet;

use charges::Clue;
pub use fairness::{Fairness, Sample};
pub use game::Sighting;
pub use judged::Judged;

use super::doubt::Doubt;
use super::mishap::Mishap;
use super::protocol::Protocol;
use super::verdict::{Charge, Evidence, Fault, Gravity, Verdict};
use crate::check::{Breach, Rule};

/// `strict`: other wording is a fault. There is at least one game.
pub fn verdict(protocol: &Protocol, games: &[Judged], strict: bool) -> Result<Verdict, Doubt> {
    if let Some(doubt) = doubts::in_games(protocol, games) {
        return Err(doubt);
    }
    let mut clues = Vec::new();
    let mut tested = BTreeSet::new();
    for (game, Judged { ruling, .. }) in games.iter().enumerate() {
        clues.extend(ruling.sightings.iter().map(|it| Clue { game, sighting: it.clone() }));
        tested.extend(&ruling.exercised);
    }
    if games.iter().all(|game| game.ruling.moves == 0) {
        // With no move taken, the screens prove only that there is no game.
        clues.retain(|clue| {
            clue.sighting.gravity == Gravity::Looks || clue.sighting.evidence.mishap().is_some()
        });
        let tells_why = |clue: &Clue| {
            clue.sighting.gravity >= Gravity::Grave || clue.is_the_breakdown_of(&games[clue.game])
        };
        if !clues.iter().any(tells_why) {
            let sighting =
                Sighting::new(Evidence::Process(Mishap::Unfinished), games[0].log.lines.len());
            clues.push(Clue { game: 0, sighting });
        }
    }
    clues.extend(accepted_off_board(games));
    clues.extend(renumbered(protocol, games));
    match Sample::judge_all(games) {
        Fairness::Fair => _ = tested.insert(Rule::Random),
        Fairness::Unfair(game, breach) => {
            clues.push(clue(game, breach, games[game].log.lines.len()))
        }
        Fairness::Undecided => {}
    }
    let mut charges = charges::charges(protocol, games, clues);
    let mut warnings = warnings(games);
    if strict && !warnings.is_empty() {
        let faults = std::mem::take(&mut warnings);
        charges.push(Charge {
            rule: Rule::Wording,
            gravity: Gravity::Looks,
            faults,
            also_breaks: Vec::new(),
        });
    }
    Ok(Verdict { charges, warnings, tested })
}

fn clue(game: usize, breach: Breach, line: usize) -> Clue {
    Clue { game, sighting: Sighting::new(Evidence::Screen(breach), line) }
}

/// A program may pass over every guess off the board in silence, but not over only some.
fn accepted_off_board(games: &[Judged]) -> Option<Clue> {
    games.iter().find(|game| game.ruling.refuses_off_board)?;
    let mut rulings = games.iter().map(|game| &game.ruling).enumerate();
    rulings
        .find_map(|(game, it)| Some(clue(game, Breach::OffBoardAccepted, it.accepted_off_board?)))
}

fn renumbered(protocol: &Protocol, games: &[Judged]) -> Option<Clue> {
    let mut played = games.iter().enumerate().filter(|_| !protocol.explains_its_numbering);
    played.find_map(|(index, game)| {
        let first = game.log.exchanges.first().filter(|it| !it.is_idle && game.ruling.moves > 0)?;
        let typed = protocol.numbering.numbers(first.guess);
        let breach = Breach::Renumbered { typed, opened: first.guess };
        (typed[0] != typed[1]).then(|| clue(index, breach, first.turn.line))
    })
}

/// One for each fixed line. Its start tells which, since a count and its plural may follow.
fn warnings(games: &[Judged]) -> Vec<Fault> {
    let mut topics = BTreeSet::new();
    let all = games.iter().flat_map(|game| &game.ruling.warnings);
    let new = all.filter(|warning| match warning {
        Breach::Wording { expected, .. } => {
            topics.insert(expected.chars().take(20).collect::<String>())
        }
        _ => true,
    });
    new.map(|warning| Fault { evidence: Evidence::Screen(warning.clone()), scene: None }).collect()
}
