//! `campo-minado simulate`: the automatic player's win rate.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::batch::{BatchArgs, Totals};
use super::files;
use super::options::{self, SeedArg, at_least_one};
use crate::board::{Cell, Layout, Level};
use crate::formats::Boards;
use crate::generate::{Recipe, Start};
use crate::random::Random;
use crate::solver::{self, Effort};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = options::SIZE_HELP, required_unless_present = "boards")]
    size: Option<Level>,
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
    first: Option<Cell>,
    /// How hard to think about each guess
    #[arg(long, default_value = "normal")]
    effort: Effort,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<()> {
    let play = |layout: Layout, first| {
        u64::from(solver::play(layout.level(), first, args.effort, |cell| layout.number(cell)))
    };
    let seed = args.size.map(|_| args.seed.get());
    let totals = match (args.size.zip(seed), &args.boards) {
        (Some((level, seed)), _) => {
            let first =
                options::first_cell(args.first.or(Some(args.start.best_first(level))), level)?;
            let recipe = Recipe::new(level, args.start, first)?;
            args.batch.run((0..args.games).map(Ok), size_of_val, |index, _| {
                play(recipe.draw(&mut Random::nth(seed, index)), first)
            })?
        }
        (None, path) => {
            let path = path.as_deref().context("give a SIZE or --boards")?;
            let mut boards = Boards::new(files::open(path)?).with_context(|| files::name(path))?;
            let next =
                std::iter::from_fn(|| boards.read().with_context(|| files::name(path)).transpose());
            let games = next.map(|layout| {
                layout.and_then(|layout| {
                    Ok((options::first_cell(args.first, layout.level())?, layout))
                })
            });
            args.batch.run(
                games,
                |(_, layout)| layout.size().area(),
                |_, (first, layout)| play(layout, first),
            )?
        }
    };
    let Totals { games, sum: wins, seconds, .. } = totals;
    let (rate, [low, high]) = (wins as f64 / games as f64, wilson_interval(wins, games));
    if args.batch.json {
        let result = serde_json::json!({
            "games": games, "wins": wins, "win_rate": rate, "interval95": [low, high],
            "seconds": seconds, "seed": seed,
        });
        return Ok(writeln!(out, "{result}")?);
    }
    let seed = seed.map_or(String::new(), |seed| format!(" seed {seed},"));
    writeln!(out, "{games} games,{seed} {seconds:.1} s")?;
    let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
    Ok(writeln!(out, "Won {wins}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%)")?)
}

/// Wilson's 95% interval, which stays sensible for few games and for rates near 0 or 1.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let (centre, spread) =
        (wins + Z * Z / 2.0, Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt());
    let [low, high] = [centre - spread, centre + spread].map(|bound| bound / (games + Z * Z));
    [low.clamp(0.0, wins / games), high.clamp(wins / games, 1.0)]
}

#[test]
fn the_interval_matches_known_values() {
    let rounded =
        |wins, games| wilson_interval(wins, games).map(|bound| (bound * 1e4).round() / 1e4);
    assert_eq!([rounded(50, 100), rounded(0, 10)], [[0.4038, 0.5962], [0.0, 0.2775]]);
}
