//! The rules, and every control.

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::assets::Ink;
use crate::game::ui::{Element, Type, column, labels, row, section, text};
use crate::locale::{Phrase, phrase};

/// Each is the messages `help-NAME` for the input and `help-NAME-does` for its effect.
const MOUSE: [&str; 5] = ["left", "right", "chord", "wheel", "drag"];
const TOUCH: [&str; 4] = ["tap", "hold", "swap", "pinch"];
/// Keys are called the same in every language.
const KEYS: [(&str, &str); 15] = [
    ("← ↑ → ↓", "help-arrows"),
    ("Space, Enter", "help-tap-does"),
    ("F", "help-right-does"),
    ("R", "help-read"),
    ("J", "help-jump"),
    ("H", "hint"),
    ("O", "odds"),
    ("Ctrl+Z", "undo"),
    ("F2, N", "new-game"),
    ("P", "help-pause"),
    ("+  -  0", "help-zoom"),
    ("Tab, Shift+Tab", "help-tab"),
    ("PgUp, PgDn", "help-page"),
    ("Esc", "help-escape"),
    ("F1", "help"),
];

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Help, draw);
}

fn entry(input: Phrase, effect: Phrase) -> Element {
    let input =
        column(0.0, [text(input, Type::Label)]).ink(Ink::Accent).rigid().style(|node| node.width = px(124));
    row(10.0, [input, text(effect, Type::Body).grow()]).style(|node| node.align_items = AlignItems::Start)
}

fn draw(mut sheet: Sheet) {
    let named = |name: &str| entry(phrase!(format!("help-{name}")), phrase!(format!("help-{name}-does")));
    let body = [
        section(
            "help-rules",
            ["help-goal", "help-numbers", "help-chords", "help-ranked"].map(|rule| text(rule, Type::Body)),
        ),
        section("help-mouse", MOUSE.map(named)),
        section("help-touch", TOUCH.map(named)),
        section("help-keys", KEYS.map(|(keys, effect)| entry(labels::verbatim(keys), effect.into()))),
        section("help-figures", ["bbbv", "ioe", "nf"].map(named)),
    ];
    sheet.show("help", body, None);
}
