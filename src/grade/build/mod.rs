//! From a submission's files to a program to run, or to the compiler's message.
//!
//! Code is built as it was on the student's machine, which is most often Windows, and is given a
//! clock of ours. What that takes is in `host/`, in each language.

mod build_dir;
mod c;
mod command;
mod java;
mod launch;
mod missing;
mod python;
mod search;
mod sources;
mod windows;

use std::fs;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use build_dir::BuildDir;
pub use build_dir::TIME_LIMIT;
pub use command::TeachersCommand;
pub use launch::{AutoInit, Kind, Launch, Platform, Variant};
pub use search::ToolFinder;
use sources::Sources;

use super::error::{GradeError, SubmissionError};
use super::sandbox::{self, Job, Sandbox};
use super::submission::Files;
use super::submission::source_file::Language;

/// Builds submissions with the machine's tools. Each tool is found and tried when a student first
/// needs it, so that one which is missing or broken is blamed on no student.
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

/// A tool, or why it cannot be used. An `io::Error` could not be shared between threads.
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
    ) -> Result<Launch, GradeError> {
        let dir = BuildDir::new(sandbox.clone(), &files.folder, folder)?;
        let launch = self.build_at(&dir, files, variant)?;
        Ok(Launch { set_aside: files.code_other_than(&launch.sources), ..launch })
    }

    fn build_at(
        &self,
        dir: &BuildDir,
        files: &Files,
        variant: Variant,
    ) -> Result<Launch, GradeError> {
        if let Some(command) = &self.with {
            return command.launch(files, dir);
        }
        if let Some(program) = files.lone.as_ref().filter(|file| Language::of(file).is_none()) {
            return ready(files, program, dir);
        }
        let sources = Sources::among(files)?;
        let built = match sources.language() {
            Language::C | Language::Cpp => {
                dir.allow_programs()?;
                let compiler = |language| self.compiler(language);
                c::build(&sources, variant, compiler, dir)
            }
            Language::Python => {
                self.tool(&self.python, "python", python::Python::find)?.build(&sources, dir)
            }
            Language::Java => self.tool(&self.java, "java", java::Java::find)?.build(
                &sources,
                variant.platform,
                dir,
            ),
        };
        match built {
            Ok(launch) if variant.platform == Platform::Native => {
                Ok(launch.as_native().expect("a native build is not translated"))
            }
            Err(GradeError::Submission(SubmissionError::NotCompiled(message, _))) => {
                let missing = missing::of(&sources, &message);
                Err(SubmissionError::NotCompiled(message, missing).into())
            }
            other => other,
        }
    }

    fn compiler(&self, language: Language) -> io::Result<&c::Compiler> {
        let (found, name) =
            if language == Language::C { (&self.c, "c") } else { (&self.cpp, "cpp") };
        self.tool(found, name, |finder, dir| c::Compiler::find(language, finder, dir))
    }

    /// The tool in `found`. The first call looks for it with `find`, in a folder called `name`.
    fn tool<'a, T>(
        &self,
        found: &'a Found<T>,
        name: &str,
        find: impl FnOnce(&ToolFinder, &BuildDir) -> io::Result<T>,
    ) -> io::Result<&'a T> {
        let found = found.get_or_init(|| {
            let folder = self.folder.join(name);
            let dir = BuildDir::new(self.sandbox.clone(), &folder.join("files"), &folder);
            dir.and_then(|dir| find(&self.finder, &dir))
                .map_err(|error| (error.kind(), error.to_string()))
        });
        found.as_ref().map_err(|(kind, cause)| io::Error::new(*kind, cause.as_str()))
    }
}

/// Prepares a `program` that was handed in already built.
fn ready(files: &Files, program: &Path, dir: &BuildDir) -> Result<Launch, GradeError> {
    if !files.is_executable {
        return Err(SubmissionError::NotExecutable.into());
    }
    dir.allow_programs()?;
    // It moves out of the files, which are copied for each game.
    let path = dir.built.join(program);
    sandbox::while_nothing_starts(|| fs::copy(files.folder.join(program), &path))?;
    fs::remove_file(files.folder.join(program))?;
    fs::set_permissions(&path, fs::Permissions::from_mode(0o700))?;
    Ok(dir.launch(Job { words: vec![path.into()], ..Job::default() }, program, Kind::Ready))
}
