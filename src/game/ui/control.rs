//! A control, and the event that it stands for.
//!
//! Each feature defines its own event types, so a control keeps its event behind a trait object: an [`Effect`].

use std::any::Any;
use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::prelude::*;

use super::Hotkey;
use crate::locale::Phrase;

/// An event that a button or a key can stand for.
pub(crate) trait Signal: for<'a> Event<Trigger<'a>: Default> + Clone + PartialEq + Debug {}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone + PartialEq + Debug> Signal for E {}

/// The player has changed a slider, a stepper or a number field. `what` says which one.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Adjust<T: Send + Sync + 'static> {
    pub what: T,
    pub how: Adjustment,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Adjustment {
    Drag {
        /// How far across and down the control the pointer is, from 0 to 1.
        to: Vec2,
        /// This is the first event of the drag.
        grab: bool,
        /// The control's size, in UI pixels.
        size: Vec2,
    },
    /// So many steps up, or down if it is negative.
    Step(i32),
    /// Typed, so it may be out of range.
    Set(u32),
}

/// A control or a shortcut has acted, so what is on screen may be about to change.
#[derive(Resource, Default)]
pub(crate) struct UiActed {
    pub in_this_frame: bool,
}

/// Triggers `event` as a control would, so that the next input waits for the screen that results.
pub(crate) fn press(event: impl Signal, commands: &mut Commands) {
    Effect::of(event).trigger(None, commands);
}

/// An event whose type has been erased.
trait Erased: Any + Debug + Send + Sync {
    fn trigger(&self, how: Option<Adjustment>, commands: &mut Commands);
    fn equals(&self, other: &dyn Erased) -> bool;
}

/// A button's event, which is triggered as it is.
#[derive(Debug, PartialEq)]
struct Pressed<E>(E);

impl<E: Signal> Erased for Pressed<E> {
    fn trigger(&self, _: Option<Adjustment>, commands: &mut Commands) {
        commands.trigger(self.0.clone());
    }

    fn equals(&self, other: &dyn Erased) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }
}

/// The `what` of a slider or a field, which is triggered inside an [`Adjust`].
#[derive(Debug, PartialEq)]
struct Adjusted<T>(T);

impl<T: Clone + PartialEq + Debug + Send + Sync + 'static> Erased for Adjusted<T> {
    fn trigger(&self, how: Option<Adjustment>, commands: &mut Commands) {
        if let Some(how) = how {
            commands.trigger(Adjust { what: self.0.clone(), how });
        }
    }

    fn equals(&self, other: &dyn Erased) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }
}

/// What a control does. This also identifies it: a control with an equal effect in the next frame is taken
/// to be the same control, and keeps the focus.
#[derive(Clone, Debug)]
pub(crate) struct Effect(Arc<dyn Erased>);

impl Effect {
    pub(super) fn of(event: impl Signal) -> Self {
        Self(Arc::new(Pressed(event)))
    }

    pub(super) fn adjusting<T: Clone + PartialEq + Debug + Send + Sync + 'static>(what: T) -> Self {
        Self(Arc::new(Adjusted(what)))
    }

    /// Triggers the event of a control or a shortcut. `how` is the change to a slider or a number field, and
    /// is `None` for a plain press.
    pub(super) fn trigger(&self, how: Option<Adjustment>, commands: &mut Commands) {
        // The event may change the screen, so `UiActed` makes later input wait until that has been rebuilt. A
        // drag needs no such wait, because it stays with its control whatever else changes.
        if !matches!(how, Some(Adjustment::Drag { .. })) {
            commands.insert_resource(UiActed { in_this_frame: true });
        }
        self.0.trigger(how, commands);
    }
}

impl PartialEq for Effect {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

/// The value of a slider or a number field, and its limits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RangeValue {
    pub value: u32,
    pub range: RangeInclusive<u32>,
    /// The value as it is shown, and as a screen reader says it.
    pub words: Phrase,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ControlKind {
    Button,
    /// Acts again and again while it is held.
    RepeatingButton,
    /// Dragged, or stepped with the arrow keys.
    Slider(RangeValue),
    /// Typed into, or stepped.
    NumberField(RangeValue),
    /// Dragged in both directions, and out of the keyboard's way: a scroll bar or a map.
    Pad,
}

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub kind: ControlKind,
    pub effect: Effect,
    /// What a screen reader calls it.
    pub name: Phrase,
    pub enabled: bool,
    pub tab_stop: bool,
    /// Keys and screen readers have another way to do the same, and should not meet this one.
    pub pointer_only: bool,
    /// Up and Down move the focus from it to the row above or below, and not to the control before or after.
    pub in_grid: bool,
    /// For a switch or a choice, whether it is on.
    pub on: Option<bool>,
    /// Keys that press it while it is on top, each with any effect that it has in place of the usual one.
    pub keys: Vec<(Hotkey, Option<Effect>)>,
}

impl Control {
    /// An enabled control that has no keys. A `Pad` (a scroll bar or the minimap) is for the pointer only, so
    /// Tab and screen readers pass over it.
    pub(super) fn new(kind: ControlKind, effect: Effect, name: Phrase) -> Self {
        let pointer_only = kind == ControlKind::Pad;
        Self {
            tab_stop: !pointer_only,
            pointer_only,
            kind,
            effect,
            name,
            enabled: true,
            in_grid: false,
            on: None,
            keys: Vec::new(),
        }
    }

    pub fn is_button(&self) -> bool {
        matches!(self.kind, ControlKind::Button | ControlKind::RepeatingButton)
    }

    /// The value and the limits of a slider or a number field. Any other control has none.
    pub(super) fn range_value(&self) -> Option<&RangeValue> {
        match &self.kind {
            ControlKind::Slider(current) | ControlKind::NumberField(current) => Some(current),
            _ => None,
        }
    }

    pub(super) fn press(&self, commands: &mut Commands) {
        if self.enabled && self.is_button() {
            self.effect.trigger(None, commands);
        }
    }

    pub(super) fn adjust(&self, how: Adjustment, commands: &mut Commands) {
        if self.enabled && !self.is_button() {
            self.effect.trigger(Some(how), commands);
        }
    }
}
