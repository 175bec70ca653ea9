//! The assignment: three questions, then one guess at a time until a win or a mine.
//!
//! The rules are in [`crate::board`], and the frame in [`crate::render`].

pub mod answers;
pub mod commands;
pub mod wording;

use std::io;
use std::ops::RangeInclusive;

use answers::{Answers, Entry};
use commands::Obeyed;
use wording::Question;

use crate::board::{Board, Level, Outcome, Refusal, Size};
use crate::console::{Clock, Console};
use crate::game::{Game, Move};
use crate::render;

/// Asks for m rows, n columns and z mines.
pub fn ask_level(console: &mut Console, answers: &mut Answers) -> Result<Level, SetUpError> {
    let rows = ask(console, answers, Question::Rows, 1..=Size::MAX_SIDE)?;
    let cols = ask(console, answers, Question::Columns, 1..=Size::MAX_SIDE)?;
    let mines = ask(console, answers, Question::Mines, 0..=rows * cols - 1)?;
    console.print("")?;
    Ok(Level::of([rows, cols, mines]).expect("each answer is within its range"))
}

/// Plays until the game is won or lost, or the player leaves.
pub fn play(console: &mut Console, answers: &mut Answers, game: &mut Game) -> io::Result<()> {
    let lang = console.settings.lang;
    let mut clock = Clock::wall();
    console.print(wording::welcome(lang))?;
    show(console, game.board())?;
    loop {
        console.prompt(&wording::guess_prompt(lang))?;
        let entry = answers.read(console, Answers::entry)?;
        game.spend(clock.lap());
        let result = match entry {
            Some(Entry::Guess(cell)) => game.play(Move::Open(cell)),
            Some(Entry::Words(line)) => match commands::obey(console, game, &line)? {
                Obeyed::Moved(result) => result,
                Obeyed::Answered | Obeyed::Saved => continue,
                Obeyed::Quit => return console.quit(),
            },
            Some(Entry::Invalid(typed)) => {
                console.print(wording::invalid_entry(lang, &typed))?;
                continue;
            }
            None => return console.input_ended(),
        };
        match result {
            Ok(Outcome::Playing) => show(console, game.board())?,
            Ok(Outcome::Won) => return end(console, game.board(), &wording::won(lang)),
            Ok(Outcome::Lost(_)) => return end(console, game.board(), &wording::boom(lang)),
            Err(Refusal::AlreadyOpen(cell)) => console.print(wording::repeat(lang, cell))?,
            Err(Refusal::OffBoard) => {
                console.print(wording::off_board(lang, game.board().size()))?
            }
            // The other refusals come only with flags, which the assignment does not have.
            Err(other) => console.print(wording::refusal(lang, other, game.board().size()))?,
        }
    }
}

fn show(console: &mut Console, board: &Board) -> io::Result<()> {
    console.print(render::status(console.settings.lang, board.free_left()))?;
    render::board(console.out, console.settings.color, board)
}

fn end(console: &mut Console, board: &Board, message: &str) -> io::Result<()> {
    console.print(message)?;
    render::opened(console.out, console.settings.color, board.layout())
}

/// Asks until the answer is in `range`.
fn ask(
    console: &mut Console,
    answers: &mut Answers,
    question: Question,
    range: RangeInclusive<usize>,
) -> Result<usize, SetUpError> {
    let lang = console.settings.lang;
    loop {
        console.prompt(&wording::question(lang, question))?;
        match answers.read(console, |answers| answers.number(&range))? {
            Some(Ok(number)) => return Ok(number),
            Some(Err(_)) => console.print(wording::bad_value(lang, &range))?,
            None => return Err(SetUpError::InputEnded(question)),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SetUpError {
    #[error("input ended during set-up, before the number of {}", .0.subject())]
    InputEnded(Question),
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[cfg(test)]
mod tests;
