//! Trains the network on drawings, for `scripts/train-reader`. Nothing else needs it.

use super::drawing::{Dice, Look, Scene, Shows};
use super::network::{self, FLAG, LAYERS, Layer, OTHER, PLAIN, SIGN};
use super::pixels::{self, Area};
use crate::rules::Grid;

const BATCH: usize = 64;
/// Examples wait here to be shuffled, and each is used a few times.
const POOL: usize = 40_000;

type Example = (Vec<f32>, usize);

/// Patches of one small board in a look of its own.
fn examples(seed: u64) -> Vec<Example> {
    let dice = &mut Dice::new(seed);
    let (look, grid) = (Look::random(dice), Grid::new(5, 4).unwrap());
    let shows = |dice: &mut Dice| match dice.below(18) {
        0 | 1 => Shows::Hidden,
        2 | 3 => Shows::Open(0),
        4..=6 => Shows::Flag,
        7 => [Shows::Mine, Shows::Question][dice.below(2)],
        pick => Shows::Open([1, 1, 2, 2, 3, 4, 5, 6, 7, 8][pick - 8]),
    };
    let is_bare = dice.chance(0.08);
    let tiles: Vec<_> = grid.cells().map(|_| if is_bare { Shows::Hidden } else { shows(dice) }).collect();
    let pitch = 11.0 + 30.0 * dice.between(0.0, 1.0).powi(2);
    let scene = Scene::draw(&look, grid, &tiles, pitch, dice);
    let [width, height] = scene.pitch;
    let mut example = |[x, y]: [f32; 2], scale: f32, kind| {
        let mut wobble = |most: f32| dice.between(-most, most) * dice.between(0.3, 1.0);
        let size = [width, height].map(|side| side * scale * (1.0 + wobble(0.04)));
        let corner =
            [scene.corner[0] + (x + wobble(0.13)) * width, scene.corner[1] + (y + wobble(0.13)) * height];
        (network::features(&pixels::patch(&scene.picture, Area { corner, size })), kind)
    };
    let mut all = Vec::new();
    for (cell, &shows) in grid.cells().zip(&tiles).take(if is_bare { 6 } else { 20 }) {
        let (x, y) = (f32::from(cell.x), f32::from(cell.y));
        let kind = match shows {
            Shows::Open(0) if !look.prints_zero => PLAIN,
            Shows::Open(number) => number.into(),
            Shows::Hidden => PLAIN,
            Shows::Flag => FLAG,
            Shows::Mine | Shows::Question => SIGN,
        };
        all.push(example([x, y], 1.0, kind));
        // Between tiles, or over several, it must see that this is no tile.
        let is_visible = !look.is_seamless() || (kind != PLAIN && !is_bare);
        let off = 0.4 + 0.2 * (seed % 5) as f32 / 4.0;
        match (seed as usize + grid.index(cell)) % 20 {
            _ if !is_visible || cell.x == 4 || cell.y == 3 => {}
            0 | 1 => all.push(example([x + off, y], 1.0, OTHER)),
            2 | 3 => all.push(example([x, y + off], 1.0, OTHER)),
            4 => all.push(example([x + 0.5, y + 0.5], 1.0, OTHER)),
            5 | 6 => all.push(example([x, y], 2.0, OTHER)),
            _ => {}
        }
    }
    let clutter = Scene::clutter(dice);
    let patch = pixels::patch(&clutter, Area { corner: [2.0; 2], size: [20.0; 2] });
    all.push((network::features(&patch), OTHER));
    all
}

/// Adds to the `slopes` of a layer's weights, and gives those of its input.
fn backward<const N: usize>(
    layer: Layer,
    weights: &[f32],
    slopes: &mut [f32],
    input: &[f32],
    above: &[f32],
    is_first: bool,
) -> Vec<f32> {
    let (weights, slopes, mut below) =
        (weights.as_chunks::<N>().0, slopes.as_chunks_mut::<N>().0, vec![0.0; input.len()]);
    for (place, above) in above.as_chunks::<N>().0.iter().enumerate() {
        slopes[layer.fan_in()].iter_mut().zip(above).for_each(|(slope, error)| *slope += error);
        for (row, at) in layer.window(place).flatten().enumerate().filter(|&(_, at)| input[at] != 0.0) {
            slopes[row].iter_mut().zip(above).for_each(|(slope, error)| *slope += error * input[at]);
            if !is_first {
                let mut lanes = [0.0; 8];
                for (weights, errors) in weights[row].as_chunks::<8>().0.iter().zip(above.as_chunks::<8>().0)
                {
                    (0..8).for_each(|lane| lanes[lane] += weights[lane] * errors[lane]);
                }
                below[at] += lanes.iter().sum::<f32>();
            }
        }
    }
    below
}

/// Says whether the network had it right.
fn learn(weights: &[Vec<f32>], slopes: &mut [Vec<f32>], (input, kind): &Example) -> bool {
    let activations = network::activations(weights, input.clone());
    let chances = network::softmax(&activations[LAYERS.len()]);
    let mut above = chances.to_vec();
    above[*kind] -= 1.0;
    above.resize(16, 0.0);
    // An example that is already known well has nothing to teach.
    for (index, &layer) in LAYERS.iter().enumerate().rev().filter(|_| chances[*kind] < 0.998) {
        let step = [backward::<16>, backward::<32>, backward::<48>, backward::<64>][layer.outputs / 16 - 1];
        above = step(layer, &weights[index], &mut slopes[index], &activations[index], &above, index == 0);
    }
    chances.iter().all(|&other| other <= chances[*kind])
}

/// Adam, from random weights. Gives the contents of `weights.bin`.
fn train(steps: usize) -> Vec<u8> {
    let dice = &mut Dice::new(0);
    let mut start = |layer: &Layer| {
        let reach = (5.0 / layer.fan_in() as f32).sqrt();
        (0..layer.weights()).map(|_| dice.between(-reach, reach)).collect()
    };
    let mut weights: Vec<Vec<f32>> = LAYERS.iter().map(&mut start).collect();
    let zeros = || LAYERS.map(|layer| vec![0.0_f32; layer.weights()]);
    let (mut drift, mut spread, mut right) = (zeros(), zeros(), 0);
    let mut fresh = (1..).flat_map(examples);
    let mut pool: Vec<_> = fresh.by_ref().take(POOL / 10).collect();
    for step in 1..=steps {
        for example in fresh.by_ref().take(BATCH / 3) {
            if pool.len() < POOL { pool.push(example) } else { pool[dice.below(POOL)] = example }
        }
        let mut slopes = zeros();
        right += (0..BATCH).filter(|_| learn(&weights, &mut slopes, &pool[dice.below(pool.len())])).count();
        let rate = 0.003 * (step as f32 / 200.0).min(1.0) * (1.0 - step as f32 / steps as f32);
        let state = drift.iter_mut().flatten().zip(spread.iter_mut().flatten());
        for ((weight, slope), (drift, spread)) in
            weights.iter_mut().flatten().zip(slopes.iter().flatten()).zip(state)
        {
            // The small terms keep both clear of the subnormal numbers, which are very slow.
            *drift = 0.9 * *drift + 0.1 * slope + 1e-20;
            *spread = 0.99 * *spread + 0.01 * slope * slope + 1e-10;
            *weight -= rate * (*drift / spread.sqrt() + 0.03 * *weight);
        }
        if step % 2000 == 0 {
            println!("{step}: {:.1}% right", std::mem::take(&mut right) as f32 / (20.0 * BATCH as f32));
        }
    }
    let bytes = |weights: &Vec<f32>| {
        let scale = weights.iter().fold(0.0_f32, |most, weight| most.max(weight.abs())) / 127.0;
        let rounded = weights.iter().map(|weight| ((weight / scale).round() as i8).cast_unsigned());
        scale.to_le_bytes().into_iter().chain(rounded).collect::<Vec<_>>()
    };
    weights.iter().flat_map(bytes).collect()
}

#[test]
#[ignore = "scripts/train-reader runs it"]
fn train_the_network() {
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/screenshot/weights.bin"), train(50_000))
        .unwrap();
}
