//! Training the correction: gradient descent (Adam) on what the rough score leaves unexplained.

use campo_minado::lab::Random;
use campo_minado::lab::features::{COUNT, Features};
use campo_minado::lab::weights::{UNITS, Weights};
use rayon::prelude::*;

use crate::collect::Choice;

const BATCH: usize = 2048;
/// The size of a usual correction. The network is trained in this unit.
const SCALE: f32 = 0.01;

/// These three were chosen by the error on a fifth of the play-outs, held out from training.
const PASSES: usize = 18;
const RATE: f32 = 0.005;
const DECAY: f32 = 0.04;
/// The largest weight that the network starts with.
const START: f32 = 0.2;

pub fn train(mut choices: Vec<Choice>) -> Weights {
    let spread = Spread::of(&choices);
    for (features, value) in choices.iter_mut().flatten() {
        spread.standardise(features);
        *value /= SCALE;
    }
    let mut random = Random::new(0);

    let mut weights = Weights::ZERO;
    for weight in weights.hidden.iter_mut().flatten().chain(&mut weights.output) {
        *weight = START * (random.below(2001) as f32 / 1000.0 - 1.0);
    }
    let mut adam = Adam { mean: Weights::ZERO, square: Weights::ZERO };
    let steps = PASSES * choices.len().div_ceil(BATCH);
    let mut step = 0;
    for _ in 0..PASSES {
        random.shuffle(&mut choices);
        for batch in choices.chunks(BATCH) {
            step += 1;
            let rate = RATE * (step as f32 / 100.0).min(1.0 - step as f32 / steps as f32);
            let mut gradient = gradient(&weights, batch);
            adam.step(&mut weights, &mut gradient, rate);
        }
    }
    spread.folded_into(weights)
}

/// Each finalist's error, less the mean error of its guess.
fn errors(weights: &Weights, choice: &Choice) -> Vec<f32> {
    let errors: Vec<f32> = choice
        .iter()
        .map(|(features, value)| weights.correction(features) as f32 - value)
        .collect();
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    errors.iter().map(|error| error - mean).collect()
}

/// The parts are summed in their order, so the result is the same on any number of cores.
fn gradient(weights: &Weights, batch: &[Choice]) -> Weights {
    let parts = batch.par_chunks(BATCH / 8).map(|choices| {
        let mut part = Weights::ZERO;
        for choice in choices {
            add_gradient(&mut part, weights, choice);
        }
        part
    });
    let mut whole = Weights::ZERO;
    for mut part in parts.collect::<Vec<_>>() {
        for (sum, slope) in trained(&mut whole).zip(trained(&mut part)) {
            *sum += *slope;
        }
    }
    whole
}

fn add_gradient(gradient: &mut Weights, weights: &Weights, choice: &Choice) {
    for ((features, _), error) in choice.iter().zip(errors(weights, choice)) {
        let mut through = [0.0; UNITS];
        for (unit, &given) in weights.units(features).iter().enumerate() {
            through[unit] = if given > 0.0 { error * weights.output[unit] } else { 0.0 };
            gradient.output[unit] += error * given;
            gradient.bias[unit] += through[unit];
        }
        for (feature, value) in features.0.iter().enumerate() {
            gradient.direct[feature] += error * value;
            for (sum, through) in gradient.hidden[feature].iter_mut().zip(through) {
                *sum += through * value;
            }
        }
    }
}

/// Running means of each weight's gradient and of its square.
struct Adam {
    mean: Weights,
    square: Weights,
}

impl Adam {
    fn step(&mut self, weights: &mut Weights, gradient: &mut Weights, rate: f32) {
        let moments = trained(&mut self.mean).zip(trained(&mut self.square));
        for ((weight, slope), (mean, square)) in
            trained(weights).zip(trained(gradient)).zip(moments)
        {
            *mean += 0.1 * (*slope - *mean);
            *square += 0.01 * (*slope * *slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *weight);
        }
    }
}

fn trained(weights: &mut Weights) -> impl Iterator<Item = &mut f32> {
    let Weights { direct, hidden, bias, output, .. } = weights;
    direct.iter_mut().chain(hidden.iter_mut().flatten()).chain(bias).chain(output)
}

/// Each feature's mean and standard deviation.
struct Spread {
    mean: [f32; COUNT],
    deviation: [f32; COUNT],
}

impl Spread {
    fn of(choices: &[Choice]) -> Self {
        let mut sums = [0.0; COUNT];
        let mut squares = [0.0; COUNT];
        for (features, _) in choices.iter().flatten() {
            for (feature, &value) in features.0.iter().enumerate() {
                sums[feature] += f64::from(value);
                squares[feature] += f64::from(value * value);
            }
        }
        let count = choices.iter().map(Vec::len).sum::<usize>() as f64;
        let variances = std::array::from_fn(|i| squares[i] / count - (sums[i] / count).powi(2));
        Self {
            mean: sums.map(|sum| (sum / count) as f32),
            // The floor keeps a feature that is nearly always 0 from being blown up when it is not.
            deviation: variances.map(|variance: f64| variance.sqrt().max(0.005) as f32),
        }
    }

    fn standardise(&self, features: &mut Features) {
        for (feature, value) in features.0.iter_mut().enumerate() {
            *value = (*value - self.mean[feature]) / self.deviation[feature];
        }
    }

    /// The same network, for features and scores in their own units.
    fn folded_into(&self, mut weights: Weights) -> Weights {
        for feature in 0..COUNT {
            weights.direct[feature] *= SCALE / self.deviation[feature];
            for (weight, bias) in weights.hidden[feature].iter_mut().zip(&mut weights.bias) {
                *weight /= self.deviation[feature];
                *bias -= *weight * self.mean[feature];
            }
        }
        weights.output = weights.output.map(|weight| weight * SCALE);
        weights
    }
}
