//! Every setting, applied as it is changed.

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::Prefs;
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::assets::{Fonts, Ink, SystemLook, Theme, Themes};
use crate::game::ui::widgets::{choices, number_field, section, switch};
use crate::game::ui::{column, labels, picture, row};
use crate::game::view::Frame;
use crate::locale::{Language, Phrase, phrase};
use crate::rules::Face;
use crate::store::Settings;

const BUILT_IN_THEMES: [&str; 5] = ["default", "dark", "high-contrast", "classic", "teal"];
const PREVIEW: [Face; 8] = [
    Face::Hidden,
    Face::Flag,
    Face::Number(1),
    Face::Number(2),
    Face::Number(3),
    Face::Number(4),
    Face::Mine,
    Face::Exploded,
];
const PREVIEW_TILE: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(adjust);
    add_screen(app, Screen::Settings, draw);
}

/// A numeric setting: where it is kept, its range, and its step.
fn scale(settings: &mut Settings, dial: Dial) -> Option<(&mut u32, (u32, u32), u32)> {
    match dial {
        Dial::Volume => Some((&mut settings.volume_percent, Settings::VOLUME_PERCENT, 10)),
        Dial::UiScale => Some((&mut settings.ui_scale_percent, Settings::UI_SCALE_PERCENT, 10)),
        Dial::LongPress => Some((&mut settings.long_press_ms, Settings::LONG_PRESS_MS, 50)),
        _ => None,
    }
}

fn adjust(action: On<Action>, mut prefs: ResMut<Prefs>) {
    let Action::Adjust(dial, adjustment) = *action.event() else { return };
    let mut settings = prefs.0.clone();
    let Some((value, (least, most), step)) = scale(&mut settings, dial) else { return };
    *value = match adjustment {
        // Scaling the UI moves this slider under the pointer, so it takes a press but no drag.
        Adjustment::Drag { grab: false, .. } if dial == Dial::UiScale => return,
        Adjustment::Drag { to, .. } => least + (to.x * ((most - least) / step) as f32).round() as u32 * step,
        Adjustment::Step(by) => value.saturating_add_signed(by * step as i32).clamp(least, most),
        Adjustment::Digit(_) | Adjustment::Erase => return,
    };
    prefs.set_if_neq(Prefs(settings));
}

fn draw(
    (prefs, look, themes, theme, fonts): (Res<Prefs>, Res<SystemLook>, Res<Themes>, Res<Theme>, Res<Fonts>),
    frame: Res<Frame>,
    mut images: ResMut<Assets<Image>>,
    mut preview: Local<Vec<Handle<Image>>>,
    mut sheet: Sheet,
) {
    let with = |change: &dyn Fn(&mut Settings)| {
        let mut settings = prefs.0.clone();
        change(&mut settings);
        Action::Apply(Box::new(settings))
    };
    let toggle = |label: &'static str, field: fn(&mut Settings) -> &mut bool| {
        let on = *field(&mut prefs.0.clone());
        switch(label, on, with(&|settings| *field(settings) = !on))
    };
    let number = |dial, label: &'static str, unit: &'static str| {
        let (value, (least, most)) =
            scale(&mut prefs.0.clone(), dial).map(|(value, range, _)| (*value, range)).unwrap_or_default();
        number_field(
            dial,
            label,
            phrase!(unit, value = value),
            value.saturating_sub(least) as f32 / (most - least) as f32,
        )
    };

    if theme.is_changed() || frame.is_changed() {
        let tiles: Vec<_> = theme.tiles((PREVIEW_TILE * frame.scale).round() as u32).collect();
        *preview = PREVIEW
            .iter()
            .filter_map(|face| Some(images.add(tiles.get(face.index())?.clone().into_image())))
            .collect();
    }
    let sample = row(0.0, preview.iter().map(|tile| picture(tile.clone(), Vec2::splat(PREVIEW_TILE))));
    let added = themes.iter().map(String::as_str).filter(|name| !BUILT_IN_THEMES.contains(name));
    let theme_choices =
        [None].into_iter().chain(BUILT_IN_THEMES.into_iter().chain(added).map(Some)).map(|name| {
            (
                theme_label(name),
                prefs.theme.as_deref() == name,
                with(&|settings| settings.theme = name.map(str::to_owned)),
            )
        });
    let languages = [None].into_iter().chain(Language::ALL.iter().copied().map(Some)).map(|language| {
        let label = match language {
            None => phrase!("follow-system"),
            Some(Language::Chinese) if !fonts.has_chinese() => phrase!("language-zh-CN-in-english"),
            Some(language) => phrase!(format!("language-{}", language.tag())),
        };
        (label, prefs.language == language, with(&|settings| settings.language = language))
    });
    let still = prefs.reduced_motion.unwrap_or(look.reduced_motion);

    let body = [
        section(
            "theme",
            [sample.centred().fill(Ink::Board).rounded(11.0).padded(0.0, 8.0), choices(theme_choices)],
        ),
        section("language", [choices(languages)]),
        section(
            "settings-play",
            [
                column(
                    0.0,
                    [
                        toggle("left-click-chords", |settings| &mut settings.left_click_chords),
                        toggle("question-marks", |settings| &mut settings.question_marks),
                        toggle("auto-flag", |settings| &mut settings.auto_flag),
                    ],
                ),
                number(Dial::LongPress, "long-press", "milliseconds"),
            ],
        ),
        section(
            "settings-comfort",
            [
                number(Dial::UiScale, "ui-scale", "percent"),
                column(
                    0.0,
                    [
                        switch(
                            "reduced-motion",
                            still,
                            with(&|settings| settings.reduced_motion = Some(!still)),
                        ),
                        toggle("sound", |settings| &mut settings.sound),
                    ],
                ),
                number(Dial::Volume, "volume", "percent"),
            ],
        ),
    ];
    sheet.show("settings", body, None);
}

fn theme_label(name: Option<&str>) -> Phrase {
    match name {
        None => phrase!("follow-system"),
        Some(name) if BUILT_IN_THEMES.contains(&name) => phrase!(format!("theme-{name}")),
        Some(name) => labels::verbatim(name),
    }
}
