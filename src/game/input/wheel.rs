//! The wheel and the trackpad. Two fingers pan, a pinch zooms, and a wheel zooms only a board too large to fit.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::DoubleClicks;
use super::modifiers::Modifiers;
use super::mouse::MouseCapture;
use super::{ActiveTool, Wheeled, WindowInput};
use crate::game::runtime::{Alarm, Phase, WallClock};
use crate::game::ui::{Hover, Screen, UiPointer, WindowLayout};
use crate::game::view::Viewport;

/// What browsers report for a notch, in logical pixels.
const BROWSER_NOTCHES: [f32; 2] = [100.0, 120.0];

// The rest were chosen by trial.
const ZOOM_PER_NOTCH: f32 = 1.15;
/// How far a notch scrolls, in logical pixels.
const NOTCH: f32 = 60.0;
/// A scroll counts as a whole number of notches if it is within this much of one.
const NOTCH_TOLERANCE: f32 = 0.01;
/// One event zooms by no more than this many notches.
const MOST_NOTCHES: f32 = 10.0;
/// The same limit for a pinch, which is reported as the natural logarithm of its factor.
const LARGEST_PINCH: f32 = 2.0;
/// A step of a trackpad's swipe may happen to be a whole notch. So within this time of a swipe, nothing is one.
const SWIPE_GAP: Duration = Duration::from_millis(250);
/// A zoom has ended once the wheel or the trackpad has been still for this long.
const ZOOM_REST: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastTurn>()
        .add_observer(scrolled)
        .add_systems(Update, end_zoom_at_rest.in_set(Phase::React));
}

/// When the wheel or the trackpad last moved, until it has come to rest.
#[derive(Resource, Default)]
struct LastTurn(Option<Duration>);

/// Ends a zoom once the wheel or the trackpad has been still for `ZOOM_REST`. The tile size that the zoom
/// reached can then be saved as the player's choice.
fn end_zoom_at_rest(
    clock: Res<WallClock>,
    mut last_turn: ResMut<LastTurn>,
    mut viewport: ResMut<Viewport>,
    mut alarm: ResMut<Alarm>,
) {
    if let Some(turned) = last_turn.0
        && alarm.has_passed(turned + ZOOM_REST, &clock)
    {
        last_turn.0 = None;
        viewport.end_zoom();
    }
}

/// How many notches (clicks) a mouse wheel turned in this event. Returns `None` if the event moves sideways
/// or is not close to a whole number of notches, which means that it came from a trackpad.
fn notches(wheel: &MouseWheel, scale_factor: f32) -> Option<f32> {
    if wheel.x != 0.0 {
        return None;
    }
    let notch_sizes: &[f32] = match wheel.unit {
        MouseScrollUnit::Line => &[1.0],
        MouseScrollUnit::Pixel => &BROWSER_NOTCHES.map(|size| size * scale_factor),
    };
    let is_whole = |count: &f32| count.abs() > 0.5 && (count - count.round()).abs() < NOTCH_TOLERANCE;
    notch_sizes.iter().map(|size| wheel.y / size).find(is_whole).map(f32::round)
}

/// One wheel event, in the same terms whichever device and platform it came from.
struct Scroll {
    /// `None` for a trackpad.
    notches: Option<f32>,
    /// In logical pixels.
    distance: Vec2,
}

impl Scroll {
    fn zoom_factor(&self) -> f32 {
        ZOOM_PER_NOTCH.powf((self.distance.y / NOTCH).clamp(-MOST_NOTCHES, MOST_NOTCHES))
    }
}

/// The state of the wheel, and everything that it can act on.
#[derive(SystemParam)]
struct Wheel<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    clock: Res<'w, WallClock>,
    modifiers: Res<'w, Modifiers>,
    hover: Res<'w, Hover>,
    layout: Res<'w, WindowLayout>,
    capture: Res<'w, MouseCapture>,
    screen: Res<'w, State<Screen>>,
    active_tool: Res<'w, ActiveTool>,
    viewport: ResMut<'w, Viewport>,
    ui: UiPointer<'w, 's>,
    commands: Commands<'w, 's>,
    /// When a trackpad last scrolled, unless a wheel has turned since.
    last_swipe: Local<'s, Option<Duration>>,
}

impl Wheel<'_, '_> {
    fn is_sheet_open(&self) -> bool {
        *self.screen.get() != Screen::MAIN
    }

    /// The pixel that the mouse is on, provided that it is over the board's area, no button is holding
    /// anything, and no sheet (a dialog) is open.
    fn place_on_board(&self) -> Option<Vec2> {
        if self.is_sheet_open() || *self.capture != MouseCapture::Nothing {
            return None;
        }
        self.hover.0.filter(|&at| self.viewport.area.contains(at))
    }

    fn is_over_sidebar(&self) -> bool {
        let (Some(sidebar), Some(at)) = (self.layout.sidebar, self.hover.0) else { return false };
        sidebar.contains(at / self.layout.scale)
    }

    /// Works out whether `event` came from a mouse wheel or a trackpad, and how far it scrolls in logical
    /// pixels. Only a wheel's scroll has `notches`, which are the clicks that it turned.
    fn read(&mut self, event: &MouseWheel) -> Scroll {
        let scale_factor = self.window.scale_factor();
        // One step of a trackpad's swipe can happen to look like a whole notch. So any event that closely
        // follows a swipe counts as part of it.
        let is_swiping = self.last_swipe.is_some_and(|last| self.clock.now < last + SWIPE_GAP);
        if !is_swiping && let Some(notches) = notches(event, scale_factor) {
            *self.last_swipe = None;
            return Scroll { notches: Some(notches), distance: Vec2::Y * notches * NOTCH };
        }
        *self.last_swipe = Some(self.clock.now);
        let distance = match event.unit {
            MouseScrollUnit::Line => Vec2::new(event.x, event.y) * NOTCH,
            MouseScrollUnit::Pixel => Vec2::new(event.x, event.y) / scale_factor,
        };
        Scroll { notches: None, distance }
    }

    /// Scrolls the open sheet (a dialog) if there is one. Otherwise it applies the event to the board or
    /// the sidebar, if the mouse is over either.
    fn scroll(&mut self, event: &MouseWheel) {
        let scroll = self.read(event);
        if self.is_sheet_open() || self.is_over_sidebar() {
            self.ui.scroll(-scroll.distance.y);
        } else if let Some(at) = self.place_on_board() {
            self.scroll_on_board(&scroll, at);
        }
    }

    /// Applies a scroll with the mouse over the board, at the pixel `at`. The first of these that fits is
    /// done:
    ///
    /// - With Ctrl or Command, it zooms.
    /// - A trackpad, whose scroll has no `notches` (wheel clicks), pans.
    /// - A wheel goes to the active tool, if that tool uses the wheel.
    /// - A wheel zooms, unless the whole board is in view and fits at a playable size.
    fn scroll_on_board(&mut self, scroll: &Scroll, at: Vec2) {
        let viewport = &mut self.viewport;
        if self.modifiers.has_command() {
            viewport.zoom_by(scroll.zoom_factor(), at);
            return;
        }
        let Some(notches) = scroll.notches else {
            viewport.drag(scroll.distance * self.window.scale_factor());
            return;
        };
        if self.active_tool.has_wheel {
            if let Some(cell) = viewport.cell_at(at) {
                self.commands.trigger(Wheeled(cell, notches as i32));
            }
        } else if viewport.overflows().any() || !viewport.can_fit() {
            viewport.zoom_by(scroll.zoom_factor(), at);
            // Zooming out stops once the whole board is in view.
            if viewport.can_fit() && !viewport.overflows().any() && scroll.zoom_factor() < 1.0 {
                viewport.fit();
            }
        }
    }

    /// Zooms the board around the mouse, for a pinch on a trackpad. `amount` is the natural logarithm of the
    /// factor to zoom by.
    fn pinch(&mut self, amount: f32) {
        if amount.is_finite()
            && let Some(at) = self.place_on_board()
        {
            self.viewport.zoom_by(amount.clamp(-LARGEST_PINCH, LARGEST_PINCH).exp(), at);
        }
    }
}

/// Handles a scroll or a trackpad's pinch. It also notes the time, so that a zoom can end once these stop,
/// and stops the next click from counting as the second of a double click.
fn scrolled(
    event: On<WindowInput>,
    mut wheel: Wheel,
    mut double_clicks: DoubleClicks,
    mut last_turn: ResMut<LastTurn>,
) {
    match &event.0 {
        WindowEvent::MouseWheel(scroll) => wheel.scroll(scroll),
        WindowEvent::PinchGesture(pinch) => wheel.pinch(pinch.0),
        _ => return,
    }
    double_clicks.forget();
    last_turn.0 = Some(wheel.clock.now);
}
