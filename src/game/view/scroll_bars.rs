//! Scroll bars, for a board that is larger than its room.

use bevy::prelude::*;

use super::Viewport;
use crate::game::assets::Ink;
use crate::game::board::GameState;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;

// In UI pixels, chosen by eye.
const THICKNESS: f32 = 14.0;
const SHORTEST_THUMB: f32 = 32.0;
const THUMB_INSET: f32 = 4.0;
/// A thumb never fills more than this share of its track, so that it always has somewhere to move.
const LONGEST_THUMB: f32 = 0.98;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(scroll)
        .add_systems(Update, draw_scroll_bars.run_if(super::spotlight::is_off).in_set(Phase::Draw));
}

/// The bar that runs along this axis.
#[derive(Clone, Debug, PartialEq)]
struct ScrollBar(Vec2);

/// The thumbs of both bars, in shares of their tracks: `x` is for the bar across, and `y` for the bar down.
struct Thumbs {
    start: Vec2,
    length: Vec2,
}

impl Thumbs {
    /// Where the thumb (the part that slides) of each scroll bar starts, and how long it is, as shares of its
    /// track. These follow from which part of the board is in view.
    fn of(viewport: &Viewport, layout: &WindowLayout) -> Self {
        let board = viewport.span();
        let visible = viewport.visible_screen_tiles();
        let shortest = SHORTEST_THUMB / layout.content.size();
        let length = (visible.size() / board).max(shortest).min(Vec2::splat(LONGEST_THUMB));
        // Never zero, since it is divided by.
        let hidden = (board - visible.size()).max(Vec2::splat(1e-3));
        Self { start: visible.min / hidden * (1.0 - length), length }
    }
}

/// Draws a scroll bar for each direction in which the board does not fit, unless the game is paused.
fn draw_scroll_bars(
    state: Res<State<GameState>>,
    viewport: Res<Viewport>,
    layout: Res<WindowLayout>,
    mut canvas: ResMut<Canvas>,
) {
    if state.is_paused() {
        return;
    }
    let thumbs = Thumbs::of(&viewport, &layout);
    if viewport.overflows().x {
        canvas.add(Panel::Tools, bar(Vec2::X, &thumbs, layout.content.size()));
    }
    if viewport.overflows().y {
        canvas.add(Panel::Tools, bar(Vec2::Y, &thumbs, layout.content.size()));
    }
}

/// One scroll bar, with its track and its sliding thumb. `along` is `Vec2::X` for the bar at the bottom, or
/// `Vec2::Y` for the bar at the right. `size` is that of the board's part of the window, in UI pixels.
fn bar(along: Vec2, thumbs: &Thumbs, size: Vec2) -> Element {
    let across = Vec2::ONE - along;
    let start = thumbs.start * size * along;
    let end = (thumbs.start + thumbs.length) * size * along + THICKNESS * across;
    let thumb =
        block().at(Rect::from_corners(start, end).inflate(-THUMB_INSET)).fill(Ink::Muted).rounded(THICKNESS);
    let track = block().at(Rect::from_corners((size - THICKNESS) * across, size)).fill(Ink::Background);
    // `pad` makes it a control that can be dragged.
    track.with_children([thumb]).pad(ScrollBar(along), phrase!("scroll-bar"))
}

/// Pans the board as a scroll bar is dragged. Places here are shares of the bar's track, from 0 to 1: `to` is
/// the pointer's, and `held_at` is how far from the thumb's start the pointer took hold. `grab` is true for
/// the first event of a drag.
fn scroll(
    adjust: On<Adjust<ScrollBar>>,
    layout: Res<WindowLayout>,
    mut viewport: ResMut<Viewport>,
    mut held_at: Local<Vec2>,
) {
    let Adjustment::Drag { to, grab, .. } = adjust.how else { return };
    // `along` is the bar's axis as a unit vector, so multiplying by it drops the other axis.
    let ScrollBar(along) = adjust.what;
    let Thumbs { start: thumb_start, length: thumb_length } = Thumbs::of(&viewport, &layout);
    if grab {
        // The thumb stays where it was taken hold of. A press beside it brings its middle there.
        let is_on_thumb = (0.0..=thumb_length.dot(along)).contains(&(to - thumb_start).dot(along));
        *held_at = if is_on_thumb { to - thumb_start } else { thumb_length / 2.0 };
    }
    // How far the thumb must move, as a share of the whole way that it can go. The board moves the other way,
    // by the same share of its part that is out of view.
    let share_of_travel = (to - *held_at - thumb_start) / (1.0 - thumb_length);
    let hidden_pixels = (viewport.span() - viewport.visible_screen_tiles().size()) * viewport.tile_step();
    viewport.pan(-share_of_travel * hidden_pixels * along);
}
