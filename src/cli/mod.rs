//! The command lines: one file a subcommand.

mod classic;
mod common;

use std::process::ExitCode;

use clap::Parser;

/// Minesweeper in the terminal. With no subcommand, the classic game: it asks for the rows, the
/// columns and the mines, then for one guess at a time.
#[derive(Parser)]
#[command(name = "campo-minado", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(flatten)]
    classic: classic::Args,
}

/// Runs the `campo-minado` command on this process's arguments and standard streams.
pub fn campo_minado_main() -> ExitCode {
    let cli = Cli::parse();
    common::finish("campo-minado", |out| classic::run(cli.classic, out))
}
