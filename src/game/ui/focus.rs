//! Working the controls by keyboard.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::Screen;
use super::controls::{Control, Kind, bounds};
use super::scroll::Scroller;
use crate::game::action::{Action, Adjustment};
use crate::game::view::Frame;

/// How far Page Up and Page Down scroll, in UI pixels.
const PAGE: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    let settle = settle_focus.in_set(FocusSettled).after(UiSystems::PostLayout).after(UiSystems::Stack);
    app.init_resource::<Focus>().init_resource::<TabOrder>().add_systems(PostUpdate, settle);
}

/// After this, the focus is final for the frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FocusSettled;

/// The controls that Tab visits.
#[derive(Resource, Default)]
pub(super) struct TabOrder(pub Vec<Entity>);

#[derive(Resource, Default)]
pub(crate) struct Focus {
    pub control: Option<Entity>,
    /// The keyboard is in use, so the focus is shown, and a new screen takes it.
    pub by_keyboard: bool,
}

/// What the keyboard can do to the UI.
#[derive(SystemParam)]
pub(crate) struct UiKeys<'w, 's> {
    controls: Query<'w, 's, &'static Control>,
    order: Res<'w, TabOrder>,
    screen: Res<'w, Screen>,
    focus: ResMut<'w, Focus>,
    scroller: Scroller<'w, 's>,
    commands: Commands<'w, 's>,
}

impl UiKeys<'_, '_> {
    /// Acts on a key press if it is meant for the UI, and says whether it was.
    pub fn take(&mut self, input: &KeyboardInput, shift: bool) -> bool {
        self.focus.by_keyboard = true;
        let focused = self.focus.control.and_then(|entity| self.controls.get(entity).ok());
        let in_sheet = *self.screen != Screen::Board;
        let dial = focused.and_then(Control::dial);
        let stride = if shift { 10 } else { 1 };
        let adjustment = match &input.logical_key {
            Key::ArrowLeft => Some(Adjustment::Step(-stride)),
            Key::ArrowRight => Some(Adjustment::Step(stride)),
            Key::Backspace => Some(Adjustment::Erase),
            Key::Character(digit) if in_sheet => digit.parse().ok().map(Adjustment::Digit),
            _ => None,
        };
        if let Some((dial, adjustment)) = dial.zip(adjustment) {
            self.commands.trigger(Action::Adjust(dial, adjustment));
            return true;
        }
        match (&input.logical_key, focused) {
            (Key::Tab, _) => self.step(!shift),
            (Key::Enter | Key::Space, Some(control)) if !input.repeat => control.activate(&mut self.commands),
            (Key::Enter | Key::Space, Some(_)) => {}
            // A sheet that is all text has only its close button to move to.
            (Key::ArrowDown, _) if in_sheet && self.order.0.len() == 1 => self.scroller.scroll_by(PAGE / 4.0),
            (Key::ArrowUp, _) if in_sheet && self.order.0.len() == 1 => self.scroller.scroll_by(-PAGE / 4.0),
            (Key::ArrowDown | Key::ArrowRight, _) if in_sheet => self.step(true),
            (Key::ArrowUp | Key::ArrowLeft, _) if in_sheet => self.step(false),
            (Key::PageDown, _) if in_sheet => self.scroller.scroll_by(PAGE),
            (Key::PageUp, _) if in_sheet => self.scroller.scroll_by(-PAGE),
            (Key::Escape, Some(_)) if !in_sheet => self.focus.control = None,
            (Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight, _) => {
                // Arrows always belong to the board.
                self.focus.control = None;
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Moves to the next or the previous control. With no sheet open, the board is a stop too.
    fn step(&mut self, forward: bool) {
        let usable = |entity: &Entity| {
            Some(*entity) == self.focus.control
                || self.controls.get(*entity).is_ok_and(|control| control.enabled)
        };
        let board = (*self.screen == Screen::Board).then_some(None);
        let mut stops: Vec<_> = self.order.0.iter().copied().filter(usable).map(Some).chain(board).collect();
        if !forward {
            stops.reverse();
        }
        // In a sheet that has no focus yet, going forward passes over the close button.
        let here = stops.iter().position(|&stop| stop == self.focus.control).or(forward.then_some(0));
        let next = here.map_or(0, |here| (here + 1) % stops.len().max(1));
        self.focus.control = stops.get(next).copied().flatten();
    }
}

/// Moves the focus with the screen, and scrolls to keep it in sight.
pub(super) fn settle_focus(
    screen: Res<Screen>,
    frame: Res<Frame>,
    order: Res<TabOrder>,
    controls: Query<(&ComputedNode, &UiGlobalTransform, Has<CalculatedClip>, &Control)>,
    mut focus: ResMut<Focus>,
    mut scroller: Scroller,
    mut scrolled_to: Local<Option<Entity>>,
    mut last_screen: Local<Screen>,
) {
    let left = std::mem::replace(&mut *last_screen, *screen);
    if screen.is_changed() || focus.control.is_some_and(|control| !order.0.contains(&control)) {
        let find = |wanted: &dyn Fn(&Control) -> bool| {
            // A sheet's first control closes it, so start from its second.
            order
                .0
                .iter()
                .skip(1)
                .find(|&&entity| controls.get(entity).is_ok_and(|(.., control)| wanted(control)))
        };
        let came_from = find(&|control| control.kind == Kind::Button(Action::Show(left)));
        let first = came_from.or(find(&|control| control.enabled)).or(order.0.first());
        focus.control = first.copied().filter(|_| focus.by_keyboard && *screen != Screen::Board);
    }
    let moved = std::mem::replace(&mut *scrolled_to, focus.control) != focus.control;
    if (moved || screen.is_changed() || frame.is_changed())
        && let Some((node, place, true, _)) = focus.control.and_then(|control| controls.get(control).ok())
    {
        scroller.bring_into_view(bounds(node, place));
    }
}
