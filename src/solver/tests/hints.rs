use proptest::prelude::*;

use super::{Model, Set, position, positions};
use crate::board::{Cell, Position};
use crate::solver::odds::Odds;
use crate::solver::{Advice, CellHint, End, Hint, Reason, Step, Technique, Walk};
use crate::testing::seeded;

fn hint(position: &Position) -> Hint {
    Hint::new(position, &Odds::of(position).unwrap())
}

impl Model {
    /// Whether `clues`, the `proved` mines and the total, if the step counts it, force the step.
    fn forces(&self, step: &Step, clues: &[Cell], proved: Set) -> bool {
        let mut facts: Vec<_> = clues.iter().map(|&cell| self.clue(cell).unwrap()).collect();
        facts.push((proved, proved.count_ones()));
        if step.technique() == Technique::MineCount {
            facts.push(self.total());
        }
        let safe = self.set(step.safe.clone());
        let mined = self.set(step.mined.clone());
        self.fitting(&facts).iter().all(|layout| layout & (safe | mined) == mined)
    }

    /// Whether numbers taken one at a time, or also two at a time, prove some cell safe.
    fn simple_rules_suffice(&self, pairs: bool) -> bool {
        let clues = self.clues();
        let mut proved = 0;
        let partners = [vec![(0, 0)], if pairs { clues.clone() } else { Vec::new() }].concat();
        for _ in &self.closed {
            for (x, y) in clues.iter().flat_map(|x| partners.iter().map(move |y| (x, y))) {
                let need = |(cells, n): &(Set, u32)| (n - (cells & proved).count_ones()) as i32;
                let only_x = x.0 & !y.0 & !proved;
                let only_y = y.0 & !x.0 & !proved;
                let all_mines = need(x) - need(y) == only_x.count_ones() as i32;
                if (need(x) == 0 && x.0 & !proved != 0) || (all_mines && only_y != 0) {
                    return true;
                }
                proved |= if all_mines { only_x } else { 0 };
            }
        }
        false
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn each_step_follows_from_the_clues_that_it_names(position in positions()) {
        let model = Model::new(&position);
        let mut proved = 0;
        for step in &hint(&position).steps {
            let clues: Vec<Cell> = step.clues.iter().map(|clue| clue.cell).collect();
            prop_assert!(model.forces(step, &clues, proved), "{step:?}");
            if matches!(step.reason, Reason::Cases { .. }) {
                let without = |index| [&clues[..index], &clues[index + 1..]].concat();
                let needless = |index| model.forces(step, &without(index), proved);
                prop_assert!(!(0..clues.len()).any(needless), "{step:?}");
            }
            proved |= model.set(step.mined.clone());
        }
    }

    #[test]
    fn a_hint_is_complete_easiest_and_without_idle_steps(position in positions()) {
        let model = Model::new(&position);
        let hint = hint(&position);
        let never_mined = |sets: Vec<Set>| sets.iter().fold(model.total().0, |all, set| all & !set);
        let safe = never_mined(model.layouts());
        let Advice::Safe(cell) = hint.advice else {
            let mines = model.layouts().iter().fold(Set::MAX, |all, layout| all & layout);
            prop_assert_eq!((safe, model.set(hint.unflagged_mines)), (0, mines));
            prop_assert_eq!(model.set(hint.steps.into_iter().flat_map(|step| step.mined)), mines);
            return Ok(());
        };
        let (last, earlier) = hint.steps.split_last().unwrap();
        prop_assert!(last.safe.contains(&cell) && model.set([cell]) & safe != 0);
        for (index, step) in earlier.iter().enumerate() {
            let rests_on_it = |later: &Step| {
                let mut found = later.clues.iter().flat_map(|clue| &clue.found);
                later.technique() == Technique::MineCount || found.any(|m| step.mined.contains(m))
            };
            prop_assert!(hint.steps[index + 1..].iter().any(rests_on_it), "{hint:?}");
        }
        let technique = hint.technique().unwrap();
        prop_assert_eq!(technique == Technique::AllSafe, model.simple_rules_suffice(false));
        prop_assert!(technique <= Technique::Pair || !model.simple_rules_suffice(true));
        let counts_cases =
            |step: &Step| matches!(step.reason, Reason::Cases { total: Some(_), .. });
        let needs_total = never_mined(model.fitting(&model.clues())) == 0;
        prop_assert!(needs_total || !hint.steps.iter().any(counts_cases));
    }
}

impl Model {
    /// Holds each step to the numbers that it names and to what was known before it, and gives the
    /// cells that are then settled.
    fn follow(&self, steps: &[Step], right_flags: Set) -> Set {
        let mut mined = right_flags;
        let mut safe = 0;
        for step in steps {
            let mut facts: Vec<_> = step.clues().map(|cell| self.clue(cell).unwrap()).collect();
            for (number, &(around, _)) in step.clues.iter().zip(&facts) {
                let found = self.set(number.found.clone());
                assert_eq!(found & right_flags, around & right_flags, "{step:?}");
                assert_eq!(found & !mined, 0, "{step:?}");
            }
            facts.extend([(mined, mined.count_ones()), (safe, 0)]);
            if step.uses_total() {
                facts.push(self.total());
            }
            if let Some(walk) = Walk::of(step) {
                self.follow_walk(step, &walk, vec![(mined, mined.count_ones()), (safe, 0)]);
            }
            mined |= self.set(step.mined.clone());
            safe |= self.set(step.safe.clone());
            assert!(
                self.fitting(&facts).iter().all(|set| set & (safe | mined) == mined),
                "{step:?}"
            );
        }
        mined | safe
    }

    /// Holds each sentence of a walk to the numbers that it names and to the sentences before it.
    fn follow_walk(&self, step: &Step, walk: &Walk, mut facts: Vec<(Set, u32)>) {
        let with = |facts: &[(Set, u32)], clues: &[usize]| {
            let named = clues.iter().map(|&clue| self.clue(step.clues[clue].cell).unwrap());
            facts.iter().copied().chain(named).collect::<Vec<_>>()
        };
        facts.push((self.set([walk.cell]), walk.mine.into()));
        for consequence in &walk.consequences {
            let mined = self.set(consequence.mined.clone());
            let safe = self.set(consequence.safe.clone());
            let fitting = self.fitting(&with(&facts, &consequence.clues));
            assert!(fitting.iter().all(|set| set & (mined | safe) == mined), "{walk:?}");
            facts.extend([(mined, mined.count_ones()), (safe, 0)]);
        }
        let broken = match &walk.end {
            End::Over(clue) | End::Short(clue) => with(&facts, &[*clue]),
            End::Clash { clues, .. } => with(&facts, clues),
            End::OverTotal { clues, .. } | End::UnderTotal { clues, .. } => {
                [with(&facts, clues), vec![self.total()]].concat()
            }
            End::Split(ways) => {
                assert!(ways[0].cell == ways[1].cell && ways[0].mine != ways[1].mine);
                return ways.iter().for_each(|way| self.follow_walk(step, way, facts.clone()));
            }
        };
        assert!(self.fitting(&broken).is_empty(), "{walk:?}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn shortened_hints_and_those_of_one_cell_hold_whatever_is_flagged(mut position in positions(), flags: Set) {
        let model = Model::new(&position);
        position.flags = model.members(flags);
        let odds = Odds::of(&position).unwrap();
        let layouts = model.layouts();
        let right_flags = layouts.iter().fold(flags, |all, layout| all & layout);
        let hint = Hint::new(&position, &odds);
        let settled = model.follow(&hint.told, right_flags);
        let safe_cell = if let Advice::Safe(cell) = hint.advice { Some(cell) } else { None };
        prop_assert_eq!(model.set(safe_cell.into_iter().chain(hint.unflagged_mines)) & !settled, 0);
        for &cell in &model.closed {
            let hint = CellHint::new(&position, &odds, cell).unwrap();
            let bit = model.set([cell]);
            let settled = model.follow(&hint.steps, right_flags & !bit);
            let is_certain = layouts.iter().all(|layout| layout & bit == layouts[0] & bit);
            prop_assert_eq!(settled & bit != 0, is_certain);
            if !is_certain {
                let numbers = position.size.neighbours(cell).filter_map(|near| model.clue(near));
                let around = numbers.fold(0, |all, (cells, _)| all | cells);
                let example = model.set(hint.example(&odds).unwrap());
                prop_assert!(layouts.iter().any(|set| set & bit != 0 && set & around == example));
            }
        }
    }
}

#[test]
fn patterns_are_named_also_once_known_mines_are_taken_off() {
    for (text, name, reduced) in [
        ("3x2x1 11H HHH", "1-1", false),
        ("4x2x2 12H1 HHHH", "", false),
        ("3x2x2 121 HHH", "1-2-1", false),
        ("4x2x2 1221 HHHH", "1-2-2-1", false),
        ("3x3x3 1F1 232 HHH", "1-2-1", true),
    ] {
        let told = hint(&position(text)).told;
        let found = told.iter().find_map(|step| step.pattern.as_ref());
        let found = found.map_or(("", false), |found| (found.shape.name(), found.reduced));
        assert_eq!(found, (name, reduced), "{text}");
    }
}

#[test]
fn each_technique_is_used_where_it_is_the_easiest() {
    use Technique::*;
    for (text, techniques, safe) in [
        ("4x1x1 1H1H", &[AllMines, AllSafe][..], (1, 4)),
        ("3x2x1 11H HHH", &[SharedMines], (1, 3)),
        ("4x2x2 12H1 HHHH", &[SharedMines], (2, 4)),
        ("3x2x2 121 HHH", &[SharedMines, AllSafe], (2, 2)),
        ("3x2x2 1H2 HHH", &[Pair], (2, 1)),
        ("3x3x2 1HH HH1 H1H", &[Cases], (3, 3)),
        ("4x1x1 H1HH", &[MineCount], (1, 4)),
        ("3x3x3 12H HHH H2H", &[MineCount], (2, 3)),
    ] {
        let hint = hint(&position(text));
        assert_eq!(hint.steps.iter().map(Step::technique).collect::<Vec<_>>(), techniques);
        assert!(
            matches!(hint.advice, Advice::Safe(cell) if (cell.row, cell.col) == safe),
            "{text}"
        );
    }
}

#[test]
fn flags_are_never_trusted_and_a_wrong_one_is_pointed_out() {
    let hint = hint(&position("4x1x1 1H1F"));
    assert_eq!(hint.wrong_flags, [Cell::new(1, 4)]);
    assert_eq!(hint.steps[0].mined, [Cell::new(1, 2)]);
}

#[test]
fn a_guess_comes_with_the_mines_that_lack_a_flag() {
    let hint = hint(&position("6x1x3 1FHHH1"));
    assert!(matches!(hint.advice, Advice::Guess(_, chance) if chance.get() == 0.5));
    assert_eq!(hint.unflagged_mines, [Cell::new(1, 5)]);
}
