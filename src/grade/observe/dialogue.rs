//! Talking to a running program, and writing the talk down as a terminal would show it.

use std::collections::BTreeSet;

use super::answers::Answers;
use super::log::Answered;
use super::protocol::{Retry, SetUpMethod, Typing};
use super::screen::Screen;
use crate::board::Level;
use crate::console::Line;
use crate::grade::error::GradeError;
use crate::grade::program::runtime_error::RuntimeError;
use crate::grade::program::{Run, StopReason};
use crate::transcript::turn::{find_prompt, is_wordless};

/// The most questions that are answered before the first board.
const MAX_QUESTIONS: usize = 12;

/// One run of a program, and the screen that it and our typing have made so far.
pub struct Dialogue<'a> {
    run: Box<dyn Run + 'a>,
    screen: Screen,
    /// Why the program last stopped writing.
    pub stop: StopReason,
    /// The runtime errors that did not stop the program, each with the line of the answer that led
    /// to it.
    diagnostics: Vec<(usize, RuntimeError)>,
    /// The guess prompt, once it is known and if the program has one.
    pub prompt: Option<String>,
    /// All that we have typed so far, each with the line at which the program waited.
    pub answered: Vec<Answered>,
    /// How many of those belong to the set-up.
    set_up_answers: usize,
    /// The lines that hold nothing but our typing. A number there could pass for a row's label.
    typed_alone: BTreeSet<usize>,
    /// The line on which we last typed.
    pub last_typed: usize,
}

impl<'a> Dialogue<'a> {
    pub fn start(run: Box<dyn Run + 'a>) -> Result<Self, GradeError> {
        let mut dialogue = Self {
            run,
            screen: Screen::new(),
            stop: StopReason::Waits,
            diagnostics: Vec::new(),
            prompt: None,
            answered: Vec::new(),
            set_up_answers: 0,
            typed_alone: BTreeSet::new(),
            last_typed: 0,
        };
        dialogue.listen(1)?;
        Ok(dialogue)
    }

    /// Whether the program is waiting for a line.
    pub fn waits(&self) -> bool {
        self.stop == StopReason::Waits
    }

    /// The number of the line that the cursor is on.
    pub fn cursor(&self) -> usize {
        self.screen.lines.len()
    }

    /// Ends the run. Returns its lines, its diagnostics, and why it stopped writing.
    pub fn end(self) -> (Vec<String>, Vec<(usize, RuntimeError)>, StopReason) {
        (self.screen.lines, self.diagnostics, self.stop)
    }

    /// Answers the questions before the first board. `seed` is for a program that asks for one.
    pub fn set_up(
        &mut self,
        method: SetUpMethod,
        level: Level,
        seed: usize,
    ) -> Result<Answers, GradeError> {
        let mut answers = Answers::new(method, level, seed);
        while self.waits() && answers.given < MAX_QUESTIONS {
            let has_drawn =
                answers.finished_on.is_some_and(|line| self.has_drawn_since(line, level));
            let screen = self.since(self.last_typed);
            let screen: Vec<&str> = screen.iter().map(|line| &*line.text).collect();
            let Some(answer) = answers.next(&screen, self.cursor(), has_drawn) else { break };
            self.answer(&answer)?;
        }
        self.set_up_answers = self.answered.len();
        Ok(answers)
    }

    /// Whether enough lines to be a board, readable or not, follow the first `skipped` lines.
    pub fn has_drawn_since(&self, skipped: usize, level: Level) -> bool {
        let size = level.size();
        let is_like_a_row = |line: &&Line| {
            let signs = line.text.chars().filter(|c| !c.is_whitespace() && !c.is_alphabetic());
            is_wordless(line) || signs.count() >= size.cols()
        };
        self.since(skipped).iter().filter(is_like_a_row).count() >= size.rows().min(size.cols())
    }

    /// Takes the line at which the program now waits for its guess prompt, and returns that line.
    pub fn learn_prompt(&mut self) -> Option<Line> {
        if !self.waits() {
            return None;
        }
        let line = self.since(0).pop()?;
        if is_wordless(&line) && !line.text.ends_with([':', '>']) && line.text.trim() != "?" {
            return None;
        }
        self.prompt = Some(line.text.trim_start().to_owned());
        Some(line)
    }

    /// Whether the guess prompt differs from every question of the set-up. One such as `>` may end
    /// them all.
    pub fn has_a_telling_prompt(&self) -> bool {
        let Some(prompt) = &self.prompt else { return true };
        let set_up = &self.answered[..self.set_up_answers];
        set_up.iter().all(|typed| find_prompt(&typed.question, prompt).is_none())
    }

    /// Types a guess. If its numbers are typed apart, returns what the program said between them.
    pub fn guess(
        &mut self,
        [first, second]: [i64; 2],
        typing: &Typing,
    ) -> Result<Option<String>, GradeError> {
        match typing {
            Typing::Together => self.answer(&format!("{first} {second}"))?,
            Typing::WithAComma => self.answer(&format!("{first},{second}"))?,
            Typing::Apart(usual) => {
                self.answer(&first.to_string())?;
                let said =
                    self.since(self.last_typed).pop().map_or(String::new(), |line| line.text);
                let said = said.replace(|c: char| c.is_ascii_digit(), "");
                // A first number that is off the board may be refused at once.
                if self.waits() && usual.as_ref().is_none_or(|usual| *usual == said) {
                    self.answer(&second.to_string())?;
                }
                return Ok(Some(said));
            }
        }
        Ok(None)
    }

    /// Types a guess whose row and column are both `number`, after one that was refused.
    pub fn guess_again(
        &mut self,
        number: i64,
        retry: Retry,
        level: Level,
    ) -> Result<(), GradeError> {
        if retry == Retry::Together {
            return self.answer(&format!("{number} {number}"));
        }
        self.answer(&number.to_string())?;
        if self.waits() && !self.has_drawn_since(self.last_typed, level) {
            self.answer(&number.to_string())?;
        }
        Ok(())
    }

    /// Removes the guess prompt from the end of `lines`, and returns the number of the line on
    /// which it stood.
    pub fn take_prompt(&self, lines: &mut Vec<Line>) -> Option<usize> {
        if !self.waits() {
            return None;
        }
        let last = lines.last_mut()?;
        let (start, _) = find_prompt(&last.text, self.prompt.as_ref()?)?;
        let number = last.number;
        last.text.truncate(start);
        lines.pop_if(|line| line.text.trim().is_empty());
        Some(number)
    }

    /// The program's lines after the first `skipped`, without the blank ones and our typing.
    pub fn since(&self, skipped: usize) -> Vec<Line> {
        let mut lines = Vec::new();
        for (number, text) in (skipped + 1..).zip(&self.screen.lines[skipped..]) {
            let text = text.trim_end().replace('\u{a0}', " ");
            if !text.is_empty() && !self.typed_alone.contains(&number) {
                lines.push(Line { number, text, too_long: false });
            }
        }
        lines
    }

    /// Types a `line`, and listens to the reply.
    pub fn answer(&mut self, line: &str) -> Result<(), GradeError> {
        let question = self.since(self.last_typed).pop().map_or(String::new(), |line| line.text);
        self.answered.push(Answered { question, answer: line.into() });
        let number = self.cursor();
        self.last_typed = number;
        if self.screen.lines[number - 1].trim().is_empty() {
            self.typed_alone.insert(number);
        }
        self.run.type_line(line)?;
        self.screen.write(&format!("{line}\n"));
        self.listen(number)
    }

    fn listen(&mut self, answered: usize) -> Result<(), GradeError> {
        let output = self.run.listen()?;
        self.stop = output.stop;
        self.diagnostics
            .extend(output.diagnostics.into_iter().map(|diagnostic| (answered, diagnostic)));
        self.screen.write(&output.text);
        Ok(())
    }
}
