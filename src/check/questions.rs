//! What a prompt asks for, by its words.

use crate::console::text::{folded, mentions};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    Rows,
    Columns,
    Mines,
    /// Not in the assignment, but many programs ask for one.
    Seed,
}

/// The numbers that a prompt asks for, in order. It may ask for rows, columns and mines at once.
pub fn asked(prompt: &str) -> Vec<Asked> {
    let prompt = folded(prompt);
    let mut named: Vec<Asked> =
        prompt.split(|c: char| !c.is_alphabetic()).filter_map(subject).collect();
    named.dedup();
    // Any other mention only explains the first, as in "mines (fewer than rows x columns)".
    let in_order = named.iter().zip([Asked::Rows, Asked::Columns, Asked::Mines]);
    named.truncate(in_order.take_while(|(named, next)| *named == next).count().max(1));
    named
}

fn subject(word: &str) -> Option<Asked> {
    match word.strip_suffix('s').unwrap_or(word) {
        "linha" | "row" => Some(Asked::Rows),
        "coluna" | "column" | "col" => Some(Asked::Columns),
        "mina" | "bomba" | "mine" => Some(Asked::Mines),
        "semente" | "seed" => Some(Asked::Seed),
        _ => None,
    }
}

pub fn asks_again(prompt: &str) -> bool {
    mentions(prompt, &["de novo", "novamente", "outr", "again", "another"])
}
