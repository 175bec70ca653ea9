//! What a move changed, in at most three short lines.

use super::wording as text;
use crate::board::{Board, Cell, Cover};
use crate::console::Lang;
use crate::scene::Scene;

/// More opened cells than this are summed up.
const MOST_NAMED: usize = 4;

/// Tells how `board` differs from the covers `before`, by a move that named the cell `stepped`.
/// Where nothing does, it gives the counts.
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
        1..=MOST_NAMED => lines.push(text::cells(lang, scene, &opened)),
        _ => lines.push(text::cascade(lang, scene, stepped, &opened)),
    }
    let mut others = Vec::from_iter(text::closed_again(lang, &closed));
    others.extend(text::flags(lang, &flagged, &unflagged));
    lines.extend((!others.is_empty()).then(|| others.join(" ")));
    if lines.is_empty() {
        return text::counts(lang, &position);
    }
    lines.push(match opened.is_empty() && closed.is_empty() {
        true => text::mines_left(lang, &position) + ".",
        false => text::free_left(lang, &position),
    });
    lines.join("\n")
}
