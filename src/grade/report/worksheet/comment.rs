//! The feedback comment of a worksheet's row: the teacher's own words, and then ours.
//!
//! Moodle's import reads a comment as HTML. Its download strips the tags, and puts three spaces
//! where each paragraph ended.

use crate::check::NOTE;
use crate::grade::report::wording;

const PARAGRAPH_END: &str = "   ";

/// The HTML of a comment that has the teacher's part of the `old` one, and then `ours`, a paragraph
/// each. Our paragraphs end in a tag, which tells them from any words that the teacher adds later.
pub fn updated(old: &str, ours: &[String]) -> String {
    let mut paragraphs = teachers_paragraphs(&plain_text(old));
    paragraphs.extend(ours.iter().map(|paragraph| format!("{paragraph} {NOTE}")));
    paragraphs.iter().map(|paragraph| format!("<p>{}</p>", html(paragraph))).collect()
}

/// Whether any part of a `comment` is the teacher's own.
pub fn is_the_teachers(comment: &str) -> bool {
    !teachers_paragraphs(&plain_text(comment)).is_empty()
}

/// The text of a comment from Moodle's download, or from a worksheet that we filled.
fn plain_text(comment: &str) -> String {
    // The download leaves the entities of an apostrophe as they are.
    let mut text = comment.replace("&#039;", "'").replace("&#39;", "'");
    if text.contains(&format!("{NOTE}</p>")) {
        text = text.replace("<p>", "").replace("</p>", PARAGRAPH_END);
        for (sign, entity) in ENTITIES.iter().rev() {
            text = text.replace(entity, &sign.to_string());
        }
    }
    text.replace('\n', PARAGRAPH_END)
}

/// The paragraphs of a comment that we did not write.
fn teachers_paragraphs(comment: &str) -> Vec<String> {
    let openings: Vec<String> =
        wording::comment_openings().iter().map(|text| letters(text)).collect();
    let mut paragraphs = Vec::new();
    let mut rest = comment.trim();
    while !rest.is_empty() {
        let start = letters(rest.split(PARAGRAPH_END).next().unwrap_or(rest));
        let length = if openings.iter().any(|opening| start.starts_with(opening)) {
            length_of_ours(rest)
        } else {
            let length = rest.find(PARAGRAPH_END).unwrap_or(rest.len());
            paragraphs.push(rest[..length].to_owned());
            length
        };
        rest = rest[length..].trim_start();
    }
    paragraphs
}

/// The length of the paragraph of ours that `text` starts with. One with no tag ends at the first
/// run of spaces that is not inside a quotation from the program's screen.
fn length_of_ours(text: &str) -> usize {
    if let Some(tag) = text.find(NOTE) {
        return tag + NOTE.len();
    }
    let is_outside_quotes = |&end: &usize| text[..end].matches('"').count().is_multiple_of(2);
    let mut ends = text.match_indices(PARAGRAPH_END).map(|(end, _)| end);
    ends.find(is_outside_quotes).unwrap_or(text.len())
}

/// A sentence without its figures and spaces, so that it matches whatever cost it names.
fn letters(text: &str) -> String {
    text.chars().filter(|&sign| sign.is_alphabetic() || sign == ':').collect()
}

/// The signs that HTML needs escaped, the backslash, which Moodle's reader of CSV drops, and those
/// that start a formula: a spreadsheet that splits at `;` could start a cell after any entity.
const ENTITIES: [(char, &str); 10] = [
    ('&', "&amp;"),
    ('<', "&lt;"),
    ('>', "&gt;"),
    ('"', "&quot;"),
    ('\\', "&#92;"),
    ('\'', "&#39;"),
    ('=', "&#61;"),
    ('+', "&#43;"),
    ('@', "&#64;"),
    ('-', "&#45;"),
];

fn html(text: &str) -> String {
    let mut html = String::new();
    for sign in text.chars() {
        let is_a_harmless_dash = sign == '-' && !html.trim_end().ends_with(';');
        match ENTITIES.iter().find(|(escaped, _)| *escaped == sign) {
            Some((_, entity)) if !is_a_harmless_dash => html += entity,
            _ => html.push(sign),
        }
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    fn regraded(old: &str) -> String {
        updated(old, &["No fault was found.".into()])
    }

    #[test]
    fn a_teachers_words_are_escaped_once() {
        let once = regraded("Use #include <stdlib.h> e troque i<=n por i<n   d&#039;água   ");
        let teachers =
            "<p>Use #include &lt;stdlib.h&gt; e troque i&lt;&#61;n por i&lt;n</p><p>d&#39;água</p>";
        assert_eq!(once, format!("{teachers}<p>No fault was found. [campo-minado]</p>"));
        assert_eq!(regraded(&once), once);
    }

    #[test]
    fn our_old_comment_goes_and_the_teachers_stays() {
        for old in [
            "Late.   22 off for the cascade: Expected it open. [campo-minado] See me.   ",
            "Late.   Desconto de 0,3, desenho do tabuleiro: Esperava \"    +--+\".   See me.",
            "Late.   Nenhum erro encontrado.   See me.   Not tested, and not charged: the cascade.   ",
        ] {
            assert!(regraded(old).starts_with("<p>Late.</p><p>See me.</p><p>No fault"), "{old}");
        }
        assert!(regraded("Desconto de 2, atraso: um dia").starts_with("<p>Desconto de 2, atraso"));
    }
}
