//! The one route from a student's path to an assessment: copy, build, play.

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::assessment::{Assessment, Outcome};
use super::build::{Builder, Launch, TeachersCommand, Variant};
use super::controls::{Workshop, examine_with_controls};
use super::interrupt;
use super::obstacle::Setback;
use super::program::Executable;
use super::sandbox::{self, Sandbox};
use super::submission::{Class, Student};

/// With less room than this, a build or a game may have failed for want of it.
const LEAST_ROOM: u64 = 4 << 20;

pub struct Grader {
    folder: TempDir,
    builder: Builder,
    sandbox: Sandbox,
    /// The time limit for each answer.
    timeout: Duration,
    strict: bool,
}

impl Grader {
    pub fn new(
        sandbox: Sandbox,
        with: Option<TeachersCommand>,
        timeout: Duration,
        strict: bool,
    ) -> Result<Self> {
        let parent = std::env::temp_dir();
        let mut private = tempfile::Builder::new();
        private.prefix("campo-minado-").permissions(Permissions::from_mode(0o700));
        let folder = parent.canonicalize().and_then(|parent| private.tempdir_in(parent));
        let folder = folder.map_err(|error| anyhow!(error.kind())).with_context(|| {
            format!("no temporary folder can be made in {} (see TMPDIR)", parent.display())
        })?;
        sandbox.try_out(folder.path())?.map_err(|cause| {
            anyhow!(
                "students' programs cannot be confined here, so none was run: {cause}. \
                 Give --no-sandbox only in a place that is a jail already, such as VPL or Gradescope"
            )
        })?;
        let builder = Builder::new(sandbox, folder.path(), with);
        Ok(Self { folder, builder, sandbox, timeout, strict })
    }

    /// An error is the grader's own trouble, or Ctrl-C.
    pub fn assessment(&self, class: &Class, student: &Student) -> io::Result<Assessment> {
        interrupt::go_on()?;
        let folder = tempfile::tempdir_in(&self.folder)?.keep();
        let examined = examine_with_controls(
            &Desk { grader: self, class, student, folder: &folder },
            self.strict,
        );
        let disk = rustix::fs::statvfs(&folder)?;
        sandbox::remove_folder(&folder)?;
        let assessment = match examined {
            Ok(examination) => examination.into(),
            Err(Setback::Theirs(obstacle)) => {
                Assessment { outcome: Outcome::Unusable(obstacle), games: Vec::new() }
            }
            Err(Setback::Ours(error)) => return Err(error),
        };
        // A program that Ctrl-C reached as it started would look as if it had crashed.
        interrupt::go_on()?;
        if !assessment.is_ok() && disk.f_bavail.saturating_mul(disk.f_frsize) < LEAST_ROOM {
            return Err(io::Error::other("the disk of the temporary folder is full (see TMPDIR)"));
        }
        Ok(assessment)
    }
}

/// Where one student's work is built.
struct Desk<'a> {
    grader: &'a Grader,
    class: &'a Class,
    student: &'a Student,
    folder: &'a Path,
}

impl Workshop for Desk<'_> {
    /// A build changes the sources, so each has a copy of its own.
    fn build(&self, variant: Variant) -> Result<Launch, Setback> {
        let folder = tempfile::tempdir_in(self.folder)?.keep();
        let files = self.class.copy(self.student, &folder.join("files"))?;
        self.grader.builder.build(&files, &folder, variant)
    }

    fn executable<'a>(&self, launch: &'a Launch) -> Executable<'a> {
        Executable::new(launch, self.grader.sandbox, self.grader.timeout)
    }
}
