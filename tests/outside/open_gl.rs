//! The board's pixels on OpenGL, which guesses things about a texture that Vulkan is told.
//!
//! `tests/web/pixels.test.js` makes the same checks in a browser.

use std::path::{Path, PathBuf};

use image::{Rgb, RgbImage, RgbaImage};

use crate::desktop::{Desktop, Process, eventually};
use crate::window::{LAYOUT, NO_VULKAN};

const SWITCHES: &str = include_str!("../fixtures/switches.toml");
const THEMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes");

/// In pixels.
const TILE: u32 = 48;
/// A sprite's pixels along the side of one on screen.
const SHRINK: u32 = 4;
/// How far a channel may be off, for rounding.
const TOLERANCE: u8 = 3;
/// How much of the background's colour covers a tile that a hint is not about.
const VEIL: f32 = 0.66;
/// The label that the odds put on a safe tile, and a place on it that is clear of the figure.
const SAFE_LABEL: Rgb<u8> = Rgb([120, 226, 150]);
const ON_THE_LABEL: (u32, u32) = (TILE / 2, TILE / 4);

// A digit is that number, `#` a hidden tile, `~` one under the hint's veil, `s` one that the odds call
// safe, `m` one with a pencil mark, and `?` anything.
const UNTOUCHED: [&str; 3] = ["#####", "#####", "#####"];
const OPENED: [&str; 3] = ["#####", "12###", "01###"];
const WITH_HINT: [&str; 3] = ["??#~~", "???~~", "???~~"];
const WITH_ODDS: [&str; 3] = ["??s##", "12?##", "01?##"];
const WITH_PENCIL: [&str; 3] = ["####m", "12###", "01###"];

/// A pixel that must have a colour, or must not.
struct Probe {
    at: (u32, u32),
    colour: Rgb<u8>,
    is_wanted: bool,
}

impl Probe {
    fn holds(&self, screen: &RgbImage, (left, top): (u32, u32)) -> bool {
        let seen = screen.get_pixel(left + self.at.0, top + self.at.1);
        let is_close = (0..3).all(|channel| seen[channel].abs_diff(self.colour[channel]) <= TOLERANCE);
        is_close == self.is_wanted
    }
}

/// A built-in theme's folder.
struct Theme(PathBuf);

impl Theme {
    /// A number's sprite, or the hidden tile's. One from a sheet is enlarged to the size of the others.
    fn sprite(&self, name: &str) -> RgbaImage {
        let Ok(sheet) = image::open(self.0.join("tiles.png")) else {
            return image::open(self.0.join(format!("{name}.png"))).unwrap().into_rgba8();
        };
        let side = sheet.width() / 9;
        let (column, row) = if name == "hidden" { (0, 1) } else { (name.parse().unwrap(), 0) };
        let square = sheet.crop_imm(column * side, row * side, side, side).into_rgba8();
        image::imageops::resize(&square, TILE * SHRINK, TILE * SHRINK, image::imageops::Nearest)
    }

    fn background(&self) -> [u8; 3] {
        let colours: toml::Table =
            std::fs::read_to_string(self.0.join("theme.toml")).unwrap().parse().unwrap();
        let hex = colours["background"].as_str().unwrap().trim_start_matches('#');
        let [_, red, green, blue] = u32::from_str_radix(hex, 16).unwrap().to_be_bytes();
        [red, green, blue]
    }

    /// Pixels of a tile that come from a patch of one opaque colour, so that resampling cannot change them.
    fn plain_pixels(&self, symbol: &str, ground: &str) -> Vec<Probe> {
        let mut tile = self.sprite(ground);
        image::imageops::overlay(&mut tile, &self.sprite(symbol), 0, 0);
        let mut probes = Vec::new();
        for y in (0..TILE).step_by(3) {
            for x in (0..TILE).step_by(3) {
                let patch =
                    image::imageops::crop_imm(&tile, x * SHRINK, y * SHRINK, SHRINK, SHRINK).to_image();
                let [red, green, blue, alpha] = patch[(0, 0)].0;
                if alpha == u8::MAX && patch.pixels().all(|pixel| *pixel == patch[(0, 0)]) {
                    probes.push(Probe { at: (x, y), colour: Rgb([red, green, blue]), is_wanted: true });
                }
            }
        }
        assert!(probes.len() > 50, "{symbol} has too few plain pixels to know it by");
        probes
    }

    fn tile_probes(&self, tile: char) -> Vec<Probe> {
        match tile {
            '?' => Vec::new(),
            '#' => self.plain_pixels("hidden", "hidden"),
            's' => vec![Probe { at: ON_THE_LABEL, colour: SAFE_LABEL, is_wanted: true }],
            '~' => {
                let background = self.background();
                let veil = |probe: Probe| Probe { colour: veiled(probe.colour, background), ..probe };
                self.tile_probes('#').into_iter().map(veil).collect()
            }
            'm' => {
                let from_middle =
                    |probe: &Probe| probe.at.0.abs_diff(TILE / 2) + probe.at.1.abs_diff(TILE / 2);
                let middle = self.tile_probes('#').into_iter().min_by_key(from_middle).unwrap();
                vec![Probe { is_wanted: false, ..middle }]
            }
            number => self.plain_pixels(&number.to_string(), "0"),
        }
    }

    /// Measured from the board's top left corner.
    fn board_probes(&self, rows: [&str; 3]) -> Vec<Probe> {
        let mut probes = Vec::new();
        for (y, row) in (0..).zip(rows) {
            for (x, tile) in (0..).zip(row.chars()) {
                let place =
                    |probe: Probe| Probe { at: (x * TILE + probe.at.0, y * TILE + probe.at.1), ..probe };
                probes.extend(self.tile_probes(tile).into_iter().map(place));
            }
        }
        probes
    }
}

/// Colours are mixed as light, and not as sRGB.
fn veiled(colour: Rgb<u8>, background: [u8; 3]) -> Rgb<u8> {
    let light = |level: u8| match f32::from(level) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    };
    Rgb([0, 1, 2].map(|channel| {
        let mixed = light(colour[channel]) * (1.0 - VEIL) + light(background[channel]) * VEIL;
        (0..=u8::MAX).find(|&level| light(level) >= mixed).unwrap_or(u8::MAX)
    }))
}

/// The game on [`LAYOUT`], with data of its own.
struct Game<'a> {
    _process: Process,
    desktop: &'a Desktop,
    theme: Theme,
    description: String,
    corner: (u32, u32),
}

impl<'a> Game<'a> {
    /// Starts it, and makes the first move.
    fn begin(desktop: &'a Desktop, theme: &str, settings: &str) -> Self {
        let data = tempfile::tempdir_in(desktop.home.path()).unwrap().keep();
        std::fs::write(data.join("settings.toml"), format!("version = 1\n{settings}")).unwrap();
        std::fs::write(desktop.home.path().join("board.txt"), LAYOUT).unwrap();
        let mut command = desktop.game(&format!("board.txt --theme {theme} --tile-size {TILE} --data-dir"));
        command.arg(data).envs(NO_VULKAN).env("WINIT_X11_SCALE_FACTOR", "1");
        let mut game = Self {
            _process: Process(command.spawn().unwrap()),
            desktop,
            theme: Theme(Path::new(THEMES).join(theme)),
            description: format!("in {theme}, with {settings}"),
            corner: (0, 0),
        };
        game.expect(UNTOUCHED);
        game.click(0, 2);
        game.expect(OPENED);
        game
    }

    fn click(&self, x: u32, y: u32) {
        let left = self.corner.0 + x * TILE + TILE / 2;
        let top = self.corner.1 + y * TILE + TILE / 2;
        self.desktop.xdotool(&format!("mousemove {left} {top} click 1 mousemove 0 0"));
    }

    /// Waits until the board looks like `rows`, wherever on the screen it is.
    fn expect(&mut self, rows: [&str; 3]) {
        let probes = self.theme.board_probes(rows);
        let width = rows[0].len() as u32 * TILE;
        let height = rows.len() as u32 * TILE;
        self.corner = eventually(&format!("the board shows {rows:?} {}", self.description), || {
            let screen = self.desktop.screenshot();
            let fits = |&corner: &(u32, u32)| probes.iter().all(|probe| probe.holds(&screen, corner));
            if fits(&self.corner) {
                return Some(self.corner);
            }
            let row = |top| (0..screen.width() - width).map(move |left| (left, top));
            (0..screen.height() - height).flat_map(row).find(fits)
        });
    }
}

#[test]
fn the_board_is_drawn_with_each_switch() {
    let desktop = Desktop::start();
    for switch in SWITCHES.lines().filter(|line| !line.starts_with('#')) {
        Game::begin(&desktop, "default", switch);
    }
}

#[test]
fn each_theme_is_drawn_with_every_switch_and_the_hint_the_odds_and_the_pencil() {
    let desktop = Desktop::start();
    for theme in std::fs::read_dir(THEMES).unwrap() {
        let mut game = Game::begin(&desktop, theme.unwrap().file_name().to_str().unwrap(), SWITCHES);
        desktop.xdotool("key h");
        game.expect(WITH_HINT);
        desktop.xdotool("key Escape o");
        game.expect(WITH_ODDS);
        desktop.xdotool("key o d");
        game.expect(OPENED);
        game.click(4, 0);
        game.expect(WITH_PENCIL);
    }
}
