//! `campo-minado analyze`: the probabilities and a hint for each position in a file.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Serialize, Serializer};

use super::exit::{self, Pair, pair};
use super::file_kind::FileKind;
use super::files;
use super::options::CommonArgs;
use crate::board::{Cell, Position, Size};
use crate::coach::{Coach, heat_map};
use crate::console::Settings;
use crate::formats::{FileError, Positions};
use crate::solver::{Advice, Chance, Hint, Odds, Step, Technique};

#[derive(clap::Args)]
#[command(next_help_heading = "The position")]
pub struct Args {
    /// A .mine file, a saved game, typed rows, or screens pasted from the game; - for standard
    /// input
    #[arg(help_heading = None)]
    file: PathBuf,
    /// The total of mines on the board, for a position that does not say
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    /// Give the whole proof, however long
    #[arg(long)]
    #[arg(help_heading = "Output")]
    all: bool,
    /// Print each result as one JSON object
    #[arg(long)]
    #[arg(help_heading = "Output")]
    json: bool,
}

pub fn run(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<()> {
    let settings = Settings {
        lang: common.report_lang(args.json),
        pictures: !args.json,
        ..common.output_settings()
    };
    files::read(&args.file, FileKind::Position, |input| {
        if let Some(game) = input.saved_game()? {
            let position = game.board().position();
            if let Some(given) = args.mines.filter(|&given| given != position.mines()) {
                let cause =
                    format!("the game has {} mines, but --mines says {given}", position.mines());
                return Err(FileError::whole(cause).into());
            }
            return write(args, settings, out, &position, &Odds::of(&position)?);
        }
        let mut positions = Positions::new(input, args.mines);
        let mut gap = "";
        while let Some((line, position)) = positions.read()? {
            let odds = Odds::of(&position).map_err(|error| FileError::at(line, error))?;
            write!(out, "{gap}")?;
            gap = if args.json { "" } else { "\n" };
            write(args, settings, out, &position, &odds)?;
        }
        Ok(())
    })
}

fn write(
    args: &Args,
    settings: Settings,
    out: &mut dyn Write,
    position: &Position,
    odds: &Odds,
) -> Result<()> {
    let hint = Hint::new(position, odds);
    let coach = Coach { for_more: Some("analyze --all"), ..Coach::new(settings, position, odds) };
    let answer = if args.all { coach.whole_hint(&hint) } else { coach.hint(&hint) };
    if args.json {
        exit::write_json(out, &Json::new(position, odds, HintJson::new(&hint, answer.text())))?;
    } else {
        heat_map::write(out, settings, position, odds)?;
        writeln!(out, "{answer}")?;
    }
    Ok(())
}

/// The output of `analyze --json`. Its long lists are written as they are made, since a large
/// board's would not fit in memory.
#[derive(Serialize)]
struct Json<'a> {
    rows: usize,
    cols: usize,
    mines: usize,
    exact: bool,
    probabilities: Probabilities<'a>,
    safe: CellsWith<'a>,
    mined: CellsWith<'a>,
    hint: HintJson,
}

impl<'a> Json<'a> {
    fn new(position: &Position, odds: &'a Odds, hint: HintJson) -> Self {
        Self {
            rows: position.size().rows(),
            cols: position.size().cols(),
            mines: position.mines(),
            exact: odds.is_exact(),
            probabilities: Probabilities(odds, position.size()),
            safe: CellsWith(odds, Chance::SAFE),
            mined: CellsWith(odds, Chance::MINE),
            hint,
        }
    }
}

/// Serialises as the chance of a mine on each cell, in rows.
struct Probabilities<'a>(&'a Odds, Size);

impl Serialize for Probabilities<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(odds, size) = *self;
        serializer.collect_seq((1..=size.rows()).map(|row| {
            (1..=size.cols()).map(|col| odds.probability(Cell { row, col })).collect::<Vec<_>>()
        }))
    }
}

/// Serialises as the list of the cells that have this chance.
struct CellsWith<'a>(&'a Odds, Chance);

impl Serialize for CellsWith<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.cells_with(self.1).map(pair))
    }
}

#[derive(Serialize)]
struct HintJson {
    cell: Option<Pair>,
    steps: Vec<StepJson>,
    technique: Option<Technique>,
    text: String,
}

impl HintJson {
    fn new(hint: &Hint, text: String) -> Self {
        let mut steps: Vec<StepJson> = hint.steps().iter().map(StepJson::new).collect();
        if let Advice::Guess(..) = hint.advice {
            steps.push(StepJson {
                clues: Vec::new(),
                mined: Vec::new(),
                pattern: None,
                safe: Vec::new(),
                technique: Technique::Guess,
            });
        }
        Self { cell: hint.cell().map(pair), steps, technique: hint.technique(), text }
    }
}

#[derive(Serialize)]
struct StepJson {
    clues: Vec<Pair>,
    mined: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<&'static str>,
    safe: Vec<Pair>,
    technique: Technique,
}

impl StepJson {
    fn new(step: &Step) -> Self {
        Self {
            clues: step.clues().map(pair).collect(),
            mined: step.mined().iter().copied().map(pair).collect(),
            pattern: step.pattern.as_ref().map(|pattern| pattern.shape.name()),
            safe: step.safe().iter().copied().map(pair).collect(),
            technique: step.technique(),
        }
    }
}
