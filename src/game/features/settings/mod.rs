//! Every setting, applied as it is changed.

mod keys;
mod language;
mod own_theme;
mod theme;

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::menu;
use crate::game::runtime::{Alarm, Device, InputKind, Phase, Prefs, SystemLook};
use crate::game::ui::*;
use crate::game::view::Viewport;
use crate::locale::{Phrase, phrase};
use crate::store::Settings;

screen!(SETTINGS);
screen!(PLAYING);
slot!(
    /// Sections to go at the top.
    SECTIONS
);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, own_theme::plugin, language::plugin, keys::plugin))
        .init_resource::<DraggedScale>()
        .add_observer(toggle)
        .add_observer(fix_tile_size)
        .add_observer(adjust)
        .add_systems(Update, apply_dragged_scale.run_if(nothing_is_held).in_set(Phase::React));
    menu::add_rows(app, |mut slots: Slots| {
        slots.offer_ranked(
            menu::MORE,
            Rank(30),
            link(Icon::Settings, phrase!("settings"), Some(phrase!("settings-note")), Show(SETTINGS)),
        )
    });
    add_sheet(app, SETTINGS, draw);
    add_sheet(app, PLAYING, draw_playing);
}

/// A setting that is on or off. As an event, it flips that.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Toggle {
    LeftClickChords,
    QuestionMarks,
    AutoFlag,
    NoFlags,
    FlagsByNumber,
    DimFinished,
    Counters,
    TurnBoards,
    ReducedMotion,
    Sound,
}

impl Toggle {
    fn field<'a>(self, settings: &'a mut Settings, look: &SystemLook) -> &'a mut bool {
        match self {
            Self::LeftClickChords => &mut settings.left_click_chords,
            Self::QuestionMarks => &mut settings.question_marks,
            Self::AutoFlag => &mut settings.auto_flag,
            Self::NoFlags => &mut settings.no_flags,
            Self::FlagsByNumber => &mut settings.flags_by_number,
            Self::DimFinished => &mut settings.dim_finished,
            Self::Counters => &mut settings.speed_figures,
            Self::TurnBoards => &mut settings.turn_boards,
            Self::ReducedMotion => settings.reduced_motion.get_or_insert(look.reduced_motion),
            Self::Sound => &mut settings.sound,
        }
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
struct FixTileSize;

/// Scaling the UI would move its slider under the pointer, so a drag takes effect when it ends.
#[derive(Resource, Default)]
struct DraggedScale(Option<u32>);

/// A setting that is a number.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Gauge {
    Volume,
    UiScale,
    LongPress,
    TileSize,
}

impl Gauge {
    /// Its place in the settings, its range and its step.
    fn field<'a>(
        self,
        settings: &'a mut Settings,
        window: &Window,
    ) -> (&'a mut u32, RangeInclusive<u32>, u32) {
        match self {
            Self::Volume => (&mut settings.volume_percent, Settings::VOLUME_PERCENT, 10),
            Self::UiScale => {
                let (least, most) = Settings::UI_SCALE_PERCENT.into_inner();
                let fitting =
                    (WindowLayout::fitting_scale(window.size(), most as f32 / 100.0) * 10.0) as u32 * 10;
                (&mut settings.ui_scale_percent, least..=fitting.max(least), 10)
            }
            Self::TileSize => (settings.tile_size.get_or_insert(0), Settings::TILE_SIZE, 1),
            Self::LongPress => (&mut settings.long_press_ms, Settings::LONG_PRESS_MS, 50),
        }
    }

    fn element(self, label: Phrase, settings: &mut Settings, window: &Window) -> Element {
        let (&mut value, range, _) = self.field(settings, window);
        let value = value.min(*range.end());
        let words = match self {
            Self::LongPress => phrase!("milliseconds", value = value),
            Self::TileSize => phrase!("pixels", value = value),
            Self::Volume | Self::UiScale => phrase!("percent", value = value),
        };
        gauge(self, label, Reading { value, range, words })
    }
}

fn toggle(toggle: On<Toggle>, look: Res<SystemLook>, mut prefs: ResMut<Prefs>) {
    *toggle.field(&mut prefs, &look) ^= true;
}

fn fix_tile_size(
    _: On<FixTileSize>,
    window: Single<&Window>,
    viewport: Res<Viewport>,
    mut prefs: ResMut<Prefs>,
) {
    let (least, most) = Settings::TILE_SIZE.into_inner();
    prefs.tile_size = prefs.tile_size.xor(Some((viewport.logical_tile(&window) as u32).clamp(least, most)));
}

fn adjust(
    adjust: On<Adjust<Gauge>>,
    window: Single<&Window>,
    mut dragged: ResMut<DraggedScale>,
    mut prefs: ResMut<Prefs>,
) {
    let (value, range, step) = adjust.what.field(&mut prefs, &window);
    let (least, most) = range.into_inner();
    let wanted = match adjust.how {
        Adjustment::Drag { to, .. } => least + (to.x * ((most - least) / step) as f32).round() as u32 * step,
        Adjustment::Step(by) => most.min(*value).saturating_add_signed(by * step as i32),
        Adjustment::Set(wanted) => wanted,
    };
    match (adjust.what, adjust.how) {
        (Gauge::UiScale, Adjustment::Drag { .. }) => dragged.0 = Some(wanted),
        _ => *value = wanted.clamp(least, most),
    }
}

fn apply_dragged_scale(
    mut dragged: ResMut<DraggedScale>,
    mut prefs: ResMut<Prefs>,
    mut alarm: ResMut<Alarm>,
) {
    if let Some(scale) = dragged.0.take() {
        prefs.ui_scale_percent = scale;
        alarm.now();
    }
}

fn has_mouse(device: &Device) -> bool {
    !device.prefers_touch || device.in_use == InputKind::Mouse
}

fn draw(
    prefs: Res<Prefs>,
    window: Single<&Window>,
    dragged: Res<DraggedScale>,
    look: Res<SystemLook>,
    mut slots: Slots,
    mut sheet: Sheet,
) {
    let settings =
        &mut Settings { ui_scale_percent: dragged.0.unwrap_or(prefs.ui_scale_percent), ..prefs.0.clone() };
    let mut switch = |toggle: Toggle, label| switch(label, *toggle.field(settings, &look), toggle);
    let switches =
        [switch(Toggle::ReducedMotion, phrase!("reduced-motion")), switch(Toggle::Sound, phrase!("sound"))];
    let comfort = [
        Gauge::UiScale.element(phrase!("ui-scale"), settings, &window),
        column(0.0, switches),
        Gauge::Volume.element(phrase!("volume"), settings, &window),
    ];
    let playing =
        link(Icon::Bolt, phrase!("settings-play"), Some(phrase!("settings-play-note")), Show(PLAYING));
    let body = [playing]
        .into_iter()
        .chain(slots.take(SECTIONS))
        .chain([section(phrase!("settings-comfort"), comfort)]);
    sheet.show(phrase!("settings"), body, None);
}

fn draw_playing(
    prefs: Res<Prefs>,
    window: Single<&Window>,
    device: Res<Device>,
    look: Res<SystemLook>,
    mut sheet: Sheet,
) {
    let settings = &mut prefs.0.clone();
    let mut toggle = |toggle: Toggle, label| switch(label, *toggle.field(settings, &look), toggle);
    let board = [
        Some(toggle(Toggle::Counters, phrase!("counters"))),
        Some(toggle(Toggle::DimFinished, phrase!("dim-finished"))),
        (device.has_touch || window.height() > window.width())
            .then(|| toggle(Toggle::TurnBoards, phrase!("turn-boards"))),
        Some(switch(phrase!("fixed-tiles"), prefs.tile_size.is_some(), FixTileSize)),
    ];
    let flags = [
        toggle(Toggle::NoFlags, phrase!("no-flags")),
        toggle(Toggle::FlagsByNumber, phrase!("flags-by-number")).enabled(!prefs.no_flags),
        toggle(Toggle::AutoFlag, phrase!("auto-flag")).enabled(!prefs.no_flags),
        toggle(Toggle::QuestionMarks, phrase!("question-marks")).enabled(!prefs.no_flags),
    ];
    let controls = [
        has_mouse(&device).then(|| toggle(Toggle::LeftClickChords, phrase!("left-click-chords"))),
        device.has_touch.then(|| Gauge::LongPress.element(phrase!("long-press"), settings, &window)),
        (!device.prefers_touch || device.in_use != InputKind::Touch)
            .then(|| link(Icon::Settings, phrase!("keys-change"), None, Show(keys::KEYS))),
    ];
    let tile_size = prefs.tile_size.map(|_| Gauge::TileSize.element(phrase!("tile-size"), settings, &window));
    let body = [
        section(phrase!("settings-board"), [column(0.0, board.into_iter().flatten().chain(tile_size))]),
        section(phrase!("settings-flags"), [column(0.0, flags)]),
        section(phrase!("settings-controls"), [column(4.0, controls.into_iter().flatten())]),
    ];
    sheet.show(phrase!("settings-play"), body, None);
}
