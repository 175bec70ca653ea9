//! What a run of `grade` writes: the report, the feedback and the transcripts.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::args::{Args, parse_scale};
use crate::cli::exit;
use crate::cli::files::{self, Input};
use crate::cli::options::CommonArgs;
use crate::console::Lang;
use crate::console::text::harmless;
use crate::grade::assessment::Assessment;
use crate::grade::report::notices::{self, Notice};
use crate::grade::report::output_dir::OutputDir;
use crate::grade::report::worksheet::{Filled, Worksheet};
use crate::grade::report::{Format, StudentReport, feedback};
use crate::grade::rubric::Rubric;
use crate::grade::submission::Student;

const LARGEST_WORKSHEET: u64 = 64 << 20;

/// A student and their assessment, which is `None` if the run stopped before them.
pub type Graded<'a> = (&'a Student, Option<&'a Assessment>);

/// Everything that a run writes, and where. It is set up and checked before any grading starts.
pub struct Output<'a> {
    common: &'a CommonArgs,
    form: Format,
    rubric: Rubric,
    worksheet: Option<Worksheet>,
    feedback: Option<OutputDir>,
    keep: Option<OutputDir>,
}

impl<'a> Output<'a> {
    pub fn new(args: &Args, common: &'a CommonArgs) -> Result<Self> {
        let form = if args.json { Format::Json } else { args.report };
        let worksheet = args.worksheet.as_deref().map(read_worksheet);
        let worksheet = worksheet.transpose()?;
        let out_of = match (args.out_of, &worksheet, std::env::var("VPL_GRADEMAX")) {
            (Some(out_of), ..) => out_of,
            (_, Some(worksheet), _) => worksheet.rows[0].maximum,
            (.., Ok(most)) if form == Format::Vpl && !most.trim().is_empty() => {
                parse_scale(most.trim()).map_err(|advice| {
                    anyhow!("VPL_GRADEMAX is {most}: {advice}, or give --out-of")
                })?
            }
            _ if form == Format::Vpl && Path::new("vpl_environment.sh").exists() => bail!(
                "VPL_GRADEMAX is not set, so the mark would be on the wrong scale: start \
                 vpl_execution with \". ./vpl_environment.sh\", or give --out-of"
            ),
            _ => 100.0,
        };
        let costs: BTreeMap<_, _> = args.cost.iter().copied().collect();
        if let Some((rule, _)) = args.cost.iter().find(|(rule, cost)| costs[rule] != *cost) {
            bail!("--cost gives {} two costs", rule.name());
        }
        let destination =
            |path: &Option<PathBuf>, kind| path.as_deref().map(|path| OutputDir::new(path, kind));
        Ok(Self {
            common,
            form,
            rubric: Rubric { costs, out_of, takes_suggestions: args.take_suggested },
            worksheet,
            feedback: destination(&args.feedback, feedback::is_feedback).transpose()?,
            keep: destination(&args.keep, feedback::is_a_transcript).transpose()?,
        })
    }

    /// The folders or zips of `--feedback` and `--keep`.
    pub fn destinations(&self) -> impl Iterator<Item = &OutputDir> {
        self.feedback.iter().chain(&self.keep)
    }

    /// Fails now if the results could not be written later, and creates the folders for them.
    pub fn prepare(&self, students: &[Student]) -> Result<()> {
        let is_too_many = self.form.is_for_one_program() && students.len() > 1;
        ensure!(!is_too_many, "the vpl and gradescope reports are for one program");
        if let (Some(feedback), Some(keep)) = (&self.feedback, &self.keep) {
            let is_the_same = std::path::absolute(feedback.path())?
                == std::path::absolute(keep.path())?
                || same_file::is_same_file(feedback.path(), keep.path()).unwrap_or(false);
            ensure!(
                !(is_the_same && keep.is_a_zip()),
                "--feedback and --keep name the same zip: give each its own"
            );
        }
        for destination in self.destinations() {
            let absolute = std::path::absolute(destination.path())?;
            let nearest =
                absolute.ancestors().find_map(|path| path.canonicalize().ok()).unwrap_or_default();
            let holds_it = |student: &&Student| {
                student.path.canonicalize().is_ok_and(|path| nearest.starts_with(path))
            };
            if let Some(student) = students.iter().find(holds_it) {
                let [inner, outer] = [destination.path(), &student.path].map(files::name);
                bail!("{inner} is inside the submission {outer}: name another place");
            }
        }
        self.destinations().try_for_each(OutputDir::prepare)
    }

    /// Writes the results of the finished students, and tells the teacher what is left to do.
    pub fn write(&self, out: &mut dyn Write, graded: &[Graded]) -> Result<()> {
        let unfinished = graded.iter().filter(|(_, assessment)| assessment.is_none());
        let mut notices: Vec<_> =
            unfinished.map(|(student, _)| (Notice::Unfinished, harmless(&student.name))).collect();
        let is_any_done = notices.len() < graded.len();
        let mut filled = None;
        if is_any_done && let Some(worksheet) = &self.worksheet {
            let sheet = worksheet.fill(graded, &self.rubric)?;
            let is_relevant = |(kind, _): &&(Notice, String)| {
                self.feedback.is_some() || !kind.is_about_feedback()
            };
            notices.extend(sheet.notices.iter().filter(is_relevant).cloned());
            filled = Some(sheet);
        }
        let written = if is_any_done {
            self.write_all(out, graded, filled.as_ref(), &mut notices)
        } else {
            Ok(())
        };

        let lang = self.readers_lang();
        let mut lines = notices::lines(lang, notices);
        if let Some(filled) = filled
            && written.is_ok()
        {
            if self.feedback.is_some() {
                lines.push(notices::order_of_uploads(lang));
            }
            lines.push(notices::marks_to_expect(lang, filled.new_marks));
        }
        for line in lines {
            exit::warn(format_args!("{line}"));
        }
        written
    }

    fn write_all(
        &self,
        out: &mut dyn Write,
        graded: &[Graded],
        filled: Option<&Filled>,
        notices: &mut Vec<(Notice, String)>,
    ) -> Result<()> {
        let report = match filled {
            Some(filled) => out.write_all(&filled.csv),
            None => self.write_report(out, graded),
        };
        // The verdict stands even if nobody reads the report to its end.
        match report.and_then(|()| out.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            result => result.context("the report cannot be written")?,
        }
        if let Some(destination) = &self.feedback {
            self.write_feedback(destination, graded, filled, notices)?;
        }
        if let Some(destination) = &self.keep {
            let mut batches = Vec::new();
            for (place, &(student, assessment)) in (1..).zip(graded) {
                if let Some(assessment) = assessment {
                    batches.push(feedback::transcripts(place, student, &assessment.games));
                }
            }
            destination.replace(batches)?;
        }
        Ok(())
    }

    /// Writes each finished student's feedback. With a worksheet, no student is left with a file
    /// whose mark is not the one that the worksheet gives.
    fn write_feedback(
        &self,
        destination: &OutputDir,
        graded: &[Graded],
        filled: Option<&Filled>,
        notices: &mut Vec<(Notice, String)>,
    ) -> Result<()> {
        let lang = self.readers_lang();
        let mut batches = Vec::new();
        for (index, &(student, assessment)) in graded.iter().enumerate() {
            let Some(assessment) = assessment else { continue };
            let sheet = StudentReport::new(lang, student, assessment, &self.rubric);
            if let Some(filled) = filled {
                // A student with no row is not this worksheet's business.
                let Some(&given) = filled.marks.get(&index) else { continue };
                if given.is_none() || given != sheet.mark {
                    batches.push(feedback::earlier_feedback(student, given));
                    continue;
                }
            }
            if student.is_from_moodle && student.id.is_none() && destination.is_a_zip() {
                notices.push((Notice::NoNumber, harmless(&student.name)));
                continue;
            }
            batches.push(feedback::feedback(lang, &sheet));
        }
        destination.replace(batches)
    }

    fn write_report(&self, out: &mut dyn Write, graded: &[Graded]) -> io::Result<()> {
        let lang = match self.form {
            Format::CsvBr => Lang::PT.accented(),
            form => self.common.report_lang(form != Format::Text),
        };
        let sheets = graded.iter().filter_map(|&(student, assessment)| {
            Some(StudentReport::new(lang, student, assessment?, &self.rubric))
        });
        self.form.write(out, lang, &sheets.collect::<Vec<_>>())
    }

    /// The language of the feedback and of the notices: the worksheet's, if there is one.
    pub fn readers_lang(&self) -> Lang {
        self.worksheet.as_ref().map_or(self.common.report_lang(true).accented(), |sheet| sheet.lang)
    }
}

fn read_worksheet(path: &Path) -> Result<Worksheet> {
    let mut bytes = Vec::new();
    let name = files::name(path);
    Input::open(path)?.take(LARGEST_WORKSHEET + 1).read_to_end(&mut bytes).context(name.clone())?;
    ensure!(!bytes.is_empty(), "{name} is empty: was the output sent to this same file with >?");
    ensure!(
        bytes.len() as u64 <= LARGEST_WORKSHEET,
        "{name} is over {} MiB",
        LARGEST_WORKSHEET >> 20
    );
    Worksheet::read(&bytes).context(name)
}
