//! Every setting, applied as it is changed.

mod keys;
mod language;
mod own_theme;
mod theme;

use std::ops::RangeInclusive;

use bevy::prelude::*;

pub(super) use own_theme::{Adopt, Made};
#[cfg(not(target_arch = "wasm32"))]
pub(super) use own_theme::{OpenFolder, controls as folder_buttons};
pub(super) use theme::OfferThemeButtons;

use super::menu;
use crate::game::runtime::{Alarm, Device, Phase, Prefs, SystemLook};
use crate::game::ui::*;
use crate::game::view::Viewport;
use crate::locale::{Phrase, phrase};
use crate::store::Settings;

screen!(pub(super) SETTINGS);
screen!(PLAYING);
slot!(
    /// Sections to go at the top.
    SECTIONS
);
slot!(
    /// Buttons to go under the list of themes.
    pub(super) THEME_BUTTONS
);

/// How far one press moves a setting that is a percentage, and the long press. Chosen by eye.
const PERCENT_STEP: u32 = 10;
const LONG_PRESS_STEP_MS: u32 = 50;

/// Sets up the two Settings sheets (general, and for play), their switches and sliders, and the menu's row
/// that opens them.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, own_theme::plugin, language::plugin, keys::plugin))
        .init_resource::<DraggedScale>()
        .add_observer(toggle)
        .add_observer(fix_tile_size)
        .add_observer(adjust)
        .add_systems(Update, apply_dragged_scale.run_if(nothing_is_held).in_set(Phase::React));
    menu::add_rows(app, offer);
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
    HideTimer,
    TurnBoards,
    ReducedMotion,
    Sound,
}

impl Toggle {
    /// Returns the field of `settings` that this switch controls. If reduced motion has never been set, it is
    /// first filled in from the system's preference, `look`.
    fn field<'a>(self, settings: &'a mut Settings, look: &SystemLook) -> &'a mut bool {
        match self {
            Self::LeftClickChords => &mut settings.left_click_chords,
            Self::QuestionMarks => &mut settings.question_marks,
            Self::AutoFlag => &mut settings.auto_flag,
            Self::NoFlags => &mut settings.no_flags,
            Self::FlagsByNumber => &mut settings.flags_by_number,
            Self::DimFinished => &mut settings.dim_finished,
            Self::Counters => &mut settings.speed_figures,
            Self::HideTimer => &mut settings.hide_timer,
            Self::TurnBoards => &mut settings.turn_boards,
            Self::ReducedMotion => settings.reduced_motion.get_or_insert(look.reduced_motion),
            Self::Sound => &mut settings.sound,
        }
    }
}

/// Holds the tiles at their present size, or lets them follow the window again.
#[derive(Event, Clone, Debug, PartialEq)]
struct FixTileSize;

/// The UI scale that is being dragged to. It takes effect when the drag ends, since scaling the UI would
/// move the slider under the pointer.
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
    /// Returns the field of `settings` that this slider controls, the range of its values, and how far one
    /// press moves it.
    fn field<'a>(
        self,
        settings: &'a mut Settings,
        window: &Window,
    ) -> (&'a mut u32, RangeInclusive<u32>, u32) {
        match self {
            Self::Volume => (&mut settings.volume_percent, Settings::VOLUME_PERCENT, PERCENT_STEP),
            Self::UiScale => {
                let (least, most) = Settings::UI_SCALE_PERCENT.into_inner();
                // The range ends at the largest text that the window can give, rounded down to whole steps.
                let scale = WindowLayout::fitting_scale(window.size(), most as f32 / 100.0).max(1.0);
                let largest = (100.0 * scale * TextScale::LARGEST).round() as u32;
                let largest = most.min(largest - largest % PERCENT_STEP);
                (&mut settings.ui_scale_percent, least..=largest, PERCENT_STEP)
            }
            Self::TileSize => (settings.tile_size.get_or_insert(0), Settings::TILE_SIZE, 1),
            Self::LongPress => (&mut settings.long_press_ms, Settings::LONG_PRESS_MS, LONG_PRESS_STEP_MS),
        }
    }

    /// Builds the slider for this setting, showing its present value with its unit.
    fn element(self, label: Phrase, settings: &mut Settings, window: &Window) -> Element {
        let (&mut value, range, _) = self.field(settings, window);
        let value = value.min(*range.end());
        let words = match self {
            Self::LongPress => phrase!("milliseconds", value = value),
            Self::TileSize => phrase!("pixels", value = value),
            Self::Volume | Self::UiScale => phrase!("percent", value = value),
        };
        gauge(self, label, RangeValue { value, range, words })
    }
}

fn offer(mut slots: Slots) {
    let row = link(Icon::Settings, phrase!("settings"), Some(phrase!("settings-note")), Show(SETTINGS));
    slots.offer_ranked(menu::MORE, Rank(30), row);
}

fn toggle(toggle: On<Toggle>, look: Res<SystemLook>, mut prefs: ResMut<Prefs>) {
    let is_on = toggle.field(&mut prefs, &look);
    *is_on = !*is_on;
}

/// Toggles the fixed tile size. Switching it on holds the tiles at their present size on screen, and
/// switching it off lets them follow the window again.
fn fix_tile_size(
    _: On<FixTileSize>,
    window: Single<&Window>,
    viewport: Res<Viewport>,
    mut prefs: ResMut<Prefs>,
) {
    if prefs.tile_size.is_some() {
        prefs.tile_size = None;
    } else {
        let (least, most) = Settings::TILE_SIZE.into_inner();
        let present_size = viewport.logical_tile(&window) as u32;
        prefs.tile_size = Some(present_size.clamp(least, most));
    }
}

/// Changes a numeric setting from a drag of its slider, a step or a typed value. A drag of the UI scale is
/// only noted for now, since scaling the UI would move the slider under the pointer.
fn adjust(
    adjust: On<Adjust<Gauge>>,
    window: Single<&Window>,
    mut dragged: ResMut<DraggedScale>,
    mut prefs: ResMut<Prefs>,
) {
    let (value, range, step) = adjust.what.field(&mut prefs, &window);
    let (least, most) = range.into_inner();
    let wanted = match adjust.how {
        // `to.x` runs from 0 to 1 along the slider. The value is rounded to a whole number of steps.
        Adjustment::Drag { to, .. } => least + (to.x * ((most - least) / step) as f32).round() as u32 * step,
        Adjustment::Step(by) => most.min(*value).saturating_add_signed(by * step as i32),
        Adjustment::Set(wanted) => wanted,
    };
    match (adjust.what, adjust.how) {
        (Gauge::UiScale, Adjustment::Drag { .. }) => dragged.0 = Some(wanted),
        _ => *value = wanted.clamp(least, most),
    }
}

/// Applies the UI scale that the player dragged its slider to, and asks for a frame to show it. This runs
/// only once the slider is let go, since rescaling during the drag would move the slider under the pointer.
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

/// Makes the controls that show the settings.
struct Controls<'a> {
    /// A copy, since `Toggle::field` and `Gauge::field` fill in a value that is not set.
    settings: Settings,
    look: &'a SystemLook,
    window: &'a Window,
}

impl Controls<'_> {
    fn switch(&mut self, toggle: Toggle, label: Phrase) -> Element {
        switch(label, *toggle.field(&mut self.settings, self.look), toggle)
    }

    fn gauge(&mut self, gauge: Gauge, label: Phrase) -> Element {
        gauge.element(label, &mut self.settings, self.window)
    }

    /// Builds the section of Settings with the UI scale, reduced motion, sound and volume.
    fn comfort_section(&mut self) -> Element {
        let switches = [
            self.switch(Toggle::ReducedMotion, phrase!("reduced-motion")),
            self.switch(Toggle::Sound, phrase!("sound")),
        ];
        let parts = [
            self.gauge(Gauge::UiScale, phrase!("ui-scale")),
            column(0.0, switches),
            self.gauge(Gauge::Volume, phrase!("volume")),
        ];
        section(phrase!("settings-comfort"), parts)
    }

    /// Builds the section of Settings for how the board looks. The switch that turns boards sideways appears
    /// only on a touch screen or in an upright window, and the tile size's slider only while that size is
    /// fixed.
    fn board_section(&mut self, device: &Device) -> Element {
        let mut rows = vec![
            self.switch(Toggle::HideTimer, phrase!("hide-timer")),
            self.switch(Toggle::Counters, phrase!("counters")),
            self.switch(Toggle::DimFinished, phrase!("dim-finished")),
        ];
        if device.has_touch || self.window.height() > self.window.width() {
            rows.push(self.switch(Toggle::TurnBoards, phrase!("turn-boards")));
        }
        let has_fixed_tiles = self.settings.tile_size.is_some();
        rows.push(switch(phrase!("fixed-tiles"), has_fixed_tiles, FixTileSize));
        if has_fixed_tiles {
            rows.push(self.gauge(Gauge::TileSize, phrase!("tile-size")));
        }
        section(phrase!("settings-board"), [column(0.0, rows)])
    }

    /// Builds the section of Settings for flags. While playing without flags is on, the other switches are
    /// disabled.
    fn flags_section(&mut self) -> Element {
        let uses_flags = !self.settings.no_flags;
        let rows = [
            self.switch(Toggle::NoFlags, phrase!("no-flags")),
            self.switch(Toggle::FlagsByNumber, phrase!("flags-by-number")).enabled(uses_flags),
            self.switch(Toggle::AutoFlag, phrase!("auto-flag")).enabled(uses_flags),
            self.switch(Toggle::QuestionMarks, phrase!("question-marks")).enabled(uses_flags),
        ];
        section(phrase!("settings-flags"), [column(0.0, rows)])
    }

    /// Builds the section of Settings for the mouse, touch and keyboard. It has only the rows for the kinds
    /// of input that this device seems to have.
    fn input_section(&mut self, device: &Device) -> Element {
        let mut rows = Vec::new();
        if device.has_mouse() {
            rows.push(self.switch(Toggle::LeftClickChords, phrase!("left-click-chords")));
        }
        if device.has_touch {
            rows.push(self.gauge(Gauge::LongPress, phrase!("long-press")));
        }
        if device.may_have_keyboard() {
            rows.push(link(Icon::Settings, phrase!("keys-change"), None, Show(keys::KEYS)));
        }
        section(phrase!("settings-controls"), [column(4.0, rows)])
    }
}

/// Draws the Settings sheet. From the top, it has a link to the settings for play, the sections that other
/// plugins supply (theme and language), and the controls for UI scale, motion and sound.
fn draw(
    prefs: Res<Prefs>,
    window: Single<&Window>,
    dragged: Res<DraggedScale>,
    look: Res<SystemLook>,
    mut slots: Slots,
    mut sheet: Sheet,
) {
    let mut controls = Controls { settings: prefs.0.clone(), look: &look, window: &window };
    // While the UI scale is being dragged, show the dragged value, which has not been applied yet.
    if let Some(scale) = dragged.0 {
        controls.settings.ui_scale_percent = scale;
    }
    let playing =
        link(Icon::Bolt, phrase!("settings-play"), Some(phrase!("settings-play-note")), Show(PLAYING));
    let mut body = vec![playing];
    body.extend(slots.take(SECTIONS));
    body.push(controls.comfort_section());
    let footer = None;
    sheet.show(phrase!("settings"), body, footer);
}

/// Draws the page of Settings that affects play. Its three sections are for the board, flags and input.
fn draw_playing(
    prefs: Res<Prefs>,
    window: Single<&Window>,
    device: Res<Device>,
    look: Res<SystemLook>,
    mut sheet: Sheet,
) {
    let mut controls = Controls { settings: prefs.0.clone(), look: &look, window: &window };
    let body = [controls.board_section(&device), controls.flags_section(), controls.input_section(&device)];
    let footer = None;
    sheet.show(phrase!("settings-play"), body, footer);
}
