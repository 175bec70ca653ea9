//! The command lines: one file a subcommand.

mod analyze;
mod batch;
mod check;
mod classic;
mod drill;
mod exit;
mod files;
mod generate;
mod grade;
mod kinds;
mod naval;
mod options;
mod play;
mod records;
mod review;
mod simulate;
mod solve;

use std::process::ExitCode;

use clap::Parser;
pub use naval::batalha_naval_main;

/// Minesweeper in the terminal. With no subcommand, the classic game: it asks for the rows, the
/// columns and the mines, then for one guess at a time.
#[derive(Parser)]
#[command(name = "campo-minado", version, args_conflicts_with_subcommands = true)]
#[command(mut_arg("color", |color| color.help("Use colour [default: never]")))]
#[command(after_help = "Para jogar: campo-minado jogar [facil | medio | dificil]")]
struct Cli {
    #[command(flatten)]
    classic: classic::Args,
    #[command(subcommand)]
    command: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Play with a safe start, colour, a clock and saved progress
    #[command(visible_alias = "jogar")]
    Play(play::Args),
    /// Show games played, games won and best times
    #[command(visible_alias = "recordes")]
    Records(records::Args),
    /// Go through a finished game, stopping at each mistake
    #[command(visible_alias = "revisar")]
    Review(review::Args),
    /// Practise finding safe cells on small positions
    #[command(visible_alias = "treinar")]
    Drill(drill::Args),
    /// Write random boards
    #[command(visible_alias = "gerar")]
    Generate(generate::Args),
    /// Show the chance of a mine on each cell of a position, and a hint
    #[command(visible_alias = "analisar")]
    Analyze(analyze::Args),
    /// Write the automatic player's guesses as a script for the classic game
    #[command(visible_alias = "resolver")]
    Solve(solve::Args),
    /// Measure how often the automatic player wins
    #[command(visible_alias = "simular")]
    Simulate(simulate::Args),
    /// Play students' programs, and mark each from 0 to 100
    #[command(visible_alias = "avaliar")]
    Grade(grade::Args),
    /// Judge one recorded game of any program's Minesweeper
    #[command(visible_alias = "conferir")]
    Check(check::Args),
}

/// Runs the `campo-minado` command on this process's arguments and standard streams.
pub fn campo_minado_main() -> ExitCode {
    let cli: Cli = exit::parse();
    exit::finish("campo-minado", |out| {
        match cli.command {
            None => classic::run(cli.classic, out)?,
            Some(Subcommand::Check(args)) => return check::run(&args, out),
            Some(Subcommand::Grade(args)) => return grade::run(&args, out),
            Some(Subcommand::Play(args)) => play::run(&args, out)?,
            Some(Subcommand::Records(args)) => records::run(&args, out)?,
            Some(Subcommand::Review(args)) => review::run(&args, out)?,
            Some(Subcommand::Drill(args)) => drill::run(&args, out)?,
            Some(Subcommand::Generate(args)) => generate::run(&args, out)?,
            Some(Subcommand::Analyze(args)) => analyze::run(&args, out)?,
            Some(Subcommand::Solve(args)) => solve::run(&args, out)?,
            Some(Subcommand::Simulate(args)) => simulate::run(&args, out)?,
        }
        Ok(ExitCode::SUCCESS)
    })
}
