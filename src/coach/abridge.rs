//! Telling a proof in a limited number of lines.

use super::proof;
use crate::board::Cell;
use crate::console::lang::list_up_to;
use crate::console::{Lang, Settings, say};
use crate::solver::Step;

/// The most obvious mines that get a step each. More are summed up in one sentence.
const MAX_OBVIOUS_STEPS: usize = 2;

/// The most cells that a summary names.
const MAX_NAMED: usize = 12;

/// How many lines of the screen these sentences take under a headline.
pub fn height(settings: Settings, sentences: &[String]) -> usize {
    sentences
        .iter()
        .map(|sentence| settings.wrapped(&format!("  {sentence}")).lines().count())
        .sum()
}

/// A proof that was shortened to fit the screen.
pub struct Abridged<'a> {
    pub sentences: Vec<String>,
    /// The steps that are told one by one.
    pub told: Vec<&'a Step>,
    /// Whether any reasoning was left out. Summing up obvious mines does not count.
    pub is_cut: bool,
}

/// Tells a proof in at most `room` lines. The earliest steps are the first to be replaced by a
/// sentence that says what they prove. After them, the middle of the last step is left out.
pub fn abridged(settings: Settings, steps: &[Step], room: usize) -> Abridged<'_> {
    let lang = settings.lang;
    // Speech has no screen to fit, and no picture that shows what a summary leaves out.
    if lang.spoken {
        let sentences = steps.iter().flat_map(|step| proof::step(lang, step)).collect();
        return Abridged { sentences, told: steps.iter().collect(), is_cut: false };
    }
    let (obvious, others): (Vec<&Step>, Vec<&Step>) =
        steps.iter().partition(|step| step.is_obvious());
    let (mut sentences, mut told) = if obvious.len() > MAX_OBVIOUS_STEPS {
        (vec![obvious_mines(lang, &obvious)], others)
    } else {
        (Vec::new(), steps.iter().collect())
    };
    // Each step takes a line, so no more than `room` of them need to be put in words.
    let mut worded: Vec<Vec<String>> =
        told.iter().rev().take(room + 1).rev().map(|step| proof::step(lang, step)).collect();
    let mut is_cut = false;
    while worded.len() > 1
        && height(settings, &sentences) + height(settings, &worded.concat()) > room
    {
        worded.remove(0);
        told.drain(..told.len() - worded.len());
        let is_told = |step: &&Step| told.iter().any(|&other| std::ptr::eq(other, *step));
        sentences = vec![earlier(lang, steps.iter().filter(|step| !is_told(step)), &told)];
        is_cut = true;
    }
    sentences.extend(worded.concat());
    if height(settings, &sentences) > room {
        is_cut = true;
        sentences = without_the_middle(settings, sentences, room);
    }
    Abridged { sentences, told, is_cut }
}

fn obvious_mines(lang: Lang, steps: &[&Step]) -> String {
    let mut mines: Vec<Cell> = steps.iter().flat_map(|step| step.mined.clone()).collect();
    mines.sort_unstable();
    mines.dedup();
    let mines = list_up_to(lang, &mines, MAX_NAMED);
    say!(
        lang,
        "Minas fáceis de ver, cada uma por um número só: {mines}.",
        "Easy mines, each shown by a single number: {mines}."
    )
}

/// A sentence that says what the `skipped` steps prove. It names first the cells that the `told`
/// steps use.
fn earlier<'a>(lang: Lang, skipped: impl Iterator<Item = &'a Step>, told: &[&Step]) -> String {
    let mut mined = Vec::new();
    let mut safe = Vec::new();
    for step in skipped {
        mined.extend(&step.mined);
        safe.extend(&step.safe);
    }
    let clues = || told.iter().flat_map(|step| &step.clues);
    safe.retain(|cell| clues().any(|clue| clue.cleared.contains(cell)));
    for cells in [&mut mined, &mut safe] {
        cells.sort_by_cached_key(|cell: &Cell| {
            (!clues().any(|clue| clue.found.contains(cell)), *cell)
        });
        cells.dedup();
    }
    let mut parts = Vec::new();
    if !mined.is_empty() {
        let mines = list_up_to(lang, &mined, MAX_NAMED / 2);
        parts.push(say!(lang, " Há mina em {mines}.", " There is a mine on {mines}."));
    }
    if !safe.is_empty() {
        let cells = list_up_to(lang, &safe, MAX_NAMED / 2);
        parts.push(say!(lang, " Não há mina em {cells}.", " There is none on {cells}."));
    }
    say!(lang, "Os primeiros passos, em resumo:", "The first steps, in short:") + &parts.concat()
}

/// The first and the last sentences, with dots between them.
fn without_the_middle(settings: Settings, mut sentences: Vec<String>, room: usize) -> Vec<String> {
    let mut end = Vec::new();
    while !sentences.is_empty() && height(settings, &sentences) + 1 + height(settings, &end) > room
    {
        let last = sentences.pop();
        if end.is_empty() {
            end.extend(last);
        }
    }
    sentences.push("...".to_owned());
    sentences.extend(end);
    if height(settings, &sentences) > room { Vec::new() } else { sentences }
}
