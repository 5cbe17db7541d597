//! Flags and mines, each in a shape that is made up by chance.

use std::f32::consts::{PI, TAU};

use super::canvas::{BLACK, Canvas, WHITE, against, blend, polar};
use super::dice::Dice;
use super::lettering::Lettering;
use crate::screenshot::pixels::Colour;

const MIDDLE: [f32; 2] = [0.5; 2];
const RED: Colour = [235.0, 25.0, 20.0];
const YELLOW: Colour = [250.0, 205.0, 20.0];

/// Draws a random kind of flag on `tile`: most often a flag on a pole, and otherwise a tick, a warning sign
/// or a letter. `ink` turns a wanted colour into the nearest that shows on the tile.
pub(super) fn flag(
    tile: &mut Canvas,
    lettering: &Lettering,
    ink: impl Fn(Colour) -> Colour,
    dice: &mut Dice,
) {
    let cloth = ink(if dice.chance(0.6) { RED } else { dice.vivid() });
    match dice.below(20) {
        0 => tick(tile, cloth, dice),
        1 => warning_sign(tile, ink(if dice.chance(0.7) { YELLOW } else { cloth }), dice),
        2..=4 if lettering.has_letters() => {
            lettering.write(tile, dice.one_of(&['F', 'F', 'P', '!']), cloth, dice)
        }
        _ => {
            let pole =
                if dice.chance(0.4) { cloth } else { ink(dice.one_of(&[BLACK, BLACK, [150.0; 3], WHITE])) };
            flag_on_a_pole(tile, cloth, pole, dice);
        }
    }
}

fn tick(tile: &mut Canvas, ink: Colour, dice: &mut Dice) {
    let half = dice.between(0.18, 0.38);
    let points = [[0.5 - half, 0.52], [0.43, 0.5 + 0.7 * half], [0.5 + half, 0.5 - 0.7 * half]];
    tile.line(&points, dice.between(0.045, 0.08), ink);
}

/// Draws a triangle with an exclamation mark in it, of a random size.
fn warning_sign(tile: &mut Canvas, ink: Colour, dice: &mut Dice) {
    let half = dice.between(0.18, 0.38);
    let corners = [[0.5, 0.5 - half], [0.5 + half, 0.5 + 0.8 * half], [0.5 - half, 0.5 + 0.8 * half]];
    let rim = blend(ink, BLACK, dice.sometimes(0.5, 0.2, 0.9));
    tile.line(&[corners[0], corners[1], corners[2], corners[0]], dice.between(0.01, 0.04), rim);
    tile.fill(&corners, ink);
    let mark = against(ink, BLACK, 90.0);
    tile.line(&[[0.5, 0.5 - 0.35 * half], [0.5, 0.5 + 0.2 * half]], 0.1 * half, mark);
    tile.disc([0.5, 0.5 + 0.55 * half], 0.11 * half, mark);
}

/// Draws a flag of random proportions: a pole, often a base, and a rectangular, waving or triangular cloth.
fn flag_on_a_pole(tile: &mut Canvas, cloth: Colour, pole: Colour, dice: &mut Dice) {
    let half_height = dice.between(0.15, 0.4);
    let pen = dice.between(0.015, 0.05);
    let top = 0.5 - half_height;
    let foot = 0.5 + half_height;
    // It is negative if the flag flies to the left.
    let cloth_width = half_height * dice.between(0.7, 1.7) * dice.one_of(&[-1.0, 1.0]);
    let x = 0.5 - cloth_width * dice.between(0.0, 0.5);
    let lean = dice.sometimes(0.15, -0.12, 0.12);
    let is_square = true;
    tile.stroke(&[[x, top], [x + lean, foot]], [pen; 2], is_square, pole);

    if dice.chance(0.6) {
        let base_bottom_radius = half_height * dice.between(0.25, 0.9);
        let base_top_radius = base_bottom_radius * dice.between(0.1, 1.0);
        let base_top = foot - half_height * dice.between(0.15, 0.55);
        let base_x = x + lean + cloth_width * dice.between(0.0, 0.15);
        tile.fill(
            &[
                [base_x - base_top_radius, base_top],
                [base_x + base_top_radius, base_top],
                [base_x + base_bottom_radius, foot],
                [base_x - base_bottom_radius, foot],
            ],
            pole,
        );
    }

    let cloth_bottom = top + half_height * dice.between(0.8, 1.3);
    match dice.below(5) {
        0 => tile.rectangle([x, top], [x + cloth_width, cloth_bottom], cloth),
        // It waves.
        1 => {
            let sag = dice.between(0.0, 0.1);
            tile.rectangle([x, top], [x + 0.6 * cloth_width, cloth_bottom], cloth);
            tile.rectangle([x + 0.45 * cloth_width, top + sag], [x + cloth_width, cloth_bottom + sag], cloth);
        }
        _ => {
            let pole_edge = x - pen * cloth_width.signum();
            let tip = top + (cloth_bottom - top) * dice.between(0.3, 0.9);
            tile.fill(&[[pole_edge, top - pen], [x + cloth_width, tip], [pole_edge, cloth_bottom]], cloth);
        }
    }
}

/// Draws a random kind of mine on `tile`, as a lost game shows it: most often a spiked ball, and otherwise a
/// cross, a crater, a disc or a letter. `ink` turns a wanted colour into the nearest that shows on the tile.
pub(super) fn mine(
    tile: &mut Canvas,
    lettering: &Lettering,
    ink: impl Fn(Colour) -> Colour,
    dice: &mut Dice,
) {
    let colour = ink(if dice.chance(0.5) { BLACK } else { dice.vivid() });
    match dice.below(10) {
        0 => cross(tile, colour, dice),
        1 | 2 => crater(tile, dice),
        3 => tile.disc(MIDDLE, dice.between(0.15, 0.36), colour),
        4 if lettering.has_letters() => {
            lettering.write(tile, dice.one_of(&['*', 'X', 'M', '#']), colour, dice)
        }
        _ => spiked_ball(tile, colour, dice),
    }
}

/// Draws an X of a random size and thickness in the middle of the tile.
fn cross(tile: &mut Canvas, ink: Colour, dice: &mut Dice) {
    let reach = dice.between(0.25, 0.5);
    let pen = dice.between(0.03, 0.08);
    for angle in [0.25 * PI, 0.75 * PI] {
        tile.line(&[-reach, reach].map(|far| polar(MIDDLE, far, angle)), pen, ink);
    }
}

/// Draws an exploded mine: a dark, ragged hole with things glinting in it.
fn crater(tile: &mut Canvas, dice: &mut Dice) {
    let hole = blend(dice.colour(), BLACK, dice.between(0.5, 1.0));
    if dice.chance(0.6) {
        tile.rectangle([0.06; 2], [0.94; 2], blend(hole, WHITE, dice.between(0.03, 0.2)));
    }
    let radius = dice.between(0.2, 0.34);
    tile.disc(MIDDLE, radius, hole);
    for _ in 0..10 {
        tile.line(
            &[MIDDLE, polar(MIDDLE, radius + dice.between(0.0, 0.15), dice.between(0.0, TAU))],
            0.03,
            hole,
        );
    }
    let glint = dice.vivid();
    for _ in 0..4 + dice.below(10) {
        let from = polar(MIDDLE, dice.between(0.0, 0.7 * radius), dice.between(0.0, TAU));
        let to = polar(from, dice.between(0.0, 0.15), dice.between(0.0, TAU));
        tile.line(&[from, to], dice.between(0.02, 0.07), blend(hole, glint, dice.between(0.15, 0.8)));
    }
}

/// Draws the classic mine in random proportions: lines that cross in the middle, most often under a ball with
/// a gleam on it.
fn spiked_ball(tile: &mut Canvas, ink: Colour, dice: &mut Dice) {
    let radius = dice.between(0.14, 0.32);
    let reach = radius + dice.between(0.04, 0.12);
    let pen = dice.between(0.02, 0.06);
    let spikes = dice.one_of(&[2, 3, 4, 4, 4, 5, 6]);
    let turn = dice.one_of(&[0.0, 0.5]);
    for spike in 0..spikes {
        let angle = (spike as f32 + turn) * PI / spikes as f32;
        tile.line(&[-reach, reach].map(|far| polar(MIDDLE, far, angle)), pen, ink);
    }
    if dice.chance(0.8) {
        tile.disc(MIDDLE, radius, ink);
        let gleam = blend(ink, WHITE, dice.between(0.3, 1.0));
        tile.disc(dice.one_of(&[[0.43; 2], MIDDLE]), dice.between(0.001, 0.1), gleam);
    }
}
