//! Batalha Naval: fleets, shots, the computer player and the dialogue.

pub mod computer;
mod deploy;
pub mod dialogue;
pub mod file;
mod fleet;
mod grid;
mod ship;
mod shots;
mod wording;

pub use fleet::Fleet;
pub use ship::Carrier;

#[cfg(test)]
mod tests;
