//! Who gets a key: the focused control, then a control on top that has it, then the sheet, then a shortcut.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::input_focus::FocusCause;
use bevy::input_focus::tab_navigation::{NavAction, TabNavigation, TabNavigationError};
use bevy::prelude::*;

use super::control::{Adjustment, ControlKind, Effect, Signal};
use super::focus::Focus;
use super::pointer::bounds;
use super::scroll::Scroller;
use crate::game::runtime::{GameKey, platform};
use crate::locale::{Phrase, phrase};

// These were chosen by trial.
/// How far Page Up and Page Down scroll, in UI pixels.
const PAGE: f32 = 240.0;
/// How far an arrow key scrolls a sheet that is all text.
const LINE: f32 = PAGE / 4.0;
/// With Shift, an arrow key moves a slider this many steps.
const LONG_STRIDE: i32 = 10;

/// A sheet with no more tab stops than its Back and Close buttons is all text.
const WAYS_OUT: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>()
        .init_resource::<KeyList>()
        .describe_keys(&[Hotkey::Named(Key::Tab)], phrase!("help-tab"))
        .describe_keys(&[Key::PageUp, Key::PageDown].map(Hotkey::Named), phrase!("help-page"));
}

/// A key, as the keyboard's layout has it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hotkey {
    Named(Key),
    /// In lower case.
    Char(char),
    /// With Ctrl, or Command on a Mac.
    Ctrl(char),
}

impl Hotkey {
    pub const ESCAPE: Self = Self::Named(Key::Escape);
    pub const SPACE: Self = Self::Named(Key::Space);
    pub const ENTER: Self = Self::Named(Key::Enter);
}

/// Keys are called the same in every language.
impl std::fmt::Display for Hotkey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Char(letter) => write!(f, "{}", letter.to_ascii_uppercase()),
            Self::Ctrl(letter) => write!(f, "Ctrl+{}", letter.to_ascii_uppercase()),
            Self::Named(Key::ArrowLeft) => f.write_str("←"),
            Self::Named(Key::ArrowUp) => f.write_str("↑"),
            Self::Named(Key::ArrowRight) => f.write_str("→"),
            Self::Named(Key::ArrowDown) => f.write_str("↓"),
            Self::Named(Key::Escape) => f.write_str("Esc"),
            Self::Named(key) => write!(f, "{key:?}"),
        }
    }
}

/// What each key does, for Help.
#[derive(Resource, Default)]
pub(crate) struct KeyList(pub Vec<(Vec<Hotkey>, Phrase)>);

#[derive(Clone, Debug)]
pub(crate) struct KeyPress {
    pub key: Hotkey,
    pub shift: bool,
    /// The key is being held down.
    pub repeat: bool,
}

/// A key that works on the main screen whether or not a button for it is showing.
pub(crate) struct Shortcut {
    keys: Vec<Hotkey>,
    effect: Effect,
    /// Set for a shortcut of the plain game, which works only where it is listed.
    game_key: Option<GameKey>,
    repeats: bool,
    in_sheets: bool,
}

impl Shortcut {
    /// A shortcut by which any of `keys` triggers `event`. It works in every activity (a game, a lesson, a
    /// replay and so on), so it must be harmless in all of them.
    pub fn new(keys: impl Into<Vec<Hotkey>>, event: impl Signal) -> Self {
        Self {
            keys: keys.into(),
            effect: Effect::of(event),
            game_key: None,
            repeats: false,
            in_sheets: false,
        }
    }

    /// A shortcut that works only in the activities that list `game_key`.
    pub fn of_game(game_key: GameKey, keys: impl Into<Vec<Hotkey>>, event: impl Signal) -> Self {
        Self { game_key: Some(game_key), ..Self::new(keys, event) }
    }

    /// Has it act again and again while its key is held.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn also_in_sheets(self) -> Self {
        Self { in_sheets: true, ..self }
    }
}

#[derive(Resource, Default)]
struct Shortcuts(Vec<Shortcut>);

pub(crate) trait ShortcutsExt {
    /// Adds a shortcut, and lists it in Help with what it `does`.
    fn add_shortcut(&mut self, shortcut: Shortcut, does: Phrase) -> &mut Self;

    /// Lists keys that are handled some other way. Those that do the same share a line.
    fn describe_keys(&mut self, keys: &[Hotkey], does: Phrase) -> &mut Self;
}

impl ShortcutsExt for App {
    fn add_shortcut(&mut self, shortcut: Shortcut, does: Phrase) -> &mut Self {
        self.describe_keys(&shortcut.keys, does);
        self.world_mut().resource_mut::<Shortcuts>().0.push(shortcut);
        self
    }

    fn describe_keys(&mut self, keys: &[Hotkey], does: Phrase) -> &mut Self {
        let list = &mut self.world_mut().resource_mut::<KeyList>().into_inner().0;
        match list.iter_mut().find(|(_, listed)| *listed == does) {
            Some((listed, _)) => listed.extend_from_slice(keys),
            None => list.push((keys.to_vec(), does)),
        }
        self
    }
}

/// What the keyboard can do to the UI.
#[derive(SystemParam)]
pub(crate) struct UiKeys<'w, 's> {
    focus: Focus<'w, 's>,
    tabs: TabNavigation<'w, 's>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    shortcuts: Res<'w, Shortcuts>,
    scroller: Scroller<'w, 's>,
    commands: Commands<'w, 's>,
}

impl UiKeys<'_, '_> {
    /// Whether the focus is on the content, and not on a control or a sheet.
    pub fn rests_on_content(&self) -> bool {
        self.focus.sheet().is_none() && self.focus.control().is_none()
    }

    /// Takes the focus from any control on the main screen. An open sheet keeps it.
    pub fn return_focus_to_content(&mut self) {
        if self.focus.sheet().is_none() {
            self.focus.move_to(None, FocusCause::Navigated);
        }
    }

    /// Offers a key press to the UI, and returns whether the UI took it. If not, it belongs to the board.
    ///
    /// These are tried in turn: the focused control, a control with this hotkey, moving the focus or
    /// scrolling, and the shortcuts. `game_keys` lists the game's shortcuts that are allowed now. An open
    /// sheet (a dialog) takes every key, so that none reaches the board behind it.
    pub fn take(&mut self, press: &KeyPress, game_keys: &[GameKey]) -> bool {
        self.focus.visible.0 = true;
        let in_sheet = self.focus.sheet().is_some();
        self.work_focused_control(press)
            || self.press_control_with_key(press)
            || self.move_focus_or_scroll(press, in_sheet)
            || self.use_shortcut(press, in_sheet, game_keys)
            || in_sheet
    }

    /// Applies a key to the focused control. Enter or Space presses a button, Left or Right steps a slider or
    /// a number field, and digits and Backspace edit a number field. Returns whether the control took the
    /// key.
    fn work_focused_control(&mut self, press: &KeyPress) -> bool {
        let Some(control) = self.focus.control().cloned() else { return false };
        if control.is_button() {
            let is_pressed = [Hotkey::ENTER, Hotkey::SPACE].contains(&press.key);
            if is_pressed && (!press.repeat || control.kind == ControlKind::RepeatingButton) {
                control.press(&mut self.commands);
            }
            return is_pressed;
        }
        let stride = if press.shift { LONG_STRIDE } else { 1 };
        let how = match (&press.key, &control.kind) {
            (Hotkey::Named(Key::ArrowLeft), _) => Adjustment::Step(-stride),
            (Hotkey::Named(Key::ArrowRight), _) => Adjustment::Step(stride),
            (Hotkey::Named(Key::Backspace), ControlKind::NumberField(current)) => {
                Adjustment::Set(current.value / 10)
            }
            (Hotkey::Char(typed @ '0'..='9'), ControlKind::NumberField(current)) => {
                // The first digit that is typed replaces the value.
                let before = if self.focus.is_typing() { current.value } else { 0 };
                Adjustment::Set(super::keypad::with_digit(before, *typed as u32 - '0' as u32))
            }
            _ => return false,
        };
        self.focus.set_typing(matches!(how, Adjustment::Set(_)));
        control.adjust(how, &mut self.commands);
        true
    }

    /// Presses the control that has this key as its hotkey, or the last such control if there are several.
    /// Returns whether there is one, even if it is disabled and so does nothing.
    fn press_control_with_key(&mut self, press: &KeyPress) -> bool {
        let mut found = None;
        for (_, control) in self.focus.reachable() {
            for (key, effect) in &control.keys {
                if *key == press.key {
                    found = Some((control, effect));
                }
            }
        }
        let Some((control, effect)) = found else { return false };
        if control.enabled && (!press.repeat || control.kind == ControlKind::RepeatingButton) {
            effect.as_ref().unwrap_or(&control.effect).trigger(None, &mut self.commands);
        }
        true
    }

    /// Handles Tab, Esc, the arrows and the page keys, which move the focus or scroll the open sheet (a
    /// dialog). `in_sheet` says whether one is open. Returns whether the key was used up.
    fn move_focus_or_scroll(&mut self, press: &KeyPress, in_sheet: bool) -> bool {
        let Hotkey::Named(key) = &press.key else { return false };
        // A sheet with nothing to focus but its Back and Close buttons is all text, so the arrows scroll it.
        let is_all_text = self.focus.reachable().filter(|(_, control)| control.tab_stop).count() <= WAYS_OUT;
        let in_grid = in_sheet && self.focus.control().is_some_and(|control| control.in_grid);
        match key {
            Key::Tab if press.shift => self.step_focus(NavAction::Previous, in_sheet),
            Key::Tab => self.step_focus(NavAction::Next, in_sheet),
            Key::ArrowDown if in_sheet && is_all_text => self.scroller.scroll_by(LINE),
            Key::ArrowUp if in_sheet && is_all_text => self.scroller.scroll_by(-LINE),
            Key::ArrowDown if in_grid => self.step_row(Vec2::Y),
            Key::ArrowUp if in_grid => self.step_row(Vec2::NEG_Y),
            Key::ArrowDown | Key::ArrowRight if in_sheet => self.step_focus(NavAction::Next, in_sheet),
            Key::ArrowUp | Key::ArrowLeft if in_sheet => self.step_focus(NavAction::Previous, in_sheet),
            Key::PageDown if in_sheet => self.scroller.scroll_by(PAGE),
            Key::PageUp if in_sheet => self.scroller.scroll_by(-PAGE),
            Key::Escape if self.focus.control().is_some() => self.focus.move_to(None, FocusCause::Navigated),
            Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight => {
                // On the main screen, arrows always belong to the content.
                self.focus.move_to(None, FocusCause::Navigated);
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Moves the focus to the nearest control that lies in `direction`, which is up or down. It leaves a grid
    /// only from its first or last row, since a footer may be nearer than a row that is scrolled out of sight.
    fn step_row(&mut self, direction: Vec2) {
        let rect_of = |entity| self.places.get(entity).ok().map(|(node, place)| bounds(node, place));
        let Some(here) = self.focus.input.get().and_then(rect_of) else { return };
        let mut candidates = Vec::new();
        for (entity, control) in self.focus.reachable() {
            let Some(rect) = rect_of(entity) else { continue };
            let way = rect.center() - here.center();
            if control.tab_stop && control.enabled && way.dot(direction) > here.height() / 2.0 {
                candidates.push((entity, control.in_grid, way.length() as u32));
            }
        }
        let nearest = candidates.into_iter().min_by_key(|&(_, in_grid, distance)| (!in_grid, distance));
        if let Some((entity, ..)) = nearest {
            self.focus.move_to(Some(entity), FocusCause::Navigated);
        }
    }

    /// Moves the focus to the next or the previous control that Tab can stop on. `in_sheet` says whether a
    /// sheet (a dialog) is open, in which case the focus stays inside it.
    fn step_focus(&mut self, direction: NavAction, in_sheet: bool) {
        let forward = matches!(direction, NavAction::Next);
        let found = match self.focus.sheet() {
            Some(sheet) if self.focus.control().is_none() => self.tabs.initialize(sheet, direction),
            _ => self.tabs.navigate(&self.focus.input, direction),
        };
        let next = match found {
            Ok(next) => next,
            Err(TabNavigationError::NoTabGroupForCurrentFocus { new_focus, .. }) => new_focus,
            Err(_) => return,
        };
        // The board (`content`) is Tab's first stop, so going on to it, or back from it, wraps round.
        let stop_at_wrap = if forward { Some(next) } else { self.focus.input.get() };
        let wraps_round = !in_sheet && stop_at_wrap == self.focus.content();
        // In a browser, the focus then leaves the game for the rest of the page.
        if wraps_round && platform::pass_focus_on(forward) {
            self.focus.move_to(None, FocusCause::Navigated);
        } else {
            self.focus.move_to(Some(next), FocusCause::Navigated);
        }
    }

    /// Triggers the shortcut for this key, and returns whether there is one that works now.
    ///
    /// While a sheet (a dialog) is open, only shortcuts marked `in_sheets` work. A shortcut with a
    /// `game_key`, such as undo, works only if `game_keys` allows it. Holding the key down repeats only those
    /// marked `repeats`.
    fn use_shortcut(&mut self, press: &KeyPress, in_sheet: bool, game_keys: &[GameKey]) -> bool {
        let is_match = |shortcut: &&Shortcut| {
            shortcut.keys.contains(&press.key)
                && (shortcut.in_sheets || !in_sheet)
                && shortcut.game_key.is_none_or(|key| game_keys.contains(&key))
        };
        let Some(shortcut) = self.shortcuts.0.iter().find(is_match) else { return false };
        if shortcut.repeats || !press.repeat {
            shortcut.effect.trigger(None, &mut self.commands);
        }
        true
    }
}
