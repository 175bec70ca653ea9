//! `dica`, `pista` and `prob`: the solver at the guess prompt.

use std::collections::BTreeMap;
use std::io;

use super::answer::Coach;
use super::heat_map;
use super::wording::{self as text, no_risk};
use crate::board::{Board, Cell, Cover, Position};
use crate::console::{Console, Lang};
use crate::game::Game;
use crate::solver::{Advice, CellHint, Chance, Focus, Hint, Odds};

/// A question that a player may put to the coach. Each counts as help, except one about an open
/// cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Hint,
    WholeHint,
    Nudge,
    /// A question about one cell, which must be on the board.
    Cell(Cell),
    Probabilities,
}

impl Request {
    pub fn is_a_hint(self) -> bool {
        self != Self::Probabilities
    }
}

fn analysis(board: &Board) -> (Position, Odds) {
    let position = board.position();
    let odds = Odds::of(&position).expect("the game's own layout fits its position");
    (position, odds)
}

/// What hints have proved since the game was opened, keyed by the cell that each advised.
#[derive(Default)]
pub struct Lessons(BTreeMap<Cell, Proved>);

#[derive(Default)]
struct Proved {
    mined: Vec<Cell>,
    safe: Vec<Cell>,
}

impl Lessons {
    /// Prints the answer to `request`, and records in `game` that it had help.
    pub fn answer(
        &mut self,
        console: &mut Console,
        game: &mut Game,
        request: Request,
    ) -> io::Result<()> {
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
                    no_risk::first_is_safe(lang, deal.start.best_first(game.level()))
                }
                Request::Cell(cell) => no_risk::first_is_safe(lang, cell),
                Request::Nudge => no_risk::any_first_is_safe(lang),
                Request::Probabilities => no_risk::no_mines_yet(lang),
            });
        }
        let (position, odds) = analysis(game.board());
        let is_free_to_guess = game.is_fair() && odds.cells_with(Chance::SAFE).next().is_none();
        if is_free_to_guess && let Some(answer) = free_guess(lang, &position, &odds, request) {
            return console.print(console.settings.wrapped(&answer));
        }
        let for_more = text::hint_all(lang);
        let coach =
            Coach { for_more: Some(&for_more), ..Coach::new(console.settings, &position, &odds) };
        let Proved { mined: learnt, safe } = self.acted_on(&position, &odds);
        let near = game.moves().last().and_then(|made| made.cells().last().copied());
        let distance = |cell: &Cell| near.map(|near| near.distance(*cell));
        let known_mines = [&odds.flags_with(&position, Chance::MINE)[..], &learnt].concat();
        let focus = Focus { near, known_mines, cell: safe.into_iter().min_by_key(distance) };
        let hint = || Hint::focused(&position, &odds, &focus);
        let answer = match request {
            Request::Hint if focus.cell.is_some() => coach.reminder(&hint()),
            Request::Hint => {
                let hint = hint();
                self.remember(&hint);
                coach.hint_after(&hint, &learnt)
            }
            Request::WholeHint => coach.whole_hint(&hint()),
            Request::Nudge => coach.nudge(&hint()),
            Request::Cell(cell) => match CellHint::new(&position, &odds, cell) {
                Some(hint) => coach
                    .cell(text::as_hint(lang, &text::about(lang, &hint, odds.is_exact())), &hint),
                None => coach.number(cell),
            },
            Request::Probabilities => {
                heat_map::write(console.out, console.settings, &position, &odds)?;
                // The risks that were just drawn are not what a forced guess runs there.
                let note = is_free_to_guess.then(|| no_risk::risks_aside(lang));
                return note.map_or(Ok(()), |note| console.print(note));
            }
        };
        console.draw(answer)
    }

    fn remember(&mut self, hint: &Hint) {
        let Advice::Safe(cell) = hint.advice else { return };
        let mut proved = Proved::default();
        for step in &hint.told {
            proved.mined.extend(step.mined());
            proved.safe.extend(step.safe());
        }
        self.0.insert(cell, proved);
    }

    /// The cells proved by the hints whose advice the player followed. An undo may have taken away
    /// the numbers that a proof rested on, so only what still holds is kept.
    fn acted_on(&self, position: &Position, odds: &Odds) -> Proved {
        let mut known = Proved::default();
        for (_, proved) in self.0.iter().filter(|(cell, _)| position.number(**cell).is_some()) {
            known.mined.extend(
                proved.mined.iter().filter(|&&cell| odds.chance(cell) == Some(Chance::MINE)),
            );
            known.safe.extend(
                proved.safe.iter().filter(|&&cell| odds.chance(cell) == Some(Chance::SAFE)),
            );
        }
        known
    }
}

/// The answer to `request` in a fair game that has no safe cell, where any guess opens. `None` if
/// the usual answer applies.
fn free_guess(lang: Lang, position: &Position, odds: &Odds, request: Request) -> Option<String> {
    const MAX_NAMED: usize = 40;
    let is_in_doubt = |cell| odds.chance(cell).is_some_and(|chance| !chance.is_certain());
    let mut lines = vec![text::as_hint(lang, &no_risk::any_guess_opens(lang))];
    match request {
        Request::Hint | Request::WholeHint => {
            let hint = Hint::new(position, odds);
            lines.push(no_risk::open_for_example(lang, hint.cell()?));
            lines.extend(text::certain_mines(lang, &hint.unflagged_mines, &|_| true, MAX_NAMED));
        }
        Request::Cell(cell) if is_in_doubt(cell) => lines.push(no_risk::is_in_doubt(lang, cell)),
        Request::Nudge => return Some(text::as_nudge(lang, &no_risk::any_guess_opens(lang))),
        Request::Cell(_) | Request::Probabilities => return None,
    }
    Some(lines.join("\n  "))
}
