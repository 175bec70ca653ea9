//! What became of one student's work.

use super::submission::Obstacle;
use super::verdict::{Fault, Verdict};
use crate::check::Mishap;

pub enum Outcome {
    Played(Verdict),
    /// The program could not be read or played, which is no proof that it is wrong.
    Unplayed {
        reason: Fault,
        games: Vec<Vec<String>>,
    },
    /// What was handed in is not one program.
    Unusable(Obstacle),
    /// It holds the compiler's message.
    NotCompiled(Vec<String>),
}

impl Outcome {
    pub fn unplayed(reason: Mishap) -> Self {
        Self::Unplayed { reason: reason.into(), games: Vec::new() }
    }

    pub fn is_ok(&self) -> bool {
        matches!(self, Self::Played(verdict) if verdict.is_ok())
    }

    /// The transcript of each game.
    pub fn games(&self) -> &[Vec<String>] {
        match self {
            Self::Played(Verdict { games, .. }) | Self::Unplayed { games, .. } => games,
            Self::Unusable(_) | Self::NotCompiled(_) => &[],
        }
    }
}
