//! Pictures of the lines and fills that mark a hexagon, since Bevy's UI draws only rectangles.

use bevy::prelude::*;

use super::TileShape;
use crate::game::assets::Picture;

/// The part of a hexagon that lies between two distances from some of its sides, in physical pixels.
///
/// The bands of hexagons that share a side meet exactly, so together they make one outline around a group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Band {
    /// Which sides the band follows. Each is the side that starts at one of [`TileShape::corners`].
    pub sides: [bool; 6],
    pub from: f32,
    /// With infinity here, the band fills the rest of the hexagon.
    pub to: f32,
}

impl Band {
    /// The whole hexagon.
    pub const WHOLE: Self = Self { sides: [true; 6], from: 0.0, to: f32::INFINITY };

    /// The band as a white shape on a clear ground, the size of the box around `shape`.
    fn paint(self, shape: TileShape) -> Image {
        let sides = sides_of(shape);
        let size = shape.size();
        let mut pixels = Vec::new();
        for y in 0..size.y as i32 {
            for x in 0..size.x as i32 {
                let coverage = self.coverage(IVec2::new(x, y), shape, &sides);
                pixels.extend(Srgba::WHITE.with_alpha(coverage).to_u8_array());
            }
        }
        Picture::texture(size, pixels)
    }

    /// The share of `pixel` that the band covers. `sides` are all the sides of `shape`.
    fn coverage(self, pixel: IVec2, shape: TileShape, sides: &[Segment2d]) -> f32 {
        // Pixels of other tiles are left to those, so that a translucent band is never drawn twice.
        if !shape.contains(pixel) {
            return 0.0;
        }
        let centre = pixel.as_vec2() + 0.5;
        let mut distance = f32::MAX;
        for (side, is_followed) in sides.iter().zip(self.sides) {
            if is_followed {
                distance = distance.min(side.closest_point(centre).distance(centre));
            }
        }
        let share_beyond = |limit: f32| (distance - limit + 0.5).clamp(0.0, 1.0);
        share_beyond(self.from) - share_beyond(self.to)
    }
}

/// The sides of a tile, clockwise from the first of its corners.
pub(super) fn sides_of(shape: TileShape) -> Vec<Segment2d> {
    let corners = shape.corners();
    let next_corners = corners.iter().cycle().skip(1);
    corners.iter().zip(next_corners).map(|(&from, &to)| Segment2d::new(from, to)).collect()
}

/// The bands that have been painted for tiles of the latest size.
#[derive(Default)]
pub(super) struct BandCache {
    shape: Option<TileShape>,
    made: Vec<(Band, Handle<Image>)>,
}

impl BandCache {
    /// The image of `band` on a tile of `shape`, which is painted if this is its first use.
    pub fn get(&mut self, band: Band, shape: TileShape, images: &mut Assets<Image>) -> Handle<Image> {
        if self.shape != Some(shape) {
            *self = Self { shape: Some(shape), made: Vec::new() };
        }
        if let Some((_, image)) = self.made.iter().find(|(made, _)| *made == band) {
            return image.clone();
        }
        let image = images.add(band.paint(shape));
        self.made.push((band, image.clone()));
        image
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Tiling;

    fn shapes() -> Vec<TileShape> {
        let upright = [22, 40, 112].map(|side| TileShape::new(Tiling::Hex, side));
        [upright, upright.map(TileShape::turned)].concat()
    }

    fn coverage_at(band: Band, shape: TileShape, at: Vec2) -> f32 {
        band.coverage(at.floor().as_ivec2(), shape, &sides_of(shape))
    }

    #[test]
    fn a_line_follows_only_the_sides_that_it_is_given() {
        for shape in shapes() {
            let centre = shape.size().as_vec2() / 2.0;
            for followed in 0..6 {
                let band = Band { sides: std::array::from_fn(|side| side == followed), from: 0.0, to: 3.0 };
                for (index, side) in sides_of(shape).into_iter().enumerate() {
                    let just_inside = side.center().move_towards(centre, 1.5);
                    let expected = if index == followed { 1.0 } else { 0.0 };
                    assert_eq!(coverage_at(band, shape, just_inside), expected, "{shape:?}, side {index}");
                }
                assert_eq!(coverage_at(band, shape, centre), 0.0);
            }
        }
    }

    #[test]
    fn a_tile_in_the_middle_of_a_group_is_filled_to_its_last_pixel_and_no_further() {
        for shape in shapes() {
            let image = Band { sides: [false; 6], ..Band::WHOLE }.paint(shape);
            for y in 0..shape.size().y {
                for x in 0..shape.size().x {
                    let expected = if shape.contains(UVec2::new(x, y).as_ivec2()) { 1.0 } else { 0.0 };
                    assert_eq!(image.get_color_at(x, y).unwrap().alpha(), expected, "{shape:?} at {x},{y}");
                }
            }
        }
    }
}
