//! The workshop's card and buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::StartOver;
use super::changes::{Changes, Difference};
use super::overview::OVERVIEW;
use super::sprites::{PLAYING_SIZE, SpritePictures};
use crate::game::assets::{Folder, Ink, Theme, own_themes};
use crate::game::board::{Current, GameState, Leave};
use crate::game::features::coach::{AskForHint, OddsView, odds_button};
use crate::game::features::hud;
use crate::game::runtime::{Device, Phase, Prefs, platform};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};

slot!(STATUS);

/// The card shows no more changed sprites than this. Chosen by eye.
const MOST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer_status.in_set(Phase::Offer));
    add_dock(app, DockRank::Activity, draw.run_if(in_state(super::WORKSHOP)));
}

/// Builds the lines of the card: what last changed, or else how to change something, and how many problems
/// the theme has.
fn offer_status(
    changes: Current<&Changes>,
    theme: Res<Theme>,
    folder: Res<Folder>,
    device: Res<Device>,
    mut pictures: SpritePictures,
    mut slots: Slots,
) {
    let line = match changes.latest.summary() {
        Some(summary) => latest_change(summary, &changes.latest, &mut pictures),
        None => text(advice(&theme, &folder, &device), TextStyle::Body),
    };
    slots.offer(STATUS, line);
    let count = theme.remarks().count();
    if count > 0 {
        // The overview begins with the list of problems.
        let show_problems = button(phrase!("workshop-problems", count = count), Show(OVERVIEW));
        slots.offer(STATUS, show_problems.ink(Ink::Bad));
    }
}

/// The `summary` of an edit, beside the first few sprites that it `changed`.
fn latest_change(summary: Phrase, changed: &Difference, pictures: &mut SpritePictures) -> Element {
    let sprites = changed.sprites.iter().take(MOST_SHOWN).map(|&sprite| pictures.of(sprite, PLAYING_SIZE));
    row(4.0, [text(summary, TextStyle::Body).ink(Ink::Good).grow()]).with_children(sprites)
}

/// Says how to change `theme`.
fn advice(theme: &Theme, folder: &Folder, device: &Device) -> Phrase {
    if !own_themes::is_own(folder, &theme.name) {
        phrase!("workshop-not-own")
    } else if platform::HAS_OWN_WINDOW {
        phrase!("workshop-save-a-file")
    } else if device.has_mouse() {
        phrase!(
            "sentences",
            first = phrase!("workshop-press-a-sprite"),
            second = phrase!("workshop-drop-on-a-sprite")
        )
    } else {
        phrase!("workshop-press-a-sprite")
    }
}

/// What decides which buttons the workshop's board has.
#[derive(SystemParam)]
struct BoardTools<'w> {
    state: Res<'w, State<GameState>>,
    odds: Res<'w, OddsView>,
    device: Res<'w, Device>,
    prefs: Res<'w, Prefs>,
}

/// Fills the dock with the card and the buttons for the board. A window with no sidebar also gets the button
/// that opens the overview.
fn draw(tools: BoardTools, mut slots: Slots, mut dock: Dock) {
    let title = text(phrase!("workshop"), TextStyle::Label).ink(Ink::Accent);
    let card = dock.card([title].into_iter().chain(slots.take(STATUS)));

    let is_over = tools.state.is_over();
    let start_over = icon_tool(Icon::Again, phrase!("lesson-again"), StartOver);
    let mut buttons = vec![
        dock.tool(Icon::Hint, phrase!("hint"), AskForHint).enabled(!is_over),
        odds_button(&tools.odds, dock.layout.has_room_for_labels()).enabled(!is_over),
        if is_over { start_over.primary() } else { start_over },
    ];
    buttons.extend(hud::flag_switch(&tools.device, &tools.prefs).map(|switch| switch.enabled(!is_over)));
    buttons.push(dock.tool(Icon::Close, phrase!("close"), Leave).key(Hotkey::ESCAPE));

    let overview = labelled_tool(Icon::Brush, phrase!("workshop-parts"), Show(OVERVIEW));
    let controls = if dock.layout.sidebar.is_some() { None } else { Some(overview) };
    dock.show_with(card, controls, buttons);
}
