//! Getting a first board out of a program, and learning from it how the program draws.

use crate::board::{Cell, Level};
use crate::grade::mishap::Mishap;
use crate::grade::observe::{Aim, GameLog, Observer, Plan};
use crate::grade::obstacle::Setback;
use crate::grade::protocol::{Protocol, Way};
use crate::transcript::{Legend, Style};

/// A board on which a first guess seldom floods or loses.
const MIDDLING: [usize; 3] = [6, 8, 14];

/// One that a program with a limit on its mines takes, and that has a row with no mine on view.
const SPARSE: [usize; 3] = [6, 8, 5];

/// One for a program that takes a second to lay each mine.
const TINY: [usize; 3] = [3, 4, 1];

/// The protocol so far, and the game that shows a board. With no board, it is the first game tried.
pub fn first_board(observer: &Observer, way: Way) -> Result<(Protocol, GameLog), Setback> {
    let mut protocol = Protocol::new(way);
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
        protocol = Protocol::new(way);
        nearest = observer.replay(&protocol, nearest.seed, &nearest.plan)?;
    }
    Ok((protocol, nearest))
}

/// Some lines of a larger board of fixed size could pass for the one that was asked for, but not for two.
fn draws_another_size(
    observer: &Observer,
    protocol: &Protocol,
    level: Level,
) -> Result<bool, Setback> {
    let [rows, cols] = [level.size().rows(), level.size().cols()];
    for [rows, cols] in [[cols, rows], [rows, rows]] {
        let other = Level::of([rows, cols, level.mines()]).expect("a valid level");
        let log = observer.play(protocol, &Plan::new(other, Cell::new(1, 1), Aim::NoGuess))?;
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
) -> Result<GameLog, Setback> {
    let level = Level::of(numbers).expect("a valid level");
    let log = observer.play(protocol, &Plan::new(level, Cell::new(1, 1), Aim::NoGuess))?;
    let Some(style) = Style::learn(&log.set_up.screen, level) else { return Ok(log) };
    protocol.legend = Legend::new(style.closed);
    protocol.style = style;
    observer.replay(protocol, log.seed, &log.plan)
}

fn others_to_try(first: &GameLog) -> &'static [[usize; 3]] {
    match first.breakdown() {
        _ if first.set_up.answered.is_none() => &[],
        // A set-up may crash only at times.
        Some(Mishap::Crashed(..)) => &[MIDDLING, MIDDLING, SPARSE, SPARSE, SPARSE],
        Some(Mishap::Hung) => &[SPARSE, TINY],
        _ => &[SPARSE, SPARSE],
    }
}
