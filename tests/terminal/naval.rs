use rustix::process::Signal;

use crate::{Terminal, assert_fits, support};

const ENTER: &str = "\x1b[?1049h";
const LEAVE: &str = "\x1b[?1049l";

#[test]
fn fleets_are_drawn_only_on_the_alternate_screen() {
    let mut terminal = Terminal::start("batalha-naval --seed 1", &std::env::temp_dir());
    let mut written = String::new();
    for prompt in ["Jogador 1, barco: ", "Jogador 2, barco: "] {
        written += &terminal.answer(prompt, "aleatorio");
        written += &terminal.answer(prompt, "pronto");
    }
    written += &terminal.until("Jogador 1, tiro 1: ");
    let parts = written.split(LEAVE).map(|part| part.split_once(ENTER).unwrap_or((part, "")));
    let ships: Vec<_> =
        parts.map(|(main, hidden)| [main, hidden].map(|text| text.matches('#').count())).collect();
    assert_eq!(ships, [[0, 25], [0, 25], [0, 0]]);
}

#[test]
fn no_key_leaves_a_fleet_on_view() {
    let folder = tempfile::tempdir().unwrap();
    for key in ["\x03", "\x1c", "\x1a"] {
        let mut terminal = Terminal::start("batalha-naval", folder.path());
        terminal.answer("Jogador 1, barco: ", key);
        terminal.until(LEAVE);
    }
    let mut terminal = Terminal::start("batalha-naval", folder.path());
    terminal.until("Jogador 1, barco: ");
    terminal.signal(Signal::TSTP);
    terminal.until(LEAVE);
    let stopped = rustix::process::WaitOptions::UNTRACED;
    rustix::process::waitpid(Some(rustix::process::Pid::from_child(&terminal.child)), stopped)
        .unwrap();
    terminal.signal(Signal::CONT);
    assert!(terminal.until("Jogador 1, barco: ").contains(ENTER));
}

#[test]
fn a_terminal_that_cannot_hide_a_fleet_says_so_first() {
    let mut command = support::command("batalha-naval", &std::env::temp_dir());
    let written = Terminal::run(command.env("TERM", "dumb")).until("coloque sua frota");
    assert!(written.contains("nao consegue esconder") && !written.contains('\x1b'));
}

#[test]
fn a_line_of_shots_draws_one_grid_and_the_end_fits_one_screen() {
    let mut terminal =
        Terminal::start("batalha-naval --computer fácil --seed 1", &std::env::temp_dir());
    terminal.answer("barco: ", "aleatorio\npronto");
    terminal.answer("tiro 1: ", "a1 b1 zz c1");
    let written = terminal.until("tiro 4: ");
    assert_eq!([written.matches("a b c").count(), written.matches("tiro").count()], [1, 1]);
    let squares = ('a'..='j').flat_map(|col| (1..=10).map(move |row| format!("{col}{row} ")));
    terminal.send(&squares.collect::<String>());
    terminal.until("Vencedor");
    let end = terminal.rest();
    assert_fits(&end);
    assert_eq!(end.matches('#').count(), 50);
}
