//! Judging the wording of the lines that the assignment fixes.

use super::heard::Heard;
use super::problem::{Finding, Problem};
use super::turn::Turn;
use crate::classic::wording::{self as classic, Question};
use crate::console::text::{mentions, shortened};
use crate::console::{Lang, Line};
use crate::render;

/// How a game began.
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
    let lang = if says(&opening.turn, &classic::welcome(Lang::En)) { Lang::En } else { Lang::Pt };
    let mut fixed: Vec<(String, &[&str])> = Vec::new();
    if opening.has_set_up {
        fixed.extend(
            Question::ALL.map(|question| (classic::question(lang, question), keywords(question))),
        );
    }
    fixed.push((classic::welcome(lang), &["vind", "welcome"]));

    let mut findings = Vec::new();
    for (expected, keywords) in fixed {
        if !says(&opening.turn, &expected) {
            let (line, found) = nearest(&opening.turn, keywords).unwrap_or((1, ""));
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

fn keywords(question: Question) -> &'static [&'static str] {
    match question {
        Question::Rows => &["linha", "row"],
        Question::Columns => &["coluna", "col"],
        Question::Mines => &["de minas", "mines", "minas:", "minas?"],
    }
}

fn says(turn: &Turn, text: &str) -> bool {
    turn.sentences().any(|line| line.text.contains(text.trim_end()))
}

/// The first phrase with one of the `keywords`, and its line.
fn nearest<'a>(turn: &'a Turn, keywords: &[&str]) -> Option<(usize, &'a str)> {
    turn.sentences().find_map(|line| {
        let mut phrases = line.text.split_inclusive([':', '?']);
        Some((line.number, phrases.find(|phrase| mentions(phrase, keywords))?))
    })
}

fn differs(line: usize, expected: &str, found: &str) -> Option<Finding> {
    (expected.trim() != found.trim()).then(|| {
        Problem::Wording { expected: expected.into(), found: shortened(found.trim(), 60) }.at(line)
    })
}
