//! `campo-minado grade`: play students' programs, and mark them.

mod args;
mod output;
mod progress;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result};
pub use args::Args;
use output::{Graded, Output};
use progress::Event;

use super::exit::usage_error;
use super::options::CommonArgs;
use super::{batch, files};
use crate::console::Lang;
use crate::grade::assessment::Assessment;
use crate::grade::grader::{Grader, Options};
use crate::grade::sandbox;
use crate::grade::sandbox::interrupt;
pub use crate::grade::sandbox::launcher::main as launcher;
use crate::grade::submission::Class;

/// Runs `grade`. Status 1 means a wrong program, so every error here gets the status of a usage
/// error.
pub fn run(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<ExitCode> {
    grade(args, common, out).map_err(|error| match error.downcast_ref::<io::Error>() {
        Some(cause) if cause.kind() == io::ErrorKind::Interrupted => error,
        _ => usage_error(format_args!("{error:#}")),
    })
}

fn grade(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<ExitCode> {
    for path in &args.programs {
        path.symlink_metadata().with_context(|| files::name(path))?;
    }

    let output = Output::new(args, common)?;
    let mut paths = args.programs.clone();
    paths.retain(|path| !output.destinations().any(|destination| destination.is_only(path)));
    let class = Class::of(&paths)?;
    output.prepare(&class.students)?;
    let results = grade_all(args, &class, output.readers_lang())?;

    let assessments = results.iter().map(|result| result.as_ref().ok());
    let graded: Vec<Graded> = class.students.iter().zip(assessments).collect();
    output.write(out, &graded)?;
    let is_all_right = results.iter().flatten().all(Assessment::is_ok);
    interrupt::check()?;
    match results.into_iter().find_map(Result::err) {
        Some(trouble) => Err(trouble.into()),
        None => Ok(if is_all_right { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}

/// Grades the students in parallel. An error in a student's place is the grader's own.
fn grade_all(args: &Args, class: &Class, lang: Lang) -> Result<Vec<io::Result<Assessment>>> {
    interrupt::catch_signals()?;
    let options = Options {
        is_confined: !args.no_sandbox,
        with: args.with.as_deref(),
        timeout: args.timeout,
        strict: args.strict,
    };
    let teachers_files = [&args.worksheet, &args.feedback, &args.keep];
    let teachers_files: Vec<&Path> =
        teachers_files.into_iter().filter_map(Option::as_deref).collect();
    let grader = Grader::new(class, &teachers_files, &options)?;

    let students = &class.students;
    let threads = args.threads.map_or((4 * batch::cores()).min(64), usize::from);
    let threads = threads.min(students.len()).min(sandbox::most_at_once());
    let pool = rayon_core::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let (sender, events) = mpsc::channel();
    let grade = move |&(place, student): &_| {
        _ = sender.send(Event::Started(place));
        let mut assessment = grader.assessment(class, student);
        if args.keep.is_none() {
            assessment.iter_mut().for_each(Assessment::forget_games);
        }
        _ = sender.send(Event::Finished(place));
        assessment
    };
    Ok(thread::scope(|scope| {
        scope.spawn(|| progress::tell(lang, students, events));
        batch::map(&pool, &Vec::from_iter(students.iter().enumerate()), 1, grade)
    }))
}
