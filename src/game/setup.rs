//! The three opening questions: m rows, n columns and z mines.

use std::io;
use std::ops::RangeInclusive;

use super::Answers;
use crate::board::{Level, Size};
use crate::console::Console;
use crate::wording::game::{self as text, Question};

/// Asks each question until it is answered well. `Err` holds the one at which input ended.
pub fn ask_level(
    console: &mut Console,
    answers: &mut Answers,
) -> io::Result<Result<Level, Question>> {
    let mut numbers = [0; 3];
    for (index, question) in Question::ALL.into_iter().enumerate() {
        let range = question.range(numbers[0] * numbers[1]);
        match ask(console, answers, question, range)? {
            Some(number) => numbers[index] = number,
            None => return Ok(Err(question)),
        }
    }
    console.print("")?;
    Ok(Ok(Level::of(numbers).expect("each answer is within its range")))
}

impl Question {
    /// The valid answers. Only the number of mines depends on the board's `area`.
    pub fn range(self, area: usize) -> RangeInclusive<usize> {
        if self == Self::Mines { 0..=area - 1 } else { 1..=Size::MAX_SIDE }
    }
}

fn ask(
    console: &mut Console,
    answers: &mut Answers,
    question: Question,
    range: RangeInclusive<usize>,
) -> io::Result<Option<usize>> {
    let lang = console.settings.lang;
    loop {
        console.prompt(&text::question(lang, question))?;
        match answers.number(console, range.clone())? {
            Some(None) => console.print(text::bad_value(lang, &range))?,
            answer => return Ok(answer.flatten()),
        }
    }
}
