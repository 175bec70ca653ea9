//! Typing moves, and reading the screen.

use campo_minado::{Layout, Position};

use crate::{OFFER, PROMPT, Terminal, assert_fits, support};

const EXPERT: &str = "campo-minado jogar difícil --seed 2 --start any";

fn expert_cells(mined: bool) -> Vec<String> {
    let layout = Layout::from_seed("expert".parse().unwrap(), 2);
    let cells =
        layout.level().size().cells().filter(|&cell| layout.number(cell).is_none() == mined);
    cells.map(|cell| format!("{} {}", cell.row, cell.col)).collect()
}

#[test]
fn every_expert_screen_fits_and_a_line_of_moves_draws_one_board() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(EXPERT, folder.path());
    assert_fits(&terminal.until(PROMPT));
    let free = expert_cells(false);
    let screen = terminal.screen(&free[..200].join("  "), PROMPT);
    assert_fits(&screen);
    assert!(screen.starts_with("Situação") && screen.matches("Situação").count() == 1);
    let position: Position = screen.parse().unwrap();
    assert_eq!(position.mines(), 99);
    let [again, once_more] = ["", "tabuleiro"].map(|line| terminal.screen(line, PROMPT));
    assert_eq!(again.replace("Tempo 200 s", "Tempo 201 s"), once_more);
    assert!(terminal.screen("situacao", PROMPT).contains("\nTempo 202 s.\n"));

    assert_fits(&terminal.screen(&expert_cells(true)[70], OFFER));
    assert!(terminal.screen("talvez", OFFER).starts_with("Entrada inválida"));
    terminal.screen("desfazer", PROMPT);
    let last = terminal.screen(&free[200..].join(" "), OFFER);
    assert_fits(&last);
    assert!(last.contains("Parabéns") && last.contains("Tempo") && !last.contains("3BV"));
    assert!(terminal.screen("sim", PROMPT).contains("restam 381"));
}

#[test]
fn flags_and_one_bare_chord_win_a_game() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board"), "..*..*..\n........\n").unwrap();
    let mut terminal = Terminal::start("campo-minado play --board board", folder.path());
    terminal.until(PROMPT);
    let ending = terminal.screen("abrir 1 1; m1 3 1 6; v", OFFER);
    assert!(ending.contains("Parabéns") && ending.contains("2 jogadas"), "{ending}");
    terminal.send("não");
    assert!(terminal.rest().contains("Jogo encerrado"));
}

#[test]
fn a_board_that_fits_gets_whole_column_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start("campo-minado play medio --seed 1", folder.path());
    terminal.until(PROMPT);
    let screen = terminal.screen("8 8", PROMPT);
    assert!(screen.contains(" 9 10 11 12 13 14 15 16\n"), "{screen}");
    assert_eq!(screen.parse::<Position>().unwrap().size().cols(), 16);
}

#[test]
fn arrows_recall_and_edit_and_lines_typed_ahead_are_not_lost() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start("campo-minado play", folder.path());
    terminal.answer(PROMPT, "m 1 1\nm 1 2\n\x1b[A\x1b[D\x1b[D\x7f3\nsair");
    assert!(terminal.rest().contains("Minas restantes: 7"));
}

#[test]
fn automatic_colour_follows_the_environment() {
    let folder = tempfile::tempdir().unwrap();
    let cases: [(&[(&str, &str)], bool); 7] = [
        (&[("TERM", "xterm")], true),
        (&[("TERM", "dumb")], false),
        (&[("CLICOLOR", "0")], false),
        (&[("NO_COLOR", "1")], false),
        (&[("TERM", "dumb"), ("CLICOLOR", "1")], true),
        (&[("TERM", "dumb"), ("CI", "true")], true),
        (&[("NO_COLOR", "1"), ("CLICOLOR_FORCE", "1"), ("CI", "true")], false),
    ];
    for (variables, coloured) in cases {
        let mut command = support::command("campo-minado play --seed 1 --first 5,5", folder.path());
        let written = Terminal::run(command.envs(variables.iter().copied())).until("ximo chute: ");
        assert_eq!(written.contains("\x1b[38;5;"), coloured, "{variables:?}");
    }
    let mut piped = support::command("campo-minado play --seed 1 --first 5,5", folder.path());
    assert!(piped.env("CLICOLOR_FORCE", "1").output().unwrap().stdout.contains(&0x1b));
}

#[test]
fn a_proof_that_does_not_fit_is_left_whole_for_the_asking() {
    let folder = tempfile::tempdir().unwrap();
    let line = "campo-minado jogar facil --seed 5890280096 --first 5,5";
    let piped = assert_cmd::Command::from_std(support::command(line, folder.path()))
        .write_stdin("3 4\n")
        .output()
        .unwrap();
    let steps = String::from_utf8(piped.stdout).unwrap().matches("Logo,").count();
    assert!(steps >= 4);

    let mut terminal = Terminal::start(line, folder.path());
    terminal.until(PROMPT);
    let ending = terminal.screen("3 4", OFFER);
    assert_fits(&ending);
    assert!(ending.contains("Para ver a prova: dica") && !ending.contains("Logo"), "{ending}");
    assert_eq!(terminal.screen("dica", OFFER).matches("Logo,").count(), steps);
}

#[test]
fn the_proof_of_an_expert_loss_fits_the_screen_with_the_numbers_that_it_names() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start(EXPERT, folder.path());
    terminal.until(PROMPT);
    terminal.screen(&expert_cells(false)[..150].join("  "), PROMPT);
    let mut proofs = 0;
    for mine in &expert_cells(true)[..45] {
        assert_fits(&terminal.screen(mine, OFFER));
        let proof = terminal.screen("dica", OFFER);
        assert_fits(&proof);
        for named in proof.split("O ").filter_map(|text| text.get(1..)?.strip_prefix(" em (")) {
            let (row, _) = named.split_once(',').unwrap();
            let line = proof.lines().find(|line| line.starts_with(&format!("{row:>6}:")));
            assert!(line.is_some_and(|line| line.contains('[')), "{proof}");
            proofs += 1;
        }
        terminal.screen("desfazer", PROMPT);
    }
    assert!(proofs >= 45);
}

#[test]
fn the_last_prompt_leads_to_a_retry_a_drill_the_records_and_another_size() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start("campo-minado jogar dificil", folder.path());
    terminal.until(PROMPT);
    let board =
        |screen: String| screen[screen.find('\n').unwrap()..screen.rfind('+').unwrap()].to_owned();
    let first = board(terminal.screen("8 8", PROMPT));
    let ending = terminal.screen("desistir", OFFER);
    assert_eq!(
        ending.lines().filter(|line| line.contains('|')).collect::<String>().matches('*').count(),
        99
    );
    let records = terminal.screen("recordes", OFFER);
    let rows: Vec<Vec<&str>> =
        records.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!((rows.len(), &rows[1][..]), (3, &["difícil", "1", "0", "-"][..]), "{records}");

    assert!(terminal.screen("campo-minado treinar 1-2", "sair: ").contains("técnica: 1-2"));
    assert!(terminal.screen("sair", OFFER).contains("campo-minado treinar 1-2\n"));
    let rows_of = |board: &str| board.lines().filter(|line| line.contains('|')).collect::<String>();
    assert_eq!(rows_of(&board(terminal.screen("reiniciar", PROMPT))), rows_of(&first));
    terminal.screen("desistir", OFFER);
    assert_eq!(terminal.screen("recordes", OFFER), records);
    assert!(terminal.screen("novo 2x2/4", OFFER).starts_with("Entrada inválida"));
    assert!(terminal.screen("novo médio", PROMPT).contains("restam 216"));
}

#[test]
fn notices_never_take_the_place_of_the_column_numbers() {
    let folder = tempfile::tempdir().unwrap();
    for size in ["medio", "medio", "dificil", "18x16/40"] {
        let line = format!("campo-minado jogar {size} --justo --first 8,8 --color never");
        let mut terminal = Terminal::start(&line, folder.path());
        let screen = terminal.answer(PROMPT, "sair");
        terminal.rest();
        let is_numbers =
            |line: &str| line.contains('5') && line.chars().all(|c| " 0123456789".contains(c));
        assert!(screen.lines().rev().take(24).any(is_numbers), "{screen}");
    }
    let resumed = Terminal::start("campo-minado jogar --continuar", folder.path()).until(PROMPT);
    assert!(!resumed.contains("Jogo justo"));
}

#[test]
fn enter_never_gives_up_a_drill_and_a_wrong_answer_has_a_second_try() {
    const QUESTION: &str = "ou ajuda) ";
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::start("campo-minado treinar --seed 1", folder.path());
    terminal.answer("sair: ", "");
    terminal.until(QUESTION);
    let again = terminal.screen("", QUESTION);
    assert!(again.starts_with("Treino 1 de") && !again.contains("Resposta"), "{again}");
    assert_eq!(terminal.screen("tabuleiro", QUESTION), again);
    let mine = again.lines().find_map(|line| {
        let (row, cells) = line.split_once('|')?;
        Some(format!("{row} {}", cells.find('F')? / 2 + 1))
    });
    let mine = mine.unwrap();
    let first = terminal.screen(&mine, QUESTION);
    assert!(first.contains("Tente mais uma vez") && !first.contains("Resposta"), "{first}");
    assert!(terminal.screen(&mine, "sair: ").contains("Resposta"));
}
