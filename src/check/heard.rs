//! What a program's sentences mean, in the light of those that it has already said.

use std::collections::HashSet;

use super::turn::Turn;
use crate::console::Line;
use crate::console::text::{mentions, whole_number};
use crate::formats::status;

#[derive(Default)]
pub struct Heard {
    /// Each status line whose count was right, with that count.
    pub statuses: Vec<(Line, usize)>,
    pub boom: Option<Line>,
    /// The letters of each sentence said while the game went on. A legend that speaks of BOOM, or
    /// praise for each safe guess, announces no ending.
    routine: HashSet<String>,
}

impl Heard {
    /// Notes the sentences of a turn after which the game rightly went on.
    pub fn note_routine(&mut self, turn: &Turn) {
        self.routine.extend(turn.sentences().map(letters));
    }

    /// The sentences that are neither routine nor a status line.
    pub fn news<'a>(&self, turn: &'a Turn) -> impl Iterator<Item = &'a Line> {
        turn.sentences()
            .filter(|line| !self.routine.contains(&letters(line)) && !self.is_status(line))
    }

    /// The line that starts with a bang, or that speaks of stepping on a mine.
    pub fn find_boom<'a>(&self, turn: &'a Turn) -> Option<&'a Line> {
        self.news(turn).find(|line| {
            mentions(first_word(line), &["oom", "bum", "uum"])
                || mentions(&line.text, &["acaba de pisar"])
        })
    }

    pub fn claims_win(&self, turn: &Turn) -> bool {
        const CLAIMS: [&str; 6] = ["parab", "ganhou", "venceu", "congrat", "you win", "you won"];
        self.news(turn)
            .any(|line| mentions(&line.text, &CLAIMS) || mentions(first_word(line), &["vitoria"]))
    }

    /// Whether a guess is called invalid.
    pub fn refuses(&self, turn: &Turn) -> bool {
        const REFUSALS: [&str; 5] = ["inval", "fora", "limite", "outside", "off the"];
        self.news(turn).any(|line| mentions(&line.text, &REFUSALS))
    }

    pub fn is_status(&self, line: &Line) -> bool {
        match self.statuses.first() {
            Some((usual, _)) => letters(usual) == letters(line),
            None => status::free_cells(&line.text).is_some(),
        }
    }

    /// The status line above line `frame`, and its count. A program may word it in any way: such a
    /// line is first known by holding the `expected` count, and from then on by its words.
    pub fn find_status<'a>(
        &self,
        turn: &'a Turn,
        frame: usize,
        expected: usize,
    ) -> Option<(&'a Line, i64)> {
        turn.status(frame).or_else(|| {
            turn.above(frame).find_map(|line| {
                let numbers: Vec<i64> = line
                    .text
                    .split(|c: char| !c.is_ascii_digit() && c != '-')
                    .filter_map(whole_number)
                    .collect();
                let right = numbers.iter().copied().find(|&number| number == expected as i64);
                let count = if self.is_status(line) {
                    right.or(numbers.first().copied())
                } else {
                    right.filter(|_| self.statuses.is_empty())
                };
                Some((line, count?))
            })
        })
    }
}

fn letters(line: &Line) -> String {
    line.text.chars().filter(|c| c.is_alphabetic()).collect()
}

fn first_word(line: &Line) -> &str {
    line.text.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or_default()
}
