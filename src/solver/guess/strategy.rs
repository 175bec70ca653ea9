//! The settings that tell one automatic player from another.

use super::weights::{FITTED, Weights};

/// How hard the automatic player thinks about a guess.
///
/// ```
/// assert_eq!(campo_minado::Effort::default(), campo_minado::Effort::Normal);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// Looks one guess ahead, and plays small endgames perfectly.
    #[default]
    Normal,
    /// Like `Normal`, but searches larger endgames. It is slower, and does not win measurably more
    /// games.
    Deep,
}

/// The settings of an automatic player.
#[derive(Clone, Copy)]
pub struct Strategy<'a> {
    pub weights: &'a Weights,
    /// How far behind the best rough score a finalist may be.
    pub margin: f64,
    /// The most layouts for which the endgame is searched.
    pub endgame_layouts: usize,
}

impl From<Effort> for Strategy<'_> {
    fn from(effort: Effort) -> Self {
        let endgame_layouts = match effort {
            Effort::Normal => 1000,
            Effort::Deep => 10_000,
        };
        Self { weights: &FITTED, margin: 0.04, endgame_layouts }
    }
}
