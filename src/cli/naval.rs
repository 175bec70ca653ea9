//! The `batalha-naval` command line.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use super::batch::BatchArgs;
use super::file_kind::FileKind;
use super::options::{CommonArgs, SeedArg, SpokenArg, at_least_one};
use super::{arguments, exit, files};
use crate::console::{Console, Lang};
use crate::naval::computer::{Computer, Skill};
use crate::naval::dialogue::Match;
use crate::naval::file::{self, Fleets};
use crate::naval::{Carrier, Fleet};
use crate::random::Random;

/// Battleship in the terminal, for two people or against the computer. Each player sinks the
/// other's whole fleet, and the one who needs fewer shots wins.
#[derive(Parser)]
#[command(name = "batalha-naval", version, max_term_width = 80)]
#[command(disable_help_flag = true, disable_version_flag = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Subcommand>,
    #[command(flatten)]
    game: MatchArgs,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "The match")]
struct MatchArgs {
    /// Make player 2 the computer [default LEVEL: normal]
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, default_missing_value = "normal")]
    #[arg(ignore_case = true, visible_alias = "computador")]
    computer: Option<Skill>,
    /// Take player 1's fleet from a file
    #[arg(long, value_name = "FILE")]
    fleet1: Option<PathBuf>,
    /// Take player 2's fleet from a file
    #[arg(long, value_name = "FILE")]
    fleet2: Option<PathBuf>,
    #[command(flatten)]
    rules: FleetArgs,
    #[command(flatten)]
    spoken: SpokenArg,
}

#[derive(clap::Args, Default, PartialEq)]
struct FleetArgs {
    /// The shape of the five-cell ship [default: straight]
    #[arg(long, value_name = "SHAPE")]
    carrier: Option<Carrier>,
    #[command(flatten)]
    seed: SeedArg,
}

impl FleetArgs {
    fn carrier(&self) -> Carrier {
        self.carrier.unwrap_or(Carrier::Straight)
    }
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Write uniformly random fleets
    #[command(visible_alias = "frota", next_help_heading = "The fleets")]
    Fleet {
        /// How many fleets
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = at_least_one())]
        count: u64,
        #[command(flatten)]
        rules: FleetArgs,
    },
    /// Measure how many shots the computer needs
    #[command(visible_alias = "simular")]
    Simulate(Simulate),
}

#[derive(clap::Args)]
#[command(next_help_heading = "The games")]
struct Simulate {
    /// How many random fleets to sink
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = at_least_one())]
    games: u64,
    /// Sink the fleets in this file instead, or in standard input for -
    #[arg(long, value_name = "FILE", conflicts_with = "games")]
    fleets: Option<PathBuf>,
    /// The computer's level
    #[arg(long, default_value = "hard", ignore_case = true)]
    level: Skill,
    #[command(flatten)]
    rules: FleetArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

/// Runs the `batalha-naval` command on this process's arguments and standard streams.
pub fn batalha_naval_main() -> ExitCode {
    let mut cli: Cli = arguments::parse();
    exit::finish("batalha-naval", |out| {
        cli.common.read_environment()?;
        match cli.command {
            None => play(cli.game, &cli.common, out)?,
            Some(_) if cli.game != MatchArgs::default() => return Err(exit::misplaced_option()),
            Some(Subcommand::Fleet { count, rules }) => write_fleets(count, &rules, out)?,
            Some(Subcommand::Simulate(args)) => simulate(&args, out)?,
        }
        Ok(ExitCode::SUCCESS)
    })
}

fn play(args: MatchArgs, common: &CommonArgs, out: &mut dyn Write) -> Result<()> {
    // A fleet must be hidden from whoever sees the screen, even if a script types it.
    let settings = args.spoken.apply(common.output_settings());
    let carrier = args.rules.carrier();

    let game = Match {
        fleets: [
            args.fleet1.map(|path| read_fleet(&path, carrier, settings.lang)).transpose()?,
            args.fleet2.map(|path| read_fleet(&path, carrier, settings.lang)).transpose()?,
        ],
        computer: args.computer,
        carrier,
        seed: args.rules.seed.get(),
    };
    Ok(game.run(&mut Console::new(&mut io::stdin(), out, settings))?)
}

fn read_fleet(path: &Path, carrier: Carrier, lang: Lang) -> Result<Fleet> {
    files::read(files::for_game(path)?, FileKind::Fleet, |input| {
        Ok(Fleets::new(input, carrier, lang).only()?)
    })
}

fn write_fleets(count: u64, rules: &FleetArgs, out: &mut dyn Write) -> io::Result<()> {
    let seed = rules.seed.get();
    (0..count).try_for_each(|index| {
        out.write_all(if index > 0 { b"\n" } else { b"" })?;
        file::write(out, Fleet::random(rules.carrier(), &mut Random::nth(seed, index)))
    })
}

#[derive(serde::Serialize)]
struct Json {
    games: u64,
    mean_shots: f64,
    standard_error: f64,
    seconds: f64,
    seed: u64,
}

fn simulate(args: &Simulate, out: &mut dyn Write) -> Result<()> {
    let seed = args.rules.seed.get();
    let carrier = args.rules.carrier();
    // The player's generator is not the one that laid the fleet.
    let sink = |index, &fleet: &Fleet| {
        Computer::new(args.level, Random::nth(!seed, index)).sink(fleet).len() as u64
    };
    let totals = match &args.fleets {
        Some(path) => files::read(path, FileKind::Fleet, |input| {
            let mut fleets = Fleets::new(input, carrier, Lang::PT);
            let fleets = std::iter::from_fn(|| fleets.read().map_err(Into::into).transpose());
            args.batch.run(fleets, size_of_val, sink)
        })?,
        None => args.batch.run((0..args.games).map(Ok), size_of_val, |index, _| {
            sink(index, &Fleet::random(carrier, &mut Random::nth(seed, index)))
        })?,
    };
    let games = totals.games;
    let seconds = totals.seconds;
    let n = totals.games as f64;
    let mean = totals.sum as f64 / n;
    let error =
        ((totals.sum_of_squares as f64 / n - mean * mean).max(0.0) / (n - 1.0).max(1.0)).sqrt();
    if args.batch.json {
        exit::write_json(
            out,
            &Json { games, mean_shots: mean, standard_error: error, seconds, seed },
        )?;
    } else {
        writeln!(out, "{games} games, seed {seed}, {seconds:.1} s")?;
        writeln!(out, "Mean {mean:.2} shots, standard error {error:.2}")?;
    }
    Ok(())
}
