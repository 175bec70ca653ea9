//! The fair game, held against a count of every layout.

use std::collections::BTreeMap;

use super::*;
use crate::board::{Cover, Outcome};
use crate::game::{Deal, Game, Move, Rules};
use crate::generate::Start;
use crate::solver::{self, Effort};
use crate::testing::{every_layout, layout, level, sample};

fn fair_game(size: &str, seed: u64) -> Game {
    Game::dealt(level(size), Deal { seed, start: Start::Any, rules: Rules::Fair })
}

fn open(game: &mut Game, cell: Cell) -> Outcome {
    game.play(Move::Open(cell)).unwrap()
}

fn cells_under(board: &Board, cover: Cover) -> Vec<Cell> {
    board.size().cells().filter(|&cell| board.cover(cell) == cover).collect()
}

fn agreeing<'a>(all: &'a [Layout], board: &Board) -> Vec<&'a Layout> {
    let open = cells_under(board, Cover::Open);
    let agrees =
        |layout: &&Layout| open.iter().all(|&at| layout.number(at) == board.layout().number(at));
    all.iter().filter(agrees).collect()
}

#[test]
fn every_verdict_agrees_with_a_count_of_all_layouts() {
    let mut met = BTreeMap::new();
    for size in ["3x4/3", "4x4/5", "2x7/4"] {
        let all = every_layout(size);
        for seed in 0..sample(100).into() {
            let mut game = fair_game(size, seed);
            let mut random = Random::new(seed);
            while !game.is_over() {
                let layouts = agreeing(&all, game.board());
                let mined = |cell| layouts.iter().filter(|layout| layout.is_mine(cell)).count();
                let mut closed = cells_under(game.board(), Cover::Closed);
                let has_safe_cell = closed.iter().any(|&cell| mined(cell) == 0);
                closed.retain(|&cell| {
                    let (case, opens) = match mined(cell) {
                        0 => ("safe", true),
                        count if count == layouts.len() => ("mine", false),
                        _ if has_safe_cell => ("needless", false),
                        _ => ("forced", true),
                    };
                    *met.entry(case).or_insert(0) += 1;
                    let mut tried = game.clone();
                    assert_eq!(open(&mut tried, cell) != Outcome::Lost(cell), opens, "{case}");
                    assert!(layouts.contains(&tried.board().layout()), "a number changed");
                    opens
                });
                open(&mut game, random.pick(&closed).unwrap());
            }
        }
    }
    assert!(met.len() == 4 && met.values().all(|&count| count > 20), "{met:?}");
}

#[test]
fn each_layout_that_agrees_is_as_likely_as_any_other() {
    let mut board = Board::new(layout("...* .*.. ...* *..."));
    board.open(Cell::new(1, 1)).unwrap();
    board.open(Cell::new(2, 3)).unwrap();
    let all = every_layout("4x4/4");
    let cell = Cell::new(3, 3);
    let mut layouts = agreeing(&all, &board);
    assert!(board.size().cells().all(|at| {
        board.cover(at) == Cover::Open || layouts.iter().any(|layout| layout.is_mine(at))
    }));
    layouts.retain(|layout| !layout.is_mine(cell));
    let each = 10 + sample(200) as usize;
    let mut counts = vec![0usize; layouts.len()];
    for seed in 0..each * layouts.len() {
        let drawn = layout_for(&board, &[cell], seed as u64).unwrap();
        counts[layouts.iter().position(|&layout| *layout == drawn).unwrap()] += 1;
    }
    // Chi-squared, within four standard deviations of its mean.
    let chi = counts.iter().map(|count| count.abs_diff(each).pow(2)).sum::<usize>() / each;
    let freedom = layouts.len() as f64 - 1.0;
    assert!(freedom > 30.0 && (chi as f64 - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi}");
}

#[test]
fn a_chord_is_judged_on_the_position_before_it_and_a_flag_is_no_evidence() {
    let mut outcomes = BTreeMap::new();
    let all = every_layout("3x4/3");
    for seed in 0..sample(400).into() {
        let mut game = fair_game("3x4/3", seed);
        let mut random = Random::new(seed);
        let number = Cell::new(1 + random.below(3), 1 + random.below(4));
        open(&mut game, number);
        let other = random.pick(&cells_under(game.board(), Cover::Closed)).unwrap();
        if game.is_over() || open(&mut game, other) != Outcome::Playing {
            continue;
        }
        let mut around = game.board().around(number, Cover::Closed);
        random.shuffle(&mut around);
        let stepped = around.split_off(game.board().layout().number(number).unwrap().into());
        if stepped.is_empty() {
            continue;
        }
        game.play(Move::Flag(around)).unwrap();
        let layouts = agreeing(&all, game.board());
        let is_safe = |cell| layouts.iter().all(|layout| !layout.is_mine(cell));
        let mut closed =
            game.board().size().cells().filter(|&at| game.board().cover(at) != Cover::Open);
        let can_all_open =
            layouts.iter().any(|layout| stepped.iter().all(|&cell| !layout.is_mine(cell)));
        let opens =
            stepped.iter().all(|&cell| is_safe(cell)) || (can_all_open && !closed.any(is_safe));
        assert!(game.chord_each(&[number]).is_empty());
        assert_eq!(!matches!(game.board().outcome(), Outcome::Lost(_)), opens, "{seed}");
        *outcomes.entry(opens).or_insert(0) += 1;
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn an_estimate_explodes_nothing() {
    let mut board = Board::new(Layout::from_seed(level("24x24/130"), 1));
    for cell in board.size().cells().filter(|cell| cell.row % 2 == 0 && cell.col % 2 == 0) {
        if !board.layout().is_mine(cell) {
            _ = board.open(cell);
        }
    }
    let odds = Odds::within(&board.position(), 0).unwrap();
    assert!(!odds.is_exact() && odds.cells_with(Chance::SAFE).count() > 0);
    let (mut mines, mut moved) = (0, 0);
    for (cell, _) in odds.closed().filter(|(_, chance)| !chance.is_certain()).take(60) {
        assert_eq!(fatal_cell(&odds, &[cell]), None);
        let is_a_mine = board.layout().is_mine(cell);
        mines += usize::from(is_a_mine);
        let Ok(layout) = within(0, &board, &[cell], 1) else {
            assert!(is_a_mine, "{cell}");
            continue;
        };
        assert!(!layout.is_mine(cell));
        let mut same = Board::new(layout);
        same.restore(board.covers());
        assert_eq!(same.position(), board.position());
        moved += usize::from(is_a_mine);
    }
    assert!(2 * moved > mines, "{moved} of {mines}");
}

#[test]
fn the_seed_and_the_moves_fix_the_game_whatever_was_taken_back() {
    let mut direct = fair_game("beginner", 5);
    open(&mut direct, Cell::new(5, 5));
    let mut wandering = direct.clone();
    while !direct.is_over() {
        for cell in cells_under(direct.board(), Cover::Closed).into_iter().take(3) {
            open(&mut wandering, cell);
            wandering.undo();
        }
        let (cell, _) = Odds::of(&direct.board().position()).unwrap().safest().unwrap();
        assert_eq!(open(&mut direct, cell), open(&mut wandering, cell));
        assert_eq!(direct.board(), wandering.board());
    }
    assert_eq!(direct.board().outcome(), Outcome::Won);
}

#[test]
fn the_automatic_player_never_loses() {
    for seed in 0..sample(20).into() {
        let mut game = fair_game("expert", seed);
        let won = solver::play(game.level(), Cell::new(1, 1), Effort::Normal, |cell| {
            if game.board().cover(cell) == Cover::Closed {
                open(&mut game, cell);
            }
            game.board().layout().number(cell)
        });
        assert!(won && game.board().outcome() == Outcome::Won, "{seed}");
    }
}
