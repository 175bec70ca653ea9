//! The game's loop: prompt, read a guess, apply the rules, report.

mod answers;
mod setup;

use std::io;

pub use answers::{Answers, Entry};
pub use setup::ask_level;

use crate::console::Console;
use crate::console::text::excerpt;
use crate::wording::game as text;
use crate::{Board, Outcome, render};

/// Plays until the game is won or lost, or the input ends.
pub fn run(console: &mut Console, answers: &mut Answers, board: &mut Board) -> io::Result<()> {
    let lang = console.settings.lang;
    console.print(text::welcome(lang))?;
    show(console, board)?;
    while board.outcome() == Outcome::Playing {
        console.prompt(&text::guess_prompt(lang))?;
        match answers.entry(console)? {
            None => return console.input_ended(),
            Some(Entry::Guess(cell)) => match board.open(cell) {
                Ok(_) => show(console, board)?,
                Err(refusal) => console.print(text::refusal(lang, refusal, board.size()))?,
            },
            Some(Entry::Words(typed) | Entry::Invalid(typed)) => {
                console.print(text::invalid_entry(lang, &excerpt(&typed)))?;
            }
            Some(Entry::Blank | Entry::LoneNumber) => {}
        }
    }
    Ok(())
}

fn show(console: &mut Console, board: &Board) -> io::Result<()> {
    let (lang, color) = (console.settings.lang, console.settings.color);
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

#[cfg(test)]
mod tests;
