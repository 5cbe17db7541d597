//! Marks, odds and cascades match the theme's tiles.

use bevy::prelude::MouseButton::Left;
use bevy::prelude::*;
use bevy::sprite_render::TilemapChunk;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::assets::{Ink, Theme};
use crate::game::runtime::{Launch, Prefs};
use crate::game::view::Effect;

const ORANGE: [u8; 4] = [255, 128, 0, 255];
const CYAN: [u8; 4] = [0, 255, 255, 255];

/// An assets folder with the theme `own`, which has these pictures of one colour, each `side` pixels wide.
fn own_theme(side: u32, pictures: &[(&str, [u8; 4])]) -> tempfile::TempDir {
    let assets = tempfile::tempdir().unwrap();
    let theme = assets.path().join("themes/own");
    std::fs::create_dir_all(&theme).unwrap();
    for &(name, colour) in pictures {
        image::RgbaImage::from_pixel(side, side, image::Rgba(colour)).save(theme.join(name)).unwrap();
    }
    assets
}

/// A game in `theme` in which the 1 at 0,0 proves a mine, and so the 1 at 2,0 a safe tile.
fn two_ones(assets: &tempfile::TempDir, theme: &str) -> Driver {
    let launch = Launch { assets: Some(assets.path().into()), theme: Some(theme.into()), ..default() };
    let mut game = Driver::launch(launch);
    game.request([ranked(".*...*.*.").into()]);
    game.settle();
    game.over(0, 0).click(Left).over(2, 0).click(Left).settle();
    game
}

fn switch_to(game: &mut Driver, theme: &str) {
    game.world_mut().resource_mut::<Prefs>().theme = Some(theme.into());
    game.until(theme, |game| game.world().resource::<Theme>().name == theme);
    game.settle();
}

fn pixels(game: &Driver, image: &Handle<Image>) -> Vec<[u8; 4]> {
    let data = game.world().resource::<Assets<Image>>().get(image).and_then(|image| image.data.as_ref());
    data.map_or(Vec::new(), |data| data.as_chunks().0.to_vec())
}

/// The opacity of the picture in the UI that has a pixel of `colour`, if there is one.
fn opacity_of(game: &mut Driver, colour: [u8; 4]) -> Option<f32> {
    let mut nodes = game.world_mut().query::<&ImageNode>();
    let found = nodes.iter(game.world()).find(|node| pixels(game, &node.image).contains(&colour));
    found.map(|node| node.color.alpha())
}

/// Inter with half as many units to the em, which makes every glyph twice as large.
fn oversized_font() -> Vec<u8> {
    // Where OpenType keeps `unitsPerEm`, in the table `head`.
    const UNITS_PER_EM: usize = 18;
    let inter: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
    let font = swash::FontRef::from_index(inter, 0).unwrap();
    let head = font.table(swash::tag_from_bytes(b"head")).unwrap();
    let at = head.as_ptr().addr() - inter.as_ptr().addr() + UNITS_PER_EM;
    let mut changed = inter.to_vec();
    changed[at..at + 2].copy_from_slice(&(font.metrics(&[]).units_per_em / 2).to_be_bytes());
    changed
}

/// Opens a hint, and turns to the page that ticks a tile.
fn show_tick(game: &mut Driver) {
    game.type_in("h").await_text("Look at the boxed numbers");
    game.type_in("hh").assert_shows("the ticked tile is safe");
    game.settle();
}

#[test]
fn a_hint_draws_a_themes_own_marks_and_greys_one_from_an_earlier_page() {
    let assets = own_theme(64, &[("safe_mark.png", CYAN), ("mine_mark.png", ORANGE)]);
    let mut game = two_ones(&assets, "own");
    game.type_in("h").await_text("Look at the boxed numbers");
    game.type_in("h").settle();
    assert_eq!(opacity_of(&mut game, ORANGE), Some(1.0));
    assert_eq!(opacity_of(&mut game, CYAN), None);

    game.type_in("h").settle();
    assert_eq!(opacity_of(&mut game, CYAN), Some(1.0));
    assert_eq!(opacity_of(&mut game, ORANGE), None);

    switch_to(&mut game, "default");
    assert_eq!(opacity_of(&mut game, CYAN), None);
}

#[test]
fn a_pencil_mark_is_fainter_than_a_proved_one() {
    let assets = own_theme(64, &[("mine_mark.png", ORANGE)]);
    let mut game = two_ones(&assets, "own");
    game.type_in("d").over(7, 0).click(Left).settle();
    assert!(opacity_of(&mut game, ORANGE).unwrap() < 1.0);
}

#[test]
fn a_tick_with_no_sprite_is_a_disc_a_square_or_pixel_art_as_the_tiles_are() {
    // For each plate in the colour `good`, whether its corners are square.
    let plates = |game: &mut Driver| -> Vec<bool> {
        let good = game.world().resource::<Theme>().palette.get(Ink::Good);
        let mut nodes = game.world_mut().query::<(&Node, &BackgroundColor)>();
        let plates = nodes.iter(game.world()).filter(|(_, fill)| fill.0 == good);
        plates.map(|(node, _)| node.border_radius == BorderRadius::ZERO).collect()
    };
    let assets = own_theme(16, &[("hidden.png", CYAN)]);
    let mut game = two_ones(&assets, "default");
    show_tick(&mut game);
    assert_eq!(plates(&mut game), [false]);
    switch_to(&mut game, "classic");
    assert_eq!(plates(&mut game), [true]);
    switch_to(&mut game, "own");
    assert!(plates(&mut game).is_empty());
    let good = game.world().resource::<Theme>().palette.get(Ink::Good);
    assert_eq!(opacity_of(&mut game, good.to_srgba().to_u8_array()), Some(1.0));
}

#[test]
fn odds_that_are_showing_follow_a_change_of_corners_of_font_or_to_pixel_art() {
    let assets = own_theme(0, &[]);
    std::fs::write(assets.path().join("themes/own/font.ttf"), oversized_font()).unwrap();
    let mut game = two_ones(&assets, "default");
    game.type_in("o").await_text("All others");
    let mut seen = Vec::new();
    for theme in ["default", "classic", "pixel", "own", "dark"] {
        switch_to(&mut game, theme);
        let mut chunks = game.world_mut().query::<(&TilemapChunk, &Transform)>();
        let (odds, _) = chunks.iter(game.world()).find(|(_, place)| place.translation.z == 1.0).unwrap();
        let labels = pixels(&game, &odds.tileset);
        assert_eq!(seen.contains(&labels), theme == "dark", "{theme}");
        // Text that ran off its label would be cut short, and its ink would touch a clear pixel.
        let is_ink = |[red, _, _, alpha]: [u8; 4]| red < 40 && alpha == u8::MAX;
        assert!(!labels.windows(2).any(|pair| is_ink(pair[0]) && pair[1][3] == 0), "{theme}");
        seen.push(labels);
    }
}

#[test]
fn a_cascade_on_pixel_art_dissolves_the_hidden_tile_and_never_hides_the_open_one() {
    let assets = own_theme(16, &[("hidden.png", CYAN)]);
    let mut game = two_ones(&assets, "own");
    game.request([ranked("*...*.").into()]);
    game.settle();
    game.over(2, 0).click(Left).update();
    let mut covers = game.world_mut().query_filtered::<&Sprite, With<Effect>>();
    assert_eq!(covers.iter(game.world()).count(), 3);
    for cover in covers.iter(game.world()) {
        let mut left = pixels(&game, &cover.image);
        let whole = left.len();
        left.retain(|&[.., alpha]| alpha > 0);
        assert!((1..=whole / 2).contains(&left.len()));
        assert!(left.iter().all(|&pixel| pixel == CYAN));
    }
}

#[test]
fn a_cascade_on_round_tiles_is_drawn_with_the_hidden_tile() {
    let assets = own_theme(64, &[("hidden.png", CYAN)]);
    let mut game = two_ones(&assets, "own");
    game.request([ranked("*...*.").into()]);
    game.settle();
    game.over(2, 0).click(Left).update();
    let mut covers = game.world_mut().query_filtered::<&Sprite, With<Effect>>();
    let cover = covers.iter(game.world()).next().unwrap();
    assert!(pixels(&game, &cover.image).iter().all(|&pixel| pixel == CYAN));
}
