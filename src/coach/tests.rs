//! Every answer fits the screen, and the examples in the manual are today's.

use proptest::prelude::*;

use super::{Coach, MAX_LINES, wording};
use crate::board::{Cell, Layout, Position};
use crate::console::{Lang, Settings};
use crate::random::Random;
use crate::solver::{Advice, CellHint, Hint, Odds};
use crate::testing::{level, seeded};

/// A position with some free cells open, and flags on some of the others, right or wrong.
fn scattered(layout: &Layout, open_percent: usize, flag_percent: usize, seed: u64) -> Position {
    let mut random = Random::new(seed);
    let mut position = Position::closed(layout.level());
    for (index, &value) in layout.values().iter().enumerate() {
        if value.is_some() && random.below(100) < open_percent {
            position.numbers[index] = value;
        } else if random.below(if value.is_some() { 1000 } else { 100 }) < flag_percent {
            position.flags.push(layout.size().cell(index));
        }
    }
    position
}

fn assert_fits(text: &str) {
    assert!(text.lines().count() <= MAX_LINES, "{text}");
    assert!(text.lines().all(|line| line.len() <= 80 && !line.ends_with(' ')), "{text}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_answer_fits_one_screen_and_a_nudge_names_no_closed_cell(
        size in prop::sample::select(&["8x8/20", "9x9/10", "16x30/170", "2x1100/1000", "1100x2/1000"][..]),
        open_percent in 10..100usize,
        flag_percent in prop::sample::select(&[0, 50, 100][..]),
        seed: u64,
    ) {
        let layout = Layout::from_seed(level(size), seed);
        let position = scattered(&layout, open_percent, flag_percent, seed);
        let odds = Odds::within(&position, 100_000).unwrap();
        let hint = Hint::new(&position, &odds);
        let closed: Vec<Cell> = odds.closed().map(|(cell, _)| cell).collect();
        let asked = CellHint::new(&position, &odds, Random::new(seed).pick(&closed).unwrap()).unwrap();
        for (lang, pictures) in [(Lang::PT, true), (Lang::EN, true), (Lang::PT, false)] {
            let settings = Settings { lang, pictures, ..Settings::default() };
            let coach = Coach { for_more: Some("dica tudo"), ..Coach::new(settings, &position, &odds) };
            let text = coach.hint(&hint).to_string();
            assert_fits(&text);
            if let Advice::Safe(cell) = hint.advice {
                prop_assert!(text.lines().next().unwrap().contains(&cell.to_string()));
                prop_assert_eq!(text.contains("< >"), pictures, "{}", text);
            }
            assert_fits(&coach.cell(wording::about(lang, &asked, true), &asked).to_string());
            let nudge = coach.nudge(&hint).to_string();
            assert_fits(&nudge);
            prop_assert!(closed.iter().all(|cell| !nudge.contains(&cell.to_string())), "{nudge}");
        }
    }
}

/// In the manual, a `mine` block is a position, and the next block is its hint.
#[test]
fn the_courses_show_the_hints_of_today() {
    for (lang, course) in [
        (Lang::EN, include_str!("../../docs/techniques.md")),
        (Lang::PT.accented(), include_str!("../../docs/tecnicas.md")),
    ] {
        let blocks: Vec<&str> = course.split("```").skip(1).step_by(2).collect();
        let examples: Vec<_> = blocks
            .windows(2)
            .filter_map(|two| Some((two[0].strip_prefix("mine")?, two[1])))
            .collect();
        assert!(examples.len() >= 9);
        for (position, shown) in examples {
            let position: Position = position.parse().unwrap();
            let odds = Odds::of(&position).unwrap();
            let settings = Settings { lang, pictures: true, ..Settings::default() };
            let hint = Coach::new(settings, &position, &odds).hint(&Hint::new(&position, &odds));
            assert_eq!(shown.trim(), hint.to_string());
        }
    }
}
