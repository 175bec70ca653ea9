//! The uniform draw. Users' seeds depend on every step of it.

use crate::random::Random;
use crate::{Layout, Level};

/// Draws the mines uniformly among the cells whose indices are not in `spared`, which must be in
/// rising order and leave room for them.
///
/// This is Floyd's sampling: exactly one draw a mine, so a nearly full board is no slower.
pub fn draw(level: Level, spared: &[usize], random: &mut Random) -> Layout {
    let size = level.size();
    let candidates = size.area() - spared.len();
    let nth_candidate = |n| spared.iter().fold(n, |index, &gap| index + usize::from(index >= gap));
    // One bit a cell keeps the random accesses inside the processor's cache.
    let mut words = vec![0u64; size.area().div_ceil(64)];
    let holds = |words: &[u64], index: usize| words[index / 64] >> (index % 64) & 1 == 1;
    for last in candidates - level.mines()..candidates {
        let drawn = nth_candidate(random.below(last + 1));
        let index = if holds(&words, drawn) { nth_candidate(last) } else { drawn };
        words[index / 64] |= 1 << (index % 64);
    }
    let mut mined = vec![false; size.area()];
    for (cells, word) in mined.chunks_mut(64).zip(words).filter(|&(_, word)| word != 0) {
        cells.iter_mut().enumerate().for_each(|(bit, mine)| *mine = word >> bit & 1 == 1);
    }
    Layout::from_mask(size, &mined).expect("a level leaves a free cell")
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::generate::{Recipe, Start};
    use crate::testing::{layout, level};

    #[test]
    fn seeds_give_these_boards_for_ever() {
        assert_eq!(Layout::from_seed(level("4x4/5"), 0), layout("*..* **.* .... ...."));
        assert_eq!(Layout::from_seed(level("3x7/18"), u64::MAX), layout("**.**** ******* **.**.*"));
        assert_eq!(
            draw(level("4x5/6"), &[0, 1, 5, 6], &mut Random::nth(7, 3)),
            layout("..... ..*.* .*.*. ..**.")
        );
    }

    #[test]
    fn every_density_gets_exactly_its_mines() {
        for mines in 0..400 {
            let level = Level::of([20, 20, mines]).unwrap();
            assert_eq!(Layout::from_seed(level, 5).mines().count(), mines);
        }
    }

    #[test]
    fn a_safe_start_spares_one_cell_and_an_open_start_nine() {
        let first = crate::Cell::new(2, 3);
        let drawn =
            |name, start| Recipe::new(level(name), start, first).unwrap().draw(&mut Random::new(1));
        assert_eq!(drawn("3x5/14", Start::Safe), layout("***** **.** *****"));
        assert_eq!(drawn("3x5/6", Start::Open), layout("*...* *...* *...*"));
    }

    #[test]
    fn every_layout_is_equally_likely() {
        // Three mines among seven cells make 35 layouts.
        for (name, spared) in [("1x7/3", &[][..]), ("3x3/3", &[0, 4])] {
            let mut seen = HashMap::new();
            for seed in 0..35_000 {
                let layout = draw(level(name), spared, &mut Random::new(seed));
                assert!(spared.iter().all(|&index| layout.values()[index].is_some()));
                *seen.entry(layout.mines().collect::<Vec<_>>()).or_insert(0.0) += 1.0;
            }
            let chi_squared: f64 = seen.values().map(|n: &f64| (n - 1000.0).powi(2) / 1000.0).sum();
            assert_eq!(seen.len(), 35);
            assert!(chi_squared < 65.2, "{chi_squared} is past the 99.9% point");
        }
    }
}
