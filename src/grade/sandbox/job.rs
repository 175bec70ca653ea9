//! What a process is given.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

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

/// What a program needs of the folder that it is installed in, such as a pyenv, conda or sdkman
/// one. That folder may be someone's home or hold a course, so only its usual parts are given.
pub fn installation(program: &Path) -> Vec<PathBuf> {
    const PARTS: [&str; 7] = ["bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];
    let mut paths = Vec::new();
    for program in [program.to_owned()].into_iter().chain(program.canonicalize()) {
        let prefix = program.parent().filter(|bin| bin.ends_with("bin")).and_then(Path::parent);
        let prefix = prefix.filter(|prefix| env::home_dir().is_none_or(|home| home != *prefix));
        for entry in prefix.into_iter().flat_map(fs::read_dir).flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            // A compiler keeps its own system under a name such as x86_64-conda-linux-gnu.
            if PARTS.contains(&&*name) || name.contains("-linux-") {
                paths.push(entry.path());
            }
        }
        paths.push(program);
    }
    paths.sort();
    paths.dedup();
    paths
}
