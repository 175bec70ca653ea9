//! Learning a program's protocol by experiment.
//!
//! The first contact finds a way through the [`set_up`], and how the program takes [`guesses`].
//! Only the cells say whether a try worked, and tries that fail are not judged. Later games show
//! what its [`symbols`] mean, and a fault in one of them makes us [`relearn`].

mod guesses;
mod relearn;
mod set_up;
mod symbols;

pub use guesses::FirstContact;
pub use relearn::Learner;

use super::error::GradeError;
use super::observe::protocol::{Protocol, SetUpMethod};
use super::observe::{GameLog, Goal, Observer, Plan};
use super::program::StopReason;
use crate::board::{Cell, Level};

/// The ways to answer the set-up, in the order in which they are tried. The assignment's own comes
/// first and needs no words, so no wording can mislead us about a program that follows it.
const SET_UP_METHODS: [SetUpMethod; 14] = [
    SetUpMethod::Script("m|n|z"),
    SetUpMethod::ByPrompts,
    SetUpMethod::Script("m n z"),
    SetUpMethod::Script("m n|z"),
    SetUpMethod::Script("m|n|z|x"),
    SetUpMethod::Script("m|n|z|"),
    SetUpMethod::Script("m|n|z|1"),
    SetUpMethod::Script("1|m|n|z"),
    SetUpMethod::Script("|m|n|z"),
    SetUpMethod::Script("s|m|n|z"),
    SetUpMethod::Script("x|m|n|z"),
    SetUpMethod::Script("m|n|x|z"),
    SetUpMethod::Script("1|Aluno|m|n|z"),
    SetUpMethod::Script("Aluno|1|m|n|z"),
];

/// Tries each way through the set-up, until one leads to a board on which a guess is taken.
pub fn first_contact(observer: &Observer) -> Result<FirstContact, GradeError> {
    let mut failures: Vec<(Protocol, GameLog)> = Vec::new();
    for method in SET_UP_METHODS {
        let with_a_board = failures.iter().find(|(_, log)| log.set_up.board.is_some());
        if with_a_board.is_some_and(|(first, _)| !may_do_better(method, first.method)) {
            continue;
        }
        if !failures.is_empty() && method != SetUpMethod::ByPrompts {
            observer.expect_hangs();
        }
        let (mut protocol, mut log) = set_up::first_board(observer, method)?;
        // Other ways are blind guesses, which may have typed past the first board or upset the
        // program.
        let is_a_guess = !failures.is_empty() && !log.set_up.was_understood;
        let has_overshot = log.set_up.board.is_some()
            && (log.stop != StopReason::Waits || log.set_up.is_in_mid_answer);
        if is_a_guess && has_overshot {
            continue;
        }
        let is_hopeless = log.stop != StopReason::Waits
            && (log.set_up.answers.is_empty() || log.set_up.board.is_some());
        if log.set_up.board.is_some() && !is_hopeless {
            match guesses::learn(observer, &protocol, log.level())? {
                FirstContact::Playable(protocol) => {
                    observer.restore_full_timeout();
                    let repeats = repeats(observer, &protocol)?;
                    return Ok(FirstContact::Playable(Protocol { repeats, ..protocol }));
                }
                FirstContact::Stuck(tried, nearest) => (protocol, log) = (tried, *nearest),
            }
        }
        failures.push((protocol, log));
        if is_hopeless || observer.is_slow() {
            break;
        }
    }
    let nearness = |log: &GameLog| {
        let set_up = &log.set_up;
        // A blind try that typed several numbers at one question says little of the program.
        let is_fair = set_up.was_understood || set_up.has_one_word_answers();
        (
            set_up.board.is_some(),
            is_fair && set_up.has_drawn && set_up.answered.is_some(),
            set_up.was_understood,
        )
    };
    let nearest = failures.into_iter().min_by_key(|(_, log)| std::cmp::Reverse(nearness(log)));
    let (protocol, log) = nearest.expect("the first way is always tried");
    Ok(FirstContact::Stuck(protocol, Box::new(log)))
}

/// Whether `method` is worth trying after `first` has led to a board. A script is only if it adds
/// an answer to that one.
fn may_do_better(method: SetUpMethod, first: SetUpMethod) -> bool {
    match (method, first) {
        (SetUpMethod::Script(method), SetUpMethod::Script(first)) => method.starts_with(first),
        _ => true,
    }
}

/// Whether the same seed gives the program the same board. With the real clock, two games in one
/// second would only seem to.
fn repeats(observer: &Observer, protocol: &Protocol) -> Result<bool, GradeError> {
    if !observer.program.has_our_clock() {
        return Ok(false);
    }
    let plan = Plan::new(Level::of([6, 8, 9]).expect("a valid level"), Cell::new(3, 4), Goal::Lose);
    let first = observer.play(protocol, &plan)?;
    let again = observer.replay(protocol, first.seed, &plan)?;
    Ok(first.exchanges.len() == again.exchanges.len() && first.has_the_boards_of(&again))
}
