//! Finding what would make a verdict rest on a guess of ours.

use super::judged::Judged;
use crate::check::{Breach, Rule};
use crate::grade::doubt::{Doubt, Reason};
use crate::grade::mishap::Mishap;
use crate::grade::program::Pause;
use crate::grade::protocol::Protocol;
use crate::transcript::{spelled, vocabulary};

/// With fewer mines, being one off says little.
const TELLING_MINES: usize = 5;

/// A reason, after its game's place and its line.
type Found = (usize, usize, Reason);

pub fn in_games(protocol: &Protocol, games: &[Judged]) -> Option<Doubt> {
    let searches = [in_one_game, in_a_stop, no_zero, unknown_question, other_mines];
    let (index, line, reason) = searches.iter().find_map(|search| search(protocol, games))?;
    Some(Doubt { reason, scene: Some(Box::new(games[index].scene(protocol, index, line))) })
}

fn in_one_game(_: &Protocol, games: &[Judged]) -> Option<Found> {
    let miscounts = games.iter().any(|game| game.ruling.breaks(Rule::Numbers));
    games.iter().enumerate().find_map(|(index, game)| match game.ruling.doubt.clone()? {
        // A program that is known to count wrongly may count past 8.
        (_, Reason::UnknownSymbol(symbol))
            if miscounts && spelled(symbol).parse::<i8>().is_ok() =>
        {
            None
        }
        (line, reason) => Some((index, line, reason)),
    })
}

/// A program that never takes a guess is charged only if it plainly asked for what we typed, and
/// could not have been refusing it.
fn in_a_stop(protocol: &Protocol, games: &[Judged]) -> Option<Found> {
    if games.iter().any(|game| game.ruling.moves > 0) {
        return None;
    }
    let log = &games[0].log;
    let set_up = &log.set_up;
    let mishap = log.breakdown().cloned();
    let may_be_a_refusal = match &log.stop {
        Pause::BrokeDown(mishap) => mishap.may_be_our_typing(),
        Pause::Exited(0) => set_up.board.is_none(),
        Pause::Exited(_) | Pause::Failed(_) | Pause::Waits => true,
    };
    let reason = match (&set_up.board, &set_up.prompt, mishap) {
        (.., Some(mishap @ Mishap::Passed(_))) => Reason::Lacks(mishap),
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
        (None, ..) if log.stop == Pause::Waits => Reason::AsksOn,
        (None, _, mishap) => Reason::StopsWithNoBoard { answers: set_up.answers, mishap },
    };
    Some((0, log.lines.len(), reason))
}

fn no_zero(_: &Protocol, games: &[Judged]) -> Option<Found> {
    if games.iter().any(|game| game.ruling.has_shown_a_zero) {
        return None;
    }
    games.iter().enumerate().find_map(|(index, game)| {
        use Breach::{NotOpened, OpenedAnother, RefusedOnBoard};
        let mut harms = game.ruling.harms();
        let unopened = harms.find(|harm| {
            matches!(
                harm.evidence.breach(),
                Some(NotOpened { .. } | OpenedAnother { .. } | RefusedOnBoard(_))
            )
        })?;
        Some((index, unopened.line, Reason::NoZero))
    })
}

/// A question is known if some game went on after it, or was over when it came.
fn unknown_question(protocol: &Protocol, games: &[Judged]) -> Option<Found> {
    let is_known = |aside: &String| {
        protocol.known_asides.contains(aside)
            || games.iter().any(|game| {
                let ends_it =
                    game.log.exchanges.last().is_some_and(|last| last.asides.contains(aside));
                let has_ended = game.ruling.has_ended;
                game.ruling.asides_passed.contains(aside)
                    || (ends_it && has_ended && game.ruling.moves > 0)
            })
    };
    let mut found = Vec::new();
    let mut plainly_broken = Vec::new();
    for (index, game) in games.iter().enumerate() {
        for harm in game.ruling.harms().filter(|harm| harm.is_of_a_move()) {
            match game.asides_before(harm).find(|aside| !is_known(aside)) {
                Some(aside) => found.push((
                    harm.rule(),
                    (index, harm.line, Reason::UnknownQuestion(aside.clone())),
                )),
                None => plainly_broken.push(harm.rule()),
            }
        }
    }
    found.into_iter().find(|(rule, _)| !plainly_broken.contains(rule)).map(|(_, found)| found)
}

fn other_mines(_: &Protocol, games: &[Judged]) -> Option<Found> {
    let counts = games.iter().enumerate().filter_map(|(index, game)| {
        let asked = game.log.level().mines();
        Some((index, asked.abs_diff(game.ruling.mines()?.len()))).filter(|_| asked >= TELLING_MINES)
    });
    let (index, nearest) = counts.min_by_key(|&(_, difference)| difference)?;
    (nearest > 1).then_some((index, games[index].log.lines.len(), Reason::OtherMines))
}
