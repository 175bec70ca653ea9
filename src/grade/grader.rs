//! The one route from a student's path to an assessment: copy, build, play.

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::assessment::Assessment;
use super::build::{Builder, Filling, Kind, Launch, TeachersCommand};
use super::interrupt;
use super::live::{self, Executable};
use super::obstacle::Setback;
use super::sandbox::{self, Sandbox};
use super::submission::{Class, Student};
use super::verdict::{Fault, Gravity};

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
        let examined = self.examine(class, student, &folder);
        let disk = rustix::fs::statvfs(&folder)?;
        sandbox::remove_folder(&folder)?;
        let assessment = match examined {
            Ok(assessment) => assessment,
            Err(Setback::Theirs(obstacle)) => Assessment::Unusable(obstacle),
            Err(Setback::Ours(error)) => return Err(error),
        };
        // A program that Ctrl-C reached as it started would look as if it had crashed.
        interrupt::go_on()?;
        if !assessment.is_ok() && disk.f_bavail.saturating_mul(disk.f_frsize) < LEAST_ROOM {
            return Err(io::Error::other("the disk of the temporary folder is full (see TMPDIR)"));
        }
        Ok(assessment)
    }

    fn examine(
        &self,
        class: &Class,
        student: &Student,
        folder: &Path,
    ) -> Result<Assessment, Setback> {
        let files = class.copy(student, &folder.join("files"))?;
        let launch = self.builder.build(&files, folder, Filling::Rubbish)?;
        let assessment = self.play(&launch)?;
        // A C program that does better when its variables start at 0 uses one that it never set.
        if !matches!(launch.kind, Kind::Compiled(_)) || assessment.harms().next().is_none() {
            return Ok(assessment);
        }
        let with_zeros = self.builder.build(&files, &folder.join("zeros"), Filling::Zeros)?;
        let Assessment::Played(mut verdict) = self.play(&with_zeros)? else {
            return Ok(assessment);
        };
        let is_gone = |harm: &&Fault| {
            verdict.faults.iter().all(|it| it.rule() != harm.rule() || it.gravity == Gravity::Looks)
        };
        let Some(sign) = assessment.harms().find(is_gone).filter(|_| verdict.has_board) else {
            return Ok(assessment);
        };
        verdict.add_never_set(sign, assessment.games());
        Ok(Assessment::Played(verdict))
    }

    fn play(&self, launch: &Launch) -> Result<Assessment, Setback> {
        let program = Executable::new(launch, self.sandbox, self.timeout);
        let lack = launch.lack.clone();
        Ok(match live::examine(&program, self.strict)? {
            Assessment::Unplayed { reason, games, .. } => {
                Assessment::Unplayed { reason, lack, games }
            }
            // Its board may be in a window.
            Assessment::Played(mut verdict) if !verdict.has_board && lack.is_some() => {
                Assessment::Unplayed {
                    reason: verdict.faults.remove(0).into(),
                    lack,
                    games: verdict.games,
                }
            }
            played => played,
        })
    }
}
