//! Whole games and a bot, written on the public API alone.

use campo_minado::{
    Board, BoardError, Cell, Effort, Hint, Layout, Level, NoBoard, Odds, Outcome, Position,
    Refusal, Size, Technique, autoplay,
};

const FIRST: Cell = Cell::new(4, 4);

fn level(name: &str) -> Level {
    name.parse().unwrap()
}

#[test]
fn the_reference_game_is_played_and_drawn() {
    let mines = [(1, 1), (1, 2), (1, 3), (2, 1), (4, 2)].map(|(row, col)| Cell::new(row, col));
    let mut board = Board::new(Layout::new(Size::new(4, 4).unwrap(), mines).unwrap());
    board.open(Cell::new(2, 4)).unwrap();
    board.open(Cell::new(4, 4)).unwrap();
    assert!(include_str!("golden/classic/boom.out").contains(&format!("livres)\n{board}Proximo")));
    board.toggle_flag(Cell::new(1, 3)).unwrap();
    assert_eq!(board.chord(Cell::new(2, 4)), Ok(Outcome::Playing));
    assert_eq!(board.position().number(Cell::new(1, 4)), Some(1));
}

#[test]
fn a_bot_that_follows_hints_clears_a_no_guess_board_without_guessing() {
    let layout = Layout::no_guess(level("intermediate"), FIRST, 3).unwrap();
    let mut board = Board::new(layout.clone());
    board.open(FIRST).unwrap();
    while board.outcome() == Outcome::Playing {
        let hint = Hint::of(&board.position()).unwrap();
        assert_ne!(hint.technique(), Some(Technique::Guess));
        for step in hint.steps() {
            assert!(step.mined().iter().all(|&cell| layout.number(cell).is_none()));
        }
        board.open(hint.cell().unwrap()).unwrap();
    }
    assert_eq!(board.outcome(), Outcome::Won);
    assert_eq!(autoplay(layout, FIRST, Effort::Deep).unwrap().outcome(), Outcome::Won);
}

#[test]
fn a_built_position_is_the_one_that_text_gives() {
    let built =
        Position::new(level("2x3/1"), [(Cell::new(1, 1), 1), (Cell::new(1, 2), 1)]).unwrap();
    assert_eq!("3x2x1\n11H\nHHH".parse(), Ok(built.clone()));
    assert_eq!((built.size(), built.mines()), (Size::new(2, 3).unwrap(), 1));
    assert_eq!(Odds::of(&built).unwrap().probability(Cell::new(2, 1)), Some(0.5));
}

#[test]
fn cells_off_the_board_are_refused_without_a_panic() {
    let beginner = level("beginner");
    let layout = Layout::from_seed(beginner, 1);
    for far in [Cell::new(0, 0), Cell::new(1, 99), Cell::new(usize::MAX, usize::MAX)] {
        assert_eq!(layout.number(far), None);
        assert!(beginner.size().neighbours(far).all(|near| near == Cell::new(1, 1)));
        assert_eq!(Board::new(layout.clone()).chord(far), Err(Refusal::OffBoard));
        assert_eq!(autoplay(layout.clone(), far, Effort::Normal), Err(Refusal::OffBoard));
        assert_eq!(Layout::no_guess(beginner, far, 1), Err(NoBoard::OffBoard));
        assert_eq!(
            Position::new(beginner, [(far, 1)]),
            Err(BoardError::OffBoard(far, beginner.size()))
        );
    }
    assert_eq!(Position::new(beginner, [(FIRST, 9)]), Err(BoardError::BadNumber(FIRST, 9)));
}
