//! Commands: those that the teacher gives, and those that run a program.

use std::ffi::{OsStr, OsString};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf, absolute};
use std::{env, io};

use anyhow::{Result, anyhow, ensure};
use tempfile::TempDir;

/// How to start one program.
pub struct Launch {
    pub command: Vec<OsString>,
    /// Where it runs. Without one, each game gets an empty folder.
    pub folder: Option<PathBuf>,
    /// The copy of its files, which goes when this does.
    pub _copy: Option<TempDir>,
}

impl Launch {
    pub fn of(command: Vec<OsString>) -> Self {
        Self { command, folder: None, _copy: None }
    }
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// A command whose program exists, and that works from any folder.
#[derive(Clone)]
pub struct Runner {
    pub words: Vec<OsString>,
    /// Where Java looks for a class, if the command says.
    class_path: Vec<PathBuf>,
}

impl Runner {
    pub fn parse(line: &str) -> Result<Self> {
        let typed = shlex::split(line).filter(|words| !words.is_empty());
        let typed = typed.ok_or_else(|| anyhow!("it needs a command, with its quotes closed"))?;
        let mut runner = Self { words: vec![program(&typed[0])?], class_path: Vec::new() };
        for (before, word) in typed.iter().zip(&typed[1..]) {
            let is_path =
                Path::new(word).is_file() || (word.contains('/') && Path::new(word).exists());
            let word = match word.strip_prefix("--class-path=") {
                Some(list) => [OsStr::new("--class-path="), &runner.set_class_path(list)?]
                    .join(OsStr::new("")),
                None if ["-cp", "-classpath", "--class-path"].contains(&&**before) => {
                    runner.set_class_path(word)?
                }
                None if is_path => absolute(word)?.into(),
                None => word.into(),
            };
            runner.words.push(word);
        }
        Ok(runner)
    }

    fn set_class_path(&mut self, list: &str) -> Result<OsString> {
        let entries = env::split_paths(list).map(|entry| absolute(Path::new(".").join(entry)));
        self.class_path = entries.collect::<io::Result<_>>()?;
        Ok(env::join_paths(&self.class_path)?)
    }

    /// The command that runs `path`, which with a class path may also be a class or its file.
    pub fn command(&self, path: &Path) -> io::Result<Vec<OsString>> {
        let last = match self.class_named(path) {
            Some(class) => class.into(),
            None => path.metadata().and_then(|_| absolute(path))?.into(),
        };
        Ok([&self.words[..], &[last]].concat())
    }

    fn class_named(&self, path: &Path) -> Option<String> {
        let name = path.to_str()?;
        let file = absolute(name.strip_suffix(".class").unwrap_or(name)).ok()?;
        self.class_path.iter().find_map(|entry| {
            let is_class = |inside: &str| entry.join(format!("{inside}.class")).is_file();
            let is_in_a_jar = entry.is_file() && !path.exists();
            match file.strip_prefix(entry).ok().and_then(Path::to_str) {
                Some(inside) if is_class(inside) => Some(inside.replace('/', ".")),
                _ => (is_in_a_jar || is_class(&name.replace('.', "/"))).then(|| name.to_owned()),
            }
        })
    }
}

/// The program as it must be named from another folder.
fn program(name: &str) -> Result<OsString> {
    if name.contains('/') {
        ensure!(is_executable(Path::new(name)), "{name} is not a program that can be run");
        return Ok(absolute(name)?.into());
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    let found =
        env::split_paths(&folders).map(|folder| folder.join(name)).find(|it| is_executable(it));
    Ok(absolute(found.ok_or_else(|| anyhow!("there is no {name} on the PATH"))?)?.into())
}
