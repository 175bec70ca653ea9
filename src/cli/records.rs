//! `campo-minado records`: games played, games won, best times and unfinished games.

use std::io::Write;

use anyhow::{Context, Result};

use super::files;
use super::options::CommonArgs;
use crate::play;
use crate::store::{self, Records};

pub fn run(common: &CommonArgs, out: &mut dyn Write) -> Result<()> {
    let data = store::data_folder()?;
    let records = Records::read(&data).with_context(|| files::name(&data))?;
    let lines = play::listing(common.output_settings(), &records, &data)
        .with_context(|| files::name(&data))?;
    writeln!(out, "{}", lines.join("\n"))?;
    match records.unreadable.into_iter().next() {
        Some((path, cause)) => Err(cause).context(files::name(&path) + " is left out"),
        None => Ok(()),
    }
}
