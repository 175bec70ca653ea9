use proptest::prelude::*;

use super::*;
use crate::board::{Cell, Layout, Position, Size};
use crate::render;
use crate::testing::{layouts, level, noise, seeded};

mod imports;

const FRAME: &str = "    +------+\n  1 |-1 2 1|  1\n  2 | 1 2-1|  2\n    +------+\n";

const PIECES: &[&str] = &[
    "*",
    ".",
    "..",
    "\n",
    "\n",
    " ",
    "#",
    "2 3",
    "x",
    "+--+\n",
    "+----+\n",
    "  1 |",
    "  2 |",
    "-1",
    " 1",
    " .",
    "|",
    "02 ",
    "00 ",
    "01 ",
    "\x02\x02\0",
    "\x01",
    "\0",
    "2x2x1\n",
    "H",
    "1",
    "Situacao atual (restam 1 posicoes livres)\n",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_are_a_board_or_a_printable_error(bytes in noise(PIECES)) {
        match read_board(&bytes[..]) {
            Ok(given) => prop_assert!(given.layout.level().free_cells() > 0),
            Err(error) => {
                prop_assert!(error.cause.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')))
            }
        }
    }

    #[test]
    fn opened_frames_read_back(layout in layouts(14), color: bool) {
        let mut text = Vec::new();
        render::opened(&mut text, color, &layout).unwrap();
        prop_assert_eq!(read_board(&text[..]), Ok(layout.into()));
    }

    #[test]
    fn every_format_reads_back_several_boards(layouts in prop::collection::vec(layouts(14), 1..4)) {
        for format in [Format::Grid, Format::Mbf, Format::MbfHex] {
            let written = layouts.iter().map(|layout| {
                let mut bytes = Vec::new();
                format.write(&mut bytes, layout).unwrap();
                bytes
            });
            let file = written.collect::<Vec<_>>().join(format.separator());
            let mut boards = Boards::new(&file[..]).unwrap();
            let read: Vec<Layout> = std::iter::from_fn(|| Some(boards.read().unwrap()?.layout)).collect();
            prop_assert_eq!(&read, &layouts);
        }
    }

    #[test]
    fn any_bytes_are_positions_or_a_printable_error(bytes in noise(PIECES)) {
        match Positions::new(&bytes[..], None).read() {
            Ok(found) => prop_assert!(found.is_some()),
            Err(error) => prop_assert!(error.cause.is_ascii() && !error.cause.contains('\x1b')),
        }
    }
}

#[test]
fn every_form_gives_the_same_board() {
    let expected =
        Layout::new(Size::new(2, 3).unwrap(), [Cell::new(1, 1), Cell::new(2, 3)]).unwrap();
    let transcript = format!("Proximo chute: BOOOOOOOM!!!\n      1 2 3\n{FRAME}      1 2 3\n$ ");
    for text in [
        "*..\n..*",
        "\u{feff}\r\n* . .\r\n.\t.\u{a0}* \r\n\r\n",
        "2 3\n*..\n..*\n",
        "Tabuleiro n. 1\n\n# note\n*.. # first\n# between\n..*\n",
        FRAME,
        &transcript,
        "\x03\x02\0\x02\0\0\x02\x01",
        "03 02 00 02\n00 00 02 01\n",
    ] {
        assert_eq!(read_board(text.as_bytes()), Ok(expected.clone().into()), "{text}");
    }
}

#[test]
fn a_malformed_board_gets_its_line_and_cause() {
    for (text, message) in [
        ("", "no board in the file"),
        ("hello", "line 1: \"hello\" is not a row"),
        ("*..\n..\n", "line 2: the row has 2 cells"),
        ("*x.\n...\n", "line 1: 'x' is not a cell"),
        ("xx.\n...\n", "line 1: \"xx.\" could be a mistyped row"),
        ("ooo\n.*.\n", "line 1: \"ooo\" could be a mistyped row"),
        ("3 2\n*..\n...\n", "line 1: \"3 2\" disagrees with the grid"),
        ("**\n**\n", "line 1: too many mines"),
        ("*.\n\n.*\n", "line 3: this could be one board with a blank line after each row"),
        ("*.\n..\n\n.*\n", "line 4: the file holds more than one board"),
        ("*.\n\nxo\n", "line 3: \"xo\" is not a row"),
        (&".".repeat(5001), "line 1: each side must be"),
        (&FRAME.replace("2 1|", "2 2|"), "line 2: (1, 3) shows 2"),
        (&FRAME.replace("-1 2", " . 2"), "line 1: the frame has closed cells"),
        (&FRAME.replace("  2 |", "  3 |"), "line 3: expected row 2"),
        (&FRAME[..29], "line 2: the frame is cut short"),
        ("\x03\x02\0\x02\0\0", "bad MBF board: it ends after 1 of its 2 mines"),
        ("03 02 00 01 03 00", "line 1: bad MBF board: (1, 4) is off the 2x3 board"),
        ("03 02 00 02 00 00 00 00", "line 1: bad MBF board: (1, 1) is named twice"),
    ] {
        let error = read_board(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
#[ignore = "a large sample, which .ci/run takes in an optimised build"]
fn an_endless_file_is_refused_and_a_long_valid_one_is_not() {
    let endless = std::io::repeat(b'\n');
    assert!(
        Positions::new(endless, None).read().unwrap_err().cause.contains("limit of 100000 lines")
    );
    let many = "*.\n\n".repeat(60_000);
    let mut boards = Boards::new(many.as_bytes()).unwrap();
    assert_eq!(std::iter::from_fn(|| boards.read().unwrap()).count(), 60_000);
}

#[test]
fn mbf_boards_that_start_like_text_read_back() {
    // Their first bytes are line ends, `*`, `.`, digits, or the marks of UTF-16.
    for name in ["10x13/10", "46x42/0", "48x48/2", "254x255/9", "255x254/9"] {
        let layout = Layout::from_seed(level(name), 1);
        let mut bytes = Vec::new();
        Format::Mbf.write(&mut bytes, &layout).unwrap();
        assert!(read_board(&bytes[..]) == Ok(layout.into()), "{name}");
    }
}

#[test]
fn a_screen_and_a_mine_file_give_the_same_position() {
    let frame = "    +------+\n  1 | F 2 .|  1\n  2 | 1 . .|  2\n    +------+\n";
    let expected: Position = "3x2x2\nF2H\n1?H\n".parse().unwrap();
    assert_eq!((expected.mines, &expected.flags[..]), (2, &[Cell::new(1, 1)][..]));
    for lang in [crate::console::Lang::PT, crate::console::Lang::EN] {
        let status = render::status(lang, 2);
        assert_eq!(format!("> {status}\n      1 2 3\n{frame}").parse(), Ok(expected.clone()));
    }
}

#[test]
fn a_malformed_position_gets_its_line_and_cause() {
    let status = "Situacao atual (restam 9 posicoes livres)\n";
    for (text, message) in [
        (FRAME, "line 1: the frame has no status line"),
        (status, "line 1: no frame follows"),
        (&format!("{status}{FRAME}"), "line 3: a game in progress shows no mine"),
        (&format!("{status}{}", FRAME.replace("-1", " .")), "line 1: impossible position: 9 free"),
        ("1H\nHH\n", "line 1: the position does not say how many mines"),
        ("2x3x1\n1HH\nHHH\n", "line 2: the row has 3 cells"),
        ("2x3x1\n1H\nHH\n", "line 1: the height is 3, but 2 rows follow"),
        ("2x1x1\n1H\nHH\n", "line 3: more rows follow"),
        ("2x1x1\n9H\n", "line 2: '9' is not a cell"),
    ] {
        let error = text.parse::<Position>().unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_row_that_starts_with_a_hash_is_refused_and_a_comment_is_not() {
    for (text, line) in [
        ("#*..\n....\n.*..", 1),
        ("*...\n#*..\n....", 2),
        ("*...\n....\n#..#", 3),
        ("* . .\n# * .\n. . .", 2),
        ("*...\n\n....\n\n#*..", 5),
        ("1*1\n#11\n111", 2),
    ] {
        let error = read_board(text.as_bytes()).unwrap_err();
        assert!(error.line == Some(line) && error.cause.contains("mistyped row"), "{text}");
    }
    let clean = read_board(&b"*...\n...."[..]);
    for comment in ["####", "# ...", "#*...", "#abc", "#123", "# a."] {
        let text = format!("{comment}\n*...\n{comment}\n....\n{comment}");
        assert_eq!(read_board(text.as_bytes()), clean, "{comment}");
    }
}
