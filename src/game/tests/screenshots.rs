use std::io::Cursor;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use image::{ImageFormat, Rgb, RgbImage, imageops};

use super::driver::{BoardApp, Driver};
use super::sharing::clipboard;
use crate::formats::Document;
use crate::formats::link::of_position;
use crate::game::assets::{Picture, Theme};
use crate::game::board::{Counts, Tiles};
use crate::game::features::for_tests::{Analyse, Drawing, OddsView};
use crate::game::runtime::{Incoming, Launch, Prefs};
use crate::game::ui::{Screen, Show};
use crate::rules::{Cell, Face, Position, Sides};
use crate::screenshot;
use crate::solver::Doubts;
use crate::testing::position;

const ROWS: &str = "001HHH/002FHH/001F3H/11223H/HHHHHH";
const SIDE: u32 = 24;

fn board() -> Position {
    position(ROWS, 0).with_total_and_cropped_sides(None, Sides::NONE)
}

/// The board in the tiles of the theme that is on, in a frame and on a margin.
pub(super) fn photograph(game: &Driver) -> RgbImage {
    let (theme, board) = (game.world().resource::<Theme>(), board());
    let ground = theme.palette.get(crate::game::assets::Ink::Background);
    let tiles: Vec<Picture> = theme.tiles(SIDE).map(|tile| tile.over(ground)).collect();
    let [red, green, blue, _] = ground.to_srgba().to_u8_array();
    let mut picture = RgbImage::from_pixel(SIDE * 9, SIDE * 8, Rgb([red, green, blue]));
    let frame = RgbImage::from_pixel(SIDE * 7, SIDE * 6, Rgb([128; 3]));
    imageops::replace(&mut picture, &frame, 24, 24);
    for cell in board.grid().cells() {
        let face = Face::showing(board.get(cell));
        let tile = image::RgbaImage::from_raw(SIDE, SIDE, tiles[face.index()].pixels.to_vec()).unwrap();
        let [x, y] = [cell.x, cell.y].map(|at| i64::from(at) * i64::from(SIDE) + 36);
        imageops::replace(&mut picture, &image::DynamicImage::from(tile).into_rgb8(), x, y);
    }
    picture
}

pub(super) fn drop_picture(game: &mut Driver, name: &str, picture: &RgbImage) {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    game.world_mut().trigger(Incoming::File { name: name.into(), bytes: bytes.into_inner().into() });
    game.settle();
    game.finish_work();
}

fn analysed(game: &mut Driver) -> String {
    let read = |tiles: Tiles, counts: Res<Counts>| of_position(&tiles.position(&counts));
    game.world_mut().run_system_cached(read).unwrap()
}

#[test]
fn each_of_our_own_themes_is_read() {
    for theme in ["default", "dark", "classic", "garden", "high-contrast", "teal", "pixel"] {
        let game = Driver::launch(Launch { theme: Some(theme.into()), ..default() });
        let (reading, board) = (screenshot::read(&photograph(&game).into()).unwrap(), board());
        // Garden marks a tile with a plant. To the solver, a flagged tile is a hidden one.
        let as_solved =
            |position| of_position(position).replace('F', if theme == "garden" { "H" } else { "F" });
        assert_eq!(as_solved(&reading.position), as_solved(&board), "{theme}");
    }
}

#[test]
fn a_picture_of_a_part_says_that_the_board_goes_on() {
    let mut game = Driver::launch(Launch::default());
    let whole = photograph(&game);
    for (rows, goes_on) in [(8, false), (6, true)] {
        drop_picture(
            &mut game,
            "shot.png",
            &imageops::crop_imm(&whole, 0, 0, u32::MAX, rows * SIDE).to_image(),
        );
        game.assert_shows("read from your picture");
        assert_eq!(game.text().contains("the board goes on"), goes_on);
    }
}

#[test]
fn a_picture_of_a_board_is_analysed_even_under_a_sprites_name() {
    let mut game = Driver::launch(Launch::default());
    let picture = photograph(&game);
    drop_picture(&mut game, "1.png", &picture);
    assert_eq!(
        (analysed(&mut game), &game.world().resource::<Prefs>().theme),
        (of_position(&board()), &None)
    );
    game.type_in("h").await_text("Look at the boxed");
    assert!(!game.text().contains("misread"));
}

#[test]
fn one_correction_offers_to_correct_all_that_look_like_it() {
    let mut game = Driver::launch(Launch::default());
    let picture = photograph(&game);
    drop_picture(&mut game, "shot.png", &picture);
    game.over(0, 0).click(MouseButton::Left).settle();
    game.over(2, 1).type_in("7").press("Change the ringed tiles to 7 too (2 more)");
    assert_eq!(analysed(&mut game), of_position(&board()).replace('2', "7"));
}

#[test]
fn a_hint_asks_about_a_doubtful_tile_before_it_uses_it_even_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let settings = "version = 1\nanalysis = \"3x2-HHH11H\"\nanalysis_doubtful = [[0, 1]]";
    std::fs::write(folder.path().join("settings.toml"), settings).unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.open("ANALYSE").press("The last position").type_in("o").finish_work();
    let chance = |game: &Driver| game.world().resource::<OddsView>().chance(Cell::new(2, 0));
    assert!(chance(&game) > Some(0.0));
    game.open("SHARE").press("Copy position");
    assert!(clipboard(&mut game).contains("HHH\nH1H"));
    game.world_mut().trigger(Show(Screen::MAIN));
    game.finish_work();
    game.type_in("h").await_text("Is this tile a 1?");
    game.press("No").press("0").type_in("h").finish_work();
    assert_eq!(analysed(&mut game), "3x2-HHH01H");
    game.key(Key::Escape).ctrl('z').type_in("h").await_text("Is this tile a 1?");
    game.press("Yes").await_text("Look at");
    assert_eq!(chance(game.finish_work()), Some(0.0));
}

/// Only the tiles of the photograph, on a plain margin.
fn unframed(game: &Driver, columns: u32, rows: u32) -> RgbImage {
    let mut page = RgbImage::from_pixel(SIDE * 9, SIDE * 8, Rgb([40, 0, 60]));
    let tiles = imageops::crop_imm(&photograph(game), 36, 36, columns * SIDE, rows * SIDE).to_image();
    imageops::replace(&mut page, &tiles, 36, 36);
    page
}

#[test]
fn a_side_on_a_plain_margin_is_cut_until_the_player_says_that_it_is_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    let picture = unframed(&game, 6, 5);
    drop_picture(&mut game, "shot.png", &picture);
    assert_eq!(analysed(&mut game), of_position(&board().with_total_and_cropped_sides(None, Sides::ALL)));

    let position =
        position("1HH/1HH/1HH", 0).with_total_and_cropped_sides(None, "left,top,bottom".parse().unwrap());
    let doubts = Doubts { tiles: Vec::new(), sides: "left,top".parse().unwrap() };
    game.world_mut().trigger(Analyse(Drawing { doubts, ..position.into() }));
    game.finish_work().quit();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    game.type_in("h").await_text("the top edge of the board?");
    // That one answer is enough for a proof, so the other side stays cut.
    game.linger().press("Yes").await_text("Look at");
    assert_eq!(analysed(&mut game), "3x3-1HH1HH1HH-left-bottom");
}

#[test]
fn a_tile_and_then_a_value_sets_it_and_a_hints_number_is_no_correction() {
    let mut game = Driver::launch(Launch::default());
    let picture = photograph(&game);
    drop_picture(&mut game, "shot.png", &picture);
    game.over(5, 0).click(MouseButton::Left).settle();
    assert_eq!(analysed(&mut game), of_position(&board()), "a press alone paints nothing");
    game.activate("Choose(Open(0))").linger().over(5, 1).click(MouseButton::Left).settle();
    assert_eq!(analysed(&mut game), of_position(&board()).replacen("001HHH", "001HH0", 1));
    assert!(!game.text().contains("Change the ringed"));
}

#[test]
fn a_hints_last_page_offers_only_what_the_tile_can_show() {
    let offered = |rows: &str, mines| {
        let documents = vec![Document::Position(position(rows, mines))];
        let mut game = Driver::launch(Launch { documents, ..default() });
        game.type_in("h").finish_work();
        while !game.text().contains("Which number did it show?") {
            game.type_in("h");
        }
        let effects = game.effects().into_iter().filter(|effect| effect.contains("Showed"));
        effects
            .map(|effect| effect.replace("Pressed(Showed", "").replace("Effect(", "").replace(['(', ')'], ""))
            .collect::<Vec<_>>()
    };
    assert_eq!(offered("HHH/121/000", 2), ["Open2"]);
    assert_eq!(offered("HH/11", 1), ["Open1", "Flagged"]);
}

#[test]
fn a_placed_grid_is_obeyed_even_where_no_board_was_found() {
    let mut game = Driver::launch(Launch::default());
    drop_picture(&mut game, "1.png", &RgbImage::from_pixel(300, 310, Rgb([9, 99, 199])));
    assert_eq!(game.world().resource::<Prefs>().theme, None, "it is no sprite for the 1");
    game.press("Columns: less").press("Use this grid").finish_work();
    assert!(analysed(&mut game).starts_with("8x9-"), "{}", analysed(&mut game));

    let picture = photograph(&game);
    drop_picture(&mut game, "shot.png", &picture);
    game.press("Screenshot").press("Wrong grid").press("Use this grid").finish_work();
    assert_eq!(analysed(&mut game), of_position(&board().with_total_and_cropped_sides(None, Sides::ALL)));
}

#[test]
fn a_corner_can_be_taken_by_any_part_of_its_handle() {
    for from_the_corner in [-4.0, 0.0, 4.0] {
        let mut game = Driver::launch(Launch::default());
        drop_picture(&mut game, "shot.png", &RgbImage::from_pixel(300, 200, Rgb([9, 99, 199])));
        let picture = game.find("Drag a box around the board.").inflate(-14.0);
        game.linger().point(picture.max + from_the_corner).down(MouseButton::Left).settle();
        game.point(picture.center()).up(MouseButton::Left).settle();
        assert_eq!(game.text().matches("50.0%").count(), 2, "{from_the_corner}: {}", game.text());
    }
}

#[test]
fn a_hint_on_nothing_but_doubtful_tiles_asks_for_them_to_be_checked() {
    let mut game = Driver::launch(Launch::default());
    let position = position("HH/HH", 0).with_total_and_cropped_sides(None, Sides::NONE);
    let doubts = Doubts { tiles: position.inner().cells().collect(), sides: Sides::NONE };
    game.world_mut().trigger(Analyse(Drawing { doubts, ..position.into() }));
    game.finish_work().type_in("h").await_text("Nothing can be proved until");
    assert!(!game.text().contains("Only mines"));
}

#[test]
fn a_second_download_of_a_sprite_is_still_that_sprite() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::keeping(folder.path(), Launch::default());
    drop_picture(&mut game, "flag (1).png", &RgbImage::from_pixel(256, 256, Rgb([200, 0, 0])));
    assert_eq!(game.world().resource::<Prefs>().theme.as_deref(), Some("dropped"));
}

#[test]
fn a_box_picks_the_board_out_where_none_was_found_or_the_wrong_one() {
    let mut game = Driver::launch(Launch::default());
    drop_picture(&mut game, "holiday.png", &RgbImage::from_pixel(300, 310, Rgb([9, 99, 199])));
    game.assert_shows("no board of square tiles was found");

    let picture = photograph(&game);
    drop_picture(&mut game, "shot.png", &picture);
    let pad = game.press("Screenshot").press("Wrong grid").find("Drag a box around the board.");
    let corner = pad.min + pad.size() * Vec2::new((36.0 + 5.0 * 24.0) / 216.0, 0.98);
    game.linger().point(pad.min + 2.0).down(MouseButton::Left).point(corner).up(MouseButton::Left).settle();
    game.press("Read it again").finish_work();
    assert_eq!(analysed(&mut game), "5x5-001HH002FH001F311223HHHHH-right");
    assert!(game.session().has_unknown_mines());
}

#[test]
fn a_second_board_in_the_picture_is_one_press_away() {
    const OFFER: &str = "Read the other board in the picture";
    let mut game = Driver::launch(Launch::default());
    let one = photograph(&game);
    // The second board has a hidden tile in place of one flag.
    let mut other = one.clone();
    let hidden = imageops::crop_imm(&one, 36 + 4 * SIDE, 36 + SIDE, SIDE, SIDE).to_image();
    imageops::replace(&mut other, &hidden, (36 + 3 * SIDE).into(), (36 + SIDE).into());
    let mut two = RgbImage::from_pixel(2 * one.width() + 7, one.height(), *one.get_pixel(0, 0));
    imageops::replace(&mut two, &one, 0, 0);
    imageops::replace(&mut two, &other, i64::from(one.width()) + 7, 0);

    drop_picture(&mut game, "two.png", &two);
    let first = analysed(&mut game);
    game.press(OFFER).finish_work();
    let mut both = [first, analysed(&mut game)];
    both.sort();
    assert_eq!(both, ["6x5-001HHH002FHH001F3H11223HHHHHHH", "6x5-001HHH002HHH001F3H11223HHHHHHH"]);
    assert!(!game.text().contains(OFFER));
}
