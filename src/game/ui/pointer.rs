//! Pressing and dragging controls, and how they look meanwhile.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiStack;

use super::control::{Adjustment, Control, ControlKind, Effect, UiActed};
use super::focus::{Focus, FocusSettled};
use super::keypad::OpenKeypad;
use super::scroll::Scroller;
use crate::game::assets::{Ink, Theme};
use crate::game::runtime::{Alarm, Phase, WallClock};

// These were chosen by trial.
/// How long a button is held before it starts to repeat, and the time between repeats after that.
const FIRST_REPEAT: Duration = Duration::from_millis(450);
const NEXT_REPEAT: Duration = Duration::from_millis(70);
/// How much of the text's colour is mixed into a button that is hovered, and into one that is pressed.
const HOVERED_EMPHASIS: f32 = 0.07;
const PRESSED_EMPHASIS: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>()
        .init_resource::<Hover>()
        .init_resource::<UiActed>()
        .add_systems(PreUpdate, repeat_held_button.after(Phase::Input).before(Phase::Play))
        .add_systems(PostUpdate, show_states.after(FocusSettled));
}

/// Where the mouse is, in physical pixels, while it is in the window.
#[derive(Resource, Default)]
pub(crate) struct Hover(pub Option<Vec2>);

/// The pointer does not reach what is behind this node.
#[derive(Component)]
pub(super) struct Solid;

/// A control's fill when it is neither hovered nor pressed.
#[derive(Component)]
pub(super) struct RestingColour(pub Color);

/// The control that a press landed on.
#[derive(Resource, Default)]
pub(crate) struct Held(Option<Hold>);

pub(crate) fn nothing_is_held(held: Res<Held>) -> bool {
    held.0.is_none()
}

struct Hold {
    entity: Entity,
    next_repeat: Duration,
    /// It has been dragged or has repeated, so the release has nothing left to do.
    has_acted: bool,
}

/// A node's rectangle, in physical pixels.
pub(crate) fn bounds(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(place.translation, node.size())
}

/// Finds the UI node at a place.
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
    /// Each node that stops the pointer, and the part of it that shows, from front to back.
    fn front_to_back(&self) -> impl Iterator<Item = (Entity, Rect)> {
        self.stack.uinodes.iter().rev().filter_map(|&entity| {
            let (node, place, clip) = self.solids.get(entity).ok()?;
            let rect = bounds(node, place);
            Some((entity, clip.map_or(rect, |clip| rect.intersect(clip.clip))))
        })
    }

    fn pick(&self, at: Vec2) -> Option<Entity> {
        self.front_to_back().find(|&(_, rect)| has_pixel(rect, at)).map(|(entity, _)| entity)
    }
}

/// Unlike `Rect::contains`, it leaves the right and bottom edges to the neighbours.
fn has_pixel(rect: Rect, at: Vec2) -> bool {
    at.cmpge(rect.min).all() && at.cmplt(rect.max).all()
}

/// Where the panels and controls were at one moment, from front to back.
pub(crate) struct HitMap(Vec<HitArea>);

pub(crate) struct HitArea {
    rect: Rect,
    /// What the control does, by which it can be known again. A panel has `None`.
    pub effect: Option<Effect>,
}

impl HitMap {
    pub fn hit(&self, at: Vec2) -> Option<&HitArea> {
        self.0.iter().find(|area| has_pixel(area.rect, at))
    }
}

/// What a mouse or a finger can do to the UI. Places are in physical pixels.
#[derive(SystemParam)]
pub(crate) struct UiPointer<'w, 's> {
    picker: Picker<'w, 's>,
    controls: Query<'w, 's, (&'static Control, &'static ComputedNode, &'static UiGlobalTransform)>,
    clock: Res<'w, WallClock>,
    held: ResMut<'w, Held>,
    focus: Focus<'w, 's>,
    scroller: Scroller<'w, 's>,
    commands: Commands<'w, 's>,
}

impl UiPointer<'_, '_> {
    /// Whether a panel or a control is at a place, so that the content is not.
    pub fn covers(&self, at: Vec2) -> bool {
        self.picker.pick(at).is_some()
    }

    /// A snapshot of where every panel and control is now, from front to back, with the event that each
    /// control triggers.
    pub fn hit_map(&self) -> HitMap {
        let area = |(entity, rect): (Entity, Rect)| {
            let effect = self.control(entity).map(|control| control.effect.clone());
            HitArea { rect, effect }
        };
        HitMap(self.picker.front_to_back().map(area).collect())
    }

    fn control(&self, entity: Entity) -> Option<&Control> {
        let (control, ..) = self.controls.get(entity).ok()?;
        Some(control)
    }

    fn control_at(&self, at: Vec2) -> Option<&Control> {
        self.control(self.picker.pick(at)?)
    }

    fn held_control(&self) -> Option<&Control> {
        self.control(self.held.0.as_ref()?.entity)
    }

    /// What the control at a place does.
    #[cfg(test)]
    pub fn effect_at(&self, at: Vec2) -> Option<Effect> {
        self.control_at(at).map(|control| control.effect.clone())
    }

    /// Whether the control at a place is the button that triggers `event`.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_over(&self, at: Vec2, event: impl super::Signal) -> bool {
        self.control_at(at).is_some_and(|control| control.effect == Effect::of(event))
    }

    /// Whether the control at a place is a scroll bar or a map.
    pub fn is_pad(&self, at: Vec2) -> bool {
        self.control_at(at).is_some_and(|control| control.kind == ControlKind::Pad)
    }

    /// Starts a press at the pixel `at`: holds the enabled control there, if there is one, and moves the
    /// keyboard focus to suit. Nothing is triggered yet, so a slider does not move until it is dragged or
    /// released.
    pub fn press(&mut self, at: Vec2) {
        self.held.0 = None;
        if let Some(entity) = self.picker.pick(at)
            && self.control(entity).is_some_and(|control| control.enabled)
        {
            self.held.0 = Some(Hold { entity, next_repeat: self.clock.now + FIRST_REPEAT, has_acted: false });
        }
        let focused = self.focus_for_held_control();
        self.focus.point_at(focused);
    }

    /// The control that should get the keyboard focus, now that the pointer has pressed one.
    ///
    /// Pressing a slider or a number field gives it the focus. If Tab cannot stop on that one, the focus goes
    /// to the control for the same number that it can stop on. Pressing a button gives `None`, because Space
    /// would press a focused button again.
    fn focus_for_held_control(&self) -> Option<Entity> {
        let held = self.held_control().filter(|control| control.range_value().is_some())?;
        let (entity, _) =
            self.focus.reachable().find(|(_, other)| other.tab_stop && other.effect == held.effect)?;
        Some(entity)
    }

    /// Whether the held control follows a drag that sets off along `direction`. A slider follows one that is
    /// mostly sideways, and a `Pad` (a scroll bar or the minimap) follows any.
    pub fn wants_drag(&self, direction: Vec2) -> bool {
        self.held_control().is_some_and(|control| match control.kind {
            ControlKind::Slider(_) => direction.x.abs() >= direction.y.abs(),
            ControlKind::Pad => true,
            _ => false,
        })
    }

    /// Tells the held slider, scroll bar or minimap that it has been dragged to the pixel `at`. The place is
    /// passed on as shares, from 0 to 1, of the way across and down the control. Any other control ignores
    /// this.
    pub fn drag(&mut self, at: Vec2) {
        // Every control that can be dragged at all can be dragged sideways.
        if self.wants_drag(Vec2::X)
            && let Some(hold) = &mut self.held.0
            && let Ok((control, node, place)) = self.controls.get(hold.entity)
        {
            let outer = bounds(node, place);
            let track =
                Rect::from_corners(outer.min + node.padding.min_inset, outer.max - node.padding.max_inset);
            // `to` is the place as shares of the track, and `size` is the track's size in UI pixels.
            let to = ((at - track.min) / track.size().max(Vec2::ONE)).clamp(Vec2::ZERO, Vec2::ONE);
            let size = track.size() * node.inverse_scale_factor();
            // `grab` is true for the first movement of a drag.
            control.adjust(Adjustment::Drag { to, grab: !hold.has_acted, size }, &mut self.commands);
            hold.has_acted = true;
        }
    }

    /// Lets go of the held control. It counts as a click if the pixel `at` is still on that control, and the
    /// control has not already acted by being dragged or by repeating. With `None`, the press is cancelled.
    pub fn release(&mut self, at: Option<Vec2>) {
        if let Some(at) = at
            && let Some(hold) = &self.held.0
            && !hold.has_acted
            && self.picker.pick(at) == Some(hold.entity)
        {
            // A click moves a slider to its place, or presses a button.
            self.drag(at);
            if let Some(control) = self.held_control().cloned() {
                control.press(&mut self.commands);
            }
        }
        self.held.0 = None;
    }

    /// Lets go of the held control, as [`Self::release`] does, when a finger lifts at the pixel `at`. On a
    /// number field it also opens the on-screen keypad, since there may be no keyboard.
    pub fn lift(&mut self, at: Option<Vec2>) {
        if at.is_some()
            && let Some(control) = self.held_control().cloned()
            && matches!(control.kind, ControlKind::NumberField(_))
        {
            self.commands.trigger(OpenKeypad(control));
        }
        self.release(at);
    }

    /// Gives the focus back to the content, which has been pressed.
    pub fn press_content(&mut self) {
        self.focus.point_at(None);
    }

    /// Scrolls the open sheet, or else the sidebar, down by `distance` UI pixels.
    pub fn scroll(&mut self, distance: f32) {
        self.scroller.scroll_by(distance);
    }
}

/// Presses a repeating button, such as a plus or a minus, again each time that its delay runs out while the
/// pointer holds it down.
fn repeat_held_button(
    mut held: ResMut<Held>,
    controls: Query<&Control>,
    clock: Res<WallClock>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    if let Some(hold) = &mut held.0
        && let Ok(control @ Control { kind: ControlKind::RepeatingButton, .. }) = controls.get(hold.entity)
        && alarm.has_passed(hold.next_repeat, &clock)
    {
        hold.next_repeat = clock.now + NEXT_REPEAT;
        hold.has_acted = true;
        alarm.within(NEXT_REPEAT);
        control.press(&mut commands);
    }
}

/// Colours each button by whether it is pressed, hovered or neither.
fn show_states(
    picker: Picker,
    hover: Res<Hover>,
    held: Res<Held>,
    theme: Res<Theme>,
    mut controls: Query<(Entity, &Control, &RestingColour, &mut BackgroundColor)>,
) {
    let hovered = hover.0.and_then(|at| picker.pick(at));
    let text = theme.palette.get(Ink::Text);
    for (entity, control, resting, mut fill) in &mut controls {
        // The translucent dimming behind a dialog is a button too. Requiring an opaque colour stops it from
        // lighting up.
        let lights_up = control.enabled && control.is_button() && resting.0.is_fully_opaque();
        let emphasised = |share| resting.0.to_srgba().mix(&text.to_srgba(), share).into();
        let colour = if lights_up && held.0.as_ref().is_some_and(|hold| hold.entity == entity) {
            emphasised(PRESSED_EMPHASIS)
        } else if lights_up && hovered == Some(entity) {
            emphasised(HOVERED_EMPHASIS)
        } else {
            resting.0
        };
        fill.set_if_neq(BackgroundColor(colour));
    }
}
