//! Reading typed squares, ships and commands.

use crate::console::text::{count, first_word, folded, whole_number, words};
use crate::console::{Lang, Line};
use crate::naval::grid::{Square, Squares};
use crate::naval::wording::{self, placing as text};

/// Why a prompt got no answer, which ends the game early.
#[derive(Debug, thiserror::Error)]
pub enum EarlyExit {
    #[error("the player left")]
    Quit,
    #[error("input ended")]
    InputEnded,
    #[error(transparent)]
    Failed(#[from] std::io::Error),
}

/// A command typed while placing or firing.
#[derive(Clone, Copy)]
pub enum Instruction<'a> {
    Remove(&'a str),
    Random,
    Clear,
    Undo,
    Done,
    Hint,
    Board,
    Counts,
    Rules,
    Help,
    Quit,
}

pub fn command(line: &Line) -> Option<Instruction<'_>> {
    if line.is_blank() {
        return Some(Instruction::Board);
    }
    if line.too_long {
        return None;
    }
    let (word, rest) = first_word(line.content())?;
    let command = match folded(word).as_str() {
        "remover" | "remove" => return Some(Instruction::Remove(rest)),
        "aleatorio" | "random" => Instruction::Random,
        "limpar" | "clear" => Instruction::Clear,
        "desfazer" | "undo" => Instruction::Undo,
        "pronto" | "done" => Instruction::Done,
        "dica" | "hint" => Instruction::Hint,
        "tabuleiro" | "board" => Instruction::Board,
        "situacao" | "status" => Instruction::Counts,
        "regras" | "rules" => Instruction::Rules,
        "ajuda" | "help" | "?" => Instruction::Help,
        "sair" | "quit" => Instruction::Quit,
        _ => return None,
    };
    first_word(rest).is_none().then_some(command)
}

/// The text of each attempt at a square. A lone letter and a lone number side by side are one.
pub fn attempts(text: &str) -> impl Iterator<Item = String> {
    let mut words = words(text).peekable();
    std::iter::from_fn(move || {
        let word = words.next()?;
        let other = words.next_if(|next| are_halves(word, next) || are_halves(next, word));
        Some(other.map_or(word.to_owned(), |other| format!("{word} {other}")))
    })
}

/// Whether the two words are the letter and the number of one square.
fn are_halves(letter: &str, number: &str) -> bool {
    matches!(letter.as_bytes(), [letter] if letter.is_ascii_alphabetic())
        && whole_number(number).is_some()
}

/// Reads `b7`, `B7`, `7b`, `b 7` or `7 b`.
pub fn square(text: &str) -> Option<Square> {
    let (letter, digits) = match *text.as_bytes() {
        [letter @ (b'a'..=b'z' | b'A'..=b'Z'), ..] => (letter, &text[1..]),
        [.., letter @ (b'a'..=b'z' | b'A'..=b'Z')] => (letter, &text[..text.len() - 1]),
        _ => return None,
    };
    Square::new(
        count(digits.trim())?.checked_sub(1)?,
        usize::from(letter.to_ascii_lowercase() - b'a'),
    )
}

/// Reads squares and ranges as one ship, whatever its shape. `Err` is the line that refuses it.
pub fn ship(lang: Lang, text: &str) -> Result<Squares, String> {
    let mut ship = Squares::NONE;
    let mut previous = None;
    let mut flaw = None;
    for part in text.split('-') {
        first_word(part).ok_or_else(|| wording::not_a_square(lang, text))?;
        // The first square after a dash ends a range that starts at the square before it.
        let mut range_start = previous;
        for attempt in attempts(part) {
            let to = square(&attempt).ok_or_else(|| wording::not_a_square(lang, &attempt))?;
            let added = match range_start.take() {
                None => to.into(),
                Some(from) => range(from, to).map(|all| all - from.into()).unwrap_or_else(|| {
                    flaw.get_or_insert_with(|| text::diagonal(lang, from, to));
                    Squares::NONE
                }),
            };
            if let Some(twice) = (ship & added).first() {
                flaw.get_or_insert_with(|| text::named_twice(lang, twice));
            }
            ship = ship | added;
            previous = Some(to);
        }
    }
    flaw.map_or(Ok(ship), Err)
}

/// The squares from one end to the other, if they share a row or a column.
pub fn range(from: Square, to: Square) -> Option<Squares> {
    if from.row() != to.row() && from.col() != to.col() {
        return None;
    }
    let rows = from.row().min(to.row())..=from.row().max(to.row());
    let cols = from.col().min(to.col())..=from.col().max(to.col());
    rows.flat_map(|row| cols.clone().map(move |col| Square::new(row, col))).collect()
}
