//! Finding the teacher's tools, and what each needs to read.
//!
//! pyenv, asdf and their like put a script on the PATH, which needs the teacher's home folder. So a
//! tool is asked where it really is. It is not confined then, and sees no submission.

use std::ffi::OsString;
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, Stdio};
use std::{env, io};

use crate::grade::sandbox::{self, Job};

/// It first forgets the current folder, which may be the class's. It then gives its program, the one that a venv is made from, the user's own folder, and then the folders of
/// installed libraries: that user's, and those on PYTHONPATH.
const ASK_PYTHON: &str = "import sys
sys.path = [folder for folder in sys.path if folder.startswith('/')]
import glob, os, site
print(sys.executable, getattr(sys, '_base_executable', ''), site.getuserbase(), sep='\\n')
print(site.getusersitepackages())
for folder in filter(os.path.isabs, os.environ.get('PYTHONPATH', '').split(os.pathsep)):
    if glob.glob(glob.escape(folder) + '/*.dist-info'): print(folder)";

/// A job that runs the command in `line`, and may read its program's installation.
pub fn find(line: &str) -> io::Result<Job> {
    let words = shlex::split(line).filter(|words| !words.is_empty());
    let words =
        words.ok_or_else(|| io::Error::other("it needs a command, with its quotes closed"))?;
    let name = &words[0];
    let missing = match name.contains('/') {
        true => format!("{name} is not a program that can be run"),
        false => format!("there is no {name} on the PATH"),
    };
    let program = absolute(
        which::which(name).map_err(|_| io::Error::new(io::ErrorKind::NotFound, missing))?,
    )?;
    let mut job = match &*program.file_name().unwrap_or_default().to_string_lossy() {
        name if name.starts_with("python") || name.starts_with("pypy") => python(&program),
        "node" => job_for(real(ask(&program, &["-p", "process.execPath"]).trim(), &program)),
        name @ ("java" | "javac") => {
            let option = if name == "java" { "" } else { "-J" };
            let said = ask(&program, &[&format!("{option}-XshowSettings:properties"), "-version"]);
            job_for(real(&format!("{}/bin/{name}", after(&said, "java.home = ")), &program))
        }
        _ => job_for(&program),
    };
    job.words.extend(words[1..].iter().map(OsString::from));
    Ok(job)
}

/// The ways to run a C compiler, best first. A wrapper may add flags that matter, as Nix's does, so
/// it is tried before the compiler behind it.
pub fn compilers(line: &str) -> io::Result<Vec<Job>> {
    let mut wrapper = find(line)?;
    let program = PathBuf::from(&wrapper.words[0]);
    let said = ask(&program, &["-v"]);
    // gcc names itself as it was called, and keeps its parts in PREFIX/libexec/gcc/TARGET/VERSION.
    let prefix = Path::new(after(&said, "COLLECT_LTO_WRAPPER=")).ancestors().nth(5);
    let gcc = prefix.unwrap_or(Path::new("")).join("bin").join(after(&said, "COLLECT_GCC="));
    let clang = Path::new(after(&said, "InstalledDir: ")).join(if line.contains("++") {
        "clang++"
    } else {
        "clang"
    });
    let is_another = |it: &PathBuf| {
        it.is_absolute() && it.is_file() && !same_file::is_same_file(it, &program).unwrap_or(true)
    };
    let Some(mut behind) = [gcc, clang].into_iter().find(is_another).map(job_for) else {
        return Ok(vec![wrapper]);
    };
    behind.words.extend(wrapper.words[1..].iter().cloned());
    wrapper.readable.extend(behind.readable.iter().cloned());
    wrapper.path.extend(behind.path.iter().cloned());
    Ok(vec![wrapper, behind])
}

fn python(program: &Path) -> Job {
    let said = ask(program, &["-c", ASK_PYTHON]);
    let lines: Vec<&str> =
        said.lines().filter(|line| line.is_empty() || line.starts_with('/')).collect();
    let [executable, base, user_base, user_libraries, libraries @ ..] = &lines[..] else {
        return job_for(program);
    };
    let mut job = job_for(real(executable, program));
    job.readable.extend(sandbox::installation(real(base, program)));
    job.readable.extend(
        libraries.iter().chain([user_libraries]).map(PathBuf::from).filter(|it| it.is_dir()),
    );
    job.variables.push(("PYTHONUSERBASE", user_base.into()));
    job.variables.extend(
        env::join_paths(libraries).ok().filter(|it| !it.is_empty()).map(|it| ("PYTHONPATH", it)),
    );
    job
}

fn job_for(program: impl AsRef<Path>) -> Job {
    let program = program.as_ref();
    Job {
        words: vec![program.into()],
        path: program.parent().map(Path::to_owned).into_iter().collect(),
        readable: sandbox::installation(program),
        ..Job::default()
    }
}

/// All that a tool says, its complaints last.
fn ask(program: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(program);
    let output = command.args(arguments).env("LC_ALL", "C").stdin(Stdio::null()).output();
    output.map_or(String::new(), |it| {
        String::from_utf8_lossy(&[it.stdout, it.stderr].concat()).into_owned()
    })
}

fn after<'a>(said: &'a str, start: &str) -> &'a str {
    said.lines().find_map(|line| line.trim().strip_prefix(start)).unwrap_or_default()
}

/// The path that a tool `said` is its own, if that is a file.
fn real<'a>(said: &'a str, asked: &'a Path) -> &'a Path {
    Some(Path::new(said)).filter(|it| it.is_absolute() && it.is_file()).unwrap_or(asked)
}

/// Says which tool an error is about, and how to mend it.
pub fn needed(language: &str, line: &str, variable: Option<&str>, error: &io::Error) -> io::Error {
    let trouble = match error.kind() {
        io::ErrorKind::NotFound => "install it",
        _ => "it is installed, but does not work here. Mend it",
    };
    let advice = variable.map_or(String::new(), |it| format!(", or name another in {it}"));
    io::Error::new(
        error.kind(),
        format!("{language} sources need {line}: {trouble}{advice}: {error}"),
    )
}
