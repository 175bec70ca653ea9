//! What a program's sentences mean, in the light of those that it has already said.

use std::collections::HashSet;

use crate::board::Position;
use crate::console::Line;
use crate::console::text::whole_number;
use crate::formats::status;
use crate::transcript::{Turn, vocabulary};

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

    pub fn find_boom<'a>(&self, turn: &'a Turn) -> Option<&'a Line> {
        self.news(turn).find(|line| vocabulary::is_a_boom(&line.text))
    }

    /// A BOOM, or other words for a lost game. Some of those may follow a win too.
    pub fn find_loss<'a>(&self, turn: &'a Turn) -> Option<&'a Line> {
        let in_other_words = self.news(turn).find(|line| vocabulary::claims_a_loss(&line.text));
        self.find_boom(turn).or(in_other_words.filter(|_| !self.claims_win(turn)))
    }

    pub fn claims_win(&self, turn: &Turn) -> bool {
        self.news(turn).any(|line| vocabulary::claims_a_win(&line.text))
    }

    /// Whether a guess is called invalid.
    pub fn refuses(&self, turn: &Turn) -> bool {
        self.news(turn).any(|line| vocabulary::refuses_a_guess(&line.text))
    }

    pub fn is_status(&self, line: &Line) -> bool {
        match self.statuses.first() {
            Some((usual, _)) => letters(usual) == letters(line),
            None => status::free_cells(&line.text).is_some(),
        }
    }

    /// The status line of a turn, and its count. The lines above line `frame` come first.
    pub fn find_status<'a>(
        &self,
        turn: &'a Turn,
        frame: usize,
        seen: &Position,
    ) -> Option<(&'a Line, i64)> {
        let below = turn.sentences().filter(|line| line.number > frame);
        let mut lines = turn.above(frame).chain(below);
        let usual = lines.clone().find_map(|line| Some((line, status::free_cells(&line.text)?)));
        usual.or_else(|| lines.find_map(|line| Some((line, self.count_in(line, seen)?))))
    }

    /// A program may word its count in any way. Such a line is known on the first screen, by the
    /// right count or by its words, and from then on by being the same but for its numbers.
    fn count_in(&self, line: &Line, seen: &Position) -> Option<i64> {
        let words = line.text.split(|c: char| !c.is_ascii_digit() && c != '-');
        let numbers: Vec<i64> = words.filter_map(whole_number).collect();
        let expected = seen.free_left() as i64;
        let all = (seen.size.area() - seen.mines) as i64;
        // The second way counts up, as in "opened: 5 of 43".
        let is_right = numbers.contains(&expected)
            || (numbers.contains(&all) && numbers.contains(&(all - expected)));
        match numbers[..] {
            _ if is_right && (self.is_status(line) || seen.is_untouched()) => Some(expected),
            [count, ..] if self.is_status(line) => Some(count),
            [count] if vocabulary::counts_free_cells(&line.text) && seen.is_untouched() => {
                Some(count).filter(|count| 2 * count > all)
            }
            _ => None,
        }
    }
}

fn letters(line: &Line) -> String {
    line.text.chars().filter(|c| c.is_alphabetic()).collect()
}
