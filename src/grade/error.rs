//! The errors that can keep a submission from being played at all.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use rustix::io::Errno;

use super::sandbox::Limit;

/// Why one student's submission gives no program to play. It affects no classmate.
#[derive(Debug, PartialEq)]
pub enum SubmissionError {
    /// The submission is a symbolic link, which could lead to anyone's file.
    Link,
    /// A file cannot be read, for this reason.
    Unreadable(String),
    /// There are too many files or bytes.
    TooLarge,
    /// There are too many source files, or too many bytes of them.
    TooMuchCode,
    /// The code is in an archive of this kind, which we do not open.
    OtherArchive(PathBuf, &'static str),
    /// This zip is packed by a method that we lack.
    OtherZip(PathBuf),
    /// This notebook cannot be parsed, for this reason.
    BadNotebook(PathBuf, String),
    /// This zip is damaged or has a password, as the reason says.
    BadZip(PathBuf, String),
    NestedTooDeeply,
    NoSource,
    NotExecutable,
    /// There is more than one `main`. Lists the file of each.
    SeveralPrograms(Vec<PathBuf>),
    SlowBuild,
    /// The compiler went over this limit.
    BuildExceeded(Limit),
    /// The compiler's message, and what the code is missing if we can tell.
    NotCompiled(Vec<String>, Option<MissingDependency>),
    /// The program could not be started, for this reason.
    NotStarted(String),
    /// A notebook failed after we dropped or replaced this line of it, so the failure may be ours.
    NotebookChanged(String),
}

/// What a program needs, and does not find on this machine.
#[derive(Clone, Debug, PartialEq)]
pub enum MissingDependency {
    Python2,
    Library(String),
    /// A library for windows or graphics.
    Toolkit(String),
    /// A function or a variable that the linker did not find.
    Function(String),
}

/// Why a step of grading gave no result.
#[derive(Debug)]
pub enum GradeError {
    /// The submission's fault. The run goes on, and the report gives the reason.
    Submission(SubmissionError),
    /// The grader's own trouble, or Ctrl-C.
    Grader(io::Error),
}

impl From<SubmissionError> for GradeError {
    fn from(error: SubmissionError) -> Self {
        Self::Submission(error)
    }
}

impl From<io::Error> for GradeError {
    fn from(error: io::Error) -> Self {
        Self::Grader(error)
    }
}

impl GradeError {
    /// Blames an `error` in copying a submission. It is the submission's, unless the machine has
    /// run out of something or we were interrupted.
    pub fn in_copying(error: io::Error, theirs: impl FnOnce(String) -> SubmissionError) -> Self {
        const SHORTAGES: [Errno; 6] =
            [Errno::NOSPC, Errno::DQUOT, Errno::FBIG, Errno::MFILE, Errno::NFILE, Errno::NOMEM];
        let is_shortage =
            Errno::from_io_error(&error).is_some_and(|errno| SHORTAGES.contains(&errno));
        if is_shortage || error.kind() == ErrorKind::Interrupted {
            Self::Grader(error)
        } else {
            Self::Submission(theirs(error.to_string()))
        }
    }
}
