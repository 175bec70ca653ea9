//! `campo-minado generate`: random boards, with or without guesses.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::exit::usage_error;
use super::files;
use super::options::{self, SeedArg, at_least_one};
use crate::board::{Cell, Level};
use crate::formats::Format;
use crate::generate::{Recipe, Start};
use crate::random::Random;

#[derive(clap::Args)]
#[command(next_help_heading = "The boards")]
pub struct Args {
    #[arg(help = options::SIZE_HELP)]
    #[arg(help_heading = None)]
    size: Level,
    #[command(flatten)]
    seed: SeedArg,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = at_least_one())]
    count: u64,
    /// The first cell to be opened
    #[arg(long, value_name = "R,C", value_parser = options::parse_cell)]
    #[arg(required_if_eq_any = [("start", "safe"), ("start", "open"), ("no_guess", "true")])]
    first: Option<Cell>,
    /// What is promised about the first cell [default: any]
    #[arg(long)]
    start: Option<Start>,
    /// Make boards that logic alone clears from the first cell. Implies --start open
    #[arg(long, visible_alias = "sem-chute", alias = "sem-chutes")]
    no_guess: bool,
    /// How to write each board
    #[arg(long, default_value = "grid")]
    #[arg(help_heading = "Output")]
    format: Format,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    #[arg(help_heading = "Output")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let start = options::start(args.start, Start::Any, args.no_guess)?;
    args.format.holds(args.size.size()).map_err(usage_error)?;
    let recipe = Recipe::new(args.size, start, options::first_cell(args.first, args.size)?)?;
    match args.output.as_deref().filter(|&path| path != Path::new("-")) {
        Some(path) => files::write(path, |file| write_boards(args, &recipe, file)),
        None if args.format == Format::Mbf && io::stdout().is_terminal() => Err(usage_error(
            "MBF is binary, and would garble a terminal: give --output FILE, or --format mbf-hex",
        )),
        None => Ok(write_boards(args, &recipe, out)?),
    }
}

fn write_boards(args: &Args, recipe: &Recipe, out: &mut dyn Write) -> io::Result<()> {
    let seed = args.seed.get();
    for index in 0..args.count {
        let mut random = Random::nth(seed, index);
        let layout = if args.no_guess {
            recipe.draw_no_guess(&mut random).map_err(io::Error::other)?
        } else {
            recipe.draw(&mut random)
        };
        out.write_all(if index > 0 { args.format.separator() } else { b"" })?;
        args.format.write(out, &layout)?;
    }
    Ok(())
}
