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

/// Lower case, without the accents of Portuguese.
pub fn folded(text: &str) -> String {
    text.to_lowercase().chars().filter_map(without_accent).collect()
}

/// `None` for an accent that is a character of its own.
fn without_accent(letter: char) -> Option<char> {
    match letter {
        'á' | 'à' | 'â' | 'ã' => Some('a'),
        'é' | 'ê' => Some('e'),
        'í' => Some('i'),
        'ó' | 'ô' | 'õ' => Some('o'),
        'ú' => Some('u'),
        'ç' => Some('c'),
        '\u{300}'..='\u{36f}' => None,
        _ => Some(letter),
    }
}

/// Whether the text holds any of these [`folded`] fragments.
pub fn mentions(text: &str, fragments: &[&str]) -> bool {
    let text = folded(text);
    fragments.iter().any(|fragment| text.contains(fragment))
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
    let indent = (line.len() - line.trim_start().len() + 2).max(4);
    let mut rest = line;
    let mut lines = Vec::new();
    let mut room = WIDTH;
    while rest.len() > room {
        let Some(cut) = last_break(rest, room) else { break };
        lines.push(&rest[..cut]);
        rest = &rest[cut + 1..];
        room = WIDTH - indent;
    }
    lines.push(rest);
    lines.join(&format!("\n{:indent$}", ""))
}

/// The last space within `room` that is neither in the indent nor between parentheses.
fn last_break(text: &str, room: usize) -> Option<usize> {
    let spaces = text.match_indices(' ').map(|(index, _)| index);
    spaces
        .take_while(|&index| index <= room)
        .filter(|&index| index > 4 && text[..index].rfind('(') <= text[..index].rfind(')'))
        .last()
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
        assert_eq!(whole_number("-1"), Some(-1));
        assert_eq!(whole_number("18446744073709551617"), Some(i64::MAX));
        assert_eq!(whole_number("-18446744073709551615"), Some(i64::MIN));
        for bad in ["", "+", "+-1", "1.0", "1e1", "0x1", "٣"] {
            assert_eq!(whole_number(bad), None);
        }
    }

    #[test]
    fn repeated_text_is_short_and_harmless() {
        assert_eq!(printable("é\x1b[2J\t\0"), "??[2J\t?");
        assert_eq!(harmless("é\x1b[2J\n\u{9b}"), "é?[2J??");
        assert_eq!(excerpt(&"é".repeat(99)), "????????????????...");
    }
}
