//! How many games the automatic player wins, exactly.

use std::collections::BTreeMap;

use crate::board::{Cell, Layout};
use crate::solver::guess::Guesser;
use crate::solver::knowledge::Knowledge;
use crate::solver::logic::Logic;
use crate::solver::{self, Effort, Motive};
use crate::testing::{every_layout, is_thorough, level, sample};

/// In how many of `layouts` the player wins by guessing `cell`. Those that look the same afterwards
/// get the same next guess, so it is worked out only once.
fn wins(effort: Effort, known: &Knowledge, cell: Cell, layouts: Vec<&Layout>) -> usize {
    let mut won = 0;
    let mut alike = BTreeMap::new();
    let mut logic = Logic::new(layouts[0].level());
    for layout in layouts {
        logic.known.copy_from(known);
        let mut seen = Vec::new();
        let outcome = logic.advance(cell, &mut |cell| {
            seen.push((cell, layout.number(cell)));
            layout.number(cell)
        });
        match outcome {
            None => {}
            Some(true) => won += 1,
            Some(false) => {
                let group = alike.entry(seen).or_insert_with(|| (logic.known.clone(), Vec::new()));
                group.1.push(layout);
            }
        }
    }
    for (known, layouts) in alike.into_values() {
        let guess = Guesser::new(effort.into(), &known).choose(&known);
        won += wins(effort, &known, known.cell(guess.at), layouts);
    }
    won
}

/// The first value is published (codegolf.stackexchange.com/questions/34276). The others are from
/// an exhaustive search that reproduces it.
#[test]
fn small_boards_are_played_perfectly() {
    for (name, first, effort, perfect) in [
        ("4x4/4", Cell::new(1, 2), Effort::Normal, 961),
        ("4x4/5", Cell::new(1, 2), Effort::Deep, 1461),
        ("5x5/3", Cell::new(1, 1), Effort::Deep, 1798),
        ("3x3/2", Cell::new(1, 2), Effort::Normal, 24),
    ] {
        let layouts = every_layout(name);
        let closed = Knowledge::closed(level(name));
        assert_eq!(wins(effort, &closed, first, layouts.iter().collect()), perfect, "{name}");
    }
}

#[test]
fn only_deep_effort_searches_an_endgame_of_thousands_of_layouts() {
    let mut known = Knowledge::closed(level("4x4/5"));
    known.open(known.at(Cell::new(1, 1)), 1);
    known.tidy();
    let motive = |effort: Effort| Guesser::new(effort.into(), &known).choose(&known).motive;
    assert_eq!(motive(Effort::Deep), Motive::Endgame);
    assert_ne!(motive(Effort::Normal), Motive::Endgame);
}

/// These are no targets. They make any change in the guesses show, so that it is measured as
/// benches/lab/README.md describes before the counts are updated.
#[test]
fn the_wins_on_seeded_boards_are_pinned() {
    let corner = Cell::new(1, 1);
    let outcome = |name: &str, effort| {
        let layouts = (0..).map(|seed| Layout::from_seed(level(name), seed));
        let safe_starts =
            layouts.filter(|layout| layout.number(corner).is_some()).take(sample(300) as usize);
        let won = safe_starts.enumerate().filter(|(_, layout)| {
            solver::play(layout.level(), corner, effort, |cell| layout.number(cell))
        });
        let games: Vec<usize> = won.map(|(game, _)| game).collect();
        // The sum tells which games were won, where a gain and a loss would cancel in the count.
        (games.len(), games.iter().sum::<usize>())
    };
    let outcomes = [
        outcome("beginner", Effort::Normal),
        outcome("intermediate", Effort::Normal),
        outcome("expert", Effort::Normal),
        outcome("expert", Effort::Deep),
    ];
    let full = [(278, 41262), (229, 35048), (117, 17205), (117, 17205)];
    let small = [(14, 94), (8, 55), (7, 55), (7, 55)];
    assert_eq!(outcomes, if is_thorough() { full } else { small });
}
