//! The one reader of a program's first questions, whether it was recorded or is being played.

use super::turn::PROMPT_ENDS;
use super::vocabulary::{self, Asked};

/// Works out what each question of a set-up asks for.
#[derive(Default)]
pub struct Questions {
    /// What the last question asked for.
    latest: Vec<Asked>,
}

impl Questions {
    /// The parts of a line that may each be a question, since a title, a complaint or an answer may
    /// share the line with one.
    pub fn phrases(line: &str) -> impl Iterator<Item = &str> {
        line.split_inclusive(|c| PROMPT_ENDS.contains(&c) || c == '!')
    }

    /// The numbers that a phrase asks for. "Try again" asks for those of the question before it.
    pub fn hear(&mut self, phrase: &str) -> &[Asked] {
        let again = vocabulary::asks_again(phrase);
        match vocabulary::asked(phrase) {
            _ if !again && vocabulary::complains(phrase) => return &[],
            asked if !asked.is_empty() => self.latest = asked,
            _ if again => {}
            _ => return &[],
        }
        &self.latest
    }
}
