//! Whole games in the real window, played with real pointer input and checked from pixels.

use image::{Rgb, RgbImage, imageops};

use crate::desktop::{Desktop, Process, eventually};

pub const LAYOUT: &str = "*..*.\n...*.\n..**.\n";
const COLUMNS: u32 = 5;
const ROWS: u32 = 3;
pub const NO_VULKAN: [(&str, &str); 2] =
    [("VK_ICD_FILENAMES", "/nonexistent"), ("VK_DRIVER_FILES", "/nonexistent")];

const RULED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/ruled");
const LOOK: &str = "--theme teal --assets art";

/// The game on [`LAYOUT`], with sprites laid over the `teal` theme whose red borders show where the board is.
struct Table {
    game: Process,
    desktop: Desktop,
    corner: (u32, u32),
    tile: u32,
}

impl Table {
    fn open(arguments: &str) -> Self {
        Self::open_with(arguments, &[])
    }

    fn open_with(arguments: &str, variables: &[(&str, &str)]) -> Self {
        let desktop = Desktop::start();
        std::fs::write(desktop.home.path().join("board.txt"), LAYOUT).unwrap();
        let theme = desktop.home.path().join("art/themes/teal");
        std::fs::create_dir_all(&theme).unwrap();
        for sprite in std::fs::read_dir(RULED).unwrap().map(Result::unwrap) {
            std::fs::copy(sprite.path(), theme.join(sprite.file_name())).unwrap();
        }
        let mut command = desktop.game(&format!("board.txt {LOOK} {arguments}"));
        let game = Process(command.envs(variables.iter().copied()).spawn().unwrap());
        let mut last = None;
        let (corner, tile) = eventually("the board is drawn", || {
            let found = find_board(&desktop.screenshot());
            found.filter(|_| std::mem::replace(&mut last, found) == found)
        });
        Self { game, desktop, corner, tile }
    }

    /// Makes all the clicks in one go, far faster than frames are drawn.
    fn click(&self, clicks: &[(u32, u32, u8)]) {
        let place = |corner: u32, cell: u32| corner + cell * self.tile + self.tile / 2;
        let click = |&(x, y, button): &(u32, u32, u8)| {
            format!(
                "mousemove {} {} mousedown {button} mouseup {button} ",
                place(self.corner.0, x),
                place(self.corner.1, y)
            )
        };
        self.desktop.xdotool(&(clicks.iter().map(click).collect::<String>() + "mousemove 0 0"));
    }

    /// Waits until each tile looks most like the sprite that `expected` names.
    fn expect(&self, expected: &str) {
        let ruled = std::path::Path::new(RULED);
        let sprite = |name: &str| image::open(ruled.join(name).with_extension("png")).ok();
        let whole_tile = |entry: std::io::Result<std::fs::DirEntry>| {
            let name = entry.ok()?.path().file_stem()?.to_str()?.to_owned();
            let mut tile =
                sprite(if ["flag", "question"].contains(&name.as_str()) { "hidden" } else { "0" })?;
            imageops::overlay(&mut tile, &sprite(&name)?, 0, 0);
            Some((name, imageops::thumbnail(&tile.into_rgb8(), 25, 25)))
        };
        let sprites: Vec<_> = ruled.read_dir().unwrap().filter_map(whole_tile).collect();
        eventually(expected, || {
            let screen = self.desktop.screenshot();
            let read = |x, y| {
                let tile = imageops::crop_imm(
                    &screen,
                    self.corner.0 + x * self.tile,
                    self.corner.1 + y * self.tile,
                    self.tile,
                    self.tile,
                );
                let tile = imageops::thumbnail(&tile.to_image(), 25, 25);
                let difference = |sprite: &RgbImage| {
                    sprite.iter().zip(tile.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>()
                };
                sprites.iter().min_by_key(|(_, sprite)| difference(sprite)).unwrap().0.as_str()
            };
            let rows: Vec<_> =
                (0..ROWS).map(|y| (0..COLUMNS).map(|x| read(x, y)).collect::<Vec<_>>().join(" ")).collect();
            (rows.join(" / ") == expected).then_some(())
        });
    }
}

/// The top left corner of the tiles, and their width and height together.
fn find_tiles(screen: &RgbImage) -> Option<((u32, u32), (u32, u32))> {
    let mut border = screen
        .enumerate_pixels()
        // On a small tile the border is mixed with a little teal.
        .filter(|&(.., &Rgb([red, green, _]))| red > 180 && green < 110)
        .map(|(x, y, _)| (x, y));
    let (first, last) = (border.next()?, border.last()?);
    Some((first, ((last.0 + 1).checked_sub(first.0)?, last.1 + 1 - first.1)))
}

fn find_board(screen: &RgbImage) -> Option<((u32, u32), u32)> {
    find_tiles(screen).map(|(corner, (width, _))| (corner, width / COLUMNS))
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
    let table = Table::open_with("", &NO_VULKAN);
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
    let continue_button = Rgb([0x09, 0x70, 0x6f]);
    let paused = eventually("the pause card is drawn", || {
        Some(table.desktop.screenshot())
            .filter(|screen| screen.pixels().filter(|&&pixel| pixel == continue_button).count() > 2000)
    });
    assert_eq!(find_board(&paused), None);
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
            (width * rows == height * columns && width > 600).then_some(())
        });
        await_window_size(&table.desktop, "1000x800");
    }
}

#[test]
fn the_window_comes_back_at_the_size_that_the_player_gave_it() {
    let mut table = Table::open("");
    table.desktop.xdotool("getactivewindow windowsize 900 650");
    let settings = table.desktop.home.path().join("minesweeper/settings.toml");
    eventually("the size is saved", || {
        std::fs::read_to_string(&settings).ok()?.contains("720").then_some(())
    });
    table.game.0.kill().unwrap();
    table.game.0.wait().unwrap();
    table.game = Process(table.desktop.game(LOOK).spawn().unwrap());
    eventually("the board is drawn", || find_tiles(&table.desktop.screenshot()));
    await_window_size(&table.desktop, "900x650");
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
    let mut table = Table::open_with("--lang de", &variables);
    table.click(&[(1, 1, 1), (0, 0, 3)]);
    table.expect("flag hidden hidden hidden hidden / hidden 2 hidden hidden hidden / hidden hidden hidden hidden hidden");
    table.desktop.xdotool("getactivewindow windowsize 2100 600");
    assert_eq!(eventually("it quits", || table.game.0.try_wait().unwrap()).code(), Some(1));

    let message = std::fs::read_to_string(table.desktop.home.path().join("message-box.txt"));
    assert!(message.expect("a message box was shown").contains("die Grafikkarte oder ihr Treiber"));
    let backup = table.desktop.game("export -").output().unwrap();
    assert!(String::from_utf8_lossy(&backup.stdout).contains("in_progress"));
}
