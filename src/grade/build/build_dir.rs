//! Running a compiler or an interpreter on a submission.

use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::launch::{Kind, Launch};
use super::search::ToolFinder;
use crate::grade::error::{GradeError, SubmissionError};
use crate::grade::sandbox::{Ending, Job, Sandbox};

/// How long one run of a compiler may take.
pub const TIME_LIMIT: Duration = Duration::from_secs(60);

/// How many lines of a compiler's message are kept. The first errors are the ones that matter.
const MAX_LINES: usize = 40;

/// How many folders of ours lead to a built file: the run's, the student's, the build's and
/// `built`.
const TEMPORARY_LEVELS: usize = 4;

/// A copy of `job` with more arguments.
pub fn with(job: &Job, words: impl IntoIterator<Item = impl Into<OsString>>) -> Job {
    let mut job = job.clone();
    job.words.extend(words.into_iter().map(Into::into));
    job
}

/// A file's path as an argument that no tool takes for an option, or for a file of options.
pub fn path_argument(place: &Path) -> OsString {
    let is_plain = place.to_string_lossy().starts_with(char::is_alphanumeric);
    if is_plain { place.into() } else { Path::new(".").join(place).into() }
}

/// The folders of one build.
pub struct BuildDir {
    sandbox: Sandbox,
    /// The sources. Tools start in this folder, and may only read it.
    pub files: PathBuf,
    /// The output. Tools write in this folder, and the program may only read it.
    pub built: PathBuf,
    /// The folder in which the program runs.
    pub game: PathBuf,
}

impl BuildDir {
    pub fn new(sandbox: Sandbox, files: &Path, folder: &Path) -> io::Result<Self> {
        let built = folder.join("built");
        fs::create_dir_all(files)?;
        fs::create_dir_all(&built)?;
        Ok(Self { sandbox, files: files.into(), built, game: folder.join("game") })
    }

    /// Writes a file among the sources, replacing any that is there.
    pub fn write(&self, place: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.files.join(place);
        fs::create_dir_all(path.parent().unwrap_or(&self.files))?;
        fs::write(path, bytes)
    }

    /// Fails if no program can run from the output folder, because it is mounted `noexec`.
    pub fn allow_programs(&self) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if rustix::fs::statvfs(&self.built)?.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC)
        {
            let cause = "the temporary folder is mounted noexec, so no program can run there: name another in TMPDIR";
            return Err(io::Error::other(cause));
        }
        Ok(())
    }

    /// Lets a program run Windows' commands for the console, which then do nothing.
    pub fn add_console_commands(&self, finder: &ToolFinder, program: &mut Job) -> io::Result<()> {
        let nothing = finder.which("true")?;
        for name in ["cmd", "cls", "color", "chcp", "title", "mode", "pause"] {
            symlink(&nothing, self.built.join(name))?;
        }
        program.path.push(self.built.clone());
        program.readable.push(self.built.clone());
        Ok(())
    }

    /// The `tool`, set to start among the sources and to write in the output folder.
    pub fn job(&self, tool: &Job) -> Job {
        let mut job = Job { folder: self.files.clone(), own: self.built.clone(), ..tool.clone() };
        job.readable.push(self.files.clone());
        job
    }

    /// Runs a `tool` on a student's files, and returns its output. A failure is the submission's.
    pub fn run(&self, tool: &Job) -> Result<String, GradeError> {
        let finished = self.sandbox.run(&self.job(tool), TIME_LIMIT)?;
        let error = match finished.ending {
            Some(Ending::Status(0)) => return Ok(finished.said),
            None => SubmissionError::SlowBuild,
            Some(Ending::Exceeded(limit)) => SubmissionError::BuildExceeded(limit),
            Some(_) => SubmissionError::NotCompiled(self.message(&finished.said), None),
        };
        Err(error.into())
    }

    /// Runs a `tool` on files of ours, and returns its output. A failure is the machine's.
    pub fn try_out(&self, tool: &Job) -> io::Result<String> {
        self.run(tool).map_err(|error| match error {
            GradeError::Grader(error) => error,
            GradeError::Submission(SubmissionError::NotCompiled(lines, _)) if !lines.is_empty() => {
                io::Error::other(format!("it fails even on an empty program ({})", lines[0]))
            }
            GradeError::Submission(_) => io::Error::other("it fails even on an empty program"),
        })
    }

    /// The first lines of what a compiler `said`, without our temporary folders, whose names differ
    /// from run to run.
    fn message(&self, said: &str) -> Vec<String> {
        let mut said = said.to_owned();
        for folder in
            [&*self.files].into_iter().chain(self.built.ancestors().take(TEMPORARY_LEVELS))
        {
            said = said.replace(&format!("{}/", folder.display()), "");
        }
        // gcc remarks on those of our flags that are meant for other compilers.
        let lines = said.lines().filter(|line| !line.contains("unrecognized command-line option"));
        lines.take(MAX_LINES).map(String::from).collect()
    }

    /// The launch of a `program` that starts in the folder of the file at `place`.
    pub fn launch(&self, program: Job, place: &Path, kind: Kind) -> Launch {
        let folder = self.game.join(place.parent().unwrap_or(Path::new("")));
        let mut job = Job { folder, own: self.game.clone(), ..program };
        job.readable.push(self.built.clone());
        Launch {
            job,
            files: self.files.clone(),
            kind,
            is_translated: false,
            fills_variables: false,
            sources: vec![place.into()],
            set_aside: Vec::new(),
            changed_line: None,
        }
    }
}
