//! Judging the wording of the lines that the assignment fixes. Accents are no difference.

use super::finding::{Finding, QUOTED_CHARACTERS, Violation};
use super::messages::Messages;
use crate::classic::wording::{self as classic, Question};
use crate::console::text::{clipped, unaccented};
use crate::console::{Lang, Line};
use crate::render;
use crate::transcript::Turn;
use crate::transcript::vocabulary::{self, Asked};

/// How a game began.
#[derive(Clone)]
pub struct GameStart {
    /// The set-up, the welcome and the first frame.
    pub turn: Turn,
    /// The first guess prompt, if there was one.
    pub prompt: Option<Line>,
    /// Whether the three questions were asked. A game on a given board skips them.
    pub has_set_up: bool,
}

/// One finding for each fixed line that the program words differently.
pub fn judge(opening: &GameStart, messages: &Messages) -> Vec<Finding> {
    let lang =
        if has_tokens(&opening.turn, &classic::welcome(Lang::EN)) { Lang::EN } else { Lang::PT };
    let mut fixed: Vec<(String, Option<Asked>)> = Vec::new();
    if opening.has_set_up {
        fixed.extend(
            Question::ALL
                .map(|question| (classic::question(lang, question), Some(subject(question)))),
        );
    }
    fixed.push((classic::welcome(lang), None));

    let mut findings = Vec::new();
    for (expected, subject) in fixed {
        if !has_tokens(&opening.turn, &expected) {
            let (line, found) = nearest(&opening.turn, subject).unwrap_or((1, ""));
            findings.extend(differs(line, &expected, found));
        }
    }
    if let Some(prompt) = &opening.prompt {
        findings.extend(differs(prompt.number, &classic::guess_prompt(lang), &prompt.text));
    }
    let mut statuses = messages.statuses.iter();
    findings.extend(
        statuses.find_map(|(line, free)| {
            differs(line.number, &render::status(lang, *free), &line.text)
        }),
    );
    if let Some(line) = &messages.boom {
        findings.extend(differs(line.number, &classic::boom(lang), &line.text));
    }
    findings
}

fn subject(question: Question) -> Asked {
    match question {
        Question::Rows => Asked::Rows,
        Question::Columns => Asked::Columns,
        Question::Mines => Asked::Mines,
    }
}

fn has_tokens(turn: &Turn, text: &str) -> bool {
    turn.sentences().any(|line| unaccented(&line.text).contains(text.trim_end()))
}

/// The phrase that seems to stand for a fixed line, with its line number. It is the first that is
/// about `subject` or, with no subject, the first that welcomes.
fn nearest(turn: &Turn, subject: Option<Asked>) -> Option<(usize, &str)> {
    turn.sentences().find_map(|line| {
        let mut phrases = line.text.split_inclusive([':', '?']);
        Some((
            line.number,
            phrases.find(|phrase| match subject {
                Some(subject) => vocabulary::is_about(subject, phrase),
                None => vocabulary::welcomes(phrase),
            })?,
        ))
    })
}

fn differs(line: usize, expected: &str, found: &str) -> Option<Finding> {
    if expected.trim() == unaccented(found.trim()) {
        return None;
    }
    Some(
        Violation::Wording {
            expected: expected.into(),
            found: clipped(found.trim(), QUOTED_CHARACTERS),
        }
        .at(line),
    )
}
