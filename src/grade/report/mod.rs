//! The forms in which `grade` writes its results.

mod doubts;
mod example;
pub mod feedback;
pub mod left_over;
mod mishaps;
mod platforms;
mod reasons;
pub mod sealed;
mod sheet;
mod tables;
mod text;
pub mod wording;
pub mod worksheet;

use std::io::{self, Write};

pub use sheet::Sheet;

use crate::console::Lang;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Form {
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

impl Form {
    pub fn is_for_one_program(self) -> bool {
        matches!(self, Self::Vpl | Self::Gradescope)
    }

    /// The `sheets` must be in `lang`.
    pub fn write(self, out: &mut dyn Write, lang: Lang, sheets: &[Sheet]) -> io::Result<()> {
        match (self, sheets) {
            (Self::Json, _) => tables::json(out, sheets),
            (Self::Csv, _) => tables::csv(out, sheets),
            (Self::CsvBr, _) => tables::brazilian_csv(out, sheets),
            (Self::Vpl, [sheet]) => platforms::vpl(out, lang, sheet),
            (Self::Gradescope, [sheet]) => platforms::gradescope(out, lang, sheet),
            (_, [sheet]) => writeln!(out, "{}", text::one_program(lang, sheet).join("\n")),
            _ => writeln!(out, "{}", text::class(lang, sheets).join("\n")),
        }
    }
}
