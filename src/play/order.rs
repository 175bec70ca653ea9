//! What a line typed in `play` asks for: the classic commands, with ranges and several to a line.

use std::ops::RangeInclusive;

use crate::board::Cell;
use crate::classic::commands::Command;
use crate::classic::verb::Verb;
use crate::coach::Request;
use crate::console::text::{first_word, uncommented, whole_number};
use crate::formats::cells;

/// The most cells that the ranges of one line may name.
pub const MOST_CELLS: usize = 10_000;

#[derive(Debug, PartialEq)]
pub enum Order {
    /// One cell, or the cells of a range.
    Open(Vec<Cell>),
    /// A cell named by itself is toggled, and a range only adds flags.
    Flag {
        toggled: Vec<Cell>,
        added: Vec<Cell>,
    },
    Chord(Vec<Cell>),
    ChordEverywhere,
    /// A command that the classic game has too.
    Command(Command),
    Board,
    Rules,
    New,
    /// A line with nothing on it.
    Blank,
    /// A row whose column is still awaited.
    LoneNumber,
    /// A line that is refused whole, cut short for quoting.
    Refused(Slip, String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Unknown,
    FlagWithoutCell,
    TooManyCells,
    /// `revisar`, before the end of the game.
    NotOver,
}

enum Token {
    Verb(Verb),
    /// `8` or `8-10`.
    Span(RangeInclusive<i64>),
    Semicolon,
    /// `salvar`, which takes the rest of the line.
    Save(Command),
}

/// A verb, and the numbers or ranges after it.
struct Phrase {
    verb: Verb,
    spans: Vec<RangeInclusive<i64>>,
}

/// Reads a whole line, or none of it.
pub fn parse(line: &str) -> Result<Vec<Order>, Slip> {
    let mut tokens = tokens(line).ok_or(Slip::Unknown)?;
    // In the classic game a semicolon is one more separator, so `v; 2 3` is a single command.
    let solid: Vec<&Token> =
        tokens.iter().filter(|token| !matches!(token, Token::Semicolon)).collect();
    if let [Token::Verb(Verb::Chord | Verb::Hint | Verb::Flag), Token::Span(_), Token::Span(_)] =
        solid[..]
    {
        tokens.retain(|token| !matches!(token, Token::Semicolon));
    }
    let (phrases, save) = phrases(tokens);
    let mut room = MOST_CELLS;
    let mut orders = Vec::new();
    for phrase in &phrases {
        orders.extend(phrase.orders(&mut room)?);
    }
    orders.extend(save.map(Order::Command));
    Ok(orders)
}

fn tokens(line: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some((whole, after)) = first_word(rest).filter(|(whole, _)| !whole.starts_with('#')) {
        let start = rest.len() - after.len() - whole.len();
        if rest[..start].contains(';') {
            tokens.push(Token::Semicolon);
        }
        let bare = uncommented(whole);
        let (word, numbers) =
            bare.split_at(bare.find(|c| "0123456789+-".contains(c)).unwrap_or(bare.len()));
        match Verb::of(word) {
            Some(Verb::Save) if numbers.is_empty() => {
                tokens.push(Token::Save(Command::save(&rest[start + word.len()..])));
                break;
            }
            Some(verb) => tokens.push(Token::Verb(verb)),
            None if word.is_empty() => {}
            None => return None,
        }
        if !numbers.is_empty() {
            tokens.push(Token::Span(span(numbers)?));
        }
        rest = if bare == whole { after } else { "" };
    }
    Some(tokens)
}

fn span(text: &str) -> Option<RangeInclusive<i64>> {
    if let Some(number) = whole_number(text) {
        return Some(number..=number);
    }
    let (from, to) = text.split_once('-')?;
    let [from, to] = [from, to].map(|end| whole_number(end).filter(|&end| end >= 0));
    Some(from?.min(to?)..=from?.max(to?))
}

/// Numbers with no verb of their own are cells to open. `m 1 1; 2 2` is two flags in the classic
/// game, so a semicolon never ends a list of flags.
fn phrases(tokens: Vec<Token>) -> (Vec<Phrase>, Option<Command>) {
    let mut phrases: Vec<Phrase> = Vec::new();
    let mut follows_semicolon = false;
    for token in tokens {
        let is_semicolon = matches!(token, Token::Semicolon);
        match (token, phrases.last_mut()) {
            (Token::Semicolon, _) => {}
            (Token::Save(save), _) => return (phrases, Some(save)),
            (Token::Verb(Verb::All), Some(last)) if last.verb == Verb::Hint => {
                last.verb = Verb::All
            }
            (Token::Verb(verb), _) => phrases.push(Phrase { verb, spans: Vec::new() }),
            (Token::Span(span), Some(last)) if !follows_semicolon || last.verb == Verb::Flag => {
                last.spans.push(span);
            }
            (Token::Span(span), _) => phrases.push(Phrase { verb: Verb::Open, spans: vec![span] }),
        }
        follows_semicolon = is_semicolon;
    }
    (phrases, None)
}

impl Phrase {
    fn orders(&self, room: &mut usize) -> Result<Vec<Order>, Slip> {
        let blocks = self.blocks(room)?;
        let order = match (self.verb, blocks.is_empty()) {
            (Verb::Open, false) => return Ok(blocks.into_iter().map(Order::Open).collect()),
            (Verb::Flag, true) => return Err(Slip::FlagWithoutCell),
            (Verb::Flag, false) => {
                let (single, ranges): (Vec<_>, Vec<_>) =
                    blocks.into_iter().partition(|block| block.len() == 1);
                Order::Flag { toggled: single.concat(), added: ranges.concat() }
            }
            (Verb::Chord, true) => Order::ChordEverywhere,
            (Verb::Chord, false) => Order::Chord(blocks.concat()),
            (Verb::All, true) => Order::Command(Command::Ask(Request::WholeHint)),
            (Verb::Board, true) => Order::Board,
            (Verb::Rules, true) => Order::Rules,
            (Verb::Review, true) => return Err(Slip::NotOver),
            (Verb::New, true) => Order::New,
            (verb, _) => Order::Command(Command::new(verb, blocks.concat()).ok_or(Slip::Unknown)?),
        };
        Ok(vec![order])
    }

    /// The cells of each pair of a row and a column.
    fn blocks(&self, room: &mut usize) -> Result<Vec<Vec<Cell>>, Slip> {
        let (pairs, []) = self.spans.as_chunks() else { return Err(Slip::Unknown) };
        let mut blocks = Vec::new();
        for [rows, cols] in pairs {
            let is_range = rows.start() != rows.end() || cols.start() != cols.end();
            let mut block = Vec::new();
            for row in rows.clone() {
                for col in cols.clone() {
                    *room = room.checked_sub(is_range.into()).ok_or(Slip::TooManyCells)?;
                    block.push(cells::nearest(row, col));
                }
            }
            blocks.push(block);
        }
        Ok(blocks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<Cell> {
        cells::read(text).unwrap()
    }

    fn flag(text: &str) -> Order {
        Order::Flag { toggled: cells(text), added: Vec::new() }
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
            ("v; 1 2", vec![Order::Chord(cells("1,2"))]),
            ("m 1-2 9 3 3", vec![Order::Flag { toggled: cells("3,3"), added: cells("1,9 2,9") }]),
            ("v 1 2 3 4", vec![Order::Chord(cells("1,2 3,4"))]),
            (
                "v; salvar a; b",
                vec![Order::ChordEverywhere, Order::Command(Command::Save(Some("a; b".into())))],
            ),
        ] {
            assert_eq!(parse(line), Ok(orders), "{line}");
        }
    }

    #[test]
    fn one_slip_refuses_the_whole_line() {
        for line in ["1 1; 2 8-", "1 1; m 3", "1-2", "1 1 x", "novo 1 1", "abrir", "sim"] {
            assert_eq!(parse(line), Err(Slip::Unknown), "{line}");
        }
        assert_eq!(parse("m; v"), Err(Slip::FlagWithoutCell));
        for line in ["1 1-99999999999", "m 1-100 1-100 1-2 1"] {
            assert_eq!(parse(line), Err(Slip::TooManyCells), "{line}");
        }
        assert!(parse("m 1-100 1-100 1 1").is_ok());
    }
}
