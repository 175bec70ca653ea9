use crate::Terminal;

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
fn ctrl_c_returns_to_the_main_screen() {
    let mut terminal = Terminal::start("batalha-naval", &std::env::temp_dir());
    terminal.answer("Jogador 1, barco: ", "\x03");
    assert!(terminal.rest().contains(LEAVE));
}
