//! Real screenshots with known answers, and copies of them as people's tools would change them.

use std::path::Path;

use image::{Rgb, RgbImage, imageops};
use serde::Deserialize;

use super::drawing::{Random, compressed};
use super::{Area, Reading};
use crate::rules::{Cell, Grid, InnerCell, Position, Seen, Sides};
use crate::solver;

/// A line of `expected.jsonl`. It has no rows if the picture has no board.
#[derive(Deserialize)]
pub(super) struct Expected {
    pub file: String,
    #[serde(default)]
    pub rows: Vec<String>,
    cut: Option<Vec<String>>,
    pub mines: Option<u32>,
}

/// The file at `path` among the shared screenshots, if those are there.
pub(super) fn shared(path: &str) -> Option<Vec<u8>> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/screenshots").join(path)).ok()
}

/// The pictures of one folder, each named by its path.
pub(super) fn listed_in(folder: &str) -> Vec<Expected> {
    let list = String::from_utf8(shared(&format!("{folder}expected.jsonl")).unwrap()).unwrap();
    let lines = list.lines().map(|line| serde_json::from_str::<Expected>(line).unwrap());
    lines.map(|expected| Expected { file: format!("{folder}{}", expected.file), ..expected }).collect()
}

impl Expected {
    pub fn cropped_sides(&self) -> Sides {
        self.cut.clone().unwrap_or_default().join(",").parse().unwrap()
    }

    pub fn grid(&self) -> Option<Grid> {
        Grid::new(self.rows.first()?.len() as u64, self.rows.len() as u64).ok()
    }

    fn symbol(&self, cell: Cell) -> char {
        self.rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)].into()
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.symbol(cell).is_ascii_digit()
    }

    /// Where the true board lies in the picture, in pixels, going by a reading that may have missed some rows
    /// or columns, or added some. It slides the reading over the true board to where most tiles agree.
    pub fn locate(&self, reading: &Reading) -> Option<Area> {
        const MOST_LINES_ADDED: i32 = 3;
        let grid = self.grid()?;
        let read = reading.position.inner();
        let agreeing = |[dx, dy]: [i32; 2]| {
            let agrees = |&tile: &InnerCell| {
                let cell = tile.cropped();
                let x = i32::from(cell.x) + dx;
                let y = i32::from(cell.y) + dy;
                let is_inside =
                    (0..grid.width().into()).contains(&x) && (0..grid.height().into()).contains(&y);
                let number = reading.position.get_inner(tile).number();
                is_inside && number.map(u32::from) == self.symbol(Cell::new(x as u16, y as u16)).to_digit(9)
            };
            read.cells().filter(agrees).count()
        };
        let shifts = |length: u16| -MOST_LINES_ADDED..i32::from(length);
        let all = shifts(grid.width()).flat_map(|dx| shifts(grid.height()).map(move |dy| [dx, dy]));
        let shift = all.max_by_key(|&shift| agreeing(shift))?;
        let Area { corner, size } = reading.area;
        let tile_size = [size[0] / f32::from(read.width()), size[1] / f32::from(read.height())];
        Some(Area {
            corner: [0, 1].map(|axis| corner[axis] - shift[axis] as f32 * tile_size[axis]),
            size: [tile_size[0] * f32::from(grid.width()), tile_size[1] * f32::from(grid.height())],
        })
    }

    /// The tiles that `reading` calls safe, as cells of the true board, leaving out those that are really
    /// open. One that lies off the true board is given as `None`.
    pub fn hidden_tiles_called_safe(&self, located: &LocatedBoard, reading: &Reading) -> Vec<Option<Cell>> {
        let cells = called_safe(reading).into_iter().map(|pixel| located.cell_at(self.grid()?, pixel));
        cells.filter(|cell| cell.is_none_or(|cell| !self.is_open(cell))).collect()
    }

    /// The hidden tiles that the true position proves safe.
    pub fn provably_safe(&self) -> Vec<Cell> {
        let Some(grid) = self.grid() else { return Vec::new() };
        let seen =
            |cell| self.symbol(cell).to_digit(9).map_or(Seen::Hidden, |number| Seen::Open(number as u8));
        let position = Position::from_visible_part(grid, self.mines, self.cropped_sides(), seen);
        let safe = solver::odds(&position).unwrap().safe();
        safe.into_iter().filter_map(|cell| position.without_margin(cell)).map(InnerCell::cropped).collect()
    }
}

/// The middle of each tile that a reading calls safe, in the picture's pixels.
pub(super) fn called_safe(reading: &Reading) -> Vec<[f32; 2]> {
    let Reading { position, doubts, area, .. } = reading;
    let grid = position.inner();
    let middle = |cell: Cell| {
        let shares = [(cell.x, grid.width()), (cell.y, grid.height())]
            .map(|(at, of)| (f32::from(at) + 0.5) / f32::from(of));
        [0, 1].map(|axis| area.corner[axis] + shares[axis] * area.size[axis])
    };
    let safe = doubts.odds(position).map_or(Vec::new(), |odds| odds.safe());
    safe.into_iter()
        .filter_map(|cell| position.without_margin(cell))
        .map(InnerCell::cropped)
        .map(middle)
        .collect()
}

/// A picture, and where the true board lies in it. Some of that may be outside the picture.
pub(super) struct LocatedBoard {
    pub picture: RgbImage,
    pub board: Area,
}

impl LocatedBoard {
    /// The cell of the true board, whose size is `grid`, that `pixel` is in. `None` if it is off the board.
    pub fn cell_at(&self, grid: Grid, pixel: [f32; 2]) -> Option<Cell> {
        let [x, y] = [0, 1].map(|axis| (pixel[axis] - self.board.corner[axis]) / self.board.size[axis]);
        let is_inside = (0.0..1.0).contains(&x) && (0.0..1.0).contains(&y);
        is_inside
            .then(|| Cell::new((x * f32::from(grid.width())) as u16, (y * f32::from(grid.height())) as u16))
    }

    /// A copy that is most often cropped, and may be scaled, put on a margin and compressed.
    pub fn altered(&self, grid: Grid, rng: &mut Random) -> Self {
        let mut copy = self.cropped(grid, rng);
        if rng.chance(0.3) {
            copy.scale(rng.between(0.7, 1.5));
        }
        if rng.chance(0.6) {
            copy.put_on_a_margin(rng);
        }
        if rng.chance(0.3) {
            copy.picture = compressed(&copy.picture, 50 + rng.below(45) as u8);
        }
        copy
    }

    /// A copy that is cropped at random, either on the grid's lines or through its tiles, to keep about five
    /// tiles or more each way. Each side may also be left as it is.
    fn cropped(&self, grid: Grid, rng: &mut Random) -> Self {
        /// The fewest tiles that are left along a side.
        const FEWEST: usize = 5;
        let is_on_the_lines = rng.chance(0.5);
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let tiles = usize::from([grid.width(), grid.height()][axis]);
            let length = [self.picture.width(), self.picture.height()][axis];
            let first = rng.below(tiles.saturating_sub(FEWEST) + 1);
            let end = (first + FEWEST + rng.below((tiles - first).saturating_sub(FEWEST) + 1)).min(tiles);
            let mut pixel = |tile: usize, uncropped: u32| {
                let tile = tile as f32 + if is_on_the_lines { 0.0 } else { rng.between(-0.45, 0.45) };
                let pixel = self.board.corner[axis] + tile * self.board.size[axis] / tiles as f32;
                if rng.chance(0.4) { uncropped } else { (pixel.round() as u32).min(length) }
            };
            [pixel(first, 0), pixel(end, length)]
        });
        let picture = imageops::crop_imm(&self.picture, left, top, right - left, bottom - top).to_image();
        let [x, y] = self.board.corner;
        Self { picture, board: Area { corner: [x - left as f32, y - top as f32], ..self.board } }
    }

    /// Resizes the picture by `factor`, and the board's place in it to match.
    fn scale(&mut self, factor: f32) {
        let old = [self.picture.width(), self.picture.height()];
        let new = old.map(|side| (side as f32 * factor).round() as u32);
        self.picture = imageops::resize(&self.picture, new[0], new[1], imageops::FilterType::Triangle);
        let scaled =
            |lengths: [f32; 2]| [0, 1].map(|axis| lengths[axis] * new[axis] as f32 / old[axis] as f32);
        self.board = Area { corner: scaled(self.board.corner), size: scaled(self.board.size) };
    }

    /// Surrounds the picture with a plain margin of a random width and colour, and moves the board's place to
    /// match.
    fn put_on_a_margin(&mut self, rng: &mut Random) {
        let any = [(); 3].map(|()| rng.below(256) as u8);
        let colour = [[255; 3], [0; 3], [49, 51, 56], any][rng.below(4)];
        let margin = 6 + rng.below(90) as u32;
        let (width, height) = self.picture.dimensions();
        let mut page = RgbImage::from_pixel(width + 2 * margin, height + 2 * margin, Rgb(colour));
        imageops::replace(&mut page, &self.picture, margin.into(), margin.into());
        self.picture = page;
        self.board.corner = self.board.corner.map(|at| at + margin as f32);
    }
}
