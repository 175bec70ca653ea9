//! A fault's game, shown so that a student can play it again and see what should have happened.

use crate::board::{Board, Cell, Digit, Layout, Outcome};
use crate::check::{Rule, our_frame};
use crate::console::{Lang, say};
use crate::formats::picture::{Picture, Shown};
use crate::grade::judge::verdict::{FaultKind, Scene, Severity};

/// The column in which the student's board starts, beside ours. A wider board has the
/// student's below it.
const SECOND_SIDE: usize = 35;

/// The lines that list the game's mines and guesses. They go before the student's screen.
pub fn setting(lang: Lang, kind: &FaultKind, scene: &Scene) -> Vec<String> {
    let cells = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let mut lines = Vec::new();
    if let Some(mines) = &scene.mines
        && kind.severity() > Severity::Looks
    {
        lines.push(format!("{} {}", say!(lang, "Minas:", "Mines:"), cells(mines)));
    }
    if !scene.guesses.is_empty() {
        lines.push(format!("{} {}", say!(lang, "Chutes:", "Guesses:"), cells(&scene.guesses)));
    }
    lines
}

/// The lines that show the expected board beside the student's, and the command that plays the
/// game.
pub fn comparison(lang: Lang, kind: &FaultKind, scene: &Scene) -> Vec<String> {
    let size = scene.level.size();
    let layout =
        scene.mines.as_ref().and_then(|mines| Layout::new(size, mines.iter().copied()).ok());
    let headings =
        [say!(lang, "Esperado:", "Expected:"), say!(lang, "Seu programa:", "Your program:")];
    let frame =
        |picture: &Picture| our_frame(picture).lines().map(String::from).collect::<Vec<_>>();
    let mut lines = match (kind.rule(), &layout, &scene.board) {
        // These faults are in the mines themselves.
        (Rule::Random | Rule::MineCount | Rule::MinesShown, ..) => return Vec::new(),
        (Rule::Frame, _, board) => {
            let closed =
                Picture { size, cells: vec![Shown::Closed; size.area()], lines: Vec::new() };
            side_by_side(headings, frame(board.as_ref().unwrap_or(&closed)), scene.frame.clone())
        }
        _ if scene.guesses.is_empty() => Vec::new(),
        (_, Some(layout), Some(board)) if board.cells == expected(layout, scene).cells => {
            Vec::new()
        }
        (_, Some(layout), Some(board)) => {
            let expected = expected(layout, scene);
            let mut lines =
                side_by_side(headings, marked(&expected, board), marked(board, &expected));
            lines.push(say!(
                lang,
                "As diferenças estão entre [ ], e * marca as minas.",
                "The cells that differ are in [ ], and * marks the mines."
            ));
            lines
        }
        (_, Some(layout), None) => {
            [vec![headings[0].clone()], frame(&expected(layout, scene))].concat()
        }
        (_, None, _) => Vec::new(),
    };
    if let Some(layout) = layout {
        lines.push(say!(
            lang,
            "Para ver este jogo no programa de referência:",
            "To see this game in the reference program:"
        ));
        lines.push(format!("  {}", command(&layout, &scene.guesses)));
    }
    lines
}

/// The board that a right program shows after the scene's guesses. A win may show every cell or
/// leave the mines closed.
fn expected(layout: &Layout, scene: &Scene) -> Picture {
    let mut board = Board::new(layout.clone());
    scene.guesses.iter().for_each(|&guess| _ = board.open(guess));
    let is_whole = match board.outcome() {
        Outcome::Playing => false,
        Outcome::Won => scene.board.as_ref().is_none_or(Picture::is_opened),
        Outcome::Lost(_) => true,
    };
    let size = board.size();
    let seen = board.position();
    let shown = |cell| match layout.number(cell) {
        _ if !is_whole && seen.number(cell).is_none() => Shown::Closed,
        Some(number) => Shown::Number(Digit::new(number)),
        None => Shown::Mine,
    };
    Picture { size, cells: size.cells().map(shown).collect(), lines: vec![0; size.rows()] }
}

/// Draws a `board`, with brackets on the cells in which the `other` differs.
fn marked(board: &Picture, other: &Picture) -> Vec<String> {
    let size = board.size;
    let margin = size.rows().to_string().len();
    let numbers: String = (1..=size.cols()).map(|col| format!("{col:2} ")).collect();
    let mut lines = vec![format!("{:margin$} {numbers}", "")];
    for row in 1..=size.rows() {
        let cells = (1..=size.cols()).map(|col| {
            let cell = Cell::new(row, col);
            let symbol = match board.at(cell) {
                Shown::Number(number) => char::from(b'0' + number.get()),
                Shown::Mine => '*',
                Shown::Closed | Shown::Flag => '.',
            };
            if board.at(cell) == other.at(cell) {
                format!(" {symbol} ")
            } else {
                format!("[{symbol}]")
            }
        });
        lines.push(format!("{row:margin$}|{}", cells.collect::<String>()));
    }
    lines
}

fn side_by_side(
    [first, second]: [String; 2],
    left: Vec<String>,
    right: Vec<String>,
) -> Vec<String> {
    if left.iter().any(|line| line.chars().count() >= SECOND_SIDE) {
        return [vec![first], left, vec![second], right].concat();
    }
    let line = |index: usize| {
        let [left, right] = [&left, &right].map(|side| side.get(index).map_or("", String::as_str));
        format!("{left:SECOND_SIDE$}{right}")
    };
    let rows = (0..left.len().max(right.len())).map(line);
    [format!("{first:SECOND_SIDE$}{second}")].into_iter().chain(rows).collect()
}

/// The shell command that plays these `guesses` in our own game.
fn command(layout: &Layout, guesses: &[Cell]) -> String {
    let level = layout.level();
    let set_up = [level.size().rows(), level.size().cols(), level.mines()]
        .map(|number| format!("{number}\\n"));
    let guesses: String =
        guesses.iter().map(|Cell { row, col }| format!("{row} {col}\\n")).collect();
    let mines: Vec<String> =
        layout.mines().map(|Cell { row, col }| format!("{row},{col}")).collect();
    format!(
        "printf '{}{guesses}' | campo-minado --echo --mines-at \"{}\"",
        set_up.concat(),
        mines.join(" ")
    )
}
