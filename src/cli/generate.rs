//! `campo-minado generate`: random boards, with or without guesses.

use std::io::Write;

use anyhow::Result;

use super::exit::usage_error;
use super::options::{self, SeedArg, at_least_one};
use crate::board::{Cell, Level};
use crate::formats::Format;
use crate::generate::{Recipe, Start};
use crate::random::Random;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = options::SIZE_HELP)]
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
    #[arg(long)]
    no_guess: bool,
    /// How to write each board
    #[arg(long, default_value = "grid")]
    format: Format,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let start = options::start(args.start, Start::Any, args.no_guess)?;
    args.format.holds(args.size.size()).map_err(usage_error)?;
    let recipe = Recipe::new(args.size, start, options::first_cell(args.first, args.size)?)?;
    let seed = args.seed.get();
    for index in 0..args.count {
        let mut random = Random::nth(seed, index);
        let layout = if args.no_guess {
            recipe.draw_no_guess(&mut random)?
        } else {
            recipe.draw(&mut random)
        };
        out.write_all(if index > 0 { args.format.separator() } else { b"" })?;
        args.format.write(out, &layout)?;
    }
    Ok(())
}
