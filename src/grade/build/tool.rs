//! Running a compiler or an interpreter on a submission.

use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::launch::{Kind, Launch};
use super::search::ToolFinder;
use crate::grade::obstacle::{Obstacle, Setback};
use crate::grade::sandbox::{Ending, Job, Sandbox};

pub const TIME_LIMIT: Duration = Duration::from_secs(60);

/// The first errors are the ones that matter.
const MOST_LINES: usize = 40;

/// The same job with more `words`.
pub fn with(job: &Job, words: impl IntoIterator<Item = impl Into<OsString>>) -> Job {
    let mut job = job.clone();
    job.words.extend(words.into_iter().map(Into::into));
    job
}

/// A file's name as a word that no tool takes for an option, or for a file of options.
pub fn no_flag(place: &Path) -> OsString {
    let is_plain = place.to_string_lossy().starts_with(char::is_alphanumeric);
    if is_plain { place.into() } else { Path::new(".").join(place).into() }
}

/// The folders of one build.
pub struct Site {
    sandbox: Sandbox,
    /// Tools start here, and may only read.
    pub files: PathBuf,
    /// Tools write here, and the program may only read.
    pub built: PathBuf,
    /// The program runs here.
    pub game: PathBuf,
}

impl Site {
    pub fn new(sandbox: Sandbox, files: &Path, folder: &Path) -> io::Result<Self> {
        let built = folder.join("built");
        fs::create_dir_all(files)?;
        fs::create_dir_all(&built)?;
        Ok(Self { sandbox, files: files.into(), built, game: folder.join("game") })
    }

    /// Writes one of the files, or writes it again.
    pub fn write(&self, place: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.files.join(place);
        fs::create_dir_all(path.parent().unwrap_or(&self.files))?;
        fs::write(path, bytes)
    }

    /// It is an error if no program that is put here could run.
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

    /// The job of a tool that works here.
    pub fn job(&self, tool: &Job) -> Job {
        let mut job = Job { folder: self.files.clone(), own: self.built.clone(), ..tool.clone() };
        job.readable.push(self.files.clone());
        job
    }

    /// Runs a tool, and gives what it said.
    pub fn run(&self, tool: &Job) -> Result<String, Setback> {
        let finished = self.sandbox.run(&self.job(tool), TIME_LIMIT)?;
        let obstacle = match finished.ending {
            Some(Ending::Status(0)) => return Ok(finished.said),
            None => Obstacle::SlowBuild,
            Some(Ending::Passed(bound)) => Obstacle::BuildPassed(bound),
            Some(_) => Obstacle::NotCompiled(self.message(&finished.said), None),
        };
        Err(obstacle.into())
    }

    /// Runs a tool on files of ours, so that a failure is the machine's.
    pub fn try_out(&self, tool: &Job) -> io::Result<String> {
        self.run(tool).map_err(|setback| match setback {
            Setback::Ours(error) => error,
            Setback::Theirs(Obstacle::NotCompiled(lines, _)) if !lines.is_empty() => {
                io::Error::other(format!("it fails even on an empty program ({})", lines[0]))
            }
            Setback::Theirs(_) => io::Error::other("it fails even on an empty program"),
        })
    }

    /// The names of temporary folders are left out, since they differ from run to run.
    fn message(&self, said: &str) -> Vec<String> {
        let mut said = said.to_owned();
        for folder in [&*self.files].into_iter().chain(self.built.ancestors().take(4)) {
            said = said.replace(&format!("{}/", folder.display()), "");
        }
        // gcc remarks on those of our flags that are meant for other compilers.
        let lines = said.lines().filter(|line| !line.contains("unrecognized command-line option"));
        lines.take(MOST_LINES).map(String::from).collect()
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
