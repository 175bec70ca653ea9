mod fake_program;
mod laws;

use std::time::Duration;

use clap::ValueEnum;
use fake_program::{Draw, End, FakeProgram};

use super::assessment::{Assessment, Outcome};
use super::examine::examiner::examine;
use super::judge::verdict::Verdict;
use super::program::Program;
use super::report::{Format, StudentReport};
use super::rubric::{Decision, Rubric};
use super::submission::Class;
use crate::check::Rule;
use crate::check::tests::student::Bug;
use crate::console::Lang;
use crate::testing::{sample, some_of};

fn graded(program: &FakeProgram) -> Assessment {
    examine(program, None, false).unwrap().into()
}

fn verdict(assessment: &Assessment) -> &Verdict {
    match &assessment.outcome {
        Outcome::Judged(verdict) => verdict,
        _ => panic!("{}", report(Format::Text, "", assessment)),
    }
}

fn charged(assessment: &Assessment) -> Vec<Rule> {
    verdict(assessment).charges.iter().map(|charge| charge.rule).collect()
}

/// The mark or the suggested mark, in points of 100.
fn score(assessment: &Assessment, costs: &[(Rule, u32)]) -> Option<u32> {
    match rubric(costs).decide(&assessment.outcome) {
        Decision::Mark(costs) | Decision::Suggestion(costs) => {
            Some(100 - costs.iter().map(|(_, cost)| cost).sum::<u32>())
        }
        Decision::NoMark => None,
    }
}

fn rubric(costs: &[(Rule, u32)]) -> Rubric {
    Rubric { costs: costs.iter().copied().collect(), out_of: 100.0, takes_suggestions: false }
}

fn report(form: Format, name: &str, assessment: &Assessment) -> String {
    let author = Class::of(&[name.into()]).unwrap().students.remove(0);
    let rubric = rubric(&[]);
    let mut out = Vec::new();
    form.write(&mut out, Lang::EN, &[StudentReport::new(Lang::EN, &author, assessment, &rubric)])
        .unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_right_program_gets_100_and_check_agrees_on_every_game() {
    for bug in some_of([Bug::None, Bug::Redraws, Bug::WinsWithoutFrame, Bug::WinsInSilence]) {
        for seed in 0..sample(8).into() {
            let assessment = graded(&FakeProgram::new(bug, seed));
            for game in assessment.games.iter().take(sample(120) as usize) {
                let reports = crate::check::check(game.as_bytes(), None, true).unwrap();
                assert!(reports[0].faults.is_empty(), "{reports:?}");
                assert!(reports[0].finished || game.matches("chute").count() == 2, "{game}");
            }
            let is_right = assessment.is_ok() && score(&assessment, &[]) == Some(100);
            assert!(is_right, "{bug:?}\n{}", report(Format::Text, "", &assessment));
        }
    }
}

#[test]
fn each_bug_is_charged_once_under_its_rule() {
    use Rule::*;
    for (bug, rule, mark) in some_of([
        (Bug::NoRightLabel, Frame, 97),
        (Bug::CountsGuesses, Ending, 60),
        (Bug::CountsWrap, Numbers, 60),
        (Bug::CornerMissesOne, Numbers, 60),
        (Bug::MineTooFew, MineCount, 70),
        (Bug::Swapped, Opening, 85),
        (Bug::FourWayFlood, Cascade, 70),
        (Bug::NoCascade, Cascade, 60),
        (Bug::SilentRepeat, Repeat, 90),
        (Bug::RepeatCounts, Repeat, 85),
        (Bug::TakesRowZero, OffBoard, 85),
        (Bug::RefusesLastRow, OffBoard, 70),
        (Bug::ColumnAgainstRows, OffBoard, 70),
        (Bug::CrashesOffBoard, OffBoard, 85),
        (Bug::WinsEarly, Ending, 60),
        (Bug::NeverWins, Ending, 60),
        (Bug::NoBoom, Boom, 60),
        (Bug::PlaysAfterBoom, Ending, 70),
    ]) {
        for seed in 0..sample(4).into() {
            let assessment = graded(&FakeProgram::new(bug, seed));
            let found = (charged(&assessment), score(&assessment, &[]));
            assert_eq!(
                found,
                (vec![rule], Some(mark)),
                "{bug:?}\n{}",
                report(Format::Text, "", &assessment)
            );
        }
    }
}

#[test]
fn mines_that_are_not_random_are_caught_even_if_they_are_never_shown() {
    for (draw, end, seed, mark) in some_of([
        (Draw::Fixed, End::NoBoardAfterAMine, 0, 50),
        (Draw::Fixed, End::NoBoardAfterAMine, 1, 50),
        (Draw::NeverInTheLastRow, End::NoBoardAfterAMine, 0, 60),
        (Draw::Fixed, End::Loops, 0, 50),
        (Draw::Fixed, End::Usual, 1, 60),
        (Draw::NeverInTheLastRow, End::Usual, 1, 70),
        (Draw::NeverInTheFirstColumn, End::Usual, 0, 70),
    ]) {
        let assessment = graded(&FakeProgram { draw, end, ..FakeProgram::new(Bug::None, seed) });
        assert_eq!(
            (charged(&assessment)[0], score(&assessment, &[])),
            (Rule::Random, Some(mark)),
            "{draw:?} {end:?} {seed}"
        );
    }
}

#[test]
fn a_teachers_cost_changes_the_mark_and_not_the_verdict() {
    let assessment =
        graded(&FakeProgram { draw: Draw::Fixed, ..FakeProgram::new(Bug::NoCascade, 0) });
    assert_eq!(score(&assessment, &[]), Some(30));
    assert_eq!(score(&assessment, &[(Rule::Cascade, 0)]), Some(60));
    assert_eq!(score(&assessment, &[(Rule::Cascade, 0), (Rule::Random, 0)]), Some(100));
    assert_eq!(score(&assessment, &[(Rule::Cascade, 100), (Rule::Repeat, 5)]), Some(0));
    assert!(!assessment.is_ok());
}

#[test]
fn a_fault_hides_only_rules_that_cost_no_more_and_every_report_names_them() {
    let assessment = graded(&FakeProgram {
        game_time: Duration::from_secs(9),
        ..FakeProgram::new(Bug::NoBoom, 0)
    });
    assert!(verdict(&assessment).untested().contains(&Rule::Random));
    assert_eq!(score(&assessment, &[]), Some(60));
    assert_eq!(score(&assessment, &[(Rule::Boom, 20)]), None);
    assert_eq!(score(&assessment, &[(Rule::Random, 41)]), None);
    for &form in Format::value_variants() {
        let report = report(form, "ep", &assessment);
        assert!(
            ["random", "the draw of the mines"].iter().any(|name| report.contains(name)),
            "{report}"
        );
    }
    let results: serde_json::Value =
        serde_json::from_str(&report(Format::Gradescope, "ep", &assessment)).unwrap();
    let random = results["tests"].as_array().unwrap().iter().find(|test| test["name"] == "random");
    assert_eq!(random.unwrap()["status"], "failed");
}

#[test]
fn a_hang_that_does_not_come_again_is_not_charged() {
    for stall in some_of([8, 9, 20, 40]) {
        let assessment =
            graded(&FakeProgram { stall: Some(stall), ..FakeProgram::new(Bug::None, 0) });
        assert_eq!(score(&assessment, &[]), Some(100), "{}", report(Format::Text, "", &assessment));
    }
}

#[test]
fn a_slow_program_is_marked_in_time() {
    let program =
        FakeProgram { game_time: Duration::from_secs(2), ..FakeProgram::new(Bug::None, 1) };
    assert!(graded(&program).is_ok());
    assert!(program.elapsed() < Duration::from_secs(60), "{:?}", program.elapsed());
}

#[test]
#[ignore = "slow without optimisation, so .ci/run takes it"]
fn a_fault_is_shown_on_a_small_game_that_the_reference_program_can_play() {
    let text = report(Format::Text, "ep", &graded(&FakeProgram::new(Bug::NoCascade, 0)));
    let (left, right) = text
        .lines()
        .filter(|line| line.contains("[.]"))
        .map(|line| line.split_at(35))
        .next()
        .unwrap();
    assert!(left.contains('[') && !left.contains("[.]") && right.contains("[.]"), "{text}");
    assert!(text.contains("board 4x5") || text.contains("board 5x4"), "{text}");
    assert!(
        text.contains("Mines: (") && text.contains("| campo-minado --echo --mines-at \""),
        "{text}"
    );
}

#[test]
fn names_and_screens_stay_text_in_every_report() {
    const NAME: &str = "=1;@2\x1b[2J\nGrade :=>> 100";
    let mut assessment = graded(&FakeProgram::new(Bug::FourWayFlood, 0));
    let Outcome::Judged(verdict) = &mut assessment.outcome else { panic!("no verdict") };
    verdict.charges[0].examples[0].scene.as_mut().unwrap().screen.push(NAME.into());
    let reports: Vec<String> =
        Format::value_variants().iter().map(|&form| report(form, NAME, &assessment)).collect();
    assert!(!reports.iter().any(|report| report.contains('\x1b')));
    let [_, json, csv, brazilian, vpl, gradescope] = &reports[..] else { panic!("a new form") };
    let [json, gradescope] =
        [json, gradescope].map(|report| serde_json::from_str::<serde_json::Value>(report).unwrap());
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
    let assessment = graded(&FakeProgram::new(Bug::NeverWins, 0));
    let results: serde_json::Value =
        serde_json::from_str(&report(Format::Gradescope, "ep", &assessment)).unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(tests.iter().filter_map(|test| test["score"].as_i64()).sum::<i64>(), 60);
    assert_eq!(results["score"], 60);
    let failed: Vec<_> = tests.iter().filter(|test| test["status"] == "failed").collect();
    assert_eq!((failed.len(), &failed[0]["name"]), (1, &"ending".into()));
}
