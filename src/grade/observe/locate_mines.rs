//! Finding the mines of a game with no trust in any symbol: each cell is guessed in a fresh run of
//! the same board, and the mines are those that end the game.

use super::log::{Exchange, GameLog};
use super::observer::Observer;
use super::plan::{Goal, Plan};
use super::protocol::Protocol;
use crate::board::Cell;
use crate::grade::error::GradeError;
use crate::grade::program::StopReason;

/// On an emptier board than this, a guess may end the game by winning it.
const MAX_CELLS_PER_MINE: usize = 8;

/// Finds the mines of the game in `log` by experiment. `None` if the experiment cannot tell.
pub fn locate_mines(
    observer: &Observer,
    protocol: &Protocol,
    log: &GameLog,
) -> Result<Option<Vec<Cell>>, GradeError> {
    let level = log.level();
    if !protocol.repeats || MAX_CELLS_PER_MINE * level.mines() < level.size().area() {
        return Ok(None);
    }
    let mut mines =
        fatal_cells(observer, protocol, log, |cell| Plan::new(level, cell, Goal::OneGuess))?;
    // A program that makes the first guess safe lays its mines around that guess.
    if mines.as_ref().is_some_and(Vec::is_empty) {
        let plan = |cell| Plan::new(level, log.plan.first, Goal::SecondGuess(cell));
        mines = fatal_cells(observer, protocol, log, plan)?;
    }
    let Some(mines) = mines else { return Ok(None) };
    // Far too many mean that something other than a mine ends its games.
    let most_plausible = level.mines() * 3 / 2 + 1;
    let mut survived = log.exchanges.iter().rev().skip(1);
    if mines.is_empty()
        || mines.len() > most_plausible
        || survived.any(|exchange| mines.contains(&exchange.guess))
    {
        return Ok(None);
    }
    Ok(Some(mines))
}

/// The cells that end the game, each tried by its own plan. `None` if some try is unclear.
fn fatal_cells(
    observer: &Observer,
    protocol: &Protocol,
    log: &GameLog,
    plan_for: impl Fn(Cell) -> Plan,
) -> Result<Option<Vec<Cell>>, GradeError> {
    let mut fatal = Vec::new();
    for cell in log.size().cells() {
        let run = observer.replay(protocol, log.seed, &plan_for(cell))?;
        if observer.is_out_of_budget() {
            return Ok(None);
        }
        let Some(last) = run.exchanges.last() else { return Ok(None) };
        let Some(has_ended) = has_ended(&run, last) else { return Ok(None) };
        if has_ended && last.guess == cell {
            fatal.push(cell);
        }
    }
    Ok(Some(fatal))
}

/// Whether the `last` guess ended the game. A game goes on if it shows a board with some cells
/// changed and others closed, and asks for more. `None` if it broke down in silence, or asked for
/// more with nothing changed.
fn has_ended(run: &GameLog, last: &Exchange) -> Option<bool> {
    let first = run.set_up.board.as_ref()?;
    let changed = last.turn.grids(run.size()).map(|grid| grid.changed_since(first).len()).max();
    let has_usual_prompt = last.prompt.is_some() || run.set_up.prompt.is_none();
    match &last.stop {
        StopReason::BrokeDown(_) if last.turn.is_silent() => None,
        StopReason::Waits if has_usual_prompt => match changed? {
            0 => None,
            changed => Some(changed == run.size().area()),
        },
        _ => Some(true),
    }
}
