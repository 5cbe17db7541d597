//! The UI as a screen reader finds it, and what a screen reader asks of it.

use accesskit::{Action, ActionData, Node as AccessNode, Role};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::FocusSettled;
use super::control::{Adjustment, Control, ControlKind};
use super::element::{Content, Landmark, Look};
use super::focus::{Focus, settle};
use crate::game::assets::Words;
use crate::game::runtime::{Alarm, Announce, Phase, platform};
use crate::locale::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    // Announce the focus in the same frame as it moves. A frame later, the announcement would interrupt the
    // screen reader as it reads out a newly opened dialog.
    let announce_focus = announce_focus.after(settle).in_set(FocusSettled);
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, obey.in_set(Phase::Input))
        .add_systems(PostUpdate, announce_focus.run_if(|| !platform::HAS_ACCESSKIT))
        .add_systems(PostUpdate, wake_for_requests.after(bevy::a11y::AccessibilitySystems::Update));
}

/// Tells screen readers what one UI element is, by giving `entity` a node in the accessibility tree.
/// According to `look`, that is a control, the board, a dialog, a label or a plain box. Text inside a control
/// (`in_control`) gets no label, since the control's name already says it.
///
/// Even a plain box needs a node. Bevy links a node only to its direct children, and the reading order comes
/// from those links.
pub(super) fn describe(entity: &mut EntityCommands, look: &Look, in_control: bool, words: &Words) {
    // `look` describes one UI element. Its landmark says if it is the board (`Content`) or a dialog
    // (`Sheet`).
    let mut node = match (&look.control, &look.landmark, &look.content) {
        (Some(control), ..) if !control.pointer_only => control_node(control, words),
        (_, Some(Landmark::Content(name)), _) => named(Role::Application, name, words),
        (_, Some(Landmark::Sheet(_, title)), _) => {
            let mut dialog = named(Role::Dialog, title, words);
            dialog.set_modal();
            dialog
        }
        (.., Content::Text(phrase, ..)) if !in_control => {
            let mut label = AccessNode::new(Role::Label);
            label.set_value(words.say(phrase));
            label
        }
        _ => AccessNode::new(Role::GenericContainer),
    };
    if matches!(look.content, Content::Icon(_) | Content::Picture(_) | Content::Stencil(_)) {
        // Bevy would present it as an image with no name.
        node.set_hidden();
    }
    entity.queue(move |mut entity: EntityWorldMut| {
        // Bevy sets a node's place only when the layout changes, so a new node must keep the old one's.
        if let Some(old) = entity.get::<AccessibilityNode>() {
            if let Some(bounds) = old.bounds() {
                node.set_bounds(bounds);
            }
            if let Some(&transform) = old.transform() {
                node.set_transform(transform);
            }
        }
        entity.insert(AccessibilityNode(node));
    });
}

/// An accessibility node that has this `role`, is labelled with `name` in the player's language, and can take
/// the focus.
fn named(role: Role, name: &Phrase, words: &Words) -> AccessNode {
    let mut node = AccessNode::new(role);
    node.set_label(words.say(name));
    node.add_action(Action::Focus);
    node
}

/// The accessibility node for `control`: its role, its name, its state or value, and the actions that a
/// screen reader may ask of it.
fn control_node(control: &Control, words: &Words) -> AccessNode {
    let (role, actions): (_, &[_]) = match control.kind {
        ControlKind::Slider(_) => (Role::Slider, &[Action::Increment, Action::Decrement, Action::SetValue]),
        ControlKind::NumberField(_) => {
            (Role::SpinButton, &[Action::Increment, Action::Decrement, Action::SetValue])
        }
        _ => (Role::Button, &[Action::Click]),
    };
    let mut node = named(role, &control.name, words);
    if let Some(on) = control.on {
        node.set_toggled(on.into());
    }
    if let Some(current) = control.range_value() {
        node.set_value(words.say(&current.words));
        node.set_numeric_value(current.value.into());
        node.set_min_numeric_value((*current.range.start()).into());
        node.set_max_numeric_value((*current.range.end()).into());
    }
    if control.enabled {
        for &action in actions {
            node.add_action(action);
        }
    } else {
        node.set_disabled();
    }
    node
}

/// Has a screen reader say the name and value of the focused control, or the board's name, whenever that
/// changes. This is needed only in a browser, where AccessKit does nothing.
fn announce_focus(
    focus: Res<InputFocus>,
    focusable: Query<AnyOf<(&Control, &Landmark)>>,
    mut commands: Commands,
    mut spoken: Local<Option<Phrase>>,
) {
    let name = match focus.get().and_then(|entity| focusable.get(entity).ok()) {
        Some((Some(control), _)) => Some(name_and_value(control)),
        Some((None, Some(Landmark::Content(name)))) => Some(name.clone()),
        _ => None,
    };
    if *spoken != name {
        *spoken = name.clone();
        if let Some(name) = name {
            commands.trigger(Announce(name));
        }
    }
}

/// A control's name, with whether it is on or with its value, if it has either.
fn name_and_value(control: &Control) -> Phrase {
    let value = match (control.on, control.range_value()) {
        (Some(true), _) => phrase!("say-on"),
        (Some(false), _) => phrase!("say-off"),
        (None, Some(current)) => current.words.clone(),
        (None, None) => return control.name.clone(),
    };
    phrase!("named-value", what = control.name.clone(), value = value)
}

/// Asks for another frame when a screen reader has made a request. Bevy hands requests over too late in a
/// frame for them to be carried out in the same one.
fn wake_for_requests(mut requests: MessageReader<ActionRequest>, mut alarm: ResMut<Alarm>) {
    if requests.read().count() > 0 {
        alarm.now();
    }
}

/// Does what a screen reader asks: moves the focus, presses a button or changes a value.
fn obey(mut requests: MessageReader<ActionRequest>, mut focus: Focus, mut commands: Commands) {
    for request in requests.read() {
        let target = Entity::try_from_bits(request.target_node.0);
        // Only a control that the keyboard could reach counts: while a dialog is open, one of its own.
        let found = focus.reachable().find(|&(entity, _)| Some(entity) == target);
        let control = found.map(|(_, control)| control.clone());
        match (request.action, &request.data, control) {
            (Action::Focus, _, control) => {
                // Show the outline around whatever has the focus.
                focus.visible.0 = true;
                // `None` puts the focus on the open dialog itself, or else on the board.
                let focused = if control.is_some() { target } else { None };
                focus.move_to(focused, FocusCause::Navigated);
            }
            (Action::Click, _, Some(control)) => control.press(&mut commands),
            (Action::Increment, _, Some(control)) => control.adjust(Adjustment::Step(1), &mut commands),
            (Action::Decrement, _, Some(control)) => control.adjust(Adjustment::Step(-1), &mut commands),
            (Action::SetValue, &Some(ActionData::NumericValue(value)), Some(control)) => {
                control.adjust(Adjustment::Set(value as u32), &mut commands)
            }
            _ => {}
        }
    }
}
