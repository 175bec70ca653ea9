//! The one route from a student's path to an assessment: copy, build, play.

use std::fs::Permissions;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tempfile::TempDir;

use super::assessment::{Assessment, Outcome};
use super::build::{Builder, Launch, TeachersCommand, ToolFinder, Variant};
use super::error::GradeError;
use super::examine::build_variants::{self, VariantBuilder, examine_variants};
use super::program::Executable;
use super::sandbox::interrupt;
use super::sandbox::{self, PrivatePaths, Sandbox};
use super::submission::{Class, Student};

/// With fewer free bytes than this on the disk, a build or a game may have failed for want of room.
const MIN_FREE_DISK: u64 = 4 << 20;

/// How the teacher wants programs to be run and judged.
pub struct Options<'a> {
    pub is_confined: bool,
    /// The teacher's own command for running each submission.
    pub with: Option<&'a str>,
    /// The time limit for each answer.
    pub timeout: Duration,
    /// Whether other wording than the assignment's is a fault.
    pub strict: bool,
}

/// Grades the students of one run. It is shared between threads.
pub struct Grader {
    /// Our temporary folder, which holds every copy and build.
    folder: TempDir,
    builder: Builder,
    sandbox: Sandbox,
    /// The time limit for each answer.
    timeout: Duration,
    strict: bool,
}

impl Grader {
    /// A grader for `class`. No program that it runs can read the `teachers_files`.
    pub fn new(class: &Class, teachers_files: &[&Path], options: &Options) -> Result<Self> {
        let parent = std::env::temp_dir();
        let mut private = tempfile::Builder::new();
        private.prefix("campo-minado-").permissions(Permissions::from_mode(0o700));
        let folder = parent.canonicalize().and_then(|parent| private.tempdir_in(parent));
        let folder = folder.map_err(|error| anyhow!(error.kind())).with_context(|| {
            format!("no temporary folder can be made in {} (see TMPDIR)", parent.display())
        })?;
        let private = PrivatePaths::new(&class.paths(), teachers_files, folder.path());
        let finder = ToolFinder::new(private.clone(), folder.path());
        let with = options.with.map(|line| TeachersCommand::parse(&finder, line));
        let with = with.transpose().context("--with")?;
        let sandbox =
            if options.is_confined { Sandbox::Confined(Arc::new(private)) } else { Sandbox::Open };
        sandbox.try_out(folder.path())?.map_err(|cause| {
            anyhow!(
                "students' programs cannot be confined here, so none was run: {cause}. \
                 Give --no-sandbox only in a place that is a jail already, such as VPL or Gradescope"
            )
        })?;
        let builder = Builder::new(sandbox.clone(), folder.path(), finder, with);
        Ok(Self { folder, builder, sandbox, timeout: options.timeout, strict: options.strict })
    }

    /// Grades one student. An error is the grader's own trouble, or Ctrl-C.
    pub fn assessment(&self, class: &Class, student: &Student) -> io::Result<Assessment> {
        interrupt::check()?;
        let folder = tempfile::tempdir_in(&self.folder)?.keep();
        let sandbox = self.sandbox.for_student(&student.own_paths());
        let examined =
            StudentBuilder { grader: self, class, student, folder: &folder, sandbox }.assess();
        let disk = rustix::fs::statvfs(&folder)?;
        sandbox::remove_folder(&folder)?;
        let assessment = match examined {
            Ok(assessment) => assessment,
            Err(GradeError::Submission(error)) => Assessment::new(Outcome::Unusable(error)),
            Err(GradeError::Grader(error)) => return Err(error),
        };
        // A program that Ctrl-C reached as it started would look as if it had crashed.
        interrupt::check()?;
        if !assessment.is_ok() && disk.f_bavail.saturating_mul(disk.f_frsize) < MIN_FREE_DISK {
            return Err(io::Error::other("the disk of the temporary folder is full (see TMPDIR)"));
        }
        Ok(assessment)
    }
}

/// One student's submission, and the folder in which it is built.
struct StudentBuilder<'a> {
    grader: &'a Grader,
    class: &'a Class,
    student: &'a Student,
    folder: &'a Path,
    sandbox: Sandbox,
}

impl StudentBuilder<'_> {
    fn assess(&self) -> Result<Assessment, GradeError> {
        let launch = self.build(build_variants::FIRST)?;
        let examination = examine_variants(self, &launch, self.grader.strict)?;
        Ok(Assessment::of(&launch, examination))
    }
}

impl VariantBuilder for StudentBuilder<'_> {
    /// Builds a variant. A build changes the sources, so each gets its own copy.
    fn build(&self, variant: Variant) -> Result<Launch, GradeError> {
        let folder = tempfile::tempdir_in(self.folder)?.keep();
        let files = self.class.copy(self.student, &folder.join("files"))?;
        self.grader.builder.build(&self.sandbox, &files, &folder, variant)
    }

    fn executable<'a>(&self, launch: &'a Launch) -> Executable<'a> {
        Executable::new(launch, self.sandbox.clone(), self.grader.timeout)
    }
}
