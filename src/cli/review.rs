//! `campo-minado review`: each move of a game, judged by what was visible.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::exit::{self, Pair, pair};
use super::file_kind::FileKind;
use super::files;
use super::options::{CommonArgs, SpokenArg};
use crate::check::wording::game_heading;
use crate::console::Console;
use crate::trainer::{self, MoveVerdict, Review};
use crate::{store, transcript};

#[derive(clap::Args)]
pub struct Args {
    /// A saved game, or a classic transcript that shows its guesses; - for standard input [default:
    /// the last game that was finished on a terminal]
    #[arg(help_heading = None)]
    file: Option<PathBuf>,
    /// Print every move's verdict as one JSON object
    #[arg(long)]
    #[arg(help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    spoken: SpokenArg,
}

pub fn run(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<()> {
    let file = args.file.clone().map_or_else(last_game, Ok)?;
    let reviews = files::read(&file, FileKind::Transcript, |input| match input.saved_game()? {
        Some(game) => Ok(vec![Review::of_game(&game)?]),
        None => {
            let games = match transcript::shown_games(input) {
                Ok(games) => games,
                Err(unfollowed) => {
                    if !args.json {
                        for layout in &unfollowed.layouts {
                            writeln!(
                                out,
                                "{}",
                                trainer::fewest_moves(common.settings().lang, layout)
                            )?;
                        }
                    }
                    return Err(unfollowed.cause.into());
                }
            };
            Ok(games.into_iter().map(Review::of_transcript).collect::<Result<_, _>>()?)
        }
    })?;
    if args.json {
        return Ok(reviews
            .iter()
            .try_for_each(|review| exit::write_json(out, &Json::new(review)))?);
    }
    let mut settings = args.spoken.apply(common.settings());
    settings.terminal &= file != Path::new("-");
    let mut stdin = io::stdin();
    let mut console = Console::new(&mut stdin, out, settings);
    console.edit_lines()?;
    for (number, review) in (1..).zip(&reviews) {
        if reviews.len() > 1 {
            console.print(game_heading(settings.lang, number, reviews.len()))?;
        }
        trainer::go_through(&mut console, review)?;
    }
    Ok(())
}

fn last_game() -> Result<PathBuf> {
    let path = store::last_path(&store::data_folder()?);
    ensure!(path.exists(), "no game has been finished on a terminal yet: play one, or name a FILE");
    Ok(path)
}

#[derive(Serialize)]
struct Json {
    exact: bool,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    cell: Pair,
    verdict: MoveVerdict,
    risk: f64,
    least_risk: f64,
    riskiest: Pair,
}

impl Json {
    fn new(review: &Review) -> Self {
        let moves = review.moves.iter().map(|judged| MoveJson {
            cell: pair(judged.cell),
            verdict: judged.verdict,
            risk: judged.risk.get(),
            least_risk: judged.least_risk.get(),
            riskiest: pair(judged.riskiest),
        });
        Self { exact: review.exact, moves: moves.collect() }
    }
}
