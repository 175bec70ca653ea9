//! What became of one student's work.

use super::doubt::Doubt;
use super::examiner::Examination;
use super::obstacle::Obstacle;
use super::verdict::Verdict;

pub struct Assessment {
    pub outcome: Outcome,
    /// The transcript of each game.
    pub games: Vec<String>,
}

pub enum Outcome {
    Judged(Verdict),
    /// The games proved nothing.
    Doubted(Box<Doubt>),
    /// There was no program to play.
    Unusable(Obstacle),
}

impl From<Examination> for Assessment {
    fn from(examination: Examination) -> Self {
        let games = examination.transcripts();
        let doubted = |doubt| Outcome::Doubted(Box::new(doubt));
        Self { games, outcome: examination.finding.map_or_else(doubted, Outcome::Judged) }
    }
}

impl Assessment {
    pub fn is_ok(&self) -> bool {
        matches!(&self.outcome, Outcome::Judged(verdict) if verdict.is_ok())
    }

    /// Empties each transcript. They are most of a class's memory.
    pub fn forget_games(&mut self) {
        self.games.fill_with(String::new);
    }
}
