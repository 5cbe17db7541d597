//! Sharing a theme as one file: installing, exporting, and using one without installing it.

use std::path::Path;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::game::assets::{Ink, Theme, Themes};
use crate::game::features::for_tests::ExportTheme;
use crate::game::runtime::{FileSaved, Incoming, Launch, PlayerData, Prefs};
use crate::game::ui::Screen;
use crate::rules::Face;
use crate::store::{SharedTheme, zip_of};

/// An opaque picture of one shade of grey.
fn png(width: u32, height: u32, grey: u8) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let picture = image::RgbImage::from_pixel(width, height, image::Rgb([grey; 3]));
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn zip_with_flag(theme: &str, grey: u8) -> Vec<u8> {
    zip_of(&[(&format!("{theme}/flag.png"), &png(4, 4, grey))])
}

fn save(path: &Path, bytes: &[u8]) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, bytes).unwrap();
}

fn drop_zip(game: &mut Driver, zip: &[u8]) {
    game.world_mut().trigger(Incoming::File { name: "gift.zip".into(), bytes: zip.into() });
    game.finish_work().finish_work();
}

/// Waits until the theme in use is `name`, and its flag is this shade of grey.
fn await_flag(game: &mut Driver, name: &str, grey: u8) {
    game.until(&format!("{name} has the flag {grey}"), |game| {
        let theme = game.world().resource::<Theme>();
        theme.name == name && theme.tiles(1).nth(Face::Flag.index()).unwrap().pixels[0] == grey
    });
}

fn own_themes(data: &Path) -> Vec<String> {
    let entries = data.join("themes").read_dir().into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The name and the bytes of the last file that the game tried to save.
#[derive(Resource)]
struct Saved(String, Vec<u8>);

fn remember_saved(saved: On<FileSaved>, mut commands: Commands) {
    if let FileSaved::Nowhere(name, export) = saved.event() {
        let mut bytes = Vec::new();
        export.write(&mut bytes).unwrap();
        commands.insert_resource(Saved(name.clone(), bytes));
    }
}

fn export(game: &mut Driver) -> Saved {
    game.add_observer(remember_saved).world_mut().trigger(ExportTheme);
    game.until("the zip is saved", |game| game.world().contains_resource::<Saved>());
    game.world_mut().remove_resource::<Saved>().unwrap()
}

/// Checks that exporting `theme` from `data`, and installing that elsewhere, gives the same look.
fn assert_travels(data: &Path, theme: &str) -> SharedTheme {
    let look = |game: &Driver| {
        let theme = game.world().resource::<Theme>();
        assert_eq!(theme.problems, []);
        let tiles: Vec<_> = theme.tiles(12).map(|tile| tile.pixels).collect();
        let colours =
            Ink::KEYS.map(|(ink, _)| theme.palette.find(ink).map(|colour| colour.to_srgba().to_hex()));
        (tiles, colours, theme.corners, theme.icons.len(), theme.background.is_some())
    };
    let mut artist = Driver::keeping(data, Launch { theme: Some(theme.into()), ..default() });
    let Saved(name, zip) = export(&mut artist);
    let title = artist.world().resource::<Theme>().title.clone().unwrap_or(theme.to_owned());
    assert_eq!(name, format!("{title}.zip"));
    let expected = look(&artist);

    let elsewhere = tempfile::tempdir().unwrap();
    let mut friend = Driver::keeping(elsewhere.path(), Launch::default());
    drop_zip(&mut friend, &zip);
    friend.until("it is in use", |game| game.world().resource::<Theme>().name.starts_with(&title));
    assert!(look(&friend) == expected, "{theme}");
    SharedTheme::unzip(&name, &zip).unwrap()
}

#[test]
fn an_opened_zip_is_installed_and_is_there_next_time() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(data.path(), Launch::default());
    let zip = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/theme-zips/info-zip.zip");
    game.world_mut().trigger(Incoming::Path(zip));
    game.await_text("The theme “Café” is installed.");
    await_flag(&mut game, "Café", 8);
    save(&data.path().join("themes/Café/flag.png"), &png(4, 4, 9));
    await_flag(&mut game, "Café", 9);
    game.finish_work().quit();
    await_flag(&mut Driver::keeping(data.path(), Launch::default()), "Café", 9);
}

#[test]
fn a_zip_that_the_game_is_started_with_is_installed() {
    let data = tempfile::tempdir().unwrap();
    let theme_to_install = SharedTheme::unzip("gift.zip", &zip_with_flag("snow", 1)).ok();
    let mut game = Driver::keeping(data.path(), Launch { theme_to_install, ..default() });
    await_flag(&mut game, "snow", 1);
    assert_eq!(own_themes(data.path()), ["snow"]);
    // A window may take some seconds to draw its first frame.
    game.wait(10_000);
    game.assert_shows("The theme “snow” is installed.");
}

#[test]
fn two_themes_of_one_name_are_told_apart_by_their_folders_and_export_under_a_safe_name() {
    let data = tempfile::tempdir().unwrap();
    for folder in ["snow", "snow-2"] {
        save(&data.path().join(format!("themes/{folder}/theme.toml")), b"name = 'Ice/Snow'");
    }
    let mut game = Driver::keeping(data.path(), Launch { theme: Some("snow".into()), ..default() });
    game.open("SETTINGS").await_text("(snow-2)");
    game.assert_shows("(snow)");
    assert_eq!(export(&mut game).0, "Ice_Snow.zip");
}

#[test]
fn a_theme_is_replaced_only_if_the_player_says_so() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(data.path(), Launch::default());
    game.resize(360.0, 640.0, 1.0);
    let first = zip_of(&[("snow/flag.png", &png(4, 4, 1)), ("snow/mine.png", &png(4, 4, 1))]);
    // The second time, there is nothing to ask.
    for _ in 0..2 {
        drop_zip(&mut game, &first);
        await_flag(&mut game, "snow", 1);
        assert_eq!(game.screen(), Screen::MAIN);
    }

    drop_zip(&mut game, &zip_with_flag("Snow", 2));
    game.assert_shows("You already have a different theme called “Snow”");
    game.linger().press("Cancel").finish_work();
    drop_zip(&mut game, &zip_with_flag("snow", 3));
    game.key(Key::Escape).finish_work();
    assert_eq!((game.screen(), own_themes(data.path())), (Screen::MAIN, vec!["snow".to_owned()]));
    assert_eq!(std::fs::read(data.path().join("themes/snow/flag.png")).unwrap(), png(4, 4, 1));

    drop_zip(&mut game, &zip_with_flag("snow", 4));
    drop_zip(&mut game, &zip_with_flag("Snow", 5));
    await_flag(game.linger().press("Keep both"), "snow-2", 4);
    await_flag(game.linger().activate("Replace"), "snow", 5);
    assert_eq!(game.screen(), Screen::MAIN);
    assert_eq!(own_themes(data.path()), ["snow", "snow-2"]);
    assert!(!data.path().join("themes/snow/mine.png").exists());
}

#[test]
fn a_zip_never_changes_one_of_the_games_themes() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(data.path(), Launch::default());
    for _ in 0..2 {
        drop_zip(&mut game, &zip_with_flag("default", 1));
        await_flag(&mut game, "default-2", 1);
    }
    assert_eq!(own_themes(data.path()), ["default-2"]);
}

#[test]
fn a_zip_that_cannot_be_installed_says_why_and_leaves_nothing() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(data.path(), Launch::default());
    drop_zip(&mut game, &zip_of(&[("holiday/beach.png", &png(30, 20, 1))]));
    game.assert_shows("gift.zip: it holds no theme");
    drop_zip(&mut game, &zip_with_flag("snow", 1)[..60]);
    game.assert_shows("gift.zip: the file is damaged");
    assert!(own_themes(data.path()).is_empty());

    drop_zip(&mut game, &zip_of(&[("Luna.png", &png(144, 122, 1))]));
    game.until("a skin is a theme", |game| game.world().resource::<Theme>().name == "gift");
}

#[test]
fn an_export_is_the_artists_own_files_without_the_paint_programs() {
    let data = tempfile::tempdir().unwrap();
    let manifest = b"# Cold\nextends = 'classic'\nname = 'Snow'\n";
    let theme = data.path().join("themes/snow");
    save(&theme.join("theme.toml"), manifest);
    save(&theme.join("LICENSE.txt"), b"CC0");
    save(&theme.join("flag.aseprite"), b"layers");
    for picture in ["flag.png", "icons/menu.png", "private photo.png"] {
        save(&theme.join(picture), &png(4, 4, 1));
    }
    let files = assert_travels(data.path(), "snow").files;
    assert_eq!(Vec::from_iter(files.keys()), ["LICENSE.txt", "flag.png", "icons/menu.png", "theme.toml"]);
    assert_eq!(files["theme.toml"], manifest);
}

#[test]
fn an_export_holds_what_it_inherits_from_themes_that_a_friend_lacks() {
    let data = tempfile::tempdir().unwrap();
    let themes = data.path().join("themes");
    save(&themes.join("base/theme.toml"), b"extends = 'garden'\naccent = '#123456'");
    save(&themes.join("base/flag.png"), &png(4, 4, 1));
    save(&themes.join("snow/theme.toml"), b"extends = 'base'\nname = 'Snow'\nauthor = 'Ada'");
    save(&themes.join("snow/mine.png"), &png(4, 4, 2));
    let manifest = &assert_travels(data.path(), "snow").files["theme.toml"];
    let manifest: toml::Table = toml::from_slice(manifest).unwrap();
    assert_eq!(
        [&manifest["name"], &manifest["author"]].map(|value| value.as_str().unwrap()),
        ["Snow", "Ada"]
    );

    // One of the game's themes, with a file of the player's laid over it.
    save(&themes.join("teal/font.ttf"), damascene_fonts_inter::INTER_VARIABLE);
    assert!(assert_travels(data.path(), "teal").files.contains_key("font.ttf"));
}

fn launch_with_theme_at(path: &Path, data: &Path) -> Driver {
    let mut launch = Launch { theme: Some(path.to_string_lossy().into()), ..default() };
    crate::game::resolve_look(&mut launch, &PlayerData::default()).unwrap();
    Driver::keeping(data, launch)
}

#[test]
fn a_zip_given_as_the_theme_is_used_for_one_run_and_not_installed() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("data");
    save(&home.path().join("gift.zip"), &zip_with_flag("snow", 1));
    let mut game = launch_with_theme_at(&home.path().join("gift.zip"), &data);
    await_flag(&mut game, "snow", 1);
    assert!(game.world().resource::<Themes>().contains(&"snow".to_owned()));
    // Not even choosing it in Settings stores its name, which the next run would not know.
    for choice in ["dark", "snow"] {
        game.world_mut().resource_mut::<Prefs>().theme = Some(choice.into());
        game.finish_work();
    }
    game.quit();
    assert!(own_themes(&data).is_empty());
    let next_run = Driver::keeping(&data, Launch::default());
    assert_eq!(next_run.world().resource::<Prefs>().theme.as_deref(), Some("dark"));
}

#[test]
fn a_picture_dropped_on_a_theme_given_by_its_path_keeps_that_look_in_the_next_run() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("data");
    save(&home.path().join("snow/flag.png"), &png(4, 4, 1));
    let mut game = launch_with_theme_at(&home.path().join("snow"), &data);
    game.world_mut().trigger(Incoming::File { name: "mine.png".into(), bytes: png(4, 4, 2).into() });
    await_flag(&mut game, "dropped", 1);
    game.finish_work().quit();
    let mut next_run = Driver::keeping(&data, Launch::default());
    await_flag(&mut next_run, "dropped", 1);
    assert_eq!(next_run.world().resource::<Theme>().problems, []);
}

#[test]
fn a_folder_given_as_the_theme_is_watched_and_may_extend_its_namesake() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("dark");
    save(&folder.join("theme.toml"), b"extends = 'dark'");
    save(&folder.join("flag.png"), &png(4, 4, 1));
    let mut game = launch_with_theme_at(&folder, &home.path().join("data"));
    await_flag(&mut game, "dark-2", 1);
    assert_eq!(game.world().resource::<Theme>().problems, []);
    save(&folder.join("flag.png"), &png(4, 4, 2));
    await_flag(&mut game, "dark-2", 2);
}
