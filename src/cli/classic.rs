//! `campo-minado` with no subcommand: the assignment.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::options::{self, ColorWhen, DialogueArgs};
use super::{exit, files};
use crate::board::{BoardError, Cell, Layout, Level};
use crate::classic::answers::Answers;
use crate::classic::{self, SetUpError};
use crate::console::{Console, Settings};
use crate::game::{Deal, Game, Origin};
use crate::generate::Start;
use crate::random::fresh_seed;

#[derive(clap::Args)]
pub struct Args {
    /// Draw the mines from this seed: the same seed and size always give the same board
    #[arg(long, value_name = "N", group = "mines")]
    seed: Option<u64>,
    /// Put the mines on these cells, as in "1,1 2,3"
    #[arg(long, value_name = "LIST", group = "mines", value_parser = parse_mines)]
    mines_at: Option<MineList>,
    /// Take the size and the mines from a file, and skip the questions
    #[arg(long, value_name = "FILE", group = "mines")]
    board: Option<PathBuf>,
    #[command(flatten)]
    dialogue: DialogueArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<()> {
    let mut stdin = io::stdin();
    // Graders get the same bytes from a terminal as from a pipe.
    let settings =
        Settings { terminal: false, pictures: false, ..args.dialogue.settings(ColorWhen::Never) };
    let mut console = Console::new(&mut stdin, out, settings);
    let mut answers = Answers::default();
    let mut game = match (&args.board, args.mines_at) {
        (Some(path), _) => {
            let origin = Origin::File { path: path.clone(), first: None };
            Game::new(files::board(files::for_game(path)?)?.layout, origin)
        }
        (None, Some(list)) => {
            Game::new(list.layout(ask_level(&mut console, &mut answers)?)?, Origin::Listed)
        }
        (None, None) => {
            let deal = Deal {
                seed: args.seed.unwrap_or_else(fresh_seed),
                start: Start::Any,
                no_guess: false,
            };
            Game::dealt(ask_level(&mut console, &mut answers)?, deal)
        }
    };
    Ok(classic::play(&mut console, &mut answers, &mut game)?)
}

fn ask_level(console: &mut Console, answers: &mut Answers) -> Result<Level> {
    match classic::ask_level(console, answers) {
        Ok(level) => Ok(level),
        Err(SetUpError::Io(error)) => Err(error.into()),
        Err(ended) => {
            if io::stderr().is_terminal() {
                // The cursor is still after the prompt.
                exit::warn(format_args!(""));
            }
            Err(ended.into())
        }
    }
}

#[derive(Clone)]
struct MineList(Vec<Cell>);

impl MineList {
    fn layout(self, level: Level) -> Result<Layout> {
        let listed = self.0.len();
        let answered = level.mines();
        if listed != answered {
            bail!("--mines-at lists {listed} mines, but the answer was {answered}");
        }
        Layout::new(level.size(), self.0).context("--mines-at does not fit the answers")
    }
}

/// Each cell needs its own comma, so that a lost number cannot shift the ones after it.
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
