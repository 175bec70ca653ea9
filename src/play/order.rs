//! What a line typed in `play` asks for, beyond what the classic game reads.

use std::ops::RangeInclusive;

use crate::board::Cell;
use crate::classic::commands::Command;
use crate::console::text::{first_word, folded, uncommented, whole_number};
use crate::formats::cells;
use crate::game::Move;

/// The most cells that one line may name through ranges.
const MOST_CELLS: usize = 10_000;

#[derive(Debug, PartialEq)]
pub enum Order {
    /// One cell, or the cells of a range.
    Open(Vec<Cell>),
    Chord(Vec<Cell>),
    ChordEverywhere,
    /// A command that the classic game has too.
    Command(Command),
    Board,
    New,
    /// A line with nothing on it.
    Blank,
    /// A row whose column is still awaited.
    LoneNumber,
    /// Anything else, cut short for quoting.
    Invalid(String),
}

/// A command's word, which is empty before bare numbers, and the numbers or ranges after it.
struct Phrase {
    word: String,
    spans: Vec<RangeInclusive<i64>>,
}

/// Reads a whole line, or none of it.
pub fn parse(line: &str) -> Option<Vec<Order>> {
    let mut phrases: Vec<Phrase> = Vec::new();
    let mut rest = line;
    let mut save = None;
    while let Some((token, after)) = first_word(rest).filter(|(token, _)| !token.starts_with('#')) {
        let follows_semicolon = rest[..rest.len() - after.len()].contains(';');
        let bare = uncommented(token);
        let (word, numbers) =
            bare.split_at(bare.find(|c| "0123456789+-".contains(c)).unwrap_or(bare.len()));
        let word = folded(word);
        if matches!(word.as_str(), "salvar" | "save") {
            save = Some(Order::Command(Command::parse(rest)?));
            break;
        }
        // `m 1 1; 2 2` is two flags in the classic game, so a semicolon never ends a list of flags.
        let goes_on = phrases.last().is_some_and(|last| !follows_semicolon || is_flag(&last.word));
        if !word.is_empty() || !goes_on {
            phrases.push(Phrase { word, spans: Vec::new() });
        }
        if !numbers.is_empty() {
            phrases.last_mut()?.spans.push(span(numbers)?);
        }
        rest = if bare == token { after } else { "" };
    }
    let mut room = MOST_CELLS;
    let mut orders = Vec::new();
    for phrase in &phrases {
        orders.extend(phrase.orders(&mut room)?);
    }
    orders.extend(save);
    (!orders.is_empty()).then_some(orders)
}

fn is_flag(word: &str) -> bool {
    matches!(word, "m" | "marcar" | "f" | "flag")
}

/// Reads `8` or `8-10`.
fn span(text: &str) -> Option<RangeInclusive<i64>> {
    if let Some(number) = whole_number(text) {
        return Some(number..=number);
    }
    let (from, to) = text.split_once('-')?;
    let [from, to] = [from, to].map(|end| whole_number(end).filter(|&end| end >= 0));
    Some(from?.min(to?)..=from?.max(to?))
}

impl Phrase {
    fn orders(&self, room: &mut usize) -> Option<Vec<Order>> {
        let blocks = self.blocks(room)?;
        let cells = blocks.concat();
        let order = match (self.word.as_str(), &cells[..]) {
            ("" | "a" | "abrir" | "o" | "open", [_, ..]) => {
                return Some(blocks.into_iter().map(Order::Open).collect());
            }
            (word, [_, ..]) if is_flag(word) => Order::Command(Command::Move(Move::Flag(cells))),
            ("v" | "vizinhos" | "c" | "chord", []) => Order::ChordEverywhere,
            ("v" | "vizinhos" | "c" | "chord", _) => Order::Chord(cells),
            ("tabuleiro" | "board", []) => Order::Board,
            ("novo" | "new", []) => Order::New,
            (word, []) => Order::Command(Command::parse(word)?),
            (word, [cell]) => Order::Command(Command::parse(&format!("{word} {cell}"))?),
            _ => return None,
        };
        Some(vec![order])
    }

    /// The cells of each pair of a row and a column.
    fn blocks(&self, room: &mut usize) -> Option<Vec<Vec<Cell>>> {
        let (pairs, []) = self.spans.as_chunks() else { return None };
        let mut blocks = Vec::new();
        for [rows, cols] in pairs {
            let mut block = Vec::new();
            for row in rows.clone() {
                for col in cols.clone() {
                    *room = room.checked_sub(1)?;
                    block.push(cells::nearest(row, col));
                }
            }
            blocks.push(block);
        }
        Some(blocks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<Cell> {
        cells::read(text).unwrap()
    }

    fn flag(text: &str) -> Order {
        Order::Command(Command::Move(Move::Flag(cells(text))))
    }

    #[test]
    fn short_forms_ranges_and_shared_lines() {
        for (line, orders) in [
            ("2 8-10", vec![Order::Open(cells("2,8 2,9 2,10"))]),
            ("M3 5#note", vec![flag("3,5")]),
            ("abrir 9 9 4-3 1", vec![Order::Open(cells("9,9")), Order::Open(cells("3,1 4,1"))]),
            ("m 15 10; v", vec![flag("15,10"), Order::ChordEverywhere]),
            (
                "m 1 1; 2 2; v; 3 3",
                vec![flag("1,1 2,2"), Order::ChordEverywhere, Order::Open(cells("3,3"))],
            ),
            ("v 1 2 3 4", vec![Order::Chord(cells("1,2 3,4"))]),
            (
                "v; salvar a; b",
                vec![Order::ChordEverywhere, Order::Command(Command::Save(Some("a; b".into())))],
            ),
        ] {
            assert_eq!(parse(line), Some(orders), "{line}");
        }
    }

    #[test]
    fn one_slip_refuses_the_whole_line() {
        for line in [
            "1 1; 2 8-",
            "1 1; m 3",
            "m; v",
            "1-2",
            "1 1 x",
            "1 1-99999999999",
            "novo 1 1",
            "abrir",
        ] {
            assert_eq!(parse(line), None, "{line}");
        }
    }
}
