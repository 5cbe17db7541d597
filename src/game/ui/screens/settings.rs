//! Every setting, applied as it is changed.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{Screen, Sheet, add_screen};
use crate::game::Prefs;
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::assets::{Fonts, Ink, SystemLook, Theme, Themes};
use crate::game::ui::widgets::{choices, number_field, section, switch};
use crate::game::ui::{Element, column, labels, picture, row};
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
    app.add_observer(apply);
    add_screen(app, Screen::Settings, draw);
}

/// A numeric setting.
struct Gauge {
    dial: Dial,
    label: &'static str,
    /// The message that writes its value.
    unit: &'static str,
    field: fn(&mut Settings) -> &mut u32,
    range: RangeInclusive<u32>,
    step: u32,
}

const VOLUME: Gauge = Gauge {
    dial: Dial::Volume,
    label: "volume",
    unit: "percent",
    field: |settings| &mut settings.volume_percent,
    range: Settings::VOLUME_PERCENT,
    step: 10,
};
const UI_SCALE: Gauge = Gauge {
    dial: Dial::UiScale,
    label: "ui-scale",
    unit: "percent",
    field: |settings| &mut settings.ui_scale_percent,
    range: Settings::UI_SCALE_PERCENT,
    step: 10,
};
const LONG_PRESS: Gauge = Gauge {
    dial: Dial::LongPress,
    label: "long-press",
    unit: "milliseconds",
    field: |settings| &mut settings.long_press_ms,
    range: Settings::LONG_PRESS_MS,
    step: 50,
};

impl Gauge {
    fn adjust(self, settings: &mut Settings, adjustment: Adjustment) {
        let (least, most) = self.range.into_inner();
        let value = (self.field)(settings);
        *value = match adjustment {
            // Scaling the UI moves this slider under the pointer, so it takes a press but no drag.
            Adjustment::Drag { grab: false, .. } if self.dial == Dial::UiScale => return,
            Adjustment::Drag { to, .. } => {
                least + (to.x * ((most - least) / self.step) as f32).round() as u32 * self.step
            }
            Adjustment::Step(by) => value.saturating_add_signed(by * self.step as i32).clamp(least, most),
            Adjustment::Digit(_) | Adjustment::Erase => return,
        };
    }

    fn element(self, settings: &Settings) -> Element {
        let (least, most) = self.range.into_inner();
        let value = *(self.field)(&mut settings.clone());
        let share = value.saturating_sub(least) as f32 / (most - least) as f32;
        number_field(self.dial, self.label, phrase!(self.unit, value = value), share)
    }
}

fn apply(action: On<Action>, mut prefs: ResMut<Prefs>) {
    let mut settings = prefs.0.clone();
    match *action.event() {
        Action::Apply(ref chosen) => settings.clone_from(chosen),
        Action::Adjust(Dial::Volume, adjustment) => VOLUME.adjust(&mut settings, adjustment),
        Action::Adjust(Dial::UiScale, adjustment) => UI_SCALE.adjust(&mut settings, adjustment),
        Action::Adjust(Dial::LongPress, adjustment) => LONG_PRESS.adjust(&mut settings, adjustment),
        _ => return,
    }
    prefs.set_if_neq(Prefs(settings));
}

/// The action that makes one change to `settings`.
fn changing(settings: &Settings, change: impl FnOnce(&mut Settings)) -> Action {
    let mut changed = settings.clone();
    change(&mut changed);
    Action::Apply(Box::new(changed))
}

fn toggle(settings: &Settings, label: &'static str, field: fn(&mut Settings) -> &mut bool) -> Element {
    let on = *field(&mut settings.clone());
    switch(label, on, changing(settings, |settings| *field(settings) = !on))
}

fn draw(
    prefs: Res<Prefs>,
    look: Res<SystemLook>,
    themes: Res<Themes>,
    theme: Res<Theme>,
    fonts: Res<Fonts>,
    frame: Res<Frame>,
    mut images: ResMut<Assets<Image>>,
    mut preview: Local<Vec<Handle<Image>>>,
    mut sheet: Sheet,
) {
    if theme.is_changed() || frame.is_changed() {
        let tiles: Vec<_> = theme.tiles((PREVIEW_TILE * frame.scale).round() as u32).collect();
        let chosen = PREVIEW.iter().filter_map(|face| tiles.get(face.index()));
        *preview = chosen.map(|tile| images.add(tile.clone().into_image())).collect();
    }
    let body = [
        theme_section(&prefs, &themes, &preview),
        language_section(&prefs, &fonts),
        play_section(&prefs),
        comfort_section(&prefs, &look),
    ];
    sheet.show("settings", body, None);
}

fn theme_section(settings: &Settings, themes: &Themes, preview: &[Handle<Image>]) -> Element {
    let sample = row(0.0, preview.iter().map(|tile| picture(tile.clone(), Vec2::splat(PREVIEW_TILE))));
    let added = themes.iter().map(String::as_str).filter(|name| !BUILT_IN_THEMES.contains(name));
    let names = [None].into_iter().chain(BUILT_IN_THEMES.into_iter().chain(added).map(Some));
    let options = names.map(|name| {
        let choose = changing(settings, |settings| settings.theme = name.map(str::to_owned));
        (theme_label(name), settings.theme.as_deref() == name, choose)
    });
    section("theme", [sample.centred().fill(Ink::Board).rounded(11.0).padded(0.0, 8.0), choices(options)])
}

fn language_section(settings: &Settings, fonts: &Fonts) -> Element {
    let options = [None].into_iter().chain(Language::ALL.iter().copied().map(Some)).map(|language| {
        let label = match language {
            None => phrase!("follow-system"),
            Some(Language::Chinese) if !fonts.has_chinese() => phrase!("language-zh-CN-in-english"),
            Some(language) => phrase!(format!("language-{}", language.tag())),
        };
        (label, settings.language == language, changing(settings, |settings| settings.language = language))
    });
    section("language", [choices(options)])
}

fn play_section(settings: &Settings) -> Element {
    let switches = [
        toggle(settings, "left-click-chords", |settings| &mut settings.left_click_chords),
        toggle(settings, "question-marks", |settings| &mut settings.question_marks),
        toggle(settings, "auto-flag", |settings| &mut settings.auto_flag),
    ];
    section("settings-play", [column(0.0, switches), LONG_PRESS.element(settings)])
}

fn comfort_section(settings: &Settings, look: &SystemLook) -> Element {
    let still = settings.reduced_motion.unwrap_or(look.reduced_motion);
    let switches = [
        switch(
            "reduced-motion",
            still,
            changing(settings, |settings| settings.reduced_motion = Some(!still)),
        ),
        toggle(settings, "sound", |settings| &mut settings.sound),
    ];
    section("settings-comfort", [UI_SCALE.element(settings), column(0.0, switches), VOLUME.element(settings)])
}

fn theme_label(name: Option<&str>) -> Phrase {
    match name {
        None => phrase!("follow-system"),
        Some(name) if BUILT_IN_THEMES.contains(&name) => phrase!(format!("theme-{name}")),
        Some(name) => labels::verbatim(name),
    }
}
