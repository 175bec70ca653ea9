//! `campo-minado play`: a game with a player's defaults.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};

use super::file_kind::FileKind;
use super::options::{self, CommonArgs, SeedArg, SpokenArg};
use super::{exit, files};
use crate::board::{Cell, Level};
use crate::console::{Clock, Console};
use crate::game::fair;
use crate::game::{Deal, Game, Move, Origin, Rules};
use crate::generate::Start;
use crate::play::{self, Beginning, wording as text};
use crate::store::{self, Saves};

#[derive(clap::Args)]
#[command(next_help_heading = "A new board")]
pub struct Args {
    #[arg(help = options::SIZE_HELP, default_value = "beginner")]
    #[arg(help_heading = None)]
    size: Level,
    /// What is promised about the first cell [default: open]
    #[arg(long)]
    start: Option<Start>,
    /// Play a board that logic alone clears. Implies --start open
    #[arg(long, visible_alias = "sem-chute", alias = "sem-chutes")]
    no_guess: bool,
    /// Play with no luck: a needless guess always loses, and a forced one never does
    #[arg(long, visible_alias = "justo")]
    fair: bool,
    #[command(flatten)]
    seed: SeedArg,
    /// Open this cell at once
    #[arg(long, value_name = "R,C", value_parser = options::parse_cell)]
    first: Option<Cell>,
    /// Play the board in this file, from its first cell if it names one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "start", "no_guess", "seed"])]
    #[arg(help_heading = "From a file")]
    board: Option<PathBuf>,
    /// Continue the newest unfinished game, the one that `records` numbers, or a saved one
    #[arg(long, value_name = "N|FILE", visible_alias = "continuar")]
    #[arg(conflicts_with_all = ["size", "start", "no_guess", "fair", "seed", "first", "board"])]
    #[arg(help_heading = "From a file")]
    resume: Option<Option<PathBuf>>,
    #[command(flatten)]
    spoken: SpokenArg,
}

pub fn run(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<()> {
    check_fair(args)?;
    let mut first = args.first;
    let (mut game, beginning) = match (&args.resume, &args.board) {
        (None, None) => (dealt_game(args)?, Beginning::New),
        (None, Some(path)) => {
            let given = files::board(files::for_game(path)?)?;
            first = first.or(given.first);
            (Game::new(given.layout, Origin::File { path: path.clone(), first }), Beginning::New)
        }
        (Some(None), _) => kept_game(1)?,
        (Some(Some(path)), _) => match unfinished_number(path) {
            Some(number) => kept_game(number)?,
            None => (named_save(path)?, Beginning::Resumed(None)),
        },
    };
    let mut stdin = io::stdin();
    let mut console = Console::new(&mut stdin, out, args.spoken.apply(common.settings()));
    console.edit_lines()?;
    if let Some(first) = first {
        let falls_back = game.is_cramped_at(options::first_cell(Some(first), game.level())?);
        game.play(Move::Open(first))?;
        if falls_back {
            console.print(text::only_safe_start(console.settings.lang))?;
        }
    }
    Ok(play::play(&mut console, clock(), game, beginning)?)
}

/// Refuses `--fair` together with options that it cannot honour.
fn check_fair(args: &Args) -> Result<()> {
    let cause = match args {
        Args { fair: false, .. } => return Ok(()),
        Args { board: Some(_), .. } => "moves the mines as you play, and --board fixes them".into(),
        Args { no_guess: true, .. } => {
            "moves the mines as you play, and --no-guess needs them fixed".into()
        }
        _ if args.size.size().area() <= fair::MAX_CELLS => return Ok(()),
        _ => format!("takes boards of at most {} cells", fair::MAX_CELLS),
    };
    Err(exit::usage_error(format_args!("--fair {cause}")))
}

fn dealt_game(args: &Args) -> Result<Game> {
    let start = options::start(args.start, Start::Open, args.no_guess)?;
    let rules = match (args.fair, args.no_guess) {
        (true, _) => Rules::Fair,
        (_, true) => Rules::NoGuess,
        _ => Rules::Plain,
    };
    let seed = args.seed.seed.unwrap_or_else(play::fresh_seed);
    let mut game = Game::dealt(args.size, Deal { seed, start, rules });
    game.ranked = args.seed.seed.is_none() && args.size.names().is_some();
    Ok(game)
}

/// Opens a saved game that the user named. It can be played again and again, so it never counts in
/// the records.
fn named_save(path: &Path) -> Result<Game> {
    let mut game =
        files::read(files::for_game(path)?, FileKind::Save, |input| Ok(store::read_save(input)?))?;
    game.ranked = false;
    Ok(game)
}

/// The argument of `--resume` as the number of an unfinished game. `None` if it is no number, or if
/// a file has that name.
fn unfinished_number(path: &Path) -> Option<usize> {
    path.to_str()?.parse().ok().filter(|&number| number > 0 && !path.exists())
}

/// The game with this `number` in the list that `records` gives.
fn kept_game(number: usize) -> Result<(Game, Beginning)> {
    let data = store::data_folder()?;
    let mut saves = Saves::new(&data);
    let taken = saves.take_nth(number - 1).with_context(|| files::name(&data))?;
    for (path, cause) in &saves.unreadable {
        exit::warn(format_args!("campo-minado: {} is left as it is: {cause}", files::name(path)));
    }
    let (slot, game) = taken.with_context(|| match number {
        1 => "no unfinished game to resume, unless it is open in another terminal".into(),
        _ => format!("no unfinished game has the number {number}: campo-minado records lists them"),
    })?;
    Ok((game, Beginning::Resumed(Some(slot))))
}

/// The game's clock: real time, unless `CAMPO_MINADO_TICK_MS` fixes how long each entry takes.
fn clock() -> Clock {
    let tick = std::env::var("CAMPO_MINADO_TICK_MS").ok().and_then(|tick| tick.parse().ok());
    tick.map_or_else(Clock::wall, |tick| Clock::Ticking(Duration::from_millis(tick)))
}
