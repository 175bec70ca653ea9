//! Building a Java program, and running it with our host.

use std::ffi::OsString;
use std::path::PathBuf;
use std::{env, io};

use super::build_dir::{BuildDir, path_argument, with};
use super::launch::{Kind, Launch, Platform};
use super::search::{self, ToolFinder};
use super::sources::Sources;
use crate::grade::error::{GradeError, SubmissionError};
use crate::grade::sandbox::Job;
use crate::grade::submission::source_file::SourceFile;

/// The options for a quick, small JVM. A game is over too soon to gain from more optimising. Left
/// alone, Java would size its heap by the machine's memory, and keep a file in `/tmp`.
const SMALL: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx768m", "-XX:-UsePerfData"];

/// The usual calls for random numbers and for the time, each with the call of our host that
/// replaces it.
const HOSTED: [(&str, &str); 7] = [
    ("new Random ( )", "new Random(campominado.Host.seed())"),
    ("new java . util . Random ( )", "new java.util.Random(campominado.Host.seed())"),
    ("Math . random", "campominado.Host.random"),
    ("Collections . shuffle", "campominado.Host.shuffle"),
    ("System . currentTimeMillis", "campominado.Host.currentTimeMillis"),
    ("System . nanoTime", "campominado.Host.nanoTime"),
    ("Thread . sleep", "campominado.Host.sleep"),
];

/// A JDK that was found to work, with our host class already compiled by it.
pub struct Java {
    javac: Job,
    java: Job,
    /// The folder of our host's class.
    host: PathBuf,
}

impl Java {
    pub fn find(finder: &ToolFinder, dir: &BuildDir) -> io::Result<Self> {
        Self::try_out(finder, dir).map_err(|error| search::needed("Java", "javac", None, &error))
    }

    fn try_out(finder: &ToolFinder, dir: &BuildDir) -> io::Result<Self> {
        let javac = with(&finder.find("javac")?, SMALL.map(|option| format!("-J{option}")));
        let mut javac = with(&javac, ["-encoding", "UTF-8", "-nowarn", "-proc:none"]);
        let mut java = with(&finder.find("java")?, SMALL);
        dir.write("Host.java", include_str!("host/Host.java"))?;
        dir.try_out(&with(&with(&javac, ["Host.java", "-d"]), [&dir.built]))?;
        dir.add_console_commands(finder, &mut java)?;
        javac.readable.push(dir.built.clone());
        Ok(Self { javac, java, host: dir.built.clone() })
    }

    /// Compiles the classes that the program uses.
    pub fn build(
        &self,
        sources: &Sources,
        platform: Platform,
        dir: &BuildDir,
    ) -> Result<Launch, GradeError> {
        let codes = sources.in_use();
        ensure_no_class_twice(&codes)?;
        let hosted: Vec<SourceFile> = codes
            .iter()
            .map(|&code| if platform == Platform::Native { code.clone() } else { hosted(code) })
            .collect();
        // A student's own `Random` may not take our seed, and a message should quote their code.
        match self.compile(hosted.iter(), dir) {
            Err(GradeError::Submission(SubmissionError::NotCompiled(..))) => {
                self.compile(codes.iter().copied(), dir)?
            }
            other => other?,
        }
        let class_path = env::join_paths([&self.host, &dir.built]).map_err(io::Error::other)?;
        let mut job = with(&self.java, ["-Dfile.encoding=UTF-8", "-Djava.awt.headless=true"]);
        for property in ["-Duser.home=", "-Djava.io.tmpdir="] {
            job.words.push(OsString::from_iter([property.as_ref(), dir.game.as_os_str()]));
        }
        job.words.extend(["-cp".into(), class_path, "campominado.Host".into()]);
        job.words.push(sources.main.main_class().into());
        Ok(Launch {
            is_translated: platform != Platform::Native,
            sources: codes.iter().map(|code| code.place.clone()).collect(),
            ..dir.launch(job, &sources.main.place, Kind::Hosted)
        })
    }

    fn compile<'a>(
        &self,
        codes: impl Iterator<Item = &'a SourceFile>,
        dir: &BuildDir,
    ) -> Result<(), GradeError> {
        let mut job = with(&with(&self.javac, ["-cp"]), [&self.host]);
        job.words.extend(["-d".into(), dir.built.clone().into()]);
        for code in codes {
            // `javac` wants each file named for its public class, and in one encoding.
            let name = format!("{}.java", code.public_class().map_or(code.stem(), String::from));
            let place = code.place.with_file_name(name);
            dir.write(&place, &code.text)
                .map_err(|error| GradeError::in_copying(error, SubmissionError::Unreadable))?;
            job.words.push(path_argument(&place));
        }
        dir.run(&job).map(drop)
    }
}

/// Two versions of one class are two programs, and we cannot tell which is the later.
fn ensure_no_class_twice(codes: &[&SourceFile]) -> Result<(), SubmissionError> {
    for (index, code) in codes.iter().enumerate() {
        if let Some(twin) = codes[..index].iter().find(|other| other.shares_a_class_with(code)) {
            return Err(SubmissionError::SeveralPrograms(vec![
                twin.place.clone(),
                code.place.clone(),
            ]));
        }
    }
    Ok(())
}

/// The same `code`, with the calls in [`HOSTED`] replaced.
fn hosted(code: &SourceFile) -> SourceFile {
    HOSTED.iter().fold(code.clone(), |code, (old, new)| {
        code.replacing(&old.split(' ').collect::<Vec<_>>(), new)
    })
}
