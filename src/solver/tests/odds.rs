use proptest::prelude::*;

use super::{Model, position, positions, scattered};
use crate::board::{Cell, Digit, Layout};
use crate::solver::Chance;
use crate::solver::odds::Odds;
use crate::testing::{level, seeded};

proptest! {
    #![proptest_config(seeded(3000))]

    /// With a slip in one number or in the total, the position may be impossible.
    #[test]
    fn chances_and_contradictions_match_the_model(
        mut position in positions(),
        slip in 0..100usize,
    ) {
        match position.numbers.get_mut(slip) {
            Some(Some(number)) => *number = Digit::new((number.get() + 1) % 9),
            Some(None) => position.mines = slip % 9,
            None => {}
        }
        let model = Model::new(&position);
        let layouts = model.layouts();
        let odds = Odds::of(&position);
        prop_assert_eq!(odds.is_err(), layouts.is_empty());
        let Ok(odds) = odds else { return Ok(()) };
        prop_assert!(odds.is_exact());
        for (bit, &cell) in model.closed.iter().enumerate() {
            let mined = layouts.iter().filter(|&layout| layout >> bit & 1 == 1).count();
            let chance = odds.chance(cell).unwrap();
            prop_assert!((chance.get() - mined as f64 / layouts.len() as f64).abs() < 1e-12);
            prop_assert_eq!(chance.is_certain(), mined == 0 || mined == layouts.len());
        }
    }
}

#[test]
fn a_spent_budget_is_admitted_and_proves_nothing_false() {
    let mut inexact = 0;
    for seed in 0..20 {
        let position = scattered(&Layout::from_seed(level("14x14/40"), seed), 100, seed);
        let full = Odds::of(&position).unwrap();
        let cut = Odds::within(&position, 0).unwrap();
        assert!(full.is_exact());
        inexact += usize::from(!cut.is_exact());
        for ((_, truth), (_, chance)) in full.closed().zip(cut.closed()) {
            assert!(!chance.is_certain() || chance == truth);
            assert!(!cut.is_exact() || (chance.get() - truth.get()).abs() < 1e-9);
        }
    }
    assert!(inexact >= 5, "only {inexact} positions went past the budget");
}

#[test]
fn the_chances_on_a_large_board_add_up_to_its_mines() {
    let layout = Layout::from_seed(level("255x255/13000"), 1);
    let odds = Odds::of(&scattered(&layout, 51_500, 1)).unwrap();
    assert!(odds.is_exact());
    assert!((odds.closed().map(|(_, chance)| chance.get()).sum::<f64>() - 13_000.0).abs() < 1e-6);
    assert!(odds.cells_with(Chance::SAFE).count() > 100);
    assert!(odds.cells_with(Chance::SAFE).all(|cell| layout.number(cell).is_some()));
}

#[test]
fn an_inexact_count_still_checks_the_total() {
    let mut position = scattered(&Layout::from_seed(level("20x20/80"), 1), 200, 1);
    assert!(!Odds::within(&position, 0).unwrap().is_exact());
    for mines in [0, 20, 270, 999_999_999] {
        position.mines = mines;
        assert!(Odds::within(&position, 0).is_err(), "{mines}");
    }
}

#[test]
fn flags_change_no_chance() {
    let odds = Odds::of(&position("3x2x1 FFH 1HH")).unwrap();
    assert_eq!(odds.probability(Cell::new(1, 1)), Some(1.0 / 3.0));
    assert_eq!(odds.probability(Cell::new(2, 1)), None);
}

#[test]
fn a_contradiction_is_named() {
    for (text, cause) in [
        ("2x1x1 2H", "the 2 at (1, 1) has only one closed neighbour"),
        ("1x2x0 1 0", "the 1 at (1, 1) has no closed neighbour"),
        ("7x1x1 1HH0HH1", "no layout of 1 mine fits"),
        ("3x1x1 1H0", "by the numbers nearby"),
        ("4x1x3 1HHH", ""),
        ("5x1x3 H1H1H", "no layout of 3 mines fits"),
    ] {
        let error = Odds::of(&position(text)).err().map(|error| error.to_string());
        assert_eq!(error.is_none(), cause.is_empty(), "{text}");
        assert!(error.as_ref().is_none_or(|error| error.contains(cause)), "{error:?}");
    }
}
