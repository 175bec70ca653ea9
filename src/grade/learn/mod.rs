//! Learning a program's protocol by experiment. Every retry is here.
//!
//! A first meeting finds the way through its [`set_up`] and how it takes [`guesses`]. Only the cells
//! say whether a try worked, and tries that fail are not judged. Later games bear out its
//! [`symbols`], and a [`surprise`] in one of them may teach more.

mod guesses;
mod set_up;
mod surprise;
mod symbols;

pub use surprise::Learner;

use super::observe::{Aim, GameLog, Observer, Plan};
use super::obstacle::Setback;
use super::program::Pause;
use super::protocol::{Protocol, Way};
use crate::board::{Cell, Level};

/// In the order in which they are tried. The assignment's own way comes first and needs no words,
/// so no wording can mislead us about a program that follows it.
const WAYS: [Way; 14] = [
    Way::Blindly("m|n|z"),
    Way::ByItsWords,
    Way::Blindly("m n z"),
    Way::Blindly("m n|z"),
    Way::Blindly("m|n|z|x"),
    Way::Blindly("m|n|z|"),
    Way::Blindly("m|n|z|1"),
    Way::Blindly("1|m|n|z"),
    Way::Blindly("|m|n|z"),
    Way::Blindly("s|m|n|z"),
    Way::Blindly("x|m|n|z"),
    Way::Blindly("m|n|x|z"),
    Way::Blindly("1|Aluno|m|n|z"),
    Way::Blindly("Aluno|1|m|n|z"),
];

pub enum Meeting {
    Playable(Protocol),
    /// No guess was taken. This try came nearest.
    Stuck(Protocol, Box<GameLog>),
}

pub fn meet(observer: &Observer) -> Result<Meeting, Setback> {
    let mut failures: Vec<(Protocol, GameLog)> = Vec::new();
    for way in WAYS {
        let mut with_a_board = failures.iter().filter(|(_, log)| log.set_up.board.is_some());
        if with_a_board.next().is_some_and(|(first, _)| !may_do_better(way, first.way)) {
            continue;
        }
        let (protocol, mut log) = set_up::first_board(observer, way)?;
        // Other ways are blind guesses, which may have typed past the first board or upset the program.
        let is_a_guess = !failures.is_empty() && !log.set_up.was_understood;
        let has_overshot =
            log.set_up.board.is_some() && (log.stop != Pause::Waits || log.set_up.is_in_mid_answer);
        if is_a_guess && has_overshot {
            continue;
        }
        let is_hopeless =
            log.stop != Pause::Waits && (log.set_up.answers == 0 || log.set_up.board.is_some());
        if log.set_up.board.is_some() && !is_hopeless {
            match guesses::learn(observer, &protocol, log.level())? {
                Ok(protocol) => {
                    observer.forget_the_hangs();
                    let repeats = repeats(observer, &protocol)?;
                    return Ok(Meeting::Playable(Protocol { repeats, ..protocol }));
                }
                Err(nearest) => log = *nearest,
            }
        }
        failures.push((protocol, log));
        if is_hopeless || observer.is_slow() {
            break;
        }
    }
    let nearness = |log: &GameLog| {
        let set_up = &log.set_up;
        (
            set_up.board.is_some(),
            set_up.has_drawn && set_up.answered.is_some(),
            set_up.was_understood,
        )
    };
    let nearest = failures.into_iter().min_by_key(|(_, log)| std::cmp::Reverse(nearness(log)));
    let (protocol, log) = nearest.expect("the first way is always tried");
    Ok(Meeting::Stuck(protocol, Box::new(log)))
}

/// Once a way has led to a board, only one that adds an answer to it can.
fn may_do_better(way: Way, first: Way) -> bool {
    match (way, first) {
        (Way::Blindly(way), Way::Blindly(first)) => way.starts_with(first),
        _ => true,
    }
}

/// With the real clock, two games of one second would only seem to repeat.
fn repeats(observer: &Observer, protocol: &Protocol) -> Result<bool, Setback> {
    if !observer.program.has_our_clock() {
        return Ok(false);
    }
    let plan = Plan::new(Level::of([6, 8, 9]).expect("a valid level"), Cell::new(3, 4), Aim::Lose);
    let first = observer.play(protocol, &plan)?;
    let again = observer.replay(protocol, first.seed, &plan)?;
    Ok(first.exchanges.len() == again.exchanges.len() && first.has_the_boards_of(&again))
}
