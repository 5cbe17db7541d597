//! Reads a position from a screenshot of any Minesweeper. `docs/screenshots.md` tells how.
//!
//! Some words are used throughout:
//!
//! - A *lattice* is an endless grid laid over the picture.
//! - An `axis` is 0 for x and 1 for y. An `end` is 0 for the left or the top, and 1 for the other.
//! - A *line* of tiles is a row or a column.
//! - A *plain* tile has no symbol on it. It is either hidden or a *blank*, which is an open zero.
//! - A side is *cut* if the board may go on beyond it, out of the picture.

mod api;
mod board;
mod candidate;
mod clusters;
mod counter;
mod doubt;
mod edges;
mod ends;
mod extent;
mod labelling;
mod lattice;
mod network;
mod observation;
mod pixels;
mod placed;
mod plain;
mod scanner;
mod search;
mod second_look;

use std::sync::Arc;

use image::{RgbImage, imageops};

pub use api::{Screenshot, ScreenshotError};
#[cfg(target_arch = "wasm32")]
pub(crate) use pixels::MOST_PIXELS;
pub(crate) use pixels::{Area, decode, is_picture, to_png};
pub(crate) use placed::Placed;

use crate::locale::Phrase;
use crate::rules::{Grid, Position};
use crate::solver::Doubts;
use crate::step::Step;
use board::Refusal;
use candidate::Candidate;
use search::Search;

/// In a picture with a longer side than this, a small board may be drowned by what else repeats.
const DESKTOP_SIDE_PIXELS: f32 = 1400.0;
/// Each further view is one more chance to take a scrap of pattern for a board.
const FEWEST_TILES_ON_A_RETRY: usize = 25;
/// A board with no number on it has at least so many tiles a side.
const MIN_SIDE_WITHOUT_NUMBERS: u16 = 5;
/// In tiles of the board that was read.
const MIN_SECOND_BOARD_TILES: f32 = 5.0;
/// In pixels. It hides a dither of two, and leaves tiles of sixteen legible.
const BLUR_SIGMA: f32 = 0.8;

/// A position, and how it lay in its picture. Cells count from the first tile in the picture.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub position: Position,
    pub doubts: Doubts,
    /// For each tile in reading order, a number that those which look like it share.
    pub clusters: Vec<u16>,
    pub area: Area,
    /// If the picture shows a second board in play, the part of the picture to look for it in.
    pub other_board: Option<Area>,
}

impl Reading {
    fn numbers(&self) -> impl Iterator<Item = u8> {
        self.position.cells().iter().filter_map(|seen| seen.number())
    }

    /// Whether it has two different numbers, which no mere pattern has.
    fn has_two_different_numbers(&self) -> bool {
        let first = self.numbers().next();
        self.numbers().any(|number| Some(number) != first)
    }
}

pub(crate) fn read(picture: &Arc<RgbImage>) -> Result<Reading, Phrase> {
    let mut reader = Reader::new(picture, None);
    Step::finish(|| reader.step())
}

/// A part of the picture, as it is searched for a board.
#[derive(Clone, Copy)]
struct SearchView {
    part: Area,
    kind: ViewKind,
}

#[derive(Clone, Copy, PartialEq)]
enum ViewKind {
    Unchanged,
    /// This smooths dithering away.
    Blurred,
    /// This brings very large tiles into range.
    Halved,
    /// One of several windows on a desktop. A board counts only if it is whole in it.
    DesktopCrop,
    /// What lies to one side of the board that was read.
    BesideFirstBoard,
}

impl SearchView {
    /// Lists the attempts to make at finding a board in `part` of a screenshot. Each is a view: one version
    /// of the picture to search.
    ///
    /// The order is: unchanged, half size (for very large tiles), and blurred (to hide dithering). A picture
    /// as large as a desktop also gets nine overlapping crops, called windows, since a small board is easily
    /// missed in the whole. The list is reversed, so that `pop` gives the next.
    fn attempts_for(part: Area) -> Vec<Self> {
        let kinds = [ViewKind::Unchanged, ViewKind::Halved, ViewKind::Blurred];
        let mut pending_views = Vec::from(kinds.map(|kind| Self { part, kind }));
        if part.size.iter().any(|&side| side > DESKTOP_SIDE_PIXELS) {
            // Windows overlap by half, so a board up to a quarter of the picture's width fits whole in one.
            for place in 0..9 {
                let quarters = [place % 3, place / 3];
                let corner = [0, 1]
                    .map(|axis| (part.corner[axis] + part.size[axis] * quarters[axis] as f32 / 4.0).floor());
                pending_views.push(Self {
                    part: Area { corner, size: part.size.map(|side| side / 2.0) },
                    kind: ViewKind::DesktopCrop,
                });
            }
        }
        pending_views.reverse();
        pending_views
    }

    /// Lists where to search for a second board, once `reading` has found the first. These are the strips of
    /// `part` (the area being searched) to its left, to its right, above it and below it. A strip too narrow
    /// to hold a board is left out.
    fn strips_beside(reading: &Reading, part: Area) -> Vec<Self> {
        let board = reading.area;
        // The narrowest useful strip in pixels, going by the size of the first board's tiles.
        let room = MIN_SECOND_BOARD_TILES * board.size[0] / f32::from(reading.position.inner().width());
        let mut pending_views = Vec::new();
        for axis in 0..2 {
            let before = (part.corner[axis], board.corner[axis]);
            let after = (board.corner[axis] + board.size[axis], part.corner[axis] + part.size[axis]);
            for (start, end) in [before, after] {
                let mut strip = part;
                strip.corner[axis] = start.floor();
                strip.size[axis] = end - start;
                if strip.size[axis] >= room {
                    pending_views.push(Self { part: strip, kind: ViewKind::BesideFirstBoard });
                }
            }
        }
        pending_views
    }

    /// Makes the image in which to search for a board: it crops `picture` to `self.part`, and then blurs or
    /// halves it if `self.kind` says so.
    fn render(self, picture: &Arc<RgbImage>) -> Arc<RgbImage> {
        let [x, y] = self.part.corner.map(|at| at as u32);
        let [width, height] = self.part.size.map(|side| side as u32);
        let part = if (width, height) == picture.dimensions() {
            picture.clone()
        } else {
            Arc::new(imageops::crop_imm(&**picture, x, y, width, height).to_image())
        };
        match self.kind {
            // The crop is too small to hold a board, so it is not worth changing.
            _ if part.width().min(part.height()) < search::SHORTEST_SIDE => part,
            // These three differ only in which part is cropped.
            ViewKind::Unchanged | ViewKind::DesktopCrop | ViewKind::BesideFirstBoard => part,
            ViewKind::Blurred => Arc::new(imageops::blur(&*part, BLUR_SIGMA)),
            ViewKind::Halved => Arc::new(imageops::thumbnail(&*part, part.width() / 2, part.height() / 2)),
        }
    }

    /// Whether the grid that was `found` is likely enough to be a board to be worth reading. `self` is the
    /// version of the screenshot that it was found in.
    fn is_worth_reading(self, found: &Candidate) -> bool {
        let is_large = extent::tile_count(&found.rect) >= FEWEST_TILES_ON_A_RETRY;
        match self.kind {
            // The first search, of the unchanged picture, may give a grid of any size.
            ViewKind::Unchanged => true,
            // Each further search is another chance to mistake a small pattern for a board.
            ViewKind::Blurred | ViewKind::Halved | ViewKind::BesideFirstBoard => is_large,
            // A window is a crop of a large picture. A grid that reaches its side may have been cut short.
            ViewKind::DesktopCrop => is_large && found.has_room_on_every_side(),
        }
    }

    /// Refuses a `reading` that may be only a repeating pattern, such as wallpaper, which looks like hidden
    /// tiles. Otherwise gives it back. `self` is the version of the screenshot that it was read from.
    fn refuse_if_mere_pattern(self, reading: Reading) -> Result<Reading, Refusal> {
        let grid = reading.position.inner();
        let is_believable = match self.kind {
            // It shows two different numbers, which no mere pattern does.
            _ if reading.has_two_different_numbers() => true,
            // In the unchanged picture, or a crop of a large one (a window), one number or a fair size will
            // do.
            ViewKind::Unchanged | ViewKind::DesktopCrop => {
                reading.numbers().next().is_some()
                    || grid.width().min(grid.height()) >= MIN_SIDE_WITHOUT_NUMBERS
            }
            // An altered copy, or the strip beside another board, needs the two different numbers.
            ViewKind::Blurred | ViewKind::Halved | ViewKind::BesideFirstBoard => false,
        };
        if is_believable { Ok(reading) } else { Err(Refusal::NoGrid) }
    }

    /// Converts `area` from the pixels of this view (a cropped and perhaps halved copy of the screenshot) to
    /// the pixels of the whole screenshot.
    fn to_screenshot_pixels(self, area: Area) -> Area {
        let factor = if self.kind == ViewKind::Halved { 2.0 } else { 1.0 };
        Area {
            corner: [0, 1].map(|axis| self.part.corner[axis] + area.corner[axis] * factor),
            size: area.size.map(|side| side * factor),
        }
    }
}

/// Does what [`read`] does, a step at a time.
pub(crate) struct Reader {
    picture: Arc<RgbImage>,
    part: Area,
    /// Those yet to be searched, the next last.
    pending_views: Vec<SearchView>,
    search: Option<(SearchView, Search)>,
    /// The board, once it is found, and until then the most telling refusal.
    outcome: Result<Reading, Refusal>,
}

impl Reader {
    /// A reader that looks for a board in `part` of the picture, or in all of it if that is `None`.
    pub fn new(picture: &Arc<RgbImage>, part: Option<Area>) -> Self {
        let whole = Area { corner: [0.0; 2], size: [picture.width() as f32, picture.height() as f32] };
        let part = part.map_or(whole, |part| Area { corner: part.corner.map(f32::floor), ..part });
        Self {
            picture: picture.clone(),
            part,
            pending_views: SearchView::attempts_for(part),
            search: None,
            outcome: Err(Refusal::NoGrid),
        }
    }

    /// Does a little more of the work of reading a board from the screenshot, so that the caller never waits
    /// long.
    ///
    /// It searches a queue of views one by one. A view is a version of the picture, such as a crop or a
    /// blurred copy. When the queue is empty, it gives the board, or the reason why there is none.
    pub fn step(&mut self) -> Step<Result<Reading, Phrase>> {
        // If no search is under way, start one on the next view, or finish if there is none.
        let Some((view, search)) = &mut self.search else {
            let Some(view) = self.pending_views.pop() else {
                return Step::Done(self.outcome.clone().map_err(Phrase::from));
            };
            self.search = Some((view, Search::new(view.render(&self.picture))));
            return Step::Working(self.progress(0.0));
        };
        let view = *view;
        let found = match search.step() {
            Step::Working(progress) => return Step::Working(self.progress(progress)),
            Step::Done(found) => found,
        };
        self.search = None;
        // Drop a grid that may be only a scrap of pattern, read its tiles, and check that they make a board.
        let found = found.filter(|found| view.is_worth_reading(found));
        let read = found.ok_or(Refusal::NoGrid).and_then(read_candidate);
        match read.and_then(|reading| view.refuse_if_mere_pattern(reading)) {
            // The board's area is converted from the view's pixels to those of the whole picture.
            Ok(reading) => {
                self.record_board(Reading { area: view.to_screenshot_pixels(reading.area), ..reading }, view)
            }
            Err(refusal) => self.record_failure(refusal),
        }
        Step::Working(self.progress(0.0))
    }

    fn progress(&self, of_search: f32) -> f32 {
        if self.outcome.is_ok() { 1.0 } else { of_search }
    }

    /// Handles a board that was just read: it becomes the result, unless a good one was found before.
    /// `self.pending_views` is the queue of parts of the picture still to search, and `found_in` is the part
    /// that held this board.
    fn record_board(&mut self, reading: Reading, found_in: SearchView) {
        match &mut self.outcome {
            // The earlier board shows two different numbers, so a game is being played on it. Keep it, note
            // where this second board is, and stop searching.
            Ok(first) if first.has_two_different_numbers() => {
                first.other_board = Some(found_in.part);
                self.pending_views.clear();
            }
            // There is no earlier board, or it looks unplayed. Take this one, and search beside it for
            // another.
            _ => {
                self.pending_views = SearchView::strips_beside(&reading, self.part);
                self.outcome = Ok(reading);
            }
        }
    }

    /// Handles one failed attempt to find a board: it records why, and cancels the attempts that are now
    /// pointless. `self.pending_views` is the queue of attempts. Each searches one version of the picture,
    /// such as a blurred copy or a crop.
    fn record_failure(&mut self, refusal: Refusal) {
        // If an earlier attempt found a board, this failure does not matter.
        let Err(most_specific) = &mut self.outcome else { return };
        // Keep the most specific reason to show the player. A greater `Refusal` is more specific.
        *most_specific = refusal.max(*most_specific);
        match refusal {
            // No grid was seen. Any other version of the picture may still show one.
            Refusal::NoGrid => {}
            // A grid was seen, but its numbers break the rules. A blurred or halved copy would only find it
            // again. Keep just the windows (crops of a large picture), which may hold a different grid.
            Refusal::BreaksRules => self.pending_views.retain(|view| view.kind == ViewKind::DesktopCrop),
            // The grid is some other puzzle. Stop, since a piece of it might pass for a board.
            Refusal::NotMinesweeper => self.pending_views.clear(),
        }
    }
}

/// Reads the Minesweeper position from a grid that was found in a screenshot. `scanner` has the picture, and
/// `rect` the grid's columns and rows. It first decides at which sides the board ends, and then what each
/// tile shows. It fails if that turns out to be no Minesweeper board.
fn read_candidate(Candidate { scanner, mut rect, .. }: Candidate) -> Result<Reading, Refusal> {
    let ends = ends::find_board_edges(&scanner, &mut rect);
    let grid = Grid::new(rect[0].len() as u64, rect[1].len() as u64).map_err(|_| Refusal::NoGrid)?;
    match board::read(scanner, &rect, grid, ends) {
        (reading, None) => Ok(reading),
        (_, Some(refusal)) => Err(refusal),
    }
}

#[cfg(test)]
pub(crate) mod drawing;
#[cfg(test)]
mod measuring;
#[cfg(test)]
mod real;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
