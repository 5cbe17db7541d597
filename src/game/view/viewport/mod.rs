//! Where the board is on screen. Drawing and picking both ask this, so they cannot disagree.
//!
//! `geometry` lays the cells out as screen tiles, `zoom` chooses their size and which are in view, and this file
//! turns them into pixels.

mod geometry;
mod zoom;

use bevy::prelude::*;

pub(super) use geometry::{Geometry, gains_from_turning, middle, square};
pub(crate) use geometry::{corner, extent};
pub(super) use zoom::Zoomed;

use crate::game::ui::WindowLayout;
use crate::rules::{Cell, Grid, Level, Point};

/// Below this many physical pixels a tile, the board is drawn as an overview. Chosen by eye.
const SMALLEST_SPRITE: f32 = 8.0;
/// There is a minimap while less than this share of the board is in view. Chosen by eye.
const MINIMAP_BELOW: f32 = 0.25;

/// How a board is to be shown. Sizes are those of a tile, in UI pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sizing {
    /// Tiles are no smaller than this, unless the player zooms out.
    pub smallest: f32,
    /// The size that the player has chosen by zooming.
    pub chosen: Option<f32>,
    /// The board's rows run down the screen, and its columns across.
    pub is_turned: bool,
}

/// The board's size and place, in physical pixels from the window's top left.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub grid: Grid,
    /// The part of the window that the board may use.
    pub area: Rect,
    /// Physical pixels in a UI pixel.
    scale: f32,
    /// The tile size asked for, before it is rounded to whole pixels.
    zoom: f32,
    /// The point at the middle of `area`, in screen tiles.
    centre: Vec2,
    /// Whether the tile size follows the window and the settings. Zooming turns this off.
    is_automatic: bool,
    sizing: Sizing,
    /// The player's last zoom, until it has been written to the settings.
    pub(super) zoomed: Option<Zoomed>,
}

impl Default for Viewport {
    fn default() -> Self {
        let grid = Level::Beginner.shape().0;
        Self {
            grid,
            area: Rect::default(),
            scale: 1.0,
            zoom: 1.0,
            centre: extent(grid) / 2.0,
            is_automatic: true,
            sizing: Sizing::default(),
            zoomed: None,
        }
    }
}

impl Viewport {
    /// Measures how large a board would be in a space of size `room`, so that layouts of the window can be
    /// compared. It returns two things:
    ///
    /// - The size that the board would take, margins included. That is all of `room` if it overflows.
    /// - The side of a tile with the whole board in view, or the player's chosen side if that is less.
    ///
    /// All sizes are in UI pixels, and `scale` is the physical pixels in one of those.
    pub(super) fn fit_in(room: Vec2, grid: Grid, scale: f32, sizing: Sizing) -> (Vec2, f32) {
        let mut viewport = Self::default();
        viewport.arrange(grid, Rect::from_corners(Vec2::ZERO, (room * scale).floor()), scale, sizing);
        let side = (viewport.fitted() / scale).min(sizing.chosen.unwrap_or(f32::MAX));
        if viewport.overflows().any() {
            return (room, side);
        }
        // Add a pixel on each side. Otherwise a later rounding down could make the tiles one pixel smaller.
        let size = (viewport.board_rect().size() + 2.0) / scale + 2.0 * WindowLayout::MARGIN;
        (size.ceil(), side)
    }

    /// Brings the viewport up to date with the board's `grid`, the `area` of the window that it may use, the
    /// UI's `scale`, and the `sizing` from the settings. A board of another size resets the view. The tiles'
    /// size is worked out afresh, unless the player has zoomed by hand.
    pub(super) fn arrange(&mut self, grid: Grid, area: Rect, scale: f32, sizing: Sizing) {
        let old_chosen_size = self.sizing.chosen;
        // The same cell stays in the middle, even if the new sizing turns the board on its side.
        let centre = self.geometry().to_board(self.centre);
        self.sizing = sizing;
        self.centre = self.geometry().to_screen(centre);
        if self.grid != grid {
            self.grid = grid;
            self.reset();
        }
        // `zoom` is a tile's side in physical pixels, so it follows a change of scale.
        self.zoom *= scale / self.scale;
        self.area = area;
        self.scale = scale;
        // If the tile size in the settings (`chosen`) has changed, follow it, even after a zoom by hand. The
        // exception is when that zoom is what changed the setting: following it would only round the size.
        let is_current_zoom = sizing.chosen.is_some_and(|chosen| (chosen - self.zoom / scale).abs() <= 1.0);
        if sizing.chosen != old_chosen_size && !is_current_zoom {
            self.is_automatic = true;
        }
        if self.is_automatic {
            self.zoom = self.usual_zoom();
        }
        self.constrain();
    }

    pub fn geometry(&self) -> Geometry {
        Geometry { grid: self.grid, is_turned: self.sizing.is_turned }
    }

    #[cfg(test)]
    pub fn is_turned(&self) -> bool {
        self.sizing.is_turned
    }

    /// How many tiles there are across the screen and down it.
    pub fn span(&self) -> Vec2 {
        self.geometry().span()
    }

    /// The cell that is so many steps right of `cell`, and down from it, on the screen.
    pub fn step(&self, cell: Cell, right: i16, down: i16) -> Option<Cell> {
        self.geometry().step(cell, right, down)
    }

    /// The size of `area`, less its margins.
    fn room(&self) -> Vec2 {
        (self.area.size() - 2.0 * (WindowLayout::MARGIN * self.scale).floor()).max(Vec2::ONE)
    }

    /// A tile's side. While sprites are drawn it is whole, so that every grid line is alike.
    pub fn tile(&self) -> f32 {
        // The small addition keeps a rounding error from costing a whole pixel.
        if self.is_overview() { self.zoom } else { (self.zoom + 1e-3).floor() }
    }

    /// A tile's side in logical pixels, by which a tile is judged too small to aim at.
    pub fn logical_tile(&self, window: &Window) -> f32 {
        self.tile() / window.scale_factor()
    }

    /// Whether the tiles are too small for sprites, and are drawn as plain colours.
    pub fn is_overview(&self) -> bool {
        self.zoom < SMALLEST_SPRITE
    }

    /// Whether the board is wider, and whether it is taller, than there is room for.
    pub fn overflows(&self) -> BVec2 {
        (self.span() * self.tile()).cmpgt(self.room() + 0.5)
    }

    pub fn wants_minimap(&self) -> bool {
        let share_in_view = (self.area.size() / self.tile() / self.span()).min(Vec2::ONE);
        share_in_view.element_product() < MINIMAP_BELOW
    }

    /// The pixel of the board's top left corner.
    pub fn origin(&self) -> Vec2 {
        (self.area.center() - self.centre * self.tile()).round()
    }

    /// The pixel of a point given in cells.
    pub fn place(&self, at: Vec2) -> Vec2 {
        self.pixel_of(self.geometry().to_screen(at))
    }

    /// The pixel of a point given in screen tiles.
    pub(super) fn pixel_of(&self, at: Vec2) -> Vec2 {
        self.origin() + at * self.tile()
    }

    pub fn board_rect(&self) -> Rect {
        Rect::from_corners(self.origin(), self.pixel_of(self.span()))
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let corner = self.place(corner(cell));
        Rect::from_corners(corner, corner + self.tile())
    }

    /// The part of the board that is in view, in cells.
    pub fn visible(&self) -> Rect {
        let Rect { min, max } = self.visible_screen_tiles();
        Rect::from_corners(self.geometry().to_board(min), self.geometry().to_board(max))
    }

    /// The part of the board that is in view, in screen tiles.
    pub fn visible_screen_tiles(&self) -> Rect {
        let in_tiles = |pixel: Vec2| ((pixel - self.origin()) / self.tile()).clamp(Vec2::ZERO, self.span());
        Rect::from_corners(in_tiles(self.area.min), in_tiles(self.area.max))
    }

    /// Whether any part of `cell` is in view.
    pub fn shows(&self, cell: Cell) -> bool {
        !self.cell_rect(cell).intersect(self.area).is_empty()
    }

    /// The cell in the middle of the view.
    pub fn central_cell(&self) -> Cell {
        let at = self.geometry().to_board(self.centre).min(extent(self.grid) - 1.0);
        Cell::new(at.x as u16, at.y as u16)
    }

    /// The point of the board that is under the window's pixel `at`, in the fractions of a cell that a
    /// `Point` counts in. It is `Point::OUTSIDE` if the pixel is not in the board's part of the window.
    pub fn point_at(&self, at: Vec2) -> Point {
        if !self.area.contains(at) {
            return Point::OUTSIDE;
        }
        let pixels_along_board = self.geometry().to_board(at - self.origin());
        let point = (pixels_along_board * f32::from(Point::PER_CELL) / self.tile()).floor();
        Point { x: point.x as i16, y: point.y as i16 }
    }

    /// The cell under a pixel of the window.
    pub fn cell_at(&self, at: Vec2) -> Option<Cell> {
        self.grid.cell_at(self.point_at(at))
    }
}

#[cfg(test)]
mod tests {
    use super::zoom::MINIMAP_CLEARANCE;
    use super::*;

    fn viewport(grid: Grid, scale: f32, is_turned: bool) -> Viewport {
        let mut viewport = Viewport::default();
        viewport.arrange(
            grid,
            Rect::new(0.0, 68.0 * scale, 1001.0 * scale, 640.0 * scale),
            scale,
            Sizing { smallest: 16.0, chosen: None, is_turned },
        );
        viewport
    }

    #[test]
    fn every_pixel_picks_the_cell_drawn_there_at_any_scaling() {
        for (scale, is_turned) in
            [1.0, 1.25, 1.5, 3.0].into_iter().flat_map(|scale| [(scale, false), (scale, true)])
        {
            let viewport = viewport(Level::Expert.shape().0, scale, is_turned);
            assert_eq!(viewport.tile().fract(), 0.0);
            for cell in viewport.grid.cells() {
                let drawn = viewport.cell_rect(cell);
                assert_eq!(viewport.cell_at(drawn.min), Some(cell));
                assert_eq!(viewport.cell_at(drawn.max - 1.0), Some(cell));
            }
            assert_eq!(viewport.cell_at(viewport.origin() - 1.0), None);
            assert_eq!(viewport.cell_at(viewport.board_rect().max), None);
        }
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer_and_panning_stops_at_the_edge() {
        let mut viewport = viewport(Grid::new(500, 500).unwrap(), 1.0, false);
        let pointer = viewport.cell_rect(Cell::new(245, 247)).center();
        for factor in [1.2, 1.2, 0.5, 0.6] {
            viewport.zoom_by(factor, pointer);
            assert_eq!(viewport.cell_at(pointer), Some(Cell::new(245, 247)));
        }
        viewport.pan(Vec2::splat(1e6));
        assert_eq!(viewport.origin(), viewport.area.min + WindowLayout::MARGIN);
        viewport.pan(Vec2::splat(-1e6));
        assert!(
            viewport.board_rect().max.x <= viewport.area.max.x - MINIMAP_CLEARANCE,
            "the corner clears the minimap"
        );
        viewport.fit();
        assert!(viewport.is_overview() && !viewport.overflows().any());
    }
}
