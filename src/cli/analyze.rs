//! `campo-minado analyze`: the probabilities and a hint for each position in a file.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::files;
use super::options::ColorWhen;
use crate::board::{Cell, Position};
use crate::coach::{heat_map, wording};
use crate::console::text::wrapped;
use crate::console::{Lang, Settings};
use crate::formats::{FileError, Positions};
use crate::solver::{Advice, Chance, Hint, Odds, Step, Technique};

#[derive(clap::Args)]
pub struct Args {
    /// A .mine file, or screens pasted from the game; - for standard input
    file: PathBuf,
    /// Print each result as one JSON object
    #[arg(long)]
    json: bool,
    /// Use colour
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorWhen,
    /// The language of the hint
    #[arg(long, default_value = "pt")]
    lang: Lang,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let name = || files::name(&args.file);
    let settings = Settings { lang: args.lang, color: args.color.enabled(), echo: false };
    let (mut positions, mut gap) = (Positions::new(files::open(&args.file)?), "");
    while let Some((line, position)) = positions.read().with_context(name)? {
        let odds =
            Odds::of(&position).map_err(|error| FileError::at(line, error)).with_context(name)?;
        let hint = Hint::new(&position, &odds);
        let text = wording::hint(args.lang, &hint);
        if args.json {
            write_json(out, &position, &odds, &hint_json(&hint, &text))?;
        } else {
            write!(out, "{}", std::mem::replace(&mut gap, "\n"))?;
            heat_map::write(out, settings, &position, &odds)?;
            text.iter().try_for_each(|line| writeln!(out, "{}", wrapped(line)))?;
        }
    }
    Ok(())
}

/// Writes the lists as it goes, because a large board's would not fit in memory as a tree.
fn write_json(
    out: &mut dyn Write,
    position: &Position,
    odds: &Odds,
    hint: &Value,
) -> io::Result<()> {
    let (rows, cols, mines, exact) =
        (position.size.rows(), position.size.cols(), position.mines, odds.is_exact());
    let comma = |index: usize| if index > 0 { "," } else { "" };
    write!(
        out,
        r#"{{"rows":{rows},"cols":{cols},"mines":{mines},"exact":{exact},"probabilities":["#
    )?;
    // Most cells repeat the chance before them, and printing a float is slow.
    let (mut last, mut number, mut line) = (None, String::new(), String::new());
    for row in 1..=rows {
        line.clear();
        for col in 1..=cols {
            let chance = odds.probability(Cell { row, col });
            if chance.is_some() && chance != last {
                (last, number) = (chance, json!(chance).to_string());
            }
            line.extend([comma(col - 1), if chance.is_some() { &number } else { "null" }]);
        }
        write!(out, "{}[{line}]", comma(row - 1))?;
    }
    for (key, chance) in [("safe", Chance::SAFE), ("mined", Chance::MINE)] {
        write!(out, r#"],"{key}":["#)?;
        for (index, Cell { row, col }) in odds.cells_with(chance).enumerate() {
            write!(out, "{}[{row},{col}]", comma(index))?;
        }
    }
    writeln!(out, r#"],"hint":{hint}}}"#)
}

fn hint_json(hint: &Hint, text: &[String]) -> Value {
    let pair = |cell: &Cell| [cell.row, cell.col];
    let pairs = |cells: &[Cell]| cells.iter().map(pair).collect::<Vec<_>>();
    let step = |step: &Step| {
        let clues: Vec<_> = step.clues.iter().map(|clue| pair(&clue.cell)).collect();
        let (safe, mined) = (pairs(&step.safe), pairs(&step.mined));
        json!({"technique": step.technique(), "clues": clues, "safe": safe, "mined": mined})
    };
    let mut steps: Vec<Value> = hint.steps.iter().map(step).collect();
    let cell = match &hint.advice {
        Advice::Safe(cell) => Some(pair(cell)),
        Advice::Guess(cell, _) => {
            steps
                .push(json!({"technique": Technique::Guess, "clues": [], "safe": [], "mined": []}));
            Some(pair(cell))
        }
        Advice::Finished => None,
    };
    json!({"cell": cell, "technique": hint.technique(), "steps": steps, "text": text.join("\n")})
}
