//! The teacher's own command for running each submission.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf, absolute};

use super::build_dir::{BuildDir, with};
use super::launch::{Kind, Launch};
use super::search::ToolFinder;
use super::sources::Sources;
use crate::grade::error::GradeError;
use crate::grade::sandbox::Job;
use crate::grade::submission::Files;

/// The command that `--with` gives.
pub struct TeachersCommand {
    job: Job,
    /// The folders and files that its arguments name.
    named: Vec<PathBuf>,
}

impl TeachersCommand {
    /// Reads the command in `line`. The files that it names become readable, and their paths
    /// absolute, so that it works from any folder.
    pub fn parse(finder: &ToolFinder, line: &str) -> io::Result<Self> {
        let mut job = finder.find(line)?;
        let mut named = Vec::new();
        for index in 1..job.words.len() {
            let is_a_list = ["-cp", "-classpath", "--class-path"]
                .iter()
                .any(|option| job.words[index - 1] == *option);
            let word = job.words[index].to_string_lossy().into_owned();
            let mut whole = OsString::new();
            // A path may follow an option's `=`, or be one of a list.
            for part in word.split_inclusive([':', '=']) {
                let (path, sign) = part.split_at(part.trim_end_matches([':', '=']).len());
                let is_a_folder =
                    (is_a_list || word.contains(['/', '='])) && Path::new(path).is_dir();
                if is_a_folder || Path::new(path).metadata().is_ok_and(|file| !file.is_dir()) {
                    named.push(absolute(path)?);
                    whole.extend([absolute(path)?.as_os_str(), sign.as_ref()]);
                } else {
                    whole.push(part);
                }
            }
            job.words[index] = whole;
        }
        job.readable.extend(named.iter().cloned());
        Ok(Self { job, named })
    }

    /// Prepares the command for one submission. Its last argument is the file that was handed in,
    /// the one that the program starts in, or else the whole folder.
    pub(super) fn launch(&self, files: &Files, dir: &BuildDir) -> Result<Launch, GradeError> {
        let places: Vec<PathBuf> = match &files.lone {
            Some(place) => vec![place.clone()],
            None if files.places.len() == 1 => files.places.iter().cloned().collect(),
            None => match Sources::among(files) {
                Ok(sources) => sources.all().map(|code| code.place.clone()).collect(),
                Err(_) => {
                    [PathBuf::new()].into_iter().chain(files.places.iter().cloned()).collect()
                }
            },
        };
        let place = &places[0];
        let last = self.class_in(place).unwrap_or(dir.game.join(place).into());
        let launch = dir.launch(with(&self.job, [last]), place, Kind::Ready);
        Ok(Launch { sources: places, ..launch })
    }

    /// The name of the Java class in the file at `place`, if that is on the command's class path.
    /// Java takes a class by its name, and not by its file.
    fn class_in(&self, place: &Path) -> Option<OsString> {
        let is_a_class = place.extension()? == "class"
            && self.named.iter().any(|folder| folder.join(place).is_file());
        is_a_class.then(|| place.with_extension("").into())
    }
}
