//! What a drill practises.

use crate::board::Position;
use crate::console::{Lang, say};
use crate::solver::{Shape, Step, Technique};

/// A technique or pattern to practise, from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Topic {
    #[value(alias = "completo")]
    AllSafe,
    #[value(name = "1-1")]
    OneOne,
    #[value(alias = "grupo")]
    SharedMines,
    #[value(name = "1-2")]
    OneTwo,
    #[value(name = "1-2-1")]
    OneTwoOne,
    #[value(name = "1-2-2-1")]
    OneTwoTwoOne,
    #[value(alias = "par")]
    Pair,
    #[value(alias = "casos")]
    Cases,
    #[value(alias = "contagem")]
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

    /// The name that a player sees, and that `drill` takes. The Portuguese one is the alias.
    pub fn name(self, lang: Lang) -> String {
        let value = clap::ValueEnum::to_possible_value(&self).expect("no topic is skipped");
        let english = value.get_name();
        let portuguese = value.get_name_and_aliases().last().unwrap_or(english);
        say!(lang, "{portuguese}", "{english}")
    }

    /// The small position that the course works through for this topic.
    pub fn example(self) -> Position {
        let text = match self {
            Self::AllSafe => "3x2x1 111 1HH",
            Self::OneOne => "3x2x1 11H HHH",
            Self::SharedMines => "4x2x2 12H1 HHHH",
            Self::OneTwo => "6x6x7 HHHHHH HHHHHH HH1HHH 1122HH 001HHH 001HHH",
            Self::OneTwoOne => "3x2x2 121 HHH",
            Self::OneTwoTwoOne => "4x2x2 1221 HHHH",
            Self::Pair => "3x2x2 1H2 HHH",
            Self::Cases => "3x3x2 1HH HH1 H1H",
            Self::MineCount => "4x2x1 1HHH HHHH",
        };
        text.replace(' ', "\n").parse().expect("each is a .mine position")
    }

    pub fn all() -> &'static [Self] {
        <Self as clap::ValueEnum>::value_variants()
    }

    /// The next topic, or this one if it is the hardest.
    pub fn harder(self) -> Self {
        Self::all().iter().copied().find(|&other| other > self).unwrap_or(self)
    }
}
