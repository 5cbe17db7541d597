//! Where the board is on screen. Drawing and picking both ask this, so they cannot disagree.

use bevy::prelude::*;

use crate::game::assets::Picture;
use crate::game::ui::WindowLayout;
use crate::rules::{Cell, Grid, Level, Point};

/// Below this many physical pixels a tile, the board is drawn as an overview.
const SMALLEST_SPRITE: f32 = 8.0;
/// The largest tile that fitting the board gives, in UI pixels.
const LARGEST_FITTED: f32 = 112.0;
/// The tile size, in UI pixels, for a board too large to play when fitted.
const COMFORTABLE: f32 = 32.0;

/// An explanation on tiles smaller than the first zooms to the second, and out no further than the third.
const LEGIBLE: f32 = 33.0;
const READABLE: f32 = 40.0;
const BARELY_LEGIBLE: f32 = 22.0;
/// A turned board fills the window's width, and scrolls only up and down, if its tiles are then this large.
const NARROWEST_ACROSS: f32 = 18.0;
/// A pinch that ends within this share of the usual size means that size.
const SNAP: f32 = 0.1;
/// The room that the minimap and its button take, in UI pixels.
const MINIMAP_CLEARANCE: f32 = 190.0;

pub(crate) fn extent(grid: Grid) -> Vec2 {
    Vec2::new(grid.width().into(), grid.height().into())
}

/// A cell's top left corner, in cells.
pub(crate) fn corner(cell: Cell) -> Vec2 {
    Vec2::new(cell.x.into(), cell.y.into())
}

pub(super) fn middle(cell: Cell) -> Vec2 {
    corner(cell) + 0.5
}

/// How a board is to be shown. Sizes are in UI pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sizing {
    /// Smaller tiles are not chosen unasked.
    pub smallest: f32,
    /// The player's own size.
    pub chosen: Option<f32>,
    /// Its rows run down the screen, and its columns across.
    pub is_turned: bool,
}

/// How the player has changed the tiles' size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Zoomed {
    /// A pinch or the wheel is still going, and the size may be only one that it passes.
    UnderWay,
    ByHand,
    ToFit,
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
    /// The point at the middle of `area`, in tiles across and down the screen.
    centre: Vec2,
    /// Whether the size was left to us, and so follows the window.
    automatic: bool,
    sizing: Sizing,
    /// Until the settings have heard of it.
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
            automatic: true,
            sizing: Sizing::default(),
            zoomed: None,
        }
    }
}

impl Viewport {
    /// The size that a board takes in `room`, margins included, and its tiles' side when fitted there.
    /// All are in UI pixels.
    pub(super) fn fit_in(room: Vec2, grid: Grid, scale: f32, sizing: Sizing) -> (Vec2, f32) {
        let mut viewport = Self::default();
        viewport.arrange(grid, Rect::from_corners(Vec2::ZERO, (room * scale).floor()), scale, sizing);
        // A pixel more, so that rounding the room cannot cost the tiles one.
        let size = (viewport.board_rect().size() + 2.0) / scale + 2.0 * WindowLayout::MARGIN;
        let side = (viewport.fitted() / scale).min(sizing.chosen.unwrap_or(f32::MAX));
        (if viewport.overflows().any() { room } else { size.ceil() }, side)
    }

    /// Follows the window and the board.
    pub(super) fn arrange(&mut self, grid: Grid, area: Rect, scale: f32, sizing: Sizing) {
        let before = std::mem::replace(&mut self.sizing, sizing);
        if before.is_turned != sizing.is_turned {
            self.centre = self.centre.yx();
        }
        if std::mem::replace(&mut self.grid, grid) != grid {
            self.reset();
        }
        self.zoom *= scale / self.scale;
        self.area = area;
        self.scale = scale;
        // A size that came from a zoom is the present one, and is not rounded again.
        let is_present = sizing.chosen.is_some_and(|chosen| (chosen - self.zoom / scale).abs() <= 1.0);
        self.automatic |= before.chosen != sizing.chosen && !is_present;
        if self.automatic {
            self.zoom = self.usual_zoom();
        }
        self.constrain();
    }

    fn usual_zoom(&self) -> f32 {
        match self.sizing.chosen {
            Some(chosen) => (chosen * self.scale).round(),
            None => self.default_zoom(),
        }
    }

    /// The size for a player who has chosen none.
    fn default_zoom(&self) -> f32 {
        let across = self.room().x / self.span().x;
        if self.can_fit() {
            self.fitted()
        } else if self.is_turned() && across >= NARROWEST_ACROSS * self.scale {
            across.min(COMFORTABLE * self.scale)
        } else {
            COMFORTABLE * self.scale
        }
    }

    pub fn is_turned(&self) -> bool {
        self.sizing.is_turned
    }

    /// From a place on the board to one across and down the screen, or back.
    pub fn turn(&self, at: Vec2) -> Vec2 {
        if self.is_turned() { at.yx() } else { at }
    }

    pub(super) fn turn_cell(&self, cell: Cell) -> Cell {
        if self.is_turned() { Cell::new(cell.y, cell.x) } else { cell }
    }

    /// The tiles across and down the screen.
    pub fn span(&self) -> Vec2 {
        self.turn(extent(self.grid))
    }

    /// The pixel of a point of the board, given in cells.
    pub fn place(&self, at: Vec2) -> Vec2 {
        self.origin() + self.turn(at) * self.tile()
    }

    /// Goes back to the middle, at the size that we would choose.
    pub(super) fn reset(&mut self) {
        self.centre = self.span() / 2.0;
        self.automatic = true;
        self.zoomed.take_if(|zoomed| *zoomed == Zoomed::UnderWay);
    }

    /// Whether the whole board can be shown at a size fit for play.
    pub fn can_fit(&self) -> bool {
        self.fitted() >= self.sizing.smallest * self.scale
    }

    /// A tile's side in logical pixels, by which a tile is judged too small to aim at.
    pub fn logical_tile(&self, window: &Window) -> f32 {
        self.tile() / window.scale_factor()
    }

    fn room(&self) -> Vec2 {
        (self.area.size() - 2.0 * (WindowLayout::MARGIN * self.scale).floor()).max(Vec2::ONE)
    }

    fn fitted(&self) -> f32 {
        (self.room() / self.span()).min_element().min(LARGEST_FITTED * self.scale)
    }

    fn constrain(&mut self) {
        let largest = Picture::LARGEST_TILE as f32;
        let least = (self.sizing.chosen.unwrap_or(f32::MAX).min(16.0) * self.scale).floor();
        self.zoom = self.zoom.clamp(self.fitted().min(least).min(largest), largest);
        let half = self.room() / self.tile() / 2.0;
        let board = self.span();
        let least = half.min(board / 2.0);
        // The minimap sits in the bottom right corner, so the board can be pulled out from under it.
        let way_out = if self.overflows().x { Vec2::X } else { Vec2::Y };
        let slack = if self.wants_minimap() {
            (way_out * MINIMAP_CLEARANCE * self.scale / self.tile()).min(half)
        } else {
            Vec2::ZERO
        };
        self.centre = self.centre.max(least).min(board - least + slack);
    }

    /// A tile's side. While sprites are drawn it is whole, so that every grid line is alike.
    pub fn tile(&self) -> f32 {
        if self.is_overview() { self.zoom } else { (self.zoom + 1e-3).floor() }
    }

    pub fn is_overview(&self) -> bool {
        self.zoom < SMALLEST_SPRITE
    }

    /// Whether the board is wider, and whether it is taller, than there is room for.
    pub fn overflows(&self) -> BVec2 {
        (self.span() * self.tile()).cmpgt(self.room() + 0.5)
    }

    /// Whether less than a quarter of the board fits.
    pub fn wants_minimap(&self) -> bool {
        (self.area.size() / self.tile() / self.span()).min(Vec2::ONE).element_product() < 0.25
    }

    /// The board's top left corner.
    pub fn origin(&self) -> Vec2 {
        (self.area.center() - self.centre * self.tile()).round()
    }

    pub fn board_rect(&self) -> Rect {
        Rect::from_corners(self.origin(), self.place(extent(self.grid)))
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        let corner = self.place(corner(cell));
        Rect::from_corners(corner, corner + self.tile())
    }

    /// The part of the board in sight, in cells.
    pub fn visible(&self) -> Rect {
        let Rect { min, max } = self.in_sight();
        Rect::from_corners(self.turn(min), self.turn(max))
    }

    /// The same, in tiles across and down the screen.
    pub fn in_sight(&self) -> Rect {
        let cells = |at: Vec2| ((at - self.origin()) / self.tile()).clamp(Vec2::ZERO, self.span());
        Rect::from_corners(cells(self.area.min), cells(self.area.max))
    }

    pub fn shows(&self, cell: Cell) -> bool {
        !self.cell_rect(cell).intersect(self.area).is_empty()
    }

    /// The cell in the middle of the view.
    pub fn central_cell(&self) -> Cell {
        let at = self.turn(self.centre).min(extent(self.grid) - 1.0);
        Cell::new(at.x as u16, at.y as u16)
    }

    /// Picks the board's point under a place in the window.
    pub fn point_at(&self, at: Vec2) -> Point {
        if !self.area.contains(at) {
            return Point::OUTSIDE;
        }
        let point = (self.turn(at - self.origin()) * f32::from(Point::PER_CELL) / self.tile()).floor();
        Point { x: point.x as i16, y: point.y as i16 }
    }

    pub fn cell_at(&self, at: Vec2) -> Option<Cell> {
        self.grid.cell_at(self.point_at(at))
    }

    /// Drags the board by `pixels`.
    pub fn pan(&mut self, pixels: Vec2) {
        self.centre_on(self.centre - pixels / self.tile());
    }

    /// Centres the view on a point given in cells.
    pub fn look_at(&mut self, centre: Vec2) {
        self.centre_on(self.turn(centre));
    }

    fn centre_on(&mut self, centre: Vec2) {
        self.centre = centre;
        self.constrain();
    }

    /// Zooms by `factor`, keeping what is under `anchor` there. The size is not kept until [`Self::end_zoom`].
    pub fn zoom_by(&mut self, factor: f32, anchor: Vec2) {
        let from_middle = anchor - self.area.center();
        let held = self.centre + from_middle / self.tile();
        self.zoom *= factor;
        self.automatic = false;
        self.zoomed = Some(Zoomed::UnderWay);
        self.constrain();
        self.centre_on(held - from_middle / self.tile());
    }

    /// Takes the size that a zoom has reached as the player's choice.
    pub fn end_zoom(&mut self) {
        if self.zoomed == Some(Zoomed::UnderWay) {
            self.zoomed = Some(Zoomed::ByHand);
        }
    }

    /// The same, except that a pinch which ends close to the default size goes back to that.
    pub fn end_pinch(&mut self) {
        let is_near_default = (self.zoom / self.default_zoom() - 1.0).abs() < SNAP;
        if self.zoomed == Some(Zoomed::UnderWay) && is_near_default {
            self.sizing.chosen = None;
            self.zoomed = Some(Zoomed::ToFit);
            self.zoom = self.default_zoom();
            self.automatic = true;
            self.constrain();
        } else {
            self.end_zoom();
        }
    }

    pub fn fit(&mut self) {
        (self.sizing.chosen, self.zoomed) = (None, Some(Zoomed::ToFit));
        self.zoom = self.fitted();
        self.automatic = self.can_fit();
        self.constrain();
    }

    /// What a click does on tiles that are too small to aim at.
    pub fn zoom_in_on(&mut self, at: Vec2) {
        if let Some(cell) = self.cell_at(at) {
            self.zoom_in_to(cell);
        }
    }

    fn zoom_in_to(&mut self, cell: Cell) {
        self.zoom = COMFORTABLE * self.scale;
        self.automatic = !self.can_fit() && self.sizing.chosen.is_none();
        self.look_at(middle(cell));
    }

    /// Zooms until marks on `cells` can be read, and shows as many of them as that allows.
    pub fn frame(&mut self, cells: &[Cell]) {
        let rects =
            cells.iter().map(|&cell| Rect::from_center_size(self.turn(middle(cell)), Vec2::splat(2.0)));
        let Some(bounds) = rects.reduce(|all, rect| all.union(rect)) else { return };
        let bounds = bounds.intersect(Rect::from_corners(Vec2::ZERO, self.span()));
        let wanted = if self.tile() < LEGIBLE * self.scale { READABLE * self.scale } else { self.tile() };
        let zoom = wanted.min((self.room() / bounds.size()).min_element().max(BARELY_LEGIBLE * self.scale));
        if zoom != self.tile() {
            (self.zoom, self.automatic) = (zoom, false);
        }
        let slack = (self.room() / self.tile() - bounds.size()) / 2.0;
        // What cannot all be shown is shown around its first cell.
        let target = Vec2::select(
            slack.cmplt(Vec2::ZERO),
            self.turn(middle(cells[0])).clamp(bounds.center() - slack.abs(), bounds.center() + slack.abs()),
            bounds.center(),
        );
        self.centre_on(self.centre.clamp(target - slack.max(Vec2::ZERO), target + slack.max(Vec2::ZERO)));
    }

    /// Goes back to the size that the tiles had in `earlier`.
    pub fn zoom_as(&mut self, earlier: &Self) {
        (self.zoom, self.automatic) = (earlier.zoom, earlier.automatic);
        self.constrain();
    }

    /// Moves as little as it takes to show `cell` and its neighbours at a readable size.
    pub fn reveal(&mut self, cell: Cell) {
        let middle = self.turn(middle(cell));
        if self.is_overview() {
            self.zoom_in_to(cell);
        }
        let slack = (self.room() / self.tile() / 2.0 - 2.5).max(Vec2::ZERO);
        self.centre_on(self.centre.clamp(middle - slack, middle + slack));
    }
}

#[cfg(test)]
mod tests {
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
