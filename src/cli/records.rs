//! `campo-minado records`: games played, games won and best times.

use std::io::Write;

use anyhow::{Context, Result};

use super::files;
use super::options::CommonArgs;
use crate::play::wording as text;
use crate::store::{self, Records};

pub fn run(common: &CommonArgs, out: &mut dyn Write) -> Result<()> {
    let data = store::data_folder()?;
    let Records(categories) =
        Records::read(&data).with_context(|| files::name(&Records::path(&data)))?;
    Ok(writeln!(out, "{}", text::records(common.output_settings(), &categories).join("\n"))?)
}
