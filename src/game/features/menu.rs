//! The menu. It knows only its four groups: each row is offered by the feature that it leads to.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::locale::phrase;

screen!(pub(super) MENU);

slot!(pub(super) CONTINUE);
slot!(pub(super) PLAY);
slot!(pub(super) LEARN);
slot!(pub(super) MORE);

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(Shortcut::new([Hotkey::ESCAPE], Show(MENU)), phrase!("help-escape"));
    add_sheet(app, MENU, draw);
}

/// Adds a system that offers rows to the menu, to run while that is open.
pub(super) fn add_rows<M>(app: &mut App, offer: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(Update, offer.run_if(in_state(MENU)).in_set(Phase::Offer));
}

/// Draws the menu: four groups under their headings, each filled with the rows that other features offered to
/// its slot in this frame. An empty group is left out.
fn draw(mut slots: Slots, mut sheet: Sheet) {
    let groups = [
        (CONTINUE, phrase!("continue")),
        (PLAY, phrase!("menu-play")),
        (LEARN, phrase!("menu-learn")),
        (MORE, phrase!("menu-more")),
    ];
    let mut shown = Vec::new();
    for (slot, heading) in groups {
        let rows = slots.take(slot);
        if !rows.is_empty() {
            shown.push(column(3.0, [text(heading, TextStyle::Caption), column(0.0, rows)]));
        }
    }
    let footer = None;
    sheet.show(phrase!("menu"), [column(8.0, shown)], footer);
}
