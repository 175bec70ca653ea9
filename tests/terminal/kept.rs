//! Kept games and records.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rustix::process::Signal;

use crate::{OFFER, PROMPT, Terminal, support};

/// The last status line, without its clock.
fn last_status(written: &str) -> String {
    let status = &written[written.rfind("Situação").unwrap()..];
    status[..status.find("  Tempo").unwrap()].to_owned()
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

/// The figures in the first row of the records. There are none if no game has counted.
fn first_records(folder: &Path) -> Vec<String> {
    let table = support::command("campo-minado records", folder).output().unwrap().stdout;
    let row = String::from_utf8(table).unwrap().lines().nth(1).unwrap_or_default().to_owned();
    row.split_whitespace().skip(1).map(String::from).collect()
}

#[test]
fn a_game_survives_any_end_of_its_process() {
    // Under `nohup`, the game would inherit an ignored hang-up. A handled one is not inherited.
    signal_hook::flag::register(Signal::HUP.as_raw(), Arc::new(AtomicBool::new(false))).unwrap();
    for signal in [Signal::TERM, Signal::HUP, Signal::KILL] {
        let folder = tempfile::tempdir().unwrap();
        let (mut terminal, before) = started("expert --seed 1", folder.path());
        terminal.signal(signal);
        terminal.rest();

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
        assert!(terminal.rest().contains("jogar --continuar"));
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

/// Starts a random game and, with a flag, gets it kept and so readable.
fn fresh(folder: &Path) -> Terminal {
    let mut terminal = Terminal::start("campo-minado play --start any", folder);
    terminal.until(PROMPT);
    terminal.screen("m 1 1 1 1", PROMPT);
    terminal
}

#[test]
fn only_an_unaided_win_sets_a_time_and_the_others_say_why() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    assert!(fresh(folder).screen(&peek(folder, '*'), OFFER).contains("BOOOOOOOM"));
    assert_eq!(first_records(folder), ["1", "0", "-"]);
    let helps = ["dica", "prob", "m 1 1; desfazer", "salvar \"my game\""];
    for (help, cause) in helps.into_iter().zip(["ajuda", "ajuda", "ajuda", "arquivo"]) {
        let mut terminal = fresh(folder);
        terminal.screen(help, PROMPT);
        let screen = terminal.screen(&peek(folder, '.'), OFFER);
        assert!(screen.split_once("Sem recorde de tempo").unwrap().1.contains(cause), "{screen}");
    }
    assert!(folder.join("my game").is_file());
    assert_eq!(first_records(folder), ["5", "4", "-"]);
    assert!(fresh(folder).screen(&peek(folder, '.'), OFFER).contains("Novo recorde"));
    let records = first_records(folder);
    assert_eq!([&records[0], &records[1], &records[3]], ["6", "5", "s"]);

    let (mut seeded, _) = started("--seed 3", folder);
    seeded.screen("2 4", OFFER);
    assert!(seeded.screen("desfazer", PROMPT).contains("restam 12"));
    assert_eq!(first_records(folder), records);
}

#[test]
fn a_resumed_game_sets_no_time_and_one_lost_through_a_pipe_is_no_win() {
    for (lost_in_a_pipe, records) in [(false, &["1", "1", "-"][..]), (true, &[])] {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let mut terminal = fresh(folder);
        terminal.send("\x03");
        assert!(terminal.rest().contains("jogar --continuar"));
        if lost_in_a_pipe {
            let piped = support::command("campo-minado play --resume", folder);
            assert_cmd::Command::from_std(piped).write_stdin(peek(folder, '*')).assert().success();
        }
        let mut terminal = Terminal::start("campo-minado play --resume", folder);
        terminal.until(PROMPT);
        assert!(terminal.screen(&peek(folder, '.'), OFFER).contains("Sem recorde de tempo"));
        assert_eq!(first_records(folder), records);
    }
}

#[test]
fn only_a_move_takes_a_slot_and_a_new_game_keeps_the_one_left() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("named"), include_str!("../fixtures/v1.save")).unwrap();
    let mut terminal = Terminal::start("campo-minado play --resume named", folder);
    terminal.answer(PROMPT, "dica");
    terminal.answer(PROMPT, "sair");
    terminal.rest();
    assert!(!folder.join("data").exists());

    let (mut terminal, left) = started("--seed 1", folder);
    assert!(terminal.screen("novo", PROMPT).contains("restam 71"));
    let mut other = Terminal::start("campo-minado play", folder);
    assert!(other.until(PROMPT).contains("Há um jogo pela metade"));
    let mut resumed = Terminal::start("campo-minado play --resume", folder);
    assert_eq!(last_status(&resumed.until(PROMPT)), last_status(&left));
}

#[test]
fn a_name_is_the_rest_of_the_line_and_generate_replaces_no_saved_game() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let (mut terminal, _) = started("--seed 1", folder);
    terminal.screen("salvar jogo #1", PROMPT);
    terminal.screen("salvar jogo #2", PROMPT);
    let saved = fs::read(folder.join("jogo #1")).unwrap();
    let line = "campo-minado generate beginner --output \"jogo #1\"";
    let refusal = support::command(line, folder).output().unwrap().stderr;
    assert!(String::from_utf8(refusal).unwrap().contains("a saved game, which would be lost"));
    assert_eq!(fs::read(folder.join("jogo #1")).unwrap(), saved);
    assert!(folder.join("jogo #2").is_file());
}

#[test]
fn a_script_keeps_a_game_only_when_it_asks_to() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let piped = |script: &str| {
        let command = support::command("campo-minado play --seed 1 --lang en", folder);
        assert_cmd::Command::from_std(command).write_stdin(script).output().unwrap().stdout
    };
    let said = piped("5 5\nsave joão.txt\nnew\nf 1 1\n");
    assert!(String::from_utf8(said).unwrap().contains("saved to joão.txt"));
    assert!(!folder.join("data").exists());
    piped("5 5\nsave\n");
    assert_eq!(fs::read_dir(folder.join("data/games")).unwrap().count(), 1);
}

/// Two terminals at once each start a game and are killed: at a prompt, as they take the line that
/// ends the game, or once they have shown its end.
#[test]
#[cfg(target_os = "linux")]
fn killed_games_all_resume_and_each_counts_once() {
    const ROUNDS: usize = 6;
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let start = |line: &str| Terminal::start(line, folder);
    for round in 0..ROUNDS {
        let mut pair = [(); 2].map(|()| fresh(folder));
        if let Some(awaited) = [None, Some("1-9 1-9"), Some(OFFER)][round % 3] {
            pair.iter_mut().for_each(|terminal| terminal.send("1-9 1-9"));
            pair.iter_mut().for_each(|terminal| _ = terminal.until(awaited));
        }
        pair.iter().for_each(|terminal| terminal.signal(Signal::KILL));
        pair.iter_mut().for_each(|terminal| _ = terminal.rest());
    }
    let waiting = || {
        let paths = fs::read_dir(folder.join("data/games")).unwrap().flatten();
        paths
            .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "save"))
            .count()
    };
    while waiting() > 0 {
        let resumed = (0..waiting().min(2)).map(|_| start("campo-minado play --resume"));
        let mut terminals: Vec<Terminal> = resumed.collect();
        terminals.iter_mut().for_each(|terminal| _ = terminal.answer(PROMPT, "1-9 1-9"));
        terminals.iter_mut().for_each(|terminal| _ = terminal.until("ou sair: "));
    }
    assert_eq!(first_records(folder)[0], (2 * ROUNDS).to_string());
}

#[test]
fn a_game_stays_until_its_result_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut terminal = fresh(folder);
    fs::write(folder.join("data/results"), "in the way").unwrap();
    assert!(terminal.screen(&peek(folder, '.'), OFFER).contains("não entrou nos recordes"));
    terminal.send("sair");
    terminal.rest();
    fs::remove_file(folder.join("data/results")).unwrap();
    assert!(
        Terminal::start("campo-minado play --resume", folder).until(OFFER).contains("Parabéns")
    );
    assert_eq!(first_records(folder), ["1", "1", "-"]);
    assert_eq!(fs::read_dir(folder.join("data/games")).unwrap().count(), 0);
}

#[test]
fn the_records_list_every_unfinished_game_and_each_still_counts() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut older = fresh(folder);
    let free = peek(folder, '.');
    older.send("sair");
    older.rest();
    let kept = fs::read_dir(folder.join("data/games")).unwrap().next().unwrap().unwrap();
    fs::File::open(kept.path()).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let (mut newer, _) = started("expert --seed 1", folder);
    newer.send("sair");
    newer.rest();

    let list = Terminal::start("campo-minado recordes", folder).rest();
    let line_of = |number| list.lines().find(|line| line.starts_with(number)).unwrap();
    assert!(
        line_of("  1  ").contains("  difícil") && line_of("  2  ").contains("  fácil"),
        "{list}"
    );
    assert!(
        Terminal::start("campo-minado jogar --continuar 3", folder).rest().contains("number 3")
    );
    let mut resumed = Terminal::start("campo-minado jogar --continuar 2", folder);
    assert!(resumed.until(PROMPT).contains("Há outro jogo pela metade"));
    resumed.screen(&free, OFFER);
    assert_eq!(first_records(folder), ["1", "1", "-"]);
}

#[test]
fn a_bare_chord_keeps_the_record_and_an_undone_loss_says_why_it_has_none() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut terminal = fresh(folder);
    let (mines, free) = (peek(folder, '*'), peek(folder, '.'));
    let numbers: Vec<&str> = free.split_whitespace().collect();
    let moves: String = numbers.chunks(2).map(|cell| format!("a {} v ", cell.join(" "))).collect();
    let line = format!("m {mines}{moves}");
    assert!(terminal.screen(&line, OFFER).contains("Novo recorde"));

    let mut terminal = fresh(folder);
    let (mines, free) = (peek(folder, '*'), peek(folder, '.'));
    terminal.screen(&mines, OFFER);
    terminal.screen("desfazer", PROMPT);
    assert!(terminal.screen(&free, OFFER).contains("já tinha terminado"));
}

#[test]
fn a_hint_on_an_open_cell_is_no_help_and_reading_is_none() {
    let folder = tempfile::tempdir().unwrap();
    let (mut terminal, _) = started("--seed 3", folder.path());
    let is_assisted = |terminal: &mut Terminal, line: &str| {
        terminal.screen(&format!("{line}; salvar jogo"), PROMPT);
        fs::read_to_string(folder.path().join("jogo")).unwrap().contains("assisted true")
    };
    assert!(!is_assisted(&mut terminal, "dica 2 3; proxima; ler 1 1; marca 1 2"));
    assert!(is_assisted(&mut terminal, "dica 1 1"));
    assert!(terminal.screen("novo", PROMPT).contains("restam 71"));
}

#[test]
fn an_unfinished_game_is_announced_once_and_can_be_put_away() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let listing = || support::command("campo-minado records", folder).output().unwrap().stdout;
    drop(started("expert", folder));
    let first_screens =
        [(); 2].map(|()| Terminal::start("campo-minado play", folder).until(PROMPT));
    assert_eq!(first_screens.map(|screen| screen.contains("pela metade")), [true, false]);
    let year = chrono::Datelike::year(&chrono::Local::now());
    assert!(String::from_utf8(listing()).unwrap().contains(&format!("/{year}  dificil")));

    let mut terminal = Terminal::start("campo-minado play --resume 1", folder);
    terminal.answer(PROMPT, "desistir");
    terminal.until(OFFER);
    assert!(!String::from_utf8(listing()).unwrap().contains("pela metade"));
    assert_eq!(first_records(folder), ["1", "0", "-"]);
}
