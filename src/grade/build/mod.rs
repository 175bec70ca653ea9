//! From a submission's files to a program to run, or to the compiler's message.
//!
//! Code is built as it was on the student's machine, which is most often Windows, and is given a
//! clock of ours. What that takes is in `host/`, in each language.

mod c;
mod command;
mod java;
mod lack;
mod launch;
mod python;
mod search;
mod sources;
mod tool;
mod windows;

use std::fs;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub use command::TeachersCommand;
pub use launch::{Filling, Habits, Kind, Launch, Variant};
pub use search::ToolFinder;
use sources::Sources;
use tool::Site;
pub use tool::TIME_LIMIT;

use super::code::Language;
use super::obstacle::{Obstacle, Setback};
use super::sandbox::{self, Job, Sandbox};
use super::submission::Files;

/// The machine's tools. Each is found and tried when a student first needs it, so that one which
/// is missing or broken is blamed on no student.
pub struct Builder {
    sandbox: Sandbox,
    /// Where the files of `host/` go.
    folder: PathBuf,
    finder: ToolFinder,
    with: Option<TeachersCommand>,
    c: Found<c::Compiler>,
    cpp: Found<c::Compiler>,
    python: Found<python::Python>,
    java: Found<java::Java>,
}

type Found<T> = OnceLock<Result<T, (io::ErrorKind, String)>>;

impl Builder {
    pub fn new(
        sandbox: Sandbox,
        folder: &Path,
        finder: ToolFinder,
        with: Option<TeachersCommand>,
    ) -> Self {
        let (c, cpp, python, java) = Default::default();
        Self { sandbox, folder: folder.into(), finder, with, c, cpp, python, java }
    }

    /// Builds a submission's `files` in `folder`, under its student's `sandbox`.
    pub fn build(
        &self,
        sandbox: &Sandbox,
        files: &Files,
        folder: &Path,
        variant: Variant,
    ) -> Result<Launch, Setback> {
        let site = Site::new(sandbox.clone(), &files.folder, folder)?;
        let launch = self.build_at(&site, files, variant)?;
        Ok(Launch { set_aside: files.code_other_than(&launch.sources), ..launch })
    }

    fn build_at(&self, site: &Site, files: &Files, variant: Variant) -> Result<Launch, Setback> {
        if let Some(command) = &self.with {
            return command.launch(files, site);
        }
        if let Some(program) = files.lone.as_ref().filter(|it| Language::of(it).is_none()) {
            return ready(files, program, site);
        }
        let sources = Sources::among(files)?;
        let built = match sources.language() {
            Language::C | Language::Cpp => {
                site.allow_programs()?;
                let compiler = |language| self.compiler(language);
                c::build(&sources, variant, compiler, site)
            }
            Language::Python => {
                self.tool(&self.python, "python", python::Python::find)?.build(&sources, site)
            }
            Language::Java => self.tool(&self.java, "java", java::Java::find)?.build(
                &sources,
                variant.habits,
                site,
            ),
        };
        match built {
            Ok(launch) if variant.habits == Habits::Plain => {
                Ok(launch.with_plain_habits().expect("a plain build is not translated"))
            }
            Err(Setback::Theirs(Obstacle::NotCompiled(message, _))) => {
                let lack = lack::of(&sources, &message);
                Err(Obstacle::NotCompiled(message, lack).into())
            }
            other => other,
        }
    }

    fn compiler(&self, language: Language) -> io::Result<&c::Compiler> {
        let (found, name) =
            if language == Language::C { (&self.c, "c") } else { (&self.cpp, "cpp") };
        self.tool(found, name, |finder, site| c::Compiler::find(language, finder, site))
    }

    fn tool<'a, T>(
        &self,
        found: &'a Found<T>,
        name: &str,
        find: impl FnOnce(&ToolFinder, &Site) -> io::Result<T>,
    ) -> io::Result<&'a T> {
        let found = found.get_or_init(|| {
            let folder = self.folder.join(name);
            let site = Site::new(self.sandbox.clone(), &folder.join("files"), &folder);
            site.and_then(|site| find(&self.finder, &site))
                .map_err(|error| (error.kind(), error.to_string()))
        });
        found.as_ref().map_err(|(kind, cause)| io::Error::new(*kind, cause.as_str()))
    }
}

fn ready(files: &Files, program: &Path, site: &Site) -> Result<Launch, Setback> {
    if !files.is_executable {
        return Err(Obstacle::NotExecutable.into());
    }
    site.allow_programs()?;
    // It moves out of the files, which are copied for each game.
    let path = site.built.join(program);
    sandbox::while_nothing_starts(|| fs::copy(files.folder.join(program), &path))?;
    fs::remove_file(files.folder.join(program))?;
    fs::set_permissions(&path, fs::Permissions::from_mode(0o700))?;
    Ok(site.launch(Job { words: vec![path.into()], ..Job::default() }, program, Kind::Ready))
}
