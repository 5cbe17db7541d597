//! What is drawn over the board: marks of any kind, the hover tint and the starting cell.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Viewport;
use super::viewport::square;
use crate::game::assets::{Ink, Theme, TileStyle};
use crate::game::board::{Activity, GameState, Over, Session, Tiles};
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

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HoveredCell>().add_systems(
        Update,
        (mark_hover.run_if(not(in_state(Over))), mark_start).chain().in_set(Phase::Draw),
    );
}

/// The cell under the mouse, unless something covers it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct HoveredCell(pub Option<Cell>);

/// Lays UI elements over cells.
#[derive(SystemParam)]
pub(crate) struct Marker<'w> {
    pub viewport: Res<'w, Viewport>,
    pub canvas: ResMut<'w, Canvas>,
    layout: Res<'w, WindowLayout>,
    state: Res<'w, State<GameState>>,
    theme: Res<'w, Theme>,
}

impl Marker<'_> {
    /// A tile's side, in UI pixels.
    pub fn side(&self) -> f32 {
        self.viewport.tile() / self.layout.scale
    }

    pub fn style(&self) -> TileStyle {
        self.theme.tile_style
    }

    /// The radius for a mark's corners: `if_round` on round tiles, and zero on square ones or pixel art.
    pub fn radius(&self, if_round: f32) -> f32 {
        if self.style() == TileStyle::Round { if_round } else { 0.0 }
    }

    /// Stretches `element` over `cell`.
    pub fn mark(&mut self, cell: Cell, element: Element) {
        if self.viewport.shows(cell) {
            self.mark_area(square(cell), element.rounded(self.radius(self.side() * ROUNDING)));
        }
    }

    /// Stretches `element` over an area given in cells.
    pub fn mark_area(&mut self, cells: Rect, element: Element) {
        self.mark_screen_tiles(self.viewport.geometry().area_on_screen(cells), element);
    }

    /// Stretches `element` over a rectangle of the board. `tiles` is measured in tiles, across and down the
    /// screen from the board's top left corner. Nothing is drawn while the game is paused.
    pub fn mark_screen_tiles(&mut self, tiles: Rect, element: Element) {
        if self.state.is_paused() {
            return;
        }
        let in_panel = |at: Vec2| (self.viewport.pixel_of(at) - self.viewport.area.min) / self.layout.scale;
        let area = Rect::from_corners(in_panel(tiles.min), in_panel(tiles.max));
        self.canvas.add(Panel::Marks, element.at(area));
    }

    /// Outlines `cell`, in a way that stands out on a tile of any colour.
    pub fn ring(&mut self, cell: Cell, ink: Ink) {
        self.mark(cell, self.lined_ring(ink, 1.0));
    }

    /// Gives `cell` the cursor's bolder outline. On any tile, either its outside or its lining is in contrast.
    pub fn cursor(&mut self, cell: Cell) {
        self.mark(cell, self.lined_ring(Ink::Text, self.ring_width().min(3.0)));
    }

    fn ring_width(&self) -> f32 {
        (self.side() / 14.0).clamp(1.5, 4.0).round()
    }

    /// An outline for a tile in the theme's colour `ink`. Just inside it is a second line, `lining` UI pixels
    /// wide and in the background's colour, so that it shows on a tile of any colour.
    fn lined_ring(&self, ink: Ink, lining: f32) -> Element {
        let width = self.ring_width();
        let radius = self.radius(self.side() * ROUNDING - width);
        let inner = block().grow().outline(Ink::Background, lining).rounded(radius);
        block().outline(ink, width).with_children([inner])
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
        marker.mark(cell, block().tint(Color::WHITE.with_alpha(HOVER_OPACITY)));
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
        marker.mark(cell, block().outline(Ink::Good, 3.0).centred().with_children([dot]));
    }
}
