//! What is kept on disk: saved games and records.

mod disk;
mod envelope;
mod named;
mod records;
pub mod replay;
mod save;
mod saves;
pub mod wording;

pub use disk::{data_folder, write_atomically};
pub use envelope::kind_of;
pub use named::{Saver, last_path, save_last};
pub use records::{Category, Records};
pub use save::read as read_save;
pub use saves::{Saves, Slot, Unfinished};

#[cfg(test)]
mod tests;
