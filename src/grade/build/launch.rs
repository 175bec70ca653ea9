//! What a build gives.

use std::path::PathBuf;

use crate::grade::obstacle::Lack;
use crate::grade::sandbox::Job;

/// How to start one program.
pub struct Launch {
    /// Its own folder is where each game gets a fresh copy of the `files`.
    pub job: Job,
    pub files: PathBuf,
    pub kind: Kind,
    /// What would explain it if the program cannot be played.
    pub lack: Option<Lack>,
}

pub enum Kind {
    /// It was built elsewhere, and has the real clock.
    Ready,
    Hosted,
    /// It is hosted too, and this job turns the addresses after it into files and lines.
    Compiled(Job),
}
