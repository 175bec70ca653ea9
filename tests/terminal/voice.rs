//! What the games say, on a terminal and off one.

use std::io::Write;
use std::path::Path;

use crate::{OFFER, PROMPT, Terminal, assert_fits, support};

fn playing(arguments: &str, folder: &Path) -> Terminal {
    let mut terminal = Terminal::start(&format!("campo-minado jogar {arguments}"), folder);
    terminal.until(PROMPT);
    terminal
}

#[test]
fn accents_are_for_terminals_that_show_them_and_never_for_the_classic_game() {
    let folder = tempfile::tempdir().unwrap();
    let prompt = |line: &str, variable: &str, value: &str| {
        let mut command = support::command(line, folder.path());
        !Terminal::run(command.env(variable, value)).until("ximo chute: ").is_ascii()
    };
    assert!(prompt("campo-minado jogar", "TERM", "xterm"));
    assert!(!prompt("campo-minado jogar", "TERM", "dumb"));
    assert!(!prompt("campo-minado jogar", "LC_ALL", "pt_BR.ISO-8859-1"));
    std::fs::write(folder.path().join("board"), "*..").unwrap();
    assert!(!prompt("campo-minado --board board", "TERM", "xterm"));
}

#[test]
fn the_rules_fit_a_screen_and_the_first_screen_and_the_help_name_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start("campo-minado jogar", folder.path());
    assert!(terminal.until(PROMPT).contains("regras"));
    assert!(terminal.screen("ajuda", PROMPT).contains("regras"));
    let rules = terminal.screen("regras", PROMPT);
    assert_fits(&rules);
    assert!(rules.contains("Para ganhar") && rules.contains(" | "));
}

#[test]
fn a_hinted_guess_says_why_it_is_not_the_safest_and_is_not_blamed() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = playing("médio --seed 136 --start any", folder.path());
    terminal.screen("1 1 3 3", PROMPT);
    let hint = terminal.screen("dica", PROMPT);
    assert!(hint.contains("arrisque (1, 16)") && hint.contains("Em (1, 3) o risco"), "{hint}");
    assert!(terminal.screen("1 16", OFFER).contains("(1, 16) era o melhor chute"));
    let review = terminal.screen("revisar", OFFER);
    assert!(review.contains("Erros: nenhum") && review.contains("Dicas usadas: 1"), "{review}");
}

#[test]
fn a_lost_chord_names_the_wrong_flag_and_a_bare_review_finds_that_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = playing("--seed 11 --first 5,5", folder.path());
    let ending = terminal.screen("m 2 2; v 2 3", OFFER);
    assert!(ending.contains("A marca em (2, 2) estava errada") && ending.contains("2 jogadas"));
    let review = support::command("campo-minado revisar", folder.path()).output().unwrap().stdout;
    assert!(String::from_utf8(review).unwrap().starts_with("Jogada 2 de 2: v 2 3"));
}

#[test]
fn a_range_only_adds_flags_and_slips_name_their_cause() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = playing("--seed 11 --first 5,5", folder.path());
    assert!(terminal.screen("m 1 9; m 1-2 9", PROMPT).contains("Minas restantes: 8"));
    assert!(terminal.screen("m", PROMPT).contains("como em m 3 5"));
    assert!(terminal.screen("m 1-999 1-999", PROMPT).contains("no máximo 10000 posições"));
}

#[test]
fn forty_columns_hold_every_line_and_part_no_coordinate() {
    let folder = tempfile::tempdir().unwrap();
    let command = support::command("campo-minado jogar medio --seed 1 --first 8,8", folder.path());
    let mut terminal = Terminal::with_columns(&command, 40);
    let mut written = anstream::adapter::strip_str(&terminal.until(PROMPT)).to_string();
    for line in ["dica", "pista", "prob", "ajuda", "regras"] {
        written += &format!("\n{}", terminal.screen(line, PROMPT));
    }
    let records = support::command("campo-minado recordes", folder.path());
    written += &format!("\n{}", Terminal::with_columns(&records, 40).rest());
    for line in written.lines() {
        let is_parted = line.rsplit_once('(').is_some_and(|(_, rest)| {
            rest.strip_suffix(',').is_some_and(|row| row.parse::<usize>().is_ok())
        });
        assert!(line.chars().count() <= 40 && !is_parted, "{line}");
    }
}

#[test]
fn a_line_with_a_byte_that_cannot_be_read_is_no_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = playing("--seed 11 --start any", folder.path());
    terminal.pty.write_all(b"f ").unwrap();
    terminal.until("f ");
    terminal.pty.write_all(b"\xE7 ").unwrap();
    terminal.until("Entrada inválida");
    terminal.until(PROMPT);
    assert!(terminal.screen("1 1", PROMPT).contains("Entrada inválida"));
    assert!(terminal.screen("tabuleiro", PROMPT).contains("restam 71"));
}

#[test]
fn a_drill_shows_its_pattern_first_and_takes_help() {
    let folder = tempfile::tempdir().unwrap();
    let question = "ou ajuda) ";
    let mut terminal = Terminal::start("campo-minado treinar grupo --seed 5", folder.path());
    let lesson = terminal.answer("digite sair: ", "");
    assert_fits(&lesson);
    assert!(lesson.contains("Nova técnica: grupo") && lesson.contains("Neste exemplo"));
    terminal.until(question);
    assert!(terminal.screen("ajuda", question).contains("mostra a resposta"));
}

#[test]
fn a_narrow_screen_loses_no_step_of_a_short_proof() {
    let folder = tempfile::tempdir().unwrap();
    let command = support::command("campo-minado treinar 1-2 --seed 5", folder.path());
    let mut terminal = Terminal::with_columns(&command, 40);
    terminal.answer("digite sair: ", "");
    terminal.answer("ou ajuda) ", "1 1");
    terminal.answer("ver a resposta", "1 1");
    let answer = terminal.until("digite sair: ");
    assert!(answer.contains("O 2 em (4, 6) precisa") && !answer.contains("..."), "{answer}");
}
