use super::*;
use crate::testing::level;
use crate::transcript::Turn;

const CLOSED: [&str; 3] = ["?????", "?????", "?????"];
const IN_PLAY: [&str; 3] = ["?1000", "?2100", "??100"];
const OPENED: [&str; 3] = ["*1000", "22100", "1*100"];

/// A heading, a row around `{cells}`, and how to draw a closed cell, a 0, a mine and a digit `#`.
const STYLES: [(&str, &str, [&str; 4]); 16] = [
    ("    +----------+", "  {row} |{cells}|  {row}", [" .", " 0", "-1", " #"]),
    ("      1 2 3 4 5", "  {row}  {cells}", [" .", " 0", "-1", " #"]),
    (" 1 2 3 4 5", "{cells}", [" .", " 0", "-1", " #"]),
    ("Campo", "{cells}", ["@ ", "0 ", "-1 ", "# "]),
    ("12345", "{cells}", ["@", ".", "*", "#"]),
    ("  A B C D E", "{row}. {cells}", [". ", "  ", "* ", "# "]),
    ("  +---+---+", "{row} |{cells}\n  +---+---+", [" - |", "   |", " X |", " # |"]),
    ("  ┌───┬───┐", "L0{row} │{cells}\n  ├───┼───┤", ["   │", " 0 │", "-1 │", " # │"]),
    ("BOOM!", "{row} {cells}", ["[ ]", "   ", "[*]", "[#]"]),
    ("0\t1\t2\t3\t4\t5", "{row}\t{cells}", ["X\t", "0\t", "M\t", "#\t"]),
    ("--------", "{row}:{cells}", ["██", "  ", "**", " #"]),
    ("--------", "{row} {cells}", ["🟦", "⬜", "💣", " #"]),
    ("--------", "{row} {cells}", ["⬜", "0", "💣", "#"]),
    ("--------", "{row} {cells}", ["⬜", "  ", "💣", "#\u{fe0f}\u{20e3}"]),
    ("--------", "{row} |{cells}|", [" .", " 0", "-1", ">#"]),
    ("Campo", "[{cells}]", ["'?', ", "0, ", "-1, ", "#, "]),
];

fn drawn(
    (heading, row, [closed, zero, mine, digit]): (&str, &str, [&str; 4]),
    board: [&str; 3],
) -> Vec<Line> {
    let mut text = format!("Restam 13\n{heading}\n");
    for (number, cells) in (1..).zip(board) {
        let cells = cells.chars().map(|cell| match cell {
            '?' => closed.to_owned(),
            '0' => zero.to_owned(),
            '*' => mine.to_owned(),
            _ => digit.replace('#', &cell.to_string()),
        });
        text += &row
            .replace("{row}", &format!("{number}"))
            .replace("{cells}", &cells.collect::<String>());
        text += "\n";
    }
    let lines = text.lines().zip(1..);
    lines
        .map(|(text, number)| Line { number, text: text.trim_end().into(), too_long: false })
        .collect()
}

fn read(style: &Style, lines: &[Line]) -> String {
    let size = level("3x5/2").size();
    let turn = Turn::new(1, lines, style);
    assert_eq!(turn.drawings.len(), 1, "{lines:#?}");
    let cells = turn.drawings[0].picture(size).unwrap().cells.into_iter();
    let symbols = cells.map(|shown| match shown {
        Shown::Number(number) => char::from(b'0' + number.get()),
        Shown::Mine => '*',
        _ => '?',
    });
    symbols.collect()
}

#[test]
fn every_style_is_learnt_from_its_closed_board() {
    for look in STYLES {
        let style = Style::learn(&drawn(look, CLOSED), level("3x5/2"));
        let style = style.unwrap_or_else(|| panic!("{look:?}"));
        assert!(!style.counts_from_zero && !style.shows_mines, "{look:?}");
        for board in [CLOSED, IN_PLAY, OPENED] {
            assert_eq!(read(&style, &drawn(look, board)), board.concat(), "{look:?}");
        }
        assert_eq!(read(&style, &drawn(STYLES[2], OPENED)), OPENED.concat(), "{look:?}");
    }
}

#[test]
fn a_board_of_another_size_teaches_nothing_and_mines_on_view_are_noticed() {
    for other in ["2x5/2", "4x5/2", "3x7/2"] {
        assert!(Style::learn(&drawn(STYLES[0], CLOSED), level(other)).is_none(), "{other}");
    }
    let wider = drawn(STYLES[1], ["0001?????", "0001?????", "0001?????"]);
    assert!(Style::learn(&wider, level("3x5/2")).is_none());
    let lines = drawn(STYLES[0], ["*????", "?????", "?*???"]);
    let style = Style::learn(&lines, level("3x5/2")).unwrap();
    assert!(style.shows_mines);
    assert_eq!(read(&style, &lines), CLOSED.concat());
}
