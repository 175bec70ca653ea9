//! `campo-minado check`: grade a Minesweeper from its output.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use super::exit::{self, usage_error};
use super::file_kind::FileKind;
use super::files::{self, Input};
use super::options::CommonArgs;
use crate::check::{self, Finding, Report, Rule, wording as text};
use crate::console::text::wrapped;
use crate::console::{Lang, say};
use crate::store::replay::quoted;
use crate::transcript::MAX_BYTES;

#[derive(clap::Args)]
#[command(next_help_heading = "The game")]
pub struct Args {
    /// The program's output; - for standard input
    #[arg(help_heading = None)]
    file: PathBuf,
    /// What was fed to the program [default: read from the output, after the prompts]
    #[arg(long, value_name = "SCRIPT")]
    input: Option<PathBuf>,
    /// Count other wording of the fixed lines as a fault, not a warning
    #[arg(long)]
    strict: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    #[arg(help_heading = "Output")]
    json: bool,
}

pub fn run(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<ExitCode> {
    let lang = common.report_lang(args.json);
    if args.file == Path::new("-") && args.input.as_ref() == Some(&args.file) {
        return Err(usage_error("FILE and --input cannot both be standard input"));
    }
    if FileKind::by_name(&args.file) == Some(FileKind::Program) {
        bail!(use_grade(lang, &args.file));
    }
    let script = args.input.as_deref().map(read_script).transpose()?;
    let mut input = Input::open(&args.file)?;
    let reports = check::check(&mut input, script.as_deref(), args.strict)
        .with_context(|| files::name(&args.file))?;
    if reports[0].broke(Rule::NoGame)
        && let Some(kind) = input.kind(&args.file)
    {
        let file = files::name(&args.file);
        exit::warn(format_args!("campo-minado: {file} is {}: {}", kind.name(), kind.advice()));
    }
    for (number, report) in (1..).zip(&reports) {
        if args.json {
            exit::write_json(out, &Json::new(lang, report))?;
            continue;
        }
        if reports.len() > 1 {
            writeln!(out, "{}", text::game_heading(lang, number, reports.len()))?;
        }
        text::report(lang, report)
            .iter()
            .try_for_each(|line| writeln!(out, "{}", wrapped(line)))?;
    }
    let ok = reports.iter().all(|report| report.faults.is_empty());
    Ok(if ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn use_grade(lang: Lang, program: &Path) -> String {
    let file = quoted(program);
    say!(
        lang,
        "conferir serve para a saída de um jogo. Para um programa, use:\n  campo-minado avaliar {file}",
        "check takes the output of a game. For a program, use:\n  campo-minado grade {file}"
    )
}

#[derive(Serialize)]
struct Json {
    exercised: Vec<&'static str>,
    faults: Vec<FindingJson>,
    finished: bool,
    ok: bool,
    warnings: Vec<FindingJson>,
}

impl Json {
    fn new(lang: Lang, report: &Report) -> Self {
        Self {
            ok: report.faults.is_empty(),
            finished: report.finished,
            faults: listed(lang, &report.faults),
            warnings: listed(lang, &report.warnings),
            exercised: report.exercised.iter().map(|rule| rule.name()).collect(),
        }
    }
}

#[derive(Serialize)]
struct FindingJson {
    line: usize,
    message: String,
    rule: &'static str,
}

fn listed(lang: Lang, findings: &[Finding]) -> Vec<FindingJson> {
    let listed = findings.iter().map(|Finding { line, kind }| FindingJson {
        line: *line,
        message: text::finding(lang, kind),
        rule: kind.rule().name(),
    });
    listed.collect()
}

fn read_script(path: &Path) -> Result<Vec<u8>> {
    let mut script = Vec::new();
    Input::open(path)?
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut script)
        .with_context(|| files::name(path))?;
    ensure!(
        script.len() <= MAX_BYTES,
        "{}: the script is over {} MiB",
        files::name(path),
        MAX_BYTES >> 20
    );
    Ok(script)
}
