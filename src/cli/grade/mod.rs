//! `campo-minado grade`: play students' programs, and mark them.

mod args;
mod output;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
pub use args::Args;
use output::{Graded, Output};
use rayon::prelude::*;

use super::batch;
use super::exit::usage_error;
use super::options::CommonArgs;
use crate::console::text::harmless;
use crate::grade::assessment::Assessment;
use crate::grade::build::TeachersCommand;
use crate::grade::grader::Grader;
use crate::grade::interrupt;
use crate::grade::report::wording::LeftOver;
pub use crate::grade::sandbox::launcher::main as launcher;
use crate::grade::sandbox::{self, Sandbox};
use crate::grade::submission::Class;

/// Status 1 means a wrong program, so every error here has the status of a usage error.
pub fn run(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<ExitCode> {
    grade(args, common, out).map_err(|error| match error.downcast_ref::<io::Error>() {
        Some(cause) if cause.kind() == io::ErrorKind::Interrupted => error,
        _ => usage_error(format_args!("{error:#}")),
    })
}

fn grade(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<ExitCode> {
    let output = Output::new(args, common)?;
    let mut paths = args.programs.clone();
    paths.retain(|path| !output.destinations().any(|destination| destination.is_only(path)));
    let class = Class::of(&paths)?;
    output.prepare(&class.students)?;
    let results = grade_all(args, &class)?;

    let assessments = results.iter().map(|result| result.as_ref().ok());
    let graded: Vec<Graded> = class.students.iter().zip(assessments).collect();
    let written = output.write(out, &graded);
    let unfinished = graded.iter().filter(|(_, assessment)| assessment.is_none());
    output.list(
        unfinished.map(|(student, _)| (LeftOver::Unfinished, harmless(&student.name))).collect(),
    );
    written?;
    let is_all_right = results.iter().flatten().all(Assessment::is_ok);
    interrupt::go_on()?;
    match results.into_iter().find_map(Result::err) {
        Some(trouble) => Err(trouble.into()),
        None => Ok(if is_all_right { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}

/// Each student's assessment, or the trouble of ours that kept them from one.
fn grade_all(args: &Args, class: &Class) -> Result<Vec<io::Result<Assessment>>> {
    let with = args.with.as_deref().map(TeachersCommand::parse).transpose().context("--with")?;
    let sandbox = if args.no_sandbox { Sandbox::Open } else { Sandbox::Confined };
    interrupt::catch_signals()?;
    let grader = Grader::new(sandbox, with, args.timeout, args.strict)?;

    let students = &class.students;
    let threads = args.threads.map_or((4 * batch::cores()).min(64), usize::from);
    let threads = threads.min(students.len()).min(sandbox::most_at_once());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let progress = batch::progress_bar(Some(students.len()), "programs")?;
    progress.tick();
    let results = students.par_iter().with_max_len(1).map(|student| {
        let mut assessment = grader.assessment(class, student)?;
        if args.keep.is_none() {
            assessment.forget_games();
        }
        progress.inc(1);
        Ok(assessment)
    });
    let results = pool.install(|| results.collect());
    progress.finish_and_clear();
    Ok(results)
}
