//! A model of the assignment that decides whether a program keeps its rules. It shares no code with
//! the grader or with our game, and reads only programs in the assignment's own words and frame.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

/// A row and a column, which may be off the board.
type Cell = (i32, i32);

/// The rows, the columns and the mines.
type Level = (i32, i32, usize);

/// Boards that a program must take.
const USUAL: [Level; 6] = [(5, 7, 16), (7, 5, 16), (9, 9, 2), (5, 9, 5), (9, 6, 7), (8, 8, 30)];

/// Boards that a program may refuse, but must play rightly if it takes them.
#[rustfmt::skip]
const UNUSUAL: [Level; 14] = [
    (1, 1, 0), (1, 2, 1), (2, 2, 3), (3, 3, 8), (4, 4, 5), (1, 9, 2), (9, 1, 2), (6, 5, 0),
    (10, 10, 10), (12, 15, 20), (20, 11, 3), (1, 30, 4), (30, 30, 1), (30, 30, 40),
];

const SEEDS_PER_LEVEL: u32 = 6;

/// A larger board is played once, since its game has hundreds of screens.
const MAX_SMALL_AREA: i32 = 200;

/// With this many boards of the first level, a fair draw misses some cell once in 10^9 programs.
const SEEDS_FOR_THE_DRAW: u32 = 40;

/// The assignment fixes the column numbers only up to here.
const MAX_NUMBERED_COLUMNS: i32 = 9;

const MAX_OUTPUT: u64 = 8 << 20;
const PROMPT: &str = "Proximo chute: ";

/// Plays `program` on many boards. The error names the first rule that it breaks.
pub fn check(program: &Path) -> Result<(), String> {
    for level in USUAL.into_iter().chain(UNUSUAL) {
        let (rows, cols, _) = level;
        let seeds = if rows * cols > MAX_SMALL_AREA { 1 } else { SEEDS_PER_LEVEL };
        for seed in 1..=seeds {
            let game = Game { program, level, seed };
            game.check().map_err(|rule| format!("{rule} on {level:?}"))?;
        }
    }
    let (rows, cols, _) = USUAL[0];
    let mut mined = BTreeSet::new();
    for seed in 1..=SEEDS_FOR_THE_DRAW {
        mined.extend(Game { program, level: USUAL[0], seed }.find_mines()?);
    }
    ensure(mined.len() as i32 == rows * cols, "a cell never has a mine").map_err(String::from)
}

fn ensure(holds: bool, rule: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(rule) }
}

/// One board of one program.
struct Game<'a> {
    program: &'a Path,
    level: Level,
    seed: u32,
}

impl Game<'_> {
    /// Plays the board three times: to find its mines, to win, and to lose late.
    fn check(&self) -> Result<(), &'static str> {
        let opening = &self.run(&[])?[0];
        if UNUSUAL.contains(&self.level) && !opening.contains("Bem vindo") {
            return Ok(());
        }
        let (rows, cols, count) = self.level;
        let mines = self.find_mines()?;
        ensure(mines.len() == count, "the number of mines")?;

        let mut board = Board { rows, cols, mines, open: BTreeSet::new() };
        let mut guesses = vec![
            (0, 1),
            (1, 0),
            (rows + 1, cols),
            (rows, cols + 1),
            (-1, -1),
            (9999, 1),
            (1, 9999),
        ];
        let mut cells = board.cells();
        let start = self.seed as usize * cells.len() / SEEDS_PER_LEVEL as usize;
        cells.rotate_left(start);
        for cell in cells {
            if !board.mines.contains(&cell) && !board.open.contains(&cell) {
                board.flood(cell);
                guesses.extend([cell, *board.open.first().expect("a cell was opened")]);
            }
        }
        // Nothing is repeated after the winning guess.
        guesses.pop();
        self.follow(&guesses, &board.mines)?;

        let Some(&mine) = board.mines.last() else { return Ok(()) };
        *guesses.last_mut().expect("there is a free cell") = mine;
        self.follow(&guesses, &board.mines)
    }

    /// The mines that the program shows at the end of a game. Every cell is guessed in turn. If
    /// that wins the game and no mine is shown, they are guessed again in another order.
    fn find_mines(&self) -> Result<BTreeSet<Cell>, &'static str> {
        let (rows, cols, count) = self.level;
        let mut cells = Board { rows, cols, mines: BTreeSet::new(), open: BTreeSet::new() }.cells();
        if count == 0 {
            return Ok(BTreeSet::new());
        }
        for _ in 0..cells.len() {
            let last = self.run(&cells)?.pop().unwrap_or_default();
            if last.contains("BOOOOOOOM") || last.contains("-1") {
                let mut mines = BTreeSet::new();
                for (row, line) in (1..).zip(last.lines().filter_map(|line| line.split('|').nth(1)))
                {
                    mines.extend(line.match_indices("-1").map(|(at, _)| (row, at as i32 / 2 + 1)));
                }
                return Ok(mines);
            }
            ensure(!last.is_empty(), "the end of the game")?;
            cells.rotate_right(1);
        }
        Err("a mine never explodes")
    }

    /// Checks the answer to each of the `guesses`, the last of which ends the game.
    fn follow(&self, guesses: &[Cell], mines: &BTreeSet<Cell>) -> Result<(), &'static str> {
        let (rows, cols, _) = self.level;
        let mut board = Board { rows, cols, mines: mines.clone(), open: BTreeSet::new() };
        let turns = self.run(guesses)?;
        ensure(turns.len() == guesses.len() + 1, "the end of the game")?;
        ensure(board.is_shown_in(&turns[0]), "the first board")?;
        let mut refusals = BTreeSet::new();
        for (&guess, turn) in guesses.iter().zip(&turns[1..]) {
            let has_a_board = turn.contains('|');
            let has_a_message = turn
                .lines()
                .any(|line| line.contains(char::is_alphabetic) && !line.starts_with("Situacao"));
            if !board.contains(guess) || board.open.contains(&guess) {
                ensure(!has_a_board || board.is_shown_in(turn), "an idle guess changes the game")?;
                ensure(has_a_message || !board.contains(guess), "no message for a repeat")?;
                if !board.contains(guess) {
                    refusals.insert(has_a_message);
                }
            } else if mines.contains(&guess) {
                ensure(turn.contains("BOOOOOOOM") && board.is_drawn_in(turn, true), "the loss")?;
            } else {
                board.flood(guess);
                if board.free() > 0 {
                    ensure(board.is_shown_in(turn), "a move")?;
                } else {
                    let is_drawn = board.is_drawn_in(turn, true) || board.is_drawn_in(turn, false);
                    ensure(!turn.contains("BOOOOOOOM") && (is_drawn || !has_a_board), "the win")?;
                }
            }
        }
        ensure(refusals.len() == 1, "only some guesses off the board are refused")
    }

    /// Types the level and the `guesses`. Returns the output, cut at each guess prompt.
    fn run(&self, guesses: &[Cell]) -> Result<Vec<String>, &'static str> {
        let (rows, cols, mines) = self.level;
        let mut script = format!("{rows}\n{cols}\n{mines}\n");
        script.extend(guesses.iter().map(|(row, col)| format!("{row} {col}\n")));
        let mut command = Command::new(self.program);
        command.env("SEED", self.seed.to_string()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().expect("the program was built");
        // The script fits the pipe, and a program that has ended need not read it.
        _ = child.stdin.take().expect("a pipe").write_all(script.as_bytes());
        let mut output = Vec::new();
        child.stdout.take().expect("a pipe").take(MAX_OUTPUT).read_to_end(&mut output).unwrap();
        // The assignment says nothing of the end of input, which an empty script runs into.
        ensure(
            child.wait().unwrap().code().is_some() || guesses.is_empty(),
            "a crash, a hang or a bad index",
        )?;
        Ok(String::from_utf8_lossy(&output).split(PROMPT).map(String::from).collect())
    }
}

/// The state of a game, by the assignment's rules.
struct Board {
    rows: i32,
    cols: i32,
    mines: BTreeSet<Cell>,
    open: BTreeSet<Cell>,
}

impl Board {
    fn cells(&self) -> Vec<Cell> {
        (1..=self.rows).flat_map(|row| (1..=self.cols).map(move |col| (row, col))).collect()
    }

    fn contains(&self, (row, col): Cell) -> bool {
        (1..=self.rows).contains(&row) && (1..=self.cols).contains(&col)
    }

    fn free(&self) -> usize {
        (self.rows * self.cols) as usize - self.mines.len() - self.open.len()
    }

    fn number(&self, cell: Cell) -> usize {
        block_around(cell).filter(|near| self.mines.contains(near)).count()
    }

    fn flood(&mut self, cell: Cell) {
        if self.contains(cell) && self.open.insert(cell) && self.number(cell) == 0 {
            block_around(cell).for_each(|near| self.flood(near));
        }
    }

    /// Whether `turn` has this board's status line and its frame.
    fn is_shown_in(&self, turn: &str) -> bool {
        turn.contains(&format!("(restam {} posicoes livres)", self.free()))
            && self.is_drawn_in(turn, false)
    }

    /// Whether `turn` has this board's frame, with every cell shown if `is_over`.
    fn is_drawn_in(&self, turn: &str, is_over: bool) -> bool {
        let border = format!("    +{}+\n", "--".repeat(self.cols as usize));
        let mut frame = border.clone();
        for row in 1..=self.rows {
            let cells: String =
                (1..=self.cols).map(|col| self.text_of((row, col), is_over)).collect();
            frame += &format!("{row:3} |{cells}|{row:3}\n");
        }
        frame += &border;
        if self.cols <= MAX_NUMBERED_COLUMNS {
            let numbers: String = (1..=self.cols).map(|col| format!("{col:2}")).collect();
            frame = format!("     {numbers}\n{frame}     {numbers}\n");
        }
        turn.contains(&frame)
    }

    fn text_of(&self, cell: Cell, is_over: bool) -> String {
        if !is_over && !self.open.contains(&cell) {
            " .".into()
        } else if self.mines.contains(&cell) {
            "-1".into()
        } else {
            format!("{:2}", self.number(cell))
        }
    }
}

/// The cell and its eight neighbours.
fn block_around((row, col): Cell) -> impl Iterator<Item = Cell> {
    (row - 1..=row + 1).flat_map(move |row| (col - 1..=col + 1).map(move |col| (row, col)))
}
