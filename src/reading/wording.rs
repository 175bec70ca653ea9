//! The sentences that read a position aloud. A cell's value is always a word.

use crate::board::{Cell, Position};
use crate::console::lang::{by_word, in_words, list, list_up_to, runs};
use crate::console::{Lang, say};

fn value(lang: Lang, position: &Position, cell: Cell) -> String {
    match position.number(cell) {
        Some(number) => in_words(lang, number.into()),
        None if position.is_flagged(cell) => say!(lang, "marcada", "flagged"),
        None => say!(lang, "fechada", "closed"),
    }
}

/// `(3, 4): two. (3, 5): one.`
pub fn cells(lang: Lang, position: &Position, cells: &[Cell]) -> String {
    let told = cells.iter().map(|&cell| format!("{cell}: {}.", value(lang, position, cell)));
    told.collect::<Vec<_>>().join(" ")
}

pub fn cell_and_neighbours(lang: Lang, position: &Position, cell: Cell) -> String {
    let itself = cells(lang, position, &[cell]);
    let mut around: Vec<Cell> = position.size.neighbours(cell).collect();
    around.sort_by_key(|&near| (position.number(near), position.is_flagged(near)));
    let values = around.iter().map(|&near| (value(lang, position, near), near));
    match by_word(lang, values.collect()).as_str() {
        "" => itself,
        around => say!(lang, "{itself}\nVizinhas: {around}.", "{itself}\nNeighbours: {around}."),
    }
}

/// A number, with only those neighbours that are not open.
pub fn number_in_play(lang: Lang, position: &Position, cell: Cell) -> String {
    let around = position.size.neighbours(cell).filter(|&near| position.number(near).is_none());
    let (flagged, closed): (Vec<Cell>, Vec<Cell>) =
        around.partition(|&near| position.is_flagged(near));
    let mut sentence = cells(lang, position, &[cell]);
    if !flagged.is_empty() {
        let (s, names) = (plural(flagged.len()), list(lang, &flagged));
        sentence += &say!(lang, " Marcada{s}: {names}.", " Flagged: {names}.");
    }
    let (s, names) = (plural(closed.len()), list(lang, &closed));
    sentence + &say!(lang, " Fechada{s}: {names}.", " Closed: {names}.")
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

pub fn row(lang: Lang, position: &Position, row: usize) -> String {
    let cells = (1..=position.size.cols()).map(|col| Cell::new(row, col));
    let told = joined(lang, position, cells, &say!(lang, "coluna", "column"));
    say!(lang, "Linha {row}: {told}.", "Row {row}: {told}.")
}

pub fn column(lang: Lang, position: &Position, col: usize) -> String {
    let cells = (1..=position.size.rows()).map(|row| Cell::new(row, col));
    let told = joined(lang, position, cells, &say!(lang, "linha", "row"));
    say!(lang, "Coluna {col}: {told}.", "Column {col}: {told}.")
}

fn joined(
    lang: Lang,
    position: &Position,
    cells: impl Iterator<Item = Cell>,
    unit: &str,
) -> String {
    let values: Vec<String> = cells.map(|cell| value(lang, position, cell)).collect();
    let told = runs(&values)
        .map(|(first, last, value)| format!("{}, {value}", span(lang, unit, first + 1, last + 1)));
    told.collect::<Vec<_>>().join("; ")
}

fn span(lang: Lang, unit: &str, first: usize, last: usize) -> String {
    match last - first {
        0 => format!("{unit} {first}"),
        1 => say!(lang, "{unit}s {first} e {last}", "{unit}s {first} and {last}"),
        _ => say!(lang, "{unit}s {first} a {last}", "{unit}s {first} to {last}"),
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

/// How far many `opened` cells reach, after the `stepped` cell if it is one of them.
pub fn cascade(lang: Lang, position: &Position, stepped: Option<Cell>, opened: &[Cell]) -> String {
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
        Some(cell) => format!("{} {all}", cells(lang, position, &[cell])),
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

pub fn how_to_read(lang: Lang) -> String {
    say!(
        lang,
        "Para ouvir o tabuleiro: próxima, ler 3 5, linha 3, coluna 5 ou situação.",
        "To hear the board: next, read 3 5, row 3, column 5 or status."
    )
}

pub fn help(lang: Lang) -> String {
    say!(
        lang,
        "Em palavras: ler 3 5 (com as vizinhas), linha 3, coluna 5, situação (as contas)
e próxima (o próximo número que tem vizinhas fechadas).",
        "In words: read 3 5 (with its neighbours), row 3, column 5, status (the counts)
and next (the next number that has closed neighbours)."
    )
}
