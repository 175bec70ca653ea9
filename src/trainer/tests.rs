//! Verdicts and drills against an obvious model: every layout that fits what is visible.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{Exercise, MoveVerdict, Review, Topic};
use crate::board::{Cell, Cover, Layout, Position};
use crate::game::{Game, Move, Origin};
use crate::random::Random;
use crate::solver::{Advice, Chance, Hint, Odds};
use crate::testing::{layout, layouts, level, sample, seeded};
use crate::{classic, console, transcript};

/// Each closed cell's share of the layouts, by laying the cells beside numbers one at a time.
fn shares(position: &Position, with_total: bool) -> Vec<(Cell, f64)> {
    let size = position.size;
    let closed = size.cells().filter(|&cell| position.number(cell).is_none());
    let (near, far): (Vec<Cell>, Vec<Cell>) = closed
        .partition(|&cell| size.neighbours(cell).any(|other| position.number(other).is_some()));
    let mut layouts: Vec<Vec<Cell>> = vec![Vec::new()];
    for (index, &cell) in near.iter().enumerate() {
        layouts.extend(layouts.clone().into_iter().map(|mines| [mines, vec![cell]].concat()));
        layouts.retain(|mines| {
            size.neighbours(cell).all(|number| {
                let among =
                    |cells: &[Cell]| size.neighbours(number).filter(|c| cells.contains(c)).count();
                let reachable = among(mines)..=among(mines) + among(&near[index + 1..]);
                position.number(number).is_none_or(|shown| reachable.contains(&shown.into()))
            })
        });
    }
    let mut mined = vec![0.0; size.area()];
    let mut all = 0.0;
    for mines in layouts {
        let rest = position.mines as f64 - mines.len() as f64;
        let ways = if with_total { ways(far.len(), rest) } else { 1.0 };
        all += ways;
        mines.iter().for_each(|&cell| mined[size.index(cell)] += ways);
        let each = if with_total { rest / far.len() as f64 } else { 0.5 };
        far.iter().for_each(|&cell| mined[size.index(cell)] += ways * each);
    }
    let mut shares: Vec<_> =
        near.iter().chain(&far).map(|&cell| (cell, mined[size.index(cell)] / all)).collect();
    shares.sort_by_key(|&(cell, _)| cell);
    shares
}

/// The ways to lay `mines` on `cells`.
fn ways(cells: usize, mines: f64) -> f64 {
    let factors =
        (0..mines as usize).map(|laid| (cells as f64 - laid as f64).max(0.0) / (laid + 1) as f64);
    if mines < 0.0 { 0.0 } else { factors.product() }
}

fn cells_with(shares: &[(Cell, f64)], wanted: f64) -> Vec<Cell> {
    shares
        .iter()
        .filter(|(_, share)| (share - wanted).abs() < 1e-12)
        .map(|&(cell, _)| cell)
        .collect()
}

/// Whether numbers taken one at a time prove a cell safe. With `subsets`, also two of which one's
/// cells all touch the other; with `pairs`, any two.
fn simple_rules_suffice(position: &Position, subsets: bool, pairs: bool) -> bool {
    let mut mines: BTreeSet<Cell> = BTreeSet::new();
    loop {
        let mut groups = vec![(BTreeSet::new(), 0)];
        for cell in position.size.cells() {
            let Some(shown) = position.number(cell) else { continue };
            let closed =
                position.size.neighbours(cell).filter(|&near| position.number(near).is_none());
            let (found, unknown): (BTreeSet<Cell>, _) =
                closed.partition(|near| mines.contains(near));
            if !unknown.is_empty() {
                groups.push((unknown, shown as usize - found.len()));
            }
        }
        let before = mines.len();
        for (x, y) in groups.iter().flat_map(|x| groups.iter().map(move |y| (x, y))) {
            let is_single = x.0.is_empty() || y.0.is_empty();
            let is_nested = x.0.is_subset(&y.0) || y.0.is_subset(&x.0);
            if (is_single || (subsets && is_nested) || pairs)
                && x.1 == y.1 + x.0.difference(&y.0).count()
            {
                if !y.0.is_subset(&x.0) {
                    return true;
                }
                mines.extend(x.0.difference(&y.0));
            }
        }
        if mines.len() == before {
            return false;
        }
    }
}

#[test]
fn every_drill_is_complete_and_needs_its_topic() {
    for &topic in Topic::all() {
        let mut seen = Vec::new();
        for index in 0..u64::from(sample(10)) {
            let Exercise { position, odds, .. } = Exercise::new(topic, &mut Random::nth(1, index));
            let model = shares(&position, true);
            let safe: Vec<Cell> = odds.cells_with(Chance::SAFE).collect();
            let mined: Vec<Cell> = odds.cells_with(Chance::MINE).collect();
            assert!(!safe.is_empty() && safe == cells_with(&model, 0.0));
            assert_eq!(mined, cells_with(&model, 1.0));
            assert!(position.flags.iter().all(|flag| mined.contains(flag)));
            assert_eq!(simple_rules_suffice(&position, false, false), topic == Topic::AllSafe);
            assert!(topic <= Topic::SharedMines || !simple_rules_suffice(&position, true, false));
            assert!(topic <= Topic::Pair || !simple_rules_suffice(&position, true, true));
            let needs_total = cells_with(&shares(&position, false), 0.0).is_empty();
            assert_eq!(needs_total, topic == Topic::MineCount);
            assert!(
                position.size.rows().max(position.size.cols()) <= 9 && !seen.contains(&position)
            );
            seen.push(position);
        }
    }
}

/// Plays at random, but steps on few mines. Gives the script, and each move's position and cells.
fn play_at_random(game: &mut Game, seed: u64) -> (String, Vec<(Position, Vec<Cell>)>) {
    let mut random = Random::new(seed);
    let size = game.board().size();
    let mut script = String::new();
    let mut made = Vec::new();
    for _ in 0..40 {
        let cell = size.cell(random.below(size.area()));
        let board = game.board().clone();
        let (word, next, opens) =
            match (board.cover(cell), board.layout().is_mine(cell), random.below(6)) {
                (Cover::Open, ..) => {
                    ("v", Move::Chord(vec![cell]), board.around(cell, Cover::Closed))
                }
                (_, true, 1..) | (_, false, 0) => ("m", Move::Flag(vec![cell]), Vec::new()),
                _ => ("", Move::Open(cell), vec![cell]),
            };
        script += &format!("{word} {} {}\n", cell.row, cell.col);
        if game.play(next).is_err() {
            continue;
        }
        if !game.is_over() && random.below(8) == 0 {
            script += "dica\nprob\ndesfazer\n";
            game.undo();
        } else if !opens.is_empty() {
            made.push((board.position(), opens));
        }
    }
    (script, made)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn verdicts_are_those_of_the_model(layout in layouts(5), seed: u64) {
        let mut game = Game::new(layout, Origin::Listed);
        let (_, made) = play_at_random(&mut game, seed);
        let review = Review::of_game(&game).unwrap();
        prop_assert_eq!(review.moves.len(), made.len());
        for (judged, (position, opens)) in review.moves.iter().zip(made) {
            let model = shares(&position, true);
            let opened = model.iter().filter(|(cell, _)| opens.contains(cell));
            let risk = opened.map(|&(_, share)| share).fold(0.0, f64::max);
            let least = model.iter().map(|&(_, share)| share).fold(1.0, f64::min);
            let verdict = match (risk, least) {
                _ if position.is_untouched() => MoveVerdict::First,
                (0.0, _) => MoveVerdict::Safe,
                (0.999_999_999.., _) => MoveVerdict::Mine,
                (_, 0.0) => MoveVerdict::Needless,
                _ => MoveVerdict::Forced,
            };
            prop_assert_eq!(judged.verdict, verdict);
            prop_assert!((judged.risk.get() - risk).abs() + (judged.least_risk.get() - least).abs() < 1e-9);
        }
    }

    #[test]
    fn a_transcript_is_reviewed_like_its_game(layout in layouts(6), seed: u64) {
        let mut game = Game::new(layout.clone(), Origin::Listed);
        let (script, made) = play_at_random(&mut game, seed);
        let mut transcript = Vec::new();
        let settings = console::Settings { echo: true, ..Default::default() };
        let mut keyboard = script.as_bytes();
        let mut console = console::Console::new(&mut keyboard, &mut transcript, settings);
        classic::play(&mut console, &mut Default::default(), &mut Game::new(layout, Origin::Listed)).unwrap();
        if !made.is_empty() {
            let review = Review::of_transcript(transcript::shown_games(&transcript[..]).unwrap().remove(0)).unwrap();
            let of_the_game = Review::of_game(&game).unwrap();
            prop_assert_eq!((review.moves, review.layout), (of_the_game.moves, of_the_game.layout));
        }
    }
}

#[test]
fn a_start_that_came_with_the_board_is_no_luck() {
    let free = Cell::new(1, 1);
    let mine = Cell::new(2, 2);
    for (first, opened, risk) in [
        (Some(free), free, 0.0),
        (None, free, 0.25),
        (Some(Cell::new(1, 2)), free, 0.25),
        (Some(mine), mine, 0.25),
    ] {
        let mut game = Game::new(layout(".. .*"), Origin::File { path: "board".into(), first });
        game.play(Move::Open(opened)).unwrap();
        assert_eq!(Review::of_game(&game).unwrap().moves[0].risk.get(), risk, "{first:?}");
    }
}

#[test]
fn a_move_that_a_hint_advised_is_never_blamed() {
    let mut hinted_losses = 0;
    for seed in 0..u64::from(sample(400)) {
        let mut game = Game::new(Layout::from_seed(level("7x7/11"), seed), Origin::Listed);
        while !game.is_over() {
            let position = game.board().position();
            let (Advice::Safe(cell) | Advice::Guess(cell, _)) =
                Hint::new(&position, &Odds::of(&position).unwrap()).advice
            else {
                panic!("a game in progress has a hint");
            };
            game.play(Move::Open(cell)).unwrap();
        }
        for judged in Review::of_game(&game).unwrap().moves {
            assert!(judged.verdict <= MoveVerdict::Forced, "seed {seed}");
            if let Some((advised, _)) = judged.advised {
                assert_eq!(advised, judged.cell, "seed {seed}");
                hinted_losses += 1;
            }
        }
    }
    assert!(hinted_losses > 0);
}

#[test]
fn a_game_with_too_many_hard_moves_is_refused_before_any_is_analysed() {
    let layout = Layout::from_seed(level("300x300/30000"), 1);
    let mut game = Game::new(layout.clone(), Origin::Listed);
    let apart = layout.level().size().cells().filter(|cell| cell.row % 4 == 0 && cell.col % 4 == 0);
    for cell in apart.filter(|&cell| layout.number(cell).is_some_and(|n| n > 0)).take(300) {
        game.play(Move::Open(cell)).unwrap();
    }
    assert!(Review::of_game(&game).unwrap_err().cause.ends_with("takes at most 223"));
}
