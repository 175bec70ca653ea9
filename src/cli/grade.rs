//! `campo-minado grade`: play students' programs, and mark them.

use std::ffi::OsString;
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
use crate::check::Problem;
use crate::check::live::Verdict;
use crate::check::live::reports::Form;

#[derive(clap::Args)]
pub struct Args {
    /// The programs to play. They are run as they are: this is no sandbox
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// Run each program with this command, such as python3 or "java -Xss8m"
    #[arg(long, value_name = "COMMAND")]
    with: Option<String>,
    /// The form of the report
    #[arg(long, value_name = "FORM", default_value = "text")]
    report: Form,
    /// The same as --report json
    #[arg(long, conflicts_with = "report")]
    json: bool,
    /// Save the transcript of every game in this folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Count other wording of the fixed lines as a fault, not a warning
    #[arg(long)]
    strict: bool,
    /// The time limit for each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    timeout: Duration,
    /// How many programs are played at once [default: 4 a core, since they mostly wait]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.replace(',', ".").parse().ok().filter(|s| (0.01..=3600.0).contains(s));
    seconds.map(Duration::from_secs_f64).ok_or("use a number of seconds from 0.01 to 3600")
}

pub fn run(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<ExitCode> {
    let lang = common.output_settings().lang;
    let form = if args.json { Form::Json } else { args.report };
    if form.is_for_one_program() && args.programs.len() > 1 {
        return Err(usage_error("the vpl and gradescope reports are for one program"));
    }
    let runner = runner(args.with.as_deref())?;
    platform::prepare()?;
    if let Some(folder) = &args.keep {
        fs::create_dir_all(folder).with_context(|| files::name(folder))?;
    }
    let threads = args.threads.map_or((4 * batch::cores()).min(64), usize::from);
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads.min(args.programs.len())).build()?;
    let progress = batch::progress_bar(Some(args.programs.len()), "programs")?;
    progress.tick();
    let graded = args.programs.par_iter().with_max_len(1).map(|path| {
        let verdict = match command(&runner, path) {
            Ok(command) => platform::grade(command, args)?,
            Err(problem) => Verdict::of(problem),
        };
        progress.inc(1);
        Ok((path.to_string_lossy().into_owned(), verdict))
    });
    let graded: Vec<(String, Verdict)> = pool.install(|| graded.collect::<io::Result<_>>())?;
    progress.finish_and_clear();

    // The verdict stands even if nobody reads the report to its end.
    match form.write(out, lang, &graded) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        result => result?,
    }
    if let Some(folder) = &args.keep {
        keep(folder, &graded)?;
    }
    let all_right = graded.iter().all(|(_, verdict)| verdict.is_ok());
    Ok(if all_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The words of `--with`. Programs run in a folder of their own, so a word that is the path of a
/// file here is made absolute.
fn runner(with: Option<&str>) -> Result<Vec<OsString>> {
    let Some(with) = with else { return Ok(Vec::new()) };
    let words = shlex::split(with).filter(|words| !words.is_empty());
    let words =
        words.ok_or_else(|| usage_error("--with needs a command, with its quotes closed"))?;
    let mut runner = Vec::new();
    for (index, word) in words.into_iter().enumerate() {
        let is_path = Path::new(&word).is_file() && (index > 0 || word.contains('/'));
        runner.push(if is_path { std::path::absolute(word)?.into() } else { word.into() });
    }
    Ok(runner)
}

/// The command that runs the program at `path`, or why there is none.
fn command(runner: &[OsString], path: &Path) -> Result<Vec<OsString>, Problem> {
    let found = path.metadata().and_then(|file| Ok((file, std::path::absolute(path)?)));
    match found {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Problem::NoSuchFile),
        Err(error) => Err(Problem::NotStarted(error.to_string())),
        Ok((file, _)) if runner.is_empty() && file.is_dir() => Err(Problem::IsAFolder),
        Ok((file, _)) if runner.is_empty() && !platform::can_run(&file) => {
            Err(Problem::NotExecutable)
        }
        Ok((_, path)) => Ok([runner, &[path.into()]].concat()),
    }
}

/// Files are named `PROGRAM-NAME-GAME.txt`, with numbers first and last, so that none clash.
fn keep(folder: &Path, graded: &[(String, Verdict)]) -> Result<()> {
    for (place, (name, verdict)) in (1..).zip(graded) {
        let name = Path::new(name).file_name().unwrap_or_default().to_string_lossy();
        let name: String =
            name.chars().take(50).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect();
        for (game, lines) in (1..).zip(&verdict.games) {
            let path = folder.join(format!("{place:02}-{name}-{game:02}.txt"));
            fs::write(&path, lines.join("\n")).with_context(|| files::name(&path))?;
        }
    }
    Ok(())
}

#[cfg(unix)]
mod platform {
    use std::os::unix::fs::PermissionsExt;
    use std::sync::atomic::Ordering;

    use super::*;
    use crate::check::live;

    pub fn prepare() -> Result<()> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
        std::thread::spawn(move || {
            signals.forever().for_each(|_| live::INTERRUPTED.store(true, Ordering::Relaxed))
        });
        Ok(())
    }

    pub fn can_run(file: &fs::Metadata) -> bool {
        file.is_file() && file.permissions().mode() & 0o111 != 0
    }

    pub fn grade(command: Vec<OsString>, args: &Args) -> io::Result<Verdict> {
        live::grade(&live::Executable { command, timeout: args.timeout }, args.strict)
    }
}

#[cfg(not(unix))]
mod platform {
    use super::*;

    const UNSUPPORTED: &str = "grade needs a Unix pseudo-terminal, which this system lacks: run it \
                               under WSL, or use check on a transcript";

    pub fn prepare() -> Result<()> {
        anyhow::bail!(UNSUPPORTED)
    }

    pub fn can_run(file: &fs::Metadata) -> bool {
        file.is_file()
    }

    pub fn grade(_: Vec<OsString>, _: &Args) -> io::Result<Verdict> {
        Err(io::Error::other(UNSUPPORTED))
    }
}
