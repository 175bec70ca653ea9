//! From sources to a program to run, or to the compiler's message. Nothing is written among them.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Signal, kill_process_group};

use super::code::{Code, Language};
use super::outcome::Outcome;
use super::process;
use super::runner::{Launch, Runner};
use super::sources::Sources;
use super::submission::Obstacle;
use crate::console::text::{as_shown, from_utf8_or_latin1};

pub const TIME_LIMIT: Duration = Duration::from_secs(60);

/// How much of a compiler's message is kept. The first errors are the ones that matter.
const MOST_LINES: usize = 40;
const MOST_BYTES: u64 = 16 << 10;

/// A game is over too soon to gain from more of Java's optimising.
const QUICK_JAVA: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/// The machine's compiler or interpreter for each language that the class uses.
pub struct Tools {
    compilers: BTreeMap<Language, Runner>,
    java: Option<Runner>,
}

/// How a compiler's run ended.
enum Compiled {
    Well,
    Badly(Vec<String>),
    TooSlowly,
}

impl Tools {
    /// Finds and tries each tool, so that one that is missing or broken is blamed on no student.
    pub fn find(languages: &BTreeSet<Language>) -> Result<Self> {
        let mut tools = Self { compilers: BTreeMap::new(), java: None };
        for &language in languages {
            let (name, variable, usual) = match language {
                Language::C => ("C", Some("CC"), "cc"),
                Language::Cpp => ("C++", Some("CXX"), "c++"),
                Language::Python => ("Python", None, "python3"),
                Language::Java => ("Java", None, "javac"),
            };
            let given =
                variable.and_then(|it| std::env::var(it).ok()).filter(|it| !it.trim().is_empty());
            let line = given.as_deref().unwrap_or(usual);
            let advice = variable.map_or(String::new(), |it| format!(", or name another in {it}"));
            tools
                .add(language, line)
                .with_context(|| format!("{name} sources need {line}: install it{advice}"))?;
        }
        Ok(tools)
    }

    fn add(&mut self, language: Language, line: &str) -> Result<()> {
        let compiler = Runner::parse(line)?;
        let folder = process::temporary_folder()?;
        let trial: &[&str] = match language {
            Language::C => &["-x", "c", "trial", "-lm"],
            Language::Cpp => &["-x", "c++", "trial", "-lm"],
            Language::Python | Language::Java => &["--version"],
        };
        fs::write(
            folder.path().join("trial"),
            "#include <stdio.h>\nint main(void) { return 0; }\n",
        )?;
        let compiled =
            compile(&compiler, trial.iter().map(OsString::from).collect(), folder.path())?;
        ensure!(matches!(compiled, Compiled::Well), "it fails even on an empty program");
        if language == Language::Java {
            self.java = Some(Runner::parse("java")?);
        }
        self.compilers.insert(language, compiler);
        Ok(())
    }

    /// Builds a copy of the sources. The inner error is the student's, and the outer one the grader's.
    pub fn build(&self, sources: &Sources) -> io::Result<Result<Launch, Outcome>> {
        let (mut launch, copy) = copied(sources)?;
        let built = copy.with_file_name("built");
        fs::create_dir(&built)?;
        let compiler = &self.compilers[&sources.language()];
        let mut compiled =
            compile(compiler, arguments(sources, &sources.helpers, &copy, &built)?, &copy)?;
        // An old draft with no `main` may have been handed in too.
        if matches!(compiled, Compiled::Badly(_))
            && !sources.helpers.is_empty()
            && let Compiled::Well =
                compile(compiler, arguments(sources, &[], &copy, &built)?, &copy)?
        {
            compiled = Compiled::Well;
        }
        launch.command = match sources.language() {
            Language::C | Language::Cpp => vec![built.join("program").into()],
            Language::Python => {
                [&compiler.words[..], &[copy.join(&sources.main.place).into()]].concat()
            }
            Language::Java => {
                let mut words = self.java.clone().expect("it was found with javac").words;
                words.extend(
                    QUICK_JAVA
                        .into_iter()
                        .chain(["-Dfile.encoding=UTF-8", "-cp"])
                        .map(OsString::from),
                );
                words.extend([built.into(), sources.main.main_class().into()]);
                words
            }
        };
        Ok(match compiled {
            Compiled::Well => Ok(launch),
            Compiled::Badly(message) => Err(Outcome::NotCompiled(message)),
            Compiled::TooSlowly => Err(Outcome::Unusable(Obstacle::SlowBuild)),
        })
    }
}

/// Copies the files, and gives the copy's folder. The launch has no command yet.
pub fn copied(sources: &Sources) -> io::Result<(Launch, PathBuf)> {
    let temporary = process::temporary_folder()?;
    let copy = temporary.path().join("files");
    for file in &sources.files {
        let target = copy.join(&file.place);
        fs::create_dir_all(target.parent().unwrap_or(&copy))?;
        // The copy must be writable, whatever the original's permissions.
        process::patiently(|| io::copy(&mut File::open(&file.path)?, &mut File::create(&target)?))?;
    }
    let folder = copy.join(&sources.main.place).parent().map(Path::to_owned);
    Ok((Launch { command: Vec::new(), folder, _copy: Some(temporary) }, copy))
}

/// What the compiler is told, from the folder of the `copy`.
fn arguments(
    sources: &Sources,
    helpers: &[Code],
    copy: &Path,
    built: &Path,
) -> io::Result<Vec<OsString>> {
    let codes = [&sources.main].into_iter().chain(helpers);
    let mut words: Vec<OsString> = Vec::new();
    match sources.language() {
        Language::C | Language::Cpp => {
            let folders: BTreeSet<&Path> =
                sources.files.iter().filter_map(|file| file.place.parent()).collect();
            words.extend(
                folders
                    .into_iter()
                    .flat_map(|folder| ["-iquote".into(), Path::new(".").join(folder).into()]),
            );
            for code in codes {
                let language = if code.language == Language::C { "c" } else { "c++" };
                words.extend(["-x".into(), language.into(), no_flag(&code.place)]);
            }
            words.extend(["-w".into(), "-lm".into(), "-o".into(), built.join("program").into()]);
        }
        Language::Python => words.extend([
            "-I".into(),
            "-m".into(),
            "py_compile".into(),
            no_flag(&sources.main.place),
        ]),
        Language::Java => {
            words.extend(QUICK_JAVA.map(|option| format!("-J{option}").into()));
            words.extend(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d"].map(OsString::from));
            words.push(built.into());
            for code in codes {
                // `javac` wants each file named for its public class, and in one encoding with no mark.
                let name =
                    format!("{}.java", code.public_class().map_or(code.stem(), String::from));
                let place = code.place.with_file_name(name);
                fs::write(copy.join(&place), code.text.trim_start_matches('\u{feff}'))?;
                words.push(no_flag(&place));
            }
        }
    }
    Ok(words)
}

/// A file's name as a word that no compiler takes for an option, or for a file of options.
fn no_flag(place: &Path) -> OsString {
    let is_plain = place.to_string_lossy().starts_with(char::is_alphanumeric);
    if is_plain { place.into() } else { Path::new(".").join(place).into() }
}

fn compile(compiler: &Runner, arguments: Vec<OsString>, folder: &Path) -> io::Result<Compiled> {
    let logs = process::temporary_folder()?;
    let log = logs.path().join("message");
    let mut group = Group(process::patiently(|| {
        let message = File::create(&log)?;
        let mut command = Command::new(&compiler.words[0]);
        command.args(&compiler.words[1..]).args(&arguments).current_dir(folder).process_group(0);
        command.stdin(Stdio::null()).stdout(message.try_clone()?).stderr(message);
        process::spawning(|| command.spawn())
    })?);
    let started = Instant::now();
    let status = loop {
        process::go_on()?;
        match group.0.try_wait()? {
            Some(status) => break status,
            None if started.elapsed() > TIME_LIMIT => return Ok(Compiled::TooSlowly),
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    };
    if status.success() {
        return Ok(Compiled::Well);
    }
    let mut bytes = Vec::new();
    process::patiently(|| File::open(&log))?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let message = as_shown(from_utf8_or_latin1(&bytes));
    Ok(Compiled::Badly(message.lines().take(MOST_LINES).map(String::from).collect()))
}

/// A compiler and all that it has started, which end when this is dropped.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        _ = self.0.wait();
    }
}
