//! Larger text in a window, such as a phone's, that has no room for larger panels.

use bevy::prelude::*;

use super::WindowLayout;

/// How much larger than usual text is, beside the controls and the panels around it.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextScale(pub f32);

impl Default for TextScale {
    fn default() -> Self {
        Self(1.0)
    }
}

impl TextScale {
    /// The layout test checks every screen at this scale, in every language.
    pub const LARGEST: f32 = 1.3;

    /// The whole UI grows toward the scale that is `wanted` as far as `window` allows. Text goes the rest of the
    /// way alone.
    pub fn in_window(window: Vec2, wanted: f32) -> Self {
        // A window that is too small even for the usual size gives text no more room than the rest.
        let reached = WindowLayout::fitting_scale(window, wanted).max(1.0);
        Self((wanted / reached).clamp(1.0, Self::LARGEST))
    }
}
