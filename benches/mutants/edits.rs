//! Every one-token edit of a C source.

/// Each token, and one that a student could write in its place.
#[rustfmt::skip]
const SLIPS: [(&str, &str); 30] = [
    ("<", "<="), ("<=", "<"), (">", ">="), (">=", ">"), ("==", "!="), ("!=", "=="),
    ("&&", "||"), ("||", "&&"), ("!", ""), ("+", "-"), ("-", "+"), ("++", "--"), ("--", "++"),
    ("0", "1"), ("1", "0"), ("1", "2"), ("2", "1"), ("2", "3"),
    ("m", "n"), ("n", "m"), ("i", "j"), ("j", "i"), ("p", "q"), ("q", "p"),
    ("rows", "cols"), ("cols", "rows"), ("r", "c"), ("c", "r"),
    ("break", "continue"), ("continue", "break"),
];

const TWO_SIGN_TOKENS: [&str; 9] = ["<=", ">=", "==", "!=", "&&", "||", "++", "--", "+="];

/// A source with one token changed.
pub struct Edit {
    /// The line and column of the token, and the change.
    pub name: String,
    pub source: String,
}

/// All the edits of `source`. Comments, strings and `#include` lines are left alone.
pub fn all(source: &str) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut start = 0;
    while start < source.len() {
        let (before, rest) = source.split_at(start);
        let (token, after) = rest.split_at(token_length(rest));
        let line = before.matches('\n').count() + 1;
        let column = start - before.rfind('\n').unwrap_or(0);
        for (_, slip) in SLIPS.iter().filter(|(right, _)| *right == token) {
            let name = format!("{line}:{column} '{token}' to '{slip}'");
            edits.push(Edit { name, source: format!("{before}{slip}{after}") });
        }
        start += token.len();
    }
    edits
}

fn token_length(code: &str) -> usize {
    let is_of_a_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let through = |end: &str| 1 + code[1..].find(end).expect("the source compiles") + end.len();
    if code.starts_with("/*") {
        through("*/")
    } else if code.starts_with('"') {
        through("\"")
    } else if code.starts_with("#include") {
        through("\n")
    } else if code.starts_with(is_of_a_word) {
        code.find(|c| !is_of_a_word(c)).unwrap_or(code.len())
    } else if TWO_SIGN_TOKENS.iter().any(|token| code.starts_with(token)) {
        2
    } else {
        1
    }
}
