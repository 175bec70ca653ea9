//! Checking a Python program, and running it with our host.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, io};

use super::build_dir::{BuildDir, path_argument, with};
use super::launch::{Kind, Launch};
use super::missing;
use super::search::{self, ToolFinder};
use super::sources::Sources;
use crate::grade::error::{GradeError, SubmissionError};
use crate::grade::sandbox::Job;
use crate::grade::submission::source_file::SourceFile;

/// An interpreter that was found to work.
pub struct Python {
    interpreter: Job,
    /// The folder that holds our scripts.
    host: PathBuf,
}

impl Python {
    pub fn find(finder: &ToolFinder, dir: &BuildDir) -> io::Result<Self> {
        Self::try_out(finder, dir)
            .map_err(|error| search::needed("Python", "python3", None, &error))
    }

    fn try_out(finder: &ToolFinder, dir: &BuildDir) -> io::Result<Self> {
        let mut interpreter = finder.find("python3")?;
        dir.write("check.py", include_str!("host/check.py"))?;
        dir.write("site/sitecustomize.py", include_str!("host/sitecustomize.py"))?;
        dir.try_out(&with(&interpreter, ["check.py", "site/sitecustomize.py"]))?;
        dir.add_console_commands(finder, &mut interpreter)?;
        interpreter.readable.push(dir.files.clone());
        Ok(Self { interpreter, host: dir.files.clone() })
    }

    /// Checks that the program compiles and finds its imports, and replaces a notebook's magics.
    pub fn build(&self, sources: &Sources, dir: &BuildDir) -> Result<Launch, GradeError> {
        sources.save(&dir.files)?;
        let place = &sources.main.place;
        let check =
            with(&self.interpreter, [self.host.join("check.py").into(), path_argument(place)]);
        let said = match dir.run(&check) {
            Err(GradeError::Submission(SubmissionError::NotCompiled(message, missing))) => {
                let magics = magics(&message.join("\n"));
                return Err(match changed_line(&sources.main, &magics) {
                    Some(line) => SubmissionError::NotebookChanged(line).into(),
                    None => SubmissionError::NotCompiled(message, missing).into(),
                });
            }
            other => other?,
        };
        let magics = magics(&said);
        Sources { main: with_lines(&sources.main, &magics), others: Vec::new() }
            .save(&dir.files)?;
        // A Python 2 program may compile as Python 3, and still cannot read its first answer.
        if missing::is_python_2(sources) {
            return Err(SubmissionError::NotCompiled(Vec::new(), None).into());
        }
        let mut job = with(&with(&self.interpreter, ["-B"]), [dir.game.join(place)]);
        let theirs = job.variables.iter().filter(|(name, _)| *name == "PYTHONPATH");
        let folders = [self.host.join("site")]
            .into_iter()
            .chain(theirs.flat_map(|(_, value)| env::split_paths(value)));
        let path = env::join_paths(folders).map_err(io::Error::other)?;
        // numpy would start a thread for each core.
        job.variables.extend([("PYTHONPATH", path), ("OPENBLAS_NUM_THREADS", "1".into())]);
        Ok(Launch {
            changed_line: changed_line(&sources.main, &magics),
            sources: sources.in_use().iter().map(|code| code.place.clone()).collect(),
            ..dir.launch(job, place, Kind::Hosted)
        })
    }
}

/// The Python to put in place of each of a notebook's magics, by line number, as `check.py` `said`.
fn magics(said: &str) -> BTreeMap<usize, String> {
    let mut magics = BTreeMap::new();
    for rest in said.lines().filter_map(|line| line.strip_prefix("magic ")) {
        if let Some((number, code)) = rest.split_once(' ')
            && let Ok(number) = number.parse()
        {
            magics.insert(number, code.into());
        }
    }
    magics
}

/// The first line of `code` that does not run here as it does in a notebook. An exported notebook
/// calls its magics through `get_ipython`.
fn changed_line(code: &SourceFile, magics: &BTreeMap<usize, String>) -> Option<String> {
    let mut lines = (1..).zip(code.text.lines());
    let (_, line) = lines
        .find(|(number, line)| magics.contains_key(number) || line.contains("get_ipython()"))?;
    Some(line.trim().into())
}

/// The same `code` with the `replacements` on their lines, indented as those were.
fn with_lines(code: &SourceFile, replacements: &BTreeMap<usize, String>) -> SourceFile {
    let mut text = String::new();
    for (number, line) in (1..).zip(code.text.split_inclusive('\n')) {
        let indent = &line[..line.len() - line.trim_start().len()];
        match replacements.get(&number) {
            Some(replacement) => text += &format!("{indent}{replacement}\n"),
            None => text += line,
        }
    }
    code.with_text(text)
}
