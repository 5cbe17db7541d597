//! Looks again, at other scales, at the symbols that the classifier is not clear about.

use super::network::{ClassProbabilities, DIGIT_CLASSES, NO_SYMBOL};
use super::observation::TileObservation;

/// A second look at a digit takes this much of its tile. The classifier has learnt digits of many sizes.
pub(super) const OTHER_SCALES: [f32; 2] = [0.9, 1.1];
/// This much is taken of a tile whose digit may be smaller than any that it has learnt.
const CLOSE_UP_SCALE: f32 = 0.55;
/// A tile that is read with this much confidence needs no second look.
const CLEAR_PROBABILITY: f32 = 0.99;
const MOST_LOOKED_AT: usize = 200;

fn is_clear(tile: &TileObservation) -> bool {
    tile.probabilities[tile.class()] >= CLEAR_PROBABILITY
}

/// Takes a second look at the tiles whose symbol the classifier was unsure of, and updates their chances of
/// being each class. `classify` classifies the tile with a given index at a given zoom.
///
/// Normally such a tile gets the mean of its chances at three zooms. But if most symbols are unclear, the
/// game's digits may just be very small. Then a close-up is tried, and used if it makes them clear.
pub(super) fn reclassify_unclear(
    observations: &mut [TileObservation],
    classify: impl Fn(usize, f32) -> ClassProbabilities,
) {
    let symbols = (0..observations.len()).filter(|&tile| observations[tile].class() != NO_SYMBOL);
    let (clear, mut unclear): (Vec<_>, Vec<_>) = symbols.partition(|&tile| is_clear(&observations[tile]));
    let is_mostly_unclear = unclear.len() > clear.len();
    unclear.truncate(MOST_LOOKED_AT);

    let close_ups = if is_mostly_unclear { clear_from_close_up(&unclear, &classify) } else { None };
    for (place, &tile) in unclear.iter().enumerate() {
        observations[tile].probabilities = match &close_ups {
            Some(close_ups) => close_ups[place],
            None => {
                let first = observations[tile].probabilities;
                let [smaller, larger] = OTHER_SCALES.map(|scale| classify(tile, scale));
                std::array::from_fn(|class| (first[class] + smaller[class] + larger[class]) / 3.0)
            }
        };
    }
}

/// Classifies only the middle of each of `tiles`, magnified. Gives those chances if at least three quarters
/// of the tiles are then clearly digits.
fn clear_from_close_up(
    tiles: &[usize],
    classify: impl Fn(usize, f32) -> ClassProbabilities,
) -> Option<Vec<ClassProbabilities>> {
    let close_ups: Vec<_> = tiles.iter().map(|&tile| classify(tile, CLOSE_UP_SCALE)).collect();
    let is_a_clear_digit = |probabilities: &&ClassProbabilities| {
        probabilities[..DIGIT_CLASSES].iter().any(|&chance| chance >= CLEAR_PROBABILITY)
    };
    let digits = close_ups.iter().filter(is_a_clear_digit).count();
    (4 * digits >= 3 * tiles.len()).then_some(close_ups)
}
