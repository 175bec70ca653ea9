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
