use std::path::Path;

use bevy::prelude::*;

use super::driver::Driver;
use crate::game::assets::{Fonts, Ink, Theme, Themes};
use crate::game::runtime::{Launch, Prefs, SystemLook};
use crate::locale::Language;
use crate::rules::Face;

fn paint(folder: &Path, file: &str, colour: [u8; 4]) {
    let path = folder.join(file);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    image::RgbaImage::from_pixel(7, 7, image::Rgba(colour)).save(path).unwrap();
}

fn colour(game: &Driver, face: Face) -> Vec<u8> {
    game.world().resource::<Theme>().tiles(1).nth(face.index()).unwrap().pixels
}

fn with_assets(folder: &Path, theme: &str) -> Driver {
    Driver::launch(Launch { assets: Some(folder.into()), theme: Some(theme.into()), ..default() })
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
fn a_broken_file_is_named_and_its_default_is_used() {
    let folder = tempfile::tempdir().unwrap();
    let intact = colour(&with_assets(folder.path(), "default"), Face::Hidden);
    for (theme, file, content, cause) in [
        ("default", "themes/default/hidden.png", "not a picture", "it is not a whole PNG image"),
        ("teal", "themes/teal/hidden.png", "", "it is not a whole PNG image"),
        ("default", "themes/default/theme.toml", "text = \"blue\"", "“blue” is not a colour"),
        ("default", "sounds/win.wav", "RIFF", "it is not a whole mono or stereo WAV"),
        ("default", "lessons/02-flags.toml", "idea = 3", "line 1"),
        ("default", "locales/en.ftl", "pause = Hold\n= oops", "line 2"),
    ] {
        let path = folder.path().join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        let mut game = with_assets(folder.path(), theme);
        game.assert_shows(&format!("{file} cannot be used ({cause}"));
        if theme == "default" {
            assert_eq!(colour(&game, Face::Hidden), intact);
        }
        drop(game);
        std::fs::remove_file(path).unwrap();
    }
}

#[test]
fn text_and_numbers_have_a_contrast_of_at_least_four_and_a_half() {
    let contrast = |a: Color, b: Color| {
        let [a, b] = [a, b].map(|colour| colour.to_linear().luminance() + 0.05);
        a.max(b) / a.min(b)
    };
    for name in ["default", "dark", "high-contrast"] {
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
fn the_fonts_have_every_glyph() {
    let game = Driver::launch(Launch::default());
    let fonts = game.world().resource::<Fonts>();
    assert!(fonts.has_chinese(), "no installed font covers the Chinese text; scripts/test installs one");
    let latin = game.world().resource::<Assets<Font>>().get(&fonts.latin).unwrap().data.clone();
    let latin = swash::FontRef::from_index(latin.as_ref(), 0).unwrap().charmap();
    let missing: String =
        Fonts::characters().filter(|&c| !Fonts::is_chinese(c) && latin.map(c) == 0).collect();
    assert_eq!(missing, "");
}

#[test]
fn returning_to_chinese_reuses_its_glyph_atlases() {
    let mut game = Driver::launch(Launch::default());
    let atlases = [(); 3].map(|()| {
        for language in [Language::Chinese, Language::English] {
            game.world_mut().resource_mut::<Prefs>().language = Some(language);
            (0..6).for_each(|_| game.update());
        }
        game.world().resource::<bevy::text::FontAtlasSet>().len()
    });
    assert_eq!(atlases, [atlases[0]; 3]);
}
