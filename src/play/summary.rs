//! What is said when a game of `play` ends.

use std::io;

use super::wording as text;
use crate::board::{Board, Cover, Layout, Outcome};
use crate::coach;
use crate::console::Console;
use crate::game::{Game, Origin};
use crate::generate::Start;
use crate::solver::Hint;

pub fn write(console: &mut Console, game: &Game) -> io::Result<()> {
    let lang = console.settings.lang;
    let board = game.board();
    let mut figures = text::figures(lang, game.clock, game.moves().len(), three_bv(board.layout()));
    if let Outcome::Lost(fatal) = board.outcome() {
        let mut before = game.clone();
        before.undo();
        let (position, odds) = coach::analysis(&before);
        let risk = odds.chance(fatal).expect("the fatal cell was closed");
        console.print(text::post_mortem(lang, fatal, risk, &Hint::new(&position, &odds)))?;
        let wrong_flag = board
            .covers()
            .iter()
            .zip(board.layout().values())
            .any(|(&cover, value)| cover == Cover::Flagged && value.is_some());
        figures += &text::markers(lang, wrong_flag);
    }
    console.print(figures)?;
    console.print(text::replay(lang, &replay_command(game)))
}

/// The fewest clicks that clear a board: one for each region of zeros, and one for each number
/// that none of them opens.
fn three_bv(layout: &Layout) -> usize {
    let mut board = Board::new(layout.clone());
    let zeros = layout.size().cells().filter(|&cell| layout.number(cell) == Some(0));
    let regions = zeros.filter(|&cell| board.open(cell).is_ok()).count();
    regions + board.free_left()
}

fn replay_command(game: &Game) -> String {
    let deal = match &game.origin {
        Origin::Given(command) => return command.clone(),
        Origin::Dealt(deal) => deal,
    };
    let mut command = format!("campo-minado play {} --seed {}", game.level(), deal.seed);
    if deal.no_guess {
        command += " --no-guess";
    } else if deal.start != Start::Open {
        command += &format!(" --start {}", deal.start);
    }
    if let Some(first) = game.first_cell().filter(|_| deal.start != Start::Any) {
        command += &format!(" --first {}", first.compact());
    }
    command
}

#[test]
fn three_bv_counts_regions_and_lone_numbers() {
    use crate::testing::layout;
    assert_eq!(three_bv(&layout("... .*. ...")), 8);
    assert_eq!(three_bv(&layout("..*..*.*...")), 5);
    assert_eq!(three_bv(&layout("...* .... .... *...")), 1);
}
