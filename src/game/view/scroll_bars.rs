//! Scroll bars, for a board that is larger than its room.

use bevy::prelude::*;

use super::Viewport;
use crate::game::assets::Ink;
use crate::game::board::GameState;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;

const SCROLL_BAR: f32 = 14.0;
const SHORTEST_THUMB: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scroll)
        .add_systems(Update, draw_scroll_bars.run_if(super::spotlight::is_off).in_set(Phase::Draw));
}

/// The bar that runs along this axis.
#[derive(Clone, Debug, PartialEq)]
struct ScrollBar(Vec2);

/// A scroll bar's thumb, as shares of its track: where it starts, and its length.
fn thumb(viewport: &Viewport, layout: &WindowLayout) -> (Vec2, Vec2) {
    let (board, visible) = (viewport.span(), viewport.in_sight());
    let length = (visible.size() / board).max(SHORTEST_THUMB / layout.content.size()).min(Vec2::splat(0.98));
    (visible.min / (board - visible.size()).max(Vec2::splat(1e-3)) * (1.0 - length), length)
}

fn draw_scroll_bars(
    state: Res<State<GameState>>,
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    mut canvas: ResMut<Canvas>,
) {
    let ((start, length), size) = (thumb(&viewport, &layout), layout.content.size());
    let bars = [(Vec2::X, viewport.overflows().x), (Vec2::Y, viewport.overflows().y)];
    for (along, _) in bars.into_iter().filter(|&(_, needed)| needed && !state.is_paused()) {
        let across = Vec2::ONE - along;
        let thumb =
            Rect::from_corners(start * size * along, (start + length) * size * along + SCROLL_BAR * across);
        let track = block().at(Rect::from_corners((size - SCROLL_BAR) * across, size)).fill(Ink::Background);
        let thumb = block().at(thumb.inflate(-4.0)).fill(Ink::Muted).rounded(SCROLL_BAR);
        canvas.add(Panel::Tools, track.with_children([thumb]).pad(ScrollBar(along), phrase!("scroll-bar")));
    }
}

fn scroll(
    adjust: On<Adjust<ScrollBar>>,
    layout: Res<WindowLayout>,
    mut viewport: ResMut<Viewport>,
    mut held_at: Local<Vec2>,
) {
    let Adjust { what: ScrollBar(along), how: Adjustment::Drag { to, grab, .. } } = *adjust else { return };
    let (start, length) = thumb(&viewport, &layout);
    if grab {
        // The thumb stays where it was taken hold of. A press beside it brings its middle there.
        let on_thumb = (0.0..=length.dot(along)).contains(&(to - start).dot(along));
        *held_at = if on_thumb { to - start } else { length / 2.0 };
    }
    let hidden = (viewport.span() - viewport.in_sight().size()) * viewport.tile();
    viewport.pan(-(to - *held_at - start) / (1.0 - length) * hidden * along);
}
