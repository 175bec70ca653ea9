//! `campo-minado simulate`: the automatic player's win rate.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;

use super::batch::{BatchArgs, Totals};
use super::file_kind::FileKind;
use super::options::{self, SeedArg, at_least_one};
use super::{exit, files};
use crate::board::{Cell, Layout, Level};
use crate::formats::{BoardFile, Boards, FileError};
use crate::generate::{Recipe, Start};
use crate::random::Random;
use crate::solver::{self, Effort};

#[derive(clap::Args)]
#[command(next_help_heading = "The boards")]
pub struct Args {
    #[arg(help = options::SIZE_HELP, default_value = "expert")]
    #[arg(help_heading = None)]
    size: Level,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = at_least_one())]
    games: u64,
    #[command(flatten)]
    seed: SeedArg,
    /// What is promised about the first cell
    #[arg(long, default_value = "safe")]
    start: Start,
    /// Play the boards in this file instead, or in standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "games", "seed", "start"])]
    boards: Option<PathBuf>,
    /// The first cell to open [default: the player's choice]
    #[arg(long, value_name = "R,C", value_parser = options::parse_cell)]
    #[arg(help_heading = "The player")]
    first: Option<Cell>,
    /// How hard to think about each guess
    #[arg(long, default_value = "normal")]
    #[arg(help_heading = "The player")]
    effort: EffortArg,
    #[command(flatten)]
    batch: BatchArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EffortArg {
    Normal,
    /// Only searches larger endgames, and takes several times as long
    Deep,
}

#[derive(Serialize)]
struct Json {
    games: u64,
    wins: u64,
    win_rate: f64,
    interval95: [f64; 2],
    seconds: f64,
    seed: Option<u64>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let (totals, seed) = match &args.boards {
        Some(path) => (on_given_boards(args, path)?, None),
        None => {
            let seed = args.seed.get();
            (on_random_boards(args, args.size, seed)?, Some(seed))
        }
    };
    let Totals { games, sum: wins, seconds, .. } = totals;
    let rate = wins as f64 / games as f64;
    let [low, high] = wilson_interval(wins, games);
    if args.batch.json {
        let result = Json { games, wins, win_rate: rate, interval95: [low, high], seconds, seed };
        return Ok(exit::write_json(out, &result)?);
    }
    let seed = seed.map_or(String::new(), |seed| format!(" seed {seed},"));
    writeln!(out, "{games} games,{seed} {seconds:.1} s")?;
    let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
    Ok(writeln!(out, "Won {wins}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)")?)
}

fn on_random_boards(args: &Args, level: Level, seed: u64) -> Result<Totals> {
    let first = options::first_cell(args.first.or(Some(args.start.best_first(level))), level)?;
    let recipe = Recipe::new(level, args.start, first)?;
    args.batch.run((0..args.games).map(Ok), size_of_val, |index, _| {
        wins(args, &recipe.draw(&mut Random::nth(seed, index)), first)
    })
}

fn on_given_boards(args: &Args, path: &Path) -> Result<Totals> {
    files::read(path, FileKind::Board, |input| match input.saved_game()? {
        Some(game) => on_each(args, std::iter::once(files::board_of(&game))),
        None => {
            let mut boards = Boards::new(input)?;
            on_each(args, std::iter::from_fn(|| boards.read().transpose()))
        }
    })
}

fn on_each(
    args: &Args,
    boards: impl Iterator<Item = Result<BoardFile, FileError>>,
) -> Result<Totals> {
    let games = boards.map(|given| {
        let BoardFile { layout, first } = given?;
        Ok((options::first_cell(args.first.or(first), layout.level())?, layout))
    });
    args.batch.run(
        games,
        |(_, layout)| layout.size().area(),
        |_, (first, layout)| wins(args, layout, *first),
    )
}

/// Lets the automatic player play one board. Returns 1 for a win and 0 for a loss.
fn wins(args: &Args, layout: &Layout, first: Cell) -> u64 {
    let effort = match args.effort {
        EffortArg::Normal => Effort::Normal,
        EffortArg::Deep => Effort::Deep,
    };
    solver::play(layout.level(), first, effort, |cell| layout.number(cell)).into()
}

/// Wilson's 95% interval, which stays sensible for few games and for rates near 0 or 1.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let wins = wins as f64;
    let games = games as f64;
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let [low, high] = [centre - spread, centre + spread].map(|bound| bound / (games + Z * Z));
    [low.clamp(0.0, wins / games), high.clamp(wins / games, 1.0)]
}

#[test]
fn the_interval_matches_known_values() {
    let rounded =
        |wins, games| wilson_interval(wins, games).map(|bound| (bound * 1e4).round() / 1e4);
    assert_eq!([rounded(50, 100), rounded(0, 10)], [[0.4038, 0.5962], [0.0, 0.2775]]);
}
