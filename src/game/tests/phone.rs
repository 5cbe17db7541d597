//! What a player can see on a phone.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::sprite_render::TilemapChunk;

use super::driver::{BoardApp, Driver};
use crate::game::Session;
use crate::game::runtime::{Device, InputKind, Launch};
use crate::game::ui::{WindowLayout, bounds};
use crate::locale::phrase;
use crate::rules::{Cell, Level, Mode, Move};

const UPRIGHT: Vec2 = Vec2::new(360.0, 640.0);
/// The physical pixels in a logical one.
const SHARPNESS: f32 = 3.0;

fn phone(size: Vec2, theme: &str) -> Driver {
    let mut game = Driver::launch(Launch { theme: Some(theme.into()), ..default() });
    game.insert_resource(Device {
        prefers_touch: true,
        has_touch: true,
        in_use: InputKind::Touch,
        ..default()
    });
    game.resize(size.x, size.y, SHARPNESS);
    game
}

fn start_expert(game: &mut Driver) {
    game.request([
        Session::deal(Level::Expert.spec(Mode::Opening), 1).into(),
        Move::Open(Cell::new(15, 8)).into(),
    ]);
    game.finish_work();
}

/// The font size of the text that reads `words`, in logical pixels.
fn font_size(game: &mut Driver, words: &str) -> f32 {
    let mut texts = game.world_mut().query::<(&Text, &TextFont)>();
    let (_, font) = texts.iter(game.world()).find(|(text, _)| text.0 == words).expect(words);
    let FontSize::Px(size) = font.font_size else { panic!("{words} has no size in pixels") };
    size * game.world().resource::<WindowLayout>().scale / SHARPNESS
}

#[test]
fn text_grows_and_the_board_keeps_its_size() {
    for size in [UPRIGHT, UPRIGHT.yx()] {
        let mut game = phone(size, "default");
        let tile = game.viewport().tile();
        let words = phrase!("ui-scale").to_string();
        let usual = font_size(game.open("SETTINGS"), &words);
        for _ in 0..5 {
            game.activate("UiScale, how: Step(1)");
        }
        game.assert_shows("130%");
        assert!((font_size(&mut game, &words) / usual - 1.3).abs() < 0.01);
        assert!(game.activate("MAIN").viewport().tile() >= 0.9 * tile);
    }
}

#[test]
fn the_odds_on_expert_are_as_tall_as_the_digits_of_a_caption() {
    // A caption's digits are about this tall, in logical pixels.
    const LEGIBLE: f32 = 9.0;
    // The layer of the tileset that reads 38.
    const LABEL: u32 = 39;
    for theme in ["default", "pixel"] {
        let mut game = phone(UPRIGHT, theme);
        start_expert(&mut game);
        game.type_in("o").finish_work().settle();
        assert!(game.viewport().tile() / SHARPNESS < 22.0);

        let mut chunks = game.world_mut().query::<(&TilemapChunk, &Transform)>();
        let (odds, _) = chunks.iter(game.world()).find(|(_, place)| place.translation.z == 1.0).unwrap();
        let tileset = game.world().resource::<Assets<Image>>().get(&odds.tileset).unwrap();
        let is_ink =
            |x, y| matches!(tileset.pixel_bytes(UVec3::new(x, y, LABEL)).unwrap(), [..128, _, _, 255]);
        let inked_rows =
            (0..tileset.height()).filter(|&y| (0..tileset.width()).any(|x| is_ink(x, y))).count();
        assert!(inked_rows as f32 / SHARPNESS >= LEGIBLE, "{inked_rows} rows in {theme}");
    }
}

#[test]
fn the_bubble_of_a_long_press_is_never_under_the_hand_or_out_of_sight() {
    // From the middle of a thumb's tip to its edge, in logical pixels.
    const THUMB: f32 = 36.0;
    for size in [UPRIGHT, UPRIGHT.yx()] {
        let mut game = phone(size, "default");
        for (x, y) in [(0, 0), (8, 0), (4, 1), (4, 4), (0, 8), (8, 8)] {
            let finger = game.linger().centre(x, y);
            game.finger(1, TouchPhase::Started, finger).settle();
            let mut icons = game.world_mut().query_filtered::<Entity, With<ImageNode>>();
            let before: Vec<_> = icons.iter(game.world()).collect();
            game.linger().settle();

            let world = game.world();
            let icon = icons.iter(world).find(|icon| !before.contains(icon)).unwrap();
            let bubble = world.entity(world.get::<ChildOf>(icon).unwrap().parent());
            assert!(!bubble.contains::<CalculatedClip>());
            let bubble = bounds(bubble.get().unwrap(), bubble.get().unwrap());
            let window = Rect::from_corners(Vec2::ZERO, size * SHARPNESS).inflate(1.0);
            let gap = (bubble.center().distance(finger) - bubble.width() / 2.0) / SHARPNESS;
            let is_above = bubble.center().y <= finger.y + 1.0;
            assert!(gap >= THUMB && is_above && window.union(bubble) == window, "{bubble:?} for {finger}");
            game.finger(1, TouchPhase::Canceled, finger).settle();
        }
    }
}

#[test]
fn the_pencils_counts_on_expert_are_large_and_keep_to_their_own_tiles() {
    let mut game = phone(UPRIGHT, "default");
    start_expert(&mut game);
    game.type_in("jd").key(Key::Space).settle();

    let viewport = game.viewport();
    let mut texts = game.world_mut().query::<(&Text, &TextFont, &ComputedNode, &UiGlobalTransform)>();
    let mut counts = 0;
    for (text, font, node, place) in texts.iter(game.world()) {
        let count = bounds(node, place);
        if text.0.parse::<u8>().is_ok()
            && let Some(cell) = viewport.cell_at(count.center())
        {
            let tile = viewport.cell_rect(cell);
            assert_eq!(tile.union(count), tile);
            assert!(matches!(font.font_size, FontSize::Px(14.0..)));
            counts += 1;
        }
    }
    assert!(counts > 0);
}
