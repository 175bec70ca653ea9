//! What can keep a submission from being played at all.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use rustix::io::Errno;

use super::sandbox::Bound;

/// Why one student's work gives no program to play. It costs no classmate anything.
#[derive(Debug, PartialEq)]
pub enum Obstacle {
    /// It could lead to anyone's file.
    Link,
    /// It holds the system's reason.
    Unreadable(String),
    TooLarge,
    TooMuchCode,
    /// An archive, and its kind, which we do not open.
    OtherArchive(PathBuf, &'static str),
    /// A zip that is packed by a method that we lack.
    OtherZip(PathBuf),
    BadNotebook(PathBuf, String),
    /// A zip that is damaged or locked, and the reason.
    BadZip(PathBuf, String),
    NestedTooDeeply,
    NoSource,
    NotExecutable,
    /// It holds the file that each starts in.
    SeveralPrograms(Vec<PathBuf>),
    SlowBuild,
    BuildPassed(Bound),
    /// It holds the compiler's message, and the cause where we know it.
    NotCompiled(Vec<String>, Option<Lack>),
    /// It holds the system's reason.
    NotStarted(String),
    /// A notebook failed after we dropped or replaced this line of it, so the failure may be ours.
    NotebookChanged(String),
}

/// What code needs, and does not find here.
#[derive(Clone, Debug, PartialEq)]
pub enum Lack {
    Python2,
    Library(String),
    Toolkit(String),
    /// A function or a variable that the linker did not find.
    Function(String),
}

/// Why a stage gave no result.
#[derive(Debug)]
pub enum Setback {
    Theirs(Obstacle),
    /// The grader's own trouble, or Ctrl-C.
    Ours(io::Error),
}

impl From<Obstacle> for Setback {
    fn from(obstacle: Obstacle) -> Self {
        Self::Theirs(obstacle)
    }
}

impl From<io::Error> for Setback {
    fn from(error: io::Error) -> Self {
        Self::Ours(error)
    }
}

impl Setback {
    /// An error in copying a submission is its own, unless the machine has run out of something.
    pub fn in_copying(error: io::Error, theirs: impl FnOnce(String) -> Obstacle) -> Self {
        const SHORTAGES: [Errno; 6] =
            [Errno::NOSPC, Errno::DQUOT, Errno::FBIG, Errno::MFILE, Errno::NFILE, Errno::NOMEM];
        let is_shortage = Errno::from_io_error(&error).is_some_and(|it| SHORTAGES.contains(&it));
        if is_shortage || error.kind() == ErrorKind::Interrupted {
            Self::Ours(error)
        } else {
            Self::Theirs(theirs(error.to_string()))
        }
    }
}
