//! A key belongs to what is in front, and sentences name the controls that work now.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::MouseButton::{Left, Middle, Right};
use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use winit::event::{DeviceId, ElementState, WindowEvent as RawEvent};
use winit::keyboard::ModifiersState;

use super::driver::{BoardApp, Driver};
use super::lessons::SOLUTIONS;
use crate::formats::Document;
use crate::game::board::Activity;
use crate::game::runtime::{Device, InputKind, Launch, Prefs};
use crate::game::view::Cursor;
use crate::rules::{Cell, Cover, Level, Mode};
use crate::store::Keys;

const STRAY_KEYS: &str = "1234n";

impl Driver {
    fn set(&mut self, change: impl FnOnce(&mut Prefs)) -> &mut Self {
        change(&mut self.world_mut().resource_mut::<Prefs>());
        self.settle();
        self
    }

    fn own_keys(&self) -> Keys {
        self.world().resource::<Prefs>().keys.clone()
    }

    fn raw(&mut self, event: RawEvent) -> &mut Self {
        let mut messages = self.world_mut().get_resource_or_init::<Messages<RawWinitWindowEvent>>();
        messages.write(RawWinitWindowEvent { window_id: winit::window::WindowId::dummy(), event });
        self
    }

    /// A left click, as both Bevy and winit report it.
    fn click_in_both_lists(&mut self) -> &mut Self {
        for state in [ElementState::Pressed, ElementState::Released] {
            let button = winit::event::MouseButton::Left;
            self.raw(RawEvent::MouseInput { device_id: DeviceId::dummy(), state, button });
        }
        self.click(Left)
    }

    fn report_modifiers(&mut self, held: ModifiersState) -> &mut Self {
        self.raw(RawEvent::ModifiersChanged(held.into()))
    }
}

/// Open is on F, where Flag used to be.
fn changed_keys() -> Keys {
    Keys { open: "F".into(), flag: "G".into(), chord: "Space".into(), new_game: "C".into(), ..default() }
}

#[test]
fn a_digit_typed_during_a_hint_leaves_the_analysis_board_and_the_level_alone() {
    let position = crate::testing::position("HHHHH/11211/00000", 2);
    let mut game = Driver::launch(Launch { documents: vec![Document::Position(position)], ..default() });
    let analysis = game.finish_work().activity();
    assert_ne!(analysis, Activity::PLAY);
    game.type_in("h").finish_work().assert_shows("Show me why");
    game.type_in(STRAY_KEYS).key(Key::F2);
    assert_eq!(game.activity(), analysis);
    assert_eq!(game.world().resource::<Prefs>().board, Level::Beginner.spec(Mode::NoGuess));
}

#[test]
fn no_key_for_a_new_game_ends_a_lesson_or_a_rush() {
    let mut lesson = Driver::launch(Launch::default());
    lesson.start_lesson();
    let mut rush = Driver::launch(Launch::default());
    rush.open("TRAIN").activate("Rush").finish_work();
    for mut game in [lesson, rush] {
        let activity = game.activity();
        assert_ne!(activity, Activity::PLAY);
        assert_eq!(game.type_in(STRAY_KEYS).key(Key::F2).activity(), activity);
    }
}

#[test]
fn a_tool_in_hand_keeps_stray_keys_from_the_game_behind_it() {
    for tool in ["d", "h"] {
        let mut game = Driver::on("*..../...../...../*.*.*/.....");
        game.over(3, 0).click(Left).type_in(tool).finish_work();
        let id = game.session().id();
        let tiles = game.tiles();
        assert_eq!(game.type_in(STRAY_KEYS).session().id(), id, "{tool}");
        game.ctrl('z').settle();
        assert_eq!(game.tiles(), tiles, "{tool}");
        assert_ne!(game.key(Key::F2).session().id(), id, "{tool}");
    }
}

#[test]
fn f2_cannot_be_given_away_and_old_settings_give_it_back() {
    let mut game = Driver::launch(Launch::default());
    game.open("KEYS").activate("ChangeKey(Flag)").key(Key::F2);
    assert_eq!(game.own_keys(), Keys::default());
    game.assert_shows("F2 has a job of its own");

    game.set(|prefs| prefs.keys = Keys { open: "F".into(), flag: "F2".into(), ..default() });
    assert_eq!(game.own_keys(), Keys { open: "F".into(), flag: "Space".into(), ..default() });
}

#[test]
fn the_tip_and_the_boards_spoken_name_follow_the_keys() {
    let mut game = Driver::on("*..*./...*./..**.");
    game.set(|prefs| prefs.keys = changed_keys()).key(Key::ArrowUp).type_in("f");
    game.assert_shows("F opens a tile, and G flags it");
    assert!(game.focused().contains("F opens, G flags, R reads around"), "{}", game.focused());
    game.set(|prefs| prefs.keys.flag = "R".into());
    assert!(game.focused().contains("R flags, Tab"), "{}", game.focused());
}

#[test]
fn help_follows_the_platform_and_the_switches() {
    let mut game = Driver::launch(Launch::default());
    game.world_mut().resource_mut::<Device>().is_apple = true;
    game.set(|prefs| prefs.left_click_chords = false).set(|prefs| prefs.tap_flags = true).open("HELP");
    for expected in ["Cmd+Z", "Cmd and wheel", "Cmd and drag", "Middle-click the 1 to open them"] {
        game.assert_shows(expected);
    }
    game.assert_shows("Left click\nOpen a tile\n");
    game.assert_shows("Tap\nFlag a tile, or open the tiles around a number\n");
    let text = game.text();
    let with_ctrl: Vec<_> = text.lines().filter(|line| line.contains("Ctrl")).collect();
    assert_eq!(with_ctrl, ["Right click, or Ctrl and click"]);
}

#[test]
fn a_phone_is_told_of_a_mouse_and_keys_only_once_it_has_used_them() {
    let words_shown = |in_use| {
        let mut game = Driver::launch(Launch::default());
        game.insert_resource(Device { prefers_touch: true, has_touch: true, in_use, ..default() });
        let text = ["HELP", "SHARE", "SETTINGS"].map(|sheet| game.open(sheet).text()).concat();
        let mut words = vec!["Right click", "wheel", "point at", "Ctrl", "Shift", "cursor", "drop "];
        words.retain(|word| text.contains(word));
        words
    };
    assert_eq!(words_shown(InputKind::Touch), [""; 0]);
    assert!(words_shown(InputKind::Keyboard).contains(&"cursor"));
    assert!(words_shown(InputKind::Mouse).contains(&"Right click"));
}

#[test]
fn on_a_turned_board_speech_calls_right_what_the_right_arrow_reaches() {
    let mut game = Driver::launch(Launch::default());
    game.resize(360.0, 640.0, 1.0);
    game.type_in("3").key(Key::ArrowUp).key(Key::ArrowRight).type_in("f").key(Key::ArrowLeft);
    assert!(game.viewport().is_turned());
    let heard = game.type_in("r").heard();
    assert!(heard.contains("\nright: flagged") && heard.contains("\ndown: hidden"), "{heard}");
}

#[test]
fn no_modifier_stays_held_after_its_release_was_swallowed() {
    for stuck in [Key::Super, Key::Control] {
        let mut game = Driver::on("*..*./...*./..**.");
        game.world_mut().resource_mut::<Device>().is_apple = true;
        game.modifier(stuck.clone(), true).settle();
        game.over(1, 1).report_modifiers(ModifiersState::empty()).click_in_both_lists().settle();
        assert_eq!(game.cover(1, 1), Cover::Open, "{stuck:?}");
    }
}

#[test]
fn a_report_of_the_modifiers_counts_from_its_place_in_the_frame() {
    let mut game = Driver::on("*..*./...*./..**.");
    game.world_mut().resource_mut::<Device>().is_apple = true;
    game.report_modifiers(ModifiersState::CONTROL).over(0, 0).click_in_both_lists();
    game.report_modifiers(ModifiersState::empty()).over(1, 1).click_in_both_lists().settle();
    assert_eq!([game.cover(0, 0), game.cover(1, 1)], [Cover::Flagged, Cover::Open]);
}

/// What a lesson can tell the player to do to a tile.
#[derive(Clone, Debug, PartialEq)]
enum Gesture {
    Click(MouseButton),
    Tap,
    Hold,
    Press(Key),
}

impl Gesture {
    /// The first that the lesson on screen names, if it names any.
    fn named_in(text: &str) -> Option<Self> {
        let task = text.lines().max_by_key(|line| line.len())?;
        let (_, how) = task.rsplit_once(": ")?;
        let names = [
            ("right-click", Self::Click(Right)),
            ("middle-click", Self::Click(Middle)),
            ("click", Self::Click(Left)),
            ("tap", Self::Tap),
            ("press and hold", Self::Hold),
        ];
        if let Some((_, gesture)) = names.into_iter().find(|(name, _)| how.starts_with(name)) {
            return Some(gesture);
        }
        match how.split_once("press ")?.1.trim_end_matches('.') {
            "Space" => Some(Self::Press(Key::Space)),
            letter => Some(Self::Press(Key::Character(letter.to_lowercase().into()))),
        }
    }

    fn make(&self, game: &mut Driver, (x, y): (u16, u16)) {
        let at = game.linger().centre(x, y);
        match self {
            Self::Click(button) => {
                game.point(at).click(*button);
            }
            Self::Tap | Self::Hold => {
                game.finger(0, TouchPhase::Started, at).settle();
                if *self == Self::Hold {
                    game.linger();
                }
                game.finger(0, TouchPhase::Ended, at);
            }
            Self::Press(key) => {
                game.world_mut().resource_mut::<Cursor>().0 = Some(Cell::new(x, y));
                game.strike(key.clone());
            }
        }
        game.settle();
    }
}

/// Plays every lesson with only the gestures that the first three have named, and gives those.
fn follow_every_lesson(change: fn(&mut Prefs), first_touch: Gesture) -> [Gesture; 3] {
    let mut game = Driver::launch(Launch::default());
    game.set(change).start_lesson();
    // A press on a blank plays nothing, and shows the game what is in use.
    first_touch.make(&mut game, (0, 0));
    game.activate("StartLesson { index: 0");

    let mut taught = Vec::new();
    for (index, (flags, opens)) in SOLUTIONS.into_iter().enumerate() {
        if taught.len() < 3 {
            let text = game.text();
            taught.push(Gesture::named_in(&text).unwrap_or_else(|| panic!("no gesture in {text}")));
        }
        for &place in flags {
            taught[1].make(&mut game, place);
        }
        for &(x, y) in opens {
            let is_chord = game.cover(x, y) == Cover::Open;
            taught[if is_chord { 2 } else { 0 }].make(&mut game, (x, y));
        }
        game.assert_shows("Well done");
        if index + 1 < SOLUTIONS.len() {
            game.take_lesson(&format!("{:02}-", index + 2));
        }
    }
    taught.try_into().unwrap()
}

#[test]
fn every_lesson_can_be_followed_with_changed_keys() {
    let taught = follow_every_lesson(|prefs| prefs.keys = changed_keys(), Gesture::Press(Key::Enter));
    assert_eq!(taught, ["f", "g", "f"].map(|letter| Gesture::Press(Key::Character(letter.into()))));
}

#[test]
fn every_lesson_can_be_followed_with_the_flag_switch_on() {
    let taught = follow_every_lesson(|prefs| prefs.tap_flags = true, Gesture::Tap);
    assert_eq!(taught, [Gesture::Hold, Gesture::Tap, Gesture::Tap]);
}

#[test]
fn every_lesson_can_be_followed_when_a_left_click_does_not_chord() {
    let taught = follow_every_lesson(|prefs| prefs.left_click_chords = false, Gesture::Click(Left));
    assert_eq!(taught, [Left, Right, Middle].map(Gesture::Click));
}
