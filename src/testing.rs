//! Helpers that the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::{Cell, Layout, Level};
use crate::formats;

/// Whether the tests take their full samples, as they do in an optimised run of `.ci/run`.
pub fn is_thorough() -> bool {
    std::env::var_os("FULL_SAMPLES").is_some()
}

/// How many cases to try, of a `full` sample.
pub fn sample(full: u32) -> u32 {
    if is_thorough() { full } else { full.div_ceil(20) }
}

/// Property-test settings under which every run tries the same cases.
pub fn seeded(full: u32) -> ProptestConfig {
    ProptestConfig {
        cases: sample(full),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The layout drawn by rows of `*` and `.`, separated by spaces.
pub fn layout(rows: &str) -> Layout {
    formats::read_board(rows.replace(' ', "\n").as_bytes()).unwrap().layout
}

pub fn level(text: &str) -> Level {
    text.parse().unwrap()
}

/// Layouts of up to `side` rows and columns, at any density but mostly sparse enough to flood.
pub fn layouts(side: usize) -> impl Strategy<Value = Layout> {
    (1..=side, 1..=side, prop_oneof![0..25usize, 0..100usize], any::<u64>()).prop_map(
        |(rows, cols, percent, seed)| {
            Layout::from_seed(Level::of([rows, cols, rows * cols * percent / 100]).unwrap(), seed)
        },
    )
}

/// Arbitrary bytes mixed with `pieces`, so that inputs get past the first line of a parser.
pub fn noise(pieces: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        12 => prop::sample::select(pieces).prop_map(|piece| piece.as_bytes().to_vec()),
        1 => prop::collection::vec(any::<u8>(), 1..5),
    ];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

/// All of some slow cases in a full sample, and otherwise every fourth.
pub fn some_of<T>(cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    cases.into_iter().step_by(if is_thorough() { 1 } else { 4 })
}

/// All the layouts of a small level.
pub fn every_layout(name: &str) -> Vec<Layout> {
    let level = level(name);
    let size = level.size();
    let mut choices = vec![Vec::new()];
    for _ in 0..level.mines() {
        let longer = choices.iter().flat_map(|mines: &Vec<Cell>| {
            let later = size.cells().filter(|cell| Some(cell) > mines.last());
            later.map(|cell| [&mines[..], &[cell]].concat())
        });
        choices = longer.collect();
    }
    choices.into_iter().map(|mines| Layout::new(size, mines).unwrap()).collect()
}
