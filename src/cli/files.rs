//! The files that a command line names.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::board::Layout;
use crate::console::text::harmless;
use crate::formats;

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(BufReader::new(File::open(path).with_context(|| name(path))?)))
}

/// What messages call a file.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { harmless(&path.to_string_lossy()) }
}

/// Opens a file for a game, whose stdin is taken by the player.
pub fn open_for_game(path: &Path) -> Result<Box<dyn Read>> {
    if path == Path::new("-") {
        bail!("a game reads its moves from standard input, so '-' cannot name a file here");
    }
    open(path)
}

pub fn board_for_game(path: &Path) -> Result<Layout> {
    formats::read_board(open_for_game(path)?).with_context(|| name(path))
}
