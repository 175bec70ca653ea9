//! The flags that say where the classic game's mines come from.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::Result;

use super::{files, options};
use crate::board::{BoardError, Cell};
use crate::classic::Mines;
use crate::random::fresh_seed;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "The classic game's mines")]
pub struct MinesArgs {
    /// Draw the mines from this seed: the same seed and size always give the same board
    #[arg(long, value_name = "N", group = "mines", hide_short_help = true)]
    seed: Option<u64>,
    /// Put the mines on these cells, as in "1,1 2,3"
    #[arg(long, value_name = "LIST", group = "mines", value_parser = parse_mines)]
    #[arg(hide_short_help = true)]
    mines_at: Option<MineList>,
    /// Take the size and the mines from a file, and skip the questions
    #[arg(long, value_name = "FILE", group = "mines", hide_short_help = true)]
    board: Option<PathBuf>,
}

impl MinesArgs {
    pub fn read(self) -> Result<Mines> {
        Ok(match (self.board, self.mines_at) {
            (Some(path), _) => Mines::File(files::board(files::for_game(&path)?)?.layout, path),
            (None, Some(MineList(cells))) => Mines::Listed(cells),
            (None, None) => Mines::Random { seed: self.seed.unwrap_or_else(fresh_seed) },
        })
    }
}

#[derive(Clone, PartialEq)]
struct MineList(Vec<Cell>);

/// Reads the list of `--mines-at`. Each cell needs its own comma, so that a lost number cannot
/// shift the ones after it.
fn parse_mines(text: &str) -> Result<MineList, String> {
    let mut items = text
        .split(|c: char| c.is_whitespace() || "();".contains(c))
        .filter(|item| !matches!(*item, "" | ","));
    let mut cells = Vec::new();
    let mut seen = HashSet::new();
    while let Some(item) = items.next() {
        let cell = match item.split_once(',') {
            Some((_, "")) => {
                options::parse_cell(&format!("{item}{}", items.next().unwrap_or_default()))?
            }
            _ => options::parse_cell(item)?,
        };
        if !seen.insert(cell) {
            return Err(BoardError::Repeated(cell).to_string());
        }
        cells.push(cell);
    }
    Ok(MineList(cells))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mine_lists_need_whole_distinct_cells() {
        for text in ["1,2 3,4", "(1, 2), (3, 4)", " 1,2;3,4 "] {
            assert_eq!(parse_mines(text).unwrap().0, [Cell::new(1, 2), Cell::new(3, 4)]);
        }
        for text in ["1", "1,", "1,2,3 4", "1 2", "0,1", "-1,1", "a,b", "1,2 01,2"] {
            assert!(parse_mines(text).is_err(), "{text}");
        }
    }
}
