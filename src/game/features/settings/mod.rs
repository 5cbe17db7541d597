//! Every setting, applied as it is changed.

mod language;
mod own_theme;
mod theme;

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::menu;
use crate::game::runtime::{Device, InputKind, Prefs, SystemLook};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use crate::store::Settings;

screen!(SETTINGS);
slot!(
    /// Sections to go at the top.
    SECTIONS
);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, own_theme::plugin, language::plugin))
        .add_observer(toggle)
        .add_observer(adjust);
    menu::add_rows(app, |mut slots: Slots| {
        slots.offer(
            menu::MORE,
            link(Icon::Settings, phrase!("settings"), Some(phrase!("settings-note")), Show(SETTINGS)),
        )
    });
    add_sheet(app, SETTINGS, draw);
}

/// A setting that is on or off. As an event, it flips that.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Toggle {
    LeftClickChords,
    QuestionMarks,
    AutoFlag,
    ReducedMotion,
    Sound,
}

impl Toggle {
    fn field<'a>(self, settings: &'a mut Settings, look: &SystemLook) -> &'a mut bool {
        match self {
            Self::LeftClickChords => &mut settings.left_click_chords,
            Self::QuestionMarks => &mut settings.question_marks,
            Self::AutoFlag => &mut settings.auto_flag,
            Self::ReducedMotion => settings.reduced_motion.get_or_insert(look.reduced_motion),
            Self::Sound => &mut settings.sound,
        }
    }
}

/// A setting that is a number.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Gauge {
    Volume,
    UiScale,
    LongPress,
}

impl Gauge {
    /// Its place in the settings, its range and its step.
    fn field(self, settings: &mut Settings) -> (&mut u32, RangeInclusive<u32>, u32) {
        match self {
            Self::Volume => (&mut settings.volume_percent, Settings::VOLUME_PERCENT, 10),
            Self::UiScale => (&mut settings.ui_scale_percent, Settings::UI_SCALE_PERCENT, 10),
            Self::LongPress => (&mut settings.long_press_ms, Settings::LONG_PRESS_MS, 50),
        }
    }

    fn element(self, label: Phrase, settings: &mut Settings) -> Element {
        let (&mut value, range, _) = self.field(settings);
        let words = match self {
            Self::LongPress => phrase!("milliseconds", value = value),
            Self::Volume | Self::UiScale => phrase!("percent", value = value),
        };
        gauge(self, label, Reading { value, range, words })
    }
}

fn toggle(toggle: On<Toggle>, look: Res<SystemLook>, mut prefs: ResMut<Prefs>) {
    *toggle.field(&mut prefs, &look) ^= true;
}

fn adjust(adjust: On<Adjust<Gauge>>, mut prefs: ResMut<Prefs>) {
    let (value, range, step) = adjust.what.field(&mut prefs);
    let (least, most) = range.into_inner();
    let wanted = match adjust.how {
        // Scaling the UI moves this slider under the pointer, so it takes a press but no drag.
        Adjustment::Drag { grab: false, .. } if adjust.what == Gauge::UiScale => return,
        Adjustment::Drag { to, .. } => least + (to.x * ((most - least) / step) as f32).round() as u32 * step,
        Adjustment::Step(by) => value.saturating_add_signed(by * step as i32),
        Adjustment::Set(wanted) => wanted,
    };
    *value = wanted.clamp(least, most);
}

fn draw(prefs: Res<Prefs>, device: Res<Device>, look: Res<SystemLook>, mut slots: Slots, mut sheet: Sheet) {
    let (settings, has_mouse) =
        (&mut prefs.0.clone(), !device.prefers_touch || device.in_use == InputKind::Mouse);
    let mut switch = |toggle: Toggle, label| switch(label, *toggle.field(settings, &look), toggle);
    let play = [
        has_mouse.then(|| switch(Toggle::LeftClickChords, phrase!("left-click-chords"))),
        Some(switch(Toggle::QuestionMarks, phrase!("question-marks"))),
        Some(switch(Toggle::AutoFlag, phrase!("auto-flag"))),
    ];
    let comfort =
        [switch(Toggle::ReducedMotion, phrase!("reduced-motion")), switch(Toggle::Sound, phrase!("sound"))];
    let long_press = device.has_touch.then(|| Gauge::LongPress.element(phrase!("long-press"), settings));
    let play = [column(0.0, play.into_iter().flatten())].into_iter().chain(long_press);
    let comfort = [
        Gauge::UiScale.element(phrase!("ui-scale"), settings),
        column(0.0, comfort),
        Gauge::Volume.element(phrase!("volume"), settings),
    ];
    let own = [section(phrase!("settings-play"), play), section(phrase!("settings-comfort"), comfort)];
    sheet.show(phrase!("settings"), slots.take(SECTIONS).into_iter().chain(own), None);
}
