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

const FIRST_REPEAT: Duration = Duration::from_millis(450);
const NEXT_REPEAT: Duration = Duration::from_millis(70);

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
    pub fn covers(&self, at: Vec2) -> bool {
        self.picker.pick(at).is_some()
    }

    pub fn hit_map(&self) -> HitMap {
        let area = |(entity, rect): (Entity, Rect)| {
            let effect = self.controls.get(entity).ok().map(|(control, ..)| control.effect.clone());
            HitArea { rect, effect }
        };
        HitMap(self.picker.front_to_back().map(area).collect())
    }

    /// What the control at a place does.
    #[cfg(test)]
    pub fn effect_at(&self, at: Vec2) -> Option<Effect> {
        Some(self.controls.get(self.picker.pick(at)?).ok()?.0.effect.clone())
    }

    /// Whether the control at a place is a scroll bar or a map.
    pub fn is_pad(&self, at: Vec2) -> bool {
        self.picker
            .pick(at)
            .and_then(|entity| self.controls.get(entity).ok())
            .is_some_and(|(control, ..)| control.kind == ControlKind::Pad)
    }

    fn held_control(&self) -> Option<&Control> {
        Some(self.controls.get(self.held.0.as_ref()?.entity).ok()?.0)
    }

    /// Takes hold of the control at a place. A slider does not move until it is dragged or released.
    pub fn press(&mut self, at: Vec2) {
        let is_enabled =
            |entity: &Entity| self.controls.get(*entity).is_ok_and(|(control, ..)| control.enabled);
        let entity = self.picker.pick(at).filter(is_enabled);
        self.held.0 = entity.map(|entity| Hold {
            entity,
            next_repeat: self.clock.now + FIRST_REPEAT,
            has_acted: false,
        });
        // A clicked button does not keep the focus, or Space would press it again. A slider gives it to
        // the field that holds the same number, if there is one.
        let number = self.held_control().filter(|control| control.reading().is_some());
        let holds_it =
            |control: &Control| control.tab_stop && number.is_some_and(|held| held.effect == control.effect);
        let takes_keys =
            self.focus.reachable().find(|(_, control)| holds_it(control)).map(|(entity, _)| entity);
        self.focus.point_at(takes_keys);
    }

    /// Whether the held control follows a drag that sets off along `direction`.
    pub fn wants_drag(&self, direction: Vec2) -> bool {
        self.held_control().is_some_and(|control| match control.kind {
            ControlKind::Slider(_) => direction.x.abs() >= direction.y.abs(),
            ControlKind::Pad => true,
            _ => false,
        })
    }

    pub fn drag(&mut self, at: Vec2) {
        if self.wants_drag(Vec2::X)
            && let Some(hold) = &mut self.held.0
            && let Ok((control, node, place)) = self.controls.get(hold.entity)
        {
            let rect = bounds(node, place);
            let rect =
                Rect::from_corners(rect.min + node.padding.min_inset, rect.max - node.padding.max_inset);
            let to = ((at - rect.min) / rect.size().max(Vec2::ONE)).clamp(Vec2::ZERO, Vec2::ONE);
            let grab = !std::mem::replace(&mut hold.has_acted, true);
            let size = rect.size() * node.inverse_scale_factor();
            control.adjust(Adjustment::Drag { to, grab, size }, &mut self.commands);
        }
    }

    /// Lets go. With a place that is still on the held control, that is a click.
    pub fn release(&mut self, at: Option<Vec2>) {
        let is_click = |at: &Vec2| {
            self.held
                .0
                .as_ref()
                .is_some_and(|hold| !hold.has_acted && self.picker.pick(*at) == Some(hold.entity))
        };
        if let Some(at) = at.filter(is_click) {
            self.drag(at);
            if let Some(control) = self.held_control().cloned() {
                control.press(&mut self.commands);
            }
        }
        self.held.0 = None;
    }

    /// The same for a finger, which has no keyboard to type into a field with.
    pub fn lift(&mut self, at: Option<Vec2>) {
        let field = self.held_control().filter(|control| matches!(control.kind, ControlKind::NumberField(_)));
        if let Some(field) = field.filter(|_| at.is_some()).cloned() {
            self.commands.trigger(OpenKeypad(field));
        }
        self.release(at);
    }

    /// For a press on the content, which takes the focus back.
    pub fn press_content(&mut self) {
        self.focus.point_at(None);
    }

    pub fn scroll(&mut self, distance: f32) {
        self.scroller.scroll_by(distance);
    }
}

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
        *hold = Hold { next_repeat: clock.now + NEXT_REPEAT, has_acted: true, ..*hold };
        alarm.within(NEXT_REPEAT);
        control.press(&mut commands);
    }
}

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
        // A backdrop is a button too, but should not light up.
        let lights_up = control.enabled && control.is_button() && resting.0.is_fully_opaque();
        let emphasised = |share| resting.0.to_srgba().mix(&text.to_srgba(), share).into();
        let colour = if lights_up && held.0.as_ref().is_some_and(|hold| hold.entity == entity) {
            emphasised(0.16)
        } else if lights_up && hovered == Some(entity) {
            emphasised(0.07)
        } else {
            resting.0
        };
        fill.set_if_neq(BackgroundColor(colour));
    }
}
