//! Whole games in the real window, played with real pointer input and checked from pixels.

use image::{Rgb, RgbImage, imageops};

use crate::desktop::{Desktop, Process, eventually};

pub const LAYOUT: &str = "*..*.\n...*.\n..**.\n";
const SQUARES: Board = Board { text: LAYOUT, columns: 5, rows: 3, is_hex: false };
pub const NO_VULKAN: [(&str, &str); 2] =
    [("VK_ICD_FILENAMES", "/nonexistent"), ("VK_DRIVER_FILES", "/nonexistent")];

const RULED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/ruled");
const LOOK: &str = "--theme teal --assets art";
const ACCENT: Rgb<u8> = Rgb([0x09, 0x70, 0x6f]);

/// A sprite's side on a hexagon, as a share of the hexagon's width. It comes from docs/themes.md.
const HEX_SPRITE: f32 = 8.0 / 9.0;
/// The share of a sprite's side that is compared on a hexagon, whose sides cut off the sprite's corners.
const HEX_MIDDLE: f32 = 2.0 / 3.0;

/// A layout for the game to open.
#[derive(Clone, Copy)]
struct Board {
    text: &'static str,
    columns: u32,
    rows: u32,
    is_hex: bool,
}

/// The game on a board, with sprites laid over the `teal` theme whose red borders show where the board is.
struct Table {
    game: Process,
    desktop: Desktop,
    board: Board,
    /// The top left corner of the box around the tiles, without the faded copies around a wrapping board.
    corner: (u32, u32),
    /// That box's width and height.
    size: (u32, u32),
}

impl Table {
    fn open(arguments: &str) -> Self {
        Self::open_with(SQUARES, arguments, &[])
    }

    fn open_with(board: Board, arguments: &str, variables: &[(&str, &str)]) -> Self {
        Self::open_on(Desktop::start(), board, arguments, variables)
    }

    fn open_on(desktop: Desktop, board: Board, arguments: &str, variables: &[(&str, &str)]) -> Self {
        std::fs::write(desktop.home.path().join("board.txt"), board.text).unwrap();
        let theme = desktop.home.path().join("art/themes/teal");
        std::fs::create_dir_all(&theme).unwrap();
        for sprite in std::fs::read_dir(RULED).unwrap().map(Result::unwrap) {
            std::fs::copy(sprite.path(), theme.join(sprite.file_name())).unwrap();
        }
        let mut command = desktop.game(&format!("board.txt {LOOK} {arguments}"));
        let game = Process(command.envs(variables.iter().copied()).spawn().unwrap());
        let (corner, size) = await_tiles(&desktop);
        Self { game, desktop, board, corner, size }
    }

    /// A tile's width in pixels.
    fn tile(&self) -> f32 {
        // The odd rows of hexagons stick out by half a tile.
        let overhang = if self.board.is_hex { 0.5 } else { 0.0 };
        self.size.0 as f32 / (self.board.columns as f32 + overhang)
    }

    /// The pixel in the middle of a tile.
    fn centre(&self, x: u32, y: u32) -> (f32, f32) {
        let shift = if self.board.is_hex && y % 2 == 1 { 0.5 } else { 0.0 };
        // The points of hexagons add a third of a row.
        let overhang = if self.board.is_hex { 1.0 / 3.0 } else { 0.0 };
        let row_step = self.size.1 as f32 / (self.board.rows as f32 + overhang);
        let across = (x as f32 + shift + 0.5) * self.tile();
        let down = (y as f32 + overhang / 2.0 + 0.5) * row_step;
        (self.corner.0 as f32 + across, self.corner.1 as f32 + down)
    }

    /// Makes all the clicks in one go, far faster than frames are drawn.
    fn click(&self, clicks: &[(u32, u32, u8)]) {
        self.click_off_centre((0.0, 0.0), clicks);
    }

    /// Makes each click so many widths of a tile `right` of its tile's middle, and `down` from it.
    fn click_off_centre(&self, (right, down): (f32, f32), clicks: &[(u32, u32, u8)]) {
        let mut script = String::new();
        for &(x, y, button) in clicks {
            let centre = self.centre(x, y);
            let pixel_x = (centre.0 + right * self.tile()) as u32;
            let pixel_y = (centre.1 + down * self.tile()) as u32;
            script += &format!("mousemove {pixel_x} {pixel_y} mousedown {button} mouseup {button} ");
        }
        self.desktop.xdotool(&(script + "mousemove 0 0"));
    }

    /// Waits until each tile looks most like the sprite that `expected` names.
    fn expect(&self, expected: &str) {
        let compared_share = if self.board.is_hex { HEX_MIDDLE } else { 1.0 };
        let sprite_side = if self.board.is_hex { self.tile() * HEX_SPRITE } else { self.tile() };
        let ruled = std::path::Path::new(RULED);
        let sprite = |name: &str| image::open(ruled.join(name).with_extension("png")).ok();
        let whole_tile = |entry: std::io::Result<std::fs::DirEntry>| {
            let name = entry.ok()?.path().file_stem()?.to_str()?.to_owned();
            let mut tile =
                sprite(if ["flag", "question"].contains(&name.as_str()) { "hidden" } else { "0" })?;
            imageops::overlay(&mut tile, &sprite(&name)?, 0, 0);
            let side = tile.width() as f32;
            Some((name, thumbnail(&tile.into_rgb8(), (side / 2.0, side / 2.0), side * compared_share)))
        };
        let sprites: Vec<_> = ruled.read_dir().unwrap().filter_map(whole_tile).collect();
        eventually(expected, || {
            let screen = self.desktop.screenshot();
            let read = |x, y| {
                let tile = thumbnail(&screen, self.centre(x, y), sprite_side * compared_share);
                let difference = |sprite: &RgbImage| {
                    sprite.iter().zip(tile.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>()
                };
                sprites.iter().min_by_key(|(_, sprite)| difference(sprite)).unwrap().0.as_str()
            };
            let rows: Vec<_> = (0..self.board.rows)
                .map(|y| (0..self.board.columns).map(|x| read(x, y)).collect::<Vec<_>>().join(" "))
                .collect();
            (rows.join(" / ") == expected).then_some(())
        });
    }
}

/// A small copy of the square of `image` that has this `centre` and `side`.
fn thumbnail(image: &RgbImage, centre: (f32, f32), side: f32) -> RgbImage {
    let left = (centre.0 - side / 2.0).round() as u32;
    let top = (centre.1 - side / 2.0).round() as u32;
    let side = side.round() as u32;
    imageops::thumbnail(&imageops::crop_imm(image, left, top, side, side).to_image(), 25, 25)
}

/// The top left corner of the tiles, and their width and height together.
fn find_tiles(screen: &RgbImage) -> Option<((u32, u32), (u32, u32))> {
    let (xs, ys): (Vec<u32>, Vec<u32>) = screen
        .enumerate_pixels()
        // On a small tile the border is mixed with a little teal.
        .filter(|&(.., &Rgb([red, green, _]))| red > 180 && green < 110)
        .map(|(x, y, _)| (x, y))
        .unzip();
    let left = *xs.iter().min()?;
    let top = *ys.first()?;
    Some(((left, top), (xs.iter().max()? + 1 - left, ys.last()? + 1 - top)))
}

/// Waits until the tiles are drawn and have stopped moving, and gives their corner and their size.
fn await_tiles(desktop: &Desktop) -> ((u32, u32), (u32, u32)) {
    let mut last = None;
    eventually("the board is drawn", || {
        let found = find_tiles(&desktop.screenshot());
        found.filter(|_| std::mem::replace(&mut last, found) == found)
    })
}

/// A pixel well inside the first button that is filled with the theme's accent.
fn find_primary_button(screen: &RgbImage) -> Option<(u32, u32)> {
    // No outline, letter or meter is this many pixels thick.
    const SIDE: u32 = 10;
    let is_accent = |x, y| screen.get_pixel_checked(x, y) == Some(&ACCENT);
    let is_solid = |x, y| (0..SIDE).all(|down| (0..SIDE).all(|across| is_accent(x + across, y + down)));
    let (x, y, _) = screen.enumerate_pixels().find(|&(x, y, _)| is_solid(x, y))?;
    Some((x + SIDE, y + SIDE))
}

fn await_window_size(desktop: &Desktop, size: &str) {
    eventually(&format!("the window is {size}"), || {
        let output =
            desktop.command("xdotool").args(["getactivewindow", "getwindowgeometry"]).output().ok()?;
        String::from_utf8_lossy(&output.stdout).contains(&format!("Geometry: {size}")).then_some(())
    });
}

#[test]
fn a_game_is_won_with_clicks_flags_and_a_chord() {
    let table = Table::open("");
    table.click(&[(1, 1, 1), (0, 0, 3), (2, 2, 3), (1, 1, 2)]);
    table.expect("flag 1 2 hidden hidden / 1 2 4 hidden hidden / 0 1 flag hidden hidden");
    table.click(&[(4, 0, 1), (4, 1, 1), (4, 2, 1)]);
    table.expect("flag 1 2 flag 2 / 1 2 4 flag 3 / 0 1 flag flag 2");
}

#[test]
fn a_game_is_won_on_hexagons_and_on_boards_that_wrap() {
    // The mines are in the same places, so only the kind of board makes the numbers differ.
    let games = [
        ("tiling: hex\n....\n*...\n...*\n.*..\n", "1 1 0 0 / flag 1 1 1 / 1 2 2 flag / 1 flag 2 1"),
        ("wrap: yes\n....\n*...\n...*\n.*..\n", "2 2 1 1 / flag 1 1 2 / 3 2 2 flag / 2 flag 2 1"),
        (
            "tiling: hex\nwrap: yes\n....\n*...\n...*\n.*..\n",
            "1 2 1 0 / flag 1 1 2 / 2 2 2 flag / 1 flag 2 1",
        ),
    ];
    for (text, cleared) in games {
        let board = Board { text, columns: 4, rows: 4, is_hex: text.contains("hex") };
        let table = Table::open_with(board, "", &[]);
        // Each of these clicks is the only one that opens its tile. Column 4 is the faded copy of column 0.
        let column = if text.contains("wrap") { 4 } else { 0 };
        table.click(&[(1, 1, 1), (column, 3, 1)]);
        // A hexagon's lowest point is 0.58 of its width below its middle. Here it touches the mine at 1,3.
        let near_corner = if board.is_hex { (0.0, 0.5) } else { (0.45, 0.45) };
        table.click_off_centre(near_corner, &[(1, 2, 1)]);
        let rest = [(0, 0), (1, 0), (2, 0), (3, 0), (2, 1), (3, 1), (0, 2), (2, 2), (2, 3), (3, 3)];
        table.click(&rest.map(|(x, y)| (x, y, 1)));
        table.expect(cleared);
    }
}

#[test]
fn a_level_is_chosen_on_the_map_and_cleared_after_a_mistake() {
    let desktop = Desktop::start();
    let levels = desktop.home.path().join("art/levels");
    std::fs::create_dir_all(&levels).unwrap();
    std::fs::write(levels.join("1-01.txt"), include_str!("../fixtures/two-steps-level.txt")).unwrap();
    // The level has as many rows and columns as this board.
    let mut table = Table::open_on(desktop, SQUARES, "", &[]);

    table.desktop.xdotool("key Escape Tab Return");
    let (x, y) = eventually("the map offers a level", || find_primary_button(&table.desktop.screenshot()));
    table.desktop.xdotool(&format!("mousemove {x} {y} click 1 mousemove 0 0"));
    (table.corner, table.size) = await_tiles(&table.desktop);
    table.expect("hidden hidden hidden hidden hidden / hidden hidden hidden hidden hidden / 1 1 2 1 1");

    // After a key, the next click is not taken for half of a double click on the map.
    table.desktop.xdotool("key F9");
    // The first of these tiles is safe, but nothing proves that yet.
    table.click(&[(0, 0, 1), (0, 1, 1), (2, 1, 1), (4, 1, 1)]);
    table.expect("hidden hidden hidden hidden hidden / 1 hidden 3 hidden 1 / 1 1 2 1 1");
    table.click(&[(0, 0, 1), (1, 0, 1), (3, 0, 1), (4, 0, 1)]);
    table.expect("1 2 flag 2 1 / 1 flag 3 flag 1 / 1 1 2 1 1");
    eventually("the mark is stored", || {
        let backup = String::from_utf8(table.desktop.game("export -").output().ok()?.stdout).ok()?;
        backup.lines().any(|line| line.contains("1-01") && line.contains("cleared")).then_some(())
    });
}

#[test]
fn a_game_is_lost_and_a_saved_sprite_wakes_the_window() {
    let table = Table::open("--lang zh-CN");
    table.click(&[(1, 1, 1), (0, 0, 3), (4, 0, 3), (3, 1, 1), (4, 2, 1)]);
    table.expect("flag hidden hidden mine wrong_flag / hidden 2 hidden exploded hidden / hidden hidden mine mine hidden");

    let seven = format!("{RULED}/7.png");
    std::fs::copy(seven, table.desktop.home.path().join("art/themes/teal/mine.png")).unwrap();
    table.expect(
        "flag hidden hidden 7 wrong_flag / hidden 2 hidden exploded hidden / hidden hidden 7 7 hidden",
    );
}

#[test]
fn a_machine_with_no_vulkan_plays_on_open_gl() {
    let table = Table::open_with(SQUARES, "", &NO_VULKAN);
    table.click(&[(1, 1, 1), (0, 0, 3)]);
    table.expect("flag hidden hidden hidden hidden / hidden 2 hidden hidden hidden / hidden hidden hidden hidden hidden");
}

#[test]
fn a_missing_graphics_adapter_is_one_sentence() {
    let desktop = Desktop::start();
    let output = desktop
        .game("")
        .envs(NO_VULKAN)
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains("no graphics adapter"), "{message}");
}

#[test]
fn a_game_begun_from_a_file_comes_back_paused_after_a_kill() {
    let mut table = Table::open("");
    table.click(&[(1, 1, 1), (0, 0, 3)]);
    let so_far = "flag hidden hidden hidden hidden / hidden 2 hidden hidden hidden / hidden hidden hidden hidden hidden";
    table.expect(so_far);
    eventually("both clicks are saved", || {
        let backup = String::from_utf8(table.desktop.game("export -").output().ok()?.stdout).ok()?;
        let entry = backup.lines().find(|line| line.contains("in_progress"))?.split_once(' ')?.1;
        let entry: serde_json::Value = serde_json::from_str(entry).ok()?;
        let reports =
            crate::cli::run_with(&["analyze", "--json", "-"], entry["in_progress"].as_str()?).json();
        (reports.first()?["flags"] == 1).then_some(())
    });
    table.game.0.kill().unwrap();
    table.game.0.wait().unwrap();

    table.game = Process(table.desktop.game(LOOK).spawn().unwrap());
    let paused = eventually("the pause card is drawn", || {
        Some(table.desktop.screenshot())
            .filter(|screen| screen.pixels().filter(|&&pixel| pixel == ACCENT).count() > 2000)
    });
    assert_eq!(find_tiles(&paused), None);
    table.desktop.xdotool("key p");
    table.expect(so_far);
}

#[test]
fn another_level_is_drawn_whole_in_full_screen() {
    let table = Table::open("");
    table.desktop.xdotool("key F11");
    await_window_size(&table.desktop, "1000x800");
    for (key, columns, rows) in [("3", 30, 16), ("1", 9, 9)] {
        table.desktop.xdotool(&format!("key {key}"));
        eventually("the board has square tiles, and fills the screen one way", || {
            let (_, (width, height)) = find_tiles(&table.desktop.screenshot())?;
            (width * rows == height * columns && width > 480).then_some(())
        });
        await_window_size(&table.desktop, "1000x800");
    }
}

#[test]
fn the_window_comes_back_at_the_size_that_the_player_gave_it() {
    let mut table = Table::open("");
    table.desktop.xdotool("getactivewindow windowsize 950 650");
    let settings = table.desktop.home.path().join("minesweeper/settings.toml");
    eventually("the size is saved", || {
        std::fs::read_to_string(&settings).ok()?.contains("760").then_some(())
    });
    table.game.0.kill().unwrap();
    table.game.0.wait().unwrap();
    table.game = Process(table.desktop.game(LOOK).spawn().unwrap());
    eventually("the board is drawn", || find_tiles(&table.desktop.screenshot()));
    await_window_size(&table.desktop, "950x650");
}

#[test]
fn ctrl_c_quits_a_sleeping_window_and_a_second_one_skips_no_write() {
    let mut table = Table::open("");
    table.click(&[(1, 1, 1), (0, 0, 3)]);
    table.expect("flag hidden hidden hidden hidden / hidden 2 hidden hidden hidden / hidden hidden hidden hidden hidden");
    table.desktop.xdotool("key p");
    let id = table.game.0.id().to_string();
    assert!(table.desktop.command("kill").args(["-INT", &id, &id]).status().unwrap().success());
    assert!(eventually("it quits", || table.game.0.try_wait().unwrap()).success());
    let backup = table.desktop.game("export -").output().unwrap();
    assert!(backup.status.success() && String::from_utf8_lossy(&backup.stdout).contains("in_progress"));
}

#[test]
fn a_failure_of_the_graphics_is_explained_in_the_players_language_and_the_game_is_kept() {
    let programs = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/programs");
    // With a browser's limits, no texture may be as wide as the window is about to be.
    let variables = [
        ("WGPU_SETTINGS_PRIO", "webgl2"),
        ("PATH", programs),
        ("RUST_LOG", "bevy_render::error_handler=off"),
    ];
    let mut table = Table::open_with(SQUARES, "--lang de", &variables);
    table.click(&[(1, 1, 1), (0, 0, 3)]);
    table.expect("flag hidden hidden hidden hidden / hidden 2 hidden hidden hidden / hidden hidden hidden hidden hidden");
    table.desktop.xdotool("getactivewindow windowsize 2100 600");
    assert_eq!(eventually("it quits", || table.game.0.try_wait().unwrap()).code(), Some(1));

    let message = std::fs::read_to_string(table.desktop.home.path().join("message-box.txt"));
    assert!(message.expect("a message box was shown").contains("die Grafikkarte oder ihr Treiber"));
    let backup = table.desktop.game("export -").output().unwrap();
    assert!(String::from_utf8_lossy(&backup.stdout).contains("in_progress"));
}
