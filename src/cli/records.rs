//! `campo-minado records`: games played, games won and best times.

use std::io::Write;

use anyhow::{Context, Result};

use super::files;
use crate::console::Lang;
use crate::play::wording as text;
use crate::store::{self, Records};

#[derive(clap::Args)]
pub struct Args {
    /// The language of the table
    #[arg(long, default_value = "pt")]
    lang: Lang,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let data = store::data_folder()?;
    let Records(categories) =
        Records::read(&data).with_context(|| files::name(&Records::path(&data)))?;
    writeln!(out, "{}", text::records_heading(args.lang))?;
    for category in &categories {
        writeln!(out, "{}", text::records_row(args.lang, category))?;
    }
    Ok(())
}
