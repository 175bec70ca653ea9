use std::fs;
use std::path::Path;

use expectrl::process::unix::Signal;

use crate::{Terminal, support};

const PROMPT: &str = "Proximo chute: ";
const OFFER: &str = "ou sair: ";

fn last_status(written: &str) -> String {
    written[written.rfind("Situacao").unwrap()..].lines().next().unwrap().to_owned()
}

/// Starts a game, opens a cell, and waits until that is shown.
fn started(arguments: &str, folder: &Path) -> (Terminal, String) {
    let mut terminal = Terminal::start(&format!("campo-minado play {arguments}"), folder);
    terminal.answer(PROMPT, "5 5");
    let written = terminal.until(PROMPT);
    (terminal, written)
}

/// The cells of the one kept game that hold `symbol`, as one line of guesses.
fn peek(folder: &Path, symbol: char) -> String {
    let mut paths =
        fs::read_dir(folder.join("data/games")).unwrap().map(|entry| entry.unwrap().path());
    let save = paths.find(|path| path.extension().unwrap() == "save").unwrap();
    let text = fs::read_to_string(save).unwrap();
    let rows = text.lines().filter(|line| line.starts_with(['*', '.'])).zip(1..);
    let cells = rows.flat_map(|(line, row)| {
        line.match_indices(symbol).map(move |(col, _)| format!("{row} {} ", col + 1))
    });
    cells.collect()
}

fn beginner_records(folder: &Path) -> Vec<String> {
    let table = support::command("campo-minado records", folder).output().unwrap().stdout;
    let row = String::from_utf8(table).unwrap().lines().nth(1).unwrap().to_owned();
    row.split_whitespace().skip(1).map(String::from).collect()
}

#[test]
fn a_game_survives_any_end_of_its_process() {
    for signal in [Signal::SIGINT, Signal::SIGHUP, Signal::SIGKILL] {
        let folder = tempfile::tempdir().unwrap();
        let (mut terminal, before) = started("expert --seed 1", folder.path());
        terminal.0.get_process_mut().kill(signal).unwrap();
        terminal.0.get_process().wait().unwrap();

        let mut terminal =
            Terminal::start("campo-minado play --resume --color never", folder.path());
        let after = terminal.answer(PROMPT, "desfazer");
        assert_eq!(last_status(&after), last_status(&before));
        assert!(before.contains("\x1b[") && !after.contains("restam 381"));
        assert!(terminal.until(PROMPT).contains("restam 381"));
    }
}

#[test]
fn two_terminals_keep_two_games() {
    let folder = tempfile::tempdir().unwrap();
    let games = ["--seed 1", "--seed 3"].map(|seed| started(seed, folder.path()));
    let mut screens = games.map(|(mut terminal, written)| {
        terminal.send("sair");
        terminal.0.get_process().wait().unwrap();
        last_status(&written)
    });
    let mut resumed = [(); 2].map(|()| {
        let mut terminal = Terminal::start("campo-minado play --resume", folder.path());
        (last_status(&terminal.until(PROMPT)), terminal)
    });
    screens.sort();
    resumed.sort_by(|a, b| a.0.cmp(&b.0));
    assert_ne!(screens[0], screens[1]);
    assert_eq!(resumed.map(|game| game.0), screens);
}

#[test]
fn only_fresh_boards_count_and_only_unaided_wins_set_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    // The board is random. A flag gets it kept, and so readable, without ending the game.
    let mut terminal = Terminal::start("campo-minado play --start any", folder);
    let mut round = |prompt, commands: &[&str], symbol| {
        terminal.answer(prompt, if prompt == OFFER { "novo" } else { "" });
        for command in ["m 1 1", "m 1 1"].iter().chain(commands) {
            terminal.answer(PROMPT, command);
        }
        terminal.until(PROMPT);
        terminal.send(&peek(folder, symbol));
        terminal.until("Digite novo")
    };
    assert!(round(PROMPT, &[], '*').contains("Risco de"));
    assert_eq!(beginner_records(folder), ["1", "0", "-"]);
    for help in [&["dica"][..], &["prob"], &["m 1 1", "desfazer"]] {
        assert!(round(OFFER, help, '.').contains("Parabens"));
    }
    assert_eq!(beginner_records(folder), ["4", "3", "-"]);
    assert!(round(OFFER, &[], '.').contains("Novo recorde"));
    let records = beginner_records(folder);
    assert_eq!([&records[0], &records[1], &records[3]], ["5", "4", "s"]);

    let (mut seeded, _) = started("--seed 3", folder);
    seeded.send("2 4");
    seeded.answer(OFFER, "desfazer");
    assert!(seeded.until(PROMPT).contains("restam 12"));
    assert_eq!(beginner_records(folder), records);
}
