//! What a build is asked for, and what it gives.

use std::path::PathBuf;

use crate::check::Rule;
use crate::grade::sandbox::Job;

#[derive(Clone, Copy)]
pub struct Variant {
    pub habits: Habits,
    pub filling: Filling,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Habits {
    /// Those of most students' machines, with all our stand-ins.
    Windows,
    /// This machine's own, with as few stand-ins as lets the program run.
    Plain,
}

/// What a variable holds until it is set. Left to luck, that would differ from machine to machine.
#[derive(Clone, Copy, PartialEq)]
pub enum Filling {
    Rubbish,
    Zeros,
}

/// How to start one program.
#[derive(Clone)]
pub struct Launch {
    /// Its own folder is where each game gets a fresh copy of the `files`.
    pub job: Job,
    pub files: PathBuf,
    pub kind: Kind,
    /// Its source was changed to give it Windows' habits.
    pub is_translated: bool,
    /// The compiler gave each variable a known value to hold until it is set.
    pub fills_variables: bool,
    /// The files of the submission that the program is made of. It starts in the first.
    pub sources: Vec<PathBuf>,
    /// The other code in the submission, which is not graded.
    pub set_aside: Vec<PathBuf>,
    /// The first line of a notebook that we had to drop or replace.
    pub changed_line: Option<String>,
}

#[derive(Clone)]
pub enum Kind {
    /// It was built elsewhere, and has the real clock.
    Ready,
    Hosted,
    /// It is hosted too, and this job turns the addresses after it into files and lines.
    Compiled(Job),
}

impl Launch {
    pub fn is_built(&self) -> bool {
        !matches!(self.kind, Kind::Ready)
    }

    pub fn is_compiled(&self) -> bool {
        matches!(self.kind, Kind::Compiled(_))
    }

    /// The rules that no game of this kind of program can put to the test.
    pub fn untestable_rules(&self) -> Vec<Rule> {
        match self.kind {
            Kind::Ready => vec![Rule::Index, Rule::Unset, Rule::Build],
            Kind::Hosted => vec![Rule::Index, Rule::Unset],
            Kind::Compiled(_) if self.fills_variables => Vec::new(),
            Kind::Compiled(_) => vec![Rule::Unset],
        }
    }

    /// The same program with its host told to keep plain habits. `None` if that takes a new build.
    pub fn with_plain_habits(&self) -> Option<Self> {
        let mut plain = self.clone();
        plain.job.variables.push(("CAMPO_MINADO_PLAIN", "1".into()));
        (!self.is_translated).then_some(plain)
    }
}
