//! The list of everything else. Its rows come from the features that they lead to.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use crate::game::runtime::Phase;
use crate::game::ui::{
    Hotkey, Screen, Sheet, Shortcut, ShortcutsExt, Show, Slot, Slots, TextStyle, add_sheet, column, text,
};
use crate::locale::phrase;

pub(super) const MENU: Screen = Screen::sheet("menu");

pub(super) const CONTINUE: Slot = Slot("menu: continue");
pub(super) const PLAY: Slot = Slot("menu: play");
pub(super) const LEARN: Slot = Slot("menu: learn");
pub(super) const MORE: Slot = Slot("menu: more");

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(Shortcut::new([Hotkey::ESCAPE], Show(MENU)));
    add_sheet(app, MENU, draw);
}

/// Adds a system that offers rows to the menu, to run while that is open.
pub(super) fn add_rows<M>(app: &mut App, offer: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, offer.run_if(in_state(MENU)).in_set(Phase::Offer));
}

fn draw(mut slots: ResMut<Slots>, mut sheet: Sheet) {
    let groups = [
        (CONTINUE, phrase!("continue")),
        (PLAY, phrase!("menu-play")),
        (LEARN, phrase!("menu-learn")),
        (MORE, phrase!("menu-more")),
    ];
    let groups = groups.into_iter().filter_map(|(slot, heading)| {
        let rows = slots.take(slot);
        (!rows.is_empty()).then(|| column(3.0, [text(heading, TextStyle::Caption), column(0.0, rows)]))
    });
    sheet.show(phrase!("menu"), [column(8.0, groups)], None);
}
