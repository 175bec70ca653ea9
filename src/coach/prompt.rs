//! `dica` and `prob`: the solver at the guess prompt.

use std::io;

use super::{heat_map, wording as text};
use crate::board::Position;
use crate::console::Console;
use crate::console::text::wrapped;
use crate::game::Game;
use crate::solver::{Hint, Odds};

pub fn analysis(game: &Game) -> (Position, Odds) {
    let position = game.board().position();
    let odds = Odds::of(&position).expect("the game's own layout fits its position");
    (position, odds)
}

pub fn hint(console: &mut Console, game: &mut Game) -> io::Result<()> {
    game.assisted = true;
    let lang = console.settings.lang;
    if let Some(deal) = game.pending() {
        return console.print(text::first_is_safe(lang, deal.start.best_first(game.level())));
    }
    let (position, odds) = analysis(game);
    text::hint(lang, &Hint::new(&position, &odds))
        .iter()
        .try_for_each(|line| console.print(wrapped(line)))
}

pub fn probabilities(console: &mut Console, game: &mut Game) -> io::Result<()> {
    game.assisted = true;
    if game.pending().is_some() {
        return console.print(text::no_mines_yet(console.settings.lang));
    }
    let (position, odds) = analysis(game);
    heat_map::write(console.out, console.settings, &position, &odds)
}
