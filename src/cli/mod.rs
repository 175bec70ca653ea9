//! The command lines: one file a subcommand.

mod ajuda;
mod analyze;
mod arguments;
mod batch;
mod check;
mod drill;
mod exit;
mod file_kind;
mod files;
mod generate;
#[cfg(unix)]
mod grade;
mod mines;
mod naval;
mod options;
mod play;
mod records;
mod review;
mod simulate;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use mines::MinesArgs;
pub use naval::batalha_naval_main;
use options::CommonArgs;

use crate::classic;
use crate::console::Console;

/// Runs the `campo-minado` command on this process's arguments and standard streams.
pub fn campo_minado_main() -> ExitCode {
    #[cfg(unix)]
    if let Some(status) = grade::launcher() {
        return status;
    }
    let Cli { command, mines, mut common } = arguments::parse();
    exit::finish("campo-minado", |out| match command {
        None => {
            let mut stdin = io::stdin();
            let mut console = Console::new(&mut stdin, out, common.classic_settings());
            classic::run(&mut console, mines.read()?)?;
            Ok(ExitCode::SUCCESS)
        }
        Some(_) if mines != MinesArgs::default() => Err(exit::misplaced_option()),
        Some(command) => {
            common.read_environment()?;
            command.run(&common, out)
        }
    })
}

/// Minesweeper in the terminal. With no command, it plays the classic game.
///
/// The classic game asks for the rows, the columns and the mines, and then for one guess at a time.
#[derive(Parser)]
#[command(name = "campo-minado", version, max_term_width = 80)]
#[command(disable_help_flag = true, disable_version_flag = true)]
#[command(help_template = "{about}\n{usage-heading} {usage}\n\n{all-args}{after-help}")]
#[command(
    after_help = "Para jogar: campo-minado jogar [facil | medio | dificil]. Em portugues: --ajuda"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Subcommand>,
    #[command(flatten)]
    mines: MinesArgs,
    #[command(flatten)]
    common: CommonArgs,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Play with a safe start, colour and a clock
    #[command(visible_alias = "jogar")]
    Play(play::Args),
    /// Show best times and unfinished games
    #[command(visible_alias = "recordes")]
    Records,
    /// Go through the mistakes of a game
    #[command(visible_alias = "revisar")]
    Review(review::Args),
    /// Practise finding safe cells
    #[command(visible_alias = "treinar")]
    Drill(drill::Args),
    /// Write random boards
    #[command(visible_alias = "gerar")]
    Generate(generate::Args),
    /// Show each cell's risk, and a hint
    #[command(visible_alias = "analisar")]
    Analyze(analyze::Args),
    /// Write the automatic player's guesses
    #[command(visible_alias = "resolver")]
    Solve(solve::Args),
    /// Measure the automatic player's win rate
    #[command(visible_alias = "simular")]
    Simulate(simulate::Args),
    /// Play students' programs, and mark them
    #[command(visible_alias = "avaliar")]
    Grade(grade::Args),
    /// Judge any program's recorded game
    #[command(visible_alias = "conferir")]
    Check(check::Args),
}

impl Subcommand {
    fn run(self, common: &CommonArgs, out: &mut dyn Write) -> Result<ExitCode> {
        match self {
            Self::Check(args) => return check::run(&args, common, out),
            Self::Grade(args) => return grade::run(&args, common, out),
            Self::Play(args) => play::run(&args, common, out)?,
            Self::Records => records::run(common, out)?,
            Self::Review(args) => review::run(&args, common, out)?,
            Self::Drill(args) => drill::run(&args, common, out)?,
            Self::Generate(args) => generate::run(&args, out)?,
            Self::Analyze(args) => analyze::run(&args, common, out)?,
            Self::Solve(args) => solve::run(&args, common, out)?,
            Self::Simulate(args) => simulate::run(&args, out)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

#[cfg(not(unix))]
mod grade {
    #[derive(clap::Args)]
    pub struct Args {
        /// Not used: grade needs Linux or another Unix
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        programs: Vec<std::ffi::OsString>,
    }

    pub fn run<T, U>(_: &Args, _: &T, _: U) -> anyhow::Result<std::process::ExitCode> {
        anyhow::bail!(
            "grade needs a Unix terminal, so run it under WSL, or use check on a transcript"
        )
    }
}
