use std::path::Path;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::game::Session;
use crate::game::assets::{Cue, Fonts, Ink, Languages, Sounds, Theme, Themes, Words};
use crate::game::runtime::{Incoming, Launch, Prefs, SystemLook};
use crate::game::view::Backdrop;
use crate::rules::{Cell, Face, Move};
use crate::testing::layout;

fn paint(folder: &Path, file: &str, colour: [u8; 4]) {
    let path = folder.join(file);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    image::RgbaImage::from_pixel(7, 7, image::Rgba(colour)).save(path).unwrap();
}

/// The colour in the middle of a tile.
fn colour(game: &Driver, face: Face) -> Vec<u8> {
    game.world().resource::<Theme>().tiles(3).nth(face.index()).unwrap().pixels[16..20].to_vec()
}

pub(super) fn with_assets(folder: &Path, theme: &str) -> Driver {
    Driver::launch(Launch { assets: Some(folder.into()), theme: Some(theme.into()), ..default() })
}

/// With the workshop's list of problems in sight.
fn in_workshop(folder: &Path, theme: &str) -> Driver {
    let launch =
        Launch { assets: Some(folder.into()), theme: Some(theme.into()), workshop: true, ..default() };
    let mut game = Driver::launch(launch);
    game.resize(1280.0, 800.0, 1.0);
    game
}

fn save(folder: &Path, file: &str, content: impl AsRef<[u8]>) {
    let path = folder.join(file);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, content).unwrap();
}

fn open_settings(game: &mut Driver) -> &mut Driver {
    game.open("SETTINGS")
}

fn await_theme(game: &mut Driver, name: &str) {
    game.until(name, |game| game.world().resource::<Theme>().name == name);
    game.settle();
}

#[test]
fn one_png_is_a_theme_and_edits_reach_the_running_game() {
    let folder = tempfile::tempdir().unwrap();
    paint(folder.path(), "themes/mine/hidden.png", [1, 2, 3, 255]);
    let built_in_flag = colour(&with_assets(folder.path(), "default"), Face::Flag);
    let mut game = with_assets(folder.path(), "mine");
    assert_eq!([colour(&game, Face::Hidden), colour(&game, Face::Flag)], [vec![1, 2, 3, 255], built_in_flag]);

    paint(folder.path(), "themes/mine/hidden.png", [9, 9, 9, 255]);
    paint(folder.path(), "themes/mine/flag.png", [8, 8, 8, 255]);
    paint(folder.path(), "themes/new/0.png", [0, 0, 0, 255]);
    game.until("the edits arrive", |game| {
        let listed = game.world().resource::<Themes>().contains(&"new".to_owned());
        listed && colour(game, Face::Hidden)[0] == 9 && colour(game, Face::Flag)[0] == 8
    });
}

#[test]
fn a_broken_file_is_named_until_it_is_mended_and_its_default_is_used() {
    let folder = tempfile::tempdir().unwrap();
    let intact = colour(&with_assets(folder.path(), "default"), Face::Hidden);
    for (theme, file, content, cause) in [
        (
            "default",
            "themes/default/hidden.png",
            "not a picture",
            "it is damaged, or is not a PNG, BMP, JPEG or GIF picture",
        ),
        ("teal", "themes/teal/hidden.png", "", "it is damaged, or is not a PNG, BMP, JPEG or GIF picture"),
        ("default", "themes/default/theme.toml", "text = #123", "line 1"),
        ("default", "icons/menu.png", "", "it is damaged, or is not a PNG, BMP, JPEG or GIF picture"),
        ("teal", "themes/teal/font.ttf", "", "it is not a TrueType or OpenType font"),
        ("default", "sounds/win.wav", "RIFF", "it is damaged, or is not a mono or stereo WAV"),
        ("default", "lessons/02-flags.toml", "idea = 3", "line 1"),
        ("default", "locales/en.ftl", "pause = Hold\n= oops", "line 2"),
        ("default", "locales/en.ftl", "mines-total = { $cuont } mines", "“mines-total” names an argument"),
        ("default", "locales/en.ftl", "pause = { menu }\nmenu = { pause }", "“"),
    ] {
        save(folder.path(), file, content);
        let mut game = in_workshop(folder.path(), theme);
        game.await_text(&format!("{file} cannot be used ({cause}"));
        assert!(!game.text().contains('{'));
        if theme == "default" {
            assert_eq!(colour(&game, Face::Hidden), intact);
        }
        std::fs::remove_file(folder.path().join(file)).unwrap();
        game.until(&format!("the message about {file} leaves"), |game| {
            !game.text().contains(&format!("{file} cannot"))
        });
    }
}

#[test]
fn text_and_numbers_have_a_contrast_of_at_least_four_and_a_half() {
    let contrast = |a: Color, b: Color| {
        let [a, b] = [a, b].map(|colour| colour.to_linear().luminance() + 0.05);
        a.max(b) / a.min(b)
    };
    for name in ["default", "dark", "high-contrast", "garden", "pixel"] {
        let game = Driver::launch(Launch { theme: Some(name.into()), ..default() });
        let theme = game.world().resource::<Theme>();
        let inks = [Ink::Text, Ink::Muted, Ink::Accent, Ink::Good, Ink::Bad];
        let pairs = inks.into_iter().flat_map(|ink| [(ink, Ink::Background), (ink, Ink::Surface)]);
        for (ink, ground) in pairs.chain([(Ink::OnAccent, Ink::Accent)]) {
            let ratio = contrast(theme.palette.get(ink), theme.palette.get(ground));
            assert!(ratio >= 4.5, "{name}: {ink:?} on {ground:?} is {ratio}");
        }
        for (number, tile) in theme.tiles(96).enumerate().skip(1).take(8) {
            // The two commonest colours in the middle of a number's tile are its ground and its ink.
            let mut counts = std::collections::HashMap::<_, u32>::new();
            for row in tile.pixels.as_chunks::<4>().0.chunks(96).skip(16).take(64) {
                row[16..80].iter().for_each(|&pixel| *counts.entry(pixel).or_default() += 1);
            }
            let mut colours: Vec<_> = counts.into_iter().collect();
            colours.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
            let [ground, ink] = [0, 1].map(|rank| Srgba::from_u8_array(colours[rank].0).into());
            assert!(contrast(ground, ink) >= 4.5, "{name}: {number} is {}", contrast(ground, ink));
        }
    }
}

#[test]
fn the_default_theme_follows_the_system() {
    let mut game = Driver::launch(Launch::default());
    let light = colour(&game, Face::Number(0));
    game.world_mut().resource_mut::<SystemLook>().dark = true;
    game.until("the tiles turn dark", |game| colour(game, Face::Number(0))[0] < 64);
    assert!(light[0] > 192);
}

#[test]
fn every_language_has_a_font_with_every_character() {
    let mut game = Driver::launch(Launch::default());
    for tag in game.world().resource::<Languages>().tags() {
        game.world_mut().resource_mut::<Prefs>().language = Some(tag);
        game.finish_work();
        assert_eq!(game.world().resource::<Words>().language(), tag, "scripts/test installs a font");
        let file = format!("{}/assets/locales/{tag}.ftl", env!("CARGO_MANIFEST_DIR"));
        for line in std::fs::read_to_string(file).unwrap().lines().filter(|line| !line.starts_with('#')) {
            assert!(game.world().resource::<Fonts>().can_draw(line), "{tag}: {line}");
        }
    }
}

#[test]
fn emptying_or_deleting_the_chosen_theme_falls_back() {
    let folder = tempfile::tempdir().unwrap();
    let theme = folder.path().join("themes/mine");
    let ways: [&dyn Fn() -> std::io::Result<()>; 3] =
        [&|| std::fs::remove_file(theme.join("hidden.png")), &|| std::fs::remove_dir_all(&theme), &|| {
            std::fs::rename(&theme, folder.path().join("bin"))
        }];
    for take_away in ways {
        paint(&theme, "hidden.png", [1, 2, 3, 255]);
        let mut game = with_assets(folder.path(), "mine");
        take_away().unwrap();
        game.until("the default is back", |game| game.world().resource::<Theme>().name == "default");
    }
}

#[test]
fn the_first_screen_and_the_menu_fit_in_one_small_glyph_atlas_for_each_size_of_text() {
    let mut game = Driver::launch(Launch::default());
    game.press("Menu").press("Help").settle();
    let atlases = game.world().resource::<bevy::text::FontAtlasSet>();
    assert!(atlases.len() > 2);
    for (key, of_this_size) in atlases.iter() {
        let font_size = f32::from_bits(key.font_size_bits);
        let sides: Vec<_> = of_this_size.iter().map(|atlas| atlas.texture_atlas.size.x).collect();
        assert_eq!(sides, [(font_size * 12.0) as u32], "{font_size}");
        assert!(!of_this_size[0].glyph_to_atlas_index.is_empty(), "{font_size}");
    }
}

#[test]
fn returning_to_chinese_reuses_its_glyph_atlases() {
    let mut game = Driver::launch(Launch::default());
    let atlases = [(); 3].map(|()| {
        for language in ["zh-CN", "en"] {
            game.world_mut().resource_mut::<Prefs>().language = language.parse().ok();
            game.finish_work().settle();
        }
        game.world().resource::<bevy::text::FontAtlasSet>().len()
    });
    assert_eq!(atlases, [atlases[0]; 3]);
}

#[test]
fn a_note_names_an_unused_file_until_it_is_renamed() {
    let folder = tempfile::tempdir().unwrap();
    let theme = folder.path().join("themes/mine");
    paint(&theme, "bomb.png", [7, 7, 7, 255]);
    let mut game = in_workshop(folder.path(), "mine");
    game.assert_shows("bomb.png is not used. Did you mean mine.png?");
    std::fs::rename(theme.join("bomb.png"), theme.join("mine.png")).unwrap();
    game.until("the note leaves", |game| {
        colour(game, Face::Mine)[0] == 7 && !game.text().contains("bomb.png is")
    });
}

#[test]
fn settings_shows_a_themes_name_and_author_as_text() {
    let folder = tempfile::tempdir().unwrap();
    save(folder.path(), "themes/snow/theme.toml", "name = 'Winter { $x }'\nauthor = '<b>Zoë</b>'");
    let mut game = with_assets(folder.path(), "default");
    open_settings(&mut game).await_text("by <b>Zoë</b>");
    game.press("Winter { $x }");
    await_theme(&mut game, "snow");
}

#[test]
fn the_veil_leaves_no_thin_line_of_the_background_along_the_windows_edge() {
    let folder = tempfile::tempdir().unwrap();
    paint(folder.path(), "themes/night/background.png", [32, 32, 96, 255]);
    let mut game = with_assets(folder.path(), "night");
    for (width, height) in [(1280.0, 720.0), (1001.0, 603.0), (562.0, 722.0), (701.0, 951.0), (360.0, 640.0)]
    {
        game.resize(width, height, 1.0);
        game.settle();
        let background = game.world().resource::<Theme>().palette.get(Ink::Background);
        let mut boxes = game.world_mut().query::<(&BackgroundColor, &ComputedNode, &UiGlobalTransform)>();
        let mut gaps = Vec::new();
        for (fill, node, place) in boxes.iter(game.world()) {
            if !fill.0.is_fully_opaque() && fill.0.with_alpha(1.0) == background {
                let veil = Rect::from_center_size(place.translation, node.size);
                gaps.extend([veil.min.x, veil.min.y, width - veil.max.x, height - veil.max.y]);
            }
        }
        assert!(
            !gaps.is_empty() && gaps.iter().all(|&gap| gap == 0.0 || gap > 10.0),
            "{width}x{height}: {gaps:?}"
        );
    }
}

#[test]
fn make_my_own_gives_a_watched_copy_that_is_there_next_time() {
    let data = tempfile::tempdir().unwrap();
    let no_assets = || Launch { assets: Some(data.path().join("absent")), ..default() };
    let mut game = Driver::keeping(data.path(), no_assets());
    await_theme(open_settings(&mut game).press("Dark"), "dark");
    let dark = colour(&game, Face::Hidden);
    await_theme(game.press("Make my own").press("Single files"), "my-theme");
    assert_eq!(colour(&game, Face::Hidden), dark);
    game.assert_shows(&data.path().join("themes").join("my-theme").display().to_string());

    paint(data.path(), "themes/my-theme/flag.png", [8, 8, 8, 255]);
    game.until("the new flag arrives", |game| colour(game, Face::Flag)[0] == 8);
    game.wait(5000);
    game.finish_work().quit();
    assert_eq!(colour(&Driver::keeping(data.path(), no_assets()), Face::Flag)[0], 8);
}

#[test]
fn a_dropped_picture_changes_the_board_and_is_not_taken_for_one() {
    let (data, downloads) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut game = Driver::keeping(data.path(), Launch::default());
    paint(downloads.path(), "Flag.bmp", [8, 8, 8, 255]);
    game.world_mut().trigger(Incoming::Path(downloads.path().join("Flag.bmp")));
    await_theme(&mut game, "dropped");
    assert_eq!(colour(&game, Face::Flag)[0], 8);
    assert!(!game.finish_work().text().contains("Flag.bmp"));
}

#[test]
fn a_theme_brings_its_background_font_icons_and_sounds_and_takes_them_away() {
    let folder = tempfile::tempdir().unwrap();
    let theme = folder.path().join("themes/mine");
    let sound = include_bytes!("../../../assets/sounds/flag.wav");
    paint(&theme, "background.png", [1, 2, 3, 255]);
    paint(&theme, "icons/menu.png", [4, 5, 6, 255]);
    save(&theme, "sounds/win.wav", sound);
    save(&theme, "font.ttf", damascene_fonts_inter::INTER_VARIABLE);
    let in_use = |backdrop: Single<&Visibility, With<Backdrop>>,
                  icons: Query<&ImageNode>,
                  images: Res<Assets<Image>>,
                  texts: Query<&TextFont>,
                  fonts: Res<Fonts>,
                  sounds: Sounds| {
        let is_ours = |icon: &ImageNode| {
            let pixels = images.get(&icon.image).and_then(|image| image.data.as_ref());
            icon.color == Color::WHITE && pixels.is_some_and(|pixels| pixels[..3] == [4, 5, 6])
        };
        [
            **backdrop == Visibility::Visible,
            icons.iter().any(is_ours),
            texts.iter().any(|text| text.font != fonts.latin.clone().into()),
            sounds.get(Cue::Win).is_some_and(|win| *win.0 == sound[..]),
        ]
    };
    let mut game = with_assets(folder.path(), "mine");
    assert_eq!(game.world_mut().run_system_once(in_use).unwrap(), [true; 4]);
    game.world_mut().resource_mut::<Prefs>().theme = None;
    await_theme(&mut game, "default");
    assert_eq!(game.world_mut().run_system_once(in_use).unwrap(), [false; 4]);
}

#[test]
fn new_game_shows_a_themes_face_for_the_ending_if_it_has_one() {
    let folder = tempfile::tempdir().unwrap();
    paint(folder.path(), "themes/mine/icons/again.png", [1, 9, 9, 255]);
    paint(folder.path(), "themes/mine/icons/lost.png", [2, 9, 9, 255]);
    let faces = |icons: Query<&ImageNode>, images: Res<Assets<Image>>| -> Vec<u8> {
        let pictures = icons.iter().filter_map(|icon| images.get(&icon.image)?.data.as_ref());
        pictures.filter(|pixels| pixels[1..3] == [9, 9]).map(|pixels| pixels[0]).collect()
    };
    let mut game = with_assets(folder.path(), "mine");
    assert_eq!(game.finish_work().world_mut().run_system_once(faces).unwrap(), [1]);
    // With no face for a win, the button gives way to Play again.
    for (column, shown) in [(0, vec![]), (1, vec![2])] {
        game.request([Session::on(layout(".*")).into(), Move::Open(Cell::new(column, 0)).into()]);
        assert_eq!(game.finish_work().world_mut().run_system_once(faces).unwrap(), shown);
    }
}

#[test]
fn one_file_is_a_language_with_english_for_what_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = with_assets(folder.path(), "default");
    open_settings(&mut game);
    save(folder.path(), "locales/uk.ftl", "# uk\rlanguage-name = Українська\r\nsettings = Налаштування");
    game.press("Language").await_text("Українська");
    game.press("Українська").press("Back").await_text("Налаштування");
    game.assert_shows("Make my own");
    save(folder.path(), "locales/french.ftl", "settings = Réglages");
    game.await_text("locales/french.ftl is not used");
}

#[test]
fn each_default_tile_is_loaded_for_its_own_face_and_reloaded_when_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    for (name, red) in Face::NAMES.iter().zip(0..) {
        paint(folder.path(), &format!("themes/default/{name}.png"), [red, 0, 0, 255]);
    }
    let mut game = with_assets(folder.path(), "default");
    assert!(game.world().resource::<Theme>().tiles(1).take(17).map(|tile| tile.pixels[0]).eq(0..17));
    paint(folder.path(), "themes/default/mine.png", [99, 0, 0, 255]);
    game.until("the edit arrives", |game| colour(game, Face::Mine)[0] == 99);
}

#[test]
fn digits_in_chinese_are_drawn_in_our_own_font() {
    let mut game = Driver::launch(Launch { language: "zh-CN".parse().ok(), ..default() });
    let faces = |texts: Query<(&Text, &bevy::text::ComputedTextBlock)>,
                 fonts: Res<Fonts>,
                 files: Res<Assets<Font>>| {
        let (_, caption) = texts.iter().find(|(text, _)| text.0 == "共10颗雷").unwrap();
        let inter = files.get(&fonts.latin).unwrap().data.id();
        let line = caption.buffer().lines().next().unwrap();
        line.runs().map(|run| run.font().data.id() == inter).collect::<Vec<_>>()
    };
    let is_inter = game.finish_work().world_mut().run_system_once(faces).unwrap();
    assert_eq!(is_inter, [false, true, false]);
}

#[test]
fn a_translation_that_is_not_utf8_gets_a_message_and_decimals_follow_the_language() {
    let folder = tempfile::tempdir().unwrap();
    save(folder.path(), "locales/de.ftl", b"menu = Men\xfc");
    let mut game = Driver::launch(Launch {
        assets: Some(folder.path().into()),
        language: "de".parse().ok(),
        ..default()
    });
    game.await_text("nicht als UTF-8");
    assert_eq!(game.world().resource::<Words>().say(&crate::game::view::labels::time(35_984)), "35,984 s");
}
