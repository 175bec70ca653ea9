//! Playing a program until there is a verdict.
//!
//! The [`examiner`] takes one build through the loop of learning, observing and judging, and its
//! [`test_plan`] chooses the games. Then come the unusual [`sizes`], and each fault's example is
//! made to [`shrink`]. If there is a fault, [`build_variants`] tries other builds.

pub mod build_variants;
pub mod examiner;
mod shrink;
mod sizes;
pub mod test_plan;
