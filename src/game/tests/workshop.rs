//! The workshop, as an artist uses it.

use std::path::{Path, PathBuf};

use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::GameState;
use crate::game::assets::{Ink, Theme};
use crate::game::features::for_tests::{OddsView, WORKSHOP};
use crate::game::runtime::{DroppedAt, Incoming, Launch, PictureChosen};
use crate::game::ui::{Control, Screen};
use crate::rules::{Cell, Face, Move};

const LAPTOP: Vec2 = Vec2::new(1280.0, 800.0);

/// A plain picture, as the bytes of a PNG file.
fn png(red: u8) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let picture = image::RgbaImage::from_pixel(300, 300, image::Rgba([red, 0, 0, 255]));
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn file(name: &str, bytes: Vec<u8>) -> Incoming {
    Incoming::File { name: name.into(), bytes: bytes.into() }
}

fn theme(game: &Driver) -> &Theme {
    game.world().resource()
}

/// How red the middle of a tile is.
fn red(game: &Driver, face: Face) -> u8 {
    theme(game).tiles(3).nth(face.index()).unwrap().pixels[16]
}

/// The workshop on a laptop, with the player's data in `data`.
fn workshop(data: &Path, theme: &str) -> Driver {
    let mut game = Driver::keeping(data, Launch { workshop: true, theme: Some(theme.into()), ..default() });
    game.resize(LAPTOP.x, LAPTOP.y, 1.0);
    game.finish_work();
    game
}

/// The workshop on a theme of the player's own, and that theme's folder.
fn own_workshop(data: &Path) -> (Driver, PathBuf) {
    let folder = data.join("themes/mine");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("theme.toml"), "# Mine\naccent = \"#102030\"\n").unwrap();
    (workshop(data, "mine"), folder)
}

/// What each control does that is filled with the accent's colour.
fn pointed_out(game: &mut Driver) -> Vec<String> {
    let accent = theme(game).palette.get(Ink::Accent);
    let mut controls = game.world_mut().query::<(&Control, &BackgroundColor)>();
    let filled =
        controls.iter(game.world()).filter(|(control, fill)| fill.0 == accent && control.on.is_none());
    filled.map(|(control, _)| format!("{:?}", control.effect)).collect()
}

fn drop_on(game: &mut Driver, control: &str, file: Incoming) {
    let place = game.find(control).center() / LAPTOP;
    game.world_mut().trigger(DroppedAt { place, file });
    game.finish_work();
}

#[test]
fn it_names_every_sprite_colour_and_sound_beside_the_board_or_behind_one_button() {
    let data = tempfile::tempdir().unwrap();
    let mut game = workshop(data.path(), "default");
    assert!(game.world().resource::<OddsView>().chance(Cell::new(4, 4)).is_some());
    for is_phone in [false, true] {
        if is_phone {
            game.resize(360.0, 640.0, 1.0);
            game.press("Sprites, colours, sounds");
        }
        let text = game.text();
        let sprites =
            Face::NAMES.into_iter().chain(["safe_mark", "mine_mark"]).map(|name| format!("{name}.png"));
        let colours = Ink::KEYS.map(|(_, key)| key.to_owned());
        for name in sprites.chain(colours).chain(["cascade.wav".into(), "Export".into()]) {
            assert!(text.lines().any(|line| line == name), "no {name} in {text}");
        }
    }
}

#[test]
fn it_never_pauses_and_gives_the_players_game_back() {
    let mut game = Driver::launch(Launch::default());
    game.request([ranked("..*./..*./....").into(), Move::Open(Cell::new(0, 0)).into()]);
    let own_game = game.finish_work().session().id();
    game.open("SETTINGS").press("Workshop").set_focus(false).type_in("p");
    assert_eq!((game.activity(), game.state()), (WORKSHOP, GameState::Playing));

    game.linger().over(0, 5).click(MouseButton::Left).settle();
    assert_eq!(game.state(), GameState::Lost);
    game.linger().press("Start over");
    assert_eq!(game.state(), GameState::Playing);

    game.finish_work().key(Key::Escape);
    assert_eq!(game.session().id(), own_game);
    assert!(game.session().details().ranked, "the workshop's odds are no help in that game");
}

#[test]
fn each_saved_file_is_named_and_what_it_changed_is_pointed_out() {
    let data = tempfile::tempdir().unwrap();
    let (mut game, folder) = own_workshop(data.path());
    assert_eq!(pointed_out(&mut game), [""; 0]);

    std::fs::write(folder.join("Flag.png"), png(200)).unwrap();
    game.await_text("Changed: Flag.png");
    assert_eq!(red(&game, Face::Flag), 200);
    assert_eq!(pointed_out(&mut game), ["Effect(Pressed(Replace(Tile(Flag))))"]);

    std::fs::write(folder.join("theme.toml"), "accent = \"#102030\"\ngood = \"#004400\"").unwrap();
    game.await_text("Changed: theme.toml");
    assert_eq!(pointed_out(&mut game), ["Effect(Pressed(EditColour(Good)))"]);

    std::fs::remove_file(folder.join("Flag.png")).unwrap();
    game.await_text("Changed: Flag.png");

    std::fs::write(folder.join("theme.toml"), "accent = '#102030'\ngood = '#004400'\nboard = '#f00'")
        .unwrap();
    game.await_text("Changed: theme.toml");
    assert_eq!(pointed_out(&mut game), ["Effect(Pressed(EditColour(Board)))"]);
}

#[test]
fn it_shows_the_themes_own_name_and_which_sprites_are_optional() {
    let data = tempfile::tempdir().unwrap();
    let (mut game, folder) = own_workshop(data.path());
    game.assert_shows("until you add a file: safe_mark.png, mine_mark.png");
    std::fs::write(folder.join("theme.toml"), "name = 'Night Flags'").unwrap();
    std::fs::write(folder.join("safe_mark.png"), png(7)).unwrap();
    game.await_text("Night Flags");
    game.await_text("until you add a file: mine_mark.png");
}

#[test]
fn problems_are_listed_in_the_workshop_and_nowhere_else() {
    let data = tempfile::tempdir().unwrap();
    let (mut game, folder) = own_workshop(data.path());
    std::fs::write(folder.join("bomb.png"), png(7)).unwrap();
    std::fs::write(folder.join("flag.png"), "no picture").unwrap();
    game.await_text("Problems to fix: 2");
    game.assert_shows("flag.png cannot be used");
    game.assert_shows("Did you mean mine.png?");
    game.resize(360.0, 640.0, 1.0);
    assert!(!game.text().contains("Did you mean"));
    game.press("Problems to fix: 2").assert_shows("Did you mean mine.png?");
    game.quit();

    let mut game = Driver::keeping(data.path(), Launch { theme: Some("mine".into()), ..default() });
    assert!(!game.finish_work().text().contains(".png"));
    assert!(!game.open("SETTINGS").text().contains(".png"));
}

#[test]
fn make_my_own_asks_for_a_template_and_opens_the_workshop_on_the_copy() {
    for (choice, present, absent) in
        [("Single files", "flag.png", "tiles.png"), ("One sheet", "tiles.png", "flag.png")]
    {
        let data = tempfile::tempdir().unwrap();
        let mut game = Driver::keeping(data.path(), Launch::default());
        game.open("SETTINGS").press("Make my own").press(choice);
        game.until("the copy is in use", |game| theme(game).name == "my-theme");
        assert_eq!((game.activity(), game.screen()), (WORKSHOP, Screen::MAIN));
        let folder = data.path().join("themes/my-theme");
        assert!(folder.join(present).exists() && !folder.join(absent).exists());
    }
}

#[test]
fn a_chosen_picture_replaces_the_sprite_that_was_pressed_and_a_broken_one_changes_nothing() {
    let data = tempfile::tempdir().unwrap();
    let (mut game, _) = own_workshop(data.path());
    game.press("Choose a picture for mine.png").world_mut().trigger(PictureChosen(file("cat.png", png(90))));
    game.await_text("Changed: mine.png");
    assert_eq!(red(&game, Face::Mine), 90);

    game.world_mut().trigger(PictureChosen(file("dog.png", b"woof".to_vec())));
    game.await_text("was not changed");
    assert_eq!(red(game.finish_work(), Face::Mine), 90);
}

#[test]
fn a_picture_dropped_on_a_sprite_replaces_it_whatever_its_name() {
    let data = tempfile::tempdir().unwrap();
    let (mut game, folder) = own_workshop(data.path());
    drop_on(&mut game, "Choose a picture for question.png", file("flag.png", png(91)));
    game.until("the picture shows", |game| red(game, Face::Question) == 91);
    assert!(!folder.join("flag.png").exists());

    // Anywhere else, a file goes by its name.
    drop_on(&mut game, "Play sounds/win.wav", file("flag.png", png(92)));
    game.until("the flag shows", |game| red(game, Face::Flag) == 92);
}

#[test]
fn a_built_in_theme_is_never_written_to() {
    let data = tempfile::tempdir().unwrap();
    let mut game = workshop(data.path(), "dark");
    for control in ["Choose a picture for flag.png", "accent:"] {
        assert_eq!(game.linger().press(control).screen().1, "MAKE_MY_OWN");
        game.key(Key::Escape);
    }
    drop_on(&mut game, "Choose a picture for 3.png", file("photo.png", png(93)));
    game.until("the picture shows", |game| red(game, Face::Number(3)) == 93);
    assert_eq!(theme(&game).name, "dropped");
    assert!(!data.path().join("themes/dark").exists());
}

#[test]
fn a_colour_is_set_from_the_keyboard_and_the_rest_of_the_file_stays() {
    let data = tempfile::tempdir().unwrap();
    let (mut game, folder) = own_workshop(data.path());
    game.tab_to("accent:").key(Key::Enter).tab_to("Blue").type_in("999").press("Done");
    game.until("the colour is in use", |game| {
        theme(game).palette.get(Ink::Accent) == Color::srgb_u8(16, 32, 255)
    });
    let written = std::fs::read_to_string(folder.join("theme.toml")).unwrap();
    assert!(written.contains("# Mine") && written.contains("#1020ff"), "{written}");
}

#[test]
fn a_sound_plays_when_its_button_is_pressed() {
    let data = tempfile::tempdir().unwrap();
    let mut game = workshop(data.path(), "garden");
    game.init_resource::<Assets<AudioSource>>();
    let playing = |game: &mut Driver| game.world_mut().query::<&AudioPlayer>().iter(game.world()).count();
    assert_eq!(playing(&mut game), 0);
    assert_eq!(playing(game.press("Play sounds/win.wav")), 1);
}

#[test]
fn the_sidebar_of_a_low_window_scrolls_by_wheel_and_by_finger() {
    let data = tempfile::tempdir().unwrap();
    let mut game = workshop(data.path(), "default");
    game.resize(1000.0, 520.0, 1.0);
    let top = |game: &mut Driver| game.find("Choose a picture for 0.png").min.y;
    let at_first = top(&mut game);
    game.point(Vec2::new(100.0, 300.0)).wheel(MouseScrollUnit::Line, 0.0, -1.0).settle();
    let after_wheel = top(&mut game);
    assert!(after_wheel < at_first);

    for (phase, y) in [(TouchPhase::Started, 400.0), (TouchPhase::Moved, 350.0), (TouchPhase::Moved, 300.0)] {
        game.finger(1, phase, Vec2::new(100.0, y)).settle();
    }
    assert!(top(&mut game) < after_wheel);
}
