//! Whether things on the screen should move.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowOccluded;

use crate::game::runtime::{Phase, Prefs, SystemLook};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowHidden>().add_systems(Update, follow_window.in_set(Phase::React));
}

/// Whether the system says that the window is minimised or wholly covered.
#[derive(Resource, Default)]
struct WindowHidden(bool);

fn follow_window(mut changes: MessageReader<WindowOccluded>, mut hidden: ResMut<WindowHidden>) {
    if let Some(change) = changes.read().last() {
        hidden.0 = change.occluded;
    }
}

#[derive(SystemParam)]
pub(super) struct Motion<'w> {
    prefs: Res<'w, Prefs>,
    look: Res<'w, SystemLook>,
    hidden: Res<'w, WindowHidden>,
}

impl Motion<'_> {
    /// Whether to play animations. That is not wanted if the player or their system has asked for less
    /// motion, or while the window is out of sight.
    pub fn is_wanted(&self) -> bool {
        !self.prefs.reduces_motion(&self.look) && !self.hidden.0
    }
}
