//! The part of the board that a hint speaks of, with its cells marked.
//!
//! It has no bars or borders, so that a reader of transcripts never takes it for a frame.

use std::collections::HashMap;

use anstyle::Style;

use crate::board::{Cell, Position, Size};
use crate::console::{Lang, Settings, say};
use crate::render::Glyph;
use crate::screen;
use crate::solver::{Reason, Step};

/// How many lines a picture has besides its rows: the column numbers and the legend.
pub const OTHER_LINES: usize = 2;

/// The width of a row's number.
const LABEL: usize = 6;

/// The narrowest screen on which the legend fits one line.
const LEGEND_WIDTH: usize = 70;

/// What a cell is to the proof. It is drawn as brackets around the cell's symbol.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Clue,
    Group,
    Target,
}

impl Role {
    fn brackets(self) -> [char; 2] {
        match self {
            Self::Clue => ['[', ']'],
            Self::Group => ['(', ')'],
            Self::Target => ['<', '>'],
        }
    }

    /// The legend for the marks that appear in `window`.
    fn legend(self, lang: Lang) -> String {
        match self {
            Self::Clue => say!(lang, "[ ] número usado", "[ ] number used"),
            Self::Group => say!(lang, "( ) grupo", "( ) group"),
            Self::Target => say!(lang, "< > alvo", "< > target"),
        }
    }
}

/// A picture of the cells that a proof uses.
pub struct Closeup<'a> {
    position: &'a Position,
    roles: HashMap<Cell, Role>,
    proved: HashMap<Cell, Glyph>,
    /// The cells to show with their neighbours, the most important first.
    wanted: Vec<Cell>,
}

impl<'a> Closeup<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, roles: HashMap::new(), proved: HashMap::new(), wanted: Vec::new() }
    }

    pub fn mark_target(&mut self, cell: Cell) {
        self.roles.insert(cell, Role::Target);
        self.wanted.push(cell);
    }

    pub fn mark_numbers(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            self.roles.insert(cell, Role::Clue);
            self.wanted.push(cell);
        }
    }

    /// Marks the numbers and the groups of a step.
    pub fn mark_reasoning(&mut self, step: &Step) {
        self.mark_numbers(step.numbers());
        let groups = match &step.reason {
            Reason::Chain(links) => {
                links[..links.len() - 1].iter().flat_map(|link| link.cells.clone()).collect()
            }
            Reason::Pair { shared } => shared.clone(),
            Reason::PlainCount(_) => {
                step.clues.iter().flat_map(|clue| clue.unknown.clone()).collect()
            }
            _ => Vec::new(),
        };
        for cell in groups {
            self.roles.entry(cell).or_insert(Role::Group);
        }
    }

    pub fn mark_proved(&mut self, mined: &[Cell], safe: &[Cell]) {
        self.proved.extend(mined.iter().map(|&cell| (cell, screen::PROVED_MINE)));
        self.proved.extend(safe.iter().map(|&cell| (cell, screen::PROVED_SAFE)));
    }

    /// Shows these cells too, if there is room after those marked so far.
    pub fn include(&mut self, cells: &[Cell]) {
        self.wanted.extend(cells);
    }

    /// A test of whether a picture of at most `room` lines would show a cell.
    pub fn shown(&self, settings: Settings, room: usize) -> impl Fn(Cell) -> bool + use<> {
        let window = self.window(settings, room);
        move |cell| window.is_some_and(|window| window.contains(cell))
    }

    fn cell_width(&self) -> usize {
        (self.position.size.cols().ilog10() as usize + 2).max(3)
    }

    fn window(&self, settings: Settings, room: usize) -> Option<Window> {
        let legend_wraps = settings.width() < LEGEND_WIDTH;
        let most_rows = room.saturating_sub(OTHER_LINES + usize::from(legend_wraps));
        let most_cols = (settings.width() - 2 - LABEL) / self.cell_width();
        Window::holding(self.position.size, &self.wanted, most_rows, most_cols)
    }

    /// Draws the picture in at most `room` lines. It has none if nothing is marked.
    pub fn lines(&self, settings: Settings, room: usize) -> Vec<String> {
        let width = self.cell_width();
        let Some(window) = self.window(settings, room) else { return Vec::new() };
        let cols = window.first.col..=window.last.col;
        let numbers: String = cols.clone().map(|col| format!("{col:0$} ", width - 1)).collect();
        let mut lines = vec![format!("{:LABEL$} {}", "", numbers.trim_end())];
        for row in window.first.row..=window.last.row {
            let mut line = format!("{row:LABEL$}:");
            for col in cols.clone() {
                line += &" ".repeat(width - 3);
                line += &self.drawn(Cell::new(row, col), settings.color);
            }
            lines.push(line.trim_end().to_owned());
        }
        let margin = if settings.width() < LEGEND_WIDTH { 1 } else { LABEL };
        let legend = format!("{:margin$} {}", "", self.legend(settings.lang, window));
        lines.extend(settings.wrapped(&legend).lines().map(String::from));
        lines
    }

    fn glyph(&self, cell: Cell) -> Glyph {
        let number = self.position.numbers[self.position.size.index(cell)];
        match (number, self.proved.get(&cell)) {
            (Some(number), _) if self.roles.contains_key(&cell) => Glyph::number(number),
            (Some(number), _) => screen::open_cell(number),
            (None, _) if self.position.is_flagged(cell) => Glyph::FLAG,
            (None, proved) => proved.copied().unwrap_or(Glyph::CLOSED),
        }
    }

    fn drawn(&self, cell: Cell, color: bool) -> String {
        let [left, right] = self.roles.get(&cell).map_or([' '; 2], |role| role.brackets());
        let glyph = self.glyph(cell);
        let symbol = char::from(glyph.text[1]);
        let style = if color { glyph.style } else { Style::new() };
        format!("{left}{style}{symbol}{style:#}{right}")
    }

    /// The marks that the window shows.
    fn legend(&self, lang: Lang, window: Window) -> String {
        let mut parts = Vec::new();
        for role in [Role::Clue, Role::Group, Role::Target] {
            if window.cells().any(|cell| self.roles.get(&cell) == Some(&role)) {
                parts.push(role.legend(lang));
            }
        }
        for (symbol, meaning) in
            [(b'M', say!(lang, "M mina", "M mine")), (b'S', say!(lang, "S segura", "S safe"))]
        {
            if window.cells().any(|cell| self.glyph(cell).text[1] == symbol) {
                parts.push(meaning);
            }
        }
        parts.join("  ")
    }
}

/// A rectangle of cells, by its corners.
#[derive(Clone, Copy)]
struct Window {
    first: Cell,
    last: Cell,
}

impl Window {
    /// The window around `cells` and their neighbours. Cells are added in order, and one that would
    /// make the window too large is skipped.
    fn holding(size: Size, cells: &[Cell], most_rows: usize, most_cols: usize) -> Option<Self> {
        let mut window: Option<Self> = None;
        for &cell in cells {
            let mut grown = window.unwrap_or(Self { first: cell, last: cell });
            for near in size.neighbours(cell).chain([cell]) {
                grown.first =
                    Cell::new(grown.first.row.min(near.row), grown.first.col.min(near.col));
                grown.last = Cell::new(grown.last.row.max(near.row), grown.last.col.max(near.col));
            }
            if grown.last.row - grown.first.row < most_rows
                && grown.last.col - grown.first.col < most_cols
            {
                window = Some(grown);
            }
        }
        window
    }

    fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.col..=self.last.col).contains(&cell.col)
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.row..=self.last.row).flat_map(move |row| {
            (self.first.col..=self.last.col).map(move |col| Cell::new(row, col))
        })
    }
}
