//! `dica`, `pista` and `prob`: the solver at the guess prompt.

use std::io;

use super::answer::Coach;
use super::{heat_map, wording as text};
use crate::board::{Board, Cell, Cover, Position};
use crate::console::Console;
use crate::game::{Game, Proved};
use crate::solver::{Advice, CellHint, Chance, Focus, Hint, Odds};

/// What a player may ask. Each counts as help, but for a question about an open cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Hint,
    WholeHint,
    Nudge,
    /// About a cell of the board.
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
    let is_help =
        !matches!(request, Request::Cell(cell) if game.board().cover(cell) == Cover::Open);
    game.assisted |= is_help;
    if is_help && request.is_a_hint() {
        game.hints.push(game.moves().len());
    }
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
    let Proved { mined: learnt, safe } = acted_on(game, &position, &odds);
    let near = game.moves().last().and_then(|made| made.cells().last().copied());
    let distance = |cell: &Cell| near.map(|near| near.distance(*cell));
    let known_mines = [&odds.flags_with(&position, Chance::MINE)[..], &learnt].concat();
    let focus = Focus { near, known_mines, cell: safe.into_iter().min_by_key(distance) };
    let hint = || Hint::focused(&position, &odds, &focus);
    let answer = match request {
        Request::Hint if focus.cell.is_some() => coach.reminder(&hint()),
        Request::Hint => {
            let hint = hint();
            remember(game, &hint);
            coach.hint_after(&hint, &learnt)
        }
        Request::WholeHint => coach.whole_hint(&hint()),
        Request::Nudge => coach.nudge(&hint()),
        Request::Cell(cell) => match CellHint::new(&position, &odds, cell) {
            Some(hint) => {
                coach.cell(text::as_hint(lang, &text::about(lang, &hint, odds.is_exact())), &hint)
            }
            None => coach.number(cell),
        },
        Request::Probabilities => {
            heat_map::write(console.out, console.settings, &position, &odds)?;
            return add_for_a_fair_game(console, game, &odds);
        }
    };
    console.draw(answer)?;
    add_for_a_fair_game(console, game, &odds)
}

/// The risks that were just given are not what a forced guess runs there.
fn add_for_a_fair_game(console: &mut Console, game: &Game, odds: &Odds) -> io::Result<()> {
    if game.is_fair() && odds.cells_with(Chance::SAFE).next().is_none() {
        console.print(text::fair_guess(console.settings.lang))?;
    }
    Ok(())
}

fn remember(game: &mut Game, hint: &Hint) {
    let Advice::Safe(cell) = hint.advice else { return };
    let mut proved = Proved::default();
    for step in &hint.told {
        proved.mined.extend(step.mined());
        proved.safe.extend(step.safe());
    }
    game.lessons.insert(cell, proved);
}

/// What was proved by the hints whose cell the player then opened. An undo may have taken away the
/// numbers that a proof rested on, so only what still holds is kept.
fn acted_on(game: &Game, position: &Position, odds: &Odds) -> Proved {
    let mut known = Proved::default();
    for (_, proved) in game.lessons.iter().filter(|(cell, _)| position.number(**cell).is_some()) {
        known
            .mined
            .extend(proved.mined.iter().filter(|&&cell| odds.chance(cell) == Some(Chance::MINE)));
        known
            .safe
            .extend(proved.safe.iter().filter(|&&cell| odds.chance(cell) == Some(Chance::SAFE)));
    }
    known
}
