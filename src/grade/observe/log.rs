//! The record of one game.

use super::plan::Plan;
use crate::board::{Cell, Level, Size};
use crate::check::NOTE;
use crate::console::Line;
use crate::grade::program::StopReason;
use crate::grade::program::runtime_error::RuntimeError;
use crate::transcript::{GameBoards, Grid, Turn};

/// All that happened in one game. It is never edited, so the game can be judged again.
#[derive(Clone)]
pub struct GameLog {
    /// The game's number. With the plan, it lets the game be played again.
    pub seed: usize,
    pub plan: Plan,
    /// The screen as a terminal would show it, typing included.
    pub lines: Vec<String>,
    pub set_up: SetUp,
    pub exchanges: Vec<Exchange>,
    /// The runtime errors that did not stop the program, each with the line of the answer that led
    /// to it.
    pub diagnostics: Vec<(usize, RuntimeError)>,
    /// Why the program last stopped writing.
    pub stop: StopReason,
}

/// All that came before the first guess.
#[derive(Clone)]
pub struct SetUp {
    /// Each question, with what we typed.
    pub answers: Vec<Answered>,
    /// Whether the words of each question asked for exactly what we typed.
    pub was_understood: bool,
    /// The line on which the last of the three numbers was typed.
    pub answered: Option<usize>,
    /// The lines that are not blank, without the guess prompt.
    pub screen: Vec<Line>,
    /// The same lines, sorted into drawings and talk.
    pub turn: Turn,
    /// Whether the program drew something like a board, readable or not.
    pub has_drawn: bool,
    /// The player's first board.
    pub board: Option<Grid>,
    /// The guess prompt, if the program has one.
    pub prompt: Option<Line>,
    /// Whether the program said nothing to our last answer. It may still be reading the rest of
    /// one.
    pub is_in_mid_answer: bool,
    /// Whether the guess prompt differs from every question of the set-up. One such as `>` may end
    /// them all.
    pub is_prompt_telling: bool,
}

/// A line at which a program waited, and what we typed there.
#[derive(Clone, Debug, PartialEq)]
pub struct Answered {
    pub question: String,
    pub answer: String,
}

impl SetUp {
    /// Whether we typed the three numbers one to a line, each where it was asked for. No program
    /// can fail to read that.
    pub fn was_plain(&self) -> bool {
        self.was_understood && self.answered.is_some() && self.has_one_word_answers()
    }

    pub fn has_one_word_answers(&self) -> bool {
        self.answers.iter().all(|typed| !typed.answer.contains(' '))
    }
}

/// A guess, and all that the program wrote after it.
#[derive(Clone)]
pub struct Exchange {
    pub guess: Cell,
    /// Whether this is the plan's repeat or guess off the board.
    pub is_idle: bool,
    /// Each line of the guess, with the prompt at which it was typed.
    pub typed: Vec<Answered>,
    /// What the program said between the two numbers, if they were typed apart.
    pub between: Option<String>,
    pub turn: Turn,
    /// The line of the guess prompt, if the program then waited there.
    pub prompt: Option<usize>,
    /// The extra prompts at which the program waited, without their digits.
    pub extra_prompts: Vec<String>,
    pub stop: StopReason,
}

impl Exchange {
    /// The extra prompts that got an answer: all but one at which the program still waits.
    pub fn answered_prompts(&self) -> &[String] {
        let is_at_one = self.prompt.is_none() && self.stop == StopReason::Waits;
        &self.extra_prompts[..self.extra_prompts.len().saturating_sub(is_at_one.into())]
    }
}

impl GameLog {
    pub fn level(&self) -> Level {
        self.plan.level
    }

    pub fn size(&self) -> Size {
        self.plan.level.size()
    }

    /// The opening turn, and then the answer to each guess.
    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        [&self.set_up.turn].into_iter().chain(self.exchanges.iter().map(|exchange| &exchange.turn))
    }

    /// The runtime error that ended the game, if one did.
    pub fn breakdown(&self) -> Option<&RuntimeError> {
        if let StopReason::BrokeDown(runtime_error) = &self.stop {
            Some(runtime_error)
        } else {
            None
        }
    }

    /// Whether the game ended in an endless loop, silent or not.
    pub fn has_hung(&self) -> bool {
        matches!(self.breakdown(), Some(RuntimeError::Hung | RuntimeError::Flooded))
    }

    /// Whether this game and the `other` drew the same boards, for as many guesses as both have.
    pub fn has_the_boards_of(&self, other: &Self) -> bool {
        let mut pairs = self.exchanges.iter().zip(&other.exchanges);
        pairs.all(|(a, b)| {
            a.guess == b.guess && a.turn.grids(self.size()).eq(b.turn.grids(self.size()))
        })
    }

    /// The game's boards as bare symbols. A board is the last one if the program then left the
    /// guess prompt for good, or if it has no closed cell.
    pub fn boards(&self) -> Option<GameBoards> {
        let first = self.set_up.board.clone()?;
        let mut boards =
            GameBoards { asked: self.level().mines(), first, in_play: Vec::new(), last: None };
        for exchange in
            self.exchanges.iter().filter(|exchange| self.size().contains(exchange.guess))
        {
            let is_last = self.exchanges.last().is_some_and(|last| std::ptr::eq(last, exchange));
            let closed = |grid: &Grid| grid.size.area() - grid.changed_since(&boards.first).len();
            match exchange.turn.grids(self.size()).min_by_key(closed) {
                Some(grid) if (is_last && exchange.prompt.is_none()) || closed(&grid) == 0 => {
                    boards.last = Some((exchange.guess, grid));
                    break;
                }
                grid => boards.in_play.extend(grid),
            }
        }
        Some(boards)
    }

    /// The game as text for `--keep`. The screen alone would not show `check` a crash or a hang, so
    /// each runtime error adds a line.
    pub fn transcript(&self) -> String {
        let mut text = self.lines.join("\n");
        for runtime_error in
            self.diagnostics.iter().map(|(_, diagnostic)| diagnostic).chain(self.breakdown())
        {
            let place = runtime_error.place().map_or(String::new(), |place| format!(" {place}"));
            let place = place.replace(char::is_control, "?");
            text += &format!("\n{NOTE} {}{place}", runtime_error.rule().name());
        }
        text
    }
}
