//! Finding the teacher's tools, and what each needs to read.
//!
//! pyenv, asdf and their like put a script on the PATH, which needs the teacher's home folder. So a
//! tool is run once, unconfined, to ask where it really is. This is the only process that the
//! sandbox does not start. It must never meet a student's file, so it starts in `/`, and no
//! variable that it gets leads to a folder with submissions.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use crate::grade::sandbox::{self, Job, PrivatePaths};

/// The programs in a compiler's `bin` that it runs. Each name may have the target before it.
const BINUTILS: [&str; 7] = ["as", "ld", "ld.bfd", "ld.gold", "ld.lld", "lld", "addr2line"];

/// Looks for tools on the teacher's PATH, and asks them where they are installed.
pub struct ToolFinder {
    private: PrivatePaths,
    /// Our own environment, without the entries that could lead to a student's file.
    environment: BTreeMap<OsString, OsString>,
    /// Our temporary folder.
    work_folder: PathBuf,
}

impl ToolFinder {
    pub fn new(private: PrivatePaths, work_folder: &Path) -> Self {
        let mut environment = BTreeMap::new();
        for (name, value) in env::vars_os() {
            if let Some(value) = without_submissions(&name, &value, &private) {
                environment.insert(name, value);
            }
        }
        Self { private, environment, work_folder: work_folder.into() }
    }

    /// A job that runs the command in `line`, and may read its program's installation.
    pub fn find(&self, line: &str) -> io::Result<Job> {
        let words = shlex::split(line).unwrap_or_default();
        let Some((name, arguments)) = words.split_first() else {
            return Err(io::Error::other("it needs a command, with its quotes closed"));
        };
        let program = self.which(name)?;
        let mut job = match &*program.file_name().unwrap_or_default().to_string_lossy() {
            name if name.starts_with("python") || name.starts_with("pypy") => {
                self.python(&program)?
            }
            "node" => {
                let said = self.ask(&program, &["-p", "process.execPath"]);
                job_for(file_or(said.trim(), &program))
            }
            name @ ("java" | "javac") => {
                let option = if name == "java" { "" } else { "-J" };
                let settings = format!("{option}-XshowSettings:properties");
                let said = self.ask(&program, &[&settings, "-version"]);
                let home = after(&said, "java.home = ");
                job_for(file_or(&format!("{home}/bin/{name}"), &program))
            }
            _ => job_for(&program),
        };
        job.words.extend(arguments.iter().map(OsString::from));
        Ok(job)
    }

    /// The absolute path of the program that `name` stands for. It is never a student's.
    pub fn which(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.environment.get(OsStr::new("PATH"));
        let Ok(program) = which::which_in(name, path, env::current_dir()?) else {
            let cause = if name.contains('/') {
                format!("{name} is not a program that can be run")
            } else {
                format!("there is no {name} on the PATH")
            };
            return Err(io::Error::new(io::ErrorKind::NotFound, cause));
        };
        if self.private.is_in_a_submission(&program) {
            return Err(io::Error::other(format!("{name} is part of a submission")));
        }
        absolute(program)
    }

    /// The ways to run the C compiler in `line`, best first. A wrapper may add flags that matter,
    /// as Nix's does, so it is tried before the compiler behind it.
    pub fn compilers(&self, line: &str) -> io::Result<Vec<Job>> {
        let mut named = self.find(line)?;
        let program = PathBuf::from(&named.words[0]);
        let said = self.ask(&program, &["-v"]);
        let target = after(&said, "Target: ");
        let Some(real) = compiler_behind(&program, &said, line.contains("++")) else {
            named.readable.extend(toolchain(&program, target));
            return Ok(vec![named]);
        };
        let mut behind = job_for(&real);
        behind.readable.extend(toolchain(&real, target));
        behind.words.extend(named.words[1..].iter().cloned());
        // A wrapper is one file. What lies around it is not the compiler's.
        named.readable = [vec![program], behind.readable.clone()].concat();
        named.path.extend(behind.path.iter().cloned());
        Ok(vec![named, behind])
    }

    fn python(&self, program: &Path) -> io::Result<Job> {
        let said = self.ask(program, &["-c", include_str!("host/locate.py")]);
        let executable = file_or(after(&said, "executable: "), program);
        let mut job = job_for(executable);
        job.readable.extend(sandbox::installation(file_or(after(&said, "base: "), program)));
        if let Some(user_base) = values(&said, "user base: ").next() {
            job.variables.push(("PYTHONUSERBASE", user_base.into()));
        }
        job.readable.extend(values(&said, "user site: ").map(PathBuf::from));

        // A folder on PYTHONPATH may hold anything, so the program gets links to its libraries.
        let links = tempfile::tempdir_in(&self.work_folder)?.keep();
        for library in values(&said, "library: ").map(Path::new) {
            let link = links.join(library.file_name().unwrap_or_default());
            if link.symlink_metadata().is_err() {
                symlink(library, link)?;
                job.readable.push(library.into());
            }
        }
        job.variables.push(("PYTHONPATH", links.clone().into()));
        job.readable.push(links);
        Ok(job)
    }

    /// Runs a tool unconfined, and returns its stdout followed by its stderr.
    fn ask(&self, program: &Path, arguments: &[&str]) -> String {
        let mut command = Command::new(program);
        command.args(arguments).current_dir("/").stdin(Stdio::null());
        command.env_clear().envs(&self.environment).env("LC_ALL", "C").env("PWD", "/");
        match command.output() {
            Ok(output) => String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
            Err(_) => String::new(),
        }
    }
}

/// A variable's `value`, less the entries that could lead to a student's file. `None` if no entry
/// is left, since an empty search path means the current folder.
fn without_submissions(name: &OsStr, value: &OsStr, private: &PrivatePaths) -> Option<OsString> {
    if name == "HOME" {
        return Some(value.into());
    }
    let is_a_search_path = name.as_encoded_bytes().ends_with(b"PATH");
    let is_safe = |entry: &PathBuf| {
        if entry.is_absolute() { !private.holds_submissions(entry) } else { !is_a_search_path }
    };
    let entries: Vec<PathBuf> = env::split_paths(value).filter(is_safe).collect();
    if entries.is_empty() { None } else { env::join_paths(entries).ok() }
}

/// The compiler that `program` passes its work to, going by what it `said` to `-v`.
fn compiler_behind(program: &Path, said: &str, is_cpp: bool) -> Option<PathBuf> {
    // gcc names itself as it was called, and keeps its parts in PREFIX/libexec/gcc/TARGET/VERSION.
    let prefix = Path::new(after(said, "COLLECT_LTO_WRAPPER=")).ancestors().nth(5);
    let gcc = prefix.unwrap_or(Path::new("")).join("bin").join(after(said, "COLLECT_GCC="));
    let clang = Path::new(after(said, "InstalledDir: "));
    let clang = clang.join(if is_cpp { "clang++" } else { "clang" });
    [gcc, clang].into_iter().find(|path| {
        let is_the_same = same_file::is_same_file(path, program).unwrap_or(true);
        path.is_absolute() && path.is_file() && !is_the_same
    })
}

/// What a compiler needs besides its libraries: the folder of its `target`, such as
/// `x86_64-conda-linux-gnu`, and the assembler and linker beside it.
fn toolchain(compiler: &Path, target: &str) -> Vec<PathBuf> {
    let Ok(compiler) = compiler.canonicalize() else { return Vec::new() };
    let Some(prefix) = sandbox::prefix_of(&compiler) else { return Vec::new() };
    if target.is_empty() {
        return Vec::new();
    }
    let mut paths = vec![prefix.join(target)];
    for entry in fs::read_dir(prefix.join("bin")).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let tool = name.strip_prefix(target).unwrap_or(&name).trim_start_matches('-');
        if BINUTILS.contains(&tool) || tool.starts_with("clang") || tool == ".cfg" {
            paths.push(entry.path());
        }
    }
    paths
}

fn job_for(program: &Path) -> Job {
    Job {
        words: vec![program.into()],
        path: program.parent().map(Path::to_owned).into_iter().collect(),
        readable: sandbox::installation(program),
        ..Job::default()
    }
}

/// The rest of each line of `said` that starts with `label`.
fn values<'a>(said: &'a str, label: &'a str) -> impl Iterator<Item = &'a str> {
    said.lines().filter_map(move |line| line.trim().strip_prefix(label))
}

/// The rest of the first line of `said` that starts with `label`, or nothing.
fn after<'a>(said: &'a str, label: &'a str) -> &'a str {
    values(said, label).next().unwrap_or_default()
}

/// The path that a tool `said` is its own if that is a file, and otherwise the `fallback`.
fn file_or<'a>(said: &'a str, fallback: &'a Path) -> &'a Path {
    let path = Path::new(said);
    if path.is_absolute() && path.is_file() { path } else { fallback }
}

/// Adds to an `error` which tool it is about, and how to mend it.
pub fn needed(language: &str, line: &str, variable: Option<&str>, error: &io::Error) -> io::Error {
    let trouble = match error.kind() {
        io::ErrorKind::NotFound => "install it",
        _ => "it is installed, but does not work here. Mend it",
    };
    let advice = variable.map_or(String::new(), |name| format!(", or name another in {name}"));
    io::Error::new(
        error.kind(),
        format!("{language} sources need {line}: {trouble}{advice}: {error}"),
    )
}
