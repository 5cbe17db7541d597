//! Something to paint on. Places and lengths on it are in tiles.

use image::{Rgb, RgbImage};

use crate::screenshot::pixels::{Colour, difference};

pub(super) type Point = [f32; 2];

pub(super) const BLACK: Colour = [0.0; 3];
pub(super) const WHITE: Colour = [255.0; 3];
pub(super) const WHOLE_TILE: [Point; 2] = [[0.0; 2], [1.0; 2]];

#[derive(Clone)]
pub(super) struct Canvas {
    pub width: usize,
    pub height: usize,
    /// The pixels in one tile's length.
    pub pixels_per_tile: f32,
    pub pixels: Vec<Colour>,
    /// Pixel art has no soft edges.
    pub is_pixel_art: bool,
}

pub(super) fn blend(a: Colour, b: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|channel| a[channel] + (b[channel] - a[channel]) * share)
}

/// An ink that can be seen on the `background_colour`: `wanted`, moved toward black or white just until it
/// differs from that by `least` levels of 255.
pub(super) fn contrasting_with(background_colour: Colour, wanted: Colour, least: f32) -> Colour {
    let lightness = |colour: Colour| 0.3 * colour[0] + 0.6 * colour[1] + 0.1 * colour[2];
    let stands_out = |&ink: &Colour| {
        difference(ink, background_colour) >= least
            && (lightness(ink) - lightness(background_colour)).abs() >= least / 3.0
    };
    let away = if lightness(background_colour) > 127.0 { BLACK } else { WHITE };
    (0..=10).map(|step| blend(wanted, away, step as f32 / 10.0)).find(stands_out).unwrap_or(away)
}

/// The point so far from `middle`, at an angle in radians.
pub(super) fn point_at_angle(middle: Point, radial_distance: f32, angle: f32) -> Point {
    [middle[0] + radial_distance * angle.cos(), middle[1] + radial_distance * angle.sin()]
}

pub(super) fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

impl Canvas {
    /// One tile, of one colour.
    pub fn tile(side: usize, colour: Colour, is_pixel_art: bool) -> Self {
        Self {
            width: side,
            height: side,
            pixels_per_tile: side as f32,
            pixels: vec![colour; side * side],
            is_pixel_art,
        }
    }

    pub fn to_picture(&self) -> RgbImage {
        RgbImage::from_fn(self.width as u32, self.height as u32, |x, y| {
            Rgb(self.pixels[y as usize * self.width + x as usize].map(|channel| (channel + 0.5) as u8))
        })
    }

    /// The colour at a place, if this one tile is repeated.
    pub fn repeated_at(&self, place: Point) -> Colour {
        let [x, y] = place.map(|along| (along * self.pixels_per_tile) as usize % self.width);
        self.pixels[y * self.width + x]
    }

    /// Blends `ink` into one pixel, of which it fills this `share`. In pixel art the share is all or nothing.
    pub fn cover(&mut self, x: usize, y: usize, share: f32, ink: Colour) {
        let share = if self.is_pixel_art { f32::from(share > 0.4) } else { share };
        let pixel = &mut self.pixels[y * self.width + x];
        *pixel = blend(*pixel, ink, share);
    }

    /// Paints a shape with smooth edges. For a point, `distance_inside` gives how far inside the shape it is
    /// (negative outside), and `colour` gives its colour. `bounds` are the top left and bottom right of a box
    /// around it.
    pub fn paint(
        &mut self,
        bounds: [Point; 2],
        distance_inside: impl Fn(Point) -> f32,
        colour: impl Fn(Point) -> Colour,
    ) {
        let [from, to] = bounds.map(|corner| corner.map(|along| along * self.pixels_per_tile));
        for y in (from[1] - 1.0) as usize..((to[1] + 2.0) as usize).min(self.height) {
            for x in (from[0] - 1.0) as usize..((to[0] + 2.0) as usize).min(self.width) {
                let place = [x, y].map(|pixel| (pixel as f32 + 0.5) / self.pixels_per_tile);
                let coverage = (distance_inside(place) * self.pixels_per_tile + 0.5).clamp(0.0, 1.0);
                if coverage > 0.0 {
                    self.cover(x, y, coverage, colour(place));
                }
            }
        }
    }

    /// Changes every pixel, given its column and row.
    pub fn map_pixels(&mut self, mut change: impl FnMut([usize; 2], Colour) -> Colour) {
        for (y, row) in self.pixels.chunks_mut(self.width).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                *pixel = change([x, y], *pixel);
            }
        }
    }

    /// Draws straight lines through `points`, with a round or square pen whose half width and half height are
    /// `pen`. A pen that is wider than it is tall gives the thick and thin strokes of a typeface.
    pub fn stroke(&mut self, points: &[Point], pen: Point, is_square: bool, ink: Colour) {
        for pair in points.windows(2) {
            let [a, b] = [pair[0], pair[1]];
            let bounds = [[0, 1].map(|i| a[i].min(b[i]) - pen[i]), [0, 1].map(|i| a[i].max(b[i]) + pen[i])];
            // Lengths are divided by `pen`, so that the pen reaches 1 in each direction.
            let a_to_b = [0, 1].map(|i| (b[i] - a[i]) / pen[i]);
            // How far inside the stroke a point is, which is negative outside.
            let distance_inside = |at: Point| {
                let a_to_point = [0, 1].map(|i| (at[i] - a[i]) / pen[i]);
                // How far along the line its nearest point lies, from 0 at `a` to 1 at `b`.
                let share = (a_to_point[0] * a_to_b[0] + a_to_point[1] * a_to_b[1])
                    / (a_to_b[0].powi(2) + a_to_b[1].powi(2) + 1e-6);
                let [x, y] = [0, 1].map(|i| (a_to_point[i] - a_to_b[i] * share.clamp(0.0, 1.0)).abs());
                (1.0 - if is_square { x.max(y) } else { (x * x + y * y).sqrt() }) * pen[0].min(pen[1])
            };
            self.paint(bounds, distance_inside, |_| ink);
        }
    }

    /// A stroke with a round pen, which reaches `radius` to each side.
    pub fn line(&mut self, points: &[Point], radius: f32, ink: Colour) {
        self.stroke(points, [radius; 2], false, ink);
    }

    /// Fills the convex polygon with these `corners`, which may run clockwise or the other way.
    pub fn fill(&mut self, corners: &[Point], ink: Colour) {
        // How far inside the polygon a point is, which is negative outside.
        let distance_inside = |at: Point| {
            // The point's signed distance from each side.
            let sides = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| {
                ((b[0] - a[0]) * (at[1] - a[1]) - (b[1] - a[1]) * (at[0] - a[0])) / (distance(*a, *b) + 1e-5)
            });
            // Inside, all are positive or all are negative, by which way the corners run.
            sides.clone().fold(1.0, f32::min).max(-sides.fold(-1.0, f32::max))
        };
        let bound = |pick: fn(f32, f32) -> f32| {
            [0, 1].map(|i| corners.iter().map(|corner| corner[i]).fold(corners[0][i], pick))
        };
        self.paint([bound(f32::min), bound(f32::max)], distance_inside, |_| ink);
    }

    pub fn rectangle(&mut self, [left, top]: Point, [right, bottom]: Point, ink: Colour) {
        self.fill(&[[left, top], [right, top], [right, bottom], [left, bottom]], ink);
    }

    pub fn disc(&mut self, middle: Point, radius: f32, ink: Colour) {
        self.line(&[middle, middle], radius, ink);
    }

    /// A circle in the middle of one tile.
    pub fn ring(&mut self, radius: f32, pen: f32, ink: Colour) {
        self.paint(WHOLE_TILE, |at| pen - (distance(at, [0.5; 2]) - radius).abs(), |_| ink);
    }
}
