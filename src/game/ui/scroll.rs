//! Scrolling a sheet that is taller than the window.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::controls::bounds;
use crate::game::window::Alarm;

/// The part of the open sheet that scrolls.
#[derive(SystemParam)]
pub(super) struct Scroller<'w, 's> {
    windows: Query<
        'w,
        's,
        (
            &'static Node,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static Children,
            &'static mut ScrollPosition,
        ),
    >,
    contents: Query<'w, 's, &'static ComputedNode>,
    alarm: ResMut<'w, Alarm>,
}

impl Scroller<'_, '_> {
    /// The share of the content that is above the view, and the share that is in it.
    pub fn shares(&self) -> Option<(f32, f32)> {
        let (_, node, _, children, position) =
            self.windows.iter().find(|(node, ..)| node.overflow.y == OverflowAxis::Scroll)?;
        let whole = self.contents.get(*children.first()?).ok()?.size().y;
        (whole > node.size().y + 1.0)
            .then(|| (position.y / node.inverse_scale_factor() / whole, node.size().y / whole))
    }

    /// Scrolls by the UI pixels that `distance` gives for the view's rectangle and scale.
    pub fn scroll(&mut self, distance: impl Fn(Rect, f32) -> f32) {
        let hidden = self.shares().map_or(0.0, |(_, shown)| 1.0 / shown - 1.0);
        for (_, node, place, _, mut position) in
            self.windows.iter_mut().filter(|(node, ..)| node.overflow.y == OverflowAxis::Scroll)
        {
            let most = hidden * node.size().y * node.inverse_scale_factor();
            let wanted =
                (position.y + distance(bounds(node, place), node.inverse_scale_factor())).min(most).max(0.0);
            if wanted != position.y {
                position.y = wanted;
                self.alarm.now();
            }
        }
    }
}
