//! The boards and positions that other programs write, and that people type.

use proptest::prelude::*;

use crate::board::{Board, Cell, Layout, Position};
use crate::formats::{BoardFile, Boards, FileError, Positions, grid_rows, hex, mine, read_board};
use crate::testing::{layout, layouts, noise, seeded};

fn boards(text: &str) -> Result<Vec<Layout>, FileError> {
    let mut boards = Boards::new(text.as_bytes())?;
    std::iter::from_fn(|| boards.read().transpose()).map(|given| Ok(given?.layout)).collect()
}

fn positions(text: &str, mines: Option<usize>) -> Result<Vec<Position>, FileError> {
    let mut positions = Positions::new(text.as_bytes(), mines);
    std::iter::from_fn(|| positions.read().transpose()).map(|found| Ok(found?.1)).collect()
}

/// The mines as digits of so many `bits`, the first cell highest.
fn packed(layout: &Layout, bits: usize) -> String {
    let digit = |cells: &[Option<_>]| {
        let mines = (0..cells.len()).filter(|&index| cells[index].is_none());
        char::from_digit(mines.map(|index| 1 << (bits - 1 - index)).sum(), 32).unwrap()
    };
    layout.values().chunks(bits).map(digit).collect()
}

/// One board in each form that may follow another in a file.
fn forms(layout: &Layout) -> Vec<String> {
    let rows = layout.size().rows();
    let cols = layout.size().cols();
    let grid: String = grid_rows(layout).map(|row| row + "\n").collect();
    let mut digits = String::new();
    for cell in layout.size().cells() {
        digits.push(layout.number(cell).map_or('*', |number| char::from(b'0' + number)));
        if cell.col == cols {
            digits.push('\n');
        }
    }
    let header = format!("{cols}x{rows}x{}", layout.level().mines());
    let width = cols.to_string().len();
    let mut forms = vec![
        format!("{rows} {cols}\n{grid}"),
        format!("{header}\n{}", grid.replace('*', "m").replace('.', "h")),
        format!("{header}\n{}", digits.replace('*', "F")),
        format!("https://example.org/?b={cols}{rows:0width$}&m={}\n", packed(layout, 5)),
        format!("{cols}x{rows}n9:u{}\n", packed(layout, 4)),
        hex::pairs(layout).replace(' ', "") + "\n",
    ];
    if layout.size().area() > 2 && rows > 1 {
        forms.push(format!("Field #1:\n{digits}\n"));
    }
    forms
}

/// The position after the first free cell is opened and the first mine is flagged.
fn played(layout: &Layout) -> Position {
    let mut board = Board::new(layout.clone());
    layout.mines().take(1).for_each(|mine| _ = board.toggle_flag(mine));
    let free = layout.size().cells().find(|&cell| layout.number(cell).is_some());
    board.open(free.unwrap()).unwrap();
    board.position()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_form_of_board_reads_back(pair in [layouts(12), layouts(12)]) {
        for (first, second) in forms(&pair[0]).iter().zip(forms(&pair[1])) {
            let text = format!("{first}{second}").replace('\n', " \r\n");
            prop_assert_eq!(boards(&text), Ok(pair.to_vec()), "{}", text);
        }
    }

    #[test]
    fn typed_positions_read_back(
        layout in layouts(9),
        closed in "[xX.?H#_]",
        flag in "[F!*]",
        spaced: bool,
    ) {
        let position = played(&layout);
        let text = mine::text(&position);
        let (header, rows) = text.split_once('\n').unwrap();
        let has_closed = rows.contains('H');
        let rows = rows.replace('H', &closed).replace('F', &flag);
        let rows: String = rows.chars().flat_map(|c| [Some(c), spaced.then_some(' ')]).flatten().collect();
        let mines = position.mines;
        let expected = Ok(vec![position]);
        prop_assert_eq!(&positions(&format!("{header}\n{rows}"), None), &expected);
        for (text, given) in [(format!("{mines}\n{rows}"), None), (rows, Some(mines))] {
            let read = positions(&text, given);
            let is_ambiguous = read.as_ref().is_err_and(|why| why.cause.contains("could be"));
            prop_assert!(!has_closed || is_ambiguous || read == expected, "{text}\n{read:?}");
        }
    }

    #[test]
    fn a_mutated_file_is_read_or_refused_in_plain_text(
        layout in layouts(6),
        damage in noise(&["\n", " ", "#", "x", "9", "0", "*", ":", ",", "&", "é", "m", "99999999999999999999"]),
        place: prop::sample::Index,
        lost in 0..4usize,
    ) {
        for text in forms(&layout).into_iter().chain([mine::text(&played(&layout))]) {
            let mut bytes = text.into_bytes();
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + lost), damage.iter().copied().take(6));
            let board = read_board(&bytes[..]).err();
            let position = Positions::new(&bytes[..], Some(1)).read().err();
            for why in board.into_iter().chain(position) {
                prop_assert!(why.cause.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')));
            }
        }
    }
}

#[test]
fn a_masked_game_id_gives_its_board_and_first_cell() {
    let expected =
        BoardFile { layout: layout("....* .**.. ..... ....."), first: Some(Cell::new(4, 4)) };
    for id in ["5x4:3,3,m30fb9", "ID: 5X4n3:3,3,M30FB90", "http://a.b/mines.html#5x4%3A3,3,m30fb9"]
    {
        assert_eq!(read_board(id.as_bytes()).as_ref(), Ok(&expected), "{id}");
    }
}

#[test]
fn the_kata_ends_at_its_zeros_and_anything_above_a_grid_is_its_title() {
    let both = Ok(vec![layout("*. .."), layout("..*")]);
    assert_eq!(boards("2 2\n*.\n..\n1 3\n..*\n0 0\n"), both);
    assert_eq!(boards("Field #1:\n*1\n11\nField #2:\n01*\n"), both);
    for title in ["?b=32&m=80", "9x9#7", "2x2x1", "030200010100", "7", "2*2\n", "1*1\n# a note"] {
        assert_eq!(boards(&format!("{title}\n*.\n..")), Ok(vec![layout("*. ..")]), "{title}");
    }
}

#[test]
fn a_bad_board_gets_its_true_cause() {
    for (text, cause) in [
        (" * \n   \n", "write . for a free cell"),
        ("*  *\n *\n", "write . for a free cell"),
        ("01*1\n1111\n*100", "(2, 2) shows 1"),
        ("011\n01*1\n0111", "the row has 4 cells"),
        ("2 2\n* *\n2 2", "could be the size or the first row"),
        ("9x9n10#12345", "holds a seed"),
        ("9x9:r10,u,abc", "holds a seed"),
        ("5x4:3,3,m30f", "has 3 hex digits"),
        ("2x2:0,0,u8", "is a mine"),
        ("?b=32&m=8", "needs 2"),
        ("?b=32&m=8z", "'z'"),
        ("?b=32&m=81", "past the last cell"),
        ("?b=32", "no m parameter"),
        ("03020001010", "not whole pairs"),
        ("3x2x1\n1HH\n1HH", "marks 0 mines"),
        ("3x2x1\n1H?\n1HH", "(1, 1) shows 1"),
    ] {
        let error = boards(text).unwrap_err().cause;
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn typed_positions_are_never_guessed_at() {
    for (text, mines, cause) in [
        ("1##\n1##", None, "--mines"),
        ("1\n1xx\n1xx", Some(2), "--mines says 2"),
        ("1x.\n1xx", Some(1), "both 'x' and '.'"),
        ("###\n1xx\n1xx", Some(1), "both '#' and 'x'"),
        ("1xx\n1xo\n1xx", Some(1), "'o' is not a cell"),
        ("1xx\n1x", Some(1), "the row has 2 cells"),
        ("*..\n...", Some(1), "could be a board"),
        (&format!("11\n{}", "xx\n".repeat(9)), None, "total of mines or the first row"),
    ] {
        let error = positions(text, mines).unwrap_err().cause;
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn comments_and_titles_around_a_position_change_nothing() {
    let expected = positions("3x2x1\n1HH\n1HH", None);
    for text in [
        "# 1\n3x2x1\n###\n1HH # 2\n1m?\n...\n",
        "1.\n\n3x2x1\n1##\n1## # a note\n",
        "Where now?\n1\n\n1 # #\n# my note\n1 # #\nThanks!\n",
        "#####\n\n1\n1xx # top\n1xx\n",
    ] {
        assert_eq!(positions(text, None), expected, "{text}");
    }
    let frame = "      1 2 3\n    +------+\n  1 | 1 . .|  1\n  2 | 1 . .|  2\n    +------+\n";
    assert_eq!(positions(frame, Some(1)), expected);
}

#[test]
fn a_title_as_wide_as_the_header_below_it_hides_no_position() {
    for position in ["3x2x1\n1HH\n1HH\n", "5x2x1\n# a note\n00000\n\n0HHHH\n"] {
        let twice = positions(&format!("{position}\n{position}"), None).unwrap();
        assert_eq!(twice.len(), 2);
        for title in ["16*30", ".....", "_____", "1.2.3", "1 2 3 4 5"] {
            let text = format!("{title}\n{position}\n{title}\n{position}");
            assert_eq!(positions(&text, None).as_ref(), Ok(&twice), "{text}");
        }
    }
}

#[test]
fn the_manual_shows_forms_that_are_read() {
    let blocks = || include_str!("../../../docs/formats.md").split("```");
    let shown_boards: Vec<_> = blocks().filter_map(|block| block.strip_prefix("board")).collect();
    assert_eq!(shown_boards.len(), 6);
    for text in shown_boards {
        assert_eq!(boards(text).unwrap(), boards(".*.\n...\n").unwrap(), "{text}");
    }
    let shown: Vec<_> = blocks().filter_map(|block| block.strip_prefix("position")).collect();
    assert_eq!(shown.len(), 3);
    for text in shown {
        let expected = positions("1..\n1..\n", Some(1)).unwrap();
        assert_eq!(positions(text, None).unwrap(), expected, "{text}");
    }
}

#[test]
fn dots_that_mark_a_cut_and_a_stray_letter_in_a_transcript_are_no_row() {
    let lines = [
        "Situacao atual (restam 3 posicoes livres)",
        "      1 2 3",
        "    +------+\n  1 | 1 . .|  1\n  2 | 1 . .|  2\n    +------+",
        "      1 2 3",
    ];
    let expected = positions(&lines.join("\n"), None).unwrap();
    for place in 0..=lines.len() {
        let mut cut = lines.to_vec();
        cut.insert(place, "...");
        assert_eq!(positions(&cut.join("\n"), None).unwrap(), expected, "{place}");
    }
    let stray = lines.join("\n").replace("      1 2 3", "H     1 2 3");
    assert_eq!(positions(&stray, None).unwrap(), expected);
}

#[test]
fn a_fence_or_double_spacing_changes_no_board() {
    let expected = Ok(vec![layout(".*. ... ..*")]);
    for text in [
        "```text\n.*.\n...\n..*\n```\n",
        ".*.\r\r\n...\r\r\n..*\r\r\n",
        ".*.\n\n...\n\n..*\n\n",
        "3 3\n\n.*.\n\n...\n\n..*",
        "1*1\n\n122\n\n01*\n",
    ] {
        assert_eq!(boards(text), expected, "{text:?}");
    }
}

#[test]
fn rows_apart_with_as_many_mines_each_are_a_list_and_a_game_names_both_readings() {
    let text = ".*.\n\n*..\n";
    assert_eq!(boards(text), Ok(vec![layout(".*."), layout("*..")]));
    let cause = read_board(text.as_bytes()).unwrap_err().cause;
    assert!(cause.contains("blank line after each row, or several boards of one row"));
}

#[test]
fn pasted_positions_read_like_typed_ones() {
    let expected = positions("01??\n01?F\n01??\n", Some(2));
    assert!(expected.is_ok());
    for text in ["-1??\n-1?*\n-1??\n", "01??\n\n01?F\n\n01??\n", "```\n01??\n01?F\n01??\n```"] {
        assert_eq!(positions(text, Some(2)), expected, "{text:?}");
    }
    assert_eq!(positions("2\n-1??\n-1?*\n-1??\n", None), expected);
    assert!(positions("-1??\n-1-?\n", Some(1)).is_err(), "no 0 touches a closed cell");
}
