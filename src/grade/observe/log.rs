//! All that happened in one game. Nobody edits it afterwards.

use super::plan::Plan;
use crate::board::{Cell, Level, Size};
use crate::check::NOTE;
use crate::console::Line;
use crate::grade::mishap::Mishap;
use crate::grade::program::Pause;
use crate::transcript::{Grid, Showing, Turn};

#[derive(Clone)]
pub struct GameLog {
    /// With the plan, it lets the game be played again.
    pub seed: usize,
    pub plan: Plan,
    /// As a terminal would show them, typing included.
    pub lines: Vec<String>,
    pub set_up: SetUp,
    pub exchanges: Vec<Exchange>,
    /// What went wrong without stopping it, each after the line of the answer that led to it.
    pub slips: Vec<(usize, Mishap)>,
    /// Why it wrote no more.
    pub stop: Pause,
}

/// All that came before the first guess.
#[derive(Clone)]
pub struct SetUp {
    pub answers: usize,
    /// The words of each question asked for just what we typed.
    pub was_understood: bool,
    /// The line on which the last of the three numbers was typed.
    pub answered: Option<usize>,
    /// Its lines that are not blank, but for the guess prompt, and the same sorted out.
    pub screen: Vec<Line>,
    pub turn: Turn,
    /// It drew something like a board, readable or not.
    pub has_drawn: bool,
    /// The player's first board.
    pub board: Option<Grid>,
    pub prompt: Option<Line>,
    /// It said nothing to our last answer, so it may be reading the rest of one.
    pub is_in_mid_answer: bool,
    /// The guess prompt asks for nothing else. One such as `>` may end every question.
    pub is_prompt_telling: bool,
}

/// A guess, and all that the program wrote after it.
#[derive(Clone)]
pub struct Exchange {
    pub guess: Cell,
    /// It is the plan's repeat or guess off the board.
    pub is_idle: bool,
    /// What it said between the two numbers, if they were typed apart.
    pub between: Option<String>,
    pub turn: Turn,
    /// The line of the usual guess prompt, if it then waited there.
    pub prompt: Option<usize>,
    /// The other lines at which it waited, without their digits.
    pub asides: Vec<String>,
    pub stop: Pause,
}

impl Exchange {
    /// The one at which it still waits has had no answer yet.
    pub fn answered_asides(&self) -> &[String] {
        let is_at_one = self.prompt.is_none() && self.stop == Pause::Waits;
        &self.asides[..self.asides.len().saturating_sub(is_at_one.into())]
    }
}

impl GameLog {
    pub fn level(&self) -> Level {
        self.plan.level
    }

    pub fn size(&self) -> Size {
        self.plan.level.size()
    }

    /// What ended it against its will.
    pub fn breakdown(&self) -> Option<&Mishap> {
        if let Pause::BrokeDown(mishap) = &self.stop { Some(mishap) } else { None }
    }

    pub fn has_hung(&self) -> bool {
        matches!(self.breakdown(), Some(Mishap::Hung | Mishap::Flooded))
    }

    /// Whether each guess that both games have drew the same boards.
    pub fn has_the_boards_of(&self, other: &Self) -> bool {
        let mut pairs = self.exchanges.iter().zip(&other.exchanges);
        pairs.all(|(a, b)| {
            a.guess == b.guess && a.turn.grids(self.size()).eq(b.turn.grids(self.size()))
        })
    }

    /// Its boards as bare symbols. One is a last board if the program then left the usual prompt
    /// for good, or if it has no closed cell.
    pub fn showing(&self) -> Option<Showing> {
        let first = self.set_up.board.clone()?;
        let mut showing =
            Showing { asked: self.level().mines(), first, in_play: Vec::new(), last: None };
        for exchange in self.exchanges.iter().filter(|it| self.size().contains(it.guess)) {
            let is_last = self.exchanges.last().is_some_and(|last| std::ptr::eq(last, exchange));
            let closed = |grid: &Grid| grid.size.area() - grid.changed_since(&showing.first).len();
            match exchange.turn.grids(self.size()).min_by_key(closed) {
                Some(grid) if (is_last && exchange.prompt.is_none()) || closed(&grid) == 0 => {
                    showing.last = Some((exchange.guess, grid));
                    break;
                }
                grid => showing.in_play.extend(grid),
            }
        }
        Some(showing)
    }

    /// The screen alone would not show `check` a crash or a hang, so each mishap adds a line.
    pub fn transcript(&self) -> String {
        let mut text = self.lines.join("\n");
        for mishap in self.slips.iter().map(|(_, slip)| slip).chain(self.breakdown()) {
            let place = mishap.place().map_or(String::new(), |place| format!(" {place}"));
            let place = place.replace(char::is_control, "?");
            text += &format!("\n{NOTE} {}{place}", mishap.rule().name());
        }
        text
    }
}
