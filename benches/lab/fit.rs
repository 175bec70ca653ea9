//! Fitting the weights to the play-outs, and writing them down.
//!
//! Only differences between the finalists of one guess are fitted. They were played out on the same
//! layout, so most of the luck cancels, and they are all that a choice depends on.

use campo_minado::lab::features::{Feature, Features, NAMES, ROUGH};
use campo_minado::lab::weights::Weights;

use crate::collect::Choice;
use crate::network;
use crate::playout::typical_wins;

/// The text of `weights.txt`, below its heading.
pub fn fit(mut choices: Vec<Choice>) -> String {
    for choice in &mut choices {
        // In units of a typical win, a value is on the scale of a score in every phase.
        for (features, value) in choice {
            *value /= typical_wins(features[Feature::Phase].into()) as f32;
        }
    }
    let linear = least_squares(&choices);
    let unit = linear[Feature::Survival as usize];
    let mut rough = Weights::ZERO;
    rough.rough = linear.map(|weight| (weight / unit) as f32);
    for (features, value) in choices.iter_mut().flatten() {
        *value = *value / unit as f32 - rough.rough(features) as f32;
    }
    written(&Weights { rough: rough.rough, ..network::train(choices) })
}

/// The best linear weights for the rough features.
fn least_squares(choices: &[Choice]) -> [f64; ROUGH] {
    let mut products = [[0.0; ROUGH]; ROUGH];
    let mut targets = [0.0; ROUGH];
    for choice in choices {
        let mut mean = Features::ZERO;
        for (features, _) in choice {
            mean.mix(features, 1.0 / choice.len() as f64);
        }
        let mean_value = choice.iter().map(|(_, value)| value).sum::<f32>() / choice.len() as f32;
        for (features, value) in choice {
            let apart: [f64; ROUGH] = std::array::from_fn(|i| (features.0[i] - mean.0[i]).into());
            for i in 0..ROUGH {
                targets[i] += apart[i] * f64::from(value - mean_value);
                for j in 0..ROUGH {
                    products[i][j] += apart[i] * apart[j];
                }
            }
        }
    }
    // Gauss-Seidel: each equation in turn is solved for its own weight.
    let mut weights = [0.0; ROUGH];
    for i in (0..ROUGH).cycle().take(1_000_000) {
        let reached: f64 = products[i].iter().zip(&weights).map(|(a, b)| a * b).sum();
        weights[i] += (targets[i] - reached) / products[i][i];
    }
    weights
}

fn written(weights: &Weights) -> String {
    let mut text = line("rough", &weights.rough) + &line("direct", &weights.direct);
    text += &(line("bias", &weights.bias) + &line("output", &weights.output));
    for (name, hidden) in NAMES.iter().zip(&weights.hidden) {
        text += &line(name, hidden);
    }
    text
}

fn line(name: &str, numbers: &[f32]) -> String {
    let numbers: Vec<String> = numbers.iter().map(|number| format!("{number:.3e}")).collect();
    format!("{name} {}\n", numbers.join(" "))
}
