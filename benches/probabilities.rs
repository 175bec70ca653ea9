//! Full probability maps beside `ms_toollib`'s, and on positions with scattered clues.
//!
//! It takes the mean over 1,069 positions from 200 seeded games, in the median of seven passes on
//! one thread. The peer is `cal_probability_onboard`, given the same open numbers and no marked
//! mines. The two must agree within 10⁻⁶.

use std::hint::black_box;
use std::time::Instant;

use campo_minado::{Board, Cell, Layout, Level, Odds, Outcome, Position};

const ROWS: usize = 16;
const COLS: usize = 30;
const MINES: usize = 99;

fn cells() -> impl Iterator<Item = Cell> + Clone {
    (1..=ROWS).flat_map(|row| (1..=COLS).map(move |col| Cell::new(row, col)))
}

fn expert(seed: u64) -> Layout {
    Layout::from_seed("expert".parse::<Level>().unwrap(), seed)
}

/// Plays every safe cell in rounds, or else the least risky one. Gives the position before each
/// round that starts with 25% to 75% of the free cells open, and whether that round is a guess.
fn mid_game(seed: u64) -> Vec<(Position, bool)> {
    let mut board = Board::new(expert(seed));
    let mut positions = Vec::new();
    while board.outcome() == Outcome::Playing {
        let position = board.position();
        let odds = Odds::of(&position).unwrap();
        let chances = cells().filter_map(|cell| Some((cell, odds.probability(cell)?)));
        let (safest, risk) = chances.clone().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        for (cell, _) in chances.filter(|&(cell, chance)| chance == 0.0 || cell == safest) {
            _ = board.open(cell);
        }
        let open = cells().filter_map(|cell| position.number(cell)).count();
        if (1..3).contains(&(4 * open / (ROWS * COLS - MINES))) {
            positions.push((position, risk > 0.0));
        }
    }
    positions
}

/// The median over several runs of the microseconds that `work` takes for each item.
fn microseconds<T, R>(items: &[T], work: impl Fn(&T) -> R) -> f64 {
    let mut runs = [(); 7].map(|()| {
        let started = Instant::now();
        items.iter().for_each(|item| _ = black_box(work(item)));
        started.elapsed().as_secs_f64() * 1e6 / items.len() as f64
    });
    runs.sort_by(f64::total_cmp);
    runs[runs.len() / 2]
}

fn our_map(position: &Position) -> Vec<Option<f64>> {
    let odds = Odds::of(position).unwrap();
    assert!(odds.is_exact());
    cells().map(|cell| odds.probability(cell)).collect()
}

fn compare(name: &str, positions: &[Position]) {
    let view = |position: &Position| -> Vec<Vec<i32>> {
        let number = |row, col| position.number(Cell::new(row, col)).map_or(10, i32::from);
        (1..=ROWS).map(|row| (1..=COLS).map(|col| number(row, col)).collect()).collect()
    };
    let views: Vec<_> = positions.iter().map(view).collect();
    let their_map = |view: &_| ms_toollib::cal_probability_onboard(view, MINES as f64).unwrap().0;
    let mut gap = 0.0f64;
    for (position, view) in positions.iter().zip(&views) {
        for (ours, theirs) in our_map(position).into_iter().zip(their_map(view).concat()) {
            let difference = ours.map_or(0.0, |ours| (ours - theirs).abs());
            assert!(difference < 1e-6, "{ours:?} against {theirs} on {view:?}");
            gap = gap.max(difference);
        }
    }
    let ours = microseconds(positions, our_map);
    let theirs = microseconds(&views, their_map);
    println!("{} mid-game expert positions, {name}; largest difference {gap:.0e}", views.len());
    println!("  campo-minado {ours:.1} us, ms_toollib {theirs:.1} us, ratio {:.1}", theirs / ours);
}

/// Only the free cells of a grid two rows and two columns apart are open, in the first `cols`.
fn lattice(seed: u64, cols: usize) -> Position {
    let layout = expert(seed);
    let clues = cells().filter(|cell| cell.row % 2 == 0 && cell.col % 2 == 0 && cell.col <= cols);
    let open = clues.filter_map(|cell| Some((cell, layout.number(cell)?)));
    Position::new(layout.level(), open).unwrap()
}

fn main() {
    let (all, guesses): (Vec<Position>, Vec<bool>) = (0..200).flat_map(mid_game).unzip();
    compare("before every round", &all);
    let stuck = all.into_iter().zip(guesses).filter_map(|(position, is)| is.then_some(position));
    compare("before a guess", &stuck.collect::<Vec<_>>());

    for cols in [16, 30] {
        let time = |seed| microseconds(&[lattice(seed, cols)], our_map) / 1000.0;
        let mut times: Vec<f64> = (0..21).map(time).collect();
        times.sort_by(f64::total_cmp);
        println!(
            "21 lattices {cols} columns wide: median {:.1} ms, worst {:.1} ms",
            times[10], times[20]
        );
    }
}
