//! Draws one outline around a group of tiles. Each tile draws the sides that it shares with no other.

use bevy::prelude::*;

use super::hex_bands::{Band, sides_of};
use super::{Marker, Place, Viewport};
use crate::game::assets::Ink;
use crate::game::ui::*;
use crate::rules::Cell;

/// The radius of an outline's corners, as a share of a square tile's side. Chosen by eye.
const CORNER_RADIUS: f32 = 0.2;

/// How a group of tiles is outlined.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub ink: Ink,
    /// The width of the line, in UI pixels.
    pub width: f32,
    /// How far inside the group's edge the line is, as a share of a tile's side.
    pub inset: f32,
    /// Whether a veil of the same ink lies over the tiles.
    pub has_veil: bool,
}

impl Marker<'_, '_> {
    /// Draws `outline` around `cells`. On a wrapping board it runs on across the seam, around their copies.
    pub(super) fn outline(&mut self, cells: &[Cell], outline: Outline) {
        for &cell in cells {
            for place in self.places_in_view(cell) {
                let sides = outer_sides(&self.viewport, place, cells);
                if let Ok(sides) = sides.as_slice().try_into() {
                    self.outline_hexagon(place, sides, outline);
                } else if let [top, right, bottom, left] = sides[..] {
                    self.outline_square(place, Edges { left, right, top, bottom }, outline);
                }
            }
        }
    }

    fn outline_hexagon(&mut self, place: Place, sides: [bool; 6], outline: Outline) {
        let from = (outline.inset * self.viewport.tile()).round();
        let mut layers = Vec::new();
        if outline.has_veil {
            layers.push(self.band(Band { sides, from, to: f32::INFINITY }).veil(outline.ink));
        }
        let to = from + self.whole_pixels(outline.width);
        layers.push(self.band(Band { sides, from, to }).fill(outline.ink));
        self.mark_place(place, self.viewport.place_rect(place), block().with_children(layers));
    }

    fn outline_square(&mut self, place: Place, edges: Edges, outline: Outline) {
        let radius = self.radius(self.side() * CORNER_RADIUS);
        let mut piece = block().outline(outline.ink, outline.width).style(|node| {
            node.border = edges.border(outline.width);
            node.border_radius = edges.corners(radius);
        });
        if outline.has_veil {
            piece = piece.veil(outline.ink);
        }
        let area = edges.inset(self.viewport.place_rect(place), outline.inset * self.viewport.tile());
        self.mark_place(place, area, piece);
    }
}

/// For each side of the tile at `place`, whether it is on the edge of `group`, so that no tile of the group
/// is drawn beyond it. The sides are in the order of [`sides_of`].
fn outer_sides(viewport: &Viewport, place: Place, group: &[Cell]) -> Vec<bool> {
    let shape = viewport.tile_shape();
    let centre = shape.size().as_vec2() / 2.0;
    let is_outer = |side: Segment2d| {
        // The next tile's centre is as far beyond the side as this one's is before it.
        let next_centre = 2.0 * side.center() - centre;
        let next_place = shape.place_at(shape.position_of(place) + next_centre.floor().as_ivec2());
        viewport.cell_in(next_place).is_none_or(|next| !group.contains(&next))
    };
    sides_of(shape).into_iter().map(is_outer).collect()
}

/// Which sides of a square tile, as they are on the screen, are on the edge of its group.
struct Edges {
    left: bool,
    right: bool,
    top: bool,
    bottom: bool,
}

fn size_if(is_there: bool, size: f32) -> f32 {
    if is_there { size } else { 0.0 }
}

impl Edges {
    /// Shrinks `tile` by `inset` on each side that is on the edge of its group of tiles. Sides that it shares
    /// with the rest of the group stay where they are.
    fn inset(&self, tile: Rect, inset: f32) -> Rect {
        let top_left = Vec2::new(size_if(self.left, inset), size_if(self.top, inset));
        let bottom_right = Vec2::new(size_if(self.right, inset), size_if(self.bottom, inset));
        Rect::from_corners(tile.min + top_left, tile.max - bottom_right)
    }

    /// A border along the edges only.
    fn border(&self, width: f32) -> UiRect {
        let [left, right, top, bottom] =
            [self.left, self.right, self.top, self.bottom].map(|edge| size_if(edge, width));
        UiRect::px(left, right, top, bottom)
    }

    /// The corner radii for one tile of an outlined group. A corner is rounded only where both of its sides
    /// are on the group's edge.
    fn corners(&self, radius: f32) -> BorderRadius {
        BorderRadius::px(
            size_if(self.top && self.left, radius),
            size_if(self.top && self.right, radius),
            size_if(self.bottom && self.right, radius),
            size_if(self.bottom && self.left, radius),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::view::viewport::Sizing;
    use crate::rules::{BoardKind, Grid};

    #[test]
    fn a_tile_leaves_out_exactly_the_side_that_faces_another_tile_of_its_group() {
        for kind in BoardKind::ALL {
            for is_turned in [false, true] {
                let grid = Grid::new(5, 4).unwrap().with_kind(kind).unwrap();
                let mut viewport = Viewport::default();
                let sizing = Sizing { smallest: 16.0, chosen: None, is_turned };
                viewport.arrange(grid, Rect::new(0.0, 0.0, 400.0, 400.0), 1.0, sizing);
                viewport.roll(1, 1);
                for cell in grid.cells() {
                    check_sides_of(cell, &viewport);
                }
            }
        }
    }

    /// Checks the outline of `cell` in a group with each other cell in turn.
    fn check_sides_of(cell: Cell, viewport: &Viewport) {
        let place = viewport.geometry().place_of(cell);
        let tile = viewport.place_rect(place);
        for other in viewport.grid.cells().filter(|&other| other != cell) {
            let outer = outer_sides(viewport, place, &[cell, other]);
            let shared = outer.iter().filter(|&&is_outer| !is_outer).count();
            assert_eq!(shared, usize::from(viewport.grid.shares_side(cell, other)), "{cell} and {other}");
            for (side, is_outer) in sides_of(viewport.tile_shape()).into_iter().zip(outer) {
                let just_beyond = (tile.min + side.center()).move_towards(tile.center(), -3.0);
                assert_eq!(viewport.cell_at(just_beyond) != Some(other), is_outer, "{cell} and {other}");
            }
        }
    }
}
