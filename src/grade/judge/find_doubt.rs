//! Searching the games for anything that would make a verdict rest on a guess of ours.

use super::doubt::{Doubt, Reason};
use super::judged_game::JudgedGame;
use crate::board::Digit;
use crate::check::{Rule, Violation};
use crate::grade::observe::GameLog;
use crate::grade::observe::protocol::Protocol;
use crate::grade::program::StopReason;
use crate::grade::program::runtime_error::RuntimeError;
use crate::transcript::{Turn, spelled, vocabulary};

/// Games with fewer mines than this do not show whether the program lays the number that we typed.
const TELLING_MINES: usize = 5;

/// Where a doubt arose, and why: the game's index, the line, and the reason.
type Found = (usize, usize, Reason);

/// The first doubt that the `games` leave, if any.
pub fn in_games(protocol: &Protocol, games: &[JudgedGame]) -> Option<Doubt> {
    let searches =
        [shows_everything, in_one_game, in_a_stop, no_zero, unknown_question, other_mines];
    let (index, line, reason) = searches.iter().find_map(|search| search(protocol, games))?;
    Some(Doubt { reason, scene: Some(Box::new(games[index].scene(protocol, index, line))) })
}

/// The doubt about a program that asks for a guess under a board with every cell open, and that
/// never took a move.
fn shows_everything(protocol: &Protocol, games: &[JudgedGame]) -> Option<Found> {
    if games.iter().any(|game| game.verdict.moves > 0) {
        return None;
    }
    games.iter().enumerate().find_map(|(index, JudgedGame { log, .. })| {
        let opened_board = |turn: &Turn| {
            let picture = protocol.legend.read_the_end(&turn.grids(log.size()).last()?).ok()?;
            let is_the_game = picture.checked_layout().ok()?.level() == log.level();
            (is_the_game && picture.is_opened()).then_some(picture)
        };
        let line = match log.exchanges.first() {
            None if log.stop == StopReason::Waits => opened_board(&log.set_up.turn)?.lines[0],
            Some(first) if first.prompt.is_some() && log.set_up.is_prompt_telling => {
                let picture = opened_board(&first.turn)?;
                // After a mine or a win, an opened board is right.
                let number = picture.at(first.guess).number()?;
                if number == Digit::Zero {
                    return None;
                }
                picture.lines[0]
            }
            _ => return None,
        };
        Some((index, line, Reason::ShowsEverything))
    })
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
    let reason = match log.breakdown() {
        Some(runtime_error @ RuntimeError::Exceeded(_)) => Reason::Missing(runtime_error.clone()),
        _ if log.set_up.board.is_none() => before_any_board(log)?,
        _ if log.exchanges.is_empty() || failed_on_a_plain_guess(protocol, log) => return None,
        _ => Reason::TakesNoGuess,
    };
    Some((0, log.lines.len(), reason))
}

/// Whether the program asked for a row and a column, and then stopped in a way that cannot be a
/// refusal of what we typed.
fn failed_on_a_plain_guess(protocol: &Protocol, log: &GameLog) -> bool {
    let is_plain =
        log.set_up.prompt.as_ref().is_some_and(|prompt| vocabulary::asks_for_a_guess(&prompt.text));
    let may_be_a_refusal = match &log.stop {
        StopReason::BrokeDown(runtime_error) => runtime_error.may_be_our_typing(),
        StopReason::Exited(0) => false,
        StopReason::Exited(_) | StopReason::Failed(_) | StopReason::Waits => true,
    };
    is_plain && !protocol.style.has_letters && !may_be_a_refusal
}

/// The doubt about a game in which no board was read. There is none if the program broke down on
/// answers that it had asked for.
fn before_any_board(log: &GameLog) -> Option<Reason> {
    let set_up = &log.set_up;
    let runtime_error = match &log.stop {
        _ if set_up.has_drawn && set_up.answered.is_some() => return Some(Reason::Unreadable),
        StopReason::Waits => return Some(Reason::AsksOn),
        StopReason::Exited(_) | StopReason::Failed(_) => {
            return Some(Reason::StopsWithNoBoard(None));
        }
        StopReason::BrokeDown(runtime_error) => runtime_error.clone(),
    };
    if set_up.answers.is_empty() {
        return Some(Reason::StopsWithNoBoard(Some(runtime_error)));
    }
    let may_be_ours =
        !set_up.was_understood || (runtime_error.may_be_our_typing() && !set_up.was_plain());
    if may_be_ours {
        Some(Reason::StopsWithNoBoard(None))
    } else if set_up.has_drawn || (runtime_error.may_be_a_refusal() && !set_up.was_plain()) {
        Some(Reason::StopsWithNoBoard(Some(runtime_error)))
    } else if runtime_error.may_be_a_refusal() {
        Some(Reason::RaisesWithNoBoard(runtime_error))
    } else {
        None
    }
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
