//! Themes on hexagons.

use super::tests::{BLUE, Desk, GREEN, RED, look, plain, png, said};
use super::*;

const WHITE: [u8; 4] = [255; 4];
const GREY: [u8; 4] = [128, 128, 128, 255];
/// The box of a hexagon on which each pixel of a 16-pixel sprite is 4 wide.
const UPRIGHT: UVec2 = UVec2::new(72, 83);
const TURNED: UVec2 = UVec2::new(83, 72);

fn hexagon(theme: &Theme, face: Face, size: UVec2) -> Picture {
    theme.hex_tile(theme.animations_on(Tiling::Hex).still_frame(face.index()), size)
}

fn colours<const N: usize>(tile: &Picture, pixels: [(u32, u32); N]) -> [[u8; 4]; N] {
    pixels.map(|at| tile.get(at.into()).unwrap())
}

fn middle(theme: &Theme, face: Face) -> [u8; 4] {
    hexagon(theme, face, UPRIGHT).get(UPRIGHT / 2).unwrap()
}

/// An opaque blue tile with a bevel, and a red bar in the left half of its middle.
fn bevelled() -> Vec<u8> {
    png(16, 16, |x, y| match (x, y) {
        (..2, _) | (_, ..2) => WHITE,
        (14.., _) | (_, 14..) => GREY,
        (4..8, 7..9) => RED,
        _ => BLUE,
    })
}

#[test]
fn a_bevel_follows_the_hexagons_sides_and_the_symbol_stays_upright() {
    let theme = Desk::new().save("a/flag.png", bevelled()).read("a");
    let upright = hexagon(&theme, Face::Flag, UPRIGHT);
    assert_eq!(colours(&upright, [(3, 41), (20, 14), (52, 14)]), [WHITE; 3]);
    assert_eq!(colours(&upright, [(68, 41), (20, 69), (52, 69)]), [GREY; 3]);
    // The square's own bevel would lie at the last two.
    assert_eq!(colours(&upright, [(28, 41), (44, 41), (36, 14), (36, 69)]), [RED, BLUE, BLUE, BLUE]);

    let turned = hexagon(&theme, Face::Flag, TURNED);
    assert_eq!(colours(&turned, [(41, 3), (41, 68), (33, 36), (41, 26)]), [WHITE, GREY, RED, BLUE]);
}

#[test]
fn a_square_plate_becomes_a_hexagon_and_a_disc_stays_a_disc() {
    let from_middle = |x: u32, y: u32| uvec2(x, y).as_vec2() - 31.5;
    let plate = png(64, 64, |x, y| if from_middle(x, y).abs().max_element() < 26.0 { RED } else { [0; 4] });
    let disc = png(64, 64, |x, y| if from_middle(x, y).length() < 26.0 { RED } else { [0; 4] });
    let desk = Desk::new();
    let theme = desk
        .save("a/hidden.png", plain(BLUE))
        .save("a/flag.png", plate)
        .save("a/question.png", disc)
        .read("a");
    let pixels = [(36, 41), (36, 11), (2, 41)];
    assert_eq!(colours(&hexagon(&theme, Face::Flag, UPRIGHT), pixels), [RED, RED, BLUE]);
    assert_eq!(colours(&hexagon(&theme, Face::Question, UPRIGHT), pixels), [RED, BLUE, BLUE]);
}

#[test]
fn a_hexagonal_ground_is_inherited_only_with_its_square_one() {
    let desk = Desk::new();
    desk.save("parent/hex_hidden.png", plain(GREEN)).save("parent/hex_0.png", plain(RED));
    desk.save("child/theme.toml", "extends = \"parent\"").save("child/hidden.png", plain(BLUE));
    let grounds = |name| [Face::Hidden, Face::Number(0)].map(|face| middle(&desk.read(name), face));
    assert_eq!(grounds("parent"), [GREEN, RED]);
    assert_eq!(grounds("child"), [BLUE, RED]);

    desk.save("child/tiles.png", png(144, 122, |_, _| GREY));
    assert_eq!(grounds("child"), [BLUE, GREY]);
    desk.save("child/Hex_0.bmp", plain(WHITE));
    assert_eq!(grounds("child"), [BLUE, WHITE]);
    assert_eq!(look(&desk.read("child"), Face::Number(0)), [GREY; 2]);

    desk.save("dark/hidden.png", plain(RED));
    assert_eq!(middle(&desk.read("dark"), Face::Hidden), RED, "a file that is laid over a built-in theme");
}

#[test]
fn a_broken_or_misnamed_hexagonal_ground_is_reported_and_the_square_one_is_reshaped() {
    let desk = Desk::new();
    desk.save("a/hidden.png", plain(BLUE)).save("a/hex_hidden.png", "junk").save("a/pressed-hex.png", "");
    let theme = desk.read("a");
    assert_eq!(middle(&theme, Face::Hidden), BLUE);
    assert!(said(&theme.problems)[0].contains("hex_hidden.png cannot be used"));
    assert!(said(&theme.notes)[0].contains("Did you mean hex_pressed.png?"));
}

#[test]
fn each_built_in_theme_has_its_own_hexagons_and_no_two_faces_look_alike() {
    let desk = Desk::new();
    for name in desk.1.themes() {
        let theme = desk.read(&name);
        for ground in HexGround::ALL {
            assert!(theme.own_files().any(|file| file.has_stem(ground.name())), "{name}");
        }
        for size in [uvec2(16, 19), UPRIGHT, TURNED] {
            let faces = sheet::faces().chain([Face::Silent]).filter(|&face| face != Face::Pressed);
            let tiles: Vec<_> = faces.map(|face| hexagon(&theme, face, size)).collect();
            for (index, tile) in tiles.iter().enumerate() {
                assert!(!tiles[..index].contains(tile), "{name} {size} {index}");
            }
        }
    }
}

#[test]
fn a_sprite_of_any_size_fits_a_hexagon_of_any_size() {
    let desk = Desk::new();
    for side in [1, 2, 3, 7, 300] {
        let theme = desk
            .save("a/hex_0.png", png(side, side, |_, _| RED))
            .save("a/hidden.png", png(side, side, |_, _| BLUE))
            .read("a");
        for size in [uvec2(2, 3), uvec2(3, 2), uvec2(4, 4), uvec2(8, 9), uvec2(192, 221)] {
            let middles =
                [Face::Number(0), Face::Hidden].map(|face| hexagon(&theme, face, size).get(size / 2));
            assert_eq!(middles, [Some(RED), Some(BLUE)], "{side} {size}");
        }
    }
}

#[test]
fn a_players_own_theme_called_pixel_inherits_from_the_default_theme() {
    let desk = Desk::new();
    // An assets folder beside the game has the files of the game's own `pixel` too.
    desk.save("pixel/tiles.png", png(36, 8, |_, _| GREEN)).save("pixel/theme.toml", "corners = \"square\"");
    desk.save("../data/themes/pixel/flag.png", plain(RED));
    let own = desk.read("pixel");
    let default = desk.read("default");
    assert_eq!(look(&own, Face::Flag), [RED; 2]);
    assert_eq!(look(&own, Face::Hidden), look(&default, Face::Hidden));
    assert_eq!(middle(&own, Face::Hidden), middle(&default, Face::Hidden));
    assert_eq!((own.palette, own.corners, own.marks), (default.palette, default.corners, default.marks));

    desk.save("../data/themes/dark/flag.png", plain(RED));
    assert_ne!(look(&desk.read("dark"), Face::Hidden), look(&desk.read("default"), Face::Hidden));
}
