//! The assignment's own way to show a game.

use std::io;

use super::{Game, Mode};
use crate::board::Outcome;
use crate::console::Console;
use crate::render;
use crate::wording::game as text;

pub struct Classic;

impl Mode for Classic {
    fn begin(&mut self, console: &mut Console, game: &Game) -> io::Result<()> {
        console.print(text::welcome(console.settings.lang))?;
        self.show(console, game)
    }

    fn show(&mut self, console: &mut Console, game: &Game) -> io::Result<()> {
        let (lang, color, board) = (console.settings.lang, console.settings.color, game.board());
        match board.outcome() {
            Outcome::Playing => {
                console.print(text::status(lang, board.free_left()))?;
                return render::board(console.out, color, board);
            }
            Outcome::Won => console.print(text::won(lang))?,
            Outcome::Lost(_) => console.print(text::lost(lang))?,
        }
        render::opened(console.out, color, board.layout())
    }
}
