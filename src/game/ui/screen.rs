//! Which screen has the player's attention, and the way back from it.

use bevy::prelude::*;

use crate::game::runtime::{BackRequested, apply_state_changes, platform};

pub(super) fn plugin(app: &mut App) {
    app.insert_state(Screen::MAIN)
        .init_resource::<Trail>()
        .add_observer(show)
        .add_observer(go_back)
        .add_observer(|_: On<BackRequested>, mut commands: Commands| commands.trigger(Back))
        .add_systems(OnExit(Screen::MAIN), || platform::set_sheet_open(true))
        .add_systems(OnEnter(Screen::MAIN), || platform::set_sheet_open(false));
}

/// The main screen, or a sheet over it. Each feature names its own, so this is not an enum.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Screen(&'static str);

impl Screen {
    pub const MAIN: Self = Self("main");

    pub const fn sheet(name: &'static str) -> Self {
        Self(name)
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
    pub fn has_sheet_behind(&self) -> bool {
        self.0.len() > 1
    }
}

fn show(
    show: On<Show>,
    mut trail: ResMut<Trail>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let screen = show.0;
    let depth = trail.0.iter().take_while(|&&sheet| sheet != screen && screen != Screen::MAIN).count();
    trail.0.truncate(depth);
    trail.0.extend((screen != Screen::MAIN).then_some(screen));
    NextState::set_if_neq(&mut next, screen);
    commands.queue(apply_state_changes);
}

fn go_back(_: On<Back>, trail: Res<Trail>, mut commands: Commands) {
    commands.trigger(Show(trail.0.iter().rev().nth(1).copied().unwrap_or(Screen::MAIN)));
}
