//! `campo-minado records`: games played, games won and best times.

use std::io::Write;

use anyhow::{Context, Result};

use super::files;
use super::options::CommonArgs;
use crate::play::wording as text;
use crate::store::{self, Records};

pub fn run(common: &CommonArgs, out: &mut dyn Write) -> Result<()> {
    let data = store::data_folder()?;
    let records = Records::read(&data).with_context(|| files::name(&data))?;
    let table = text::records(common.output_settings(), &records.categories);
    writeln!(out, "{}", table.join("\n"))?;
    match records.unreadable.into_iter().next() {
        Some((path, cause)) => Err(cause).context(files::name(&path) + " is left out"),
        None => Ok(()),
    }
}
