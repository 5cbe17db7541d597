//! Decoding a screenshot, reading its board, and preparing it to be drawn.

use std::sync::Arc;

use image::{DynamicImage, ImageFormat, RgbImage, imageops};
use serde::{Deserialize, Serialize};

use super::{Errand, Packable, Parts, from_json, to_json};
use crate::formats::link;
use crate::locale::{Phrase, phrase};
use crate::rules::InnerCell;
use crate::screenshot::{self, Area, Placed, Reader, Reading};
use crate::solver::Doubts;
use crate::step::{Step, is_cancelled};

/// Every graphics card takes a texture this large.
const LARGEST_TEXTURE: u32 = 2048;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum PictureTask {
    /// Look for a board in this part of the picture, or else in all of it.
    Search(Option<Area>),
    /// Straighten the picture to fit a grid that the player has placed, and read that.
    ReadGrid(Placed),
    /// The board has been read before.
    OnlyDraw,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct OpenPicture {
    task: PictureTask,
    /// Whether the file will not do for keeping, since it is not compressed or will be straightened.
    wants_png: bool,
}

impl OpenPicture {
    /// It must be given the player's own `file`, and not what a browser has decoded that to.
    pub fn new(task: PictureTask, file: &[u8]) -> Self {
        let is_bmp = matches!(image::guess_format(file), Ok(ImageFormat::Bmp));
        Self { task, wants_png: is_bmp || matches!(task, PictureTask::ReadGrid(_)) }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct OpenedPicture {
    /// In pixels.
    pub size: [u32; 2],
    /// It is the picture's size, or a whole number of times smaller.
    pub texture_size: [u32; 2],
    /// RGBA pixels, in reading order.
    pub texture: Vec<u8>,
    /// A file to keep in place of the one that was given, if that will not do.
    pub png: Option<Vec<u8>>,
    /// The board that was found, or why none was. It is `None` for [`PictureTask::OnlyDraw`].
    pub reading: Option<Result<Reading, Phrase>>,
}

impl Errand for OpenPicture {
    const NAME: &str = "picture";

    type Answer = OpenedPicture;

    fn run(self, file: &[u8], report: &dyn Fn(f32)) -> Result<OpenedPicture, Phrase> {
        let decoded =
            screenshot::decode(file).map_err(|cause| phrase!("screenshot-refused", cause = cause))?;
        let mut pixels = Arc::new(decoded);
        let reading = match self.task {
            PictureTask::Search(part) => search(&pixels, part, report),
            PictureTask::ReadGrid(placed) => {
                let (straightened, reading) = placed.read(&pixels);
                pixels = straightened;
                Some(Ok(reading))
            }
            PictureTask::OnlyDraw => None,
        };
        let png = if self.wants_png { screenshot::to_png(&pixels) } else { None };
        let size = pixels.dimensions().into();
        let fitted = fit_for_texture(pixels);
        let texture_size = fitted.dimensions().into();
        let texture = DynamicImage::from(fitted).into_rgba8().into_raw();
        Ok(OpenedPicture { size, texture_size, texture, png, reading })
    }
}

/// The board in `part` of a picture, or why there is none. It is `None` if the search was cancelled.
fn search(
    pixels: &Arc<RgbImage>,
    part: Option<Area>,
    report: &dyn Fn(f32),
) -> Option<Result<Reading, Phrase>> {
    let mut reader = Reader::new(pixels, part);
    while !is_cancelled() {
        match reader.step() {
            Step::Working(progress) => report(progress),
            Step::Done(reading) => return Some(reading),
        }
    }
    None
}

/// The picture, shrunk by a whole factor if it is too large for a texture.
fn fit_for_texture(pixels: Arc<RgbImage>) -> RgbImage {
    let factor = pixels.width().max(pixels.height()).div_ceil(LARGEST_TEXTURE);
    if factor <= 1 {
        return Arc::unwrap_or_clone(pixels);
    }
    imageops::thumbnail(&*pixels, pixels.width().div_ceil(factor), pixels.height().div_ceil(factor))
}

/// All of an [`OpenedPicture`] but its texture and its PNG, which are parts of their own.
#[derive(Serialize, Deserialize)]
struct Facts {
    size: [u32; 2],
    texture_size: [u32; 2],
    reading: Option<Result<PackedReading, Phrase>>,
}

impl Packable for OpenedPicture {
    fn pack(self) -> Parts {
        let reading = self.reading.map(|reading| reading.map(PackedReading::of));
        let facts = Facts { size: self.size, texture_size: self.texture_size, reading };
        let mut parts = vec![to_json(&facts), self.texture];
        parts.extend(self.png);
        parts
    }

    fn unpack(parts: Parts) -> Option<Self> {
        let mut parts = parts.into_iter();
        let Facts { size, texture_size, reading } = from_json(&parts.next()?)?;
        let reading = match reading {
            Some(Ok(packed)) => Some(Ok(packed.unpack()?)),
            Some(Err(refusal)) => Some(Err(refusal)),
            None => None,
        };
        Some(Self { size, texture_size, texture: parts.next()?, png: parts.next(), reading })
    }
}

/// A [`Reading`], with its position and its doubtful sides as text.
#[derive(Serialize, Deserialize)]
struct PackedReading {
    position: String,
    doubtful_tiles: Vec<InnerCell>,
    doubtful_sides: String,
    clusters: Vec<u16>,
    area: Area,
    other_board: Option<Area>,
}

impl PackedReading {
    fn of(Reading { position, doubts, clusters, area, other_board }: Reading) -> Self {
        Self {
            position: link::of_position(&position),
            doubtful_tiles: doubts.tiles,
            doubtful_sides: doubts.sides.to_string(),
            clusters,
            area,
            other_board,
        }
    }

    fn unpack(self) -> Option<Reading> {
        Some(Reading {
            position: link::read_position(&self.position).ok()?,
            doubts: Doubts { tiles: self.doubtful_tiles, sides: self.doubtful_sides.parse().ok()? },
            clusters: self.clusters,
            area: self.area,
            other_board: self.other_board,
        })
    }
}
