//! The process that confines itself, and then becomes a student's program or its compiler.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use super::job::Job;

/// Our binary is the launcher when it is started under this name.
pub const NAME: &str = "campo-minado-launcher";

/// The launcher's exit status if the command could not be started. It prints the reason first.
pub const FAILURE: i32 = 125;

const END_OF_PATHS: &str = "--";

/// The launcher's arguments: the folder to start in, the `grants` if the job is confined, and then
/// the command. The first grant is the folder that may be written.
pub(super) fn arguments(job: &Job, grants: &[PathBuf]) -> Vec<OsString> {
    let mut arguments = vec![OsString::from(&job.folder)];
    arguments.extend(grants.iter().map(OsString::from));
    arguments.push(END_OF_PATHS.into());
    arguments.extend(job.words.iter().cloned());
    arguments
}

/// Acts as the launcher if this process was started as one, and otherwise returns `None`.
pub fn main() -> Option<ExitCode> {
    let mut arguments = std::env::args_os();
    arguments.next().filter(|name| name == NAME)?;
    let paths = arguments.by_ref().take_while(|word| word != END_OF_PATHS);
    let paths: Vec<PathBuf> = paths.map(PathBuf::from).collect();
    let Err(error) = launch(&paths, arguments) else { return Some(ExitCode::SUCCESS) };
    _ = writeln!(io::stderr(), "{error:#}");
    Some(ExitCode::from(FAILURE as u8))
}

fn launch(paths: &[PathBuf], mut words: impl Iterator<Item = OsString>) -> Result<()> {
    rustix::process::setsid()?;
    if io::stdin().is_terminal() {
        rustix::process::ioctl_tiocsctty(io::stdin())?;
    }
    // No rule applies to a file that is open already, such as one of the teacher's shell.
    close_fds::set_fds_cloexec(3, &[]);
    let (folder, grants) = paths.split_first().context("no folder was given")?;
    if let Some((own, readable)) = grants.split_first() {
        confine(own, readable)?;
    }
    // The folder holds a student's files, so it is entered only once the process is confined.
    std::env::set_current_dir(folder)?;
    let Some(program) = words.next() else { return Ok(()) };
    let error = Command::new(&program).args(words).exec();
    Err(error).context(PathBuf::from(program).file_name().unwrap_or_default().display().to_string())
}

#[cfg(target_os = "linux")]
fn confine(own: &std::path::Path, readable: &[PathBuf]) -> Result<()> {
    use rustix::process::{Signal, set_parent_process_death_signal};
    use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

    super::usage::set_limits()?;
    // Root keeps its name, and loses its powers.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    set_parent_process_death_signal(Some(Signal::KILL))?;
    super::files::restrict(own, readable)?;
    super::calls::restrict().context("this system has no seccomp filters")
}

#[cfg(not(target_os = "linux"))]
fn confine(_own: &std::path::Path, _readable: &[PathBuf]) -> Result<()> {
    anyhow::bail!("only Linux has Landlock")
}
