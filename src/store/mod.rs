//! What is kept on disk: saved games and records.

mod disk;
mod envelope;
mod named;
mod records;
mod save;
mod shelf;
pub mod wording;

pub use disk::data_folder;
pub use named::save_as;
pub use records::{Category, Records};
pub use save::read as read_save;
pub use shelf::Slot;

#[cfg(test)]
mod tests;
