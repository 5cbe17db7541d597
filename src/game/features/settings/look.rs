//! The theme and the language.

use bevy::prelude::*;

use super::SECTIONS;
use crate::game::assets::{Fonts, Ink, Themes};
use crate::game::runtime::Prefs;
use crate::game::ui::{Slots, choices, row, section, verbatim};
use crate::game::view::TilePictures;
use crate::locale::{Language, Phrase, phrase};
use crate::rules::Face::{self, Exploded, Flag, Hidden, Mine, Number};

const BUILT_IN_THEMES: [&str; 5] = ["default", "dark", "high-contrast", "classic", "teal"];
const PREVIEW: [Face; 8] = [Hidden, Flag, Number(1), Number(2), Number(3), Number(4), Mine, Exploded];

/// `None` follows the system.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum Choose {
    Theme(Option<String>),
    Language(Option<Language>),
}

pub(super) fn choose(choice: On<Choose>, mut prefs: ResMut<Prefs>) {
    match choice.event().clone() {
        Choose::Theme(theme) => prefs.theme = theme,
        Choose::Language(language) => prefs.language = language,
    }
}

fn theme_label(name: Option<&str>) -> Phrase {
    match name {
        None => phrase!("follow-system"),
        Some("default") => phrase!("theme-default"),
        Some("dark") => phrase!("theme-dark"),
        Some("high-contrast") => phrase!("theme-high-contrast"),
        Some("classic") => phrase!("theme-classic"),
        Some("teal") => phrase!("theme-teal"),
        Some(name) => verbatim(name),
    }
}

pub(super) fn offer(
    prefs: Res<Prefs>,
    themes: Res<Themes>,
    fonts: Res<Fonts>,
    mut pictures: TilePictures,
    mut slots: ResMut<Slots>,
) {
    let sample =
        row(0.0, [pictures.board(&PREVIEW, PREVIEW.len(), 36.0)]).centred().fill(Ink::Board).rounded(11.0);
    let added = themes.iter().map(String::as_str).filter(|name| !BUILT_IN_THEMES.contains(name));
    let names = [None].into_iter().chain(BUILT_IN_THEMES.into_iter().chain(added).map(Some));
    let options = names.map(|name| {
        (theme_label(name), prefs.theme.as_deref() == name, Choose::Theme(name.map(str::to_owned)))
    });
    slots.offer(SECTIONS, 0, section(phrase!("theme"), [sample.padded(0.0, 8.0), choices(options)]));

    let options = [None].into_iter().chain(Language::ALL.iter().copied().map(Some)).map(|language| {
        let label = match language {
            None => phrase!("follow-system"),
            Some(Language::Chinese) if !fonts.has_chinese() => phrase!("language-zh-CN-in-english"),
            Some(Language::Chinese) => phrase!("language-zh-CN"),
            Some(Language::English) => phrase!("language-en"),
        };
        (label, prefs.language == language, Choose::Language(language))
    });
    slots.offer(SECTIONS, 1, section(phrase!("language"), [choices(options)]));
}
