//! A page offers a newer version of the game, between games and in the menu.

use bevy::prelude::*;

use super::menu;
use crate::game::board::GameState;
use crate::game::runtime::{NewVersion, Notice, Phase, platform};
use crate::game::ui::*;
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    let has_a_moment = resource_exists::<NewVersion>.and_then(not(in_state(GameState::Playing)));
    // Every move is saved as it is made, and the page holds itself open for anything that is not.
    app.add_observer(|_: On<SwitchVersion>| platform::switch_version())
        .add_systems(Update, suggest.run_if(has_a_moment.and_then(run_once)).in_set(Phase::React));
    menu::add_rows(app, |_: If<Res<NewVersion>>, mut slots: Slots| {
        slots.offer_first(
            menu::MORE,
            link(Icon::Again, phrase!("update"), Some(phrase!("new-version")), SwitchVersion),
        )
    });
}

#[derive(Event, Clone, Debug, PartialEq)]
struct SwitchVersion;

fn suggest(mut commands: Commands) {
    commands.trigger(Suggest(
        Notice::Lasting(phrase!("new-version")),
        button(phrase!("update"), SwitchVersion).primary(),
    ));
}
