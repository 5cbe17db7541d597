//! The card beside a level: what to do, a mistake, or the result.
//!
//! Each is a few lines with at most one button beside them, so that it fits the dock's usual height and the
//! board stays still.

use bevy::prelude::*;

use super::opening::StartOver;
use super::playing::{PlayingLevel, Prompt, WhyRefused};
use super::sending::{self, SendLevel};
use super::{names, worlds};
use crate::game::assets::Ink;
use crate::game::runtime::Prefs;
use crate::game::ui::*;
use crate::levels::{LevelId, LogicLevel};
use crate::locale::{Phrase, phrase};
use crate::store::{LevelMark, LevelResult};

slot!(
    /// A short line for the card of a level that has been cleared.
    pub(crate) WHEN_CLEARED
);

slot!(
    /// An icon button for that card, in place of the one that copies a link.
    pub(crate) IN_PLACE_OF_SHARE
);

/// What the player is told at the start: the idea of a world on its first level, and otherwise the rule.
pub(super) fn task(id: &LevelId) -> Phrase {
    match *id {
        LevelId::BuiltIn { world, number: 1 } => worlds::idea(world),
        _ => phrase!("level-rule"),
    }
}

pub(super) fn card(playing: &PlayingLevel, prefs: &Prefs, slots: &mut Slots, dock: &Dock) -> Element {
    if let Some(result) = &playing.result {
        let mut lines = result_lines(&playing.id, result);
        lines.extend(slots.take(WHEN_CLEARED));
        let usual = || tool(Icon::Share, sending::label(prefs), SendLevel, dock.layout.has_tall_panels());
        let share = slots.take(IN_PLACE_OF_SHARE).pop().unwrap_or_else(usual);
        let card = with_button(lines, share, dock);
        return if result.mark == LevelMark::Perfect {
            card.wash(Ink::Good).outline(Ink::Good, 1.5)
        } else {
            card
        };
    }
    match playing.prompt {
        None => dock.card(task_lines(playing)),
        Some(Prompt::Mistake { .. }) => {
            let lines = titled(phrase!("level-mistake"), Ink::Bad, phrase!("level-refused"));
            // After a lost game, too, the key for a hint asks why.
            let why = button(phrase!("why"), WhyRefused).key(Hotkey::Char('h')).primary();
            with_button(lines, why, dock).outline(Ink::Bad, 1.5)
        }
        Some(Prompt::ConfirmStartOver) => {
            let lines = titled(phrase!("lesson-again"), Ink::Accent, phrase!("level-start-over-warning"));
            with_button(lines, button(phrase!("yes"), StartOver).primary(), dock)
        }
    }
}

fn titled(title: Phrase, ink: Ink, words: Phrase) -> Vec<Element> {
    vec![text(title, TextStyle::Label).ink(ink), text(words, TextStyle::Body)]
}

/// The level's name with its world, and two lines more: the task, and a note on it.
fn task_lines(playing: &PlayingLevel) -> Vec<Element> {
    let mut title = names::name(&playing.id);
    if let Some(world) = playing.id.world() {
        title = pair(title, worlds::name(world));
    }
    let mut lines = vec![text(title, TextStyle::Label).ink(Ink::Accent)];
    let mut notes = unusual_tiles(&playing.level);
    if notes.is_empty() && playing.can_be_perfect() {
        notes.push(phrase!("level-perfect-how"));
    }
    // A second note takes the task's place, so that the card stays as low as it was.
    if notes.len() < 2 {
        lines.push(text(task(&playing.id), TextStyle::Body));
    }
    lines.extend(notes.into_iter().map(|note| text(note, TextStyle::Caption)));
    lines
}

/// Says what the unusual tiles of `level` mean. Nothing is locked, so any level may be the first to show them.
fn unusual_tiles(level: &LogicLevel) -> Vec<Phrase> {
    let mut notes = Vec::new();
    if level.layout.silent_tiles().next().is_some() {
        notes.push(phrase!("level-note-silent"));
    }
    if level.layout.grid().wraps() {
        notes.push(phrase!("level-note-wrapping"));
    }
    notes
}

fn result_lines(id: &LevelId, result: &LevelResult) -> Vec<Element> {
    let symbol = if result.mark == LevelMark::Perfect { Icon::Trophy } else { Icon::Check };
    let headline = row(6.0, [icon(symbol), text(names::mark_name(result.mark), TextStyle::Value)]);
    vec![headline.ink(Ink::Good), text(pair(names::name(id), names::tally(result)), TextStyle::Body)]
}

/// A card of `lines` with `button` on its right, or under them in a tall and narrow panel.
fn with_button(mut lines: Vec<Element>, button: Element, dock: &Dock) -> Element {
    if dock.layout.has_tall_panels() {
        lines.push(button);
        return dock.card(lines);
    }
    let words = column(3.0, lines.into_iter().map(Element::rigid));
    dock.card([row(10.0, [words.grow(), button.rigid()])])
}
