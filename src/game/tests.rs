use super::*;
use crate::testing::{layout, level};

#[test]
fn one_bad_cell_refuses_a_whole_list_of_flags() {
    let mut game = Game::new(layout("*."), Origin::Listed);
    let flags = Move::Flag(vec![Cell::new(1, 1), Cell::new(9, 9)]);
    assert_eq!(game.play(flags), Err(Refusal::OffBoard.into()));
    assert_eq!(game.board().cover(Cell::new(1, 1)), Cover::Closed);
}

#[test]
fn undo_passes_back_through_every_board() {
    let mut game = Game::new(Layout::from_seed(level("9x9/20"), 1), Origin::Listed);
    let mut random = Random::new(1);
    let mut boards = Vec::new();
    for _ in 0..3000 {
        let before = game.board().clone();
        let cell = Cell::new(1 + random.below(9), 1 + random.below(9));
        let next = if random.below(20) == 0 { Move::Open(cell) } else { Move::Flag(vec![cell]) };
        if game.is_over() || random.below(4) == 0 {
            game.undo();
            assert_eq!(game.board(), &boards.pop().unwrap_or(before));
        } else if game.play(next).is_ok() {
            boards.push(before);
        }
    }
    assert!(game.checkpoints.len() > 3);
}

#[test]
fn chording_everywhere_goes_on_through_what_it_opens_and_is_one_move() {
    let mut game = Game::new(layout("..*..*.. ........"), Origin::Listed);
    game.play(Move::Open(Cell::new(1, 1))).unwrap();
    assert!(!game.chord_everywhere());
    game.play(Move::Flag(vec![Cell::new(1, 3), Cell::new(1, 6)])).unwrap();
    let flagged = game.board().clone();
    assert!(game.chord_everywhere());
    assert_eq!(game.board().outcome(), Outcome::Won);
    assert!(game.undo());
    assert_eq!(game.board(), &flagged);
}

/// What is left for single numbers to settle on `board`, by the solver's own route.
fn single_numbers_prove_a_safe_cell(board: &Board) -> bool {
    let mut knowledge = crate::solver::Knowledge::new(&board.position());
    knowledge.apply_single_clues().unwrap();
    !knowledge.safe.is_empty()
}

#[test]
fn auto_never_loses_whatever_the_flags_and_leaves_nothing_that_one_number_settles() {
    let mut opened = 0;
    for seed in 0..u64::from(crate::testing::sample(600)) {
        let rules = if seed % 2 == 0 { Rules::Plain } else { Rules::Fair };
        let mut game = Game::dealt(level("9x12/20"), Deal { seed, start: Start::Open, rules });
        game.play(Move::Open(Cell::new(5, 5))).unwrap();
        let mut random = Random::new(seed);
        for _ in 0..20 {
            _ = game.play(Move::Flag(vec![Cell::new(1 + random.below(9), 1 + random.below(12))]));
        }
        let before = game.board().position();
        if game.is_over() || !game.auto().unwrap() {
            continue;
        }
        assert!(!matches!(game.board().outcome(), Outcome::Lost(_)), "{seed}");
        assert!(game.assisted && !single_numbers_prove_a_safe_cell(game.board()), "{seed}");
        let mut new_flags = game.board().position().flags;
        new_flags.retain(|&flag| !before.is_flagged(flag));
        assert!(new_flags.iter().all(|&flag| game.board().layout().is_mine(flag)), "{seed}");
        opened += u32::from(game.moves().last() == Some(&Move::Auto));
        assert!(game.undo());
        assert_eq!(game.board().position(), before, "{seed}");
    }
    assert!(opened > crate::testing::sample(300));
}

#[test]
fn a_retry_has_the_same_mines_and_only_its_promised_first_cell_open() {
    for (start, moves) in [(Start::Open, 1), (Start::Any, 0)] {
        let mut game = Game::dealt(level("expert"), Deal { seed: 1, start, rules: Rules::Plain });
        game.ranked = true;
        game.play(Move::Open(Cell::new(5, 5))).unwrap();
        _ = game.play(Move::Resign);
        let again = game.retry();
        assert_eq!(again.board().layout(), game.board().layout());
        assert_eq!((again.moves().len(), again.ranked, again.is_over()), (moves, false, false));
    }
}
