//! From the logs of a program's games to a [`verdict`](mod@verdict), or to a [`doubt`]. Nothing
//! here runs a program.
//!
//! Each [`game`] is judged alone first. Together the games show the [`fairness`] of the draw, and
//! their faults are grouped into [`charges`].

mod charges;
pub mod doubt;
mod fairness;
mod find_doubt;
mod game;
mod judged_game;
mod leak;
mod neighbour_bug;
pub mod sizes;
pub mod verdict;

use std::collections::BTreeSet;

use charges::FaultInGame;
pub use fairness::{Fairness, Sample};
pub use game::Fault;
pub use judged_game::JudgedGame;

use super::observe::protocol::{Numbering, Protocol};
use super::program::runtime_error::RuntimeError;
use crate::check::{Rule, Violation};
use doubt::Doubt;
use verdict::{Charge, FaultExample, FaultKind, Severity, Verdict};

/// Judges all the `games` of a program together. There must be at least one. If `strict`, other
/// wording is a fault.
pub fn verdict(protocol: &Protocol, games: &[JudgedGame], strict: bool) -> Result<Verdict, Doubt> {
    if let Some(doubt) = find_doubt::in_games(protocol, games) {
        return Err(doubt);
    }
    let mut faults = Vec::new();
    let mut tested = BTreeSet::new();
    for (game, JudgedGame { verdict, .. }) in games.iter().enumerate() {
        faults
            .extend(verdict.faults.iter().map(|fault| FaultInGame { game, fault: fault.clone() }));
        tested.extend(&verdict.exercised);
    }
    if games.iter().all(|game| game.verdict.moves == 0) {
        // With no move taken, the screens prove only that there is no game.
        faults.retain(|found| {
            found.fault.severity == Severity::Looks || found.fault.kind.runtime_error().is_some()
        });
        let tells_why = |found: &FaultInGame| {
            found.fault.severity >= Severity::Grave || found.is_the_breakdown_of(&games[found.game])
        };
        if !faults.iter().any(tells_why) {
            let fault =
                Fault::new(FaultKind::Process(RuntimeError::Unfinished), games[0].log.lines.len());
            faults.push(FaultInGame { game: 0, fault });
        }
    }
    faults.extend(accepted_off_board(games));
    faults.extend(renumbered(protocol, games));
    faults.extend(same_ending(games));
    match Sample::judge_all(games) {
        Fairness::Fair => _ = tested.insert(Rule::Random),
        Fairness::Unfair(game, violation) => {
            faults.push(screen_fault(game, violation, games[game].log.lines.len()))
        }
        Fairness::Undecided => {}
    }
    let mut charges = charges::charges(protocol, games, faults);
    let mut warnings = warnings(games);
    if strict && !warnings.is_empty() {
        let examples = std::mem::take(&mut warnings);
        charges.push(Charge {
            rule: Rule::Wording,
            severity: Severity::Looks,
            examples,
            also_breaks: Vec::new(),
        });
    }
    Ok(Verdict { charges, warnings, tested, untested_levels: Vec::new() })
}

fn screen_fault(game: usize, violation: Violation, line: usize) -> FaultInGame {
    FaultInGame { game, fault: Fault::new(FaultKind::Screen(violation), line) }
}

/// The fault of a program that refuses some guesses off the board with a message, and takes others
/// in silence. To pass over all of them in silence is allowed.
fn accepted_off_board(games: &[JudgedGame]) -> Option<FaultInGame> {
    if !games.iter().any(|game| game.verdict.refuses_off_board) {
        return None;
    }
    let mut rulings = games.iter().map(|game| &game.verdict).enumerate();
    rulings.find_map(|(game, verdict)| {
        Some(screen_fault(game, Violation::OffBoardAccepted, verdict.accepted_off_board?))
    })
}

/// The fault of a program that has no words of its own for a win: each of its wins ends as one of
/// its losses does.
fn same_ending(games: &[JudgedGame]) -> Option<FaultInGame> {
    let losses: Vec<_> = games.iter().filter(|game| game.verdict.is_lost).collect();
    let wins = games.iter().enumerate().filter(|(_, game)| game.verdict.is_won);
    let ends_as_a_loss = |win: &JudgedGame| {
        let words = &win.verdict.last_words;
        !words.is_empty() && losses.iter().any(|loss| loss.verdict.last_words == *words)
    };
    if !wins.clone().all(|(_, win)| ends_as_a_loss(win)) {
        return None;
    }
    let (index, win) = wins.min_by_key(|(_, win)| win.log.exchanges.len())?;
    Some(screen_fault(index, Violation::SameEnding, win.log.lines.len()))
}

/// The fault of a program that numbers its cells in another way than the assignment. If its labels
/// show that, only the frame is at fault.
fn renumbered(protocol: &Protocol, games: &[JudgedGame]) -> Option<FaultInGame> {
    if protocol.numbering == Numbering::USUAL || protocol.labels_show_the_numbering() {
        return None;
    }
    games.iter().enumerate().find_map(|(index, game)| {
        let first =
            game.log.exchanges.first().filter(|first| !first.is_idle && game.verdict.moves > 0)?;
        let typed = protocol.numbering.numbers(first.guess);
        let violation = Violation::Renumbered { typed, opened: first.guess };
        (typed[0] != typed[1]).then(|| screen_fault(index, violation, first.turn.line))
    })
}

/// One warning for each fixed line that is worded differently. Lines are told apart by their start,
/// since a count and its plural may follow.
fn warnings(games: &[JudgedGame]) -> Vec<FaultExample> {
    const TELLING_CHARACTERS: usize = 20;
    let mut starts = BTreeSet::new();
    let mut warnings = Vec::new();
    for warning in games.iter().flat_map(|game| &game.verdict.warnings) {
        if let Violation::Wording { expected, .. } = warning
            && !starts.insert(expected.chars().take(TELLING_CHARACTERS).collect::<String>())
        {
            continue;
        }
        warnings.push(FaultExample { kind: FaultKind::Screen(warning.clone()), scene: None });
    }
    warnings
}
