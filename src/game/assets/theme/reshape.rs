//! Making a hexagonal sprite from a square one.
//!
//! The middle of the sprite is copied as it is, so a digit keeps its shape. If the sprite is a whole tile, or a
//! symbol on a square plate, it also has a border, such as a bevel or a grid line. Each side of the hexagon
//! then gets the cross-section of the border on the matching side of the square.

use bevy::prelude::*;

use super::hexagons::SIDE_TO_SIDE;
use crate::game::assets::Picture;
use crate::rules::Side;

type Pixel = [u8; 4];

// These lengths are shares of the sprite's side.
/// The least depth of a border. It is that of the usual bevel: 2 pixels of 16.
const BORDER_DEPTH: f32 = 1.0 / 8.0;
// The rest were chosen by eye, on the built-in themes.
/// A plate has a clear margin no deeper than this.
const DEEPEST_MARGIN: f32 = 0.16;
/// The depth that is allowed for a line around a plate.
const PLATE_OUTLINE: f32 = 0.03;
/// A rounded corner cuts no more than this from each side of a square plate, along the diagonal. A disc loses more.
const DEEPEST_CORNER: f32 = 0.07;
/// The radius of a hexagonal plate's corners, if the square one's are round.
const CORNER_RADIUS: f32 = 0.15;

/// A pixel with less alpha than this counts as clear.
const FAINTEST: u8 = 16;
/// A pixel in the border is part of the symbol if some channel differs from the border's by more than this.
const SYMBOL_CONTRAST: u8 = 40;

/// Draws the square `sprite`, at its own scale, in the middle of a hexagon whose box has this `size`.
pub(super) fn reshape(sprite: &Picture, size: UVec2) -> Picture {
    let offset = (size - sprite.side) / 2;
    let border = Border::of(sprite);
    Picture::of_area(size, |at| {
        let in_sprite = at.wrapping_sub(offset);
        let own = sprite.get(in_sprite);
        let Some(border) = &border else { return own.unwrap_or_default() };
        let (side, depth) = nearest_side_of_hexagon(at, size, border.corner_radius);
        let ground = border.colour(side, depth);
        match own {
            Some(own) if depth >= border.depth(side) as f32 && border.keeps(in_sprite, own) => own,
            _ => ground,
        }
    })
}

/// What a sprite looks like near its four sides.
struct Border {
    /// The sprite's side, in pixels.
    sprite_side: u32,
    /// For each of [`Side::ALL`], the colour at each depth from it. The last is the colour inside the border.
    cross_sections: [Vec<Pixel>; 4],
    /// The radius of the border's outer corners, in pixels.
    corner_radius: f32,
}

impl Border {
    /// The border of `sprite`, or `None` if it is a symbol on a clear ground.
    fn of(sprite: &Picture) -> Option<Self> {
        let pixels = |share: f32| (share * sprite.side as f32).ceil() as u32;
        let mut margins = [0; 4];
        let mut cross_sections = [const { Vec::new() }; 4];
        for side in Side::ALL {
            let colour_at = |depth| median_colour(sprite, side, depth);
            let margin = (0..pixels(DEEPEST_MARGIN)).find(|&depth| is_visible(colour_at(depth)))?;
            let depth = pixels(BORDER_DEPTH).max(margin + pixels(PLATE_OUTLINE));
            margins[side as usize] = margin;
            cross_sections[side as usize] = (0..=depth).map(colour_at).collect();
        }
        // The top left corner stands for all four.
        let corner = UVec2::new(margins[Side::Left as usize], margins[Side::Top as usize]);
        let cut_off =
            (0..pixels(DEEPEST_CORNER)).find(|&step| sprite.get(corner + step).is_some_and(is_visible))?;
        let corner_radius = if cut_off > 0 { corner.x + pixels(CORNER_RADIUS) } else { 0 };
        Some(Self { sprite_side: sprite.side, cross_sections, corner_radius: corner_radius as f32 })
    }

    /// How many pixels deep the border is along `side`.
    fn depth(&self, side: Side) -> usize {
        self.cross_sections[side as usize].len() - 1
    }

    /// The colour at a point that is `depth` pixels inside `side`. Beyond that side lies the next tile's
    /// opposite side, and blending into it smooths a slanted edge.
    fn colour(&self, side: Side, depth: f32) -> Pixel {
        let colour_of_pixel = |pixel: f32| {
            let (side, pixel) = if pixel < 0.0 { (opposite(side), -1.0 - pixel) } else { (side, pixel) };
            self.cross_sections[side as usize][(pixel as usize).min(self.depth(side))]
        };
        let from_first_centre = depth - 0.5;
        let outer = from_first_centre.floor();
        mix(colour_of_pixel(outer), colour_of_pixel(outer + 1.0), from_first_centre - outer)
    }

    /// Whether the sprite's pixel `at`, of this `colour`, is copied to the hexagon. The middle of the sprite is,
    /// and so is any part of a symbol that juts into the border, such as a mine's spike.
    fn keeps(&self, at: UVec2, colour: Pixel) -> bool {
        let last = self.sprite_side - 1;
        let depths = [at.x, at.y, last - at.x, last - at.y].map(|depth| depth as usize);
        let Some(side) = Side::ALL.into_iter().find(|&side| depths[side as usize] < self.depth(side)) else {
            // The clear pixels at a plate's round corner would leave a gap in the hexagon's plate.
            let inside = self.cross_sections[Side::Left as usize][self.depth(Side::Left)];
            return colour[3] >= inside[3];
        };
        let along = if matches!(side, Side::Left | Side::Right) { at.y } else { at.x };
        let is_in_middle_third = (last / 3..=last - last / 3).contains(&along);
        let border = self.cross_sections[side as usize][depths[side as usize]];
        let stands_out = colour.iter().zip(border).any(|(own, other)| own.abs_diff(other) > SYMBOL_CONTRAST);
        is_in_middle_third && stands_out && colour[3] == u8::MAX
    }
}

fn is_visible([.., alpha]: Pixel) -> bool {
    alpha >= FAINTEST
}

fn opposite(side: Side) -> Side {
    match side {
        Side::Left => Side::Right,
        Side::Top => Side::Bottom,
        Side::Right => Side::Left,
        Side::Bottom => Side::Top,
    }
}

/// The median colour of the line of pixels that is `depth` inside one `side` of `sprite`, less its two ends.
fn median_colour(sprite: &Picture, side: Side, depth: u32) -> Pixel {
    let last = sprite.side - 1;
    let depth = depth.min(last);
    let end = (BORDER_DEPTH * sprite.side as f32) as u32;
    let place = |along| match side {
        Side::Left => UVec2::new(depth, along),
        Side::Top => UVec2::new(along, depth),
        Side::Right => UVec2::new(last - depth, along),
        Side::Bottom => UVec2::new(along, last - depth),
    };
    let mut line: Vec<_> = (end..=last - end).filter_map(|along| sprite.get(place(along))).collect();
    line.sort_by_key(|&[r, g, b, alpha]| (alpha, u32::from(r) + u32::from(g) + u32::from(b)));
    line[line.len() / 2]
}

/// Finds the side of a hexagon that is nearest to the pixel `at` of its box, which has this `size`. It returns
/// the side of a square that faces most nearly the same way, and how many pixels inside the hexagon `at` is.
fn nearest_side_of_hexagon(at: UVec2, size: UVec2, corner_radius: f32) -> (Side, f32) {
    let is_turned = size.x > size.y;
    let upright = |point: Vec2| if is_turned { point.yx() } else { point };
    let half = upright(size.as_vec2()) / 2.0;
    let mut point = upright(at.as_vec2() + 0.5) - half;
    // A box of whole pixels is not quite that of a regular hexagon.
    point.y *= half.x / SIDE_TO_SIDE / half.y;

    // By symmetry, only the right side and the lower right one need to be tried.
    let folded = point.abs();
    let slanted = Vec2::new(0.5, SIDE_TO_SIDE);
    let normal = if folded.x >= folded.dot(slanted) { Vec2::X } else { slanted };
    // A rounded hexagon is everything within `corner_radius` of a smaller one.
    let core = half.x - corner_radius;
    let outside_core = folded.dot(normal) - core;
    let past_end_of_side = (folded.perp_dot(normal).abs() - core / SIDE_TO_SIDE / 2.0).max(0.0);
    let distance = if outside_core > 0.0 { outside_core.hypot(past_end_of_side) } else { outside_core };

    let facing = upright(normal * point.signum());
    let side = match (facing.x.abs() > facing.y.abs(), facing.x < 0.0, facing.y < 0.0) {
        (true, true, _) => Side::Left,
        (true, false, _) => Side::Right,
        (false, _, true) => Side::Top,
        (false, _, false) => Side::Bottom,
    };
    (side, corner_radius - distance)
}

/// The colour that is `share` of the way from `one` to `other`. A clear pixel lends it no colour.
fn mix(one: Pixel, other: Pixel, share: f32) -> Pixel {
    if one == other {
        return one;
    }
    let alpha = f32::from(one[3]).lerp(other[3].into(), share);
    let colour_share = if alpha > 0.0 { share * f32::from(other[3]) / alpha } else { 0.0 };
    let [r, g, b] =
        [0, 1, 2].map(|channel| f32::from(one[channel]).lerp(other[channel].into(), colour_share));
    [r, g, b, alpha].map(|channel| channel.round() as u8)
}
