//! Trains the network on drawings, for `scripts/train-reader`. Nothing else needs it.

mod examples;

use std::sync::mpsc;

use super::drawing::{Fonts, Random};
use super::network::{self, LAYERS, Layer};
use examples::{Example, examples};

const STEPS: usize = 100_000;
const BATCH: usize = 64;
/// Drawing an example takes longer than learning from it, so each is used a few times.
const FRESH_FOR_A_STEP: usize = 28;
/// Examples wait here to be shuffled.
const POOL: usize = 40_000;
/// The rate climbs to its peak over the first steps, and then falls evenly to nothing.
const PEAK_RATE: f32 = 0.0018;
const WARM_UP_STEPS: usize = 500;
const WEIGHT_DECAY: f32 = 0.04;
/// An example that is already known this well has nothing to teach.
const WELL_LEARNT_CONFIDENCE: f32 = 0.99;
const STEPS_FOR_A_REPORT: usize = 5000;

/// A number for each weight of each layer.
type PerWeight = Vec<Vec<f32>>;

fn zeros() -> PerWeight {
    LAYERS.iter().map(|layer| vec![0.0; layer.weight_count()]).collect()
}

/// One layer's part in learning from one example.
struct BackwardPass<'a> {
    layer: Layer,
    weights: &'a [f32],
    input: &'a [f32],
    /// The gradient of the loss, for each of the layer's outputs.
    errors: &'a [f32],
}

impl BackwardPass<'_> {
    /// Backpropagates through one layer: adds to the `gradient` of its weights, and gives the gradient of the
    /// loss for each of its inputs.
    fn run(&self, gradient: &mut [f32]) -> Vec<f32> {
        // Pass the number of output channels as a constant, so that the arrays have a fixed size.
        match self.layer.outputs {
            16 => self.run_with::<16>(gradient),
            32 => self.run_with::<32>(gradient),
            48 => self.run_with::<48>(gradient),
            _ => self.run_with::<64>(gradient),
        }
    }

    /// Backpropagation through one convolution layer with `OUTPUTS` channels. From the errors of its outputs,
    /// it adds to the `gradient` of its weights, and gives the errors of its inputs. The first layer has none
    /// below it, so its errors are left at 0.
    fn run_with<const OUTPUTS: usize>(&self, gradient: &mut [f32]) -> Vec<f32> {
        let weights = self.weights.as_chunks::<OUTPUTS>().0;
        let gradient = gradient.as_chunks_mut::<OUTPUTS>().0;
        let is_first = self.layer.side == LAYERS[0].side;
        let mut input_errors = vec![0.0; self.input.len()];
        for (place, errors) in self.errors.as_chunks::<OUTPUTS>().0.iter().enumerate() {
            // `place` is a position of the kernel. The row after those of the inputs holds the biases.
            add_scaled(&mut gradient[self.layer.fan_in()], errors, 1.0);
            let mut row = 0;
            for inputs in self.layer.inputs_under_kernel(place) {
                for at in inputs {
                    // An input that the ReLU below has set to zero passes no error back.
                    if self.input[at] != 0.0 {
                        add_scaled(&mut gradient[row], errors, self.input[at]);
                        if !is_first {
                            input_errors[at] += dot(&weights[row], errors);
                        }
                    }
                    row += 1;
                }
            }
        }
        input_errors
    }
}

fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// The dot product. It sums in eight lanes, which the compiler can turn into vector instructions.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

/// Runs the network on one example, and adds the gradient of its cross-entropy loss to `gradient`, unless the
/// network knows it well already. Gives whether the network had it right.
fn learn(weights: &PerWeight, gradient: &mut PerWeight, example: &Example) -> bool {
    let activations = network::activations(weights, example.input.clone());
    let probabilities = network::softmax(&activations[LAYERS.len()]);
    let confidence = probabilities[example.class];
    if confidence < WELL_LEARNT_CONFIDENCE {
        // Subnormal numbers are very slow, and tiny errors would lead to them.
        let mut errors = Vec::from(probabilities.map(|chance| if chance < 1e-7 { 0.0 } else { chance }));
        errors[example.class] -= 1.0;
        errors.resize(activations[LAYERS.len()].len(), 0.0);
        for (index, &layer) in LAYERS.iter().enumerate().rev() {
            let backward =
                BackwardPass { layer, weights: &weights[index], input: &activations[index], errors: &errors };
            errors = backward.run(&mut gradient[index]);
        }
    }
    probabilities.iter().all(|&other| other <= confidence)
}

/// The Adam optimiser's running means of each weight's gradient, and of its square.
struct Adam {
    momentum: PerWeight,
    variance: PerWeight,
}

impl Adam {
    /// Moves the weights against `gradient` by one step of Adam, with weight decay, at the learning `rate`.
    fn step(&mut self, weights: &mut PerWeight, gradient: &PerWeight, rate: f32) {
        for layer in 0..LAYERS.len() {
            let means = self.momentum[layer].iter_mut().zip(&mut self.variance[layer]);
            for ((weight, slope), (momentum, variance)) in
                weights[layer].iter_mut().zip(&gradient[layer]).zip(means)
            {
                // The small terms keep both clear of the subnormal numbers.
                *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
                *variance = 0.995 * *variance + 0.005 * slope * slope + 1e-10;
                *weight -= rate * (*momentum / variance.sqrt() + WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// The weights that training starts from: uniformly random, and smaller in a layer with more inputs.
fn random_weights(rng: &mut Random) -> PerWeight {
    let mut weights = zeros();
    for (layer, weights) in LAYERS.iter().zip(&mut weights) {
        let reach = (5.0 / layer.fan_in() as f32).sqrt();
        weights.fill_with(|| rng.between(-reach, reach));
    }
    weights
}

/// Trains the network from random weights on a stream of `new_examples`, and gives the weights. Each step
/// swaps a few fresh examples into a pool, and learns from a random batch of that pool.
fn train(mut new_examples: impl Iterator<Item = Example>) -> PerWeight {
    let rng = &mut Random::new(0);
    let mut weights = random_weights(rng);
    let mut adam = Adam { momentum: zeros(), variance: zeros() };
    let mut pool: Vec<_> = new_examples.by_ref().take(POOL).collect();
    let mut right = 0;
    for step in 1..=STEPS {
        for example in new_examples.by_ref().take(FRESH_FOR_A_STEP) {
            pool[rng.below(POOL)] = example;
        }
        let mut gradient = zeros();
        for _ in 0..BATCH {
            right += usize::from(learn(&weights, &mut gradient, &pool[rng.below(POOL)]));
        }
        let warm_up_factor = (step as f32 / WARM_UP_STEPS as f32).min(1.0);
        adam.step(&mut weights, &gradient, PEAK_RATE * warm_up_factor * (1.0 - step as f32 / STEPS as f32));
        if step % STEPS_FOR_A_REPORT == 0 {
            println!("{step}: {:.2}% right", 100.0 * right as f32 / (STEPS_FOR_A_REPORT * BATCH) as f32);
            right = 0;
        }
    }
    weights
}

/// Packs the weights as `weights.bin` holds them: for each layer, a scale as an `f32`, and then each weight
/// as a signed byte that is to be multiplied by it.
fn to_bytes(weights: &PerWeight) -> Vec<u8> {
    let mut bytes = Vec::new();
    for layer in weights {
        let scale = layer.iter().fold(0.0_f32, |most, weight| most.max(weight.abs())) / f32::from(i8::MAX);
        bytes.extend(scale.to_le_bytes());
        bytes.extend(layer.iter().map(|weight| ((weight / scale).round() as i8).cast_unsigned()));
    }
    bytes
}

#[test]
#[ignore = "scripts/train-reader runs it"]
fn train_the_network() {
    const BOARDS_DRAWN_AHEAD: usize = 256;
    let fonts = Fonts::load(std::env::var("READER_FONTS").unwrap().as_ref());
    let (sender, receiver) = mpsc::sync_channel(BOARDS_DRAWN_AHEAD);
    std::thread::spawn(move || (1..).try_for_each(|seed| sender.send(examples(seed, &fonts))));
    let weights = train(receiver.into_iter().flatten());
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/screenshot/weights.bin"), to_bytes(&weights))
        .unwrap();
}
