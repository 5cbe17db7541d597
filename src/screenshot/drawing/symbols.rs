//! Digits, flags and mines, each in a hand that is made up by chance.

use super::Dice;
use super::sprite::{Point, Sprite};
use crate::screenshot::pixels::Colour;

/// Ways to write 0 to 8, and then a question mark. A stroke is a run of `xy` on a grid of 0 to 8.
const WAYS: [&[&str]; 10] = [
    &["040080880804"],
    &[
        "4048",
        "2250 5058",
        "1240 4048 0888",
        "2140 4048 1878",
        "3140 4048 2868",
        "2040 4048 1878",
        "1260 6068",
        "2050 5058",
        "215150 5058",
        "2150 5058",
    ],
    &[
        "0200808408 0888",
        "010080830608 0888",
        "0080840408 0888",
        "02008083 8308 0888 8887",
        "0100808518 1888",
    ],
    &["0100808434 3484880807", "0080 8033 3383880807", "00808424 24848808", "0210707434 3484880806"],
    &[
        "6068 6005 0585",
        "2005 0585 6068",
        "0004 0484 8088",
        "4006 0686 6368",
        "6068 6006 0686 4888",
        "2004 0484 7078",
    ],
    &["8010 1004 042383880807", "8000 0004 04848808", "7010 1013 1383880807", "8000 0003 0383880806"],
    &["81800008888303", "600408888313", "800008888404", "70000888830305"],
    &["0080 8038", "0200 0080 8038", "0080 808348", "0080 8088", "0080 805448", "0080 8028"],
    &["441410707444 440408888444", "440400808444 440408888444", "431310707343 430308888343"],
    &["121070734445 4848"],
];

pub(super) struct Hand {
    middle: Point,
    size: Point,
    pen: Point,
    /// The share of each line that its corners take.
    roundness: f32,
    slant: f32,
    is_square: bool,
}

fn rounded(corners: &[Point], share: f32) -> Vec<Point> {
    let toward = |a: Point, b: Point, share: f32| [0, 1].map(|i| a[i] + (b[i] - a[i]) * share);
    let mut points = vec![corners[0]];
    for three in corners.windows(3) {
        let [from, to] = [three[0], three[2]].map(|end| toward(three[1], end, share));
        points.extend(
            [0.0, 0.33, 0.67, 1.0].map(|t| toward(toward(from, three[1], t), toward(three[1], to, t), t)),
        );
    }
    points.extend(corners.last());
    points
}

impl Hand {
    pub fn random(dice: &mut Dice) -> Self {
        let is_blocky = dice.chance(0.3);
        let height = if is_blocky { dice.between(0.42, 0.58) } else { dice.between(0.22, 0.66) };
        let width = if is_blocky { dice.between(0.33, 0.5) } else { height * dice.between(0.42, 0.72) };
        let thick = height * if is_blocky { dice.between(0.13, 0.21) } else { dice.between(0.05, 0.15) };
        let thin = (thick * if dice.chance(0.4) { dice.between(0.4, 0.9) } else { 1.0 }).min(height * 0.14);
        Self {
            middle: [dice.between(0.46, 0.54), dice.between(0.45, 0.56)],
            size: [width, height],
            pen: [thick.max(0.022), thin.max(0.018)],
            roundness: if is_blocky { dice.between(0.0, 0.35) } else { dice.between(0.35, 0.5) },
            slant: if dice.chance(0.1) { dice.between(0.0, 0.2) } else { 0.0 },
            is_square: is_blocky || dice.chance(0.3),
        }
    }

    /// 9 is a question mark.
    pub fn write(&self, sprite: &mut Sprite, digit: usize, ink: Colour, dice: &mut Dice) {
        let wander: [[f32; 9]; 2] =
            [(); 2].map(|()| std::array::from_fn(|step| (step as f32 + dice.between(-0.4, 0.4)) / 8.0 - 0.5));
        let place = |xy: &[u8]| {
            let [x, y] = [0, 1].map(|i| wander[i][usize::from(xy[i] - b'0')] * self.size[i]);
            [self.middle[0] + x - y * self.slant, self.middle[1] + y]
        };
        for stroke in WAYS[digit][dice.below(WAYS[digit].len())].split(' ') {
            let corners: Vec<_> = stroke.as_bytes().chunks(2).map(place).collect();
            sprite.stroke(&rounded(&corners, self.roundness), self.pen, self.is_square, ink);
        }
    }
}

pub(super) fn flag(sprite: &mut Sprite, cloth: Colour, pole: Colour, dice: &mut Dice) {
    let (half, pen) = (dice.between(0.18, 0.38), [dice.between(0.015, 0.05); 2]);
    let (top, foot) = (0.5 - half, 0.5 + half);
    if dice.chance(0.08) {
        return sprite.stroke(
            &[[0.5 - half, 0.52], [0.43, 0.5 + 0.7 * half], [foot, 0.5 - 0.7 * half]],
            [pen[0] + 0.03; 2],
            false,
            cloth,
        );
    }
    let reach = half * dice.between(0.9, 1.7) * if dice.chance(0.45) { -1.0 } else { 1.0 };
    let (x, hem) = (0.5 - reach * dice.between(0.05, 0.5), top + half * dice.between(0.8, 1.3));
    let lean = if dice.chance(0.15) { dice.between(-0.12, 0.12) } else { 0.0 };
    sprite.stroke(&[[x, top], [x + lean, foot]], pen, true, pole);
    if dice.chance(0.6) {
        let (spread, rise, at) = (
            half * dice.between(0.35, 0.9),
            half * dice.between(0.15, 0.55),
            x + lean + reach * dice.between(0.0, 0.15),
        );
        let narrow = spread * dice.between(0.1, 1.0);
        sprite.fill(
            &[
                [at - narrow, foot - rise],
                [at + narrow, foot - rise],
                [at + spread, foot],
                [at - spread, foot],
            ],
            pole,
        );
    }
    let (tip, sag) = (top + (hem - top) * dice.between(0.4, 0.9), dice.between(0.0, 0.1));
    match dice.below(4) {
        0 => sprite.fill(&[[x, top], [x + reach, top], [x + reach, hem], [x, hem]], cloth),
        1 => {
            for (from, to, drop) in [(0.0, 0.6, 0.0), (0.45, 1.0, sag)] {
                let [from, to] = [from, to].map(|share| x + reach * share);
                sprite.fill(
                    &[[from, top + drop], [to, top + drop], [to, hem + drop], [from, hem + drop]],
                    cloth,
                );
            }
        }
        _ => sprite.fill(
            &[
                [x - pen[0] * reach.signum(), top - pen[0]],
                [x + reach, tip],
                [x - pen[0] * reach.signum(), hem],
            ],
            cloth,
        ),
    }
}

pub(super) fn mine(sprite: &mut Sprite, ink: Colour, dice: &mut Dice) {
    let (radius, spikes, turn) =
        (dice.between(0.14, 0.32), [0, 2, 3, 4, 4][dice.below(5)], dice.below(2) as f32 / 2.0);
    let (reach, pen) = (radius + dice.between(0.04, 0.12), dice.between(0.02, 0.06));
    for spike in 0..spikes {
        let (sin, cos) = ((spike as f32 + turn) * std::f32::consts::PI / spikes as f32).sin_cos();
        sprite.stroke(&[-reach, reach].map(|far| [0.5 + far * cos, 0.5 + far * sin]), [pen; 2], false, ink);
    }
    if spikes == 0 || dice.chance(0.7) {
        sprite.disc([0.5; 2], radius, ink);
        sprite.disc([0.43; 2], dice.between(0.001, 0.07), [255.0; 3]);
    }
}

/// A mouse pointer, with its tip at `[x, y]`.
pub(super) fn pointer(sprite: &mut Sprite, [x, y]: Point, size: f32) {
    let arrow = [[x, y], [x + 0.7 * size, y + 0.7 * size], [x, y + size], [x, y]];
    sprite.fill(&arrow[..3], [255.0; 3]);
    sprite.stroke(&arrow, [0.03; 2], false, [0.0; 3]);
}
