//! `campo-minado solve`: a script of guesses for the classic game.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::options::CommonArgs;
use super::{files, options};
use crate::board::{Board, Cell, Layout, Level};
use crate::coach::{proof, wording::script as text};
use crate::console::Lang;
use crate::formats::BoardFile;
use crate::solver::{Lesson, Tutor};

#[derive(clap::Args)]
#[command(next_help_heading = "The board")]
pub struct Args {
    #[arg(help = options::SIZE_HELP, required_unless_present = "board", requires = "seed")]
    #[arg(help_heading = None)]
    size: Option<Level>,
    /// Play the classic game's board for this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play the board in this file instead, or in standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "seed"])]
    board: Option<PathBuf>,
    /// The first cell to open [default: the one that the file names, or 1,1]
    #[arg(long, value_name = "R,C", value_parser = options::parse_cell)]
    first: Option<Cell>,
    /// Give each move's reason in comments
    #[arg(long)]
    #[arg(help_heading = "Output")]
    explain: bool,
}

pub fn run(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<()> {
    let BoardFile { layout, first } = match (args.size.zip(args.seed), &args.board) {
        (Some((level, seed)), _) => Layout::from_seed(level, seed).into(),
        (None, path) => {
            let path = path.as_deref().context("give a SIZE and --seed, or --board")?;
            files::board(path)?
        }
    };
    let level = layout.level();
    let first = options::first_cell(args.first.or(first), level)?;
    if args.size.is_some() {
        writeln!(out, "{}\n{}\n{}", level.size().rows(), level.size().cols(), level.mines())?;
    }
    let spoken = common.output_settings().lang;
    let lang = args.explain.then_some(spoken);
    let mut script = MoveWriter {
        out,
        lang,
        board: Board::new(layout),
        notes: Vec::new(),
        reason: text::first_cell(spoken, first),
        guesses: 0,
    };
    let won = script.play(level, first)?;
    if let Some(lang) = lang {
        let guesses = script.guesses;
        writeln!(out, "# {}", text::guesses_made(lang, guesses))?;
        writeln!(out, "# {}", text::verdict(lang, won))?;
    }
    Ok(())
}

/// Writes down each move that the real game needs. Cells that a flood opened need none.
struct MoveWriter<'a> {
    out: &'a mut dyn Write,
    /// The language of the comments, if there are any.
    lang: Option<Lang>,
    board: Board,
    /// The reasoning that leads up to the next move. `reason` is the sentence that names its cell.
    notes: Vec<String>,
    reason: String,
    guesses: usize,
}

impl Tutor for MoveWriter<'_> {
    type Error = io::Error;

    fn wants_reasons(&self) -> bool {
        self.lang.is_some()
    }

    fn explain(&mut self, lesson: Lesson) -> io::Result<()> {
        let Some(lang) = self.lang else { return Ok(()) };
        match lesson {
            Lesson::Guess(cell, chance) => {
                self.guesses += 1;
                self.reason = text::guess(lang, cell, chance);
            }
            Lesson::Counted(cell) => self.reason = text::counted(lang, cell),
            Lesson::Proof(step) => {
                self.notes.extend(proof::step(lang, step));
                if !step.safe.is_empty() {
                    self.reason = self.notes.pop().unwrap_or_default();
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, cell: Cell) -> io::Result<Option<u8>> {
        if self.board.open(cell).is_ok() {
            self.notes.drain(..).try_for_each(|note| writeln!(self.out, "# {note}"))?;
            write!(self.out, "{} {}", cell.row, cell.col)?;
            if let Some(lang) = self.lang {
                write!(self.out, " # {}", self.reason)?;
                self.reason = text::same_reason(lang);
            }
            writeln!(self.out)?;
        }
        Ok(self.board.layout().number(cell))
    }
}
