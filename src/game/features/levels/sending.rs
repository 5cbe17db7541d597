//! Sending the level on the board to someone else.

use bevy::prelude::*;

use super::names;
use super::playing::PlayingLevel;
use crate::game::board::Current;
use crate::game::features::share;
use crate::game::runtime::{Phase, Prefs, platform};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(send).add_systems(Update, offer_to_sheet.in_set(Phase::Offer));
}

/// Copies a link to the level, or its code if the game has no address on the web.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct SendLevel;

/// The name of a button that triggers [`SendLevel`].
pub(super) fn label(prefs: &Prefs) -> Phrase {
    if platform::web_address(prefs).is_some() { phrase!("copy-link") } else { phrase!("copy-code") }
}

fn send(_: On<SendLevel>, playing: Current<&PlayingLevel>, prefs: Res<Prefs>, mut commands: Commands) {
    let code = playing.level.code();
    let text = match platform::web_address(&prefs) {
        Some(address) => format!("{address}?board={code}"),
        None => code,
    };
    commands.queue(move |world: &mut World| platform::copy(world, &text));
}

/// Has the sheet for sharing offer the level. Its usual buttons would send the mines as an ordinary game.
fn offer_to_sheet(playing: Current<&PlayingLevel>, prefs: Res<Prefs>, mut slots: Slots) {
    let buttons = button_row([labelled_tool(Icon::Share, label(&prefs), SendLevel)]);
    let note = text(phrase!("level-share-note"), TextStyle::Caption);
    slots.offer(share::IN_PLACE_OF_BOARD, section(names::name(&playing.id), [buttons, note]));
}
