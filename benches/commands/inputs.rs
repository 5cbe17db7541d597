//! Writes the benchmark's inputs into the current folder.

use std::fs;
use std::path::Path;

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use minesweeper::formats::{self, Document};
use minesweeper::generator::generate;
use minesweeper::replay::{Event, Input, Recording, Replay};
use minesweeper::rules::{BoardSpec, Cell, Game, Grid, Layout, Mode, Move, PlayOptions, Position, Seen};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

/// The share of the safe tiles that are open where numbers are scattered. With fewer, they fall into separate
/// groups. With more, single numbers settle most of the board.
const SCATTERED_SHARE: f64 = 0.3;
const MOST_MOVES: usize = 100_000;
const MS_PER_MOVE: u32 = 300;
/// The side of a tile in a screenshot, in pixels.
const TILE_SIDE: u32 = 32;
const SPRITES: [&str; 16] = [
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "hidden",
    "flag",
    "mine",
    "exploded",
    "pressed",
    "question",
    "wrong_flag",
];

pub fn write_all(seed: u64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let expert = deal(30, 16, 99, Mode::Opening, seed);
    write_boards("small", &expert, &mut rng);
    write_boards("large", &deal(1000, 1000, 200_000, Mode::Opening, seed), &mut rng);
    write_screenshot("small", &expert, [1280, 800]);
    write_screenshot("large", &deal(100, 56, 1100, Mode::Opening, seed), [3840, 2160]);
    write_level("small", &deal(8, 8, 12, Mode::NoGuess, seed));
    write_level("large", &deal(50, 50, 600, Mode::NoGuess, seed));
    write_shape("small", 8);
    write_shape("large", 20);
    write_theme("small", 32, &mut rng);
    write_theme("large", 512, &mut rng);
    write_history("small", 10, seed);
    write_history("large", 5000, seed);
}

/// Leaves the folder `out` with nothing but an empty web build in it.
pub fn clear_outputs() {
    _ = fs::remove_dir_all("out");
    fs::create_dir_all("out/site/assets").unwrap();
    fs::write("out/site/assets/index.json", "[]").unwrap();
}

fn deal(width: u64, height: u64, mines: u64, mode: Mode, seed: u64) -> Layout {
    let grid = Grid::new(width, height).unwrap();
    generate(BoardSpec::new(grid, mines, mode).unwrap(), grid.centre(), seed).unwrap()
}

fn write_document(name: &str, document: Document) {
    fs::write(name, formats::write(name, &document).unwrap()).unwrap();
}

/// Writes `layout`, three positions on it, and a replay.
fn write_boards(size: &str, layout: &Layout, rng: &mut ChaCha8Rng) {
    write_document(&format!("{size}-layout.txt"), Document::Layout(layout.clone()));
    let lattice = position_of(layout, |cell| cell.x.is_multiple_of(2) && cell.y.is_multiple_of(2));
    let scatter = position_of(layout, |_| rng.random_bool(SCATTERED_SHARE));
    for (name, position) in
        [("position", upper_half_open(layout)), ("lattice", lattice), ("scatter", scatter)]
    {
        write_document(&format!("{size}-{name}.txt"), Document::Position(position));
    }
    write_document(&format!("{size}.msr"), replay_of(layout));
}

/// What a player sees of `layout`, if its safe tiles are open wherever `is_open` holds.
fn position_of(layout: &Layout, mut is_open: impl FnMut(Cell) -> bool) -> Position {
    let mut position = Position::hidden(layout.grid(), layout.mine_count());
    for (cell, number) in layout.grid().cells().zip(layout.numbers()) {
        if !layout.is_mine(cell) && is_open(cell) {
            position.set(cell, Seen::Open(number));
        }
    }
    position
}

fn upper_half_open(layout: &Layout) -> Position {
    position_of(layout, |cell| cell.y < layout.grid().height() / 2)
}

/// A game that opens the safe tiles row by row, so that some of its moves are guesses.
fn replay_of(layout: &Layout) -> Document {
    let mut game = Game::new(layout);
    let mut events = Vec::new();
    for cell in layout.grid().cells() {
        if events.len() < MOST_MOVES
            && !layout.is_mine(cell)
            && game.play(Move::Open(cell), PlayOptions::default())
        {
            events
                .push(Event { ms: events.len() as u32 * MS_PER_MOVE, input: Input::Move(Move::Open(cell)) });
        }
    }
    Document::Replay(Replay::of(Recording { layout: layout.clone().into(), events }))
}

fn write_screenshot(size: &str, layout: &Layout, [width, height]: [u32; 2]) {
    let theme = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/themes/classic");
    let sprite = |name: &str| {
        let picture = image::open(theme.join(format!("{name}.png"))).unwrap();
        imageops::resize(&picture, TILE_SIDE, TILE_SIDE, FilterType::Triangle)
    };
    let hidden = sprite("hidden");
    let numbers: Vec<_> = (0..=8).map(|number| sprite(&number.to_string())).collect();
    let position = upper_half_open(layout);
    let mut picture = RgbaImage::from_pixel(width, height, Rgba([40, 90, 120, 255]));
    for cell in layout.grid().cells() {
        let [x, y] = [cell.x, cell.y].map(|place| (i64::from(place) + 4) * i64::from(TILE_SIDE));
        match position.get(cell).number() {
            Some(number) => {
                imageops::overlay(&mut picture, &numbers[0], x, y);
                imageops::overlay(&mut picture, &numbers[usize::from(number)], x, y);
            }
            None => imageops::overlay(&mut picture, &hidden, x, y),
        }
    }
    picture.save(format!("{size}.png")).unwrap();
}

/// Writes a level that starts with the first click of `layout` made.
fn write_level(size: &str, layout: &Layout) {
    let mut text = String::from("minesweeper level 1");
    for cell in layout.grid().cells() {
        if cell.x == 0 {
            text.push('\n');
        }
        let safe_symbol = if layout.start() == Some(cell) { 'o' } else { '.' };
        text.push(if layout.is_mine(cell) { '*' } else { safe_symbol });
    }
    fs::write(format!("{size}-level.txt"), text).unwrap();
}

fn write_shape(size: &str, side: usize) {
    let row = ".".repeat(side) + "\n";
    fs::write(format!("{size}-shape.txt"), row.repeat(side)).unwrap();
}

/// Writes a theme whose pictures are noise, which does not compress.
fn write_theme(size: &str, side: u32, rng: &mut ChaCha8Rng) {
    fs::create_dir(format!("{size}-theme")).unwrap();
    for sprite in SPRITES {
        let picture = RgbaImage::from_fn(side, side, |_, _| Rgba(rng.random()));
        picture.save(format!("{size}-theme/{sprite}.png")).unwrap();
    }
}

/// Writes a backup of this many Expert `games` with their replays, and a data folder that holds them.
fn write_history(size: &str, games: u64, seed: u64) {
    let mut backup = String::from("minesweeper backup 1\n");
    for id in 1..=games {
        let about = json!({ "id": id, "mode": "opening", "ranked": true });
        let record = json!({
            "about": about, "ended": 1_700_000_000_000 + id * 600_000, "size": [30, 16], "mines": 99, "won": true,
            "time_ms": 90_000 + id, "bbbv": 170, "bbbv_solved": 170,
            "clicks": { "left": 250, "right": 0, "double": 0 }, "no_flags": true,
        });
        let replay = stored_replay(&deal(30, 16, 99, Mode::Opening, seed.wrapping_add(id)), about);
        backup += &checked_line(&json!({ "finished": { "record": record, "replay": replay } }));
    }
    backup += &checked_line(&json!("end"));
    fs::write(format!("{size}-backup"), backup).unwrap();
    crate::elapsed_ms(&format!("import {size}-backup --data-dir {size}-data"));
}

/// The file of a game on `layout`, with the facts `about` it that the history has.
fn stored_replay(layout: &Layout, about: Value) -> String {
    let file = String::from_utf8(formats::write("game.msr", &replay_of(layout)).unwrap()).unwrap();
    let (heading, body) = file.split_once('\n').unwrap();
    let (first_line, events) = body.split_once('\n').unwrap();
    let (_checksum, fields) = first_line.split_once(' ').unwrap();
    let mut fields: Value = serde_json::from_str(fields).unwrap();
    fields["about"] = about;
    format!("{heading}\n{}{events}", checked_line(&fields))
}

/// A line of a stored file: a checksum, and then `value`.
fn checked_line(value: &Value) -> String {
    let text = value.to_string();
    format!("{:08x} {text}\n", crc32fast::hash(text.as_bytes()))
}
