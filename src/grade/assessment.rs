//! What became of one student's work.

use super::obstacle::{Lack, Obstacle};
use super::verdict::{Fault, Gravity, Verdict};

pub enum Assessment {
    Played(Verdict),
    /// The program could not be read or played, which is no proof that it is wrong.
    Unplayed {
        reason: Box<Fault>,
        lack: Option<Lack>,
        games: Vec<String>,
    },
    /// There was no program to play.
    Unusable(Obstacle),
}

impl Assessment {
    pub fn is_ok(&self) -> bool {
        matches!(self, Self::Played(verdict) if verdict.is_ok())
    }

    /// What went wrong in its games, but for the looks.
    pub fn harms(&self) -> impl Iterator<Item = &Fault> {
        let faults = match self {
            Self::Played(verdict) => &verdict.faults[..],
            Self::Unplayed { reason, .. } => std::slice::from_ref(&**reason),
            Self::Unusable(_) => &[],
        };
        faults.iter().filter(|fault| fault.gravity > Gravity::Looks)
    }

    /// The transcript of each game.
    pub fn games(&self) -> &[String] {
        match self {
            Self::Played(Verdict { games, .. }) | Self::Unplayed { games, .. } => games,
            Self::Unusable(_) => &[],
        }
    }

    /// Empties each transcript. They are most of a class's memory.
    pub fn forget_games(&mut self) {
        if let Self::Played(Verdict { games, .. }) | Self::Unplayed { games, .. } = self {
            games.fill_with(String::new);
        }
    }
}
