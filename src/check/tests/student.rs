//! An independent solution of the assignment, into which one bug at a time can be planted.

use std::collections::BTreeSet;

use crate::board::{Cell, Layout, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    None,
    // These four are choices that the assignment allows.
    Redraws,
    WinsWithoutFrame,
    WinsInSilence,
    WideCells,

    NoRightLabel,
    NoBottomBorder,
    CountsGuesses,
    CountsWrap,
    CountsTooMany,
    MineTooFew,
    Swapped,
    NumbersCascade,
    FourWayFlood,
    NoCascade,
    Forgets,
    SilentRepeat,
    RepeatCloses,
    ClampsGuesses,
    NoBoom,
    BoomOnZero,
    WinsEarly,
    WinsEarlyWithoutFrame,
    NeverWins,
    PlaysAfterBoom,
    CrashesOffBoard,
    RefusesLastRow,
    TakesRowZero,
    ColumnAgainstRows,
    RepeatCounts,
    CornerMissesOne,
}

pub struct Student {
    bug: Bug,
    size: Size,
    mines: BTreeSet<Cell>,
    open: BTreeSet<Cell>,
    left: usize,
    pub out: String,
}

/// The output for these guesses. With `echo`, as a terminal shows it.
pub fn play(layout: &Layout, guesses: &[Cell], bug: Bug, echo: bool) -> String {
    let size = layout.size();
    let level = layout.level();
    let typed = |text: String| if echo { text + "\n" } else { String::new() };
    let [m, n, z] =
        [size.rows(), size.cols(), level.mines()].map(|number| typed(number.to_string()));
    let out = format!(
        "De o numero de linhas da matriz do jogo: {m}De o numero de colunas da matriz do jogo: \
         {n}De o numero de minas: {z}\nBem vindo ao caca minas!\n"
    );
    let mut student = Student::new(layout, bug, out);
    for cell in guesses {
        student.out += &format!("Proximo chute: {}", typed(format!("{} {}", cell.row, cell.col)));
        if !student.guess(*cell) {
            return student.out;
        }
    }
    student.out + "Proximo chute: "
}

impl Student {
    /// Draws the first frame, after what is already `out`.
    pub fn new(layout: &Layout, bug: Bug, out: String) -> Self {
        let mines = layout.mines().skip((bug == Bug::MineTooFew).into()).collect();
        let left = layout.level().free_cells();
        let mut student =
            Self { bug, size: layout.size(), mines, open: BTreeSet::new(), left, out };
        student.draw(false);
        student
    }

    /// Says whether the program goes on.
    pub fn guess(&mut self, typed: Cell) -> bool {
        let bug = self.bug;
        let cell = match bug {
            Bug::Swapped => Cell::new(typed.col, typed.row),
            Bug::ClampsGuesses => Cell::new(typed.row.max(1), typed.col.max(1)),
            _ => typed,
        };
        if !self.size.contains(cell) && bug == Bug::CrashesOffBoard {
            return false;
        }
        let is_on_board = match bug {
            Bug::RefusesLastRow => self.size.contains(cell) && cell.row < self.size.rows(),
            Bug::TakesRowZero => self.size.contains(Cell::new(cell.row.max(1), cell.col)),
            Bug::ColumnAgainstRows => self.size.contains(cell) && cell.col <= self.size.rows(),
            _ => self.size.contains(cell),
        };
        if bug == Bug::RepeatCounts && self.open.contains(&cell) {
            self.left = self.left.saturating_sub(1);
        }
        if !is_on_board || self.open.contains(&cell) {
            self.out += if bug == Bug::SilentRepeat {
                ""
            } else {
                "Situacao invalida: resta tentar 1 outra\n"
            };
            self.open.retain(|&open| bug != Bug::RepeatCloses || open != cell);
            if matches!(bug, Bug::Redraws | Bug::RepeatCloses) {
                self.draw(false);
            }
            return true;
        }
        if (self.mines.contains(&cell) && bug != Bug::NoBoom)
            || (bug == Bug::BoomOnZero && self.value(cell) == 0)
        {
            self.out += "BOOOOOOOM!!! Voce acaba de pisar em uma mina\n";
            self.draw(true);
            return bug == Bug::PlaysAfterBoom;
        }
        let before = self.open.len();
        self.flood(cell, true);
        let opened = if bug == Bug::CountsGuesses { 1 } else { self.open.len() - before };
        self.left = self.left.saturating_sub(opened);
        if bug == Bug::Forgets && before > 0 {
            self.open.pop_first();
        }
        let won = bug != Bug::NeverWins
            && self.left <= matches!(bug, Bug::WinsEarly | Bug::WinsEarlyWithoutFrame).into();
        if won && bug == Bug::WinsInSilence {
            return false;
        }
        self.out += if won { "Voce ganhou, sem BOOM!\n" } else { "" };
        if !(won && matches!(bug, Bug::WinsWithoutFrame | Bug::WinsEarlyWithoutFrame)) {
            self.draw(won);
        }
        !won
    }

    fn flood(&mut self, cell: Cell, first: bool) {
        let spreads = self.value(cell) == 0 || (first && self.bug == Bug::NumbersCascade);
        if self.open.insert(cell) && spreads && self.bug != Bug::NoCascade {
            for near in self.size.neighbours(cell) {
                let diagonal = near.row != cell.row && near.col != cell.col;
                if !(self.mines.contains(&near) || (diagonal && self.bug == Bug::FourWayFlood)) {
                    self.flood(near, false);
                }
            }
        }
    }

    fn value(&self, cell: Cell) -> i32 {
        let near = |a: usize, b: usize, side: usize| {
            a.abs_diff(b) <= 1 || (self.bug == Bug::CountsWrap && a.abs_diff(b) == side - 1)
        };
        let corner = Cell::new(self.size.rows(), 1);
        let missed = (self.bug == Bug::CornerMissesOne && cell == corner)
            .then_some(Cell::new(corner.row - 1, 2));
        let around = self.mines.iter().filter(|&&mine| Some(mine) != missed).filter(|mine| {
            near(mine.row, cell.row, self.size.rows()) && near(mine.col, cell.col, self.size.cols())
        });
        if self.mines.contains(&cell) {
            -1
        } else {
            around.count() as i32 * if self.bug == Bug::CountsTooMany { 3 } else { 1 }
        }
    }

    fn draw(&mut self, all: bool) {
        let width = if self.bug == Bug::WideCells && self.size.cols() > 9 { 3 } else { 2 };
        let numbers: String = (1..=self.size.cols()).map(|col| format!("{col:width$}")).collect();
        let border = format!("    +{}+\n", "-".repeat(width * self.size.cols()));
        let mut frame = if all {
            String::new()
        } else {
            format!("Situacao atual (restam {} posicoes livres)\n", self.left)
        };
        frame += &format!("     {numbers}\n{border}");
        for row in 1..=self.size.rows() {
            let shown = |cell| {
                if all || self.open.contains(&cell) {
                    self.value(cell).to_string()
                } else {
                    ".".into()
                }
            };
            let cells: String = (1..=self.size.cols())
                .map(|col| format!("{:>width$}", shown(Cell { row, col })))
                .collect();
            let label =
                if self.bug == Bug::NoRightLabel { String::new() } else { format!("{row:3}") };
            frame += &format!("{row:3} |{cells}|{label}\n");
        }
        self.out += &format!(
            "{frame}{}     {numbers}\n",
            if self.bug == Bug::NoBottomBorder { "" } else { &border }
        );
    }
}
