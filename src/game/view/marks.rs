//! What is drawn over the board: marks of any kind, the hover tint and the starting cell.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hex_bands::{Band, BandCache};
use super::{COPY_OPACITY, Place, TilePictures, Viewport};
use crate::game::assets::{Ink, TileStyle};
use crate::game::board::{Activity, GameState, Session, Tiles, game_is_over};
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::rules::{Cell, Cover};

// These were chosen by eye.
/// The radius of a mark's corners, as a share of a tile's side.
const ROUNDING: f32 = 0.18;
/// The opacity of the white that lies over the tile under the mouse.
const HOVER_OPACITY: f32 = 0.14;
/// The width of the dot on the starting tile, as a share of the tile's side.
const START_DOT: f32 = 0.34;
/// The width of the outline around that tile, in UI pixels.
const START_OUTLINE: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HoveredCell>()
        .add_systems(Update, (mark_hover.run_if(not(game_is_over)), mark_start).chain().in_set(Phase::Draw));
}

/// The cell under the mouse, unless something covers it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct HoveredCell(pub Option<Cell>);

/// Lays UI elements over cells.
#[derive(SystemParam)]
pub(crate) struct Marker<'w, 's> {
    pub viewport: Res<'w, Viewport>,
    pub canvas: ResMut<'w, Canvas>,
    pub(super) pictures: TilePictures<'w, 's>,
    state: Res<'w, State<GameState>>,
    bands: Local<'s, BandCache>,
}

impl Marker<'_, '_> {
    /// The physical pixels in a UI pixel.
    pub fn scale(&self) -> f32 {
        self.pictures.scale()
    }

    /// A line's `width` in UI pixels, as a whole number of physical ones.
    pub(super) fn whole_pixels(&self, width: f32) -> f32 {
        (width * self.scale()).round().max(1.0)
    }

    /// A tile's side, in UI pixels. For a hexagon, that is the distance between opposite sides.
    pub fn side(&self) -> f32 {
        self.viewport.tile() / self.scale()
    }

    /// The side of the square in which a tile shows its symbol, in UI pixels. It is all of a square tile.
    pub(super) fn symbol_side(&self) -> f32 {
        if self.is_on_hexagons() {
            self.viewport.tile_shape().inner_square().width() as f32 / self.scale()
        } else {
            self.side()
        }
    }

    pub(super) fn is_on_hexagons(&self) -> bool {
        self.viewport.tile_shape().is_hex()
    }

    /// The theme's colour for `ink`, as it looks on the background.
    pub(super) fn colour(&self, ink: Ink) -> Color {
        self.pictures.theme.palette.opaque(ink)
    }

    pub fn style(&self) -> TileStyle {
        self.pictures.theme.tile_style
    }

    /// The radius for a mark's corners: `if_round` on round tiles, and zero on square ones or pixel art.
    pub fn radius(&self, if_round: f32) -> f32 {
        if self.style() == TileStyle::Round { if_round } else { 0.0 }
    }

    /// The places in view where `cell` is drawn: its own, and its copies around a wrapping board.
    pub(super) fn places_in_view(&self, cell: Cell) -> Vec<Place> {
        let is_in_view =
            |&place: &Place| !self.viewport.place_rect(place).intersect(self.viewport.area).is_empty();
        self.viewport.places_of(cell).filter(is_in_view).collect()
    }

    /// Stretches `element` over the square in which `cell` shows its symbol, and does so on its copies too.
    pub fn mark(&mut self, cell: Cell, element: Element) {
        self.mark_middle(cell, self.symbol_side(), element.rounded(self.corner_radius()));
    }

    /// Stretches `element` over a square of `side` UI pixels in the middle of `cell`, and of its copies.
    pub(super) fn mark_middle(&mut self, cell: Cell, side: f32, element: Element) {
        let size = Vec2::splat(side * self.scale());
        for place in self.places_in_view(cell) {
            let area = Rect::from_center_size(self.viewport.place_rect(place).center(), size);
            self.mark_place(place, area, element.clone());
        }
    }

    /// Stretches `element` over the box around `cell`, and around its copies.
    fn mark_tile(&mut self, cell: Cell, element: Element) {
        let element = element.rounded(self.corner_radius());
        for place in self.places_in_view(cell) {
            self.mark_place(place, self.viewport.place_rect(place), element.clone());
        }
    }

    /// Stretches `element` over the window's pixels in `area`, as a mark on the tile at `place`. If that is a
    /// copy, the mark is as faded as the tile.
    pub(super) fn mark_place(&mut self, place: Place, area: Rect, element: Element) {
        let opacity = if self.viewport.is_copy(place) { COPY_OPACITY } else { 1.0 };
        self.mark_pixels(area, element.faded(opacity));
    }

    /// Stretches `element` over a rectangle of the board. `tiles` is measured in tiles, across and down the
    /// screen from the board's top left corner.
    pub fn mark_screen_tiles(&mut self, tiles: Rect, element: Element) {
        let area = Rect::from_corners(self.viewport.pixel_of(tiles.min), self.viewport.pixel_of(tiles.max));
        self.mark_pixels(area, element);
    }

    /// Stretches `element` over the window's pixels in `area`. Nothing is drawn while the game is paused.
    pub fn mark_pixels(&mut self, area: Rect, element: Element) {
        if self.state.is_paused() {
            return;
        }
        let in_panel = |pixel: Vec2| (pixel - self.viewport.area.min) / self.scale();
        let area = Rect::from_corners(in_panel(area.min), in_panel(area.max));
        self.canvas.add(Panel::Marks, element.at(area));
    }

    /// Like [`Self::mark_pixels`], for an element that may reach beyond the board and lie over the panels.
    pub fn float(&mut self, area: Rect, element: Element) {
        if !self.state.is_paused() {
            let area = Rect::from_corners(area.min / self.scale(), area.max / self.scale());
            self.canvas.add(Panel::Floating, element.at(area));
        }
    }

    /// Lays `colour`, which should be translucent, over `cell`.
    pub(super) fn tint(&mut self, cell: Cell, colour: Color) {
        let tile = self.filled_tile(colour);
        self.mark_tile(cell, tile);
    }

    /// Outlines `cell`, in a way that stands out on a tile of any colour.
    pub fn ring(&mut self, cell: Cell, ink: Ink) {
        let ring = self.lined_ring(ink, 1.0);
        self.mark_tile(cell, ring);
    }

    /// Gives `cell` the cursor's bolder outline. On any tile, either its outside or its lining is in contrast.
    pub fn cursor(&mut self, cell: Cell) {
        let ring = self.lined_ring(Ink::Text, self.ring_width().min(3.0));
        self.mark_tile(cell, ring);
    }

    fn corner_radius(&self) -> f32 {
        self.radius(self.side() * ROUNDING)
    }

    fn ring_width(&self) -> f32 {
        (self.side() / 14.0).clamp(1.5, 4.0).round()
    }

    /// `band` on one of the board's hexagons. It takes the colour that it is filled with.
    pub(super) fn band(&mut self, band: Band) -> Element {
        stencil(self.bands.get(band, self.viewport.tile_shape(), &mut self.pictures.images))
    }

    /// The shape of a tile, in one colour.
    pub(super) fn filled_tile(&mut self, colour: Color) -> Element {
        let shape = if self.is_on_hexagons() { self.band(Band::WHOLE) } else { block() };
        shape.tint(colour)
    }

    /// A line along the sides of a tile, `width` UI pixels wide.
    fn tile_outline(&mut self, ink: Ink, width: f32) -> Element {
        if self.is_on_hexagons() {
            let line = self.band(Band { to: self.whole_pixels(width), ..Band::WHOLE });
            block().with_children([line.fill(ink)])
        } else {
            block().outline(ink, width)
        }
    }

    /// An outline for a tile in the theme's colour `ink`. Just inside it is a second line, `lining` UI pixels
    /// wide and in the background's colour, so that it shows on a tile of any colour.
    fn lined_ring(&mut self, ink: Ink, lining: f32) -> Element {
        let width = self.ring_width();
        let inner = if self.is_on_hexagons() {
            let from = self.whole_pixels(width);
            let to = from + self.whole_pixels(lining);
            self.band(Band { from, to, ..Band::WHOLE }).fill(Ink::Background)
        } else {
            let radius = self.radius(self.side() * ROUNDING - width);
            block().grow().outline(Ink::Background, lining).rounded(radius)
        };
        self.tile_outline(ink, width).with_children([inner])
    }
}

/// Lightens the tile under the mouse, if a click could open it.
fn mark_hover(
    hovered: Res<HoveredCell>,
    tiles: Tiles,
    session: Res<Session>,
    activity: Res<State<Activity>>,
    mut marker: Marker,
) {
    let Some(cell) = hovered.0 else { return };
    let awaits_click = activity.takes_moves && session.controls().gesture.pending().is_none();
    if awaits_click && tiles.grid().contains(cell) && tiles.state(cell).cover.can_open() {
        marker.tint(cell, Color::WHITE.with_alpha(HOVER_OPACITY));
    }
}

/// Draws a dot on the tile that is the board's safe place to start, if it has one, until that tile is opened.
/// The dot stays after a loss, because the text about the result may refer to it.
fn mark_start(tiles: Tiles, session: Res<Session>, mut marker: Marker) {
    let start = session.layout().and_then(|layout| layout.start());
    if let Some(cell) = start
        && tiles.state(cell).cover != Cover::Open
    {
        let side = marker.side() * START_DOT;
        let dot = block().size(side, side).fill(Ink::Good).outline(Ink::Background, side / 6.0);
        let dot = dot.rounded(marker.radius(side));
        let outline = marker.tile_outline(Ink::Good, START_OUTLINE);
        marker.mark_tile(cell, outline.centred().with_children([dot]));
    }
}
