//! Fits the automatic player's weights, and compares players. See benches/lab/README.md.

mod collect;
mod compare;
mod fit;
mod network;
mod playout;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use campo_minado::Effort;
use campo_minado::lab::Strategy;
use campo_minado::lab::weights::Weights;
use clap::Parser;

#[derive(Parser)]
enum Task {
    /// Plays one more round of games, and fits the weights to all rounds
    Fit {
        #[arg(long)]
        seed: u64,
        #[arg(long)]
        games: u64,
        /// Who plays this round
        #[arg(long, default_value = "", value_parser = player)]
        player: Strategy<'static>,
        /// Where the play-outs of all rounds are kept
        #[arg(long, default_value = "target/lab")]
        folder: PathBuf,
        #[arg(long, default_value = "src/solver/guess/weights.txt")]
        output: PathBuf,
    },
    /// Measures how many more games CHALLENGER wins than HOLDER
    Compare {
        /// What differs from --effort normal, as in weights=FILE,margin=0.01,endgame=500
        #[arg(value_parser = player)]
        holder: Strategy<'static>,
        #[arg(value_parser = player)]
        challenger: Strategy<'static>,
        #[arg(long)]
        seed: u64,
        #[arg(long)]
        games: u64,
    },
}

fn player(changes: &str) -> Result<Strategy<'static>> {
    let mut strategy = Strategy::from(Effort::Normal);
    for change in changes.split(',').filter(|change| !change.is_empty()) {
        match change.split_once('=') {
            Some(("weights", path)) => {
                let weights: Weights = fs::read_to_string(path)?.parse().map_err(Error::msg)?;
                strategy.weights = Box::leak(Box::new(weights));
            }
            Some(("margin", margin)) => strategy.margin = margin.parse()?,
            Some(("endgame", layouts)) => strategy.endgame_layouts = layouts.parse()?,
            _ => anyhow::bail!("`{change}` is none of weights=, margin= and endgame="),
        }
    }
    Ok(strategy)
}

/// The lines that say how the weights were made.
fn heading(folder: &Path) -> Result<String> {
    let mut text =
        "# Written by `cargo bench --bench lab --features lab -- fit`: see benches/lab/README.md.\n\
        # Fitted to the play-outs of these rounds of expert games:\n"
            .to_owned();
    for (seed, games) in collect::rounds(folder)? {
        text += &format!("#   --seed {seed} --games {games}\n");
    }
    Ok(text)
}

fn main() -> Result<()> {
    // `cargo bench` adds this flag.
    match Task::parse_from(std::env::args().filter(|word| word != "--bench")) {
        Task::Fit { seed, games, player, folder, output } => {
            collect::collect(player, seed, games, &folder)?;
            let weights = fit::fit(collect::load(&folder)?);
            fs::write(output, heading(&folder)? + &weights)?;
        }
        Task::Compare { holder, challenger, seed, games } => {
            compare::run(holder, challenger, seed, games);
        }
    }
    Ok(())
}
