//! Finding the cells of a program's boards. How it draws is learnt from its first board, whose
//! cells are all closed. Bars, labels, widths and symbols may be any. The work is linear in the
//! screen.
//!
//! `formats/frame.rs` reads a frame that is given as a file, and refuses any symbol but ours.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::drawing::Drawing;
use super::signs::{
    MAX_ONE_DIGIT_LABEL, Sign, SignedLine, has_a_rule, is_a_count, one_symbol, ruler_start,
};
use crate::board::{Level, Size};
use crate::console::Line;
use crate::formats::frame::{Row, has_word};

/// How many of the last lines are searched for a first board.
const MAX_LINES: usize = 120;
/// The most bytes in a row of a board.
const WIDEST: usize = 400;

/// The most lines that a row takes, with its borders and spacing.
const MAX_LINES_PER_ROW: usize = 4;

/// The most times that a closed cell repeats its symbol, as `###` does.
const MAX_CELL_WIDTH: usize = 3;

/// The most digits in a row's label.
const MAX_LABEL_DIGITS: usize = 3;

/// How one program lays its boards out on the screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    /// The symbol of a closed cell.
    pub closed: char,
    cols: usize,
    /// The size to look for. Without it, a board is known only by the bars around its rows.
    size: Option<Size>,
    /// How many signs a row has before and after its cells.
    labels: [usize; 2],
    /// The screen column in which the first cell starts.
    start: usize,
    /// The screen column after the first cell.
    end: usize,
    /// The screen columns from one cell to the next.
    stride: usize,
    /// If a closed cell is blank, the divider that opens it, as in `[ ]`.
    opener: Option<char>,
    /// Whether a row with nothing but blanks still shows on the screen.
    has_margin: bool,
    /// Whether the last row is drawn first, as on a graph.
    is_upside_down: bool,
    /// Whether the labels start from 0: those of the rows, and those of the columns. `None` where
    /// there are no labels.
    pub labels_from_zero: [Option<bool>; 2],
    /// Whether the label of a row grows by a digit at row 10, and is not padded with zeros.
    has_short_labels: bool,
    /// Whether the labels are letters, so that a guess may be something like `B3`.
    pub has_letters: bool,
}

impl Style {
    /// The style of the first frame in `lines` that has bars, as the assignment's does. It needs no
    /// size, and so suits a recorded game.
    pub fn of_frame(lines: &[Line]) -> Self {
        let frame = lines.iter().skip_while(|line| !starts_a_game(line));
        let mut rows =
            frame.map_while(|line| Some(SignedLine::of(Row::of(&line.text)?.body).signs));
        let first = rows.next().unwrap_or_default();
        let symbol = first.first().map_or('.', |sign| sign.symbol);
        let is_closed = |row: &[Sign]| row.iter().all(|sign| sign.symbol == symbol);
        let is_all_closed =
            !symbol.is_ascii_digit() && is_closed(&first) && rows.all(|row| is_closed(&row));
        Self {
            closed: if is_all_closed { symbol } else { '.' },
            cols: first.len(),
            ..Self::default()
        }
    }

    /// Learns the style from `lines` that hold the first board of a game. At least one of its rows
    /// must have no mine on view.
    pub fn learn(lines: &[Line], level: Level) -> Option<Self> {
        let size = level.size();
        let lines = &lines[lines.len().saturating_sub(MAX_LINES)..];
        let mut rows =
            Vec::from_iter((0..lines.len()).filter(|&row| lines[row].text.len() <= WIDEST));
        // A border looks like a row of closed dashes, so it is tried last.
        rows.sort_by_cached_key(|&row| has_a_rule(&lines[row].text));
        let mut tried = Vec::new();
        rows.into_iter().find_map(|row| {
            let signed = SignedLine::of(&lines[row].text);
            let style = Self::of_symbols(&signed, size.cols())
                .or_else(|| Self::of_blanks(&signed, size.cols()))
                .filter(|style| style.has_plain_labels(&signed) && !tried.contains(style))?;
            tried.push(style.clone());
            (0..lines.len()).find_map(|first| style.fitted(lines, first, level))
        })
    }

    /// The style of a row in which one symbol comes once, twice or three times for each cell.
    fn of_symbols(row: &SignedLine, cols: usize) -> Option<Self> {
        let runs = row.signs.chunk_by(|a, b| a.symbol == b.symbol);
        let run = runs.filter(|run| !is_a_count(run[0].symbol)).max_by_key(|run| run.len())?;
        let each = run.len() / cols;
        // One more may end the label, as in `1. . . .`.
        let in_the_label = run.len() % cols;
        if in_the_label > 1 || !(1..=MAX_CELL_WIDTH).contains(&each) {
            return None;
        }
        let cells = &run[in_the_label..];
        let (first, second) = (cells.first()?, cells.get(each)?);
        let stride = second.start - first.start;
        let last = cells[cells.len() - 1];
        Some(Self::new(row, first.symbol, [first.start, cells[each - 1].end, last.end], stride))
    }

    /// The style of a row whose closed cells are the gaps between brackets or bars.
    fn of_blanks(row: &SignedLine, cols: usize) -> Option<Self> {
        let shape = |two: &[Sign]| (two[0].symbol, two[1].symbol, two[1].start - two[0].start);
        let is_empty = |two: &&[Sign]| {
            !row.signs.iter().any(|sign| (two[0].start..two[1].start).contains(&sign.start))
        };
        let gaps: Vec<&[Sign]> = row.dividers.windows(2).filter(is_empty).collect();
        let cells = gaps.iter().find_map(|first| {
            let alike: Vec<_> = gaps.iter().filter(|other| shape(other) == shape(first)).collect();
            (alike.len() == cols).then_some(alike)
        })?;
        let columns = [cells[0][0].end, cells[0][1].start, cells[cols - 1][1].end];
        let stride = cells.get(1)?[0].start - cells[0][0].start;
        Some(Self { opener: Some(cells[0][0].symbol), ..Self::new(row, ' ', columns, stride) })
    }

    /// The style of a `row` of closed cells. The three numbers are the screen columns where the
    /// first cell starts and ends, and where the last one ends.
    fn new(row: &SignedLine, closed: char, [start, end, last]: [usize; 3], stride: usize) -> Self {
        let left = row.signs.iter().filter(|sign| sign.start < start).count();
        let right = row.signs.iter().filter(|sign| sign.start >= last).count();
        Self {
            closed,
            labels: [left, right],
            start,
            end,
            stride,
            has_margin: left + right + row.dividers.len() > 0,
            ..Self::default()
        }
    }

    /// Whether the labels of `row` are short enough to be labels. More digits are the open cells of
    /// a wider board.
    fn has_plain_labels(&self, row: &SignedLine) -> bool {
        let [left, right] = self.labels;
        let sides = [&row.signs[..left], &row.signs[row.signs.len() - right..]];
        sides.iter().all(|side| {
            side.iter().filter(|sign| sign.symbol.is_ascii_digit()).count() <= MAX_LABEL_DIGITS
        })
    }

    /// The finished style, if it reads a first board from line `first` on.
    fn fitted(&self, lines: &[Line], first: usize, level: Level) -> Option<Self> {
        let size = level.size();
        let (drawing, taken) = self.read_between(&lines[first..], size, self.labels)?;
        let mut others = drawing.grid(size).ok()?.symbols;
        others.retain(|&symbol| symbol != self.closed);
        // The cells that are not closed may be its mines, left on view.
        let is_first_board =
            others.len() <= level.mines() && !others.iter().any(|&symbol| is_a_count(symbol));
        // With a row too many, the board is not of the size that was asked for.
        let is_alone = [first.wrapping_sub(1), first + taken].iter().all(|&beside| {
            let row =
                lines.get(beside).and_then(|line| self.row(&line.text, size.cols(), self.labels));
            row.is_none_or(|row| row.iter().any(|&symbol| symbol != self.closed))
        });
        let [top, bottom] = [first, first + taken - 1].map(|row| self.label(&lines[row]));
        let last_digit = |label: &str| label.chars().rfind(char::is_ascii_digit);
        let is_upside_down =
            last_digit(&bottom).is_some_and(|digit| Some(digit) < last_digit(&top));
        let digit = last_digit(if is_upside_down { &bottom } else { &top });
        let ruler =
            lines[..first].iter().rev().find_map(|line| ruler_start(&line.text, size.cols()));
        let has_letters = ruler.is_some_and(char::is_alphabetic)
            || (digit.is_none() && top.contains(char::is_alphabetic));
        let labels_from_zero = [digit, ruler].map(|label| label.map(|first| first == '0'));
        (is_first_board && is_alone).then(|| Self {
            is_upside_down,
            labels_from_zero,
            has_short_labels: top.matches(|c: char| c.is_ascii_digit()).count() <= 1,
            has_letters,
            ..self.on(size)
        })
    }

    /// The signs before the cells of a row.
    fn label(&self, row: &Line) -> String {
        let signs = SignedLine::of(&row.text).signs;
        signs.iter().take(self.labels[0]).map(|sign| sign.symbol).collect()
    }

    /// The same style, for a board of this `size`. A style that was not learnt still goes by the
    /// bars.
    pub fn on(&self, size: Size) -> Self {
        Self { cols: size.cols(), size: self.was_learnt().then_some(size), ..self.clone() }
    }

    /// Whether it came from [`Style::learn`], which alone measures the cells.
    fn was_learnt(&self) -> bool {
        self.stride > 0
    }

    /// The board that `lines` start with, and how many of them it takes.
    pub fn read(&self, lines: &[Line]) -> Option<(Drawing, usize)> {
        let Some(size) = self.size else { return self.read_barred(lines) };
        let Some(found) = self.read_whole(lines, size) else { return self.read_barred(lines) };
        let later = self.read_whole(&lines[1..], size);
        let is_a_row_early =
            later.is_some_and(|(later, _)| is_likelier(&later, &found.0, size.cols()));
        (!is_a_row_early).then_some(found)
    }

    /// Reads rows between bars. They are a board whatever their number and length, so that those
    /// can be judged.
    fn read_barred(&self, lines: &[Line]) -> Option<(Drawing, usize)> {
        let mut symbols = Vec::new();
        for Row { body, .. } in lines.iter().map_while(|line| Row::of(&line.text)) {
            let stride =
                [2, 3].into_iter().find(|stride| stride * self.cols == body.chars().count());
            let spaced = stride.and_then(|stride| {
                let start = stride - 1;
                let inside =
                    Self { start, end: stride, stride, has_margin: true, ..Self::default() };
                inside.row(body, self.cols, [0, 0])
            });
            let each_sign = || SignedLine::of(body).signs.iter().map(|sign| sign.symbol).collect();
            symbols.push(spaced.unwrap_or_else(each_sign));
        }
        let count = symbols.len();
        (count > 0).then(|| (self.drawing(lines[..count].to_vec(), symbols), count))
    }

    /// Reads a board of exactly this `size`. Other labels than the usual are tried too, since the
    /// last board of a game is often drawn by other code.
    fn read_whole(&self, lines: &[Line], size: Size) -> Option<(Drawing, usize)> {
        let first = &lines.first()?.text;
        if first.len() > WIDEST || ruler_start(first, size.cols()).is_some() {
            return None;
        }
        // Where cells may be blank, a board with no labels would also read as one that has them.
        let likeliest = if self.starts_with_labels(lines, size) { self.labels } else { [0, 0] };
        [likeliest, self.labels, [0, 0], [1, 0], [1, 1]]
            .into_iter()
            .find_map(|labels| self.read_between(lines, size, labels))
    }

    /// Whether the `lines` of a board seem to start with the usual labels, and not with cells.
    fn starts_with_labels(&self, lines: &[Line], size: Size) -> bool {
        let rows = lines.iter().filter(|line| !self.parts_rows(&line.text, size.cols()));
        let mut labels = rows.take(size.rows().min(MAX_ONE_DIGIT_LABEL)).map(|row| self.label(row));
        let Some(from_zero) = self.labels_from_zero[0] else {
            return labels.any(|label| label.contains(char::is_alphabetic));
        };
        labels.zip(1..).all(|(label, row)| {
            let row = if self.is_upside_down { size.rows() + 1 - row } else { row };
            label.contains(&(row - usize::from(from_zero)).to_string())
        })
    }

    /// Reads a board whose rows have this many signs of `labels` on the left and on the right.
    fn read_between(
        &self,
        lines: &[Line],
        size: Size,
        labels: [usize; 2],
    ) -> Option<(Drawing, usize)> {
        let mut rows = Vec::new();
        let mut symbols = Vec::new();
        for (index, line) in lines.iter().enumerate().take(MAX_LINES_PER_ROW * size.rows()) {
            let text = self.with_one_digit_labels(&line.text, rows.len() + 1, labels);
            match self.row(&text, size.cols(), labels) {
                Some(row) => symbols.push(row),
                None if index > 0 && self.parts_rows(&line.text, size.cols()) => continue,
                None => return None,
            }
            rows.push(line.clone());
            if rows.len() == size.rows() {
                return Some((self.drawing(rows, symbols), index + 1));
            }
        }
        None
    }

    /// The `text` of a board's nth `row`, with a space for the tens of its labels. The labels then
    /// have as many signs as those that were learnt.
    fn with_one_digit_labels(&self, text: &str, row: usize, [left, right]: [usize; 2]) -> String {
        let mut text = text.to_owned();
        let number = if self.labels_from_zero[0] == Some(true) { row - 1 } else { row };
        if number <= MAX_ONE_DIGIT_LABEL || !self.has_short_labels {
            return text;
        }
        let label = number.to_string();
        if left > 0
            && let Some(start) = text.find(&label)
        {
            text.replace_range(start..=start, " ");
        }
        if right > 0
            && let Some(start) = text.rfind(&label)
        {
            text.replace_range(start..=start, " ");
        }
        text
    }

    /// Whether each cell of a closed board stands in the screen column where this style expects it.
    /// A blank cell can be found only by its column.
    pub fn lines_up_with(&self, closed_board: &Drawing) -> bool {
        closed_board.rows.iter().zip(&closed_board.symbols).all(|(line, cells)| {
            let SignedLine { dividers, signs } = SignedLine::of(&line.text);
            let mut starts = (0..cells.len()).map(|col| self.start + col * self.stride);
            starts.all(|start| match self.opener {
                Some(_) => dividers.iter().any(|divider| divider.end == start),
                None => signs.iter().any(|sign| sign.start == start),
            })
        })
    }

    fn drawing(&self, rows: Vec<Line>, mut symbols: Vec<Vec<char>>) -> Drawing {
        if self.is_upside_down {
            symbols.reverse();
        }
        Drawing { rows, symbols, ..Drawing::default() }
    }

    /// Whether a line separates two rows: a border, or mere spacing.
    fn parts_rows(&self, text: &str, cols: usize) -> bool {
        let signs = SignedLine::of(text).signs;
        if has_a_rule(text) {
            // Closed cells that are dashes with no space between them make a rule too.
            let is_packed = self.stride == self.end - self.start && "-_=".contains(self.closed);
            return !(is_packed
                && signs.iter().filter(|sign| sign.symbol == self.closed).count() == cols);
        }
        match signs.first().map(|first| first.symbol) {
            Some(first) if first == self.closed || first.is_ascii_digit() => false,
            Some(first) => signs.len() > cols && signs.iter().all(|sign| sign.symbol == first),
            None => self.labels != [0, 0],
        }
    }

    /// The symbol in each cell, if `text` is a row with this many signs of `labels` on each side.
    fn row(
        &self,
        text: &str,
        cols: usize,
        labels @ [left, right]: [usize; 2],
    ) -> Option<Vec<char>> {
        if (self.size.is_some() && text.len() > WIDEST) || self.parts_rows(text, cols) {
            return None;
        }
        let SignedLine { dividers, signs } = SignedLine::of(text);
        let last_end = self.end + (cols - 1) * self.stride;
        let is_in_place = labels == self.labels
            && signs.iter().take(left).all(|sign| sign.end <= self.start)
            && signs.iter().rev().take(right).all(|sign| sign.start >= last_end);
        let signs = signs.get(left..signs.len().checked_sub(right)?)?;
        let words: Vec<&[Sign]> = signs.chunk_by(|a, b| a.end == b.start).collect();
        if words
            .iter()
            .any(|word| has_word(&word.iter().map(|sign| sign.symbol).collect::<String>()))
        {
            return None;
        }
        let by_column = || if is_in_place { self.by_column(signs, &dividers, cols) } else { None };
        let is_one_sign_a_cell = self.end - self.start <= self.closed.width().unwrap_or(1);
        if signs.len() == cols && is_one_sign_a_cell {
            Some(signs.iter().map(|sign| sign.symbol).collect())
        } else if self.end - self.start > 1
            && let Some(symbols) = by_column()
        {
            Some(symbols)
        } else if words.len() == cols {
            Some(words.into_iter().map(one_symbol).collect())
        } else if signs.len() == cols {
            Some(signs.iter().map(|sign| sign.symbol).collect())
        } else {
            by_column()
        }
    }

    /// Gives each sign to the nearest cell by its screen column. Only this way of reading allows a
    /// blank cell.
    fn by_column(&self, signs: &[Sign], dividers: &[Sign], cols: usize) -> Option<Vec<char>> {
        let mut cells = vec![Vec::new(); cols];
        for sign in signs {
            // Twice the distance from the first cell's middle, with a tie going to the right.
            let offset =
                (sign.start + sign.end + self.stride).checked_sub(self.start + self.end)?;
            cells.get_mut(offset / (2 * self.stride))?.push(*sign);
        }
        let is_split = |cell: &Vec<Sign>| cell.windows(2).any(|two| two[0].end != two[1].start);
        if cells.iter().any(is_split) || (!self.has_margin && cells.iter().any(Vec::is_empty)) {
            return None;
        }
        let symbols = cells.iter().enumerate().map(|(col, cell)| {
            let start = self.start + col * self.stride;
            let is_opened_by =
                |opener| dividers.iter().any(|sign| sign.symbol == opener && sign.end == start);
            match self.opener {
                _ if !cell.is_empty() => one_symbol(cell),
                Some(opener) if !is_opened_by(opener) => '0',
                _ => ' ',
            }
        });
        Some(symbols.collect())
    }
}

/// Whether the `later` of two drawings, which start one line apart, is the true board. A number or
/// a list just above a board can pass for its first row. The true one is that whose unshared row
/// looks more like a shared row.
fn is_likelier(later: &Drawing, earlier: &Drawing, cols: usize) -> bool {
    let shape = |line: &Line| [line.text.width(), SignedLine::of(&line.text).dividers.len()];
    let [width, dividers] = shape(&later.rows[0]);
    const COLUMNS_PER_DIVIDER: usize = 4;
    let oddness = |[other_width, other_dividers]: [usize; 2]| {
        other_width.abs_diff(width) + COLUMNS_PER_DIVIDER * other_dividers.abs_diff(dividers)
    };
    let last = &later.rows[later.rows.len() - 1];
    ruler_start(&last.text, cols).is_none()
        && oddness(shape(last)) < oddness(shape(&earlier.rows[0]))
}

/// Whether a line can be a row of a first frame, as the lines of a boxed banner cannot.
pub fn starts_a_game(line: &Line) -> bool {
    Row::of(&line.text).is_some_and(|row| {
        row.label.is_some()
            || row.right_label
            || (row.body.contains('.') && row.body.chars().all(|c| c == '.' || c == ' '))
    })
}

#[cfg(test)]
mod tests;
