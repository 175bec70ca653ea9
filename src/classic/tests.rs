use proptest::prelude::*;

use super::*;
use crate::board::Board;
use crate::console::Settings;
use crate::game::Origin;
use crate::testing::{layout, noise, seeded};

const PIECES: &[&str] = &[
    "1",
    "2",
    "3",
    "0",
    "-",
    "+",
    " ",
    " ",
    ",",
    "\n",
    "\n",
    "\r",
    "#",
    "\u{a0}",
    "\u{feff}",
    "x",
    "\x1b[A",
    "\0",
    "4294967297",
    "1 1\n",
    "4 4 5 ",
    "m ",
    "v ",
    "desfazer\n",
    "dica\n",
    "prob\n",
];

fn example() -> Board {
    Board::new(layout("***. *... .... .*.."))
}

/// Plays the example board with `--echo`, and gives the output and the final board.
fn play(mut input: &[u8]) -> (String, Board) {
    let mut out = Vec::new();
    let mut game = Game::new(example().layout().clone(), Origin::Listed);
    let mut console =
        Console::new(&mut input, &mut out, Settings { echo: true, ..Settings::default() });
    super::play(&mut console, &mut Answers::default(), &mut game).unwrap();
    (String::from_utf8(out).unwrap(), game.board().clone())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_input_ends_cleanly_and_only_a_shown_move_changes_the_board(input in noise(PIECES)) {
        let (out, board) = play(&input);
        prop_assert!(out.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n')));
        prop_assert!(out.matches("Proximo chute: ").count() <= input.len() + 1);
        if out.matches("+--------+").count() == 2 {
            prop_assert_eq!(board, example());
        }
    }

    #[test]
    fn any_set_up_input_ends_in_a_level_or_at_a_question(input in noise(PIECES)) {
        let mut source = &input[..];
        let mut out = Vec::new();
        let mut console = Console::new(&mut source, &mut out, Settings::default());
        let level = ask_level(&mut console, &mut Answers::default());
        prop_assert_eq!(level.is_ok(), out.ends_with(b"minas: \n"));
    }
}

#[test]
fn a_slip_never_shifts_later_numbers() {
    for slip in ["1\n", "1 1 2\n", "1 x 1\n", "1 1 x\n", "1\n1 x\n", "1.1\n", "1 1\0\n"] {
        let (out, board) = play(format!("{slip}2 4\n").as_bytes());
        assert!(out.contains("\nEntrada invalida:"), "{slip}");
        assert_eq!(board, play(b"2 4").1, "{slip}");
    }
}

#[test]
fn no_number_wraps_round_to_a_cell() {
    for row in ["257", "65537", "4294967297", "18446744073709551617", "-4294967295", "-1", "0"] {
        let (out, board) = play(format!("{row} 1\n1 {row}\n").as_bytes());
        assert_eq!(out.matches("Posicao invalida").count(), 2);
        assert_eq!(board, example());
    }
}

#[test]
fn an_overlong_line_is_refused_whole() {
    let (out, board) = play(format!("1 1{}\n2 4\n", " ".repeat(16 << 20)).as_bytes());
    assert_eq!(out.matches("Entrada invalida:").count(), 1);
    assert_eq!(board, play(b"2 4").1);
}
