//! Playing other builds of a program that went wrong, to see whose fault that is.
//!
//! If it is right when built for Linux instead of Windows, the fault was ours. If it is right when
//! its variables start at 0, it uses one that it never set.

use super::examiner::{Examination, examine};
use crate::check::Rule;
use crate::grade::build::{AutoInit, Launch, Platform, Variant};
use crate::grade::error::GradeError;
use crate::grade::judge::verdict::{Charge, FaultExample, FaultKind, Scene, Severity, Verdict};
use crate::grade::program::Executable;
use crate::grade::program::runtime_error::RuntimeError;

/// Builds and starts one student's program in any variant.
pub trait VariantBuilder {
    fn build(&self, variant: Variant) -> Result<Launch, GradeError>;
    fn executable<'a>(&self, launch: &'a Launch) -> Executable<'a>;
}

/// The build that is played first.
pub const FIRST: Variant = Variant { platform: Platform::Windows, auto_init: AutoInit::Pattern };

/// Examines `launch`, which is the [`FIRST`] build, and then any other that could do better.
pub fn examine_variants(
    builder: &dyn VariantBuilder,
    launch: &Launch,
    strict: bool,
) -> Result<Examination, GradeError> {
    let mut variant = FIRST;
    let mut best = examine(&builder.executable(launch), None, strict)?;
    if !launch.is_built()
        || best.result.as_ref().is_ok_and(|verdict| verdict.logic_faults().next().is_none())
    {
        return Ok(best);
    }

    let native = Variant { platform: Platform::Native, ..variant };
    let other = launch.as_native().map_or_else(|| builder.build(native), Ok);
    let logic_faults: Vec<&Charge> = best.result.iter().flat_map(Verdict::logic_faults).collect();
    if let Some(other_build) = examine_if_different(builder, other, &best, &logic_faults, strict)?
        && is_better(&other_build, &best)
    {
        (variant, best) = (native, other_build);
    }

    if launch.is_compiled() && !suspect_scenes(&best).is_empty() {
        let other = builder.build(Variant { auto_init: AutoInit::Zeros, ..variant });
        let logic_faults: Vec<&Charge> =
            suspect_scenes(&best).into_iter().filter_map(|(charge, _)| charge).collect();
        if let Some(other_build) =
            examine_if_different(builder, other, &best, &logic_faults, strict)?
        {
            return Ok(charge_unset_variable(other_build, best));
        }
    }
    Ok(best)
}

/// Examines another build of the program. `None` if it does not build, or if all the `logic_faults`
/// of the `first` examination show in it too.
fn examine_if_different(
    builder: &dyn VariantBuilder,
    built: Result<Launch, GradeError>,
    first: &Examination,
    logic_faults: &[&Charge],
    strict: bool,
) -> Result<Option<Examination>, GradeError> {
    let launch = match built {
        Err(GradeError::Submission(_)) => return Ok(None),
        other => other?,
    };
    let program = builder.executable(&launch);
    let mut is_the_same = first.result.is_ok();
    for charge in logic_faults {
        is_the_same = is_the_same && first.recurs_in(&program, charge.first_example())?;
    }
    if is_the_same { Ok(None) } else { examine(&program, Some(first), strict).map(Some) }
}

/// Whether the `other_build` build has milder faults than the `first`, with no less tested.
fn is_better(other_build: &Examination, first: &Examination) -> bool {
    let logic_faults =
        |verdict: &Verdict| Vec::from_iter(verdict.logic_faults().map(|charge| charge.severity));
    match (&other_build.result, &first.result) {
        (Ok(other_build), Ok(first)) => {
            logic_faults(other_build) < logic_faults(first)
                && other_build.untested().len() <= first.untested().len()
        }
        // What left us in doubt may have harmed this build too, in another way.
        (Ok(other_build), Err(_)) => {
            other_build.logic_faults().all(|charge| charge.severity < Severity::Unfinished)
        }
        (Err(_), _) => false,
    }
}

/// The scenes that an unset variable could explain, each with its charge, or with none for a doubt.
/// Games with a guess off the board are left out, since what such a guess reads need never have
/// been set.
fn suspect_scenes(examination: &Examination) -> Vec<(Option<&Charge>, &Scene)> {
    let mut suspect_scenes = Vec::new();
    match &examination.result {
        Ok(verdict) => {
            for charge in verdict.logic_faults() {
                // A fault on an unusual size stays a small one, whatever its cause.
                if charge.severity > Severity::Slight
                    && charge.rule != Rule::Sizes
                    && let Some(scene) = &charge.first_example().scene
                {
                    suspect_scenes.push((Some(charge), scene));
                }
            }
        }
        Err(doubt) => suspect_scenes.extend(doubt.scene.as_deref().map(|scene| (None, scene))),
    }
    suspect_scenes
        .retain(|(_, scene)| scene.guesses.iter().all(|&guess| scene.level.size().contains(guess)));
    suspect_scenes
}

/// Chooses between two examinations. If a fault of the `first` is gone `with_zeros`, returns that
/// one with a charge for the unset variable. Otherwise returns the `first`.
fn charge_unset_variable(mut with_zeros: Examination, first: Examination) -> Examination {
    let Ok(verdict) = &with_zeros.result else { return first };
    let is_gone = |charge: Option<&Charge>| {
        let rule = charge.map(|charge| charge.rule);
        let is_alike =
            |other: &Charge| other.severity >= Severity::Unfinished || Some(other.rule) == rule;
        !verdict.logic_faults().any(is_alike)
    };
    let Some((charge, scene)) =
        suspect_scenes(&first).into_iter().find(|&(charge, _)| is_gone(charge))
    else {
        return first;
    };
    let place =
        charge.and_then(|charge| charge.first_example().kind.runtime_error()?.place()).cloned();
    let game = with_zeros.add_game_of(&first, scene.game);
    let fault = FaultExample {
        kind: FaultKind::Process(RuntimeError::NeverSet(place)),
        scene: Some(Scene { game, ..scene.clone() }),
    };
    let charge = Charge {
        rule: Rule::Unset,
        severity: fault.kind.severity(),
        examples: vec![fault],
        also_breaks: Vec::new(),
    };
    if let Ok(verdict) = &mut with_zeros.result {
        verdict.charges.insert(0, charge);
    }
    with_zeros
}
