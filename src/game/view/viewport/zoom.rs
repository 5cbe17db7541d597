//! Choosing the size of the tiles, and which part of the board is in view.
//!
//! The tile sizes here are in UI pixels, and were chosen by eye.

use bevy::prelude::*;

use super::{Viewport, middle};
use crate::game::assets::Picture;
use crate::rules::Cell;

/// The largest tile that fitting the board gives.
const LARGEST_FITTED: f32 = 112.0;
/// The tile size for a board too large to play when fitted.
const COMFORTABLE: f32 = 32.0;
/// The player can always zoom out to tiles of this size, even if the board fits with larger ones.
const CAN_ALWAYS_SHRINK_TO: f32 = 16.0;
/// A turned board fills the window's width, and scrolls only up and down, if its tiles are then this large.
const NARROWEST_ACROSS: f32 = 18.0;

/// An explanation on tiles smaller than this zooms in.
const LEGIBLE: f32 = 33.0;
/// The size that it zooms in to.
const READABLE: f32 = 40.0;
/// To show all its tiles, an explanation zooms out no further than this.
const BARELY_LEGIBLE: f32 = 22.0;

/// The largest fraction of a pixel that is sure to be rounded down.
const JUST_UNDER_A_HALF: f32 = 0.49;

/// A pinch that ends within this share of the default size means that size.
const SNAP: f32 = 0.1;
/// The room that the minimap and its button take, in UI pixels.
pub(super) const MINIMAP_CLEARANCE: f32 = 190.0;
/// The keyboard's cursor is kept this many tiles from the edge of the view.
const CURSOR_CLEARANCE: f32 = 2.5;

/// How the player has changed the tiles' size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Zoomed {
    /// A pinch or the wheel is still going, so the size is not final.
    UnderWay,
    ByHand,
    ToFit,
}

impl Viewport {
    /// The side of a tile, in physical pixels, that the player has chosen in the settings, or else the
    /// default one.
    pub(super) fn usual_zoom(&self) -> f32 {
        match self.sizing.chosen {
            Some(chosen) => (chosen * self.scale).round(),
            None => self.default_zoom(),
        }
    }

    /// The side of a tile, in physical pixels, for a player who has chosen none. It is the first of these
    /// that applies:
    ///
    /// - The size that fits the whole board in view, if that is large enough to play on.
    /// - For a board turned on its side, the size that fills the window's width, up to `COMFORTABLE`. The
    ///   board then scrolls only up and down. This is skipped if the tiles would be too small.
    /// - The fixed size `COMFORTABLE`.
    fn default_zoom(&self) -> f32 {
        let filling_width = self.sides_that_fit(self.span()).x;
        if self.can_fit() {
            self.fitted()
        } else if self.sizing.is_turned && filling_width >= NARROWEST_ACROSS * self.scale {
            filling_width.min(COMFORTABLE * self.scale)
        } else {
            COMFORTABLE * self.scale
        }
    }

    /// The size at which the whole board is just in view.
    pub(super) fn fitted(&self) -> f32 {
        self.sides_that_fit(self.span()).min_element().min(LARGEST_FITTED * self.scale)
    }

    /// The largest side of a tile at which `size`, in screen tiles, fits across the view, and the largest at
    /// which it fits down it.
    fn sides_that_fit(&self, size: Vec2) -> Vec2 {
        let proportions = self.geometry().proportions();
        let step = self.room() / size;
        // The step between rows of hexagons is rounded to the nearest pixel, and must not be rounded up.
        let rounds_down = step.min(step.floor() + JUST_UNDER_A_HALF);
        Vec2::select(proportions.cmplt(Vec2::ONE), rounds_down / proportions, step)
    }

    /// Whether the whole board can be shown at a size fit for play.
    pub fn can_fit(&self) -> bool {
        self.fitted() >= self.sizing.smallest * self.scale
    }

    /// Clamps the tiles' size (`zoom`) to its limits, and then clamps the centre of the view so that the
    /// board cannot be panned out of sight.
    pub(super) fn constrain(&mut self) {
        let largest = Picture::LARGEST_TILE as f32;
        // The player can zoom out until the whole board fits (`fitted`), and in any case down to this size.
        let always_allowed =
            (self.sizing.chosen.unwrap_or(f32::MAX).min(CAN_ALWAYS_SHRINK_TO) * self.scale).floor();
        let smallest = self.fitted().min(always_allowed).min(largest);
        self.zoom = self.zoom.clamp(smallest, largest);

        // The rest is measured in tiles. The view's centre stays `from_edge` inside the board's edges.
        let half_view = self.room() / self.tile_step() / 2.0;
        let board_size = self.span();
        let from_edge = half_view.min(board_size / 2.0);
        // The minimap covers the bottom right corner. While it shows, allow panning a little past the board's
        // edge, so that the tiles under it can be reached.
        let pull_direction = if self.overflows().x { Vec2::X } else { Vec2::Y };
        let past_edge = if self.wants_minimap() {
            (pull_direction * MINIMAP_CLEARANCE * self.scale / self.tile_step()).min(half_view)
        } else {
            Vec2::ZERO
        };
        self.centre = self.centre.max(from_edge).min(board_size - from_edge + past_edge);
    }

    /// Centres the view on the board, undoes any rolling, drops any unfinished zoom, and lets the tiles' size follow the window
    /// and the settings again.
    pub(in crate::game::view) fn reset(&mut self) {
        self.centre = self.span() / 2.0;
        self.top_left = Cell::default();
        self.end_drag();
        self.is_automatic = true;
        if self.zoomed == Some(Zoomed::UnderWay) {
            self.zoomed = None;
        }
    }

    /// Moves the board by `pixels`, as far as it can go without rolling.
    pub fn pan(&mut self, pixels: Vec2) {
        self.centre_on(self.centre - pixels / self.tile_step());
    }

    /// Centres the view on a point given in cells.
    pub fn look_at(&mut self, centre: Vec2) {
        self.centre_on(self.geometry().to_screen(centre));
    }

    /// Centres the view on a point given in screen tiles.
    pub(in crate::game::view) fn centre_on(&mut self, centre: Vec2) {
        self.centre = centre;
        self.constrain();
    }

    /// Multiplies the tiles' size by `factor`, keeping the part of the board that is under the pixel `anchor`
    /// in place. The new size does not count as the player's choice until [`Self::end_zoom`].
    pub fn zoom_by(&mut self, factor: f32, anchor: Vec2) {
        let from_middle = anchor - self.area.center();
        let under_anchor = self.centre + from_middle / self.tile_step();
        self.zoom *= factor;
        self.is_automatic = false;
        self.zoomed = Some(Zoomed::UnderWay);
        self.constrain();
        self.centre_on(under_anchor - from_middle / self.tile_step());
    }

    /// Takes the size that a zoom has reached as the player's choice.
    pub fn end_zoom(&mut self) {
        if self.zoomed == Some(Zoomed::UnderWay) {
            self.zoomed = Some(Zoomed::ByHand);
        }
    }

    /// Ends a pinch. If it left the tiles close to their default size, they snap to that, and the player's
    /// chosen size is forgotten. Otherwise the size that it reached becomes the player's choice.
    pub fn end_pinch(&mut self) {
        let is_near_default = (self.zoom / self.default_zoom() - 1.0).abs() < SNAP;
        if self.zoomed == Some(Zoomed::UnderWay) && is_near_default {
            self.sizing.chosen = None;
            self.zoomed = Some(Zoomed::ToFit);
            self.zoom = self.default_zoom();
            self.is_automatic = true;
            self.constrain();
        } else {
            self.end_zoom();
        }
    }

    /// Zooms so that the whole board is in view, and forgets the tile size that the player had chosen.
    pub fn fit(&mut self) {
        self.sizing.chosen = None;
        self.zoomed = Some(Zoomed::ToFit);
        self.zoom = self.fitted();
        self.is_automatic = self.can_fit();
        self.constrain();
    }

    /// Zooms in on the tile under a pixel, as a click does on tiles that are too small to aim at.
    pub fn zoom_in_on(&mut self, at: Vec2) {
        if let Some(cell) = self.cell_at(at) {
            self.zoom_in_to(cell);
        }
    }

    /// Zooms to a tile size that is comfortable to play on, with `cell` in the middle of the view.
    fn zoom_in_to(&mut self, cell: Cell) {
        self.zoom = COMFORTABLE * self.scale;
        self.is_automatic = !self.can_fit() && self.sizing.chosen.is_none();
        self.look_at(middle(cell));
    }

    /// Zooms and pans to show `cells`, which an explanation is about to mark. Tiles too small for the marks
    /// to be read are enlarged. If the cells then do not all fit, it zooms out, but only as far as stays
    /// legible. The view moves as little as it can. A wrapping board is rolled to have them in one piece.
    pub fn frame(&mut self, cells: &[Cell]) {
        self.gather(cells);
        let geometry = self.geometry();
        let with_margins = cells.iter().map(|&cell| geometry.outline(cell).inflate(0.5));
        let Some(bounds) = with_margins.reduce(|all, rect| all.union(rect)) else { return };
        let bounds = bounds.intersect(Rect::from_corners(Vec2::ZERO, self.span()));

        // These are all sizes of a tile. Tiles under `LEGIBLE` grow to `READABLE`. They then shrink to fit
        // all the cells in, but not below `BARELY_LEGIBLE`.
        let preferred_size =
            if self.tile() < LEGIBLE * self.scale { READABLE * self.scale } else { self.tile() };
        let size_that_fits = self.sides_that_fit(bounds.size()).min_element();
        let zoom = preferred_size.min(size_that_fits.max(BARELY_LEGIBLE * self.scale));
        if zoom != self.tile() {
            self.zoom = zoom;
            self.is_automatic = false;
        }

        // The room left on each side of the cells. It is negative along an axis on which they do not all fit,
        // and there the view goes as near to the first cell as it can without leaving them.
        let slack = (self.room() / self.tile_step() - bounds.size()) / 2.0;
        let first = geometry.outline(cells[0]).center();
        let near_first = first.clamp(bounds.center() - slack.abs(), bounds.center() + slack.abs());
        let target = Vec2::select(slack.cmplt(Vec2::ZERO), near_first, bounds.center());
        self.move_within(slack.max(Vec2::ZERO), target);
    }

    /// Goes back to the tile size of `earlier`, which is a copy of the viewport that was saved before a zoom.
    pub fn zoom_as(&mut self, earlier: &Self) {
        self.zoom = earlier.zoom;
        self.is_automatic = earlier.is_automatic;
        self.constrain();
    }

    /// Pans as little as it takes to bring `cell` into view, clear of the view's edges. If the board is
    /// zoomed too far out to draw its tiles, it zooms in first.
    pub fn reveal(&mut self, cell: Cell) {
        if self.is_overview() {
            self.zoom_in_to(cell);
        }
        let slack = (self.room() / self.tile_step() / 2.0 - CURSOR_CLEARANCE).max(Vec2::ZERO);
        self.move_within(slack, self.geometry().outline(cell).center());
    }

    /// Moves as little as it takes to bring the view's centre within `slack` of `target`, in screen tiles.
    fn move_within(&mut self, slack: Vec2, target: Vec2) {
        self.centre_on(self.centre.clamp(target - slack, target + slack));
    }
}
