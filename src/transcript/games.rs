//! Telling apart the games of one output, as in a terminal's scrollback.

use super::parse::Output;
use super::turn::is_row;
use super::vocabulary;
use crate::console::Line;
use crate::formats::frame::Row;

/// Cuts an output before each new game. That is where the first question or a welcome comes again,
/// and the next frame is all closed. There is at least one part.
pub fn games(Output { mut lines, cut }: Output) -> Vec<Output> {
    let mut starts = Vec::new();
    let mut has_begun = false;
    let mut set_up = None;
    let mut index = 0;
    while let Some(line) = lines.get(index) {
        let rows = lines[index..].iter().take_while(|line| is_row(line)).count();
        if rows > 0 {
            let is_closed = is_closed(&lines[index..index + rows]);
            if let Some(start) = set_up.take()
                && has_begun
                && is_closed
            {
                starts.push(start);
            }
            has_begun |= is_closed;
        } else if vocabulary::opens_the_set_up(&line.text) && !vocabulary::complains(&line.text)
            || vocabulary::welcomes(&line.text)
        {
            set_up.get_or_insert(index);
        } else if vocabulary::is_the_usual_prompt(&line.text) {
            set_up = None;
        }
        index += rows.max(1);
    }
    let mut games = Vec::new();
    for start in starts.into_iter().rev().chain([0]) {
        games.push(Output { lines: lines.split_off(start), cut: cut && games.is_empty() });
    }
    games.reverse();
    games
}

/// Whether the labelled rows all show one symbol, which is no digit.
fn is_closed(rows: &[Line]) -> bool {
    let rows = rows.iter().filter_map(|line| Row::of(&line.text)).filter(|row| row.label.is_some());
    let mut symbols = rows.flat_map(|row| row.body.chars()).filter(|c| !" :".contains(*c));
    symbols.next().is_some_and(|first| !first.is_ascii_digit() && symbols.all(|c| c == first))
}
