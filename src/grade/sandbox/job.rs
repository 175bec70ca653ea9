//! The description of a process to start.

use std::ffi::OsString;
use std::path::PathBuf;

/// A command, and all that it may reach besides the system.
#[derive(Clone, Default)]
pub struct Job {
    /// The command and its arguments. The first is the program's absolute path.
    pub words: Vec<OsString>,
    /// The folder in which it starts.
    pub folder: PathBuf,
    /// The one folder in which it may write. It is also its home.
    pub own: PathBuf,
    /// The other files and folders that it may read.
    pub readable: Vec<PathBuf>,
    /// Folders of programs, searched before the system's.
    pub path: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}
