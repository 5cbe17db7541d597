//! Which screen has the player's attention, and the way back from it.

use bevy::prelude::*;

use crate::game::runtime::apply_state_changes;

pub(super) fn plugin(app: &mut App) {
    app.insert_state(Screen::MAIN).init_resource::<Trail>().add_observer(show).add_observer(go_back);
}

/// The main screen, or a sheet over it. Each feature declares its own with [`screen!`], so this is not an enum.
#[derive(States, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Screen(pub std::any::TypeId, pub &'static str);

/// Declares a [`Screen`]. Each is a type of its own, so no two can be taken for one.
macro_rules! screen {
    ($visibility:vis $name:ident) => {
        $visibility const $name: $crate::game::ui::Screen = {
            struct Unique;
            $crate::game::ui::Screen(std::any::TypeId::of::<Unique>(), stringify!($name))
        };
    };
}
pub(crate) use screen;

impl Screen {
    screen!(pub MAIN);
}

impl std::fmt::Debug for Screen {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.1.fmt(f)
    }
}

/// Goes to a screen.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Show(pub Screen);

/// Goes back to the screen that opened this one.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Back;

/// The sheets that led here, ending with the one that is open.
#[derive(Resource, Default)]
pub(super) struct Trail(Vec<Screen>);

impl Trail {
    pub fn sheets(&self) -> &[Screen] {
        &self.0
    }

    pub fn set(&mut self, sheets: Vec<Screen>) {
        self.0 = sheets;
    }

    pub fn has_sheet_behind(&self) -> bool {
        self.0.len() > 1
    }
}

/// Switches to the screen that is asked for, and updates the trail, which is the list of open sheets
/// (dialogs) that Back returns through. Going to the main screen empties the trail.
fn show(
    show: On<Show>,
    mut trail: ResMut<Trail>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let screen = show.0;
    if screen == Screen::MAIN {
        trail.0.clear();
    } else {
        // Going to a sheet that is already on the trail goes back to it.
        if let Some(depth) = trail.0.iter().position(|&sheet| sheet == screen) {
            trail.0.truncate(depth);
        }
        trail.0.push(screen);
    }
    NextState::set_if_neq(&mut next, screen);
    commands.queue(apply_state_changes);
}

fn go_back(_: On<Back>, trail: Res<Trail>, mut commands: Commands) {
    let previous = trail.0.iter().rev().nth(1).copied();
    commands.trigger(Show(previous.unwrap_or(Screen::MAIN)));
}
