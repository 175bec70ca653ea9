//! Writing the results of `grade`.
//!
//! Each student's result is first put into words, as a [`StudentReport`]. Every format is written
//! from that.

mod doubts;
mod example;
pub mod feedback;
pub mod notices;
pub mod output_dir;
mod platforms;
mod reasons;
mod runtime_errors;
mod student_report;
mod tables;
mod text;
pub mod wording;
pub mod worksheet;

use std::io::{self, Write};

pub use student_report::StudentReport;

use crate::console::Lang;

/// A format that `--report` can name.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Each fault of one program, or a line for each of several
    Text,
    /// One object a line
    Json,
    /// A header, and a row for each program
    Csv,
    /// The same for a Brazilian spreadsheet, in Portuguese
    CsvBr,
    /// For Moodle's Virtual Programming Lab
    Vpl,
    /// Gradescope's results.json
    Gradescope,
}

impl Format {
    pub fn is_for_one_program(self) -> bool {
        matches!(self, Self::Vpl | Self::Gradescope)
    }

    /// Writes the report. The `reports` must have been made in `lang`.
    pub fn write(
        self,
        out: &mut dyn Write,
        lang: Lang,
        reports: &[StudentReport],
    ) -> io::Result<()> {
        match (self, reports) {
            (Self::Json, _) => tables::json(out, reports),
            (Self::Csv, _) => tables::csv(out, reports),
            (Self::CsvBr, _) => tables::brazilian_csv(out, reports),
            (Self::Vpl, [report]) => platforms::vpl(out, lang, report),
            (Self::Gradescope, [report]) => platforms::gradescope(out, lang, report),
            (_, [report]) => writeln!(out, "{}", text::one_program(lang, report).join("\n")),
            _ => writeln!(out, "{}", text::class(lang, reports).join("\n")),
        }
    }
}
