//! Getting a first board out of a program, and learning from it how the program draws.

use crate::board::{Cell, Level};
use crate::grade::error::GradeError;
use crate::grade::observe::protocol::{Protocol, SetUpMethod};
use crate::grade::observe::{GameLog, Goal, Observer, Plan};
use crate::grade::program::runtime_error::RuntimeError;
use crate::transcript::{Legend, Style};

/// The rows, columns and mines of a board on which a first guess seldom floods or loses.
const MIDDLING: [usize; 3] = [6, 8, 14];

/// A board for a program that limits its mines. It also has a row with no mine, in case the mines
/// are on view.
const SPARSE: [usize; 3] = [6, 8, 5];

/// A board for a program that takes a second to lay each mine.
const TINY: [usize; 3] = [3, 4, 1];

/// Answers the set-up in this `method`. Returns the protocol so far and the game that shows a
/// board, or the first game tried if none does.
pub fn first_board(
    observer: &Observer,
    method: SetUpMethod,
) -> Result<(Protocol, GameLog), GradeError> {
    let mut protocol = Protocol::new(method);
    let mut nearest = look(observer, &mut protocol, MIDDLING)?;
    for &numbers in others_to_try(&nearest) {
        if nearest.set_up.board.is_some() && nearest.breakdown().is_none() {
            break;
        }
        let log = look(observer, &mut protocol, numbers)?;
        if log.set_up.board.is_some() {
            nearest = log;
        }
    }
    if nearest.set_up.board.is_some()
        && nearest.breakdown().is_none()
        && !draws_another_size(observer, &protocol, nearest.level())?
    {
        protocol = Protocol::new(method);
        nearest = observer.replay(&protocol, nearest.seed, &nearest.plan)?;
    }
    Ok((protocol, nearest))
}

/// Whether the program also draws a board of a second size. Part of a larger board of fixed size
/// could pass for one size that we asked for, but not for two.
fn draws_another_size(
    observer: &Observer,
    protocol: &Protocol,
    level: Level,
) -> Result<bool, GradeError> {
    let [rows, cols] = [level.size().rows(), level.size().cols()];
    for [rows, cols] in [[cols, rows], [rows, rows]] {
        let other = Level::of([rows, cols, level.mines()]).expect("a valid level");
        let log = observer.play(protocol, &Plan::new(other, Cell::new(1, 1), Goal::NoGuess))?;
        // A program that crashes here may well take its size from us, and is judged for that.
        if log.set_up.board.is_some() || log.breakdown().is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Plays a set-up, and plays it again if its screen teaches the program's style.
fn look(
    observer: &Observer,
    protocol: &mut Protocol,
    numbers: [usize; 3],
) -> Result<GameLog, GradeError> {
    let level = Level::of(numbers).expect("a valid level");
    let log = observer.play(protocol, &Plan::new(level, Cell::new(1, 1), Goal::NoGuess))?;
    let Some(style) = Style::learn(&log.set_up.screen, level) else { return Ok(log) };
    protocol.legend = Legend::new(style.closed);
    protocol.style = style;
    observer.replay(protocol, log.seed, &log.plan)
}

/// The boards to ask for if the `first` try showed none.
fn others_to_try(first: &GameLog) -> &'static [[usize; 3]] {
    match first.breakdown() {
        _ if first.set_up.answered.is_none() => &[],
        // A set-up may crash only at times.
        Some(RuntimeError::Crashed(..)) => &[MIDDLING, MIDDLING, SPARSE, SPARSE, SPARSE],
        Some(RuntimeError::Hung) => &[SPARSE, TINY],
        _ => &[SPARSE, SPARSE],
    }
}
