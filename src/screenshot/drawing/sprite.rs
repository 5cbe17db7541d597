//! A square to paint on, with places from 0 to 1.

use crate::screenshot::pixels::Colour;

pub(super) type Point = [f32; 2];

#[derive(Clone)]
pub(super) struct Sprite {
    pub side: usize,
    pub pixels: Vec<Colour>,
    /// Pixel art has no soft edges.
    pub is_crisp: bool,
}

pub(super) fn blend(a: Colour, b: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|c| a[c] + (b[c] - a[c]) * share)
}

impl Sprite {
    /// Paints within `bounds`, wherever `depth` is positive.
    pub fn paint(
        &mut self,
        bounds: [Point; 2],
        depth: impl Fn(Point) -> f32,
        colour: impl Fn(Point) -> Colour,
    ) {
        let side = self.side as f32;
        let span = |axis: usize| {
            (bounds[0][axis] * side - 1.0) as usize..((bounds[1][axis] * side + 2.0) as usize).min(self.side)
        };
        for (x, y) in span(1).flat_map(|y| span(0).map(move |x| (x, y))).collect::<Vec<_>>() {
            let at = [(x as f32 + 0.5) / side, (y as f32 + 0.5) / side];
            let cover = (depth(at) * side + 0.5).clamp(0.0, 1.0);
            let cover = if self.is_crisp { f32::from(cover > 0.4) } else { cover };
            if cover > 0.0 {
                self.pixels[y * self.side + x] = blend(self.pixels[y * self.side + x], colour(at), cover);
            }
        }
    }

    /// A pen that is wider than it is tall gives the thick and thin strokes of a printed face.
    pub fn stroke(&mut self, points: &[Point], pen: Point, is_square: bool, ink: Colour) {
        for pair in points.windows(2) {
            let [a, b] = [pair[0], pair[1]];
            let bounds = [[0, 1].map(|i| a[i].min(b[i]) - pen[i]), [0, 1].map(|i| a[i].max(b[i]) + pen[i])];
            let along = [0, 1].map(|i| (b[i] - a[i]) / pen[i]);
            let depth = |at: Point| {
                let from = [0, 1].map(|i| (at[i] - a[i]) / pen[i]);
                let share =
                    (from[0] * along[0] + from[1] * along[1]) / (along[0].powi(2) + along[1].powi(2) + 1e-6);
                let [x, y] = [0, 1].map(|i| (from[i] - along[i] * share.clamp(0.0, 1.0)).abs());
                (1.0 - if is_square { x.max(y) } else { (x * x + y * y).sqrt() }) * pen[0].min(pen[1])
            };
            self.paint(bounds, depth, |_| ink);
        }
    }

    /// A convex shape, with its corners in either order.
    pub fn fill(&mut self, corners: &[Point], ink: Colour) {
        let depth = |at: Point| {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| {
                ((b[0] - a[0]) * (at[1] - a[1]) - (b[1] - a[1]) * (at[0] - a[0]))
                    / ((b[0] - a[0]).powi(2) + (b[1] - a[1]).powi(2) + 1e-9).sqrt()
            });
            sides.clone().fold(1.0, f32::min).max(-sides.fold(-1.0, f32::max))
        };
        let bound = |pick: fn(f32, f32) -> f32| {
            [0, 1].map(|i| corners.iter().map(|corner| corner[i]).fold(corners[0][i], pick))
        };
        self.paint([bound(f32::min), bound(f32::max)], depth, |_| ink);
    }

    pub fn disc(&mut self, at: Point, radius: f32, ink: Colour) {
        self.stroke(&[at, at], [radius; 2], false, ink);
    }
}
