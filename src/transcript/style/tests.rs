use super::*;
use crate::board::Cell;
use crate::formats::picture::Shown;
use crate::random::Random;
use crate::testing::{level, sample};
use crate::transcript::{GameBoards, Grid, Legend, Turn};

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

fn grid(style: &Style, lines: &[Line]) -> Grid {
    let turn = Turn::new(1, lines, style);
    assert_eq!(turn.drawings.len(), 1, "{lines:#?}");
    turn.drawings[0].grid(level("3x5/2").size()).unwrap()
}

fn read(legend: &Legend, grid: &Grid) -> String {
    let cells = legend.read(grid).unwrap().cells.into_iter();
    let symbols = cells.map(|shown| match shown {
        Shown::Number(number) => char::from(b'0' + number.get()),
        Shown::Mine => '*',
        _ => '?',
    });
    symbols.collect()
}

/// What a game that is lost at (1, 1) bears out.
fn legend(style: &Style, [first, in_play, last]: [Grid; 3]) -> Legend {
    let game =
        GameBoards { asked: 2, first, in_play: vec![in_play], last: Some((Cell::new(1, 1), last)) };
    let layout = game.reading().map(|reading| reading.layout);
    Legend::learn(style.closed, &[(&game, layout.as_ref())])
}

#[test]
fn every_style_is_learnt_from_its_closed_board_and_its_symbols_from_a_game() {
    for look in STYLES {
        let style = Style::learn(&drawn(look, CLOSED), level("3x5/2"));
        let style = style.unwrap_or_else(|| panic!("{look:?}"));
        assert!(!style.labels_from_zero.contains(&Some(true)), "{look:?}");
        let boards = [CLOSED, IN_PLAY, OPENED];
        let grids = boards.map(|board| grid(&style, &drawn(look, board)));
        let legend = legend(&style, grids.clone());
        for (board, grid) in boards.iter().zip(&grids) {
            assert_eq!(read(&legend, grid), board.concat(), "{look:?}");
        }
        let bare = grid(&style, &drawn(STYLES[2], OPENED));
        assert_eq!(read(&legend, &bare), OPENED.concat(), "{look:?}");
    }
}

#[test]
fn no_symbol_has_a_meaning_before_play_gives_it_one() {
    let style = Style::learn(&drawn(STYLES[4], CLOSED), level("3x5/2")).unwrap();
    let unknown =
        |board| Legend::new(style.closed).read(&grid(&style, &drawn(STYLES[4], board))).err();
    assert_eq!([IN_PLAY, OPENED].map(|board| unknown(board).unwrap().symbol), ['.', '*']);
}

#[test]
fn a_board_of_another_size_teaches_nothing_and_mines_on_view_are_closed_cells() {
    for other in ["2x5/2", "4x5/2", "3x7/2"] {
        assert!(Style::learn(&drawn(STYLES[0], CLOSED), level(other)).is_none(), "{other}");
    }
    let wider = drawn(STYLES[1], ["0001?????", "0001?????", "0001?????"]);
    assert!(Style::learn(&wider, level("3x5/2")).is_none());
    let on_view = ["*????", "?????", "?*???"];
    let style = Style::learn(&drawn(STYLES[0], on_view), level("3x5/2")).unwrap();
    let grids = [on_view, on_view, OPENED].map(|board| grid(&style, &drawn(STYLES[0], board)));
    assert_eq!(read(&legend(&style, grids.clone()), &grids[0]), CLOSED.concat());
}

/// `benches/grade.rs` times the reader on screens of noise.
#[test]
fn no_screen_makes_the_reader_panic() {
    let mut random = Random::new(0);
    for _ in 0..sample(3000) {
        let look = random.pick(&STYLES).unwrap();
        let mut lines =
            [drawn(look, CLOSED), drawn(random.pick(&STYLES).unwrap(), IN_PLAY)].concat();
        for _ in 0..random.below(8) {
            let line = random.below(lines.len());
            let mut signs: Vec<char> = lines[line].text.chars().collect();
            let place = random.below(signs.len() + 1);
            let noise = [' ', '\t', '|', '-', '1', '0', '.', '[', '💣', '\u{fe0f}', '\u{301}', '─'];
            signs.splice(place..(place + random.below(3)).min(signs.len()), random.pick(&noise));
            lines[line].text = signs.into_iter().collect();
        }
        let style = Style::learn(&lines, level("3x5/2")).unwrap_or_else(|| Style::of_frame(&lines));
        let turn = Turn::new(1, &lines, &style);
        let rows: usize = turn.drawings.iter().map(|drawing| drawing.rows.len()).sum();
        assert!(rows + turn.talk.len() <= lines.len());
    }
}
