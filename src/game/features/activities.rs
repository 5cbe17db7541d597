//! The way back, one step at a time: out of a sheet, and then out of an activity.

use bevy::prelude::*;

use crate::game::board::{Activity, Leave};
use crate::game::runtime::{BackRequested, platform};
use crate::game::ui::{Back, Screen};

pub(super) fn plugin(app: &mut App) {
    let has_moved = state_changed::<Screen>.or_eager(state_changed::<Activity>);
    app.add_observer(go_back).add_systems(Last, tell_the_browser.run_if(has_moved));
}

/// Handles the Back button. It goes back from the open sheet (a panel such as the menu), or if none is open
/// it leaves the current activity, such as a lesson or a replay.
fn go_back(_: On<BackRequested>, screen: Res<State<Screen>>, mut commands: Commands) {
    if *screen.get() == Screen::MAIN {
        commands.trigger(Leave);
    } else {
        commands.trigger(Back);
    }
}

/// Tells the page whether the browser's Back button has anywhere to go inside the game.
fn tell_the_browser(screen: Res<State<Screen>>, activity: Res<State<Activity>>) {
    platform::set_can_go_back(*screen.get() != Screen::MAIN || !activity.is_own_game);
}
