//! Recognising a program's lines in spite of its wording, and judging that wording.

use super::report::{Problem, Report};
use super::transcript::{Transcript, Turn};
use crate::classic::wording::{self as classic, Question};
use crate::console::text::{shortened, uncommented, whole_number, words};
use crate::console::{Lang, Line};
use crate::render;

pub use crate::console::text::{folded, mentions};

/// Whether a line holds numbers, and nothing else but a comment.
pub fn is_numeric(text: &str) -> bool {
    let mut words = words(uncommented(text)).peekable();
    words.peek().is_some() && words.all(|word| whole_number(word).is_some())
}

impl Turn {
    /// The line that starts with a bang, or that speaks of stepping on a mine.
    pub fn boom(&self) -> Option<&Line> {
        self.sentences().find(|line| {
            let first = line.text.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
            mentions(first.unwrap_or_default(), &["oom", "bum", "uum"])
                || mentions(&line.text, &["acaba de pisar"])
        })
    }

    pub fn claims_win(&self) -> bool {
        self.sentences().any(|line| {
            mentions(
                &line.text,
                &["parab", "ganhou", "venceu", "vitoria", "congrat", "you win", "you won"],
            )
        })
    }

    /// Whether the shell or a runtime reported the program's death.
    pub fn crashed(&self) -> bool {
        self.sentences().any(|line| {
            mentions(
                &line.text,
                &["segmenta", "core dump", "traceback", "exception", "panicked", "abort"],
            )
        })
    }

    /// The status line above the frame that starts at line `frame`, and the count that it gives.
    pub fn status(&self, frame: usize) -> Option<(&Line, usize)> {
        let counted =
            self.sentences().rev().filter(|line| line.number <= frame).filter_map(|line| {
                let text = folded(&line.text);
                let mut numbers = text
                    .split_once("resta")
                    .map_or(&text[..], |split| split.1)
                    .split(|c: char| !c.is_ascii_digit() && c != '-');
                Some((line, numbers.find_map(crate::console::text::count)?))
            });
        counted
            .clone()
            .find(|(line, _)| is_status(line))
            .or_else(|| counted.clone().find(|(line, _)| !self.is_question(line)))
    }

    /// Whether a line of the opening ends in an answer, or in a prompt.
    fn is_question(&self, line: &Line) -> bool {
        self.line == 0 && mentions(&line.text, &["linha", "coluna", "de minas"])
    }
}

pub fn is_status(line: &Line) -> bool {
    mentions(&line.text, &["situa", "restam", "resta ", "free cells left"])
}

/// Whether two lines differ only in their numbers.
pub fn is_alike(a: &Line, b: &Line) -> bool {
    let is_letter = |c: &char| c.is_alphabetic();
    a.text.chars().filter(is_letter).eq(b.text.chars().filter(is_letter))
}

/// The fixed lines that were met while following a game.
#[derive(Default)]
pub struct Heard<'a> {
    /// Each status line whose count was right, with that count.
    pub statuses: Vec<(&'a Line, usize)>,
    pub boom: Option<&'a Line>,
}

/// Warns once about each fixed line that the program words differently.
pub fn judge_wording(
    transcript: &Transcript,
    heard: &Heard,
    has_set_up: bool,
    report: &mut Report,
) {
    let Transcript { opening, turns, prompt, .. } = transcript;
    let in_opening =
        |text: &str| opening.sentences().any(|line| line.text.contains(text.trim_end()));
    let lang = if in_opening(&classic::welcome(Lang::En)) { Lang::En } else { Lang::Pt };
    let mut differs = |line: usize, expected: &str, found: &str| {
        if expected.trim() != found.trim() {
            report.add(
                line,
                Problem::Wording { expected: expected.into(), found: shortened(found.trim(), 60) },
            );
        }
    };

    let keywords: [&[&str]; 4] = [
        &["linha", "row"],
        &["coluna", "col"],
        &["de minas", "mines", "minas:", "minas?"],
        &["vind", "welcome"],
    ];
    let fixed = Question::ALL
        .map(|question| classic::question(lang, question))
        .into_iter()
        .chain([classic::welcome(lang)]);
    for (expected, keywords) in fixed
        .zip(keywords)
        .skip(if has_set_up { 0 } else { 3 })
        .filter(|(expected, _)| !in_opening(expected))
    {
        let mut parts = opening
            .sentences()
            .flat_map(|line| line.text.split_inclusive([':', '?']).map(|part| (line.number, part)));
        let (line, found) = parts.find(|(_, part)| mentions(part, keywords)).unwrap_or((1, ""));
        differs(line, &expected, found);
    }
    if let Some(turn) = turns.first() {
        differs(turn.line, &classic::guess_prompt(lang), prompt);
    }
    let mut statuses =
        heard.statuses.iter().map(|&(line, free)| (line, render::status(lang, free)));
    if let Some((line, expected)) = statuses.find(|(line, usual)| line.text.trim() != usual) {
        differs(line.number, &expected, &line.text);
    }
    if let Some(line) = heard.boom {
        differs(line.number, &classic::boom(lang), &line.text);
    }
}
