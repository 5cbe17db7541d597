//! What winit knows of the native window, and Bevy does not pass on.
//!
//! These must be called on the main thread, from a system with a `NonSendMarker`.

use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use winit::dpi::LogicalSize;

/// Calls `call` with winit's own window, if it exists yet.
fn with_native<T>(window: Entity, call: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|window| call(window)))
}

pub(crate) fn set_icon(window: Entity, rgba: Vec<u8>, side: u32) {
    with_native(window, |window| {
        window.set_window_icon(winit::window::Icon::from_rgba(rgba, side, side).ok())
    });
}

pub(crate) fn is_maximised(window: Entity) -> bool {
    with_native(window, winit::window::Window::is_maximized).unwrap_or(false)
}

/// Asks the desktop for a window size, which it may refuse. If the size changes at once, no event follows, so
/// this returns the new physical size.
///
/// Setting Bevy's resolution instead would assume that the size was granted, and draw at the wrong one.
pub(crate) fn request_size(window: Entity, size: Vec2) -> Option<UVec2> {
    let granted = with_native(window, |window| window.request_inner_size(LogicalSize::new(size.x, size.y)))??;
    Some(UVec2::new(granted.width, granted.height))
}
