//! Telling a program's messages from its status line and from what it says on every turn, whatever
//! their words.

use std::collections::{BTreeSet, HashMap};

use crate::board::Position;
use crate::console::text::{folded, whole_number};
use crate::console::{Lang, Line};
use crate::render;
use crate::transcript::{Turn, vocabulary};

/// What a program has said so far in one game.
#[derive(Default)]
pub struct Messages {
    /// Each status line whose count was right, with that count.
    pub statuses: Vec<(Line, usize)>,
    /// What the program said of the mine that ended the game.
    pub boom: Option<Line>,
    /// The form of each sentence said while the game went on, with its latest numbers. A legend, or
    /// praise for each safe guess, is routine and so is no message.
    routine: HashMap<String, Vec<i64>>,
    /// The numbers of each sentence beside the latest board, by its form.
    numbers: HashMap<String, Vec<i64>>,
}

impl Messages {
    /// Notes the sentences of a turn after which the game rightly went on.
    pub fn note_routine(&mut self, turn: &Turn) {
        self.routine.extend(turn.sentences().map(|line| (form(&line.text), numbers(line))));
    }

    /// Remembers the numbers in each sentence of a turn, to compare with the next turn's.
    pub fn note_numbers(&mut self, turn: &Turn) {
        self.numbers = turn.sentences().map(|line| (form(&line.text), numbers(line))).collect();
    }

    /// The sentences of a turn that are neither routine nor a status line.
    pub fn news<'a>(&self, turn: &'a Turn) -> impl Iterator<Item = &'a Line> {
        turn.sentences()
            .filter(|line| !self.routine.contains_key(&form(&line.text)) && !self.is_status(line))
    }

    pub fn has_news(&self, turn: &Turn) -> bool {
        self.news(turn).next().is_some()
    }

    /// The forms of the sentences that are news in `turn`.
    pub fn forms_of_news(&self, turn: &Turn) -> BTreeSet<String> {
        self.news(turn).map(|line| form(&line.text)).collect()
    }

    /// Whether a `line` that once seemed to be news was said again after an ordinary move, with
    /// other numbers. It then only echoes each guess.
    pub fn is_an_echo(&self, line: &Line) -> bool {
        self.routine.get(&form(&line.text)).is_some_and(|later| *later != numbers(line))
    }

    /// The sentence that seems to announce a mine. This goes by words, so it may only name a fault
    /// that the cells have shown.
    pub fn find_boom<'a>(&self, turn: &'a Turn) -> Option<&'a Line> {
        self.news(turn).find(|line| vocabulary::is_a_boom(&line.text))
    }

    /// Whether `line` is a status line: the assignment's own, or one that gave the right count on
    /// the first screen.
    pub fn is_status(&self, line: &Line) -> bool {
        let is_like = |usual: &str| form(usual) == form(&line.text);
        match self.statuses.first() {
            Some((usual, _)) => is_like(&usual.text),
            None => [Lang::PT, Lang::EN].iter().any(|&lang| is_like(&render::status(lang, 2))),
        }
    }

    /// Finds the status line of a turn in which this many cells were `opened`, and the count that
    /// it gives. Lines above line `frame` are preferred. A count of all the closed cells in other
    /// words than the assignment's is true, and is no status line.
    pub fn find_status<'a>(
        &self,
        turn: &'a Turn,
        frame: usize,
        seen: &Position,
        opened: usize,
    ) -> Option<(&'a Line, i64)> {
        let below = turn.sentences().filter(|line| line.number > frame);
        let mut lines = turn.above(frame).chain(below);
        let expected = seen.free_left() as i64;
        let all = (seen.size.area() - seen.mines) as i64;
        // The second way counts up, as in "opened: 5 of 43".
        let is_right = |line: &&Line| {
            let numbers = numbers(line);
            numbers.contains(&expected)
                || (numbers.contains(&all) && numbers.contains(&(all - expected)))
        };
        let closed = expected + seen.mines as i64;
        let counts_closed =
            |line: &Line| self.statuses.is_empty() && numbers(line).contains(&closed);
        match lines.clone().find(|line| self.is_status(line)) {
            Some(line) if is_right(&line) => Some((line, expected)),

            Some(line) => Some((line, *numbers(line).first()?)),
            // A later line may differ from the first, as a singular does.
            None if seen.is_untouched() || !self.statuses.is_empty() => {
                Some((lines.find(is_right)?, expected))
            }
            None => lines
                .filter(|line| !counts_closed(line))
                .find_map(|line| Some((line, self.fallen_count(line, opened)?))),
        }
    }

    /// The number in `line` that fell by exactly the cells that a cascade `opened`. It must count
    /// the cells, whatever it is called.
    fn fallen_count(&self, line: &Line, opened: usize) -> Option<i64> {
        if opened <= 1 {
            return None;
        }
        let before = self.numbers.get(&form(&line.text))?;
        let mut pairs = before.iter().zip(numbers(line));
        pairs
            .find(|&(before, now)| before.checked_sub(now) == Some(opened as i64))
            .map(|(_, now)| now)
    }
}

fn numbers(line: &Line) -> Vec<i64> {
    line.text.split(|c: char| !c.is_ascii_digit() && c != '-').filter_map(whole_number).collect()
}

/// A sentence without its numbers and spacing, which stays the same when it is said again.
pub fn form(text: &str) -> String {
    folded(text).replace(|c: char| c.is_ascii_digit() || c.is_whitespace() || c == '-', "")
}
