//! The tree that AccessKit is given, and the actions that it sends.

use accesskit::{Action, ActionData, Role};
use bevy::a11y::AccessibilityNode;
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::game::runtime::{Launch, Prefs};

fn nodes(game: &mut Driver) -> Vec<(Entity, accesskit::Node)> {
    let mut nodes = game.world_mut().query::<(Entity, &AccessibilityNode)>();
    nodes.iter(game.world()).map(|(entity, node)| (entity, node.0.clone())).collect()
}

fn named(game: &mut Driver, name: &str) -> (Entity, accesskit::Node) {
    nodes(game)
        .into_iter()
        .find(|(_, node)| node.label() == Some(name))
        .unwrap_or_else(|| panic!("no {name}"))
}

#[test]
fn every_control_has_a_name_and_a_place_and_no_picture_is_left_nameless() {
    let mut game = Driver::launch(Launch::default());
    game.press("Menu").press("Settings").press("Reduce motion");
    let nodes = nodes(&mut game);
    let controls: Vec<_> =
        nodes.iter().filter(|(_, node)| matches!(node.role(), Role::Button | Role::Slider)).collect();
    assert!(controls.len() > 20);
    for (_, node) in controls {
        assert!(node.label().is_some_and(|name| !name.is_empty()), "{node:?}");
        assert!(node.bounds().is_some_and(|bounds| bounds.area() > 0.0), "{node:?}");
    }
    assert!(nodes.iter().all(|(_, node)| node.role() != Role::Image || node.is_hidden()));
    assert_eq!(nodes.iter().filter(|(_, node)| node.label() == Some("Close")).count(), 1);
    assert_eq!(named(&mut game, "Reduce motion").1.toggled(), Some(true.into()));
    assert_eq!(named(&mut game, "Settings").1.role(), Role::Dialog);
}

#[test]
fn a_reader_works_a_slider_and_cannot_press_what_a_sheet_covers() {
    let mut game = Driver::launch(Launch::default());
    let (id, new_game) = (game.session().id(), named(&mut game, "New game").0);
    game.press("Menu").press("Settings");
    let (volume, node) = named(&mut game, "Volume");
    assert_eq!(
        (node.value(), node.numeric_value(), node.max_numeric_value()),
        (Some("50%"), Some(50.0), Some(100.0))
    );
    game.act(volume, Action::SetValue, Some(ActionData::NumericValue(20.0))).act(
        volume,
        Action::Increment,
        None,
    );
    game.act(volume, Action::Focus, None).act(new_game, Action::Click, None);
    assert_eq!((game.world().resource::<Prefs>().volume_percent, game.session().id()), (30, id));
    assert_eq!(game.focused(), "Volume");
}

#[test]
fn the_live_region_says_only_what_just_happened() {
    let mut game = Driver::on(".*.*.");
    game.key(Key::Space).key(Key::F1);
    assert!(game.heard().starts_with("Help") && !game.heard().contains("Paused"), "{}", game.heard());
    game.key(Key::Escape).wait(6000);
    assert_eq!(game.heard(), "");
    assert_eq!(game.type_in("p").heard(), "Paused");
}
