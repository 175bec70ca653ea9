//! Splitting typed text into words and numbers, and repeating it back safely.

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

/// Reads a whole number with an optional sign. Any that is negative or too large becomes
/// `usize::MAX`, which no board has room for, so nothing can wrap round to a valid cell.
pub fn whole_number(word: &str) -> Option<usize> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().ok().filter(|&n| n == 0 || !word.starts_with('-')).unwrap_or(usize::MAX))
}

/// The text with `?` in place of all but printable ASCII and tabs.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if matches!(c, ' '..='~' | '\t') { c } else { '?' }).collect()
}

/// A printable start of the text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    shortened(text.trim_matches([' ', '\t']), 16)
}

/// The first `most` characters, made printable, with `...` in place of any more.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

/// The line broken to fit 80 columns, with further lines indented. A cell is never split.
pub fn wrapped(line: &str) -> String {
    const WIDTH: usize = 79;
    let (mut rest, mut lines, mut room) = (line, Vec::new(), WIDTH);
    while rest.len() > room {
        let in_cell = |index: usize| rest[..index].rfind('(') > rest[..index].rfind(')');
        let spaces =
            rest.match_indices(' ').map(|(index, _)| index).take_while(|&index| index <= room);
        let Some(cut) = spaces.filter(|&index| index > 4 && !in_cell(index)).last() else { break };
        lines.push(&rest[..cut]);
        (rest, room) = (&rest[cut + 1..], WIDTH - 4);
    }
    lines.push(rest);
    lines.join("\n    ")
}

/// The text without its colour and cursor codes.
pub fn without_escapes(text: String) -> String {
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
        for huge in ["-1", "18446744073709551617", "-18446744073709551615"] {
            assert_eq!(whole_number(huge), Some(usize::MAX));
        }
        for bad in ["", "+", "+-1", "1.0", "1e1", "0x1", "٣"] {
            assert_eq!(whole_number(bad), None);
        }
    }

    #[test]
    fn repeated_text_is_short_and_harmless() {
        assert_eq!(printable("é\x1b[2J\t\0"), "??[2J\t?");
        assert_eq!(excerpt(&"é".repeat(99)), "????????????????...");
    }
}
