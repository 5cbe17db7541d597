//! What is drawn over the board: the hover tint, the starting cell and the scroll bars.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::viewport::{corner, extent};
use super::{Frame, Viewport};
use crate::game::Phase;
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::assets::Ink;
use crate::game::board::{Progress, Session, Tiles};
use crate::game::input::Mouse;
use crate::game::ui::{Canvas, Element, Panel, block};
use crate::rules::Cell;

const SCROLL_BAR: f32 = 14.0;
const SHORTEST_THUMB: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scroll)
        .add_systems(Update, (mark_hover, mark_start, draw_scroll_bars).chain().in_set(Phase::Draw));
}

/// Lays UI elements over cells.
#[derive(SystemParam)]
pub(crate) struct Marker<'w> {
    pub viewport: Res<'w, Viewport>,
    pub canvas: ResMut<'w, Canvas>,
    frame: Res<'w, Frame>,
    session: Res<'w, Session>,
}

impl Marker<'_> {
    /// A tile's side, in UI pixels.
    pub fn side(&self) -> f32 {
        self.viewport.tile() / self.frame.scale
    }

    /// Stretches `element` over `cell`.
    pub fn mark(&mut self, cell: Cell, element: Element) {
        if self.viewport.shows(cell) {
            let corner = corner(cell);
            self.mark_area(Rect::from_corners(corner, corner + 1.0), element.rounded(self.side() * 0.18));
        }
    }

    /// Stretches `element` over an area given in cells.
    pub fn mark_area(&mut self, cells: Rect, element: Element) {
        let place = |at: Vec2| {
            (self.viewport.origin() + at * self.viewport.tile() - self.viewport.area.min) / self.frame.scale
        };
        let area = Rect::from_corners(place(cells.min), place(cells.max));
        if !self.session.paused {
            self.canvas.add(Panel::Marks, element.at(area));
        }
    }

    /// An outline that stands out on a tile of any colour.
    pub fn ring(&self, ink: Ink) -> Element {
        self.lined_ring(ink, 1.0)
    }

    /// A bolder one, of which either the outside or the lining contrasts with every tile.
    pub fn cursor(&self) -> Element {
        self.lined_ring(Ink::Text, self.ring_width().min(3.0))
    }

    fn ring_width(&self) -> f32 {
        (self.side() / 14.0).clamp(1.5, 4.0).round()
    }

    fn lined_ring(&self, ink: Ink, lining: f32) -> Element {
        let width = self.ring_width();
        let inner = block().grow().outline(Ink::Background, lining).rounded(self.side() * 0.18 - width);
        block().outline(ink, width).with_children([inner])
    }
}

fn mark_hover(mouse: Res<Mouse>, tiles: Tiles, progress: Res<Progress>, mut marker: Marker) {
    let live = marker.session.is_playable()
        && progress.outcome().is_none()
        && marker.session.controls.gesture.pending().is_none();
    let hovered = mouse.over_board().and_then(|at| marker.viewport.cell_at(at));
    if let Some(cell) = hovered.filter(|&cell| live && tiles.state(cell).cover.can_open()) {
        marker.mark(cell, block().tint(Color::WHITE.with_alpha(0.14)));
    }
}

fn mark_start(tiles: Tiles, progress: Res<Progress>, mut marker: Marker) {
    let start = marker.session.layout().and_then(|layout| layout.start());
    if let Some(cell) =
        start.filter(|&cell| progress.outcome().is_none() && tiles.state(cell).cover.can_open())
    {
        let side = marker.side() * 0.34;
        let dot = block().size(side, side).fill(Ink::Good).outline(Ink::Background, side / 6.0).rounded(side);
        marker.mark(cell, block().outline(Ink::Good, 3.0).centred().with_children([dot]));
    }
}

/// A scroll bar's thumb, as shares of its track: where it starts, and its length.
fn thumb(viewport: &Viewport, frame: &Frame) -> (Vec2, Vec2) {
    let (board, visible) = (extent(viewport.grid), viewport.visible());
    let length = (visible.size() / board).max(SHORTEST_THUMB / frame.board.size()).min(Vec2::splat(0.98));
    (visible.min / (board - visible.size()).max(Vec2::splat(1e-3)) * (1.0 - length), length)
}

fn draw_scroll_bars(
    viewport: Res<Viewport>,
    frame: Res<Frame>,
    session: Res<Session>,
    mut canvas: ResMut<Canvas>,
) {
    let ((start, length), size) = (thumb(&viewport, &frame), frame.board.size());
    let bars = [
        (Dial::ScrollAcross, Vec2::X, viewport.overflows().x),
        (Dial::ScrollDown, Vec2::Y, viewport.overflows().y),
    ];
    for (dial, along, _) in bars.into_iter().filter(|&(.., needed)| needed && !session.paused) {
        let across = Vec2::ONE - along;
        let thumb =
            Rect::from_corners(start * size * along, (start + length) * size * along + SCROLL_BAR * across);
        let track = block().at(Rect::from_corners((size - SCROLL_BAR) * across, size)).fill(Ink::Background);
        let thumb = block().at(thumb.inflate(-4.0)).fill(Ink::Muted).rounded(SCROLL_BAR);
        canvas.add(Panel::BoardTools, track.with_children([thumb]).dial(dial, "scroll-bar").no_tab_stop());
    }
}

fn scroll(action: On<Action>, frame: Res<Frame>, mut viewport: ResMut<Viewport>, mut held_at: Local<Vec2>) {
    let (along, to, grab) = match *action.event() {
        Action::Adjust(Dial::ScrollAcross, Adjustment::Drag { to, grab }) => (Vec2::X, to, grab),
        Action::Adjust(Dial::ScrollDown, Adjustment::Drag { to, grab }) => (Vec2::Y, to, grab),
        _ => return,
    };
    let (start, length) = thumb(&viewport, &frame);
    if grab {
        // The thumb stays where it was taken hold of. A press beside it brings its middle there.
        let on_thumb = (0.0..=length.dot(along)).contains(&(to - start).dot(along));
        *held_at = if on_thumb { to - start } else { length / 2.0 };
    }
    let hidden = (extent(viewport.grid) - viewport.visible().size()) * viewport.tile();
    viewport.pan(-(to - *held_at - start) / (1.0 - length) * hidden * along);
}
