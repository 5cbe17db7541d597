//! The rule in a picture, and every control.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::menu;
use crate::game::assets::Ink;
use crate::game::input::KeyJob;
use crate::game::runtime::{Device, Prefs, platform};
use crate::game::ui::*;
use crate::game::view::TilePictures;
use crate::locale::{Phrase, phrase};
use crate::rules::Face::{self, Flag, Hidden, Mine, Number};

screen!(HELP);
const TILE: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(Shortcut::new([Hotkey::Named(Key::F1)], Show(HELP)).also_in_sheets(), phrase!("help"));
    menu::add_rows(app, |mut slots: Slots| {
        slots.offer(menu::LEARN, link(Icon::Help, phrase!("help"), None, Show(HELP)))
    });
    add_sheet(app, HELP, draw);
}

fn rules(pictures: &mut TilePictures) -> [Element; 3] {
    let steps: [([Face; 9], _); 3] = [
        ([Mine, Hidden, Hidden, Hidden, Number(2), Hidden, Hidden, Hidden, Mine], phrase!("help-numbers")),
        (
            [Number(0), Number(0), Number(0), Number(0), Number(1), Number(1), Number(0), Number(1), Flag],
            phrase!("help-flags"),
        ),
        (
            [Flag, Number(1), Number(0), Number(1), Number(1), Number(0), Number(0), Number(0), Number(0)],
            phrase!("help-goal"),
        ),
    ];
    steps.map(|(faces, words)| {
        row(14.0, [pictures.board(&faces, 3, TILE), text(words, TextStyle::Prose).grow()])
    })
}

fn entries(heading: Phrase, entries: impl IntoIterator<Item = (Phrase, Phrase)>) -> Element {
    let entry = |(input, effect)| {
        let input = column(0.0, [text(input, TextStyle::Label)])
            .ink(Ink::Accent)
            .rigid()
            .style(|node| node.width = px(124));
        row(10.0, [input, text(effect, TextStyle::Body).grow()])
            .style(|node| node.align_items = AlignItems::Start)
    };
    section(heading, entries.into_iter().map(entry))
}

fn mouse() -> Element {
    let rows = [
        (phrase!("help-left"), phrase!("help-left-does")),
        (phrase!("help-right"), phrase!("help-right-does")),
        (phrase!("help-chord"), phrase!("help-chord-does")),
        (
            if platform::HAS_TRACKPAD_PINCH { phrase!("help-wheel") } else { phrase!("help-wheel-only") },
            phrase!("help-wheel-does"),
        ),
        (phrase!("help-drag"), phrase!("help-drag-does")),
    ];
    entries(phrase!("help-mouse"), rows)
}

fn touch() -> Element {
    let rows = [
        (phrase!("help-tap"), phrase!("help-left-does")),
        (phrase!("help-hold"), phrase!("help-right-does")),
        (phrase!("help-swap"), phrase!("help-swap-does")),
        (phrase!("help-pinch"), phrase!("help-pinch-does")),
    ];
    entries(phrase!("help-touch"), rows)
}

fn keys(list: &KeyList, prefs: &Prefs) -> Element {
    // The board's own keys come first, and those for moving about the UI last.
    let mut fixed = list.0.clone();
    let first = fixed.iter().position(|(keys, _)| keys.contains(&Hotkey::Named(Key::ArrowLeft)));
    fixed.rotate_left(first.unwrap_or(0));
    let mut rows = Vec::from(KeyJob::ALL.map(|job| (vec![job.key(&prefs.keys).to_owned()], job.name())));
    for (keys, does) in fixed {
        let free = keys.iter().filter(|key| KeyJob::of(key, &prefs.keys).is_none()).map(Hotkey::to_string);
        match rows.iter_mut().find(|(_, listed)| *listed == does) {
            Some((names, _)) => names.extend(free),
            None => rows.push((free.collect(), does)),
        }
    }
    rows.retain(|(names, _)| !names.is_empty());
    entries(phrase!("help-keys"), rows.into_iter().map(|(names, does)| (verbatim(names.join("  ")), does)))
}

fn figures() -> Element {
    let rows = [
        (verbatim("3BV"), phrase!("help-bbbv")),
        (phrase!("efficiency"), phrase!("help-ioe")),
        (verbatim("ZiNi"), phrase!("help-zini")),
        (verbatim("NF"), phrase!("help-nf")),
    ];
    entries(phrase!("help-figures"), rows).with_children([text(phrase!("help-ranked"), TextStyle::Body)])
}

fn draw(
    device: Res<Device>,
    list: Res<KeyList>,
    prefs: Res<Prefs>,
    mut pictures: TilePictures,
    mut sheet: Sheet,
) {
    let pointers = if device.prefers_touch { [touch(), mouse()] } else { [mouse(), touch()] };
    let body = [column(10.0, rules(&mut pictures))]
        .into_iter()
        .chain(pointers)
        .chain([keys(&list, &prefs), figures()]);
    sheet.show(phrase!("help"), body, None);
}
