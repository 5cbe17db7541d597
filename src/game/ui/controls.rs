//! Pressing, dragging and focusing controls, and how they look meanwhile.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::ui::{UiStack, UiSystems};

use super::Screen;
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::assets::{Ink, Theme};
use crate::game::input::Mouse;
use crate::game::window::Alarm;
use crate::locale::Phrase;

/// How far Page Up and Page Down scroll, in UI pixels.
const PAGE: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().init_resource::<Held>().init_resource::<TabOrder>().add_systems(
        PostUpdate,
        (settle_focus, show_states)
            .chain()
            .in_set(FocusSettled)
            .after(UiSystems::PostLayout)
            .after(UiSystems::Stack),
    );
}

/// After this, the focus is final for the frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FocusSettled;

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub action: Action,
    /// What a screen reader calls it.
    pub name: Phrase,
    pub enabled: bool,
    pub tab_stop: bool,
    /// For a switch or a choice, whether it is on.
    pub on: Option<bool>,
}

impl Control {
    pub fn new(action: Action, name: Phrase) -> Self {
        Self { action, name, enabled: true, tab_stop: true, on: None }
    }

    pub fn dial(&self) -> Option<Dial> {
        match self.action {
            Action::Adjust(dial, Adjustment::Step(0)) => Some(dial),
            _ => None,
        }
    }
}

/// The pointer does not reach what is behind this node.
#[derive(Component)]
pub(super) struct Solid;

/// A control's fill when it is neither hovered nor pressed.
#[derive(Component)]
pub(super) struct RestingColour(pub Color);

/// The controls that Tab visits.
#[derive(Resource, Default)]
pub(super) struct TabOrder(pub Vec<Entity>);

#[derive(Resource, Default)]
pub(crate) struct Focus {
    pub control: Option<Entity>,
    /// The keyboard is in use, so the focus is shown, and a new screen takes it.
    by_keyboard: bool,
}

/// The control that a press landed on.
#[derive(Resource, Default)]
struct Held(Option<Entity>);

/// A node's rectangle, in physical pixels.
pub(crate) fn bounds(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(place.translation, node.size())
}

#[derive(SystemParam)]
struct Picker<'w, 's> {
    stack: Res<'w, UiStack>,
    solids: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
        With<Solid>,
    >,
}

impl Picker<'_, '_> {
    fn pick(&self, at: Vec2) -> Option<Entity> {
        self.stack.uinodes.iter().rev().copied().find(|&entity| {
            self.solids.get(entity).is_ok_and(|(node, place, clip)| {
                let rect = bounds(node, place);
                at.cmpge(rect.min).all()
                    && at.cmplt(rect.max).all()
                    && clip.is_none_or(|clip| clip.clip.contains(at))
            })
        })
    }
}

/// The part of the open sheet that scrolls.
#[derive(SystemParam)]
pub(super) struct Scroller<'w, 's> {
    windows: Query<
        'w,
        's,
        (
            &'static Node,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static Children,
            &'static mut ScrollPosition,
        ),
    >,
    contents: Query<'w, 's, &'static ComputedNode>,
    alarm: ResMut<'w, Alarm>,
}

impl Scroller<'_, '_> {
    /// The share of the content that is above the view, and the share that is in it.
    pub fn shares(&self) -> Option<(f32, f32)> {
        let (_, node, _, children, position) =
            self.windows.iter().find(|(node, ..)| node.overflow.y == OverflowAxis::Scroll)?;
        let whole = self.contents.get(*children.first()?).ok()?.size().y;
        (whole > node.size().y + 1.0)
            .then(|| (position.y / node.inverse_scale_factor() / whole, node.size().y / whole))
    }

    /// Scrolls by the UI pixels that `distance` gives for the view's rectangle and scale.
    fn scroll(&mut self, distance: impl Fn(Rect, f32) -> f32) {
        let hidden = self.shares().map_or(0.0, |(_, shown)| 1.0 / shown - 1.0);
        for (_, node, place, _, mut position) in
            self.windows.iter_mut().filter(|(node, ..)| node.overflow.y == OverflowAxis::Scroll)
        {
            let most = hidden * node.size().y * node.inverse_scale_factor();
            let wanted =
                (position.y + distance(bounds(node, place), node.inverse_scale_factor())).min(most).max(0.0);
            if wanted != position.y {
                position.y = wanted;
                self.alarm.now();
            }
        }
    }
}

/// What a mouse or a finger can do to the UI. Places are in physical pixels.
#[derive(SystemParam)]
pub(crate) struct UiPointer<'w, 's> {
    picker: Picker<'w, 's>,
    controls: Query<'w, 's, (&'static Control, &'static ComputedNode, &'static UiGlobalTransform)>,
    held: ResMut<'w, Held>,
    focus: ResMut<'w, Focus>,
    scroller: Scroller<'w, 's>,
    commands: Commands<'w, 's>,
}

impl UiPointer<'_, '_> {
    pub fn covers(&self, at: Vec2) -> bool {
        self.picker.pick(at).is_some()
    }

    pub fn press(&mut self, at: Vec2) {
        self.held.0 = self
            .picker
            .pick(at)
            .filter(|&entity| self.controls.get(entity).is_ok_and(|(control, ..)| control.enabled));
        // A dial keeps the focus, so that a number can be typed into it.
        let typed_into =
            |entity: &Entity| self.controls.get(*entity).is_ok_and(|(control, ..)| control.tab_stop);
        *self.focus = Focus {
            control: self.held.0.filter(|_| self.holds_dial()).filter(typed_into),
            by_keyboard: false,
        };
        self.turn_dial(at, true);
    }

    pub fn drag(&mut self, at: Vec2) {
        self.turn_dial(at, false);
    }

    pub fn holds_dial(&self) -> bool {
        self.held
            .0
            .and_then(|entity| self.controls.get(entity).ok())
            .is_some_and(|(control, ..)| control.dial().is_some())
    }

    fn turn_dial(&mut self, at: Vec2, grab: bool) {
        if let Some((control, node, place)) = self.held.0.and_then(|entity| self.controls.get(entity).ok())
            && let Some(dial) = control.dial()
        {
            let rect = bounds(node, place);
            let to = ((at - rect.min) / rect.size().max(Vec2::ONE)).clamp(Vec2::ZERO, Vec2::ONE);
            self.commands.trigger(Action::Adjust(dial, Adjustment::Drag { to, grab }));
        }
    }

    /// Activates the held control, if the release is over it too.
    pub fn release(&mut self, at: Option<Vec2>) {
        let clicked = self.held.0.take().filter(|&held| at.and_then(|at| self.picker.pick(at)) == Some(held));
        if let Some((control, ..)) = clicked.and_then(|entity| self.controls.get(entity).ok())
            && control.dial().is_none()
        {
            self.commands.trigger(control.action.clone());
        }
    }

    pub fn drop_focus(&mut self) {
        *self.focus = Focus::default();
    }

    pub fn scroll(&mut self, distance: f32) {
        self.scroller.scroll(|_, _| distance);
    }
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
        let (in_sheet, dial) = (*self.screen != Screen::Board, focused.and_then(Control::dial));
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
            (Key::Enter | Key::Space, Some(control)) if control.enabled && !input.repeat => {
                self.commands.trigger(control.action.clone())
            }
            (Key::Enter | Key::Space, Some(_)) => {}
            // A sheet that is all text has only its close button to move to.
            (Key::ArrowDown, _) if in_sheet && self.order.0.len() == 1 => {
                self.scroller.scroll(|_, _| PAGE / 4.0)
            }
            (Key::ArrowUp, _) if in_sheet && self.order.0.len() == 1 => {
                self.scroller.scroll(|_, _| -PAGE / 4.0)
            }
            (Key::ArrowDown | Key::ArrowRight, _) if in_sheet => self.step(true),
            (Key::ArrowUp | Key::ArrowLeft, _) if in_sheet => self.step(false),
            (Key::PageDown, _) if in_sheet => self.scroller.scroll(|_, _| PAGE),
            (Key::PageUp, _) if in_sheet => self.scroller.scroll(|_, _| -PAGE),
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
        let next = stops
            .iter()
            .position(|&stop| stop == self.focus.control)
            .map_or(0, |here| (here + 1) % stops.len());
        self.focus.control = stops.get(next).copied().flatten();
    }
}

/// Moves the focus with the screen, and scrolls to keep it in sight.
pub(super) fn settle_focus(
    screen: Res<Screen>,
    order: Res<TabOrder>,
    controls: Query<(&ComputedNode, &UiGlobalTransform, Has<CalculatedClip>, &Control)>,
    mut focus: ResMut<Focus>,
    mut scroller: Scroller,
    mut scrolled_to: Local<Option<Entity>>,
) {
    if screen.is_changed() {
        scroller.scroll(|_, _| f32::MIN);
    }
    if screen.is_changed() || focus.control.is_some_and(|control| !order.0.contains(&control)) {
        // A sheet's first control closes it, so start from its second.
        let usable = |entity: &&Entity| controls.get(**entity).is_ok_and(|(.., control)| control.enabled);
        let first = order.0.iter().skip(1).find(usable).or(order.0.first()).copied();
        focus.control = first.filter(|_| focus.by_keyboard && *screen != Screen::Board);
    }
    if std::mem::replace(&mut *scrolled_to, focus.control) != focus.control
        && let Some((node, place, true, _)) = focus.control.and_then(|control| controls.get(control).ok())
    {
        let control = bounds(node, place).inflate(40.0 / node.inverse_scale_factor());
        scroller.scroll(|sheet, to_ui| {
            ((control.max.y - sheet.max.y).max(0.0) + (control.min.y - sheet.min.y).min(0.0)) * to_ui
        });
    }
}

fn show_states(
    picker: Picker,
    (mouse, held, focus, theme): (Res<Mouse>, Res<Held>, Res<Focus>, Res<Theme>),
    mut controls: Query<(Entity, &Control, &RestingColour, &mut BackgroundColor)>,
    mut commands: Commands,
    mut outlined: Local<Option<Entity>>,
) {
    let (hovered, text) = (mouse.at.and_then(|at| picker.pick(at)), theme.palette.get(Ink::Text));
    for (entity, control, resting, mut fill) in &mut controls {
        let emphasis = match Some(entity) {
            _ if !control.enabled || control.dial().is_some() => 0.0,
            this if this == held.0 => 0.2,
            this if this == hovered => 0.09,
            _ => 0.0,
        };
        // The dimmed backdrop of a sheet is a control too, but should not light up.
        let opaque = resting.0.is_fully_opaque();
        fill.set_if_neq(BackgroundColor(if opaque {
            resting.0.to_srgba().mix(&text.to_srgba(), emphasis).into()
        } else {
            resting.0
        }));
    }
    let wanted = focus.control.filter(|_| focus.by_keyboard);
    if *outlined != wanted || theme.is_changed() {
        if let Some(old) = std::mem::replace(&mut *outlined, wanted) {
            commands.entity(old).try_remove::<Outline>().try_insert(ZIndex(0));
        }
        if let Some(new) = wanted {
            commands.entity(new).try_insert((Outline::new(px(2), px(2), text), ZIndex(1)));
            commands.write_message(bevy::window::RequestRedraw);
        }
    }
}
