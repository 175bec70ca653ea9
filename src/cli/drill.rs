//! `campo-minado drill`: small positions that practise one technique.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::exit::{self, Pair, pair};
use super::options::{self, CommonArgs, SeedArg, SpokenArg};
use crate::console::{Console, Lang};
use crate::formats;
use crate::random::Random;
use crate::solver::Chance;
use crate::trainer::{Drill, Exercise, Topic};

#[derive(clap::Args)]
#[command(next_help_heading = "The drills")]
pub struct Args {
    /// What to practise. In Portuguese: completo, grupo, par, casos and contagem [default: harder
    /// topics as the answers come right]
    #[arg(help_heading = None, ignore_case = true)]
    topic: Option<Topic>,
    /// Start at TOPIC, and go on to harder topics as the answers come right
    #[arg(long, visible_alias = "avancar", conflicts_with = "json")]
    advance: bool,
    /// How many positions
    #[arg(long, value_name = "N", default_value_t = Drill::COUNT, value_parser = options::at_least_one())]
    count: u64,
    #[command(flatten)]
    seed: SeedArg,
    /// Ask nothing: print each position and its answers as one JSON object
    #[arg(long)]
    #[arg(help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    spoken: SpokenArg,
}

pub fn run(args: &Args, common: &CommonArgs, out: &mut dyn Write) -> Result<()> {
    let seed = args.seed.get();
    if args.json {
        for index in 0..args.count {
            let topic = args.topic.unwrap_or_else(|| rising_topic(index, args.count));
            let exercise = Exercise::new(topic, &mut Random::nth(seed, index));
            exit::write_json(out, &Json::new(&exercise))?;
        }
        return Ok(());
    }
    let mut stdin = io::stdin();
    let mut console = Console::new(&mut stdin, out, args.spoken.apply(common.settings()));
    console.edit_lines()?;
    let drill = Drill { count: args.count, ..Drill::new(args.topic, args.advance, seed) };
    Ok(drill.run(&mut console)?)
}

/// The topic of exercise `index` of `count` in JSON output. There are no answers to adapt to, so
/// each topic in turn gets an equal share.
fn rising_topic(index: u64, count: u64) -> Topic {
    let topics = Topic::all();
    topics[(u128::from(index) * topics.len() as u128 / u128::from(count)) as usize]
}

#[derive(Serialize)]
struct Json {
    topic: String,
    position: String,
    safe: Vec<Pair>,
    mined: Vec<Pair>,
}

impl Json {
    fn new(exercise: &Exercise) -> Self {
        Self {
            topic: exercise.topic.name(Lang::EN),
            position: formats::mine::text(&exercise.position),
            safe: exercise.odds.cells_with(Chance::SAFE).map(pair).collect(),
            mined: exercise.odds.cells_with(Chance::MINE).map(pair).collect(),
        }
    }
}
