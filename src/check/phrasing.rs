//! Judging the wording of the lines that the assignment fixes. Accents are no difference.

use super::heard::Heard;
use super::problem::{Breach, Finding};
use crate::classic::wording::{self as classic, Question};
use crate::console::text::{clipped, unaccented};
use crate::console::{Lang, Line};
use crate::render;
use crate::transcript::Turn;
use crate::transcript::vocabulary::{self, Asked};

/// How a game began.
#[derive(Clone)]
pub struct Opening {
    /// The set-up, the welcome and the first frame.
    pub turn: Turn,
    /// The first guess prompt, if there was one.
    pub prompt: Option<Line>,
    /// Whether the three questions were asked. A game on a given board skips them.
    pub has_set_up: bool,
}

/// One finding for each fixed line that the program words differently.
pub fn judge(opening: &Opening, heard: &Heard) -> Vec<Finding> {
    let lang = if says(&opening.turn, &classic::welcome(Lang::EN)) { Lang::EN } else { Lang::PT };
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
        if !says(&opening.turn, &expected) {
            let (line, found) = nearest(&opening.turn, subject).unwrap_or((1, ""));
            findings.extend(differs(line, &expected, found));
        }
    }
    if let Some(prompt) = &opening.prompt {
        findings.extend(differs(prompt.number, &classic::guess_prompt(lang), &prompt.text));
    }
    let mut statuses = heard.statuses.iter();
    findings.extend(
        statuses.find_map(|(line, free)| {
            differs(line.number, &render::status(lang, *free), &line.text)
        }),
    );
    if let Some(line) = &heard.boom {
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

fn says(turn: &Turn, text: &str) -> bool {
    turn.sentences().any(|line| unaccented(&line.text).contains(text.trim_end()))
}

/// The first phrase that is about `subject` or, without one, that welcomes. It comes with its line.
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
    (expected.trim() != unaccented(found.trim())).then(|| {
        Breach::Wording { expected: expected.into(), found: clipped(found.trim(), 60) }.at(line)
    })
}
