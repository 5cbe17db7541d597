//! A level's buttons, and its count of mistakes in the timer's place.
//!
//! Every button is there from the start of the level to its end, and is only disabled, so that none moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::card::card;
use super::map::LEVEL_MAP;
use super::opening::{AskToStartOver, PlayLevel};
use super::order::level_after;
use super::playing::PlayingLevel;
use crate::game::assets::LevelFiles;
use crate::game::board::{Current, HelpCost, Leave};
use crate::game::features::coach::AskForHint;
use crate::game::features::hud;
use crate::game::features::persistence::LevelProgress;
use crate::game::features::result::TIME_TO_NOTICE;
use crate::game::runtime::{Alarm, Device, Phase, Prefs, WallClock};
use crate::game::ui::*;
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer_to_header.in_set(Phase::Offer));
    add_dock(app, DockRank::Activity, draw);
}

fn offer_to_header(playing: Current<&PlayingLevel>, layout: Res<WindowLayout>, mut slots: Slots) {
    let mistakes = hud::readout(Icon::Close, verbatim(playing.mistakes), phrase!("level-mistakes"), &layout);
    slots.offer(hud::IN_PLACE_OF_TIMER, mistakes);
    let start_over = tool(Icon::Again, phrase!("lesson-again"), AskToStartOver, layout.has_room_for_labels());
    slots.offer(hud::HEADER_BUTTONS, start_over);
    slots.offer(
        hud::HEADER_BUTTONS,
        tool(Icon::Trail, phrase!("levels"), Show(LEVEL_MAP), layout.has_long_rows()),
    );
}

/// What the Next button depends on.
#[derive(SystemParam)]
struct WayOnward<'w> {
    files: Res<'w, LevelFiles>,
    progress: Res<'w, LevelProgress>,
    clock: Res<'w, WallClock>,
    alarm: ResMut<'w, Alarm>,
}

impl WayOnward<'_> {
    /// The button that leads to the next level, or to the map if there is none. It works once the level is
    /// cleared. Space and Enter press it only after a moment, since the player may have been opening tiles with them.
    fn button(&mut self, playing: &PlayingLevel) -> Element {
        let label = phrase!("puzzle-next");
        let next = match level_after(&playing.id, &self.files, &self.progress) {
            Some(id) => button(label, PlayLevel(id)),
            None => button(label, Show(LEVEL_MAP)),
        };
        if playing.result.is_none() {
            // A hint has a Next of its own in the same place, and one press too many must not leave the level.
            next.enabled(false)
        } else if self.alarm.has_passed(playing.cleared_at + TIME_TO_NOTICE, &self.clock) {
            next.primary().key(Hotkey::SPACE).key(Hotkey::ENTER)
        } else {
            next.primary()
        }
    }
}

fn draw(
    playing: Current<&PlayingLevel>,
    mut onward: WayOnward,
    device: Res<Device>,
    prefs: Res<Prefs>,
    cost: HelpCost,
    mut slots: Slots,
    mut dock: Dock,
) {
    let mut tools = vec![labelled_tool(Icon::Hint, phrase!("hint"), AskForHint).costing(cost.get())];
    tools.extend(slots.take(hud::EXERCISE_TOOLS));
    tools.extend(hud::flag_switch(&device, &prefs));

    let is_under_way = playing.result.is_none();
    let mut buttons: Vec<_> = tools.into_iter().map(|tool| tool.enabled(is_under_way)).collect();
    buttons.push(onward.button(&playing));
    buttons.push(dock.tool(Icon::Close, phrase!("train-leave"), Leave).key(Hotkey::ESCAPE));
    let card = card(&playing, &prefs, &mut slots, &dock);
    dock.show(card, buttons);
}
