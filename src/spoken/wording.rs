//! The sentences that read a position aloud. A cell's value is always a word.

use crate::board::{Cell, Position};
use crate::console::lang::{by_word, capitalised, in_words, list, list_up_to, plural, runs};
use crate::console::{Lang, say};
use crate::entry::Verb;
use crate::screen::scene::{Scene, Sight};

/// The word for `count` cells that look like `sight`.
fn word(lang: Lang, sight: Sight, count: usize) -> String {
    let s = plural(count);
    match sight {
        Sight::Number(number) => in_words(lang, number.get().into()),
        Sight::Closed => say!(lang, "fechada{s}", "closed"),
        Sight::Flagged => say!(lang, "marcada{s}", "flagged"),
        Sight::Mine => say!(lang, "mina{s}", "mine{s}"),
        Sight::FlaggedMine => say!(lang, "mina{s} marcada{s}", "flagged mine{s}"),
        Sight::WrongFlag => say!(lang, "marca{s} errada{s}", "wrong flag{s}"),
        Sight::Exploded => say!(lang, "mina que explodiu", "the mine that exploded"),
    }
}

/// Reads each cell, as in `(3, 4): two. (3, 5): one.`
pub fn cells(lang: Lang, scene: Scene, cells: &[Cell]) -> String {
    let told = cells.iter().map(|&cell| format!("{cell}: {}.", word(lang, scene.at(cell), 1)));
    told.collect::<Vec<_>>().join(" ")
}

pub fn cell_and_neighbours(lang: Lang, scene: Scene, cell: Cell) -> String {
    let itself = cells(lang, scene, &[cell]);
    let mut around: Vec<Cell> = scene.position.size.neighbours(cell).collect();
    around.sort_by_key(|&near| scene.at(near));
    let mut values = Vec::new();
    for alike in around.chunk_by(|&a, &b| scene.at(a) == scene.at(b)) {
        values.extend(alike.iter().map(|&near| (word(lang, scene.at(near), alike.len()), near)));
    }
    match by_word(lang, values).as_str() {
        "" => itself,
        around => say!(lang, "{itself}\nVizinhas: {around}.", "{itself}\nNeighbours: {around}."),
    }
}

/// Reads a number, and those of its neighbours that are not open.
pub fn number_in_play(lang: Lang, scene: Scene, cell: Cell) -> String {
    let position = scene.position;
    let mut around: Vec<Cell> = position.size.neighbours(cell).collect();
    around.retain(|&near| position.number(near).is_none());
    around.sort_by_key(|&near| (!position.is_flagged(near), scene.at(near)));
    let mut sentence = cells(lang, scene, &[cell]);
    for alike in around.chunk_by(|&a, &b| scene.at(a) == scene.at(b)) {
        let word = capitalised(&word(lang, scene.at(alike[0]), alike.len()));
        sentence += &format!(" {word}: {}.", list(lang, alike));
    }
    sentence
}

pub fn row(lang: Lang, scene: Scene, row: usize) -> String {
    let cells = (1..=scene.position.size.cols()).map(|col| Cell::new(row, col));
    let told = joined(lang, scene, cells, &say!(lang, "coluna", "column"));
    say!(lang, "Linha {row}: {told}.", "Row {row}: {told}.")
}

pub fn column(lang: Lang, scene: Scene, col: usize) -> String {
    let cells = (1..=scene.position.size.rows()).map(|row| Cell::new(row, col));
    let told = joined(lang, scene, cells, &say!(lang, "linha", "row"));
    say!(lang, "Coluna {col}: {told}.", "Column {col}: {told}.")
}

fn joined(lang: Lang, scene: Scene, cells: impl Iterator<Item = Cell>, unit: &str) -> String {
    let sights: Vec<Sight> = cells.map(|cell| scene.at(cell)).collect();
    let told = runs(&sights).map(|(first, last, &sight)| {
        let word = word(lang, sight, last - first + 1);
        format!("{}, {word}", span(lang, unit, first + 1, last + 1))
    });
    told.collect::<Vec<_>>().join("; ")
}

fn span(lang: Lang, unit: &str, first: usize, last: usize) -> String {
    match last - first {
        0 => format!("{unit} {first}"),
        1 => say!(lang, "{unit}s {first} e {last}", "{unit}s {first} and {last}"),
        _ => say!(lang, "{unit}s de {first} a {last}", "{unit}s {first} to {last}"),
    }
}

pub fn counts(lang: Lang, position: &Position) -> String {
    let (rows, cols, mines) = (position.size.rows(), position.size.cols(), position.mines);
    let [row_s, col_s, mine_s] = [rows, cols, mines].map(plural);
    let board = say!(
        lang,
        "Tabuleiro de {rows} linha{row_s} e {cols} coluna{col_s}, com {mines} mina{mine_s}.",
        "A board of {rows} row{row_s} and {cols} column{col_s}, with {mines} mine{mine_s}."
    );
    format!("{board}\n{} {}.", free_left(lang, position), mines_left(lang, position))
}

pub fn free_left(lang: Lang, position: &Position) -> String {
    match position.free_left() {
        1 => say!(lang, "Resta 1 posição livre.", "1 free cell left."),
        free => say!(lang, "Restam {free} posições livres.", "{free} free cells left."),
    }
}

pub fn mines_left(lang: Lang, position: &Position) -> String {
    unflagged(lang, position.mines, position.flags.len())
}

pub fn unflagged(lang: Lang, mines: usize, flags: usize) -> String {
    let left = mines as isize - flags as isize;
    say!(lang, "Minas restantes: {left}", "Mines to flag: {left}")
}

/// Sums up many `opened` cells by the rows and columns that they span. The `stepped` cell is read
/// first, if it is one of them.
pub fn cascade(lang: Lang, scene: Scene, stepped: Option<Cell>, opened: &[Cell]) -> String {
    let reach = |unit: String, along: fn(&Cell) -> usize| {
        let places = || opened.iter().map(along);
        span(lang, &unit, places().min().unwrap_or(0), places().max().unwrap_or(0))
    };
    let rows = reach(say!(lang, "linha", "row"), |cell| cell.row);
    let cols = reach(say!(lang, "coluna", "column"), |cell| cell.col);
    let count = opened.len();
    let all = say!(
        lang,
        "Abriu {count} posições: {rows}, {cols}.",
        "{count} cells opened: {rows}, {cols}."
    );
    match stepped.filter(|cell| opened.contains(cell)) {
        Some(cell) => format!("{} {all}", cells(lang, scene, &[cell])),
        None => all,
    }
}

pub fn closed_again(lang: Lang, cells: &[Cell]) -> Option<String> {
    let names = list_up_to(lang, cells, 2);
    (!cells.is_empty()).then(|| say!(lang, "Fechou de novo {names}.", "Closed again: {names}."))
}

pub fn flags(lang: Lang, put: &[Cell], removed: &[Cell]) -> Vec<String> {
    let most = if put.is_empty() || removed.is_empty() { 4 } else { 1 };
    let [with, without] = [put, removed].map(|cells| list_up_to(lang, cells, most));
    let put = (!put.is_empty()).then(|| say!(lang, "Marcou {with}.", "Flagged {with}."));
    let removed =
        (!removed.is_empty()).then(|| say!(lang, "Desmarcou {without}.", "Unflagged {without}."));
    put.into_iter().chain(removed).collect()
}

pub fn no_next(lang: Lang) -> String {
    say!(
        lang,
        "Nenhum número tem vizinha fechada sem marca.",
        "No number has a closed neighbour with no flag."
    )
}

pub fn incomplete(lang: Lang, verb: Verb) -> String {
    let wanted = match verb {
        Verb::Row => say!(lang, "qual linha, como em linha 3", "which row, as in row 3"),
        Verb::Column => say!(lang, "qual coluna, como em coluna 5", "which column, as in column 5"),
        _ => {
            say!(lang, "a linha e a coluna, como em ler 3 5", "a row and a column, as in read 3 5")
        }
    };
    say!(lang, "Entrada inválida: diga {wanted}", "Invalid input: say {wanted}")
}

pub fn how_to_read(lang: Lang) -> String {
    say!(
        lang,
        "Para ouvir: próxima, anterior, ler 3 5, linha 3, coluna 5 ou situação.",
        "To listen: next, previous, read 3 5, row 3, column 5 or status."
    )
}

pub fn enter_is_next(lang: Lang) -> String {
    say!(lang, "Enter diz o próximo número.", "Enter says the next number.")
}

pub fn help(lang: Lang) -> String {
    say!(
        lang,
        "Em palavras: ler 3 5 (com as vizinhas), linha 3, coluna 5 e situação.
Para ir pelos números que têm vizinhas fechadas: próxima e anterior.",
        "In words: read 3 5 (with its neighbours), row 3, column 5 and status.
To go through the numbers that have closed neighbours: next and previous."
    )
}
