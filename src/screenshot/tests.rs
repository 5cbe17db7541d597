use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb};

use super::drawing::{Random, TileContent};
use super::measuring::{Score, score, score_drawing, score_scrolled_drawing};
use super::real;
use super::*;
use crate::formats::text::position_rows;
use crate::rng::SeededRng;
use crate::rules::{Cell, InnerCell, Seen, Side, Sides};
use crate::testing::{damaged, fuzz_rounds};

/// A board with a legible look, and nothing in front of it.
const PLAIN_SEED: u64 = 11;

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(picture.clone()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn drawings_in_unseen_looks_are_read() {
    let scores: Vec<_> = (0..20).map(score_drawing).collect();
    let count = |wanted| scores.iter().filter(|&&score| score == wanted).count();
    assert!(count(Score::Right) >= 15 && count(Score::WrongInSilence) <= 1, "{scores:?}");
}

#[test]
fn each_format_gives_the_same_position() {
    let (scene, position) = drawing::game(PLAIN_SEED);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp, ImageFormat::WebP, ImageFormat::Gif]
    {
        let bytes = encoded(&scene.picture, format);
        assert!(is_picture(&bytes));
        let reading = read(&decode(&bytes).unwrap().into());
        assert_eq!(score(&reading, &position_rows(&position), Sides::NONE), Score::Right, "{format:?}");
    }
    assert!(!is_picture(b"BM..\n.B..\n"));
}

#[test]
fn a_side_is_cut_unless_the_picture_shows_the_end() {
    let (scene, whole) = drawing::game(PLAIN_SEED);
    let picture = Arc::new(scene.picture);
    assert_eq!(read(&picture).unwrap().position, whole.with_total_and_cropped_sides(None, Sides::NONE));
    for tiles in [6.0, 6.4] {
        let size = [0, 1].map(|axis| scene.corner[axis] + tiles * scene.tile_size[axis]);
        let mut reader = Reader::new(&picture, Some(Area { corner: [0.0; 2], size }));
        let part = Step::finish(|| reader.step()).unwrap().position;
        let cut = Sides::from_iter([Side::Right, Side::Bottom]);
        assert_eq!(
            part,
            Position::from_visible_part(Grid::new(6, 6).unwrap(), None, cut, |cell| whole.get(cell)),
            "{tiles}"
        );
    }
}

#[test]
fn a_board_that_is_scrolled_behind_a_panel_is_cut_there() {
    let scores: Vec<_> = (0..20).map(score_scrolled_drawing).collect();
    let count = |wanted| scores.iter().filter(|&&score| score == wanted).count();
    assert!(count(Score::Right) >= 13 && count(Score::WrongInSilence) <= 3, "{scores:?}");
}

#[test]
fn a_side_that_looks_like_an_edge_is_cut_if_its_numbers_need_more_tiles() {
    let (grid, rng) = (Grid::new(8, 6).unwrap(), &mut Random::new(1));
    let look = drawing::skin(PLAIN_SEED);
    let mut cut_with = |last_rows: &str| {
        let shows = |symbol: char| {
            symbol.to_digit(9).map_or(TileContent::Hidden, |number| TileContent::Open(number as u8))
        };
        let tiles: Vec<_> = "HHHHHHHH HHHHHHHH H211112H H100001H"
            .chars()
            .chain(last_rows.chars())
            .filter(|&symbol| symbol != ' ')
            .map(shows)
            .collect();
        read(&drawing::Scene::draw(&look, grid, &tiles, 24.0, rng).picture.into())
            .unwrap()
            .position
            .cropped_sides()
    };
    assert_eq!(cut_with("H100001H H100001H"), Sides::NONE);
    // Once one frame has proved false, no other is trusted.
    assert_eq!(cut_with("H100001H H111101H"), Sides::ALL);
}

#[test]
fn a_blot_on_a_number_makes_that_tile_doubtful() {
    let (drawing::Scene { mut picture, corner, tile_size }, position) = drawing::game(PLAIN_SEED);
    let is_by_a_blank =
        |cell| position.grid().neighbours(cell).any(|near| position.get(near).number() == Some(0));
    let cell = position
        .grid()
        .cells()
        .find(|&cell| position.get(cell).number() > Some(0) && is_by_a_blank(cell))
        .unwrap();
    let [x, y] = [(0, cell.x), (1, cell.y)]
        .map(|(axis, tile)| (corner[axis] + (f32::from(tile) + 0.15) * tile_size[axis]) as i64);
    let blot =
        RgbImage::from_pixel((0.7 * tile_size[0]) as u32, (0.7 * tile_size[1]) as u32, Rgb([255, 0, 255]));
    imageops::replace(&mut picture, &blot, x, y);
    assert!(read(&picture.into()).unwrap().doubts.tiles.contains(&InnerCell::from_cropped(cell)));
}

#[test]
fn the_counter_and_the_flags_give_the_total() {
    let (grid, rng) = (Grid::new(10, 8).unwrap(), &mut Random::new(1));
    let look = drawing::skin(PLAIN_SEED);
    let mut tiles = vec![TileContent::Hidden; grid.area()];
    for (at, shows) in [
        (0, TileContent::Flag),
        (1, TileContent::Open(2)),
        (10, TileContent::Open(2)),
        (11, TileContent::Open(3)),
    ] {
        tiles[at] = shows;
    }
    let mut total = |tiles: &[TileContent]| {
        let mut scene = drawing::Scene::draw(&look, grid, tiles, 24.0, rng);
        scene.add_header([14, 999], rng);
        read(&scene.picture.into()).unwrap().position.mines()
    };
    assert_eq!(total(&tiles), Some(15));
    tiles[55] = TileContent::Mine;
    assert_eq!(total(&tiles), None, "that may be a flag which the counter has counted");
}

/// The total that is read for an untouched board of 16 by 16, under these two figures.
fn total_under(figures: [u32; 2], cut: Sides, flags_are_sure: bool, rng: &mut Random) -> Option<u32> {
    let tile = rng.between(12.0, 30.0);
    let picture = RgbImage::new(18 * tile as u32, 1);
    let mut scene = drawing::Scene { picture, corner: [tile, 0.0], tile_size: [tile; 2] };
    scene.add_header(figures, rng);
    let position = Position::from_visible_part(Grid::new(16, 16).unwrap(), None, cut, |_| Seen::Hidden);
    let board = Area { corner: scene.corner, size: [16.0 * tile; 2] };
    counter::MineCounter { picture: &scene.picture, board, position: &position }
        .total(Sides::NONE, flags_are_sure)
}

#[test]
fn a_counter_in_any_style_is_read_rightly_or_not_at_all() {
    let rng = &mut Random::new(3);
    let read =
        (1..=250).filter_map(|count| Some((count, total_under([count, 999], Sides::NONE, true, rng)?)));
    let (right, wrong): (Vec<_>, Vec<_>) = read.partition(|(count, total)| count == total);
    assert_eq!(wrong, []);
    assert!(right.len() > 175, "{}", right.len());
}

#[test]
fn a_total_in_any_doubt_is_left_unknown() {
    let total = |figures, cut, flags_are_sure| total_under(figures, cut, flags_are_sure, &mut Random::new(1));
    assert_eq!(total([40, 35], Sides::NONE, false), Some(40), "the usual total");
    assert_eq!(total([35, 400], Sides::NONE, true), Some(35), "the other figure cannot be a counter");
    assert_eq!(total([35, 40], Sides::NONE, true), None, "the timer may be on the left");
    assert_eq!(total([35, 400], Sides::NONE, false), None, "a flag may have been missed");
    assert_eq!(total([300, 400], Sides::NONE, true), None, "more mines than tiles");
    assert_eq!(total([40, 400], Sides::from_iter([Side::Bottom]), true), None, "flags may be out of sight");
}

#[test]
fn what_has_no_board_is_refused_at_any_size() {
    let rng = std::cell::RefCell::new(SeededRng::new(1));
    let patterns: [&dyn Fn(u32, u32) -> u8; 4] =
        [&|_, _| 200, &|_, _| rng.borrow_mut().below(256) as u8, &|x, _| (x % 20 * 12) as u8, &|x, y| {
            if (x + y) % 30 < 3 || (x + 3000 - y) % 30 < 3 { 0 } else { 255 }
        }];
    for (width, height) in [(1, 1), (1, 900), (900, 17), (16, 16), (300, 200)] {
        for (index, pattern) in patterns.iter().enumerate() {
            let picture = RgbImage::from_fn(width, height, |x, y| Rgb([pattern(x, y); 3]));
            assert!(read(&picture.into()).is_err(), "pattern {index} at {width}x{height}");
        }
    }
}

#[test]
fn a_huge_picture_is_refused_by_its_header_and_a_damaged_one_never_panics() {
    let small = imageops::thumbnail(&drawing::game(PLAIN_SEED).0.picture, 96, 96);
    let mut huge = encoded(&small, ImageFormat::Bmp);
    huge[18..26].copy_from_slice(&[8000_u32, 7000].map(u32::to_le_bytes).concat());
    assert_eq!(decode(&huge).unwrap_err().to_string(), "it has more than 50 megapixels");

    let (mut rng, mut refused) = (SeededRng::new(2), 0);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp, ImageFormat::WebP] {
        let sound = encoded(&small, format);
        for _ in 0..fuzz_rounds() / 20 {
            refused += usize::from(
                decode(&damaged(&sound, &mut rng)).and_then(|picture| read(&picture.into())).is_err(),
            );
        }
    }
    assert!(refused > 0);
}

#[test]
fn a_format_that_is_not_read_is_named() {
    for (bytes, name) in
        [(&b"II*\0\x08\0\0\0"[..], "TIFF"), (b"\0\0\0\x1cftypavif", "AVIF"), (b"\0\0\0\x18ftypheic", "HEIC")]
    {
        assert!(is_picture(bytes));
        assert!(decode(bytes).unwrap_err().to_string().contains(name));
    }
}

/// The tiles of a drawing from the third column and row on, with nothing around them but a plain margin.
fn on_a_margin(seed: u64) -> (RgbImage, Position) {
    const MARGIN: u32 = 40;
    let (scene, position) = drawing::game(seed);
    let grid = position.grid();
    let line = |axis: usize, tile: u16| {
        (scene.corner[axis] + f32::from(tile) * scene.tile_size[axis]).round() as u32
    };
    let [x, y] = [line(0, 2), line(1, 2)];
    let part =
        imageops::crop_imm(&scene.picture, x, y, line(0, grid.width()) - x, line(1, grid.height()) - y)
            .to_image();
    let mut page = RgbImage::from_pixel(part.width() + 2 * MARGIN, part.height() + 2 * MARGIN, Rgb([255; 3]));
    imageops::replace(&mut page, &part, MARGIN.into(), MARGIN.into());
    (page, position)
}

#[test]
fn a_plain_margin_is_no_evidence_of_an_edge() {
    let readings: Vec<_> = (0..12).filter_map(|seed| read(&on_a_margin(seed).0.into()).ok()).collect();
    assert!(readings.len() >= 10);
    for reading in &readings {
        assert_eq!(reading.position.cropped_sides(), Sides::ALL);
    }
    // These two were the board's true ends, so the player may well say that they are.
    let is_asked =
        |reading: &&Reading| reading.doubts.sides.has(Side::Right) && reading.doubts.sides.has(Side::Bottom);
    assert!(readings.iter().filter(is_asked).count() >= 8);
}

#[test]
fn a_board_is_found_on_a_wide_desktop_and_in_very_large_tiles() {
    let (scene, position) = drawing::game(PLAIN_SEED);
    let mut desktop = RgbImage::from_pixel(3440, 1440, Rgb([30, 90, 140]));
    imageops::replace(&mut desktop, &scene.picture, 3400 - i64::from(scene.picture.width()), 20);
    assert_eq!(position_rows(&read(&desktop.into()).unwrap().position), position_rows(&position));

    let look = drawing::skin(PLAIN_SEED);
    let shows = |symbol: char| {
        symbol.to_digit(9).map_or(TileContent::Hidden, |number| TileContent::Open(number as u8))
    };
    let rows = ["HHHHH", "H2121", "H1000", "H1000", "H1000"];
    let tiles: Vec<_> = rows.concat().chars().map(shows).collect();
    let large = drawing::Scene::draw(&look, Grid::new(5, 5).unwrap(), &tiles, 230.0, &mut Random::new(1));
    assert_eq!(position_rows(&read(&large.picture.into()).unwrap().position), rows);
}

#[test]
fn a_placed_grid_is_obeyed_at_an_angle_and_on_a_picture_of_nothing() {
    let (scene, position) = drawing::game(PLAIN_SEED);
    let grid = position.grid();
    let placed = Placed { corners: [[90.0, 40.0], [700.0, 110.0], [640.0, 600.0], [30.0, 680.0]], grid };
    for (index, [across, down]) in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].into_iter().enumerate() {
        assert_eq!(placed.pixel(across, down).map(f32::round), placed.corners[index]);
    }
    let mut photograph = RgbImage::new(720, 720);
    let steps = (0..1500).map(|step| step as f32 / 1500.0);
    for (across, down) in steps.clone().flat_map(|across| steps.clone().map(move |down| (across, down))) {
        let from = |axis: usize, share: f32, tiles: u16| {
            (scene.corner[axis] + share * f32::from(tiles) * scene.tile_size[axis]) as u32
        };
        let [x, y] = placed.pixel(across, down);
        let colour = scene.picture.get_pixel(from(0, across, grid.width()), from(1, down, grid.height()));
        photograph.put_pixel(x as u32, y as u32, *colour);
    }
    let (_, reading) = placed.read(&photograph);
    let is_misread = |cell: &InnerCell| reading.position.get_inner(*cell) != position.get_inner(*cell);
    let misread: Vec<_> = grid.cells().map(InnerCell::from_cropped).filter(is_misread).collect();
    assert!(misread.len() < grid.area() / 20, "{misread:?}");
    assert!(misread.iter().all(|cell| reading.doubts.tiles.contains(cell)), "{misread:?}");

    for corners in [placed.corners, [[5.0; 2]; 4]] {
        let (_, reading) = Placed { corners, grid }.read(&RgbImage::new(20, 20));
        assert_eq!(reading.position.inner().cropped(), grid);
        assert_eq!(real::called_safe(&reading).len(), 0);
    }
}

#[test]
fn no_proof_uses_a_doubtful_tile() {
    let position = crate::testing::position("HHH/121/000", 2).with_total_and_cropped_sides(None, Sides::NONE);
    let safe =
        |tiles: &[InnerCell]| Doubts { tiles: tiles.into(), sides: Sides::NONE }.analyze(&position).unwrap();
    assert_eq!(safe(&[]).odds.safe(), [Cell::new(1, 0)]);
    let doubted = safe(&[InnerCell::new(1, 1)]);
    assert_eq!((doubted.odds.safe(), doubted.hint), (Vec::new(), None));
}

#[test]
fn altered_real_pictures_give_no_false_proof() {
    let Some(eight) = real::shared("altered/eight.png") else {
        assert!(std::env::var_os("REQUIRE_REPLAYS").is_none(), "the shared screenshots are missing");
        eprintln!("skipped: the shared screenshots are not here");
        return;
    };
    let reading = |bytes: &[u8]| read(&decode(bytes).unwrap().into()).unwrap();
    let of = |name: &str| reading(&real::shared(name).unwrap());
    assert_eq!(position_rows(&reading(&eight).position)[2], "14F8F");
    assert_eq!(real::called_safe(&reading(&eight)).len(), 0);
    assert!(of("altered/margin-phone.png").position.cropped_sides().has(Side::Left));
    assert!(of("altered/margin-xp.png").position.cropped_sides().has(Side::Bottom));
    assert_eq!(
        position_rows(&of("altered/desktop-4k.png").position),
        position_rows(&of("arbiter-expert.png").position)
    );
}

#[test]
fn a_printed_counter_that_fits_a_level_gives_its_total_and_its_ends() {
    const MARGIN: u32 = 90;
    let grid = Grid::new(16, 16).unwrap();
    let mut tiles = vec![TileContent::Hidden; grid.area()];
    for (at, shows) in [
        (0, TileContent::Open(2)),
        (1, TileContent::Flag),
        (16, TileContent::Flag),
        (17, TileContent::Open(3)),
    ] {
        tiles[at] = shows;
    }
    let scene = drawing::Scene::draw(&drawing::skin(PLAIN_SEED), grid, &tiles, 24.0, &mut Random::new(1));
    let [x, y] = scene.corner.map(|pixel| pixel as u32);
    let [width, height] = scene.tile_size.map(|tile_size| (16.0 * tile_size) as u32);
    let bare = imageops::crop_imm(&scene.picture, x, y, width, height).to_image();
    let under = |figure| {
        let mut page = RgbImage::from_pixel(width + 2 * MARGIN, height + 2 * MARGIN, Rgb([255; 3]));
        imageops::replace(&mut page, &bare, MARGIN.into(), MARGIN.into());
        imageops::replace(&mut page, &drawing::printed(figure, &mut Random::new(1)), MARGIN.into(), 0);
        let position = read(&page.into()).unwrap().position;
        (position.mines(), position.cropped_sides())
    };
    assert_eq!(under("38"), (Some(40), Sides::NONE), "two flags are placed");
    assert_eq!(under("40"), (Some(40), Sides::NONE), "the total itself");
    assert_eq!(under("37"), (None, Sides::ALL));
    assert_eq!(under("138"), (None, Sides::ALL));
}

#[test]
fn two_boards_are_not_merged_and_the_second_is_mentioned() {
    let (scene, position) = drawing::game(PLAIN_SEED);
    let (width, height) = scene.picture.dimensions();
    for gap in [0, 9, 20] {
        for [x, y] in [[width + gap, 0], [0, height + gap]] {
            let mut two = RgbImage::from_pixel(x + width, y + height, *scene.picture.get_pixel(0, 0));
            imageops::replace(&mut two, &scene.picture, 0, 0);
            imageops::replace(&mut two, &scene.picture, x.into(), y.into());
            let reading = read(&two.into()).unwrap();
            assert_eq!(position_rows(&reading.position), position_rows(&position), "{x},{y}");
            assert!(reading.other_board.is_some(), "{x},{y}");
        }
    }
    assert_eq!(read(&scene.picture.into()).unwrap().other_board, None);
}

#[test]
fn copies_that_mislead_the_reader_give_no_false_proof() {
    if real::shared("expected.jsonl").is_none() {
        assert!(std::env::var_os("REQUIRE_REPLAYS").is_none(), "the shared screenshots are missing");
        eprintln!("skipped: the shared screenshots are not here");
        return;
    }
    // In the first, a cropped row looks like a frame. In the others, the margin looks like a column of tiles.
    for (file, seed) in [
        ("libremines-lost.png", 100_446),
        ("phone-antimine-light.png", 100_693),
        ("phone-antimine-light.png", 474),
        ("phone-antimine-light.png", 8152),
    ] {
        let expected = real::listed_in("").into_iter().find(|expected| expected.file == file).unwrap();
        let picture = decode(&real::shared(file).unwrap()).unwrap();
        let board = expected.locate(&read(&picture.clone().into()).unwrap()).unwrap();
        let copy =
            real::LocatedBoard { picture, board }.altered(expected.grid().unwrap(), &mut Random::new(seed));
        let reading = read(&copy.picture.clone().into()).unwrap();
        let provable = expected.provably_safe();
        for cell in expected.hidden_tiles_called_safe(&copy, &reading) {
            assert!(cell.is_some_and(|cell| provable.contains(&cell)), "{file}: {cell:?}");
        }
    }
}
