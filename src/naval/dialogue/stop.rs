//! Why a game ended early.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("the player left")]
    Quit,
    #[error("input ended")]
    InputEnded,
    #[error(transparent)]
    Failed(#[from] io::Error),
}
