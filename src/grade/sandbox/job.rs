//! What a process is given.

use std::ffi::OsString;
use std::path::PathBuf;

/// A command, and all that it may reach besides the system.
#[derive(Clone, Default)]
pub struct Job {
    /// The first is the program's absolute path.
    pub words: Vec<OsString>,
    /// Where it starts.
    pub folder: PathBuf,
    /// The one folder in which it may write. It is also its home.
    pub own: PathBuf,
    pub readable: Vec<PathBuf>,
    /// Folders of programs, searched before the system's.
    pub path: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}
