//! What `records` lists.

use std::time::Duration;

use crate::board::Level;
use crate::console::lang::decimal;
use crate::console::{Lang, Settings, say};
use crate::game::{Game, Origin, Rules};
use crate::store::Category;

pub fn seconds(lang: Lang, time: Duration) -> String {
    decimal(lang, format!("{:.1} s", time.as_secs_f64()))
}

fn name(lang: Lang, level: Level, rules: Rules) -> String {
    let kind = match rules {
        Rules::Plain => String::new(),
        Rules::NoGuess => say!(lang, " sem chutes", " no-guess"),
        Rules::Fair => say!(lang, " justo", " fair"),
    };
    level.name(lang) + &kind
}

/// A table or, where that would not fit, a few lines for each level.
pub fn table(settings: Settings, categories: &[Category]) -> Vec<String> {
    let lang = settings.lang;
    let mut table = vec![say!(
        lang,
        "Nível                       Jogos  Vitórias  Melhores tempos",
        "Level                      Played       Won  Best times"
    )];
    let mut stacked = Vec::new();
    for Category { level, rules, played, won, best } in categories {
        let name = name(lang, *level, *rules);
        let times: Vec<String> = best.iter().map(|&time| seconds(lang, time)).collect();
        let times = if times.is_empty() { "-".into() } else { times.join("  ") };
        table.push(format!("{name:25}{played:8}{won:10}  {times}"));
        stacked.push(name);
        stacked.push(say!(
            lang,
            "  Jogos: {played}  Vitórias: {won}",
            "  Played: {played}  Won: {won}"
        ));
        stacked.push(say!(lang, "  Tempos: {times}", "  Times: {times}"));
    }
    let fits = table.iter().all(|line| line.chars().count() <= settings.width());
    if fits || !settings.terminal { table } else { stacked }
}

/// The kept `games`, each under the number that `resume` takes.
pub fn unfinished(lang: Lang, resume: &str, games: impl Iterator<Item = Game>) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, game) in (1..).zip(games) {
        let rules = if let Origin::Dealt(deal) = game.origin { deal.rules } else { Rules::Plain };
        let name = name(lang, game.level(), rules);
        let time = seconds(lang, game.clock);
        let free = game.board().free_left();
        lines.push(say!(
            lang,
            "{number:3}  {name}, {time}, posições por abrir: {free}",
            "{number:3}  {name}, {time}, cells left to open: {free}"
        ));
    }
    if !lines.is_empty() {
        let heading = say!(
            lang,
            "Jogos pela metade, para {resume} NÚMERO:",
            "Unfinished games, for {resume} NUMBER:"
        );
        lines.splice(..0, [String::new(), heading]);
    }
    lines
}
