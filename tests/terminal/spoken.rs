//! Whole games from the words alone.

use crate::{OFFER, PROMPT, Terminal, support};

/// The line editor moves along its own line, and nothing else may be drawn or coloured.
fn assert_only_words(written: &str) {
    let escapes = written.split('\x1b').skip(1);
    let mut commands = escapes.filter_map(|escape| escape.chars().find(char::is_ascii_alphabetic));
    assert!(commands.all(|command| "KChl".contains(command)), "{written:?}");
    assert!(!written.contains(['|', '#']) && !written.contains(". ."), "{written}");
}

/// Types a line, and gives what follows, as it was written.
fn plain_reply(terminal: &mut Terminal, line: &str, prompt: &str) -> String {
    terminal.send(line);
    let written = terminal.until(prompt);
    assert_only_words(&written);
    written
}

/// Types a line, and returns the answer, at a prompt whose line editor writes the line back.
fn reply(terminal: &mut Terminal, line: &str, prompt: &str) -> String {
    plain_reply(terminal, line, "\n");
    let written = terminal.until(prompt);
    assert_only_words(&written);
    written
}

#[test]
fn a_beginner_game_is_won_by_ear_and_each_move_takes_three_lines_at_most() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = support::command("campo-minado jogar --sem-chute --seed 2", folder.path());
    let mut terminal = Terminal::run(command.env("CAMPO_MINADO_SPOKEN", "1"));
    assert_only_words(&terminal.until(PROMPT));
    let ending = loop {
        let hint = reply(&mut terminal, "dica", PROMPT);
        let cell = &hint[hint.find('(').unwrap()..=hint.find(')').unwrap()];
        terminal.send(cell);
        terminal.until("\n");
        let first = terminal.until("\n");
        if first.contains("Parabéns") {
            break terminal.until(OFFER);
        }
        let news = first + &terminal.until(PROMPT);
        assert_only_words(&news);
        assert!(news.starts_with(&format!("{cell}: ")) && news.lines().count() <= 3 + 1, "{news}");
    };
    assert_only_words(&ending);
    assert!(reply(&mut terminal, "", OFFER).contains("Restam 0"));
    assert!(reply(&mut terminal, "revisar", OFFER).contains("Erros: nenhum"));
}

#[test]
fn enter_and_anterior_go_from_number_to_number_and_a_loss_tells_the_mines() {
    let folder = tempfile::tempdir().unwrap();
    let line = "campo-minado jogar --falado --seed 3 --first 5,5";
    let mut terminal = Terminal::start(line, folder.path());
    terminal.until(PROMPT);
    let [first, second] = [""; 2].map(|line| reply(&mut terminal, line, PROMPT));
    assert!(first.contains("Fechada") && first != second);
    assert_eq!(reply(&mut terminal, "anterior", PROMPT), first);
    assert_eq!(reply(&mut terminal, "proxima", PROMPT), second);
    assert_ne!(reply(&mut terminal, "\x1b[A", PROMPT), second);
    assert!(reply(&mut terminal, "coluna", PROMPT).contains("como em coluna 5"));

    reply(&mut terminal, "1 2", OFFER);
    assert!(reply(&mut terminal, "ler 1 2", OFFER).contains("(1, 2): mina que explodiu"));
    assert!(reply(&mut terminal, "ler 2 4", OFFER).contains("(2, 4): mina."));
    assert!(reply(&mut terminal, "linha 2", OFFER).contains("coluna 4, mina"));
}

#[test]
fn the_classic_game_ignores_the_variable() {
    let folder = tempfile::tempdir().unwrap();
    let written = |spoken: &str| {
        let mut command = support::command("campo-minado --seed 1", folder.path());
        command.env("CAMPO_MINADO_SPOKEN", spoken);
        assert_cmd::Command::from_std(command).write_stdin("4 4 2 1 1\ndica\n").output().unwrap()
    };
    assert_eq!(written("1"), written(""));
}

#[test]
fn a_review_is_followed_by_ear() {
    let folder = tempfile::tempdir().unwrap();
    let line = "campo-minado jogar --falado --seed 3 --first 5,5";
    let mut terminal = Terminal::start(line, folder.path());
    terminal.until(PROMPT);
    reply(&mut terminal, "1 2", OFFER);
    assert!(reply(&mut terminal, "revisar", "ajuda) ").contains("Jogada 2 de 2"));
    assert!(reply(&mut terminal, "dica", "sair: ").contains("Resposta:"));
    assert!(reply(&mut terminal, "", "sair: ").contains("Sobre a sua jogada"));
    assert!(reply(&mut terminal, "", OFFER).contains("Erros: 1"));
}

#[test]
fn a_naval_game_is_finished_by_ear_and_no_question_gives_a_ship_away() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start("batalha-naval --falado --seed 1", folder.path());
    for _ in 0..2 {
        terminal.answer("barco: ", "aleatorio");
        terminal.answer("barco: ", "pronto");
    }
    terminal.until("tiro 1: ");
    for question in ["ler a1", "linha 1", "linha 10", "coluna a", "coluna j", "situacao", ""] {
        let said = plain_reply(&mut terminal, question, "tiro 1: ");
        assert!(!said.contains("barco") && !said.contains("inválida"), "{said}");
    }
    for _ in 0..2 {
        let mut lists = 0;
        loop {
            let hint = plain_reply(&mut terminal, "dica", "\n");
            terminal.until(": ");
            let said = plain_reply(&mut terminal, hint.split_whitespace().last().unwrap(), "\n");
            if said.contains("afundado") {
                lists += 1;
                if terminal.until("\n").contains("Frota afundada") {
                    break;
                }
            }
            let before_the_prompt = terminal.until(", tiro ") + &terminal.until(": ");
            assert!(!before_the_prompt.contains("Falta afundar"), "{before_the_prompt}");
        }
        assert_eq!(lists, 11);
        if terminal.until("Jogador ").contains("Vencedor") {
            return assert_only_words(&terminal.rest());
        }
        terminal.until("tiro 1: ");
    }
    panic!("the game has no winner");
}

#[test]
fn auto_is_told_in_three_lines_and_enter_never_gives_a_review_away() {
    const QUESTION: &str = "ou ajuda) ";
    let folder = tempfile::tempdir().unwrap();
    let line = "campo-minado jogar medio --seed 4 --first 8,8 --falado";
    let mut terminal = Terminal::start(line, folder.path());
    terminal.until(PROMPT);
    let told = reply(&mut terminal, "auto", PROMPT);
    assert!(told.contains("Abriu") && told.contains("Marcou"), "{told}");
    assert_eq!(told.matches('\n').count(), 3, "{told}");
    reply(&mut terminal, "desfazer", PROMPT);
    reply(&mut terminal, "7 13", OFFER);
    reply(&mut terminal, "revisar", QUESTION);
    let [first, second] = [(); 2].map(|()| reply(&mut terminal, "", QUESTION));
    assert!(first != second && first.contains("Fechada") && !first.contains("Resposta"), "{first}");
}
