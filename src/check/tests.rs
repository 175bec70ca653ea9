use std::io::{self, Read};

use proptest::prelude::*;
use student::Bug;

use super::*;
use crate::board::{Cell, Layout};
use crate::classic::{self, ask_level};
use crate::console::text::harmless;
use crate::console::{Console, Lang, Settings};
use crate::entry::Answers;
use crate::game::{Game, Origin};
use crate::random::Random;
use crate::testing::{layout, layouts, noise, seeded, some_of};

pub mod student;

const PIECES: &[&str] = &["\n", "|", "+--+", " 1", " .", "-1", "é", ":", "Proximo chute: ", "BOOM"];

/// Our own game on `layout`.
fn ours(layout: &Layout, script: &str, settings: Settings) -> String {
    let mut input = script.as_bytes();
    let mut out = Vec::new();
    let mut answers = Answers::default();
    let mut console = Console::new(&mut input, &mut out, settings);
    ask_level(&mut console, &mut answers).unwrap();
    let mut game = Game::new(layout.clone(), Origin::Listed);
    classic::play(&mut console, &mut answers, &mut game).unwrap();
    String::from_utf8(out).unwrap()
}

/// Mostly free cells in random order, so that games go far, with repeats, slips and a few mines.
fn guesses(layout: &Layout, seed: u64) -> Vec<Cell> {
    let size = layout.size();
    let mut random = Random::new(seed);
    let mut cells: Vec<Cell> = size
        .cells()
        .filter(|&cell| layout.number(cell).is_some() || seed.is_multiple_of(3))
        .collect();
    cells.extend([Cell::new(0, 1), Cell::new(1, size.cols() + 1), cells[0]]);
    random.shuffle(&mut cells);
    cells.truncate(if seed.is_multiple_of(4) { random.below(cells.len()) } else { cells.len() });
    cells
}

fn script(layout: &Layout, guesses: &[Cell]) -> String {
    let set_up =
        format!("{}\n{}\n{}\n", layout.size().rows(), layout.size().cols(), layout.level().mines());
    guesses.iter().fold(set_up, |script, cell| script + &format!("{} {}\n", cell.row, cell.col))
}

fn check(output: impl Read, script: Option<&[u8]>, strict: bool) -> io::Result<Report> {
    Ok(super::check(output, script, strict)?.remove(0))
}

fn judge(output: &str, script: Option<&str>) -> Report {
    check(output.as_bytes(), script.map(str::as_bytes), false).unwrap()
}

fn broken(report: &Report) -> Vec<Rule> {
    report.faults.iter().map(|fault| fault.kind.rule()).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn our_own_games_raise_no_alarm(
        layout in layouts(12),
        seed: u64,
        english: bool,
        color: bool,
        diagnostics: bool,
    ) {
        let mut script = script(&layout, &guesses(&layout, seed));
        if diagnostics {
            script = format!(
                "0\nx\n{}",
                script.replacen("\n1 ", "\nwhat\ndica\n1 2 3\n1\n", 1).replacen("\n2 ", " 2 ", 1)
            );
        }
        let lang = if english { Lang::EN } else { Lang::PT };
        for (echo, given) in [(false, true), (true, false), (true, true)] {
            let output = ours(&layout, &script, Settings { lang, echo, color, terminal: false, pictures: false });
            let report = judge(&output, given.then_some(&script));
            prop_assert!(
                report.faults.is_empty() && report.warnings.is_empty(),
                "{report:?}\n{output}"
            );
            prop_assert_eq!(report.finished, !output.ends_with(".\n"));
        }
    }

    #[test]
    fn what_the_assignment_leaves_open_is_not_judged(layout in layouts(12), seed: u64, echo: bool) {
        let guesses = guesses(&layout, seed);
        for bug in some_of([Bug::None, Bug::Redraws, Bug::WinsWithoutFrame, Bug::WinsInSilence, Bug::WideCells]) {
            let output = student::play(&layout, &guesses, bug, echo)
                .replace('\n', if seed.is_multiple_of(2) { " \r\n\r\n" } else { "\n" });
            let report = judge(&output, (!echo).then_some(&script(&layout, &guesses)));
            prop_assert!(
                report.faults.is_empty() && report.warnings.is_empty(),
                "{bug:?} {report:?}\n{output}"
            );
        }
    }

    #[test]
    fn a_damaged_transcript_never_panics(
        layout in layouts(4),
        seed: u64,
        damage in noise(PIECES),
        place: prop::sample::Index,
        lost in 0..30usize,
    ) {
        let script = script(&layout, &guesses(&layout, seed));
        let mut output =
            ours(&layout, &script, Settings { echo: true, ..Settings::default() }).into_bytes();
        let start = place.index(output.len());
        output.splice(start..output.len().min(start + lost), damage);
        for script in [None, Some(script.as_bytes())] {
            let report = check(&output[..], script, true).unwrap();
            prop_assert!(
                wording::report(Lang::PT, &report).iter().all(|line| *line == harmless(line))
            );
        }
    }
}

#[test]
fn each_planted_bug_is_reported_once_under_its_rule() {
    let board = layout("*..... ...... ..*... ...... .....* ......");
    let cells = |list: &[(usize, usize)]| {
        list.iter().map(|&(row, col)| Cell::new(row, col)).collect::<Vec<_>>()
    };
    let start = [(1, 2), (1, 2), (0, 3), (1, 6), (6, 1)];
    let loss = cells(&[&start[..], &[(3, 3), (2, 1)]].concat());
    let win = [
        cells(&start),
        board.size().cells().filter(|&cell| board.number(cell).is_some()).collect(),
    ]
    .concat();
    for (bug, guesses, rule) in [
        (Bug::NoRightLabel, &loss, Rule::Frame),
        (Bug::NoBottomBorder, &loss, Rule::Frame),
        (Bug::CountsGuesses, &win, Rule::Restam),
        (Bug::CountsWrap, &loss, Rule::Numbers),
        (Bug::CountsTooMany, &cells(&[(1, 2), (2, 1), (2, 2)]), Rule::Numbers),
        (Bug::MineTooFew, &loss, Rule::MineCount),
        (Bug::Swapped, &loss, Rule::Opening),
        (Bug::NumbersCascade, &loss, Rule::Opening),
        (Bug::FourWayFlood, &loss, Rule::Cascade),
        (Bug::NoCascade, &win, Rule::Cascade),
        (Bug::Forgets, &loss, Rule::OpenCells),
        (Bug::SilentRepeat, &loss, Rule::Repeat),
        (Bug::RepeatCloses, &loss, Rule::Repeat),
        (Bug::ClampsGuesses, &loss, Rule::OffBoard),
        (Bug::NoBoom, &loss, Rule::Boom),
        (Bug::BoomOnZero, &loss, Rule::Boom),
        (Bug::WinsEarly, &win, Rule::Ending),
        (Bug::WinsEarlyWithoutFrame, &win, Rule::Ending),
        (Bug::NeverWins, &win, Rule::Ending),
        (Bug::PlaysAfterBoom, &loss, Rule::Ending),
        (Bug::CrashesOffBoard, &loss, Rule::Answer),
    ] {
        for echo in [false, true] {
            let output = student::play(&board, guesses, bug, echo);
            let report = judge(&output, (!echo).then_some(&script(&board, guesses)));
            assert_eq!(broken(&report), [rule], "{bug:?} {report:?}\n{output}");
        }
    }
}

#[test]
fn other_wording_is_a_warning_unless_strict() {
    let script = include_str!("../../tests/golden/classic/boom.in");
    let forms = [
        (include_str!("../../tests/golden/classic/boom.out"), Some(script)),
        (include_str!("../../tests/golden/classic/loss-echo.out"), None),
    ];
    for (usual, other) in [
        ("Proximo chute:", "Sua jogada?"),
        ("Proximo chute:", "Digite o chute"),
        ("De o numero de minas:", "Quantas bombas?"),
        ("De o numero de linhas da matriz do jogo:", "Linhas (1 a 100):"),
        ("Bem vindo ao caca", "Bem-vindo ao caça"),
        ("Situacao atual (restam", "SITUAÇÃO ATUAL (RESTAM"),
        ("Situacao atual (restam", "Situacao (faltam"),
        ("BOOOOOOOM!!!", "Boom!"),
        ("BOOOOOOOM!!! Voce acaba de pisar em uma mina", "Voce perdeu"),
    ] {
        for (output, script) in forms {
            let output = output.replace(usual, other);
            let report = judge(&output, script);
            assert_eq!(
                (broken(&report), report.warnings.len(), report.finished),
                (vec![], 1, true),
                "{other} {report:?}"
            );
            assert_eq!(
                broken(&check(output.as_bytes(), script.map(str::as_bytes), true).unwrap()),
                [Rule::Wording]
            );
        }
    }
}

#[test]
fn accents_are_no_other_wording() {
    let report = reference_with(&[
        ("De o numero", "Dê o número"),
        ("caca", "caça"),
        ("Situacao", "Situação"),
        ("posicoes", "posições"),
        ("Proximo", "Próximo"),
        ("Voce", "Você"),
    ]);
    assert!(report.faults.is_empty() && report.warnings.is_empty(), "{report:?}");
}

#[test]
fn a_crash_or_a_hang_that_grade_noted_is_a_fault() {
    let game = include_str!("../../tests/golden/classic/loss-echo.out");
    for (end, rule) in [(game.len(), Rule::Crash), (game.find("4 4\n").unwrap() + 4, Rule::Hang)] {
        let kept = format!("{}\n{NOTE} {} ep.c:3\n\n{NOTE} 0123abcd\n", &game[..end], rule.name());
        assert_eq!(broken(&judge(&kept, None)), [rule]);
    }
}

#[test]
fn text_without_a_game_or_its_answers_is_a_fault() {
    assert_eq!(broken(&judge("hello\n", None)), [Rule::NoGame]);
    assert_eq!(
        broken(&judge(include_str!("../../tests/golden/classic/boom.out"), None)),
        [Rule::Input]
    );
}

#[test]
#[ignore = "a large sample, which .ci/run takes in an optimised build"]
fn an_endless_output_is_cut_off() {
    let start = include_str!("../../tests/golden/classic/ends-in-play.out").as_bytes();
    for byte in [b'\n', b'x'] {
        let report = check(start.chain(io::repeat(byte)), Some(b"2 2 1"), false).unwrap();
        assert_eq!(broken(&report), [Rule::Limit]);
    }
}

#[test]
fn a_bare_frame_may_follow_a_guess_or_any_message() {
    let frame = format!("    +{}+\n  1 | 1{}|  1\n", "-".repeat(20), " .".repeat(9));
    let frame = format!("{frame}{}\n", frame.lines().next().unwrap());
    let start = ours(
        &layout(".*........"),
        "1 10 1\n1 1\n",
        Settings { echo: true, ..Settings::default() },
    );
    let start = start.trim_end().strip_suffix("\nFim da entrada. Jogo encerrado.").unwrap();
    let output =
        format!("{start}0 0\n{frame}Proximo chute: 1 1\nJa foi, restam 3 chances\n{frame}");
    let report = judge(&output, None);
    assert!(report.faults.is_empty() && report.warnings.is_empty(), "{report:?}");
    assert!(report.exercised.is_superset(&[Rule::Repeat, Rule::OffBoard].into()));
}

/// The reference game as a terminal shows it, after each of these changes.
fn reference_with(changes: &[(&str, &str)]) -> Report {
    let mut output = include_str!("../../tests/golden/classic/loss-echo.out").to_owned();
    for (usual, other) in changes {
        assert!(output.contains(usual), "{usual}");
        output = output.replace(usual, other);
    }
    judge(&output, None)
}

#[test]
fn banners_praise_echoes_and_extra_questions_are_no_fault() {
    const BANNER: &str =
        "+---------+\n| EP3 - Campo Minado |\n|  2026   |\n+---------+\nDe o numero de linhas";
    for change in [
        ("De o numero de linhas", BANNER),
        ("Situacao atual", "Rumo a vitoria!\nSituacao atual"),
        ("4\nSituacao atual", "4\nParabens, livre!\nSituacao atual"),
        ("chute:  2 4\n", "chute:  2 4\n2 4\n"),
        ("minas: 5\n", "minas: 5\n5\nDe a semente: 7\n"),
        (
            "De o numero de linhas",
            "De o numero de linhas da matriz do jogo: 30\nNo maximo 20.\nDe o numero de linhas",
        ),
        ("minas: 5\n", "minas: 0\nInvalido, tente de novo: 5\n"),
    ] {
        let report = reference_with(&[change]);
        assert!(report.faults.is_empty() && report.finished, "{change:?} {report:?}");
    }
    let apart = [
        ("Proximo chute:  2 4", "Linha: 2\nColuna: 4"),
        ("Proximo chute: 4 4", "Linha: 4\nColuna: 4"),
        ("Proximo chute: 1 1", "Linha: 1\nColuna: 1"),
    ];
    assert!(reference_with(&apart).faults.is_empty() && reference_with(&apart).finished);
}

#[test]
fn a_script_is_paired_with_the_questions_that_were_asked() {
    let output = include_str!("../../tests/golden/classic/boom.out")
        .replace(
            "De o numero de colunas",
            "No maximo 20.\nDe o numero de linhas: De o numero de colunas",
        )
        .replace("minas: ", "minas: De a semente: ");
    let report = judge(&output, Some("30\n4\n4\n5\n7\n2 4\n4 4\n1 1\n"));
    assert!(report.faults.is_empty() && report.finished, "{report:?}");
}

#[test]
fn a_cosmetic_fault_is_named_and_the_logic_still_judged() {
    for change in [("-1", " *"), ("-1", " @"), (" .", " #"), ("  2 |", "    |"), (" 0|", "  |")] {
        let report = reference_with(&[change]);
        assert_eq!((broken(&report), report.finished), (vec![Rule::Frame], true), "{change:?}");
        let report = reference_with(&[change, ("restam 5", "restam 6")]);
        assert!(broken(&report).contains(&Rule::Restam), "{change:?}");
    }
}

#[test]
fn no_output_at_all_is_a_crash() {
    for output in ["", "Segmentation fault\n"] {
        assert_eq!(broken(&judge(output, Some("4 4 5"))), [Rule::Crash]);
    }
}

#[test]
fn each_game_of_a_scrollback_is_judged_whatever_its_size() {
    let first = include_str!("../../tests/golden/classic/loss-echo.out");
    let settings = Settings { echo: true, ..Settings::default() };
    let second = ours(&layout("*.. ..."), "2\n3\n1\n2 3\n2 1\n", settings);
    let left_early = &first[..first.find("4 4\n").unwrap()];
    let wrong = first.replace("restam 5", "restam 6");
    let output = format!("$ ./ep\n{first}$ ./ep\n{second}{left_early}^C\n$ ./ep\n{wrong}");
    let reports = super::check(output.as_bytes(), None, true).unwrap();
    let found: Vec<_> = reports.iter().map(|report| (report.finished, broken(report))).collect();
    assert_eq!(
        found,
        [(true, vec![]), (true, vec![]), (false, vec![]), (true, vec![Rule::Restam])]
    );
}

#[test]
fn what_a_backspace_erased_is_gone() {
    for typed in ["2 3\x08 \x084", "2 3\x08\x1b[K4", "9 9\x08 \x08\x08 \x08\x08 \x082 4"] {
        let report = reference_with(&[("chute:  2 4", &format!("chute: {typed}"))]);
        assert!(report.faults.is_empty() && report.finished, "{typed:?} {report:?}");
    }
}

#[test]
fn accents_are_quoted_as_written_in_utf8_or_latin1() {
    let utf8 = include_str!("../../tests/golden/classic/loss-echo.out")
        .replace("numero de m", "número das m");
    let latin1: Vec<u8> = utf8.chars().map(|c| c as u8).collect();
    for bytes in [utf8.as_bytes(), &latin1] {
        let report = wording::report(Lang::PT, &check(bytes, None, false).unwrap());
        assert!(report[0].ends_with("encontrei \"De o número das minas:\"."), "{report:?}");
    }
}
