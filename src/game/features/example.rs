//! A row in the menu that says how many safe tiles are left. Only tests compile it.

use bevy::prelude::*;

use super::menu;
use crate::game::board::Counts;
use crate::game::runtime::Notice;
use crate::game::ui::{Icon, Slots, link};
use crate::locale::phrase;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(count_safe_tiles);
    menu::add_rows(app, offer_button);
}

/// The player has asked how many safe tiles are left.
#[derive(Event, Clone, Debug, PartialEq)]
struct CountSafeTiles;

fn count_safe_tiles(_: On<CountSafeTiles>, counts: Res<Counts>, mut commands: Commands) {
    let left = counts.safe - counts.opened;
    let sentence = phrase!("example-safe-tiles-left", count = left);
    commands.trigger(Notice::Lasting(sentence));
}

fn offer_button(mut slots: Slots) {
    let button = link(Icon::Info, phrase!("example-count-safe-tiles"), None, CountSafeTiles);
    slots.offer(menu::MORE, button);
}
