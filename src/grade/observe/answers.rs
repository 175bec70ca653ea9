//! What is typed before the first board.

use super::protocol::SetUpMethod;
use crate::board::Level;
use crate::transcript::Questions;
use crate::transcript::vocabulary::{self, Asked};

/// Chooses the answer to each question of one game's set-up.
pub struct Answers {
    /// The lines that are left to type, if they come from a script.
    script: Option<std::str::Split<'static, char>>,
    questions: Questions,
    unanswered: Vec<Asked>,
    level: Level,
    /// The answer for a program that asks for a seed.
    seed: usize,
    /// How many answers have been given.
    pub given: usize,
    /// Whether the words of each question asked for exactly what was typed.
    pub were_asked_for: bool,
    /// The line on which the last of the three numbers was typed.
    pub finished_on: Option<usize>,
}

impl Answers {
    pub fn new(method: SetUpMethod, level: Level, seed: usize) -> Self {
        let script =
            if let SetUpMethod::Script(script) = method { Some(script.split('|')) } else { None };
        let unanswered = vec![Asked::Rows, Asked::Columns, Asked::Mines];
        Self {
            were_asked_for: script.is_none(),
            script,
            questions: Questions::default(),
            unanswered,
            level,
            seed,
            given: 0,
            finished_on: None,
        }
    }

    /// The answer to what the `screen` asks on this `line`, or `None` if the set-up is over.
    pub fn next(&mut self, screen: &[&str], line: usize, has_drawn: bool) -> Option<String> {
        let answer = self.choose(screen, has_drawn)?;
        self.given += 1;
        if self.finished_on.is_none() && self.unanswered.is_empty() {
            self.finished_on = Some(line);
        }
        Some(answer)
    }

    fn choose(&mut self, screen: &[&str], has_drawn: bool) -> Option<String> {
        if let Some(script) = &mut self.script {
            let words: Vec<String> =
                script.next()?.split(' ').map(|word| self.filled(word)).collect();
            return Some(words.join(" "));
        }
        let phrases = Questions::phrases(screen.last().copied().unwrap_or_default());
        let messages = phrases.map(|phrase| self.questions.hear(phrase).to_vec());
        let mut asked = messages.filter(|asked| !asked.is_empty()).last().unwrap_or_default();
        let is_new = |asked: &Asked| *asked == Asked::Seed || self.unanswered.contains(asked);
        if asked.is_empty() || !asked.iter().all(is_new) || has_drawn {
            // Once there is a board, a question for a row is the guess prompt.
            if has_drawn && !asked.is_empty() {
                return None;
            }
            let word = vocabulary::word_for(screen);
            if word.is_some() || !asked.is_empty() {
                self.were_asked_for &= word.is_none();
                return word;
            }
            asked = vec![*self.unanswered.first()?];
            self.were_asked_for = false;
        }
        Some(asked.into_iter().map(|asked| self.number(asked)).collect::<Vec<_>>().join(" "))
    }

    /// A word of a script, with its placeholder replaced by the number that it stands for.
    fn filled(&mut self, word: &str) -> String {
        match word {
            "m" => self.number(Asked::Rows),
            "n" => self.number(Asked::Columns),
            "z" => self.number(Asked::Mines),
            "x" => self.number(Asked::Seed),
            _ => word.into(),
        }
    }

    fn number(&mut self, asked: Asked) -> String {
        self.unanswered.retain(|other| *other != asked);
        let number = match asked {
            Asked::Rows => self.level.size().rows(),
            Asked::Columns => self.level.size().cols(),
            Asked::Mines => self.level.mines(),
            Asked::Seed => self.seed,
        };
        number.to_string()
    }
}
