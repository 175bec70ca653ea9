//! Playing a program until there is a verdict.
//!
//! The [`examiner`] takes one build through the loop of learning, observing and judging, and its
//! [`test_plan`] chooses the games. If that finds a fault, [`build_variants`] tries other builds.

pub mod build_variants;
pub mod examiner;
pub mod test_plan;
