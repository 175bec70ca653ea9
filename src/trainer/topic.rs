//! What a drill practises.

use crate::solver::{Shape, Step, Technique};

/// From easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Topic {
    AllSafe,
    #[value(name = "1-1")]
    OneOne,
    SharedMines,
    #[value(name = "1-2")]
    OneTwo,
    #[value(name = "1-2-1")]
    OneTwoOne,
    #[value(name = "1-2-2-1")]
    OneTwoTwoOne,
    Pair,
    Cases,
    MineCount,
}

impl Topic {
    /// The topic of a proof's hardest step. A proof too long to tell rests on the count of mines.
    pub fn of(steps: &[Step]) -> Self {
        steps.iter().map(Self::of_step).max().unwrap_or(Self::MineCount)
    }

    fn of_step(step: &Step) -> Self {
        let shape = step.pattern.as_ref().map(|pattern| pattern.shape);
        let named = Self::all().iter().find(|topic| shape.is_some() && topic.shape() == shape);
        named.copied().unwrap_or(match step.technique() {
            Technique::AllMines | Technique::AllSafe => Self::AllSafe,
            Technique::SharedMines => Self::SharedMines,
            Technique::Pair => Self::Pair,
            Technique::Cases => Self::Cases,
            Technique::MineCount | Technique::Guess => Self::MineCount,
        })
    }

    pub fn shape(self) -> Option<Shape> {
        match self {
            Self::OneOne => Some(Shape::OneOne),
            Self::OneTwo => Some(Shape::OneTwo),
            Self::OneTwoOne => Some(Shape::OneTwoOne),
            Self::OneTwoTwoOne => Some(Shape::OneTwoTwoOne),
            _ => None,
        }
    }

    /// The easiest technique that proves a safe cell in a drill on this topic.
    pub fn technique(self) -> Technique {
        match self {
            Self::AllSafe => Technique::AllSafe,
            Self::OneOne | Self::SharedMines => Technique::SharedMines,
            Self::OneTwo | Self::OneTwoOne | Self::OneTwoTwoOne | Self::Pair => Technique::Pair,
            Self::Cases => Technique::Cases,
            Self::MineCount => Technique::MineCount,
        }
    }

    pub fn all() -> &'static [Self] {
        <Self as clap::ValueEnum>::value_variants()
    }

    /// The next topic, or this one if it is the hardest.
    pub fn harder(self) -> Self {
        Self::all().iter().copied().find(|&other| other > self).unwrap_or(self)
    }
}

/// The name that `drill` takes.
impl std::fmt::Display for Topic {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let value = clap::ValueEnum::to_possible_value(self).ok_or(std::fmt::Error)?;
        f.write_str(value.get_name())
    }
}
