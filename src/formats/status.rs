//! The one reader of status lines, whatever their accents, letter case or small changes of words.

use crate::console::text::{folded, whole_number};

/// The count of free cells in a status line, or `None` for any other line.
pub fn free_cells(line: &str) -> Option<i64> {
    let line = folded(line);
    let words: Vec<&str> = line
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .filter(|word| !word.is_empty())
        .collect();
    let titled = line.contains("situacao atual");
    (0..words.len()).find_map(|index| {
        let count = whole_number(words[index])?;
        let before = index.checked_sub(1).map_or("", |before| words[before]);
        let is_left = matches!(before, "restam" | "resta" | "faltam" | "falta");
        let counts_cells = match words[index + 1..] {
            ["free", "cells" | "cell", "left", ..] => true,
            [unit, ..]
                if ["posi", "casa", "celula", "livre"]
                    .iter()
                    .any(|start| unit.starts_with(start)) =>
            {
                is_left || titled
            }
            _ => is_left && titled,
        };
        counts_cells.then_some(count)
    })
}

#[test]
fn only_a_count_of_free_cells_is_a_status() {
    for line in [
        "Situacao atual (restam 5 posicoes livres)  Minas por marcar: 2",
        "Proximo chute: 2 4 SITUAÇÃO ATUAL (RESTAM 5 POSIÇÕES LIVRES)",
        "Situacao (faltam 5 casas)",
        "Current board (5 free cells left)",
    ] {
        assert_eq!(free_cells(line), Some(5), "{line}");
    }
    for line in ["De a semente: 7", "so lhe restam 2 vizinhas", "Situacao invalida: resta 1 vez"] {
        assert_eq!(free_cells(line), None, "{line}");
    }
}
