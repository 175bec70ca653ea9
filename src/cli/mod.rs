//! The command lines: one file a subcommand.

mod analyze;
mod batch;
mod check;
mod classic;
mod exit;
mod files;
mod generate;
mod naval;
mod options;
mod play;
mod records;
mod simulate;
mod solve;

use std::process::ExitCode;

use clap::Parser;
pub use naval::batalha_naval_main;

/// Minesweeper in the terminal. With no subcommand, the classic game: it asks for the rows, the
/// columns and the mines, then for one guess at a time.
#[derive(Parser)]
#[command(name = "campo-minado", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(flatten)]
    classic: classic::Args,
    #[command(subcommand)]
    command: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Play with a safe start, colour, a clock and saved progress
    Play(play::Args),
    /// Show games played, games won and best times
    Records(records::Args),
    /// Write random boards
    Generate(generate::Args),
    /// Show the chance of a mine on each cell of a position, and a hint
    Analyze(analyze::Args),
    /// Write the automatic player's guesses as a script for the classic game
    Solve(solve::Args),
    /// Measure how often the automatic player wins
    Simulate(simulate::Args),
    /// Grade any program's Minesweeper from its output
    Check(check::Args),
}

/// Runs the `campo-minado` command on this process's arguments and standard streams.
pub fn campo_minado_main() -> ExitCode {
    let cli = Cli::parse();
    exit::finish("campo-minado", |out| {
        match cli.command {
            None => classic::run(cli.classic, out)?,
            Some(Subcommand::Check(args)) => return check::run(&args, out),
            Some(Subcommand::Play(args)) => play::run(&args, out)?,
            Some(Subcommand::Records(args)) => records::run(&args, out)?,
            Some(Subcommand::Generate(args)) => generate::run(&args, out)?,
            Some(Subcommand::Analyze(args)) => analyze::run(&args, out)?,
            Some(Subcommand::Solve(args)) => solve::run(&args, out)?,
            Some(Subcommand::Simulate(args)) => simulate::run(&args, out)?,
        }
        Ok(ExitCode::SUCCESS)
    })
}
