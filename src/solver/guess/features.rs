//! What is measured about a guess. [`Weights`](super::weights::Weights) turn it into a score.

use std::ops::{Index, IndexMut};

/// Declares the enum together with a list of its names, so that the two cannot drift apart.
macro_rules! features {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy)]
        pub enum Feature {
            $($(#[$doc])* $name,)*
        }

        pub const NAMES: &[&str] = &[$(stringify!($name),)*];
    };
}

// A feature of what follows the guess is a sum over the numbers that the cell could show, each
// weighted by its chance. "Useful" cells are those whose number would teach something.
features! {
    /// The chance that the cell is free. It is the unit of the score.
    Survival,
    /// The information in the number shown, in nats.
    Information,
    /// No useful cell is then safe.
    Stuck,
    /// If so: the risk of the safest, and the further risk of the second and third safest.
    NextRisk,
    SecondRisk,
    ThirdRisk,
    /// With safe cells: the next guess's risk, halved for each safe cell past the first.
    LaterRisk,
    /// The chance that none of the safe cells clears its neighbours.
    NoOpening,
    /// The neighbours that touch no clue, around the safe cell that has the fewest.
    FewestFresh,
    /// The chance that the cell is the mine of a 50/50, which must be faced some time.
    Unavoidable,
    /// The cell's risk, if it touches a clue: there, surviving is itself news.
    RiskAtClue,
    Corner,
    /// The cell's unknown neighbours.
    Neighbours,
    /// The chance of a 50/50 that needs this cell to be a mine, and which it would prevent.
    Prevents,
    // The rough score ends here.

    /// The cell clears its neighbours, or shows them all to be mines.
    Clears,
    Fills,
    /// How many useful cells are then safe: exactly one, exactly two, and up to eight.
    OneSafe,
    TwoSafe,
    SafeCells,
    /// Safe cells that teach nothing, and mines that are proved.
    IdleSafe,
    MinesProved,
    /// The best chance that one safe cell clears its neighbours, and the sum of those chances.
    BestOpening,
    Openings,
    /// The chance that every safe cell leaves its neighbours unsettled.
    NoneDecisive,
    /// Safe cells whose uncertain neighbours all touch a clue.
    Enclosed,
    /// The uncertain neighbours of the safe cells, on the frontier and off it.
    SharedReach,
    FreshReach,
    /// The next guess's risk, where there are safe cells, and where there is just one.
    RiskBehindSafe,
    RiskBehindOne,
    /// When stuck: the next risk again, squared; whether that guess touches no clue; and the
    /// chance that it clears its neighbours.
    NextRiskSquared,
    NextIsInterior,
    NextOpening,
    /// The change in the frontier: its uncertain cells, components, cells at even odds, and doubt
    /// (the sum of p(1 - p)).
    FrontierGrowth,
    ComponentGrowth,
    EvenGrowth,
    DoubtGrowth,
    /// The change in the doubt of the cells that can show only one number.
    DeadGrowth,
    /// The change in the number and in the chance of the cells that touch no clue.
    InteriorGrowth,
    DensityGrowth,
    /// The chance of the likeliest number.
    Likeliest,

    /// The cell touches a clue; lies on an edge; lies one step from an edge.
    AtClue,
    Edge,
    BesideEdge,
    /// 1 over one more than its steps from the nearest corner, and from the nearest clue.
    NearCorner,
    NearClue,
    /// Its neighbours that touch no clue, that are open, and that are proved mines.
    FreshNeighbours,
    OpenNeighbours,
    MinedNeighbours,
    /// The mines expected among its unknown neighbours, and those neighbours' doubt.
    MinesAround,
    DoubtAround,
    /// Its unknown neighbours that can show only one number, and that lie on an edge.
    DeadAround,
    EdgeAround,
    /// Two steps away: the unknown cells, the frontier cells and the proved mines.
    RingUnknown,
    RingFrontier,
    RingMines,
    /// The log of the size of its pocket of unknown cells, and whether that is under 8.
    Pocket,
    SmallPocket,
    /// How much less safe it is than the safest cell.
    Sacrifice,

    /// The same for every cell of a position: the unknown share of the board, the share of mines
    /// in that, and the logs of the layouts, the frontier cells and the other unknown cells.
    Phase,
    Density,
    Layouts,
    FrontierSize,
    InteriorSize,
}

pub const COUNT: usize = NAMES.len();

/// How many of the first features make up the rough score.
pub const ROUGH: usize = Feature::Prevents as usize + 1;

/// A value for each [`Feature`].
#[derive(Clone)]
pub struct Features(pub [f32; COUNT]);

impl Features {
    pub const ZERO: Self = Self([0.0; COUNT]);

    pub fn add(&mut self, feature: Feature, amount: f64) {
        self[feature] += amount as f32;
    }

    pub fn count(&mut self, feature: Feature, amount: usize) {
        self[feature] += amount as f32;
    }

    /// Adds each feature of `other`, multiplied by `share`.
    pub fn mix(&mut self, other: &Self, share: f64) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own += share as f32 * other;
        }
    }
}

impl Index<Feature> for Features {
    type Output = f32;

    fn index(&self, feature: Feature) -> &f32 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Features {
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.0[feature as usize]
    }
}
