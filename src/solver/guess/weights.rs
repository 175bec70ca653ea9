//! Turning a guess's features into a score, in two stages.
//!
//! The rough score is linear, so it can be bounded before every number has been tried. A network
//! with one hidden layer then corrects it, for the few guesses that come close to the best.

use std::str::FromStr;
use std::sync::LazyLock;

use super::features::{COUNT, Features, NAMES, ROUGH};

/// The network's hidden units.
pub const UNITS: usize = 16;

/// The weights of the automatic player. `weights.txt` says how they were fitted.
pub static FITTED: LazyLock<Weights> =
    LazyLock::new(|| include_str!("weights.txt").parse().expect("the fitter wrote this file"));

#[derive(Clone)]
pub struct Weights {
    /// The rough score of a guess.
    pub rough: [f32; ROUGH],
    /// Each feature's direct share of the correction. `hidden` has its weight in each hidden unit.
    pub direct: [f32; COUNT],
    pub hidden: [[f32; UNITS]; COUNT],
    pub bias: [f32; UNITS],
    pub output: [f32; UNITS],
}

impl Weights {
    #[cfg(feature = "lab")]
    pub const ZERO: Self = Self {
        rough: [0.0; ROUGH],
        direct: [0.0; COUNT],
        hidden: [[0.0; UNITS]; COUNT],
        bias: [0.0; UNITS],
        output: [0.0; UNITS],
    };

    pub fn rough(&self, features: &Features) -> f64 {
        dot(&self.rough, &features.0)
    }

    /// What the network adds to the rough score.
    pub fn correction(&self, features: &Features) -> f64 {
        dot(&self.direct, &features.0) + dot(&self.output, &self.units(features))
    }

    /// What each hidden unit gives: its weighted sum, or 0 where that is negative.
    pub fn units(&self, features: &Features) -> [f32; UNITS] {
        let mut sums = self.bias;
        for (weights, feature) in self.hidden.iter().zip(&features.0) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += weight * feature;
            }
        }
        sums.map(|sum| sum.max(0.0))
    }
}

fn dot(weights: &[f32], values: &[f32]) -> f64 {
    weights.iter().zip(values).map(|(weight, value)| weight * value).sum::<f32>().into()
}

/// Reads lines of a name and its numbers: `rough`, `direct`, `bias`, `output` and each feature.
impl FromStr for Weights {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut hidden = [[0.0; UNITS]; COUNT];
        for (weights, name) in hidden.iter_mut().zip(NAMES) {
            *weights = row(text, name)?;
        }
        Ok(Self {
            rough: row(text, "rough")?,
            direct: row(text, "direct")?,
            hidden,
            bias: row(text, "bias")?,
            output: row(text, "output")?,
        })
    }
}

fn row<const N: usize>(text: &str, name: &str) -> Result<[f32; N], String> {
    let line = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    let words = line.unwrap_or_default().split_whitespace();
    let numbers: Vec<f32> = words.map_while(|word| word.parse().ok()).collect();
    numbers.try_into().map_err(|_| format!("the line `{name}` needs {N} numbers"))
}
