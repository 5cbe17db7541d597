//! The controls, as a screen reader finds them.

use accesskit::{Node as AccessNode, Role};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::controls::Control;
use super::focus::Focus;
use crate::game::Phase;
use crate::game::action::{Action, Adjustment};
use crate::game::assets::Words;
use crate::game::mailbox::Announce;
use crate::game::platform;
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(Startup, spawn_board_node)
        .add_systems(PreUpdate, obey.in_set(Phase::Input))
        .add_systems(
            PostUpdate,
            (describe, follow_focus.after(super::focus::settle_focus).in_set(super::FocusSettled)),
        );
}

/// Has the focus whenever no control does.
#[derive(Component)]
struct BoardNode;

fn spawn_board_node(mut commands: Commands) {
    commands.spawn((BoardNode, AccessibilityNode(AccessNode::new(Role::Application))));
}

fn describe(
    controls: Query<(Entity, Ref<Control>)>,
    mut former: RemovedComponents<Control>,
    mut board: Single<&mut AccessibilityNode, With<BoardNode>>,
    words: Res<Words>,
    mut commands: Commands,
) {
    for entity in former.read().filter(|&entity| !controls.contains(entity)) {
        commands.entity(entity).try_remove::<AccessibilityNode>();
    }
    if words.is_changed() {
        board.set_label(words.say(&phrase!("say-board")));
    }
    for (entity, control) in controls.iter().filter(|(_, control)| control.is_changed()) {
        let mut node = AccessNode::new(if control.dial().is_some() { Role::Slider } else { Role::Button });
        node.set_label(words.say(&control.name));
        if let Some(on) = control.on {
            node.set_toggled(on.into());
        }
        if !control.enabled {
            node.set_disabled();
        } else if control.dial().is_some() {
            node.add_action(accesskit::Action::Increment);
            node.add_action(accesskit::Action::Decrement);
        } else {
            node.add_action(accesskit::Action::Click);
        }
        commands.entity(entity).try_insert(AccessibilityNode(node));
    }
}

fn follow_focus(
    focus: Res<Focus>,
    controls: Query<&Control>,
    board: Single<Entity, With<BoardNode>>,
    mut input_focus: ResMut<InputFocus>,
    mut commands: Commands,
    mut spoken: Local<Option<Control>>,
) {
    let entity = focus.control.unwrap_or(*board);
    if input_focus.get() != Some(entity) {
        input_focus.set(entity, FocusCause::Navigated);
    }
    // AccessKit does nothing in a browser, so there the focus is announced like everything else.
    let control = controls.get(entity).ok();
    if !platform::HAS_ACCESSKIT && spoken.as_ref() != control {
        *spoken = control.cloned();
        commands.trigger(Announce(match control {
            None => phrase!("say-board"),
            Some(Control { name, on: None, .. }) => name.clone(),
            Some(Control { name, on: Some(on), .. }) => phrase!(
                "named-value",
                what = name.clone(),
                value = if *on { phrase!("say-on") } else { phrase!("say-off") }
            ),
        }));
    }
}

fn obey(mut requests: MessageReader<ActionRequest>, controls: Query<&Control>, mut commands: Commands) {
    for request in requests.read() {
        let Some(control) =
            Entity::try_from_bits(request.target_node.0).and_then(|entity| controls.get(entity).ok())
        else {
            continue;
        };
        match (request.action, control.dial()) {
            (accesskit::Action::Click, _) => control.activate(&mut commands),
            (accesskit::Action::Increment, Some(dial)) => {
                commands.trigger(Action::Adjust(dial, Adjustment::Step(1)))
            }
            (accesskit::Action::Decrement, Some(dial)) => {
                commands.trigger(Action::Adjust(dial, Adjustment::Step(-1)))
            }
            _ => {}
        }
    }
}
