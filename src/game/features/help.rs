//! The rule in a picture, and every control.

mod other_boards;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::menu;
use crate::game::assets::Ink;
use crate::game::board::Session;
use crate::game::input::{ControlNames, Direction, KeyAction};
use crate::game::runtime::{Device, Prefs, platform};
use crate::game::ui::*;
use crate::game::view::TilePictures;
use crate::locale::{Phrase, phrase};
use crate::rules::Face::{self, Flag, Hidden, Mine, Number};

screen!(HELP);
/// The side of a tile in the pictures, and the width of the column of inputs, in UI pixels. Chosen by eye.
const TILE: f32 = 30.0;
const INPUT_WIDTH: f32 = 124.0;

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(Shortcut::new([Hotkey::Named(Key::F1)], Show(HELP)).also_in_sheets(), phrase!("help"));
    menu::add_rows(app, offer);
    add_sheet(app, HELP, draw);
}

fn offer(mut slots: Slots) {
    slots.offer_ranked(menu::LEARN, Rank(20), link(Icon::Help, phrase!("help"), None, Show(HELP)));
}

/// Explains the rules of Minesweeper in three rows. Each has a picture of three tiles by three beside a
/// sentence.
fn rules_section(pictures: &mut TilePictures, names: &ControlNames) -> [Element; 3] {
    let chord = names.bindings().chord;
    let steps: [([Face; 9], _); 3] = [
        ([Mine, Hidden, Hidden, Hidden, Number(2), Hidden, Hidden, Hidden, Mine], phrase!("help-numbers")),
        (
            [Number(0), Number(0), Number(0), Number(0), Number(1), Number(1), Number(0), Number(1), Flag],
            phrase!("help-flags"),
        ),
        (
            [Flag, Number(1), Number(0), Number(1), Number(1), Number(0), Number(0), Number(0), Number(0)],
            phrase!("help-goal", device = chord.means.id(), key = chord.key),
        ),
    ];
    steps.map(|(faces, words)| beside(pictures.board(&faces, 3, TILE), words))
}

/// A picture, with the `words` that explain it on its right.
fn beside(picture: Element, words: Phrase) -> Element {
    row(14.0, [picture, text(words, TextStyle::Prose).grow()])
}

/// A section that is a table of two columns: an input or a term, and what it does or means.
fn entries(heading: Phrase, entries: impl IntoIterator<Item = (Phrase, Phrase)>) -> Element {
    let entry = |(input, effect)| {
        let input = column(0.0, [text(input, TextStyle::Label)])
            .ink(Ink::Accent)
            .rigid()
            .style(|node| node.width = px(INPUT_WIDTH));
        row(10.0, [input, text(effect, TextStyle::Body).grow()])
            .style(|node| node.align_items = AlignItems::Start)
    };
    section(heading, entries.into_iter().map(entry))
}

/// The section of Help that lists what each mouse button and the wheel do, given the player's settings and
/// device.
fn mouse_section(prefs: &Prefs, device: &Device, names: &ControlNames) -> Element {
    let left_does =
        if prefs.left_click_chords { phrase!("help-left-does") } else { phrase!("help-only-opens") };
    let right = if device.is_apple { phrase!("help-right-on-mac") } else { phrase!("help-right") };
    let wheel = if platform::HAS_TRACKPAD_PINCH {
        phrase!("help-wheel", key = names.command_key())
    } else {
        phrase!("help-wheel-only", key = names.command_key())
    };
    let rows = [
        (phrase!("help-left"), left_does),
        (right, phrase!("help-right-does")),
        (phrase!("help-chord"), phrase!("help-chord-does")),
        (wheel, phrase!("help-wheel-does")),
        (phrase!("help-drag", key = names.command_key()), phrase!("help-drag-does")),
    ];
    entries(phrase!("help-mouse"), rows)
}

/// The section of Help that lists what each touch gesture does. What a tap and a long press do depends on the
/// player's settings.
fn touch_section(prefs: &Prefs) -> Element {
    let (tap, hold) = if prefs.no_flags {
        (phrase!("help-left-does"), phrase!("help-only-opens"))
    } else if prefs.tap_flags {
        (phrase!("help-flags-or-chords"), phrase!("help-only-opens"))
    } else {
        (phrase!("help-left-does"), phrase!("help-right-does"))
    };
    let rows = [
        (phrase!("help-tap"), tap),
        (phrase!("help-hold"), hold),
        (phrase!("help-swap"), phrase!("help-swap-does")),
        (phrase!("help-pinch"), phrase!("help-pinch-does")),
    ];
    entries(phrase!("help-touch"), rows)
}

/// The player's keys that move the cursor, with what they do. The arrows are left out, since they always
/// work, and so are among the fixed keys.
fn cursor_keys(controls: &ControlNames) -> [(Vec<String>, Phrase); 3] {
    let mut steps = Vec::new();
    for direction in Direction::ALL {
        let name = controls.own_key(KeyAction::Step(direction));
        if name != direction.arrow().to_string() {
            steps.push(name);
        }
    }
    let jump = |direction| controls.own_key(KeyAction::Jump(direction));
    [
        (steps, phrase!("help-arrows")),
        (vec![jump(Direction::Left), jump(Direction::Right)], phrase!("help-jump-across")),
        (vec![jump(Direction::Up), jump(Direction::Down)], phrase!("help-jump-down")),
    ]
}

/// The section of Help that lists every key: first those that the player can change, and then the fixed
/// shortcuts. Keys that do the same thing share a row.
fn keys(list: &KeyList, controls: &ControlNames) -> Element {
    // The list is in the order that plugins added to it. Starting at the arrow keys puts the board's own
    // keys first, and those for moving about the UI last.
    let mut fixed = list.0.clone();
    let first = fixed.iter().position(|(keys, _)| keys.contains(&Hotkey::Named(Key::ArrowLeft)));
    fixed.rotate_left(first.unwrap_or(0));
    let mut rows = Vec::from(KeyAction::FOR_PLAYING.map(|job| (vec![controls.own_key(job)], job.name())));
    rows.extend(cursor_keys(controls));
    for (keys, does) in fixed {
        // A key that the player has taken for something else is left out.
        let key_names = keys.iter().filter_map(|key| controls.shortcut(key));
        match rows.iter_mut().find(|(_, listed)| *listed == does) {
            Some((names, _)) => names.extend(key_names),
            None => rows.push((key_names.collect(), does)),
        }
    }
    rows.retain(|(names, _)| !names.is_empty());
    entries(phrase!("help-keys"), rows.into_iter().map(|(names, does)| (verbatim(names.join("  ")), does)))
}

/// The section of Help that explains the game's statistics (3BV, efficiency, ZiNi and NF), and what makes a
/// game unranked.
fn statistics_section() -> Element {
    let rows = [
        (verbatim("3BV"), phrase!("help-bbbv")),
        (phrase!("efficiency"), phrase!("help-ioe")),
        (verbatim("ZiNi"), phrase!("help-zini")),
        (verbatim("NF"), phrase!("help-nf")),
    ];
    entries(phrase!("help-figures"), rows).with_children([text(phrase!("help-ranked"), TextStyle::Body)])
}

/// Draws the Help sheet: the rules, the mouse and touch controls, the keys, the other kinds of board, and
/// the statistics. A device that is mainly touched gets touch first, and the mouse and the keys only once
/// they are used. The other kinds of board come right after the rules while one of them is being played.
fn draw(
    device: Res<Device>,
    list: Res<KeyList>,
    prefs: Res<Prefs>,
    session: Res<Session>,
    names: ControlNames,
    mut pictures: TilePictures,
    mut sheet: Sheet,
) {
    let mut pointers = Vec::new();
    if device.has_mouse() {
        pointers.push(mouse_section(&prefs, &device, &names));
    }
    pointers.push(touch_section(&prefs));
    if device.prefers_touch {
        pointers.reverse();
    }
    let mut body = vec![column(10.0, rules_section(&mut pictures, &names))];
    body.extend(pointers);
    if device.may_have_keyboard() {
        body.push(keys(&list, &names));
    }
    let place_for_other_boards = if session.is_plain() { body.len() } else { 1 };
    body.insert(place_for_other_boards, other_boards::section_of(&device, &mut pictures));
    body.push(statistics_section());
    let footer = None;
    sheet.show(phrase!("help"), body, footer);
}
