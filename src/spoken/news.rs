//! What a move changed, in at most three short lines.

use super::wording as text;
use crate::board::{Board, Cell, Cover};
use crate::console::Lang;
use crate::screen::scene::Scene;

/// The most opened cells that are named one by one. More are summed up.
const MAX_NAMED: usize = 4;

/// Tells how `board` differs from the covers `before`. `stepped` is the cell that the move named.
/// If nothing differs, it gives the counts.
pub fn news(lang: Lang, before: &[Cover], board: &Board, stepped: Option<Cell>) -> String {
    let position = board.position();
    let scene = Scene::in_play(&position);
    let changed = |is_it: fn(Cover, Cover) -> bool| -> Vec<Cell> {
        let cells = board.size().cells().zip(before);
        cells.filter(|&(cell, &was)| is_it(was, board.cover(cell))).map(|(cell, _)| cell).collect()
    };
    let opened = changed(|was, is| was != Cover::Open && is == Cover::Open);
    let closed = changed(|was, is| was == Cover::Open && is != Cover::Open);
    let flagged = changed(|was, is| was != Cover::Flagged && is == Cover::Flagged);
    let unflagged = changed(|was, is| was == Cover::Flagged && is == Cover::Closed);

    let mut lines = Vec::new();
    match opened.len() {
        0 => {}
        1..=MAX_NAMED => lines.push(text::cells(lang, scene, &opened)),
        _ => lines.push(text::cascade(lang, scene, stepped, &opened)),
    }
    let mut others = Vec::from_iter(text::closed_again(lang, &closed));
    others.extend(text::flags(lang, &flagged, &unflagged));
    if !others.is_empty() {
        lines.push(others.join(" "));
    }
    if lines.is_empty() {
        return text::counts(lang, &position);
    }
    lines.push(if opened.is_empty() && closed.is_empty() {
        text::mines_left(lang, &position) + "."
    } else {
        text::free_left(lang, &position)
    });
    lines.join("\n")
}
