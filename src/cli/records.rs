//! `campo-minado records`: games played, games won, best times and unfinished games.

use std::io::Write;

use anyhow::{Context, Result};

use super::files;
use super::options::CommonArgs;
use crate::play::wording as text;
use crate::store::{self, Records, Saves};

pub fn run(common: &CommonArgs, out: &mut dyn Write) -> Result<()> {
    let data = store::data_folder()?;
    let records = Records::read(&data).with_context(|| files::name(&data))?;
    let kept = Saves::new(&data).games().with_context(|| files::name(&data))?;
    let settings = common.output_settings();
    writeln!(out, "{}", text::records::table(settings, &records.categories).join("\n"))?;
    for line in text::records::unfinished(settings.lang, &text::resume(settings.lang), kept) {
        writeln!(out, "{}", settings.fitted(&line))?;
    }
    match records.unreadable.into_iter().next() {
        Some((path, cause)) => Err(cause).context(files::name(&path) + " is left out"),
        None => Ok(()),
    }
}
