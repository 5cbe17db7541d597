//! A page offers a newer version of the game, between games and in the menu.

use bevy::prelude::*;

use super::menu;
use crate::game::board::GameState;
use crate::game::runtime::{NewVersion, Notice, Phase, platform};
use crate::game::ui::*;
use crate::locale::phrase;

/// Sets up the offer to switch to a newer web version of the game. It has a row in the menu, and is suggested
/// once, at a moment when no game is in play.
pub(super) fn plugin(app: &mut App) {
    let has_a_moment = resource_exists::<NewVersion>.and_then(not(in_state(GameState::Playing)));
    app.add_observer(switch_version)
        .add_systems(Update, suggest.run_if(has_a_moment.and_then(run_once)).in_set(Phase::React));
    menu::add_rows(app, offer);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct SwitchVersion;

/// This needs no saving first. Every move is saved as it is made, and the page asks before it closes on
/// anything that is not.
fn switch_version(_: On<SwitchVersion>) {
    platform::switch_version();
}

fn suggest(mut commands: Commands) {
    let update = button(phrase!("update"), SwitchVersion).primary();
    commands.trigger(Suggest(Notice::Lasting(phrase!("new-version")), update));
}

fn offer(_: If<Res<NewVersion>>, mut slots: Slots) {
    let row = link(Icon::Again, phrase!("update"), Some(phrase!("new-version")), SwitchVersion);
    slots.offer_first(menu::MORE, row);
}
