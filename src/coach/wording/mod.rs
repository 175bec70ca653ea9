//! The coach's sentences, a file for each subject. Those of a proof are in `proof.rs`.

mod cells;
mod hints;
pub mod map;
pub mod no_risk;
mod nudges;
mod percent;
pub mod script;

pub use cells::*;
pub use hints::*;
pub use nudges::*;
pub use percent::percent;
