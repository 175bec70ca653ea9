//! `campo-minado grade`: play students' programs, and mark them.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::exit::usage_error;
use super::options::CommonArgs;
use super::{batch, files};
use crate::check::Rule;
use crate::console::Lang;
use crate::grade;
use crate::grade::build::Tools;
use crate::grade::outcome::Outcome;
use crate::grade::report::{Form, Sheet, feedback};
use crate::grade::rubric::{RULES, Rubric};
use crate::grade::runner::Runner;
use crate::grade::submission::{self, Student};
use crate::grade::work::Work;

#[derive(clap::Args)]
pub struct Args {
    /// One for each student: a C, C++, Python or Java source, a folder that holds one, or a program.
    /// It runs with your rights: this is no sandbox
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// What breaking a rule costs, in points of 100. It may be repeated
    #[arg(long, value_name = "RULE=POINTS", value_parser = parse_cost, help_heading = "The mark")]
    cost: Vec<(Rule, u32)>,
    /// The mark of a right program
    #[arg(long, value_name = "N", default_value = "100", value_parser = parse_scale)]
    #[arg(help_heading = "The mark")]
    out_of: f64,
    /// Count other wording of the fixed lines as a fault, not a warning
    #[arg(long, help_heading = "The mark")]
    strict: bool,
    /// The form of the report
    #[arg(long, value_name = "FORM", default_value = "text", help_heading = "Output")]
    report: Form,
    /// The same as --report json
    #[arg(long, conflicts_with = "report", help_heading = "Output")]
    json: bool,
    /// Write each student's mark and faults to a text file in this folder
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    feedback: Option<PathBuf>,
    /// Save the transcript of every game in this folder
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    keep: Option<PathBuf>,
    /// Run each program with this command, such as node or "java -Xss8m"
    #[arg(long, value_name = "COMMAND", help_heading = "The run")]
    with: Option<String>,
    /// The time limit for each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    #[arg(help_heading = "The run")]
    timeout: Duration,
    /// How many programs are played at once [default: 4 a core, since they mostly wait]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    #[arg(help_heading = "The run")]
    threads: Option<u16>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.replace(',', ".").parse().ok().filter(|s| (0.01..=3600.0).contains(s));
    seconds.map(Duration::from_secs_f64).ok_or("use a number of seconds from 0.01 to 3600")
}

fn parse_scale(text: &str) -> Result<f64, &'static str> {
    let scale =
        text.replace(',', ".").parse().ok().filter(|scale| (1.0..=10_000.0).contains(scale));
    scale.ok_or("use a number from 1 to 10000")
}

fn parse_cost(text: &str) -> Result<(Rule, u32), String> {
    let (name, points) = text.split_once('=').ok_or("write RULE=POINTS, as in repeat=25")?;
    let rule = RULES.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(name.trim()));
    let rule = rule.ok_or_else(|| format!("the rules are {}", RULES.map(Rule::name).join(", ")))?;
    let points = points.trim().parse().ok().filter(|points| *points <= 100);
    Ok((rule, points.ok_or("the points are a whole number from 0 to 100, whatever --out-of says")?))
}

pub fn run(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<ExitCode> {
    let form = if args.json { Form::Json } else { args.report };
    let students = students(args)?;
    if form.is_for_one_program() && students.len() > 1 {
        return Err(usage_error("the vpl and gradescope reports are for one program"));
    }
    let feedback_paths = match &args.feedback {
        Some(folder) => feedback::paths(folder, &students).map_err(usage_error)?,
        None => Vec::new(),
    };
    let graded = grade_all(args, &students)?;

    let rubric = Rubric { costs: args.cost.iter().copied().collect(), out_of: args.out_of };
    let sheets = |lang| -> Vec<Sheet> {
        graded
            .iter()
            .map(|(student, outcome)| Sheet::new(lang, student, outcome, &rubric))
            .collect()
    };
    let lang =
        if form == Form::CsvBr { Lang::PtAccented } else { common.report_lang(form != Form::Text) };
    // The verdict stands even if nobody reads the report to its end.
    match form.write(out, lang, &sheets(lang)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        result => result?,
    }
    let lang = common.report_lang(true).accented();
    for (path, sheet) in feedback_paths.iter().zip(sheets(lang)) {
        feedback::write(path, lang, &sheet)?;
    }
    if let Some(folder) = &args.keep {
        keep(folder, &graded)?;
    }
    let all_right = graded.iter().all(|(_, outcome)| outcome.is_ok());
    Ok(if all_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn students(args: &Args) -> Result<Vec<Student>> {
    let is_earlier_feedback = |path: &Path| {
        let folder = args.feedback.as_deref();
        folder.is_some_and(|folder| same_file::is_same_file(folder, path).unwrap_or(false))
            && feedback::is_all_feedback(path)
    };
    let mut paths = args.programs.clone();
    paths.retain(|path| !is_earlier_feedback(path));
    submission::students(&paths).map_err(usage_error)
}

fn grade_all<'a>(args: &Args, students: &'a [Student]) -> Result<Vec<(&'a Student, Outcome)>> {
    let with = args.with.as_deref().map(Runner::parse).transpose();
    let with = with.map_err(|error| usage_error(format_args!("--with: {error}")))?;
    grade::catch_signals()?;
    grade::temporary_folder()?;
    let class: BTreeSet<&Path> =
        students.iter().flat_map(|it| &it.paths).map(PathBuf::as_path).collect();
    let works: Vec<Work> =
        students.iter().map(|student| Work::of(student, &class, with.as_ref())).collect();
    let tools = Tools::find(&works.iter().filter_map(Work::language).collect());
    let tools = tools.map_err(|error| usage_error(format_args!("{error:#}")))?;
    for folder in args.keep.iter().chain(&args.feedback) {
        fs::create_dir_all(folder).with_context(|| files::name(folder))?;
    }

    let threads = args.threads.map_or((4 * batch::cores()).min(64), usize::from);
    let threads = threads.min(students.len()).min(grade::most_at_once());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let progress = batch::progress_bar(Some(students.len()), "programs")?;
    progress.tick();
    let graded = students.par_iter().zip(works).with_max_len(1).map(|(student, work)| {
        let outcome = work.outcome(&tools, args.timeout, args.strict);
        progress.inc(1);
        let trouble =
            || format!("no marks were given: grading {} failed", files::name(&student.paths[0]));
        Ok((student, outcome.with_context(trouble)?))
    });
    let graded = pool.install(|| graded.collect());
    progress.finish_and_clear();
    graded
}

/// Files are named `PROGRAM-NAME-GAME.txt`, with numbers first and last, so that none clash.
fn keep(folder: &Path, graded: &[(&Student, Outcome)]) -> Result<()> {
    for (place, (student, outcome)) in (1..).zip(graded) {
        let name = student.paths[0].file_name().unwrap_or_default().to_string_lossy();
        let name: String =
            name.chars().take(50).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
        for (game, lines) in (1..).zip(outcome.games()) {
            let path = folder.join(format!("{place:02}-{name}-{game:02}.txt"));
            fs::write(&path, lines.join("\n")).with_context(|| files::name(&path))?;
        }
    }
    Ok(())
}
