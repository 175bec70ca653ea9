//! Finding the mines of a game with no trust in any symbol: each cell is guessed in a fresh run of
//! the same board, and the mines are those that end the game.

use super::log::{Exchange, GameLog};
use super::observer::Observer;
use super::plan::{Aim, Plan};
use crate::board::Cell;
use crate::grade::obstacle::Setback;
use crate::grade::program::Pause;
use crate::grade::protocol::Protocol;

/// `None` if the experiment cannot tell.
pub fn survey(
    observer: &Observer,
    protocol: &Protocol,
    log: &GameLog,
) -> Result<Option<Vec<Cell>>, Setback> {
    let level = log.level();
    // On an emptier board, a guess may end the game by winning it.
    if !protocol.repeats || 8 * level.mines() < level.size().area() {
        return Ok(None);
    }
    let mut mines =
        fatal_cells(observer, protocol, log, |cell| Plan::new(level, cell, Aim::OneGuess))?;
    // A program that makes the first guess safe lays its mines around that guess.
    if mines.as_ref().is_some_and(Vec::is_empty) {
        let plan = |cell| Plan::new(level, log.plan.first, Aim::Second(cell));
        mines = fatal_cells(observer, protocol, log, plan)?;
    }
    // Far too many mean that something other than a mine ends its games.
    let mines = mines.filter(|mines| (1..=level.mines() * 3 / 2 + 1).contains(&mines.len()));
    let mut survived = log.exchanges.iter().rev().skip(1);
    Ok(mines.filter(|mines| survived.all(|exchange| !mines.contains(&exchange.guess))))
}

fn fatal_cells(
    observer: &Observer,
    protocol: &Protocol,
    log: &GameLog,
    plan_for: impl Fn(Cell) -> Plan,
) -> Result<Option<Vec<Cell>>, Setback> {
    let mut fatal = Vec::new();
    for cell in log.size().cells() {
        let run = observer.replay(protocol, log.seed, &plan_for(cell))?;
        let Some(last) = run.exchanges.last().filter(|_| !observer.is_spent()) else {
            return Ok(None);
        };
        match has_ended(&run, last) {
            Some(has_ended) => fatal.extend((has_ended && last.guess == cell).then_some(cell)),
            None => return Ok(None),
        }
    }
    Ok(Some(fatal))
}

/// A game goes on if it shows a board with some cell changed and many closed, and asks for more.
/// `None` if it broke down in silence, or asked for more with nothing changed.
fn has_ended(run: &GameLog, last: &Exchange) -> Option<bool> {
    let first = run.set_up.board.as_ref()?;
    let changed = last.turn.grids(run.size()).map(|grid| grid.changed_since(first).len()).max();
    let has_usual_prompt = last.prompt.is_some() || run.set_up.prompt.is_none();
    match &last.stop {
        Pause::BrokeDown(_) if last.turn.is_silent() => None,
        Pause::Waits if has_usual_prompt => {
            changed.filter(|&it| it > 0).map(|it| it == run.size().area())
        }
        _ => Some(true),
    }
}
