//! Playing other builds of a program that went wrong, to see whose fault that is.
//!
//! With the other system's habits it may be right, and then the fault was ours. With its variables
//! starting at 0 it may be right, and then it uses one that it never set.

use super::build::{Filling, Habits, Launch, Variant};
use super::examiner::{Examination, examine};
use super::mishap::Mishap;
use super::obstacle::Setback;
use super::program::Executable;
use super::verdict::{Charge, Evidence, Fault, Gravity, Scene, Verdict};
use crate::check::Rule;

/// What the controls need of the grader.
pub trait Workshop {
    fn build(&self, variant: Variant) -> Result<Launch, Setback>;
    fn executable<'a>(&self, launch: &'a Launch) -> Executable<'a>;
}

/// The build that is played first.
pub const FIRST: Variant = Variant { habits: Habits::Windows, filling: Filling::Rubbish };

/// Examines `launch`, which is the [`FIRST`] build, and then any other that could do better.
pub fn examine_with_controls(
    workshop: &dyn Workshop,
    launch: &Launch,
    strict: bool,
) -> Result<Examination, Setback> {
    let mut variant = FIRST;
    let mut best = examine(&workshop.executable(launch), None, strict)?;
    if !launch.is_built() || best.finding.as_ref().is_ok_and(|it| it.harms().next().is_none()) {
        return Ok(best);
    }

    let plain = Variant { habits: Habits::Plain, ..variant };
    let other = launch.with_plain_habits().map_or_else(|| workshop.build(plain), Ok);
    let harms: Vec<&Charge> = best.finding.iter().flat_map(Verdict::harms).collect();
    if let Some(control) = unless_the_same(workshop, other, &best, &harms, strict)?
        && is_better(&control, &best)
    {
        (variant, best) = (plain, control);
    }

    if launch.is_compiled() && !signs(&best).is_empty() {
        let other = workshop.build(Variant { filling: Filling::Zeros, ..variant });
        let harms: Vec<&Charge> =
            signs(&best).into_iter().filter_map(|(charge, _)| charge).collect();
        if let Some(control) = unless_the_same(workshop, other, &best, &harms, strict)? {
            return Ok(with_a_variable_never_set(control, best));
        }
    }
    Ok(best)
}

/// The examination of another build, if it builds and one of these `harms` does not come again.
fn unless_the_same(
    workshop: &dyn Workshop,
    built: Result<Launch, Setback>,
    first: &Examination,
    harms: &[&Charge],
    strict: bool,
) -> Result<Option<Examination>, Setback> {
    let launch = match built {
        Err(Setback::Theirs(_)) => return Ok(None),
        other => other?,
    };
    let program = workshop.executable(&launch);
    let mut is_the_same = first.finding.is_ok();
    for charge in harms {
        is_the_same = is_the_same && first.recurs_in(&program, &charge.faults[0])?;
    }
    if is_the_same { Ok(None) } else { examine(&program, Some(first), strict).map(Some) }
}

fn is_better(control: &Examination, first: &Examination) -> bool {
    let harms = |verdict: &Verdict| Vec::from_iter(verdict.harms().map(|charge| charge.gravity));
    match (&control.finding, &first.finding) {
        (Ok(control), Ok(first)) => {
            harms(control) < harms(first) && control.untested().len() <= first.untested().len()
        }
        // What left us in doubt may have harmed this build too, in another way.
        (Ok(control), Err(_)) => control.harms().all(|it| it.gravity < Gravity::Unfinished),
        (Err(_), _) => false,
    }
}

/// What did real harm, with any charge for it, in games that stayed on the board. What a guess off
/// the board reads need never have been set.
fn signs(examination: &Examination) -> Vec<(Option<&Charge>, &Scene)> {
    let mut signs: Vec<_> = match &examination.finding {
        Ok(verdict) => verdict
            .harms()
            .filter_map(|it| Some((Some(it), it.faults[0].scene.as_ref()?)))
            .collect(),
        Err(doubt) => doubt.scene.iter().map(|scene| (None, &**scene)).collect(),
    };
    signs.retain(|(charge, scene)| {
        let is_on_the_board = scene.guesses.iter().all(|&guess| scene.level.size().contains(guess));
        is_on_the_board && charge.is_none_or(|it| it.gravity > Gravity::Slight)
    });
    signs
}

/// The examination `with_zeros` and one more charge, if it lacks a fault that the `first` has.
fn with_a_variable_never_set(mut with_zeros: Examination, first: Examination) -> Examination {
    let Ok(verdict) = &with_zeros.finding else { return first };
    let is_gone = |charge: Option<&Charge>| {
        let is_alike = |it: &Charge| {
            it.gravity >= Gravity::Unfinished || Some(it.rule) == charge.map(|it| it.rule)
        };
        !verdict.harms().any(is_alike)
    };
    let Some((charge, scene)) = signs(&first).into_iter().find(|&(charge, _)| is_gone(charge))
    else {
        return first;
    };
    let place = charge.and_then(|it| it.faults[0].evidence.mishap()?.place()).cloned();
    let game = with_zeros.add_game_of(&first, scene.game);
    let fault = Fault {
        evidence: Evidence::Process(Mishap::NeverSet(place)),
        scene: Some(Scene { game, ..scene.clone() }),
    };
    let charge = Charge {
        rule: Rule::Unset,
        gravity: Gravity::Grave,
        faults: vec![fault],
        also_breaks: Vec::new(),
    };
    with_zeros.finding.iter_mut().for_each(|verdict| verdict.charges.insert(0, charge.clone()));
    with_zeros
}
