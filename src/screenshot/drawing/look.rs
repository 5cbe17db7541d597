//! The tiles of a Minesweeper that nobody has made.

use super::sprite::{Sprite, blend};
use super::symbols::{self, Hand};
use super::{Dice, Shows};
use crate::screenshot::pixels::{Colour, difference};

/// Most games colour their numbers something like this.
const CUSTOMARY: [Colour; 9] = [
    [128.0, 128.0, 128.0],
    [20.0, 40.0, 240.0],
    [10.0, 130.0, 20.0],
    [240.0, 20.0, 20.0],
    [30.0, 10.0, 130.0],
    [130.0, 20.0, 10.0],
    [10.0, 130.0, 130.0],
    [10.0, 10.0, 10.0],
    [120.0, 120.0, 120.0],
];
const FACES: usize = 13;

pub(crate) struct Look {
    /// For each face, on the two colours of a chequer.
    sprites: Vec<[Sprite; 2]>,
    pub(super) page: Colour,
    pub(super) frame: Colour,
    pub prints_zero: bool,
    is_seamless: bool,
}

/// How a tile is drawn before anything is put on it.
#[derive(Clone, Copy, Default)]
struct Plate {
    colour: Colour,
    gap: f32,
    radius: f32,
    bevel: f32,
    /// How far the bevel goes toward white and black. It is sunken if this is negative.
    relief: f32,
    /// A line along the left and the top.
    rule: f32,
    ring: f32,
    sheen: f32,
    /// A highlight that fades from the top left corner, or from the middle if it is negative.
    gloss: f32,
    chequer: f32,
    /// Faint marks of a material: a line inside the edge at this depth, and a streak across.
    lining: (f32, f32),
    streak: (f32, f32),
}

/// A colour that can be told from `ground`.
fn against(ground: Colour, wanted: Colour, least: f32) -> Colour {
    let away = if ground.iter().sum::<f32>() > 380.0 { [0.0; 3] } else { [255.0; 3] };
    let lightness = |colour: Colour| 0.3 * colour[0] + 0.6 * colour[1] + 0.1 * colour[2];
    let mut steps = (0..=10).map(|step| blend(wanted, away, step as f32 / 10.0));
    steps
        .find(|&ink| {
            difference(ink, ground) >= least && (lightness(ink) - lightness(ground)).abs() >= least / 3.0
        })
        .unwrap_or(away)
}

impl Plate {
    fn draw(self, blank: &Sprite, line: Colour, is_odd: bool) -> Sprite {
        let (mut sprite, whole) = (blank.clone(), [[0.0; 2], [1.0; 2]]);
        let half = if self.gap == 0.0 && self.radius == 0.0 { 0.6 } else { 0.5 - self.gap };
        let depth = |at: [f32; 2]| {
            let [x, y] = at.map(|along| (along - 0.5).abs() - half + self.radius);
            self.radius - (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt() - x.max(y).min(0.0)
        };
        let colour = |at @ [x, y]: [f32; 2]| {
            let inset = depth(at).min(0.5 - (x - 0.5).abs().max((y - 0.5).abs()));
            let shade = self.sheen * (x * 0.4 + y - 0.7) + if is_odd { self.chequer } else { 0.0 };
            let shade = shade
                + self.lining.1 * f32::from((inset - self.lining.0).abs() < 0.035)
                + self.streak.1 * f32::from((x + y - self.streak.0).abs() < 0.09);
            let from = if self.gloss > 0.0 {
                (x * x + y * y).sqrt()
            } else {
                2.0 * ((x - 0.5).powi(2) + (y - 0.5).powi(2)).sqrt()
            };
            let plain = self.colour.map(|channel| channel + shade + self.gloss.abs() * (1.0 - from).max(0.0));
            match inset {
                _ if x.min(y) < self.rule || inset < self.ring => line,
                _ if inset < self.bevel => blend(
                    plain,
                    [255.0 * f32::from((x + y < 1.0) == (self.relief > 0.0)); 3],
                    self.relief.abs(),
                ),
                _ => plain,
            }
        };
        sprite.paint(whole, depth, colour);
        sprite
    }
}

impl Look {
    pub fn random(dice: &mut Dice) -> Self {
        let is_crisp = dice.chance(0.25);
        let side = if is_crisp { 16 } else { 36 };
        let thin = 1.05 / side as f32 * if is_crisp { 1.0 } else { dice.between(1.0, 2.2) };
        let (ground, page, style) = (dice.colour(), dice.colour(), dice.below(10));
        let covered = against(ground, dice.colour(), 35.0);
        let line = against(ground, blend(ground, dice.colour(), 0.3), dice.between(15.0, 70.0));
        let mut open = Plate { colour: ground, ..Plate::default() };
        let mut hidden = Plate { colour: covered, ..open };
        match style {
            0..=3 => {
                open.rule = thin;
                (hidden.bevel, hidden.relief) = (dice.between(0.07, 0.16), dice.between(0.25, 0.8));
                hidden.colour = if dice.chance(0.6) { ground } else { covered };
            }
            4..=7 => {
                (open.gap, open.radius) =
                    (dice.between(0.02, 0.1), [0.0, 0.0, 0.06, 0.1, 0.16, 0.38][dice.below(6)]);
                open.ring = if dice.chance(0.25) { thin } else { 0.0 };
                (open.bevel, open.relief) = (dice.between(-0.3, 0.08), -0.2);
                hidden = Plate { colour: covered, bevel: dice.between(-0.1, 0.12), relief: 0.3, ..open };
                hidden.sheen = dice.between(-40.0, 40.0) * f32::from(dice.chance(0.4));
            }
            8 => {
                (open.rule, hidden.rule, hidden.bevel, hidden.relief) =
                    (thin, thin, dice.between(-0.1, 0.2), dice.between(0.1, 0.5))
            }
            _ => (open.chequer, hidden.chequer) = (dice.between(5.0, 18.0), dice.between(4.0, 14.0)),
        }
        hidden.gloss = if style < 8 && dice.chance(0.3) { dice.between(-50.0, 90.0) } else { 0.0 };
        open.gloss = if dice.chance(0.3) { hidden.gloss / 2.0 } else { 0.0 };
        let mut mark = |least, most| {
            (dice.between(least, most), dice.between(-25.0, 45.0) * f32::from(style < 8 && dice.chance(0.2)))
        };
        (hidden.lining, hidden.streak) = (mark(0.08, 0.22), mark(0.3, 1.7));
        // Some games draw only outlines, and some leave no gap between open tiles.
        let between = match (4..8).contains(&style) && dice.chance(if open.ring > 0.0 { 0.6 } else { 0.1 }) {
            true => ground,
            false => against(covered, against(ground, page, 14.0), 20.0),
        };
        let line = if style == 8 && dice.chance(0.5) { against(ground, [10.0; 3], 40.0) } else { line };
        let line = if between == ground { against(ground, line, dice.between(40.0, 160.0)) } else { line };
        open.radius = if open.ring > 0.0 && dice.chance(0.4) { 0.5 - open.gap } else { open.radius };
        let dot = dice.chance(0.08).then(|| dice.between(0.04, 0.12));
        let has_bare_tiles = (4..8).contains(&style) && dice.chance(0.08);
        let between = if has_bare_tiles { against(ground, ground, 12.0) } else { between };
        let blank = Sprite { side, pixels: vec![between; side * side], is_crisp };
        let (hand, is_customary, is_one_ink) = (Hand::random(dice), dice.chance(0.55), dice.chance(0.3));
        let (prints_zero, is_tinted, ink) = (dice.chance(0.12), dice.chance(0.1), dice.colour());
        let least = dice.between(50.0, 130.0);
        let face = |index: usize| {
            let mut plate = if index < 9 || (index == 11 && dice.chance(0.6)) { open } else { hidden };
            if is_tinted && (1..9).contains(&index) {
                plate.colour = blend(plate.colour, dice.colour(), 0.25);
            }
            let seed = dice.below(1 << 30) as u64;
            [false, true].map(|is_odd| {
                // Every other open tile may have no plate of its own.
                let is_bare = is_odd && has_bare_tiles && index < 9;
                let plate = if is_bare { Plate { colour: between, ..Plate::default() } } else { plate };
                let (mut sprite, dice) = (plate.draw(&blank, line, is_odd), &mut Dice::new(seed));
                let any = if is_one_ink { ink } else { dice.vivid() };
                let on_plate = |wanted| against(plate.colour, wanted, least);
                match index {
                    0 if !prints_zero => {}
                    0..=8 => hand.write(
                        &mut sprite,
                        index,
                        on_plate(if is_customary { CUSTOMARY[index] } else { any }),
                        dice,
                    ),
                    9 => dot.into_iter().for_each(|radius| {
                        sprite.disc([0.5; 2], radius, on_plate(any));
                        sprite.disc([0.5; 2], (radius - dice.between(0.03, 0.1)).max(0.001), plate.colour);
                    }),
                    10 => {
                        let cloth = on_plate(if dice.chance(0.65) { [235.0, 25.0, 20.0] } else { any });
                        let pole = if dice.chance(0.4) {
                            cloth
                        } else {
                            on_plate([255.0 * f32::from(dice.chance(0.3)); 3])
                        };
                        symbols::flag(&mut sprite, cloth, pole, dice);
                    }
                    11 => symbols::mine(
                        &mut sprite,
                        on_plate(if dice.chance(0.6) { [0.0; 3] } else { any }),
                        dice,
                    ),
                    _ => hand.write(&mut sprite, 9, on_plate(any), dice),
                }
                sprite
            })
        };
        let sprites = (0..FACES).map(face).collect();
        let frame = if (4..8).contains(&style) {
            between
        } else {
            against(covered, against(ground, dice.colour(), 30.0), 30.0)
        };
        Self {
            sprites,
            page,
            frame,
            prints_zero,
            is_seamless: style == 9 || (between == ground && open.ring == 0.0),
        }
    }

    /// Whether nothing but a chequer shows where one tile ends.
    pub fn is_seamless(&self) -> bool {
        self.is_seamless
    }

    pub(super) fn sprite(&self, shows: Shows, is_odd: bool) -> &Sprite {
        let index = match shows {
            Shows::Open(number) => number.into(),
            Shows::Hidden => 9,
            Shows::Flag => 10,
            Shows::Mine => 11,
            Shows::Question => 12,
        };
        &self.sprites[index][usize::from(is_odd)]
    }
}
