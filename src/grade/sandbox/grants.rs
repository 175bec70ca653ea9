//! Deciding which files a confined process may read.
//!
//! A process is granted the system's folders and those of its tool. Any of them might hold the
//! class or its marks, so [`PrivatePaths`] cuts those out of every grant.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, io};

/// The system is these parts of each prefix. Other folders, such as `/usr/src`, are not needed.
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_PARTS: [&str; 6] = ["bin", "lib", "lib64", "libexec", "include", "share"];

/// The parts of an installation that its programs read. `bin` is left out, since it is often
/// shared with unrelated programs.
const INSTALLATION_PARTS: [&str; 6] = ["lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"];

/// The files that no student's code may read, whatever else it is granted. All paths are canonical.
#[derive(Clone, Default)]
pub struct PrivatePaths {
    /// The files, folders and zips that students handed in.
    submissions: Vec<PathBuf>,
    /// The worksheet, the feedback and the kept games.
    teachers_files: Vec<PathBuf>,
    /// Our temporary folder. It holds a copy of every submission, so it is granted only in parts.
    work_folder: PathBuf,
    /// The system's folders, less all that is private. They are worked out at the first need.
    system_grants: OnceLock<Vec<PathBuf>>,
}

impl PrivatePaths {
    /// Paths that do not exist are passed over: nothing is written to them while programs run.
    pub fn new(submissions: &[&Path], teachers_files: &[&Path], work_folder: &Path) -> Self {
        Self {
            submissions: canonical(submissions),
            teachers_files: canonical(teachers_files),
            work_folder: work_folder.into(),
            system_grants: OnceLock::new(),
        }
    }

    /// The paths that are private from the student who handed in `own`.
    pub fn except(&self, own: &[&Path]) -> Self {
        let own = canonical(own);
        let mut private = Self { system_grants: OnceLock::new(), ..self.clone() };
        private.submissions.retain(|submission| !own.contains(submission));
        private
    }

    /// Whether `path` is a submission, or is inside one.
    pub fn is_in_a_submission(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        self.submissions.iter().any(|submission| path.starts_with(submission))
    }

    /// Whether a search of `folder` could find a student's file.
    pub fn holds_submissions(&self, folder: &Path) -> bool {
        let Ok(folder) = folder.canonicalize() else { return false };
        self.is_in_a_submission(&folder)
            || self.submissions.iter().any(|submission| submission.parent() == Some(&folder))
    }

    /// What a process may read: the system's folders and the `wanted` paths, less all that is
    /// private.
    pub fn grants(&self, wanted: &[PathBuf]) -> Vec<PathBuf> {
        let mut granted = self.system_grants.get_or_init(|| self.find_system_grants()).clone();
        for path in wanted.iter().flat_map(fs::canonicalize) {
            self.grant(path, &mut granted);
        }
        granted.sort();
        granted.dedup();
        granted
    }

    fn find_system_grants(&self) -> Vec<PathBuf> {
        let mut granted = Vec::new();
        for prefix in SYSTEM_PREFIXES {
            for part in SYSTEM_PARTS {
                if let Ok(folder) = Path::new(prefix).join(part).canonicalize() {
                    self.grant(folder, &mut granted);
                }
            }
        }
        granted
    }

    /// Landlock cannot make an exception below a folder. So a folder that holds something private
    /// is replaced by its other entries.
    fn grant(&self, path: PathBuf, granted: &mut Vec<PathBuf>) {
        if path.starts_with(&self.work_folder) {
            if path != self.work_folder {
                granted.push(path);
            }
            return;
        }
        let private = || self.submissions.iter().chain(&self.teachers_files);
        if private().any(|secret| path.starts_with(secret)) {
            return;
        }
        if !private().chain([&self.work_folder]).any(|secret| secret.starts_with(&path)) {
            granted.push(path);
            return;
        }
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
                self.grant(entry.path(), granted);
            }
        }
    }
}

fn canonical(paths: &[&Path]) -> Vec<PathBuf> {
    paths.iter().flat_map(fs::canonicalize).collect()
}

/// The folder that `program` is installed in, if it is in a `bin` other than the home folder's.
pub fn prefix_of(program: &Path) -> Option<&Path> {
    let bin = program.parent()?;
    let prefix = bin.parent()?;
    let is_home = env::home_dir().is_some_and(|home| home == prefix);
    if bin.ends_with("bin") && !is_home { Some(prefix) } else { None }
}

/// The files that `program` needs of its installation, such as a pyenv, conda or sdkman one.
pub fn installation(program: &Path) -> Vec<PathBuf> {
    let real = program.canonicalize().unwrap_or_else(|_| program.into());
    let mut prefixes = Vec::from_iter(prefix_of(&real));
    // A link has no installation of its own, unless it is the Python of a venv.
    prefixes.extend(prefix_of(program).filter(|prefix| prefix.join("pyvenv.cfg").is_file()));
    let mut paths = vec![real.clone()];
    for prefix in prefixes {
        paths.extend(INSTALLATION_PARTS.map(|part| prefix.join(part)));
    }
    paths
}

/// Fails if Landlock would refuse `path` even though it is granted.
pub fn ensure_grantable(path: &Path) -> io::Result<()> {
    match rustix::fs::statfs(path) {
        Ok(disk) => ensure_no_windows_drive(path, disk.f_type as u64),
        Err(_) => Ok(()),
    }
}

/// WSL2 mounts Windows' drives over 9P, on which Landlock's rules do not match.
fn ensure_no_windows_drive(path: &Path, file_system: u64) -> io::Result<()> {
    const V9FS_MAGIC: u64 = 0x0102_1997;
    if file_system != V9FS_MAGIC {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "{} is on a drive that is shared over 9P, as /mnt/c is under WSL2, and no confined program \
         can use it: keep TMPDIR and your tools on Linux's own disk, such as your home folder",
        path.display()
    )))
}

#[test]
fn a_windows_drive_under_wsl_is_named_as_the_cause() {
    const EXT4_MAGIC: u64 = 0xef53;
    let path = Path::new("/mnt/c/venv");
    assert!(ensure_no_windows_drive(path, EXT4_MAGIC).is_ok());
    let message = ensure_no_windows_drive(path, 0x0102_1997).unwrap_err().to_string();
    assert!(message.starts_with("/mnt/c/venv is on") && message.contains("WSL2"), "{message}");
}
