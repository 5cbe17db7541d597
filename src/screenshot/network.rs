//! A small convolutional network that says what one tile shows. It has seen only our own drawings.

use std::sync::LazyLock;

use image::RgbImage;

use super::pixels::{self, Area, Colour, difference};

/// What a patch can show. The digits 0 to 8 come first, each under its own number.
pub(super) const DIGIT_CLASSES: usize = 9;
pub(super) const NO_SYMBOL: usize = 9;
pub(super) const FLAG: usize = 10;
/// A mine, a cross or a question mark.
pub(super) const OTHER_SYMBOL: usize = 11;
/// The classes so far are those of a tile. The last is for anything that is not one whole tile.
pub(super) const TILE_CLASSES: usize = 12;
pub(super) const NOT_A_TILE: usize = 12;
pub(super) const CLASSES: usize = 13;

pub(super) type ClassProbabilities = [f32; CLASSES];

/// Whether `class` is that of a tile which shows a digit. If so, it equals the digit.
pub(super) fn is_digit(class: usize) -> bool {
    class < DIGIT_CLASSES
}

#[derive(Clone, Copy)]
pub(super) struct Layer {
    /// The side of its input.
    pub side: usize,
    pub inputs: usize,
    pub kernel: usize,
    pub stride: usize,
    pub outputs: usize,
}

/// The side of the network's input. A thin digit a third as high as its tile is still legible in it.
const SIDE: usize = 32;
/// So much of the input, on each side, is what lies around the tile.
const RIM: usize = 3;

/// The last has a few spare outputs, since each layer's are a multiple of 16.
pub(super) const LAYERS: [Layer; 6] = [
    Layer { side: SIDE, inputs: 4, kernel: 4, stride: 2, outputs: 16 },
    Layer { side: 15, inputs: 16, kernel: 3, stride: 2, outputs: 32 },
    Layer { side: 7, inputs: 32, kernel: 3, stride: 1, outputs: 48 },
    Layer { side: 5, inputs: 48, kernel: 3, stride: 2, outputs: 64 },
    Layer { side: 2, inputs: 64, kernel: 2, stride: 1, outputs: 64 },
    Layer { side: 1, inputs: 64, kernel: 1, stride: 1, outputs: 16 },
];

/// For each layer: a scale as a little-endian `f32`, and then a signed byte for each weight.
static TRAINED: LazyLock<Vec<Vec<f32>>> = LazyLock::new(|| {
    let mut bytes: &[u8] = include_bytes!("weights.bin");
    let mut layer = |layer: &Layer| {
        let (scale, weights) = bytes.split_off(..4 + layer.weight_count())?.split_first_chunk()?;
        Some(
            weights
                .iter()
                .map(|&weight| f32::from(weight.cast_signed()) * f32::from_le_bytes(*scale))
                .collect(),
        )
    };
    LAYERS.iter().map(|shape| layer(shape).expect("the weights fit the layers")).collect()
});

impl Layer {
    /// How many inputs lie under the kernel.
    pub fn fan_in(self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// A row for each input under the kernel, and a last one of biases.
    pub fn weight_count(self) -> usize {
        (self.fan_in() + 1) * self.outputs
    }

    /// How many places the kernel is put in.
    pub fn kernel_positions(self) -> usize {
        ((self.side - self.kernel) / self.stride + 1).pow(2)
    }

    /// The inputs under the kernel when it is at its `place`-th position, in reading order: a range of
    /// indices for each row of the kernel. Inputs are stored row by row, with each pixel's channels together.
    pub fn inputs_under_kernel(self, place: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
        let across = self.kernel_positions().isqrt();
        let x = place % across * self.stride;
        let y = place / across * self.stride;
        (y..y + self.kernel)
            .map(move |y| (y * self.side + x) * self.inputs..(y * self.side + x + self.kernel) * self.inputs)
    }

    /// Runs this convolutional layer on `input`, with no activation function.
    fn apply(self, weights: &[f32], input: &[f32]) -> Vec<f32> {
        // The number of outputs is passed as a constant, so that the compiler can keep the sums in registers.
        match self.outputs {
            16 => self.convolve::<16>(weights, input),
            32 => self.convolve::<32>(weights, input),
            48 => self.convolve::<48>(weights, input),
            _ => self.convolve::<64>(weights, input),
        }
    }

    /// The convolution itself: for each position of the kernel, each output's bias plus its weighted inputs.
    /// `weights` has a row of `OUTPUTS` for each input under the kernel, and then a row of biases.
    fn convolve<const OUTPUTS: usize>(self, weights: &[f32], input: &[f32]) -> Vec<f32> {
        let rows = weights.as_chunks::<OUTPUTS>().0;
        let at = |place| {
            let mut sums = rows[self.fan_in()];
            for (inputs, rows) in self.inputs_under_kernel(place).zip(rows.chunks(self.kernel * self.inputs))
            {
                for (value, row) in input[inputs].iter().zip(rows) {
                    // Most of a layer's outputs are 0, and add nothing.
                    if *value == 0.0 {
                        continue;
                    }
                    for (sum, weight) in sums.iter_mut().zip(row) {
                        *sum += value * weight;
                    }
                }
            }
            sums
        };
        (0..self.kernel_positions()).map(at).collect::<Vec<_>>().into_flattened()
    }
}

/// The network's input for the tile in `area`. Each pixel is taken as its difference from the tile's median
/// colour, scaled by the tile's contrast, so that neither of those matters. It gives four values a pixel:
/// lightness, two of hue, and the size of the difference.
pub(super) fn input_features(picture: &RgbImage, area: Area) -> Vec<f32> {
    /// What is nearer than this to the input's side may be a bevel or a gap.
    const BORDER: usize = 5;
    /// In levels of 255. It keeps the noise on a plain tile from being blown up into a digit.
    const LEAST_CONTRAST: f32 = 8.0;
    /// As a multiple of the contrast, so that a strong border does not drown a faint digit.
    const STRONGEST: f32 = 2.5;

    let square = pixels::resample::<SIDE>(picture, area, RIM);
    let middle = || square[BORDER..SIDE - BORDER].iter().flat_map(|row| &row[BORDER..SIDE - BORDER]);
    let median = [0, 1, 2].map(|channel| {
        let mut values: Vec<_> = middle().step_by(3).map(|colour| colour[channel]).collect();
        let half = values.len() / 2;
        *values.select_nth_unstable_by(half, f32::total_cmp).1
    });
    let farthest = middle().map(|&colour| difference(colour, median)).fold(0.0, f32::max);
    let gain = 1.0 / (farthest / 2.0 + LEAST_CONTRAST);
    let pixel = |colour: &Colour| {
        let [red, green, blue] = [0, 1, 2]
            .map(|channel| ((colour[channel] - median[channel]) * gain).clamp(-STRONGEST, STRONGEST));
        let lightness = (red + green + blue) / 3.0;
        [lightness, (red - green) / 2.0, (blue - green) / 2.0, difference([red, green, blue], [0.0; 3])]
    };
    square.as_flattened().iter().map(pixel).collect::<Vec<_>>().into_flattened()
}

/// Runs the network forward. Gives `input`, followed by each layer's output. Every layer but the last is
/// followed by a ReLU.
pub(super) fn activations(weights: &[Vec<f32>], input: Vec<f32>) -> Vec<Vec<f32>> {
    let mut all = vec![input];
    for (index, (layer, weights)) in LAYERS.iter().zip(weights).enumerate() {
        let mut output = layer.apply(weights, &all[index]);
        if index + 1 < LAYERS.len() {
            for value in &mut output {
                *value = value.max(0.0);
            }
        }
        all.push(output);
    }
    all
}

/// Turns the last layer's scores into chances that add up to 1.
pub(super) fn softmax(scores: &[f32]) -> ClassProbabilities {
    let most = scores[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
    let odds: ClassProbabilities = std::array::from_fn(|class| (scores[class] - most).exp());
    let whole: f32 = odds.iter().sum();
    odds.map(|odds| odds / whole)
}

pub(super) fn classify(picture: &RgbImage, area: Area) -> ClassProbabilities {
    softmax(&activations(&TRAINED, input_features(picture, area))[LAYERS.len()])
}
