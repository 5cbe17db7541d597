//! Pressing and dragging controls, and how they look meanwhile.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiStack;

use super::focus::{Focus, FocusSettled};
use super::scroll::Scroller;
use crate::game::action::{Action, Adjustment, Dial};
use crate::game::assets::{Ink, Theme};
use crate::game::input::Mouse;
use crate::locale::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_systems(PostUpdate, (show_states, outline_focus).after(FocusSettled));
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Button(Action),
    /// Dragged, stepped or typed into.
    Dial(Dial),
}

#[derive(Component, Clone, Debug, PartialEq)]
pub(crate) struct Control {
    pub kind: Kind,
    /// What a screen reader calls it.
    pub name: Phrase,
    pub enabled: bool,
    pub tab_stop: bool,
    /// For a switch or a choice, whether it is on.
    pub on: Option<bool>,
}

impl Control {
    pub fn new(kind: Kind, name: Phrase) -> Self {
        Self { kind, name, enabled: true, tab_stop: true, on: None }
    }

    pub fn dial(&self) -> Option<Dial> {
        match self.kind {
            Kind::Dial(dial) => Some(dial),
            Kind::Button(_) => None,
        }
    }

    /// Triggers the action of a button that is enabled.
    pub(super) fn activate(&self, commands: &mut Commands) {
        if self.enabled
            && let Kind::Button(action) = &self.kind
        {
            commands.trigger(action.clone());
        }
    }
}

/// The pointer does not reach what is behind this node.
#[derive(Component)]
pub(super) struct Solid;

/// A control's fill when it is neither hovered nor pressed.
#[derive(Component)]
pub(super) struct RestingColour(pub Color);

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
        if let Some((control, ..)) = clicked.and_then(|entity| self.controls.get(entity).ok()) {
            control.activate(&mut self.commands);
        }
    }

    pub fn drop_focus(&mut self) {
        *self.focus = Focus::default();
    }

    pub fn scroll(&mut self, distance: f32) {
        self.scroller.scroll_by(distance);
    }
}

fn show_states(
    picker: Picker,
    mouse: Res<Mouse>,
    held: Res<Held>,
    theme: Res<Theme>,
    mut controls: Query<(Entity, &Control, &RestingColour, &mut BackgroundColor)>,
) {
    let hovered = mouse.at.and_then(|at| picker.pick(at));
    let text = theme.palette.get(Ink::Text);
    for (entity, control, resting, mut fill) in &mut controls {
        // The dimmed backdrop of a sheet is a control too, but should not light up.
        let lights_up = control.enabled && control.dial().is_none() && resting.0.is_fully_opaque();
        let emphasised = |share| resting.0.to_srgba().mix(&text.to_srgba(), share).into();
        let colour = if lights_up && held.0 == Some(entity) {
            emphasised(0.2)
        } else if lights_up && hovered == Some(entity) {
            emphasised(0.09)
        } else {
            resting.0
        };
        fill.set_if_neq(BackgroundColor(colour));
    }
}

fn outline_focus(
    focus: Res<Focus>,
    theme: Res<Theme>,
    mut commands: Commands,
    mut outlined: Local<Option<Entity>>,
) {
    let wanted = focus.control.filter(|_| focus.by_keyboard);
    if *outlined != wanted || theme.is_changed() {
        if let Some(old) = std::mem::replace(&mut *outlined, wanted) {
            commands.entity(old).try_remove::<Outline>().try_insert(ZIndex(0));
        }
        if let Some(new) = wanted {
            commands
                .entity(new)
                .try_insert((Outline::new(px(2), px(2), theme.palette.get(Ink::Text)), ZIndex(1)));
            commands.write_message(bevy::window::RequestRedraw);
        }
    }
}
