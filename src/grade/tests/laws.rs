//! Two laws that every mark obeys, on solutions in several styles.

use super::fake_program::{Draw, End, FakeProgram, Look, USUAL};
use super::{graded, report, score};
use crate::check::Rule;
use crate::check::tests::student::Bug;
use crate::grade::assessment::Outcome;
use crate::grade::report::Format;
use crate::random::Random;
use crate::testing::sample;

/// A frame and a status line, at 3 points each.
const LOOKS: u32 = 6;

const STYLES: [Option<Look>; 9] = [
    None,
    Some(("{row} |{cells}|", [" .", " o", "-1", " #"])),
    Some(("{cells}", ["? ", "0 ", "* ", "# "])),
    Some(("{row} {cells}", ["*", ".", "X", "#"])),
    Some(("{row} |{cells}", [" - |", "   |", " B |", " # |"])),
    Some(("{row}: {cells}", ["[ ]", "[0]", "[9]", "[#]"])),
    Some(("{row}\t{cells}", ["x\t", "-\t", "o\t", "#\t"])),
    Some(("{row} {cells}", ["🟦", "⬜", "💣", " #"])),
    // Here a 0 cannot be told from a closed cell.
    Some(("{row} {cells}", [". ", ". ", "* ", "# "])),
];

const WORDS: [[&str; 9]; 4] = [
    USUAL,
    [
        "Colunas do novo jogo (1 para jogar): ",
        "Seu nome, ou a semente? ",
        "Erro: linhas invalidas, de novo? ",
        "Game over, voce perdeu! Continuar (s/n)",
        "BOOM! Minas por marcar (",
        "Digite a casa e pressione Enter: ",
        "BOOM, perdeu. Parabens!",
        "Parabens, voce ganhou o direito de tentar outra vez",
        "BOOM? Nao: voce nao pisou em nenhuma mina. Abortando",
    ],
    ["a? ", "bb> ", "c c ", "dd", "ee (", "fg", "hi", "jk", "lm"],
    ["> ", "> ", "> ", "Oi", "Placar (", "> ", "Hum", "Ai", "Oba"],
];

const BUGS: [Bug; 19] = {
    use Bug::*;
    [
        None,
        WinsInSilence,
        WinsWithoutFrame,
        Redraws,
        NeverWins,
        RefusesLastRow,
        NoBoom,
        SilentRepeat,
        WinsEarly,
        WinsEarlyWithoutFrame,
        BoomOnZero,
        PlaysAfterBoom,
        CountsGuesses,
        CountsWrap,
        MineTooFew,
        FourWayFlood,
        NoCascade,
        RepeatCounts,
        CrashesOffBoard,
    ]
};

fn mark(program: &FakeProgram) -> Option<u32> {
    score(&graded(&program.clone()), &[])
}

fn explained(program: &FakeProgram) -> String {
    format!("{program:?}\n{}", report(Format::Text, "", &graded(&program.clone())))
}

#[test]
#[ignore = "slow without optimisation, so .ci/run takes it"]
fn other_symbols_spacing_or_words_cost_at_most_the_looks() {
    let mut random = Random::new(1);
    let mut unmarked = 0;
    let cases = sample(120);
    for seed in 0..cases.into() {
        let usual = FakeProgram::new(random.pick(&BUGS).unwrap(), seed);
        let look = random.pick(&STYLES).unwrap();
        let other = FakeProgram { look, words: random.pick(&WORDS).unwrap(), ..usual.clone() };
        let usual = mark(&usual).expect("the assignment's own style has a mark");
        match mark(&other) {
            Some(mark) => assert!(
                (usual - LOOKS..=usual).contains(&mark),
                "had {usual}: {}",
                explained(&other)
            ),
            None => unmarked += u32::from(look != STYLES[8]),
        }
    }
    assert!(unmarked <= cases.div_ceil(20), "{unmarked} of {cases} have no mark");
}

/// The marks, after each of three faults in turn. A program with the real clock shows its draw only
/// as it ends a game, so one fault may hide that of another. Its report must then say so.
#[test]
#[ignore = "slow without optimisation, so .ci/run takes it"]
fn a_further_fault_never_raises_a_mark() {
    let mut random = Random::new(2);
    let (mut faulty, mut marked) = (0, 0);
    for seed in 0..sample(60).into() {
        let look = random.pick(&STYLES[..8]).unwrap();
        let mut program = FakeProgram { look, ..FakeProgram::new(Bug::None, seed) };
        let mut marks = vec![Some(mark(&program).expect("a right program has a mark"))];
        let first = random.below(3);
        for step in first..first + 3 {
            match step % 3 {
                0 => program.bug = random.pick(&BUGS).unwrap(),
                1 => program.draw = random.pick(&[Draw::Fixed, Draw::NeverInTheLastRow]).unwrap(),
                _ => program.end = random.pick(&[End::NoBoardAfterAMine, End::Loops]).unwrap(),
            }
            let assessment = graded(&program.clone());
            let can_hide = !program.has_our_clock || program.bug == Bug::NoBoom;
            if can_hide
                && matches!(&assessment.outcome, Outcome::Judged(verdict) if verdict.untested().contains(&Rule::Random))
            {
                break;
            }
            marks.push(score(&assessment, &[]));
            faulty += 1;
            marked += usize::from(score(&assessment, &[]).is_some());
            assert!(
                marks.iter().flatten().is_sorted_by(|a, b| a >= b),
                "{marks:?}: {}",
                explained(&program)
            );
        }
    }
    assert!(faulty > 0 && 10 * marked >= 8 * faulty, "only {marked} of {faulty} have a mark");
}
