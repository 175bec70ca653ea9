//! What a run of `grade` writes: the report, the feedback and the transcripts.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::args::{Args, parse_scale};
use crate::cli::exit;
use crate::cli::files::{self, Input};
use crate::cli::options::CommonArgs;
use crate::console::Lang;
use crate::grade::assessment::Assessment;
use crate::grade::report::sealed::Destination;
use crate::grade::report::wording::{self, LeftOver};
use crate::grade::report::worksheet::Worksheet;
use crate::grade::report::{Form, Sheet, feedback};
use crate::grade::rubric::Rubric;
use crate::grade::submission::Student;

const LARGEST_WORKSHEET: u64 = 64 << 20;

/// A student, with no assessment if the run stopped first.
pub type Graded<'a> = (&'a Student, Option<&'a Assessment>);

/// All that a run writes. It is checked before any grading starts.
pub struct Output<'a> {
    common: &'a CommonArgs,
    form: Form,
    rubric: Rubric,
    worksheet: Option<Worksheet>,
    feedback: Option<Destination>,
    keep: Option<Destination>,
}

impl<'a> Output<'a> {
    pub fn new(args: &Args, common: &'a CommonArgs) -> Result<Self> {
        let form = if args.json { Form::Json } else { args.report };
        let worksheet = args.worksheet.as_deref().map(read_worksheet);
        let worksheet = worksheet.transpose()?;
        let out_of = match (args.out_of, &worksheet, std::env::var("VPL_GRADEMAX")) {
            (Some(out_of), ..) => out_of,
            (_, Some(worksheet), _) => worksheet.rows[0].maximum,
            (.., Ok(most)) if form == Form::Vpl && !most.trim().is_empty() => {
                parse_scale(most.trim()).map_err(|advice| {
                    anyhow!("VPL_GRADEMAX is {most}: {advice}, or give --out-of")
                })?
            }
            _ => 100.0,
        };
        let destination =
            |path: &Option<PathBuf>, kind| path.as_deref().map(|path| Destination::new(path, kind));
        Ok(Self {
            common,
            form,
            rubric: Rubric { costs: args.cost.iter().copied().collect(), out_of },
            worksheet,
            feedback: destination(&args.feedback, feedback::is_feedback).transpose()?,
            keep: destination(&args.keep, feedback::is_a_transcript).transpose()?,
        })
    }

    pub fn destinations(&self) -> impl Iterator<Item = &Destination> {
        self.feedback.iter().chain(&self.keep)
    }

    pub fn prepare(&self, students: &[Student]) -> Result<()> {
        let is_too_many = self.form.is_for_one_program() && students.len() > 1;
        ensure!(!is_too_many, "the vpl and gradescope reports are for one program");
        for destination in self.destinations() {
            let absolute = std::path::absolute(destination.path())?;
            let nearest =
                absolute.ancestors().find_map(|path| path.canonicalize().ok()).unwrap_or_default();
            let holds_it = |student: &&Student| {
                student.path.canonicalize().is_ok_and(|it| nearest.starts_with(it))
            };
            if let Some(student) = students.iter().find(holds_it) {
                let [inner, outer] = [destination.path(), &student.path].map(files::name);
                bail!("{inner} is inside the submission {outer}: name another place");
            }
            destination.prepare()?;
        }
        Ok(())
    }

    pub fn write(&self, out: &mut dyn Write, graded: &[Graded]) -> Result<()> {
        if graded.iter().all(|(_, assessment)| assessment.is_none()) {
            return Ok(());
        }
        // The verdict stands even if nobody reads the report to its end.
        match self.write_report(out, graded) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
            result => result.context("the report cannot be written")?,
        }
        if let Some(destination) = &self.feedback {
            let lang = self.readers_lang();
            destination.replace(feedback::feedback(lang, &self.sheets(lang, graded)))?;
        }
        if let Some(destination) = &self.keep {
            let files = (1..).zip(graded).flat_map(|(place, &(student, assessment))| {
                let games = (1..).zip(assessment.map_or(&[][..], |it| &it.games));
                games.map(move |(game, text)| {
                    (feedback::transcript_name(place, student, game), text.clone())
                })
            });
            destination.replace(files)?;
        }
        Ok(())
    }

    fn write_report(&self, out: &mut dyn Write, graded: &[Graded]) -> io::Result<()> {
        if let Some(worksheet) = &self.worksheet {
            self.list(worksheet.fill(out, graded, &self.rubric)?);
        } else {
            let lang = match self.form {
                Form::CsvBr => Lang::PT.accented(),
                form => self.common.report_lang(form != Form::Text),
            };
            self.form.write(out, lang, &self.sheets(lang, graded))?;
        }
        out.flush()
    }

    fn sheets<'b>(&self, lang: Lang, graded: &[Graded<'b>]) -> Vec<Sheet<'b>> {
        let sheet = |&(student, assessment): &Graded<'b>| {
            Some(Sheet::new(lang, student, assessment?, &self.rubric))
        };
        graded.iter().filter_map(sheet).collect()
    }

    /// A worksheet shows which language the class uses.
    fn readers_lang(&self) -> Lang {
        self.worksheet.as_ref().map_or(self.common.report_lang(true).accented(), |it| it.lang)
    }

    /// Tells the teacher what is left to do.
    pub fn list(&self, left: Vec<(LeftOver, String)>) {
        for line in wording::left_over(self.readers_lang(), left) {
            exit::warn(format_args!("{line}"));
        }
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
