//! `dica`, `pista` and `prob`: the solver at the guess prompt.

use std::io;

use super::answer::Coach;
use super::{heat_map, wording as text};
use crate::board::{Board, Cell, Position};
use crate::console::Console;
use crate::game::Game;
use crate::solver::{CellHint, Hint, Odds};

/// What a player may ask. Each counts as help.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Hint,
    WholeHint,
    Nudge,
    /// About a closed cell of the board.
    Cell(Cell),
    Probabilities,
}

impl Request {
    pub fn is_a_hint(self) -> bool {
        self != Self::Probabilities
    }
}

pub fn analysis(board: &Board) -> (Position, Odds) {
    let position = board.position();
    let odds = Odds::of(&position).expect("the game's own layout fits its position");
    (position, odds)
}

pub fn ask(console: &mut Console, game: &mut Game, request: Request) -> io::Result<()> {
    game.assisted = true;
    let lang = console.settings.lang;
    if let Some(deal) = game.pending() {
        return console.print(match request {
            Request::Hint | Request::WholeHint => {
                text::first_is_safe(lang, deal.start.best_first(game.level()))
            }
            Request::Cell(cell) => text::first_is_safe(lang, cell),
            Request::Nudge => text::any_first_is_safe(lang),
            Request::Probabilities => text::no_mines_yet(lang),
        });
    }
    let (position, odds) = analysis(game.board());
    let for_more = text::hint_all(lang);
    let coach =
        Coach { for_more: Some(&for_more), ..Coach::new(console.settings, &position, &odds) };
    let answer = match request {
        Request::Hint => coach.hint(&Hint::new(&position, &odds)),
        Request::WholeHint => coach.whole_hint(&Hint::new(&position, &odds)),
        Request::Nudge => coach.nudge(&Hint::new(&position, &odds)),
        Request::Cell(cell) => {
            let hint = CellHint::new(&position, &odds, cell).expect("the cell is closed");
            coach.cell(text::as_hint(lang, &text::about(lang, &hint, odds.is_exact())), &hint)
        }
        Request::Probabilities => {
            return heat_map::write(console.out, console.settings, &position, &odds);
        }
    };
    console.print(answer)
}
