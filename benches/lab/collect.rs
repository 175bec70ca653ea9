//! Gathering what the weights are fitted to: the finalists of each guess, each played out.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use campo_minado::lab::features::{COUNT, Features};
use campo_minado::lab::{Random, Strategy};
use rayon::prelude::*;

use crate::playout::{Dealer, Player};

/// The games in one file. A run that is interrupted starts again after the last whole file.
const PIECE: u64 = 10_000;

/// The guesses this close to the best rough score are played out, whatever the player's own margin.
const MARGIN: f64 = 0.04;

/// The finalists of one guess, each with the value of its play-out.
pub type Choice = Vec<(Features, f32)>;

/// Plays the games that `folder` does not hold yet.
pub fn collect(strategy: Strategy, seed: u64, games: u64, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for piece in 0..games.div_ceil(PIECE) {
        let path = folder.join(format!("{seed}-{piece:04}.f32"));
        if !path.exists() {
            let games = (piece * PIECE..(piece + 1) * PIECE).into_par_iter();
            let choices = games.flat_map_iter(|game| play(strategy, Random::nth(seed, game)));
            let bytes: Vec<u8> = choices.flat_map_iter(encode).collect();
            fs::write(path.with_extension("part"), bytes)?;
            fs::rename(path.with_extension("part"), path)?;
        }
    }
    Ok(())
}

/// The game's own layout is as likely as any that fits, so it serves for the play-outs.
fn play(strategy: Strategy, mut random: Random) -> Vec<Choice> {
    let mut follower = Player::new(strategy);
    let mut dealer = Dealer::new();
    let mut choices = Vec::new();
    let mut player = Player::new(Strategy { margin: MARGIN, ..strategy });
    player.play(&mut random, |known, _, guesser, layout| {
        let finalists = &guesser.lookahead.finalists;
        if finalists.len() > 1 {
            let played = finalists.iter().map(|finalist| {
                let risk = dealer.risk(known, finalist.at);
                (finalist.features.clone(), follower.value(known, finalist.at, risk, layout) as f32)
            });
            choices.push(played.collect());
        }
    });
    choices
}

/// Little-endian `f32`s: for each finalist its rank, its value and its features.
fn encode(choice: Choice) -> Vec<u8> {
    let numbers = choice
        .into_iter()
        .enumerate()
        .flat_map(|(rank, (features, value))| [rank as f32, value].into_iter().chain(features.0));
    numbers.flat_map(f32::to_le_bytes).collect()
}

fn pieces(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension() == Some("f32".as_ref()));
    paths.sort();
    Ok(paths)
}

/// How many games `folder` holds from each seed.
pub fn rounds(folder: &Path) -> Result<BTreeMap<String, u64>> {
    let mut rounds = BTreeMap::new();
    for path in pieces(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let seed = name.split('-').next().unwrap_or_default();
        *rounds.entry(seed.to_owned()).or_default() += PIECE;
    }
    Ok(rounds)
}

/// Every choice in `folder`, from this round and the earlier ones.
pub fn load(folder: &Path) -> Result<Vec<Choice>> {
    let mut choices: Vec<Choice> = Vec::new();
    for path in pieces(folder)? {
        let bytes = fs::read(path)?;
        let numbers: Vec<f32> =
            bytes.as_chunks().0.iter().map(|&b| f32::from_le_bytes(b)).collect();
        for finalist in numbers.chunks(2 + COUNT) {
            if finalist[0] == 0.0 {
                choices.push(Vec::with_capacity(5));
            }
            let features = Features(finalist[2..].try_into()?);
            choices.last_mut().unwrap().push((features, finalist[1]));
        }
    }
    Ok(choices)
}
