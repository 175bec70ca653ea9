//! Splitting typed text into words and numbers, and repeating it back safely.

use encoding_rs::{Encoding, WINDOWS_1252};
use textwrap::WordSplitter;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{a0}' | '\u{202f}' | ',' | ';' | '(' | ')')
}

/// The text before any `#`.
pub fn uncommented(text: &str) -> &str {
    text.split_once('#').map_or(text, |(before, _)| before)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The first word and all that follows it.
pub fn first_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_separator);
    (!text.is_empty()).then(|| text.split_at(text.find(is_separator).unwrap_or(text.len())))
}

/// Reads a whole number with an optional sign. One that is too large saturates, so that nothing
/// can wrap round to a valid cell.
pub fn whole_number(word: &str) -> Option<i64> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(word.parse().unwrap_or(if word.starts_with('-') { i64::MIN } else { i64::MAX }))
}

/// Reads a whole number that is not negative.
pub fn count(word: &str) -> Option<usize> {
    usize::try_from(whole_number(word)?).ok()
}

/// Lower case, without accents.
pub fn folded(text: &str) -> String {
    unaccented(&text.to_lowercase())
}

pub fn unaccented(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    text.nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// Decodes a whole file or screen: UTF-16 after a byte-order mark, or else UTF-8 or Windows-1252. A
/// student's program may write the last two side by side.
pub fn decoded(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0.into_owned();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    text
}

/// The text with `?` in place of all but printable ASCII and tabs.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if matches!(c, ' '..='~' | '\t') { c } else { '?' }).collect()
}

/// The text with `?` in place of all that could steer a terminal or reorder a line. Accents stay.
pub fn harmless(text: &str) -> String {
    text.chars().map(|c| if is_steering(c) { '?' } else { c }).collect()
}

fn is_steering(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The start of the text in printable ASCII, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    shortened(text.trim_matches([' ', '\t']), 16)
}

/// Like [`excerpt`], but keeps the accents.
pub fn start_of(text: &str) -> String {
    harmless(&clipped(text.trim_matches([' ', '\t']), 16))
}

/// The first `most` characters, made printable, with `...` in place of any more.
pub fn shortened(text: &str, most: usize) -> String {
    printable(&clipped(text, most))
}

/// The first `most` characters as they are, with `...` in place of any more.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

/// The line broken to fit 80 columns.
pub fn wrapped(line: &str) -> String {
    wrapped_to(80, line)
}

/// The line broken to fit so many `columns`, with further lines indented. The last column stays
/// free, and a cell such as `(2, 4)` is never split.
pub fn wrapped_to(columns: usize, line: &str) -> String {
    let margin = line.len() - line.trim_start_matches(' ').len();
    let indent = if columns < 80 { margin + 2 } else { (margin + 2).max(4) };
    if line.chars().count() < columns {
        return line.to_owned();
    }
    let mut text = with_cells_glued(&line[margin..]);
    if columns < 80 && text.contains("  ") {
        // The items of a legend, which two spaces part, each stay whole where they fit.
        let items = text.split("  ").map(|item| {
            if indent + item.chars().count() < columns {
                item.replace(' ', GLUE)
            } else {
                item.to_owned()
            }
        });
        text = items.collect::<Vec<_>>().join("  ");
    }
    let indent = " ".repeat(indent);
    let options = textwrap::Options::new(columns - 1)
        .initial_indent(&line[..margin])
        .subsequent_indent(&indent)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    // A prompt ends in a space, which the library would drop.
    textwrap::fill(&text, options).replace(GLUE, " ") + &line[line.trim_end_matches(' ').len()..]
}

/// A space at which no line breaks.
const GLUE: &str = "\u{a0}";

/// Puts [`GLUE`] between the two numbers of a cell, as in `(2, 4)` and `m 2 4`.
fn with_cells_glued(text: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut glued = String::new();
    let mut words = text.split(' ').peekable();
    while let Some(word) = words.next() {
        glued += word;
        let Some(next) = words.peek() else { break };
        let is_a_row = word.ends_with(is_digit) || (word.starts_with('(') && word.ends_with(','));
        glued += if is_a_row && next.starts_with(is_digit) { GLUE } else { " " };
    }
    glued
}

/// The text as a terminal shows it: with no colour or cursor codes, and nothing that was erased.
pub fn as_shown(text: String) -> String {
    const ERASERS: [char; 2] = ['\x08', '\x7f'];
    let mut shown = String::new();
    if !text.contains(ERASERS) {
        return without_escapes(text);
    }
    for piece in text.split_inclusive(ERASERS) {
        shown += &without_escapes(piece.trim_end_matches(ERASERS).to_owned());
        if piece.ends_with(ERASERS) && !shown.ends_with('\n') {
            shown.pop();
        }
    }
    shown
}

fn without_escapes(text: String) -> String {
    if !text.contains('\x1b') {
        return text;
    }
    anstream::adapter::strip_str(&text).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_never_wrap() {
        assert_eq!(whole_number("+00000000000000000000000000007"), Some(7));
        assert_eq!(whole_number("-0"), Some(0));
        assert_eq!(whole_number("-1"), Some(-1));
        assert_eq!(whole_number("18446744073709551617"), Some(i64::MAX));
        assert_eq!(whole_number("-18446744073709551615"), Some(i64::MIN));
        for bad in ["", "+", "+-1", "1.0", "1e1", "0x1", "٣"] {
            assert_eq!(whole_number(bad), None);
        }
    }

    #[test]
    fn lines_break_between_words_and_never_inside_a_cell() {
        let line =
            "  Há minas em (10, 12), (3, 4) e (5, 6); logo, use m 10 12 ou v 3 4 até acabar.";
        for columns in 20..80 {
            let text = wrapped_to(columns, line);
            assert!(text.lines().all(|line| line.chars().count() < columns), "{text}");
            assert!(text.split_whitespace().eq(line.split_whitespace()), "{text}");
            let whole = ["(10, 12)", "(3, 4)", "(5, 6)", "10 12", "3 4"];
            assert!(whole.iter().all(|cell| text.contains(cell)), "{text}");
        }
    }

    #[test]
    fn repeated_text_is_short_and_harmless() {
        assert_eq!(printable("é\x1b[2J\t\0"), "??[2J\t?");
        assert_eq!(harmless("é\x1b[2J\n\u{9b}"), "é?[2J??");
        assert_eq!(excerpt(&"é".repeat(99)), "????????????????...");
    }
}
