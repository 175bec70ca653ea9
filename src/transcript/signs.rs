//! A line of a screen as the signs on it, each in its columns.

use unicode_width::UnicodeWidthChar;

/// The symbol that stands for a cell that holds `-1`.
pub const MINUS_ONE: char = '\u{e000}';
/// The symbol that stands for a cell that holds any other number outside 0 to 9.
const OTHER_NUMBER: char = '\u{e001}';

const TAB_WIDTH: usize = 8;

/// The highest row or column whose number is a single digit.
pub const MAX_ONE_DIGIT_LABEL: usize = 9;

/// Whether `symbol` is a digit from 0 to 8, as a count of neighbouring mines is.
pub fn is_a_count(symbol: char) -> bool {
    ('0'..='8').contains(&symbol)
}

/// A symbol as a report may quote it.
pub fn spelled(symbol: char) -> String {
    match symbol {
        MINUS_ONE => "-1".into(),
        OTHER_NUMBER => "10".into(),
        _ => symbol.into(),
    }
}

/// A symbol on the screen, with its first column and the one after its last.
#[derive(Clone, Copy)]
pub struct Sign {
    pub symbol: char,
    pub start: usize,
    pub end: usize,
}

/// A line as its visible symbols.
pub struct SignedLine {
    /// The bars and brackets that separate or frame cells.
    pub dividers: Vec<Sign>,
    /// All the other symbols.
    pub signs: Vec<Sign>,
}

impl SignedLine {
    pub fn of(text: &str) -> Self {
        let mut signed = Self { dividers: Vec::new(), signs: Vec::with_capacity(text.len()) };
        let mut column = 0;
        let mut characters = text.chars().peekable();
        while let Some(mut symbol) = characters.next() {
            let start = column;
            column += if symbol == '\t' {
                TAB_WIDTH - column % TAB_WIDTH
            } else {
                symbol.width().unwrap_or(0)
            };
            if symbol.is_whitespace() || column == start {
                continue;
            }
            // This asks for an emoji, such as a digit on a key, which takes two columns.
            if characters.next_if_eq(&'\u{fe0f}').is_some() {
                column = start + 2;
            }
            let is_among_dashes =
                signed.signs.last().is_some_and(|sign| sign.symbol == '-' && sign.end == start);
            if symbol == '-' && !is_among_dashes && characters.next_if_eq(&'1').is_some() {
                symbol = MINUS_ONE;
                column += 1;
            }
            let is_divider = "|¦[](){}<>'\",:;".contains(symbol) || ('─'..='╿').contains(&symbol);
            let list = if is_divider { &mut signed.dividers } else { &mut signed.signs };
            list.push(Sign { symbol, start, end: column });
        }
        signed
    }
}

/// The one symbol that the `signs` of a cell come to: `##` is `#`, and both `02` and `*2` are `2`.
pub fn one_symbol(signs: &[Sign]) -> char {
    let text: String = signs.iter().map(|sign| sign.symbol).collect();
    let mut values = text.chars().filter(|&c| c.is_ascii_digit() || c == MINUS_ONE);
    match (text.parse::<i64>(), values.next(), values.next()) {
        (Ok(number @ 0..=9), ..) => char::from(b'0' + number as u8),
        (Ok(_), ..) | (_, _, Some(_)) => OTHER_NUMBER,
        (_, Some(value), None) => value,
        (_, None, _) => signs[signs.len() - 1].symbol,
    }
}

/// Whether `text` is a horizontal line, such as a border.
pub fn has_a_rule(text: &str) -> bool {
    let is_plain = text.chars().all(|c| !c.is_alphanumeric());
    is_plain && ["--", "==", "___", "─", "═", "━", "-+"].iter().any(|rule| text.contains(rule))
}

/// The first label of `text`, if that line numbers the columns with digits or letters.
pub fn ruler_start(text: &str, cols: usize) -> Option<char> {
    let signs = SignedLine::of(text).signs;
    let words: Vec<char> = signs.chunk_by(|a, b| a.end == b.start).map(one_symbol).collect();
    let symbols =
        if words.len() >= cols { words } else { signs.iter().map(|sign| sign.symbol).collect() };
    if cols > MAX_ONE_DIGIT_LABEL
        && let Some(first) = wide_ruler_start(text, cols)
    {
        return Some(first);
    }
    let (corner, labels) = symbols.split_at(symbols.len().checked_sub(cols)?);
    let first = *labels.first()?;
    let is_in_order = labels.iter().copied().eq((first..).take(cols));
    let is_a_row = corner.iter().any(|symbol| ('1'..='9').contains(symbol));
    (is_in_order && !is_a_row && "01aA".contains(first)).then_some(first)
}

/// Like [`ruler_start`], for column numbers that pass 9. They may run together, or be cut to their
/// last digits.
fn wide_ruler_start(text: &str, cols: usize) -> Option<char> {
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    for (first, label) in [(1, '1'), (0, '0')] {
        let numbers = first..first + cols;
        let whole: String = numbers.clone().map(|number| number.to_string()).collect();
        let cut: String = numbers.map(|number| (number % 10).to_string()).collect();
        if digits.ends_with(&whole) || digits.ends_with(&cut) {
            return Some(label);
        }
    }
    None
}
