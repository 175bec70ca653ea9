//! Searching the games for anything that would make a verdict rest on a guess of ours.

use super::doubt::{Doubt, Reason};
use super::judged_game::JudgedGame;
use crate::check::{Rule, Violation};
use crate::grade::observe::protocol::Protocol;
use crate::grade::program::StopReason;
use crate::grade::program::runtime_error::RuntimeError;
use crate::transcript::{spelled, vocabulary};

/// Games with fewer mines than this do not show whether the program lays the number that we typed.
const TELLING_MINES: usize = 5;

/// Where a doubt arose, and why: the game's index, the line, and the reason.
type Found = (usize, usize, Reason);

/// The first doubt that the `games` leave, if any.
pub fn in_games(protocol: &Protocol, games: &[JudgedGame]) -> Option<Doubt> {
    let searches = [in_one_game, in_a_stop, no_zero, unknown_question, other_mines];
    let (index, line, reason) = searches.iter().find_map(|search| search(protocol, games))?;
    Some(Doubt { reason, scene: Some(Box::new(games[index].scene(protocol, index, line))) })
}

/// A doubt that came up while one game was judged.
fn in_one_game(_: &Protocol, games: &[JudgedGame]) -> Option<Found> {
    let miscounts = games.iter().any(|game| game.verdict.breaks(Rule::Numbers));
    games.iter().enumerate().find_map(|(index, game)| match game.verdict.doubt.clone()? {
        // A program that is known to count wrongly may count past 8.
        (_, Reason::UnknownSymbol(symbol))
            if miscounts && spelled(symbol).parse::<i8>().is_ok() =>
        {
            None
        }
        (line, reason) => Some((index, line, reason)),
    })
}

/// The doubt about a program that never takes a guess. There is none only if it plainly asked for
/// what we typed, and could not have been refusing it.
fn in_a_stop(protocol: &Protocol, games: &[JudgedGame]) -> Option<Found> {
    if games.iter().any(|game| game.verdict.moves > 0) {
        return None;
    }
    let log = &games[0].log;
    let set_up = &log.set_up;
    let runtime_error = log.breakdown().cloned();
    let may_be_a_refusal = match &log.stop {
        StopReason::BrokeDown(runtime_error) => runtime_error.may_be_our_typing(),
        StopReason::Exited(0) => set_up.board.is_none(),
        StopReason::Exited(_) | StopReason::Failed(_) | StopReason::Waits => true,
    };
    let reason = match (&set_up.board, &set_up.prompt, runtime_error) {
        (.., Some(runtime_error @ RuntimeError::Exceeded(_))) => Reason::Missing(runtime_error),
        (Some(_), ..) if log.exchanges.is_empty() => return None,
        (Some(_), Some(prompt), _) => {
            let is_plain =
                vocabulary::asks_for_a_guess(&prompt.text) && !protocol.style.has_letters;
            if is_plain && !may_be_a_refusal {
                return None;
            }
            Reason::TakesNoGuess
        }
        (Some(_), None, _) => Reason::TakesNoGuess,
        (None, ..)
            if set_up.was_understood
                && set_up.answers > 0
                && !may_be_a_refusal
                && !set_up.has_drawn =>
        {
            return None;
        }
        (None, ..) if set_up.has_drawn && set_up.answered.is_some() => Reason::Unreadable,
        (None, ..) if log.stop == StopReason::Waits => Reason::AsksOn,
        (None, _, runtime_error) => {
            Reason::StopsWithNoBoard { answers: set_up.answers, runtime_error }
        }
    };
    Some((0, log.lines.len(), reason))
}

/// The doubt about a guess that seemed to stay closed, when a 0 might look like a closed cell.
fn no_zero(_: &Protocol, games: &[JudgedGame]) -> Option<Found> {
    if games.iter().any(|game| game.verdict.has_shown_a_zero) {
        return None;
    }
    games.iter().enumerate().find_map(|(index, game)| {
        use Violation::{NotOpened, OpenedAnother, RefusedOnBoard};
        let mut logic_faults = game.verdict.logic_faults();
        let unopened = logic_faults.find(|fault| {
            matches!(
                fault.kind.violation(),
                Some(NotOpened { .. } | OpenedAnother { .. } | RefusedOnBoard(_))
            )
        })?;
        Some((index, unopened.line, Reason::NoZero))
    })
}

/// The doubt about a fault that came only after a question which we may have answered wrongly. A
/// question is known if some game went on after it, or was over when it came.
fn unknown_question(protocol: &Protocol, games: &[JudgedGame]) -> Option<Found> {
    let is_known = |extra_prompt: &String| {
        protocol.known_prompts.contains(extra_prompt)
            || games.iter().any(|game| {
                let ends_it = game
                    .log
                    .exchanges
                    .last()
                    .is_some_and(|last| last.extra_prompts.contains(extra_prompt));
                let has_ended = game.verdict.has_ended;
                game.verdict.prompts_passed.contains(extra_prompt)
                    || (ends_it && has_ended && game.verdict.moves > 0)
            })
    };
    let mut found = Vec::new();
    let mut plainly_broken = Vec::new();
    for (index, game) in games.iter().enumerate() {
        for fault in game.verdict.logic_faults().filter(|fault| fault.is_of_a_move()) {
            match game.extra_prompts_before(fault).find(|extra_prompt| !is_known(extra_prompt)) {
                Some(extra_prompt) => found.push((
                    fault.rule(),
                    (index, fault.line, Reason::UnknownQuestion(extra_prompt.clone())),
                )),
                None => plainly_broken.push(fault.rule()),
            }
        }
    }
    found.into_iter().find(|(rule, _)| !plainly_broken.contains(rule)).map(|(_, found)| found)
}

/// The doubt about a program whose number of mines is never within one of what we typed.
fn other_mines(_: &Protocol, games: &[JudgedGame]) -> Option<Found> {
    let mut differences = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let asked = game.log.level().mines();
        if asked >= TELLING_MINES
            && let Some(mines) = game.verdict.mines()
        {
            differences.push((asked.abs_diff(mines.len()), index));
        }
    }
    let (smallest, index) = differences.into_iter().min()?;
    if smallest <= 1 {
        return None;
    }
    Some((index, games[index].log.lines.len(), Reason::OtherMines))
}
