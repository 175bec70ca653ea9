//! Turning what a program writes into lines. A move of the cursor either starts a new line or goes
//! along the current one, which is enough to read a board that is drawn from the top down.

use unicode_width::UnicodeWidthStr;

use crate::console::text::as_shown;

/// The furthest column that the cursor can be moved to.
const WIDEST: usize = 500;

/// A line is not measured again once it has more bytes than any line of that width.
const MAX_LINE_BYTES: usize = 4 * WIDEST;

/// The lines that a program has written so far.
pub struct Screen {
    /// Never empty. The cursor is on the last line.
    pub lines: Vec<String>,
    /// The terminal's row that the last line is on, once the program has named one.
    row: Option<usize>,
}

impl Screen {
    pub fn new() -> Self {
        Self { lines: vec![String::new()], row: None }
    }

    /// Adds `text`, obeying its moves of the cursor and dropping its other escape sequences.
    pub fn write(&mut self, text: &str) {
        let mut plain = String::new();
        for (index, part) in text.split("\x1b[").enumerate() {
            match cursor_move(part) {
                _ if index == 0 => plain += part,
                Some((row, column, rest)) => {
                    self.print(std::mem::replace(&mut plain, rest.into()));
                    self.move_to(row, column);
                }
                None => plain.extend(["\x1b[", part]),
            }
        }
        self.print(plain);
    }

    fn print(&mut self, text: String) {
        for c in as_shown(text).chars() {
            if c == '\n' {
                self.lines.push(String::new());
                self.row = self.row.map(|row| row + 1);
            } else if c == '\t' || !c.is_control() {
                self.last().push(c);
            }
        }
    }

    fn move_to(&mut self, row: usize, column: usize) {
        let margin = column.clamp(1, WIDEST) - 1;
        let is_elsewhere = self.row != Some(row)
            || self.last().len() > MAX_LINE_BYTES
            || self.last().width() > margin;
        if is_elsewhere && !self.last().is_empty() {
            self.lines.push(String::new());
        }
        self.row = Some(row);
        let gap = margin - self.last().width();
        self.last().push_str(&" ".repeat(gap));
    }

    fn last(&mut self) -> &mut String {
        self.lines.last_mut().expect("there is always a line")
    }
}

/// The row and the column in a sequence such as `3;10H`, and what follows it.
fn cursor_move(sequence: &str) -> Option<(usize, usize, &str)> {
    let rest = sequence.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    let mut numbers = sequence[..sequence.len() - rest.len()].split(';');
    let mut next =
        || numbers.next().and_then(|digits| digits.parse::<u16>().ok()).map_or(1, usize::from);
    Some((next(), next(), rest.strip_prefix(['H', 'f'])?))
}

#[test]
fn a_board_drawn_with_the_cursor_becomes_lines() {
    let mut screen = Screen::new();
    screen.write(
        "Minas: 3\x1b[H\x1b[2J\x1b[2;3H\x1b[31m.\x1b[0m\x1b[2;5H1\x1b[3;3H2\x1b[3;5f.\nChute:",
    );
    assert_eq!(screen.lines, ["Minas: 3", "  . 1", "  2 .", "Chute:"]);
}
