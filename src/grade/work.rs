//! Deciding how each student's work is run, and taking it through the stages.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, absolute};
use std::time::Duration;

use super::build::{self, Tools};
use super::code::Language;
use super::live::{self, Executable};
use super::outcome::Outcome;
use super::runner::{Launch, Runner, is_executable};
use super::sources::Sources;
use super::submission::{Obstacle, Student};
use crate::check::Mishap;

pub enum Work {
    /// It is run as it is.
    Program(Launch),
    ToBuild(Sources),
    /// A Python program in a folder, to be run by the teacher's own command.
    ToInterpret(Sources, Runner),
    /// There is nothing to run.
    Settled(Outcome),
}

impl Work {
    /// `class` has every student's paths, and `with` is the teacher's command.
    pub fn of(student: &Student, class: &BTreeSet<&Path>, with: Option<&Runner>) -> Self {
        let path = &student.paths[0];
        let is_one_file = student.paths.len() == 1 && !path.is_dir();
        let is_source = Language::of(path).is_some() && path.exists() && !is_a_script(path);
        match with {
            Some(runner) => match Sources::among(&student.paths) {
                Ok(sources) if !is_one_file && sources.language() == Language::Python => {
                    Self::ToInterpret(sources, runner.clone())
                }
                _ => Self::program(runner.command(path)),
            },
            None if !is_one_file => Self::sources(Sources::among(&student.paths)),
            None if is_source => Self::sources(Sources::starting_in(path, class)),
            None if is_executable(path) && !super::submission::is_archive(path) => {
                Self::program(absolute(path).map(|path| vec![path.into()]))
            }
            None if student.id.is_some() && path.exists() => {
                Self::sources(Sources::among(&student.paths))
            }
            None => match path.metadata() {
                Ok(_) => Self::Settled(Outcome::unplayed(Mishap::NotExecutable)),
                Err(error) => Self::program(Err(error)),
            },
        }
    }

    fn program(command: io::Result<Vec<std::ffi::OsString>>) -> Self {
        let mishap = match command {
            Ok(command) => return Self::Program(Launch::of(command)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Mishap::NoSuchFile,
            Err(error) => Mishap::NotStarted(error.to_string()),
        };
        Self::Settled(Outcome::unplayed(mishap))
    }

    fn sources(found: Result<Sources, Obstacle>) -> Self {
        found.map_or_else(|obstacle| Self::Settled(Outcome::Unusable(obstacle)), Self::ToBuild)
    }

    /// The language whose compiler it needs.
    pub fn language(&self) -> Option<Language> {
        if let Self::ToBuild(sources) = self { Some(sources.language()) } else { None }
    }

    /// Builds it if need be, and plays it. An error is the grader's own.
    pub fn outcome(self, tools: &Tools, timeout: Duration, strict: bool) -> io::Result<Outcome> {
        let launch = match self {
            Self::Settled(outcome) => return Ok(outcome),
            Self::Program(launch) => launch,
            Self::ToBuild(sources) => match tools.build(&sources)? {
                Ok(launch) => launch,
                Err(outcome) => return Ok(outcome),
            },
            Self::ToInterpret(sources, runner) => {
                let (launch, copy) = build::copied(&sources)?;
                Launch { command: runner.command(&copy.join(&sources.main.place))?, ..launch }
            }
        };
        live::examine(&Executable::new(&launch, timeout), strict)
    }
}

/// Whether a source is a program too, whose first line names an interpreter that exists.
fn is_a_script(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = |file: std::fs::File| file.take(200).read_to_end(&mut start);
    if !is_executable(path) || std::fs::File::open(path).and_then(read).is_err() {
        return false;
    }
    let start = String::from_utf8_lossy(&start);
    let line = start.split('\n').next().and_then(|line| line.strip_prefix("#!"));
    line.is_some_and(|line| {
        !line.contains('\r') && Runner::parse(line.trim_start_matches("/usr/bin/env")).is_ok()
    })
}
