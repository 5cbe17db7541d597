//! Where the board is on screen. Drawing and picking both ask this, so they cannot disagree.
//!
//! `geometry` lays the cells out as screen tiles, `zoom` chooses their size and which are in view, and `roll`
//! moves a wrapping board round. This file turns them into pixels, in which a tile has the outline in `shape`.

mod geometry;
mod roll;
mod shape;
#[cfg(test)]
mod tests;
mod zoom;

use bevy::prelude::*;

pub(super) use geometry::{Geometry, gains_from_turning, middle};
pub(crate) use geometry::{corner, drawn_size, extent};
pub(crate) use shape::{Place, TileShape};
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
    /// The cell that a wrapping board has been rolled to have at its top left.
    top_left: Cell,
    /// How far a drag has gone that the board has not yet followed by rolling, in screen tiles.
    pending_roll: Vec2,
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
            top_left: Cell::default(),
            pending_roll: Vec2::ZERO,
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
        let centre = self.geometry().turn(self.centre);
        self.sizing = sizing;
        self.centre = self.geometry().turn(centre);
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
        Geometry { grid: self.grid, is_turned: self.sizing.is_turned, top_left: self.top_left }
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

    /// A tile's side, which for a hexagon is the distance between opposite sides. While sprites are drawn it
    /// is whole, so that every grid line is alike.
    pub fn tile(&self) -> f32 {
        if self.is_overview() { self.zoom } else { self.tile_shape().side() as f32 }
    }

    /// The outline of a tile. It is only rough in the overview, where tiles are not whole pixels.
    pub fn tile_shape(&self) -> TileShape {
        // The small addition keeps a rounding error from costing a whole pixel.
        let shape = TileShape::new(self.grid.tiling(), (self.zoom + 1e-3) as u32);
        if self.sizing.is_turned { shape.turned() } else { shape }
    }

    /// The pixels from one column to the next, and from one row to the next. That is one screen tile.
    pub fn tile_step(&self) -> Vec2 {
        if self.is_overview() {
            self.zoom * self.geometry().proportions()
        } else {
            self.tile_shape().step().as_vec2()
        }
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
        (self.span() * self.tile_step()).cmpgt(self.room() + 0.5)
    }

    pub fn wants_minimap(&self) -> bool {
        let share_in_view = (self.area.size() / self.tile_step() / self.span()).min(Vec2::ONE);
        share_in_view.element_product() < MINIMAP_BELOW
    }

    /// The pixel of the top left corner of all that is drawn.
    pub fn origin(&self) -> Vec2 {
        (self.area.center() - self.centre * self.tile_step()).round()
    }

    /// The pixel of a point given in cells.
    pub fn place(&self, at: Vec2) -> Vec2 {
        self.pixel_of(self.geometry().to_screen(at))
    }

    /// The pixel of a point given in screen tiles.
    pub(super) fn pixel_of(&self, at: Vec2) -> Vec2 {
        self.origin() + at * self.tile_step()
    }

    /// The pixel of a pointer's place in a game's log. On a wrapping board it is never on a copy.
    pub fn pixel_of_point(&self, point: Point) -> Vec2 {
        self.place(Vec2::new(point.x.into(), point.y.into()) / f32::from(Point::PER_CELL))
    }

    /// The box around all that is drawn, copies included.
    pub fn board_rect(&self) -> Rect {
        let far_corner = self.pixel_of(self.span());
        Rect::from_corners(self.origin(), if self.is_overview() { far_corner } else { far_corner.round() })
    }

    /// The box around the board's own tiles, without the copies around a wrapping board.
    pub fn own_tiles_rect(&self) -> Rect {
        let ring = self.tile_step() * self.geometry().ring() as f32;
        let all = self.board_rect();
        Rect::from_corners(all.min + ring, all.max - ring)
    }

    /// The box around the tile at `place`. The boxes of hexagons overlap.
    pub fn place_rect(&self, place: Place) -> Rect {
        let outline = self.geometry().outline_of(place);
        let size = if self.is_overview() {
            outline.size() * self.tile_step()
        } else {
            self.tile_shape().size().as_vec2()
        };
        let top_left = self.pixel_of(outline.min);
        Rect::from_corners(top_left, top_left + size)
    }

    /// The box around `cell` at its own place.
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        self.place_rect(self.geometry().place_of(cell))
    }

    /// Every place in which `cell` is drawn: its own, and then its copies around a wrapping board.
    pub fn places_of(&self, cell: Cell) -> impl Iterator<Item = Place> + use<> {
        self.geometry().places_of(cell)
    }

    /// The cell that is drawn at `place`, if any is.
    pub fn cell_in(&self, place: Place) -> Option<Cell> {
        let geometry = self.geometry();
        if geometry.is_drawn(place) { Some(geometry.cell_of(place)) } else { None }
    }

    /// Whether `place` holds one of the faded copies around a wrapping board.
    pub fn is_copy(&self, place: Place) -> bool {
        self.geometry().is_copy(place)
    }

    /// The columns and rows of which some part is in view, copies included. `max` is one past the last.
    pub fn visible_places(&self) -> IRect {
        let geometry = self.geometry();
        let all = geometry.places();
        let visible = self.visible_screen_tiles();
        // A hexagon reaches into the next column and row.
        let overhang = geometry.span() - all.size().as_vec2();
        let first = (visible.min - overhang).floor().as_ivec2();
        let end = visible.max.ceil().as_ivec2();
        IRect::from_corners(all.min + first, all.min + end).intersect(all)
    }

    /// Every cell of which some part is in view. A cell whose copy is in view too comes more than once.
    pub fn cells_in_sight(&self) -> impl Iterator<Item = Cell> + use<> {
        let geometry = self.geometry();
        let IRect { min, max } = self.visible_places();
        (min.y..max.y)
            .flat_map(move |row| (min.x..max.x).map(move |column| geometry.cell_of(Place::new(column, row))))
    }

    /// The part of the board that is in view, in screen tiles.
    pub fn visible_screen_tiles(&self) -> Rect {
        let in_tiles =
            |pixel: Vec2| ((pixel - self.origin()) / self.tile_step()).clamp(Vec2::ZERO, self.span());
        Rect::from_corners(in_tiles(self.area.min), in_tiles(self.area.max))
    }

    /// Whether any part of `cell`, or of a copy of it, is in view.
    pub fn shows(&self, cell: Cell) -> bool {
        self.places_of(cell).any(|place| !self.place_rect(place).intersect(self.area).is_empty())
    }

    /// The cell in the middle of the view.
    pub fn central_cell(&self) -> Cell {
        self.geometry().cell_near(self.centre)
    }

    /// The place of the tile or the copy that is drawn at a pixel of the window.
    pub fn place_at(&self, at: Vec2) -> Option<Place> {
        let geometry = self.geometry();
        let place = if self.is_overview() {
            geometry.place_near((at - self.origin()) / self.tile_step())
        } else {
            let first_tile = self.place_rect(Place::new(0, 0));
            self.tile_shape().place_at((at - first_tile.min).floor().as_ivec2())
        };
        if self.area.contains(at) && geometry.is_drawn(place) { Some(place) } else { None }
    }

    /// The point of the board that is under the window's pixel `at`, in the fractions of a cell that a
    /// `Point` counts in. It is `Point::OUTSIDE` if the pixel is not in the board's part of the window, and
    /// also beside a board that is not plain.
    pub fn point_at(&self, at: Vec2) -> Point {
        let per_cell = f32::from(Point::PER_CELL);
        let geometry = self.geometry();
        let point = if self.grid.is_plain() && self.area.contains(at) {
            geometry.turn(at - self.origin()) * per_cell / self.tile()
        } else if let Some(place) = self.place_at(at) {
            let tile = self.place_rect(place);
            let within_tile = geometry.turn((at - tile.min) * per_cell / tile.size());
            corner(geometry.cell_of(place)) * per_cell
                + within_tile.clamp(Vec2::ZERO, Vec2::splat(per_cell - 1.0))
        } else {
            return Point::OUTSIDE;
        };
        Point { x: point.x.floor() as i16, y: point.y.floor() as i16 }
    }

    /// The cell under a pixel of the window.
    pub fn cell_at(&self, at: Vec2) -> Option<Cell> {
        self.grid.cell_at(self.point_at(at))
    }
}
