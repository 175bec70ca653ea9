//! The result of grading one student, before any costs are applied.

use std::path::PathBuf;

use super::build::Launch;
use super::error::SubmissionError;
use super::examine::examiner::Examination;
use super::judge::doubt::Doubt;
use super::judge::verdict::Verdict;
use crate::check::Rule;

/// All that the grader found out about one submission.
pub struct Assessment {
    pub outcome: Outcome,
    /// The transcript of each game.
    pub games: Vec<String>,
    /// The file that the program starts in, and the other code that was handed in and not graded.
    pub main_file: PathBuf,
    pub set_aside: Vec<PathBuf>,
    /// The rules that cannot be tested on this kind of program.
    pub untestable: Vec<Rule>,
}

/// How far the grading of a submission got.
pub enum Outcome {
    /// The games gave a verdict.
    Judged(Verdict),
    /// The games proved nothing.
    Doubted(Box<Doubt>),
    /// There was no program to play.
    Unusable(SubmissionError),
}

impl From<Examination> for Assessment {
    fn from(examination: Examination) -> Self {
        let games = examination.transcripts();
        let doubted = |doubt| Outcome::Doubted(Box::new(doubt));
        Self { games, ..Self::new(examination.result.map_or_else(doubted, Outcome::Judged)) }
    }
}

impl Outcome {
    /// Whether the program gave no game, or broke down in one.
    fn is_a_failure(&self) -> bool {
        let Self::Judged(verdict) = self else { return true };
        let mut faults = verdict.charges.iter().flat_map(|charge| &charge.examples);
        faults.any(|fault| fault.kind.runtime_error().is_some())
    }
}

impl Assessment {
    /// An assessment with no games.
    pub fn new(outcome: Outcome) -> Self {
        Self {
            outcome,
            games: Vec::new(),
            main_file: PathBuf::new(),
            set_aside: Vec::new(),
            untestable: Vec::new(),
        }
    }

    /// The assessment of a program that was built as `launch`, and then examined.
    pub fn of(launch: &Launch, examination: Examination) -> Self {
        let mut assessment = Self {
            main_file: launch.sources[0].clone(),
            set_aside: launch.set_aside.clone(),
            untestable: launch.untestable_rules(),
            ..examination.into()
        };
        if let Some(line) = &launch.changed_line
            && assessment.outcome.is_a_failure()
        {
            assessment.outcome = Outcome::Unusable(SubmissionError::NotebookChanged(line.clone()));
        }
        assessment
    }

    /// Whether the program is right.
    pub fn is_ok(&self) -> bool {
        matches!(&self.outcome, Outcome::Judged(verdict) if verdict.is_ok())
    }

    /// Empties each transcript, but keeps their count. Transcripts are most of a class's memory.
    pub fn forget_games(&mut self) {
        self.games.fill_with(String::new);
    }
}
