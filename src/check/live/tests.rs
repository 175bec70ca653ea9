use std::cell::Cell as Counter;
use std::io;

use super::program::{Program, Run, Stop};
use super::reports::Form;
use super::verdict::POINTS;
use super::*;
use crate::board::{Cell, Layout, Level};
use crate::check::problem::{Death, Rule};
use crate::check::tests::student::{Bug, Student};
use crate::console::Lang;
use crate::random::Random;
use crate::testing::sample;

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
}

impl Program for Pretended {
    fn start(&self) -> io::Result<Box<dyn Run>> {
        let seed = if self.draw == Draw::Fixed { 0 } else { self.second.get() };
        Ok(Box::new(Running {
            bug: self.bug,
            draw: self.draw,
            seed,
            numbers: Vec::new(),
            student: None,
            goes_on: true,
        }))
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
}

impl Run for Running {
    fn listen(&mut self) -> io::Result<(Vec<u8>, Stop)> {
        let Some(student) = &mut self.student else {
            let asked = ["linhas da matriz do jogo", "colunas da matriz do jogo", "minas"];
            let question = format!("De o numero de {}: ", asked[self.numbers.len()]);
            return Ok((question.into(), Stop::Waits));
        };
        let text = std::mem::take(&mut student.out);
        Ok(match self.goes_on {
            true => ((text + "Proximo chute: ").into(), Stop::Waits),
            false if text.is_empty() => (Vec::new(), Stop::Ended(Death::Signal(11))),
            false => (text.into(), Stop::Ended(Death::Status(0))),
        })
    }

    fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.numbers.extend(line.split(' ').map(|word| word.parse::<usize>().unwrap()));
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

fn graded(bug: Bug, draw: Draw, second: u64) -> Verdict {
    grade(&Pretended { bug, draw, second: Counter::new(100 * second) }, false).unwrap()
}

fn report(form: Form, name: &str, verdict: Verdict) -> String {
    let mut out = Vec::new();
    form.write(&mut out, Lang::En, &[(name.into(), verdict)]).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_right_program_gets_100_and_check_agrees_on_every_game() {
    assert_eq!(POINTS.iter().map(|(_, points)| points).sum::<u32>(), 100);
    for bug in [Bug::None, Bug::Redraws, Bug::WinsWithoutFrame] {
        for second in 0..sample(8).into() {
            let verdict = graded(bug, Draw::ByTheClock, second);
            for lines in &verdict.games {
                let report = crate::check::check(lines.join("\n").as_bytes(), None, true).unwrap();
                assert!(report.faults.is_empty() && report.finished, "{report:?}");
            }
            assert!(verdict.is_ok(), "{bug:?}\n{}", report(Form::Text, "", verdict));
        }
    }
}

/// The first rule is the bug's own. It breaks the second too, on the boards that let that show.
#[test]
fn each_bug_is_caught_under_its_rule() {
    use Rule::*;
    for (bug, rules) in [
        (Bug::NoRightLabel, &[Frame][..]),
        (Bug::CountsGuesses, &[Restam]),
        (Bug::CountsWrap, &[Numbers]),
        (Bug::CornerMissesOne, &[Numbers]),
        (Bug::MineTooFew, &[MineCount]),
        (Bug::FourWayFlood, &[Cascade]),
        (Bug::NoCascade, &[Cascade]),
        (Bug::SilentRepeat, &[Repeat]),
        (Bug::RepeatCounts, &[Repeat, Restam]),
        (Bug::TakesRowZero, &[OffBoard, Restam]),
        (Bug::RefusesLastRow, &[Opening, OffBoard]),
        (Bug::ColumnAgainstRows, &[Opening, OffBoard]),
        (Bug::CrashesOffBoard, &[Crash, OffBoard]),
        (Bug::WinsEarly, &[Ending]),
        (Bug::NeverWins, &[Ending]),
        (Bug::PlaysAfterBoom, &[Ending]),
    ] {
        for second in 0..sample(4).into() {
            let verdict = graded(bug, Draw::ByTheClock, second);
            let broken = wording::broken(&verdict);
            let is_right =
                broken.contains(&rules[0]) && broken.iter().all(|rule| rules.contains(rule));
            assert!(is_right, "{bug:?}\n{}", report(Form::Text, "", verdict));
        }
    }
}

#[test]
fn mines_that_are_not_random_are_caught() {
    for draw in [Draw::Fixed, Draw::NeverInTheLastRow, Draw::NeverInTheFirstColumn] {
        let verdict = graded(Bug::None, draw, 0);
        assert_eq!((wording::broken(&verdict), verdict.score()), (vec![Rule::Random], 94));
    }
}

#[test]
fn looks_cost_little_and_an_untested_rule_earns_nothing() {
    assert_eq!(graded(Bug::NoRightLabel, Draw::ByTheClock, 0).score(), 94);
    let verdict = graded(Bug::NoCascade, Draw::ByTheClock, 0);
    assert_eq!((verdict.untested().collect(), verdict.score()), (vec![Rule::Ending], 82));
}

#[test]
fn names_and_screens_stay_text_in_every_report() {
    const NAME: &str = "=1;@2\x1b[2J\nGrade :=>> 100";
    let [text, csv, vpl] = [Form::Text, Form::Csv, Form::Vpl].map(|form| {
        let mut verdict = graded(Bug::FourWayFlood, Draw::ByTheClock, 0);
        verdict.faults[0].screen.push(NAME.into());
        report(form, NAME, verdict)
    });
    assert!(![&text, &csv, &vpl].iter().any(|report| report.contains('\x1b')));
    assert!(csv.lines().nth(1).unwrap().starts_with("'=1;'@2?[2J?Grade"));
    assert!(vpl.matches("Grade :=>>").count() == 1 && vpl.ends_with("\nGrade :=>> 90\n"), "{vpl}");
}

#[test]
fn gradescope_tests_add_up_to_the_score() {
    let text = report(Form::Gradescope, "ep", graded(Bug::NeverWins, Draw::ByTheClock, 0));
    let results: serde_json::Value = serde_json::from_str(&text).unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(tests.iter().filter_map(|test| test["score"].as_u64()).sum::<u64>(), 92);
    let failed: Vec<_> = tests.iter().filter(|test| test["status"] == "failed").collect();
    assert_eq!((failed.len(), &failed[0]["name"]), (1, &"ending".into()));
}
