//! The wheel and the trackpad. Two fingers pan, a pinch zooms, and a wheel zooms only a board too large to fit.

use std::time::Duration;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::double_click::DoubleClicks;
use super::keyboard::Modifiers;
use super::mouse::Grip;
use super::{Hand, Wheeled, WindowInput};
use crate::game::runtime::{Alarm, Phase, WallClock};
use crate::game::ui::{Hover, Screen, UiPointer};
use crate::game::view::Viewport;

const ZOOM_PER_NOTCH: f32 = 1.15;
/// How far a notch scrolls, in logical pixels.
const NOTCH: f32 = 60.0;
/// What browsers report for a notch, in logical pixels.
const BROWSER_NOTCHES: [f32; 2] = [100.0, 120.0];
/// A trackpad's swipe may happen to look like a notch, but not after a pause this long.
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

/// The whole notches that a wheel turned, or `None` for the smooth motion of a trackpad.
fn notches(wheel: &MouseWheel, scale_factor: f32) -> Option<f32> {
    let sizes: &[f32] = if wheel.unit == MouseScrollUnit::Line {
        &[1.0]
    } else {
        &BROWSER_NOTCHES.map(|size| size * scale_factor)
    };
    let is_whole = |count: &f32| count.abs() > 0.5 && (count - count.round()).abs() < 0.01;
    sizes.iter().map(|size| wheel.y / size).find(is_whole).filter(|_| wheel.x == 0.0).map(f32::round)
}

fn scrolled(
    event: On<WindowInput>,
    window: Single<&Window>,
    clock: Res<WallClock>,
    modifiers: Res<Modifiers>,
    hover: Res<Hover>,
    grip: Res<Grip>,
    screen: Res<State<Screen>>,
    mut viewport: ResMut<Viewport>,
    mut ui: UiPointer,
    hand: Res<Hand>,
    mut commands: Commands,
    mut double_clicks: DoubleClicks,
    mut last_turn: ResMut<LastTurn>,
    mut last_swipe: Local<Option<Duration>>,
) {
    if !matches!(event.0, WindowEvent::MouseWheel(_) | WindowEvent::PinchGesture(_)) {
        return;
    }
    double_clicks.forget();
    last_turn.0 = Some(clock.now);
    let on_main = *screen.get() == Screen::MAIN;
    let anchor = hover.0.filter(|&at| on_main && viewport.area.contains(at) && *grip == Grip::Nothing);
    let wheel = match (&event.0, anchor) {
        (WindowEvent::MouseWheel(wheel), _) => wheel,
        (WindowEvent::PinchGesture(pinch), Some(anchor)) if pinch.0.is_finite() => {
            return viewport.zoom_by(pinch.0.clamp(-2.0, 2.0).exp(), anchor);
        }
        _ => return,
    };
    let is_swiping = last_swipe.is_some_and(|last| clock.now < last + SWIPE_GAP);
    let notches = notches(wheel, window.scale_factor()).filter(|_| !is_swiping);
    let logical = match (notches, wheel.unit) {
        (Some(notches), _) => Vec2::Y * notches * NOTCH,
        (None, MouseScrollUnit::Line) => Vec2::new(wheel.x, wheel.y) * NOTCH,
        (None, MouseScrollUnit::Pixel) => Vec2::new(wheel.x, wheel.y) / window.scale_factor(),
    };
    *last_swipe = notches.is_none().then_some(clock.now);
    let factor = ZOOM_PER_NOTCH.powf((logical.y / NOTCH).clamp(-10.0, 10.0));
    match anchor {
        None if !on_main => ui.scroll(-logical.y),
        None => {}
        Some(anchor) if modifiers.has_command() => viewport.zoom_by(factor, anchor),
        Some(_) if notches.is_none() => viewport.pan(logical * window.scale_factor()),
        Some(anchor) if hand.has_wheel => {
            let turned = viewport.cell_at(anchor).zip(notches);
            turned.into_iter().for_each(|(cell, notches)| commands.trigger(Wheeled(cell, notches as i32)));
        }
        Some(anchor) if viewport.overflows().any() || !viewport.can_fit() => {
            viewport.zoom_by(factor, anchor);
            if viewport.can_fit() && !viewport.overflows().any() && factor < 1.0 {
                viewport.fit();
            }
        }
        Some(_) => {}
    }
}
