//! What `records` lists.

use std::time::{Duration, SystemTime};

use chrono::{DateTime, Datelike, Local};

use crate::board::Level;
use crate::console::lang::{decimal, plural};
use crate::console::{Lang, Settings, say};
use crate::game::{Origin, Rules};
use crate::store::{Category, Unfinished};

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

/// The categories that were played, as a table or, where that would not fit, in a few lines each.
pub fn table(settings: Settings, categories: &[Category]) -> Vec<String> {
    let lang = settings.lang;
    let categories: Vec<_> = categories.iter().filter(|category| category.played > 0).collect();
    if categories.is_empty() {
        return vec![settings.fitted(&say!(
            lang,
            "Ainda não há recordes. Para jogar: campo-minado jogar",
            "There are no records yet. To play: campo-minado play"
        ))];
    }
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

/// The day of `time`, in the player's time zone.
fn date(lang: Lang, time: SystemTime) -> String {
    let local = DateTime::<Local>::from(time);
    let (year, month, day) = (local.year(), local.month(), local.day());
    say!(lang, "{day:02}/{month:02}/{year}", "{year}-{month:02}-{day:02}")
}

/// The unfinished `games`, each under the number that `resume` takes.
pub fn unfinished(
    lang: Lang,
    resume: &str,
    games: impl Iterator<Item = Unfinished>,
) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, Unfinished { game, last_played }) in (1..).zip(games) {
        let rules = if let Origin::Dealt(deal) = game.origin { deal.rules } else { Rules::Plain };
        let name = name(lang, game.level(), rules);
        let time = seconds(lang, game.clock);
        let free = game.board().free_left();
        let date = date(lang, last_played);
        let s = plural(free);
        let left = if free == 1 {
            "resta 1 posição".into()
        } else {
            format!("restam {free} posições")
        };
        lines.push(say!(
            lang,
            "{number:3}  {date}  {name}, {time}, {left} livre{s}",
            "{number:3}  {date}  {name}, {time}, {free} free cell{s} left"
        ));
    }
    if !lines.is_empty() {
        let heading = say!(
            lang,
            "Jogos pela metade, para {resume} NÚMERO:",
            "Unfinished games, for {resume} NUMBER:"
        );
        lines.splice(..0, [String::new(), heading]);
        lines.push(say!(
            lang,
            "Para tirar um jogo da lista, continue-o e digite desistir.",
            "To take a game off the list, resume it and type resign."
        ));
    }
    lines
}
