//! What has been learnt of how one program is played.

use crate::transcript::Style;

/// How a program takes the two numbers of a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Typing {
    #[default]
    Together,
    Apart,
    WithAComma,
}

#[derive(Default)]
pub struct Manner {
    /// `None` until a first board has been read.
    pub style: Option<Style>,
    pub typing: Typing,
    /// What it says between the row and the column, if they are typed apart.
    pub column_prompt: Option<String>,
}
