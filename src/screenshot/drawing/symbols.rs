//! Flags and mines, each in a shape that is made up by chance.

use std::f32::consts::{PI, TAU};

use super::canvas::{BLACK, Canvas, WHITE, blend, contrasting_with, point_at_angle};
use super::digit_style::DigitStyle;
use super::random::Random;
use crate::screenshot::pixels::Colour;

const MIDDLE: [f32; 2] = [0.5; 2];
const RED: Colour = [235.0, 25.0, 20.0];
const YELLOW: Colour = [250.0, 205.0, 20.0];

/// Draws a random kind of flag on `tile`: most often a flag on a pole, and otherwise a tick, a warning sign
/// or a letter. `ink` turns a wanted colour into the nearest that shows on the tile.
pub(super) fn flag(
    tile: &mut Canvas,
    digit_style: &DigitStyle,
    ink: impl Fn(Colour) -> Colour,
    rng: &mut Random,
) {
    let cloth = ink(if rng.chance(0.6) { RED } else { rng.saturated_colour() });
    match rng.below(20) {
        0 => tick(tile, cloth, rng),
        1 => warning_sign(tile, ink(if rng.chance(0.7) { YELLOW } else { cloth }), rng),
        2..=4 if digit_style.has_letters() => {
            digit_style.write(tile, rng.one_of(&['F', 'F', 'P', '!']), cloth, rng)
        }
        _ => {
            let pole =
                if rng.chance(0.4) { cloth } else { ink(rng.one_of(&[BLACK, BLACK, [150.0; 3], WHITE])) };
            flag_on_a_pole(tile, cloth, pole, rng);
        }
    }
}

fn tick(tile: &mut Canvas, ink: Colour, rng: &mut Random) {
    let half = rng.between(0.18, 0.38);
    let points = [[0.5 - half, 0.52], [0.43, 0.5 + 0.7 * half], [0.5 + half, 0.5 - 0.7 * half]];
    tile.line(&points, rng.between(0.045, 0.08), ink);
}

/// Draws a triangle with an exclamation mark in it, of a random size.
fn warning_sign(tile: &mut Canvas, ink: Colour, rng: &mut Random) {
    let half = rng.between(0.18, 0.38);
    let corners = [[0.5, 0.5 - half], [0.5 + half, 0.5 + 0.8 * half], [0.5 - half, 0.5 + 0.8 * half]];
    let rim = blend(ink, BLACK, rng.with_chance_or_zero(0.5, 0.2..0.9));
    tile.line(&[corners[0], corners[1], corners[2], corners[0]], rng.between(0.01, 0.04), rim);
    tile.fill(&corners, ink);
    let mark = contrasting_with(ink, BLACK, 90.0);
    tile.line(&[[0.5, 0.5 - 0.35 * half], [0.5, 0.5 + 0.2 * half]], 0.1 * half, mark);
    tile.disc([0.5, 0.5 + 0.55 * half], 0.11 * half, mark);
}

/// Draws a flag of random proportions: a pole, often a base, and a rectangular, waving or triangular cloth.
fn flag_on_a_pole(tile: &mut Canvas, cloth: Colour, pole: Colour, rng: &mut Random) {
    let half_height = rng.between(0.15, 0.4);
    let pen = rng.between(0.015, 0.05);
    let top = 0.5 - half_height;
    let foot = 0.5 + half_height;
    // It is negative if the flag flies to the left.
    let cloth_width = half_height * rng.between(0.7, 1.7) * rng.one_of(&[-1.0, 1.0]);
    let x = 0.5 - cloth_width * rng.between(0.0, 0.5);
    let lean = rng.with_chance_or_zero(0.15, -0.12..0.12);
    let is_square = true;
    tile.stroke(&[[x, top], [x + lean, foot]], [pen; 2], is_square, pole);

    if rng.chance(0.6) {
        let base_bottom_radius = half_height * rng.between(0.25, 0.9);
        let base_top_radius = base_bottom_radius * rng.between(0.1, 1.0);
        let base_top = foot - half_height * rng.between(0.15, 0.55);
        let base_x = x + lean + cloth_width * rng.between(0.0, 0.15);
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

    let cloth_bottom = top + half_height * rng.between(0.8, 1.3);
    match rng.below(5) {
        0 => tile.rectangle([x, top], [x + cloth_width, cloth_bottom], cloth),
        // It waves.
        1 => {
            let sag = rng.between(0.0, 0.1);
            tile.rectangle([x, top], [x + 0.6 * cloth_width, cloth_bottom], cloth);
            tile.rectangle([x + 0.45 * cloth_width, top + sag], [x + cloth_width, cloth_bottom + sag], cloth);
        }
        _ => {
            let pole_edge = x - pen * cloth_width.signum();
            let tip = top + (cloth_bottom - top) * rng.between(0.3, 0.9);
            tile.fill(&[[pole_edge, top - pen], [x + cloth_width, tip], [pole_edge, cloth_bottom]], cloth);
        }
    }
}

/// Draws a random kind of mine on `tile`, as a lost game shows it: most often a spiked ball, and otherwise a
/// cross, a crater, a disc or a letter. `ink` turns a wanted colour into the nearest that shows on the tile.
pub(super) fn mine(
    tile: &mut Canvas,
    digit_style: &DigitStyle,
    ink: impl Fn(Colour) -> Colour,
    rng: &mut Random,
) {
    let colour = ink(if rng.chance(0.5) { BLACK } else { rng.saturated_colour() });
    match rng.below(10) {
        0 => cross(tile, colour, rng),
        1 | 2 => crater(tile, rng),
        3 => tile.disc(MIDDLE, rng.between(0.15, 0.36), colour),
        4 if digit_style.has_letters() => {
            digit_style.write(tile, rng.one_of(&['*', 'X', 'M', '#']), colour, rng)
        }
        _ => spiked_ball(tile, colour, rng),
    }
}

/// Draws an X of a random size and thickness in the middle of the tile.
fn cross(tile: &mut Canvas, ink: Colour, rng: &mut Random) {
    let reach = rng.between(0.25, 0.5);
    let pen = rng.between(0.03, 0.08);
    for angle in [0.25 * PI, 0.75 * PI] {
        tile.line(
            &[-reach, reach].map(|radial_distance| point_at_angle(MIDDLE, radial_distance, angle)),
            pen,
            ink,
        );
    }
}

/// Draws an exploded mine: a dark, ragged hole with things glinting in it.
fn crater(tile: &mut Canvas, rng: &mut Random) {
    let hole = blend(rng.colour(), BLACK, rng.between(0.5, 1.0));
    if rng.chance(0.6) {
        tile.rectangle([0.06; 2], [0.94; 2], blend(hole, WHITE, rng.between(0.03, 0.2)));
    }
    let radius = rng.between(0.2, 0.34);
    tile.disc(MIDDLE, radius, hole);
    for _ in 0..10 {
        tile.line(
            &[MIDDLE, point_at_angle(MIDDLE, radius + rng.between(0.0, 0.15), rng.between(0.0, TAU))],
            0.03,
            hole,
        );
    }
    let glint = rng.saturated_colour();
    for _ in 0..4 + rng.below(10) {
        let from = point_at_angle(MIDDLE, rng.between(0.0, 0.7 * radius), rng.between(0.0, TAU));
        let to = point_at_angle(from, rng.between(0.0, 0.15), rng.between(0.0, TAU));
        tile.line(&[from, to], rng.between(0.02, 0.07), blend(hole, glint, rng.between(0.15, 0.8)));
    }
}

/// Draws the classic mine in random proportions: lines that cross in the middle, most often under a ball with
/// a gleam on it.
fn spiked_ball(tile: &mut Canvas, ink: Colour, rng: &mut Random) {
    let radius = rng.between(0.14, 0.32);
    let reach = radius + rng.between(0.04, 0.12);
    let pen = rng.between(0.02, 0.06);
    let spikes = rng.one_of(&[2, 3, 4, 4, 4, 5, 6]);
    let turn = rng.one_of(&[0.0, 0.5]);
    for spike in 0..spikes {
        let angle = (spike as f32 + turn) * PI / spikes as f32;
        tile.line(
            &[-reach, reach].map(|radial_distance| point_at_angle(MIDDLE, radial_distance, angle)),
            pen,
            ink,
        );
    }
    if rng.chance(0.8) {
        tile.disc(MIDDLE, radius, ink);
        let light_spot = blend(ink, WHITE, rng.between(0.3, 1.0));
        tile.disc(rng.one_of(&[[0.43; 2], MIDDLE]), rng.between(0.001, 0.1), light_spot);
    }
}
