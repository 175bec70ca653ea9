use std::cell::Cell as Counter;
use std::time::Duration;

use clap::ValueEnum;

use super::assessment::Assessment;
use super::live::{Pause, Program, Run, Utterance, examine};
use super::mishap::{Death, Mishap};
use super::obstacle::Setback;
use super::report::{Form, Sheet};
use super::rubric::Rubric;
use super::submission::Class;
use super::verdict::Verdict;
use crate::board::{Cell, Layout, Level};
use crate::check::Rule;
use crate::check::tests::student::{Bug, Student};
use crate::console::Lang;
use crate::random::Random;
use crate::testing::{sample, some_of};

/// Every prompt and message of a pretended program.
const USUAL: [&str; 9] = [
    "De o numero de linhas da matriz do jogo: ",
    "De o numero de colunas da matriz do jogo: ",
    "De o numero de minas: ",
    "Bem vindo ao caca minas!",
    "Situacao atual (restam",
    "Proximo chute: ",
    "Situacao invalida: resta tentar 1 outra",
    "BOOOOOOOM!!! Voce acaba de pisar em uma mina",
    "Voce ganhou, sem BOOM!",
];

/// How a pretended program lays its mines.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Draw {
    /// Seeded with the time, which passes only while the grader waits for it.
    ByTheClock,
    Fixed,
    NeverInTheLastRow,
    NeverInTheFirstColumn,
}

struct Pretended {
    bug: Bug,
    draw: Draw,
    second: Counter<u64>,
    /// How long each game takes, and how many there have been.
    game_time: Duration,
    games: Counter<u32>,
    /// What it says in place of each of the [`USUAL`] lines.
    words: [&'static str; 9],
}

impl Program for Pretended {
    fn start(&self, _game: usize) -> Result<Box<dyn Run>, Setback> {
        self.games.set(self.games.get() + 1);
        let seed = if self.draw == Draw::Fixed { 0 } else { self.second.get() };
        Ok(Box::new(Running {
            bug: self.bug,
            draw: self.draw,
            seed,
            numbers: Vec::new(),
            student: None,
            goes_on: true,
            words: self.words,
        }))
    }

    fn elapsed(&self) -> Duration {
        self.game_time * self.games.get()
    }

    fn wait_for_a_new_second(&self) {
        self.second.set(self.second.get() + 1);
    }
}

struct Running {
    bug: Bug,
    draw: Draw,
    seed: u64,
    numbers: Vec<usize>,
    student: Option<Student>,
    goes_on: bool,
    words: [&'static str; 9],
}

impl Run for Running {
    fn listen(&mut self) -> Result<Utterance, Setback> {
        let out = self.student.as_mut().map(|student| std::mem::take(&mut student.out));
        let (text, stop) = match out {
            None => (USUAL[self.numbers.len()].into(), Pause::Waits),
            // `scanf` waits for the column in silence.
            Some(_) if self.numbers.len() == 1 => (String::new(), Pause::Waits),
            Some(text) if self.goes_on => (text + "Proximo chute: ", Pause::Waits),
            Some(text) if text.is_empty() && self.bug == Bug::CrashesOffBoard => {
                (text, Pause::BrokeDown(Mishap::Crashed(Death::Signal(11), None)))
            }
            Some(text) => (text, Pause::Exited(0)),
        };
        let text =
            USUAL.iter().zip(self.words).fold(text, |text, (usual, own)| text.replace(usual, own));
        Ok(Utterance { text, slips: Vec::new(), stop })
    }

    fn type_line(&mut self, line: &str) -> Result<(), Setback> {
        self.numbers.extend(line.split([' ', ',']).filter_map(|word| word.parse::<usize>().ok()));
        match (&mut self.student, &self.numbers[..]) {
            (None, &[rows, cols, mines]) => {
                assert!(rows <= 9 && cols <= 9 && mines >= 1);
                let layout = self.lay(Level::of([rows, cols, mines]).unwrap());
                let welcome = "\nBem vindo ao caca minas!\n".into();
                self.student = Some(Student::new(&layout, self.bug, welcome));
            }
            (Some(student), &[row, col]) => self.goes_on = student.guess(Cell::new(row, col)),
            _ => return Ok(()),
        }
        self.numbers.clear();
        Ok(())
    }
}

impl Running {
    fn lay(&self, level: Level) -> Layout {
        let size = level.size();
        let spared = size.cells().filter(|cell| match self.draw {
            Draw::NeverInTheLastRow => cell.row == size.rows(),
            Draw::NeverInTheFirstColumn => cell.col == 1,
            _ => false,
        });
        let spared: Vec<usize> = spared.map(|cell| size.index(cell)).collect();
        Layout::random(level, &spared, &mut Random::new(self.seed))
    }
}

fn pretended(bug: Bug, draw: Draw, second: u64) -> Pretended {
    let second = Counter::new(100 * second);
    Pretended { bug, draw, second, game_time: Duration::ZERO, games: Counter::new(0), words: USUAL }
}

fn graded(bug: Bug, draw: Draw, second: u64) -> Verdict {
    match examine(&pretended(bug, draw, second), false).unwrap() {
        Assessment::Played(verdict) => verdict,
        other => panic!("{bug:?}\n{}", report(Form::Text, "", &other)),
    }
}

fn score(verdict: &Verdict, costs: &[(Rule, u32)]) -> u32 {
    let rubric = Rubric { costs: costs.iter().copied().collect(), out_of: 100.0 };
    100 - rubric.deductions(verdict).values().sum::<u32>()
}

fn report(form: Form, name: &str, assessment: &Assessment) -> String {
    let author = Class::of(&[name.into()]).unwrap().students.remove(0);
    let rubric = Rubric { costs: Default::default(), out_of: 100.0 };
    let mut out = Vec::new();
    form.write(&mut out, Lang::EN, &[Sheet::new(Lang::EN, &author, assessment, &rubric)]).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_right_program_gets_100_and_check_agrees_on_every_game() {
    for bug in some_of([Bug::None, Bug::Redraws, Bug::WinsWithoutFrame, Bug::WinsInSilence]) {
        for second in 0..sample(8).into() {
            let verdict = graded(bug, Draw::ByTheClock, second);
            for game in verdict.games.iter().take(sample(120) as usize) {
                let reports = crate::check::check(game.as_bytes(), None, true).unwrap();
                assert!(reports[0].faults.is_empty(), "{reports:?}");
                assert!(reports[0].finished || game.matches("chute").count() == 2, "{game}");
            }
            let is_right = verdict.is_ok() && score(&verdict, &[]) == 100;
            assert!(is_right, "{bug:?}\n{}", report(Form::Text, "", &Assessment::Played(verdict)));
        }
    }
}

/// The first rule is the bug's own. It breaks the others too, on the boards that let that show,
/// and costs the same all the same.
#[test]
fn each_bug_is_caught_under_its_rule_and_costs_once() {
    use Rule::*;
    for (bug, rules, mark) in some_of([
        (Bug::NoRightLabel, &[Frame][..], 97),
        (Bug::CountsGuesses, &[Restam, Ending], 60),
        (Bug::CountsWrap, &[Numbers], 60),
        (Bug::CornerMissesOne, &[Numbers], 60),
        (Bug::MineTooFew, &[MineCount], 70),
        (Bug::FourWayFlood, &[Cascade], 70),
        (Bug::NoCascade, &[Cascade], 60),
        (Bug::SilentRepeat, &[Repeat], 90),
        (Bug::RepeatCounts, &[Repeat, Restam, Ending], 85),
        (Bug::TakesRowZero, &[OffBoard, Restam, Ending], 85),
        (Bug::RefusesLastRow, &[OffBoard], 70),
        (Bug::ColumnAgainstRows, &[OffBoard], 70),
        (Bug::CrashesOffBoard, &[Crash, OffBoard], 85),
        (Bug::WinsEarly, &[Ending], 60),
        (Bug::NeverWins, &[Ending], 60),
        (Bug::NoBoom, &[Boom], 60),
        (Bug::PlaysAfterBoom, &[Ending], 70),
    ]) {
        for second in 0..sample(4).into() {
            let verdict = graded(bug, Draw::ByTheClock, second);
            let broken: Vec<Rule> = verdict.faults.iter().map(|fault| fault.rule()).collect();
            let is_right = broken.contains(&rules[0])
                && broken.iter().all(|rule| rules.contains(rule))
                && score(&verdict, &[]) == mark;
            assert!(is_right, "{bug:?}\n{}", report(Form::Text, "", &Assessment::Played(verdict)));
        }
    }
}

#[test]
fn rewording_every_line_never_lowers_a_mark() {
    let misleading = [
        "Colunas do novo jogo (1 para jogar): ",
        "Seu nome, ou a semente? ",
        "Erro: linhas invalidas, de novo? ",
        "Game over, voce perdeu! Continuar (s/n)",
        "BOOM! Minas por marcar (",
        "Digite a casa e pressione Enter: ",
        "BOOM, perdeu. Parabens!",
        "Parabens, voce ganhou o direito de tentar outra vez",
        "BOOM? Nao: voce nao pisou em nenhuma mina. Abortando",
    ];
    let meaningless = ["a? ", "bb> ", "c c ", "dd", "ee (", "fg", "hi", "jk", "lm"];
    let alike = ["> ", "> ", "> ", "Oi", "Placar (", "> ", "Hum", "Ai", "Oba"];
    use Bug::*;
    let bugs =
        [None, WinsInSilence, NeverWins, RefusesLastRow, WinsWithoutFrame, NoBoom, SilentRepeat];
    let more =
        [WinsEarly, WinsEarlyWithoutFrame, BoomOnZero, PlaysAfterBoom, CountsGuesses, Swapped];
    for bug in some_of(bugs.into_iter().chain(more)) {
        let usual = score(&graded(bug, Draw::ByTheClock, 0), &[]);
        for words in [misleading, meaningless, alike] {
            let assessment =
                examine(&Pretended { words, ..pretended(bug, Draw::ByTheClock, 0) }, false)
                    .unwrap();
            let is_no_lower =
                matches!(&assessment, Assessment::Played(verdict) if score(verdict, &[]) >= usual);
            assert!(is_no_lower, "{bug:?} had {usual}\n{}", report(Form::Text, "", &assessment));
        }
    }
}

#[test]
fn no_cost_lifts_a_program_that_draws_no_board() {
    let mut verdict = Verdict::default();
    verdict.add(Mishap::Hung.into());
    verdict.close(false, false);
    assert_eq!(
        [&[][..], &[(Rule::Answer, 10)], &[(Rule::Hang, 0)]].map(|costs| score(&verdict, costs)),
        [0; 3]
    );
}

#[test]
fn mines_that_are_not_random_are_caught() {
    for (draw, mark) in
        [(Draw::Fixed, 60), (Draw::NeverInTheLastRow, 70), (Draw::NeverInTheFirstColumn, 70)]
    {
        let verdict = graded(Bug::None, draw, 0);
        let broken: Vec<Rule> = verdict.faults.iter().map(|fault| fault.rule()).collect();
        assert_eq!((broken, score(&verdict, &[])), (vec![Rule::Random], mark));
    }
}

#[test]
fn a_teachers_cost_changes_the_mark_and_not_the_verdict() {
    let verdict = graded(Bug::NoCascade, Draw::Fixed, 0);
    assert_eq!(score(&verdict, &[]), 30);
    assert_eq!(score(&verdict, &[(Rule::Cascade, 0)]), 60);
    assert_eq!(score(&verdict, &[(Rule::Cascade, 0), (Rule::Random, 0)]), 100);
    assert_eq!(score(&verdict, &[(Rule::Cascade, 100), (Rule::Repeat, 5)]), 0);
    assert!(!verdict.is_ok());
}

#[test]
fn a_slow_program_is_marked_in_time() {
    let program = Pretended {
        game_time: Duration::from_secs(2),
        ..pretended(Bug::None, Draw::ByTheClock, 0)
    };
    assert!(examine(&program, false).unwrap().is_ok());
    assert!(program.elapsed() < Duration::from_secs(60));
}

#[test]
fn names_and_screens_stay_text_in_every_report() {
    const NAME: &str = "=1;@2\x1b[2J\nGrade :=>> 100";
    let mut verdict = graded(Bug::FourWayFlood, Draw::ByTheClock, 0);
    verdict.faults[0].scene.as_mut().unwrap().screen.push(NAME.into());
    let assessment = Assessment::Played(verdict);
    let reports: Vec<String> =
        Form::value_variants().iter().map(|&form| report(form, NAME, &assessment)).collect();
    assert!(!reports.iter().any(|report| report.contains('\x1b')));
    let [_, json, csv, brazilian, vpl, gradescope] = &reports[..] else { panic!("a new form") };
    let [json, gradescope] =
        [json, gradescope].map(|it| serde_json::from_str::<serde_json::Value>(it).unwrap());
    assert_eq!((&json["student"], &json["score"]), (&NAME.into(), &70.into()));
    assert_eq!(
        (&gradescope["test_output_format"], &gradescope["score"]),
        (&"text".into(), &70.into())
    );
    assert!(csv.lines().nth(1).unwrap().starts_with("'=1;'@2?[2J?Grade"));
    assert!(brazilian.lines().nth(1).unwrap().starts_with("\"'=1;'@2?[2J?Grade"));
    assert!(vpl.matches("Grade :=>>").count() == 1 && vpl.ends_with("\nGrade :=>> 70\n"), "{vpl}");
}

#[test]
fn gradescope_tests_add_up_to_the_score() {
    let assessment = Assessment::Played(graded(Bug::NeverWins, Draw::ByTheClock, 0));
    let results: serde_json::Value =
        serde_json::from_str(&report(Form::Gradescope, "ep", &assessment)).unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(tests.iter().filter_map(|test| test["score"].as_i64()).sum::<i64>(), 60);
    assert_eq!(results["score"], 60);
    let failed: Vec<_> = tests.iter().filter(|test| test["status"] == "failed").collect();
    assert_eq!((failed.len(), &failed[0]["name"]), (1, &"ending".into()));
}
